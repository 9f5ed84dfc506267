//! One line at a time. In the solution, r1c1 is 2 and r1c2 is 9.

use super::after_a_step;

/// Each removes the digit `%` from r1c1.
const REMOVALS: &[&str] = &[
    "r1c1<>%",
    "R1C1 <> %",
    "r1c1!=%",
    "r1c1 ≠ %",
    "r1c1 =/= %",
    "r1c1 -= %",
    "[r1c1]<>%",
    "r1 c1 <> %",
    "b1p1<>%",
    "r1c12<>%",
    "r1c3,r1c1<>%",
    "r1c3 and r1c1 <> %",
    "r1c1<>3%",
    "r1c1<>3,%",
    "r1c1<>3/%",
    "r1c1 <> {3, %}",
    "r1c2<>3 r1c1<>%",
    "r1c2=9; r1c1<>%.",
    "-%r1c1",
    "-3r1c2 -%r1c1",
    "r1c1 cannot be %",
    "r1c1 is not %",
    "Remove % from r1c1",
    "eliminate candidates 3 and % from cells r1c1, r1c3",
    "% can be removed from row 1, column 1",
    "12. r1c1<>%",
    "- r1c1<>%",
    "[12:00:01] step 4 r1c1<>%",
    "Step 4: naked pair 13 in r2c2, r2c3: r1c1<>%",
    "Naked pair r2c2 r2c3 removes % from r1c1",
    "X-wing on r2c2 and r5c5 gives r1c1<>%",
    "pointing 4 in b2 -> r1c1<>%",
    "r1c1<>% (naked pair 13 in r2c23)",
    "r1c1<>% because r2c2 and r2c3 hold 1 and 3",
    "r1c1<>% # 4 left",
    "If r1c2=9 then r1c3<>9, so r1c1<>%",
    "r1c1\u{200b}<>%",
    "❌ r1c1<>%",
    "Step # 3: r1c1<>%",
    "#4 r1c1<>%",
    "c1r1<>%",
    "Naked pair in r2c2,r2c3 eliminates: r1c1<>%",
    "Uniqueness Test 1: r1c1<>%",
    "Trial and error => r1c1<>%",
    "Forcing chain => r1c1<>%",
    "Naked pair in r2c2 and r2c3\n  r1c1<>%",
    "\x1b[1;31mr1c1\x1b[0m<>%",
];

/// The same, after a chain that does not hold.
const AFTER_BROKEN_CHAINS: &[&str] = &[
    "(1=3)r2c2 - (3=1)r2c3 => -% r1c1,r1c3",
    "5r4c1=5r4c7-5r6c7=5r6c2 => -(3%)r1c1",
    "9= r8c1 =8= r8c45 -8- r9c6 -9- r9c1 =9= r8c1 =8 => r1c1<>%",
    "(9)r1c2=(9)r1c3 - (6)r1c3=(6)r3c3\n=> -%r1c1",
];

/// Each places the digit `%` in r1c1.
const PLACEMENTS: &[&str] = &[
    "r1c1=%",
    "r1c1 = %",
    "r1c1 := %",
    "Hidden single: r1c1=%",
    "only place in b1 => +%r1c1",
    "r1c1 must be %",
    "place % at r1c1",
    "Set r1c1 to %",
    "% goes in r1c1",
];

#[test]
fn every_spelling_is_sound_when_true_and_caught_when_false() {
    for (spellings, right, when_true, false_digit, wrong) in [
        (REMOVALS, "1", "sound", "2", "r1c1<>2"),
        (AFTER_BROKEN_CHAINS, "1", "unjustified", "2", "r1c1<>2"),
        (PLACEMENTS, "2", "sound", "1", "r1c1=1"),
    ] {
        for spelling in spellings {
            // No cell but r1c1 holds 1 or 2 among those that the spellings name.
            assert_eq!(after_a_step(&spelling.replace('%', right)), when_true, "{spelling}");
            let line = 2 + spelling.lines().count();
            assert_eq!(
                after_a_step(&spelling.replace('%', false_digit)),
                format!("{line}: {wrong}"),
                "{spelling}"
            );
        }
    }
}

#[test]
fn a_line_that_may_hide_a_conclusion_is_never_sound() {
    for line in [
        "something happens to r1c1",
        "r1c1 sheds 2",
        "Single at row 1, column 1: 3",
        "A1<>2",
        "A1 loses 2",
        "a1: 3",
        "(1,1) = 3",
        "Found a 1 in (1, 1)",
        "grid[0][0] <- 3",
        "cell 11 <> 2",
        "r0c0<>2",
        "r1c10<>2",
        "r1c1<>x",
        "r1c1<>20",
        "r1c1<>２",
        "r1c1-2",
        "r1c2<>3 2",
        "r1c2<>3 and r1c1 too",
        "r1c2<>3, A1<>2",
        "r1c1 r1c2<>3",
        "Place 9 in r1c2 and 9 in r1c1",
        "Remove 2 from r1c2 as well as r1c1",
        "Remove 2 from r1c3-r1c1",
        "r1c1<>1-3",
        "r1c1<>3, otherwise r1c2=3",
        "r1c1=3 gives trouble, r1c1<>3",
        r#"{"step": 2, "cell": 0, "value": 3}"#,
        "pair => r1c2<>3, r1c1#2",
        "r1c1<>2 => r1c2<>3",
        "Naked pair in r2c2 and r2c3\nr1c1<>3",
        "Forcing chain => r1c1<>2, so r1c2=9",
        "Contradiction => r1c1<>1 (so r1c2=3)",
        "2 1 removed from r1c1",
        "remove two from r1c1, so r1c2=9",
        "Placed 1 in (1,1), removed 1 from r1c2",
        "Set A1 to 1; remove 1 from r1c2",
        "(1,1)=3, r1c2=9",
        "b1=3, r1c2=9",
        "2 cannot go in (1,1) => r1c2=9",
        "E5=1 => r1c2=9",
        "Forcing chain: r1c2=3 -> r1c3=1 -> contradiction => r1c1<>1",
        "If r1c2=3 then r1c3=3, so r1c1<>1",
        "pair in r1c2, r1c1=1 => r1c2=9",
        "pair r1c1<>3,2 in box 1 => r1c2=9",
        "chain r1c2 -2r1c1 => r1c2=9",
        r#"{"technique": "x", "eliminations": [[1, 1, 2]], "removed": ["r1c2<>3"]}"#,
        r#"{"technique": "x", "removed": ["r1c1=2"]}"#,
        r#"{"technique": "x", "removed": [[1, 1, 2]]}"#,
        r#"{"technique": "x"}"#,
        r#"{"removed": ["r1c2<>3"], "cell": "r1c1", "value": 1}"#,
        r#"{"placed": ["r1c2=9"], "r1c1": 3}"#,
        r#"{"placed": ["r1c2=9"], "r1c1<>2": true}"#,
        r#"{"placed": ["r1c2=9"], "candidates": ["13"]}"#,
    ] {
        assert_eq!(after_a_step(line), "unknown", "{line}");
    }
}

#[test]
fn prose_and_comments_leave_a_solve_sound() {
    for line in [
        "",
        "=========",
        "Solved in 12.5 ms",
        "Step 3:",
        "https://example.com/solver/v1",
        "Checksum 12345678901234567890123",
        r#"{"elapsed_ms": 3}"#,
        "Trying a guess, then backtracking",
        "No solution yet, after 1e5 nodes",
        "Rätsel gelöst in 0:01:30",
        "elapsed=3ms depth=2 -> done",
        "2024-01-02 10:00:01 INFO pass 2/9",
        "# a note on r1c1",
        "# r1c1<>2",
        "  // r1c1=3",
        ";; r1c1<>2",
        "r1c2=9 # r1c1<>2",
        "r1c2=9 // r1c1<>2",
    ] {
        assert_eq!(after_a_step(line), "sound", "{line}");
    }
}

#[test]
fn a_wrong_step_is_found_past_a_line_that_was_not_understood() {
    assert_eq!(after_a_step("r1c1: 3\nr1c1<>2\nr1c2<>9"), "4: r1c1<>2");
}

#[test]
fn the_longest_lines_are_read_to_their_end() {
    for piece in ["r1c1,", "1,", "(", "r1c1<>1 ", "remove the ", "- "] {
        let filler = piece.repeat(500_000 / piece.len());
        assert_eq!(after_a_step(&format!("x {filler}x r1c1<>2")), "3: r1c1<>2", "{piece}");
    }
}
