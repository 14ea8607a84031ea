//! The part of a shot after its cell: a verb, and perhaps a ship and a span.

use super::error::LineFault;
use super::tokens::{Token, cell, is_cell, spell};
use super::vocabulary::{Verb, describes};
use crate::rules::{Answer, Fleet, Preset, Rules, ShipKind, ShipRef, Size, Span};

/// The most tokens that a ship's description can take: `Patrol Boat (P2)`.
const SHIP_TOKENS: usize = 4;

pub fn answer(tokens: &[Token<'_>], rules: &Rules) -> Result<Answer, LineFault> {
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
    let last_verb = tokens.iter().rposition(|token| Verb::of_word(token).is_some()).unwrap_or(0);
    // `hit and sunk` is one answer, and so is one said twice, but `hit B3 sunk` is two.
    let is_one = !tokens[..last_verb].iter().any(Token::is_number)
        && verbs.array_windows().all(|[a, b]| (*a == Verb::Miss) == (*b == Verb::Miss));
    let verb = match verbs[..] {
        [] => {
            return Ok((Verb::of_initial(first).ok_or_else(|| not_a_verb(first))?, rest.to_vec()));
        }
        _ if !first.is_word() => return Err(LineFault::Unexpected(spell(&[*first]))),
        [verb] => verb,
        [first, ..] if is_one => verbs.iter().copied().fold(first, Verb::max),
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
    let kinds: Vec<ShipKind> = described(tokens, rules.fleet()).collect();
    match kinds[..] {
        [] => Err(unknown_ship(tokens, rules)),
        [kind] if !tokens.iter().all(Token::is_number) => Ok(Some(ShipRef::Letter(kind.letter()))),
        [kind, ..] if kinds.iter().all(|other| other.length() == kind.length()) => {
            Ok(Some(ShipRef::Length(kind.length())))
        }
        _ => Err(LineFault::ManyShips(spell(tokens))),
    }
}

fn described(tokens: &[Token<'_>], fleet: &Fleet) -> impl Iterator<Item = ShipKind> {
    let kinds = fleet.kinds().map(|(kind, _)| kind);
    kinds.filter(|&kind| tokens.iter().all(|token| describes(token, kind)))
}

/// Names the preset most like these rules that has a ship of that name, if any has.
fn unknown_ship(tokens: &[Token<'_>], rules: &Rules) -> LineFault {
    let has_name = tokens.iter().any(|token| token.is_word() && token.letter().is_none());
    let has_ship = |preset: &Preset| described(tokens, preset.rules().fleet()).count() > 0;
    let unlikeness = |preset: &Preset| {
        let other = preset.rules();
        (other.fleet().area() != rules.fleet().area(), other.reveal() != rules.reveal())
    };
    match Preset::ALL.iter().copied().filter(has_ship).min_by_key(unlikeness) {
        Some(preset) if has_name => LineFault::ShipOfPreset(spell(tokens), *rules.fleet(), preset),
        _ => LineFault::UnknownShip(spell(tokens), *rules.fleet()),
    }
}

/// Reads a span's two ends, or all of its cells.
fn span(tokens: &[Token<'_>], size: Size) -> Result<Span, LineFault> {
    let pairs = tokens.as_chunks().0.iter();
    let mut cells =
        pairs.map(|[first, second]| cell(first, second, size)).collect::<Result<Vec<_>, _>>()?;
    cells.sort_unstable();
    let span = Span::between(cells[0], cells[cells.len() - 1])?;
    if cells.len() > 2 && !span.cells().eq(cells) {
        return Err(LineFault::Unexpected(spell(tokens)));
    }
    Ok(span)
}
