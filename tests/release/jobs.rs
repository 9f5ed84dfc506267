//! Every job can be stopped, says how far it has come, and then gives no good verdict.

use soundoku::Position;
use soundoku::api::{self, CheckError, CheckOptions, Control, Engine, GenerateError, Progress, Status};
use soundoku::board::{Grid, Puzzle};
use soundoku::engine::Outcome;
use std::cell::Cell;
use std::time::Duration;

const HARD: &str = ".8752........1.....21.3.4.......39...9.48.217.......3..6....5.91.5....8...27.....";
const STOPPED: Control = Control::new().stop_when(&|| true);

fn hard() -> Position {
    HARD.parse().unwrap()
}

#[test]
fn a_solve_reports_its_steps_and_stops_between_them() {
    let done = Cell::new(0);
    let (listen, is_cancelled) = (|progress: Progress| done.set(progress.done), || done.get() == 3);
    let control = Control::new().on_progress(&listen).stop_when(&is_cancelled);
    let report = api::solve(&hard(), &Default::default(), &control).unwrap();
    assert_eq!(
        (report.step_count(), &report.solve.outcome, report.status()),
        (3, &Outcome::Stopped, Status::NoAnswer)
    );
    let json = serde_json::to_value(&report).unwrap();
    assert_eq!((&json["verdict"], &json["solved"]), (&"unknown".into(), &false.into()));
}

#[test]
fn a_count_that_would_never_end_can_be_stopped() {
    for engine in [Engine::Both, Engine::Fast, Engine::Dlx] {
        let asked = Cell::new(0);
        let is_cancelled = || asked.replace(asked.get() + 1) >= 3;
        let mut options = CheckOptions::default();
        (options.count, options.engine) = (u64::MAX, engine);
        let result =
            api::check(&Puzzle::new(Grid::EMPTY), &options, &Control::new().stop_when(&is_cancelled));
        assert_eq!(result.unwrap_err(), CheckError::Stopped);
    }
}

#[test]
fn a_stopped_job_has_no_answer() {
    assert_eq!(api::hint(&hard(), &Default::default(), &STOPPED).unwrap().status(), Status::NoAnswer);
    assert_eq!(api::rate(&hard(), &Default::default(), &STOPPED).status(), Status::NoAnswer);
    assert_eq!(api::generate(&Default::default(), &STOPPED).unwrap_err(), GenerateError::Stopped);
    let rule = include_str!("../../proofs/type-f.rule").parse().unwrap();
    assert_eq!(api::prove(&rule, &Default::default(), &STOPPED).status(), Status::NoAnswer);
}

#[test]
fn a_time_limit_follows_the_given_clock_and_the_earlier_one_holds() {
    let now = Cell::new(100);
    let clock = || Duration::from_secs(now.get());
    let control = Control::new().with_clock(&clock).within(Duration::from_secs(5)).within(Duration::MAX);
    now.set(104);
    assert!(!control.should_stop());
    now.set(105);
    assert!(control.should_stop());
}

#[test]
fn a_rule_gives_the_same_steps_by_itself_as_through_the_job() {
    let rule: soundoku::rule::Rule = include_str!("../data/stored/pointing.rule").parse().unwrap();
    let mut options = api::HintOptions::default();
    (options.all, options.rules) = (true, vec![rule.clone()]);
    let by_job = api::hint(&hard(), &options, &Control::new()).unwrap().hints.hints;
    let by_itself = soundoku::Steps::all(&rule, &hard());
    assert!(!by_job.is_empty() && by_job.iter().all(|it| it.fault.is_none()));
    assert!(by_job.iter().map(|it| &it.step).eq(&by_itself));
}
