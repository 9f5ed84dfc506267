//! Claims in everyday words. In the solution, r1c1 is 2 and r1c2 is 9.

use super::{PUZZLE, after_a_step, outcomes};

#[test]
fn a_false_claim_in_a_reason_is_not_passed_over() {
    for (claim, true_digit, false_digit) in [
        ("r1c1 is not a %", "3", "2"),
        ("r1c1 cannot hold %", "3", "2"),
        ("r1c1 has no %", "3", "2"),
        ("r1c1 loses %", "3", "2"),
        ("% cannot go in r1c1", "3", "2"),
        ("% is impossible in r1c1", "3", "2"),
        ("X-wing eliminates %r1c1", "3", "2"),
        ("r1c1 must be a %", "2", "3"),
        ("r1c1 has to be %", "2", "3"),
        ("r1c1 becomes %", "2", "3"),
        ("% must go in r1c1", "2", "3"),
    ] {
        let with = |digit| after_a_step(&format!("{}, so r1c2=9", claim.replace('%', digit)));
        assert_eq!([with(true_digit), with(false_digit)], ["sound", "unknown"], "{claim}");
    }
}

#[test]
fn a_cell_beside_a_digit_is_judged_as_a_placement() {
    for reason in [
        "r1c1: %",
        "r1c1 %",
        "r1c1(%)",
        "r1c1, %",
        "r1c1 holds %",
        "Step 3: the % in r1c1",
        "r1c3: 6, r1c1: %",
    ] {
        for step in [
            "@ => r1c2=9",
            "r1c2=9 because @",
            r#"{"placed": ["r1c2=9"], "reason": "@"}"#,
            r#"{"placed": ["r1c2=9"], "reason": {"why": ["@"]}}"#,
            r#"{"placed": ["r1c2=9"], "text": "@"}"#,
        ] {
            let with = |digit| after_a_step(&step.replace('@', &reason.replace('%', digit)));
            assert_eq!([with("2"), with("3")], ["sound", "unknown"], "{reason} in {step}");
        }
    }
}

#[test]
fn cells_and_digits_in_unknown_words_are_not_understood() {
    for reason in [
        "r1c1 sheds 2",
        "r1c1 and r1c3 shed 2",
        "no 2 in r1c1",
        "wipe 2 in r1c13",
        "r1c1-2",
        "r1c1x2",
        "r1c1 -> 2",
        "2 in r1c1 is out",
    ] {
        assert_eq!(after_a_step(&format!("{reason} => r1c2=9")), "unknown", "{reason}");
    }
}

#[test]
fn the_description_of_a_pattern_is_no_claim() {
    for reason in [
        "My pattern: 1,3 in r2c2, r2c3",
        "XY-Wing with pivot r2c2 (13), pincers r2c3 (15) and r3c3 (35)",
        "Finned X-Wing: 2 r15 c37 fr4c6",
        "ALS-XZ: A=r2c23 {123}, B=r3c3 {13}, X=1",
        "12. r1c2 is what remains for 9 in box 1",
        "r1c2 sees the 7 in r2c1",
    ] {
        assert_eq!(after_a_step(&format!("{reason} => r1c2=9")), "sound", "{reason}");
    }
}

#[test]
fn a_named_step_is_no_guess() {
    for step in ["My pattern: r1c1=3", "Naked single r1c1=3", "T&E => r1c1=3", "Step 4 r1c1=3"] {
        assert_eq!(after_a_step(step), "3: r1c1=3", "{step}");
    }
}

#[test]
fn what_stands_beside_the_puzzle_counts() {
    assert_eq!(outcomes(&format!("{PUZZLE}\n# guess\nr1c1=3")), ["unknown"]);
    assert_eq!(outcomes(&format!("{PUZZLE} r1c1=3")), ["1: r1c1=3"]);
    assert_eq!(outcomes(&format!("Rules:\nNeighbours differ by two.\n{PUZZLE}\nr1c1=3")), ["error 3"]);
}

#[test]
fn a_solver_may_say_which_rules_it_has_and_give_up() {
    assert_eq!(after_a_step("# rules: singles, pairs\nUnable to solve"), "sound");
}

#[test]
fn a_candidate_that_is_written_as_a_placement_is_not_taken_for_one() {
    for line in [
        "Eliminations: r1c1=%",
        "Removed candidates: r1c1=%",
        "Eliminated by X-Wing: r1c1=%",
        "Candidates removed:\n  r1c1=%",
        "Eliminations\n  r1c1=%",
        "Ruled out: r1c1=%",
        "Not possible: r1c1=%",
        "X-Wing rules out r1c1=%",
        "Quash r1c1=%",
        "Unable to place % at r1c1",
        "r1c1=% doesn't work",
        "r1c1=% (eliminated)",
        "r1c1=% // impossible",
        "r1c1=% => conflict",
        "r1c1=% ✗",
        "X-Wing => -r1c1=%",
        "Eliminations: % in r1c1 => r1c2=9",
    ] {
        assert_eq!(["2", "3"].map(|digit| after_a_step(&line.replace('%', digit))), ["unknown"; 2], "{line}");
    }
    for line in [
        "Single by elimination: r1c1=%",
        "No other place in the box: r1c1=%",
        "- r1c1=%",
        "r1c1=% - my own pattern",
        "r1c1=% (others eliminated)",
        "r1c1=% naked single",
        "r1c1=% NakedSingle",
        "r1c1=% is a naked single",
        "r1c1=% (only option)",
        "Placed % at r1c1 through an obvious single",
        "Hidden single search: r1c1=%",
        "Naked single (all others eliminated): r1c1=%",
    ] {
        let outcomes = ["2", "3"].map(|digit| after_a_step(&line.replace('%', digit)));
        assert_eq!(outcomes, ["sound", "3: r1c1=3"], "{line}");
    }
}

#[test]
fn what_may_add_to_the_conclusions_is_not_passed_over() {
    for line in [
        "(1,1)=3, r1c2=9",
        "(1,1) is 3, so r1c2=9",
        "c1r1=3 => r1c2=9",
        "b1=3, r1c2=9",
        "11=3 r1c2=9",
        "r1c1: 123 -> 13 => r1c2=9",
        "Remove 2 from r1c2 and the rest of the row",
        "r1c2<>2 (same for r1c1)",
        "r1c1<>1 (remaining: 3)",
        "r1c2=9 (removes it from r1c1)",
    ] {
        assert_eq!(after_a_step(line), "unknown", "{line}");
    }
    assert_eq!(outcomes(&format!("{PUZZLE} r1c1: 3\nr1c2=9")), ["unknown"]);
}

#[test]
fn a_limit_on_a_cell_is_judged() {
    for limit in [
        "r1c1 can only be 1 or %",
        "r1c1 has only 1,% left",
        "r1c1 is limited to 1%",
        "r1c1: 1%",
        "Pivot r1c1 {1,%}",
        "r1c1 has the candidates 1 and %",
    ] {
        let with = |digit| after_a_step(&format!("{}, so r1c2=9", limit.replace('%', digit)));
        assert_eq!([with("2"), with("3")], ["sound", "unknown"], "{limit}");
    }
}

#[test]
fn a_list_of_candidates_is_no_placement() {
    for line in [
        "Pivot: r1c1=1/2",
        "r1c1=1,2,3",
        "r1c1 = 1 2 3",
        "XY-wing: r1c1=1/2, r2c2=1/3, eliminates 1 from r1c2",
    ] {
        assert_eq!(after_a_step(line), "unknown", "{line}");
    }
}

#[test]
fn a_tally_or_a_marked_phrase_is_no_closing_claim() {
    for line in [
        "Unsolvable puzzles: 0",
        "No solution after 100 iterations",
        "Stuck: no solution",
        "Found another solution",
        ">1 solution",
        "Unique ❌",
        "r1c2=9; the puzzle has two solutions",
    ] {
        assert_eq!(after_a_step(line), "unknown", "{line}");
    }
    for line in ["No solution (12 ms)", "❌ No solution"] {
        assert!(after_a_step(line).starts_with("3: "), "{line}");
    }
    for line in ["🎉 Solution found!", ">>> Unique solution — 12 ms"] {
        assert_eq!(after_a_step(line), "sound", "{line}");
    }
}

#[test]
fn a_removal_may_have_a_cross_or_a_word_for_removing() {
    for line in [
        "❌ r1c1<>%",
        "Naked pair in r2c2,r2c3 eliminates: r1c1<>%",
        "Naked pair elimination: 1,3 in r2c2,r2c3 => r1c1<>%",
        "r1c1<>% (same box as r2c2)",
    ] {
        let outcomes = ["1", "2"].map(|digit| after_a_step(&line.replace('%', digit)));
        assert_eq!(outcomes, ["sound", "3: r1c1<>2"], "{line}");
    }
}

#[test]
fn digits_are_judged_for_the_cell_that_they_tell_of() {
    for reason in [
        "cell=r1c1 value=%",
        "Cell r1c1, value %",
        "Cell r1c1, candidates {1,%}",
        "r1c1 has only one candidate, %",
        "r1c1 has 2 candidates: 1,%",
        "r1c1 can only be 1 or % and 2 is in r3c7",
        "% in r1c1 and r1c3 (26)",
        "XY-Wing: 13 in r2c2 and 46 in r1c3 and % in r1c1",
        "X-Wing with fin r6c5 in rows 3 and 6, r1c1: %",
        "Sue de Coq: r1c1 - {1%}",
        "in rows 2 and 4, % can only go in r1c1",
        "r1c1 has only 1 candidate, which is %",
        "r1c1 has only 1 candidate; %",
        "r1c1 has only 1 candidate, and it is %",
        "r1c1 has only 1 candidate, which must be %",
        "9 in r1c2, r1c1 (1 candidate: %)",
        "9 in r1c2 and r1c1 contains only %",
        "in rows 1, 2, % must be in r1c1",
        "r1c1 has one candidate, that is %",
        "9 in r1c2 and r1c1 has one candidate, %",
        "r1c1 can only be 1 or % in row 1",
        "r1c1={%,9} r1c2={2,9}",
    ] {
        let with = |digit| after_a_step(&format!("{} => r1c2=9", reason.replace('%', digit)));
        assert_eq!([with("2"), with("3")], ["sound", "unknown"], "{reason}");
    }
}

#[test]
fn a_list_goes_on_where_no_other_statement_starts() {
    for reason in ["3 in r1c1 and r1c4 can only be in row 1", "3 in r1c1 and r1c4 (2 cells)"] {
        assert_eq!(after_a_step(&format!("{reason} => r1c2=9")), "sound", "{reason}");
    }
}

#[test]
fn the_last_number_of_a_list_of_houses_may_be_a_digit() {
    assert_eq!(after_a_step("in rows 1, 2, 3 remains in r1c1 => r1c2=9"), "unknown");
    assert_eq!(after_a_step("X-Wing in rows 1, 3 with fin r1c1 => r1c2=9"), "sound");
}

#[test]
fn a_dash_before_a_set_may_take_it_away() {
    for reason in ["r1c1: {1,2,3} - {2}", "r1c1 - {2}"] {
        assert_eq!(after_a_step(&format!("{reason} => r1c2=9")), "unknown", "{reason}");
    }
}

#[test]
fn a_claim_about_a_cell_in_a_notation_that_was_not_given_is_unread() {
    for reason in ["2 cannot go in (1,1)", "(1,1) loses 2", "place 3 at A1"] {
        assert_eq!(after_a_step(&format!("{reason} => r1c2=9")), "unknown", "{reason}");
    }
}

#[test]
fn a_step_of_another_program_may_use_our_ids() {
    for (fields, verdict) in [
        (r#""placed": ["r1c1=3"], "depth": 1"#, "unknown"),
        (r#""placed": ["r1c2=9"], "text": "r1c1: 3""#, "unknown"),
        (r#""placed": ["r1c2=9"], "branches": ["r1c1: 3"]"#, "unknown"),
        (r#""placed": ["r1c2=9"], "r1c1": 3"#, "unknown"),
        (r#""placed": ["r1c2=9"], "reason": {"r1c1": "3"}"#, "unknown"),
        (r#""placed": ["r1c2=9"], "reason": {"r1c1": {"value": 3}}"#, "unknown"),
        (r#""placed": ["r1c2=9"], "reason": {"r1c1": [1, 3]}"#, "unknown"),
        (r#""placed": ["r1c2=9"], "reason": {"r1c1": [1, 2]}"#, "sound"),
        (r#""placed": ["r1c2=9"], "text": "if r1c1=3 then r1c2=4, so r1c2=9""#, "sound"),
        (r#""placed": ["r1c2=9"], "reason": "if r1c1=3 then r1c2=4, so r1c2=9""#, "sound"),
    ] {
        assert_eq!(
            after_a_step(&format!(r#"{{"technique": "naked-single", {fields}}}"#)),
            verdict,
            "{fields}"
        );
    }
}

#[test]
fn a_step_that_is_called_a_guess_is_one() {
    for line in [
        "Guess: no single left, so r1c1=3",
        "r1c1=3 (guess, else r1c1=2)",
        "r1c1=3 [guess: else r1c1=2]",
        "r1c1=3 (a guess, else r1c1=2)",
        "r1c1=3 # guess, else r1c1=2",
        "r1c1<>2 (assuming r1c1=3)",
        "r1c1=3 (guess 1, else r1c1=2)",
        "Suppose 2 is not in r1c1, so r1c1=3",
        "Suppose 3 is in the corner, then 2 cannot be there, so r1c1<>2",
        "Assuming 3 is first in row 1, no other digit fits, so r1c1<>2",
        "Suppose row 1 has no 2 in box 1, so r1c1<>2",
        "Naked single (depth 1): r1c1=3",
    ] {
        assert_eq!(after_a_step(line), "unknown", "{line}");
    }
}

#[test]
fn an_argument_is_no_guess() {
    for line in ["if 3 goes elsewhere, row 1 has no 3, so r1c1=3", "r1c1=3 (no need to guess, since r1c2=9)"]
    {
        assert_eq!(after_a_step(line), "3: r1c1=3", "{line}");
    }
}

#[test]
fn a_variant_may_be_declared_beside_the_steps() {
    let solve = r#"{"variant": "diagonal", "steps": [{"removed": ["r1c1<>2"]}]}"#;
    assert_eq!(outcomes(&format!("{PUZZLE}\n{solve}")), ["error 2"]);
}
