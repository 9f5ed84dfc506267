//! Past a limit the refusal names it, and endless inputs stream.

use super::*;
use std::io::{self, Read};

/// `start`, and then `unit` for ever.
fn endless(start: &str, unit: &str) -> Reader<impl Read + use<>> {
    struct Cycle(Vec<u8>, usize);
    impl Read for Cycle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let count = (&self.0[self.1..]).read(buffer)?;
            self.1 = (self.1 + count) % self.0.len();
            Ok(count)
        }
    }
    let cycle = Cycle(unit.repeat(1 + 4096 / unit.len()).into(), 0);
    Reader::new(io::Cursor::new(start.to_owned()).chain(cycle))
}

#[test]
fn a_line_may_have_one_mebibyte() {
    let padded = |length: usize| format!("{PUZZLE} #{}\n{OTHER}", "-".repeat(length - 83));
    assert_eq!(shown(padded(1 << 20)), [PUZZLE, OTHER]);
    for length in [(1 << 20) + 1, 5 << 20] {
        assert_eq!(shown(padded(length)), ["line 1: the line is longer than the limit of 1 MiB", OTHER]);
    }
}

#[test]
fn nesting_is_limited() {
    let json = |depth| format!("{}\"{PUZZLE}\"{}", "[".repeat(depth), "]".repeat(depth));
    let xml = |depth| {
        format!("{}<game data='{PUZZLE}'/>{}", "<folder>".repeat(depth - 1), "</folder>".repeat(depth - 1))
    };
    assert_eq!(shown(json(128)), [PUZZLE]);
    assert_eq!(shown(xml(32)), [PUZZLE]);
    for depth in [33, 50_000] {
        assert!(shown(json(depth + 96))[0].contains("recursion limit"));
        assert_eq!(shown(xml(depth)), ["line 1: the XML nests deeper than the limit of 32"]);
    }
}

#[test]
fn endless_faults_end() {
    let cases = [
        ("", "1", "limit of 1 MiB"),
        ("", "\0", "binary"),
        ("", "[\n", "limit of 1 MiB"),
        ("", "{\"a\":\n", "limit of 1 MiB"),
        ("<opensudoku>", "<a>\n", "limit of 32"),
        ("{\"a\": [", "1000000,\n", "limit of 1 MiB"),
        ("<opensudoku><!--", "and so on\n", "limit of 1 MiB"),
    ];
    for (start, unit, cause) in cases {
        let errors: Vec<_> = endless(start, unit).take(3).map(Result::unwrap_err).collect();
        assert!(errors.len() < 3 && errors[0].cause().contains(cause), "{unit:?}: {errors:?}");
    }
}

#[test]
fn an_endless_run_of_rows_is_refused_with_no_verdict() {
    assert!(endless("", &plain_rows(PUZZLE)).next().unwrap().unwrap_err().cause().contains("900,000 rows"));
}

#[test]
fn endless_lists_stream() {
    let cases = [
        ("", format!("{PUZZLE}\n")),
        ("id,puzzle\n", format!("\"1\",{PUZZLE}\n")),
        ("", format!("{{\"puzzle\": \"{PUZZLE}\"}}\n")),
        ("[\n", format!("{{\n\"puzzle\": \"{PUZZLE}\"\n}},\n")),
        ("<opensudoku>\n", format!("<game data=\"{PUZZLE}\"/>\n")),
        ("", format!("[Puzzle]\n{}", plain_rows(PUZZLE))),
        ("", plain_rows(PUZZLE) + "\n"),
    ];
    for (start, unit) in cases {
        let givens = endless(start, &unit).take(1600).map(|item| item.unwrap().puzzle().givens().to_string());
        assert_eq!(givens.filter(|givens| givens == PUZZLE).count(), 1600, "{unit}");
    }
}
