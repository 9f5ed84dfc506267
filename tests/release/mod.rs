//! The promises to users of a release, and of each front end.

mod front_ends;
mod jobs;
mod stored;
mod types;
