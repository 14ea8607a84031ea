//! The player's shots in a copy of the line dialogue.
//!
//! The prompts and calls give the shots in order. The target grids add where each wreck lies, and
//! the shots of a resumed game or of a copy that starts part-way through.

use super::error::{Fault, ImportError, Result};
use super::grid::{self, Block, Marks, Part};
use super::line::Line;
use super::settings::Settings;
use super::shot::{self, Logged, starts_with_a_shot};
use super::words::{find_cell, has_verb, is_cell, tokenise};
use crate::rules::{Answer, CellSet, Preset, Reveal, Rules, Shot, Span, Turns};

const BANNER: &str = "LET'S PLAY!!!";
const COMPUTERS_SHOT: &str = "Computer Guess";
const CALLS: [&str; 3] = ["MISS!!!", "HIT!!!", "YOU SUNK MY"];

/// Whether the line shows the text to be a dialogue.
pub fn is_cue(line: Line<'_>) -> bool {
    let text = line.text.trim();
    text == BANNER || typed(text).is_some() || text.starts_with(COMPUTERS_SHOT)
}

/// What the player typed after `Enter Coord:`, `Enter 5 Coords:` or `Enter 2 more:`.
fn typed(text: &str) -> Option<&str> {
    let (wanted, typed) = text.trim_start().strip_prefix("Enter ")?.split_once(':')?;
    (wanted.contains("Coord") || wanted.ends_with(" more")).then(|| typed.trim())
}

/// The islands and the shots that only a grid shows, and the shots after those.
pub fn read<'a>(lines: &[Line<'a>], settings: &Settings) -> Result<(Marks<'a>, Vec<Logged<'a>>)> {
    // Before the banner the player only places ships.
    let start =
        lines.iter().position(|&it| is_cue(it)).filter(|&at| lines[at].text.contains(BANNER));
    let mut parts = grid::parts(&lines[start.unwrap_or(0)..], &settings.rules);
    parts.retain(|part| !matches!(part, Part::Text(line) if grid::is_rule(line.text)));
    let text = |at: usize| match parts.get(at) {
        Some(Part::Text(line)) => line.text.trim(),
        _ => "",
    };
    let mut reader = Reader::default();
    for (at, part) in parts.iter().enumerate() {
        let before = text(at.wrapping_sub(1));
        let is_ocean =
            matches!(parts.get(at + 1), Some(Part::Grid(_))) || text(at + 1).contains("YOU LOST");
        match part {
            Part::Text(line) => {
                let is_reply = typed(before).is_some_and(|it| !it.is_empty());
                reader.read_line(*line, is_reply, &settings.rules).map_err(|it| line.refuse(it))?;
            }
            // A remark announces each grid that shows the computer's ships.
            Part::Grid(_)
                if before.ends_with(':')
                    || before.ends_with("...")
                    || before.contains("fleet:") => {}
            // The copy may start in the middle of the first.
            Part::Grid(_) if is_ocean && at == 0 => {}
            Part::Grid(block) if is_ocean => check_ocean(block, settings)?,
            Part::Grid(block) => reader.read_target(block, settings, at + 1 == parts.len())?,
        }
    }
    reader.doubt.map_or(Ok((reader.marks, reader.shots)), Err)
}

#[derive(Default)]
struct Reader<'a> {
    marks: Marks<'a>,
    shots: Vec<Logged<'a>>,
    prompts: usize,
    /// What was typed at the last prompt, until its call comes.
    order: Option<&'a str>,
    is_computers_turn: bool,
    /// Why shots may be missing, until a target grid shows them all.
    doubt: Option<ImportError>,
}

impl<'a> Reader<'a> {
    fn read_line(&mut self, line: Line<'a>, is_reply: bool, rules: &Rules) -> Result<(), Fault> {
        let (text, tokens) = (line.text.trim(), tokenise(line.content()));
        let order = tokenise(self.order.unwrap_or_default());
        let aim = <[_; 2]>::try_from(order).ok().filter(is_cell);
        // A retyped dialogue, or a student's, has its own words for the calls.
        let is_call = CALLS.iter().any(|call| text.contains(call))
            || (is_reply && aim.is_some() && has_verb(&tokens));
        let starts_with_a_cell = starts_with_a_shot(text)
            || (find_cell(&tokens) == Some(0) && (is_call || tokens[1].is_joined()));
        if is_call && text.contains(" fires at ") {
            return Err(Fault::TwoPlayers);
        } else if let Some(order) = typed(text) {
            if text.contains(" Coords:") && rules.turns() != Turns::Salvo {
                return Err(Fault::DialogueOfPreset { preset: Preset::Salvo.to_string() });
            }
            (self.order, self.is_computers_turn) = (Some(order), false);
            self.prompts += 1;
        } else if text.starts_with(COMPUTERS_SHOT) {
            self.is_computers_turn = true;
        } else if text.starts_with("Took back") {
            self.take_back(line);
        } else if is_call && self.is_computers_turn {
            // The computer's shots are passed over.
        } else if is_call && !starts_with_a_cell {
            self.order = None;
            match aim {
                Some([a, b]) => self.add(line, &format!("{}{} {text}", a.text, b.text), rules)?,
                None => self.doubt = Some(line.refuse(Fault::MissingShots)),
            }
        } else if is_call || (!is_reply && !line.text.starts_with(' ')) {
            // Under Salvo a call starts with its cell. Any other shot was added by a person.
            if starts_with_a_cell || shot::read_shot(line.text, rules).is_ok() {
                self.prompts += usize::from(!is_call);
                self.add(line, line.content(), rules)?;
            }
        }
        Ok(())
    }

    fn add(&mut self, line: Line<'a>, text: &str, rules: &Rules) -> Result<(), Fault> {
        let mut shot = shot::parse(line, text, rules)?;
        shot.when.marks = self.prompts;
        self.shots.push(shot);
        Ok(())
    }

    /// Takes back the last turn. If only a grid showed that, only the next grid can show the rest.
    fn take_back(&mut self, line: Line<'_>) {
        if let Some(last) = self.shots.pop() {
            while self.shots.pop_if(|shot| shot.when == last.when).is_some() {}
        } else {
            self.marks.entries.clear();
            self.doubt = Some(line.refuse(Fault::MissingShots));
        }
    }

    fn read_target(&mut self, block: &Block<'a>, settings: &Settings, is_last: bool) -> Result<()> {
        let grid = match settings.marks(block) {
            // The copy ends between the two grids of a turn.
            Ok(grid) if is_last && grid.is_ocean(&settings.rules) => return Ok(()),
            Ok(grid) => grid,
            Err(error) => {
                self.doubt = Some(error);
                return Ok(());
            }
        };
        self.doubt = None;
        let shown: CellSet = grid.shots().map(|shot| shot.cell).collect();
        let known: CellSet = self.all_shots().map(|shot| shot.cell).collect();
        if known.iter().any(|cell| !shown.contains(cell)) || self.shots.len() > 2 * shown.len() {
            return Err(block.first.refuse(Fault::SecondGame));
        } else if known != shown {
            (self.marks, self.shots) = (grid, Vec::new());
        } else {
            if settings.rules.reveal() == Reveal::Cells {
                self.find_wrecks(&grid, &settings.rules);
            }
            self.marks.islands = grid.islands;
        }
        Ok(())
    }

    fn all_shots(&self) -> impl Iterator<Item = Shot> {
        self.marks.shots().chain(self.shots.iter().map(|it| it.entry.shot))
    }

    /// Gives each new sinking the span on which the grid now shows its letter.
    fn find_wrecks(&mut self, grid: &Marks<'_>, rules: &Rules) {
        for at in 0..self.shots.len() {
            let Shot { cell, answer } = self.shots[at].entry.shot;
            let Answer::Sunk(Some(ship), None) = answer else { continue };
            let others = self.all_shots().filter(|it| it.answer.sank() && it.cell != cell);
            let taken: CellSet =
                others.flat_map(|it| it.answer.span().unwrap_or(it.cell.into()).cells()).collect();
            let wreck: CellSet = grid
                .shots()
                .filter(|it| it.answer == answer && !taken.contains(it.cell))
                .map(|it| it.cell)
                .collect();
            let kind = rules.fleet().ships().iter().find(|&&kind| ship.matches(kind));
            let length = kind.map_or(0, |kind| kind.length());
            let spans = wreck.iter().flat_map(|start| Span::both_ways(start, length));
            let spans: Vec<Span> = spans
                .filter(|span| span.contains(cell) && span.cells().all(|it| wreck.contains(it)))
                .collect();
            if let [span] = spans[..] {
                self.shots[at].entry.shot.answer = Answer::Sunk(Some(ship), Some(span));
            }
        }
    }
}

/// The dialogue does not state its rules, but the player's own grid can show them to be wrong.
fn check_ocean(block: &Block<'_>, settings: &Settings) -> Result<()> {
    let suits =
        |rules: &Rules| block.marks(rules, &settings.legend).is_ok_and(|it| it.is_ocean(rules));
    if suits(&settings.rules) {
        return Ok(());
    }
    let (fleet, size) = (settings.rules.fleet().to_string(), settings.rules.size());
    Err(block.first.refuse(match Preset::ALL.iter().find(|preset| suits(&preset.rules())) {
        Some(preset) => Fault::DialogueOfPreset { preset: preset.to_string() },
        None => Fault::OtherFleet { fleet, size },
    }))
}
