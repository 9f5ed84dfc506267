//! An input that declares other rules is refused by their name.

use super::programs::{cell_list, coach, f_puzzles, sudokupad};
use super::*;
use serde_json::{Value, json};

const REGIONS: &str = "111122333111222333112222333444555666444555666444555666777888999777888999777888999";

fn assert_named(text: &str, name: &str) {
    let found = shown(text);
    let is_named = |error: &String| error.contains(name) && error.contains("only the classic rules");
    assert!(found.iter().any(is_named) && !found.contains(&PUZZLE.to_owned()), "{found:?} in\n{text}");
}

#[test]
fn titles_comments_and_remarks() {
    for (title, name) in [
        ("Sudoku X", "diagonal"),
        ("X-Sudoku no. 12", "diagonal"),
        ("Diagonal", "diagonal"),
        ("KILLER SUDOKU", "killer"),
        ("Daily killer 17", "killer"),
        ("Killer by Bob", "killer"),
        ("Bob's Arrow (first try)", "arrow"),
        ("Anti-Knight", "anti-knight"),
        ("Variant: quux", "quux"),
        ("id=4 variant=quux", "quux"),
        ("type=windoku", "windoku"),
        ("Type: X", "diagonal"),
        ("id=4 mode=killer", "killer"),
        ("Hypersudoku", "windoku"),
        ("Rules: Normal rules apply. Digits on a line rise.", "Normal rules"),
        ("Jigsaw", "jigsaw"),
        ("Cells a knight's move apart differ", "anti-knight"),
        ("thermo", "thermo"),
        ("No. 5 Jigsaw", "jigsaw"),
        ("Not easy: Sudoku X", "diagonal"),
        ("Sudoku X 0.5", "diagonal"),
        ("Sudoku X (symmetric)", "diagonal"),
        ("Diagonal sudoku with rotational symmetry", "diagonal"),
        ("Knight Sudoku", "anti-knight"),
        ("Digits on the diagonals must differ", "diagonal"),
        ("Normal sudoku rules apply. Digits on a line must rise.", "Digits on a line"),
        ("Extra rule: corners are even", "corners"),
        ("Cage 15: r1c1 r1c2", "killer"),
        ("Killer Sudokus", "killer"),
        ("Expert Diagonal 9x9", "diagonal"),
        ("Sudoku 12 (Diagonal)", "diagonal"),
        ("Diagonal Killer", "diagonal"),
        ("Jigsaw01", "jigsaw"),
        ("Classic sudoku with diagonals", "diagonal"),
        ("size=9 killer=true", "killer"),
        ("variant=classic diagonal=1", "diagonal"),
        ("Variant: classic; diagonal: true", "diagonal"),
        ("variant=classic extra=diagonal", "diagonal"),
        ("Rule-Set: quux", "quux"),
        ("`variant`: quux", "quux"),
        ("Rules: classic; except: no three in a line", "three in a line"),
        ("variant=classic extra=quux", "quux"),
        ("Grey cells are even", "Grey cells"),
        ("Adjacent cells can't be consecutive", "Adjacent cells"),
        ("No knight's move repeats", "anti-knight"),
        ("Here are the rules: neighbouring digits differ by two", "eighbouring"),
        ("Rules: normal. Clues: digits outside the grid count towers", "digits outside"),
        ("Zipper Sudoku", "zipper"),
        ("X-Sums no. 3", "X-sums"),
        ("Digits in grey cells must be odd", "Digits in grey"),
        ("Normal rules apply, but the corners are even", "corners"),
    ] {
        let grid = plain_rows(PUZZLE);
        for text in [
            format!("{title}\n{PUZZLE}\n{PUZZLE}\n{PUZZLE}\n"),
            format!("{OTHER}\n{OTHER}\n# {title}\n\n{PUZZLE}\n"),
            format!("{OTHER}\n{PUZZLE} # {title}"),
            format!("{OTHER}\n{title} {PUZZLE}"),
            format!("{title}\n{grid}"),
            format!("{grid}\n{title}\n"),
            format!("[Puzzle]\n{grid}// {title}\n"),
            format!("{title}\n{{\"puzzle\": \"{PUZZLE}\"}}"),
        ] {
            assert_named(&text, name);
        }
    }
    assert_named(&format!("#DKiller\n{}", plain_rows(PUZZLE)), "killer");
    for title in ["Classic:", "Classic Sudoku by Bob", "2. Classic Sudoku (20 points)"] {
        assert_eq!(shown(format!("Sudoku X\n{OTHER}\n\n{title}\n{PUZZLE}"))[1], PUZZLE, "{title}");
    }
    assert_eq!(shown(format!("Sudoku X\n{OTHER}\nClassic:\n{PUZZLE}"))[1], PUZZLE);
}

/// No list of names holds `quux`.
#[test]
fn a_label_declares_wherever_it_stands() {
    let befores =
        ["", "hard ", "id=4 ", "id: 4 ", "7.2 x-wing ", "by Bob, ", "Level: easy; ", "rules=normal "];
    let labels = ["variant: ", "variant=", "Variant : ", "**Rules:** ", "puzzle_variant=", "Extra rule: "];
    let afters = ["", " rating=3", ", author: Bob", " 2026-01-31"];
    for (before, label, after) in befores
        .iter()
        .flat_map(|it| labels.iter().flat_map(move |label| afters.map(|after| (it, label, after))))
    {
        let places = |value: &str| {
            let remark = format!("{before}{label}{value}{after}");
            [
                format!("{PUZZLE} {remark}"),
                format!("{remark} {PUZZLE}"),
                format!("# {remark}\n{PUZZLE}"),
                format!("{PUZZLE}\n\n{remark}\n"),
                format!("puzzle,info\n{PUZZLE},\"{remark}\""),
                json!({"puzzle": PUZZLE, "info": remark}).to_string(),
            ]
        };
        for value in ["quux", "classic, quux", "classic + quux"] {
            places(value).iter().for_each(|text| assert_named(text, "quux"));
        }
        assert_each_reads(&places("classic"));
    }
    for title in
        ["Variant - quux", "Variant (quux)", "variant\tquux", "Rules: normal. Author: Bob. Quux too."]
    {
        assert_named(&format!("{title}\n{PUZZLE}"), "uux");
    }
    assert_named(&json!({"puzzle": PUZZLE, "sudokuVariant": "quux"}).to_string(), "quux");
    assert_named(&format!("puzzle,variant_name\n{PUZZLE},quux"), "quux");
}

#[test]
fn rules_below_a_puzzle() {
    let (grid, solved) = (plain_rows(PUZZLE), plain_rows(SOLUTION));
    let puzzles = [
        format!("{PUZZLE}\n"),
        format!("{PUZZLE}\r\n"),
        format!("{PUZZLE}\n{SOLUTION}\n"),
        format!("{OTHER}\n{OTHER}\n{OTHER}\n\nNext:\n{PUZZLE}\n"),
        format!("{grid}\n{solved}"),
        format!("{grid}Solution:\n{solved}"),
        format!("{}\n", json!({"puzzle": PUZZLE})),
    ];
    for puzzle in puzzles {
        for rules in ["Sudoku X", "Sudoku X\n", "\nBy Bob\nRules:\nSudoku X\n", "{\"variant\": \"x\"}\n"] {
            assert_named(&format!("{puzzle}{rules}"), "diagonal");
        }
    }
    for puzzle in [format!("{PUZZLE}\n"), grid] {
        assert_named(&format!("{puzzle}Rules: Sudoku X\n\n{OTHER}"), "diagonal");
        assert_named(&format!("{puzzle}Sudoku X\nSolution: {SOLUTION}"), "diagonal");
        assert_eq!(shown(format!("{puzzle}== Sudoku X ==\n\n{OTHER}"))[0], PUZZLE);
        assert_eq!(shown(format!("{puzzle}No. 2: Sudoku X\n{OTHER}"))[0], PUZZLE);
        assert_eq!(shown(format!("{puzzle}\nSudoku X\n\n{OTHER}"))[0], PUZZLE);
        assert_eq!(shown(format!("{puzzle}Sudoku X\n{OTHER} # diagonal"))[0], PUZZLE);
    }
    assert_named(&format!("{OTHER}\n\n{PUZZLE}\nRules: anti-knight"), "anti-knight");
    assert_named(
        &format!("- puzzle: {PUZZLE}\n  variant: x\n- puzzle: {OTHER}\n  variant: classic"),
        "diagonal",
    );
    assert_eq!(shown(format!("Variant: classic\nPuzzle: {PUZZLE}\nVariant: x\nPuzzle: {OTHER}"))[0], PUZZLE);
    let records = format!("{OTHER}\nVariant: classic\n{PUZZLE}\nVariant: x\n{OTHER}\nVariant: classic");
    assert_named(&records, "diagonal");
    assert_eq!(shown(records)[0], OTHER);
    assert_eq!(shown(format!("{PUZZLE}\n# variant: x\n{OTHER}"))[0], PUZZLE);
    // The puzzle ends where the reader's first buffer does.
    assert_named(&format!("{}{PUZZLE}\nSudoku X\n", "\n".repeat((32 << 10) - 82)), "diagonal");
    let folder = |name: &str, cells: &str| format!("<folder name='{name}'><game data='{cells}'/></folder>");
    assert_eq!(
        shown(format!("<opensudoku>{}{}</opensudoku>", folder("Thermo", OTHER), folder("Easy", PUZZLE)))[1],
        PUZZLE
    );
    assert!(
        shown(format!("{OTHER}\n{PUZZLE}\nSudoku X"))[2]
            .contains("line 3: this line declares a puzzle with other rules (diagonal)")
    );
}

#[test]
fn a_puzzle_is_given_before_the_reader_waits_for_more() {
    struct Silent;
    impl std::io::Read for Silent {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            panic!("the reader waits for a line that depends on its answer")
        }
    }
    let object = json!({"puzzle": PUZZLE});
    for text in [format!("{PUZZLE}\n"), format!("Title\r\n{PUZZLE}\r\n\r\n"), format!("{object}\n")] {
        let first = Reader::new(std::io::Read::chain(text.as_bytes(), Silent)).next().unwrap().unwrap();
        assert_eq!(first.puzzle().givens().to_string(), PUZZLE);
    }
}

#[test]
fn rules_below_a_heading() {
    let grid = plain_rows(PUZZLE);
    for heading in ["Rules:\n", "## Rules\n\n", "Rules\n-----\nNormal sudoku rules apply.\n"] {
        let rules = format!("{heading}Neighbours differ by two.\n");
        assert_named(&format!("{rules}{PUZZLE}"), "Neighbours");
        assert_named(&format!("{grid}\n{rules}"), "Neighbours");
    }
    let ends = ["", "\nBy Bob\n", "Author: Bob\n", "Puzzle 1\n"];
    assert_each_reads(&ends.map(|end| format!("Rules:\nNormal sudoku rules apply.\n{end}{grid}\nHave fun")));
}

#[test]
fn a_rule_may_take_several_lines() {
    for (rule, name) in [
        ("Digits in the shaded\ncells must be\nodd.", "Digits in the shaded"),
        ("Digits in grey cells (see picture)\nmust be even", "Digits in grey"),
        ("# Digits cannot\n# repeat on the marked diagonals.", "diagonal"),
        ("# digits may not repeat on\n# either diagonal", "diagonal"),
        ("Here is the latest Killer\nSudoku for you.", "killer"),
        ("This is an anti-\nknight puzzle.", "anti-knight"),
        ("Normal sudoku rules apply.\nDigits on a line must rise.", "Digits on a line"),
        ("**Normal sudoku rules apply**\n\n- Cells with an X between must sum to 10.", "Cells with"),
        ("Rules: Place 1 to 9 in every row, column, box and\nmarked diagonal.", "diagonal"),
        ("Rules: Normal sudoku rules apply.\nPurple lines hold a run.", "Normal sudoku"),
        ("Rules:\nNormal sudoku rules apply.\nBlack dots show a 1:2 ratio.", "Black dots"),
        ("Rules:\nNormal sudoku rules apply.\nWhite dots: consecutive", "consecutive"),
    ] {
        assert_named(&format!("{rule}\n{PUZZLE}"), name);
        assert_named(&format!("{}\n{rule}", plain_rows(PUZZLE)), name);
    }
    let classic = [
        "Each row, column and box must\ncontain the digits 1 to 9.",
        "This one is a real killer\n\nsudoku 12",
        "Normal sudoku rules apply.\nDigits must not repeat within a row, column or box.",
        "Normal sudoku rules apply.\nI am stuck, the 9 must go in r1c1 or r1c3.",
        "Odd puzzle\nThe grey numbers are mine.",
        "# collection of hard sudoku\n# x marks an empty cell",
        "# each line contains 81 digits\n# used for comparison of solvers",
        "Variant: classic\nGenerated with qqwing.",
    ];
    assert_each_reads(&classic.map(|text| format!("{text}\n{PUZZLE}")));
}

#[test]
fn a_quoted_field_of_several_lines_belongs_to_its_row() {
    for (column, field, name) in [
        ("rules", "Normal sudoku rules apply.\nKiller", "killer"),
        ("comment", "Digits in grey cells\n\nmust be even.", "Digits in grey"),
    ] {
        for table in [
            format!("puzzle,{column}\n{OTHER},classic\n{PUZZLE},\"{field}\"\n{OTHER},classic\n"),
            format!("{column},puzzle\nclassic,{OTHER}\n\"{field}\",{PUZZLE}\nclassic,{OTHER}\n"),
        ] {
            assert_named(&table, name);
            let found = shown(table);
            assert_eq!([&found[0], &found[2]], [OTHER; 2]);
        }
    }
    assert_named(&format!("puzzle,\"note\n(free text)\",diagonal\n{PUZZLE},ok,true"), "diagonal");
    let stray_quotes =
        format!("puzzle,note\n{PUZZLE},\"one\n{OTHER},two\n{PUZZLE},\"three\n{OTHER},\"four\n");
    assert_eq!(shown(stray_quotes), [PUZZLE, OTHER, PUZZLE, OTHER]);
    assert_eq!(shown(format!("puzzle,note\n{PUZZLE},\"one\n{OTHER},two\"\n")), [PUZZLE, OTHER]);
}

#[test]
fn the_lines_of_a_quoted_field_are_no_rows() {
    let long = "A line.\n".repeat(300);
    let solution = format!("Solution:\n{SOLUTION}, checked, twice");
    let quote = format!("Task\nPuzzle: {PUZZLE}, 0 is blank");
    for field in [
        "Solve it.\n",
        "# Task\nSolve it.",
        "Answer so:\n{\"\"rows\"\": 9}\n<game>",
        &long,
        &quote,
        &solution,
        "It is\n“hard”, or so",
    ] {
        let table = format!("prompt,puzzle,solution\n\"{field}\",{PUZZLE},{SOLUTION}\nnext,{OTHER},\n");
        assert_eq!(shown(table), [PUZZLE, OTHER], "{field}");
        let table = format!("puzzle,prompt,solution\n{PUZZLE},\"{field}\",\"{SOLUTION}\"\n{OTHER},next,\n");
        assert_eq!(shown(table), [PUZZLE, OTHER], "{field}");
    }
}

#[test]
fn a_comment_above_the_folders_holds_for_all_of_them() {
    let folders = format!(
        "<folder name='A'><game data='{OTHER}'/></folder><folder name='B'><game data='{PUZZLE}'/></folder>"
    );
    assert_named(
        &format!("<opensudoku><!-- Digits in grey\ncells are even. -->{folders}</opensudoku>"),
        "grey",
    );
}

#[test]
fn comments_text_and_elements_in_xml() {
    let with = |markup: &str| format!("<opensudoku>\n{markup}\n<game data='{PUZZLE}'/>\n</opensudoku>");
    for (markup, name) in [
        ("<!-- Sudoku X, by Bob <bob@example.org> -->", "diagonal"),
        ("<!--\nAuthor: Bob\nType: X\n-->", "diagonal"),
        ("<description><![CDATA[Anti-knight puzzles]]></description>", "anti-knight"),
        ("<description>Cells a knight&apos;s move apart differ</description>", "anti-knight"),
        ("<rules><p>Purple lines hold a run.</p></rules>", "Purple"),
        ("<variant><name>Quux</name></variant>", "Quux"),
        ("<cage sum='9'><cell>1</cell></cage>", "killer"),
        ("<tags><tag>diagonal</tag></tags>", "diagonal"),
        ("<thermo><cell>r1c1</cell></thermo>", "thermo"),
        ("<diagonals/>", "diagonal"),
        ("<description>Anti-<b>knight</b></description>", "anti-knight"),
        ("<thermo cells='r1c1 r1c2'/>", "thermo"),
    ] {
        assert_named(&with(markup), name);
    }
    let classic = [
        "<!--\nVariant: classic\nGenerated with qqwing\n-->",
        "<!-- <folder name='Sudoku X'/> -->",
        "<author>Jigsaw Joe</author><level>Killer</level>",
        "<cages/><diagonal enabled='false'/>",
    ];
    assert_each_reads(&classic.map(with));
    for first in [
        "<game data='@'><!-- Digits on a\ndiagonal must differ. --></game>",
        "<game data='@'><variant>diagonal</variant></game>",
        "<!-- Sudoku X --><game data='@'/><!-- Classic -->",
    ] {
        let found = shown(with(&first.replace('@', OTHER)));
        assert!(found[0].contains("diagonal") && found[1] == PUZZLE, "{found:?}");
    }
    for first in ["<puzzle>@</puzzle>", "<game puzzle='@' data='%'/>"] {
        let found = shown(with(&first.replace('@', OTHER).replace('%', PUZZLE)));
        assert!(found.len() == 2 && found[0].contains(' ') && found[1] == PUZZLE, "{found:?}");
    }
}

#[test]
fn everyday_words_declare_nothing() {
    for title in [
        "Sudoku X-Wing practice",
        "Diagonal symmetry",
        "Symmetry: diagonal",
        "This one is a real killer",
        "Sudoku 9 x 9",
        "Use the arrow keys",
        "Not a killer sudoku",
        "Variant: classic",
        "id=4 variant=classic rating=3",
        "Rules: standard sudoku rules apply",
        "antiknight: false",
        "Skyscraper",
        "Monday by Killer Bob",
        "Diagonal (symmetry)",
        "Sudoku with diagonal symmetry",
        "antiknight=0",
        "Rules: naked singles and X-Wing",
        "Constraints: 324",
        "Rules: Each row and each 3x3 sub-grid has all numbers between 1 and 9 without duplicates.",
        "Normal sudoku rules apply. Have fun!",
        "id: 4 variant: classic rating: 3.4",
        "variant=classic,4821,hard",
        "W-wing variant: r1c1 r2c2 => r3c3<>4",
        "Applied rules: NS HS",
        "Rules-based solver",
        "Author: Rossini",
        "Number of constraints: 324 (exact cover)",
        "Empty cells may be written as a dot or zero",
        "I think the grey cells must be a naked pair",
        "Find the sum of the 3-digit numbers in the top left corner",
        "Normal rules apply, but no guessing please",
        "Symmetry constraint: rotational",
        "Generated with constraints: symmetric, minimal",
        "variables: 81, constraints: 27, nodes: 15",
        "I know the rules: I just can't find the next step",
        "A harder variant: same pattern, 22 clues",
        "Variant: classic, 24 clues, title: Morning",
        "These cells must contain 3 and 5",
        "From https://example.com/archive by me",
    ] {
        assert_each_reads(&[format!("{title}\n{PUZZLE}"), format!("{PUZZLE} # {title}")]);
    }
    let object = json!({"puzzle": PUZZLE, "difficulty": "killer", "symmetry": "diagonal", "cages": [], "diagonal": false,
                        "variant": "classic", "type": "sudoku", "offset": 3, "constraints": ["rows", "columns", "boxes"]});
    let prompt = "Solve the Sudoku. Rules: each row, column and box must contain the digits 1-9. A dot is an empty cell.";
    let record = json!({"puzzle": PUZZLE, "prompt": prompt, "symmetry_type": "anti-diagonal", "shape": "diagonal",
                        "book": "Sudoku and Kakuro 3", "creator": "Thermo", "nickname": "killer99"});
    assert_each_reads(&[
        record.to_string(),
        object.to_string(),
        format!("puzzle,variant,diagonal\n{PUZZLE},classic,0\n"),
    ]);
}

#[test]
fn levels_of_difficulty_neither_open_nor_end_a_variant() {
    assert_eq!(shown(format!("{OTHER},easy\n{PUZZLE},Killer,9.1\n")), [OTHER, PUZZLE]);
    assert_eq!(shown(format!("Easy\n{OTHER}\n\nKiller\n{PUZZLE}\n")), [OTHER, PUZZLE]);
    let object =
        json!({"puzzle": PUZZLE, "difficulty": {"name": "Killer"}, "symmetry": {"type": "diagonal"}});
    assert_each_reads(&[object.to_string()]);
    assert_named(&format!("Killer\n{PUZZLE}"), "killer");
    assert_named(&format!("{},killer", ".".repeat(80) + "5"), "killer");
    assert_named(&format!("Sudoku X\n\nEasy:\n{OTHER}\nNormal:\n{PUZZLE}"), "diagonal");
    assert_eq!(shown(format!("Sudoku X\n{OTHER}\nNormal sudoku:\n{PUZZLE}"))[1], PUZZLE);
}

#[test]
fn fields() {
    let regions: Vec<u32> = REGIONS.chars().filter_map(|c| c.to_digit(10)).collect();
    for (key, value, name) in [
        ("variant", json!("x"), "diagonal"),
        ("type", json!("killer"), "killer"),
        ("title", json!("Thermo Sudoku 3"), "thermo"),
        ("diagonal+", json!(true), "diagonal"),
        ("antiKnight", json!(true), "anti-knight"),
        ("isDiagonal", json!(1), "diagonal"),
        ("killercage", json!([{"cells": ["R1C1"], "value": "3"}]), "killer"),
        ("constraints", json!({"antiking": true, "renban": []}), "anti-king"),
        ("givenConstraints", json!([{"type": "quuxLine", "segments": []}]), "quuxLine"),
        ("quadruple", json!([{"cells": ["R1C1"]}]), "quadruple"),
        ("ruleset", json!("Neighbours differ by two."), "Neighbours"),
        ("metadata", json!({"rules": "Digits on an arrow sum to its circle."}), "arrow"),
        ("kind", json!(["http://ipuz.org/sudoku#1", "http://ipuz.org/sudoku/diagonalsudoku#1"]), "diagonal"),
        ("zones", json!([{"rect": [2, 2, 4, 4]}]), "extra regions"),
        ("type", json!("X"), "diagonal"),
        ("evenCells", json!([1, 2]), "evenCells"),
        ("extra", json!({"cages": [{"sum": 3}]}), "killer"),
        ("boxes", json!(false), "no boxes"),
        ("boxes", json!(regions), "jigsaw"),
        ("groups", json!([{"cells": [0, 1], "sum": 5}]), "killer"),
        ("flags", json!(["diagonal"]), "diagonal"),
        ("gameMode", json!("killer"), "killer"),
        ("tags", json!(["diagonal", "expert"]), "diagonal"),
        ("useDiagonals", json!(true), "diagonal"),
        ("caption", json!("Anti-knight no. 4"), "anti-knight"),
        ("isX", json!(true), "diagonal"),
        ("regions", json!(regions), "jigsaw"),
    ] {
        let with_field = |mut object: Value| {
            object[key] = value.clone();
            object
        };
        assert_named(&with_field(json!({"size": 9, "puzzles": [PUZZLE, PUZZLE]})).to_string(), name);
        assert_named(&coach(&with_field(json!({"gridSize": 9, "givenDigits": zeros()}))), name);
        let code = lz_str::compress_to_base64(&with_field(f_puzzles()).to_string());
        assert_named(&format!("https://www.f-puzzles.com/?load={code}"), name);
    }
    assert_named(&format!("<opensudoku><game type='diagonal' data='{PUZZLE}'/></opensudoku>"), "diagonal");
    let mut moved = f_puzzles();
    moved["grid"][0][0]["region"] = json!(1);
    assert_named(&moved.to_string(), "jigsaw");
    assert_named(&format!("puzzle,variant\n{OTHER},classic\n{PUZZLE},quux\n"), "quux");
    let table = format!("id,variant,data\n1,quux,{PUZZLE}\n2,classic,{OTHER}\n");
    assert_named(&table, "quux");
    assert_eq!(shown(table)[1], OTHER);
    assert_named(&format!("id,puzzle,diagonal\n1,{PUZZLE},true\n"), "diagonal");
}

#[test]
fn links_lists_and_maps() {
    let letters: String = REGIONS.bytes().map(|byte| char::from(byte - b'1' + b'A')).collect();
    for (text, name) in [
        (format!("sudokuwiki.org/jigsaw.aspx?shape=1&bd={}", zeros()), "jigsaw"),
        (format!("https://www.sudokuwiki.org/killersudoku.htm?bd={}", zeros()), "killer"),
        (format!("https://example.com/play?variant=x&p={PUZZLE}"), "diagonal"),
        (format!("https://www.sudokuwiki.org/sudoku.htm?bd=W9B{}", "ep".repeat(81)), "windoku"),
        (format!("https://example.com/play?p={PUZZLE}&type=x"), "diagonal"),
        (format!("https://example.com/play?title=Daily%20Jigsaw&p={PUZZLE}"), "jigsaw"),
        (format!("<opensudoku><name>Sudoku X</name><game data='{PUZZLE}'/></opensudoku>"), "diagonal"),
        (
            format!("<opensudoku><folder name='Thermo'><game data='{PUZZLE}'/></folder></opensudoku>"),
            "thermo",
        ),
        (format!("id,puzzle,customConstraints\n1,{PUZZLE},quux"), "quux"),
        (format!("{OTHER}\nType: Killer\nRules: standard\n{PUZZLE}"), "killer"),
        (format!("{}\n{PUZZLE}", json!({"variant": "x", "digits": [1, 2, 3, 4, 5, 6, 7, 8, 9]})), "diagonal"),
        (
            format!(
                "<opensudoku><name>Sudoku X</name><folder><game data='{OTHER}'/></folder><folder><game data='{PUZZLE}'/></folder></opensudoku>"
            ),
            "diagonal",
        ),
        (format!("Sudoku | Anti-Knight\n{PUZZLE}"), "anti-knight"),
        (format!("puzzle,rules\n{PUZZLE},\"Normal sudoku rules apply.\nanti-knight\"\n"), "anti-knight"),
        (format!("Sudoku X\n{OTHER}\n\nNot classic:\n{PUZZLE}"), "diagonal"),
        (format!("L9B{}", "00ep".repeat(81)), "killer"),
        (cell_list() + ".Cage~15~R1C3~R1C4", "killer"),
        (cell_list() + "\n.AntiKnight", "anti-knight"),
        (format!(".Diagonal~1{}", cell_list()), "diagonal"),
        (cell_list() + ".Quux~R1C3~R1C4", "Quux"),
        (sudokupad(",ca:[{ce:[[0,0],[0,1]],v:5}]"), "killer"),
        (sudokupad(",l:[{wp:[[0,0],[9,9]],c:34BBE6}]"), "lines"),
        (sudokupad(",metadata:{antiknight:t}"), "anti-knight"),
        (format!("{OTHER}\n{PUZZLE} {REGIONS}"), "jigsaw"),
        (format!("{PUZZLE},{letters}"), "jigsaw"),
        (format!("{REGIONS}\n{PUZZLE}"), "jigsaw"),
        (format!("{}\n{PUZZLE}", json!({"variant": "diagonal"})), "diagonal"),
        (format!("{}\n{PUZZLE}", json!({"variant": "diagonal", "by": "me ".repeat(40)})), "diagonal"),
        (format!("{}\n{}", plain_rows(PUZZLE), plain_rows(REGIONS)), "jigsaw"),
        (format!("{}\n{}", plain_rows(PUZZLE), plain_rows(&letters)), "jigsaw"),
        (format!("{}\n[Cages]\n17 1 2 3 4\n", plain_rows(PUZZLE)), "killer"),
    ] {
        assert_named(&text, name);
    }
}
