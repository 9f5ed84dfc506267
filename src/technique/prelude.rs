//! The words in which techniques are written: the board, steps, entries and common sets.

pub(super) use super::entry::{Entry, from_rules};
pub(super) use super::sets::*;
pub(super) use crate::board::{
    Candidate, Candidates, Cell, Cells, Digit, Digits, House, HouseKind, Houses, Pattern, Position, Rng,
};
pub(super) use crate::step::{Explanation, Flow, Link, Node, Step, Steps, Truth, TruthId, TruthSet};
