//! Replays another program's solve log, and finds the first wrong step of each puzzle.
//!
//! [`log`] cuts the log into solves, [`solve`] groups the lines of one into steps, and [`replay`] judges those.

mod chains;
mod closing;
mod json;
mod log;
mod outcome;
mod programs;
mod replay;
mod shown;
mod solve;
mod template;

pub(crate) use log::Audits;
pub use outcome::AuditVerdict;
pub(crate) use outcome::{Audit, UnjustifiedStep, WrongStep};
