//! Whole posts, through the library and the command.

use super::PUZZLE;
use soundoku::api::{self, Control, WhyOptions};

const POST: &str = include_str!("../data/posts/notations.txt");

/// The line and the verdict of each claim, or the line and the cause of an error.
fn verdicts(post: &str) -> Vec<(u64, String)> {
    let results = api::why(post, &WhyOptions::default(), &Control::new()).into_iter();
    results
        .map(|it| {
            it.map_or_else(
                |error| (error.line(), error.cause().to_owned()),
                |it| (it.line, it.verdict.as_str().to_owned()),
            )
        })
        .collect()
}

#[test]
fn each_claim_of_a_post_is_judged() {
    assert_eq!(verdicts(POST), [17, 25, 29, 30, 31, 33].map(|line| (line, "justified".to_owned())));
}

#[test]
fn a_claim_belongs_to_the_grid_above_it_and_prose_with_a_cell_is_not_dropped() {
    let post = format!(
        "{}{PUZZLE} -7r6c4\nThanks!\nI think r6c4 is 7.\n",
        include_str!("../data/faults/logs/broken-chain.log")
    );
    let expected = [(2, "unjustified"), (3, "justified"), (5, "unknown")];
    assert_eq!(verdicts(&post), expected.map(|(line, verdict)| (line, verdict.to_owned())));
    assert!(verdicts(PUZZLE)[0].1.starts_with("no claim"));
}

#[test]
fn a_claim_that_is_quoted_or_mistyped_is_not_dropped() {
    let pointing = "(9)r5c4 = r6c4 => -9 r12c4";
    for claim in [
        "\"(5=7)r3c2 - r3c5 = (7)r8c5 => -1 r1c3\"",
        "{5=7}r3c2 - r3c5 = (7)r8c5 => -1 r1c3",
        &format!("{pointing},\n-1 r1c33"),
        &format!("(5=7)C2 - (7)C5 = (7)H5 -\n{pointing}"),
        &format!("(5)r3c2 ~ (7)r3c5 ~\n{pointing}"),
    ] {
        let verdicts = verdicts(&format!("{PUZZLE}\n{claim}\n"));
        assert!(verdicts.iter().all(|(_, it)| it == "unknown" || it == "unsound"), "{claim}: {verdicts:?}");
    }
}

#[test]
fn statements_above_an_arrow_are_cases_and_not_conclusions() {
    let post = format!("{PUZZLE}\nr6c4=9 r1c4<>9\nr5c4=9 r1c4<>9\n=> r1c4<>9\n");
    assert_eq!(verdicts(&post), [(2, "justified".to_owned())]);
}

#[test]
fn a_claim_may_rest_on_those_above_it() {
    let second = "(7=1)r1c4 - (1)r3c5 = (1)r8c5 - (1=3)r8c7 - (3)r6c7 = (3)r6c4 => r6c4<>7";
    assert_eq!(verdicts(&format!("{PUZZLE}\n{second}"))[0].1, "unjustified");
    assert_eq!(verdicts(&format!("{PUZZLE}\nr1c4<>9\n{second}"))[1].1, "justified");
}

#[test]
fn the_command_gives_exit_codes_json_pictures_and_a_post() {
    let folder = tempfile::tempdir().unwrap();
    let run = |args: &[&str]| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_soundoku"));
        let output = command.args(["why", PUZZLE]).args(args).current_dir(&folder).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
    };
    for (claim, code, verdict) in [("-7r6c4", 0, "justified"), ("-3r6c4", 1, "unsound"), ("hm", 3, "unknown")]
    {
        let (exit, json) = run(&["--claim", claim, "--json"]);
        let object: serde_json::Value = serde_json::from_str(&json).unwrap();
        assert_eq!((exit, object["verdict"].as_str()), (code, Some(verdict)));
        assert_eq!(object["step"].is_null(), code != 0);
    }
    assert_eq!(run(&[]).0, 2);
    let broken = "(7)r1c4 = (7)r1c3 => r6c4<>7";
    let (exit, post) = run(&["--claim", broken, "--bbcode", "--svg", "a.svg", "--html", "a.html"]);
    assert!(exit == 1 && post.contains("[code]") && post.contains("?179") && post.contains(broken), "{post}");
    for file in ["a.svg", "a.html"] {
        let picture = std::fs::read_to_string(folder.path().join(file)).unwrap();
        assert!(picture.contains(r#"<path class="broken" d="M"#) && picture.contains("third"));
    }
}

#[test]
fn a_post_that_states_other_rules_gets_no_verdict() {
    let options = soundoku::api::WhyOptions::default();
    for rules in ["Sudoku X", "Rules:\nNormal sudoku rules apply. Digits may not repeat on the diagonals."] {
        let post = format!("{rules}\n\n{}\n-1 r1c3\n", super::PUZZLE);
        let reports = soundoku::api::why(post, &options, &soundoku::api::Control::new());
        let is_refused = |report: &Result<_, soundoku::format::ReadError>| {
            report.as_ref().is_err_and(|error| error.cause().contains("only the classic rules"))
        };
        assert!(!reports.is_empty() && reports.iter().all(is_refused), "{rules}");
    }
}
