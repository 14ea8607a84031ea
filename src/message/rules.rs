//! Rules, ships and answers, as a screen describes them.

use super::{Argument, Message, messages};
use crate::rules::{Answer, Fleet, Preset, Reveal, Rules, ShipKind, ShipRef, Touch, Turns};

messages! {
    /// Descriptions of the rules and their parts.
    pub enum RulesMessage in rules {
        Preset { preset: Preset },
        Custom { rows: usize, cols: usize },
        Summary {
            rows: usize,
            cols: usize,
            ships: usize,
            touch: Message,
            islands: usize,
            reveal: Message,
            turns: Message,
            is_alternate: bool,
        },
        Touch { touch: Touch },
        Reveal { reveal: Reveal },
        Turns { turns: Turns },
        TraditionalShip { name: &'static str },
        OtherShipName { letter: char },
        OtherShipNoun { letter: char, length: usize },
        TheShip { ship: ShipKind },
        ShipOfLength { length: usize },
        Missed,
        Hit,
        HitShip { ship: Message },
        Sank,
        SankShip { ship: Message },
    }
}

macro_rules! named_arguments {
    ($($kind:ty),+) => {$(
        impl From<$kind> for Argument {
            fn from(value: $kind) -> Self {
                value.name().into()
            }
        }
    )+};
}

named_arguments!(Preset, Touch, Reveal, Turns);

impl From<ShipKind> for Argument {
    /// The name as it stands after "the": `Carrier`, or else `3-cell ship A`.
    fn from(kind: ShipKind) -> Self {
        let other = RulesMessage::OtherShipNoun { letter: kind.letter(), length: kind.length() };
        traditional(kind).unwrap_or(other).into()
    }
}

/// `Carrier`, or else `Ship A`.
pub fn ship_name(kind: ShipKind) -> Message {
    traditional(kind).unwrap_or(RulesMessage::OtherShipName { letter: kind.letter() }).into()
}

fn traditional(kind: ShipKind) -> Option<RulesMessage> {
    // The catalogue chooses by one word.
    let name = kind.traditional_name()?.split(' ').next()?;
    Some(RulesMessage::TraditionalShip { name })
}

/// The preset's name, whatever the islands, or else the size of the board.
pub fn title(rules: &Rules) -> Message {
    match Preset::of(&rules.without_islands()) {
        Some(preset) => RulesMessage::Preset { preset },
        None => RulesMessage::Custom { rows: rules.size().rows(), cols: rules.size().cols() },
    }
    .into()
}

/// The board and the fleet, and then how the game is played.
pub fn summary(rules: &Rules) -> Message {
    Message::from(RulesMessage::Summary {
        rows: rules.size().rows(),
        cols: rules.size().cols(),
        ships: rules.fleet().ships().len(),
        touch: RulesMessage::Touch { touch: rules.touch() }.into(),
        islands: rules.islands().len(),
        reveal: RulesMessage::Reveal { reveal: rules.reveal() }.into(),
        turns: RulesMessage::Turns { turns: rules.turns() }.into(),
        is_alternate: rules.turns() == Turns::Alternate,
    })
}

/// What a shot did: `miss`, `hit the Carrier`, `sank a ship`.
pub fn outcome(fleet: &Fleet, answer: Answer) -> Message {
    let ship = answer.ship().and_then(|ship| match ship {
        ShipRef::Letter(letter) => Some(RulesMessage::TheShip { ship: fleet.kind(letter)? }.into()),
        ShipRef::Length(length) => Some(RulesMessage::ShipOfLength { length }.into()),
    });
    match (answer, ship) {
        (Answer::Miss, _) => RulesMessage::Missed,
        (Answer::Hit(_), None) => RulesMessage::Hit,
        (Answer::Hit(_), Some(ship)) => RulesMessage::HitShip { ship },
        (Answer::Sunk(..), None) => RulesMessage::Sank,
        (Answer::Sunk(..), Some(ship)) => RulesMessage::SankShip { ship },
    }
    .into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_summary_mentions_only_what_the_rules_have() {
        let summary = |rules: &str| summary(&rules.parse().unwrap()).to_string();
        assert_eq!(summary("classic"), "10×10, 5 ships that may touch. Sunk ships are shown.");
        assert_eq!(
            summary("size=3x4 fleet=2 reveal=sunk turns=again islands=A1"),
            "3×4, one ship, 1 island. Sunk ships are not named. A hit shoots again."
        );
    }

    #[test]
    fn ships_have_the_names_that_the_library_gives_them() {
        for ship in Preset::ALL.iter().flat_map(|it| it.rules().fleet().ships().to_vec()) {
            assert_eq!(ship_name(ship).to_string(), ship.name());
        }
    }
}
