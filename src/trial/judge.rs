//! The checks of a subject's steps in one position.

use super::{Failure, Program, ProgramError, ReplyAbout, Sample, Subject, Tested};
use crate::board::{Candidates, Position, Uniqueness};
use crate::control::Control;
use crate::engine::StepFault;
use crate::step::{Conclusion, Step, Steps, Technique};
use crate::verify::{self, SolutionFault};

/// A valid position with a solution that it holds, against which steps are checked.
pub(super) trait Judged: Clone {
    type Position: Tested;

    fn position(&self) -> &Self::Position;

    fn is_unique(&self) -> bool;

    /// Runs `technique` here, and checks its steps.
    fn judge_technique(
        &self,
        technique: &dyn Technique,
        judge: &mut Judge<Self>,
        control: &Control,
    ) -> Result<Finding<Self>, ProgramError>;

    /// Checks what a program has said under `label`.
    fn judge_conclusions(
        &self,
        label: String,
        said: Vec<<Self::Position as Tested>::Conclusion>,
        judge: &Judge<Self>,
        control: &Control,
    ) -> Result<Finding<Self>, ProgramError>;
}

/// The steps of one label in one position, and any fault among them. A technique or a rule has the empty label.
pub(super) struct Finding<S: Judged = Sample> {
    pub(super) label: String,
    pub(super) steps: Vec<<S::Position as Tested>::Step>,
    pub(super) has_fired: bool,
    /// A false conclusion if there is one, and otherwise a rejected reason.
    pub(super) failure: Option<Box<Failure<S::Position>>>,
}

impl<S: Judged> Finding<S> {
    /// The finding that the solver would act on: the first with a step.
    pub(super) fn played(findings: &[Self]) -> Option<&Self> {
        findings.iter().find(|finding| finding.has_fired)
    }

    pub(super) fn is_false(&self) -> bool {
        self.failure.as_ref().is_some_and(|failure| failure.counterexample().is_some())
    }
}

/// Asks a subject about positions and checks its answers.
pub(super) struct Judge<'s, S: Judged = Sample> {
    pub(super) subject: Subject<'s, S::Position>,
    /// Whether the subject may be shown only puzzles with one solution.
    pub(super) assumes_unique: bool,
    /// The bound for the reason check. None if the subject is judged by solutions alone.
    pub(super) most_truths: Option<usize>,
    /// Whether steps get their sentences, which is slower.
    pub(super) explains: bool,
    /// Whether a search has been cut short, and so may have missed steps.
    pub(super) has_given_up: bool,
}

impl<'s, S: Judged> Judge<'s, S> {
    /// `any_puzzle` applies only to a program, which cannot declare whether it assumes one solution.
    pub(super) fn new(subject: Subject<'s, S::Position>, checks_reasons: bool, any_puzzle: bool) -> Self {
        let assumes_unique = subject.technique().map_or(!any_puzzle, Technique::assumes_unique);
        let reasoner = subject.technique().filter(|it| checks_reasons && it.has_checkable_reasons());
        let most_truths = reasoner.map(Technique::most_truths);
        Self { subject, assumes_unique, most_truths, explains: false, has_given_up: false }
    }

    /// One finding for each group of the reply, in its order.
    pub(super) fn judge(&mut self, sample: &S, control: &Control) -> Result<Vec<Finding<S>>, ProgramError> {
        if control.should_stop() {
            return Err(ProgramError::Stopped);
        }
        if self.assumes_unique && !sample.is_unique() {
            return Ok(Vec::new());
        }
        if let Some(technique) = self.subject.technique() {
            return Ok(vec![sample.judge_technique(technique, self, control)?]);
        }
        let reply = self.program().map(|program| program.answer(sample.position(), control)).transpose()?;
        let groups = reply.unwrap_or_default().conclusions(sample.position())?.into_iter();
        groups.map(|(label, said)| sample.judge_conclusions(label, said, self, control)).collect()
    }

    /// All steps of `technique` in `position`.
    pub(super) fn steps(&mut self, technique: &dyn Technique, position: &Position) -> Vec<Step> {
        let mut steps = Vec::new();
        let search = Steps::new(position, &mut steps).explained(self.explains).exhaustive();
        self.has_given_up |= !search.run(technique);
        steps
    }

    pub(super) fn settle(&mut self) -> Result<(), ProgramError> {
        self.program().map_or(Ok(()), |program| program.settle())
    }

    pub(super) fn take_stderr(&mut self) -> String {
        self.program().map(|program| program.take_stderr()).unwrap_or_default()
    }

    fn program(&mut self) -> Option<&mut (dyn Program<S::Position, ReplyAbout<S::Position>> + 's)> {
        if let Subject::Program(_, program) = &mut self.subject { Some(*program) } else { None }
    }
}

impl Judged for Sample {
    type Position = Position;

    fn position(&self) -> &Position {
        &self.position
    }

    fn is_unique(&self) -> bool {
        self.is_unique
    }

    fn judge_technique(
        &self,
        technique: &dyn Technique,
        judge: &mut Judge,
        _: &Control,
    ) -> Result<Finding, ProgramError> {
        let steps = judge.steps(technique, &self.position);
        Ok(judge.finding(String::new(), steps, self))
    }

    fn judge_conclusions(
        &self,
        label: String,
        said: Vec<Conclusion>,
        judge: &Judge,
        _: &Control,
    ) -> Result<Finding, ProgramError> {
        Ok(judge.finding(label, said.into_iter().map(Step::from).collect(), self))
    }
}

impl Judge<'_> {
    /// Runs the solution check on `steps`, and the reason check too if it applies.
    fn finding(&self, label: String, steps: Vec<Step>, sample: &Sample) -> Finding {
        let position = &sample.position;
        let uniqueness = if sample.is_unique { Uniqueness::Unique } else { Uniqueness::Multiple };
        // The removals and the placements that dancing links has checked, so that none is checked twice.
        let (mut checked, mut faulty) = ([Candidates::EMPTY; 2], None);
        let mut is_new = |step: &Step| {
            let with_step = [checked[0] | *step.removed(), checked[1] | *step.placed()];
            std::mem::replace(&mut checked, with_step) != with_step
        };
        let check =
            |step: &Step| self.most_truths.map(|most| verify::check_reason(position, step, most, uniqueness));
        // Steps with one reason all follow from it just if their union does, and that is one search.
        let verdicts = steps.chunk_by(|a, b| a.reason() == b.reason()).flat_map(|run| {
            let all_hold = self.most_truths.is_some()
                && run.len() > 1
                && check(&run[0].clone().with_conclusions_of(run)) == Some(Ok(()));
            run.iter().map(move |step| (step, if all_hold { Some(Ok(())) } else { check(step) }))
        });
        for (step, verdict) in verdicts {
            // On a puzzle with several solutions, a step with an accepted reason holds in all of them.
            let needs_search = !sample.is_unique && verdict != Some(Ok(())) && is_new(step);
            if (needs_search || verify::contradiction(step, &sample.solution).is_some())
                && let Some(fault) = confirmed_fault(sample, step, self.assumes_unique)
            {
                faulty = Some((step, fault));
                break;
            }
            if let (Some(Err(rejection)), None) = (verdict, &faulty) {
                faulty = Some((step, StepFault::Unjustified(rejection)));
            }
        }
        let failure =
            faulty.map(|(step, fault)| Box::new(Failure::new(position.clone(), step.clone(), fault)));
        let changes =
            |step: &Step| !((*step.removed() | *step.placed()) & *position.all_candidates()).is_empty();
        let has_fired = failure.is_some() || steps.iter().any(changes);
        Finding { label, steps, has_fired, failure }
    }
}

impl Sample {
    /// Gives every step of `technique` here the solution check and the reason check, and returns
    /// whether it fired. A technique that assumes one solution runs only on a unique puzzle.
    ///
    /// # Errors
    /// A false conclusion if there is one, and otherwise a rejected reason.
    pub fn judge(&self, technique: &dyn Technique) -> Result<bool, StepFault> {
        self.check(technique, false).map_err(|failure| failure.fault)
    }

    /// As [`judge`](Self::judge), and gives the faulty step. `explains` asks for its sentence too.
    pub(super) fn check(&self, technique: &dyn Technique, explains: bool) -> Result<bool, Box<Failure>> {
        let mut judge = Judge::new(Subject::Technique(technique), true, false);
        judge.explains = explains;
        let findings = judge.judge(self, &Control::new()).unwrap_or_default();
        findings.into_iter().next().map_or(Ok(false), |it| it.failure.map_or(Ok(it.has_fired), Err))
    }
}

/// The fault of `step` by dancing links alone. If that contradicts the sample's solution or its
/// uniqueness, the fault is a disagreement between the counters, and not the subject's.
fn confirmed_fault(sample: &Sample, step: &Step, assumes_unique: bool) -> Option<StepFault> {
    match verify::check_solutions(&sample.position, step) {
        Ok(()) => verify::contradiction(step, &sample.solution).map(|_| StepFault::Disagreement),
        Err(SolutionFault::False(counterexample))
            if !assumes_unique || verify::count(sample.position.puzzle(), 2).found() == 1 =>
        {
            Some(StepFault::False(counterexample))
        }
        Err(_) => Some(StepFault::Disagreement),
    }
}
