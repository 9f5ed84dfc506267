//! The techniques, the verifier, the hunt and the prover.

mod chains;
mod engine;
mod patterns;
mod proofs;
mod rating;
mod rules;
mod uniqueness;
mod zoo;
