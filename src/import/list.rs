//! Shots in a list or a table. Each line is a gap, the start of a volley, shots, or prose.

use rustc_hash::FxHashSet;

use super::error::{Fault, ImportError, Note};
use super::line::Line;
use super::order::{self, Logged, VOLLEY_WORDS, When};
use super::prose::{Heading, check_remark, looks_like_a_shot};
use super::settings::Settings;
use super::shot::{self, Said};
use super::table::{Row, Table};
use super::words::{DELIMITERS, Token, find_cell, has_verb, tokenise};
use super::{grid, sides};
use crate::message::Message;
use crate::position::{Entry, Sequence};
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

/// A shot of any side.
struct Record<'a> {
    said: Said,
    line: Line<'a>,
    heading: Option<Heading<'a>>,
    paragraph: usize,
}

/// What the lines so far say of the next shot.
#[derive(Default)]
struct Context<'a> {
    heading: Option<Heading<'a>>,
    paragraph: usize,
    volley: Option<u64>,
    marks: usize,
}

pub fn read<'a>(
    lines: &[Line<'a>],
    table: Option<&Table>,
    settings: &Settings<'_>,
) -> Result<List<'a>, ImportError> {
    let mut list = List::default();
    let mut records = records(lines, table, &settings.rules, &mut list.remarks)?;
    if !choose_side(&mut records, settings.options.side.as_deref())? {
        list.notes.extend(settings.options.side.as_ref().map(|_| Note::NoSides.into()));
    }
    list.is_cyrillic = is_cyrillic(&records)?;
    let last_numbered = records.iter().rfind(|it| it.said.when.is_numbered());
    let last_numbered = last_numbered.map_or(0, |it| it.line.number);

    let (mut now, mut seen) = (When::default(), FxHashSet::default());
    for Record { said: Said { shot, is_mark, mut when, .. }, line, paragraph, .. } in records {
        when.inherit(&now);
        now = when.clone();
        let sequence = if is_mark { Sequence::Unordered } else { Sequence::InOrder };
        let entry = Entry { shot, sequence };
        list.shots.extend(seen.insert(entry).then_some(Logged { entry, line, when, paragraph }));
    }
    if order::sort(&mut list.shots)? {
        list.notes.push(Note::Sorted.into());
    }
    if settings.rules.turns() != Turns::Salvo {
        // Shots that were added below the last number have no turn.
        let added = list.shots.iter().rev().take_while(|it| it.line.number > last_numbered).count();
        order::check_turns(&list.shots[..list.shots.len() - added])?;
    }
    if let Some(table) = table {
        table.check(&list.shots)?;
        list.notes.extend(table.notes());
    }
    Ok(list)
}

fn records<'a>(
    lines: &[Line<'a>],
    table: Option<&Table>,
    rules: &Rules,
    remarks: &mut Vec<Line<'a>>,
) -> Result<Vec<Record<'a>>, ImportError> {
    let (mut records, mut context) = (Vec::<Record<'a>>::new(), Context::default());
    for &line in lines {
        let refuse = |fault| line.refuse(fault);
        let (text, last) = (line.content(), records.last());
        let shots = match table.map_or(Ok(Row::Other), |it| it.row(line, rules)).map_err(refuse)? {
            Row::Shot(said) => vec![said],
            // A header may be repeated on each page, or under each side's name.
            Row::Header => match last.filter(|last| last.heading == context.heading) {
                Some(last) if last.paragraph < context.paragraph => {
                    return Err(refuse(Fault::SecondTable));
                }
                _ => continue,
            },
            Row::Remark => {
                remarks.push(line);
                continue;
            }
            Row::Other if context.start_volley(line, rules) => continue,
            Row::Other if is_blank(text) => {
                context.paragraph += usize::from(is_blank(line.text));
                context.head(line, last.is_some());
                continue;
            }
            Row::Other => match shots(text, rules) {
                Ok(shots) => shots,
                Err(Fault::NoAnswer) if lines.iter().any(|it| it.content().contains("hits")) => {
                    return Err(refuse(Fault::CountedHits));
                }
                Err(fault) => {
                    check_remark(text).map_err(refuse)?;
                    if looks_like_a_shot(text, rules, last.is_none()) {
                        return Err(refuse(fault));
                    }
                    context.head(line, last.is_some());
                    remarks.push(line);
                    continue;
                }
            },
        };
        if let Some(last) = last.filter(|_| table.is_none())
            && stands_in_another_column((last.line, &last.said), (line, &shots[0]))
        {
            return Err(refuse(Fault::SecondColumn));
        }
        remarks.extend(shots.iter().any(|it| it.has_remark).then_some(line));
        for mut said in shots {
            (said.when.volley, said.when.marks) =
                (said.when.volley.or(context.volley), context.marks);
            records.push(Record {
                said,
                line,
                heading: context.heading,
                paragraph: context.paragraph,
            });
        }
    }
    Ok(records)
}

impl<'a> Context<'a> {
    /// Says whether the line is only `volley` or `Turn 3:`. Under Salvo it may be a comment too.
    fn start_volley(&mut self, line: Line<'_>, rules: &Rules) -> bool {
        let (content, whole) = (tokenise(line.content()), tokenise(line.text));
        let is_comment = content.is_empty();
        let tokens = if is_comment || whole.len() == 2 { whole } else { content };
        let words: Vec<_> = tokens.iter().filter(|token| !token.is_number()).collect();
        if !matches!(words[..], [word] if word.is_any(VOLLEY_WORDS)) {
            return false;
        }
        if !is_comment || rules.turns() == Turns::Salvo {
            self.volley = tokens.last().and_then(Token::number).or(self.volley);
            self.marks += 1;
        }
        true
    }

    /// Among shots, a comment is a heading only if those above stand under one like it.
    fn head(&mut self, line: Line<'a>, is_among_shots: bool) {
        let counts = |heading: &Heading<'_>| {
            !(heading.is_comment && is_among_shots) || self.heading.is_some_and(|it| it.is_comment)
        };
        self.heading = Heading::of(line).filter(counts).or(self.heading);
    }
}

/// Whether the text is empty, a rule, a code fence, a spreadsheet's `sep=;` or a line's bare number.
fn is_blank(text: &str) -> bool {
    match tokenise(text)[..] {
        [word] if word.is_any("sep") => text.contains('='),
        [only] if only.is_number() => only.text.len() <= 3 && !only.text.starts_with('0'),
        _ => grid::is_rule(text) || text.trim_start().starts_with("```"),
    }
}

/// The line's one shot or, under Salvo, its volley: `A1 miss; B2 hit C`.
fn shots(text: &str, rules: &Rules) -> Result<Vec<Said>, Fault> {
    let is_shot = |part: &&str| {
        let tokens = tokenise(part);
        find_cell(&tokens).is_some_and(|at| {
            has_verb(&tokens) || tokens.get(at + 2).is_some_and(|it| it.initial().is_some())
        })
    };
    let parts = |delimiter| text.split(delimiter).filter(|part| !tokenise(part).is_empty());
    let separates = |&it: &char| parts(it).nth(1).is_some() && parts(it).all(|part| is_shot(&part));
    let Some(delimiter) = DELIMITERS.into_iter().find(separates) else {
        return Ok(vec![shot::parse(text, rules)?]);
    };
    if rules.turns() != Turns::Salvo {
        return Err(Fault::ManyAnswers);
    }
    let mut volley =
        parts(delimiter).map(|it| shot::parse(it, rules)).collect::<Result<Vec<_>, _>>()?;
    // What starts the line is said of all its shots.
    let Said { side, when, .. } = volley[0].clone();
    for said in &mut volley[1..] {
        said.side = said.side.take().or(side.clone());
        said.when = when.clone();
    }
    Ok(volley)
}

/// Whether two lines have as many fields, and their shots in different ones.
fn stands_in_another_column(one: (Line<'_>, &Said), other: (Line<'_>, &Said)) -> bool {
    let fields = |line: Line<'_>| line.content().matches(DELIMITERS).count();
    let has_gap = |line: Line<'_>| line.content().split(DELIMITERS).any(|it| it.trim().is_empty());
    one.1.fields != other.1.fields
        && has_gap(one.0)
        && has_gap(other.0)
        && fields(one.0) == fields(other.0)
}

/// Keeps one side's shots, and says whether any sides were named, beside the shots or above them.
fn choose_side(records: &mut Vec<Record<'_>>, wanted: Option<&str>) -> Result<bool, ImportError> {
    let named = records.iter().find_map(|it| Some((it.line, it.said.side.clone()?)));
    if let Some((line, name)) = named.clone() {
        if records.iter().any(|it| it.said.side.is_none()) {
            return Err(line.refuse(Fault::Unnamed { name }));
        }
        sides::choose(records, |it| it.said.side.clone().unwrap_or_default(), wanted)?;
    }
    let first = records.first().and_then(|it| it.heading);
    let Some(second) = records.iter().find_map(|it| it.heading.filter(|&it| Some(it) != first))
    else {
        return Ok(named.is_some());
    };
    let name = |record: &Record<'_>| record.heading.map(Heading::name).unwrap_or_default();
    let is_one_name =
        records.array_windows().all(|[a, b]| a.heading == b.heading || name(a) == name(b));
    if first.is_none() || named.is_some() || (is_one_name && !second.is_comment) {
        return Err(second.line.refuse(Fault::TextBetweenShots));
    }
    sides::choose(records, name, wanted).map(|()| true)
}

/// Whether the cells are Cyrillic. Where the alphabets are mixed, a letter that both have is in doubt.
fn is_cyrillic(records: &[Record<'_>]) -> Result<bool, ImportError> {
    // The first row is A in both.
    let telling = || records.iter().filter(|it| it.said.shot.cell.row() > 0);
    let has_both = [true, false].map(|is| telling().any(|it| it.said.letter.is_ascii() == is));
    match telling().find(|it| "BEKbekВЕКвек".contains(it.said.letter)) {
        Some(doubtful) if has_both == [true; 2] => Err(doubtful.line.refuse(Fault::TwoAlphabets)),
        _ => Ok(records.iter().any(|it| !it.said.letter.is_ascii()) && !has_both[0]),
    }
}
