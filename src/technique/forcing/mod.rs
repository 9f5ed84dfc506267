//! Forcing chains and nets.
//!
//! A chain follows links that the position shows. A net also uses the singles that arise on the way,
//! and a nested net uses nets of its own.

pub(crate) mod chains;
pub(crate) mod contradiction;
pub(crate) mod nested;
pub(crate) mod nets;
mod proof;
mod queue;
mod split;
mod sweep;
mod trail;
mod truths;

pub(super) use trail::{Cost, Proof, Trail};

pub(crate) use truths::members;
