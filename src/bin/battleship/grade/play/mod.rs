//! Playing games with a program, and keeping their record.

pub mod dialect;
pub mod plan;
mod player;

use std::io;
use std::ops::Range;
use std::sync::RwLock;
use std::sync::atomic::Ordering;

use dialect::Dialect;
use evil_battleship::ShipKind;
use evil_battleship::frontend::assignment::rules;
use plan::Plan;

use super::program::{Batch, End, Program, Subject};
use super::read::cues::Cues;
use super::read::turn::Reader;
use crate::arena::interrupt;

const REHEARSED_SHOTS: usize = 3;

/// Why a game's record goes no further.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Ended(End),
    /// All that was planned has been played.
    Done,
    /// The player could not tell what to type.
    Lost,
    /// The program asked again for the legal ship with this index.
    Refused(usize),
    /// It went on to the next ship after a mistake.
    Accepted,
}

/// The record of one game. A *step* is a line that is typed, and what is printed after it.
pub struct Game {
    pub plan: Plan,
    pub typed: Vec<String>,
    /// What came before any line was typed, and then after each, without colours.
    pub printed: Vec<String>,
    /// Whether a line had more than one colour, as a row of a board might.
    pub is_coloured: bool,
    /// The step that asks for each ship, and then the one that leads up to the battle.
    pub ship_steps: Vec<usize>,
    /// The ship that was named with the first question about each.
    pub names: Vec<Option<char>>,
    /// The step at which each shot was fired.
    pub shot_steps: Vec<usize>,
    /// The steps whose question was not understood, and was answered as the assignment would have it.
    pub guessed_steps: Vec<usize>,
    pub is_debug_asked: bool,
    pub is_evil_asked: bool,
    /// Whether a question for yes or no offered other keys than any that are known.
    pub has_unknown_keys: bool,
    pub stop: Stop,
}

impl Game {
    /// The steps of each round. Round 0 leads up to the first shot, and round 1 follows it.
    pub fn rounds(&self) -> Vec<Range<usize>> {
        let prelude = self.ship_steps.get(self.plan.ships.len());
        let starts: Vec<usize> = prelude.into_iter().chain(&self.shot_steps).copied().collect();
        let ends = starts.iter().skip(1).copied().chain([self.printed.len()]);
        starts.iter().zip(ends).map(|(&start, end)| start..end).collect()
    }

    pub fn text(&self, steps: Range<usize>) -> String {
        self.printed[steps].join("\n")
    }

    pub fn texts(&self) -> Vec<String> {
        self.rounds().into_iter().map(|steps| self.text(steps)).collect()
    }
}

/// How to play with one program.
#[derive(Clone)]
pub struct Manner {
    /// Whether each prompt is answered as it comes, or all the input is given at once.
    pub is_live: bool,
    pub dialect: Dialect,
    pub order: Vec<ShipKind>,
    /// Whether it asks for each of the assignment's ships by name.
    pub names_ships: bool,
}

impl Manner {
    /// Tries the start of a game in one manner after another, and gives the one that gets furthest.
    pub fn find(subject: &Subject, cues: &Cues, seed: u64) -> io::Result<(Self, Game)> {
        let order = rules().fleet().ships().to_vec();
        let plan = Plan { length: REHEARSED_SHOTS, ..Plan::game(0, seed, &order) };
        let manner =
            |is_live, dialect| Self { is_live, dialect, order: order.clone(), names_ships: false };
        let can_be_live = cfg!(target_os = "linux");
        let progress = |game: &Game| {
            let texts = game.texts();
            let reader = Reader::learn(std::slice::from_ref(&texts), cues);
            let turns = texts.iter().skip(1).map(|text| reader.turn(text, &[]));
            let understood = turns.filter(|turn| turn.call.is_some() || turn.calls > 0).count();
            (understood, game.stop == Stop::Done)
        };

        let mut best = manner(can_be_live, Dialect::ASSIGNMENT);
        let mut rehearsal = best.play(subject, cues, plan.clone())?;
        let in_a_batch = can_be_live.then(|| manner(false, Dialect::ASSIGNMENT));
        for other in
            in_a_batch.into_iter().chain(Dialect::all().skip(1).map(|it| manner(can_be_live, it)))
        {
            let is_stuck = rehearsal.typed.is_empty() || rehearsal.stop == Stop::Ended(End::Hung);
            let is_enough =
                progress(&rehearsal).0 > 0 || is_stuck && other.dialect != Dialect::ASSIGNMENT;
            if is_enough {
                break;
            }
            let game = other.play(subject, cues, plan.clone())?;
            if progress(&game) > progress(&rehearsal) {
                (best, rehearsal) = (other, game);
            }
        }
        best.dialect = best.dialect.numbered_as_in(&rehearsal.printed.join("\n"));
        if let Some(order) = order_asked(&rehearsal) {
            (best.order, best.names_ships) = (order, true);
        }
        Ok((best, rehearsal))
    }

    /// Other games can starve a program, so its first hang counts only if it hangs again alone.
    pub fn play(&self, subject: &Subject, cues: &Cues, plan: Plan) -> io::Result<Game> {
        static MACHINE: RwLock<()> = RwLock::new(());
        let is_hung = |game: &Game| game.stop == Stop::Ended(End::Hung);
        let game = {
            let _shared = MACHINE.read();
            self.play_once(subject, cues, plan.clone())?
        };
        if !is_hung(&game) {
            return Ok(game);
        }
        let _alone = MACHINE.write();
        if subject.has_hung.load(Ordering::Relaxed) {
            return Ok(game);
        }
        let game = self.play_once(subject, cues, plan)?;
        subject.has_hung.store(is_hung(&game), Ordering::Relaxed);
        Ok(game)
    }

    fn play_once(&self, subject: &Subject, cues: &Cues, plan: Plan) -> io::Result<Game> {
        if interrupt::is_raised() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        #[cfg(target_os = "linux")]
        if self.is_live {
            let mut terminal = super::program::Terminal::start(subject)?;
            return Ok(player::play(&mut terminal, self, cues, plan));
        }
        let lines = player::expected_lines(&plan, self.dialect);
        let batch: &mut dyn Program = &mut Batch::run(subject, &lines, cues)?;
        Ok(Game { typed: lines, ..player::play(batch, self, cues, plan) })
    }
}

fn order_asked(game: &Game) -> Option<Vec<ShipKind>> {
    let fleet = *rules().fleet();
    let order: Vec<ShipKind> = game.names.iter().filter_map(|&name| fleet.kind(name?)).collect();
    fleet.ships().iter().all(|kind| order.contains(kind)).then_some(order)
}
