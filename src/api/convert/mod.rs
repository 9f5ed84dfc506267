//! Writing a position in another format.

use super::{Control, Status};
use crate::board::Position;
use crate::format::Format;
use crate::render::{Page, Scene};
use serde::{Deserialize, Serialize};

/// What [`convert`] can write.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum ConvertTarget {
    /// The values as 81 characters.
    Line,
    /// The values as nine framed rows.
    Grid,
    /// Values and candidates as nine framed rows.
    Pencil,
    /// A line of HoDoKu's library: givens, placed digits and candidates.
    Hodoku,
    /// Values and candidates as 729 characters.
    Sukaku,
    /// All of the position, as one JSON object on a line.
    #[default]
    Json,
    /// A picture.
    Svg,
}

/// The options of [`convert`].
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ConvertOptions {
    /// The format to write.
    #[cfg_attr(
        feature = "cli",
        arg(
            long,
            value_name = "FORMAT",
            ignore_case = true,
            default_value_if("json", "true", "json"),
            required = false,
            required_unless_present = "json"
        )
    )]
    pub to: ConvertTarget,
}

/// A position and its text. It serializes as the position.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ConvertReport {
    /// What was written.
    #[serde(flatten)]
    pub position: Position,
    /// The position in the format, with a newline at the end.
    #[serde(skip)]
    pub text: String,
    /// Whether the text fixes other digits than the puzzle does, so that its number of solutions may differ.
    #[serde(skip)]
    pub changes_puzzle: bool,
}

impl ConvertReport {
    /// Always good, since every position can be written.
    pub const fn status(&self) -> Status {
        Status::Good
    }

    /// The position as a page with a picture.
    pub fn page(&self) -> Page {
        Page::new("Position", "read").scenes([Scene::position(&self.position)])
    }
}

/// Writes a position in another format. It takes microseconds, and so is never stopped.
///
/// ```
/// use soundoku::api::{self, Control, ConvertOptions, ConvertTarget};
///
/// let position = "...8....5...4...2.4.5.91.8.38.....94..26.48..74.....62.6.15.2.9.3...7...5....8...".parse()?;
/// let mut options = ConvertOptions::default();
/// options.to = ConvertTarget::Grid;
/// assert!(api::convert(&position, &options, &Control::default()).text.contains("| 4 . 5 | . 9 1 | . 8 . |"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn convert(position: &Position, options: &ConvertOptions, _control: &Control) -> ConvertReport {
    let is_classic = position.puzzle().is_classic();
    let is_only_givens = is_classic && position.placed_cells().is_empty();
    let (text, keeps_puzzle) = match options.to {
        ConvertTarget::Line => (Format::Line.write(position), is_only_givens),
        ConvertTarget::Grid => (Format::Grid.write(position), is_only_givens),
        ConvertTarget::Pencil => (Format::Pencil.write(position), position.is_start()),
        ConvertTarget::Sukaku => (Format::Sukaku.write(position), position.is_start()),
        ConvertTarget::Hodoku => (Format::Hodoku.write(position), is_classic),
        ConvertTarget::Json => (Format::Json.write(position), true),
        ConvertTarget::Svg => (Scene::position(position).svg(), true),
    };
    ConvertReport { position: position.clone(), text, changes_puzzle: !keeps_puzzle }
}
