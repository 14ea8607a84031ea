//! A game that is played elsewhere. The page holds it as a shot log.

use evil_battleship::analysis::{Conflict, Mend, Verdict};
use evil_battleship::game::{Advisor, answer_forms};
use evil_battleship::notation::read_shot;
use evil_battleship::players::Shooter;
use evil_battleship::rules::Shot;
use serde::{Deserialize, Serialize};

use crate::Result;
use crate::board::{BoardView, ShotView};
use crate::menu::RulesView;
use crate::odds::SEED;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edit {
    /// A line of a shot log, which corrects the cell's entry if it has one.
    Mark(String),
    Remove(String),
    /// One of the conflict's mends, in its own words.
    Mend(String),
}

#[derive(Serialize)]
pub struct PositionView {
    log: String,
    rules: RulesView,
    board: BoardView,
    entries: Vec<ShotView>,
    conflict: Option<ConflictView>,
    /// The answers that can be entered.
    forms: Vec<AnswerForm>,
}

#[derive(Serialize)]
struct AnswerForm {
    mark: String,
    named: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ConflictView {
    entries: Vec<ShotView>,
    mends: Vec<String>,
    more_to_come: bool,
}

/// The position after the edit.
pub fn position(log: &str, edit: Option<Edit>) -> Result<PositionView> {
    let mut advisor = Advisor::from_text(log)?;
    match edit {
        Some(Edit::Mark(line)) => advisor.mark_or_record(read_shot(&line, advisor.rules())?)?,
        Some(Edit::Remove(cell)) => drop(advisor.remove(cell.parse()?)),
        Some(Edit::Mend(words)) => advisor.apply(mend_called(&advisor, &words)?),
        None => {}
    }
    let shot = |shot: Shot| ShotView::of(advisor.rules().fleet(), shot);
    let conflict = conflict_in(&advisor).map(|conflict| ConflictView {
        entries: conflict.entries.into_iter().map(shot).collect(),
        mends: conflict.mends.iter().map(Mend::to_string).collect(),
        more_to_come: conflict.more_to_come,
    });
    Ok(PositionView {
        log: advisor.to_text(),
        rules: RulesView::of(advisor.rules()),
        board: BoardView::hidden(&advisor.evidence_with_wrecks()),
        entries: advisor.entries().iter().map(|entry| shot(entry.shot)).collect(),
        conflict,
        forms: (answer_forms(advisor.rules()).into_iter())
            .map(|(answer, named)| AnswerForm { mark: answer.to_string(), named })
            .collect(),
    })
}

/// The shot to take, unless the game is over. It is the same whatever the odds' budget.
pub fn suggest(log: &str) -> Result<Option<String>> {
    let evidence = Advisor::from_text(log)?.evidence();
    Ok(Shooter::Master.choose(&evidence, SEED).map(|cell| cell.to_string()))
}

fn conflict_in(advisor: &Advisor) -> Option<Conflict> {
    match advisor.check() {
        Verdict::Conflict(conflict) => Some(conflict),
        Verdict::Fits(_) | Verdict::Undecided => None,
    }
}

fn mend_called(advisor: &Advisor, words: &str) -> Result<Mend> {
    let mut mends = conflict_in(advisor).into_iter().flat_map(|conflict| conflict.mends);
    Ok(mends.find(|mend| mend.to_string() == words).ok_or("that mend no longer applies")?)
}
