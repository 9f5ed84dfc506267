//! How the lines of one solve belong together: steps, their headings, their branches and status lines.

use super::line::{Line, SavedLine, SavedLines};
use super::logged_step::{Author, LoggedStep};
use super::programs::sudorules::ContextChange;
use super::programs::{explainer, hodoku, soundoku, sudorules};
use super::replay::Replay;
use super::shown::Shown;
use super::text::{CellNotation, Reading, Sentence, Supposing, fits};
use super::{Audit, NOT_UNDERSTOOD};
use crate::board::Position;

/// What the last line leaves open.
#[derive(Default)]
enum Pending {
    #[default]
    Nothing,
    /// A line with no conclusion, which may head some.
    Heading(SavedLine),
    /// A known program's step, whose branches may follow.
    Step(SavedLine, Author, SavedLines),
    /// Sukaku Explainer has named a step. The pencil marks after it are due.
    Marks(SavedLine),
}

/// A solve that is being read.
pub(super) struct Solve {
    pub(super) replay: Replay,
    notation: Option<CellNotation>,
    pending: Pending,
    is_by_hodoku: bool,
    /// The line on which SudoRules opened the hypothesis that still holds.
    hypothesis: Option<SavedLine>,
    /// The indent of an unknown program's forcing chain, whose branches may follow.
    forcing_indent: Option<usize>,
    /// The log has said that the solve is over.
    is_closed: bool,
    /// A guess has followed the wrong step, so what is taken back is that guess.
    has_guessed_since: bool,
}

impl Solve {
    pub(super) fn new(line: &Line, start: Position, notation: Option<CellNotation>) -> Self {
        Self {
            replay: Replay::new(line, start),
            notation,
            pending: Pending::Nothing,
            is_by_hodoku: hodoku::is_header(line.text),
            hypothesis: None,
            forcing_indent: None,
            is_closed: false,
            has_guessed_since: false,
        }
    }

    pub(super) fn is_over(&mut self) -> bool {
        self.judge_pending_step();
        self.is_closed || self.replay.is_filled()
    }

    pub(super) const fn is_under_hypothesis(&self) -> bool {
        self.hypothesis.is_some()
    }

    /// Whether `shown` is a stage of this solve, and not the puzzle of the next.
    pub(super) fn reaches(&mut self, shown: &Shown) -> bool {
        let (is_over, start) = (self.is_over(), self.replay.start());
        if matches!(self.pending, Pending::Marks(_)) && shown.has_marks() {
            return true;
        }
        let starts_again = self.replay.has_steps() && !shown.has_marks() && shown.start == *start;
        shown.keeps_to(start.puzzle()) && !starts_again && (!is_over || shown.is_settled())
    }

    /// Judges a grid that shows a stage of the solve.
    pub(super) fn see(&mut self, line: &Line, shown: &Shown) {
        let is_announced = matches!(self.pending, Pending::Marks(_)) && shown.has_marks();
        if is_announced {
            self.pending = Pending::Nothing;
        }
        self.settle();
        self.is_by_hodoku |= hodoku::is_header(line.text);
        if self.hypothesis.is_none() && self.replay.see(line, shown) && !is_announced {
            self.replay.count_step();
        }
    }

    /// Takes a line whose meaning a known program's format gives, and tells whether it is one.
    pub(super) fn hear_known(&mut self, line: &Line, sentence: &Sentence) -> bool {
        if let Pending::Step(step, author, branches) = &mut self.pending
            && !branches.is_full()
            && author.has_branch(&step.text, line, sentence)
        {
            branches.push(line);
        } else if let Some(change) = sudorules::context_change(line.text) {
            self.change_context(line, change);
        } else if self.hypothesis.is_some() && sudorules::is_step(line.text, sentence) {
            self.settle();
        } else if let Some(reading) = self.read_status(line.text, sentence) {
            self.settle();
            self.is_closed |= explainer::is_result(line.text);
            self.replay.hear(line, &Reading { supposing: self.supposing(), ..reading });
        } else {
            return false;
        }
        true
    }

    /// Takes any other line of text.
    pub(super) fn hear(&mut self, line: &Line, sentence: &Sentence) {
        if self.replay.has_wrong_step() && !self.has_guessed_since {
            self.has_guessed_since = sentence.speaks_of_guess() && !sentence.retracts();
            if sentence.retracts() {
                self.replay.take_wrong_placement_for_guess();
            }
        }
        let remark = if sentence.is_comment() { Some(sentence.as_comment()) } else { sentence.as_news() };
        if let Some(reading) = remark {
            if !line.text.trim().is_empty() {
                self.judge_pending_step();
            }
            let title = line.text.trim_matches(|c: char| !c.is_alphanumeric());
            self.is_closed |= self.replay.has_steps() && fits("puzzle #?$", title);
            return self
                .replay
                .hear(line, &Reading { supposing: reading.supposing.max(self.supposing()), ..reading });
        }
        let heading = self.take_heading_of(line, sentence);
        let follows_chain =
            matches!(&self.pending, Pending::Step(step, Author::Hodoku, _) if step.text.contains("Forcing"));
        self.settle();
        let forcing_indent = self.forcing_indent.take();
        if follows_chain && line.indent() == 2 && !sentence.has_arrow() {
            // It stands where a branch would, and is not written as one.
            self.replay.hear(line, &Reading { is_incomplete: true, ..sentence.as_free_text() });
        } else if let Some(technique) = soundoku::technique_of(line.text) {
            self.pending = Pending::Step(line.saved(), Author::Soundoku(technique), SavedLines::default());
        } else if self.is_by_hodoku && line.indent() > 2 && !sentence.speaks_of_guess() {
            self.pending = Pending::Step(line.saved(), Author::Hodoku, SavedLines::default());
        } else if explainer::is_title(line.text)
            && (!line.text.contains("<>") || sentence.as_step().is_incomplete)
        {
            self.judge(&LoggedStep::on(line, Author::Explainer));
            self.pending = Pending::Marks(line.saved());
        } else {
            let is_listed = heading.is_some() && !sentence.has_arrow() && !line.text.contains("<>");
            let is_branch = |indent| {
                indent != line.indent() || is_listed || sentence.is_sequence() && !line.text.contains(',')
            };
            self.forcing_indent = forcing_indent.filter(|&indent| is_branch(indent));
            self.hear_unknown(line, sentence, heading);
        }
    }

    /// Judges a step. Every step in words or JSON comes here, while the replay has the position before it.
    pub(super) fn judge(&mut self, step: &LoggedStep) {
        let reading = step.read(self.notation);
        self.replay
            .hear_step(step, &Reading { supposing: reading.supposing.max(self.supposing()), ..reading });
    }

    /// Ends the wait for what the last line left open.
    pub(super) fn settle(&mut self) {
        self.judge_pending_step();
        match std::mem::take(&mut self.pending) {
            Pending::Heading(line) => self.judge(&LoggedStep::on(&line.as_line(), Author::Unknown)),
            Pending::Marks(line) => self.replay.doubt(&line.as_line(), NOT_UNDERSTOOD),
            Pending::Nothing | Pending::Step(..) => {}
        }
    }

    /// Takes the last line as the title of the next puzzle, if this solve is over and it names no cell.
    pub(super) fn drop_title(&mut self) {
        if self.is_over()
            && let Pending::Heading(line) = &self.pending
            && let sentence = Sentence::new(&line.text, self.notation)
            && !sentence.has_cells()
        {
            self.replay.hear(&line.as_line(), &sentence.as_free_text());
            self.pending = Pending::Nothing;
        }
    }

    pub(super) fn finish(mut self) -> Audit {
        self.settle();
        if let Some(line) = &self.hypothesis {
            self.replay.doubt(&line.as_line(), "opens a hypothesis that is never closed");
        }
        self.replay.finish()
    }

    fn hear_unknown(&mut self, line: &Line, sentence: &Sentence, heading: Option<SavedLine>) {
        if let Some(heading) = heading {
            let text = format!("{} => {}", heading.text, line.text);
            self.judge(&LoggedStep { text: &text, ..LoggedStep::on(line, Author::Unknown) });
        } else if sentence.has_claims() || sentence.has_arrow() {
            self.judge(&LoggedStep::on(line, Author::Unknown));
        } else {
            self.pending = Pending::Heading(line.saved());
        }
        if sentence.has_word("forcing kraken nishio contradiction cases branches")
            || sentence.has_claims() && sentence.has_word("chain aic net")
        {
            self.forcing_indent.get_or_insert(line.indent());
        }
    }

    /// Whether the line at hand may stand under a supposition of an earlier one.
    const fn supposing(&self) -> Supposing {
        if self.hypothesis.is_some() || self.forcing_indent.is_some() {
            Supposing::Conclusions
        } else {
            Supposing::Nothing
        }
    }

    fn read_status(&self, line: &str, sentence: &Sentence) -> Option<Reading> {
        if sentence.has_claims() {
            return None;
        }
        let is_status = explainer::is_result(line)
            || self.is_by_hodoku && hodoku::is_status(line, sentence)
            || sudorules::is_status(line, sentence);
        if is_status { Some(sentence.as_status()) } else { soundoku::read_status(line, sentence) }
    }

    fn change_context(&mut self, line: &Line, change: ContextChange) {
        self.settle();
        let opening = self.hypothesis.take();
        match change {
            ContextChange::ToHypothesis => self.hypothesis = opening.or_else(|| Some(line.saved())),
            ContextChange::ToFacts => {}
            ContextChange::Retraction(text) => {
                self.judge(&LoggedStep { text: &text, ..LoggedStep::on(line, Author::Unknown) })
            }
        }
    }

    /// The heading above `line`, if `line` holds its conclusions.
    fn take_heading_of(&mut self, line: &Line, sentence: &Sentence) -> Option<SavedLine> {
        let Pending::Heading(heading) = &self.pending else { return None };
        let is_set_off = line.indent() > heading.as_line().indent()
            || heading.text.trim_end().ends_with(':')
            || line.text.trim_start().starts_with('=');
        let heading = (is_set_off && sentence.opens_with_claim()).then(|| heading.clone())?;
        self.pending = Pending::Nothing;
        Some(heading)
    }

    fn judge_pending_step(&mut self) {
        match std::mem::take(&mut self.pending) {
            Pending::Step(line, author, branches) => {
                let branches = branches.iter().collect();
                self.judge(&LoggedStep { branches, ..LoggedStep::on(&line.as_line(), author) });
            }
            other => self.pending = other,
        }
    }
}
