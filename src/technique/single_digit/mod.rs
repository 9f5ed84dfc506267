//! Single-digit patterns.

pub(crate) mod empty_rectangle;
pub(crate) mod kite;
pub(crate) mod skyscraper;
pub(crate) mod turbot_fish;
mod two_links;

use crate::technique::prelude::*;

/// The explanation of a dual pattern, from those of its halves.
fn joined(mut first: Explanation, second: Explanation) -> Explanation {
    first.text = format!("{} {}", first.text, second.text);
    first.links.extend(second.links);
    first
}
