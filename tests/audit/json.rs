//! The JSON of unknown programs. In the solution, r1c1 is 2 and r1c2 is 9.

use super::layouts::AMBIGUOUS;
use super::{PUZZLE, SOLUTION, after_a_step, outcomes};
use serde_json::{Value, json};

fn rows(cells: &str) -> Value {
    let digits: Vec<u32> = cells.chars().map(|cell| cell.to_digit(10).unwrap_or(0)).collect();
    json!(digits.chunks(9).collect::<Vec<_>>())
}

#[test]
fn json_hides_no_conclusion() {
    let step = r#"{"placed": ["r1c2=9"], "reason": {"removed": [{"row": 1, "col": 1, "digit": 2}]}}"#;
    assert_eq!(after_a_step(step), "unknown");
}

#[test]
fn a_field_that_states_other_rules_refuses_its_solve() {
    let solve = json!({"puzzle": AMBIGUOUS, "variant": "diagonal", "steps": [{"removed": ["r1c3<>9"]}]});
    assert_eq!(outcomes(format!("{solve}\n{PUZZLE}\nr1c1<>1\n")), ["error 1", "sound"]);
    let steps = json!({"variant": "diagonal", "steps": [{"removed": ["r1c3<>9"]}]});
    assert_eq!(outcomes(format!("{AMBIGUOUS}\n{steps}")), ["error 1"]);
}

#[test]
fn moves_beside_a_grid_or_in_a_reason_are_not_passed_over() {
    let grid = format!("2{}", &PUZZLE[1..]);
    assert_eq!(after_a_step(&json!({"grid": rows(&grid), "tags": ["easy"]}).to_string()), "sound");
    for step in [
        json!({"grid": grid, "eliminations": [{"row": 1, "col": 2, "value": 9}]}),
        json!({"grid": grid, "moves": [[1, 2, 3]]}),
        json!({"grid": grid, "log": ["r1c2: 3"]}),
        json!({"placed": ["r1c1=2"], "eliminations": [[1, 2, 9]]}),
    ] {
        assert_eq!(after_a_step(&step.to_string()), "unknown", "{step}");
    }
}

#[test]
fn a_grid_in_any_field_and_form_is_judged() {
    for (first, outcome) in [("2", "sound"), ("3", "r1c1=3")] {
        let solution = format!("{first}{}", &SOLUTION[1..]);
        let spaced = solution.chars().map(String::from).collect::<Vec<_>>().join(" ");
        assert!(after_a_step(&json!({"placed": ["r1c2=9"], "board": spaced}).to_string()).ends_with(outcome));
        let start = json!({"puzzle": PUZZLE, "solution": rows(&solution)});
        assert!(outcomes(format!("{start}\nr1c2=9"))[0].ends_with(outcome));
    }
}

#[test]
fn a_closing_claim_under_each_known_name_is_judged() {
    for (name, when_true, when_false) in [
        ("solution_count", json!(1), json!(0)),
        ("solutions", json!(1), json!(2)),
        ("solutions", json!([SOLUTION]), json!([])),
        ("isUnique", json!(true), json!(false)),
        ("status", json!("SOLVED"), json!("UNSAT")),
        ("status", json!("Unique"), json!("NoSolution")),
    ] {
        let is_sound = |value: Value| {
            let solve = json!({"puzzle": PUZZLE, "steps": [{"placed": ["r1c2=9"]}], name: value});
            outcomes(solve.to_string()) == ["sound"]
        };
        assert!(is_sound(when_true) && !is_sound(when_false), "{name}");
    }
}
