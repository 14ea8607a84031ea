//! Rules and levels, as a menu describes them.

use super::counted;
use crate::game::Level;
use crate::rules::{Preset, Reveal, Rules, Touch, Turns};

/// The preset's name, whatever the islands, or else the size of the board.
pub fn rules_title(rules: &Rules) -> String {
    let title = match Preset::of(&rules.without_islands()) {
        Some(Preset::Classic) => "Classic",
        Some(Preset::Hasbro) => "Hasbro",
        Some(Preset::Cubido) => "Cubido",
        Some(Preset::Russian) => "Russian",
        Some(Preset::German) => "German",
        Some(Preset::Sea8) => "Sea Battle 8×8",
        Some(Preset::Sea9) => "Sea Battle 9×9",
        Some(Preset::Bradley) => "Milton Bradley",
        Some(Preset::Salvo) => "Salvo",
        None => return format!("Custom {}×{}", rules.size().rows(), rules.size().cols()),
    };
    title.into()
}

/// The board and the fleet, and then how the game is played.
pub fn rules_summary(rules: &Rules) -> String {
    let (rows, cols) = (rules.size().rows(), rules.size().cols());
    let ships = match rules.fleet().ships().len() {
        1 => "one ship".to_owned(),
        count => format!("{count} ships that {}", touch_summary(rules.touch())),
    };
    let islands = match rules.islands().len() {
        0 => String::new(),
        count => format!(", {}", counted(count, "island")),
    };
    let turns = match rules.turns() {
        Turns::Alternate => String::new(),
        turns => format!(" {}.", turns_summary(turns)),
    };
    format!("{rows}×{cols}, {ships}{islands}. {}.{turns}", reveal_summary(rules.reveal()))
}

/// An offer to change to similar rules.
pub fn other_rules(from: &Rules, to: &Rules) -> String {
    let is_preset = Preset::of(&to.without_islands()).is_some();
    let change = if is_preset || to.size() != from.size() {
        rules_title(to)
    } else if to.touch() != from.touch() {
        format!("in which ships {}", touch_summary(to.touch()))
    } else if to.reveal() != from.reveal() {
        format!("in which {}", reveal_summary(to.reveal()).to_ascii_lowercase())
    } else {
        format!("with the fleet {}", to.fleet())
    };
    format!("Use the rules {change}.")
}

/// What ships may do.
pub fn touch_summary(touch: Touch) -> &'static str {
    match touch {
        Touch::Any => "may touch",
        Touch::Corners => "may meet only at corners",
        Touch::None => "never touch",
    }
}

pub fn reveal_summary(reveal: Reveal) -> &'static str {
    match reveal {
        Reveal::Silent => "Only hits and misses are called",
        Reveal::Sunk => "Sunk ships are not named",
        Reveal::Name => "Sunk ships are named",
        Reveal::Cells => "Sunk ships are shown",
        Reveal::Hits => "Every hit names its ship",
    }
}

pub fn turns_summary(turns: Turns) -> &'static str {
    match turns {
        Turns::Alternate => "One shot a turn",
        Turns::Again => "A hit shoots again",
        Turns::Salvo => "One shot for each ship afloat",
    }
}

pub fn level_title(level: Level) -> &'static str {
    match level {
        Level::Race => "Race",
        Level::Easy => "Easy",
        Level::Normal => "Normal",
        Level::Hard => "Hard",
        Level::Evil => "Evil",
        Level::Nightmare => "Nightmare",
        Level::Solo => "Solo",
    }
}

/// What the computer does, in one short line.
pub fn level_description(level: Level) -> &'static str {
    match level {
        Level::Race => "Its ships dodge round islands. Corner them before it sinks yours.",
        Level::Easy => "Its ships stay put, and it shoots at random.",
        Level::Normal => "Its ships stay put, and it follows up every hit.",
        Level::Hard => "Its ships stay put. It shoots by the odds and learns your habits.",
        Level::Evil => "Its ships dodge, but it never lies. It shoots at random.",
        Level::Nightmare => "Its ships dodge with foresight, and it shoots as on Hard.",
        Level::Solo => "No return fire. Sink a dodging fleet in fewer shots than par.",
    }
}

/// The same for a game that has begun, on a board that may have had no room for islands.
pub fn level_briefing(level: Level, rules: &Rules) -> &'static str {
    match level {
        Level::Race if rules.islands().is_empty() => {
            "Its ships dodge. Corner them before it sinks yours."
        }
        _ => level_description(level),
    }
}
