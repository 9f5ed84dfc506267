//! Text that is passed over holds no puzzle, and text that holds none is no fault.

use super::*;
use serde_json::json;

#[test]
fn a_grid_in_unknown_markup_is_reported() {
    let latex = rows(PUZZLE, |_, row| row.join(" & ").replace('.', "") + r" \\ \hline");
    let html = rows(PUZZLE, |_, row| format!("<tr><td>{}</td></tr>", row.join("</td><td>").replace('.', "")));
    for markup in [latex, html] {
        let found = shown(format!("{OTHER}\n\n{markup}"));
        assert!(found.len() == 2 && found[1].starts_with("line 3: nine rows"), "{found:?}");
    }
}

#[test]
fn a_second_puzzle_is_no_side_panel() {
    let beside =
        |right: &str| rows(PUZZLE, |at, row| format!("{}  and  {}", row.concat(), &right[9 * at..][..9]));
    assert_refused(&beside(OTHER), "side by side");
    assert_each_reads(&[beside(SOLUTION)]);
}

#[test]
fn a_spoiled_puzzle_in_another_field_is_not_dropped() {
    assert_refused(&json!({"easy": PUZZLE, "hard": OTHER[1..]}).to_string(), "no puzzle");
}

#[test]
fn struck_candidates_are_kept_anywhere_in_a_list() {
    let found = positions(format!("{PUZZLE}: 513 519\n").repeat(3)).unwrap();
    assert!(found.len() == 3 && found.iter().all(|position| !position.is_start()));
    assert_each_reads(&[format!("{PUZZLE}:100 200")]);
}

#[test]
fn a_credit_link_is_a_title() {
    for link in [
        "https://example.com/",
        "www.sudokuwiki.org/sudoku.htm",
        "http://forum.enjoysudoku.com/the-hardest-sudokus-t6539.html",
        "Made with https://sudoku.coach/en/play",
    ] {
        assert_each_reads(&[format!("{link}\n{PUZZLE}"), format!("{PUZZLE}\n\n{link}")]);
    }
    for link in ["https://example.com/p/1234", "https://example.com/?id=abc", "https://sudokupad.app/abcdef"]
    {
        assert!(shown(format!("{link}\n{PUZZLE}"))[0].contains("the link"), "{link}");
    }
}

#[test]
fn a_second_puzzle_in_a_field_is_reported() {
    let digits: Vec<u32> = OTHER.chars().map(|cell| cell.to_digit(10).unwrap_or(0)).collect();
    let fewer = PUZZLE.replacen('3', ".", 1);
    let others = [json!(OTHER), json!(OTHER[1..]), json!(fewer), json!(digits), json!({"next": [OTHER]})];
    for other in others {
        assert_refused(&json!({"puzzle": PUZZLE, "extra": other}).to_string(), "the field \"extra");
    }
    let beside_position = json!({"puzzle": OTHER, "position": {"givens": PUZZLE}});
    assert_refused(&beside_position.to_string(), "\"puzzle\" holds a second grid");
    let marks = "| 12 345 6 | 78 9 12 | 34 56 789 |\n".repeat(9);
    assert_refused(&format!("puzzle,marks\n{PUZZLE},\"{marks}\""), "\"marks\" may hold a grid");
    assert_refused(&format!("puzzle,extra\n{PUZZLE},{OTHER}"), "\"extra\" holds a second grid");
}

#[test]
fn a_field_with_an_entry_for_each_cell_is_reported() {
    for marks in [
        json!(vec!["12"; 81]),
        json!(vec![[1, 2]; 81]),
        json!(vec![[[1, 2]; 9]; 9]),
        json!(vec!["even"; 81]),
        json!("12.......".repeat(81)),
        json!({"r1c3": [4, 5]}),
    ] {
        assert_refused(&json!({"puzzle": PUZZLE, "pencilmarks": marks}).to_string(), "\"pencilmarks\"");
    }
}

#[test]
fn fields_that_add_nothing_to_the_puzzle_are_no_fault() {
    let fixed: Vec<bool> = PUZZLE.chars().map(|cell| cell != '.').collect();
    let stage = PUZZLE.replacen('.', "5", 1);
    let object = json!({"puzzle": PUZZLE, "copy": zeros(), "fixed": fixed, "current": stage, "full": SOLUTION,
                        "notes": vec![[0; 0]; 81], "url": format!("https://example.com/?p={PUZZLE}"), "at": "1:2"});
    let report = json!({"counterexample": {"position": {"givens": PUZZLE}}, "reached_from": OTHER});
    assert_each_reads(&[report.to_string()]);
    assert_each_reads(&[object.to_string(), format!("id,puzzle,state,full\n1,{PUZZLE},{stage},{SOLUTION}")]);
}

#[test]
fn a_repeated_json_field_is_reported() {
    assert_refused(&format!(r#"{{"puzzle": "{OTHER}", "puzzle": "{PUZZLE}"}}"#), "comes twice");
    assert_refused(
        &format!(r#"[{{"puzzle": "{PUZZLE}", "meta": {{"x": true, "x": false}}}}]"#),
        "comes twice",
    );
}

#[test]
fn placements_beside_a_grid_are_reported_and_steps_are_not() {
    let grid = plain_rows(PUZZLE);
    for list in ["r1c3=5", "R1C3 = 5, r1c4 = 6", "Extra givens: r1c3=5 and r1c4=6."] {
        let panel =
            rows(PUZZLE, |at, row| format!("| {} |  {}", boxed(&row), if at == 2 { list } else { "" }));
        for text in [format!("{grid}{list}"), format!("{list}\n{grid}"), format!("{PUZZLE} {list}"), panel] {
            let found = shown(format!("{OTHER}\n\n{text}"));
            assert!(
                found.len() == 3 && found.iter().any(|it| it.contains("a list of digits")),
                "{found:?} in\n{text}"
            );
        }
    }
    let steps = ["Naked single: r1c3=5", "Kite => r1c3=5", "  r1c3<>4 r1c3=5", "# r1c3=5"];
    assert_each_reads(&steps.map(|step| format!("{grid}{step}")));
}

#[test]
fn a_solution_beside_a_short_link_is_not_read_in_its_place() {
    assert_refused(&format!("https://sudokupad.app/abc123 {SOLUTION}"), "may be its puzzle");
    assert_eq!(shown(format!("https://www.sudokuwiki.org/sudoku.htm?bd={SOLUTION}")), [SOLUTION]);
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
fn a_stray_quote_swallows_no_row() {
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
fn a_puzzle_in_xml_outside_a_game_is_reported() {
    for first in [format!("<puzzle>{OTHER}</puzzle>"), format!("<game puzzle='{OTHER}' data='{PUZZLE}'/>")] {
        let found = shown(format!("<opensudoku>\n{first}\n<game data='{PUZZLE}'/>\n</opensudoku>"));
        assert!(found.len() == 2 && found[0].starts_with("line 2") && found[1] == PUZZLE, "{found:?}");
    }
}
