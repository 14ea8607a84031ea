//! Which shots of a Salvo log were fired together.

use super::error::{LineFault, ReadError};
use super::order::Logged;
use super::tokens::{Token, is_cell, tokenise};
use super::vocabulary::{Verb, meaningful_tokens};
use crate::position::Sequence;

const MARKS: &str = "volley salvo turn round залп";
const COUNTS: &str = "no zero one two three four five six seven";

/// Whether the line only starts a volley: `volley`, `Volley 3:` or `turn 3`.
pub fn is_mark(text: &str) -> bool {
    let tokens = tokenise(text);
    let mut words = tokens.iter().filter(|token| !token.is_number());
    words.next().is_some_and(|word| word.is_any(MARKS)) && words.next().is_none()
}

/// The number of `Turn 3: E5 miss`.
pub fn turn(text: &str) -> Option<u64> {
    match &tokenise(text)[..] {
        [word, number, ..] if word.is_any(MARKS) => number.number(),
        _ => None,
    }
}

/// Whether the line lists cells with no answers between them, as in `A1 B2 C3: 2 hits`.
pub fn lists_cells(text: &str) -> bool {
    let tokens = meaningful_tokens(text);
    let start = tokens.iter().take_while(|token| token.letter().is_none() && token.is_number());
    matches!(&tokens[start.count()..], [a, b, c, d, ..] if is_cell(a, b) && is_cell(c, d) && !c.is_joined() && d.is_joined())
}

/// What is wrong with such a list: its answers are either counted, or apart from their cells.
pub fn fault_of_list(text: &str) -> LineFault {
    let tokens = tokenise(text);
    match tokens.iter().position(|token| Verb::of_word(token).is_some()) {
        Some(verb) if !tokens[..verb].last().is_some_and(is_count) => LineFault::ManyCells,
        _ => LineFault::CountedHits,
    }
}

/// Whether the line ends with a number of hits.
pub fn counts_hits(text: &str) -> bool {
    match &tokenise(text)[..] {
        [count, word] if word.is_any("hit hits") => count.is_number() || is_count(count),
        [.., count, word] if word.is_any("hits") => is_count(count),
        [word, count] => word.is_any("hits") && is_count(count),
        _ => false,
    }
}

fn is_count(token: &Token<'_>) -> bool {
    (token.is_number() && !token.is_joined()) || token.is_any(COUNTS)
}

/// Marks the later shots of each volley, and says whether the log itself showed the volleys. If it
/// did not, each has `ships` shots.
pub fn group(logged: &mut [Logged], ships: usize) -> Result<bool, ReadError> {
    let mut shots: Vec<&mut Logged> =
        logged.iter_mut().filter(|it| it.entry.sequence != Sequence::Unordered).collect();
    // Numbers that never repeat count shots, not turns.
    let has_turns =
        shots.array_windows().any(|[a, b]| a.when.turn.is_some() && a.when.turn == b.when.turn);
    let is_shown = has_turns || shots.iter().any(|shot| shot.when.marks > 0);
    let (mut current, mut length) = (None, 0);
    for (index, shot) in shots.iter_mut().enumerate() {
        let marks = if is_shown { shot.when.marks } else { index / ships };
        let volley = Some((marks, shot.when.turn.filter(|_| has_turns)));
        if volley == current {
            shot.entry.sequence = Sequence::SameVolley;
        } else {
            (current, length) = (volley, 0);
        }
        length += 1;
        if length > ships {
            return Err(ReadError::Line(shot.line.clone(), LineFault::LongVolley(ships).into()));
        }
    }
    Ok(is_shown || shots.len() < 2)
}
