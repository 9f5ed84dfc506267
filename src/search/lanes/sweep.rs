//! Propagation: one pass over the nine boxes, in every lane at once and without a branch.

use super::triads::{ALL, Triads, cell};
use crate::search::vector::Vector;

/// Evaluates `$body` for each of three triads `$i`, where `$j` and `$k` are the other two.
/// A closure would not be compiled with the kernel's instructions.
macro_rules! each {
    (|$i:pat_param, $j:pat_param, $k:pat_param| $body:expr) => {
        [
            each!(@ ($i, $j, $k) = (0, 1, 2), $body),
            each!(@ ($i, $j, $k) = (1, 2, 0), $body),
            each!(@ ($i, $j, $k) = (2, 0, 1), $body),
        ]
    };
    (|$i:ident| $body:expr) => {
        each!(|$i, _, _| $body)
    };
    (@ $names:pat = $values:expr, $body:expr) => {{
        let $names: (usize, usize, usize) = $values;
        $body
    }};
}

/// What a sweep saw.
pub(super) struct Sweep<V> {
    /// The lanes that hold a contradiction.
    pub(super) failed: u32,
    /// For each chute, how many of its 27 pairs of a box and a digit were down to one triad.
    pub(super) confined: [V; 6],
}

/// Signs of a contradiction.
struct Faults<V> {
    /// Not zero where two digits are placed in one cell.
    crowded: V,
    /// All ones where a cell has no candidate.
    emptied: V,
    /// The digits that have a place in every box.
    present: V,
}

/// The three triads of a box that run one way.
struct Lines<V> {
    /// The digits that each may hold.
    possible: [V; 3],
    /// The digits that each must hold, because the other two cannot.
    confined: [V; 3],
    /// How many digits are confined in all.
    confined_count: V,
}

/// Narrows each box in turn, so that later boxes see what earlier ones found.
///
/// A lane that has not failed, and has 27 confined in each chute, holds a solution. Each digit then
/// has one cell in each box, no cell has two, and the last box of each chute fits the other two.
#[inline(always)]
pub(super) fn sweep<V: Vector>(nodes: &mut Triads<V>, marks: Option<&[V; 81]>) -> Sweep<V> {
    let zero = V::splat(0);
    let mut faults = Faults { crowded: zero, emptied: zero, present: V::splat(ALL) };
    let mut confined = [zero; 6];
    for band in 0..3 {
        for stack in 0..3 {
            let (rows, cols) = (lines(&nodes[band], stack), lines(&nodes[3 + stack], band));
            confined[band] = confined[band].plus(rows.confined_count);
            confined[3 + stack] = confined[3 + stack].plus(cols.confined_count);
            let mut cells = each!(|row| each!(|col| candidates(&rows, &cols, row, col, &mut faults)));
            if let Some(marks) = marks {
                cells = each!(|row| each!(|col| cells[row][col] & marks[cell(band, stack, row, col)]));
            }
            [nodes[band][stack], nodes[3 + stack][band]] = triads_of(cells, &mut faults);
        }
    }
    let faults = faults.crowded | (faults.emptied & V::splat(ALL + 1)) | (!faults.present & V::splat(ALL));
    Sweep { failed: !V::bits(faults.is_zero()), confined }
}

/// The triads of one box of a chute.
///
/// A digit leaves a triad if the other two boxes could not then share the other two lines, which
/// covers pointing and claiming. A triad that must hold three digits holds no other.
#[inline(always)]
fn lines<V: Vector>(chute: &[[V; 3]; 3], index: usize) -> Lines<V> {
    let (own, next, last) = (&chute[index], &chute[(index + 1) % 3], &chute[(index + 2) % 3]);
    let matched = each!(|i, j, k| own[i] & (next[j] & last[k] | next[k] & last[j]));
    let confined = each!(|i, j, k| matched[i] & !(matched[j] | matched[k]));
    let counts = each!(|i| confined[i].count_digits());
    let possible = each!(|i| V::select(counts[i].less(V::splat(3)), matched[i], confined[i]));
    Lines { possible, confined, confined_count: counts[0].plus(counts[1]).plus(counts[2]) }
}

/// A cell's candidates. A digit that both of its triads must hold is a hidden single.
#[inline(always)]
fn candidates<V: Vector>(
    rows: &Lines<V>,
    cols: &Lines<V>,
    row: usize,
    col: usize,
    faults: &mut Faults<V>,
) -> V {
    let placed = rows.confined[row] & cols.confined[col];
    let candidates = V::select(placed.is_zero(), rows.possible[row] & cols.possible[col], placed);
    faults.crowded = faults.crowded | placed & candidates.decrement();
    candidates
}

/// The row triads and the column triads of a box with these cells.
#[inline(always)]
fn triads_of<V: Vector>(cells: [[V; 3]; 3], faults: &mut Faults<V>) -> [[V; 3]; 2] {
    let singles = each!(|row| each!(|col| single(cells[row][col], faults)));
    let rows = gathered(cells, singles);
    let cols = gathered(transposed(cells), transposed(singles));
    faults.present = faults.present & union(rows) & union(cols);
    [rows, cols]
}

/// A cell's candidate, if it has only one.
#[inline(always)]
fn single<V: Vector>(cell: V, faults: &mut Faults<V>) -> V {
    let below = cell.decrement();
    faults.emptied = faults.emptied | below;
    V::select((cell & below).is_zero(), cell, V::splat(0))
}

/// The digits of three parallel triads, each less the naked singles of the other two.
#[inline(always)]
fn gathered<V: Vector>(cells: [[V; 3]; 3], singles: [[V; 3]; 3]) -> [V; 3] {
    let taken = each!(|i| union(singles[i]));
    each!(|i, j, k| union(cells[i]) & !(taken[j] | taken[k]))
}

#[inline(always)]
fn union<V: Vector>([a, b, c]: [V; 3]) -> V {
    a | b | c
}

#[inline(always)]
fn transposed<V: Vector>(cells: [[V; 3]; 3]) -> [[V; 3]; 3] {
    each!(|col| each!(|row| cells[row][col]))
}
