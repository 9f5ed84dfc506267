//! Guesses in the logs of unknown programs. In the solution, r1c1 is 2 and r1c2 is 9.

use super::after_a_step;

#[test]
fn a_false_guess_is_not_unsound() {
    for guess in [
        "r1c1=3 (guess)",
        "r1c1=3 # assumed",
        "r1c1=3 by trial and error",
        "Say r1c1=3",
        "Consider r1c1=3",
        "Bifurcation: r1c1=3",
        "Tentatively r1c1=3",
        "T&E: r1c1=3",
        "Level 2 T&E: r1c1=3",
        "With r1c1=3, r1c2<>3",
        "With r1c1<>2, r1c2<>3",
        "Going for r1c1=3",
        "Going for r1c1=3 => r1c2<>3",
        "Backtracking: r1c1=3",
        "Nishio: r1c1=3",
        "Branch 1 => r1c1=3",
        "[depth=1] Naked single => r1c1=3",
        "r1c1=3 (depth 1)",
        "Case 1:\n  r1c1=3",
        "Forcing chain:\n- r1c1=3",
        "Stuck, starting backtracking\nr1c1=3",
        "r1c1=3 implies r1c3=2",
        "Chain: r1c1=3, r1c3=2, r1c1<>3",
        "AIC => r1c1<>3\n  r1c1=3 r1c3=2",
        "Assume the corner is odd, so r1c3=2",
        "If r1c1=3, then r1c3<>3, so r1c3=2.",
        "# guess\nr1c1=3",
        "// now we have to guess\nr1c2=9\nr1c1=3",
        r#"{"technique": "RandomGuess", "placed": ["r1c1=3"]}"#,
        r#"{"technique": "Backtracking", "placed": ["r1c1=3"]}"#,
        r#"{"placed": ["r1c1=3"], "hypothesis": true}"#,
        r#"{"placed": ["r1c1=3"], "event": "guess"}"#,
        r#"{"steps": [{"type": "guess", "row": 1, "col": 1, "value": 3}]}"#,
        r#"{"removed": ["r1c1<>3"], "steps": [{"placed": ["r1c1=3"]}]}"#,
        r#"{"type": "guess", "placed": ["r1c1=3"]}"#,
        r#"{"technique": "single", "placed": ["r1c1=3"], "guess": true}"#,
        r#"{"technique": "single", "placed": ["r1c1=3"], "depth": 1}"#,
    ] {
        assert_eq!(after_a_step(&format!("{guess}\nr1c1<>2")), "unknown", "{guess}");
    }
    assert_eq!(after_a_step(r#"{"technique": "single", "placed": ["r1c1=3"], "depth": 0}"#), "3: r1c1=3");
}

#[test]
fn a_placement_that_is_taken_back_was_a_guess() {
    assert_eq!(after_a_step("Place 3 at r1c1\nDead end, backtracking\nPlace 2 at r1c1"), "unknown");
    for end in ["Contradiction!", "Backtracks: 3", "Solved without backtracking", "Guess: r1c3=1\nBacktrack"]
    {
        assert_eq!(after_a_step(&format!("Place 3 at r1c1\n{end}")), "3: r1c1=3", "{end}");
    }
    assert_eq!(after_a_step("r1c1<>2\nBacktracking"), "3: r1c1<>2");
    assert_eq!(after_a_step("Naked single: r1c1=3\nBacktracking"), "3: r1c1=3");
}

#[test]
fn a_wrong_step_near_the_words_of_a_search_is_still_unsound() {
    for step in [
        "Naked single: r1c1=3 (0.2 ms)",
        "[depth=0] Naked single => r1c1=3",
        "If r1c1=2 then contradiction, so r1c1=3",
    ] {
        assert_eq!(after_a_step(step), "3: r1c1=3", "{step}");
    }
    for line in ["Searching for wings", "# no backtracking", "# backtracking disabled"] {
        assert_eq!(after_a_step(&format!("{line}\nr1c1=3")), "4: r1c1=3", "{line}");
    }
    let step = r#"{"technique": "Only Choice", "placed": ["r1c1=3"], "search_time_ms": 3}"#;
    assert_eq!(after_a_step(step), "3: r1c1=3");
}
