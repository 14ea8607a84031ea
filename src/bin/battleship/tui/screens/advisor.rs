//! Following a game that is played elsewhere.
//!
//! An answer is always about the cursor's cell, and so is the question on show. The cursor goes to
//! the next suggestion after each answer, so a turn takes one key.

use anyhow::{Context, anyhow, bail};
use evil_battleship::habits::{Habits, Profile};
use evil_battleship::position::Log;
use evil_battleship::session::{
    AdviceView, Advisor, AdvisorCommand, AdvisorView, AnswerKind, Document, HidingView, Naming,
    Question, Refusal, wording,
};
use evil_battleship::{Cell, Preset, Rules};

use super::{Effect, Outcome, Printout, Screen, export, next_round};
use crate::options::fresh_seed;
use crate::store::Store;
use crate::tui::aim::Aim;
use crate::tui::command::{Command, Keymap};
use crate::tui::counter::Counter;
use crate::tui::input::{Input, Key};
use crate::tui::worker::{Task, finished};

const MOVED_ON: &str = "another window has changed the position to this; nothing was entered";

pub struct AdvisorScreen {
    pub view: AdvisorView,
    pub aim: Aim,
    pub counter: Counter<AdviceView>,
    /// Which of a conflict's mends is chosen. Its other rules count on from its last mend.
    pub mend: usize,
    /// Why the position is not being kept, for as long as it is not.
    pub unsaved: Option<String>,
    advisor: Advisor,
    /// The position that this window last read from the store, or wrote to it.
    stored: Option<Log>,
    store: Store,
    follows_advice: bool,
    /// The cell last answered, whose ship can be named until the cursor is moved.
    answered: Option<Cell>,
    running: Option<Task<Done>>,
    hiding: Option<Task<Result<HidingView, Refusal>>>,
}

struct Done {
    advisor: Advisor,
    view: AdvisorView,
    habits: Habits,
    stored: Option<Log>,
    unsaved: Option<String>,
    applied: anyhow::Result<()>,
}

impl AdvisorScreen {
    /// Goes on from the position that was kept, unless that is under other rules than `rules`.
    pub fn new(store: Store, rules: Option<Rules>, first: Option<AdvisorCommand>) -> Self {
        // A file that cannot be read is reported when the first attempt to keep it fails.
        let kept = store.advisor().ok().flatten();
        let stored = kept.as_ref().map(|kept| kept.position().clone());
        let mut advisor = kept.unwrap_or_else(|| Advisor::new(rules.unwrap_or_default()));
        let mut other_rules = rules.filter(|&rules| rules != advisor.rules().without_islands());
        if let Some(AdvisorCommand::Opponent(_)) = first {
            // A game that was finished earlier is not this opponent's.
            let is_over = advisor.is_over();
            let rules = other_rules.take().or(is_over.then(|| advisor.rules().without_islands()));
            // A refusal leaves the rules as they were, which the title then shows.
            let _ = rules.map(|rules| advisor.apply(AdvisorCommand::Restart(rules)));
        }
        let mut screen = Self {
            view: Advisor::new(*advisor.rules()).view(),
            aim: Aim::centred(advisor.rules().size(), advisor.lettering()),
            counter: Counter::new(),
            mend: 0,
            unsaved: None,
            advisor,
            stored,
            store,
            follows_advice: true,
            answered: None,
            running: None,
            hiding: None,
        };
        let first = first.or(other_rules.map(AdvisorCommand::Restart));
        screen.run(first.unwrap_or(AdvisorCommand::Choose(None)));
        screen
    }

    pub fn advice(&self) -> Option<&AdviceView> {
        self.counter.about(&self.view.position)
    }

    /// What the next answer will be about, unless the cursor is about to move.
    pub fn question(&self) -> Option<Question> {
        (!self.awaits_advice()).then(|| self.advisor.question(self.aim.cell()))
    }

    /// The ship that can be named, and the letter that it has been given.
    pub fn naming(&self) -> Option<(Naming, Option<char>)> {
        let cell = self.answered.unwrap_or(self.aim.cell());
        let ship = wording::named_ship(self.advisor.rules().fleet(), self.advisor.answer_at(cell)?);
        Some((self.advisor.naming(cell)?, ship.map(|ship| ship.letter())))
    }

    /// What could end the conflict: each mend, and then each set of other rules.
    pub fn mends(&self) -> Vec<&str> {
        let Some(conflict) = &self.view.conflict else { return Vec::new() };
        let mends = conflict.mends.iter().map(|mend| mend.text.as_str());
        mends.chain(conflict.other_rules.iter().map(|(_, label)| label.as_str())).collect()
    }

    pub fn is_over(&self) -> bool {
        self.advisor.is_over()
    }

    fn awaits_advice(&self) -> bool {
        self.running.is_some() || (self.follows_advice && self.counter.is_glancing())
    }

    fn run(&mut self, command: AdvisorCommand) {
        let (mut advisor, store) = (self.advisor.clone(), self.store.clone());
        let seen = self.stored.clone();
        self.running = Some(Task::start(move || {
            let mut applied = advisor.apply(command).map_err(anyhow::Error::from);
            let mut unsaved = None;
            match store.keep_advisor(&advisor, seen.as_ref()) {
                Ok(None) => {}
                Ok(Some(newer)) => (advisor, applied) = (newer, Err(anyhow!(MOVED_ON))),
                Err(cause) => unsaved = Some(format!("{cause:#}")),
            }
            let stored = if unsaved.is_some() { seen } else { Some(advisor.position().clone()) };
            let (habits, trouble) = store.consult(&advisor);
            let unsaved = unsaved.or(trouble);
            Done { view: advisor.view(), advisor, habits, stored, unsaved, applied }
        }));
    }

    fn show(&mut self, done: Done) -> anyhow::Result<()> {
        let Done { advisor, view, habits, stored, unsaved, applied } = done;
        self.stored = stored;
        if advisor.rules().size() != self.advisor.rules().size() {
            self.aim = Aim::centred(advisor.rules().size(), advisor.lettering());
        }
        self.aim.lettering = advisor.lettering();
        (self.advisor, self.view, self.unsaved, self.mend) = (advisor.clone(), view, unsaved, 0);
        self.counter.start(move |effort| advisor.advice(&habits, effort));
        applied
    }

    fn answer(&mut self, kind: AnswerKind) -> anyhow::Result<AdvisorCommand> {
        let cell = self.aim.take()?;
        self.answered = Some(cell);
        Ok(AdvisorCommand::Answer { cell, kind })
    }

    fn cycle(&mut self) -> anyhow::Result<AdvisorCommand> {
        let entered = self.advisor.question(self.aim.cell()).entered;
        let kinds: Vec<_> = self.view.answers.iter().copied().map(Some).chain([None]).collect();
        match next_round(&kinds, entered).flatten() {
            Some(kind) => self.answer(kind),
            None => Ok(AdvisorCommand::Remove(self.aim.take()?)),
        }
    }

    fn next_name(&self) -> anyhow::Result<AdvisorCommand> {
        let (naming, letter) = self.naming().context("there is no ship to name here")?;
        let letters: Vec<_> = naming.ships.iter().map(|ship| Some(ship.0)).chain([None]).collect();
        Ok(AdvisorCommand::Name {
            cell: naming.cell,
            letter: next_round(&letters, letter).flatten(),
        })
    }

    fn next_opponent(&self) -> String {
        let profiles: Vec<Profile> = self.store.profiles().into_iter().flatten().collect();
        let friends = profiles.iter().map(Profile::name).filter(|&name| name != Profile::PLAYER);
        let names: Vec<_> = [Habits::UNIFORM, Habits::PEOPLE].into_iter().chain(friends).collect();
        next_round(&names, self.advisor.opponent()).unwrap_or_default().to_owned()
    }

    fn chosen_mend(&self) -> anyhow::Result<AdvisorCommand> {
        let conflict = self.view.conflict.as_ref().context("there is no conflict to mend")?;
        let rules = self.mend.checked_sub(conflict.mends.len());
        Ok(match rules.and_then(|index| conflict.other_rules.get(index)) {
            Some((rules, _)) => AdvisorCommand::UseRules(rules.parse()?),
            None => AdvisorCommand::Mend(self.mend),
        })
    }
}

impl Screen for AdvisorScreen {
    fn keymap(&self) -> Keymap {
        use Command::*;
        let (view, mends) = (&self.view, self.mends().len());
        let commands = [
            (Mend, mends > 0),
            (NextMend, mends > 1),
            (MarkMiss, true),
            (MarkHit, true),
            (MarkSunk, view.answers.contains(&AnswerKind::Sunk)),
            (NextRules, view.entries.is_empty()),
            (Undo, view.can_undo),
            (FewerShots, view.volley.is_some()),
            (CopyBoard, true),
            (Clear, true),
            (Back, true),
            (Erase, true),
            (Suggest, true),
            (TurnLetters, true),
            (NameShip, true),
            (CycleMark, true),
            (Export, true),
            (NextOpponent, true),
            (Hide, true),
        ];
        let copy = if view.copying.is_some() { "done copying" } else { "copy a board" };
        Keymap::new(&commands, view.rules.rows).labelled(CopyBoard, copy)
    }

    fn perform(&mut self, command: Command) -> Outcome {
        let rules = *self.advisor.rules();
        let order = match command {
            Command::MarkMiss => self.answer(AnswerKind::Miss)?,
            Command::MarkHit => self.answer(AnswerKind::Hit)?,
            Command::MarkSunk => self.answer(AnswerKind::Sunk)?,
            Command::CycleMark => self.cycle()?,
            Command::NameShip => self.next_name()?,
            Command::Erase => AdvisorCommand::Remove(self.aim.take()?),
            Command::Undo => AdvisorCommand::Undo,
            Command::Mend => self.chosen_mend()?,
            Command::CopyBoard => AdvisorCommand::Copy(self.view.copying.is_none()),
            Command::TurnLetters => AdvisorCommand::TurnLetters,
            Command::Clear => AdvisorCommand::Restart(rules),
            Command::NextRules => {
                let presets: Vec<Rules> = Preset::ALL.iter().map(|it| it.rules()).collect();
                AdvisorCommand::UseRules(next_round(&presets, rules).unwrap_or(rules))
            }
            Command::FewerShots => {
                let (now, most) = self.view.volley.unwrap_or((1, 1));
                AdvisorCommand::Volley(if now > 1 { now - 1 } else { most })
            }
            Command::NextMend => {
                self.mend = (self.mend + 1) % self.mends().len();
                return Ok(Effect::None);
            }
            // On the way to the right friend, the game would be given to the first.
            Command::NextOpponent if self.is_over() => {
                bail!("this game is over; clear the board for the next opponent")
            }
            Command::NextOpponent => AdvisorCommand::Opponent(self.next_opponent()),
            Command::Hide => {
                let (lettering, seed) = (self.advisor.lettering(), fresh_seed());
                self.hiding = Some(Task::start(move || HidingView::new(rules, lettering, seed)));
                return Ok(Effect::Say("Trying layouts…".into()));
            }
            Command::Export => return export(&self.view.position),
            _ => AdvisorCommand::Choose(None),
        };
        match command {
            // These are pressed again and again on one cell.
            Command::CycleMark | Command::Erase => self.follows_advice = false,
            Command::NameShip | Command::TurnLetters => {}
            _ => self.follows_advice = true,
        }
        self.run(order);
        Ok(Effect::None)
    }

    fn handle(&mut self, input: &Input) -> Outcome {
        match *input {
            // A nudge of the mouse must not change what the next answer is about.
            Input::Hover(_) => return Ok(Effect::None),
            Input::Pick(index) => {
                self.mend = index;
                return self.perform(Command::Mend);
            }
            _ => (self.follows_advice, self.answered) = (false, None),
        }
        self.aim.handle(input);
        match input {
            Input::Click(_) => self.perform(Command::CycleMark),
            Input::RightClick(_) => self.perform(Command::Erase),
            Input::Key(Key::Char('h')) => {
                let key = self.keymap().key(Command::MarkHit);
                Ok(Effect::Say(format!("H is a row; a hit is entered with {key}.")))
            }
            _ => Ok(Effect::None),
        }
    }

    fn paste(&mut self, text: &str) -> Outcome {
        if text.trim().is_empty() {
            return Ok(Effect::None);
        }
        if let Ok(cell) = self.advisor.rules().size().parse_cell(text.trim()) {
            (self.follows_advice, self.answered) = (false, None);
            self.aim.move_to(cell);
            return Ok(Effect::None);
        }
        let Document::Log(log) = Document::read(text)? else {
            bail!("that is a game, not a shot log; paste it in the menu");
        };
        (self.follows_advice, self.answered) = (true, None);
        self.run(AdvisorCommand::Load(log));
        Ok(Effect::None)
    }

    fn claims(&self, key: Key) -> bool {
        self.aim.claims(key)
    }

    fn defers(&self, input: &Input) -> bool {
        use Command::{Back, Quit};
        let leaves = matches!(input, &Input::Key(key) if matches!(self.keymap().command(key), Some(Back | Quit)));
        self.running.is_some() || (self.awaits_advice() && !leaves && !self.aim.is_moved_by(input))
    }

    fn poll(&mut self) -> Outcome {
        if let Some(done) = finished(&mut self.running) {
            self.show(done)?;
        }
        self.counter.poll();
        let suggested = self.advice().and_then(|advice| advice.question.as_ref());
        if let Some(cell) =
            suggested.map(|it| it.cell).filter(|_| self.follows_advice && self.running.is_none())
        {
            self.aim.move_to(cell);
        }
        Ok(finished(&mut self.hiding).transpose()?.map_or(Effect::None, |it| Effect::Say(it.text)))
    }

    fn is_busy(&self) -> bool {
        self.running.is_some() || self.hiding.is_some() || self.counter.is_counting()
    }

    fn printouts(&self) -> Vec<Printout> {
        let log = self.view.position.trim_end();
        let text = format!("# Your entries. `battleship advise` can go on from here.\n{log}");
        let printout = Printout { topic: "advisor".into(), text };
        (!self.view.entries.is_empty()).then_some(printout).into_iter().collect()
    }
}
