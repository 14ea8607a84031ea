//! The dialogue that follows a game played elsewhere.

use std::io;

use evil_battleship::Cell;
use evil_battleship::analysis::{Advice, Conflict, Verdict};
use evil_battleship::game::Advisor;
use evil_battleship::inference::NoLayout;
use evil_battleship::rules::Shot;

use super::Counsel;
use super::request::{HELP, Request};
use crate::console::{Console, Stop};
use crate::failure::Failure;
use crate::report::{ConflictReport, chance};

/// What the entries come to.
pub enum Position {
    Advised(Advice),
    Conflict(Conflict),
    Undecided,
}

impl Position {
    fn of(advisor: &Advisor, counsel: Counsel) -> Self {
        match advisor.check() {
            Verdict::Fits(_) => counsel.advise(advisor).map_or(Self::Undecided, Self::Advised),
            Verdict::Conflict(conflict) => Self::Conflict(conflict),
            Verdict::Undecided => Self::Undecided,
        }
    }

    pub fn into_advice(self) -> Result<Advice, Failure> {
        match self {
            Self::Advised(advice) => Ok(advice),
            Self::Conflict(conflict) => {
                Err(ConflictReport { conflict: &conflict, source: None }.failure())
            }
            Self::Undecided => Err(NoLayout::Undecided.into()),
        }
    }
}

/// Runs until the person quits or the input ends, and gives the last position.
pub fn follow(
    console: &mut Console,
    advisor: &mut Advisor,
    counsel: Counsel,
) -> io::Result<Position> {
    console.say("Type m, h or s for the suggested shot, or any cell and its result, or help.")?;
    let position = Position::of(advisor, counsel);
    let mut dialogue = Dialogue { console, advisor, counsel, position, aim: None };
    dialogue.show()?;
    while Stop::allowed(dialogue.take_request())?.is_some() {}
    Ok(dialogue.position)
}

struct Dialogue<'a> {
    console: &'a mut Console,
    advisor: &'a mut Advisor,
    counsel: Counsel,
    position: Position,
    /// A cell that the person chose over the suggested one.
    aim: Option<Cell>,
}

impl Dialogue<'_> {
    fn take_request(&mut self) -> Result<(), Stop> {
        let (target, prompt) = self.prompt();
        let rules = *self.advisor.rules();
        let change =
            match self.console.ask(&prompt, HELP, |line| Request::read(line, target, &rules))? {
                Request::Quit => return Err(Stop::Quit),
                Request::Log => return Ok(self.console.say(self.advisor.to_text().trim_end())?),
                Request::Map => return Ok(self.show()?),
                Request::Aim(cell) => {
                    self.aim = Some(cell);
                    return Ok(());
                }
                Request::Enter(shot) => self.enter(shot),
                Request::Undo => self.undo(),
                Request::Remove(cell) => self.remove(cell),
                Request::Mend(number) => self.mend(number),
            };
        self.aim = None;
        let (Ok(message) | Err(message)) = &change;
        self.console.say(message)?;
        if change.is_ok() {
            self.position = Position::of(self.advisor, self.counsel);
            self.show()?;
        }
        Ok(())
    }

    /// The cell that an answer alone would be about, and the question.
    fn prompt(&self) -> (Option<Cell>, String) {
        let question = match (self.aim, &self.position) {
            (Some(cell), _) => return (Some(cell), format!("Result of {cell} (m/h/s): ")),
            (_, Position::Advised(Advice { best: Some(cell), odds, .. })) => {
                let chance = chance(odds.probability[*cell], odds.is_exact());
                return (Some(*cell), format!("Shoot {cell} ({chance}). Result (m/h/s): "));
            }
            (_, Position::Advised(_)) => "Type quit, or undo or correct an entry: ",
            (_, Position::Conflict(_)) => "Type mend, undo, or a cell and its true result: ",
            (_, Position::Undecided) => "Type a cell and its result: ",
        };
        (None, question.into())
    }

    fn show(&mut self) -> io::Result<()> {
        self.console.say("")?;
        match &self.position {
            Position::Advised(advice) => {
                self.console.say(self.counsel.report(&self.advisor.evidence(), advice))
            }
            Position::Conflict(conflict) => {
                self.console.say("These entries cannot all be true.")?;
                self.console.say(ConflictReport { conflict, source: None })
            }
            Position::Undecided => self.console.say(format!("No advice: {}.", NoLayout::Undecided)),
        }
    }

    // Each edit says what it changed, or else why it changed nothing.

    fn enter(&mut self, shot: Shot) -> Result<String, String> {
        let earlier = self.advisor.entry_at(shot.cell).map(|entry| entry.shot.answer);
        self.advisor.record(shot).map_err(|cause| cause.to_string())?;
        Ok(match earlier {
            Some(answer) if answer == shot.answer => format!("{shot} was already entered."),
            Some(answer) => format!("Corrected {} from {answer} to {}.", shot.cell, shot.answer),
            None => format!("Entered {shot}."),
        })
    }

    fn undo(&mut self) -> Result<String, String> {
        let undone = self.advisor.undo().then(|| "Took back the last change.".into());
        undone.ok_or_else(|| "there is nothing to undo".into())
    }

    fn remove(&mut self, cell: Cell) -> Result<String, String> {
        let removed = self.advisor.remove(cell).then(|| format!("Removed {cell}."));
        removed.ok_or_else(|| format!("{cell} has no entry"))
    }

    fn mend(&mut self, number: usize) -> Result<String, String> {
        let Position::Conflict(conflict) = &self.position else {
            return Err("there is no conflict to mend".into());
        };
        let chosen = number.checked_sub(1).and_then(|index| conflict.mends.get(index));
        let &mend = chosen.ok_or_else(|| format!("there is no mend {number}"))?;
        self.advisor.apply(mend);
        Ok(format!("Done: {mend}."))
    }
}
