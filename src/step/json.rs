//! Steps and counterexamples as the JSON objects of the command line.

use super::{Conclusion, Counterexample, Reason, Step, Truth};
use crate::board::{Cell, Grid, Position};
use serde::{Serialize, Serializer};

impl Serialize for Conclusion {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Serialize for Truth {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[derive(Serialize)]
struct StepJson<'a> {
    technique: &'a str,
    removed: &'a [Conclusion],
    placed: &'a [Conclusion],
    text: &'a str,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    branches: &'a [String],
    reason: &'a Reason,
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let conclusions = self.conclusions();
        let (placed, removed) = conclusions.split_at(self.placed.len());
        let (text, branches) = (&self.explanation.text, &self.explanation.branches);
        StepJson { technique: &self.technique, removed, placed, text, branches, reason: &self.reason }
            .serialize(serializer)
    }
}

#[derive(Serialize)]
struct ReasonJson {
    truths: Vec<Truth>,
    deadly: Vec<Cell>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    extras: Vec<Conclusion>,
}

impl Serialize for Reason {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        ReasonJson {
            truths: self.truths().collect(),
            deadly: self.deadly.iter().collect(),
            extras: self.extras.iter().copied().map(Conclusion::Place).collect(),
        }
        .serialize(serializer)
    }
}

#[derive(Serialize)]
struct CounterexampleJson<'a> {
    position: &'a Position,
    solution: &'a Grid,
    wrong: Conclusion,
}

impl Serialize for Counterexample {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        CounterexampleJson { position: &self.position, solution: &self.solution, wrong: self.wrong }
            .serialize(serializer)
    }
}
