//! One row of a table, whose fields are put together into the text of a shot.

use super::column::{Column, figure, is_empty, is_span, yes_or_no};
use super::{Table, split};
use crate::import::answer::{answer, names_a_ship};
use crate::import::error::Fault;
use crate::import::grid::is_rule;
use crate::import::line::{Line, before_comment, quote};
use crate::import::shot::{self, Logged};
use crate::import::when::{Time, When};
use crate::import::words::{DELIMITERS, TOTALS, Token, Verb, find_cell, has_verb, tokenise};
use crate::rules::Rules;

/// Smaller numbers in a column of times are durations. Larger ones are a computer's dates.
const LEAST_TIMESTAMP: f64 = 10_000.0;

/// What a line is to a table.
pub enum Row<'a> {
    Header,
    Shot(Box<Logged<'a>>),
    /// A total, or a row that has only a note.
    Remark,
    /// No row of the table, so it is read as a line of a list.
    Other,
}

type Field<'a> = (Column, &'a str);

impl Table {
    pub fn row<'a>(&self, line: Line<'a>, rules: &Rules) -> Result<Row<'a>, Fault> {
        let Some(all) =
            self.rows.get(&line.number).filter(|it| it.len() > 1 && !is_rule(line.text))
        else {
            return Ok(Row::Other);
        };
        let is_header = all.iter().zip(&self.titles).all(|(a, b)| a.eq_ignore_ascii_case(b));
        if line.number == self.line || is_header {
            return Ok(Row::Header);
        }
        let fields = self.fields(all);
        let of = |wanted: &[Column]| {
            let found = fields.iter().filter(|(column, _)| wanted.contains(column));
            found.map(|&(_, field)| field).collect::<Vec<_>>()
        };
        let cell = of(&[Column::Cell, Column::HalfCell]);
        let has_cell = find_cell(&tokenise(&cell.join(" "))).is_some();
        if !has_cell {
            let is_total = tokenise(line.text).first().is_some_and(|it| it.is_any(TOTALS));
            let is_prose = all.len() < self.titles.len() || !line.content().contains(DELIMITERS);
            let has_answer =
                fields.iter().any(|it| matches!(it.0, Column::Answer | Column::Flag(_)));
            if split::delimiter(line).is_some() {
                return Err(Fault::SecondTable);
            } else if is_total {
                return Ok(Row::Remark);
            } else if is_prose || (fields.len() <= 1 && !all[0].is_empty()) || fields.is_empty() {
                return Ok(Row::Other);
            } else if cell.is_empty() && !has_answer && !has_verb(&tokenise(line.text)) {
                return Ok(Row::Remark);
            }
        }
        let is_other_shot = |&(column, field): &Field<'_>| {
            let tokens = tokenise(field);
            column == Column::Unknown
                && find_cell(&tokens) == Some(0)
                && (tokens.len() == 2 || has_verb(&tokens))
        };
        if fields.iter().any(is_other_shot) {
            return Err(Fault::SecondColumn);
        }

        // `5` and `E` make `5E`, but two numbers must stay two.
        let joint = if has_cell && cell.len() == 2 { "" } else { " " };
        let text = format!("{} {}", cell.join(joint), self.answer_text(all, &fields)?);
        let mut said = shot::parse(line, &text, rules)?;
        if let Some(text) = said.side {
            return Err(Fault::Unexpected { text });
        }
        check_agreement(&fields, Verb::of(said.entry.shot.answer), rules)?;
        said.side = of(&[Column::Side]).first().map(|name| quote(name));
        said.when = when(&fields);
        Ok(Row::Shot(said.into()))
    }

    /// The fields that are filled in, up to any comment.
    fn fields<'a>(&self, all: &'a [String]) -> Vec<Field<'a>> {
        let beyond = self.columns.last().copied().filter(|it| it.is_text());
        let mut fields = Vec::new();
        for (at, whole) in all.iter().enumerate() {
            let column = self.columns.get(at).copied().or(beyond).unwrap_or(Column::Detail);
            let is_number = whole.strip_prefix('#').is_some_and(|it| it.parse::<u64>().is_ok());
            let field =
                if column.is_text() || is_number { whole } else { before_comment(whole).trim() };
            fields.extend((!is_empty(field)).then_some((column, field)));
            if field.len() < whole.len() {
                break;
            }
        }
        fields
    }

    /// The verbs, and then the ship and the span, from whichever columns have them.
    fn answer_text(&self, all: &[String], fields: &[Field<'_>]) -> Result<String, Fault> {
        // Of two columns of answers, the second may only add to the first.
        let first = self.columns.iter().position(|&it| it == Column::Answer);
        let is_first_blank = first.is_some_and(|at| all.get(at).is_none_or(|it| is_empty(it)));
        let (mut verbs, mut details, mut is_no_hit) = (Vec::new(), Vec::new(), false);
        for &(column, field) in fields {
            let tokens = tokenise(field);
            let initial = tokens.first().and_then(Token::initial).filter(|_| !has_verb(&tokens));
            let is_ship = !tokens.is_empty() && tokens.iter().all(names_a_ship);
            match (column, yes_or_no(field)) {
                (Column::Answer, _) if is_first_blank => return Err(Fault::SecondColumn),
                (Column::Flag(verb), Some(true)) => verbs.push(verb.name()),
                (Column::Flag(verb), Some(false)) => is_no_hit |= verb == Verb::Hit,
                (Column::Answer | Column::Flag(Verb::Hit), _)
                    if let Some(verb) = initial
                        && (column == Column::Answer || first.is_none()) =>
                {
                    verbs.push(verb.name());
                    details.push(&field[tokens[0].at + 1..]);
                }
                (Column::Answer, _) if verbs.is_empty() || has_verb(&tokens) => verbs.push(field),
                (Column::Flag(_), _) if has_verb(&tokens) => verbs.push(field),
                (Column::Flag(verb), _) => {
                    verbs.push(verb.name());
                    details.push(field);
                }
                (Column::Detail, _) => details.push(field),
                (Column::Unknown, _) if is_span(field) || is_ship => details.push(field),
                _ => {}
            }
        }
        verbs.extend((verbs.is_empty() && is_no_hit).then_some("miss"));
        // A ship comes before its span, whichever column is first.
        details.sort_by_cached_key(|field| usize::from(find_cell(&tokenise(field)) == Some(0)));
        Ok([verbs, details].concat().join(" "))
    }
}

/// Refuses a row in which another column denies the answer, or gives a different one.
fn check_agreement(fields: &[Field<'_>], verb: Verb, rules: &Rules) -> Result<(), Fault> {
    let disagrees = |&&(column, field): &&Field<'_>| match column {
        Column::Flag(denied) => denied == verb && yes_or_no(field) == Some(false),
        Column::Note | Column::Unknown => {
            let tokens = tokenise(field);
            let other = answer(&tokens, rules).ok().filter(|_| has_verb(&tokens)).map(Verb::of);
            other.is_some_and(|other| other != verb && (other, verb) != (Verb::Hit, Verb::Sunk))
        }
        _ => false,
    };
    let other = fields.iter().find(disagrees);
    other.map_or(Ok(()), |(_, field)| Err(Fault::OtherAnswer { text: quote(field) }))
}

fn when(fields: &[Field<'_>]) -> When {
    let of = |wanted| fields.iter().filter(move |it| it.0 == wanted).map(|it| it.1);
    // The letter of `1b` counts too.
    let part =
        |it: &Token<'_>| it.number().or(it.letter().filter(|_| it.is_joined()).map(u64::from));
    let numbers = |column| {
        of(column).next().map(|it| tokenise(it).iter().filter_map(part).collect::<Vec<_>>())
    };
    let moment = of(Column::Time).collect::<Vec<_>>().join(" ");
    let time = match figure(&moment) {
        Some(stamp) => (stamp >= LEAST_TIMESTAMP)
            .then(|| Time { date: Vec::new(), clock: (stamp * 1000.0) as u64 }),
        None => When::of(&tokenise(&moment)).time,
    };
    let number = numbers(Column::Number).or(numbers(Column::Turn));
    let number = number.or(numbers(Column::Index).filter(|_| time.is_none())).unwrap_or_default();
    let volley = numbers(Column::Volley).and_then(|it| it.first().copied());
    When { volley, marks: 0, number, time }
}
