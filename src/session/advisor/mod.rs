//! Following a game that is played elsewhere.

mod advice;
mod ahead;
mod choice;
mod friend;
mod games;
mod sheet;
mod stored;
mod stroke;
#[cfg(test)]
mod tests;
mod view;
mod words;

use serde::{Deserialize, Serialize};

pub use advice::AdviceView;
pub use choice::{ChoiceView, GameChoice, KnownGame};
pub use friend::TheirShotsView;
pub use games::AdvisorSummary;
use games::Identity;
use sheet::Sheet;
pub use stroke::Stroke;
pub use view::{AdvisorView, ConflictView, Naming, Question};
use words::{AdvisorError, Notice};

use super::board::AnswerKind;
use super::{Lesson, opponent_title};
use crate::analysis::Verdict;
use crate::game::Name;
use crate::habits::{Habits, PastGame, Profile};
use crate::import::SharedLog;
use crate::inference::{NoLayout, search};
use crate::message::{Message, rules::summary};
use crate::position::{Log, Position};
use crate::rules::{Answer, Cell, Lettering, Reveal, Rules, ShipRef, Shot};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Advisor {
    #[serde(flatten)]
    identity: Identity,
    #[serde(flatten)]
    sheet: Sheet,
    #[serde(flatten)]
    labels: Labels,
    /// How things stood before each change, oldest first.
    earlier: Vec<Earlier>,
    /// The cell that the person chose over the suggested one.
    chosen: Option<Cell>,
    /// The cell just answered, whose ship could still be named.
    naming: Option<Cell>,
    #[serde(skip)]
    notices: Vec<Message>,
}

/// What belongs to a board as a whole, and so outlasts the undoing of an entry.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Labels {
    lettering: Lettering,
    /// The name of the opponent's habits, if one was given.
    opponent: Option<String>,
    /// The key of the profile that this board's game was added to, and the game as it then was.
    added: Option<(String, PastGame)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Earlier {
    #[serde(flatten)]
    sheet: Sheet,
    /// If the change replaced the whole board, or its labels.
    labels: Option<Labels>,
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum AdvisorCommand {
    /// Asks about this cell next, or goes back to the suggestions.
    Choose(Option<Cell>),
    /// Answers for a cell. A correction keeps the ship's name where it still applies.
    Answer {
        cell: Cell,
        kind: AnswerKind,
    },
    /// Names the ship on a struck cell, or leaves it unnamed.
    Name {
        cell: Cell,
        letter: Option<char>,
    },
    /// A whole entry, as it was typed.
    #[serde(skip)]
    Enter(Shot),
    Remove(Cell),
    /// Makes one of a conflict's mends, by its index. Its other rules count on from the last.
    Mend(usize),
    /// Starts or ends the copying of a board, in any order.
    Copy(bool),
    /// Copies some of a board in one change.
    Paint(Stroke),
    /// Under Salvo, sets how many shots the person has.
    Volley(usize),
    /// Takes back the last change, or else the last entry that was loaded.
    Undo,
    /// An empty board under these rules, with no islands but theirs.
    Restart(#[cfg_attr(feature = "typescript", ts(type = "string"))] Rules),
    /// The same entries and islands under these rules.
    UseRules(#[cfg_attr(feature = "typescript", ts(type = "string"))] Rules),
    /// Replaces the board.
    Load(SharedLog),
    TurnLetters,
    /// Names cells in the alphabet that the person has just typed in.
    #[serde(skip)]
    Letters(Lettering),
    /// Says who the opponent is: `uniform`, `people`, or a friend's name.
    Opponent(String),
    /// The friend's next shot at the person's fleet. The same cell again takes it back.
    TheirShot(Cell),
    /// Adds the game, finished or not, to the friend's profile. Nothing else does.
    AddGame,
    /// Names the game. With an empty name, it goes by its number.
    Rename(Name),
}

impl Advisor {
    pub fn new(rules: Rules) -> Self {
        Self::of(Log::new(rules), Lettering::usual(&rules))
    }

    pub fn of(log: Log, lettering: Lettering) -> Self {
        Self {
            identity: Identity::default(),
            sheet: Sheet::of(log),
            labels: Labels { lettering, opponent: None, added: None },
            earlier: Vec::new(),
            chosen: None,
            naming: None,
            notices: Vec::new(),
        }
    }

    pub fn log(&self) -> &Log {
        &self.sheet.log
    }

    pub fn rules(&self) -> &Rules {
        &self.log().rules
    }

    pub fn lettering(&self) -> Lettering {
        let lettering = self.labels.lettering;
        if lettering.suits(self.rules().size()) { lettering } else { Lettering::Top }
    }

    /// The name of the opponent's habits: a built-in one, or a friend's.
    pub fn opponent(&self) -> &str {
        self.labels.opponent.as_deref().unwrap_or(Habits::UNIFORM)
    }

    /// Whether anyone has said who the opponent is.
    pub fn has_opponent(&self) -> bool {
        self.labels.opponent.is_some()
    }

    /// What another advisor needs to show the same.
    pub fn shared(&self) -> SharedLog {
        let (lettering, opponent) = (Some(self.lettering()), Some(self.opponent().to_owned()));
        SharedLog { log: self.log().clone(), lettering, opponent }
    }

    /// Carries out the command, and gives its one effect, if it has any: a lesson for the friend's
    /// profile. Keep the changed advisor only once that is stored.
    ///
    /// Only a mend, a change of rules and a load can be slow.
    pub fn apply(&mut self, command: AdvisorCommand) -> Result<Option<Lesson>, Message> {
        use AdvisorCommand::{Load, Restart, TurnLetters, Undo};
        let mut next = Self { notices: Vec::new(), ..self.clone() };
        if command != TurnLetters {
            (next.chosen, next.naming) = (None, None);
        }
        let (is_undo, is_new_board) = (command == Undo, matches!(command, Load(_) | Restart(_)));
        let lesson = next.carry_out(command).map_err(|it| it.lettered(self.lettering()))?;
        let is_change = next.sheet != self.sheet;
        let is_relabelled = next.labels != self.labels;
        if !is_undo && (is_change || is_new_board && is_relabelled) {
            let labels = (is_new_board || is_relabelled).then(|| self.labels.clone());
            next.earlier.push(Earlier { sheet: self.sheet.clone(), labels });
        }
        *self = next;
        Ok(lesson)
    }

    fn carry_out(&mut self, command: AdvisorCommand) -> Result<Option<Lesson>, Message> {
        match command {
            AdvisorCommand::Choose(cell) => {
                let probe = |cell| sheet::check(*self.rules(), Shot { cell, answer: Answer::Miss });
                cell.map_or(Ok(()), probe)?;
                self.chosen = cell;
            }
            AdvisorCommand::Answer { cell, kind } => {
                let answer = kind.replacing(self.sheet.answer_at(cell));
                self.naming = (answer.ship().is_none() && self.takes_name(answer)).then_some(cell);
                self.enter(Shot { cell, answer })?;
            }
            AdvisorCommand::Name { cell, letter } => {
                let name = letter.map(ShipRef::Letter);
                let answer = match self.sheet.answer_at(cell) {
                    Some(Answer::Hit(_)) => Answer::Hit(name),
                    Some(Answer::Sunk(_, span)) => Answer::Sunk(name, span),
                    _ => return Err(AdvisorError::NotAHit { cell }.into()),
                };
                self.sheet.enter(Shot { cell, answer })?;
                self.say(Notice::Entered { shot: Shot { cell, answer } });
            }
            AdvisorCommand::Enter(shot) => self.enter(shot)?,
            AdvisorCommand::Remove(cell) => {
                self.sheet.remove(cell)?;
                self.say(Notice::Removed { cell });
            }
            AdvisorCommand::Mend(index) => self.mend(index)?,
            AdvisorCommand::Copy(copying) => {
                self.sheet.copying = copying;
                self.say(if copying { Notice::Copying } else { Notice::Ordered });
            }
            AdvisorCommand::Paint(stroke) => self.paint(&stroke)?,
            AdvisorCommand::Volley(shots) => {
                let most = self.rules().full_volley();
                if most == 1 || !(1..=most).contains(&shots) {
                    return Err(AdvisorError::VolleySize { most }.into());
                }
                self.sheet.volley = Some(shots);
                self.say(Notice::Volley { shots });
            }
            AdvisorCommand::Undo => self.undo()?,
            AdvisorCommand::Restart(rules) => {
                self.load(Log::new(rules).into())?;
                self.notices = vec![Notice::Emptied.into()];
            }
            AdvisorCommand::UseRules(rules) => self.use_rules(rules)?,
            AdvisorCommand::Load(shared) => self.load(shared)?,
            AdvisorCommand::TurnLetters => {
                self.labels.lettering = self.lettering().next(self.rules().size());
                if self.lettering() == Lettering::Cyrillic {
                    self.say(Notice::Cyrillic);
                }
            }
            AdvisorCommand::Letters(lettering) => self.labels.lettering = lettering,
            AdvisorCommand::Opponent(name) => {
                self.face(&name)?;
                // A lesson with no games begins the profile, so that the friend is listed.
                let lesson = self.friend().map(|name| Lesson::of(name, Vec::new()));
                lesson.iter().for_each(|_| self.say(Notice::HowToAdd));
                return Ok(lesson);
            }
            AdvisorCommand::TheirShot(cell) => self.toggle_their_shot(cell)?,
            AdvisorCommand::AddGame => return self.add_game().map(Some),
            AdvisorCommand::Rename(name) => self.identity.name = name,
        }
        Ok(None)
    }

    fn enter(&mut self, shot: Shot) -> Result<(), Message> {
        let notice = match self.sheet.enter(shot)? {
            None => Notice::Entered { shot },
            Some(old) if old == shot.answer => Notice::AlreadyEntered { shot },
            Some(from) => Notice::Corrected { cell: shot.cell, from, to: shot.answer },
        };
        self.say(notice);
        Ok(())
    }

    fn paint(&mut self, stroke: &Stroke) -> Result<(), Message> {
        let cells = self.sheet.paint(stroke)?;
        let is_nameable = |&cell: &Cell| {
            self.sheet.answer_at(cell).is_some_and(|it| it.ship().is_none() && self.takes_name(it))
        };
        self.naming = cells.last().copied().filter(is_nameable);
        match (&cells[..], cells.first().and_then(|&cell| self.sheet.answer_at(cell))) {
            ([], _) => {}
            (&[cell], Some(answer)) => self.say(Notice::Entered { shot: Shot { cell, answer } }),
            (&[cell], None) => self.say(Notice::Removed { cell }),
            (_, Some(_)) => self.say(Notice::Painted { cells: cells.len() }),
            (_, None) => self.say(Notice::Erased { cells: cells.len() }),
        }
        Ok(())
    }

    fn mend(&mut self, index: usize) -> Result<(), AdvisorError> {
        let Verdict::Conflict(conflict) = self.log().check() else {
            return Err(AdvisorError::NoConflict);
        };
        let Some(&mend) = conflict.mends.get(index) else {
            let rules = conflict.other_rules.get(index - conflict.mends.len());
            let missing = AdvisorError::NoSuchMend { number: index.wrapping_add(1) };
            return self.use_rules(*rules.ok_or(missing)?);
        };
        self.sheet.mend(mend);
        self.say(Notice::Mended { mend: mend.message(self.rules().fleet()) });
        Ok(())
    }

    fn undo(&mut self) -> Result<(), AdvisorError> {
        if let Some(Earlier { sheet, labels }) = self.earlier.pop() {
            self.sheet = sheet;
            labels.into_iter().for_each(|labels| self.labels = labels);
        } else {
            self.sheet.log.entries.pop().ok_or(AdvisorError::NothingToUndo)?;
        }
        self.say(Notice::Undone);
        Ok(())
    }

    fn use_rules(&mut self, rules: Rules) -> Result<(), AdvisorError> {
        let old = *self.rules();
        self.sheet.use_rules(rules)?;
        ensure_fleet_fits(*self.rules())?;
        if self.log().entries.is_empty() {
            self.suit_letters_to_new_board(&old);
        }
        self.say(Notice::Rules { summary: summary(self.rules()) });
        Ok(())
    }

    fn load(&mut self, SharedLog { log, lettering, opponent }: SharedLog) -> Result<(), Message> {
        ensure_fleet_fits(log.rules)?;
        log.entries.iter().try_for_each(|entry| sheet::check(log.rules, entry.shot))?;
        let old = std::mem::replace(&mut self.sheet, Sheet::of(log)).log;
        self.suit_letters_to_new_board(&old.rules);
        self.labels.lettering = lettering.unwrap_or(self.labels.lettering);
        if old != *self.log() {
            self.labels.added = None;
            if !old.entries.is_empty() {
                self.say(Notice::Replaced);
            }
        }
        if let Some(name) = opponent.filter(|name| name != self.opponent()) {
            self.face(&name)?;
            if self.friend().is_some() {
                self.say(Notice::GamesNotSent);
            }
        }
        Ok(())
    }

    /// Letters that the person has turned stay so, but a Latin log is not answered in Cyrillic.
    fn suit_letters_to_new_board(&mut self, old: &Rules) {
        let is_chosen = match self.labels.lettering {
            Lettering::Cyrillic => self.log().entries.is_empty(),
            latin => latin != Lettering::usual(old),
        };
        if !is_chosen {
            self.labels.lettering = Lettering::usual(self.rules());
        }
    }

    fn face(&mut self, name: &str) -> Result<(), Message> {
        self.labels.opponent = Some(match Habits::built_in(name) {
            Some(Habits::Uniform) => Habits::UNIFORM.to_owned(),
            Some(_) => Habits::PEOPLE.to_owned(),
            None => Profile::named(name)?.name().to_owned(),
        });
        self.say(Notice::Opponent { opponent: opponent_title(self.opponent()) });
        Ok(())
    }

    /// The opponent's name, if they have a profile.
    fn friend(&self) -> Option<&str> {
        self.labels.opponent.as_deref().filter(|name| Habits::built_in(name).is_none())
    }

    /// The answers that the rules can give.
    fn answers(&self) -> Vec<AnswerKind> {
        let sunk = (self.rules().reveal() != Reveal::Silent).then_some(AnswerKind::Sunk);
        [AnswerKind::Miss, AnswerKind::Hit].into_iter().chain(sunk).collect()
    }

    /// Whether the rules have the ship named with such an answer.
    fn takes_name(&self, answer: Answer) -> bool {
        match self.rules().reveal() {
            Reveal::Silent | Reveal::Sunk => false,
            Reveal::Name | Reveal::Cells => answer.sank(),
            Reveal::Hits => answer.struck(),
        }
    }

    fn say(&mut self, notice: Notice) {
        self.notices.push(self.lettered(notice));
    }

    fn lettered(&self, message: impl Into<Message>) -> Message {
        message.into().lettered(self.lettering())
    }
}

fn ensure_fleet_fits(rules: Rules) -> Result<(), AdvisorError> {
    search(&Position::empty(rules)).map(drop).map_err(|cause| match cause {
        NoLayout::Impossible => AdvisorError::NoRoom,
        NoLayout::Undecided => AdvisorError::NoRoomFound,
    })
}
