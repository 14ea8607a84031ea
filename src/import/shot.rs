//! One shot, however it is punctuated: `E5 miss`, `3. e 5: Hit!`, `Ann fires at B3: sunk P`.

use super::answer::{FILLERS, answer, names_a_ship};
use super::error::Fault;
use super::line::{Line, normalise};
use super::when::{VOLLEY_WORDS, When};
use super::words::{
    DELIMITERS, Token, cell, find_cell, has_verb, is_cell, is_name, is_proper_name, spell, tokenise,
};
use crate::position::{Entry, MARK_KEYWORD, Sequence};
use crate::rules::{Rules, Shot};

/// An entry, and all that the input says round it.
#[derive(Debug, Clone)]
pub struct Logged<'a> {
    pub entry: Entry,
    pub line: Line<'a>,
    pub when: When,
    /// Who fired it.
    pub side: Option<String>,
    pub heading: Option<Line<'a>>,
    /// How many blank lines came before it.
    pub paragraph: usize,
    /// The row's letter as it was written.
    pub letter: char,
    pub has_remark: bool,
}

/// Reads a shot in any form that a line of a log may have.
pub fn read_shot(text: &str, rules: &Rules) -> Result<Shot, Fault> {
    let line = Line { number: 1, text: &normalise(text) };
    let said = parse(line, line.content(), rules)?;
    said.side.map_or(Ok(said.entry.shot), |text| Err(Fault::Unexpected { text }))
}

/// Whether the text has a cell with a Cyrillic letter.
pub fn has_cyrillic_cell(text: &str) -> bool {
    let tokens = tokenise(text);
    find_cell(&tokens).is_some_and(|at| tokens[at..at + 2].iter().any(|it| !it.text.is_ascii()))
}

/// Whether the text starts with a cell and an answer, whatever the rules.
pub fn starts_with_a_shot(text: &str) -> bool {
    let tokens = tokenise(text);
    find_cell(&tokens).is_some_and(|at| {
        let is_answer = |it: &Token<'_>| !it.is_joined() && it.verb().or(it.initial()).is_some();
        tokens[..at].iter().all(|it| it.is_number() || it.is_any(MARK_KEYWORD))
            && tokens.get(at + 2).is_some_and(is_answer)
    })
}

/// A shot is a preamble, a cell, an answer and a remark. Only the cell and the answer are needed.
pub fn parse<'a>(line: Line<'a>, text: &str, rules: &Rules) -> Result<Logged<'a>, Fault> {
    let mut tokens = tokenise(text);
    tokens.retain(|token| !token.is_any("row col column"));
    let at = find_cell(&tokens).ok_or_else(|| no_cell(&tokens))?;
    let (preamble, pair, rest) = (&tokens[..at], [tokens[at], tokens[at + 1]], &tokens[at + 2..]);
    if pair[0].is_number() && !pair[1].is_joined() {
        return Err(Fault::NumberOrColumn);
    }
    let cell = cell(&pair, rules.size())?;
    if rest.first_chunk().is_some_and(|next| is_cell(next) && next[1].is_joined()) {
        let counts_hits = !has_verb(rest) || rest.iter().any(|it| it.is_any("no one two"));
        let is_by_answer = preamble.iter().any(|it| it.is_any("hits misses"));
        return Err(if counts_hits && !is_by_answer {
            Fault::CountedHits
        } else {
            Fault::ManyCells
        });
    }

    // An answer may come first, as in `miss at E5`.
    let (mut said, preamble): (Vec<_>, Vec<_>) =
        preamble.iter().partition(|it| it.verb().is_some());
    let (rest, remark) = rest.split_at(remark_start(rest));
    said.extend(rest);
    let shot = Shot { cell, answer: answer(&said, rules)? };
    // A lone `mark` is the keyword, and `Mark:` is somebody.
    let is_mark = tokens[0].is_any(MARK_KEYWORD) && tokens[1].gap.trim().is_empty();
    let (mut name, numbers) = split_preamble(&preamble[usize::from(is_mark)..])?;
    let has_remark = !remark.is_empty() && !is_proper_name(remark) && name.is_empty();
    if name.is_empty() && !remark.is_empty() && is_name(remark) {
        name.extend(remark);
    }
    let sequence = if is_mark { Sequence::Unordered } else { Sequence::InOrder };
    let (entry, when) = (Entry { shot, sequence }, When::of(&numbers));
    let side = (!name.is_empty()).then(|| spell(&name));
    let letter = pair.iter().find_map(Token::letter).unwrap_or_default();
    Ok(Logged { entry, line, when, side, heading: None, paragraph: 0, letter, has_remark })
}

fn no_cell(tokens: &[Token<'_>]) -> Fault {
    let before_answer = tokens.iter().take_while(|it| it.verb().or(it.initial()).is_none());
    match before_answer.last() {
        _ if tokens.iter().any(|token| token.is_any("ё й")) => Fault::SkippedLetter,
        Some(last) if last.is_number() && !last.is_joined() => Fault::NumbersForCell,
        _ => Fault::NoCell,
    }
}

/// The tokens that say who fired, and those that say when.
fn split_preamble<'a>(tokens: &[Token<'a>]) -> Result<(Vec<Token<'a>>, Vec<Token<'a>>), Fault> {
    let (mut name, mut when, mut follows_name) = (Vec::new(), Vec::new(), false);
    for (at, &token) in tokens.iter().enumerate() {
        let is_clock = tokens.get(at + 1).is_some_and(|next| next.is_number() && next.gap == ":");
        let is_time_word = token.is_any("am pm") || (token.is_any("t z") && token.is_joined());
        let is_of_name = match token {
            // As in `Player 2`.
            _ if token.is_number() => follows_name && token.gap.trim().is_empty() && !is_clock,
            _ if !token.is_word() => return Err(Fault::Unexpected { text: spell(&[token]) }),
            _ if token.is_any("you my your") => true,
            _ => !(token.is_any(FILLERS) || token.is_any(VOLLEY_WORDS) || is_time_word),
        };
        if is_of_name { &mut name } else { &mut when }.push(token);
        follows_name = is_of_name && token.is_word();
    }
    Ok((name, when))
}

/// Where the words start that are set off from the answer, and have no part of a shot in them.
fn remark_start(tokens: &[Token<'_>]) -> usize {
    let is_part = |at: usize| {
        let token = &tokens[at];
        let is_long_word = token.is_word() && (token.letter().is_none() || token.is_any("a i"));
        !is_long_word || token.verb().is_some() || names_a_ship(token)
    };
    let last_part = (0..tokens.len()).rfind(|&at| is_part(at)).unwrap_or(0);
    let is_set_off = |&at: &usize| {
        let gap = tokens[at].gap;
        gap.contains(DELIMITERS) || gap.contains('(') || gap.contains(" - ")
    };
    let start = (last_part + 1..tokens.len()).find(is_set_off);
    let says_something = |&at: &usize| {
        tokens.len() > at + 2
            || tokens[at..].iter().any(|it| !it.is_any(FILLERS) && it.letter().is_none())
    };
    start.filter(says_something).unwrap_or(tokens.len())
}
