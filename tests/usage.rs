//! What users give and get: files, logs, posts, the command, and what a release has stored.

mod audit;
mod commands;
mod formats;
mod release;
mod why;
