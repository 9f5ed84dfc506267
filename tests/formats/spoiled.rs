//! However a puzzle is spoiled, the solution beside or below it is not read in its place.

use super::*;
use soundoku::board::Rng;

const SIGNS: &str = "?#%&=/@~+!$^<>()[]{}|\\:;,'\"` \t._*-0oOxXlIaeEZé·□○";

fn sign(rng: &mut Rng) -> char {
    SIGNS.chars().nth(rng.below(SIGNS.chars().count())).unwrap()
}

fn spoil(text: &str, rng: &mut Rng) -> String {
    let mut chars: Vec<char> = text.chars().collect();
    let (at, one, other) = (rng.below(chars.len()), sign(rng), sign(rng));
    let mut replace = |change: &mut dyn FnMut(char) -> char| chars.iter_mut().for_each(|c| *c = change(*c));
    match rng.below(10) {
        0 | 1 => replace(&mut |c| if c == '.' { one } else { c }),
        2 => replace(&mut |c| {
            if c != '.' {
                c
            } else if rng.percent(50) {
                one
            } else {
                other
            }
        }),
        3 => replace(&mut |c| if c == '.' { sign(rng) } else { c }),
        4 => return text.replace('.', ["", "nil", "10", "__", "[]", "..."][rng.below(6)]),
        5 => drop(chars.drain(at..chars.len().min(at + 1 + rng.below(12)))),
        6 => chars.truncate(chars.len() - rng.below(chars.len() / 4 + 1)),
        7 => chars.insert(if rng.percent(30) { 0 } else { at }, one),
        8 => chars.insert(at, '\n'),
        _ => chars[at] = one,
    }
    chars.into_iter().collect()
}

fn drawn(cells: &str, form: usize) -> String {
    match form {
        0 => plain_rows(cells),
        1 => rows(cells, |_, row| format!("| {} |", boxed(&row))),
        2 => rows(cells, |_, row| row.join(",")),
        3 => one_by_one(cells, " "),
        _ => cells.to_owned(),
    }
}

/// `puzzle`, and its solution in `form` beside it or below it.
fn with_solution(puzzle: &str, form: usize, rng: &mut Rng) -> String {
    let (puzzle, solution) = (puzzle.trim_end_matches('\n'), drawn(SOLUTION, form));
    let gap = [" ", "\t", ",", ";", ":1:", " | ", " => ", "    "][rng.below(8)];
    let beside = |left: &str, right: &str| {
        let mut right = right.lines();
        let text: String =
            left.lines().map(|it| format!("{it}{gap}{}\n", right.next().unwrap_or_default())).collect();
        text + &right.collect::<Vec<_>>().join("\n")
    };
    match rng.below(9) {
        0 | 1 => beside(puzzle, &solution),
        2 => beside(&solution, puzzle),
        3 => format!("{puzzle}\n{solution}"),
        4 => format!("{puzzle}\n\nSolved:\n{solution}"),
        5 if form > 2 => format!("Puzzle: {puzzle}\nSolution: {solution}"),
        5 => format!("[Puzzle]\n{puzzle}\n[Solution]\n{solution}"),
        6 if form > 3 => format!("{}\n{puzzle},{solution}", ["puzzle,solution", "task,grid"][rng.below(2)]),
        7 => serde_json::json!({"task": puzzle, "grid": SOLUTION}).to_string(),
        _ => format!("{puzzle}\n\n{}", drawn(SOLUTION, rng.below(5))),
    }
}

#[test]
fn the_solution_is_never_read_in_place_of_its_puzzle() {
    let rounds = std::env::var("MUTATIONS").map_or(13_000, |rounds| rounds.parse().unwrap());
    let (mut refused, mut swapped) = (0, Vec::new());
    for seed in 0..rounds {
        let mut rng = Rng::new(seed);
        let form = rng.below(7);
        let puzzle = (0..=rng.below(2)).fold(drawn(PUZZLE, form), |text, _| spoil(&text, &mut rng));
        // Lines of a list before it take the reader's quick way.
        let listed = 2 * rng.below(2);
        let text = format!("{OTHER}\n").repeat(listed) + &with_solution(&puzzle, form, &mut rng);
        let found = read(&text);
        let sparsest =
            found[listed..].iter().flatten().min_by_key(|item| item.puzzle().givens().filled().len());
        let is_lost = found.len() == listed && !text.contains(['#', '%', '/']);
        // A comment is never read, even if it was meant as cells.
        if text.lines().any(|line| line.starts_with(['#', '%'])) {
            continue;
        }
        if is_lost || sparsest.is_some_and(|item| item.puzzle().givens().to_string() == SOLUTION) {
            swapped.push(format!("seed {seed}:\n{text}"));
        }
        refused += u64::from(sparsest.is_none());
    }
    assert!(
        swapped.is_empty(),
        "{} times, first with {}",
        swapped.len(),
        swapped[..swapped.len().min(12)].join("\n")
    );
    assert!(refused > rounds / 2, "only {refused} puzzles were spoiled");
}

#[test]
fn a_full_grid_with_no_puzzle_near_it_is_read() {
    for text in [
        format!("Solution: {SOLUTION}"),
        format!("Solved on 2024-03-01 12:34:56, number 1234\n{}", plain_rows(SOLUTION)),
        format!("0ba55b9cad4b {SOLUTION} 1.2"),
        format!("{SOLUTION}:1:{SOLUTION}"),
        format!(r#"{{"id": 123456, "puzzle": "{SOLUTION}", "solution": "{SOLUTION}"}}"#),
    ] {
        assert_eq!(shown(&text), [SOLUTION], "{text}");
    }
    assert_eq!(shown(format!("{SOLUTION}\n").repeat(4)), [SOLUTION; 4]);
}

#[test]
fn a_puzzle_of_which_little_is_left_still_counts() {
    for puzzle in ["Puzzle: 32..7.8", "Puzzle: none", &PUZZLE.replace(char::is_numeric, "Z")] {
        let found = read(format!("{puzzle}\nSolution: {SOLUTION}"));
        assert!(found.iter().all(Result::is_err), "{puzzle}");
    }
}

#[test]
fn no_solution_of_several_is_read() {
    let unread = PUZZLE.replace('.', "?");
    for text in [
        format!("{unread}\nSolution 1: {SOLUTION}"),
        format!("{unread}\n{unread}\n\n{SOLUTION}\n{SOLUTION}"),
        serde_json::json!({"task": {"cells": unread}, "grid": SOLUTION}).to_string(),
    ] {
        assert!(read(&text).iter().all(Result::is_err), "{text}");
    }
    assert_each_reads(&[serde_json::json!({"task": {"cells": PUZZLE}, "grid": SOLUTION}).to_string()]);
}

#[test]
fn a_slip_in_a_list_of_full_grids_costs_no_other() {
    let with_letter = SOLUTION.replacen('1', "l", 1);
    for (good, bad) in [
        (format!("{SOLUTION}\n"), format!("{}\n", &SOLUTION[1..])),
        (format!("{SOLUTION}\n"), format!("{with_letter}\n")),
        (plain_rows(SOLUTION) + "\n", plain_rows(&with_letter) + "\n"),
    ] {
        let found: Vec<bool> = read(format!("{good}{bad}{good}{good}")).iter().map(Result::is_ok).collect();
        assert_eq!(found, [true, false, true, true], "{bad}");
    }
}

#[test]
fn a_solution_beside_a_rounded_puzzle_is_refused() {
    assert_refused(&format!("board,start\n{SOLUTION},7.004E+75"), "not checked in its place");
}
