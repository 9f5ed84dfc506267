//! Singles, locked candidates and subsets.

pub(crate) mod full_house;
pub(crate) mod hidden_single;
pub(crate) mod hidden_subset;
pub(crate) mod locked_candidates;
pub(crate) mod naked_single;
pub(crate) mod naked_subset;
