//! The positions in a log, and the text that stands beside them.

use super::Log;
use crate::audit::NOT_UNDERSTOOD;
use crate::audit::line::Line;
use crate::audit::logged_step::{Author, LoggedStep};
use crate::audit::programs::hodoku;
use crate::audit::replay::is_empty;
use crate::audit::shown::{self, Shown};
use crate::audit::text::Sentence;
use crate::format::LineKind;

/// Whether `line` has a word that is long enough for a grid, a link or a code.
pub(super) fn has_grid(line: &str) -> bool {
    shown::runs(line).next().is_some()
        || line
            .split_whitespace()
            .any(|word| word.contains("://") || word.len() >= 81 && word.chars().all(char::is_alphanumeric))
        || line.split([' ', ',', '|']).filter(|word| word.len() == 1).count() >= 81
            && line.starts_with(|it: char| !it.is_alphabetic())
}

impl Log {
    /// Reads the block that is waiting, and accounts for the rest of each of its lines.
    pub(super) fn read_block(&mut self) {
        let block = std::mem::take(&mut self.block);
        if !block.has_position() {
            for (line, kind) in block.lines() {
                let sentence = Sentence::new(line.text, self.notation);
                if kind == LineKind::Frame { self.hear_aside(&line) } else { self.hear(&line, &sentence) }
            }
            return;
        }
        let mut readings = block.read().into_iter().peekable();
        let (mut row, has_marks) =
            (0, block.lines().any(|(line, kind)| kind == LineKind::Row && shown::is_pencil_row(line.text)));
        for (index, (line, kind)) in block.lines().enumerate() {
            let mut is_heard = false;
            while let Some((_, reading)) = readings.next_if(|&(start, _)| start <= index) {
                match reading {
                    Ok(shown) if kind == LineKind::Whole => {
                        self.read_grid_line(&line, shown);
                        is_heard = true;
                    }
                    Ok(shown) => self.see(&line, shown),
                    Err(error) => self.refuse(&line, error.cause()),
                }
            }
            if !is_heard {
                self.hear_aside(&line);
            }
            if kind == LineKind::Row && has_marks {
                // A row of column numbers leaves it unclear which row this is.
                self.hear_annotations(&line, (!block.lacks_rows()).then_some(row % 9));
                row += 1;
            }
        }
    }

    /// Takes a grid as a stage of the solve, or else as the next puzzle.
    pub(in crate::audit) fn see(&mut self, line: &Line, shown: Shown) {
        if !self.is_stage(line, &shown) {
            self.begin_after_doubt(line, &shown);
        } else if let Some(solve) = &mut self.solve {
            solve.see(line, &shown);
        }
    }

    /// Opens the solve of a grid that is no stage of the last, or else one that has lost a given.
    fn begin_after_doubt(&mut self, line: &Line, shown: &Shown) {
        if let Some(solve) = &mut self.solve
            && !solve.is_over()
            && shown.is_near(solve.replay.position())
        {
            solve.replay.doubt(line, "may be a stage of the solve that has lost a given");
        }
        self.begin(line, shown.start.clone());
    }

    fn is_stage(&mut self, line: &Line, shown: &Shown) -> bool {
        let is_reached = |log: &mut Self| log.solve.as_mut().is_some_and(|solve| solve.reaches(shown));
        is_reached(self) || {
            self.begin_supplied(line);
            is_reached(self)
        }
    }

    /// A line with a puzzle, a puzzle and its solution, or a stage of the solve. A step may stand beside them.
    fn read_grid_line(&mut self, line: &Line, shown: Shown) {
        let runs: Vec<&str> = shown::runs(line.text).take(3).collect();
        let words = runs.iter().fold(line.text.to_owned(), |words, run| words.replacen(run, " ", 1));
        let sentence = Sentence::new(&words, self.notation);
        let closed_up = line.text.replace(' ', "");
        let label = runs.first().and_then(|run| line.text.split_once(run)).unwrap_or_default().0;
        let is_named =
            label.to_lowercase().contains("puzzle") && !shown.is_settled() || hodoku::is_header(line.text);
        let is_stage = self.is_stage(line, &shown);
        let is_stage =
            is_stage && !(is_named && self.solve.as_ref().is_some_and(|solve| solve.replay.has_steps()));
        if !is_stage {
            self.begin_after_doubt(line, &shown);
        }
        let Some(solve) = &mut self.solve else { return };
        // The words beside a puzzle are its title, and those beside a stage must be understood.
        let is_title = !is_stage || is_named || !solve.replay.has_steps() || runs.is_empty();
        if sentence.has_claims() || !is_title && sentence.as_news().is_none() && sentence.has_word_or_cell() {
            solve.judge(&LoggedStep { text: &words, ..LoggedStep::on(line, Author::Unknown) });
        } else {
            solve.replay.hear(line, &sentence.as_news().unwrap_or_else(|| sentence.as_reason()));
        }
        if is_stage {
            solve.see(line, &shown);
        }
        match hodoku::library_step(line.text) {
            Some(step) => solve.replay.conclude(line, &step),
            None => solve.replay.doubt(line, NOT_UNDERSTOOD),
        }
        let runs = if runs.is_empty() { shown::runs(&closed_up).take(3).collect() } else { runs };
        let solutions = runs.iter().filter_map(|run| Shown::read(run).ok()).filter(Shown::is_solution);
        for solution in solutions.filter(|_| runs.len() > 1) {
            solve.see(line, &solution);
        }
    }

    /// Judges whatever could be a claim in a line of a grid.
    fn hear_aside(&mut self, line: &Line) {
        let sentence = Sentence::new(line.text, self.notation);
        if sentence.has_claims() {
            self.solve_for_step(line);
        }
        if let Some(solve) = &mut self.solve {
            let reading = if sentence.is_comment() { sentence.as_comment() } else { sentence.as_free_text() };
            solve.replay.hear(line, &reading);
            if let Some((_, remark)) = line.text.rsplit_once(['|', '+']).filter(|_| sentence.has_cells()) {
                solve.replay.hear(line, &Sentence::new(remark, self.notation).as_reason());
            }
        }
    }

    /// Judges the removals and placements that are marked in a row of pencil marks.
    fn hear_annotations(&mut self, line: &Line, row: Option<usize>) {
        let Some(solve) = self.solve.as_mut().filter(|it| !it.is_under_hypothesis()) else { return };
        match shown::annotations(row, line.text) {
            Some(step) if is_empty(&step) => {}
            Some(step) => solve.replay.conclude(line, &step),
            None => solve.replay.doubt(line, NOT_UNDERSTOOD),
        }
    }
}
