//! The positions of the harness, and its verdicts.

use arbitrary::{Arbitrary, Unstructured};
use soundoku::board::{Rng, Uniqueness};
use soundoku::trial::{Fuzzer, Sample, Trial, TrialVerdict};
use soundoku::{Flow, Position, Step, Steps, Technique, technique, verify};

fn named(id: &str) -> &'static dyn Technique {
    technique::named(id).unwrap()
}

/// A position that held no solution would pass every technique.
fn assert_valid(sample: &Sample) {
    let position = sample.position();
    assert!(verify::count_held(position, 2).found() > 0 && position.holds(sample.solution()), "{position:?}");
    assert_eq!(
        verify::count(position.puzzle(), 2).uniqueness() == Uniqueness::Unique,
        sample.is_unique(),
        "{position:?}"
    );
}

#[test]
fn every_position_is_valid_and_as_unique_as_it_says() {
    let samples: Vec<Sample> =
        Trial::new().positions(4_000).with_pencil_marks().samples(named("x-wing")).collect();
    samples.iter().for_each(assert_valid);
    assert!(samples.iter().filter(|sample| !sample.is_unique()).count() > 20);
    assert!(samples.iter().filter(|sample| !sample.position().puzzle().is_classic()).count() > 200);
    assert!(samples.iter().filter(|sample| !sample.position().placed_cells().is_empty()).count() > 200);
}

#[test]
fn a_subject_that_assumes_one_solution_gets_only_classic_unique_puzzles() {
    let trial = Trial::new().positions(2_000);
    assert!(
        trial
            .samples(named("type-a"))
            .all(|sample| sample.is_unique() && sample.position().puzzle().is_classic())
    );
}

#[test]
fn any_bytes_decode_into_a_valid_position() {
    let mut rng = Rng::new(6);
    for length in 0..300 {
        let bytes: Vec<u8> = (0..length).map(|_| rng.next_u64() as u8).collect();
        assert_valid(&Sample::arbitrary(&mut Unstructured::new(&bytes)).unwrap());
    }
}

fn random_inputs(seed: u64) -> impl Iterator<Item = Vec<u8>> {
    let mut rng = Rng::new(seed);
    std::iter::repeat_with(move || (0..rng.below(16)).map(|_| rng.next_u64() as u8).collect())
}

#[test]
fn random_bytes_make_nine_techniques_in_ten_fire_in_the_fuzzer() {
    let mut fuzzer = Fuzzer::new(technique::sound().map(|entry| entry as _));
    random_inputs(1).take(3_000).for_each(|bytes| fuzzer.run(&bytes).unwrap());
    let silent: Vec<_> = fuzzer.firings().filter(|&(_, fired)| fired == 0).collect();
    assert!(silent.len() * 10 <= technique::sound().count(), "{silent:?}");
}

#[test]
fn an_input_that_crashes_the_fuzzer_does_so_in_a_fresh_one() {
    let fuzzer = || Fuzzer::new([named("type-d-as-published")]);
    let mut used = fuzzer();
    let (bytes, failure) =
        random_inputs(2).take(3_000).find_map(|bytes| used.run(&bytes).err().map(|it| (bytes, it))).unwrap();
    assert_eq!(failure.step.technique(), "type-d-as-published");
    assert_eq!(fuzzer().run(&bytes), Err(failure));
}

#[test]
fn after_leaves_only_positions_where_those_techniques_find_nothing() {
    let simpler = ["naked-single", "hidden-single", "pointing"].map(named);
    let trial = Trial::new().positions(300).after(simpler);
    let samples: Vec<Sample> = trial.samples(named("type-a")).collect();
    assert!(
        samples
            .iter()
            .all(|sample| simpler.iter().all(|&simple| Steps::first(simple, sample.position()).is_none()))
    );
    assert!(samples.iter().filter(|sample| sample.judge(named("type-a")) == Ok(true)).count() >= 30);
}

#[test]
fn a_seed_replays() {
    let run = |seed| Trial::new().seed(seed).run(named("type-d-as-published"));
    assert_eq!(run(11), run(11));
    assert_ne!(run(11).failure, run(12).failure);
}

/// Emits whatever step its function makes.
struct Twisted(fn(&Position) -> Step);

impl Technique for Twisted {
    fn id(&self) -> &str {
        "twisted"
    }

    fn most_truths(&self) -> usize {
        1
    }

    fn find(&self, position: &Position, steps: &mut Steps) -> Flow {
        steps.emit(self.0(position))
    }
}

#[test]
fn silence_is_untested_and_a_missing_reason_is_unjustified() {
    let trial = Trial::new().positions(200);
    assert_eq!(trial.run(&Twisted(|_| Step::default())).verdict, TrialVerdict::Untested);
    let reasonless = Twisted(|position| {
        Steps::first(named("pointing"), position)
            .map_or(Step::default(), |step| Step::remove_all(*step.removed()))
    });
    let report = trial.run(&reasonless);
    assert_eq!(
        (report.verdict, report.positions, report.counterexample()),
        (TrialVerdict::Unjustified, 200, None)
    );
    assert_eq!(trial.without_reasons().run(&reasonless).verdict, TrialVerdict::Passed);
}

#[test]
fn a_reason_that_serves_one_step_does_not_excuse_the_next() {
    /// Gives the reason of a pointing pair to a second step too, which is true but has another cause.
    struct Borrower(fn(&Position, Step) -> Option<Step>);

    impl Technique for Borrower {
        fn id(&self) -> &str {
            "borrower"
        }

        fn most_truths(&self) -> usize {
            1
        }

        fn find(&self, position: &Position, steps: &mut Steps) -> Flow {
            let Some(step) = Steps::first(named("pointing"), position) else { return Flow::Continue(()) };
            let second = self.0(position, Step::default().because(step.reason().truths()));
            [step].into_iter().chain(second).try_for_each(|step| steps.emit(step))
        }
    }

    let verdict = |borrow| Trial::new().seed(1).positions(200).run(&Borrower(borrow)).verdict;
    assert_eq!(verdict(|_, _| None), TrialVerdict::Passed);
    let removes = |position: &Position, step: Step| {
        let other = Steps::first(named("claiming"), position)?.removed().iter().next()?;
        Some(step.and_remove(other.digit, other.cell))
    };
    let places = |position: &Position, step: Step| {
        let other = Steps::first(named("hidden-single"), position)?.placed().iter().next()?;
        Some(step.and_place(other.digit, other.cell))
    };
    assert_eq!([verdict(removes), verdict(places)], [TrialVerdict::Unjustified; 2]);
}

#[test]
fn a_search_that_was_cut_short_is_no_pass() {
    struct Hasty(&'static dyn Technique);
    impl Technique for Hasty {
        fn id(&self) -> &str {
            "hasty"
        }
        fn most_truths(&self) -> usize {
            1
        }
        fn find(&self, position: &Position, steps: &mut Steps) -> Flow {
            steps.give_up();
            self.0.find(position, steps)
        }
    }
    let single = technique::named("naked-single").unwrap();
    let trial = Trial::new().positions(20).without_near_misses();
    assert_eq!(
        [trial.run(single), trial.run(&Hasty(single))].map(|it| it.verdict),
        [TrialVerdict::Passed, TrialVerdict::Unknown]
    );
}
