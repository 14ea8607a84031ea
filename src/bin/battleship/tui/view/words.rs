//! Rules, answers and numbers, as a person would say them.

use evil_battleship::game::Setup;
use evil_battleship::inference::Layouts;
use evil_battleship::{Answer, Fleet, Preset, Reveal, Rules, ShipRef, Touch, Turns};

use super::theme::Ink;
use crate::report::{grouped, roughly};

pub fn rules_name(rules: &Rules) -> &'static str {
    Preset::of(rules).map_or("custom", Preset::name)
}

/// The board and the fleet, and then how the game is played.
pub fn rules_summary(rules: &Rules) -> [String; 2] {
    let touch = match rules.touch() {
        Touch::Any => "may touch",
        Touch::Corners => "may meet only at corners",
        _ => "never touch",
    };
    let reveal = match rules.reveal() {
        Reveal::Silent => "Only hits and misses are called",
        Reveal::Sunk => "Sunk ships are not named",
        Reveal::Name => "Sunk ships are named",
        Reveal::Hits => "Every hit names its ship",
        _ => "Sunk ships are shown",
    };
    let again = if rules.turns() == Turns::Again { ", and a hit shoots again" } else { "" };
    let ships = match rules.fleet().ships().len() {
        1 => "one ship".to_owned(),
        count => format!("{count} ships that {touch}"),
    };
    [format!("{}, {ships}.", rules.size()), format!("{reveal}{again}.")]
}

/// The level's name, or the players' if they make up no level.
pub fn opponent(setup: &Setup) -> String {
    match (setup.level(), setup.shooter) {
        (Some(level), _) => level.title().to_owned(),
        (None, Some(shooter)) => format!("{} + {shooter}", setup.defender),
        (None, None) => format!("{} solo", setup.defender),
    }
}

/// The call that an answer makes, and how loudly to show it.
pub fn call(fleet: &Fleet, answer: Answer) -> (Ink, String) {
    let name = match answer.ship() {
        Some(ShipRef::Letter(letter)) => fleet.kind(letter).map(|kind| kind.name()),
        _ => None,
    };
    let name = name.map(|name| format!(" {name}")).unwrap_or_default();
    match answer {
        Answer::Miss => (Ink::Plain, "miss".to_owned()),
        Answer::Hit(_) => (Ink::Warning, format!("HIT{name}")),
        Answer::Sunk(..) => (Ink::Bad, format!("SUNK{name}")),
    }
}

/// How many layouts there are. An estimate says that it is one, and how good.
pub fn layouts(layouts: &Layouts) -> String {
    match *layouts {
        Layouts::Exact { total: 1, .. } => "1 layout".to_owned(),
        Layouts::Exact { total, .. } if total < 10_u128.pow(18) => {
            format!("{} layouts", grouped(total))
        }
        Layouts::Exact { total, .. } => format!("{total:.3e} layouts"),
        Layouts::AtLeast { total } => format!("at least {total:.0} layouts"),
        Layouts::Estimate { total, relative_error, .. } => {
            format!(
                "about {} layouts (estimate, ±{:.0}%)",
                roughly(total),
                (100.0 * relative_error).ceil()
            )
        }
    }
}
