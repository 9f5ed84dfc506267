//! Grids, cells and digits in JSON, and two macros that give other types their JSON.

use super::{Cell, Digits, Grid};
use serde::{Serialize, Serializer};

/// Makes each type serialize as the string that it prints.
macro_rules! serialize_as_text {
    ($($type:ty),+) => {$(
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )+};
}

/// Makes a type serialize as the struct that its method `json` returns, and share that struct's schema.
macro_rules! serialize_as {
    ($type:ident, $json:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serde::Serialize::serialize(&self.json(), serializer)
            }
        }

        #[cfg(test)]
        impl schemars::JsonSchema for $type {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                <$json>::json_schema(generator)
            }
        }
    };
}

pub(crate) use {serialize_as, serialize_as_text};

serialize_as_text!(Grid, Cell);

impl Serialize for Digits {
    /// A position has 81 of these, and formatting them takes several times as long.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut text = [0; 9];
        text.iter_mut().zip(*self).for_each(|(byte, digit)| *byte = b'0' + digit.get());
        serializer.serialize_str(str::from_utf8(&text[..self.len()]).expect("digits are ASCII"))
    }
}
