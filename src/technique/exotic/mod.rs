//! Large patterns that crack the hardest puzzles.

pub(crate) mod bivalue_oddagon;
pub(crate) mod exocet;
pub(crate) mod firework;
mod locked_set;
pub(crate) mod msls;
pub(crate) mod sk_loop;
pub(crate) mod tridagon;
