//! The item that nine rows show.

use super::divide::Held;
use super::mark::{Mark, grid_of};
use crate::board::{Cells, Digits, Grid, Puzzle};
use crate::format::cells::{self, blank_sign, stray, usual_blank};
use crate::format::error::{Cause, ReadError, miscount};
use crate::format::item::{Content, Item, Reading, located};
use crate::format::readings::Readings;
use crate::format::stages::Drawing;
use crate::format::unread;

/// Adds the item that the rows show, or their fault.
pub(super) fn read(rows: &[Held], readings: &mut Readings) {
    let marks = match checked_marks(rows) {
        Ok(marks) => in_context(marks),
        Err(fault) => return refuse(rows, fault, readings),
    };
    let drawing = Drawing {
        givens: grid_of(&marks, |mark| matches!(mark, Mark::Given(_))),
        values: grid_of(&marks, |mark| matches!(mark, Mark::Given(_) | Mark::Filled(_))),
        digits: marks.map(Mark::digits),
        has_candidates: marks.iter().any(|mark| matches!(mark, Mark::Candidates(_))),
    };
    readings.add(item(rows, &marks, &drawing), Some(&drawing));
}

/// Adds the fault of rows that make no grid.
pub(super) fn refuse(rows: &[Held], fault: ReadError, readings: &mut Readings) {
    let marks = || rows.iter().flat_map(|row| &row.marks);
    let digits = marks().filter(|mark| matches!(mark, Mark::Bare(_))).count();
    if rows.len() <= 10 && unread::is_spoiled_solution(digits, marks().count() - digits) {
        readings.push_spoiled_solution(fault);
    } else {
        readings.push(Err(fault));
    }
}

/// Settles the marks whose meaning depends on the rest of the grid.
fn in_context(marks: [Mark; 81]) -> [Mark; 81] {
    let is_lone = |mark: &Mark| matches!(mark, Mark::Bare(_) | Mark::Bold(_));
    let has_candidates = marks.iter().any(|&it| matches!(it, Mark::Candidates(_)) && it != Mark::MINUS_ONE);
    let is_minus_one_blank = marks.iter().all(|mark| is_lone(mark) || *mark == Mark::MINUS_ONE);
    marks.map(|mark| match mark {
        // Among candidates, stars only point at a cell.
        Mark::Bold(digit) if has_candidates => Mark::Bare(digit),
        Mark::Bold(digit) => Mark::Given(digit),
        Mark::MINUS_ONE if is_minus_one_blank => Mark::Blank('-'),
        _ => mark,
    })
}

fn item(rows: &[Held], marks: &[Mark; 81], drawing: &Drawing) -> Reading {
    let item = if marks.iter().any(|mark| matches!(mark, Mark::Played(_))) {
        // In an .sdx file, a bare digit is a given.
        Item::from_cells(|cell| match marks[cell.index()] {
            Mark::Bare(digit) | Mark::Given(digit) => Ok(Content::Given(digit)),
            Mark::Played(digit) | Mark::Filled(digit) => Ok(Content::Placed(digit)),
            mark => Ok(Content::Notes(mark.digits())),
        })
    } else if drawing.values != Grid::EMPTY {
        with_brackets(marks, drawing)
    } else if drawing.has_candidates {
        Ok(pencil_marks(rows, marks)?)
    } else {
        Ok(Item::classic(grid_of(marks, |_| true)))
    };
    let beside: String = rows.iter().filter_map(|row| row.remark.row.as_deref()).collect();
    let item = item.and_then(|item| match cells::grid(&beside, None).map(Item::classic) {
        Ok(solution) if solution.is_full() => item.beside(solution),
        _ if beside.len() > 4 * 9 => Err("two grids side by side; put one below the other".to_owned()),
        _ => Ok(item),
    });
    let mut item = located(rows[0].first_line, item)?;
    if item.is_full() && unread::could_be_puzzle(rows.iter().map(|row| row.remark.weight).sum()) {
        return Err(ReadError::new(item.line(), unread::BESIDE));
    }
    rows.iter().for_each(|row| item.share_label(row.remark.label.as_ref()));
    Ok(item)
}

/// The 81 marks, if each row has nine and none of them is a slip.
fn checked_marks(rows: &[Held]) -> Result<[Mark; 81], ReadError> {
    let signs = rows.iter().flat_map(|row| &row.marks);
    let blank = usual_blank(signs.filter_map(|&mark| if let Mark::Blank(c) = mark { Some(c) } else { None }));
    for (number, row) in (1..).zip(rows) {
        let slip = (1..).zip(&row.marks).find_map(|(col, &mark)| match mark {
            Mark::Stray(c) if c.is_ascii_digit() && (c != '0' || blank == '.') => {
                Some(format!("r{number}c{col} holds a number that is no digit and no set of candidates"))
            }
            Mark::Blank(c) if blank_sign(c) == Some(blank) => None,
            Mark::Stray(c) | Mark::Blank(c) => Some(stray(c, &format!("in r{number}c{col}"))),
            _ => None,
        });
        let width = row.marks.len();
        let is_sheet = width > 9 && row.marks.contains(&Mark::Empty);
        let advice = if is_sheet { ", and it is not clear which belong to the grid" } else { "" };
        let miscounted =
            (width != 9).then(|| format!("row {number} has {}{advice}", miscount(width, "cell", 9)));
        if let Some(cause) = slip.or(miscounted) {
            return Err(ReadError::new(row.line, cause));
        }
    }
    Ok(std::array::from_fn(|at| rows[at / 9].marks[at % 9]))
}

/// A grid in which `[5]` is a given and `(5)` is placed, however few there are.
fn with_brackets(marks: &[Mark; 81], drawing: &Drawing) -> Result<Item, Cause> {
    let has_givens = drawing.givens != Grid::EMPTY;
    if drawing.has_candidates || has_givens && !marks.iter().any(|mark| mark.is_blank()) {
        // As we print it: a bare digit is a candidate.
        return Item::played(Puzzle::new(drawing.givens), &drawing.values, &drawing.digits);
    }
    // With no pencil marks, the blanks are open, and a bare digit is of the kind that has no brackets here.
    let givens =
        if has_givens { drawing.givens } else { grid_of(marks, |mark| matches!(mark, Mark::Bare(_))) };
    Item::played(Puzzle::new(givens), &grid_of(marks, |_| true), &[Digits::ALL; 81])
}

/// A grid that cannot tell givens from placed digits. What it shows is the puzzle.
fn pencil_marks(rows: &[Held], marks: &[Mark; 81]) -> Reading {
    let find = |is_kind: fn(Mark) -> bool| Cells::ALL.iter().find(|cell| is_kind(marks[cell.index()]));
    let several = find(|mark| matches!(mark, Mark::Candidates(digits) if digits.len() != 1));
    let (cell, cause) = match (several, find(Mark::is_blank), find(|it| matches!(it, Mark::Candidates(_)))) {
        (Some(cell), Some(blank), _) => {
            let digits = marks[cell.index()].digits();
            (cell, format!("{digits} as in a pencil-mark grid, but {blank} is blank as in a plain one"))
        }
        (None, _, Some(cell)) => (cell, "a negative number; write each blank as 0, or each as -1".to_owned()),
        _ => return Ok(Item::from_marks(marks.map(Mark::digits))),
    };
    Err(ReadError::new(rows[cell.index() / 9].line, format!("{cell} holds {cause}")))
}
