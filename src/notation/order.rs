//! The order of a log's shots, where numbers or times give it.

use super::entry::Entry;
use super::error::{LineFault, ReadError};
use super::excerpt::Excerpt;
use super::tokens::Token;
use crate::order::Order;

/// Times further apart than this may lie either side of noon or midnight.
const SORTABLE_HOURS: u64 = 6;

/// An entry of a log, and what the log says of when it came.
#[derive(Debug)]
pub struct Logged {
    pub entry: Entry,
    pub line: Excerpt,
    pub when: When,
}

/// What places a shot among the others, the most telling first.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct When {
    /// The number of its turn.
    pub turn: Option<u64>,
    /// How many volley marks came before it.
    pub marks: usize,
    /// Its own number.
    pub number: Option<u64>,
    pub time: Option<Time>,
}

/// The numbers of a date, which may be none, and of a time of day.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time {
    date: Vec<u64>,
    clock: Vec<u64>,
}

impl When {
    /// Takes what this leaves unsaid from the shot before, as a spreadsheet that numbers a turn
    /// only on its first row intends. Beside a number, a time adds nothing.
    pub fn after(self, earlier: &Self) -> Self {
        let (turn, number) = (self.turn.or(earlier.turn), self.number.or(earlier.number));
        let time = self.time.or_else(|| earlier.time.clone());
        Self { turn, number, time: time.filter(|_| turn.or(number).is_none()), ..self }
    }
}

impl Time {
    /// Reads `10:31` or `2026-05-03 10:31:07`.
    pub fn read(tokens: &[Token<'_>]) -> Option<Self> {
        let follows_colon = |token: &Token<'_>| token.is_number() && token.gap == ":";
        let hour = tokens.iter().position(follows_colon)?.checked_sub(1)?;
        let end = hour + 1 + tokens[hour + 1..].iter().take_while(|it| follows_colon(it)).count();
        let numbers = |tokens: &[Token<'_>]| tokens.iter().filter_map(Token::number).collect();
        Some(Self { date: numbers(&tokens[..hour]), clock: numbers(&tokens[hour..end]) })
    }

    /// Whether the numbers alone say which came first, however dates and hours are written.
    fn compares_with(&self, other: &Self) -> bool {
        let hours = self.clock.first().zip(other.clock.first());
        self.date == other.date && hours.is_some_and(|(a, b)| a.abs_diff(*b) <= SORTABLE_HOURS)
    }
}

/// Puts the entries in order, and says whether any moved.
///
/// Lines that share a number keep their order in a log that runs forwards. In any other, nothing
/// says which of them came first.
pub fn sort(logged: &mut [Logged]) -> Result<bool, ReadError> {
    if logged.is_sorted_by_key(|it| &it.when) {
        return Ok(false);
    }
    logged.order_by(|a, b| a.when.cmp(&b.when));
    let is_in_doubt = |[a, b]: &&[Logged; 2]| {
        let times = a.when.time.as_ref().zip(b.when.time.as_ref());
        (a.when == b.when && a.entry != b.entry) || times.is_some_and(|(a, b)| !a.compares_with(b))
    };
    match logged.array_windows().find(is_in_doubt) {
        Some([a, b]) => {
            Err(ReadError::Line(b.line.clone(), LineFault::UnclearOrder(a.line.number).into()))
        }
        None => Ok(true),
    }
}
