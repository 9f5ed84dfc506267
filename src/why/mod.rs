//! Why a conclusion holds: the verdict on a posted claim, the search for a reason, and the rule that
//! a reason is an example of.

mod grouper;
mod judge;
mod lift;
mod own_output;
mod post;
mod posted_claim;
mod question;
mod reason;
mod rule_text;
mod search;

pub(crate) use judge::{Finding, notes};
pub(crate) use lift::lift;
pub(crate) use post::{Post, claims_in};
pub use posted_claim::TextSpan;
pub(crate) use question::{Question, Series};
