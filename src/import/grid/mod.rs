//! A pasted grid: finding it among the lines, placing its signs, and reading them.

mod pieces;
mod rows;
mod signs;

use pieces::{Shape, content};
pub use pieces::{is_marks, is_rule};
pub use signs::Marks;

use super::error::Result;
use super::legend::Legend;
use super::line::Line;
use crate::rules::Rules;

pub enum Part<'a> {
    Grid(Block<'a>),
    Text(Line<'a>),
}

/// The lines of one grid, from its header if it has one.
#[derive(Debug)]
pub struct Block<'a> {
    /// Its header, or else its first row.
    pub first: Line<'a>,
    lines: Vec<(Line<'a>, Shape)>,
    /// Whether it has the rule that this program draws under its grids.
    pub is_ours: bool,
}

impl<'a> Block<'a> {
    pub fn marks(&self, rules: &Rules, legend: &Legend) -> Result<Marks<'a>> {
        let (cells, lettering) = rows::place(self, rules.size())?;
        let marks = signs::read(cells, rules, legend, self.is_ours)?;
        Ok(Marks { lettering: Some(lettering), ..marks })
    }
}

pub fn is_header(line: Line<'_>, rules: &Rules) -> bool {
    Shape::of(line, rules) == Shape::Header
}

/// The grids, and the lines between them. A grid runs from a header or a row to the next text.
pub fn parts<'a>(lines: &[Line<'a>], rules: &Rules) -> Vec<Part<'a>> {
    let shaped: Vec<_> = lines.iter().map(|&line| (line, Shape::of(line, rules))).collect();
    let (mut parts, mut header) = (Vec::new(), "");
    let goes_on = |a, b| a != Shape::Text && b != Shape::Text && b != Shape::Header;
    for run in shaped.chunk_by(|a, b| goes_on(a.1, b.1)) {
        let drawn: Vec<_> = run.iter().filter(|(_, shape)| *shape != Shape::Empty).collect();
        // Without a header, one row could be a slip in a log, and rows of one sign could be rules.
        let is_grid = match drawn[..] {
            [(line, Shape::Header)] if content(*line).trim() == header => continue,
            [] | [(_, Shape::Header | Shape::Text)] => false,
            _ if drawn.len() == rules.size().rows() => true,
            _ => {
                run.len() > 1 && drawn.iter().any(|it| !is_rule(it.0.text) && it.1 != Shape::Short)
            }
        };
        // A comment may be a heading, so those round a grid stay in their places.
        let first = drawn.first().filter(|_| is_grid).map(|it| it.0);
        for &(line, shape) in run {
            if Some(line) == first {
                let is_ours = run.iter().any(|it| it.0.text.trim().starts_with("___"));
                parts.push(Part::Grid(Block { first: line, lines: run.to_vec(), is_ours }));
                header = content(line).trim();
            } else if !is_grid || (shape == Shape::Empty && content(line) != line.text) {
                parts.push(Part::Text(line));
            }
        }
    }
    parts
}
