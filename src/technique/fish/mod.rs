//! Fish: as many base houses as cover houses, for one digit.

pub(crate) mod basic;
pub(crate) mod complex;
mod cover_search;
pub(crate) mod finned;
mod lines;
mod model;
mod plant;
