//! JSON, and the fields beside a puzzle in any format.

mod cell_objects;
pub(super) mod cells;
mod ipuz;
pub(super) mod other_fields;
pub(super) mod position;
pub(super) mod programs;
mod shortened;
pub(super) mod stream;
mod value;
