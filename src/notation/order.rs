//! The order of a log's shots, where numbers or times give it.

use super::error::{LineFault, ReadError};
use super::excerpt::Excerpt;
use super::tokens::Token;
use crate::position::Entry;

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

    fn may_precede(&self, next: &Self) -> bool {
        match (&self.time, &next.time) {
            (Some(time), Some(later)) if self.marks == next.marks => time.may_precede(later),
            _ => self <= next,
        }
    }
}

impl Time {
    /// Reads `10:31`, `1:05 PM` or `2026-05-03 10:31:07.25`.
    pub fn read(tokens: &[Token<'_>]) -> Option<Self> {
        let follows_colon = |token: &Token<'_>| token.is_number() && token.gap == ":";
        let hour = tokens.iter().position(follows_colon)?.checked_sub(1)?;
        let end = hour + 1 + tokens[hour + 1..].iter().take_while(|it| follows_colon(it)).count();
        let numbers = |tokens: &[Token<'_>]| tokens.iter().filter_map(Token::number).collect();
        let mut time = Self { date: numbers(&tokens[..hour]), clock: numbers(&tokens[hour..end]) };
        let fraction = tokens.get(end).filter(|it| it.is_number() && it.gap == ".");
        time.clock.extend(fraction.and_then(|it| format!("{:0<9.9}", it.text).parse::<u64>().ok()));
        if let Some(half) =
            tokens.get(end + usize::from(fraction.is_some())).filter(|it| it.is_any("am pm"))
        {
            let hour = time.clock.first_mut()?;
            *hour = *hour % 12 + if half.is_any("pm") { 12 } else { 0 };
        }
        Some(time)
    }

    fn may_precede(&self, next: &Self) -> bool {
        let goes_round =
            matches!((&*self.clock, &*next.clock), ([12, ..], [1, ..]) | ([23, ..], [0, ..]));
        match self.date == next.date {
            true => self.clock <= next.clock || goes_round,
            false => comes_after(&next.date, &self.date),
        }
    }

    /// Whether the numbers alone say which came first, however dates and hours are written.
    fn compares_with(&self, other: &Self) -> bool {
        let hours = self.clock.first().zip(other.clock.first());
        self.date == other.date && hours.is_some_and(|(a, b)| a.abs_diff(*b) <= SORTABLE_HOURS)
    }
}

/// Whether some numbers are the later. Three are a date, in any order that suits both.
pub fn comes_after(later: &[u64], earlier: &[u64]) -> bool {
    let ([_, _, _], [_, _, _]) = (later, earlier) else { return later > earlier };
    [[0, 1, 2], [2, 1, 0], [2, 0, 1]].into_iter().any(|year_month_day| {
        let dates = [later, earlier].map(|date| year_month_day.map(|at| date[at]));
        dates[0] > dates[1] && dates.iter().all(|&[_, month, day]| month <= 12 && day <= 31)
    })
}

/// Whether a shot has the number of a miss just before it, which ends a turn outside Salvo.
pub fn repeats_a_turn(logged: &[Logged]) -> bool {
    logged.array_windows().any(|[a, b]| {
        let is_numbered = a.when.turn.or(a.when.number).is_some();
        is_numbered && a.when == b.when && a.entry != b.entry && !a.entry.shot.answer.struck()
    })
}

/// Puts the entries in order, and says whether any moved.
///
/// Lines that share a number keep their order in a log that runs forwards. In any other, nothing
/// says which of them came first.
pub fn sort(logged: &mut [Logged]) -> Result<bool, ReadError> {
    if logged.array_windows().all(|[a, b]| a.when.may_precede(&b.when)) {
        return Ok(false);
    }
    logged.sort_by(|a, b| a.when.cmp(&b.when));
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
