//! Whole logs: where a solve starts and ends, and the layouts of known programs.

use super::{PUZZLE, SOLUTION, after_a_step, outcomes};
use soundoku::board::{Candidate, Cells, Digits, Grid, Position};
use soundoku::format::Format;

/// It has six solutions.
pub(super) const AMBIGUOUS: &str =
    "92..8.65.6..2.43..3..5.9.72.7.953.......7.......6..5....142..3.....31..6.6.7..1..";

fn hodoku(steps: &str) -> String {
    outcomes(format!("{PUZZLE} #1 Hard (944)\r\n   Hidden Single: r1c2=9\n{steps}\n")).join(" | ")
}

fn marks(position: &Position) -> String {
    let is_left = |mark| position.has(mark) || position.values().holds(mark);
    let all =
        Cells::ALL.iter().flat_map(|cell| Digits::ALL.iter().map(move |digit| Candidate::new(cell, digit)));
    all.map(|mark| if is_left(mark) { mark.digit.to_string() } else { ".".to_owned() }).collect()
}

/// A log in Sukaku Explainer's layout that fills in the solution cell by cell.
pub(super) fn explainer_log() -> Vec<String> {
    let (mut position, solution): (Position, Grid) = (PUZZLE.parse().unwrap(), SOLUTION.parse().unwrap());
    let mut lines = vec![PUZZLE.to_owned()];
    for value in solution.restricted_to(position.open_cells()).entries() {
        position.place(value);
        lines.extend([
            format!("1.2, Hidden Single: {}: {} in block", value.cell, value.digit),
            marks(&position),
        ]);
    }
    lines.push("ED=1.2/1.2/1.2".to_owned());
    lines
}

#[test]
fn hodoku_supposes_only_in_branches() {
    let forcing = "   Forcing Net Verity => r1c1<>1\n  r1c1<>2 (r1c3=2 r1c3<>6) r1c1=3\n  r1c1=2 r1c1<>1";
    assert_eq!(hodoku(forcing), "sound");
    assert_eq!(hodoku(&format!("{forcing}\n   r1c1<>2")), "6: r1c1<>2");
    assert_eq!(hodoku(&format!("{forcing} => r1c1<>2")), "5: r1c1<>2");
    assert_eq!(hodoku(&format!("{forcing}\n  r1c1<>2")), "unknown");
    assert_eq!(hodoku("  r1c1<>2 r1c1=3"), "3: r1c1<>2");
    assert_eq!(hodoku("   Forcing Chain Contradiction r1c1<>2 in c7 => r1c1<>1"), "unknown");
    assert_eq!(hodoku("   Give Up: Don't know how to proceed!"), "sound");
    assert_eq!(hodoku("   Hocus pocus in r1c1"), "unknown");
    assert_eq!(hodoku("   Naked Pair: 1,3 in r2c23 => r1c1<>1, r1c3"), "unknown");
}

#[test]
fn a_true_mark_missing_from_any_stage_is_reported_at_its_line() {
    let log = explainer_log();
    assert_eq!(outcomes([log.join("\n"), log.join("\n")].join("\n")), ["sound", "sound"]);
    for index in (2..log.len()).step_by(2) {
        let cell = index * 7 % 81;
        let digit = usize::from(SOLUTION.as_bytes()[cell] - b'0');
        let mut forged = log.clone();
        forged[index].replace_range(cell * 9 + digit - 1..cell * 9 + digit, ".");
        let wrong = format!("{}: r{}c{}<>{digit}", index + 1, cell / 9 + 1, cell % 9 + 1);
        assert_eq!(outcomes(forged.join("\n")), [wrong]);
    }
}

#[test]
fn an_explainer_title_is_judged_and_needs_its_marks() {
    let with_title = |title: &str| {
        let mut log = explainer_log();
        log[3] = title.to_owned();
        outcomes(log.join("\n")).join(" | ")
    };
    assert_eq!(with_title("2.3, Naked Single: r1c2: 3"), "4: r1c2=3");
    assert_eq!(with_title("7.1, Forcing Chain: r1c2.9 off"), "4: r1c2<>9");
    assert_eq!(with_title("8.3, Region Forcing Chains: 3 in row ==> r1c2.9 off"), "4: r1c2<>9");
    assert_eq!(with_title("8.9, Contradiction Forcing Chain: r1c2.3 on ==> r1c3.3 both on & off"), "sound");
    assert_eq!(outcomes(explainer_log()[..3].join("\n") + "\n4.2, XY-Wing"), ["unknown"]);
}

#[test]
fn a_solve_with_no_step_or_no_solution_is_not_sound() {
    assert_eq!(outcomes(PUZZLE), ["unknown"]);
    assert_eq!(outcomes(format!("{PUZZLE}\nSolution: {SOLUTION}")), ["unknown"]);
    assert_eq!(outcomes(format!("1{}\nr1c2<>3", &PUZZLE[1..])), ["unknown"]);
    assert_eq!(outcomes(""), ["error 0"]);
}

#[test]
fn a_step_must_keep_every_one_of_several_solutions() {
    let solutions = soundoku::verify::count(&AMBIGUOUS.parse().unwrap(), 2);
    let [first, second] = solutions.solutions() else { panic!("the puzzle has several solutions") };
    for solution in [first, second] {
        let Candidate { cell, digit } =
            solution.restricted_to(first.differences(second)).entries().next().unwrap();
        for wrong in [format!("{cell}<>{digit}"), format!("{cell}={digit}")] {
            assert_eq!(outcomes(format!("{AMBIGUOUS}\nr1c3<>9\n{wrong}")), [format!("3: {wrong}")]);
        }
        assert_eq!(outcomes(format!("{AMBIGUOUS}\nr1c3<>9\n{solution}")), ["sound"]);
    }
}

#[test]
fn each_solve_has_its_own_verdict() {
    let log = format!(
        "My solver 2.0\nPuzzle 1: {PUZZLE}\nr1c1<>2\n{AMBIGUOUS}\nr1c3<>9\n{PUZZLE}\nr1c1=2\n{PUZZLE}"
    );
    assert_eq!(outcomes(&log), ["3: r1c1<>2", "sound", "sound", "unknown"]);
}

#[test]
fn steps_with_no_readable_puzzle_are_an_error_and_later_solves_go_on() {
    let sound = format!("{PUZZLE}\nr1c1=2");
    assert_eq!(outcomes(format!("r1c1<>2\nr1c1<>3\n{sound}")), ["error 1", "sound"]);
    let cut = &AMBIGUOUS[1..];
    assert_eq!(outcomes(format!("{sound}\n{cut}\nr1c1=9\n{sound}")), ["unknown", "error 3", "sound"]);
    assert_eq!(after_a_step(&"r1c1<>2 ".repeat(200_000)), "unknown | error 3");
    assert_eq!(after_a_step(r#"{"removed": ["r1c1<>2"], "removed": []}"#), "unknown | error 3");
}

#[test]
fn grids_along_the_way_are_judged() {
    assert_eq!(after_a_step(&format!("2{}", &PUZZLE[1..])), "sound");
    assert_eq!(after_a_step(&format!("1{}", &PUZZLE[1..])), "3: r1c1=1");
    assert_eq!(after_a_step(&format!("Solution: 1{}", &SOLUTION[1..])), "3: r1c1=1");
    assert!(after_a_step(&SOLUTION.chars().rev().collect::<String>()).starts_with("3: "));
    assert_eq!(after_a_step(&format!("r1c1<>2 2{}", &PUZZLE[1..])), "3: r1c1<>2");
    assert_eq!(outcomes(format!("{PUZZLE} r1c1<>2")), ["1: r1c1<>2"]);
    assert_eq!(after_a_step(&format!("A1 loses 2: 2{}", &PUZZLE[1..])), "unknown");
    for name in ["solution", "grid"] {
        let step = |first| format!(r#"{{"removed": ["r1c2<>3"], "{name}": "{first}{}"}}"#, &SOLUTION[1..]);
        assert_eq!([2, 1].map(|first| after_a_step(&step(first))), ["sound", "3: r1c1=1"]);
    }
    let pencil = Format::Pencil.write(&PUZZLE.parse().unwrap());
    assert_eq!(after_a_step(&pencil), "sound");
    let grid = Format::Grid.write(&PUZZLE.parse().unwrap());
    assert!(outcomes(format!("{grid}\n{}", pencil.replacen("123", "13 ", 1)))[0].ends_with(": r1c1<>2"));
    assert_eq!(after_a_step(&pencil.replacen("123", "13 ", 1)), "4: r1c1<>2");
    assert_eq!(after_a_step(&pencil.replacen("123", "13-2", 1)), "4: r1c1<>2");
}

#[test]
fn the_puzzle_may_be_in_any_written_format() {
    let spaced: String = PUZZLE.chars().flat_map(|cell| [cell, ' ']).collect();
    let written = Format::ALL.iter().map(|format| format.write(&PUZZLE.parse().unwrap()));
    for puzzle in written.chain([spaced + "\n", PUZZLE.replace('.', "x") + "\n"]) {
        assert_eq!(outcomes(format!("{puzzle}r1c1<>1")), ["sound"], "{puzzle}");
        let line = puzzle.lines().count() + 1;
        assert_eq!(outcomes(format!("{puzzle}r1c1<>2")), [format!("{line}: r1c1<>2")], "{puzzle}");
    }
}

#[test]
fn a_step_or_a_solution_that_comes_with_a_position_is_judged() {
    for (first, outcome) in [("2", "sound"), ("3", "r1c1=3")] {
        let solution = format!("{first}{}", &SOLUTION[1..]);
        let rows =
            |cells: &str| (0..9).map(|row| format!("{}\n", &cells[row * 9..][..9])).collect::<String>();
        for start in [
            format!("[Puzzle]\n{}[Solution]\n{}", rows(PUZZLE), rows(&solution)),
            format!(":0000:x:{PUZZLE}:::{first}11:\n"),
        ] {
            assert!(outcomes(format!("{start}r1c2=9"))[0].ends_with(outcome), "{start}");
        }
    }
    let pencil = Format::Pencil.write(&PUZZLE.parse().unwrap());
    assert_eq!(after_a_step(&pencil.replacen("123", "13−2", 1)), "4: r1c1<>2");
}

#[test]
fn a_numbered_title_opens_a_solve_and_a_lost_given_does_not_hide_one() {
    let with_clue = format!("{}6{}", &AMBIGUOUS[..29], &AMBIGUOUS[30..]);
    let log = format!("{AMBIGUOUS}\nr1c3<>9\nPuzzle 2:\n{with_clue}\nr1c4<>9");
    assert_eq!(outcomes(&log), ["sound", "sound"]);
    let overwritten = format!("2{}1{}", &PUZZLE[1..9], &PUZZLE[10..]);
    assert_eq!(outcomes(format!("{PUZZLE}\nr1c1=2\n{overwritten}\nr2c2<>1"))[0], "unknown");
}
