//! One shot, however it is punctuated: `E5 miss`, `3. e 5: Hit!`, `"B3","sunk","Patrol Boat"`.

use super::answer::answer;
use super::error::LineFault;
use super::line::{Line, normalise};
use super::order::{Time, When};
use super::tokens::{Token, cell, is_cell, tokenise};
use super::vocabulary::{Verb, meaningful_tokens};
use crate::position::MARK_KEYWORD;
use crate::rules::{Answer, Rules, Shot, Size};

/// Reads a shot in any form that a line of a log may have.
pub fn read_shot(text: &str, rules: &Rules) -> Result<Shot, LineFault> {
    shot(without_comment(&normalise(text)), rules, false)
}

/// Reads an answer in any form that a log may give it: `m`, `Hit!`, `sunk Patrol Boat B2-B3`.
pub fn read_answer(text: &str, rules: &Rules) -> Result<Answer, LineFault> {
    answer(&meaningful_tokens(without_comment(&normalise(text))), rules)
}

fn without_comment(text: &str) -> &str {
    let (before, _) = Line { number: 1, text }.split_comment();
    // A `#` at the start only numbers the shot.
    if before.trim().is_empty() { text } else { before }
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

/// Whether the text starts with a cell and an answer, whatever the rules.
pub(super) fn starts_with_a_shot(text: &str) -> bool {
    let tokens = meaningful_tokens(text.trim_start_matches(MARK_KEYWORD));
    let is_verb = |word| Verb::of_word(word).or(Verb::of_initial(word)).is_some();
    matches!(&tokens[leading_numbers(&tokens)..], [first, second, verb, ..]
        if is_cell(first, second) && !verb.is_joined() && is_verb(verb))
}

/// Whether the text starts with a cell that is written as one word, perhaps after `mark`.
pub(super) fn starts_with_a_cell(text: &str) -> bool {
    let tokens = tokenise(text.trim_start_matches(MARK_KEYWORD));
    matches!(&tokens[..], [first, second, ..] if is_cell(first, second) && second.is_joined())
        || starts_with_a_shot(text)
}

/// What the numbers before the cell say: `3.`, `Turn 3:` or `10:31:07`.
pub(super) fn when(text: &str) -> When {
    let tokens = meaningful_tokens(text);
    let numbers = &tokens[..leading_numbers(&tokens)];
    let number = numbers.first().filter(|_| numbers.len() == 1).and_then(Token::number);
    When { number, time: Time::read(numbers), ..When::default() }
}

/// Whether the text has a cell with a Cyrillic letter.
pub fn has_cyrillic_cell(text: &str) -> bool {
    let is_cyrillic = |token: &Token<'_>| token.letter().is_some_and(|letter| !letter.is_ascii());
    let tokens = meaningful_tokens(text);
    matches!(&tokens[leading_numbers(&tokens)..], [first, second, ..]
        if is_cell(first, second) && (is_cyrillic(first) || is_cyrillic(second)))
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

    let is_short = |token: &&Token<'_>| token.is_number() || token.text.chars().count() <= 2;
    let could_be_cell = tokens.iter().take_while(is_short).count();
    let has_mistyped_answer = (tokens.iter().take(could_be_cell + 1).skip(1)).any(|token| {
        !token.gap.ends_with('\'') && Verb::of_initial(token).or(Verb::of_typo(token)).is_some()
    });

    has_cell || has_answer || has_mistyped_answer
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
