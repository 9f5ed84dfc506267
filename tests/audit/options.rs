//! `api::audit` and its options.

use super::PUZZLE;
use super::command::run;
use super::layouts::AMBIGUOUS;
use super::programs::hodoku_log;
use soundoku::api::{self, AuditOptions, Control};
use std::cell::Cell;

fn findings(log: &str, puzzle: &str, cells: Option<&str>, control: &Control) -> Vec<String> {
    let mut options = AuditOptions::default();
    (options.puzzle, options.cells) = (Some(puzzle.to_owned()), cells.map(str::to_owned));
    api::audit(log.as_bytes(), &options, control).unwrap().map(|report| report.unwrap().finding()).collect()
}

#[test]
fn a_given_puzzle_opens_the_solve() {
    let audit = |log: &str, puzzle| findings(log, puzzle, None, &Control::new());
    assert_eq!(audit("r1c1<>1\nr1c2=9", PUZZLE), ["2 steps"]);
    assert_eq!(audit("r1c1<>2", PUZZLE), ["r1c1<>2 is false"]);
    assert_eq!(audit(&format!("{PUZZLE}\nr1c1=2"), PUZZLE), ["1 step"]);
    assert_eq!(audit(&format!("{PUZZLE}\nr1c1=2"), AMBIGUOUS), ["no step follows the puzzle", "1 step"]);
    assert_eq!(audit(&hodoku_log().lines().take(4).collect::<Vec<_>>().join("\n"), PUZZLE), ["2 steps"]);
    assert_eq!(audit("My solver 2.0\nr1c2=9", PUZZLE), ["1 step"]);
    for unread in ["Single at r1c1, value 3", "2 solutions"] {
        assert_ne!(audit(&format!("{unread}\nr1c2=9"), PUZZLE), ["1 step"], "{unread}");
    }
    assert_eq!(run(&["audit", "--puzzle", PUZZLE], "r1c1<>2").0, 1);
    assert_eq!(run(&["audit", "--puzzle", &PUZZLE[1..]], "r1c1<>1").0, 2);
}

#[test]
fn each_notation_names_row_1_column_2_as_its_example_does() {
    for (notation, cell) in ["A2", "B1", "(1,2)", "(2,1)", "(0,1)", "(1,0)"]
        .map(|it| (it, it))
        .into_iter()
        .chain([("A1", "a2"), ("0,1", "[0][1]")])
    {
        let audit = |log: String| findings(&log, PUZZLE, Some(notation), &Control::new());
        assert_eq!(audit(format!("Single => {cell}=9")), ["1 step"], "{notation}");
        assert_eq!(audit(format!("remove 9 from {cell}")), ["r1c2<>9 is false"], "{notation}");
    }
    let finding = |log, notation| findings(log, PUZZLE, Some(notation), &Control::new());
    assert_eq!(finding("2 can be removed from A13", "A1"), ["r1c1<>2 is false"]);
    assert_eq!(finding("Removed [1, 2] from (1,1), so (1,2)=9", "(1,2)"), ["this line was not understood"]);
    assert!(findings("A2<>9", PUZZLE, None, &Control::new())[0].ends_with("give --cells"));
    assert_eq!(
        findings("(0,1)<>9", PUZZLE, Some("(1,2)"), &Control::new()),
        ["this line was not understood"]
    );
    assert_eq!(run(&["audit", "--cells", "Z9"], PUZZLE).0, 2);
}

#[test]
fn a_stopped_audit_is_not_sound() {
    let lines = Cell::new(0);
    let (listener, has_read_two) = (|progress: api::Progress| lines.set(progress.done), || lines.get() >= 2);
    let control = Control::new().on_progress(&listener).stop_when(&has_read_two);
    let findings = findings("r1c1<>1\nr1c1<>3\nr1c1<>2", PUZZLE, None, &control);
    assert_eq!(findings, ["this line was not read, since the audit was stopped"]);
}
