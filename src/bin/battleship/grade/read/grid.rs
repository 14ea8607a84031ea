//! Finding the boards in a program's output, and the sign in each cell, whatever the signs are.
//!
//! Where water is blank, a row does not show which column a sign is in. So the columns are learned
//! from many boards: they are the places in a row that do not always hold the same character.

use std::ops::Range;

use evil_battleship::Cell;

use super::pattern;

const SIDE: usize = 10;
const LABELS: [&str; 4] =
    ["a b c d e f g h i j", "1 2 3 4 5 6 7 8 9 10", "0 1 2 3 4 5 6 7 8 9", "j i h g f e d c b a"];
const BORDERS: &str = "|│┃║[](),:'\u{fe0f}";

/// The signs of one board, row by row.
#[derive(PartialEq, Eq)]
pub struct Grid(Vec<String>);

impl Grid {
    pub fn sign(&self, cell: Cell) -> &str {
        &self.0[cell.row() * SIDE + cell.col()]
    }
}

/// Ten rows, which may hold two boards side by side.
pub struct Block<'a> {
    /// Each row's label, and what follows it.
    rows: Vec<(&'a str, &'a str)>,
    lines: Range<usize>,
}

pub fn blocks(text: &str) -> Vec<Block<'_>> {
    let lines: Vec<&str> = text.lines().collect();
    let (mut blocks, mut start) = (Vec::new(), 0);
    while start < lines.len() {
        let found = LABELS.iter().find_map(|labels| labelled(&lines, start, labels));
        let found = found.or_else(|| unlabelled(&lines, start));
        start = found.as_ref().map_or(start + 1, |block| block.lines.end);
        blocks.extend(found);
    }
    blocks
}

fn labelled<'a>(lines: &[&'a str], start: usize, labels: &'static str) -> Option<Block<'a>> {
    let (mut rows, mut at) = (Vec::new(), start);
    for label in labels.split(' ') {
        let is_rule = at > start && !lines.get(at)?.contains(char::is_alphanumeric);
        at += usize::from(is_rule);
        let line = lines.get(at)?.trim_start_matches(|c: char| !c.is_alphanumeric());
        let (first, rest) =
            line.strip_prefix("Row ").unwrap_or(line).split_at_checked(label.len())?;
        rows.push(first.eq_ignore_ascii_case(label).then_some((label, rest))?);
        at += 1;
    }
    if labels.starts_with('j') {
        rows.reverse();
    }
    Some(Block { rows, lines: start..at })
}

fn unlabelled<'a>(lines: &[&'a str], start: usize) -> Option<Block<'a>> {
    let is_row = |line: &&str| {
        let signs = spaced_signs(line);
        signs.len() == SIDE
            && signs.iter().all(|sign| sign.chars().count() <= 2)
            && !pattern!(r"(?i)1\W+2\W+3\W+4\W+5\W+6|e\W+f\W+g").is_match(line)
    };
    let rows = lines.get(start..start + SIDE).filter(|rows| rows.iter().all(is_row))?;
    Some(Block { rows: rows.iter().map(|&row| ("", row)).collect(), lines: start..start + SIDE })
}

/// The text without the rows of its boards.
pub fn prose(text: &str) -> String {
    let blocks = blocks(text);
    let is_prose = |(at, _): &(usize, &str)| !blocks.iter().any(|it| it.lines.contains(at));
    text.split_inclusive('\n').enumerate().filter(is_prose).map(|(_, line)| line).collect()
}

pub fn after_last_board(text: &str) -> String {
    let end = blocks(text).last().map_or(0, |block| block.lines.end);
    text.split_inclusive('\n').skip(end).collect()
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || BORDERS.contains(c)
}

fn spaced_signs(row: &str) -> Vec<&str> {
    row.split(is_gap).filter(|sign| !sign.is_empty()).collect()
}

fn packed_signs(row: &str) -> Vec<&str> {
    row.matches(|c| !is_gap(c)).collect()
}

/// How one program's rows divide into cells.
pub enum Columns {
    /// Every cell has a sign, and this finds them.
    Signs(fn(&str) -> Vec<&str>),
    /// The characters of each cell, for one board or more.
    Places(Vec<Range<usize>>),
}

impl Columns {
    pub fn learn(blocks: &[Block]) -> Option<Self> {
        let first = blocks.first()?;
        let by_signs = [Self::Signs(spaced_signs), Self::Signs(packed_signs)];
        let reads_all = |columns: &Self| blocks.iter().all(|it| !columns.grids(it).is_empty());
        by_signs.into_iter().find(reads_all).or_else(|| Self::by_places(blocks, first))
    }

    fn by_places(blocks: &[Block], first: &Block) -> Option<Self> {
        let rows = blocks.iter().flat_map(|block| &block.rows);
        let rows: Vec<Vec<char>> = rows.map(|(_, row)| row.chars().collect()).collect();
        let char_at = |row: &Vec<char>, at: usize| row.get(at).copied().unwrap_or(' ');
        let is_label = |at| {
            let mut labelled = first.rows.iter().zip(&rows).take(SIDE - 1);
            labelled
                .all(|((label, _), row)| label.starts_with(char_at(row, at).to_ascii_lowercase()))
        };
        let varies = |&at: &usize| rows.iter().any(|row| char_at(row, at) != char_at(&rows[0], at));
        let width = rows.iter().map(Vec::len).max()?;
        let places: Vec<usize> = (0..width).filter(varies).filter(|&at| !is_label(at)).collect();
        if places.is_empty() {
            return Some(Self::Places(vec![0..0; SIDE]));
        }
        // Cells with nothing between them make one long run.
        let runs = places.chunk_by(|left, right| left + 1 == *right);
        let runs = runs.flat_map(|run| {
            run.chunks(if run.len() % SIDE == 0 { run.len() / SIDE } else { run.len() })
        });
        let cells: Vec<Range<usize>> = runs.map(|run| run[0]..run[0] + run.len()).collect();
        let is_even = |board: &&[Range<usize>]| {
            let pitch = board[1].start - board[0].start;
            board.windows(2).all(|pair| pair[1].start - pair[0].start == pitch)
        };
        let boards: Vec<_> = cells.chunks_exact(SIDE).take_while(is_even).collect();
        // What is left over is a key or a score, unless it is a second board that cannot be read.
        let is_whole = boards.len() > 1 || boards.len() == 1 && !(0..width).any(is_label);
        is_whole.then(|| Self::Places(boards.concat()))
    }

    pub fn grids(&self, block: &Block) -> Vec<Grid> {
        let cells = |&(label, row): &(&str, &str)| -> Vec<String> {
            match self {
                Self::Signs(find) => {
                    let mut signs = find(row);
                    for at in [SIDE, SIDE, 2 * SIDE] {
                        let is_label =
                            signs.get(at).is_some_and(|it| it.eq_ignore_ascii_case(label));
                        if is_label && signs.len() % SIDE != 0 {
                            signs.remove(at);
                        }
                    }
                    signs.into_iter().map(Into::into).collect()
                }
                Self::Places(places) => {
                    let sign = |at: &Range<usize>| -> String {
                        row.chars().skip(at.start).take(at.len()).filter(|&c| c != ' ').collect()
                    };
                    places.iter().map(sign).collect()
                }
            }
        };
        let rows: Vec<Vec<String>> = block.rows.iter().map(cells).collect();
        let width = rows[0].len();
        let is_regular = width.is_multiple_of(SIDE) && rows.iter().all(|row| row.len() == width);
        let grid = |at| Grid(rows.iter().flat_map(|row| &row[at..at + SIDE]).cloned().collect());
        (0..if is_regular { width } else { 0 }).step_by(SIDE).map(grid).collect()
    }
}
