//! The player's shots in a copy of the line dialogue.
//!
//! The prompts and calls give the shots in order. The target grids add where each wreck lies, and
//! the shots of a resumed game or of a copy that starts part-way through.

use super::error::{LineFault, ReadError};
use super::grid::{self, Marks};
use super::line::Line;
use super::order::{Logged, When};
use super::shot_line::{read_answer, read_shot, starts_with_a_cell};
use super::tokens::{cell, tokenise};
use super::vocabulary::has_verb;
use super::volley;
use crate::position::{Entry, Sequence};
use crate::rules::{
    Answer, Cell, CellSet, Direction, Preset, Reveal, Rules, Shot, Size, Span, Turns,
};

const BANNER: &str = "LET'S PLAY!!!";
const REPLY: &str = "Computer Guess";
const FRIENDS_SHOT: &str = " fires at ";
const VOLLEY_PROMPT: &str = " Coords:";
const UNDO: &str = "Took back";
const DEFEAT: &str = "YOU LOST";
const CALLS: [&str; 3] = ["MISS!!!", "HIT!!!", "YOU SUNK MY"];

/// What a dialogue says.
#[derive(Debug, Default)]
pub struct Dialogue {
    /// The islands, and the shots that only a grid shows.
    pub marks: Marks,
    /// The shots after those.
    pub shots: Vec<Logged>,
}

/// Whether the lines are a dialogue in which the battle has begun.
pub fn is_one(lines: &[Line<'_>]) -> bool {
    lines.iter().any(|line| line.text.trim() == BANNER || is_order(line.text))
}

pub fn read(lines: &[Line<'_>], rules: &Rules) -> Result<Dialogue, ReadError> {
    let starts_battle = |line: &Line<'_>| line.text.contains(BANNER) || typed(line.text).is_some();
    // Before the banner the player only places ships.
    let banner = lines.iter().position(starts_battle).filter(|&at| lines[at].text.contains(BANNER));
    let lines: Vec<Line<'_>> = lines[banner.unwrap_or(0)..]
        .iter()
        .copied()
        .filter(|it| !it.text.trim().is_empty())
        .collect();
    let is_grid = |line: &Line<'_>| grid::is_part(*line, rules);
    let blocks: Vec<&[Line<'_>]> = (lines.chunk_by(|a, b| is_grid(a) && is_grid(b)))
        .filter(|block| !grid::is_rule(block[0].text))
        .collect();

    let mut reader = Reader::new(rules);
    for (at, &block) in blocks.iter().enumerate() {
        let before = at.checked_sub(1).map_or("", |before| blocks[before][0].text.trim());
        let next = blocks.get(at + 1).map(|next| next[0]);
        if !is_grid(&block[0]) {
            reader.read_line(block[0], is_order(before))?;
        } else if before.ends_with(':') || before.ends_with("...") || before.contains("fleet:") {
            // A remark announces each grid that shows the computer's ships.
        } else if next.is_some_and(|next| is_grid(&next) || next.text.contains(DEFEAT)) {
            check_ocean(block, rules, at == 0)?;
        } else {
            reader.read_target(block, next.is_none())?;
        }
    }
    reader.doubt.map_or(Ok(reader.dialogue), Err)
}

struct Reader<'a> {
    rules: &'a Rules,
    dialogue: Dialogue,
    prompts: usize,
    /// The cell of the last prompt, until its call comes.
    named: Option<Result<Cell, ReadError>>,
    is_computers_turn: bool,
    /// Why shots may be missing, until a target grid shows them all.
    doubt: Option<ReadError>,
}

impl<'a> Reader<'a> {
    fn new(rules: &'a Rules) -> Self {
        let dialogue = Dialogue::default();
        Self { rules, dialogue, prompts: 0, named: None, is_computers_turn: false, doubt: None }
    }

    fn read_line(&mut self, line: Line<'_>, is_reply: bool) -> Result<(), ReadError> {
        let text = line.text.trim();
        let fault = |fault| line.error(fault);
        // A retyped dialogue, or a student's, has its own words for the calls.
        let is_call = CALLS.iter().any(|call| text.contains(call))
            || (is_reply
                && self.named.is_some()
                && !starts_with_a_cell(text)
                && has_verb(&tokenise(text)));
        let is_help = line.text.starts_with(' ') && volley::lists_cells(text);
        if is_call && text.contains(FRIENDS_SHOT) {
            return Err(fault(LineFault::TwoPlayers));
        } else if text.contains(VOLLEY_PROMPT) && self.rules.turns() != Turns::Salvo {
            return Err(fault(LineFault::DialogueOfPreset(Preset::Salvo)));
        } else if typed(text).is_some() && !is_call {
            self.named = named_cell(line, self.rules.size());
            self.prompts += 1;
            self.is_computers_turn = false;
        } else if text.starts_with(REPLY) {
            self.is_computers_turn = true;
        } else if text.starts_with(UNDO) {
            self.take_back(line);
        } else if is_call && !self.is_computers_turn {
            // Under Salvo a call starts with its cell.
            match (read_shot(text, self.rules), self.named.take()) {
                (Ok(shot), _) => self.add(line, shot),
                (Err(cause), _) if starts_with_a_cell(text) => return Err(fault(cause)),
                (_, Some(cell)) => {
                    let cell = cell?;
                    let answer = read_answer(text, self.rules).map_err(fault)?;
                    self.add(line, Shot { cell, answer });
                }
                (_, None) => self.doubt = Some(fault(LineFault::MissingShots)),
            }
        } else if !is_call
            && !is_reply
            && !is_help
            && (starts_with_a_cell(text) || read_shot(text, self.rules).is_ok())
        {
            // A person has added a shot. The game's own `A1 is an island` replies to an order.
            self.prompts += 1;
            self.add(line, read_shot(line.split_comment().0, self.rules).map_err(fault)?);
        }
        Ok(())
    }

    fn add(&mut self, line: Line<'_>, shot: Shot) {
        let entry = Entry { shot, sequence: Sequence::InOrder };
        let when = When { marks: self.prompts, ..When::default() };
        self.dialogue.shots.push(Logged { entry, line: line.excerpt(), when });
    }

    /// Takes back the last turn. If only a grid showed that, only the next grid can show the rest.
    fn take_back(&mut self, line: Line<'_>) {
        let Dialogue { marks, shots } = &mut self.dialogue;
        if let Some(last) = shots.pop() {
            shots.retain(|shot| shot.when != last.when);
        } else {
            marks.entries.clear();
            self.doubt = Some(line.error(LineFault::MissingShots));
        }
    }

    fn read_target(&mut self, block: &[Line<'_>], is_last: bool) -> Result<(), ReadError> {
        let Some(pasted) = grid::find(block, self.rules) else { return Ok(()) };
        let grid = match pasted.marks(self.rules) {
            // The copy ends between the two grids of a turn.
            Ok(grid) if is_last && grid.is_ocean(self.rules) => return Ok(()),
            Ok(grid) => grid,
            Err(error) => {
                self.doubt = Some(error);
                return Ok(());
            }
        };
        self.doubt = None;
        let shown: CellSet = grid.shots().map(|shot| shot.cell).collect();
        let known: CellSet = self.shots().map(|shot| shot.cell).collect();
        if known.iter().any(|cell| !shown.contains(cell)) {
            return Err(block[0].error(LineFault::SecondGame));
        }
        if known == shown {
            self.find_wrecks(&grid);
            self.dialogue.marks.islands = grid.islands;
        } else {
            self.dialogue = Dialogue { marks: grid, shots: Vec::new() };
        }
        Ok(())
    }

    fn shots(&self) -> impl Iterator<Item = Shot> {
        self.dialogue.marks.shots().chain(self.dialogue.shots.iter().map(|it| it.entry.shot))
    }

    /// Gives each new sinking the span on which the grid now shows its letter.
    fn find_wrecks(&mut self, grid: &Marks) {
        for at in 0..self.dialogue.shots.len() {
            let Shot { cell, answer } = self.dialogue.shots[at].entry.shot;
            let (Answer::Sunk(Some(ship), None), Reveal::Cells) = (answer, self.rules.reveal())
            else {
                continue;
            };
            let earlier = self.shots().filter(|shot| shot.answer.sank() && shot.cell != cell);
            let spans = |shot: Shot| shot.answer.span().unwrap_or(shot.cell.into()).cells();
            let taken: CellSet = earlier.flat_map(spans).collect();
            let lettered =
                grid.shots().filter(|it| it.answer == answer && !taken.contains(it.cell));
            let wreck: CellSet = lettered.map(|shot| shot.cell).collect();

            let kinds = self.rules.fleet().ships().iter().filter(|&&kind| ship.matches(kind));
            let length = kinds.map(|kind| kind.length()).next().unwrap_or(0);
            let from = |start| {
                [Direction::East, Direction::South].map(|way| Span::new(start, way, length))
            };
            let mut spans: Vec<Span> = wreck.iter().flat_map(from).flatten().collect();
            spans.retain(|span| span.contains(cell) && span.cells().all(|it| wreck.contains(it)));
            spans.dedup();
            if let [span] = spans[..] {
                self.dialogue.shots[at].entry.shot.answer = Answer::Sunk(Some(ship), Some(span));
            }
        }
    }
}

/// The dialogue does not state its rules, but the player's own grid can show them to be wrong.
fn check_ocean(block: &[Line<'_>], rules: &Rules, may_be_cut: bool) -> Result<(), ReadError> {
    let suits = |rules: &Rules| {
        let marks = grid::find(block, rules).and_then(|pasted| pasted.marks(rules).ok());
        marks.is_some_and(|marks| marks.is_ocean(rules))
    };
    if may_be_cut || suits(rules) {
        return Ok(());
    }
    let preset = Preset::ALL.iter().copied().find(|preset| suits(&preset.rules()));
    let other_fleet = LineFault::OtherFleet(*rules.fleet(), rules.size());
    Err(block[0].error(preset.map_or(other_fleet, LineFault::DialogueOfPreset)))
}

/// The cell typed at a prompt. That it is off the board matters only if the game answered it.
fn named_cell(prompt: Line<'_>, size: Size) -> Option<Result<Cell, ReadError>> {
    let [first, second] = &tokenise(typed(prompt.text)?)[..] else { return None };
    Some(cell(first, second, size).map_err(|fault| prompt.error(fault)))
}

fn is_order(line: &str) -> bool {
    typed(line).is_some_and(|typed| !typed.is_empty())
}

/// What the player typed after `Enter Coord:`, `Enter 5 Coords:` or `Enter 2 more:`.
fn typed(line: &str) -> Option<&str> {
    let (wanted, typed) = line.trim_start().strip_prefix("Enter ")?.split_once(':')?;
    (wanted.contains("Coord") || wanted.ends_with(" more")).then(|| typed.trim())
}
