//! What the advisor shows at once: its entries, its questions, and any conflict.

use serde::Serialize;

use super::words::{AdviceMessage, ConflictMessage};
use super::{Advisor, AdvisorSummary, TheirShotsView};
use crate::analysis::{Conflict, Mend, Verdict, with_wrecks};
use crate::habits::{Habits, Profile};
use crate::inference::search;
use crate::message::answers::EntryMessage;
use crate::message::rules::{RulesMessage, outcome, title};
use crate::message::{Argument, Message};
use crate::position::{Log, Position, Sequence};
use crate::rules::{Cell, CellSet, Preset, Rules, ShipRef, Shot, Turns};
use crate::session::board::{AnswerKind, BoardView, ShotView};
use crate::session::{RulesView, opponent_title};

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct AdvisorView {
    pub summary: AdvisorSummary,
    pub rules: RulesView,
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub log: Log,
    pub board: BoardView,
    /// Oldest first.
    pub entries: Vec<ShotView>,
    /// The answers that the rules can give.
    pub answers: Vec<AnswerKind>,
    /// The question about a cell that the person chose. It comes before the advice's.
    pub question: Option<Question>,
    pub naming: Option<Naming>,
    /// While there is one, no advice can be had. A board that is still being copied has none.
    pub conflict: Option<ConflictView>,
    /// While a board is being copied, what to do.
    pub copying: Option<Message>,
    /// Under Salvo, the shots in a volley now, and at most.
    pub volley: Option<(usize, usize)>,
    /// Why the entries may not say what was meant.
    pub caution: Option<Message>,
    /// What the last command came to, in sentences.
    pub notices: Vec<Message>,
    pub can_undo: bool,
    /// The name of the opponent's habits, and the key of their profile if they are a friend.
    pub opponent: String,
    pub profile_key: Option<String>,
    /// Only a friend's are taken.
    pub their_shots: Option<TheirShotsView>,
    /// The built-in opponents, and this one: each with its name and its title.
    pub opponents: Vec<(String, Message)>,
}

/// The cell that the next answer is about.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Question {
    pub cell: Cell,
    pub text: Message,
    /// What was entered for it, if the answer will be a correction.
    pub entered: Option<AnswerKind>,
}

/// Asks which ship was struck. It may be left unanswered.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Naming {
    pub cell: Cell,
    pub text: Message,
    /// Each kind's letter and name.
    pub ships: Vec<(char, Message)>,
    /// The letter that has been entered.
    pub given: Option<char>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ConflictView {
    pub text: Message,
    /// The entries that cannot all be true.
    pub cells: Vec<Cell>,
    /// Likeliest first. Offer `shown` of them, with the rest one step away.
    pub mends: Vec<Message>,
    pub shown: usize,
    /// The offers of other rules that fit.
    pub other_rules: Vec<Message>,
}

impl Advisor {
    /// It takes a few searches, and more if the entries conflict.
    pub fn view(&self) -> AdvisorView {
        let (log, rules, lettering) = (self.log(), self.rules(), self.lettering());
        let (drawn, conflict, caution) = match self.verdict() {
            Verdict::Fits(position, _) => (with_wrecks(&position), None, log.caution()),
            Verdict::Conflict(conflict) => (self.as_entered(), Some(conflict), None),
            Verdict::Undecided => (self.as_entered(), None, None),
        };
        let shots = log.entries.iter().map(|entry| {
            let view = ShotView::of(rules, entry.shot, lettering);
            // Every cell of a painted wreck is marked, and none is known to be the one that sank it.
            let is_wreck = entry.sequence == Sequence::Unordered && view.kind == AnswerKind::Sunk;
            let sunk = EntryMessage::Answer { kind: "sunk" }.into();
            if is_wreck { ShotView { answer: sunk, ..view } } else { view }
        });
        let board = BoardView::hidden(&drawn, lettering);
        // There is no need to ask for a name that the other entries give away.
        let unnamed = self.naming.filter(|&it| board.at(it).is_some_and(|it| it.letter.is_none()));
        let opponents = [Habits::UNIFORM, Habits::PEOPLE].into_iter().chain(self.friend());
        AdvisorView {
            summary: self.summary(),
            rules: RulesView::of(rules),
            log: log.clone(),
            board,
            entries: shots.collect(),
            answers: self.answers(),
            question: self.chosen.map(|cell| self.question(cell)),
            naming: unnamed.or(self.chosen).and_then(|cell| self.naming(cell)),
            conflict: conflict.map(|conflict| self.conflict(&conflict)),
            copying: self.sheet.copying.then(|| AdviceMessage::Copying.into()),
            volley: (rules.turns() == Turns::Salvo)
                .then(|| (self.sheet.volley_size(), rules.full_volley())),
            caution: (caution.filter(|_| !self.sheet.copying))
                .map(|caution| Message::from(caution).into_sentence()),
            notices: self.notices.clone(),
            can_undo: !(self.earlier.is_empty() && log.entries.is_empty()),
            opponent: self.opponent().to_owned(),
            their_shots: self.their_shots_view(),
            profile_key: self.friend().map(Profile::key_of),
            opponents: opponents.map(|name| (name.to_owned(), opponent_title(name))).collect(),
        }
    }

    /// The question about a cell, for a front end that keeps a cursor of its own.
    pub fn question(&self, cell: Cell) -> Question {
        let entered = self.sheet.answer_at(cell);
        let text = match entered.map(|answer| outcome(self.rules().fleet(), answer)) {
            Some(outcome) => AdviceMessage::AskCorrection { cell, outcome },
            None => AdviceMessage::AskAnswer { cell },
        };
        Question { cell, text: self.lettered(text), entered: entered.map(AnswerKind::of) }
    }

    /// Which ships the entry at this cell could name, if the rules name any.
    pub fn naming(&self, cell: Cell) -> Option<Naming> {
        let answer = self.sheet.answer_at(cell).filter(|&answer| self.takes_name(answer))?;
        let given =
            if let Some(ShipRef::Letter(letter)) = answer.ship() { Some(letter) } else { None };
        let kinds = self.rules().fleet().kinds();
        let ships: Vec<_> =
            kinds.map(|(ship, _)| (ship.letter(), AdviceMessage::Ship { ship }.into())).collect();
        let text = self.lettered(AdviceMessage::AskShip { cell });
        (ships.len() > 1).then_some(Naming { cell, text, ships, given })
    }

    /// Half a board often fits no layout, as when a wreck has only some of its cells, so the entries
    /// are not blamed until the copy is done.
    fn verdict(&self) -> Verdict {
        if !self.sheet.copying {
            return self.log().check();
        }
        let fits = |position: Position| {
            search(&position).ok().map(|it| Verdict::Fits(position.into(), it))
        };
        self.log().assume_true().ok().and_then(fits).unwrap_or(Verdict::Undecided)
    }

    /// What to draw for entries that are not known to fit. A cell can show only one of its answers.
    fn as_entered(&self) -> Position {
        let (mut log, mut drawn) = (self.log().clone(), CellSet::default());
        log.entries.retain(|entry| drawn.insert(entry.shot.cell));
        log.assume_true().expect("each entry suits the rules, and has a cell to itself")
    }

    fn conflict(&self, conflict: &Conflict) -> ConflictView {
        let (rules, fleet) = (self.rules(), self.rules().fleet());
        let cite = |&Shot { cell, answer }: &Shot| {
            Argument::from(ConflictMessage::Entry { cell, outcome: outcome(fleet, answer) })
        };
        let mut text = match &conflict.entries[..] {
            [] => ConflictMessage::NoRoom,
            [last] => ConflictMessage::Alone { entry: cite(last) },
            [other, last] => ConflictMessage::Pair { entry: cite(last), other: cite(other) },
            [rest @ .., last] => ConflictMessage::Many { entry: cite(last), others: rest.len() },
        };
        if conflict.more_to_come {
            text = ConflictMessage::AndMore { conflict: text.into() };
        }
        let mend = |mend: &Mend| self.lettered(mend.message(fleet)).into_sentence();
        ConflictView {
            text: self.lettered(text),
            cells: conflict.entries.iter().map(|shot| shot.cell).collect(),
            mends: conflict.mends.iter().map(mend).collect(),
            shown: Conflict::SHOWN,
            other_rules: conflict.other_rules.iter().map(|it| offer(rules, it).into()).collect(),
        }
    }
}

/// An offer to change to similar rules.
fn offer(from: &Rules, to: &Rules) -> ConflictMessage {
    if Preset::of(&to.without_islands()).is_some() || to.size() != from.size() {
        ConflictMessage::UseNamedRules { rules: title(to) }
    } else if to.touch() != from.touch() {
        ConflictMessage::UseTouch { touch: RulesMessage::Touch { touch: to.touch() }.into() }
    } else if to.fleet() != from.fleet() {
        ConflictMessage::UseFleet { fleet: to.fleet().to_string() }
    } else {
        ConflictMessage::UseSilent
    }
}
