//! Writing a shot log.

use super::entry::{Entry, Sequence};
use super::{islands, volley};
use crate::rules::{Rules, Shot, Turns};

/// Writes a shot log. Under Salvo its volleys have one shot for each ship of the fleet, as in a
/// game with no return fire; [`entry_log`] writes any others.
pub fn shot_log(rules: &Rules, shots: &[Shot]) -> String {
    entry_log(rules, shots.chunks(rules.full_volley()).flat_map(Entry::volley))
}

/// Writes a shot log that may hold marks as well as shots.
pub fn entry_log(rules: &Rules, entries: impl IntoIterator<Item = Entry>) -> String {
    let mut lines = vec![format!("rules {}", rules.without_islands())];
    lines.extend(rules.islands().iter().map(|cell| format!("{} {cell}", islands::KEYWORD)));
    for entry in entries {
        if rules.turns() == Turns::Salvo && entry.sequence == Sequence::InOrder {
            lines.push(volley::KEYWORD.to_owned());
        }
        lines.push(entry.to_string());
    }
    lines.join("\n") + "\n"
}
