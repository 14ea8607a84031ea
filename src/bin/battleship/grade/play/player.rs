//! Answering a program's questions as they come, so as to carry out a plan.

use evil_battleship::Direction;

use super::dialect::{Dialect, Point, Spelling};
use super::plan::{Mistake, Place, Plan};
use super::{Game, Manner, Stop};
use crate::grade::program::{End, Program};
use crate::grade::read::cues::{Cue, Cues};
use crate::grade::read::question::{Field, Question, Topic};
use crate::grade::read::{grid, pattern, sentences};

/// More questions than this in a row, with none about a ship or a shot, are going in a circle.
const MOST_DETOURS: usize = 10;
/// The bytes that are kept of a reply without end.
const SAMPLE_OF_FLOOD: usize = 4096;

pub fn play(program: &mut dyn Program, manner: &Manner, cues: &Cues, plan: Plan) -> Game {
    let game = Game {
        plan,
        typed: Vec::new(),
        printed: Vec::new(),
        is_coloured: false,
        ship_steps: vec![0],
        names: Vec::new(),
        shot_steps: Vec::new(),
        guessed_steps: Vec::new(),
        is_debug_asked: false,
        is_evil_asked: false,
        has_unknown_keys: false,
        stop: Stop::Done,
    };
    let mut player =
        Player { program, manner, cues, game, phase: Phase::Options, shot_prompts: Vec::new() };
    let stop = player.play().err().unwrap_or(Stop::Done);
    Game { stop, ..player.game }
}

/// What would be typed if the program asked exactly the assignment's questions.
pub fn expected_lines(plan: &Plan, dialect: Dialect) -> Vec<String> {
    let cell = |point| dialect.write(point, Field::Cell);
    let place =
        |(point, way): Place| [cell(point), if way == Direction::South { "s" } else { "e" }.into()];
    let mut lines =
        Vec::from([plan.is_debug, plan.is_evil].map(|it| if it { "y" } else { "n" }.into()));
    for (wrong, right) in (0..plan.ships.len()).map(|ship| plan.places(ship)) {
        let refused_after = if matches!(plan.mistake, Some(Mistake::Cell(_))) { 1 } else { 2 };
        lines.extend(wrong.into_iter().flat_map(place).take(refused_after).chain(place(right)));
    }
    let (bad, shots) = plan.targets();
    lines.into_iter().chain(bad.into_iter().chain(shots).map(cell)).collect()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Options,
    Placing,
    Battle,
}

struct Player<'a> {
    program: &'a mut dyn Program,
    manner: &'a Manner,
    cues: &'a Cues,
    game: Game,
    phase: Phase,
    shot_prompts: Vec<String>,
}

impl Player<'_> {
    fn play(&mut self) -> Result<(), Stop> {
        self.listen()?;
        (0..self.game.plan.ships.len()).try_for_each(|ship| self.place(ship))?;
        let plan = self.game.plan.clone();
        let (bad, shots) = plan.targets();
        bad.into_iter().chain(shots.take(plan.length)).try_for_each(|target| self.fire(target))?;
        self.shot_field().map(drop)
    }

    fn place(&mut self, ship: usize) -> Result<(), Stop> {
        let (mut wrong, right) = self.game.plan.places(ship);
        let is_last = ship + 1 == self.game.plan.ships.len();
        let mut given: Vec<Field> = Vec::new();
        loop {
            let (step, question) = (self.game.typed.len(), self.question()?);
            let has_cell = given.iter().any(|&it| it != Field::Direction);
            let field = match question.topic {
                Some(Topic::Field(Field::CellAndDirection)) if !is_whole(&given) && has_cell => {
                    Field::Direction
                }
                Some(Topic::Field(field)) => field,
                _ if has_cell && !is_whole(&given) => Field::Direction,
                _ => Field::Cell,
            };
            if is_whole(&given) || given.contains(&field) {
                // Debug output names the computer's ships too.
                let is_named = self.manner.names_ships && !self.game.plan.is_debug && !is_last;
                let goes_on = match is_named {
                    true => self.ship_named(step) == Some(self.manner.order[ship + 1].letter()),
                    false => is_whole(&given) && wrong.is_none(),
                };
                match (goes_on, wrong.take()) {
                    (true, None) => break self.game.ship_steps.push(step),
                    (true, Some(_)) => return Err(Stop::Accepted),
                    (false, None) => return Err(Stop::Refused(ship)),
                    // It wants another direction from the same cell, which is a refusal too.
                    (false, Some(_)) if field == Field::Direction && given[0] != field => {
                        return Err(Stop::Done);
                    }
                    (false, Some(_)) => {
                        given.truncate(given.iter().position(|&it| it == field).unwrap_or(0))
                    }
                }
            }
            if self.game.names.len() == ship {
                self.game.names.push(self.ship_named(self.game.ship_steps[ship]));
                self.game.ship_steps[ship] = self.game.typed.len();
            }
            given.push(field);
            let (point, direction) = wrong.unwrap_or(right);
            let way = match direction {
                Direction::South => self.choose(&question, Cue::South, "south"),
                Direction::East => self.choose(&question, Cue::East, "east"),
            };
            let cell = self.manner.dialect.write(point, field);
            self.phase = if is_last && is_whole(&given) { Phase::Battle } else { Phase::Placing };
            let line = match field {
                Field::Direction => way,
                Field::CellAndDirection => format!("{cell} {way}"),
                _ => cell,
            };
            self.enter(line, question.topic.is_none())?;
            if self.phase == Phase::Battle {
                break self.game.ship_steps.push(self.game.typed.len());
            }
        }
        Ok(())
    }

    /// The ship that has been named last, from this step on.
    fn ship_named(&self, step: usize) -> Option<char> {
        let prose = grid::prose(&self.game.text(step..self.game.printed.len()));
        sentences(&prose).filter_map(|it| self.cues.ship(it)).last()
    }

    fn fire(&mut self, target: Point) -> Result<(), Stop> {
        let first = self.shot_field()?;
        self.game.shot_steps.push(self.game.typed.len() + 1);
        self.enter(self.manner.dialect.write(target, first), false)?;
        if first != Field::Cell
            && let second = self.shot_field()?
            && second != first
        {
            self.game.shot_steps.pop();
            self.game.shot_steps.push(self.game.typed.len() + 1);
            self.enter(self.manner.dialect.write(target, second), false)?;
        }
        Ok(())
    }

    fn shot_field(&mut self) -> Result<Field, Stop> {
        let question = self.question()?;
        self.shot_prompts.push(question.prompt);
        if question.topic.is_none() && self.game.shot_steps.is_empty() {
            self.game.guessed_steps.push(self.game.typed.len() + 1);
        }
        match question.topic {
            Some(Topic::Field(field @ (Field::Row | Field::Column))) => Ok(field),
            Some(Topic::Field(Field::Direction | Field::CellAndDirection))
                if self.game.shot_steps.len() <= 1 =>
            {
                self.game.shot_steps.clear();
                self.game.ship_steps.pop();
                Err(Stop::Refused(self.game.plan.ships.len() - 1))
            }
            _ => Ok(Field::Cell),
        }
    }

    /// Answers whatever else is asked, up to the next question about a ship or a shot.
    fn question(&mut self) -> Result<Question, Stop> {
        for _ in 0..MOST_DETOURS {
            // A program that waits in silence has not had the answer that it wanted.
            let mut printed = self.game.printed.iter().rev();
            let last = printed.position(|it| !it.trim().is_empty()).unwrap_or(0);
            let text = &self.game.printed[self.game.printed.len() - 1 - last];
            let question = Question::read(text, self.cues);
            let Game { plan, is_debug_asked, is_evil_asked, guessed_steps, .. } = &mut self.game;
            let options =
                usize::from(*is_debug_asked) + usize::from(*is_evil_asked) + guessed_steps.len();
            let is_at_options = self.phase == Phase::Options;
            let is_new_prompt = self.phase == Phase::Battle
                && !self.shot_prompts.is_empty()
                && !self.shot_prompts.contains(&question.prompt);

            let (answer, is_guessed) = match question.topic {
                Some(Topic::Debug) if is_at_options && !std::mem::replace(is_debug_asked, true) => {
                    (Ok(plan.is_debug), false)
                }
                Some(Topic::Evil) if is_at_options && !std::mem::replace(is_evil_asked, true) => {
                    (Ok(plan.is_evil), false)
                }
                Some(Topic::YesOrNo(Some(agrees))) => (Ok(agrees), false),
                Some(Topic::YesOrNo(None)) | None if is_at_options && options < 2 => (
                    Ok(if *is_debug_asked || options == 1 && !*is_evil_asked {
                        plan.is_evil
                    } else {
                        plan.is_debug
                    }),
                    true,
                ),
                Some(Topic::YesOrNo(None)) => (Ok(false), true),
                Some(Topic::Debug | Topic::Evil) if self.cues.has(Cue::YesOrNo, &question.text) => {
                    break;
                }
                // It may be reading a word, which an empty line is not.
                Some(Topic::Pause) => (Err(if last > 0 { "y" } else { "" }), false),
                Some(Topic::Name) if self.phase != Phase::Battle => (Err("Ada"), false),
                Some(Topic::Menu) if is_at_options || self.cues.has(Cue::Cell, &question.text) => {
                    (Err("1"), false)
                }
                Some(Topic::Menu) => break,
                None if is_new_prompt => (Err(""), true),
                _ => return Ok(question),
            };
            let line = match answer {
                Ok(true) => self.choose(&question, Cue::Yes, "yes"),
                Ok(false) => self.choose(&question, Cue::No, "no"),
                Err(line) => line.to_owned(),
            };
            let has_other_keys = answer.is_ok()
                && pattern!(r"\w ?/ ?\w").is_match(&question.text)
                && question.choice(Cue::Yes, self.cues).is_none();
            self.game.has_unknown_keys |= has_other_keys;
            self.enter(line, is_guessed || has_other_keys)?;
        }
        Err(Stop::Lost)
    }

    /// The assignment answers with initials. `yes/no` is taken at its word, since a program that
    /// wanted `yes` would take `y` for no, and say nothing.
    fn choose(&self, question: &Question, wanted: Cue, usual: &str) -> String {
        let offered = question.choice(wanted, self.cues);
        let is_spelt_out = offered.is_some() && matches!(wanted, Cue::Yes | Cue::No);
        let word = offered.unwrap_or_else(|| usual.to_owned());
        let initial: String =
            word.chars().take(if is_spelt_out { word.len() } else { 1 }).collect();
        match self.manner.dialect.spelling {
            Spelling::Initial => initial,
            Spelling::Capital => initial.to_uppercase(),
            Spelling::Word => word,
        }
    }

    fn enter(&mut self, line: String, is_guessed: bool) -> Result<(), Stop> {
        if !self.program.enter(&line) {
            self.game.shot_steps.retain(|&step| step <= self.game.typed.len());
            return Err(Stop::Lost);
        }
        self.game.typed.push(line);
        self.game.guessed_steps.extend(is_guessed.then_some(self.game.typed.len()));
        self.listen()
    }

    fn listen(&mut self) -> Result<(), Stop> {
        let (mut output, end) = self.program.listen();
        if end == Some(End::Flooded) {
            let sample = &output[..output.floor_char_boundary(SAMPLE_OF_FLOOD)];
            output.truncate(sample.rfind('\n').unwrap_or(sample.len()));
        }
        self.game.is_coloured |= pattern!(r"(\x1b\[[\d;]*m[^\x1b\n]*){3}").is_match(&output);
        let text = anstream::adapter::strip_str(&output).to_string();
        self.game.printed.push(text.replace("\r\n", "\n").replace('\r', "\n"));
        match end {
            Some(end) => Err(Stop::Ended(end)),
            // One that waits before it has shown its first questions is holding its output back.
            None if self.game.printed.len() <= 2 && text.trim().is_empty() => Err(Stop::Lost),
            None => Ok(()),
        }
    }
}

/// Whether the fields say all that there is to say of a ship.
fn is_whole(given: &[Field]) -> bool {
    let has = |field| given.contains(&field);
    let has_cell = has(Field::Cell) || has(Field::Row) && has(Field::Column);
    has(Field::CellAndDirection) || has_cell && has(Field::Direction)
}
