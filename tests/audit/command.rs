//! The command, and the logs that our own `solve` writes.

use super::{PUZZLE, SOLUTION};
use serde_json::Value;
use soundoku::board::Rng;
use std::process::Command;

/// The exit code and output of `soundoku ARGUMENTS FILE`, where the file holds `input`.
pub(super) fn run(arguments: &[&str], input: &str) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("log"), input).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_soundoku"));
    let output = command.current_dir(&folder).args(arguments).arg("log").output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

#[test]
fn the_exit_code_follows_the_worst_solve() {
    let code = |log: String| run(&["audit"], &log).0;
    assert_eq!(code(format!("{PUZZLE}\nr1c1=2")), 0);
    assert_eq!(code(format!("{PUZZLE}\nr1c1=2\n{PUZZLE}\nr1c1?")), 3);
    assert_eq!(code(format!("{PUZZLE}\nr1c1?\nPuzzle: {PUZZLE}\nr1c1=1")), 1);
    assert_eq!(code(format!("1{}\nr1c2=9", &PUZZLE[1..])), 1);
    assert_eq!(code(format!("r1c1=2\n{PUZZLE}\nr1c1=1")), 2);
}

#[test]
fn json_names_the_first_wrong_step() {
    let (_, output) = run(&["audit", "--json"], &format!("{PUZZLE}\nr1c2=9\n  Pair: r1c1<>12\nr1c1=3"));
    let report: Value = serde_json::from_str(&output).unwrap();
    let wrong = &report["first_wrong"];
    assert_eq!([&report["puzzle"], &report["verdict"]], [PUZZLE, "unsound"]);
    assert_eq!([&report["steps"], &wrong["line"]], [3, 3]);
    assert_eq!(
        [&wrong["text"], &wrong["wrong"], &wrong["solution"]],
        ["Pair: r1c1<>12", "r1c1<>2", SOLUTION]
    );
    assert_eq!(wrong["position"]["values"], format!(".9{}", &PUZZLE[2..]));
}

#[test]
fn a_person_sees_the_line_and_the_position() {
    let (_, output) = run(&["audit"], &format!("{PUZZLE}\n\x1b]0;title\x07 pair: r1c1<>12"));
    assert!(output.starts_with("log:2: unsound: r1c1<>2 is false\n"), "{output}");
    assert!(output.contains("|  3-12! "), "{output}");
    assert!(!output.contains(['\x1b', '\x07']), "{output:?}");
}

/// The verdict, the number of steps and the wrong line of each solve in `log`.
fn audits(log: &str) -> Vec<(String, u64, Option<u64>)> {
    let read = |line| {
        let report: Value = serde_json::from_str(line).unwrap();
        let verdict = report["verdict"].as_str().unwrap_or(line).to_owned();
        (verdict, report["steps"].as_u64().unwrap_or(0), report["first_wrong"]["line"].as_u64())
    };
    run(&["audit", "--json"], log).1.lines().map(read).collect()
}

#[test]
fn our_own_solves_are_sound_with_all_their_steps() {
    let mut rng = Rng::new(1);
    let generated = (0..30).map(|_| format!("{}\n", soundoku::search::generate(&mut rng).0.givens()));
    let puzzles = format!("{}{PUZZLE}\n", generated.collect::<String>());
    let catalogs = ["singles,pointing", "singles,contradiction-net", "singles,template-overlay"];
    for techniques in catalogs.map(|ids| vec!["--techniques", ids]).iter().chain([&Vec::new()]) {
        let techniques = techniques.as_slice();
        let solve = |flag| run(&[&["solve", flag], techniques].concat(), &puzzles).1;
        let json = solve("--json");
        let count =
            |line| serde_json::from_str::<Value>(line).unwrap()["steps"].as_array().unwrap().len() as u64;
        let expected: Vec<_> = json.lines().map(|line| ("sound".to_owned(), count(line), None)).collect();
        assert_eq!(expected.len(), 31);
        assert_eq!(audits(&json), expected);
        assert_eq!(audits(&solve("--steps")), expected);
    }
}

#[test]
fn a_false_removal_in_our_own_log_is_found_at_its_line() {
    let plain = run(&["solve"], PUZZLE).1;
    let steps = plain.lines().enumerate().filter(|(_, line)| line.contains(" => "));
    for (index, line) in steps {
        let with = |forged: String| super::outcomes(plain.replacen(line, &forged, 1));
        assert_eq!(with(format!("{line}, r1c1<>2")), [format!("{}: r1c1<>2", index + 1)]);
        assert_eq!(with(line.replacen(": ", ": r1c1<>2. ", 1)), ["unknown"]);
    }
    let json = run(&["solve", "--json"], PUZZLE).1;
    let forged = json.replacen(r#""removed":[]"#, r#""removed":["r1c1<>2"]"#, 1);
    let spread = format!("{:#}", serde_json::from_str::<Value>(&forged).unwrap());
    assert_eq!(super::outcomes(format!("{json}{forged}{spread}")), ["sound", "2: r1c1<>2", "3: r1c1<>2"]);
    let wrong_end = json.replace(SOLUTION, &SOLUTION.replacen('2', "1", 1));
    assert_ne!(super::outcomes(&wrong_end), ["sound"]);
}
