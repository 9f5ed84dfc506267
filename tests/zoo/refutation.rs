//! How soon each fault is refuted, alone and behind a solver that replies with its first step.

use super::{Animal, MAX_POSITIONS, Puzzles, first_basic_step, options, test_solver, zoo};
use soundoku::engine::StepFault;
use soundoku::trial::{Reply, Report, Sample, Trial, TrialVerdict};
use soundoku::{Position, Steps};

const SEEDS: std::ops::RangeInclusive<u64> = 1..=10;
/// The faults whose twins fire only where a single or locked candidates apply too.
const SHADOWED: [&str; 3] = ["Hidden single", "Pointing", "Franken X-wing"];

/// Whether it can still go wrong where singles, locked candidates and pairs find nothing.
///
/// Without a hidden single, a house with as many candidates as twice its open cells has each digit
/// twice. So what looks like a BUG+1 in its cells is one, and no slip in counting its houses shows.
fn outlasts_basics(animal: &Animal) -> bool {
    !animal.fault.starts_with("BUG+1")
}

fn positions_needed(animal: &Animal, trial: &Trial) -> Option<u64> {
    let report = trial.run(animal);
    (report.verdict == TrialVerdict::Refuted).then_some(report.positions)
}

fn is_refuted_by(animal: &Animal, sample: &Sample) -> bool {
    matches!(sample.judge(animal), Err(StepFault::False(_)))
}

fn refuted(animal: &Animal, trial: &Trial) -> Report {
    let report = trial.run(animal);
    assert_eq!(report.verdict, TrialVerdict::Refuted, "{report}");
    let position = &report.counterexample().unwrap().position;
    assert!(is_refuted_by(animal, &Sample::new(position.clone()).unwrap()), "{report}");
    report
}

#[test]
fn every_fault_is_refuted_blind_and_shrunk() {
    assert!(zoo().len() >= 30);
    for animal in zoo() {
        let report = refuted(&animal, &animal.trial(1));
        assert!(report.counterexample().unwrap().position.open_cells().len() <= 40, "{report}");
    }
}

#[test]
fn every_fault_is_refuted_behind_a_first_step_solver() {
    for animal in zoo().into_iter().filter(outlasts_basics).map(Animal::behind_basics) {
        let report = refuted(&animal, &animal.trial(1));
        assert_eq!(first_basic_step(&report.counterexample().unwrap().position), None, "{report}");
    }
}

/// The twins share a trial, each under its label.
#[test]
fn every_sound_twin_passes_alone_and_behind_a_first_step_solver() {
    for puzzles in [Puzzles::Unique, Puzzles::Any, Puzzles::PencilMarks] {
        let twins: Vec<Animal> =
            zoo().into_iter().filter(|it| it.puzzles == puzzles).map(Animal::twin).collect();
        let mut options = options(1, 2_000);
        (options.any_puzzle, options.pencil_marks) =
            (puzzles == Puzzles::Any, puzzles == Puzzles::PencilMarks);
        let all_steps = |position: &Position| {
            let conclusions =
                |twin| Steps::first(twin, position).map_or(Vec::new(), |step| step.conclusions());
            twins.iter().fold(Reply::new(), |reply, twin| reply.with(twin.fault, conclusions(twin as _)))
        };
        let alone = test_solver(&options, all_steps);
        assert_eq!((alone.verdict, alone.labels.len()), (TrialVerdict::Passed, twins.len()), "{alone}");
        options.positions = Some(MAX_POSITIONS);
        let behind = test_solver(&options, |position| {
            first_basic_step(position).map_or_else(|| all_steps(position), |step| step.conclusions().into())
        });
        assert!(behind.labels.len() > twins.len());
        for label in &behind.labels {
            let is_shadowed = SHADOWED.iter().any(|start| label.label.starts_with(start));
            assert_eq!(
                label.verdict,
                if is_shadowed { TrialVerdict::Untested } else { TrialVerdict::Passed },
                "{behind}"
            );
        }
    }
}

#[test]
#[ignore = "prints a table, and takes some minutes"]
fn print_the_positions_needed_on_ten_seeds() {
    println!("| Fault | Alone | Without near misses | Behind a first-step solver |\n|---|--:|--:|--:|");
    let mut escaped = Vec::new();
    for animal in zoo() {
        let mut figures = |animal: Animal, has_near_misses: bool| {
            let trial = |seed| {
                if has_near_misses { animal.trial(seed) } else { animal.trial(seed).without_near_misses() }
            };
            let mut counts: Vec<u64> =
                SEEDS.map(|it| positions_needed(&animal, &trial(it)).unwrap_or(u64::MAX)).collect();
            counts.sort_unstable();
            escaped.extend((has_near_misses && counts.contains(&u64::MAX)).then_some(animal.fault));
            let shown = |count: u64| if count == u64::MAX { "escapes".to_owned() } else { count.to_string() };
            format!("{} / {}", shown(counts[counts.len() / 2]), shown(counts[counts.len() - 1]))
        };
        let (alone, without) = (figures(animal, true), figures(animal, false));
        let behind = if outlasts_basics(&animal) {
            figures(animal.behind_basics(), true)
        } else {
            "sound there".into()
        };
        println!("| {} | {alone} | {without} | {behind} |", animal.fault);
    }
    assert!(escaped.is_empty(), "{escaped:?}");
}
