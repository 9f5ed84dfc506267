//! Warnings, suggestions, encodings and line ends.

use super::parse;
use soundoku::rule::Rule;

/// The line and the message of each warning about a picture whose first row is line 3.
fn warnings(rows: &str) -> Vec<(usize, String)> {
    let rule = parse(&format!("rule r;picture;{rows};end;impossible")).unwrap();
    rule.warnings().iter().map(|warning| (warning.line(), warning.message().to_owned())).collect()
}

#[test]
fn each_reported_drawing_gets_its_warning() {
    for (text, line, message) in [
        (include_str!("../data/faults/rules/ruled-line.rule"), 5, "inside a band"),
        (include_str!("../data/faults/rules/lone-digits.rule"), 4, "`[1]` for a given"),
        (include_str!("../data/faults/rules/capital-extra.rule"), 5, "digitsets X"),
        (include_str!("../data/faults/rules/declared-places.rule"), 3, "may lie anywhere"),
    ] {
        let first = text.parse::<Rule>().unwrap().warnings()[0].clone();
        assert!(first.line() == line && first.message().contains(message), "{first}");
    }
}

#[test]
fn a_drawing_that_differs_from_its_meaning_gets_a_warning() {
    for (rows, line, message) in [
        ("ab;======;ab", 4, "inside a band"),
        ("ab;ab;├──┼──┤;ab", 5, "inside a band"),
        ("ab;.;.;ab;:--+--:;ab", 7, "inside a band"),
        ("ab;;ab", 4, "gap lies inside a band"),
        ("- - - | - - -;ab", 3, "is no row"),
        ("ab : ab", 3, "inside a box"),
        ("ab ║ ab", 3, "inside a box"),
        ("ab a", 3, "one candidate"),
        ("12 12Y", 3, "digitsets Y"),
        ("AB ABX", 3, "digitsets X"),
        ("ab ab*", 3, "taken for frame"),
        ("*ab ab", 3, "taken for frame"),
        ("- ab ab", 3, "taken for frame"),
        ("ab ab +", 3, "taken for frame"),
        ("ab ab+cd", 3, "the next cell"),
        ("ab ab#", 3, "begins a comment"),
        ("ab;#ab . . | ab", 4, "begins a comment"),
        ("ab;#-----;ab", 4, "begins a comment"),
        ("ab;#cd #cd", 4, "begins a comment"),
        ("12 12 #34", 3, "begins a comment"),
        ("| ab |;|    |;| ab |", 4, "gap lies inside a band"),
        ("ab . . |       | ab", 3, "are no box"),
        ("ab . ab + | .", 3, "taken for frame"),
        ("ab ab(c)", 3, "opens the next"),
        ("ab ab+[c]", 3, "opens the next"),
    ] {
        let found = warnings(rows);
        assert!(
            matches!(&found[..], [(at, text)] if *at == line && text.contains(message)),
            "{rows}: {found:?}"
        );
    }
}

#[test]
fn a_drawing_that_means_what_it_shows_gets_none() {
    for rows in [
        "+---+;|ab |;|ab+|;+---+",
        "ab;.;.;-----;ab",
        "ab;# the roof;ab",
        "AB ABC",
        "[1] (2) a+ | /",
        "ab # floor",
    ] {
        assert_eq!(warnings(rows), [], "{rows}");
    }
    for declaration in ["digits X", "digitsets X"] {
        assert_eq!(
            parse(&format!("rule r;{declaration};picture;ab abX;end;impossible")).unwrap().warnings(),
            []
        );
    }
}

#[test]
fn no_suggestion_is_an_opposite_or_an_unrelated_word() {
    let lines = [
        "p misses {a}",
        "p hasnt {a}",
        "p unplaced {a}",
        "p unsolved {a}",
        "p without {a}",
        "p notin row(p)",
        "possible",
        "none of {a} at p",
        "unknown one of {a} at p",
        "assume nonunique",
        "eliminate {a} from p",
        "keep {a} at p",
        "p = {b}",
        "remove {a} from q",
        "same diagonal p p",
        "remove {a} at p",
        "p blocks {a}",
        "cells include;remove {a} from exclude",
    ];
    for line in lines {
        assert_eq!(
            parse(&format!("rule r;digits a;cells p;{line}")).unwrap_err().suggestion(),
            None,
            "{line}"
        );
    }
}

#[test]
fn any_line_ends_and_encoding_give_the_same_rule() {
    let text = "# a comment\nrule r\n  cells p spare\n  p open # another\n  impossible\n";
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let (returns, mixed) = (text.replace('\n', "\r"), text.replacen('\n', "\r", 2).replace('\n', "\r\n"));
    for bytes in [&utf16, returns.as_bytes(), mixed.as_bytes()] {
        let rule = Rule::from_bytes(bytes).unwrap();
        assert_eq!((rule.source(), rule.warnings()[0].line()), (text, 3));
    }
    assert_eq!("rule r\rcells p\rp opn".parse::<Rule>().unwrap_err().line(), 3);
    assert!(
        Rule::from_bytes(b"rule r # \xff\nimpossible").is_ok() && Rule::from_bytes(b"rule r\n\xff").is_err()
    );
    let hidden = parse("rule r;# a comment\rassume unique;impossible").unwrap();
    assert!(hidden.warnings()[0].message().contains("carriage return"));
}

#[test]
fn a_rendered_error_marks_its_place_and_shows_no_control_character() {
    let shown = parse("rule r;cells pivot;\tpivot in peers(pivto) # \u{1b}[2J\u{202e}")
        .unwrap_err()
        .render("my.rule");
    let lines: Vec<&str> = shown.lines().collect();
    assert_eq!(lines[0], "my.rule:3:17: `pivto` is not declared as a cell or a house; did you mean `pivot`?");
    assert_eq!(lines[2].find("pivto"), lines[3].find("^^^^^"));
    assert!(!shown.contains(['\u{1b}', '\u{202e}']), "{shown:?}");
}
