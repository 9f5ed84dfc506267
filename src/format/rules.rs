//! The rules that a caller states for an input.

use super::error::quoted;
use super::json::cells::leaves;
use serde::{Deserialize, Deserializer, de};
use std::str::FromStr;

/// The rules of an input that cannot state them: the value of `--rules`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rules {
    /// Rows, columns and boxes, whatever a title says.
    Classic,
}

impl FromStr for Rules {
    type Err = String;

    /// Reads a list of names with commas between them.
    fn from_str(names: &str) -> Result<Self, String> {
        match names.split(',').map(str::trim).find(|name| !name.eq_ignore_ascii_case("classic")) {
            Some(name) => Err(format!("the rules {} are not supported; only `classic` is", quoted(name))),
            None => Ok(Self::Classic),
        }
    }
}

impl<'de> Deserialize<'de> for Rules {
    /// Takes the names as one string or as a list.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        leaves(&Deserialize::deserialize(deserializer)?).join(",").parse().map_err(de::Error::custom)
    }
}
