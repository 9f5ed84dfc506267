//! Grids in the terminal, and the files that `--svg` and `--html` write. See also `browser/`.

use quick_xml::events::Event;
use soundoku::board::{Position, Rng};
use std::process::Command;
use tempfile::TempDir;

const TYPE_D: &str = ".........7..6..9.484.5...6......9...4.98..6..65.7..8..57.98..129....7.4....45...9";
const NEEDS_A_CHAIN: &str =
    ".8752........1.....21.3.4.......39...9.48.217.......3..6....5.91.5....8...27.....";
const HARD: &str = "000007004000006003860200000509082000640000080000000700000000042010030000703000009";
const AMBIGUOUS: &str = "92..8.65.6..2.43..3..5.9.72.7.953.......7.......6..5....142..3.....31..6.6.7..1..";
const REFUTE_TYPE_D: [&str; 4] = ["hint", TYPE_D, "--technique", "type-d-as-published"];

/// A scratch folder to run the command in.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_soundoku"));
        command.current_dir(&self.0).args(arguments).env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        command
    }

    /// The exit code and standard output.
    fn run(&self, arguments: &[&str]) -> (i32, String) {
        let output = self.command(arguments).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
    }

    fn write(&self, name: &str, text: &str) {
        std::fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

/// How many elements of a well-formed SVG file have this attribute value, outside of its legend.
fn count_on_board(svg: &str, value: &str) -> usize {
    let mut reader = quick_xml::Reader::from_str(svg);
    let mut count = 0;
    loop {
        match reader.read_event().unwrap() {
            Event::Eof => return count,
            Event::Empty(element) => {
                let values: Vec<_> = element.attributes().map(|it| it.unwrap().value.into_owned()).collect();
                let is_sample =
                    values.len() == 1 || values[1].starts_with(b"M-") || values[1].starts_with(b"scale");
                count += usize::from(!is_sample && values[0] == value.as_bytes());
            }
            _ => {}
        }
    }
}

#[test]
fn a_counterexample_reads_without_colour() {
    let (_, output) = Desk::new().run(&REFUTE_TYPE_D);
    let expected = "\
| #123  1238   12378 | #123  1236-4  [9]    |  123457  2357   1357  |
|  [4] #123    [9]   |  [8] #123     1235   |  [6]     2357   1357  |
|  [6]  [5]   #123   |  [7]  123-4  #12!3=4 |  [8]     239    13    |
";
    assert!(output.contains(expected), "{output}");
    assert!(
        output.contains("[n] given  # deadly pattern  -n removed  =n placed  n! true value\n"),
        "{output}"
    );
}

#[test]
fn colour_adds_nothing_but_colour() {
    let desk = Desk::new();
    let coloured = desk.command(&REFUTE_TYPE_D).env("CLICOLOR_FORCE", "1").output().unwrap().stdout;
    let coloured = String::from_utf8(coloured).unwrap();
    assert!(coloured.contains("\x1b[0;1;31m-4\x1b[0m"), "{coloured:?}");
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), desk.run(&REFUTE_TYPE_D).1);
}

#[test]
fn a_grid_pasted_back_is_the_position_before_the_step() {
    let desk = Desk::new();
    let read =
        |text: &str| -> Position { soundoku::format::read_str(text).next().unwrap().unwrap().position() };
    assert_eq!(read(&desk.run(&REFUTE_TYPE_D).1), TYPE_D.parse().unwrap());
    let stuck = desk.run(&["solve", HARD, "--techniques", "singles,pointing", "--json"]).1;
    let position = read(&stuck);
    assert!(!position.placed_cells().is_empty());
    desk.write("stuck.json", &stuck);
    assert_eq!(read(&desk.run(&["hint", "stuck.json"]).1), position);
}

#[test]
fn a_chain_has_an_arrow_for_each_link() {
    let desk = Desk::new();
    desk.write("stuck.json", &desk.run(&["solve", NEEDS_A_CHAIN, "--techniques", "basics", "--json"]).1);
    let (_, output) =
        desk.run(&["hint", "stuck.json", "--techniques", "aic", "--svg", "chain.svg", "--json"]);
    let hint: serde_json::Value = serde_json::from_str(&output).unwrap();
    let (chain, svg) = (hint["steps"][0]["text"].as_str().unwrap(), desk.read("chain.svg"));
    let (strong, weak) = (chain.matches('=').count(), chain.matches(" - ").count());
    assert!(weak > 0, "{chain}");
    assert_eq!([count_on_board(&svg, "strong"), count_on_board(&svg, "weak")], [strong, weak], "{chain}");
}

#[test]
fn two_solutions_split_each_cell_in_which_they_differ() {
    let desk = Desk::new();
    let (_, output) = desk.run(&["check", AMBIGUOUS, "--svg", "two.svg", "--json"]);
    let report: serde_json::Value = serde_json::from_str(&output).unwrap();
    let solution = |index: usize| report["solutions"][index].as_str().unwrap().bytes();
    let differing = solution(0).zip(solution(1)).filter(|(first, second)| first != second).count();
    assert!(differing >= 4);
    assert_eq!(count_on_board(&desk.read("two.svg"), "#rivals"), differing);
}

#[test]
fn of_many_results_the_failures_come_first_whatever_the_threads() {
    let (desk, mut rng) = (Desk::new(), Rng::new(2));
    let puzzles: String =
        (0..80).map(|_| format!("{}\n", soundoku::search::generate(&mut rng).0.givens())).collect();
    desk.write("many.txt", &format!("{puzzles}{AMBIGUOUS}\n"));
    let report = |threads| {
        desk.run(&["check", "many.txt", "--html", "many.html", "--svg", "many.svg", "--threads", threads]);
        desk.read("many.html")
    };
    let html = report("1");
    assert_eq!(html, report("4"));
    let lines =
        html.split("</span> many.txt:").skip(1).map(|rest| rest.split('<').next().unwrap().parse().unwrap());
    assert_eq!(lines.collect::<Vec<u32>>(), [81].into_iter().chain(1..50).collect::<Vec<_>>());
    assert!(html.contains("50 of 81 results"));
    assert!(count_on_board(&desk.read("many.svg"), "#rivals") > 0);
}

#[test]
fn a_solve_takes_a_few_kilobytes_a_step() {
    let desk = Desk::new();
    desk.run(&["solve", HARD, "--html", "solve.html"]);
    let html = desk.read("solve.html");
    let scenes = html.matches("<figure>").count();
    assert!(scenes > 50 && html.len() < scenes * 3000, "{} bytes for {scenes} scenes", html.len());
}

#[test]
fn an_input_is_never_replaced_by_a_picture() {
    let desk = Desk::new();
    desk.write("puzzles.txt", HARD);
    for destination in ["puzzles.txt", "missing/picture.svg", "."] {
        assert_eq!(desk.run(&["check", TYPE_D, "--svg", destination]), (2, String::new()), "{destination}");
    }
    assert_eq!(desk.read("puzzles.txt"), HARD);
}

#[test]
fn the_opening_picture_is_what_the_command_draws() {
    let desk = Desk::new();
    desk.run(&[&REFUTE_TYPE_D[..], &["--svg", "type-d.svg"]].concat());
    let is_current = desk.read("type-d.svg") == include_str!("../../docs/images/type-d.svg");
    assert!(is_current, "run: soundoku {} --svg docs/images/type-d.svg", REFUTE_TYPE_D.join(" "));
}
