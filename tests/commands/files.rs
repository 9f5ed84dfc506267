//! No flag destroys a file, no hang-up ends a run under `nohup`, and no JSON steers a terminal.

use super::{TYPE_D, json, soundoku};
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

const WRONG_RULE: &str = include_str!("../../proofs/refuted/rectangle-without-uniqueness.rule");

#[test]
fn no_flag_replaces_a_file_of_another_kind() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    fs::write(path("wrong.rule"), WRONG_RULE).unwrap();
    let certificate = include_str!("../data/stored/pointing.cert");
    let others =
        [WRONG_RULE, certificate, &format!("{TYPE_D}\n"), "{\"givens\": \"notes\"}\n", "<project/>\n"];
    for (flag, name) in [("--save", "f.jsonl"), ("--junit", "f.xml"), ("--svg", "f"), ("--html", "f.txt")] {
        for contents in others {
            fs::write(path(name), contents).unwrap();
            let run = soundoku(&["test", "--rule", &path("wrong.rule"), "--seed", "1", flag, &path(name)]);
            assert!(
                run.code == 2 && run.stderr.contains("not replaced"),
                "{flag} {contents}: {}",
                run.stderr
            );
            assert_eq!(fs::read_to_string(path(name)).unwrap(), contents);
        }
        fs::remove_file(path(name)).unwrap();
        for _ in 0..2 {
            let run = soundoku(&["test", "--rule", &path("wrong.rule"), "--seed", "1", flag, &path(name)]);
            assert_eq!(run.code, 1, "{flag} replaces its own kind: {}", run.stderr);
        }
    }
}

#[test]
fn a_name_does_not_vouch_for_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let rule = path("a.rule");
    fs::write(&rule, include_str!("../data/stored/pointing.rule")).unwrap();
    let cases = [
        ("a.cert", "-----BEGIN CERTIFICATE-----\n", vec!["prove", &rule, "--certificate"]),
        ("a.1.cnf", "[mysqld]\n", vec!["prove", &rule, "--export", folder.path().to_str().unwrap()]),
    ];
    for (name, contents, arguments) in cases {
        fs::write(path(name), contents).unwrap();
        assert_eq!(soundoku(&arguments).code, 2, "{name}");
        assert_eq!(fs::read_to_string(path(name)).unwrap(), contents);
    }
    for contents in [TYPE_D, WRONG_RULE] {
        fs::write(path("a.svg"), contents).unwrap();
        assert_eq!(soundoku(&["check", TYPE_D, "--svg", &path("a.svg")]).code, 2);
        assert_eq!(fs::read_to_string(path("a.svg")).unwrap(), contents);
    }
}

#[test]
fn positions_are_added_only_to_plain_lines() {
    let folder = tempfile::tempdir().unwrap();
    let [rule, file] =
        ["a.rule", "puzzles"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    fs::write(&rule, WRONG_RULE).unwrap();
    let utf16 = format!("\u{feff}{TYPE_D}\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let documents =
        [format!("[\"{TYPE_D}\"]"), format!("id,puzzle\n1,{TYPE_D}\n"), format!("[Puzzle]\n{TYPE_D}\n")];
    for contents in documents.map(String::into_bytes).into_iter().chain([utf16]) {
        fs::write(&file, &contents).unwrap();
        let run = soundoku(&["test", "--rule", &rule, "--seed", "1", "--replay", &file, "--save", &file]);
        assert!(run.code == 2 && run.stderr.contains("not replaced"), "{}", run.stderr);
        assert_eq!(fs::read(&file).unwrap(), contents);
    }
}

#[test]
fn a_run_under_nohup_survives_a_hang_up() {
    let mut command = Command::new("nohup");
    command.args([env!("CARGO_BIN_EXE_soundoku"), "rate", "--json"]);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let (mut input, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    writeln!(input, "{TYPE_D}\n{TYPE_D}").unwrap();
    assert_eq!(answers.by_ref().take(2).count(), 2);
    assert!(
        Command::new("sh").args(["-c", &format!("kill -HUP {}", child.id())]).status().unwrap().success()
    );
    writeln!(input, "{TYPE_D}").unwrap();
    drop(input);
    assert_eq!((answers.count(), child.wait().unwrap().code()), (1, Some(0)));
}

#[test]
fn json_escapes_terminal_and_direction_controls() {
    let controls = "\u{1b}[2J\u{7f}\u{9b}\u{202e}\u{2066}\u{2028}";
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(format!("é{controls}.log"));
    fs::write(&file, format!("{TYPE_D}\nGuess {controls}: r6c6<>2\n{}\n", &TYPE_D[1..])).unwrap();
    for command in ["check", "audit", "why", "prove"] {
        let run = json(&[command, file.to_str().unwrap()]);
        assert!(!run.objects().is_empty(), "{command}");
        assert!(
            !(run.stdout + &run.stderr)
                .contains(|c| c != '[' && !char::is_ascii_alphanumeric(&c) && controls.contains(c))
        );
    }
    let run = json(&["check", file.to_str().unwrap()]);
    assert!(run.stdout.contains("é\\u001b[2J\\u007f\\u009b\\u202e"), "{}", run.stdout);
    assert_eq!(run.objects().last().unwrap()["file"], file.to_str().unwrap());
}
