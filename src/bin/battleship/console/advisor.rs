//! The dialogue that follows a game played elsewhere.

use std::io;

use evil_battleship::Cell;
use evil_battleship::analysis::{Advice, Conflict, Verdict};
use evil_battleship::inference::{Budget, NoLayout};
use evil_battleship::players::Shooter;
use evil_battleship::session::{Advisor, wording};

use super::request::{HELP, Request};
use super::{Console, Stop};
use crate::report::{ConflictReport, PositionReport};

/// Who advises.
#[derive(Debug, Clone, Copy)]
pub struct Adviser {
    pub shooter: Shooter,
    pub seed: u64,
}

/// What the entries come to.
pub enum Finding {
    Advice(Box<Advice>),
    Conflict(Conflict),
    Undecided,
}

impl Adviser {
    pub fn advise(self, advisor: &Advisor) -> Result<Advice, NoLayout> {
        advisor.position().advise(self.shooter, Budget::DESKTOP, self.seed)
    }

    fn examine(self, advisor: &Advisor) -> Finding {
        match advisor.position().check() {
            Verdict::Fits(_) => {
                self.advise(advisor).map_or(Finding::Undecided, |it| Finding::Advice(it.into()))
            }
            Verdict::Conflict(conflict) => Finding::Conflict(conflict),
            Verdict::Undecided => Finding::Undecided,
        }
    }
}

impl Console {
    /// Runs until the person quits or the input ends, and gives the last finding.
    pub fn follow(&mut self, advisor: &mut Advisor, adviser: Adviser) -> io::Result<Finding> {
        self.print("Type m, h or s for the suggested shot, or any cell and its result, or help.")?;
        let (finding, volley) = (Finding::Undecided, Vec::new());
        let mut dialogue = Dialogue { console: self, advisor, adviser, finding, volley };
        dialogue.examine()?;
        while Stop::allowed(dialogue.take_request())?.is_some() {}
        Ok(dialogue.finding)
    }
}

struct Dialogue<'a> {
    console: &'a mut Console,
    advisor: &'a mut Advisor,
    adviser: Adviser,
    finding: Finding,
    /// Under Salvo, the suggested cells that have no answer yet.
    volley: Vec<Cell>,
}

impl Dialogue<'_> {
    fn take_request(&mut self) -> Result<(), Stop> {
        let (target, prompt) = self.prompt();
        let rules = *self.advisor.rules();
        match self.console.ask(&prompt, HELP, |line| Request::read(line, target, &rules))? {
            Request::Quit => return Err(Stop::Quit),
            Request::Log => self.console.print(self.advisor.position().to_text().trim_end())?,
            Request::Map => self.show(false)?,
            Request::AllMends => self.show(true)?,
            Request::Command(command) => match self.advisor.apply(command) {
                Err(refusal) => self.console.print(refusal)?,
                Ok(()) => {
                    if let Some(notice) = self.advisor.notice() {
                        self.console.print(notice)?;
                        self.examine()?;
                    }
                }
            },
        }
        Ok(())
    }

    /// The cell that an answer alone would be about, and the question.
    fn prompt(&self) -> (Option<Cell>, String) {
        let name = |cell| self.advisor.lettering().name(cell);
        let asked = self.advisor.chosen().or(self.volley.first().copied());
        let question = match (asked, &self.finding) {
            (Some(cell), _) => return (asked, format!("Result of {} (m/h/s): ", name(cell))),
            (_, Finding::Conflict(_)) => "Type mend, undo, or a cell and its true result: ",
            _ if self.advisor.is_copying() => "Type a cell and its result, in any order, or done: ",
            (_, Finding::Advice(advice)) if let Some(cell) = advice.best => {
                let chance = wording::cell_chance(&advice.odds, cell).map(|it| format!(" ({it})"));
                let shot = name(cell) + &chance.unwrap_or_default();
                return (Some(cell), format!("Shoot {shot}. Result (m/h/s): "));
            }
            (_, Finding::Advice(_)) => "Type quit, or undo or correct an entry: ",
            (_, Finding::Undecided) => "Type a cell and its result: ",
        };
        (None, question.into())
    }

    fn examine(&mut self) -> io::Result<()> {
        let Adviser { shooter, seed } = self.adviser;
        self.finding = self.adviser.examine(self.advisor);
        self.volley = match self.finding {
            Finding::Advice(_) => self.advisor.rest_of_volley(shooter, seed).unwrap_or_default(),
            _ => Vec::new(),
        };
        self.show(false)
    }

    fn show(&mut self, all_mends: bool) -> io::Result<()> {
        let (position, lettering) = (self.advisor.position(), self.advisor.lettering());
        self.console.print("")?;
        match &self.finding {
            Finding::Advice(advice) => {
                let (evidence, shooter) = (&position.evidence(), self.adviser.shooter);
                let volley = &self.volley;
                self.console.print(PositionReport { evidence, advice, volley, shooter, lettering })
            }
            Finding::Conflict(conflict) => {
                self.console.print("These entries cannot all be true.")?;
                let (rules, in_full) = (&position.rules, all_mends);
                self.console.print(ConflictReport {
                    conflict,
                    rules,
                    lettering,
                    source: None,
                    in_full,
                })
            }
            Finding::Undecided => {
                self.console.print(format!("No advice: {}.", NoLayout::Undecided))
            }
        }
    }
}
