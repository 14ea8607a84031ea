//! One shot, however it is punctuated: `E5 miss`, `3. e 5: Hit!`, `"B3","sunk","Patrol Boat"`.

use super::LineFault;
use super::line::normalise;
use super::tokens::{Token, spell, tokenise};
use super::vocabulary::{Verb, describes, is_filler};
use crate::rules::{Answer, Cell, Rules, ShipRef, Shot, Size, Span};

/// The most tokens that a ship's description can take: `Patrol Boat (P2)`.
const SHIP_TOKENS: usize = 4;

/// Reads a shot in any form that a line of a log may have.
pub fn read_shot(text: &str, rules: &Rules) -> Result<Shot, LineFault> {
    shot(&normalise(text), rules, false)
}

/// Reads an answer in any form that a log may give it: `m`, `Hit!`, `sunk Patrol Boat B2-B3`.
pub fn read_answer(text: &str, rules: &Rules) -> Result<Answer, LineFault> {
    answer(&meaningful_tokens(&normalise(text)), rules)
}

/// In a log whose lines are numbered, `3 E miss` has lost its column and is not a shot at E3.
pub(super) fn shot(text: &str, rules: &Rules, in_numbered_log: bool) -> Result<Shot, LineFault> {
    let mut tokens = meaningful_tokens(text);
    let numbers = leading_numbers(&tokens);
    let tokens = &mut tokens[numbers..];
    if tokens.len() >= 3 && Verb::of_word(&tokens[0]).is_some() {
        tokens[..3].rotate_left(1);
    }
    let [first, second, rest @ ..] = &*tokens else { return Err(LineFault::NoCell) };
    let cell = cell(first, second, rules.size())?;
    let may_be_numbering = second.gap.contains(['.', ')']) || (in_numbered_log && numbers != 1);
    if first.is_number() && !second.is_joined() && may_be_numbering {
        return Err(LineFault::NumberOrColumn);
    }
    Ok(Shot { cell, answer: answer(rest, rules)? })
}

/// Whether a cell follows a line number or a time.
pub(super) fn is_numbered(text: &str) -> bool {
    let tokens = meaningful_tokens(text);
    let numbers = leading_numbers(&tokens);
    numbers > 0 && matches!(&tokens[numbers..], [first, second, ..] if is_cell(first, second))
}

/// Whether text that cannot be read was probably meant as a shot, and so is no title.
pub(super) fn looks_like_a_shot(text: &str, size: Size) -> bool {
    let tokens = meaningful_tokens(text);
    let stands_alone = |at: usize| {
        let is_bound = |at: usize| at > 0 && tokens.get(at).is_some_and(Token::is_joined);
        !is_bound(at) && !is_bound(at + 2)
    };
    let start = leading_numbers(&tokens);
    let has_cell = tokens.array_windows().enumerate().any(|(at, [first, second])| {
        let is_plain = first.is_word() && second.is_joined() && cell(first, second, size).is_ok();
        stands_alone(at) && (is_plain || (at == start && is_cell(first, second)))
    });

    let verbs = tokens.iter().filter_map(Verb::of_word).count();
    if verbs > 1 && text.contains('=') && !tokens.iter().any(Token::is_number) {
        // A legend, such as `M = miss, H = hit`.
        return false;
    }
    let has_answer = verbs == 1 && (tokens.len() <= 3 || tokens.iter().any(Token::is_number));

    let is_short = |token: &&Token<'_>| token.text.chars().count() <= 3;
    let could_be_cell = tokens.iter().take_while(is_short).count();
    let has_mistyped_answer = (tokens.iter().take(could_be_cell + 1).skip(1)).any(|token| {
        !token.gap.ends_with('\'') && Verb::of_initial(token).or(Verb::of_typo(token)).is_some()
    });

    has_cell || has_answer || has_mistyped_answer
}

fn meaningful_tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = tokenise(text);
    let is_not_applicable =
        |[n, a]: &[Token<'_>; 2]| n.is_any("n") && a.is_any("a") && a.gap == "/";
    while tokens.last_chunk().is_some_and(is_not_applicable) {
        tokens.truncate(tokens.len() - 2);
    }
    tokens.retain(|token| !is_filler(token));
    tokens
}

/// How many tokens number the line. The last of them may instead be the column of `5e`.
fn leading_numbers(tokens: &[Token<'_>]) -> usize {
    let numbers = tokens.iter().take_while(|token| token.is_number()).count();
    match &tokens[numbers..] {
        [letter, next, ..]
            if letter.letter().is_some() && next.is_number() && !letter.is_joined() =>
        {
            numbers
        }
        [letter, ..] if letter.letter().is_some() => numbers.saturating_sub(1),
        _ => numbers,
    }
}

fn is_cell(first: &Token<'_>, second: &Token<'_>) -> bool {
    (first.letter().is_some() && second.is_number())
        || (first.is_number() && second.letter().is_some())
}

fn cell(first: &Token<'_>, second: &Token<'_>, size: Size) -> Result<Cell, LineFault> {
    if !is_cell(first, second) {
        return Err(LineFault::NoCell);
    }
    size.parse_cell(&spell(&[*first, *second])).map_err(|cause| LineFault::OffBoard(cause, size))
}

fn answer(tokens: &[Token<'_>], rules: &Rules) -> Result<Answer, LineFault> {
    let (verb, details) = split_verb(tokens)?;
    if verb == Verb::Miss && !details.is_empty() {
        return Err(LineFault::Unexpected(spell(&details)));
    }
    match (verb, ship_and_span(&details, rules)?) {
        (Verb::Miss, _) => Ok(Answer::Miss),
        (Verb::Hit, (ship, None)) => Ok(Answer::Hit(ship)),
        (Verb::Hit, (_, Some(_))) => Err(LineFault::SpanAfloat),
        (Verb::Sunk, (ship, span)) => Ok(Answer::Sunk(ship, span)),
    }
}

/// The verb and the other tokens. Beside a whole word, `S` is a ship and not `sunk`.
fn split_verb<'a>(tokens: &[Token<'a>]) -> Result<(Verb, Vec<Token<'a>>), LineFault> {
    let (first, rest) = tokens.split_first().ok_or(LineFault::NoAnswer)?;
    let verbs: Vec<Verb> = tokens.iter().filter_map(Verb::of_word).collect();
    let verb = match verbs[..] {
        [] => {
            return Ok((Verb::of_initial(first).ok_or_else(|| not_a_verb(first))?, rest.to_vec()));
        }
        _ if !first.is_word() => return Err(LineFault::Unexpected(spell(&[*first]))),
        [verb] => verb,
        [Verb::Hit, Verb::Sunk]
            if !tokens
                .iter()
                .take_while(|token| Verb::of_word(token) != Some(Verb::Sunk))
                .any(Token::is_number) =>
        {
            Verb::Sunk
        }
        _ => return Err(LineFault::ManyAnswers),
    };
    Ok((verb, tokens.iter().copied().filter(|token| Verb::of_word(token).is_none()).collect()))
}

fn not_a_verb(token: &Token<'_>) -> LineFault {
    match Verb::of_typo(token) {
        Some(verb) => LineFault::MisspeltAnswer(spell(&[*token]), verb.name()),
        None => LineFault::NotAnAnswer(spell(&[*token])),
    }
}

/// Splits `2 B2-B3` where all that follows is cells, and all that comes before is one ship.
fn ship_and_span(
    tokens: &[Token<'_>],
    rules: &Rules,
) -> Result<(Option<ShipRef>, Option<Span>), LineFault> {
    let is_cells = |tokens: &[Token<'_>]| match tokens.as_chunks() {
        (pairs @ [_, _, ..], []) => pairs.iter().all(|[first, second]| is_cell(first, second)),
        _ => false,
    };
    let splits = (0..=SHIP_TOKENS).filter_map(|at| tokens.split_at_checked(at));
    let readings = (splits.filter(|(_, cells)| is_cells(cells)))
        .map(|(name, cells)| Ok((ship(name, rules)?, Some(span(cells, rules.size())?))));
    if let Some(reading) = readings.reduce(Result::or) {
        return reading;
    }
    // `B4` could be the Battleship, but also the start of a span or of another shot.
    if let [name @ .., first, second] = tokens
        && second.is_joined()
        && let Ok(cell) = cell(first, second, rules.size())
    {
        let named = ship(name, rules).ok().flatten();
        let mut one_cell_ships = rules.fleet().ships().iter().filter(|kind| kind.length() == 1);
        return match named {
            Some(ship) if one_cell_ships.any(|&kind| ship.matches(kind)) => {
                Ok((named, Some(cell.into())))
            }
            _ => Err(LineFault::HalfASpan(cell)),
        };
    }
    Ok((ship(tokens, rules)?, None))
}

fn ship(tokens: &[Token<'_>], rules: &Rules) -> Result<Option<ShipRef>, LineFault> {
    if tokens.is_empty() {
        return Ok(None);
    }
    let mut kinds = rules.fleet().ships().iter();
    let kind = kinds.find(|&&kind| tokens.iter().all(|token| describes(token, kind)));
    let kind = kind.ok_or_else(|| LineFault::UnknownShip(spell(tokens), *rules.fleet()))?;
    Ok(Some(if tokens.iter().all(Token::is_number) {
        ShipRef::Length(kind.length())
    } else {
        ShipRef::Letter(kind.letter())
    }))
}

/// Reads a span's two ends, or all of its cells.
fn span(tokens: &[Token<'_>], size: Size) -> Result<Span, LineFault> {
    let pairs = tokens.as_chunks().0.iter();
    let mut cells =
        pairs.map(|[first, second]| cell(first, second, size)).collect::<Result<Vec<_>, _>>()?;
    cells.sort();
    let span = Span::between(cells[0], cells[cells.len() - 1])?;
    if cells.len() > 2 && !span.cells().eq(cells) {
        return Err(LineFault::Unexpected(spell(tokens)));
    }
    Ok(span)
}
