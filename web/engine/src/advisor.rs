//! A game that is played elsewhere, and the odds of any position.

use evil_battleship::frontend::{
    AdviceView, Advisor, AdvisorCommand, AdvisorSummary, AdvisorView, Effort, GameChoice, HeatView,
    HidingView, SharedLog,
};
use serde::{Deserialize, Serialize};

use crate::profiles::{Teaching, habits};
use crate::{Result, game};

/// What a new game begins from.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Beginning {
    Choice {
        choice: String,
        reads_cyrillic: bool,
    },
    Position(Box<SharedLog>),
    /// The text of the game before it.
    After(String),
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Advised {
    text: String,
    view: AdvisorView,
    /// What a link to this position carries.
    shared: String,
    /// The text to ask advice for. It changes only when the advice may.
    bare: String,
    /// The same for the positions that are likely next, whatever the advice.
    likely_next: Vec<String>,
    teaching: Option<Teaching>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ListedAdvisor {
    summary: AdvisorSummary,
    shared: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Forecast {
    advice: AdviceView,
    /// The bare texts of the positions that the suggested shot may lead to.
    likely_next: Vec<String>,
}

pub fn heat(position: String, effort: Effort) -> Result<HeatView> {
    HeatView::of_log(&position.parse()?, effort)
}

pub fn apply(text: String, command: Option<AdvisorCommand>) -> Result<Advised> {
    let mut advisor = load(&text)?;
    let (text, lesson) = match command {
        None => (text, None),
        Some(command) => advisor.apply(command).map(|lesson| (advisor.to_text(), lesson))?,
    };
    Ok(Advised { teaching: lesson.as_ref().map(Teaching::of), ..advised(&advisor, text) })
}

pub fn begin(beginning: Beginning, number: usize) -> Result<Advised> {
    let advisor = match beginning {
        Beginning::Choice { choice, reads_cyrillic } => {
            Advisor::start(choice.parse::<GameChoice>()?, reads_cyrillic)?
        }
        Beginning::Position(shared) => Advisor::receive(*shared)?,
        Beginning::After(text) => load(&text)?.next_game(),
    }
    .numbered(number);
    Ok(advised(&advisor, advisor.to_text()))
}

pub fn listed(text: String) -> Result<ListedAdvisor> {
    let advisor = load(&text)?;
    Ok(ListedAdvisor { summary: advisor.summary(), shared: advisor.shared().to_text() })
}

pub fn advice(text: String, profile: String, effort: Effort) -> Result<Forecast> {
    let advisor = load(&text)?;
    let advice = advisor.advice(&habits(advisor.opponent(), &profile)?, effort)?;
    Ok(Forecast { likely_next: likely_next(&advisor, Some(&advice)), advice })
}

pub fn hide(text: String, profile: String, seed: String) -> Result<HidingView> {
    let advisor = load(&text)?;
    let habits = habits(advisor.opponent(), &profile)?;
    HidingView::new(*advisor.rules(), &habits, advisor.lettering(), game::read_seed(&seed)?)
}

fn advised(advisor: &Advisor, text: String) -> Advised {
    Advised {
        text,
        view: advisor.view(),
        shared: advisor.shared().to_text(),
        bare: advisor.bare().to_text(),
        likely_next: likely_next(advisor, None),
        teaching: None,
    }
}

fn likely_next(advisor: &Advisor, advice: Option<&AdviceView>) -> Vec<String> {
    advisor.likely_next(advice).iter().map(Advisor::to_text).collect()
}

fn load(text: &str) -> Result<Advisor> {
    Ok(if text.starts_with('{') { Advisor::from_text(text) } else { Advisor::from_logs(text) }?)
}
