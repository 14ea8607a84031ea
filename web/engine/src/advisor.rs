//! A game that is played elsewhere, and the odds of any position.

use evil_battleship::session::{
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
    teaching: Option<Teaching>,
}

pub fn heat(position: String, effort: Effort) -> Result<HeatView> {
    Ok(HeatView::of_log(&position, effort)?)
}

pub fn apply(text: String, command: Option<AdvisorCommand>) -> Result<Advised> {
    let mut advisor = load(&text)?;
    let Some(command) = command else {
        return Ok(Advised { text, view: advisor.view(), teaching: None });
    };
    advisor.apply(command)?;
    let teaching = Teaching::of(advisor.lesson())?;
    Ok(Advised { text: advisor.to_text(), view: advisor.view(), teaching })
}

pub fn advice(text: String, profile: String, effort: Effort) -> Result<AdviceView> {
    let advisor = load(&text)?;
    Ok(advisor.advice(&habits(advisor.opponent(), &profile)?, effort)?)
}

pub fn hide(text: String, seed: String) -> Result<HidingView> {
    let advisor = load(&text)?;
    Ok(HidingView::new(*advisor.rules(), advisor.lettering(), game::read_seed(&seed)?)?)
}

fn load(text: &str) -> Result<Advisor> {
    if text.starts_with('{') {
        return Ok(Advisor::from_text(text)?);
    }
    // The first page kept shot logs, from the oldest undo to the present, between form feeds.
    let mut logs: Vec<String> = text.split('\x0c').map(String::from).collect();
    let present = logs.pop().unwrap_or_default();
    Ok(Advisor::from_logs(&present, logs)?)
}
