//! Generates the TypeScript and Python types from `bindings/schema`, and tests that the committed ones are current.
//!
//! `SNAPSHOTS=overwrite cargo test --all-features are_current` writes the schemas and then the types anew.

mod python;
mod typescript;

use serde_json::{Map, Value};
use std::path::Path;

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

#[test]
fn the_types_of_the_bindings_are_current() {
    let bindings = Path::new(env!("CARGO_MANIFEST_DIR")).join("bindings");
    let definitions = |name: &str| -> Map<String, Value> {
        let text = std::fs::read_to_string(bindings.join("schema").join(name)).unwrap();
        serde_json::from_str::<Value>(&text).unwrap()["$defs"].as_object().unwrap().clone()
    };
    for (file, text) in [
        ("js/types/generated/reports.d.ts", typescript::module(&definitions("reports.json"))),
        ("js/types/generated/options.d.ts", typescript::module(&definitions("options.json"))),
        ("python/soundoku/_reports.py", python::module(&definitions("reports.json"))),
    ] {
        snapbox::assert_data_eq!(text, snapbox::Data::read_from(&bindings.join(file), None).raw());
    }
}
