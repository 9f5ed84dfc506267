//! Templates: the ways to put one digit into every row, column and box.

pub(crate) mod one_digit;
pub(crate) mod overlay;
mod viable;

pub(super) use viable::viable;
