//! Making sense of what a program prints. Nothing here judges it.

pub mod cues;
pub mod grid;
pub mod question;
#[cfg(test)]
mod tests;
pub mod turn;

/// A fixed regular expression, compiled once.
macro_rules! pattern {
    ($text:expr) => {{
        static PATTERN: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| regex::Regex::new($text).expect("the pattern is valid"));
        &*PATTERN
    }};
}
pub(super) use pattern;

/// The sentences of a text, none of which runs over the end of a line.
pub fn sentences(text: &str) -> impl Iterator<Item = &str> {
    let sentence = pattern!(r"(?i)(?:e\.g\.|i\.e\.|ex\.|\b\d\.|.)+?(?:[.!;]+ |$)");
    let found = text.lines().flat_map(|line| sentence.find_iter(line));
    found.map(|it| it.as_str().trim()).filter(|it| !it.is_empty())
}

/// The words of two letters or more, in lower case.
pub fn words(text: &str) -> impl Iterator<Item = String> {
    let runs = text.split(|c: char| !c.is_alphabetic());
    runs.filter(|run| run.chars().nth(1).is_some()).map(str::to_lowercase)
}

/// What stays the same in a line that counts something.
pub fn without_digits(text: &str) -> String {
    text.replace(|c: char| c.is_ascii_digit() || c == ' ', "")
}
