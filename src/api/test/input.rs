//! The positions that a user supplies to a test.

use crate::api::{self, Control};
use crate::board::Position;
use crate::format::{Item, read_str};
use crate::trial::Sample;
use serde::Deserialize;

/// A position for [`TestOptions`](super::TestOptions), with its solutions looked up once.
///
/// It deserializes from the text of one position, in any format.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct TestPosition {
    pub(super) position: Position,
    /// `None` if the position holds no solution.
    pub(super) sample: Option<Sample>,
    /// The error if its title names a variant and it is not unique. Stating the rules lifts it.
    pub(super) variant_error: Option<String>,
}

impl TestPosition {
    /// Looks for a solution that `position` holds.
    pub fn new(position: Position) -> Self {
        Self { sample: Sample::new(position.clone()), position, variant_error: None }
    }

    pub(super) fn samples<'a>(supplied: impl IntoIterator<Item = &'a Self>) -> impl Iterator<Item = Sample> {
        supplied.into_iter().filter_map(|supplied| supplied.sample.clone())
    }
}

impl From<&Item> for TestPosition {
    fn from(item: &Item) -> Self {
        let variant_error = api::admit(item, None, &Control::new()).err().map(|it| it.cause().to_owned());
        Self { variant_error, ..Self::new(item.position()) }
    }
}

impl TryFrom<String> for TestPosition {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let items = read_str(&text).collect::<Result<Vec<_>, _>>().map_err(|error| error.to_string())?;
        match items.as_slice() {
            [item] => Ok(item.into()),
            _ => Err(format!("the text holds {} positions, where one is wanted", items.len())),
        }
    }
}
