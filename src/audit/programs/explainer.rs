//! Sukaku Explainer: a title for each step, and below it the pencil marks after the step.

use crate::audit::template::fits;

/// If `line` opens as `4.2, XY-Wing` does, the rest of it in the usual spellings and without its supposition.
pub(in crate::audit) fn title(line: &str) -> Option<String> {
    let (rating, title) = line.trim_start().split_once(',')?;
    let is_rating = rating.len() <= 4 && rating.rfind('.').is_some_and(|at| at + 2 == rating.len());
    if !is_rating || !fits("$", rating) {
        return None;
    }
    let title = title.strip_prefix(char::is_whitespace)?.replace(char::is_whitespace, " ");
    // A single is written `r1c1: 1`.
    if let Some((name, single)) = title.split_once("Single: ").filter(|(_, it)| fits("r$c$: $…", it)) {
        return Some(format!("{name}: {}", single.replacen(": ", "=", 1)));
    }
    // A chain's `r1c2.3 on ==> r1c3.3 both on & off` concludes nothing. Its pencil marks do.
    let supposition =
        title.split_once(" ==> ").and_then(|(before, rest)| Some((before.rsplit_once(": ")?, rest)));
    Some(match supposition {
        Some(((name, case), rest)) if fits("r$c$ on", case) || fits("r$c$ off", case) => {
            format!("{name}: {rest}")
        }
        _ => title,
    })
}

/// Whether `line` is such as `ED=6.4/1.2/1.2`, which ends a solve.
pub(in crate::audit) fn is_result(line: &str) -> bool {
    fits("ED=$/?$?/?$?", line)
}
