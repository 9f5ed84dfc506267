//! The words of names of fields.

/// A longer run of letters and digits is data.
const MAX_WORD_LENGTH: usize = 40;

/// The words of `text` in lower case, less links and data. A capital inside a word starts another, and so
/// does a number at its end.
pub(crate) fn words(text: &str) -> Vec<String> {
    let prose = text.split_whitespace();
    let mut words: Vec<String> = Vec::new();
    for run in prose
        .flat_map(|word| word.split(|c: char| !c.is_alphanumeric()))
        .filter(|it| it.len() <= MAX_WORD_LENGTH)
    {
        let mut previous = 'a';
        let name = run.trim_end_matches(|c: char| c.is_ascii_digit());
        let number = if name.len() > 3 { name.len() } else { 0 };
        for (at, c) in run.char_indices() {
            if at == 0 || at == number || (c.is_uppercase() && previous.is_lowercase()) {
                words.push(String::new());
            }
            words.last_mut().into_iter().for_each(|word| word.extend(c.to_lowercase()));
            previous = c;
        }
    }
    words
}

/// Whether `word`, in either letter case, is in a list of words that are set apart by spaces.
pub(crate) fn has(list: &str, word: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|it| it.eq_ignore_ascii_case(word.as_bytes()))
}
