//! Chains and loops, and the link graph that the other chaining families share.

pub(crate) mod aic;
mod components;
pub(crate) mod continuous_loop;
mod cycles;
mod graph;
mod lanes;
mod links;
mod path;
mod reach;
pub(crate) mod remote_pair;
mod shortlist;
pub(crate) mod x_chain;
pub(crate) mod xy_chain;

pub(super) use cycles::find_loops;
pub(super) use graph::Graph;
pub(super) use lanes::{Lanes, Numbering};
pub(super) use links::Links;
pub(super) use path::{Basis, Chain, Strong};
pub(super) use reach::{Length, Reach, find_chains};
pub(super) use shortlist::Shortlist;
