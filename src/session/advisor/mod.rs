//! Following a game that is played elsewhere.
//!
//! There is one policy for an entry. It is the next shot in order, unless its cell has an entry,
//! which it then corrects in place. Only while a board is being copied does it have no order.

mod opponent;
mod stored;
#[cfg(test)]
mod tests;
mod view;

use serde::Deserialize;

pub use view::{AdviceView, AdvisorView, ConflictView, MendView, Naming, Question};

use super::board::AnswerKind;
use super::menu::ensure_fleet_fits;
use super::{Lesson, Refusal, wording};
use crate::analysis::{Mend, Verdict};
use crate::inference::Prior;
use crate::notation::{ReadError, Transcript};
use crate::players::Strategy;
use crate::position::{Entry, Log, Position, Sequence};
use crate::rules::{Answer, Cell, Lettering, Reveal, Rules, RulesSpec, ShipRef, Shot};

#[derive(Debug, Clone, PartialEq)]
pub struct Advisor {
    position: Log,
    /// The position before each change, as a log.
    earlier: Vec<String>,
    lettering: Lettering,
    /// Whether a board is being copied, so that entries have no order.
    copying: bool,
    /// Under Salvo, the shots in the person's volleys, if they have lost a ship.
    volley: Option<usize>,
    /// The cell that the person chose over the suggested one.
    chosen: Option<Cell>,
    /// The cell just answered, whose ship could still be named.
    naming: Option<Cell>,
    notice: Option<String>,
    /// The name of the opponent's habits, if one was given.
    opponent: Option<String>,
    lesson: Option<Lesson>,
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
    /// Makes one of a conflict's mends, by its index.
    Mend(usize),
    /// Starts or ends the copying of a board, in any order.
    Copy(bool),
    /// Under Salvo, sets how many shots the person has.
    Volley(usize),
    /// Takes back the last change, or else the last entry that was loaded.
    Undo,
    /// An empty board under these rules.
    Restart(#[cfg_attr(feature = "typescript", ts(type = "string"))] Rules),
    /// The same entries under these rules.
    UseRules(#[cfg_attr(feature = "typescript", ts(type = "string"))] Rules),
    /// Replaces the position with a shot log or a grid, under the same rules unless it names any.
    Load(String),
    TurnLetters,
    /// Names cells in the alphabet that the person has just typed in.
    #[serde(skip)]
    Letters(Lettering),
    /// Says who the opponent is: `uniform`, `people`, or a friend's name.
    Opponent(String),
}

impl Advisor {
    pub fn new(rules: Rules) -> Self {
        Self::of_position(Log::new(rules), Lettering::usual(&rules))
    }

    pub fn of_position(position: Log, lettering: Lettering) -> Self {
        Self {
            position,
            earlier: Vec::new(),
            lettering,
            copying: false,
            volley: None,
            chosen: None,
            naming: None,
            notice: None,
            opponent: None,
            lesson: None,
        }
    }

    pub fn position(&self) -> &Log {
        &self.position
    }

    pub fn rules(&self) -> &Rules {
        &self.position.rules
    }

    pub fn lettering(&self) -> Lettering {
        if self.lettering.suits(self.rules().size()) { self.lettering } else { Lettering::Top }
    }

    /// Whether the whole fleet is sunk.
    pub fn is_over(&self) -> bool {
        self.position.first_answers().is_over()
    }

    pub fn is_copying(&self) -> bool {
        self.copying
    }

    pub fn chosen(&self) -> Option<Cell> {
        self.chosen
    }

    /// What the last command came to.
    pub fn notice(&self) -> Option<&str> {
        self.notice.as_deref()
    }

    /// What was entered for a cell.
    pub fn answer_at(&self, cell: Cell) -> Option<Answer> {
        self.index_of(cell).map(|index| self.position.entries[index].shot.answer)
    }

    /// If a turn has several shots, the cells that `shooter` would name for the rest of this one.
    /// They stay the same while its answers are entered, since it was fired before any of them.
    pub fn rest_of_volley(&self, prior: &Prior, shooter: Strategy, seed: u64) -> Option<Vec<Cell>> {
        let size = Some(self.volley_size()).filter(|&size| size > 1 && !self.copying)?;
        let answered = self.answered_in_volley();
        let mut before = self.position.clone();
        before.entries.truncate(before.entries.len() - answered);
        let cells =
            shooter.choose_volley_given(&before.first_answers(), prior, size, seed).into_iter();
        let left = if self.is_over() { 0 } else { size - answered };
        Some(cells.filter(|&cell| self.index_of(cell).is_none()).take(left).collect())
    }

    /// Carries out the command. Only a mend, a change of rules and a load can be slow.
    pub fn apply(&mut self, command: AdvisorCommand) -> Result<(), Refusal> {
        self.lesson = None;
        let mut next = Self { chosen: None, naming: None, ..self.clone() };
        let is_load = matches!(command, AdvisorCommand::Load(_));
        let notice = next.carry_out(command, self).map_err(|it| Refusal::new(self.spell(it)))?;
        next.notice = notice.map(|notice| next.spell(notice));
        next.lesson = next.lesson_since(self, is_load);
        *self = next;
        Ok(())
    }

    /// Gives what to tell the person, whether it worked or not.
    fn carry_out(&mut self, command: AdvisorCommand, old: &Self) -> Result<Option<String>, String> {
        let notice = match command {
            AdvisorCommand::Choose(cell) => {
                cell.map_or(Ok(()), |cell| self.check(Shot { cell, answer: Answer::Miss }))?;
                self.chosen = cell;
                return Ok(None);
            }
            AdvisorCommand::TurnLetters => {
                self.lettering = self.lettering().next(self.rules().size());
                (self.chosen, self.naming) = (old.chosen, old.naming);
                let is_cyrillic = self.lettering == Lettering::Cyrillic;
                return Ok(is_cyrillic.then(|| "The letters are now Cyrillic, А to К.".into()));
            }
            AdvisorCommand::Letters(lettering) => {
                self.lettering = lettering;
                return Ok(None);
            }
            AdvisorCommand::Answer { cell, kind } => {
                let answer = self.answer_of_kind(cell, kind);
                let wants_name = answer.ship().is_none() && self.takes_name(answer);
                self.naming = wants_name.then_some(cell);
                self.enter(Shot { cell, answer })?
            }
            AdvisorCommand::Name { cell, letter } => {
                let name = letter.map(ShipRef::Letter);
                let answer = match self.answer_at(cell) {
                    Some(Answer::Hit(_)) => Answer::Hit(name),
                    Some(Answer::Sunk(_, span)) => Answer::Sunk(name, span),
                    _ => return Err(format!("{cell} is not a hit, so it has no ship to name")),
                };
                self.enter(Shot { cell, answer })?;
                format!("Entered {cell} {answer}.")
            }
            AdvisorCommand::Enter(shot) => self.enter(shot)?,
            AdvisorCommand::Remove(cell) => {
                self.index_of(cell).ok_or(format!("{cell} has no entry"))?;
                self.set_entries(self.entries_without(cell));
                format!("Removed {cell}.")
            }
            AdvisorCommand::Mend(index) => self.mend(index)?,
            AdvisorCommand::Copy(copying) => {
                self.copying = copying;
                match copying {
                    true => "Enter the board's cells in any order.".into(),
                    false => "Later answers will count in the order that you give them.".into(),
                }
            }
            AdvisorCommand::Volley(shots) => {
                let most = self.rules().full_volley();
                if most == 1 {
                    return Err("under these rules a turn has one shot".into());
                } else if !(1..=most).contains(&shots) {
                    return Err(format!("under these rules a turn has from 1 to {most} shots"));
                }
                self.volley = Some(shots);
                format!("A volley now has {}.", wording::counted(shots, "shot"))
            }
            AdvisorCommand::Undo => self.undo()?,
            AdvisorCommand::Opponent(name) => self.face(&name)?,
            AdvisorCommand::Restart(rules) => {
                self.replace(Log::new(rules), None)?;
                "The board is empty. Undo brings back the last one.".into()
            }
            AdvisorCommand::UseRules(rules) => {
                let text = Log { rules, ..self.position.clone() }.to_string();
                let position = Log::from_text(&text).map_err(|cause| {
                    let cause = match cause {
                        ReadError::Line(entry, _) => entry.text,
                        cause => cause.to_string(),
                    };
                    format!("start over first, since an entry does not suit those rules: {cause}")
                })?;
                self.replace(position, Some(self.lettering))?;
                format!("The rules are now: {}", wording::rules_summary(&rules))
            }
            AdvisorCommand::Load(text) => {
                let own = self.rules().without_islands().to_string().parse().unwrap_or_default();
                let read = Transcript::read_assuming(&text, RulesSpec::default(), own);
                let read = read.map_err(|cause| cause.to_string())?;
                self.replace(Log::of_transcript(&read), read.lettering)?;
                let replaces = old.position != self.position && !old.position.entries.is_empty();
                let replaced = "This position has replaced yours. Undo brings yours back.";
                let notes = read.notes.iter().map(String::as_str);
                let sentences = replaces.then_some(replaced).into_iter().chain(notes);
                return Ok(sentences.map(wording::sentence).reduce(|all, next| all + " " + &next));
            }
        };
        Ok(Some(notice))
    }

    fn enter(&mut self, shot: Shot) -> Result<String, String> {
        self.check(shot)?;
        let mut entries = self.entries_without(shot.cell);
        let old = self.index_of(shot.cell).map(|index| (index, self.position.entries[index]));
        let notice = match old {
            Some((_, old)) if old.shot == shot => format!("{shot} was already entered."),
            Some((_, old)) => {
                format!("Corrected {} from {} to {}.", shot.cell, old.shot.answer, shot.answer)
            }
            None => format!("Entered {shot}."),
        };
        match old {
            Some((index, old)) => entries.insert(index, Entry { shot, ..old }),
            None if self.answered_in_volley() > 0 => {
                entries.push(Entry { shot, sequence: Sequence::SameVolley });
            }
            None => entries.push(Entry { shot, sequence: Sequence::InOrder }),
        }
        // A copied cell may have been shot at any time, so no order is left to rely on.
        let is_copied = self.copying && old.is_none();
        self.set_entries(if is_copied { Mend::ForgetOrder.applied_to(&entries) } else { entries });
        Ok(notice)
    }

    fn check(&self, shot: Shot) -> Result<(), String> {
        if self.rules().islands().contains(shot.cell) {
            return Err(format!("{} is an island", shot.cell));
        }
        Position::empty(*self.rules()).record_unchecked(shot).map_err(|cause| cause.to_string())
    }

    fn mend(&mut self, index: usize) -> Result<String, String> {
        let Verdict::Conflict(conflict) = self.position.check() else {
            return Err("there is no conflict to mend".into());
        };
        let missing = || format!("there is no mend {}", index.wrapping_add(1));
        let &mend = conflict.mends.get(index).ok_or_else(missing)?;
        self.set_entries(mend.applied_to(&self.position.entries));
        self.copying |= mend == Mend::ForgetOrder;
        Ok(format!("Done: {}.", mend.describe(self.rules().fleet())))
    }

    fn undo(&mut self) -> Result<String, String> {
        match self.earlier.pop() {
            Some(log) => self.position = Log::from_text(&log).map_err(|it| it.to_string())?,
            None => drop(self.position.entries.pop().ok_or("there is nothing to undo")?),
        }
        Ok("Took back the last change.".into())
    }

    fn replace(&mut self, new: Log, lettering: Option<Lettering>) -> Result<(), String> {
        ensure_fleet_fits(new.rules).map_err(|refusal| refusal.to_string())?;
        // Cyrillic outlasts a change of rules, but a Latin log must be answered in its own letters.
        let keeps_letters = match self.lettering {
            Lettering::Cyrillic => new.entries.is_empty(),
            Lettering::Side | Lettering::Top => new.rules == *self.rules(),
        };
        let otherwise = if keeps_letters { self.lettering } else { Lettering::usual(&new.rules) };
        self.lettering = lettering.unwrap_or(otherwise);
        (self.copying, self.volley) = (false, None);
        self.set_position(new);
        Ok(())
    }

    fn set_entries(&mut self, entries: Vec<Entry>) {
        self.set_position(Log { rules: *self.rules(), entries });
    }

    fn set_position(&mut self, position: Log) {
        if position != self.position {
            self.earlier.push(std::mem::replace(&mut self.position, position).to_string());
        }
    }

    fn index_of(&self, cell: Cell) -> Option<usize> {
        self.position.entries.iter().position(|entry| entry.shot.cell == cell)
    }

    fn entries_without(&self, cell: Cell) -> Vec<Entry> {
        self.position.entries.iter().copied().filter(|entry| entry.shot.cell != cell).collect()
    }

    /// An answer of this kind, with what the cell's entry already says of the ship.
    fn answer_of_kind(&self, cell: Cell, kind: AnswerKind) -> Answer {
        let old = self.answer_at(cell).unwrap_or(Answer::Miss);
        match kind {
            AnswerKind::Miss => Answer::Miss,
            AnswerKind::Hit => Answer::Hit(old.ship()),
            AnswerKind::Sunk => Answer::Sunk(old.ship(), old.span()),
        }
    }

    /// Whether the rules have the ship named with such an answer.
    fn takes_name(&self, answer: Answer) -> bool {
        match self.rules().reveal() {
            Reveal::Silent | Reveal::Sunk => false,
            Reveal::Name | Reveal::Cells => answer.sank(),
            Reveal::Hits => answer.struck(),
        }
    }

    fn volley_size(&self) -> usize {
        self.volley.unwrap_or(usize::MAX).clamp(1, self.rules().full_volley())
    }

    /// The entries of a volley that is still open.
    fn answered_in_volley(&self) -> usize {
        let entries = &self.position.entries;
        let start = entries.iter().rposition(|entry| entry.sequence != Sequence::SameVolley);
        let start = start.filter(|&start| entries[start].sequence == Sequence::InOrder);
        let answered = start.map_or(0, |start| entries.len() - start);
        if answered < self.volley_size() { answered } else { 0 }
    }

    fn spell(&self, sentence: String) -> String {
        wording::relettered(sentence, self.lettering())
    }
}
