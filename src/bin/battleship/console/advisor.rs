//! The dialogue that follows a game played elsewhere.

use std::io;

use evil_battleship::Cell;
use evil_battleship::analysis::{Advice, Conflict, Verdict};
use evil_battleship::inference::{Budget, NoLayout};
use evil_battleship::notation::has_cyrillic_cell;
use evil_battleship::players::Strategy;
use evil_battleship::rules::Lettering;
use evil_battleship::session::{Advisor, AdvisorCommand, Assumption, HidingView, wording};

use super::request::{HELP, Request};
use super::{Console, Stop};
use crate::report::{ConflictReport, PositionReport};
use crate::store::Store;

/// Who advises.
#[derive(Debug)]
pub struct Adviser {
    pub shooter: Strategy,
    pub seed: u64,
    pub assumption: Assumption,
    /// Unlike the advice, where to hide must not be the same for everyone.
    pub hiding_seed: u64,
}

/// What the entries come to.
pub enum Finding {
    Advice(Box<Advice>),
    Conflict(Conflict),
    Undecided,
}

impl Adviser {
    pub fn advise(&self, advisor: &Advisor) -> Result<Advice, NoLayout> {
        advisor.position().advise_given(
            &self.assumption.prior,
            self.shooter,
            Budget::DESKTOP,
            self.seed,
        )
    }

    fn examine(&self, advisor: &Advisor) -> Finding {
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
    pub fn follow(
        &mut self,
        advisor: &mut Advisor,
        adviser: &mut Adviser,
        store: &Store,
    ) -> io::Result<Finding> {
        self.print("Type m, h or s for the suggested shot, or any cell and its result, or help.")?;
        if !advisor.has_opponent() {
            self.print(
                "Unless you play a computer, type opponent person, or opponent and their name.",
            )?;
        }
        let (finding, volley) = (Finding::Undecided, Vec::new());
        let mut dialogue =
            Dialogue { console: self, advisor, adviser, store, finding, volley, hidings: 0 };
        if dialogue.advisor.has_opponent() {
            dialogue.reconsider()?;
        }
        dialogue.examine()?;
        while Stop::allowed(dialogue.take_request())?.is_some() {}
        Ok(dialogue.finding)
    }
}

struct Dialogue<'a> {
    console: &'a mut Console,
    advisor: &'a mut Advisor,
    adviser: &'a mut Adviser,
    store: &'a Store,
    /// The layouts suggested so far, so that the next is new.
    hidings: u64,
    finding: Finding,
    /// Under Salvo, the suggested cells that have no answer yet.
    volley: Vec<Cell>,
}

impl Dialogue<'_> {
    fn take_request(&mut self) -> Result<(), Stop> {
        let (target, prompt) = self.prompt();
        let rules = *self.advisor.rules();
        let read = |line: &str| {
            let is_cyrillic = has_cyrillic_cell(line);
            let letters = if is_cyrillic { Lettering::Cyrillic } else { self.advisor.lettering() };
            let request = Request::read(line, target, &rules);
            request.map(|it| (it, letters)).map_err(|cause| wording::relettered(cause, letters))
        };
        let (request, letters) = self.console.ask(&prompt, HELP, read)?;
        if letters != self.advisor.lettering() {
            self.apply(AdvisorCommand::Letters(letters))?;
        }
        match request {
            Request::Quit => return Err(Stop::Quit),
            Request::Log => self.console.print(self.advisor.position().to_string().trim_end())?,
            Request::Map => self.show(false)?,
            Request::AllMends => self.show(true)?,
            Request::Hide => self.hide()?,
            Request::Command(command) => self.apply(command)?,
        }
        Ok(())
    }

    fn apply(&mut self, command: AdvisorCommand) -> io::Result<()> {
        let (opponent, rules) = (self.advisor.opponent().to_owned(), *self.advisor.rules());
        if let Err(refusal) = self.advisor.apply(command) {
            return self.console.print(refusal);
        }
        let Some(notice) = self.advisor.notice() else { return Ok(()) };
        self.console.print(notice)?;
        let is_same =
            (opponent.as_str(), &rules) == (self.advisor.opponent(), self.advisor.rules());
        if self.advisor.has_opponent() && (!is_same || self.advisor.lesson().is_some()) {
            self.reconsider()?;
        }
        self.examine()
    }

    /// Keeps what there is to learn of the opponent, and says what the odds now assume.
    fn reconsider(&mut self) -> io::Result<()> {
        let (habits, trouble) = self.store.consult(self.advisor);
        self.adviser.assumption = Assumption::new(&habits, self.advisor.rules());
        let mut lines = trouble.iter().chain(&self.adviser.assumption.sentences);
        lines.try_for_each(|line| self.console.print(line))
    }

    fn hide(&mut self) -> io::Result<()> {
        self.hidings += 1;
        let seed = self.adviser.hiding_seed.wrapping_add(self.hidings);
        match HidingView::new(*self.advisor.rules(), self.advisor.lettering(), seed) {
            Ok(view) => self.console.print(view.text),
            Err(refusal) => self.console.print(refusal),
        }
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
        let Adviser { shooter, seed, assumption: Assumption { prior, .. }, .. } = &*self.adviser;
        self.finding = self.adviser.examine(self.advisor);
        self.volley = match self.finding {
            Finding::Advice(_) => {
                self.advisor.rest_of_volley(prior, *shooter, *seed).unwrap_or_default()
            }
            _ => Vec::new(),
        };
        self.show(false)
    }

    fn show(&mut self, all_mends: bool) -> io::Result<()> {
        let (position, lettering) = (self.advisor.position(), self.advisor.lettering());
        self.console.print("")?;
        match &self.finding {
            Finding::Advice(advice) => {
                let (position, shooter) = (&position.first_answers(), self.adviser.shooter);
                let volley = &self.volley;
                self.console.print(PositionReport { position, advice, volley, shooter, lettering })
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
