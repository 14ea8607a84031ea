//! The dialogue that follows a game played elsewhere.

use std::io;

use evil_battleship::frontend::numbers::cell_chance;
use evil_battleship::frontend::{
    AdviceView, Advisor, AdvisorCommand, AdvisorView, ConflictView, Effort, Habits, HidingView,
    Lettering, Message, NoLayout, has_cyrillic_cell,
};
use evil_battleship::{Cell, Strategy};

use super::request::{HELP, Request};
use super::{Console, Stop};
use crate::report::PositionReport;
use crate::store::Store;

/// Who advises.
#[derive(Debug, Clone, Copy)]
pub struct Adviser {
    pub shooter: Strategy,
    pub seed: u64,
    /// Unlike the advice, where to hide must not be the same for everyone.
    pub hiding_seed: u64,
}

impl Adviser {
    pub fn advise(self, advisor: &Advisor, habits: &Habits) -> Result<AdviceView, NoLayout> {
        advisor.advice_by(self.shooter, self.seed, habits, Effort::Desktop)
    }
}

impl Console {
    /// Runs until the person quits or the input ends.
    pub fn follow(
        &mut self,
        advisor: &mut Advisor,
        adviser: Adviser,
        store: &Store,
    ) -> io::Result<()> {
        self.print("Type m, h or s for the suggested shot, or any cell and its result, or help.")?;
        if !advisor.has_opponent() {
            self.print(
                "Unless you play a computer, type opponent person, or opponent and their name.",
            )?;
        }
        let (view, advice) = (advisor.view(), None);
        let mut dialogue = Dialogue { console: self, advisor, adviser, store, view, advice };
        dialogue.advise()?;
        while Stop::allowed(dialogue.take_request())?.is_some() {}
        Ok(())
    }
}

struct Dialogue<'a> {
    console: &'a mut Console,
    advisor: &'a mut Advisor,
    adviser: Adviser,
    store: &'a Store,
    view: AdvisorView,
    advice: Option<AdviceView>,
}

impl Dialogue<'_> {
    fn take_request(&mut self) -> Result<(), Stop> {
        let (target, prompt) = self.prompt();
        let rules = *self.advisor.rules();
        let read = |line: &str| {
            let is_cyrillic = has_cyrillic_cell(line);
            let letters = if is_cyrillic { Lettering::Cyrillic } else { self.advisor.lettering() };
            Request::read(line, target, &rules, letters).map(|request| (request, letters))
        };
        let (request, letters) = self.console.ask(&prompt, HELP, read)?;
        if letters != self.advisor.lettering() {
            self.apply(AdvisorCommand::Letters(letters))?;
        }
        match request {
            Request::Quit => return Err(Stop::Quit),
            Request::Log => self.console.print(self.view.log.to_string().trim_end())?,
            Request::Map => self.show(false)?,
            Request::AllMends => self.show(true)?,
            Request::Hide => {
                self.adviser.hiding_seed = self.adviser.hiding_seed.wrapping_add(1);
                let (habits, seed) =
                    (self.store.habits(self.advisor.opponent()), self.adviser.hiding_seed);
                let hiding = habits.and_then(|it| HidingView::new(rules, &it, letters, seed));
                self.console.print(hiding.map_or_else(|refusal| refusal, |view| view.text))?;
            }
            Request::Command(command) => self.apply(command)?,
        }
        Ok(())
    }

    fn apply(&mut self, command: AdvisorCommand) -> io::Result<()> {
        if let Err(refusal) = self.store.instruct(self.advisor, command) {
            return self.console.print(refusal);
        }
        self.view = self.advisor.view();
        self.view.notices.iter().try_for_each(|notice| self.console.print(notice))?;
        if self.view.notices.is_empty() { Ok(()) } else { self.advise() }
    }

    /// Works out the advice and shows it, with what it assumes of the opponent if that is new.
    fn advise(&mut self) -> io::Result<()> {
        let said = self.advice.take().map(|advice| advice.assumptions);
        if self.view.conflict.is_none() {
            let habits = self.store.habits(self.advisor.opponent());
            match habits.and_then(|habits| Ok(self.adviser.advise(self.advisor, &habits)?)) {
                Ok(advice) => self.advice = Some(advice),
                // Half a board often fits no layout.
                Err(_) if self.view.copying.is_some() => {}
                Err(cause) => self.console.print(format!("No advice: {cause}."))?,
            }
        }
        if let Some(AdviceView { assumptions, .. }) = &self.advice
            && self.advisor.has_opponent()
            && said.as_ref() != Some(assumptions)
        {
            assumptions.iter().try_for_each(|sentence| self.console.print(sentence))?;
        }
        self.show(false)
    }

    fn show(&mut self, all_mends: bool) -> io::Result<()> {
        self.console.print("")?;
        if let Some(conflict) = &self.view.conflict {
            return self.console.print(conflict_lines(&self.view, conflict, all_mends).join("\n"));
        }
        let Some(AdviceView { figures, offer, .. }) = &self.advice else { return Ok(()) };
        self.console
            .print(PositionReport { advice: figures, lettering: self.advisor.lettering() })?;
        self.view.caution.iter().try_for_each(|caution| self.console.print(caution))?;
        offer.iter().try_for_each(|offer| self.console.print(format!("{offer}? Type add.")))
    }

    /// The cell that an answer alone would be about, and the question.
    fn prompt(&self) -> (Option<Cell>, String) {
        let advice = self.advice.as_ref();
        let suggested = advice.and_then(|advice| advice.question.as_ref());
        let Some(cell) = self.view.question.as_ref().or(suggested).map(|it| it.cell) else {
            let prompt = match advice {
                _ if self.view.conflict.is_some() => {
                    "Type mend, undo, or a cell and its true result: "
                }
                _ if self.view.copying.is_some() => {
                    "Type a cell and its result, in any order, or done: "
                }
                Some(_) => "Type quit, or undo or correct an entry: ",
                None => "Type a cell and its result: ",
            };
            return (None, prompt.into());
        };
        let name = self.advisor.lettering().name(cell);
        let alone = advice.filter(|it| self.view.question.is_none() && it.figures.volley.is_none());
        let prompt = match alone.map(|advice| cell_chance(&advice.figures.odds, cell)) {
            Some(Some(chance)) => format!("Shoot {name} ({chance}). Result (m/h/s): "),
            Some(None) => format!("Shoot {name}. Result (m/h/s): "),
            None => format!("Result of {name} (m/h/s): "),
        };
        (Some(cell), prompt)
    }
}

/// The conflict and the entries to blame, and then its mends under the numbers that `mend` takes.
fn conflict_lines(view: &AdvisorView, conflict: &ConflictView, in_full: bool) -> Vec<String> {
    let ConflictView { text, cells, mends, shown, other_rules } = conflict;
    let blamed = view.entries.iter().filter(|entry| cells.contains(&entry.cell));
    let blamed: Vec<_> = blamed.map(|entry| format!("{} {}", entry.name, entry.answer)).collect();
    let hidden = if in_full { 0..0 } else { *shown..mends.len() };
    let offers = mends.iter().chain(other_rules).enumerate();
    let numbered = |(index, offer): (usize, &Message)| format!("  {}. {offer}", index + 1);
    let mut lines = vec![text.to_string()];
    // The text itself names up to two.
    lines.extend((blamed.len() > 2).then(|| format!("  {}", blamed.join(", "))));
    lines.extend(offers.filter(|(index, _)| !hidden.contains(index)).map(numbered));
    if !hidden.is_empty() {
        lines.push(format!("  and {} more, which `mends` lists", hidden.len()));
    }
    lines
}
