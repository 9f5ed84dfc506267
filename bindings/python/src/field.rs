//! Serializes one field of a report, so that reading a verdict does not pay for every step.

use serde::ser::{Error as _, Impossible, Serialize, SerializeMap, SerializeStruct, Serializer};
use serde_json::{Error, Result};

/// The JSON of the field `name`, if `report` has one. A report serializes as a struct or a map.
pub(crate) fn json_of(name: &str, report: &impl Serialize) -> Result<Option<String>> {
    report.serialize(Picker { name, is_next: false, json: None })
}

/// A serializer that skips every field but one.
struct Picker<'a> {
    name: &'a str,
    /// Whether the last key of a map was `name`.
    is_next: bool,
    json: Option<String>,
}

impl SerializeStruct for Picker<'_> {
    type Ok = Option<String>;
    type Error = Error;

    fn serialize_field<T: ?Sized + Serialize>(&mut self, key: &'static str, value: &T) -> Result<()> {
        self.is_next = key == self.name;
        self.serialize_value(value)
    }

    fn end(self) -> Result<Self::Ok> {
        Ok(self.json)
    }
}

impl SerializeMap for Picker<'_> {
    type Ok = Option<String>;
    type Error = Error;

    fn serialize_key<T: ?Sized + Serialize>(&mut self, key: &T) -> Result<()> {
        self.is_next = serde_json::to_value(key)? == self.name;
        Ok(())
    }

    fn serialize_value<T: ?Sized + Serialize>(&mut self, value: &T) -> Result<()> {
        if self.is_next {
            self.json = Some(serde_json::to_string(value)?);
        }
        Ok(())
    }

    fn end(self) -> Result<Self::Ok> {
        Ok(self.json)
    }
}

/// Implements the methods of `Serializer` for the shapes that no report has.
macro_rules! refuse {
    ($($method:ident $(<$value:ident>)? ($($argument:ty),*) -> $output:ident;)*) => {$(
        fn $method $(<$value: ?Sized + Serialize>)? (self, $(_: $argument),*) -> Result<Self::$output> {
            Err(Error::custom("a report must be an object"))
        }
    )*};
}

impl Serializer for Picker<'_> {
    type Ok = Option<String>;
    type Error = Error;
    type SerializeStruct = Self;
    type SerializeMap = Self;
    type SerializeSeq = Impossible<Self::Ok, Error>;
    type SerializeTuple = Impossible<Self::Ok, Error>;
    type SerializeTupleStruct = Impossible<Self::Ok, Error>;
    type SerializeTupleVariant = Impossible<Self::Ok, Error>;
    type SerializeStructVariant = Impossible<Self::Ok, Error>;

    fn serialize_struct(self, _: &'static str, _: usize) -> Result<Self> {
        Ok(self)
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Self> {
        Ok(self)
    }

    fn serialize_newtype_struct<T: ?Sized + Serialize>(self, _: &'static str, inner: &T) -> Result<Self::Ok> {
        inner.serialize(self)
    }

    refuse! {
        serialize_bool(bool) -> Ok;
        serialize_i8(i8) -> Ok;
        serialize_i16(i16) -> Ok;
        serialize_i32(i32) -> Ok;
        serialize_i64(i64) -> Ok;
        serialize_u8(u8) -> Ok;
        serialize_u16(u16) -> Ok;
        serialize_u32(u32) -> Ok;
        serialize_u64(u64) -> Ok;
        serialize_f32(f32) -> Ok;
        serialize_f64(f64) -> Ok;
        serialize_char(char) -> Ok;
        serialize_str(&str) -> Ok;
        serialize_bytes(&[u8]) -> Ok;
        serialize_none() -> Ok;
        serialize_some<T>(&T) -> Ok;
        serialize_unit() -> Ok;
        serialize_unit_struct(&'static str) -> Ok;
        serialize_unit_variant(&'static str, u32, &'static str) -> Ok;
        serialize_newtype_variant<T>(&'static str, u32, &'static str, &T) -> Ok;
        serialize_seq(Option<usize>) -> SerializeSeq;
        serialize_tuple(usize) -> SerializeTuple;
        serialize_tuple_struct(&'static str, usize) -> SerializeTupleStruct;
        serialize_tuple_variant(&'static str, u32, &'static str, usize) -> SerializeTupleVariant;
        serialize_struct_variant(&'static str, u32, &'static str, usize) -> SerializeStructVariant;
    }
}
