//! What the signs of a grid mean.

use super::glyphs::Glyph;
use crate::notation::error::LineFault;
use crate::rules::{Answer, Fleet, ShipRef};

/// The signs that the program draws, and the plain ones for a cell that has not been shot.
const OWN_SIGNS: &str = ".·_-~?^▲MH*○✕";
/// Signs for a cell not yet shot, which some people use for a miss.
const DOTS: &str = ".·_-~";
/// Signs that some people use for a hit and others for a miss.
const CROSSES: &str = "X×✗✘✖❌Хх";

/// What one cell of a grid says.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    Unknown,
    Island,
    Answered(Answer),
}

impl Reading {
    pub fn of(symbol: char, fleet: &Fleet) -> Option<Self> {
        if let Some(kind) = fleet.kind(symbol) {
            return Some(Self::Answered(Answer::Sunk(Some(ShipRef::Letter(kind.letter())), None)));
        }
        Some(match symbol.to_ascii_uppercase() {
            '.' | '·' | '_' | '-' | '~' | '?' | '⬜' | '□' | '◻' | '🟦' => Self::Unknown,
            '^' | '▲' => Self::Island,
            'M' | 'М' | 'м' | '○' | '🌊' | '💧' | '💦' => Self::Answered(Answer::Miss),
            'H' | '✕' | '💥' | '🔥' | '🎯' => Self::Answered(Answer::Hit(None)),
            '*' => Self::Answered(Answer::Sunk(None, None)),
            cross if CROSSES.contains(cross) => Self::Answered(Answer::Hit(None)),
            _ => return None,
        })
    }
}

/// The signs of one grid. Which others it has decides whether a borrowed sign is clear.
#[derive(Debug)]
pub struct Signs<'a> {
    fleet: &'a Fleet,
    used: Vec<(char, Reading)>,
}

impl<'a> Signs<'a> {
    pub fn among(glyphs: impl Iterator<Item = Glyph>, fleet: &'a Fleet) -> Self {
        let mut symbols: Vec<char> = glyphs.map(|it| it.symbol.to_ascii_uppercase()).collect();
        symbols.sort_unstable();
        symbols.dedup();
        let used = symbols.into_iter().filter_map(|it| Some((it, Reading::of(it, fleet)?)));
        Self { fleet, used: used.collect() }
    }

    /// Refuses a sign that shares its meaning with another, since it must then mean something
    /// else, and a cross unless the misses have a sign of their own.
    pub fn read(&self, Glyph { symbol, ship, .. }: Glyph) -> Result<Reading, LineFault> {
        let unknown = |symbol| LineFault::UnknownMark(symbol, *self.fleet);
        let reading = Reading::of(symbol, self.fleet).ok_or(unknown(symbol))?;
        let sign = symbol.to_ascii_uppercase();
        let may_be_a_miss = CROSSES.contains(sign) && !self.has_miss();
        let has_rival = self.used.iter().filter(|used| used.1 == reading).count() > 1;
        if (self.is_borrowed(sign) || "○✕".contains(sign)) && (has_rival || may_be_a_miss) {
            return Err(LineFault::UnclearMark(symbol));
        }
        // With no other sign for a miss, one of two such is probably it.
        let dots = self.used.iter().filter(|used| DOTS.contains(used.0));
        if DOTS.contains(sign) && dots.count() > 1 && !self.has_miss() {
            return Err(LineFault::UnclearMark(symbol));
        }
        let Some(letter) = ship else { return Ok(reading) };
        let kind = self.fleet.kind(letter).ok_or(unknown(letter))?;
        Ok(Reading::Answered(Answer::Hit(Some(ShipRef::Letter(kind.letter())))))
    }

    pub fn has_miss(&self) -> bool {
        self.used.iter().any(|used| used.1 == Reading::Answered(Answer::Miss))
    }

    /// Says how the borrowed signs were read, if there are any.
    pub fn note(&self) -> Option<String> {
        let borrowed = self.used.iter().filter(|(sign, _)| self.is_borrowed(*sign));
        let meanings = borrowed.map(|(sign, reading)| match reading {
            Reading::Answered(answer) => format!("{sign} as a {answer}"),
            _ => format!("{sign} as not yet shot"),
        });
        let meanings = meanings.collect::<Vec<_>>().join(", ");
        (!meanings.is_empty()).then(|| format!("the grid was read with {meanings}"))
    }

    fn is_borrowed(&self, sign: char) -> bool {
        !OWN_SIGNS.contains(sign) && self.fleet.kind(sign).is_none()
    }
}
