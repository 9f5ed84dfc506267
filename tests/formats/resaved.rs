//! The samples, saved again in other ways, give the same positions.

use super::*;
use std::io::{self, Read};

fn assert_same(change: &str, skipped: &[&str], resave: impl Fn(&str) -> Vec<u8>) {
    for name in sample_names().iter().filter(|name| *name != "utf16.txt" && !skipped.contains(&name.as_str()))
    {
        let text = String::from_utf8(sample(name)).unwrap().replace(['\r', '\u{feff}'], "");
        let found = positions(resave(&text)).unwrap_or_else(|error| panic!("{name}, {change:?}: {error}"));
        assert!(found == positions(&text).unwrap(), "{name}, {change:?}: misread");
    }
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> Vec<u8> {
    text.lines().map(|line| change(line) + "\n").collect::<String>().into()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn line_ends_change_nothing() {
    for end in ["\r\n", "\r", "\r\r\n", "\n\n"] {
        assert_same(end, &[], |text| text.replace('\n', end).into());
    }
    assert_same("no last line end", &[], |text| text.trim_end_matches('\n').into());
    assert_same("Ctrl-Z", &[], |text| format!("{text}\n\x1a").into());
}

#[test]
fn encodings_change_nothing() {
    assert_same("UTF-8", &[], |text| format!("\u{feff}{text}").into());
    assert_same("UTF-16LE", &[], |text| utf16(&format!("\u{feff}{text}"), u16::to_le_bytes));
    assert_same("UTF-16BE", &[], |text| utf16(&format!("\u{feff}{text}"), u16::to_be_bytes));
    assert_same("Windows-1252", &[], |text| [b"R\xe4tsel f\xfcr heute\n", text.as_bytes()].concat());
    assert_same(
        "no-break spaces",
        &["puzzles.jsonl", "rows.json", "v1.opensudoku", "v2.opensudoku"],
        |text| text.replace(' ', "\u{a0}").into(),
    );
}

#[test]
fn a_byte_that_is_not_utf8_in_place_of_a_cell_names_the_encoding() {
    let spaced = rows(PUZZLE, |_, row| row.join(" "));
    for (text, sign) in [(PUZZLE, b'.'), (&plain_rows(PUZZLE), b'.'), (&spaced, b'.'), (&spaced, b' ')] {
        let found =
            shown(text.bytes().map(|byte| if byte == sign { 0xb7 } else { byte }).collect::<Vec<_>>());
        assert!(matches!(&found[..], [error] if error.contains("UTF-8")), "{found:?} in\n{text}");
    }
    assert!(shown(utf16(PUZZLE, u16::to_le_bytes))[0].contains("UTF-8"));
}

#[test]
fn titles_and_space_change_nothing() {
    for title in
        ["My puzzles", "Sudoku, easy", "No. 12345", "2024-03-01", "17", "Daily\n=====\n", "[Hard]", "sep=,"]
    {
        assert_same(title, &[], |text| format!("{title}\n{text}").into());
    }
    assert_same("a footer", &[], |text| format!("{text}\n\nThanks for any hint!\n").into());
    assert_same("code tags", &[], |text| format!("[CODE]{}[/code]", text.trim_end_matches('\n')).into());
    assert_same("a code fence", &[], |text| format!("```text\n{text}\n```\n").into());

    assert_same("indented", &[], |text| each_line(text, |line| format!("    {line}")));
    assert_same("indented by tabs", &[], |text| each_line(text, |line| format!("\t{line}")));
    assert_same("padded", &[], |text| each_line(text, |line| format!("{line:81}")));
    assert_same("trailing space", &[], |text| each_line(text, |line| format!("{line} \t")));
}

#[test]
fn letter_case_and_separators_change_nothing() {
    assert_same("upper case", &["v2.opensudoku"], |text| text.to_uppercase().into());
    assert_same("lower case", &[], |text| text.to_lowercase().into());
    let others = ["rows.json", "puzzles.jsonl", "v2.opensudoku"];
    for separator in [";", "\t", "|", ", "] {
        assert_same(separator, &others, |text| text.replace(',', separator).into());
    }
}

#[test]
fn joined_files_read_as_each_alone() {
    let names: Vec<String> = sample_names().into_iter().filter(|name| name != "utf16.txt").collect();
    let alone: Vec<Position> = names.iter().flat_map(|name| positions(sample(name)).unwrap()).collect();
    let joined = names.iter().map(|name| sample(name)).collect::<Vec<_>>().join(&b"\n\n"[..]);
    assert!(positions(joined).unwrap() == alone);
}

#[test]
fn the_size_of_a_read_changes_nothing() {
    struct Trickle<'a>(&'a [u8]);
    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }
    for bytes in sample_names().iter().map(|name| sample(name)) {
        assert_eq!(Reader::new(Trickle(&bytes)).collect::<Vec<_>>(), read(&bytes));
    }
}
