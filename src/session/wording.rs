//! Changes to text that is not yet in the catalogue.

use crate::rules::{Cell, Lettering};

/// One of the library's own sentences, with the cells in it named in this lettering.
pub fn relettered(sentence: impl ToString, lettering: Lettering) -> String {
    let reletter = |word: &str| {
        let name = word.trim_end_matches(|letter: char| !letter.is_alphanumeric());
        match name.parse::<Cell>() {
            Ok(cell) if cell.to_string() == name => word.replace(name, &lettering.name(cell)),
            _ => word.to_owned(),
        }
    };
    sentence.to_string().split_inclusive([' ', '-', '\n', '(', ':']).map(reletter).collect()
}

/// A clause as a sentence, with a capital and a full stop.
pub fn sentence(clause: impl ToString) -> String {
    let mut clause = clause.to_string();
    if let Some(first) = clause.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    let stop = if clause.ends_with(['.', '?', '!']) { "" } else { "." };
    clause + stop
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_cells_change_their_letters() {
        let cyrillic = relettered("change E5 to sunk P E5-F5 (or A10).", Lettering::Cyrillic);
        assert_eq!(cyrillic, "change Д5 to sunk P Д5-Е5 (or А10).");
    }
}
