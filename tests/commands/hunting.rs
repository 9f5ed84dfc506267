use super::{TYPE_D, json, soundoku};
use serde_json::json;

#[test]
fn the_exhibit_is_refuted_and_its_position_replays() {
    let saved = tempfile::NamedTempFile::new().unwrap();
    let saved = saved.path().to_str().unwrap();
    let (code, report) = json(&["test", "--technique", "type-d-as-published", "--save", saved]).single();
    assert_eq!((code, &report["verdict"]), (1, &json!("refuted")));
    let (code, check) = json(&["check", saved]).single();
    assert_eq!((code, &check["solutions"][0]), (0, &report["counterexample"]["solution"]));
    let again = json(&["test", "--technique", "type-d-as-published", "--seed", &report["seed"].to_string()]);
    assert_eq!(again.single().1, report);
    let (_, replay) = json(&["test", "--technique", "type-d-as-published", "--replay", saved]).single();
    assert_eq!((&replay["verdict"], &replay["positions"]), (&json!("refuted"), &json!(1)));
}

#[test]
fn the_articles_types_pass_and_fire_whatever_the_threads() {
    let args = [
        "test",
        "--technique",
        "type-a,type-b,type-c,type-d,type-e,type-f",
        "--positions",
        "800",
        "--seed",
        "1",
    ];
    let run = json(&args);
    assert_eq!((run.code, run.objects().len()), (0, 6));
    assert!(
        run.objects()
            .iter()
            .all(|report| report["verdict"] == "passed" && report["fired"].as_u64() >= Some(100))
    );
    assert_eq!(json(&[&args[..], &["--threads", "1"]].concat()).stdout, run.stdout);
}

#[test]
fn a_refuted_rule_comes_with_bindings() {
    let (code, report) =
        json(&["test", "--rule", "proofs/refuted/type-c-pseudocode.rule", "--seed", "1"]).single();
    let bindings = &report["counterexample"]["bindings"];
    assert_eq!(code, 1);
    // As written, p1 and p2 share a column.
    assert_eq!(bindings["p1"].as_str().unwrap()[2..], bindings["p2"].as_str().unwrap()[2..]);
}

#[test]
fn falling_short_of_the_firings_is_no_pass() {
    let (code, report) =
        json(&["test", "--technique", "naked-single", "--firings", "500", "--positions", "100"]).single();
    assert_eq!((code, &report["verdict"]), (3, &json!("unknown")));
}

#[test]
fn a_supplied_position_with_no_solution_is_reported() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, format!("{TYPE_D}\n11{}\n", ".".repeat(79))).unwrap();
    let run = soundoku(&[
        "test",
        "--technique",
        "pointing",
        "--positions",
        "50",
        "--puzzles",
        file.path().to_str().unwrap(),
    ]);
    assert!(run.code == 1 && run.stderr.contains(":2: the position holds no solution"), "{}", run.stderr);
    assert!(run.stdout.contains("pointing: passed"));
}

#[test]
fn type_a_is_covered_by_the_catalog_and_a_forcing_net_is_not() {
    let novelty = |subject: &[&str]| {
        json(&[&["test", "--novelty", "--positions", "50", "--seed", "1"], subject].concat()).single().1["novelty"].clone()
    };
    let type_a = novelty(&["--rule", "proofs/type-a.rule"]);
    assert_eq!(
        (&type_a["covered"], &type_a["reached"]["unique-rectangle-1"]),
        (&json!(true), &type_a["conclusions"])
    );
    let forcing = novelty(&["--technique", "nested-net"]);
    assert!(forcing["covered"] == false && forcing["example"]["position"].is_object(), "{forcing}");
}

#[test]
fn a_pattern_that_never_outlasts_the_other_techniques_is_untested() {
    let arguments =
        ["test", "--technique", "xy-wing", "--after", "xy-chain", "--seed", "1", "--positions", "20"];
    let (code, report) = json(&arguments).single();
    assert_eq!((code, report["verdict"].as_str()), (3, Some("untested")));
}

#[test]
fn a_rule_that_can_be_read_in_two_ways_is_not_tried() {
    let arguments = ["test", "--rule", "tests/data/faults/rules/starred.rule"];
    let (code, report) = json(&arguments).single();
    assert_eq!((code, &report["verdict"], &report["positions"]), (3, &json!("unknown"), &json!(0)));
    assert!(soundoku(&arguments).stdout.contains(report["cause"].as_str().unwrap()));
}

fn short_test(options: &[&str]) -> super::Run {
    soundoku(&[&["test", "--technique", "naked-single", "--positions", "9", "--seed", "1"], options].concat())
}

#[test]
fn a_shard_with_no_subject_is_no_pass() {
    assert_eq!(["1/2", "2/2"].map(|shard| short_test(&["--shard", shard]).code), [0, 3]);
}

#[test]
fn a_supplied_variant_is_refused_unless_the_rules_are_stated() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, format!("{} Killer Sudoku\n", ".".repeat(81))).unwrap();
    let path = file.path().to_str().unwrap();
    let refused = short_test(&["--replay", path]);
    assert!(refused.code == 2 && refused.stderr.contains("--rules"), "{}", refused.stderr);
    assert_eq!(short_test(&["--replay", path, "--rules", "classic"]).code, 0);
}
