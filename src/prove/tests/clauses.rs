//! The meaning of the premises, and their clauses, against real positions.

use super::scene::{Scene, random_position, random_scene};
use crate::board::{Candidate, Candidates, Cells, Digit, Grid, Position, Rng, Symmetry};
use crate::certificate::clauses::{self, Clause, Literal, given, harmed, value};
use crate::certificate::{Change, Trade};
use crate::prove::{ProofVerdict, prove};
use crate::rule::Kind;
use crate::{Steps, search};
use std::array;
use std::collections::HashSet;

/// The variables that are true of a position, its solution and the candidates that a step removes.
fn model(position: &Position, solution: &Grid, removed: Candidates) -> HashSet<Literal> {
    let harmed = (removed & solution.by_digit()).cells().iter().map(harmed);
    let givens = position.puzzle().givens().filled().iter().map(given);
    solution.entries().map(value).chain(givens).chain(harmed).collect()
}

fn satisfies(model: &HashSet<Literal>, clauses: &[Clause]) -> bool {
    clauses.iter().all(|clause| clause.iter().any(|&literal| model.contains(&literal.abs()) == (literal > 0)))
}

fn removed(scene: &Scene) -> Candidates {
    Candidates::new(scene.removal.0, scene.removal.1) & *scene.position.all_candidates()
}

#[test]
fn the_matcher_and_the_checker_read_the_premises_as_they_are_defined() {
    let (mut rng, mut matches) = (Rng::new(2), 0);
    for _ in 0..4_000 {
        let Scene { rule, bindings, position, is_match, .. } = random_scene(&mut rng);
        let shape = rule.shape();
        let lies_right =
            shape.kinds().all(|(var, kind)| kind == Kind::Digit || shape.layout_allows(var, &bindings));
        let is_instance = lies_right && shape.instance(&bindings).holds_in(&position);
        assert_eq!(is_instance, is_match, "{}", rule.source());
        assert_eq!(rule.shape().holds(&bindings, &position, &|_| false), is_match, "{}", rule.source());
        matches += usize::from(is_match);
    }
    assert!((2_000..3_500).contains(&matches), "{matches}");
}

#[test]
fn each_real_match_satisfies_the_clauses_and_the_denial_just_where_it_is_wrong() {
    let (mut rng, mut wrong) = (Rng::new(3), 0);
    for scene in (0..4_000).map(|_| random_scene(&mut rng)).filter(|scene| scene.is_match) {
        let instance = scene.rule.shape().instance(&scene.bindings);
        let model = model(&scene.position, &scene.solution, removed(&scene));
        let is_wrong = removed(&scene).iter().any(|candidate| scene.solution.holds(candidate));
        assert!(satisfies(&model, &clauses::of_premises(&instance)), "{}", scene.rule.source());
        assert_eq!(satisfies(&model, &clauses::of_denial(&instance)), is_wrong, "{}", scene.rule.source());
        wrong += usize::from(is_wrong);
    }
    assert!(wrong > 500, "{wrong}");
}

#[test]
fn each_solution_satisfies_the_clauses_of_the_grid() {
    let mut rng = Rng::new(4);
    for (position, solution) in (0..30).map(|_| random_position(&mut rng)) {
        assert!(satisfies(&model(&position, &solution, Candidates::EMPTY), clauses::of_grid()));
    }
}

#[test]
fn a_unique_puzzle_satisfies_the_clause_of_each_trade_in_its_solution() {
    let (mut rng, mut trades) = (Rng::new(5), 0);
    for _ in 0..200 {
        let (puzzle, solution) = search::generate(&mut rng);
        let loose = crate::Puzzle::new(solution.restricted_to(Cells::ALL.filter(|_| rng.percent(40))));
        for other in search::count(&loose, 2).solutions().iter().filter(|&other| *other != solution) {
            let change =
                |cell| Change { cell, old: solution.get(cell).unwrap(), new: other.get(cell).unwrap() };
            let clause = [Trade(solution.differences(other).iter().map(change).collect()).clause()];
            let model =
                |puzzle: &crate::Puzzle| model(&Position::new(puzzle.clone()), &solution, Candidates::EMPTY);
            assert!(satisfies(&model(&puzzle), &clause) && !satisfies(&model(&loose), &clause));
            trades += 1;
        }
    }
    assert!(trades > 100, "{trades}");
}

#[test]
fn the_search_finds_the_step_of_each_real_match_and_of_its_transposition() {
    let lines = array::from_fn(|line| line);
    let flip = Symmetry::new(lines, lines, true, array::from_fn(Digit::from_index));
    let (mut rng, mut found) = (Rng::new(6), 0);
    for scene in (0..60).map(|_| random_scene(&mut rng)).filter(|scene| scene.is_match) {
        let reached =
            |position| Steps::all(&scene.rule, position).iter().flat_map(|it| it.removed().iter()).collect();
        let transposed = flip.position(&scene.position);
        let (plain, flipped): (Candidates, Candidates) = (reached(&scene.position), reached(&transposed));
        if [&scene.position, &transposed].iter().all(|position| Steps::search(&scene.rule, position).1) {
            assert!(removed(&scene).is_subset(&plain), "{}", scene.rule.source());
            assert_eq!(flip.candidates(&plain), flipped, "{}", scene.rule.source());
            found += usize::from(!removed(&scene).is_empty());
        }
    }
    assert!(found > 10, "{found}");
}

#[test]
fn a_rule_that_is_wrong_in_a_real_position_is_refuted() {
    let mut rng = Rng::new(7);
    let is_wrong = |scene: &Scene| removed(scene).iter().any(|it: Candidate| scene.solution.holds(it));
    let scenes = std::iter::repeat_with(|| random_scene(&mut rng)).filter(|it| it.is_match && is_wrong(it));
    for scene in scenes.take(60) {
        let verdict = prove(&scene.rule, &|| false);
        assert!(matches!(verdict, ProofVerdict::Refuted(_)), "{verdict:?} for {}", scene.rule.source());
    }
}
