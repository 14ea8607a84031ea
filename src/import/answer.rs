//! The part of a shot after its cell: a verb, and perhaps a ship and a span.

use super::error::Fault;
use super::line::{before_comment, normalise};
use super::words::{Token, Verb, cell, is_cell, spell, tokenise};
use crate::rules::{Answer, Fleet, Preset, Rules, ShipKind, ShipRef, Size, Span};

/// Words that add nothing to a shot, as in `fired at B3, you sunk my ship`.
pub const FILLERS: &str = "shot shoots move fire fired fires at cell cells result answer is was it \
    and you my your the ship of length len long size from to on none null na nan und ход выстрел";
/// The most tokens that a ship's description takes: `Patrol Boat (P2)`.
const SHIP_TOKENS: usize = 4;

/// Reads an answer in any form that a log may give it: `m`, `Hit!`, `sunk Patrol Boat B2-B3`.
pub fn read_answer(text: &str, rules: &Rules) -> Result<Answer, Fault> {
    answer(&tokenise(before_comment(&normalise(text))), rules)
}

pub fn answer(tokens: &[Token<'_>], rules: &Rules) -> Result<Answer, Fault> {
    let (verb, details) = split_verb(&without_fillers(tokens))?;
    match verb {
        Verb::Miss if details.is_empty() => Ok(Answer::Miss),
        Verb::Miss => Err(Fault::Unexpected { text: spell(&details) }),
        Verb::Hit => match ship_and_span(&details, rules)? {
            (ship, None) => Ok(Answer::Hit(ship)),
            (_, Some(_)) => Err(Fault::SpanAfloat),
        },
        Verb::Sunk => ship_and_span(&details, rules).map(|(ship, span)| Answer::Sunk(ship, span)),
    }
}

/// Also drops `n/a`, the article of `hit a ship`, and the Russian "and" of `ранил и убил`.
fn without_fillers<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let is_filler = |at: usize| {
        let (token, next) = (&tokens[at], tokens.get(at + 1));
        let is_before_noun = next.is_some_and(|next| {
            let is_noun = next.is_any("ship") || !next.is_any(FILLERS);
            next.is_word() && next.letter().is_none() && is_noun
        });
        token.is_any(FILLERS)
            || (token.is_any("a и") && (is_before_noun || token.gap == "/"))
            || (token.is_any("n") && next.is_some_and(|next| next.gap == "/"))
    };
    (0..tokens.len()).filter(|&at| !is_filler(at)).map(|at| tokens[at]).collect()
}

/// The verb and the other tokens. Beside a whole word, `S` is a ship and not `sunk`.
fn split_verb<'a>(tokens: &[Token<'a>]) -> Result<(Verb, Vec<Token<'a>>), Fault> {
    let (first, rest) = tokens.split_first().ok_or(Fault::NoAnswer)?;
    let verbs = || tokens.iter().filter_map(Token::verb);
    let Some((least, most)) = verbs().min().zip(verbs().max()) else {
        let word = spell(&[*first]);
        return match (first.initial(), first.typo()) {
            (Some(verb), _) => Ok((verb, rest.to_vec())),
            (_, Some(verb)) => Err(Fault::MisspeltAnswer { word, answer: verb.name() }),
            _ => Err(Fault::NotAnAnswer { word }),
        };
    };
    // `hit and sunk` is one answer, but `hit B3 sunk` is two.
    let mut up_to_last_verb = tokens.iter().rev().skip_while(|token| token.verb().is_none());
    if !first.is_word() {
        Err(Fault::Unexpected { text: spell(&[*first]) })
    } else if up_to_last_verb.any(Token::is_number) || (least == Verb::Miss && most != least) {
        Err(Fault::ManyAnswers)
    } else {
        Ok((most, tokens.iter().copied().filter(|token| token.verb().is_none()).collect()))
    }
}

/// Splits `P 2 B2-B3` after the shortest description of a ship that leaves only cells.
fn ship_and_span(
    tokens: &[Token<'_>],
    rules: &Rules,
) -> Result<(Option<ShipRef>, Option<Span>), Fault> {
    let splits = (0..=SHIP_TOKENS).filter_map(|at| tokens.split_at_checked(at));
    let readings = splits.filter_map(|(name, cells)| match cells.as_chunks() {
        (cells @ [_, _, ..], []) if cells.iter().all(is_cell) => Some((name, cells)),
        _ => None,
    });
    let read = |(name, cells)| Ok((ship(name, rules)?, Some(span(cells, rules.size())?)));
    if let Some(reading) = readings.map(read).reduce(Result::or) {
        return reading;
    }
    // `B4` could be the Battleship, but also the start of a span or of another shot.
    if let Some((name, last)) = tokens.split_last_chunk()
        && is_cell(last)
        && last[1].is_joined()
        && let Ok(cell) = cell(last, rules.size())
    {
        let named = ship(name, rules)?;
        let is_named =
            |&kind: &ShipKind| kind.length() == 1 && named.is_some_and(|it| it.matches(kind));
        let is_whole = rules.fleet().ships().iter().any(is_named);
        return if is_whole {
            Ok((named, Some(cell.into())))
        } else {
            Err(Fault::HalfASpan { cell })
        };
    }
    Ok((ship(tokens, rules)?, None))
}

/// Reads a span's two ends, or all of its cells.
fn span(pairs: &[[Token<'_>; 2]], size: Size) -> Result<Span, Fault> {
    let mut cells = pairs.iter().map(|pair| cell(pair, size)).collect::<Result<Vec<_>, _>>()?;
    cells.sort_unstable();
    let span = Span::between(cells[0], cells[cells.len() - 1]).map_err(Fault::of)?;
    if cells.len() > 2 && !span.cells().eq(cells) {
        return Err(Fault::Unexpected { text: spell(pairs.as_flattened()) });
    }
    Ok(span)
}

fn ship(tokens: &[Token<'_>], rules: &Rules) -> Result<Option<ShipRef>, Fault> {
    if tokens.is_empty() {
        return Ok(None);
    }
    match described(tokens, rules.fleet())[..] {
        [] => Err(unknown_ship(tokens, rules)),
        [kind] if !tokens.iter().all(Token::is_number) => Ok(Some(ShipRef::Letter(kind.letter()))),
        [kind, ref others @ ..] if others.iter().all(|it| it.length() == kind.length()) => {
            Ok(Some(ShipRef::Length(kind.length())))
        }
        _ => Err(Fault::ManyShips { text: spell(tokens) }),
    }
}

/// The kinds of which every token is the letter, the length or a word of the name.
fn described(tokens: &[Token<'_>], fleet: &Fleet) -> Vec<ShipKind> {
    let is_described = |kind: &ShipKind| {
        let name = format!("{} {}", kind.name(), kind.letter()).to_lowercase();
        let nickname = match name.split(' ').next() {
            Some("carrier") => "aircraft",
            Some("battleship") => "battle",
            Some("submarine") => "sub",
            Some("patrol") => "patrolboat",
            _ => "",
        };
        let is_length = |token: &Token<'_>| token.text.parse() == Ok(kind.length());
        tokens.iter().all(|token| is_length(token) || token.is_any(&name) || token.is_any(nickname))
    };
    fleet.kinds().map(|(kind, _)| kind).filter(is_described).collect()
}

/// Whether the token is a word of some ship's name.
pub fn names_a_ship(token: &Token<'_>) -> bool {
    token.is_any("carrier battleship cruiser submarine sub destroyer patrol patrolboat boat")
}

/// Names the preset most like these rules that has a ship of that name, if any has.
fn unknown_ship(tokens: &[Token<'_>], rules: &Rules) -> Fault {
    let (text, fleet) = (spell(tokens), rules.fleet().to_string());
    let has_ship = |preset: &&Preset| {
        tokens.iter().any(names_a_ship) && !described(tokens, preset.rules().fleet()).is_empty()
    };
    let unlikeness = |preset: &&Preset| {
        let other = preset.rules();
        (other.fleet().area() != rules.fleet().area(), other.reveal() != rules.reveal())
    };
    match Preset::ALL.iter().filter(has_ship).min_by_key(unlikeness) {
        Some(preset) => Fault::ShipOfPreset { text, fleet, preset: preset.to_string() },
        None => Fault::UnknownShip { text, fleet },
    }
}
