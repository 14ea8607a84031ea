//! Text that is neither a shot nor a part of a grid: titles, headings and remarks.

use super::answer::FILLERS;
use super::error::{Fault, Note};
use super::grid;
use super::line::{Line, quote};
use super::when::VOLLEY_WORDS;
use super::words::{
    RULE_KEYS, TOTALS, Token, Verb, cell, find_cell, has_verb, is_date, is_name, is_proper_name,
    tokenise,
};
use crate::message::Message;
use crate::rules::Rules;

/// The most words of a heading that is written as a comment.
const SHORT: usize = 3;
/// The remarks that get a note each.
const NOTED: usize = 5;

/// Whether the line could say whose shots follow.
pub fn is_heading(line: Line<'_>) -> bool {
    let tokens = tokenise(line.text);
    match tokens.len() {
        _ if !tokens.iter().any(Token::is_word) => false,
        words if is_comment(line) => {
            words <= SHORT && is_proper_name(&tokens) && !has_verb(&tokens)
        }
        words if line.text.starts_with("##") => words <= 2 * SHORT,
        _ => is_name(&tokens) || line.text.trim().ends_with([':', '*', '=', '-', ']']),
    }
}

/// Whether a heading could as well be a comment, as `# Red` could and `## Red` or `Red:` could not.
pub fn is_comment(line: Line<'_>) -> bool {
    !line.content().contains(char::is_alphabetic) && !line.text.starts_with("##")
}

/// The name in a heading.
pub fn name(heading: Option<Line<'_>>) -> String {
    quote(heading.map_or("", |it| it.text.trim_matches(|c| " \t#/*=-_:[],;|\"".contains(c))))
}

/// Whether the text has anything like a cell, an answer or a row of marks, and so is no remark.
/// Above the first shot, a title may speak of hits and misses in general.
pub fn looks_like_a_shot(text: &str, rules: &Rules, is_title: bool) -> bool {
    let mut tokens = tokenise(text);
    tokens.retain(|token| !token.is_any(FILLERS) && !token.is_any(VOLLEY_WORDS));
    let numbers = tokens.iter().filter(|token| token.is_number()).count();
    let starts_with_a_cell =
        find_cell(&tokens).is_some_and(|at| tokens[..at].iter().all(Token::is_number));
    let mentions_a_cell = tokens.array_windows().any(|pair @ [letter, number]| {
        let is_one_word = letter.letter().is_some() && !letter.is_joined() && number.is_joined();
        is_one_word && cell(pair, rules.size()).is_ok()
    });

    if tokens.first().is_some_and(|it| it.is_any(TOTALS)) {
        return mentions_a_cell;
    }
    let says = |verb| tokens.iter().any(|token| token.verb() == Some(verb));
    let is_general = numbers == 0 && (tokens.len() > 4 || (says(Verb::Hit) && says(Verb::Miss)));
    let short = tokens.iter().take_while(|it| it.is_number() || it.text.chars().count() <= 2);
    let after_a_bad_cell = tokens.iter().take(short.count() + 1).skip(1);
    let has_answer = (has_verb(&tokens) && !(is_title && is_general))
        || after_a_bad_cell.into_iter().any(|it| it.initial().or(it.typo()).is_some());

    let is_numbered = !is_title && tokens.len() > 1 && tokens[0].is_number();
    let is_numeric = (is_numbered || (numbers > 1 && numbers == tokens.len())) && !is_date(&tokens);
    starts_with_a_cell || mentions_a_cell || has_answer || is_numeric || grid::is_marks(text, rules)
}

/// Refuses what would pass for a title, but was meant to say something about the game.
pub fn check_remark(text: &str) -> Result<(), Fault> {
    let tokens = tokenise(text);
    let Some(first) = tokens.iter().find(|token| token.is_word()) else { return Ok(()) };
    let is_setting =
        |[key, value]: &[Token<'_>; 2]| key.is_any(RULE_KEYS) && value.gap.contains('=');
    let is_counts = tokens.len() > 2 && tokens[1..].iter().all(Token::is_number);
    if first.is_near("rules") || tokens.array_windows().any(is_setting) {
        Err(Fault::MisspeltRules)
    } else if text.contains(" = ") && has_verb(&tokens) && !tokens.iter().any(Token::is_number) {
        Err(Fault::BadLegend)
    } else if is_counts && first.is_any("rows cols columns totals") {
        Err(Fault::Totals)
    } else {
        Ok(())
    }
}

/// Notes on the lines that were passed over. Those above `first` are titles.
pub fn notes(remarks: &[Line<'_>], first: usize) -> impl Iterator<Item = Message> {
    let note = move |&Line { number: line, text }: &Line<'_>| Note::Remark {
        line,
        text: quote(text),
        is_title: line < first,
    };
    let more = (remarks.len() > NOTED).then(|| Note::MoreRemarks { count: remarks.len() - NOTED });
    remarks.iter().take(NOTED).map(note).chain(more).map(Message::from)
}
