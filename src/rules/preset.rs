//! The rule sets that people play by name.

use super::{Fleet, Reveal, Rules, ShipKind, Size, Touch, Turns, named_enum};

named_enum! {
    /// A well-known set of rules.
    #[non_exhaustive]
    pub enum Preset as "preset" {
        /// Five ships that may touch; a sunk ship shows where it lay.
        Classic = "classic",
        /// The boxed game: the ship is named at every hit.
        Hasbro = "hasbro",
        /// The classic fleet, with no touching.
        Cubido = "cubido",
        /// Ten ships of one to four cells, and a hit shoots again. Also Sea Battle's 10x10 board.
        Russian = "russian" | "sea10",
        /// Ten ships of two to five cells, with no touching.
        German = "german",
        /// Sea Battle's 8x8 board.
        Sea8 = "sea8",
        /// Sea Battle's 9x9 board.
        Sea9 = "sea9",
        /// `hasbro` with the ships' names of the 1967 and 1990 sets.
        Bradley = "bradley",
        /// `hasbro` in volleys of one shot for each ship afloat.
        Salvo = "salvo",
    }
}

impl Preset {
    /// The rules that the name stands for.
    pub fn rules(self) -> Rules {
        let (side, fleet, touch, reveal, turns) = match self {
            Self::Classic => (10, "C5B4S3D3P2", Touch::Any, Reveal::Cells, Turns::Alternate),
            Self::Hasbro => (10, "C5B4S3D3P2", Touch::Any, Reveal::Hits, Turns::Alternate),
            Self::Cubido => (10, "C5B4S3D3P2", Touch::None, Reveal::Cells, Turns::Alternate),
            Self::Russian => (10, "B4C3C3D2D2D2S1S1S1S1", Touch::None, Reveal::Cells, Turns::Again),
            Self::German => {
                (10, "B5C4C4D3D3D3S2S2S2S2", Touch::None, Reveal::Cells, Turns::Alternate)
            }
            Self::Sea8 => (8, "B4C3C3C3D2D2D2", Touch::None, Reveal::Cells, Turns::Again),
            Self::Sea9 => (9, "B4B4B4C3C3C3C3C3", Touch::None, Reveal::Cells, Turns::Again),
            Self::Bradley => (10, "C5B4R3S3D2", Touch::Any, Reveal::Hits, Turns::Alternate),
            Self::Salvo => (10, "C5B4S3D3P2", Touch::Any, Reveal::Hits, Turns::Salvo),
        };
        let ships: Vec<ShipKind> = (fleet.as_bytes().chunks(2))
            .map(|ship| ShipKind::known(ship[0], ship[1] - b'0'))
            .collect();
        Rules::known(Size::square(side), Fleet::known(&ships), touch, reveal, turns)
    }

    /// The preset with exactly these rules, if there is one.
    pub fn of(rules: &Rules) -> Option<Self> {
        Self::ALL.iter().copied().find(|preset| preset.rules() == *rules)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_preset_is_a_valid_rule_set_of_its_own() {
        for &preset in Preset::ALL {
            let rules: Rules = preset.rules().to_string().parse().unwrap();
            assert_eq!(Preset::of(&rules), Some(preset));
        }
        assert_eq!("sea10".parse(), Ok(Preset::Russian));
    }
}
