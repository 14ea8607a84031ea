//! Text on its way to a terminal.

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// The characters of a stranger's text that a message may quote.
const MAX_QUOTE: usize = 300;

/// The items with `separator` between them.
pub fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// The text as one short line that cannot drive a terminal, or hide or reorder what is near it.
pub fn printable(text: &str) -> String {
    use GeneralCategory::{Control, Format, LineSeparator, ParagraphSeparator};
    let mut chars = text.chars().map(|c| match c.general_category() {
        Control | LineSeparator | ParagraphSeparator => ' ',
        // A mark shows the author why a reply that looks right was refused.
        Format => char::REPLACEMENT_CHARACTER,
        _ => c,
    });
    let start: String = chars.by_ref().take(MAX_QUOTE).collect();
    if chars.next().is_some() { start + "..." } else { start }
}
