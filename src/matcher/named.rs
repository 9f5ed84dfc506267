//! The values of a match's variables, by name, for messages and the JSON.

use crate::rule::{Bindings, HouseRef, Kind, Shape, Sort, Var, Vars};
use serde::{Serialize, Serializer};
use std::fmt;

/// Each variable's name and value. It prints as `a=1 p=r1c1 D={2 3}` and serialises as an object.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedBindings(pub(crate) Vec<(String, Value)>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub(crate) enum Value {
    One(String),
    Set(Vec<String>),
}

impl Shape {
    /// The values of the bound variables whose kind is `wanted`.
    pub(crate) fn name(&self, bindings: &Bindings, wanted: impl Fn(Kind) -> bool) -> NamedBindings {
        let value = |var| {
            let members: Vec<String> = match self.kind(var).sort() {
                Sort::Digits => bindings.digits(Vars::of(var)).iter().map(|it| it.to_string()).collect(),
                Sort::Cells => bindings.cells(Vars::of(var)).iter().map(|it| it.to_string()).collect(),
                Sort::Houses => {
                    bindings.houses(HouseRef::Named(var)).iter().map(|it| it.to_string()).collect()
                }
            };
            if self.kind(var).is_set() { Value::Set(members) } else { Value::One(members.concat()) }
        };
        let named = |var: Var| (self.variables[var].name.clone(), value(var));
        NamedBindings((self.vars_where(wanted) & bindings.bound()).iter().map(named).collect())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::One(member) => f.write_str(member),
            Self::Set(members) => write!(f, "{{{}}}", members.join(" ")),
        }
    }
}

impl fmt::Display for NamedBindings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs: Vec<String> = self.0.iter().map(|(name, value)| format!("{name}={value}")).collect();
        f.write_str(&pairs.join(" "))
    }
}

impl Serialize for NamedBindings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}
