//! Variants in each program's format: what they mean, what is refused, and that what is written reads back.

use serde_json::{Value, json};
use soundoku::api::{self, Control};
use soundoku::clue::{Variant, VariantPosition};
use soundoku::format::{AnyItem, Format, ReadError, VariantItem};
use soundoku::verify::variant::Plain;
use std::fs;

const PUZZLE: &str = "32..7.8.....2.1.....7...9.29..1...2..3.....5..4...7..35.4...3.....9.6.....6.3..15";
const MAP: &str = "111223333141222233141252663144255663144557763444555766888959776889999976888899777";
const SIX: &str = "1........5.4..6.......413.4.6..2...5";
const SIX_SOLVED: &str = "145326263514416253532641354162621435";

fn sample(name: &str) -> String {
    fs::read_to_string(format!("{}/tests/data/variants/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn read(text: &str, rules: &str) -> Vec<Result<AnyItem, ReadError>> {
    api::read_any(text, rules.parse().ok(), &Control::new()).collect()
}

fn item(text: &str) -> VariantItem {
    match <[_; 1]>::try_from(read(text, "")) {
        Ok([Ok(AnyItem::Variant(item))]) => *item,
        other => panic!("{other:?} in\n{text}"),
    }
}

fn variant(text: &str) -> Variant {
    match <[_; 1]>::try_from(read(text, "")) {
        Ok([Ok(AnyItem::Classic(item))]) => item.puzzle().into(),
        _ => item(text).variant().clone(),
    }
}

/// Each item as its size, regions and clues, or as its error.
fn shown(text: &str, rules: &str) -> Vec<String> {
    let show = |item: Result<AnyItem, ReadError>| match item {
        Ok(AnyItem::Classic(_)) => "classic".to_owned(),
        Ok(AnyItem::Variant(it)) => {
            format!("{} {} {:?}", it.variant().size(), it.variant().regions().name(), it.variant().clues())
        }
        Err(error) => error.to_string(),
    };
    read(text, rules).into_iter().map(show).collect()
}

/// Asserts that each text gives one item or error, which shows as its partner does in part.
fn assert_each<T: ToString>(cases: impl IntoIterator<Item = (T, &'static str)>) {
    let cases =
        cases.into_iter().map(|(text, wanted)| (shown(&text.to_string(), ""), wanted, text.to_string()));
    let wrong: Vec<_> =
        cases.filter(|(found, wanted, _)| found.len() != 1 || !found[0].contains(wanted)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn with(mut object: Value, more: Value) -> Value {
    more.as_object().unwrap().iter().for_each(|(name, value)| object[name] = value.clone());
    object
}

fn f_puzzles(size: usize, more: Value) -> Value {
    with(json!({ "size": size, "grid": vec![vec![json!({}); size]; size] }), more)
}

#[test]
fn each_sample_has_its_count_and_solution() {
    for row in sample("expected.tsv").lines().skip(1) {
        let fields: Vec<&str> = row.split('\t').collect();
        let variant = variant(&sample(fields[0]));
        let count = Plain::new(&variant).count(&variant.domains(), 2, &|| false).unwrap();
        assert_eq!(count.found.to_string(), fields[1], "{}", fields[0]);
        assert!(count.found > 1 || count.solutions[0].to_string() == fields[2], "{}", fields[0]);
    }
}

/// One clue of each kind that ISS has, and of those first the ones that f-puzzles has too.
const IN_BOTH: &str = ".Diagonal~1.Diagonal~-1.Windoku.DisjointSets.AntiKnight.AntiKing.Cage~3~R1C1~R1C2\
    .AllDifferent~R2C2~R4C4.Arrow~R1C1~R2C2~R3C3.PillArrow~2~R5C5~R5C6~R6C6.DoubleArrow~R1C1~R1C2~R1C3.Thermo~R9C1~R9C2\
    .Whisper~4~R1C1~R2C1~R2C2~R1C1.Renban~R7C7~R8C8.Between~R1C1~R1C2~R1C3.Palindrome~R3C3~R4C4.Zipper~R1C1~R1C2~R1C3\
    .RegionSumLine~R1C3~R1C4.Modular~3~R1C1~R1C2.Entropic~R1C1~R1C2.WhiteDot~R1C1~R1C2.BlackDot~R2C1~R3C1.X~R4C1~R4C2\
    .V~R5C1~R5C2.StrictKropki.StrictXV.LittleKiller~9~R4C9.Sandwich~0~C3.XSum~R2~10~11.Skyscraper~C9~~3\
    .Quad~R2C2~1~1~9.Indexing~C~R1C5.Indexing~R~R9C2.~R1C1_1~R1C2_2_4_6_8~R1C3_4_5";
const ONLY_IN_ISS: [&str; 6] = [
    ".Sum~3_=_2_-1~R1C1~R1C2",
    ".Lockout~4~R1C1~R1C2~R1C3",
    ".GreaterThan~R1C2~R1C1",
    ".NumberedRoom~R1~3~",
    ".Modular~4~R1C1~R1C2",
    ".AntiConsecutive.WhiteDot~R1C1~R1C2",
];

/// All that a variant says, whatever the order of its clues and the end from which a sum is named.
fn rules(variant: &Variant) -> String {
    let mut clues = variant.clues().to_vec();
    clues
        .iter_mut()
        .filter(|it| ["little-killer", "sandwich"].contains(&it.kind.name))
        .for_each(|it| it.cells.sort());
    clues.sort_by_key(ToString::to_string);
    format!("{} {:?} {:?} {clues:?}", variant.givens(), variant.domains(), variant.regions())
}

#[test]
fn what_is_written_reads_back() {
    let all = IN_BOTH.to_owned() + &ONLY_IN_ISS.concat();
    assert_eq!(variant(&all).rules().len(), 1 + soundoku::clue::kinds::ALL.len());
    let jigsaw = format!(".NoBoxes.Jigsaw~{MAP}.DisjointSets.RegionSumLine~R1C3~R1C4");
    let samples =
        sample("expected.tsv").lines().skip(1).map(|row| sample(row.split('\t').next().unwrap())).collect();
    let others =
        [IN_BOTH, &all, &jigsaw, ".Shape~7x7.~R1C1_1_2~R1C1_3", ".Shape~16x16.NoBoxes.XSum~R16~~40.~RgCa_16"];
    let mut written = [0; 8];
    for text in [samples, others.map(str::to_owned).to_vec()].concat() {
        let position = VariantPosition::new(variant(&text));
        for (format, count) in Format::ALL.iter().zip(&mut written) {
            let Ok(text) = format.write_variant(&position) else { continue };
            assert_eq!(rules(&variant(&text)), rules(position.variant()), "{text}");
            *count += 1;
        }
    }
    assert_eq!(written, [8, 8, 0, 0, 0, 40, 39, 39]);
}

#[test]
fn a_position_keeps_its_progress() {
    let mut position = VariantPosition::new(variant(&sample("solo-jigsaw.txt")));
    position.place(0, 4);
    position.keep(1, [2, 6].into_iter().collect());
    assert_eq!(item(&Format::Json.write_variant(&position).unwrap()).position(), &position);
}

#[test]
fn a_writer_names_what_its_program_cannot_state() {
    let refusal = |format: Format, text: &str| format.write_variant(item(text).position()).unwrap_err();
    for (text, name) in
        ONLY_IN_ISS.iter().zip(["sum", "lockout", "greater", "numbered-room", "modular", "non-consecutive"])
    {
        assert!(refusal(Format::Fpuzzles, text).contains(name), "{text}");
    }
    let clues = |clues: Value| json!({ "size": 6, "clues": clues }).to_string();
    for (clue, name) in [
        (json!({"kind": "strict-kropki", "value": 1}), "strict-kropki 1"),
        (json!({"kind": "cage", "cells": ["r1c1"], "value": 0}), "cage 0"),
        (json!({"kind": "pill-arrow", "cells": ["r1c2", "r1c1", "r2c1"], "value": 2}), "pill-arrow"),
        (json!({"kind": "entropic", "cells": ["r1c2", "r1c1"]}), "entropic"),
        (json!({"kind": "little-killer", "cells": ["r1c1"], "value": 2}), "little-killer"),
    ] {
        assert!(refusal(Format::Iss, &clues(json!([clue]))).contains(name), "{name}");
    }
    assert!(refusal(Format::Line, ".AntiKing").contains("anti-king"));
    assert!(refusal(Format::Grid, ".NoBoxes").contains("latin"));
}

#[test]
fn iss_means_what_its_source_says() {
    assert_each([
        (".Whisper~R1C1~R1C2.Shape~6x6", "[whisper 5 at r1c1 r1c2]"),
        (".PillArrow~2~R2C1~R1C1~R3C3", "[pill-arrow 2 at r1c1 r2c1 r3c3]"),
        (".PillArrow~2~R1C2~R2C1~R3C3", "do not run right or down"),
        (".Cage~0~R1C1~R2C2", "[cage at r1c1 r2c2]"),
        (".GreaterThan~R1C2~R2C2~R1C1", "[greater at r1c2 r2c2, greater at r1c2 r1c1]"),
        (".WhiteDot~R1C1~R1C2~R5C5", "r5c5 shares a side with none"),
        (".LittleKiller~9~R9C7", "[little-killer 9 from r9c7 to r7c9]"),
        (".LittleKiller~9~R3C9", "[little-killer 9 from r3c9 to r1c7]"),
        (".Diagonal~1", "[diagonal from r1c9 to r9c1]"),
        (".Indexing~R~R2C5", "[indexing 2 from r1c5 to r9c5]"),
        (".Quad~R1C1~1.Quad~R1C1~2", "share a place"),
        (".Cage~3~R1C1~R1C1", "has r1c1 twice"),
        (".Shape~4x4.Thermo~R1C1~R1C5", "r1c5, which lies outside the 4x4 grid"),
        (".Shape~6x9.~R1C1_1", "6x9"),
        (".Shape~3x3.~R1C1_1", "sizes from 4 to 16"),
        (".NoBoxes.RegionSumLine~R1C1~R1C2", "no regions"),
        (".SumLine~10~R1C1~R1C2~LOOP", "(SumLine)"),
        ("https://sigh.github.io/Interactive-Sudoku-Solver/?q=.AntiKing.%7ER1C1_1", "[anti-king]"),
    ]);
    assert_each([
        (format!(".Jigsaw~{MAP}"), "9 classic [cage at r1c1 r1c2 r1c3 r2c1"),
        (format!(".NoBoxes.Jigsaw~2{}", &MAP[1..]), "the region of r1c1 has 10 cells"),
        (format!("{PUZZLE}\n\n.AntiKnight\n.NoBoxes"), "9 latin [anti-knight]"),
        (".Thermo~R1C1~R1C2".repeat(2000), "limit of 1000 clues"),
    ]);
}

#[test]
fn iss_has_a_puzzle_on_each_line_or_on_many() {
    let killer = ".Cage~3~R1C1~R1C2.Cage~4~R2C1~R3C1.Cage~5~R9C1~R9C2";
    assert_eq!(read(&format!("{killer}\n{killer}\n.AntiKing.~R1C1_1"), "").len(), 3);
    assert_eq!(read(".Shape~4x4\n.~R1C1_1\n.Shape~4x4.AntiKing", "").len(), 2);
    assert_eq!(variant(&format!("{}\n.~R5C5_1", killer.replace(".C", "\n.C"))).clues().len(), 3);
    assert_eq!(variant(&format!("{killer}\n{}", &sample("iss-strict-xv-3.txt")[9..])).clues().len(), 3);
}

#[test]
fn no_puzzle_is_judged_without_the_rules_above_it() {
    let kinds = |text: String| {
        let kind =
            |shown: String| ["classic", "anti-knight", "below constraints"].map(|it| shown.contains(it));
        Vec::from_iter(
            shown(&text, "").into_iter().map(kind).map(|it| it.iter().rposition(|&has| has).unwrap()),
        )
    };
    assert_eq!(kinds(format!(".AntiKnight\n{PUZZLE}\n\n{PUZZLE}\n{PUZZLE}")), [1, 2, 2, 2]);
    assert_eq!(kinds(format!("Monday\n{PUZZLE}\nTuesday\n.AntiKnight\n{PUZZLE}")), [0, 1, 2]);
    assert_eq!(kinds(format!(".Shape~9x9\n.AntiKnight\n\nGivens:\n{PUZZLE}")), [1, 2]);
    assert_eq!(kinds(format!("{PUZZLE}\n.AntiKnight\n{PUZZLE}")), [1, 0]);
    assert_eq!(kinds(format!(".Shape~4x4.AntiKnight\n.Shape~6x6.AntiKnight\n{PUZZLE}")), [1, 1, 2]);
    assert_eq!(shown(&format!(".NET\n{PUZZLE}"), "")[1], "classic");
    assert_each([(format!(".AntiKnight {PUZZLE}"), "two puzzles")]);
}

#[test]
fn no_part_of_an_iss_puzzle_is_lost_at_a_line_break() {
    let cages = ".Cage~3~R1C1~R1C2.Cage~4~R2C1~R3C1.Cage~5~R6C1~R6C2";
    let (tall, bent) = (".Jigsaw~0011001122332233", ".Jigsaw~0001011122232333");
    assert_each([
        (".Thermo~R1C1~R1C2\n~R1C3~R1\nC4~R1C5".to_owned(), "[thermo at r1c1 r1c2 r1c3 r1c4 r1c5]"),
        (".Thermo~R1C1~R1C2.\nAntiKnight".to_owned(), "[anti-knight, thermo at r1c1 r1c2]"),
        (format!("{PUZZLE}\n\n.Thermo~R1C1~R1C2\n.AntiKing"), "[anti-king, thermo at r1c1 r1c2]"),
        (format!(".Shape~6x6.AntiKing.AntiKnight\n{cages}"), "6 classic [anti-knight, anti-king, cage 3"),
        (".Shape~4x4\n.~R1C1_1\n\n.~R2C3_1".to_owned(), "4 classic []"),
        (format!("1............... 0001011122232333\n\n{tall}.NoBoxes"), "has its own regions"),
        (format!(".Shape~4x4.NoBoxes{tall}{bent}.RegionSumLine~R1C1~R2C1~R2C2"), "needs one `Jigsaw`"),
    ]);
    assert_eq!(read(&format!("{PUZZLE}\n{cages}"), "").len(), 2);
    assert_eq!(read(&format!(".Shape~4x4.AntiKing.AntiKnight\n{cages}"), "").len(), 2);
    assert!(shown("3x2:1b2zf", "disjoint")[0].contains("--rules names disjoint"));
}

#[test]
fn a_flag_or_a_clue_in_another_spelling_is_read_or_refused() {
    let pad = |more: Value| with(json!({"cellSize": 50, "cells": vec![vec![json!({}); 4]; 4]}), more);
    let ipuz = json!({"kind": ["http://ipuz.org/sudoku#1"], "puzzle": vec![vec![0; 9]; 9]});
    let cage = json!({"cells": [[0, 0], [1, 2]], "value": "Sum: 3", "sum": 3, "unique": true});
    let dot = json!([{"cells": ["R1C3", "R1C4"]}]);
    assert_each([
        (pad(json!({"metadata": {"antiknight": "true"}})), "[anti-knight]"),
        (pad(json!({"metadata": {"antiknight": 1}})), "[anti-knight]"),
        (pad(json!({"cages": [{"value": "antiknight:True"}]})), "[anti-knight]"),
        (pad(json!({"metadata": {"norowcol": "true"}})), "`norowcol`"),
        (pad(json!({"cages": [cage]})), "is no whole number"),
        (
            f_puzzles(9, json!({"antiknight": false, "cage": [{"value": "antiknight: true"}]})),
            "[anti-knight]",
        ),
        (f_puzzles(9, json!({"size": null, "difference": dot})), "`difference`"),
        (json!({"puzzle": PUZZLE, "difference": dot}), "`difference`"),
        (json!({"puzzle": PUZZLE, "clues": [{"type": "thermo", "path": [0, 1]}]}), "`clues`"),
        (with(ipuz, json!({"antiknight": true})), "`antiknight`"),
        (json!({"clues": [{"kind": "anti-king"}], "antiknight": 1}), "`antiknight`"),
    ]);
}

#[test]
fn f_puzzles_means_what_sudoku_solver_says() {
    let pair = json!(["R1C1", "R1C2"]);
    let nine = |more: Value| f_puzzles(9, more);
    let pill = json!({"arrow": [{"cells": ["R1C2", "R1C1"], "lines": [["R1C1", "R2C1"]]}]});
    let mut jigsaw = nine(json!({"disjointgroups": true}));
    (jigsaw["grid"][2][2]["region"], jigsaw["grid"][2][3]["region"]) = (json!(1), json!(0));
    let mut coloured = nine(json!({}));
    coloured["grid"][0][1]["c"] = json!("#a8a8a8");
    assert_each([
        (f_puzzles(6, json!({"whispers": [{"lines": [pair]}]})), "[whisper 3 at r1c1 r1c2]"),
        (f_puzzles(7, json!({"diagonal+": true})), "7 latin [diagonal from r1c7 to r7c1]"),
        (nine(pill.clone()), "[pill-arrow 2 at r1c2 r1c1 r2c1]"),
        (f_puzzles(12, pill), "a pill above size 9"),
        (
            nine(json!({"renban": [{"lines": [pair, ["R1C2", "R2C2"]]}]})),
            "[renban at r1c1 r1c2, renban at r1c2 r2c2]",
        ),
        (nine(json!({"killercage": [{"cells": pair, "value": "0"}]})), "[cage at r1c1 r1c2]"),
        (nine(json!({"killercage": [{"cells": pair, "value": "<9"}]})), "\"<9\" is no whole number"),
        (nine(json!({"killercage": [{"cells": pair, "unique": false}]})), "`unique`"),
        (nine(json!({"nonconsecutive": true})), "[non-consecutive]"),
        (nine(json!({"nonconsecutive": true, "ratio": [{"cells": pair}]})), "r1c2, strict-kropki 1]"),
        (nine(json!({"negative": ["ratio", "xv"]})), "[strict-kropki 2, strict-xv]"),
        (
            nine(json!({"difference": [{"cells": pair, "value": "2"}]})),
            "in `difference`: a puzzle with rules",
        ),
        (nine(json!({"ratio": [{"cells": pair, "value": "3"}]})), "a `value` of 3"),
        (nine(json!({"xv": [{"cells": pair}]})), "neither X nor V"),
        (nine(json!({"xsum": [{"cell": "R10C2", "value": "9"}]})), "[x-sum 9 from r9c2 to r1c2]"),
        (nine(json!({"sandwichsum": [{"cell": "R2C2", "value": "9"}]})), "no place from which"),
        (nine(json!({"sandwichsum": [{"cell": "R0C2"}]})), "needs a value"),
        (nine(json!({"columnindexer": [{"cells": ["R2C5"]}]})), "[indexing 5 from r2c1 to r2c9]"),
        (nine(json!({"line": [{"lines": [pair]}]})), "(`line`)"),
        (nine(json!({"line": [{"lines": [pair], "fromConstraint": "Renban"}]})), "(`line`)"),
        (nine(json!({"cage": [{"cells": pair, "value": "7"}]})), "(`cage`)"),
        (nine(json!({"cage": [{"cells": pair, "value": "msgcorrect: Well done"}]})), "classic"),
        (nine(json!({"nabner": [{"lines": [pair]}]})), "(`nabner`)"),
        (nine(json!({"size": 6})), "`size` is 6"),
        (jigsaw, "`disjointgroups`"),
        (coloured, "`c` in r1c2"),
    ]);
    let odd = variant(&f_puzzles(4, json!({"odd": [{"cell": "R1C2"}]})).to_string());
    assert_eq!(odd.allowed()[1].to_string(), "13");
}

#[test]
fn sudokupad_is_read_as_far_as_it_states_rules() {
    let pad = |more: Value| with(json!({"cellSize": 50, "cells": vec![vec![json!({}); 4]; 4]}), more);
    let (pair, diagonal) = (json!([[0, 0], [0, 1]]), json!([[0, 0], [1, 1], [2, 2], [3, 3]]));
    let line = json!([{"wayPoints": [[0, 0], [4, 4]]}]);
    assert_each([
        (
            pad(json!({"cages": [{"cells": pair, "value": "3", "unique": true}]})),
            "4 latin [cage 3 at r1c1 r1c2]",
        ),
        (pad(json!({"cages": [{"cells": pair, "sum": 3, "unique": false}]})), "[sum 3 at r1c1 r1c2]"),
        (pad(json!({"cages": [{"cells": pair, "value": "3"}]})), "only drawn"),
        (pad(json!({"cages": [{"cells": pair, "value": "3", "sum": 4, "unique": true}]})), "shows 3"),
        (
            pad(json!({"cages": [{"cells": diagonal, "unique": true}], "lines": line})),
            "[diagonal from r1c1 to r4c4]",
        ),
        (pad(json!({"lines": line})), "(`lines`)"),
        (pad(json!({"regions": [pair]})), "the region of r1c1 has 2 cells"),
        (pad(json!({"global": ["antiking"], "metadata": {"antiking": true}})), "[anti-king]"),
        (pad(json!({"global": ["antixv"]})), "antixv"),
    ]);
}

#[test]
fn ipuz_has_zones_and_cages() {
    let ipuz = |kind: &str, size: usize, more: Value| {
        with(
            json!({"kind": [format!("http://ipuz.org/sudoku{kind}#1")], "puzzle": vec![vec![0; size]; size]}),
            more,
        )
    };
    let windows: Vec<Value> =
        [[2, 2], [6, 2], [2, 6], [6, 6]].map(|[x, y]| json!({"rect": [x, y, x + 2, y + 2]})).into();
    let cages = json!({"cages": [{"cells": [[3, 1], [4, 1]], "value": 3}]});
    assert_each([
        (ipuz("", 6, json!({})), "6 classic []"),
        (ipuz("/hypersudoku", 9, json!({"zones": windows})), "9 classic [windoku]"),
        (ipuz("/killersudoku", 4, cages.clone()), "[cage 3 at r1c3 r1c4]"),
        (ipuz("/killersudoku", 4, json!({"cages": [{"cells": [[0, 0]], "value": 3}]})), "[cage 3 at r1c1]"),
        (ipuz("/killersudoku", 6, cages.clone()), "from 0 or from 1"),
        (ipuz("", 4, cages), "killersudoku"),
        (ipuz("/jigsawsudoku", 4, json!({})), "lacks its `zones`"),
        (ipuz("/latinsquare", 4, json!({})), "4 latin"),
    ]);
}

#[test]
fn codes_and_links() {
    let (solo, killer, wiki) =
        (sample("solo-killer.txt"), sample("sumocue-killer.txt"), sample("sudokuwiki-killer-link.txt"));
    let arrows = sample("arrow-code-killer.txt");
    assert_each([
        ("2x3:zj".to_owned(), "6 classic []"),
        ("3x2:zj".to_owned(), "6 jigsaw []"),
        (
            "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/solo.html#2x2x:1o".to_owned(),
            "4 classic [diagonal",
        ),
        ("2x2:1n".to_owned(), "15 cells where 16"),
        ("2x2:5o".to_owned(), "r1c1 holds 5"),
        ("5x5:zzz".to_owned(), "sizes from 4 to 16"),
        (solo.replace(",24a", ",b"), "the cage at r1c1 has 0 totals"),
        (solo.replace(",a_aab", ",a_aa"), "the walls do not fit"),
        (killer.replacen("::", ":d:", 1), "[diagonal from r1c1 to r9c9, diagonal"),
        (killer.replacen("3840", "4096", 1), "r1c2 has another total"),
        (arrows.replacen('A', "^", 1), "the arrow in r1c1 points out"),
        (arrows.replacen('A', "v", 1), "lead to no total"),
        (wiki.replace(",04", ",00"), "the cage at r1c1 has 0 totals"),
        (format!("{}&shape=33&jigmap={MAP}", wiki.trim()), "9 jigsaw [cage 4 at r1c1 r2c1"),
        (format!("[Monday](https://www.sudokuwiki.org/jigsaw.aspx?shape=3&bd={PUZZLE})"), "no `jigmap`"),
        (format!("https://www.sudokuwiki.org/sudoku.htm?bd=W9B{}", "ep".repeat(81)), "[windoku]"),
    ]);
}

#[test]
fn a_map_belongs_to_the_puzzle_beside_or_above_it() {
    let rows = |text: &str, size: usize| {
        text.as_bytes()
            .chunks(size)
            .map(|row| format!("{}\n", str::from_utf8(row).unwrap()))
            .collect::<String>()
    };
    let letters: String = MAP.bytes().map(|sign| char::from(sign - b'1' + b'A')).collect();
    let jigsaw = variant(&format!("{PUZZLE}\n{MAP}"));
    assert_eq!((jigsaw.rules(), jigsaw.givens().to_string()), (vec!["jigsaw"], PUZZLE.to_owned()));
    for text in [
        format!("{PUZZLE}{letters}"),
        format!("{MAP},{PUZZLE} # a jigsaw"),
        format!("{}\n{}", rows(PUZZLE, 9), rows(MAP, 9)),
        format!("Jigsaw 1\n{}\n{}", rows(PUZZLE, 9), rows(&letters, 9)),
    ] {
        assert_eq!(variant(&text), jigsaw, "{text}");
    }
    let six = "111122112222333444333444555666555666".to_owned();
    assert_each(
        [format!("{SIX} {six}"), format!("{SIX}\n{six}"), format!("{}\n{}", rows(SIX, 6), rows(&six, 6))]
            .map(|it| (it, "6 jigsaw")),
    );
    assert_eq!(shown(&format!("{PUZZLE}\n{MAP}\n").repeat(3), ""), ["9 jigsaw []"; 3]);
    assert_eq!(shown(&format!("{}\n{MAP}\n{PUZZLE}\n{MAP}", &PUZZLE[1..]), "")[1..], ["9 jigsaw []"]);
    assert_each(
        ["\n", " "].map(|gap| (format!("{PUZZLE}{gap}2{}", &MAP[1..]), "the region of r1c1 has 10 cells")),
    );
    assert!(shown(&format!("{PUZZLE}\n{MAP}\n{PUZZLE}"), "")[1].contains("no map of regions"));
    assert!(shown(&format!("{MAP}\n{PUZZLE}\n").repeat(2), "").iter().all(|it| it.contains("not matched")));
}

#[test]
fn plain_grids_of_each_size() {
    for size in (4..=16).filter(|&size| size != 9) {
        // The first row has each digit but the last, which stands further down.
        let value = |at: usize| {
            if at < size - 1 {
                at + 1
            } else if at == 2 * size + 1 {
                size
            } else {
                0
            }
        };
        let wanted: Vec<u8> = (0..size * size).map(|at| value(at) as u8).collect();
        let spelled =
            |signs: &str| wanted.iter().map(|&it| signs[it.into()..][..1].to_owned()).collect::<Vec<_>>();
        let numbers: Vec<String> = wanted.iter().map(u8::to_string).collect();
        let rows = |cells: &[String], gap: &str| {
            cells.chunks(size).map(|row| row.join(gap) + "\n").collect::<String>()
        };
        let mut texts = vec![
            spelled(".123456789ABCDEFG").concat(),
            rows(&spelled("-123456789abcdefg"), " "),
            rows(&spelled(".123456789ABCDEFG"), ""),
            rows(&numbers, " "),
            rows(&numbers, ",").replace("\n0", "\n").replace(",0", ","),
            json!(wanted.chunks(size).collect::<Vec<_>>()).to_string(),
        ];
        texts.extend((size > 9).then(|| spelled(".ABCDEFGHIJKLMNOP").concat()));
        texts.extend((size > 10).then(|| rows(&spelled(".0123456789ABCDEF"), "")));
        for text in texts {
            assert_eq!(variant(&text).givens().values(), wanted, "in\n{text}");
        }
    }
    assert_eq!(shown(&format!("{}\n", ".".repeat(16)).repeat(3), ""), ["4 classic []"; 3]);
    let hex = sample("grid-16-hex.txt");
    assert_each([
        ("1 . . 5\n. . . .\n. . . .\n. . . .".to_owned(), "r1c4 holds 5"),
        (hex[17..].to_owned(), "15 rows where 16"),
        (PUZZLE[..64].replace('9', "3"), "64 cells where 81"),
        (format!("0000000000000001 {PUZZLE}"), "classic"),
    ]);
}

#[test]
fn a_grid_of_nine_with_margins_or_spaces_is_no_other_size() {
    let rows: Vec<String> = PUZZLE
        .as_bytes()
        .chunks(9)
        .map(|row| row.iter().map(|&it| format!("{},", char::from(it))).collect())
        .collect();
    let sheet = rows.iter().map(|row| format!(",{row},\n")).collect::<String>() + &",,,,,,,,,,,\n".repeat(3);
    let spaced = "|12 |3  |4  |\n|3  |41 |2  |\n|4  |2  |13 |\n|21 | 3 | 4 |\n".to_owned()
        + &"|  5|   |   |\n".repeat(5);
    [sheet, spaced].iter().for_each(|text| assert_eq!(shown(text, ""), ["classic"], "{text}"));
}

#[test]
fn a_solution_is_a_claim_and_no_puzzle() {
    let solution = "753829416169543278824761935678294351431675892592138764386912547915487623247356189";
    let killer = sample("sumocue-killer.txt").trim().to_owned();
    let digits: Vec<u32> = SIX_SOLVED.chars().filter_map(|it| it.to_digit(10)).collect();
    for (text, claim) in [
        (format!("{SIX} {SIX_SOLVED}"), SIX_SOLVED),
        (format!("{SIX}\n{SIX_SOLVED}"), SIX_SOLVED),
        (format!("puzzle,solution\n{SIX},{SIX_SOLVED}"), SIX_SOLVED),
        (f_puzzles(6, json!({"solution": digits})).to_string(), SIX_SOLVED),
        (format!("{killer}\nSolution: {solution}"), solution),
        (format!("puzzle\tsolution\n.AntiKing.~R1C1_7\t{solution}"), solution),
        (json!({"puzzle": killer, "solution": solution}).to_string(), solution),
    ] {
        assert_eq!(item(&text).claimed_solution().map(ToString::to_string).as_deref(), Some(claim), "{text}");
    }
    assert_each([
        (format!("{killer} {PUZZLE}"), "two puzzles"),
        (format!("{SIX} {solution}"), "does not fit"),
    ]);
}

#[test]
fn rules_add_to_what_the_input_states() {
    for (text, rules, wanted) in [
        (PUZZLE, "anti-king,classic", "9 classic [anti-king]"),
        (PUZZLE, "classic", "classic"),
        (SIX, "latin,non-consecutive", "6 latin [non-consecutive]"),
        (".Cage~3~R1C1~R1C2", "cage", "9 classic [cage 3 at r1c1 r1c2]"),
        (PUZZLE, "cage", "--rules names cage, which the input does not state"),
        (PUZZLE, "jigsaw", "needs a map"),
        (&format!("{PUZZLE} {MAP}"), "latin", "has the regions of a jigsaw"),
        (".Shape~5x5", "windoku", "needs a size that has boxes"),
    ] {
        let found = shown(text, rules);
        assert!(found.len() == 1 && found[0].contains(wanted), "{found:?} lacks {wanted}");
    }
    let classic: Vec<_> = api::read(PUZZLE, "diagonal".parse().ok(), &Control::new()).collect();
    assert!(matches!(&classic[..], [Err(error)] if error.cause().contains("(diagonal)")), "{classic:?}");
}

#[test]
fn a_label_that_names_another_variant_needs_a_unique_puzzle() {
    let cage = json!([{"cells": ["R1C1", "R1C2"], "value": "3"}]);
    let titled = |ruleset: &str| {
        f_puzzles(9, json!({"title": "Killer", "ruleset": ruleset, "killercage": cage})).to_string()
    };
    assert_eq!(item(&titled("Cages show their sums.")).admit(|_| panic!("asked")), Ok(()));
    for text in [titled("Anti-knight applies."), "Anti-knight killer\n.Cage~3~R1C1~R1C2".to_owned()] {
        assert_eq!(item(&text).admit(|_| true), Ok(()));
        assert!(item(&text).admit(|_| false).unwrap_err().cause().contains("Anti-knight"));
        let stated = read(&text, "classic");
        assert!(matches!(&stated[..], [Ok(AnyItem::Variant(item))] if item.admit(|_| false).is_ok()));
    }
}

#[test]
fn the_command_takes_a_typed_variant_and_keeps_the_order() {
    let run = |arguments: &[&str]| {
        let output =
            std::process::Command::new(env!("CARGO_BIN_EXE_soundoku")).args(arguments).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    };
    let arrows = sample("arrow-code-killer.txt");
    let typed = [".AntiKing", PUZZLE, ".Shape~4x4.AntiKnight", "2x2:1o", SIX, arrows.trim()];
    let (code, output) = run(&[&["convert", "--to", "iss"], &typed[..]].concat());
    let starts = [
        ".Shape~9x9.AntiKing",
        ".Shape~9x9.~R1C1_3",
        typed[2],
        ".Shape~4x4.~R1C1_1",
        ".Shape~6x6",
        ".Shape~9x9.Cage",
    ];
    assert!(code == 0 && output.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{output}");
    let (code, output) = run(&["rate", ".AntiKing"]);
    assert!(code == 2 && output.contains("other rules (anti-king)"), "{output}");
}
