//! A claimed solution is part of its puzzle's item, and is checked against it.

use super::programs::f_puzzles;
use super::*;
use serde_json::{Value, json};
use soundoku::api::{self, Control};

/// The puzzle with `claim` in each place where a solution may stand.
fn placed(claim: &str) -> Vec<String> {
    let (grid, solved) = (plain_rows(PUZZLE), plain_rows(claim));
    let digits: Vec<u32> = claim.chars().filter_map(|c| c.to_digit(10)).collect();
    let mut setter = f_puzzles();
    setter["solution"] = json!(digits);
    let mut texts =
        [" ", ",", ";", "\t", ":1:", " unique ", " | "].map(|gap| format!("{PUZZLE}{gap}{claim}")).to_vec();
    texts.extend([
        format!("Puzzle: {PUZZLE}\nSolution: {claim}"),
        rows(PUZZLE, |at, row| format!("| {} |   solved: {}", boxed(&row), &claim[9 * at..][..9])),
        format!("{grid}\nSolution:\n{solved}"),
        format!("{grid}\n{solved}"),
        format!("[Puzzle]\n{grid}[Solution]\n{solved}"),
        format!("quizzes,solutions\n{PUZZLE},{claim}"),
        format!("id;answer;puzzle\n1;\"{claim}\";{PUZZLE}"),
        format!("<opensudoku><game data='{PUZZLE}' solution='{claim}'/></opensudoku>"),
        json!({"puzzle": PUZZLE, "solution": claim}).to_string(),
        format!("{:#}", json!({"puzzle": PUZZLE, "solvedGrid": digits.chunks(9).collect::<Vec<_>>()})),
        json!({"puzzle": PUZZLE, "solutions": [SOLUTION, claim]}).to_string(),
        setter.to_string(),
        json!(
            zeros()
                .chars()
                .zip(claim.chars())
                .map(|(v, s)| json!({"value": v, "solution": s}))
                .collect::<Vec<_>>()
        )
        .to_string(),
    ]);
    texts
}

fn faults(text: &str) -> Vec<Option<String>> {
    let (items, control) = (read(text).into_iter().collect::<Result<Vec<_>, _>>(), Control::new());
    let items = items.unwrap_or_else(|error| panic!("{error} in\n{text}"));
    api::check_items(items.iter(), &Default::default(), &control).map(|it| it.unwrap().claim_fault).collect()
}

#[test]
fn a_claim_is_checked_wherever_it_stands() {
    for (claim, fault) in [
        (SOLUTION.to_owned(), None),
        (SOLUTION.replacen("32", "42", 1), Some("r1c1 is 4, but its given is 3")),
        (SOLUTION.replacen("3256", "3259", 1), Some("r1c4 is 9, and clashes with r1c6, r8c4")),
    ] {
        let unmarked = [
            format!("{claim} {PUZZLE}"),
            format!("{PUZZLE}\n{claim}"),
            format!("{PUZZLE}\n{}", plain_rows(&claim)),
            format!("{}\nHere is mine\n{}", plain_rows(PUZZLE), plain_rows(&claim)),
            json!({"puzzle": PUZZLE, "mine": claim}).to_string(),
        ];
        for text in placed(&claim).into_iter().chain(unmarked) {
            assert_eq!(faults(&text), [fault.map(str::to_owned)], "in\n{text}");
            assert_eq!(faults(&format!("{text}\n")), [fault.map(str::to_owned)], "in\n{text}");
            // A long list takes the reader's quick way.
            let found = faults(&format!("{OTHER}\n{OTHER}\n{OTHER}\n{text}\n\n{text}\n\n{OTHER}"));
            assert_eq!(found[3..], [fault, fault, None].map(|it| it.map(str::to_owned)), "in\n{text}");
        }
    }
}

#[test]
fn the_solution_of_another_puzzle_is_a_claim_only_where_its_place_says_so() {
    let unrelated: String = SOLUTION.chars().rev().collect();
    for text in placed(&unrelated) {
        assert!(matches!(&faults(&text)[..], [Some(fault)] if fault.contains("its given")), "in\n{text}");
    }
    assert_eq!(faults(&format!("{PUZZLE}\n{unrelated}")), [None, None]);
    assert!(faults(&format!("{PUZZLE}\n{SOLUTION}\n{PUZZLE}\n{unrelated}"))[1].is_some());
    assert!(faults(&format!("Solution: {unrelated}\nPuzzle: {PUZZLE}"))[0].is_some());
    let book = shown(format!("{PUZZLE}\n{OTHER}\n\nSolutions\n{SOLUTION}\n{unrelated}"));
    assert!(book.len() == 4 && book[2..].iter().all(|it| it.contains("not matched")), "{book:?}");
    let (puzzle, wrong) = (super::plain_rows(PUZZLE), super::plain_rows(&unrelated));
    for text in
        [format!("{puzzle}\nIt comes out as\n{wrong}"), format!("1: {PUZZLE}\nSolution 1: {unrelated}")]
    {
        assert!(matches!(&shown(&text)[..], [_, second] if second.contains("not matched")), "{text}");
    }
    assert!(faults(&format!("puzzle = {PUZZLE}\nsolution = {unrelated}"))[0].is_some());
    assert_eq!(faults(&format!("Puzzle 1: {PUZZLE}\nSolution 1: {SOLUTION}")), [None]);
    assert_eq!(
        faults(&format!("{PUZZLE}\n").repeat(3).replace('\n', &format!(" # {unrelated}\n"))),
        [None, None, None]
    );
}

#[test]
fn a_claim_that_is_not_whole_does_not_pass() {
    let field = |solution: &str| json!({"puzzle": PUZZLE, "solution": solution}).to_string();
    assert_eq!(faults(&field(&SOLUTION.replacen('5', ".", 1))), [Some("r1c3 is blank".to_owned())]);
    assert_refused(&field(&SOLUTION[1..]), "in `solution`: 80 cells");
    assert_refused(&field(&SOLUTION[..40]), "in `solution`: 40 cells");
    let rows: Vec<&[u8]> = SOLUTION.as_bytes()[1..].chunks(9).collect();
    let rows: Vec<Vec<u8>> = rows.iter().map(|row| row.iter().map(|it| it - b'0').collect()).collect();
    assert_refused(&json!({"puzzle": PUZZLE, "solution": rows}).to_string(), "row 9 has 8 cells");
    assert_eq!([faults(&field("")), faults(&field("unknown"))], [[None], [None]]);
}

#[test]
fn a_claim_that_a_spreadsheet_wrote_as_a_number_is_read() {
    let wrong = SOLUTION.replacen("32", "42", 1);
    for number in
        [format!("{wrong}.0"), format!("4.{}E+80", &wrong[1..]), plain_rows(&wrong).replace('\n', ".")]
    {
        assert!(faults(&format!("puzzle,solution\n{PUZZLE},{number}"))[0].is_some(), "{number}");
    }
}

#[test]
fn a_saved_position_is_never_the_solution_of_the_one_above() {
    let saved = [PUZZLE, SOLUTION, SOLUTION].map(|cells| format!("{}\n", json!({"givens": cells})));
    assert_eq!(shown(saved.concat()), [PUZZLE, SOLUTION, SOLUTION]);
}

#[test]
fn any_of_several_solutions_is_right() {
    let sparse = format!("{}{}", &SOLUTION[..9], ".".repeat(72));
    assert_eq!(faults(&format!("{sparse} {SOLUTION}")), [None]);
}

#[test]
fn a_solution_that_comes_after_a_pause_is_still_checked() {
    let (first, second) = (format!("{PUZZLE}\n"), SOLUTION.replacen("32", "42", 1));
    let items: Vec<_> =
        Reader::new(std::io::Read::chain(first.as_bytes(), second.as_bytes())).flatten().collect();
    let last = items.last().unwrap();
    assert_eq!(
        (last.puzzle(), last.claimed_solution()),
        (&PUZZLE.parse().unwrap(), Some(&second.parse().unwrap()))
    );
}

#[test]
fn the_command_names_the_rules_and_the_fault() {
    let wrong = format!("{PUZZLE} {}", SOLUTION.replacen("32", "42", 1));
    let (code, output) = run(&["check", &wrong, "--json"]);
    let report: Value = serde_json::from_str(&output).unwrap();
    assert_eq!(
        (code, &report["verdict"], &report["rules"], &report["size"]),
        (1, &json!("unique"), &json!(["classic"]), &json!(9))
    );
    assert_eq!(report["claim_fault"], "r1c1 is 4, but its given is 3");
    let (code, output) = run(&["check", &wrong, PUZZLE]);
    assert!(
        code == 1 && output.contains("is wrong: r1c1") && output.contains("1 unique, 1 unique with a wrong"),
        "{output}"
    );
    assert!(run(&["check", PUZZLE]).1.contains("unique under the classic rules"));
}

#[test]
fn why_names_a_wrong_digit_of_a_game() {
    let game = json!({"givens": PUZZLE, "values": PUZZLE.replacen('.', "1", 1)}).to_string();
    let (code, output) = run(&["check", "--why", "--json", &game]);
    assert_eq!(
        (code, &serde_json::from_str::<Value>(&output).unwrap()["mistakes"][0]["cell"]),
        (0, &json!("r1c3"))
    );
    assert!(run(&["check", "--why", &game]).1.contains("r1c3"));
}
