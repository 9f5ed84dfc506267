//! Forcing chains and nets against plain trial and error.

use super::{
    assert_agrees, candidates_where, checked_steps, clash, drawn, links, solver, stuck_positions, truths,
};
use soundoku::Step;
use soundoku::board::{Candidate, Candidates, Cells, Digit, Digits, Grid, Houses, Position};
use soundoku::engine::Outcome;
use soundoku::step::Truth;

/// The position after `start` and the singles that follow, unless they meet a contradiction.
fn follow(position: &Position, start: Candidate) -> Option<Position> {
    let mut position = position.clone();
    position.place(start);
    place_singles(&mut position).then_some(position)
}

/// False if that meets a contradiction.
fn place_singles(position: &mut Position) -> bool {
    loop {
        let open = position.open_cells();
        for cell in open {
            position
                .candidates(cell)
                .single()
                .into_iter()
                .for_each(|d| position.place(Candidate::new(cell, d)));
        }
        for house in Houses::ALL {
            for digit in Digits::ALL {
                let hidden = position.places_in(digit, house).single();
                hidden.into_iter().for_each(|cell| position.place(Candidate::new(cell, digit)));
            }
        }
        if position.open_cells() == open {
            let possible = *position.all_candidates() | position.values().by_digit();
            let is_everywhere = |digit| possible[digit].houses() == Houses::ALL;
            return possible.cells() == Cells::ALL && Digits::ALL.iter().all(is_everywhere);
        }
    }
}

fn fails_nested(position: &Position, start: Candidate) -> bool {
    let Some(mut inner) = follow(position, start) else { return false };
    loop {
        let failing = candidates_where(&inner, |candidate| follow(&inner, candidate).is_none());
        Step::remove_all(failing).apply(&mut inner);
        if failing.is_empty() || !place_singles(&mut inner) {
            return !failing.is_empty();
        }
    }
}

/// What all the candidates of a cell, or of a house digit, exclude, where there are at least `fewest`.
fn agreed(
    position: &Position,
    (is_cell, fewest): (bool, usize),
    excludes: impl Fn(Candidate) -> Candidates,
) -> Candidates {
    let chosen = truths(position)
        .into_iter()
        .filter(|(truth, members)| matches!(truth, Truth::Cell(_)) == is_cell && members.len() >= fewest);
    let common = |(_, members): (Truth, Vec<Candidate>)| {
        let others = candidates_where(position, |candidate| !members.contains(&candidate));
        members.into_iter().fold(others, |common, member| common & excludes(member)).iter()
    };
    chosen.flat_map(common).collect()
}

#[test]
fn forcing_chains_agree() {
    for (id, is_cell) in [("cell-forcing-chain", true), ("region-forcing-chain", false)] {
        assert_agrees(id, 4, |position| {
            let graph = links::grouped(position);
            agreed(position, (is_cell, 3), |start| {
                let reached = graph.follow(start.into(), 6);
                candidates_where(position, |target| {
                    clash(start, target) || reached.keys().any(|&n| clash(n, target))
                })
            })
        });
    }
}

#[test]
fn forcing_nets_agree() {
    for (id, is_cell) in [("cell-forcing-net", true), ("region-forcing-net", false)] {
        assert_agrees(id, 60, |position| {
            agreed(position, (is_cell, 2), |start| {
                let gone = |end: Position| {
                    *position.all_candidates() - *end.all_candidates() - end.values().by_digit()
                };
                follow(position, start).map(gone).unwrap_or_default()
            })
        });
    }
}

#[test]
fn contradiction_nets_agree() {
    assert_agrees("contradiction-net", 30, |p| candidates_where(p, |start| follow(p, start).is_none()));
}

#[test]
fn nested_nets_agree() {
    assert_agrees("nested-net", 6, |p| candidates_where(p, |start| fails_nested(p, start)));
}

#[test]
fn nets_and_singles_solve_generated_puzzles() {
    let solver = solver(&["contradiction-net", "nested-net"]);
    for position in stuck_positions(4).take(50) {
        assert_eq!(solver.solve(&position).outcome, Outcome::Solved, "{}", position.values());
    }
}

/// Each cell allows all of 1 to 4 or all of 5 to 8. A stray 1 leaves four cells three digits.
#[test]
fn a_naked_quad_takes_nets_nested_twice() {
    let solution: Grid =
        "189754632475236819263918754716493528928675341354182967842567193697341285531829476".parse().unwrap();
    let stray =
        Candidate::new(solution.by_digit()[Digit::from_index(4)].first().unwrap(), Digit::from_index(0));
    let mut position = drawn("");
    for entry in solution.entries() {
        let quad = Digits::from_bits(0b1111 << (entry.digit.index() / 4 * 4));
        position.keep(entry.cell, if entry.cell == stray.cell { quad | stray.digit } else { quad });
    }
    let steps = checked_steps("nested-net", &position);
    assert_eq!(steps.iter().map(|step| *step.removed()).collect::<Vec<_>>(), [stray.into()]);
    assert!(steps[0].explanation().branches.iter().any(|line| line.starts_with("    ")));
}
