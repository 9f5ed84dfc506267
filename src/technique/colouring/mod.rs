//! Colouring.

mod cluster;
pub(crate) mod medusa;
pub(crate) mod multi;
mod plant;
pub(crate) mod simple;
