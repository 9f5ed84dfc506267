//! Cuts a log into solves.

mod grids;

use super::block::Block;
use super::document::Document;
use super::line::{Line, SavedLines};
use super::programs::{hodoku, sudorules};
use super::shown::Shown;
use super::solve::Solve;
use super::text::{CellNotation, Sentence};
use super::{Audit, NOT_UNDERSTOOD, json};
use crate::board::{Grid, Position, Puzzle};
use crate::format::{self, LineKind, ReadError};
use std::collections::VecDeque;

/// What is known of a log so far.
#[derive(Default)]
pub(super) struct Log {
    pub(super) results: VecDeque<Result<Audit, ReadError>>,
    pub(super) notation: Option<CellNotation>,
    solve: Option<Solve>,
    /// The puzzles that the user gave, and that no solve has taken yet.
    supplied: VecDeque<Position>,
    block: Block,
    document: Option<Document>,
    is_in_xml: bool,
    /// The solution that HoDoKu gave in place of its puzzle, and that line with those since.
    unrecovered: Option<(Grid, SavedLines)>,
    /// Whether a puzzle has been met, or the lack of one reported.
    has_begun: bool,
}

impl Log {
    pub(super) fn new(supplied: Vec<Position>, notation: Option<CellNotation>) -> Self {
        Self { supplied: supplied.into(), notation, ..Self::default() }
    }

    pub(super) fn read(&mut self, line: &Line) {
        if hodoku::is_header(line.text) && self.document.is_none() {
            self.read_all_waiting();
            let solution = line.text.split_whitespace().next().and_then(|grid| grid.parse::<Grid>().ok());
            self.unrecovered =
                solution.filter(|it| it.filled().len() == 81).map(|it| (it, SavedLines::default()));
        }
        match &mut self.unrecovered {
            Some((_, lines)) if !lines.is_full() => lines.push(line),
            _ => {
                self.recover_puzzle();
                self.read_line(line);
            }
        }
    }

    fn read_line(&mut self, line: &Line) {
        if self.document.is_some() || !self.is_in_xml && Document::starts(line.text) {
            self.read_block();
            if self.document.get_or_insert_default().push(line) {
                self.read_document();
            }
            return;
        }
        let sentence = Sentence::new(line.text, self.notation);
        let kind = self.kind_of(line, &sentence);
        if kind != LineKind::Words && self.block.lacks_rows() && self.block.takes(line, kind) {
            return self.block.push(line, kind);
        }
        let is_remark = line.text.trim().is_empty() || sentence.is_comment();
        let is_data = kind != LineKind::Words || is_remark && !self.block.is_empty();
        if !is_data || !self.block.takes(line, kind) {
            self.read_block();
        }
        if self.hear_known(line, &sentence, is_data) {
        } else if is_data {
            self.block.push(line, kind);
        } else {
            self.hear(line, &sentence);
        }
    }

    /// What `line` is to the reader. A step is no row, however many numbers it has.
    fn kind_of(&mut self, line: &Line, sentence: &Sentence) -> LineKind {
        let text = line.text.trim_start();
        let is_xml = self.is_in_xml || text.starts_with("<?xml") || text.starts_with("<opensudoku");
        self.is_in_xml = is_xml && !text.contains("</opensudoku");
        if !is_xml && !self.block.lacks_rows() && sentence.has_claims() && !grids::has_grid(line.text) {
            return LineKind::Words;
        }
        match format::line_kind(line.text) {
            LineKind::Whole => LineKind::Whole,
            _ if is_xml => LineKind::Part,
            LineKind::Row if self.block.lacks_rows() => LineKind::Row,
            _ if sentence.has_claims() => LineKind::Words,
            kind => kind,
        }
    }

    /// Takes a line whose meaning a known program's format gives, and tells whether it is one.
    fn hear_known(&mut self, line: &Line, sentence: &Sentence, is_data: bool) -> bool {
        let Some(solve) = self.solve.as_mut().filter(|_| !(is_data && self.block.has_position())) else {
            return false;
        };
        let is_repeated = sudorules::repeated_puzzle(line.text).and_then(|it| it.parse::<Grid>().ok());
        is_repeated.is_some_and(|givens| givens == *solve.replay.start().puzzle().givens())
            || solve.hear_known(line, sentence)
    }

    fn hear(&mut self, line: &Line, sentence: &Sentence) {
        if sentence.has_claims() || self.solve.is_none() && sudorules::context_change(line.text).is_some() {
            self.solve_for_step(line);
        } else if self.solve.is_none() && sentence.may_be_of_solve() && !sentence.is_comment() {
            self.begin_supplied(line);
        }
        if let Some(solve) = &mut self.solve
            && !solve.hear_known(line, sentence)
        {
            solve.hear(line, sentence);
        }
    }

    pub(super) fn has_solve(&self) -> bool {
        self.solve.is_some() || !self.supplied.is_empty()
    }

    /// The solve to which a step on `line` belongs. If there is none that is reported, unless an error has said as much.
    pub(super) fn solve_for_step(&mut self, line: &Line) -> Option<&mut Solve> {
        self.begin_supplied(line);
        if !self.has_begun {
            self.refuse(line, "a step comes before any puzzle; put the puzzle first, or give --puzzle");
        }
        self.solve.as_mut()
    }

    /// Opens the solve of the next puzzle that the user gave, unless one is under way.
    fn begin_supplied(&mut self, line: &Line) {
        if !self.supplied.is_empty()
            && self.solve.as_mut().is_none_or(Solve::is_over)
            && let Some(start) = self.supplied.pop_front()
        {
            self.begin(&Line { text: "", ..*line }, start);
        }
    }

    pub(super) fn begin(&mut self, line: &Line, start: Position) {
        self.solve.iter_mut().for_each(Solve::drop_title);
        self.finish_solve();
        self.solve = Some(Solve::new(line, start, self.notation));
        self.has_begun = true;
    }

    /// Reports a line that may be the next puzzle, so that no later step can be judged.
    pub(super) fn refuse(&mut self, line: &Line, cause: &str) {
        if let Some(solve) = &mut self.solve
            && !solve.is_over()
        {
            solve.replay.doubt(line, NOT_UNDERSTOOD);
        }
        self.finish_solve();
        self.results.push_back(Err(ReadError::new(line.number, cause)));
        self.has_begun = true;
    }

    fn finish_solve(&mut self) {
        self.results.extend(self.solve.take().map(|solve| Ok(solve.finish())));
    }

    fn read_document(&mut self) {
        let Some(document) = self.document.take() else { return };
        let text = document.lines.text();
        let line = Line { number: document.lines.iter().next().map_or(0, |first| first.number), text: &text };
        let parsed = document.parse();
        match parsed {
            Ok(value) => json::read(self, &line, &value),
            // A program's list of rows need not be JSON.
            Err(cause) => match Shown::read(&text) {
                Ok(shown) if !text.contains('"') && !Sentence::new(&text, self.notation).has_claims() => {
                    self.see(&line, shown)
                }
                _ => self.refuse(&line, &cause),
            },
        }
    }

    /// Reads a solve that HoDoKu opened with its solution.
    fn recover_puzzle(&mut self) {
        let Some((solution, lines)) = self.unrecovered.take() else { return };
        let mut rest = lines.iter();
        let Some(header) = rest.next() else { return };
        let (givens, is_complete) = hodoku::recover_puzzle(&solution, &lines);
        let supplied = self.supplied.pop_front();
        let is_known = is_complete || supplied.is_some();
        self.begin(&header, supplied.unwrap_or_else(|| Position::new(Puzzle::new(givens))));
        if let Some(solve) = &mut self.solve {
            if !is_known {
                solve.replay.doubt(
                    &header,
                    "gives the solution, and the steps do not tell the puzzle; give --puzzle",
                );
            }
            let words = header.text.trim_start().split_once(char::is_whitespace).unwrap_or_default().1;
            solve.replay.hear(&header, &Sentence::new(words, self.notation).as_free_text());
            solve.replay.check_solution(&header, &solution);
        }
        rest.for_each(|line| self.read_line(&line));
    }

    /// Reads the lines that wait for others to follow.
    pub(super) fn read_all_waiting(&mut self) {
        self.recover_puzzle();
        self.read_block();
        self.read_document();
    }

    /// Ends the audit before `line`.
    pub(super) fn stop(&mut self, line: &Line) {
        const STOPPED: &str = "was not read, since the audit was stopped";
        self.read_all_waiting();
        match &mut self.solve {
            Some(solve) => solve.replay.doubt(line, STOPPED),
            None => self.refuse(line, &format!("this line {STOPPED}")),
        }
        self.finish_solve();
    }

    pub(super) fn end(&mut self) {
        self.read_all_waiting();
        while let Some(start) = self.supplied.pop_front() {
            self.begin(&Line { number: 0, text: "" }, start);
        }
        self.finish_solve();
        if !self.has_begun {
            let cause = "the log holds no puzzle";
            self.results.push_back(Err(ReadError::new(0, cause)));
        }
    }
}
