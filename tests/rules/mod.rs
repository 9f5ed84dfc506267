//! Reading and matching rules.

mod language;
mod slips;

use soundoku::api::{self, Control, ProveReport};
use soundoku::board::{Candidates, Cell, Digit, Digits, Grid, Puzzle, Rng};
use soundoku::rule::{Diagnostic, Rule};
use soundoku::trial::Trial;
use soundoku::{Position, Steps, Technique};

const TYPE_A: &str = include_str!("../../proofs/type-a.rule");

fn parse(statements: &str) -> Result<Rule, Diagnostic> {
    statements.replace(';', "\n").parse()
}

fn prove(rule: &Rule) -> ProveReport {
    api::prove(rule, &Default::default(), &Control::new())
}

fn removed(rule: &Rule, position: &Position) -> Candidates {
    Steps::all(rule, position).iter().flat_map(|step| step.removed().iter()).collect()
}

#[test]
fn an_error_has_its_line_its_column_and_the_nearest_name() {
    let errors = [
        ("pivt = {a}", 1, "neither a statement", Some("pivot")),
        ("remve {a} from p", 1, "neither a statement", Some("remove")),
        ("same rwo p pivot", 6, "expected `row`, `col`, `box`, `band` or `stack`", Some("row")),
        ("p sees pivott", 8, "not declared as a cell", Some("pivot")),
        ("p withn {a}", 3, "not declared", Some("within")),
        ("p = {ab}", 6, "not declared as a digit", Some("a b")),
        ("p = {a p}", 8, "is a cell, but a digit belongs here", None),
        ("p = {a a}", 8, "listed twice", None),
        ("p = {}", 6, "expected a digit, found `}`", None),
        ("p = {a", 7, "expected `}`, found the end of the line", None),
        ("p placed {a b}", 13, "holds one digit", None),
        ("{a} in pivot only p", 8, "a house belongs here", None),
        ("same row p", 11, "a second cell", None),
        ("p sees p", 3, "no cell sees itself", None),
        ("remove {a} form p", 12, "expected `from`", Some("from")),
        ("remove {a} from peer(p)", 17, "expected `row`", Some("peers")),
        ("remove {a} from h excpet p", 19, "not declared", Some("except")),
        ("remove {a} from h except", 25, "the end of the line", None),
        ("one of {a} at p {b} at p", 17, "expected `,`", None),
        ("assume uniqe", 8, "expected `unique`", Some("unique")),
        ("cells é p", 9, "already declared on line 3", None),
        ("cells only", 7, "a word of the language", None),
        ("rule second", 1, "one rule", None),
        ("p = {a} \u{1b}", 9, "found `\\u{1b}`", None),
        ("picture", 1, "no `end`", None),
    ];
    for (line, column, message, suggestion) in errors {
        let error = parse(&format!("rule r;digits a b;cells pivot p;houses h;{line}")).unwrap_err();
        assert_eq!((error.line(), error.column(), error.suggestion()), (5, column, suggestion), "{error}");
        assert!(error.message().contains(message), "{error}");
    }
}

#[test]
fn a_rule_as_a_whole_can_be_in_error() {
    let names = |count: usize| (0..count).map(|n| format!(" p{n}")).collect::<String>();
    assert!(parse(&format!("rule r;cells{};impossible", names(64))).is_ok());
    for (text, message) in [
        ("# nothing", "there is no rule"),
        ("digits a", "expected `rule`"),
        ("rule r;digits a", "no conclusion"),
        ("rule r;digits a;cells p;impossible;place {a} at p", "only conclusion"),
        ("rule r;digits a;cells p;p placed {a};place {a} at p", "nothing can be placed"),
        (&format!("rule r;cells{};impossible", names(65)), "limit of 64 variables"),
        (&format!("rule r;impossible;#{}", "x".repeat(1 << 16)), "limit of 64 KiB"),
        ("rule r;picture;end", "empty"),
        ("rule r;picture;a . . . . . . . . .;end", "nine columns"),
        (&format!("rule r;picture;{}end", "a;".repeat(10)), "nine rows"),
        ("rule r;picture;a0;end", "the digits 1 to 9"),
        ("rule r;picture;a;end;picture;a;end", "one picture"),
    ] {
        assert!(parse(text).is_err_and(|error| error.message().contains(message)), "{message}");
    }
}

#[test]
fn an_unused_variable_gets_a_warning_and_is_still_bound() {
    let rule = parse("rule r;digits a;cells p  spare;p = {a};place {a} at p").unwrap();
    assert_eq!(rule.warnings().iter().map(|it| (it.line(), it.column())).collect::<Vec<_>>(), [(3, 10)]);
    let (_, mut grid) = soundoku::search::generate(&mut Rng::new(0));
    let mut steps_with_blank = |cell| {
        grid.set(cell, None);
        Steps::all(&rule, &Position::new(Puzzle::new(grid))).len()
    };
    assert_eq!([steps_with_blank(Cell::at(0, 0)), steps_with_blank(Cell::at(8, 8))], [0, 2]);
}

#[test]
fn a_sign_that_may_not_be_meant_as_frame_gets_a_warning() {
    for (row, count) in
        [("ab - ab", 1), ("ab | ab", 1), ("ab* ab", 1), ("| ab ab . | . |", 0), ("* ab ab *", 0)]
    {
        let rule = parse(&format!("rule r;picture;{row};end;remove {{a}} from r1c7")).unwrap();
        assert_eq!(rule.warnings().len(), count, "{row}");
    }
}

#[test]
fn a_picture_means_its_layout_in_any_frame() {
    let written: Rule = TYPE_A.replace("p q s =", "different band p s\np q s =").parse().unwrap();
    let pictures = [
        "ab ab;. .;. .;ab ab+;end;remove {a b} from r4c2",
        ".-----.;| 12 12 |;| . . |;| . . |;:--+--:;| 12 12+|;'-----';end;remove {1 2} from r4c2",
        "┌───┐;│ab ab│ # floor;..;..;├───┤;│ab .│;end;r4c2 has {a b};remove {a b} from r4c2",
    ];
    let drawn =
        pictures.map(|picture| parse(&format!("\u{feff}rule r\r;assume unique;picture;{picture}")).unwrap());
    let (trial, mut fired) = (Trial::new().without_near_misses().positions(300), 0);
    for sample in trial.samples(&written) {
        let expected = removed(&written, sample.position());
        drawn.iter().for_each(|rule| assert_eq!(removed(rule, sample.position()), expected));
        fired += usize::from(!expected.is_empty());
    }
    assert!(fired > 30, "{fired}");
    assert!(drawn.iter().map(prove).all(|report| report.certificate().is_some() && report.cases == Some(1)));
}

#[test]
fn a_rule_that_assumes_uniqueness_fires_on_a_pencil_mark_puzzle_only_if_the_marks_allow_the_trade() {
    let rule: Rule = TYPE_A.parse().unwrap();
    let mut marks = [Digits::ALL; 81];
    let mut classic = Position::new(Puzzle::new(Grid::EMPTY));
    for cell in [Cell::at(0, 0), Cell::at(0, 1), Cell::at(3, 0)] {
        marks[cell.index()] = [0, 1].map(Digit::from_index).into();
        classic.keep(cell, marks[cell.index()]);
    }
    let step = Steps::first(&rule, &classic).unwrap();
    assert_eq!((step.summary().as_str(), step.reason().deadly().len()), ("r4c2<>1, r4c2<>2", 4));
    assert_eq!(step.reason().truth_count(), rule.most_truths());
    let has_step =
        |marks| Steps::first(&rule, &Position::new(Puzzle::with_marks(Grid::EMPTY, marks))).is_some();
    assert!(has_step(marks));
    marks[Cell::at(3, 1).index()].remove(Digit::from_index(0));
    assert!(!has_step(marks));
}

#[test]
fn the_matcher_ends_on_a_rule_with_countless_near_matches() {
    let cells: Vec<String> = (0..40).map(|n| format!("p{n}")).collect();
    let chain: String = cells.windows(2).map(|pair| format!("{} sees {};", pair[0], pair[1])).collect();
    let all = cells.join(" ");
    let rule = parse(&format!("rule r;digits a;cells {all};{chain}remove {{a}} from peers({all})")).unwrap();
    // No cell sees 40 others, and the matcher must say that it gave up before it had seen that.
    assert_eq!(Steps::search(&rule, &Position::new(Puzzle::new(Grid::EMPTY))), (Vec::new(), false));
}

#[test]
fn no_garbled_rule_makes_the_parser_or_the_matcher_panic() {
    let texts = [
        TYPE_A,
        include_str!("../../proofs/xy-chain.rule"),
        include_str!("../../proofs/type-f.rule"),
        include_str!("../../proofs/refuted/type-d-as-drawn.rule"),
    ];
    let (mut rng, mut read) = (Rng::new(0), 0);
    let position = Position::new(soundoku::search::generate(&mut rng).0);
    for _ in 0..5_000 {
        let mut text: Vec<char> = rng.pick(texts).unwrap().chars().collect();
        for _ in 0..=rng.below(3) {
            let (at, known) = (rng.below(text.len()), *rng.pick(&text).unwrap());
            text[at] = rng.pick([known, known, 'é', '\n', '(', '{', '+', '|', '/', '[', '\r', '\0']).unwrap();
        }
        if let Ok(rule) = String::from_iter(text).parse::<Rule>() {
            let _ = (Steps::first(&rule, &position), rule.plant(&mut rng));
            read += 1;
        }
    }
    assert!(read > 200, "{read}");
}
