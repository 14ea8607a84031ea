//! Following a game that is played elsewhere.
//!
//! An answer is always about the cursor's cell, and so is the question on show. The cursor goes to
//! the next suggestion after each answer, so a turn takes one key.

use anyhow::{Context, bail};
use evil_battleship::frontend::{
    AdviceView, Advisor, AdvisorCommand, AdvisorView, AnswerKind, Document, Habits, HidingView,
    Message, Naming, Options, Profile, Question,
};
use evil_battleship::{Cell, Log, Preset, Rules};

use super::{Effect, Outcome, Printout, Screen, export, next_round};
use crate::options::fresh_seed;
use crate::store::Store;
use crate::tui::aim::Aim;
use crate::tui::command::{Command, Keymap};
use crate::tui::counter::Counter;
use crate::tui::input::{Input, Key};
use crate::tui::worker::{Task, finished};

pub struct AdvisorScreen {
    pub view: AdvisorView,
    pub aim: Aim,
    pub counter: Counter<AdviceView>,
    /// Which of a conflict's mends is chosen. Its other rules count on from its last mend.
    pub mend: usize,
    /// Why the position is not being kept, for as long as it is not.
    pub unsaved: Option<Message>,
    /// What the reader had to say of a log that has just been pasted.
    pub notes: Vec<Message>,
    advisor: Advisor,
    /// The log that this window last read from the store, or wrote to it.
    stored: Option<Log>,
    store: Store,
    follows_advice: bool,
    /// The cell last answered, whose ship can be named until the cursor is moved.
    answered: Option<Cell>,
    running: Option<Task<Done>>,
    hiding: Option<Task<Result<HidingView, Message>>>,
}

struct Done {
    advisor: Advisor,
    view: AdvisorView,
    habits: Result<Habits, Message>,
    stored: Option<Log>,
    unsaved: Option<Message>,
    applied: Result<(), Message>,
}

impl AdvisorScreen {
    /// Goes on from the position that was kept, unless that is under other rules than `rules`.
    pub fn new(store: Store, rules: Option<Rules>, first: Option<AdvisorCommand>) -> Self {
        // A file that cannot be read is reported when the first attempt to keep it fails.
        let kept = store.advisor().ok().flatten();
        let stored = kept.as_ref().map(|kept| kept.log().clone());
        let mut advisor = kept.unwrap_or_else(|| Advisor::new(rules.unwrap_or_default()));
        let mut restart = (rules.filter(|&rules| rules != advisor.rules().without_islands()))
            .map(AdvisorCommand::Restart);
        if let Some(restart) =
            restart.take_if(|_| matches!(first, Some(AdvisorCommand::Opponent(_))))
        {
            // A refusal leaves the rules as they were, which the title then shows.
            let _ = advisor.apply(restart);
        }
        let mut screen = Self {
            view: Advisor::new(*advisor.rules()).view(),
            aim: Aim::centred(advisor.rules().size(), advisor.lettering()),
            counter: Counter::new(),
            mend: 0,
            unsaved: None,
            notes: Vec::new(),
            advisor,
            stored,
            store,
            follows_advice: true,
            answered: None,
            running: None,
            hiding: None,
        };
        screen.run(first.or(restart).unwrap_or(AdvisorCommand::Choose(None)));
        screen
    }

    pub fn advice(&self) -> Option<&AdviceView> {
        self.counter.latest()
    }

    /// What the next answer will be about, unless the cursor is about to move.
    pub fn question(&self) -> Option<Question> {
        (!self.awaits_advice()).then(|| self.advisor.question(self.aim.cell()))
    }

    /// The ship that can be named.
    pub fn naming(&self) -> Option<Naming> {
        self.advisor.naming(self.answered.unwrap_or(self.aim.cell()))
    }

    /// What could end the conflict: each mend, and then each set of other rules.
    pub fn mends(&self) -> Vec<&Message> {
        self.view.conflict.iter().flat_map(|it| it.mends.iter().chain(&it.other_rules)).collect()
    }

    fn awaits_advice(&self) -> bool {
        self.running.is_some() || (self.follows_advice && self.counter.is_glancing())
    }

    fn run(&mut self, command: AdvisorCommand) {
        let (mut advisor, store) = (self.advisor.clone(), self.store.clone());
        let seen = self.stored.clone();
        self.notes.clear();
        self.running = Some(Task::start(move || {
            let (mut applied, mut unsaved) = (store.instruct(&mut advisor, command), None);
            match store.keep_advisor(&advisor, seen.as_ref()) {
                Ok(None) => {}
                Ok(Some(newer)) => {
                    (advisor, applied) = (newer, Err(Message::new("terminal-advisor-moved-on")));
                }
                Err(cause) => unsaved = Some(cause),
            }
            let stored = if unsaved.is_some() { seen } else { Some(advisor.log().clone()) };
            let habits = store.habits(advisor.opponent());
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
        self.counter
            .start(move |effort| advisor.advice(habits.as_ref().map_err(Message::clone)?, effort));
        Ok(applied?)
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
        let Naming { cell, ships, given, .. } =
            self.naming().context(say!("terminal-advisor-no-ship"))?;
        let letters: Vec<_> = ships.iter().map(|ship| Some(ship.0)).chain([None]).collect();
        Ok(AdvisorCommand::Name { cell, letter: next_round(&letters, given).flatten() })
    }

    fn next_opponent(&self) -> String {
        let profiles: Vec<Profile> = self.store.profiles().into_iter().flatten().collect();
        let friends = profiles.iter().map(Profile::name).filter(|&name| name != Profile::PLAYER);
        let names: Vec<_> = [Habits::UNIFORM, Habits::PEOPLE].into_iter().chain(friends).collect();
        next_round(&names, self.advisor.opponent()).unwrap_or_default().to_owned()
    }
}

impl Screen for AdvisorScreen {
    fn keymap(&self) -> Keymap {
        use Command::*;
        let (view, mends) = (&self.view, self.mends().len());
        let commands = [
            (AddGame, self.advice().is_some_and(|advice| advice.offer.is_some())),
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
        let copy = if view.copying.is_some() {
            say!("terminal-advisor-done-copying")
        } else {
            say!("terminal-advisor-copy")
        };
        Keymap::new(&commands, view.rules.rows).labelled(CopyBoard, copy)
    }

    fn perform(&mut self, command: Command) -> Outcome {
        let rules = *self.advisor.rules();
        let open_water = rules.without_islands();
        let order = match command {
            Command::MarkMiss => self.answer(AnswerKind::Miss)?,
            Command::MarkHit => self.answer(AnswerKind::Hit)?,
            Command::MarkSunk => self.answer(AnswerKind::Sunk)?,
            Command::CycleMark => self.cycle()?,
            Command::NameShip => self.next_name()?,
            Command::Erase => AdvisorCommand::Remove(self.aim.take()?),
            Command::Undo => AdvisorCommand::Undo,
            Command::Mend => AdvisorCommand::Mend(self.mend),
            Command::CopyBoard => AdvisorCommand::Copy(self.view.copying.is_none()),
            Command::TurnLetters => AdvisorCommand::TurnLetters,
            Command::Clear => AdvisorCommand::Restart(open_water),
            Command::NextRules => {
                let presets: Vec<Rules> = Preset::ALL.iter().map(|it| it.rules()).collect();
                AdvisorCommand::UseRules(next_round(&presets, open_water).unwrap_or(rules))
            }
            Command::FewerShots => {
                let (now, most) = self.view.volley.unwrap_or((1, 1));
                AdvisorCommand::Volley(if now > 1 { now - 1 } else { most })
            }
            Command::NextMend => {
                self.mend = (self.mend + 1) % self.mends().len();
                return Ok(Effect::None);
            }
            Command::AddGame => AdvisorCommand::AddGame,
            Command::NextOpponent => AdvisorCommand::Opponent(self.next_opponent()),
            Command::Hide => {
                let (lettering, seed) = (self.advisor.lettering(), fresh_seed());
                self.hiding = Some(Task::start(move || HidingView::new(rules, lettering, seed)));
                return Ok(Effect::Say(say!("terminal-advisor-hiding")));
            }
            Command::Export => return export(&self.view.log),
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
                Ok(Effect::Say(say!("terminal-advisor-h-is-a-row", key = key.to_string())))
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
        let assumed = self.advisor.rules().without_islands().into();
        let options = Options { assumed, ..Options::default() };
        let reading = match Document::read(text, &options).map_err(Message::from)? {
            Document::Game(_) => bail!(say!("terminal-advisor-not-a-log")),
            document => document.into_shots(&options)?,
        };
        (self.follows_advice, self.answered) = (true, None);
        self.run(AdvisorCommand::Load(reading.shared()));
        self.notes = reading.notes.into_iter().map(Message::into_sentence).collect();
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
        let hiding = finished(&mut self.hiding).transpose()?;
        Ok(hiding.map_or(Effect::None, |hiding| Effect::Say(hiding.text.to_string())))
    }

    fn is_busy(&self) -> bool {
        self.running.is_some() || self.hiding.is_some() || self.counter.is_counting()
    }

    fn printouts(&self) -> Vec<Printout> {
        let log = self.view.log.to_string();
        let text = format!("# {}\n{}", say!("terminal-advisor-printout"), log.trim_end());
        let printout = Printout { topic: "advisor".into(), text };
        (!self.view.entries.is_empty()).then_some(printout).into_iter().collect()
    }
}
