//! Steps and counterexamples as the JSON objects of the command line.

use super::{Conclusion, Counterexample, Reason, Step};
use serde::ser::{Serialize, SerializeMap, Serializer};

fn strings(items: impl IntoIterator<Item: ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

impl Serialize for Conclusion {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let conclusions = self.conclusions();
        let (placed, removed) = conclusions.split_at(self.placed.len());
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("technique", &self.technique)?;
        object.serialize_entry("removed", &strings(removed))?;
        object.serialize_entry("placed", &strings(placed))?;
        object.serialize_entry("text", &self.explanation.text)?;
        if !self.explanation.branches.is_empty() {
            object.serialize_entry("branches", &self.explanation.branches)?;
        }
        object.serialize_entry("reason", &self.reason)?;
        object.end()
    }
}

impl Serialize for Reason {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("truths", &strings(self.truths()))?;
        object.serialize_entry("deadly", &strings(self.deadly))?;
        if !self.extras.is_empty() {
            let extras = self.extras.iter().copied().map(Conclusion::Place);
            object.serialize_entry("extras", &strings(extras))?;
        }
        object.end()
    }
}

impl Serialize for Counterexample {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("position", &self.position)?;
        object.serialize_entry("solution", &self.solution.to_string())?;
        object.serialize_entry("wrong", &self.wrong.to_string())?;
        object.end()
    }
}
