//! Two players' shots side by side, whatever their columns are titled.

use super::fields::{DELIMITERS, fields};
use super::row::has_cell;
use crate::notation::line::Line;
use crate::notation::tokens::{Token, tokenise};
use crate::notation::vocabulary::Verb;

/// The first of these shots whose cell, or whose miss, has changed columns and left a blank. A hit
/// proves nothing, since one player's table may have a column for each kind of answer.
pub fn in_a_second_column<'a>(shots: &[Line<'a>]) -> Option<Line<'a>> {
    DELIMITERS.into_iter().find_map(|delimiter| {
        let rows = shots.iter().filter(|line| line.text.contains(delimiter));
        let rows: Vec<_> = rows.map(|&line| (line, fields(line.text, Some(delimiter)))).collect();
        [has_cell, has_miss].into_iter().find_map(|holds| {
            let mut found = rows.iter().filter_map(|(line, row)| {
                Some((*line, row, row.iter().position(|field| holds(&tokenise(field)))?))
            });
            let (_, first, usual) = found.next()?;
            let is_blank = |row: &[String], at: usize| row.get(at).is_some_and(String::is_empty);
            let moved = found.find(|&(_, row, at)| is_blank(first, at) && is_blank(row, usual));
            moved.map(|(line, ..)| line)
        })
    })
}

fn has_miss(tokens: &[Token<'_>]) -> bool {
    tokens.iter().any(|it| Verb::of_word(it).or(Verb::of_initial(it)) == Some(Verb::Miss))
}
