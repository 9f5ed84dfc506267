//! The readers and writers, on the samples in `tests/data/formats` and on what people make of them.

mod ambiguity;
mod claims;
mod faults;
mod kinds;
mod labels;
mod limits;
mod mutation;
mod passed_over;
mod programs;
mod read_back;
mod resaved;
mod samples;
mod spoiled;
mod titles;
mod variants;

use soundoku::Position;
use soundoku::format::{Item, ReadError, Reader};
use std::fs;
use std::path::PathBuf;

/// Two puzzles of the samples, and the solution of the first.
const PUZZLE: &str = "32..7.8.....2.1.....7...9.29..1...2..3.....5..4...7..35.4...3.....9.6.....6.3..15";
const SOLUTION: &str = "325679841469281537187345962958163724731428659642597183574812396213956478896734215";
const OTHER: &str = "...6....2.2.5.9..375...416.......517..5...6..918.......478...256..4.3.7.5....7...";

fn sample(name: &str) -> Vec<u8> {
    fs::read(PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/data/formats").join(name)).unwrap()
}

/// The fields of each row of a table of expected results.
fn table(name: &str) -> Vec<Vec<String>> {
    let text = String::from_utf8(sample(name)).unwrap();
    text.lines().skip(1).map(|row| row.split('\t').map(str::to_owned).collect()).collect()
}

fn sample_names() -> Vec<String> {
    let mut names: Vec<String> = table("expected.tsv").into_iter().map(|row| row[0].clone()).collect();
    names.dedup();
    names
}

fn read(input: impl AsRef<[u8]>) -> Vec<Result<Item, ReadError>> {
    Reader::new(input.as_ref()).collect()
}

fn positions(input: impl AsRef<[u8]>) -> Result<Vec<Position>, ReadError> {
    read(input).into_iter().map(|item| Ok(item?.position())).collect()
}

/// The values of each item, or its error.
fn shown(input: impl AsRef<[u8]>) -> Vec<String> {
    let show = |item: Item| item.position().values().to_string();
    read(input).into_iter().map(|item| item.map_or_else(|error| error.to_string(), show)).collect()
}

fn assert_each_reads(texts: &[String]) {
    let misread: Vec<String> = texts
        .iter()
        .filter(|text| shown(text) != [PUZZLE])
        .map(|text| format!("{:?} in\n{text}", shown(text)))
        .collect();
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

/// Asserts that `text` gives one error, and nothing else.
fn assert_refused(text: &str, error: &str) {
    let found = shown(text);
    assert!(found.len() == 1 && found[0].contains(error), "{found:?} lacks {error:?}, in\n{text}");
}

fn zeros() -> String {
    PUZZLE.replace('.', "0")
}

fn one_by_one(cells: &str, separator: &str) -> String {
    cells.chars().map(String::from).collect::<Vec<_>>().join(separator)
}

/// A row as three boxes, with bars between them.
fn boxed(row: &[String]) -> String {
    row.chunks(3).map(|cells| cells.join(" ")).collect::<Vec<_>>().join(" | ")
}

/// The nine rows of `cells`, each as `write` makes it of its index and its cells.
fn rows(cells: &str, write: impl Fn(usize, Vec<String>) -> String) -> String {
    let cells: Vec<String> = cells.chars().map(String::from).collect();
    cells.chunks(9).enumerate().map(|(index, row)| write(index, row.to_vec()) + "\n").collect()
}

fn plain_rows(cells: &str) -> String {
    rows(cells, |_, row| row.concat())
}

fn sheet(cells: &str) -> String {
    rows(cells, |_, row| row.join(",").replace('.', ""))
}

/// The exit code of `soundoku` with these arguments, and all that it prints.
fn run(arguments: &[&str]) -> (i32, String) {
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_soundoku")).args(arguments).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}
