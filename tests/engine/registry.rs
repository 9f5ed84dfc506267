//! Properties of every technique in the registry. A new one is covered with no new wiring.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use soundoku::board::{Candidates, Rng, Symmetry};
use soundoku::technique::{self, Entry};
use soundoku::trial::{Sample, Trial, TrialVerdict, strategies};
use soundoku::{Position, Steps, Technique, search, verify};
use std::cell::Cell;
use std::collections::BTreeSet;

const FIRINGS: usize = 25;

fn runner(cases: u32) -> TestRunner {
    TestRunner::new(Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })
}

/// Everything that `entry` removes or places, with the placements also as the removals that they imply.
fn conclusions(entry: &Entry, position: &Position) -> Candidates {
    let mut reached = Candidates::EMPTY;
    for step in Steps::all(entry, position) {
        reached |= *step.removed();
        step.placed()
            .iter()
            .for_each(|placed| reached |= Candidates::new(position.candidates(placed.cell), placed.cell));
    }
    reached
}

#[test]
fn every_technique_fires_is_sound_and_keeps_its_conclusions_under_symmetry() {
    let mut rng = Rng::new(2);
    for entry in technique::sound() {
        let (id, trial) = (entry.id(), Trial::new().seed(5).with_pencil_marks());
        let mut fired = 0;
        for sample in trial.samples(entry) {
            let position = sample.position();
            if !sample.judge(entry).unwrap_or_else(|fault| panic!("{id}: {fault} in {position:?}")) {
                continue;
            }
            let (symmetry, reached) = (Symmetry::random(&mut rng), conclusions(entry, position));
            assert_eq!(
                symmetry.candidates(&reached),
                conclusions(entry, &symmetry.position(position)),
                "{id} in {position:?}"
            );
            let first =
                Steps::first(entry, position).unwrap_or_else(|| panic!("{id} has steps and no first"));
            // A sentence of its own, and not the list of truths that a step gets without one.
            let text = &first.explanation().text;
            assert!(first.technique() == id && !text.starts_with("This follows from"), "{first:?}");
            assert!(text.contains(|c: char| c.is_ascii_digit()), "{id} names no cell or digit: {text}");
            let puzzle = verify::count(position.puzzle(), 2).uniqueness();
            assert_eq!(verify::check_reason(position, &first, entry.most_truths(), puzzle), Ok(()), "{id}");
            fired += 1;
            if fired == FIRINGS {
                break;
            }
        }
        assert_eq!(fired, FIRINGS, "{id} seldom fires");
    }
}

#[test]
fn no_technique_errs_on_the_exported_strategy() {
    let fired = Cell::new(0);
    let property = |sample: Sample| {
        for entry in technique::sound() {
            let has_fired = sample
                .judge(entry)
                .map_err(|fault| TestCaseError::fail(format!("{}: {fault}", entry.id())))?;
            fired.set(fired.get() + usize::from(has_fired));
        }
        Ok(())
    };
    runner(200).run(&strategies::samples(), property).unwrap();
    assert!(fired.get() > 2_000, "{fired:?}");
}

#[test]
fn the_strategy_finds_and_shrinks_a_position_that_refutes_the_exhibit() {
    let exhibit = technique::named("type-d-as-published").unwrap();
    let property = |sample: Sample| {
        prop_assert!(!matches!(sample.judge(exhibit), Err(soundoku::engine::StepFault::False(_))));
        Ok(())
    };
    let Err(proptest::test_runner::TestError::Fail(_, sample)) =
        runner(50_000).run(&strategies::samples(), property)
    else {
        panic!("the exhibit passed");
    };
    assert!(sample.position().open_cells().len() <= 28);
}

#[test]
fn the_solvers_agree_also_after_a_shuffle() {
    let seen = std::cell::RefCell::new(BTreeSet::new());
    let property = |(puzzle, symmetry): (soundoku::Puzzle, Symmetry)| {
        let (witness, fast) = (verify::count(&puzzle, 50), search::count(&symmetry.puzzle(&puzzle), 50));
        prop_assert_eq!(witness.found(), fast.found());
        prop_assert_eq!(
            witness.unique_solution().map(|grid| symmetry.grid(grid)),
            fast.unique_solution().copied()
        );
        let solve = soundoku::engine::Solver::catalog().without_steps().solve(&Position::new(puzzle));
        prop_assert_eq!(solve.uniqueness, witness.uniqueness());
        prop_assert_eq!(
            Some(solve.position.values()).filter(|_| solve.position.is_filled()),
            witness.unique_solution()
        );
        seen.borrow_mut().insert(witness.uniqueness().as_str());
        Ok(())
    };
    runner(100).run(&(strategies::puzzles(), strategies::symmetries()), property).unwrap();
    assert_eq!(seen.into_inner().len(), 3);
}

#[test]
fn the_exhibit_is_refuted_from_any_seed_by_a_unique_puzzle() {
    let exhibit = technique::named("type-d-as-published").unwrap();
    let mut puzzles = BTreeSet::new();
    for seed in 0..20 {
        let report = Trial::new().seed(seed).run(exhibit);
        assert_eq!(report.verdict, TrialVerdict::Refuted, "{report}");
        let found = report.counterexample().unwrap();
        assert_eq!(verify::count(found.position.puzzle(), 2).unique_solution(), Some(&found.solution));
        assert!(found.position.holds(&found.solution) && !found.wrong.is_true_of(&found.solution));
        puzzles.insert(*found.position.values());
    }
    assert_eq!(puzzles.len(), 20);
}

#[test]
fn every_entry_is_complete_and_has_names_of_its_own() {
    let mut names = BTreeSet::new();
    for entry in technique::all() {
        let id = entry.id();
        assert!(
            entry.aliases().iter().chain([&id]).all(|name| names.insert(name.to_string())),
            "{id} repeats a name"
        );
        assert!(
            !entry.name().is_empty() && entry.pattern().ends_with('.') && entry.why().ends_with('.'),
            "{id}"
        );
    }
    assert!(
        ('a'..='f').all(
            |letter| technique::named(&format!("type-{letter}")).is_some_and(|entry| !entry.is_exhibit())
        )
    );
}
