//! `soundoku check`, run as a user would.

use crate::reported::CASES;
use serde_json::{Value, json};
use soundoku::board::{Grid, Rng};
use soundoku::search::{self, Kernel};
use std::fs;
use std::process::Command;

const UNIQUE: &str = CASES[1].0;
const CLASHING: &str = CASES[3].0;
const SIX_SOLUTIONS: &str = CASES[4].0;

struct Run {
    code: i32,
    out: String,
    errors: String,
}

fn check(arguments: &[&str]) -> Run {
    let output = Command::new(env!("CARGO_BIN_EXE_soundoku")).arg("check").args(arguments).output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { code: output.status.code().unwrap(), out, errors }
}

fn check_file(text: &str, arguments: &[&str]) -> Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    check(&[&[file.path().to_str().unwrap()], arguments].concat())
}

fn objects(run: &Run) -> Vec<Value> {
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_engine_answers_the_reported_puzzles() {
    let text = CASES.map(|(puzzle, _)| puzzle).join("\n");
    for engine in ["both", "fast", "dlx"] {
        let run = check_file(&text, &["--json", "--count", "100", "--engine", engine]);
        assert_eq!((run.code, objects(&run).len()), (1, CASES.len()), "{}", run.errors);
        for (object, (puzzle, count)) in objects(&run).iter().zip(CASES) {
            let shown = count.min(2) as usize;
            assert_eq!(object["puzzle"], puzzle.replace('0', "."));
            assert_eq!(object["verdict"], ["none", "unique", "multiple"][shown]);
            assert_eq!(object["count"], count);
            assert_eq!(object["solutions"].as_array().unwrap().len(), shown);
        }
    }
}

#[test]
fn only_a_unique_puzzle_exits_with_0() {
    assert_eq!([UNIQUE, SIX_SOLUTIONS, CLASHING].map(|puzzle| check(&[puzzle]).code), [0, 1, 1]);
    assert_eq!(check(&[SIX_SOLUTIONS, "--count", "1"]).code, 1);
    assert_eq!(check(&[UNIQUE, "--count", "0"]).code, 2);
}

#[test]
fn clashing_givens_are_named() {
    assert!(check(&[CLASHING]).out.contains("none under the classic rules: r1c1 and r1c2 are both 1"));
    assert_eq!(objects(&check(&[CLASHING, "--json"]))[0]["clashes"], json!([["r1c1", "r1c2"]]));
}

#[test]
fn the_cells_in_which_two_solutions_differ_are_named() {
    let object = &objects(&check(&[SIX_SOLUTIONS, "--json"]))[0];
    let [first, second] =
        [0, 1].map(|index| object["solutions"][index].as_str().unwrap().parse::<Grid>().unwrap());
    let cells = first.differences(&second);
    assert_eq!(object["differences"], json!(cells.iter().map(|cell| cell.to_string()).collect::<Vec<_>>()));
    assert!(
        check(&[SIX_SOLUTIONS]).out.contains(&format!(
            "multiple under the classic rules: at least 2 solutions; two differ in {cells}"
        ))
    );
    assert!(
        check(&[SIX_SOLUTIONS, "--count", "7"]).out.contains("multiple under the classic rules: 6 solutions")
    );
}

#[test]
fn several_puzzles_get_a_line_each() {
    let solutions = |puzzle: &str| search::count(&puzzle.parse().unwrap(), 2).solutions().to_vec();
    let [first, second] = solutions(SIX_SOLUTIONS).try_into().unwrap();
    let cell = first.differences(&second).first().unwrap();
    let (a, b) = (first.get(cell).unwrap(), second.get(cell).unwrap());
    let expected = [
        format!("{} unique {}", UNIQUE.replace('0', "."), solutions(UNIQUE)[0]),
        format!("{SIX_SOLUTIONS} multiple {cell} can be {} or {}; 6 solutions", a.min(b), a.max(b)),
        format!("{CLASHING} none r1c1 and r1c2 are both 1"),
        "3 puzzles: 1 unique, 1 multiple, 1 none".to_owned(),
    ];
    assert_eq!(
        check(&[UNIQUE, SIX_SOLUTIONS, CLASHING, "--count", "9"]).out.lines().collect::<Vec<_>>(),
        expected
    );
}

#[test]
fn a_bad_line_keeps_its_place_and_the_rest_are_answered() {
    let run = check_file(&format!("{UNIQUE}\n{}\n{SIX_SOLUTIONS}\n", &UNIQUE[1..]), &["--json"]);
    let objects = objects(&run);
    assert_eq!((run.code, objects.len()), (2, 3));
    assert_eq!(
        [&objects[0]["verdict"], &objects[1]["line"], &objects[2]["verdict"]],
        [&json!("unique"), &json!(2), &json!("multiple")]
    );
}

#[test]
fn the_output_depends_on_neither_threads_nor_kernel() {
    let mut rng = Rng::new(8);
    let line = |_| {
        let givens = *search::generate(&mut rng).0.givens();
        format!("{}\n", givens.restricted_to(givens.filled().iter().skip(rng.below(3)).collect()))
    };
    let text: String = (0..600).map(line).collect();
    let expected = check_file(&text, &["--json", "--threads", "1"]);
    assert_eq!((expected.code, objects(&expected).len()), (1, 600));
    for kernel in Kernel::available() {
        let run =
            check_file(&text, &["--json", "--threads", "3", "--engine", "fast", "--kernel", kernel.name()]);
        assert_eq!(run.out, expected.out, "{}", kernel.name());
    }
}

#[test]
fn pictures_are_written() {
    let folder = tempfile::tempdir().unwrap();
    let [svg, html] = ["a.svg", "a.html"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    assert_eq!(check(&[UNIQUE, SIX_SOLUTIONS, "--svg", &svg, "--html", &html]).code, 1);
    assert!(fs::read_to_string(svg).unwrap().contains("More than one solution"));
    assert!(fs::read_to_string(html).unwrap().contains(SIX_SOLUTIONS));
}
