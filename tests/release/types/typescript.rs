//! Schemas as TypeScript declarations.

use super::{Type, doc, fields, type_of};
use serde_json::{Map, Value};

pub(super) fn module(definitions: &Map<String, Value>) -> String {
    let declarations: String = definitions.iter().map(|(name, schema)| declaration(name, schema)).collect();
    format!("// Generated from the Rust types by tests/release/types. Do not edit.\n{declarations}")
}

fn declaration(name: &str, schema: &Value) -> String {
    let mut body = String::new();
    for field in fields(schema) {
        let (comment, sign) = (comment("  ", field.doc), if field.is_optional { "?" } else { "" });
        body += &format!("{comment}  {}{sign}: {};\n", field.name, written(&field.holds));
    }
    let comment = comment("", doc(schema));
    if body.is_empty() {
        format!("\n{comment}export type {name} = {};\n", written(&type_of(schema)))
    } else {
        format!("\n{comment}export interface {name} {{\n{body}}}\n")
    }
}

fn comment(indent: &str, doc: Option<String>) -> String {
    doc.map(|doc| format!("{indent}/** {doc} */\n")).unwrap_or_default()
}

fn written(holds: &Type) -> String {
    let each = |types: &[Type]| types.iter().map(written).collect::<Vec<_>>();
    match holds {
        Type::Basic("integer") => "number".to_owned(),
        Type::Basic(name) | Type::Named(name) => (*name).to_owned(),
        Type::Literal(value) => value.to_string(),
        Type::List(item) if matches!(**item, Type::Union(_)) => format!("({})[]", written(item)),
        Type::List(item) => format!("{}[]", written(item)),
        Type::Tuple(items) => format!("[{}]", each(items).join(", ")),
        Type::Map(value) => format!("Record<string, {}>", written(value)),
        Type::Union(types) => each(types).join(" | "),
    }
}
