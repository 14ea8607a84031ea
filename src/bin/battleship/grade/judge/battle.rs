//! A game's rounds, for as long as they can be followed and no fleet has sunk.

use std::ops::Range;

use evil_battleship::frontend::CellSet;
use evil_battleship::frontend::assignment::rules;
use evil_battleship::{Answer, Cell, Layout};

use super::calls::is_plain;
use super::{last_line, stopped};
use crate::console::spaced;
use crate::grade::check::{Check, Finding, quoted};
use crate::grade::play::plan::{cell_at, point_of};
use crate::grade::play::{Game, Manner, Stop};
use crate::grade::read::cues::{Cue, Cues};
use crate::grade::read::pattern;
use crate::grade::read::turn::{Call, Guess, Mention, Reader, Turn};

/// A shot by the computer.
pub struct Reply {
    pub guess: Guess,
    /// `None` if it is off the board.
    pub cell: Option<Cell>,
    /// `None` if it is off the board or a repeat.
    pub truth: Option<Answer>,
}

pub struct Round {
    pub steps: Range<usize>,
    pub text: String,
    /// The player's shot, which the first round lacks.
    pub shot: Option<(Cell, Call)>,
    pub reply: Option<Reply>,
    /// How many sentences call a hit or a miss.
    pub calls: usize,
}

pub struct Battle<'a> {
    pub game: &'a Game,
    pub rounds: Vec<Round>,
    pub has_won: bool,
    pub has_lost: bool,
    /// Whether a shot was called after a fleet had sunk.
    pub goes_on: bool,
    /// Why the next round could not be followed.
    pub gap: Option<Finding>,
}

impl<'a> Battle<'a> {
    pub fn read(game: &'a Game, reader: &Reader, manner: &Manner, cues: &Cues) -> Self {
        let turns = turns(game, reader, manner);
        let replies = replies(game, &turns, manner);
        let mut battle = Self {
            game,
            rounds: Vec::new(),
            has_won: false,
            has_lost: false,
            goes_on: false,
            gap: None,
        };
        let (ships, mut sunk, mut wrecks) = (game.plan.ships.len(), Vec::new(), 0);
        for ((steps, mut turn), (cell, truth)) in game.rounds().into_iter().zip(turns).zip(replies)
        {
            if battle.is_over() {
                battle.goes_on = turn.call.is_some();
                break;
            }
            let stop = (steps.end == game.printed.len()).then_some(game.stop);
            if let Some(Call { answer, .. }) = &mut turn.call {
                // The news of a win may stand in for that of the last sinking.
                let is_win = sunk.len() + 1 == ships
                    && turn.guess.is_none()
                    && matches!(stop, Some(Stop::Ended(end)) if end.is_clean());
                if is_win && *answer == Answer::Hit(None) || answer.sank() && !manner.names_ships {
                    *answer = Answer::Sunk(None, None);
                }
                if answer.sank() && (answer.ship().is_none() || !sunk.contains(answer)) {
                    sunk.push(*answer);
                }
            }
            wrecks += usize::from(truth.is_some_and(Answer::sank));
            (battle.has_won, battle.has_lost) = (sunk.len() == ships, wrecks == ships);

            let shot = battle.rounds.len().checked_sub(1).map(|index| game.plan.shots[index]);
            battle.gap = match stop {
                Some(Stop::Ended(end)) if !battle.is_over() && !end.is_clean() => {
                    Some(stopped(Check::Runs, game, "the game to go on until a fleet has sunk"))
                }
                _ => {
                    shot.and_then(|shot| battle.gap_in(&steps, shot, &turn, truth.is_some(), cues))
                }
            };
            if battle.gap.is_some() {
                break;
            }
            let (text, calls) = (game.text(steps.clone()), turn.calls);
            let reply = turn.guess.map(|guess| Reply { guess, cell, truth });
            battle.rounds.push(Round { steps, text, shot: shot.zip(turn.call), reply, calls });
        }
        battle
    }

    /// What a turn lacks. That is proven only if it has no words that could be the missing part.
    fn gap_in(
        &self,
        steps: &Range<usize>,
        shot: Cell,
        turn: &Turn,
        is_guess_new: bool,
        cues: &Cues,
    ) -> Option<Finding> {
        let (game, shot) = (self.game, spaced(shot));
        let may_end = self.is_over() || steps.end == game.printed.len() && game.stop != Stop::Done;
        let refusal = turn.unread.iter().find(|it| cues.has(Cue::Refusal, it));
        let (check, seen, doubt) = match (&turn.call, &turn.guess) {
            (None, None) if may_end && turn.unread.is_empty() => {
                return Some(stopped(Check::Ending, game, "a call"));
            }
            (None, None)
                if let Some(words) = refusal.filter(|_| !may_end && self.rounds.len() > 1) =>
            {
                let seen = format!("it refuses the first shot at {shot} with {}", quoted(words));
                (Check::BadCoordinates, seen, turn.unread.get(2))
            }
            (None, None) => {
                let line = turn
                    .unread
                    .first()
                    .cloned()
                    .unwrap_or_else(|| last_line(&game.text(steps.clone())));
                return Some(Finding::lost(Check::Calls, game, steps.clone(), &line));
            }
            (None, Some(guess)) => {
                let doubt = turn.unread.first().or((turn.calls > 1).then_some(&guess.sentence));
                (Check::Calls, format!("the shot at {shot} gets no call"), doubt)
            }
            (Some(call), None) if !may_end => {
                let doubt = turn
                    .unread
                    .first()
                    .or((turn.calls > 1 || !is_plain(call)).then_some(&call.sentence));
                (Check::Guesses, format!("no guess follows {}", quoted(&call.sentence)), doubt)
            }
            (_, Some(Guess { call: None, sentence, .. })) if is_guess_new && !self.is_over() => {
                let is_bare = turn.calls < 2
                    && cues.has(Cue::Computer, sentence)
                    && pattern!(r"\d\W*$").is_match(sentence);
                let doubt = turn.unread.last().or((!is_bare).then_some(sentence));
                (Check::Calls, format!("{} gets no call", quoted(sentence)), doubt)
            }
            _ => return None,
        };
        let expected = "a call, one guess such as `Computer Guess: b 1`, and a call for that";
        Some(
            Finding::failed(check, game, steps.clone(), seen, expected)
                .doubted(doubt.map(String::as_str)),
        )
    }

    pub fn is_over(&self) -> bool {
        self.has_won || self.has_lost
    }

    pub fn shots(&self) -> impl Iterator<Item = (Cell, &Call)> + Clone {
        self.rounds.iter().filter_map(|round| round.shot.as_ref()).map(|(cell, call)| (*cell, call))
    }

    pub fn replies(&self) -> impl Iterator<Item = &Reply> + Clone {
        self.rounds.iter().filter_map(|round| round.reply.as_ref())
    }

    pub fn fault(
        &self,
        round: usize,
        check: Check,
        seen: impl ToString,
        expected: impl ToString,
    ) -> Finding {
        Finding::failed(check, self.game, self.rounds[round].steps.clone(), seen, expected)
    }
}

/// What each round says.
pub fn turns(game: &Game, reader: &Reader, manner: &Manner) -> Vec<Turn> {
    let read = |(round, text): (usize, &String)| match round.checked_sub(1) {
        Some(shot) => reader.turn(text, &manner.dialect.mentions(point_of(game.plan.shots[shot]))),
        None => Turn { guess: reader.first_guess(text), ..Turn::default() },
    };
    game.texts().iter().enumerate().map(read).collect()
}

/// The cell of each round's guess, and its true answer. Two numbers may count from 0 or from 1 and
/// come in either order, so they are read in the way that makes the most calls true.
pub fn replies(
    game: &Game,
    turns: &[Turn],
    manner: &Manner,
) -> Vec<(Option<Cell>, Option<Answer>)> {
    let (rules, fleet) =
        (rules(), Layout::new(&rules(), &game.plan.ships).expect("plans have legal fleets"));
    let locate = |guess: &Guess, (down, across, is_swapped): (i32, i32, bool)| {
        cell_at(match guess.cell {
            Mention::Lettered { letter, number } => manner.dialect.read(letter, number),
            Mention::Numbers(col, row) if is_swapped => (row - down, col - across),
            Mention::Numbers(row, col) => (row - down, col - across),
        })
    };
    let errors = |&way: &(i32, i32, bool)| {
        let is_true = |guess: &&Guess| {
            let is_ship = locate(guess, way).map(|cell| fleet.ship_at(cell).is_some());
            is_ship.is_some()
                && guess.call.as_ref().is_none_or(|it| Some(it.answer.struck()) == is_ship)
        };
        turns.iter().flat_map(|turn| &turn.guess).filter(|guess| !is_true(guess)).count()
    };
    let ways = [false, true].map(|swap| [(1, 1, swap), (0, 0, swap), (0, 1, swap), (1, 0, swap)]);
    let way = ways.into_iter().flatten().min_by_key(errors).unwrap_or_default();

    let mut fired = CellSet::default();
    let reply = |turn: &Turn| {
        let cell = turn.guess.as_ref().and_then(|guess| locate(guess, way));
        let truth =
            cell.filter(|&it| !fired.contains(it)).map(|it| fleet.answer(&rules, &fired, it));
        fired.extend(cell);
        (cell, truth)
    };
    turns.iter().map(reply).collect()
}
