//! Almost locked sets: n cells of one house that have n + 1 digits between them.

pub(crate) mod aligned_pair;
pub(crate) mod chain;
pub(crate) mod death_blossom;
mod petals;
mod set;
pub(crate) mod sue_de_coq;
pub(crate) mod xy_wing;
pub(crate) mod xz;

pub(super) use set::almost_locked_sets;
