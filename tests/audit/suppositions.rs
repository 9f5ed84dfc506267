//! Which conclusions of a line are its result. In the solution, r1c1 is 2 and r1c2 is 9.

use super::{PUZZLE, after_a_step, outcomes};

/// The outcome of `line` with a true digit for each `%`, and with a false one.
fn outcomes_with(line: &str, digits: [&str; 2]) -> [String; 2] {
    digits.map(|digit| after_a_step(&line.replace('%', digit)))
}

#[test]
fn a_false_result_is_unsound_whatever_the_words_beside_it() {
    for line in [
        "1. R1C1 = % [Hidden Single] in row 1, digit % fits only in R1C1",
        "r1c1=%, % fits only there",
        "r1c1=%: r1c1 is the last place in box 1",
        "r1c1=% - my own pattern",
        "r1c1=% (others eliminated)",
        "r1c1=% (so r1c2<>3)",
        "r1c1=% because r1c2<>3",
        "r1c1=% [single] r1c2<>3",
        "r1c1=% NakedSingle",
        "- r1c1=%",
        "Guess: r1c1=%",
        "Einziger Platz: r1c1=%",
        "唯一候选数 r1c1=%",
        "[depth=0] Naked single => r1c1=%",
        "No other place in the box: r1c1=%",
        "Placed % at r1c1 through an obvious single",
        "First r1c2<>3 and then r1c1=%",
        "r1c1=%, as r1c2=9",
        "r1c1=% [Forcing chain] r1c2=9 -> r1c3=6",
        "r1c1=% is a naked single",
        "Single by elimination: r1c1=%",
        "r1c1=%, 3 ms",
        "1\tr1c1=%\t1.2",
        "r1c2<>3, so r1c1=%",
        "Pair => r1c1=% and also r1c2<>3",
        "Single => r1c1=% => stte",
        "(row 1, col 1) = %",
        "column 1, row 1 must be %",
    ] {
        assert_eq!(outcomes_with(line, ["2", "3"]), ["sound", "3: r1c1=3"], "{line}");
    }
}

#[test]
fn a_false_conclusion_outside_the_result_is_unknown() {
    let removals =
        ["r1c1 is not a %", "r1c1 has no %", "% cannot go in r1c1", "X-wing eliminates %r1c1", "r1c1<>%"];
    let placements =
        ["r1c1 must be a %", "r1c1 has to be %", "r1c1 becomes %", "% must go in r1c1", "r1c1=%"];
    for (claims, digits) in [(removals, ["3", "2"]), (placements, ["2", "3"])] {
        for step in [
            "@, so r1c2=9",
            "If @ then trouble => r1c2=9",
            "Supposons @ donc r1c2=9",
            "r1c2=9 because @",
            "r1c2=9 (since @)",
            r#"{"placed": ["r1c2=9"], "reason": "@"}"#,
            r#"{"placed": ["r1c2=9"], "reason": {"why": ["@"]}}"#,
            r#"{"technique": "naked-single", "placed": ["r1c2=9"], "text": "@"}"#,
            r#"{"placed": ["r1c2=9"], "branches": ["@"]}"#,
            r#"{"placed": ["r1c2=9"], "note": "@"}"#,
        ] {
            for line in claims.map(|claim| step.replace('@', claim)) {
                assert_eq!(outcomes_with(&line, digits), ["sound", "unknown"], "{line}");
            }
        }
    }
}

#[test]
fn a_false_result_that_its_layout_leaves_open_is_unknown() {
    for lines in [
        "r1c1=% => contradiction",
        "Either r1c1=2 or r1c1=%",
        "Single => %r1c1",
        "Forcing chain => r1c1<>1\n  r1c1=% r1c7<>7",
        r#"{"removed": ["r1c1<>3"], "steps": [{"placed": ["r1c1=%"]}]}"#,
    ] {
        assert_eq!(outcomes_with(lines, ["2", "3"]), ["sound", "unknown"], "{lines}");
    }
    assert_eq!(outcomes_with("X-wing on 4 in r1c1, r1c2<>%", ["3", "2"]), ["sound", "unknown"]);
}

#[test]
fn a_negated_placement_is_taken_for_neither() {
    for line in [
        "not r1c1=%",
        "!r1c1=%",
        "~r1c1=%",
        "Removed: r1c1=%",
        "eliminate r1c1=%",
        "X-Wing => -r1c1=%",
        "Eliminations: r1c1=%",
        "Eliminated candidates: r1c1=%",
        "r1c1=% removed",
        "r1c1=% is impossible",
        "Cannot place % at r1c1",
    ] {
        assert_eq!(outcomes_with(line, ["2", "3"]), ["unknown"; 2], "{line}");
    }
}

#[test]
fn a_list_of_candidates_is_no_placement() {
    for line in
        ["Pivot: r1c1=1/2", "r1c1=1,2,3", "r1c1 = 2 3", "r1c1=2 or 3", "r1c1=23", "r1c123=2", "r1c1,r1c2=2"]
    {
        assert_eq!(after_a_step(line), "unknown", "{line}");
    }
}

#[test]
fn the_description_of_a_pattern_is_no_conclusion() {
    for reason in [
        "My pattern: 1,3 in r2c2, r2c3",
        "Naked pair (1,3) in r2c23",
        "Pointing in b2",
        "XY-Wing with pivot r2c2 (13), pincers r2c3 (15) and r3c3 (35)",
        "Finned X-Wing: 2 r15 c37 fr4c6",
        "ALS-XZ: A=r2c23 {123}, B=r3c3 {13}, X=1",
        "Sue de Coq: r1c1 - {13}",
        "r1c2 sees the 7 in r2c1",
        "r1c1 or r2c2 is 7",
        "one of r1c1,r5c5 is 7",
    ] {
        assert_eq!(after_a_step(&format!("{reason} => r1c2=9")), "sound", "{reason}");
    }
}

#[test]
fn what_stands_beside_the_puzzle_counts() {
    assert_eq!(outcomes(format!("{PUZZLE} r1c1=3")), ["1: r1c1=3"]);
    assert_eq!(outcomes(format!("{PUZZLE} r1c1: 3\nr1c2=9")), ["unknown"]);
    assert_eq!(outcomes(format!("{PUZZLE} # r1c1=3\nr1c2=9")), ["sound"]);
}
