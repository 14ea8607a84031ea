//! Rules and levels, as a menu describes them.

use super::counted;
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
