//! What a person is called.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A name that is short and on one line, and has no character that could steer a terminal or turn
/// the text round it. It may come from someone else's link.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    pub const LONGEST: usize = 20;

    /// This name, or `stand_in` if it is empty.
    pub fn or<'a>(&'a self, stand_in: &'a str) -> &'a str {
        if self.0.is_empty() { stand_in } else { &self.0 }
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        let steers = |letter: char| {
            letter.is_control()
                || matches!(letter, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
                || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
        };
        let line = text.split_whitespace().collect::<Vec<_>>().join(" ").replace(steers, "");
        Self(line.trim().chars().take(Self::LONGEST).collect::<String>().trim_end().to_owned())
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_text() {
        for (given, kept) in [
            ("  Ann\n Marie ", "Ann Marie"),
            ("\u{1b}[2JBo\u{202e}", "[2JBo"),
            ("<b>Zoë</b> 🚢", "<b>Zoë</b> 🚢"),
            ("a name that goes on and on and on", "a name that goes on"),
            ("\u{200b} ", "nobody"),
        ] {
            assert_eq!(Name::from(given.to_owned()).or("nobody"), kept);
        }
    }
}
