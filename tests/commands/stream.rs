//! Inputs, order, shards, pipes and Ctrl-C, as every command has them. `convert` stands for all.

use serde_json::{Value, json};
use soundoku::board::{Cell, Digit, Grid};
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use tempfile::TempDir;

const PUZZLE: &str = "32..7.8.....2.1.....7...9.29..1...2..3.....5..4...7..35.4...3.....9.6.....6.3..15";

fn command(folder: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_soundoku"));
    command.current_dir(folder).args(args).env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The exit code, standard output and standard error.
fn ended(child: Child) -> (i32, String, String) {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn run(folder: &TempDir, args: &[&str]) -> (i32, String, String) {
    ended(command(folder.path(), args).spawn().unwrap())
}

fn folder_with(name: &str, text: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    folder
}

/// Different grids, one a line, of which every 97th is a cell short.
fn many_lines(count: usize) -> String {
    let line = |number: usize| {
        let mut grid = Grid::EMPTY;
        for (index, digit) in number.to_string().bytes().enumerate() {
            grid.set(Cell::from_index(index * 10), Digit::new(digit - b'0'));
        }
        grid.to_string()[usize::from(number.is_multiple_of(97))..].to_owned() + "\n"
    };
    (1..=count).map(line).collect()
}

#[test]
fn files_arguments_and_standard_input_are_read_in_order() {
    let lines = many_lines(2);
    let (first, second) = lines.split_at(82);
    let folder = folder_with("first.txt", first);
    let mut child =
        command(folder.path(), &["convert", "--to", "line", "first.txt", PUZZLE, "-"]).spawn().unwrap();
    child.stdin.take().unwrap().write_all(second.as_bytes()).unwrap();
    assert_eq!(
        ended(child),
        (0, format!("{first}{PUZZLE}\n{second}"), "3 puzzles: 3 converted\n".to_owned())
    );

    let redirected = fs::File::open(folder.path().join("first.txt")).unwrap();
    let child = command(folder.path(), &["convert", "--to", "line"]).stdin(redirected).spawn().unwrap();
    assert_eq!(ended(child), (0, first.to_owned(), String::new()));
}

#[test]
fn a_mistyped_name_or_puzzle_is_explained() {
    let folder = folder_with("puzzles.txt", PUZZLE);
    let cases = [
        ("puzles.txt", "error: puzles.txt: no such file; did you mean puzzles.txt?\n"),
        ("puzzles", "error: puzzles: no such file; did you mean puzzles.txt?\n"),
        ("2024-03-01.txt", "error: 2024-03-01.txt: no such file\n"),
        ("a\x1b[2Jb", "error: a\\u{1b}[2Jb: no such file\n"),
        (".", "error: .: this is a folder; name the files in it\n"),
        (&PUZZLE[1..], "error: <argument>:1: 80 cells where 81 are needed\n"),
    ];
    for (argument, message) in cases {
        assert_eq!(
            run(&folder, &["convert", "--json", "--quiet", argument]).2.lines().next(),
            message.lines().next()
        );
        assert_eq!(
            run(&folder, &["convert", "--to", "line", argument]),
            (2, String::new(), message.to_owned())
        );
    }
}

#[test]
fn a_bad_item_keeps_its_place() {
    let folder = folder_with("in.txt", &format!("{PUZZLE}\n{}\n{PUZZLE}\n", &PUZZLE[1..]));
    let (code, out, err) = run(&folder, &["convert", "--json", "in.txt", "gone.txt"]);
    let objects: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(objects[1], json!({"error": "80 cells where 81 are needed", "file": "in.txt", "line": 2}));
    assert_eq!(objects[3], json!({"error": "no such file", "file": "gone.txt", "line": 0}));
    assert!(objects[0]["givens"] == PUZZLE && objects[2]["givens"] == PUZZLE);
    assert_eq!((code, err.as_str()), (2, "4 puzzles: 2 converted, 2 bad input\n"));

    let (code, out, _) = run(&folder, &["convert", "--to", "line", "--quiet", "in.txt"]);
    assert_eq!((code, out.as_str()), (2, "3 puzzles: 2 converted, 1 bad input\n"));
}

#[test]
fn threads_and_shards_change_no_result() {
    let folder = folder_with("in.txt", &many_lines(3000));
    for name in ["convert", "check"] {
        let whole = run(&folder, &[name, "--json", "in.txt", "--threads", "1"]);
        assert_eq!(whole.1.lines().count(), 3000);
        assert!(whole == run(&folder, &[name, "--json", "in.txt", "--threads", "7"]), "{name}");
        for shard in 1..=3 {
            let (_, out, _) = run(&folder, &[name, "--json", "in.txt", "--shard", &format!("{shard}/3")]);
            assert!(out.lines().eq(whole.1.lines().skip(shard - 1).step_by(3)), "{name}, shard {shard}");
        }
    }
}

/// Starts `convert` on a pipe that stays open, and gives a way to read its answers.
fn conversation() -> (Child, impl FnMut() -> String) {
    let mut child = command(Path::new("."), &["convert", "--to", "line"]).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    (child, move || answers.next().unwrap().unwrap())
}

#[test]
fn a_pipe_gets_each_answer_before_it_sends_more() {
    let (mut child, mut answer) = conversation();
    let rows: String = (0..9).map(|row| format!("{}\n", &PUZZLE[9 * row..][..9])).collect();
    for question in [
        format!("{PUZZLE}\n"),
        format!("{PUZZLE}\r\n# a comment\n"),
        rows,
        format!("{{\"puzzle\": \"{PUZZLE}\"}}\n"),
    ] {
        child.stdin.as_mut().unwrap().write_all(question.as_bytes()).unwrap();
        assert_eq!(answer(), PUZZLE);
    }
    assert_eq!(ended(child).0, 0);
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_results_and_prints_the_summary() {
    let (mut child, mut answer) = conversation();
    let mut open_input = child.stdin.take().unwrap();
    write!(open_input, "{PUZZLE}\n{PUZZLE}\n").unwrap();
    assert_eq!([answer(), answer()], [PUZZLE; 2]);
    assert!(
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success()
    );
    let (code, _, err) = ended(child);
    assert_eq!((code, err.as_str()), (3, "interrupted after 2 puzzles: 2 converted\n"));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly_and_with_no_verdict() {
    let folder = folder_with("in.txt", &format!("{PUZZLE}\n").repeat(5000));
    let mut child = command(folder.path(), &["convert", "--json", "in.txt"]).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let (code, _, err) = ended(child);
    assert_eq!((code, &err[..]), (141, ""));
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_write_is_reported() {
    let full = fs::File::options().write(true).open("/dev/full").unwrap();
    let child = command(Path::new("."), &["convert", "--to", "line", PUZZLE]).stdout(full).spawn().unwrap();
    let (code, _, err) = ended(child);
    assert!(code == 2 && err.starts_with("error: cannot write the output"), "{err}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_is_replaced_whole_or_not_at_all() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = folder_with("old.svg", "good");
    let path = |name| folder.path().join(name);
    let mode = |name| fs::metadata(path(name)).unwrap().permissions().mode();
    let draw = |name| run(&folder, &["hint", PUZZLE, "--quiet", "--svg", name]);

    // With a limit on the size of files, the write fails part of the way.
    let limited = format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" hint {PUZZLE} --svg old.svg");
    let output = Command::new("sh")
        .args(["-c", &limited, env!("CARGO_BIN_EXE_soundoku")])
        .current_dir(&folder)
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write old.svg: file too large"));
    assert_eq!((output.status.code(), fs::read(path("old.svg")).unwrap()), (Some(2), b"good".to_vec()));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);

    assert_eq!(draw("new.svg").0, 0);
    assert_eq!(mode("new.svg"), mode("old.svg"));

    fs::set_permissions(path("old.svg"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("old.svg", path("link.svg")).unwrap();
    assert_eq!(draw("link.svg").0, 0);
    assert!(path("link.svg").is_symlink() && mode("old.svg") & 0o777 == 0o640);
    assert_eq!(fs::read(path("old.svg")).unwrap(), fs::read(path("new.svg")).unwrap());
    assert!(draw("/dev/stdout").1.contains("<svg"));
}

#[test]
fn our_own_output_reads_back() {
    let folder = folder_with("game.txt", &format!(":0000:x:32+5{}:142::", &PUZZLE[3..]));
    let position = run(&folder, &["convert", "--json", "game.txt"]).1;
    let hint = run(&folder, &["hint", "game.txt"]).1;
    assert_eq!(run(&folder, &["convert", "--json", &hint]).1, position, "{hint}");
}
