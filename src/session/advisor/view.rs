//! What the advisor shows: its entries at once, and its advice when that is ready.

use serde::Serialize;

use super::Advisor;
use crate::analysis::{Conflict, Verdict};
use crate::habits::{Habits, Profile};
use crate::inference::{Budget, NoLayout};
use crate::players::Strategy;
use crate::rules::{Cell, Reveal, Shot, Turns};
use crate::session::board::{AnswerKind, BoardView, ShotView};
use crate::session::heat::{Effort, HeatView, SEED};
use crate::session::{Assumption, Refusal, RulesView, opponent_title, wording};

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct AdvisorView {
    pub rules: RulesView,
    /// The entries as a log. Advice is for this view only if its heat has the same `position`.
    pub position: String,
    pub board: BoardView,
    /// Oldest first.
    pub entries: Vec<ShotView>,
    /// The answers that the rules can give.
    pub answers: Vec<AnswerKind>,
    /// The question about a cell that the person chose. It comes before the advice's.
    pub question: Option<Question>,
    pub naming: Option<Naming>,
    /// While there is one, no advice can be had.
    pub conflict: Option<ConflictView>,
    /// While a board is being copied, what to do.
    pub copying: Option<&'static str>,
    /// Under Salvo, the shots in a volley now, and at most.
    pub volley: Option<(usize, usize)>,
    /// Why the entries may not say what was meant.
    pub caution: Option<String>,
    pub notice: Option<String>,
    pub can_undo: bool,
    /// The name of the opponent's habits, and the key of their profile if they are a friend.
    pub opponent: String,
    pub profile_key: Option<String>,
    /// The built-in opponents, and this one: each with its name and its title.
    pub opponents: Vec<(String, String)>,
}

/// The cell that the next answer is about.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Question {
    pub cell: Cell,
    pub text: String,
    /// What was entered for it, if the answer will be a correction.
    pub entered: Option<AnswerKind>,
}

/// Asks which ship was struck. It may be left unanswered.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Naming {
    pub cell: Cell,
    pub text: String,
    /// Each kind's letter and name.
    pub ships: Vec<(char, String)>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ConflictView {
    pub text: String,
    /// The entries that cannot all be true.
    pub cells: Vec<Cell>,
    /// Likeliest first. Offer `shown` of them, with the rest one step away.
    pub mends: Vec<MendView>,
    pub shown: usize,
    /// Other rules that fit: the text for a command, and a label.
    pub other_rules: Vec<(String, String)>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MendView {
    pub text: String,
    pub cells: Vec<Cell>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct AdviceView {
    pub heat: HeatView,
    /// The cells to shoot this turn: none while copying, or once the fleet is sunk.
    pub cells: Vec<Cell>,
    pub text: String,
    /// The question about the first of them.
    pub question: Option<Question>,
    /// What the odds assume of the opponent, in sentences.
    pub assumptions: Vec<String>,
}

impl Advisor {
    /// It takes a few searches, and more if the entries conflict.
    pub fn view(&self) -> AdvisorView {
        let (log, rules, lettering) = (&self.position, self.rules(), self.lettering());
        let (position, conflict, caution) = match log.check() {
            Verdict::Fits(_) => (log.with_wrecks(), None, log.caution()),
            Verdict::Conflict(conflict) => (log.first_answers(), Some(conflict), None),
            Verdict::Undecided => (log.first_answers(), None, None),
        };
        let sunk = (rules.reveal() != Reveal::Silent).then_some(AnswerKind::Sunk);
        let shots = log.entries.iter().map(|entry| ShotView::of(rules, entry.shot, lettering));
        let board = BoardView::hidden(&position, lettering);
        // There is no need to ask for a name that the other entries give away.
        let unnamed = self.naming.filter(|&it| board.at(it).is_some_and(|it| it.letter.is_none()));
        AdvisorView {
            rules: RulesView::of(rules),
            position: log.to_string(),
            board,
            entries: shots.collect(),
            answers: [AnswerKind::Miss, AnswerKind::Hit].into_iter().chain(sunk).collect(),
            question: self.chosen.map(|cell| self.question(cell)),
            naming: unnamed.or(self.chosen).and_then(|cell| self.naming(cell)),
            conflict: conflict.map(|conflict| self.conflict(&conflict)),
            copying: self.copying.then_some(
                "Copying a board: enter its cells in any order, each sunk ship as hits and one Sunk.",
            ),
            volley: (rules.turns() == Turns::Salvo)
                .then(|| (self.volley_size(), rules.full_volley())),
            caution: caution.filter(|_| !self.copying).map(wording::sentence),
            notice: self.notice.clone(),
            can_undo: !(self.earlier.is_empty() && log.entries.is_empty()),
            opponent: self.opponent().to_owned(),
            profile_key: self.friend().map(Profile::key_of),
            opponents: ([Habits::UNIFORM, Habits::PEOPLE].into_iter().chain(self.friend()))
                .map(|name| (name.to_owned(), opponent_title(name)))
                .collect(),
        }
    }

    /// The odds and the shots to take, as `advise` gives them, for the [opponent](Self::opponent)'s
    /// habits. The shots do not depend on `effort`.
    pub fn advice(&self, habits: &Habits, effort: Effort) -> Result<AdviceView, Refusal> {
        let Assumption { prior, sentences } = Assumption::new(habits, self.rules());
        // The shot takes a move's count anyway, so even a glance can have that.
        let budget = if effort == Effort::Glance { Budget::MOVE } else { effort.budget() };
        let advice = self.position.advise_given(&prior, Strategy::Master, budget, SEED);
        let advice = advice.map_err(|cause| match cause {
            NoLayout::Impossible => Refusal::new("the entries cannot all be true"),
            NoLayout::Undecided => Refusal::new(format!("no advice: {cause}")),
        })?;
        let (position, odds) = (self.position.first_answers(), &advice.odds);
        let best = advice.best.filter(|_| !self.copying);
        let cells = self
            .rest_of_volley(&prior, Strategy::Master, SEED)
            .unwrap_or(best.into_iter().collect());
        let text = if position.is_over() {
            "The whole fleet is sunk.".into()
        } else if cells.is_empty() {
            "Finish copying to get a suggestion.".into()
        } else {
            let odds = Some(odds).filter(|odds| odds.is_known() && self.volley_size() == 1);
            wording::suggestion("Shoot", wording::Aim::Hitting, &cells, odds, self.lettering())
        };
        Ok(AdviceView {
            heat: HeatView::new(self.position.to_string(), odds),
            question: cells.first().map(|&cell| self.question(cell)),
            cells,
            text,
            assumptions: sentences,
        })
    }

    /// The question about a cell, for a front end that keeps a cursor of its own.
    pub fn question(&self, cell: Cell) -> Question {
        let (name, entered) = (self.lettering().name(cell), self.answer_at(cell));
        let text = match entered {
            Some(answer) => {
                format!("Correct {name} ({})?", wording::answer(self.rules().fleet(), answer))
            }
            None => format!("What was the answer at {name}?"),
        };
        Question { cell, text, entered: entered.map(AnswerKind::of) }
    }

    /// Which ships the entry at this cell could name, if the rules name any.
    pub fn naming(&self, cell: Cell) -> Option<Naming> {
        self.answer_at(cell).filter(|&answer| self.takes_name(answer))?;
        let kinds = self.rules().fleet().kinds();
        let ships: Vec<_> = kinds.map(|(kind, _)| (kind.letter(), kind.noun().into())).collect();
        let text = format!("Which ship at {}?", self.lettering().name(cell));
        (ships.len() > 1).then_some(Naming { cell, text, ships })
    }

    fn conflict(&self, conflict: &Conflict) -> ConflictView {
        let (rules, lettering) = (self.rules(), self.lettering());
        let cite = |&Shot { cell, answer }: &Shot| {
            format!("{} ({})", lettering.name(cell), wording::answer(rules.fleet(), answer))
        };
        let mut text = match conflict.entries.split_last() {
            None => "No layout of the fleet fits the board.".to_owned(),
            Some((last, [])) => format!("{} cannot be true.", cite(last)),
            Some((last, [other])) => format!("{} conflicts with {}.", cite(last), cite(other)),
            Some((last, rest)) => format!("{} conflicts with {} others.", cite(last), rest.len()),
        };
        if conflict.more_to_come {
            text += " More than one entry is wrong.";
        }
        let mends = conflict.mends.iter().map(|mend| MendView {
            text: wording::sentence(mend.describe_with(rules.fleet(), |it| lettering.name(it))),
            cells: mend.cells(),
        });
        let other_rules = conflict
            .other_rules
            .iter()
            .map(|other| (other.to_string(), wording::other_rules(rules, other)));
        ConflictView {
            text,
            cells: conflict.entries.iter().map(|shot| shot.cell).collect(),
            mends: mends.collect(),
            shown: Conflict::SHOWN,
            other_rules: other_rules.collect(),
        }
    }
}
