//! No flag destroys a file, no hang-up ends a run under `nohup`, and no JSON steers a terminal.

use super::{TYPE_D, json, soundoku};
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

const WRONG_RULE: &str = include_str!("../../proofs/refuted/rectangle-without-uniqueness.rule");

#[test]
fn no_flag_replaces_a_file_of_another_kind() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    fs::write(path("wrong.rule"), WRONG_RULE).unwrap();
    let certificate = include_str!("../data/stored/pointing.cert");
    let others = [WRONG_RULE, certificate, "{\"givens\": \"notes\"}\n", "<project/>\n"];
    for (flag, name) in [("--save", "f.jsonl"), ("--junit", "f.xml"), ("--svg", "f"), ("--html", "f.txt")] {
        for contents in others {
            fs::write(path(name), contents).unwrap();
            let run = soundoku(&["test", "--rule", &path("wrong.rule"), "--seed", "1", flag, &path(name)]);
            assert!(
                run.code == 2 && run.stderr.contains("it exists and is not"),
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
fn a_stale_picture_or_report_of_another_program_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let stale = "echo old | tee a.svg > a.HTML; echo '<?xml version=\"1.0\"?><testsuites/>' > a.xml";
    let test =
        "$0 test --technique naked-single --positions 5 --seed 1 --svg a.svg --html a.HTML --junit a.xml";
    assert_eq!(shell(folder.path(), &format!("{stale}; {test}")).0, 0);
    assert_eq!(shell(folder.path(), "grep -l naked-single a.* | wc -l").1.trim(), "3");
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
        assert!(run.code == 2 && run.stderr.contains("nothing is added"), "{}", run.stderr);
        assert_eq!(fs::read(&file).unwrap(), contents);
    }
}

/// Runs a shell script in `folder`, with the command as `$0`. Gives the exit code and all that it prints.
fn shell(folder: &Path, script: &str) -> (i32, String) {
    let arguments = ["-c", &format!("exec 2>&1\n{script}"), env!("CARGO_BIN_EXE_soundoku")];
    let output = Command::new("sh").args(arguments).current_dir(folder).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

#[test]
fn no_flag_writes_over_an_input_of_its_run() {
    let folder = tempfile::tempdir().unwrap();
    // The page is an earlier output of the flag, so only its being an input protects it.
    let setup =
        format!("$0 hint {TYPE_D} --html a.html; ln a.html hard; ln -s a.html soft; ln a.html 'my script'");
    assert_eq!(shell(folder.path(), &setup).0, 0);
    let page = fs::read(folder.path().join("a.html")).unwrap();
    let runs = [
        &format!("audit a.html --puzzle {TYPE_D} --html a.html"),
        "audit --puzzle a.html --html ./a.html",
        "check soft --html a.html",
        "solve a.html --html soft",
        "hint hard --html $PWD/a.html",
        "why --html a.html < hard",
        "check /dev/stdin --html a.html < soft",
        "check --html /dev/stdin < a.html",
        "prove soft --html hard",
        "generate --rule a.html --html a.html",
        "test --rule a.html --html a.html",
        "test --puzzles hard --html a.html",
        "test --replay soft --html a.html",
        r#"test --exec 'sh "my script"' --html a.html"#,
        "test --exec 'solver --cases=soft' --html a.html",
        "test --counter 'sh<a.html;true' --html a.html",
    ];
    for run in runs {
        let (code, printed) = shell(folder.path(), &format!("$0 {run}"));
        assert!(code == 2 && printed.ends_with("it is an input of this run\n"), "{run}: {printed}");
        assert_eq!(printed.lines().count(), 1, "{run} did some work");
        assert!(fs::read(folder.path().join("a.html")).unwrap() == page, "{run}");
    }
}

#[test]
fn a_certificate_that_is_named_as_an_input_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let certificate = "soundoku certificate 1\nkept\n";
    fs::write(folder.path().join("a.rule"), include_str!("../data/stored/pointing.rule")).unwrap();
    fs::write(folder.path().join("a.cert"), certificate).unwrap();
    let (code, printed) = shell(folder.path(), "$0 prove --certificate a.*");
    assert!(code == 2 && printed.contains("cannot write a.cert: it is an input"), "{printed}");
    assert_eq!(fs::read_to_string(folder.path().join("a.cert")).unwrap(), certificate);
}

#[test]
fn two_outputs_never_share_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let test = "$0 test --technique naked-single --positions 5 --seed 1";
    let runs = ["--svg a --html ./a", "--save a --junit link", "--junit b > b"];
    std::os::unix::fs::symlink("a", folder.path().join("link")).unwrap();
    for flags in runs {
        let (code, printed) = shell(folder.path(), &format!("{test} {flags}"));
        assert!(code == 2 && printed.ends_with("writes there too\n"), "{flags}: {printed}");
    }
    assert!(!folder.path().join("a").exists());
    let (code, printed) = shell(folder.path(), &format!("{test} --svg /dev/stdout --junit /dev/stdout >> c"));
    let both = fs::read_to_string(folder.path().join("c")).unwrap();
    assert!(code == 0 && both.contains("<svg") && both.contains("<testsuite"), "{printed}");
}

/// A run that saves a position to `saved`. Each seed gives another.
fn saving(seed: &str) -> String {
    format!("$0 test --counter 'while read -r puzzle; do echo 1; done' --seed {seed} --save saved")
}

#[test]
fn saving_adds_each_position_once() {
    let folder = tempfile::tempdir().unwrap();
    let save = |seed| {
        assert_eq!(shell(folder.path(), &saving(seed)).0, 1);
        fs::read_to_string(folder.path().join("saved")).unwrap()
    };
    let (first, second) = (save("1"), save("2"));
    assert!(second.starts_with(&first) && second.lines().count() == 2, "{second}");
    assert_eq!(save("1"), second);

    let edited = format!("\u{feff}# Regressions\r\n{TYPE_D}\r\n{}", first.trim_end().replace(',', ", "));
    fs::write(folder.path().join("saved"), &edited).unwrap();
    assert_eq!(save("1"), edited);
    assert_eq!(save("2"), format!("{edited}\n{}", &second[first.len()..]));
}

#[test]
fn runs_that_save_at_once_lose_nothing() {
    let saved_lines = |then: &str| {
        let folder = tempfile::tempdir().unwrap();
        shell(folder.path(), &format!("for i in 1 2 3 1 2 3; do {} {then} done; wait", saving("$i")));
        let saved = fs::read_to_string(folder.path().join("saved")).unwrap();
        let mut lines: Vec<_> = saved.lines().map(str::to_owned).collect();
        lines.sort();
        lines
    };
    let in_turn = saved_lines(";");
    assert_eq!((in_turn.len(), saved_lines("&")), (3, in_turn));
}

#[test]
fn saving_waits_for_a_run_that_is_saving() {
    let folder = tempfile::tempdir().unwrap();
    let mut file = fs::File::create(folder.path().join("saved")).unwrap();
    file.lock().unwrap();
    write!(file, "{}", &TYPE_D[..40]).unwrap();
    std::thread::scope(|scope| {
        let run = scope.spawn(|| shell(folder.path(), &saving("1")));
        std::thread::sleep(std::time::Duration::from_millis(500));
        writeln!(file, "{}", &TYPE_D[40..]).unwrap();
        file.unlock().unwrap();
        assert_eq!(run.join().unwrap().0, 1);
    });
    let saved = fs::read_to_string(folder.path().join("saved")).unwrap();
    assert!(saved.starts_with(&format!("{TYPE_D}\n{{")) && saved.lines().count() == 2, "{saved}");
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
