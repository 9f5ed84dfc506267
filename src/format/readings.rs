//! The way from a parser to the caller. The last puzzle is held here, since what follows may belong to it:
//! its solution, a later stage, a map of regions or a label.

use super::error::{Cause, ReadError};
use super::item::{Item, Reading, located};
use super::label::Label;
use super::regions::{MISPLACED_MAP, is_jigsaw_map, with_map};
use super::stages::{Drawing, Move, Section};
use super::titles::Titles;
use super::unread::{self, Unread};
use super::variant_item::VariantItem;
use crate::board::{Digits, Grid};
use std::collections::VecDeque;

const LACKS_MAP: &str =
    "a puzzle with no map of regions, below a jigsaw; give it its own map, or a title if it has boxes";
const BELOW_RULES: &str = "a puzzle below constraints that belong to no puzzle above them; put them directly below \
                           each puzzle that they are for, or in a file of their own";

#[derive(Default)]
pub(super) struct Readings {
    pub(super) ready: VecDeque<Reading>,
    held: Option<Item>,
    /// How the held puzzle was written.
    form: Form,
    /// The grid above the held one, if that may be its givens and the held one its values.
    earlier_stage: Option<Item>,
    /// The last puzzle, if it was handed out at a pause. It comes again if its solution follows.
    released: Option<Item>,
    /// The held grid stands below the heading `Solution`, so it belongs to a puzzle that follows.
    is_headed_solution: bool,
    has_open_puzzle: bool,
    /// A solution has stood below its puzzle, so later ones may too.
    has_solutions_below: bool,
    /// Whether the last two puzzles are both full grids or both not, if they are, with nothing between or after.
    list_is_full: Option<bool>,
    section: Option<(u64, Section)>,
    titles: Titles,
    /// How the maps of regions have stood since the last title.
    maps: Maps,
    /// The held puzzle follows one that has a map, so it is refused unless it gets its own.
    needs_map: bool,
    /// Constraints have stood where they could belong to any puzzle below.
    is_below_rules: bool,
    unread: Unread,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Maps {
    #[default]
    None,
    BelowPuzzles,
    /// One stands where it could belong to any puzzle below.
    Unmatched,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Form {
    #[default]
    Line,
    /// Nine rows with only digits and blanks.
    PlainGrid,
    /// Any other grid, or one that has been added to.
    Game,
}

impl Readings {
    /// As [`push`](Self::push), for the lines of a long list. It may give the puzzle that is now complete.
    #[inline(always)]
    pub(super) fn push_listed(&mut self, mut item: Item) -> Option<Item> {
        if self.list_is_full != Some(item.is_full()) || is_map(&item) {
            self.push(Ok(item));
            return None;
        }
        item.share_label(self.titles.current.as_ref());
        self.held.replace(item)
    }

    /// Adds a puzzle or a fault from one line or one record.
    pub(super) fn push(&mut self, reading: Reading) {
        self.add(reading, None);
    }

    /// Adds a list of constraints. If it `is_bare`, it may be meant for the grids below, so those are refused.
    pub(super) fn push_constraints(&mut self, reading: Reading, is_bare: bool) {
        let is_for_fault = self.held.is_none() && self.unread.has_faults() && !self.has_words();
        let is_above_grids =
            std::mem::take(&mut self.is_below_rules) || is_bare && reading.is_ok() && !is_for_fault;
        self.push(reading);
        self.is_below_rules = is_above_grids;
    }

    /// Adds a fault that may be a puzzle's.
    pub(super) fn refuse(&mut self, line: u64, cause: &str) {
        self.push(Err(ReadError::new(line, cause)));
    }

    /// Adds the fault of a full grid with a slip. It is no puzzle, so the full grids around it are read.
    pub(super) fn push_spoiled_solution(&mut self, fault: ReadError) {
        if self.section.is_some() || self.unread.puzzle_line().is_some() {
            return self.push(Err(fault));
        }
        self.report(fault);
    }

    /// Adds a puzzle or a fault. One from nine rows comes with its `drawing`.
    pub(super) fn add(&mut self, reading: Reading, drawing: Option<&Drawing>) {
        let section = self.section.take();
        let is_listed = self.held.is_some() && self.form == Form::Line && !self.titles.has_words;
        let has_puzzle = self.held.is_some() || self.unread.puzzle_line().is_some();
        match (reading, section.map(|it| it.1)) {
            (_, Some(Section::Aside)) if has_puzzle => {}
            (Err(fault), Some(Section::State)) => self.replace_held(|_| Err(fault)),
            (Ok(state), Some(Section::State)) if has_puzzle => self.replace_held(|item| {
                let [item, state] = [item, state].map(|it| located(it.line(), it.without_variant()));
                let (item, state) = (item?, state?);
                let game = Item::played(item.puzzle().clone(), state.values(), &[Digits::ALL; 81]);
                located(state.line(), game).map(|game| item.advanced_to(game))
            }),
            (Err(fault), _) => {
                self.unread.add_fault(fault.line());
                self.report(fault);
            }
            (Ok(map), _) if is_jigsaw_map(signs_of(&map)) => {
                self.pass_regions(map.line(), signs_of(&map), self.has_words());
            }
            (Ok(item), section) if self.takes_as_solution(&item, section, drawing.is_some()) => {}
            (Ok(full), _) if self.is_stray_solution(&full, section.map(|it| it.1), drawing.is_some()) => {
                let cause = "a full grid that is not matched with an earlier puzzle; put each solution directly \
                             below its puzzle, or give full grids their own file";
                self.report(ReadError::new(full.line(), cause));
                self.section = section;
            }
            (Ok(item), None) if drawing.is_some_and(|it| self.takes_as_stage(&item, it)) => {}
            (Ok(mut item), section) => {
                let above =
                    self.held.take_if(|held| self.is_headed_solution && held.is_full() && !item.is_full());
                above.iter().for_each(|solution| item.claim(solution.values()));
                self.is_headed_solution = section == Some(Section::Solution);
                self.has_open_puzzle |= !item.is_full();
                let list_is_full = self.held.as_ref().map(Item::is_full).filter(|&it| it == item.is_full());
                self.hold(item, drawing);
                self.list_is_full = list_is_full
                    .filter(|_| is_listed && drawing.is_none() && self.held.is_some() && !self.needs_map);
            }
        }
        self.titles.add_puzzle();
    }

    /// Holds `item` in the place of the last puzzle. A full grid is refused if it may solve one that was not read.
    fn hold(&mut self, mut item: Item, drawing: Option<&Drawing>) {
        let is_plain = drawing.is_some_and(|it| !it.has_candidates && it.values == Grid::EMPTY);
        let is_next_stage = is_plain && self.leads_to(&item);
        let unread = self.unread.puzzle_line().filter(|_| item.solution().is_some());
        let earlier_stage = self.held.take_if(|_| is_next_stage);
        self.release_unless_solution();
        self.unread = if item.is_full() { self.unread.after_solution() } else { Unread::default() };
        item.share_label(self.titles.current.as_ref());
        self.earlier_stage = earlier_stage;
        self.form = drawing.map_or(Form::Line, |_| if is_plain { Form::PlainGrid } else { Form::Game });
        let is_plain_puzzle =
            item.variant().is_none_or(|it| it.variant().size() != 9 && it.variant().rules().len() == 1);
        self.needs_map = self.maps == Maps::BelowPuzzles && is_plain_puzzle;
        match unread {
            _ if self.is_below_rules => self.report(ReadError::new(item.line(), BELOW_RULES)),
            _ if self.maps == Maps::Unmatched && is_plain_puzzle => {
                self.report(ReadError::new(item.line(), MISPLACED_MAP))
            }
            Some(line) => self.report(solution_of(line, &item)),
            None => self.held = Some(item),
        }
    }

    /// Makes `full` the claimed solution of the last puzzle, if it is meant as that.
    fn takes_as_solution(&mut self, full: &Item, section: Option<Section>, is_grid: bool) -> bool {
        // A list of lines may have a full grid as one of its puzzles. Elsewhere its place is enough.
        let is_directly_below =
            section.is_none() && !self.titles.has_words && (is_grid || self.has_solutions_below);
        let is_placed =
            (is_directly_below || section == Some(Section::Solution)) && self.unread.puzzle_line().is_none();
        let is_meant = |puzzle: &Item| {
            let is_first = is_placed
                && full.is_full()
                && !puzzle.is_full()
                && puzzle.claimed_solution().is_none()
                && puzzle.variant().is_none();
            is_first || section != Some(Section::Puzzle) && puzzle.is_answered_by(full)
        };
        let Some(mut puzzle) =
            self.held.take_if(|it| is_meant(it)).or_else(|| self.released.take_if(|it| is_meant(it)))
        else {
            return false;
        };
        _ = puzzle.claim_values(full.solution().unwrap_or_default());
        puzzle.share_label(self.titles.trailing().as_ref());
        (self.held, self.form, self.list_is_full) = (Some(puzzle), Form::Game, None);
        (self.has_solutions_below, self.unread) = (true, Unread::default());
        true
    }

    /// Whether `item` is a full grid that stands apart, after puzzles, as the solutions at the end of a book do.
    fn is_stray_solution(&self, item: &Item, section: Option<Section>, is_grid: bool) -> bool {
        let is_apart = section.is_none() && (is_grid || self.titles.has_words) && item.progress().is_none();
        item.is_full() && self.has_open_puzzle && (is_apart || section == Some(Section::Solutions))
    }

    /// Whether the held puzzle is a plain grid directly above `item`, which has all of its digits.
    fn leads_to(&self, item: &Item) -> bool {
        let holds_all = |held: &Item| held.values().entries().all(|entry| item.values().holds(entry));
        self.form == Form::PlainGrid && !self.titles.has_words && self.held.as_ref().is_some_and(holds_all)
    }

    /// Moves the held puzzle on to the position that `drawing` shows, if the two are one game.
    fn takes_as_stage(&mut self, item: &Item, drawing: &Drawing) -> bool {
        let Some(held) = self.held.as_ref().filter(|it| !self.titles.has_words && it.variant().is_none())
        else {
            return false;
        };
        let stage = if self.form == Form::Line && held.progress().is_none() {
            drawing.picture_of(held, item)
        } else if drawing.has_candidates && item.progress().is_none() && self.leads_to(item) {
            let start = self.earlier_stage.as_ref().unwrap_or(held).puzzle().clone();
            // Two grids are also how people post a puzzle and their marks, and each needs its verdict.
            let game = Item::played(start, held.values(), &drawing.digits).ok();
            game.filter(|game| self.earlier_stage.is_some() || game.progress().is_none())
        } else {
            None
        };
        let Some(stage) = stage else { return false };
        self.held = self.earlier_stage.take().or(self.held.take());
        self.replace_held(|item| Ok(item.advanced_to(stage)));
        true
    }

    fn replace_held(&mut self, change: impl FnOnce(Item) -> Reading) {
        (self.form, self.list_is_full) = (Form::Game, None);
        match self.held.take().map(change) {
            Some(Ok(item)) => self.held = Some(item),
            Some(Err(fault)) => self.push(Err(fault)),
            None => {}
        }
    }

    /// Adds a fault that stands below the held puzzle.
    pub(super) fn report(&mut self, fault: ReadError) {
        self.release_unless_solution();
        self.ready.push_back(Err(fault));
    }

    /// Hands out the held puzzle, but refuses a lone full grid above text that could be its puzzle.
    fn release_unless_solution(&mut self) {
        let unread = self.unread.puzzle_line().filter(|_| self.list_is_full.is_none());
        self.ready.extend(self.earlier_stage.take().map(Ok));
        self.ready.extend(self.held.take().map(|item| match unread {
            _ if self.needs_map => Err(ReadError::new(item.line(), LACKS_MAP)),
            Some(line) if item.is_full() => Err(solution_of(line, &item)),
            _ => Ok(item),
        }));
        (self.released, self.list_is_full) = (None, None);
    }

    /// Takes a title or a remark. `data` is the part of it that could be a puzzle.
    pub(super) fn pass_words(&mut self, line: u64, text: &str, data: &str) {
        if !self.titles.has_words && self.section.is_none() {
            self.maps = Maps::None;
        }
        self.unread.add(line, unread::weight(data));
        let label = self.titles.add_words(text);
        self.label_held(label.as_ref());
        self.list_is_full = None;
    }

    pub(super) fn pass_blank_line(&mut self) {
        let label = self.titles.add_gap();
        self.label_held(label.as_ref());
        self.list_is_full = None;
    }

    pub(super) fn label_held(&mut self, label: Option<&Label>) {
        self.earlier_stage.iter_mut().chain(&mut self.held).for_each(|item| item.share_label(label));
    }

    /// Whether words have come since the last puzzle.
    pub(super) const fn has_words(&self) -> bool {
        self.titles.has_words
    }

    /// Takes a map of regions. It belongs to the puzzle directly above it. If there is none, or the map
    /// `follows_words`, it refuses the puzzle above it, and those below it up to the next title.
    pub(super) fn pass_regions(&mut self, line: u64, map: &[u8], follows_words: bool) {
        self.needs_map = false;
        let follows_fault = self.held.is_none() && self.unread.has_faults();
        if !follows_words && (follows_fault || self.amend(line, |item| with_map(item, map))) {
            self.maps = Maps::BelowPuzzles;
        } else {
            let line = self.held.take().map_or(line, |item| item.line());
            self.report(ReadError::new(line, MISPLACED_MAP));
            self.maps = Maps::Unmatched;
        }
        self.titles.add_puzzle();
    }

    /// Applies the `change` on `line` to the last puzzle. False if there is none.
    pub(super) fn amend(&mut self, line: u64, change: impl FnOnce(Item) -> Result<Item, Cause>) -> bool {
        self.held = self.held.take().or(self.released.take());
        let has_puzzle = self.held.is_some();
        self.replace_held(|item| change(item).map_err(|cause| ReadError::new(line, cause)));
        has_puzzle
    }

    /// Takes the heading of the next grid.
    pub(super) fn open(&mut self, line: u64, section: Section) {
        if let Some((heading, Section::Puzzle)) = self.section.filter(|_| section != Section::Puzzle) {
            self.refuse(heading, "no puzzle follows this heading");
        }
        (self.section, self.list_is_full) = (Some((line, section)), None);
    }

    /// Applies a move to the grid above it.
    pub(super) fn play(&mut self, line: u64, step: Move) {
        if self.held.is_none() && self.unread.puzzle_line().is_none() {
            self.refuse(line, "a move of Simple Sudoku with no grid above it");
        }
        self.replace_held(|item| {
            item.without_variant().and_then(|it| step.apply(it)).map_err(|cause| ReadError::new(line, cause))
        });
    }

    /// Stops waiting for more of the last puzzle, since the input has paused.
    pub(super) fn release(&mut self) {
        if let Some(item) = self.held.clone() {
            self.release_unless_solution();
            self.released = Some(item);
        }
    }

    /// As [`release`](Self::release), if the last puzzle is one line to which nothing is likely to add.
    pub(super) fn release_line(&mut self) {
        let may_go_on =
            self.section.is_some() || self.titles.has_words || self.has_solutions_below || self.needs_map;
        if self.form == Form::Line && !may_go_on {
            self.release();
        }
    }

    /// Hands out all that is held, at the end of the input.
    pub(super) fn finish(&mut self) {
        self.label_held(self.titles.trailing().as_ref());
        self.release_unless_solution();
    }
}

#[inline]
fn is_map(item: &Item) -> bool {
    item.is_full() && is_jigsaw_map(item.values().values())
}

/// The values of an item that has no clues, which may be a map of regions.
fn signs_of(item: &Item) -> &[u8] {
    match item.variant().map(VariantItem::variant) {
        Some(variant) if variant.clues().is_empty() => variant.givens().values(),
        _ => item.values().values(),
    }
}

fn solution_of(unread_line: u64, full: &Item) -> ReadError {
    let cause = format!("a full grid that may be the solution of line {unread_line}, which was not read");
    ReadError::new(full.line(), cause + "; it is not checked in its place")
}
