//! Text that is neither a shot nor a part of a grid: titles, headings and remarks.

use super::answer::{FILLERS, names_a_ship};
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
        _ if line.text.starts_with("##") => true,
        _ if line.text.trim().ends_with('!') => false,
        _ => is_name(&tokens) || line.text.trim().ends_with([':', '*', '=', '-', ']']),
    }
}

/// Whether a `#` comment that opens a paragraph could say whose it is: `# ann`, `# Shots by Bob`.
pub fn is_caption(line: Line<'_>) -> bool {
    let tokens = tokenise(line.text);
    let is_name = matches!(tokens[..], [word] if word.is_word() && !word.text.ends_with("ing"));
    let is_owned = tokens.iter().any(|it| it.is_any("shots"))
        && tokens.iter().any(|it| it.is_any("by my his her their s"));
    line.text.starts_with('#') && !has_verb(&tokens) && (is_name || is_owned)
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
    // As in `Hit list for Friday`.
    let is_in_a_phrase = |at: usize| {
        tokens[..at].last().is_none_or(Token::is_word)
            && tokens
                .get(at + 1)
                .is_some_and(|it| it.is_word() && it.gap == " " && !names_a_ship(it))
    };
    let is_general = (numbers == 0 && (tokens.len() > 4 || (says(Verb::Hit) && says(Verb::Miss))))
        || (tokens.len() > 3
            && (0..tokens.len()).all(|at| tokens[at].verb().is_none() || is_in_a_phrase(at)));
    let has_a_bad_cell = matches!(tokens[..], [row, col] | [row, col, _]
        if row.is_word() && row.text.chars().count() == 2 && col.is_number() && col.is_joined());
    let short = tokens.iter().take_while(|it| it.is_number() || it.text.chars().count() <= 2);
    let after_a_bad_cell = tokens.iter().take(short.count() + 1).skip(1);
    let has_answer = (has_verb(&tokens) && !(is_title && is_general))
        || after_a_bad_cell.into_iter().any(|it| it.initial().or(it.typo()).is_some());

    let is_numbered = !is_title && tokens.len() > 1 && tokens[0].is_number();
    let is_numeric = (is_numbered || (numbers > 1 && numbers == tokens.len())) && !is_date(&tokens);
    starts_with_a_cell
        || has_a_bad_cell
        || mentions_a_cell
        || has_answer
        || is_numeric
        || grid::is_marks(text, rules)
}

/// Refuses what would pass for a title, but was meant to say something about the game.
pub fn check_remark(text: &str, rules: &Rules) -> Result<(), Fault> {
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
    } else if states_other_rules(&tokens, rules) {
        Err(Fault::OtherRules { size: rules.size(), fleet: rules.fleet().to_string() })
    } else {
        Ok(())
    }
}

/// Whether the words give a size such as `8x8`, or lengths such as `Ships: 4,3,2`, that the rules lack.
fn states_other_rules(tokens: &[Token<'_>], rules: &Rules) -> bool {
    let number = |it: &Token<'_>| it.text.parse::<usize>().ok();
    let (rows, cols) = (rules.size().rows(), rules.size().cols());
    let is_other_size = |[a, by, b]: &[Token<'_>; 3]| {
        (by.is_any("x х by") || by.text == "×")
            && number(a)
                .zip(number(b))
                .is_some_and(|it| it.0.min(it.1) > 2 && it != (rows, cols) && it != (cols, rows))
    };
    let listed = tokens.iter().skip_while(|it| !it.is_any("ships fleet")).skip(1);
    let mut stated: Vec<_> = listed.map_while(number).collect();
    let mut lengths: Vec<_> = rules.fleet().ships().iter().map(|it| it.length()).collect();
    stated.sort_unstable();
    lengths.sort_unstable();
    tokens.array_windows().any(is_other_size)
        || (stated.len() > 1 && stated != lengths && !is_date(tokens))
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
