//! Grids, cells and verdicts as the strings that they print.

use super::{Cell, Digits, Grid, Uniqueness};
use serde::{Serialize, Serializer};
use std::sync::OnceLock;

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A position has 81 of these, so their texts are made only once.
impl Serialize for Digits {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        static TEXTS: [OnceLock<String>; 512] = [const { OnceLock::new() }; 512];
        serializer.serialize_str(TEXTS[usize::from(self.bits())].get_or_init(|| self.to_string()))
    }
}

impl Serialize for Uniqueness {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}
