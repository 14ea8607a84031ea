//! Following a game that is played elsewhere.
//!
//! An answer is always about the cursor's cell, and so is the question on show. The cursor goes to
//! the next suggestion after each answer, so a turn takes one key. While a board is being copied, the
//! same keys pick the mark to paint with.

use anyhow::{Context, bail};
use evil_battleship::frontend::{
    AdviceView, Advisor, AdvisorCommand, AdvisorView, AnswerKind, Document, Habits, HidingView,
    Message, Naming, Options, Profile, Question, Reading, Stroke,
};
use evil_battleship::{Cell, Preset, Rules};

use super::{Effect, Outcome, Printout, Scene, Screen, export, next_round};
use crate::options::fresh_seed;
use crate::store::Store;
use crate::tui::aim::Aim;
use crate::tui::brush::Brush;
use crate::tui::command::{Command, Keymap};
use crate::tui::counter::Counter;
use crate::tui::forecast::Forecast;
use crate::tui::input::{Input, Key};
use crate::tui::worker::{Task, finished};

pub struct AdvisorScreen {
    pub view: AdvisorView,
    pub aim: Aim,
    pub brush: Brush,
    pub counter: Counter<AdviceView>,
    /// Which of a conflict's mends is chosen. Its other rules count on from its last mend.
    pub mend: usize,
    /// Why the position is not being kept, for as long as it is not.
    pub unsaved: Option<Message>,
    /// What the reader had to say of a log that has just been pasted.
    pub notes: Vec<Message>,
    advisor: Advisor,
    /// The game as this window last read it from the store or wrote it, unless it is not there yet.
    stored: Option<Advisor>,
    store: Store,
    forecast: Forecast,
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
    stored: Option<Advisor>,
    unsaved: Option<Message>,
    applied: Result<(), Message>,
}

impl AdvisorScreen {
    /// A game that is not kept yet.
    pub fn begin(store: Store, advisor: Advisor) -> Self {
        Self::new(store, advisor, None)
    }

    pub fn resume(store: Store, advisor: Advisor) -> Self {
        Self::new(store, advisor.clone(), Some(advisor))
    }

    /// A new game that goes on from pasted text, under the `assumed` rules unless it has its own.
    pub fn of_paste(store: Store, text: &str, assumed: Rules) -> anyhow::Result<Self> {
        let reading = read_paste(text, assumed)?;
        let screen = Self::begin(store, Advisor::receive(reading.shared())?);
        Ok(Self { notes: notes_of(reading), ..screen })
    }

    fn new(store: Store, advisor: Advisor, stored: Option<Advisor>) -> Self {
        let mut screen = Self {
            view: advisor.next_game().view(),
            aim: Aim::centred(advisor.rules().size(), advisor.lettering()),
            brush: Brush::new(),
            counter: Counter::new(),
            mend: 0,
            unsaved: None,
            notes: Vec::new(),
            advisor,
            stored,
            store,
            forecast: Forecast::new(),
            follows_advice: true,
            answered: None,
            running: None,
            hiding: None,
        };
        screen.run(None);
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

    fn is_painting(&self) -> bool {
        self.view.copying.is_some()
    }

    /// Carries out any command, keeps the game, and makes its view.
    fn run(&mut self, command: Option<AdvisorCommand>) {
        self.brush.cancel();
        let (mut advisor, store) = (self.advisor.clone(), self.store.clone());
        let seen = self.stored.clone();
        self.notes.clear();
        self.running = Some(Task::start(move || {
            let mut applied = command.map_or(Ok(()), |it| store.instruct(&mut advisor, it));
            let kept = match &seen {
                Some(seen) => store.keep_advised_game(&advisor, seen),
                None => store.add_advised_game(&mut advisor).map(|()| None),
            };
            let unsaved = kept.as_ref().err().cloned();
            if let Ok(Some(newer)) = kept {
                (advisor, applied) = (newer, Err(Message::new("terminal-advisor-moved-on")));
            }
            let stored = if unsaved.is_some() { seen } else { Some(advisor.clone()) };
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
        (self.advisor, self.view, self.unsaved, self.mend) = (advisor, view, unsaved, 0);
        if !self.view.answers.contains(&self.brush.mark) {
            self.brush = Brush::new();
        }
        let prospect = self.forecast.arrive(&self.advisor, habits);
        if self.is_painting() {
            self.counter.stop();
        } else {
            self.counter.start(move |effort| prospect.advice(effort));
        }
        Ok(applied?)
    }

    fn answer(&mut self, kind: AnswerKind) -> anyhow::Result<AdvisorCommand> {
        let cell = self.aim.take()?;
        self.answered = Some(cell);
        Ok(AdvisorCommand::Answer { cell, kind })
    }

    /// Takes up a mark, and paints with it at once if a cell has just been typed.
    fn pick(&mut self, mark: AnswerKind) -> Outcome {
        self.brush.mark = mark;
        if self.aim.typed().is_empty() { Ok(Effect::None) } else { self.perform(Command::Paint) }
    }

    fn erase(&mut self) -> anyhow::Result<AdvisorCommand> {
        let cell = self.aim.take()?;
        Ok(match self.is_painting() {
            true => AdvisorCommand::Paint(Stroke { mark: None, path: vec![cell] }),
            false => AdvisorCommand::Remove(cell),
        })
    }

    /// Follows the mouse or the cursor while a board is being painted.
    fn drag(&mut self, input: &Input) -> Outcome {
        match *input {
            Input::Hover(_) | Input::Release if !self.brush.is_held() => return Ok(Effect::None),
            Input::Release => return self.perform(Command::Paint),
            Input::Hover(cell) => self.aim.move_to(cell),
            Input::Click(cell) => self.brush.put_down(cell, true),
            Input::Key(Key::Esc) => self.brush.cancel(),
            _ => {}
        }
        self.aim.handle(input);
        // Half of a cell's name leads the cursor astray.
        if self.aim.typed().is_empty() {
            self.brush.move_to(self.aim.cell());
        }
        match input {
            Input::RightClick(_) => self.perform(Command::Erase),
            _ => Ok(Effect::None),
        }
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
        let (is_painting, is_over) = (self.is_painting(), view.summary.is_over);
        let is_offered = self.advice().is_some_and(|advice| advice.offer.is_some());
        let can_add = view.their_shots.as_ref().is_some_and(|it| it.offer.is_some());
        let commands = [
            (AddGame, is_offered),
            (NextGame, is_over),
            (Paint, is_painting),
            (BeginStroke, is_painting),
            (CopyBoard, is_painting),
            (Mend, mends > 0),
            (NextMend, mends > 1),
            (MarkMiss, true),
            (MarkHit, true),
            (MarkSunk, view.answers.contains(&AnswerKind::Sunk)),
            (NextRules, view.entries.is_empty()),
            (Undo, view.can_undo),
            (FewerShots, view.volley.is_some()),
            (CopyBoard, !is_painting),
            (Clear, !is_over),
            (Back, true),
            (TheirShot, view.their_shots.is_some()),
            (AddGame, can_add && !is_offered),
            (Erase, true),
            (Suggest, !is_painting),
            (TurnLetters, true),
            (NameShip, true),
            (CycleMark, !is_painting),
            (Export, true),
            (NextOpponent, true),
            (Hide, true),
        ];
        let copy = if is_painting {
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
            Command::MarkMiss if self.is_painting() => return self.pick(AnswerKind::Miss),
            Command::MarkHit if self.is_painting() => return self.pick(AnswerKind::Hit),
            Command::MarkSunk if self.is_painting() => return self.pick(AnswerKind::Sunk),
            Command::BeginStroke if !self.brush.is_down() => {
                self.brush.put_down(self.aim.take()?, false);
                return Ok(Effect::None);
            }
            Command::Paint | Command::BeginStroke => {
                AdvisorCommand::Paint(self.brush.lift(self.aim.take()?))
            }
            Command::NextGame => {
                *self = Self::begin(self.store.clone(), self.advisor.next_game());
                return Ok(Effect::None);
            }
            Command::MarkMiss => self.answer(AnswerKind::Miss)?,
            Command::MarkHit => self.answer(AnswerKind::Hit)?,
            Command::MarkSunk => self.answer(AnswerKind::Sunk)?,
            Command::CycleMark => self.cycle()?,
            Command::NameShip => self.next_name()?,
            Command::Erase => self.erase()?,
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
            Command::TheirShot => AdvisorCommand::TheirShot(self.aim.take()?),
            Command::AddGame => AdvisorCommand::AddGame,
            Command::NextOpponent => AdvisorCommand::Opponent(self.next_opponent()),
            Command::Hide => {
                let (lettering, seed) = (self.advisor.lettering(), fresh_seed());
                let (store, opponent) = (self.store.clone(), self.advisor.opponent().to_owned());
                let hide =
                    move || HidingView::new(rules, &store.habits(&opponent)?, lettering, seed);
                self.hiding = Some(Task::start(hide));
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
        self.run(Some(order));
        Ok(Effect::None)
    }

    fn handle(&mut self, input: &Input) -> Outcome {
        match *input {
            _ if self.is_painting() => {
                self.answered = None;
                return self.drag(input);
            }
            // A nudge of the mouse must not change what the next answer is about.
            Input::Hover(_) | Input::Release => return Ok(Effect::None),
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
        let reading = read_paste(text, self.advisor.rules().without_islands())?;
        (self.follows_advice, self.answered) = (true, None);
        self.run(Some(AdvisorCommand::Load(reading.shared())));
        self.notes = notes_of(reading);
        Ok(Effect::None)
    }

    fn claims(&self, key: Key) -> bool {
        self.aim.claims(key) || (key == Key::Esc && self.brush.is_down())
    }

    fn follows_drags(&self) -> bool {
        self.is_painting() || self.running.is_some()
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
        if let Some(advice) = self.counter.latest().filter(|_| self.running.is_none()) {
            self.forecast.work_ahead(&self.advisor, advice);
        }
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

impl From<AdvisorScreen> for Effect {
    fn from(screen: AdvisorScreen) -> Self {
        Self::Show(Scene::Advisor(screen.into()))
    }
}

fn read_paste(text: &str, assumed: Rules) -> anyhow::Result<Reading> {
    let options = Options { assumed: assumed.into(), ..Options::default() };
    match Document::read(text, &options).map_err(Message::from)? {
        Document::Game(_) => bail!(say!("terminal-advisor-not-a-log")),
        document => Ok(document.into_shots(&options)?),
    }
}

fn notes_of(reading: Reading) -> Vec<Message> {
    reading.notes.into_iter().map(Message::into_sentence).collect()
}
