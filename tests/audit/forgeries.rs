//! A false claim at any place of a sound log is never passed, except in a known program's supposition or in a comment.

use super::command::run;
use super::layouts::explainer_log;
use super::programs::{hodoku_log, sudorules_log};
use super::{PUZZLE, outcomes};
use serde_json::Value;
use soundoku::board::Rng;
use soundoku::format::Format;

/// Each spelling that the manual gives. In the solution, r1c1 is 2.
const FALSE_CLAIMS: &[&str] = &[
    "r1c1<>2",
    "R1C1 != 2",
    "r1c1≠2",
    "r1c1 =/= 2",
    "r1c1 -= 2",
    "r12c1<>2",
    "r1c3,r1c1<>2",
    "[r1c1]<>2",
    "b1p1<>2",
    "r1c1<>32",
    "r1c1<>3,2",
    "r1c1<>3/2",
    "r1c1<>{3 2}",
    "-2r1c1",
    "-2r1c3,r1c1",
    "row 1, column 1 cannot be 2",
    "r1c1 loses 2",
    "2 cannot go in r1c1",
    "remove 2 from r1c1",
    "eliminates 2r1c1",
    "2 can be removed from r1c1",
    "r1c1=1",
    "r1c1 := 1",
    "+1r1c1",
    "r1c1 must be 1",
    "1 must go in r1c1",
    "place 1 at r1c1",
    "set r1c1 to 1",
];
const FORGERIES_OF_EACH_LOG: usize = 800;

/// `text` with a false claim at a random place, and that place.
fn forged(text: &str, rng: &mut Rng) -> (String, usize) {
    let places: Vec<usize> = text.char_indices().map(|(at, _)| at).chain([text.len()]).collect();
    let (at, claim) = (places[rng.below(places.len())], FALSE_CLAIMS[rng.below(FALSE_CLAIMS.len())]);
    let (before, after) =
        [(" ", " "), (", ", " "), (" ", ", "), (" (", ") "), (" => ", " "), (" ", ". ")][rng.below(6)];
    (format!("{}{before}{claim}{after}{}", &text[..at], &text[at..]), at)
}

fn is_sound(log: &str) -> bool {
    outcomes(log).iter().all(|outcome| outcome == "sound")
}

/// Forges every line of `log` in turn. `may_pass` gets the line's index, the line and the place.
fn assert_forgeries_fail(log: &str, may_pass: impl Fn(usize, &str, usize) -> bool) {
    assert_eq!(outcomes(log), ["sound"], "{log}");
    let (lines, mut rng): (Vec<&str>, _) = (log.lines().collect(), Rng::new(10));
    let mut passed = Vec::new();
    for index in (0..lines.len()).cycle().take(FORGERIES_OF_EACH_LOG) {
        let (line, at) = forged(lines[index], &mut rng);
        let log = [&lines[..index], &[line.as_str()], &lines[index + 1..]].concat().join("\n");
        if !may_pass(index, lines[index], at) && is_sound(&log) {
            passed.push(line);
        }
    }
    assert!(passed.is_empty(), "{passed:#?}");
}

#[test]
fn in_a_log_of_no_known_program() {
    let pencil = Format::Pencil.write(&PUZZLE.parse().unwrap());
    let log = format!(
        "Puzzle: {PUZZLE}\nStep 1:\nNaked single: r7c7=3\nNaked pair 13 in r2c2, r2c3 => r1c2<>1,3 (box 1) # easy\n\n\
         {pencil}If r1c2=9 then r1c3<>9, so r1c2<>2\n(9)r1c5=(9)r3c5 - (7)r3c5=(7)r1c5 => -1r1c5\n\
         9r1c5=9r3c5-7r3c5=7r1c5 => -3r1c5\nX-wing in r2c2 and r5c5\n  remove 2 from r1c3\n\
         r1c2=9 because it is the last\n{{\"placed\": [\"r1c3=6\"], \"text\": \"the last 6\"}}\nSolved in 12 ms"
    );
    assert_forgeries_fail(&log, |_, line, at| line.find(" # ").is_some_and(|comment| at > comment));
}

#[test]
fn in_the_logs_of_other_programs() {
    assert_forgeries_fail(&hodoku_log(), |_, line, _| line.starts_with("  r"));
    assert_forgeries_fail(&explainer_log()[..13].join("\n"), |_, _, _| false);
    assert_forgeries_fail(&sudorules_log(), |index, _, _| (14..19).contains(&index));
}

const CATALOGS: [&[&str]; 2] = [&[], &["--techniques", "singles,aic,contradiction-net"]];

#[test]
fn in_our_own_text() {
    for techniques in CATALOGS {
        let log = run(&[&["solve"], techniques].concat(), PUZZLE).1;
        assert_forgeries_fail(&log, |_, line, _| line.starts_with("       | "));
    }
}

#[test]
fn in_any_name_or_string_of_our_own_json() {
    let mut rng = Rng::new(10);
    for techniques in CATALOGS {
        let json = run(&[&["solve", "--json"], techniques].concat(), PUZZLE).1;
        let mut solve: Value = serde_json::from_str(&json).unwrap();
        solve["steps"].as_array_mut().unwrap().truncate(12);
        let json = solve.to_string();
        assert_eq!(outcomes(&json), ["sound"]);
        let pieces: Vec<&str> = json.split('"').collect();
        let is_branch = |index: usize| {
            let name = (1..index).step_by(2).rfind(|&at| pieces[at + 1].starts_with(':'));
            name.is_some_and(|at| pieces[at] == "branches") && !pieces[index + 1].starts_with(':')
        };
        let strings = (1..pieces.len()).step_by(2).filter(|&index| !is_branch(index));
        for index in strings.cycle().take(FORGERIES_OF_EACH_LOG) {
            let string = forged(pieces[index], &mut rng).0;
            assert!(
                !is_sound(&[&pieces[..index], &[string.as_str()], &pieces[index + 1..]].concat().join("\"")),
                "{string}"
            );
        }
    }
}
