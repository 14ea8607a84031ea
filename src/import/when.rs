//! What a log says of when a shot came.

use super::words::Token;

/// The words that number a volley. `turn` may instead number single shots.
pub const VOLLEY_WORDS: &str = "volley salvo залп salve turn round runde";
const TURN_WORDS: &str = "turn round runde";
pub const HOUR: u64 = 3_600_000;

/// What places a shot among the others, the most telling first.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct When {
    /// The number of its volley.
    pub volley: Option<u64>,
    /// How many lines that start a volley came before it.
    pub marks: usize,
    /// Its own number, which may have parts, as `1.10` has.
    pub number: Vec<u64>,
    pub time: Option<Time>,
}

/// The numbers of a date, which may be none, and the milliseconds of that day.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time {
    pub date: Vec<u64>,
    pub clock: u64,
}

impl When {
    /// Reads `3.`, `Volley 2, shot 1:`, `1:05 PM` or `2026-05-03 10:31:07.25`.
    pub fn of(tokens: &[Token<'_>]) -> Self {
        let is_clock = |[hour, minute]: &[Token<'_>; 2]| {
            hour.is_number() && minute.is_number() && minute.gap == ":"
        };
        let clock = tokens.array_windows().position(is_clock);
        let (before, clock) = tokens.split_at(clock.unwrap_or(tokens.len()));
        let mut number: Vec<u64> = before.iter().filter_map(Token::number).collect();
        let date = number.len().checked_sub(3).map(|at| number.split_off(at)).unwrap_or_default();
        let is_volley = before.first().is_some_and(|word| {
            word.is_any(VOLLEY_WORDS) && number.len() > usize::from(word.is_any(TURN_WORDS))
        });
        let volley = is_volley.then(|| number.remove(0));
        let has_time = !date.is_empty() || !clock.is_empty();
        let time = has_time.then(|| Time { date, clock: milliseconds(clock) });
        Self { volley, marks: 0, number, time }
    }

    pub fn is_numbered(&self) -> bool {
        self.volley.is_some() || !self.number.is_empty()
    }

    /// Takes what it leaves unsaid from the shot before, as a spreadsheet that numbers a turn only
    /// on its first row intends. Beside a number, a time adds nothing.
    pub fn inherit(&mut self, earlier: &Self) {
        if !self.is_numbered() && self.marks == earlier.marks {
            self.number.clone_from(&earlier.number);
        }
        self.volley = self.volley.or(earlier.volley);
        self.time = self.time.take().or(earlier.time.clone()).filter(|_| !self.is_numbered());
    }

    pub fn may_precede(&self, next: &Self) -> bool {
        let Some((time, later)) = self.time.as_ref().zip(next.time.as_ref()) else {
            return self <= next;
        };
        let goes_round = matches!((time.clock / HOUR, later.clock / HOUR), (12, 1) | (23, 0));
        match (&time.date[..], &later.date[..]) {
            (date, same) if date == same => time.clock <= later.clock || goes_round,
            // A date may be written in any order that suits both.
            (date @ [_, _, _], later @ [_, _, _]) => {
                [[0, 1, 2], [2, 1, 0], [2, 0, 1]].into_iter().any(|year_month_day| {
                    let dates = [date, later].map(|date| year_month_day.map(|at| date[at]));
                    dates.is_sorted() && dates.iter().all(|&[_, m, d]| m <= 12 && d <= 31)
                })
            }
            (date, later) => date < later,
        }
    }
}

/// Reads a time of day.
fn milliseconds(tokens: &[Token<'_>]) -> u64 {
    let parts = 1 + tokens.iter().skip(1).take(2).take_while(|it| it.gap == ":").count();
    let part = |at: usize| tokens.get(at).filter(|_| at < parts).and_then(Token::number);
    let [hour, minute, second] = [0, 1, 2].map(|at| part(at).unwrap_or(0).min(999));
    let fraction = tokens.get(parts).filter(|it| it.gap == ".");
    let fraction = fraction.and_then(|it| format!("{:0<3.3}", it.text).parse().ok()).unwrap_or(0);
    let hour = match tokens.iter().find(|it| it.is_any("am pm")) {
        Some(half) => hour % 12 + if half.is_any("pm") { 12 } else { 0 },
        None => hour,
    };
    hour * HOUR + (minute * 60 + second) * 1000 + fraction
}
