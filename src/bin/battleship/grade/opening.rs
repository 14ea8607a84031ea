//! Judging the questions before the battle, and how a program meets a mistake.
//!
//! No wording is asked of a complaint. A game with a mistake in it is set against the same game
//! without: it must say more, and then arrive at the same board.

use std::collections::BTreeSet;

use evil_battleship::analysis::assignment::rules;

use super::battle::judge_end;
use super::check::{Check, Finding};
use super::cue::Cue;
use super::run::End;
use super::script::Script;
use super::transcript::count;
use super::{Game, Stop, Subject};

/// Judges the first game's questions. After a failure here its other output means nothing.
pub fn judge_prompts(game: &Game) -> Option<Finding> {
    let Game { script, transcript, run } = game;
    let ships = rules().fleet().ships().len();
    let fault = |lines, seen: &str, expected| {
        Some(Finding::new(Check::Prompts, script, lines, seen, expected))
    };
    let has_died = run.end.is_sudden() && transcript.directions() <= ships;
    // A flood after some questions is more likely from input that has fallen out of step with them.
    let only_floods = run.end == End::Flooded && transcript.questions() == 0;
    if transcript.turns.is_empty() && (has_died || only_floods) {
        return judge_end(game);
    }
    let mut cues = transcript.placing.iter();
    let (opening, order) = (script.opening.len(), transcript.later_ships());
    if !cues.any(|cue| *cue == Cue::Debug) {
        fault(0, "it never asks about Debug", "`Debug (y/n):` first")
    } else if !cues.any(|cue| *cue == Cue::Evil) {
        fault(1, "it does not ask about Evil after Debug", "`Evil (y/n):`")
    } else if !cues.any(|cue| *cue == Cue::Coordinate) {
        fault(2, "it does not ask where a ship goes", "`Coordinate (row col):`")
    } else if transcript.directions() < ships {
        let seen = format!("it asks for {} directions", transcript.directions());
        fault(opening, &seen, "`Direction (S/E):` for each of the five ships")
    } else if !transcript.battle.contains(&Cue::Coordinate) {
        fault(opening, "it does not ask for a shot once the ships are placed", "`Enter Coord:`")
    } else if order.len() < ships - 1 {
        fault(
            opening,
            "it does not name each ship that is to be placed",
            "`Place Carrier`, and so on",
        )
        .map(Finding::warning)
    } else if !matches!(order[..], ['B', _, _, 'P']) {
        fault(opening, "it asks for the ships in another order", "the largest first")
    } else {
        None
    }
}

/// A legal fleet takes no more questions than the first game's did.
pub fn judge_placing(Game { script, transcript, .. }: &Game, first: &Game) -> Option<Finding> {
    let asked = |cue| count(&transcript.placing, cue) > count(&first.transcript.placing, cue);
    let is_refused = asked(&Cue::Coordinate) || asked(&Cue::Direction);
    is_refused.then(|| {
        let seen = format!("it refuses part of the fleet {}", script.fleet);
        let expected = "that ships may touch each other and the edges";
        Finding::new(Check::Placing, script, script.opening.len(), seen, expected)
    })
}

/// Fires at two corners. A program that refuses one would fall out of step with every script, and
/// be blamed for much else.
pub fn try_corners(subject: &Subject, first: &Game) -> Result<Option<Finding>, Stop> {
    let after = first.script.opening.len();
    let shoot = |cell| Game::play(subject, first.script.with_extra(after, &[cell]));
    let usual = shoot("e 5")?.transcript.before_call(&Cue::Coordinate);
    for corner in ["a 1", "j 10"] {
        let Game { script, transcript, .. } = shoot(corner)?;
        if transcript.before_call(&Cue::Coordinate) > usual {
            let (seen, expected) = (format!("it refuses a shot at `{corner}`"), "a call");
            return Ok(Some(Finding::new(
                Check::BadCoordinates,
                &script,
                after + 1,
                seen,
                expected,
            )));
        }
    }
    Ok(None)
}

pub fn judge_debug(debugged: &Game, plain: &Game) -> Option<Finding> {
    let length = |game: &Game| game.transcript.placing.len() + game.transcript.before_guess().len();
    let has_died = |game: &Game| game.run.end.is_sudden() && game.transcript.ending.is_none();
    if has_died(debugged) && !has_died(plain) {
        return judge_end(debugged);
    }
    let script = &debugged.script;
    (length(debugged) <= length(plain)).then(|| {
        let (seen, expected) = ("it prints no more with Debug on", "each ship as it is placed");
        Finding::new(Check::Debug, script, script.opening.len() + 1, seen, expected).warning()
    })
}

/// Something wrong to type in the first game.
pub enum Mistake {
    /// A cell off the board, for the Carrier.
    Place(&'static str),
    /// One for the first shot.
    Shot(&'static str),
    /// For the ship with this index, a free cell and a direction, and what is wrong with them.
    Ship(usize, [&'static str; 2], &'static str),
}

/// Each ship goes wrong in only one cell, and each edge is overstepped by one.
pub const MISTAKES: [Mistake; 15] = {
    use Mistake::{Place, Ship, Shot};
    [
        Place("z 1"),
        Place("b 11"),
        Place("k 1"),
        Place("b 0"),
        Shot("z 1"),
        Shot("b 11"),
        Shot("k 1"),
        Shot("b 0"),
        Ship(1, ["a 3", "s"], "overlaps the Carrier"),
        Ship(2, ["b 7", "e"], "overlaps the Battleship"),
        Ship(1, ["c 5", "s"], "crosses the Carrier"),
        Ship(4, ["d 6", "e"], "starts on the Carrier"),
        Ship(0, ["a 7", "e"], "runs off the right edge"),
        Ship(0, ["g 1", "s"], "runs off the bottom edge"),
        Ship(4, ["j 10", "s"], "runs off the bottom edge"),
    ]
};

impl Mistake {
    pub fn check(&self) -> Check {
        match self {
            Self::Place(_) | Self::Shot(_) => Check::BadCoordinates,
            Self::Ship(..) => Check::Overlaps,
        }
    }

    pub fn try_on(&self, subject: &Subject, first: &Game) -> Result<Option<Finding>, Stop> {
        let attempt = |after, lines: &[&str]| {
            let game = Game::play(subject, first.script.with_extra(after, lines))?;
            Ok::<_, Stop>(Attempt { check: self.check(), game, first, lines: after + lines.len() })
        };
        Ok(match *self {
            Self::Place(cell) => {
                let after = Script::lines_before_ship(0);
                let at_once = attempt(after, &[cell])?;
                let is_only_late =
                    !at_once.is_in_step() && attempt(after, &[cell, "e"])?.is_redone();
                at_once.judge_place(cell, is_only_late)
            }
            Self::Shot(cell) => {
                // A program may complain and fire all the same, or ask again only once.
                let after = first.script.opening.len();
                let (once, twice) = (attempt(after, &[cell])?, attempt(after, &[cell, cell])?);
                once.judge_shot(cell, first).or_else(|| twice.judge_shot(cell, &once.game))
            }
            Self::Ship(ship, lines, wrong) => {
                attempt(Script::lines_before_ship(ship), &lines)?.judge_ship(wrong)
            }
        })
    }
}

/// The first game again, with a mistake.
struct Attempt<'a> {
    check: Check,
    game: Game,
    first: &'a Game,
    /// The lines up to the end of the mistake.
    lines: usize,
}

impl Attempt<'_> {
    fn judge_place(&self, cell: &str, is_only_late: bool) -> Option<Finding> {
        let expected = format!("`{}`, and the question again", complaint(cell));
        if is_only_late {
            let seen = format!("it refuses `{cell}` only after asking for a direction");
            Some(self.finding(&seen, &expected).warning())
        } else if !self.is_in_step() {
            Some(
                self.finding(
                    &format!("it does not refuse `{cell}` for a ship and go on"),
                    &expected,
                ),
            )
        } else {
            self.is_silent().then(|| {
                self.finding(&format!("it ignores `{cell}` in silence"), &expected).warning()
            })
        }
    }

    /// `before` is the game with one mistake fewer.
    fn judge_shot(&self, cell: &str, before: &Game) -> Option<Finding> {
        let expected = format!("`{}`, and the question again", complaint(cell));
        let phrases = |game: &Game| game.transcript.before_call(&Cue::Phrase);
        match self.game.transcript.turns.first() {
            Some(turn) if turn.calls.is_empty() => {
                let seen = format!("a shot at `{cell}` costs the player's turn");
                Some(self.finding(&seen, &expected).warning())
            }
            Some(_) if phrases(&self.game) > phrases(before) => self.is_silent().then(|| {
                let seen = format!("it ignores a shot at `{cell}` in silence");
                self.finding(&seen, &expected).warning()
            }),
            _ => {
                Some(self.finding(
                    &format!("it does not refuse a shot at `{cell}` and go on"),
                    &expected,
                ))
            }
        }
    }

    fn judge_ship(&self, wrong: &str) -> Option<Finding> {
        let expected = "a complaint, and the ship's coordinate to be asked for again";
        let directions_alone = |game: &Game| {
            let questions = game.transcript.placing.split(|cue| *cue == Cue::Coordinate);
            questions.map(|cues| count(cues, &Cue::Direction)).max().unwrap_or(0)
        };
        if self.is_redone() {
            None
        } else if !self.has_more(|game| game.transcript.directions()) {
            Some(self.finding(&format!("it does not refuse a ship that {wrong}"), expected))
        } else if self.has_more(directions_alone) {
            let seen = format!("for a ship that {wrong}, it asks again only for the direction");
            Some(self.finding(&seen, expected).warning())
        } else {
            let seen = format!("after refusing a ship that {wrong}, it ends up with another fleet");
            let finding = self.finding(&seen, "the fleet as it was typed after that");
            Some(Finding { lines: self.game.script.opening.len(), ..finding })
        }
    }

    /// Whether it prints no word that it would not have printed anyway.
    fn is_silent(&self) -> bool {
        fn words(game: &Game) -> BTreeSet<&str> {
            game.run.output.split(|c: char| !c.is_alphabetic()).collect()
        }
        words(&self.game).is_subset(&words(self.first))
    }

    fn has_same_fleet(&self) -> bool {
        let transcript = &self.game.transcript;
        !transcript.turns.is_empty()
            && transcript.placed_board() == self.first.transcript.placed_board()
    }

    /// Whether the mistake led to no direction being asked for.
    fn is_in_step(&self) -> bool {
        self.has_same_fleet()
            && self.game.transcript.directions() == self.first.transcript.directions()
    }

    /// Whether the mistake led to one ship being asked for twice.
    fn is_redone(&self) -> bool {
        self.has_same_fleet() && self.has_more(|game| game.transcript.directions())
    }

    fn has_more(&self, measure: impl Fn(&Game) -> usize) -> bool {
        measure(&self.game) > measure(self.first)
    }

    fn finding(&self, seen: &str, expected: &str) -> Finding {
        let Game { script, run, transcript } = &self.game;
        let has_died = transcript.turns.is_empty() && run.end.is_sudden();
        let end = if has_died { format!("; it {}", run.last_act()) } else { String::new() };
        Finding::new(self.check, script, self.lines, format!("{seen}{end}"), expected)
    }
}

/// The assignment's words for a cell that is off the board.
fn complaint(cell: &str) -> String {
    match cell.split_once(' ') {
        Some((row, "1")) => format!("{row} is not a valid row"),
        _ => format!("{} is not a valid col", &cell[2..]),
    }
}
