//! Runs the `console` blocks of a page, in a scratch folder with copies of `examples/` and `proofs/`.
//!
//! | In the page | Meaning |
//! |---|---|
//! | `$ COMMAND` | A command for `bash -o pipefail`. The lines below it are all that it prints. |
//! | `...` as a line, `[..]` within one | Any lines, any text |
//! | `<!-- exit: 1 0 -->` above a block | The exit code of each command. With no such line all are 0. |
//! | `<!-- file: NAME -->` above a block | The block is saved under that name |

use super::ROOT;
use snapbox::filter::NormalizeToExpected;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// The page with the real output and exit codes. Wildcards that match are kept.
pub(super) fn refreshed(page: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let copied =
        Command::new("cp").args(["-R", "examples", "proofs"]).arg(folder.path()).current_dir(ROOT).status();
    assert!(copied.unwrap().success());
    let (mut lines, mut refreshed, mut file) = (page.split_inclusive('\n'), String::new(), None);
    while let Some(line) = lines.next() {
        if !line.starts_with("```") {
            file = line.strip_prefix("<!-- file: ").and_then(|rest| rest.strip_suffix(" -->\n")).or(file);
            refreshed.extend((!line.starts_with("<!-- exit: ")).then_some(line));
            continue;
        }
        let mut block: String = lines.by_ref().take_while(|line| line.trim_end() != "```").collect();
        if let Some(name) = file.take() {
            fs::write(folder.path().join(name), &block).unwrap();
        } else if line == "```console\n" {
            let codes;
            (block, codes) = run_block(&block, folder.path());
            if codes.iter().any(|code| code != "0") {
                refreshed += &format!("<!-- exit: {} -->\n", codes.join(" "));
            }
        }
        refreshed += &format!("{line}{block}```\n");
    }
    refreshed
}

/// The block with its real output, and the exit code of each command.
fn run_block(block: &str, folder: &Path) -> (String, Vec<String>) {
    let (mut lines, mut refreshed, mut codes) =
        (block.split_inclusive('\n').peekable(), String::new(), Vec::new());
    while let Some(line) = lines.next() {
        let mut command = line.strip_prefix("$ ").expect("a console block starts with a command").to_owned();
        while command.ends_with("\\\n") {
            command += lines.next().expect("a continued command goes on");
        }
        let shown: String = std::iter::from_fn(|| lines.next_if(|line| !line.starts_with("$ "))).collect();
        let (printed, code) = run(&command, folder);
        let printed = NormalizeToExpected::new().redact().normalize(printed.into(), &shown.into());
        refreshed += &format!("$ {command}{printed}");
        codes.push(code.to_string());
    }
    (refreshed, codes)
}

/// What the command prints on both streams, with no spaces at the ends of lines, and its exit code.
fn run(command: &str, folder: &Path) -> (String, i32) {
    let binaries = Path::new(env!("CARGO_BIN_EXE_soundoku")).parent().unwrap();
    let output = Command::new("bash")
        .args(["-o", "pipefail", "-c", &format!("exec 2>&1\n{command}")])
        .env("PATH", format!("{}:{}", binaries.display(), env::var("PATH").unwrap()))
        .env("NO_COLOR", "1")
        .current_dir(folder)
        .output()
        .unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    (printed.lines().map(|line| line.trim_end().to_owned() + "\n").collect(), output.status.code().unwrap())
}

#[test]
fn wrong_output_and_wrong_exit_codes_are_corrected() {
    let page = |exit: &str, output: &str| format!("{exit}```console\n$ seq 9 12; exit 3\n{output}```\n");
    let (exit, all) = ("<!-- exit: 3 -->\n", "9\n10\n11\n12\n");
    for output in [all, "9\n...\n1[..]\n...\n", "...\n12\n"] {
        assert_eq!(refreshed(&page(exit, output)), page(exit, output));
    }
    for (wrong_exit, output) in
        [("", all), ("<!-- exit: 1 -->\n", all), (exit, "9\n12\n"), (exit, "...\n13\n")]
    {
        assert_eq!(refreshed(&page(wrong_exit, output)), page(exit, all));
    }
}
