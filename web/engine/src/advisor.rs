//! A game that is played elsewhere, and the odds of any position.

use evil_battleship::frontend::{
    AdviceView, Advisor, AdvisorCommand, AdvisorView, Effort, HeatView, HidingView,
};
use serde::Serialize;

use crate::profiles::{Teaching, habits};
use crate::{Result, game};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Advised {
    text: String,
    view: AdvisorView,
    /// What a link to this position carries.
    shared: String,
    teaching: Option<Teaching>,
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
    let (shared, teaching) = (advisor.shared().to_text(), lesson.as_ref().map(Teaching::of));
    Ok(Advised { text, view: advisor.view(), shared, teaching })
}

pub fn advice(text: String, profile: String, effort: Effort) -> Result<AdviceView> {
    let advisor = load(&text)?;
    advisor.advice(&habits(advisor.opponent(), &profile)?, effort)
}

pub fn hide(text: String, seed: String) -> Result<HidingView> {
    let advisor = load(&text)?;
    HidingView::new(*advisor.rules(), advisor.lettering(), game::read_seed(&seed)?)
}

fn load(text: &str) -> Result<Advisor> {
    Ok(if text.starts_with('{') { Advisor::from_text(text) } else { Advisor::from_logs(text) }?)
}
