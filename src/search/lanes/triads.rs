//! A node of the search, as the digits that each triad may hold.
//!
//! A *triad* is the three cells that a line shares with a box, and a *chute* is a band or a stack.
//! A node is 54 sets of digits: by chute, then by box along the chute, then by line.
//!
//! ```text
//!   chutes 0 to 2: the bands             chutes 3 to 5: the stacks
//!  +---------+---------+---------+      +----------+----------+----------+
//!  |    0    |    3    |    6    |      |          |          |          |
//!  |    1    |    4    |    7    |      | 27 28 29 | 36 37 38 | 45 46 47 |
//!  |    2    |    5    |    8    |      |          |          |          |
//!  +---------+---------+---------+      +----------+----------+----------+
//!  |    9    |   12    |   15    |      | 30 31 32 | 39 40 41 | 48 49 50 |
//!      ...                                  ...
//! ```
//!
//! Cells are not stored. A cell's candidates are the digits that both of its triads may hold, and
//! a digit is placed there when no other triad of the box may hold it.

use crate::board::Grid;
use crate::search::vector::Vector;
use std::iter;
use std::num::NonZeroU64;

/// The set of all nine digits.
pub(super) const ALL: u16 = 0o777;

/// Something for each triad.
pub(super) type Triads<T> = [[[T; 3]; 3]; 6];

/// A node outside the lanes, with the three triads of a box in one word.
pub(super) type Packed = [[u32; 3]; 6];

#[inline(always)]
pub(super) fn pack([a, b, c]: [u16; 3]) -> u32 {
    u32::from(a) | u32::from(b) << 9 | u32::from(c) << 18
}

/// One lane of the three triads of a box. The remainder spares a bounds check.
#[inline(always)]
fn read<V: Vector>([a, b, c]: &[V; 3], lane: usize) -> [u16; 3] {
    let lane = lane % V::LANES;
    [a.lanes()[lane], b.lanes()[lane], c.lanes()[lane]]
}

#[inline(always)]
pub(super) fn write<V: Vector>(vectors: &mut [V; 3], lane: usize, triads: [u16; 3]) {
    for (vector, digits) in iter::zip(vectors, triads) {
        vector.lanes_mut()[lane % V::LANES] = digits;
    }
}

#[inline(always)]
pub(super) fn write_lane<V: Vector>(nodes: &mut Triads<V>, lane: usize, node: &Triads<u16>) {
    for (vectors, &triads) in iter::zip(nodes.as_flattened_mut(), node.as_flattened()) {
        write(vectors, lane, triads);
    }
}

#[inline(always)]
pub(super) fn pack_lane<V: Vector>(nodes: &Triads<V>, lane: usize) -> Packed {
    let mut node = [[0; 3]; 6];
    for (word, vectors) in iter::zip(node.as_flattened_mut(), nodes.as_flattened()) {
        *word = pack(read(vectors, lane));
    }
    node
}

#[inline(always)]
pub(super) fn unpack_lane<V: Vector>(nodes: &mut Triads<V>, lane: usize, node: &Packed) {
    for (vectors, &word) in iter::zip(nodes.as_flattened_mut(), node.as_flattened()) {
        write(vectors, lane, [word as u16 & ALL, (word >> 9) as u16 & ALL, (word >> 18) as u16]);
    }
}

/// The node in which each box keeps its givens to their own triads. Propagation does the rest.
#[inline(always)]
pub(super) fn of_givens(givens: &Grid) -> Triads<u16> {
    const SET_OF: [u16; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
    let mut node = [[[0; 3]; 3]; 6];
    for band in 0..3 {
        for stack in 0..3 {
            let (mut rows, mut cols) = ([0; 3], [0; 3]);
            for (row, in_row) in rows.iter_mut().enumerate() {
                for (col, in_col) in cols.iter_mut().enumerate() {
                    let given = SET_OF[usize::from(givens.values()[cell(band, stack, row, col)] & 15)];
                    *in_row |= given;
                    *in_col |= given;
                }
            }
            let not_elsewhere = |[a, b, c]: [u16; 3]| [(b | c) ^ ALL, (a | c) ^ ALL, (a | b) ^ ALL];
            node[band][stack] = not_elsewhere(rows);
            node[3 + stack][band] = not_elsewhere(cols);
        }
    }
    node
}

/// The grid of a lane in which each cell has one candidate.
#[inline(always)]
pub(super) fn solution<V: Vector>(nodes: &Triads<V>, lane: usize) -> Grid {
    let mut values = [0; 81];
    for band in 0..3 {
        for stack in 0..3 {
            for (row, in_row) in read(&nodes[band][stack], lane).iter().enumerate() {
                for (col, in_col) in read(&nodes[3 + stack][band], lane).iter().enumerate() {
                    values[cell(band, stack, row, col)] =
                        u32::from(in_row & in_col).trailing_zeros() as u8 + 1;
                }
            }
        }
    }
    Grid::from_values(values).expect("each cell of a solved node has a digit")
}

/// A guess that a digit lies in one triad of a box.
pub(super) struct Guess {
    /// The box's place along its chute.
    pub(super) index: usize,
    /// The box's triads if the guess is right.
    pub(super) right: [u16; 3],
    /// The box's triads if it is wrong.
    pub(super) wrong: [u16; 3],
}

/// A guess in this chute, unless each digit has one triad in each box.
///
/// The best digit has three triads in no box. It then has two ways through the chute, and either
/// branch settles it there.
#[inline(always)]
pub(super) fn guess<V: Vector>([a, b, c]: &[[V; 3]; 3], lane: usize) -> Option<Guess> {
    let chute = [read(a, lane), read(b, lane), read(c, lane)];
    // One field of 16 bits for each box.
    let line =
        |i: usize| u64::from(chute[0][i]) | u64::from(chute[1][i]) << 16 | u64::from(chute[2][i]) << 32;
    let (a, b, c) = (line(0), line(1), line(2));
    let (in_two, in_three) = (a & b | a & c | b & c, a & b & c);
    let anywhere_in_three = ((in_three | in_three >> 16 | in_three >> 32) & 0xffff) * 0x1_0001_0001;
    let or_else = |best: u64, next: u64| std::hint::select_unpredictable(best != 0, best, next);
    let choices = or_else(in_two & !anywhere_in_three, or_else(in_two & !in_three, in_two));
    let bit = NonZeroU64::new(choices)?.trailing_zeros();
    let (index, digit) = (bit as usize / 16, 1 << (bit % 16));
    // The digit has at least two triads, so it has the first or the second.
    let [a, b, c] = chute[index];
    let (first, second) = (a & digit, !a & digit);
    Some(Guess { index, right: [a, b & !first, c & !digit], wrong: [a & !first, b & !second, c] })
}

/// The index of the cell in this row and column of a box.
#[inline(always)]
pub(super) const fn cell(band: usize, stack: usize, row: usize, col: usize) -> usize {
    27 * band + 9 * row + 3 * stack + col
}
