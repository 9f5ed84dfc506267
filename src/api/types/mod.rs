//! Generates the TypeScript and Python types of the reports and options, and tests that the committed ones are current.
//!
//! `SNAPSHOTS=overwrite cargo test --lib types` writes them anew.

mod python;
mod typescript;

use super::test::json::{CounterFields, TechniqueFields, TestJson};
use super::*;
use crate::board::{Candidate, Cell, Digits, Grid};
use crate::matcher::NamedBindings;
use crate::render::Page;
use crate::rule::Rule;
use crate::step::{Conclusion, Truth};
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Map, Value};
use std::borrow::Cow;
use std::path::Path;

/// Gives each type the schema of a string.
macro_rules! strings {
    ($($type:ty),+) => {$(
        impl JsonSchema for $type {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                "string".into()
            }

            fn json_schema(generator: &mut SchemaGenerator) -> Schema {
                String::json_schema(generator)
            }
        }
    )+};
}

strings!(Grid, Cell, Digits, Candidate, Conclusion, Truth, Rule, RatingRange, TestPosition);

impl JsonSchema for NamedBindings {
    fn schema_name() -> Cow<'static, str> {
        "Bindings".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "The value of each variable of a rule. That of a set is a list.",
            "type": "object",
            "additionalProperties": { "anyOf": [{ "type": "string" }, { "type": "array", "items": { "type": "string" } }] },
        })
    }
}

/// The named schemas of these types and of all that they hold.
macro_rules! definitions {
    ($settings:expr; $($type:ty),+) => {{
        let mut generator = $settings.into_generator();
        $(generator.subschema_for::<$type>();)+
        generator.take_definitions(true)
    }};
}

/// The part of JSON Schema that the reports use.
enum Type<'a> {
    /// `string`, `integer`, `number`, `boolean` or `null`.
    Basic(&'a str),
    Literal(&'a Value),
    Named(&'a str),
    List(Box<Self>),
    Tuple(Vec<Self>),
    Map(Box<Self>),
    Union(Vec<Self>),
}

struct Field<'a> {
    name: &'a str,
    doc: Option<String>,
    is_optional: bool,
    holds: Type<'a>,
}

fn list<'a>(schema: &'a Value, key: &str) -> &'a [Value] {
    schema[key].as_array().map_or(&[], Vec::as_slice)
}

fn alternatives(schema: &Value) -> impl Iterator<Item = &Value> {
    list(schema, "oneOf").iter().chain(list(schema, "anyOf"))
}

fn type_of(schema: &Value) -> Type<'_> {
    let of_kind = |kind| match kind {
        "array" if schema["items"].is_object() => Type::List(Box::new(type_of(&schema["items"]))),
        "array" => Type::Tuple(list(schema, "prefixItems").iter().map(type_of).collect()),
        "object" => Type::Map(Box::new(type_of(&schema["additionalProperties"]))),
        _ => Type::Basic(kind),
    };
    if let Some(path) = schema["$ref"].as_str() {
        Type::Named(path.trim_start_matches("#/$defs/"))
    } else if let Some(constant) = schema.get("const") {
        Type::Literal(constant)
    } else if schema["enum"].is_array() {
        Type::Union(list(schema, "enum").iter().map(Type::Literal).collect())
    } else if let Some(kind) = schema["type"].as_str() {
        of_kind(kind)
    } else {
        let kinds = list(schema, "type").iter().filter_map(Value::as_str).map(of_kind);
        Type::Union(kinds.chain(alternatives(schema).map(type_of)).collect())
    }
}

/// The fields of an object. Those of a flattened enum or option come last, and are optional.
fn fields(schema: &Value) -> Vec<Field<'_>> {
    let properties = schema["properties"].as_object().into_iter().flatten();
    let own = properties.map(|(name, property)| {
        let (is_optional, mut holds) =
            (!list(schema, "required").contains(&name.as_str().into()), type_of(property));
        if let (true, Type::Union(types)) = (is_optional, &mut holds) {
            // A field that may be left out is never written as null.
            types.retain(|it| !matches!(it, Type::Basic("null")));
        }
        Field { name, doc: doc(property), is_optional, holds }
    });
    let mut all: Vec<Field> = own.collect();
    for field in alternatives(schema).flat_map(fields) {
        if all.iter().all(|known| known.name != field.name) {
            all.push(Field { is_optional: true, ..field });
        }
    }
    all
}

/// The first paragraph of a doc comment, on one line and without links.
fn doc(schema: &Value) -> Option<String> {
    let paragraph = schema["description"].as_str()?.split("\n\n").next()?;
    Some(paragraph.replace('\n', " ").replace("[`", "`").replace("`]", "`"))
}

fn reports() -> Map<String, Value> {
    definitions!(SchemaSettings::default().for_serialize();
        CheckReport, SolveReport, HintReport, RateReport, ProveReport, RecheckReport, WhyReport, AuditReport,
        GenerateReport, TechniqueReport, TestJson<TechniqueFields>, TestJson<CounterFields>, Progress, Page,
        Drawing)
}

fn options() -> Map<String, Value> {
    definitions!(SchemaSettings::default().for_deserialize();
        CheckOptions, SolveOptions, HintOptions, RateOptions, ProveOptions, RecheckOptions, WhyOptions, AuditOptions,
        ConvertOptions, GenerateOptions, TestOptions)
}

#[test]
fn the_types_of_the_bindings_are_current() {
    let bindings = Path::new(env!("CARGO_MANIFEST_DIR")).join("bindings");
    for (file, text) in [
        ("js/types/generated/reports.d.ts", typescript::module(&reports())),
        ("js/types/generated/options.d.ts", typescript::module(&options())),
        ("python/soundoku/_reports.py", python::module(&reports())),
    ] {
        snapbox::assert_data_eq!(text, snapbox::Data::read_from(&bindings.join(file), None).raw());
    }
}
