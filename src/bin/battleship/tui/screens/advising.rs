//! Following a game that is played elsewhere.

use evil_battleship::analysis::{Conflict, Verdict};
use evil_battleship::game::Advisor;
use evil_battleship::inference::Evidence;
use evil_battleship::players::Shooter;
use evil_battleship::rules::Shot;
use evil_battleship::{Answer, Cell, Reveal, Rules, ShipRef};

use super::{Notice, Route, Screen, export};
use crate::tui::aim::Aim;
use crate::tui::command::{Command, Keymap};
use crate::tui::counter::Counter;
use crate::tui::input::{Input, Key};
use crate::tui::worker::{Task, Worker, finished};

const HIT: Answer = Answer::Hit(None);
const SUNK: Answer = Answer::Sunk(None, None);

/// What the marks call for next.
pub enum Counsel {
    Shoot(Cell),
    Mend(Conflict),
    /// The whole fleet has been found.
    Rest,
    /// The search ran out of budget.
    Unknown,
}

pub struct Advising {
    pub advisor: Advisor,
    pub aim: Aim,
    pub counter: Counter,
    /// `None` while it is being worked out.
    pub counsel: Option<Counsel>,
    /// The marks as of the last counsel, with each sunk ship that can lie in only one place.
    pub wrecks: Evidence,
    pub notice: Option<Notice>,
    /// Until the cursor is moved it goes from one suggestion to the next, so a turn takes one key.
    follows_counsel: bool,
    worker: Worker,
    task: Option<Task<(Counsel, Evidence)>>,
}

impl Advising {
    pub fn new(rules: Rules) -> Self {
        let advisor = Advisor::new(rules);
        let mut advising = Self {
            aim: Aim::centred(rules.size()),
            counter: Counter::new(&advisor.evidence()),
            wrecks: advisor.evidence(),
            advisor,
            counsel: None,
            notice: None,
            follows_counsel: true,
            worker: Worker::new(),
            task: None,
        };
        advising.reconsider();
        advising
    }

    pub fn suggestion(&self) -> Option<Cell> {
        match self.counsel {
            Some(Counsel::Shoot(cell)) => Some(cell),
            _ => None,
        }
    }

    pub fn conflict(&self) -> Option<&Conflict> {
        match &self.counsel {
            Some(Counsel::Mend(conflict)) => Some(conflict),
            _ => None,
        }
    }

    /// The marks as a log that `advise` reads, if there are any. A grid would lose the names on hits.
    pub fn keepsake(&self) -> Option<String> {
        (!self.advisor.entries().is_empty()).then(|| {
            let log = self.advisor.to_text();
            format!("# Your marks. `battleship advise` can go on from here.\n{log}")
        })
    }

    fn reconsider(&mut self) {
        self.counter.follow(&self.advisor.evidence());
        self.counsel = None;
        let advisor = self.advisor.clone();
        self.task =
            Some(self.worker.start(move || (counsel(&advisor), advisor.evidence_with_wrecks())));
    }

    /// Replaces the mark at the cursor with `change(mark)`.
    fn remark(
        &mut self,
        change: impl FnOnce(Option<Answer>) -> Option<Answer>,
    ) -> anyhow::Result<()> {
        let cell = self.aim.take()?;
        match change(self.advisor.entry_at(cell).map(|entry| entry.shot.answer)) {
            Some(answer) => self.advisor.mark(Shot { cell, answer })?,
            None => drop(self.advisor.remove(cell)),
        }
        Ok(())
    }

    fn edit(&mut self, command: Command) -> anyhow::Result<()> {
        let rules = *self.advisor.rules();
        match command {
            Command::MarkMiss => self.remark(|_| Some(Answer::Miss))?,
            Command::MarkHit => self.remark(|_| Some(HIT))?,
            Command::MarkSunk => self.remark(|_| Some(SUNK))?,
            Command::Erase => self.remark(|_| None)?,
            Command::CycleMark => self.remark(|mark| next_mark(&rules, mark))?,
            Command::NameShip => self.remark(|mark| mark.map(|mark| next_name(&rules, mark)))?,
            Command::Undo => anyhow::ensure!(self.advisor.undo(), "there is nothing to take back"),
            Command::Clear => self.advisor.clear(),
            Command::Mend => {
                if let Some(&mend) = self.conflict().and_then(|conflict| conflict.mends.first()) {
                    self.advisor.apply(mend);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn follow_counsel(&mut self) {
        if let Some(cell) = self.suggestion().filter(|_| self.follows_counsel) {
            self.aim.move_to(cell);
        }
    }
}

fn counsel(advisor: &Advisor) -> Counsel {
    match advisor.check() {
        Verdict::Fits(_) => {
            Shooter::Master.choose(&advisor.evidence(), 0).map_or(Counsel::Rest, Counsel::Shoot)
        }
        Verdict::Conflict(conflict) => Counsel::Mend(conflict),
        Verdict::Undecided => Counsel::Unknown,
    }
}

fn next_mark(rules: &Rules, mark: Option<Answer>) -> Option<Answer> {
    match mark {
        None => Some(Answer::Miss),
        Some(Answer::Miss) => Some(HIT),
        Some(Answer::Hit(_)) if rules.reveal() != Reveal::Silent => Some(SUNK),
        Some(_) => None,
    }
}

/// The same mark with the next of the fleet's letters, or with none after the last.
fn next_name(rules: &Rules, mark: Answer) -> Answer {
    let letters = rules.fleet().ships().iter().map(|kind| kind.letter());
    let is_later =
        |&letter: &char| !matches!(mark.ship(), Some(ShipRef::Letter(old)) if letter <= old);
    let name = letters.filter(is_later).min().map(ShipRef::Letter);
    match mark {
        Answer::Miss => mark,
        Answer::Hit(_) => Answer::Hit(name),
        Answer::Sunk(_, span) => Answer::Sunk(name, span),
    }
}

impl Screen for Advising {
    fn keymap(&self) -> Keymap {
        use Command::{Back, Clear, CycleMark, Erase, MarkHit, MarkMiss, MarkSunk, Mend};
        use Command::{Export, NameShip, Suggest, TurnLetters, Undo};
        let rules = self.advisor.rules();
        let tells_sinkings = rules.reveal() != Reveal::Silent;
        let can_mend = self.conflict().is_some_and(|conflict| !conflict.mends.is_empty());
        let commands: Vec<Command> = [
            MarkMiss,
            MarkHit,
            MarkSunk,
            Mend,
            Erase,
            Undo,
            TurnLetters,
            Suggest,
            NameShip,
            CycleMark,
            Export,
            Clear,
            Back,
        ]
        .into_iter()
        .filter(|command| match command {
            MarkSunk | NameShip => tells_sinkings,
            Mend => can_mend,
            _ => true,
        })
        .collect();
        Keymap::new(&commands, rules.size().rows())
    }

    fn obey(&mut self, command: Command) -> Option<Route> {
        self.notice = None;
        match command {
            Command::TurnLetters => {
                self.aim.lettering = self.aim.lettering.next(self.advisor.rules().size());
                return None;
            }
            Command::Export => {
                self.notice = Some(export(&self.advisor.to_text()));
                return None;
            }
            Command::Suggest | Command::Clear => self.follows_counsel = true,
            // These are pressed again and again on one cell.
            Command::CycleMark | Command::NameShip => self.follows_counsel = false,
            _ => {}
        }
        let before = self.advisor.entries().to_vec();
        self.notice = self.edit(command).err().map(Notice::problem);
        if self.advisor.entries() != before {
            self.reconsider();
        }
        self.follow_counsel();
        None
    }

    fn handle(&mut self, input: Input) -> Option<Route> {
        self.notice = None;
        self.follows_counsel = false;
        self.aim.handle(input);
        match input {
            Input::Click(_) => self.obey(Command::CycleMark),
            Input::RightClick(_) => self.obey(Command::Erase),
            Input::Key(Key::Char('h')) => {
                let key = self.keymap().key(Command::MarkHit);
                self.notice =
                    Some(Notice::plain(format!("H is a row; a hit is marked with {key}.")));
                None
            }
            _ => None,
        }
    }

    fn claims(&self, key: Key) -> bool {
        self.aim.claims(key)
    }

    fn poll(&mut self) -> Option<Route> {
        self.counter.poll();
        let (counsel, wrecks) = finished(&mut self.task)?;
        (self.counsel, self.wrecks) = (Some(counsel), wrecks);
        self.follow_counsel();
        None
    }

    fn is_busy(&self) -> bool {
        self.task.is_some() || self.counter.is_counting()
    }

    fn defers(&self, command: Option<Command>) -> bool {
        let marks =
            matches!(command, Some(Command::MarkMiss | Command::MarkHit | Command::MarkSunk));
        marks && self.follows_counsel && self.task.is_some()
    }
}
