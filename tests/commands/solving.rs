use super::{TYPE_D, json, soundoku};
use serde_json::json;

const SIX_SOLUTIONS: &str =
    "92..8.65.6..2.43..3..5.9.72.7.953.......7.......6..5....142..3.....31..6.6.7..1..";

#[test]
fn solve_gives_its_steps_and_its_last_position() {
    let (code, solve) = json(&["solve", TYPE_D]).single();
    assert_eq!(
        (code, &solve["puzzle"], &solve["verdict"], &solve["solved"]),
        (0, &json!(TYPE_D), &json!("unique"), &json!(true))
    );
    assert_eq!(
        solve["position"]["values"],
        "296374158715628934843591267387169425429835671651742893574986312938217546162453789"
    );
    let steps = solve["steps"].as_array().unwrap();
    let placed: usize = steps.iter().map(|step| step["placed"].as_array().unwrap().len()).sum();
    assert_eq!(placed, TYPE_D.matches('.').count());
    assert!(steps.iter().all(|step| step["text"].is_string() && step["reason"]["truths"].is_array()));
}

#[test]
fn a_stuck_solve_says_so_and_its_position_reads_back() {
    let text = soundoku(&["solve", TYPE_D, "--techniques", "full-house"]);
    assert_eq!(text.code, 3);
    assert!(text.stdout.contains("stuck after") && text.stdout.contains("+---"), "{}", text.stdout);
    let (_, stuck) = json(&["solve", TYPE_D, "--techniques", "pointing"]).single();
    assert_eq!(stuck["solved"], false);
    assert_eq!(json(&["solve", &stuck["position"].to_string()]).single().1["solved"], true);
}

#[test]
fn a_bad_line_keeps_its_place_and_decides_the_exit_code() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, format!("{SIX_SOLUTIONS}\n{}\n{TYPE_D}\n", &TYPE_D[1..])).unwrap();
    for command in ["solve", "hint"] {
        let run = json(&[command, file.path().to_str().unwrap()]);
        let objects = run.objects();
        assert_eq!(
            (run.code, &objects[0]["verdict"], &objects[1]["line"]),
            (2, &json!("multiple"), &json!(2))
        );
        assert!(!objects[2]["steps"].as_array().unwrap().is_empty());
    }
    assert_eq!(soundoku(&["solve", SIX_SOLUTIONS]).code, 1);
}

#[test]
fn hint_shows_the_exhibits_false_step_and_solve_refuses_the_exhibit() {
    let (code, hint) = json(&["hint", TYPE_D, "--techniques", "type-d-as-published"]).single();
    assert_eq!((code, &hint["steps"][0]["placed"]), (1, &json!(["r6c6=4"])));
    assert_eq!(hint["faults"][0]["counterexample"]["wrong"], "r6c6=4");
    assert_eq!(soundoku(&["solve", TYPE_D, "--techniques", "type-d-as-published"]).code, 2);
    let all = json(&["hint", "--all", TYPE_D]);
    assert!(all.single().1["steps"].as_array().unwrap().len() > 1);
    assert!(all.code == 0 && !all.stdout.contains("type-d-as-published"));
}

#[test]
fn a_wrong_rule_stops_a_solve() {
    let (code, solve) =
        json(&["solve", TYPE_D, "--rule", "proofs/refuted/type-d-as-published.rule"]).single();
    assert_eq!((code, &solve["solved"], &solve["outcome"]), (1, &json!(false), &json!("unsound")));
}

#[test]
fn a_uniqueness_step_needs_a_unique_puzzle_that_allows_its_trade() {
    let example = json(&["techniques", "type-a"]).single().1["example"].clone();
    let mut position = example["position"].clone();
    let steps = |position: &serde_json::Value, subject: &[&str]| {
        let (_, hint) = json(&[&["hint", &position.to_string(), "--unchecked"], subject].concat()).single();
        hint["steps"].as_array().unwrap().len()
    };
    let subjects = [["--techniques", "type-a"], ["--rule", "proofs/type-a.rule"]];
    assert!(subjects.iter().all(|subject| steps(&position, subject) == 1));
    // With every given as a placed digit, the puzzle is the empty grid.
    position["givens"] = json!(".".repeat(81));
    assert!(subjects.iter().all(|subject| steps(&position, subject) == 0));
}

#[test]
fn a_mistyped_argument_is_offered_no_opposite() {
    for (arguments, offered, is_offered) in [
        (["solve", "--uncheked"], "--unchecked", true),
        (["prove", "--cert"], "--certificate", true),
        (["solve", "--checked"], "--unchecked", false),
        (["test", "--near-misses"], "--no-near-misses", false),
        (["prove", "--import"], "--export", false),
        (["disprove", "a.rule"], "'prove'", false),
        (["techniques", "finless-x-wing"], "finned-x-wing", false),
    ] {
        let run = soundoku(&arguments);
        assert_eq!((run.code, run.stderr.contains(offered)), (2, is_offered), "{}", run.stderr);
    }
}

#[test]
fn techniques_names_its_evidence_and_suggests_a_name() {
    let catalog = json(&["techniques"]).objects();
    let evidence = |name: &str| {
        let has_name = |entry: &&serde_json::Value| {
            entry["id"] == name || entry["aliases"].as_array().unwrap().contains(&json!(name))
        };
        catalog.iter().find(has_name).unwrap()["evidence"].as_str().unwrap()
    };
    assert!(('a'..='f').all(|letter| evidence(&format!("type-{letter}")) == "proved"));
    assert_eq!((evidence("type-d-as-published"), evidence("nested-net")), ("unsound", "reason-checked"));
    let typo = soundoku(&["techniques", "xy-wnig"]);
    assert!(typo.code == 2 && typo.stderr.contains("the nearest is xy-wing"), "{}", typo.stderr);
}

#[test]
fn completions_name_the_commands() {
    let run = soundoku(&["completions", "bash"]);
    assert!(run.code == 0 && run.stdout.contains("recheck") && run.stdout.contains("--reply-seconds"));
}

#[test]
fn the_answer_for_a_pencil_mark_puzzle_reads_back_as_that_puzzle() {
    let sample = "tests/data/formats/sukaku.txt";
    let file = tempfile::NamedTempFile::new().unwrap();
    for command in ["check", "hint", "rate"] {
        std::fs::write(&file, json(&[command, sample]).stdout).unwrap();
        assert_eq!(
            json(&["convert", file.path().to_str().unwrap()]).stdout,
            json(&["convert", sample]).stdout
        );
    }
    let warns = |format| soundoku(&["convert", sample, "--to", format]).stderr.contains("another puzzle");
    assert_eq!(["line", "hodoku", "sukaku", "json"].map(warns), [true, true, false, false]);
}
