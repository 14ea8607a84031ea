//! Shots in a list or a table. Each line is a gap, the start of a volley, shots, or prose.

use rustc_hash::FxHashSet;

use super::error::{Fault, Note, Result};
use super::line::{Line, STRAY};
use super::prose::{self, check_remark, is_comment, looks_like_a_shot};
use super::settings::Settings;
use super::shot::{self, Logged};
use super::table::{Row, Table};
use super::when::{VOLLEY_WORDS, When};
use super::words::{DELIMITERS, Token, find_cell, has_verb, tokenise};
use super::{grid, order, sides};
use crate::message::Message;
use crate::rules::{Rules, Turns};

/// What the lines of a list say.
#[derive(Debug, Default)]
pub struct List<'a> {
    /// One side's shots, oldest first.
    pub shots: Vec<Logged<'a>>,
    /// The lines that were passed over, in whole or in part.
    pub remarks: Vec<Line<'a>>,
    pub notes: Vec<Message>,
    pub is_cyrillic: bool,
}

pub fn read<'a>(
    lines: &[Line<'a>],
    table: Option<&Table>,
    settings: &Settings,
) -> Result<List<'a>> {
    let mut list = every_sides_shots(lines, table, &settings.rules)?;
    let shots = &mut list.shots;
    choose_side(shots, settings.side.as_deref())?;
    list.is_cyrillic = is_cyrillic(shots)?;
    let last_numbered =
        shots.iter().rfind(|it| it.when.is_numbered()).map_or(0, |it| it.line.number);
    let (mut now, mut seen) = (When::default(), FxHashSet::default());
    shots.retain_mut(|shot| {
        shot.when.inherit(&now);
        now = shot.when.clone();
        seen.insert(shot.entry)
    });
    list.notes.extend(order::sort(shots)?.then(|| Note::Sorted.into()));
    if settings.rules.turns() != Turns::Salvo {
        // Shots that were added below the last number have no turn.
        let added = shots.iter().rev().take_while(|it| it.line.number > last_numbered).count();
        order::check_turns(&shots[..shots.len() - added])?;
    }
    list.notes.extend(table.map(|table| table.check(shots)).transpose()?.unwrap_or_default());
    Ok(list)
}

fn every_sides_shots<'a>(
    lines: &[Line<'a>],
    table: Option<&Table>,
    rules: &Rules,
) -> Result<List<'a>> {
    let (mut list, mut heading) = (List::default(), None::<Line<'a>>);
    let (mut paragraph, mut volley, mut marks) = (0, None, 0);
    for &line in lines {
        let (text, last, refuse) = (line.content(), list.shots.last(), |it| line.refuse(it));
        // Among shots, a comment is a heading only if those above stand under one like it.
        let may_head = match last {
            Some(_) if is_comment(line) => heading.is_some_and(is_comment),
            Some(_) => heading.is_some() || !text.contains(STRAY),
            None => true,
        };
        let is_caption = move || {
            last.is_none_or(|it| it.paragraph < paragraph)
                && prose::is_caption(line)
                && (may_head || line.text.contains(char::is_uppercase))
        };
        let headed = || {
            Some(line).filter(|&it| (may_head && prose::is_heading(it)) || is_caption()).or(heading)
        };
        let mut shots = Vec::new();
        match table.map_or(Ok(Row::Other), |it| it.row(line, rules)).map_err(refuse)? {
            Row::Shot(shot) => shots.push(*shot),
            // A header may be repeated on each page, or under each side's name.
            Row::Header
                if last.is_some_and(|it| it.heading == heading && it.paragraph < paragraph) =>
            {
                return Err(refuse(Fault::SecondTable));
            }
            Row::Header => {}
            Row::Remark => list.remarks.push(line),
            // Only under Salvo does a comment mark a volley.
            Row::Other if let Some(number) = volley_mark(line) => {
                if !is_comment(line) || rules.turns() == Turns::Salvo {
                    (volley, marks) = (number.or(volley), marks + 1);
                }
            }
            Row::Other if is_blank(text) => {
                paragraph += usize::from(is_blank(line.text));
                heading = headed();
            }
            Row::Other => match shots_of(line, rules) {
                Ok(_) if last.is_some_and(|it| is_in_another_column(it.line, line)) => {
                    return Err(refuse(Fault::SecondColumn));
                }
                Ok(read) => shots = read,
                Err(Fault::NoAnswer) if lines.iter().any(|it| it.content().contains("hits")) => {
                    return Err(refuse(Fault::CountedHits));
                }
                Err(_) if grid::is_header(line, rules) => return Err(refuse(Fault::NoRows)),
                Err(fault) => {
                    check_remark(text, rules).map_err(refuse)?;
                    if looks_like_a_shot(text, rules, last.is_none()) {
                        return Err(refuse(fault));
                    }
                    heading = headed();
                    list.remarks.push(line);
                }
            },
        }
        list.remarks.extend(shots.iter().any(|it| it.has_remark).then_some(line));
        for mut shot in shots {
            (shot.when.volley, shot.when.marks) = (shot.when.volley.or(volley), marks);
            list.shots.push(Logged { heading, paragraph, ..shot });
        }
    }
    Ok(list)
}

/// If the line is only `volley` or `Turn 3:`, the number that it has.
fn volley_mark(line: Line<'_>) -> Option<Option<u64>> {
    let (content, whole) = (tokenise(line.content()), tokenise(line.text));
    let tokens = if content.is_empty() || whole.len() == 2 { whole } else { content };
    let words: Vec<_> = tokens.iter().filter(|token| !token.is_number()).collect();
    matches!(words[..], [word] if word.is_any(VOLLEY_WORDS))
        .then(|| tokens.last().and_then(Token::number))
}

/// Whether the text is empty, a rule, a code fence, a spreadsheet's `sep=;` or a line's bare number.
fn is_blank(text: &str) -> bool {
    match tokenise(text)[..] {
        [word] if word.is_any("sep") => text.contains('='),
        [only] if only.is_number() => only.text.len() <= 3 && !only.text.starts_with('0'),
        _ => grid::is_rule(text) || text.trim_start().starts_with("```"),
    }
}

fn is_part_of_a_shot(text: &str) -> bool {
    let tokens = tokenise(text);
    find_cell(&tokens).is_some()
        || has_verb(&tokens)
        || tokens.last().is_some_and(|it| it.initial().is_some())
}

/// The line's one shot or, under Salvo, its volley: `A1 miss; B2 hit C`.
fn shots_of<'a>(line: Line<'a>, rules: &Rules) -> Result<Vec<Logged<'a>>, Fault> {
    let is_shot = |part: &str| {
        let tokens = tokenise(part);
        let has_initial = |at: usize| tokens.get(at + 2).and_then(Token::initial).is_some();
        find_cell(&tokens).is_some_and(|at| has_verb(&tokens) || has_initial(at))
    };
    let parts = |by| line.content().split(by).filter(|part| !tokenise(part).is_empty());
    let separates = |&it: &char| parts(it).nth(1).is_some() && parts(it).all(is_shot);
    let Some(delimiter) = DELIMITERS.into_iter().find(separates) else {
        return Ok(vec![shot::parse(line, line.content(), rules)?]);
    };
    let mut volley: Vec<Logged<'a>> = Vec::new();
    for part in parts(delimiter) {
        let mut shot = shot::parse(line, part, rules)?;
        // What starts the line is said of all its shots.
        if let Some(first) = volley.first() {
            (shot.side, shot.when) = (shot.side.or(first.side.clone()), first.when.clone());
        }
        volley.push(shot);
    }
    if rules.turns() == Turns::Salvo { Ok(volley) } else { Err(Fault::ManyAnswers) }
}

/// Whether two lines have as many fields, and each has a cell or an answer where the other has a gap.
fn is_in_another_column(one: Line<'_>, other: Line<'_>) -> bool {
    let [one, other] = [one, other].map(|it| it.content().split(DELIMITERS).collect::<Vec<_>>());
    let faces_a_gap = |a: &[&str], b: &[&str]| {
        a.iter().zip(b).any(|(a, b)| is_part_of_a_shot(a) && b.trim().is_empty())
    };
    one.len() == other.len() && faces_a_gap(&one, &other) && faces_a_gap(&other, &one)
}

/// Keeps one side's shots, whether the sides are named beside the shots or above them.
fn choose_side(shots: &mut Vec<Logged<'_>>, wanted: Option<&str>) -> Result<()> {
    // A plain word is a remark if it follows only some shots, or is an aside that never recurs.
    let mut seen = FxHashSet::default();
    let is_aside = |it: &Logged<'_>| {
        it.has_remark
            && ["(", " - "].iter().any(|gap| it.line.text.contains(gap))
            && seen.insert(it.side.clone())
    };
    if shots.iter().any(|it| it.side.is_none()) || (wanted.is_none() && shots.iter().all(is_aside))
    {
        shots.iter_mut().filter(|it| it.has_remark).for_each(|it| it.side = None);
    }
    let named = shots.iter().find_map(|it| Some((it.line, it.side.clone()?)));
    if let Some((line, name)) = named.clone() {
        if shots.iter().any(|it| it.side.is_none()) {
            return Err(line.refuse(Fault::Unnamed { name }));
        }
        sides::choose(shots, |it| it.side.clone().unwrap_or_default(), wanted)?;
    }
    let first = shots.first().and_then(|it| it.heading);
    let second = shots.iter().find_map(|it| it.heading.filter(|&it| Some(it) != first));
    let Some(second) = second else {
        let unmet = wanted.filter(|_| named.is_none() && !shots.is_empty());
        return unmet.map_or(Ok(()), |_| sides::choose(shots, |it| prose::name(it.heading), unmet));
    };
    let is_one_name = shots.iter().all(|it| prose::name(it.heading) == prose::name(first));
    if first.is_none() || named.is_some() || (is_one_name && !is_comment(second)) {
        return Err(second.refuse(Fault::TextBetweenShots));
    }
    sides::choose(shots, |it| prose::name(it.heading), wanted)
}

/// Whether the cells are Cyrillic. Where the alphabets are mixed, a letter that both have is in doubt.
fn is_cyrillic(shots: &[Logged<'_>]) -> Result<bool> {
    // The first row is A in both.
    let telling = || shots.iter().filter(|it| it.entry.shot.cell.row() > 0);
    let has_both = [true, false].map(|is| telling().any(|it| it.letter.is_ascii() == is));
    match telling().find(|it| "BEKbekВЕКвек".contains(it.letter)) {
        Some(doubtful) if has_both == [true; 2] => Err(doubtful.line.refuse(Fault::TwoAlphabets)),
        _ => Ok(shots.iter().any(|it| !it.letter.is_ascii()) && !has_both[0]),
    }
}
