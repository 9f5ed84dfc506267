//! Techniques that assume one solution.

pub(crate) mod bug;
pub(super) mod deadly;
pub(crate) mod extended_rectangle;
pub(crate) mod loops;
pub(crate) mod rectangle;
