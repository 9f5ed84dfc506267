//! What a mistyped name probably meant.

/// The name in `known` that `typed` is a slip for. `None` if none is that close, or only an opposite.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let distances = known.into_iter().filter_map(|name| {
        let lower = name.to_lowercase();
        may_mean(&typed, &lower).then(|| (strsim::damerau_levenshtein(&lower, &typed), name))
    });
    let (distance, name) = distances.min_by_key(|&(distance, _)| distance)?;
    (distance <= typed.chars().count() / 3).then_some(name)
}

/// A slip seldom changes the first letter, and an affix may turn the sense.
fn may_mean(typed: &str, name: &str) -> bool {
    let starts_alike =
        typed.chars().next() == name.chars().next() || typed.chars().take(2).eq(swapped_start(name));
    starts_alike
        && !(negates(typed, name) || negates(name, typed))
        && typed.contains("less") == name.contains("less")
}

fn swapped_start(name: &str) -> impl Iterator<Item = char> {
    name.chars().nth(1).into_iter().chain(name.chars().next())
}

/// Whether `longer` is `word` with a prefix or a suffix that turns its sense.
fn negates(longer: &str, word: &str) -> bool {
    const PREFIXES: [&str; 11] = ["un", "non", "not", "no", "n", "im", "in", "dis", "mis", "re", "anti"];
    const SUFFIXES: [&str; 4] = ["nt", "n't", "not", "no"];
    let is_among = |affix: &str, list: &[&str]| list.contains(&affix.trim_matches(['-', '_']));
    longer.strip_suffix(word).is_some_and(|prefix| is_among(prefix, &PREFIXES))
        || longer.strip_prefix(word).is_some_and(|suffix| is_among(suffix, &SUFFIXES))
}
