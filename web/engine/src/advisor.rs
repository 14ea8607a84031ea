//! A game that is played elsewhere, and the odds of any position.

use evil_battleship::session::{
    AdviceView, Advisor, AdvisorCommand, AdvisorView, Effort, HeatView,
};

use crate::{Changed, Result};

pub fn heat(position: String, effort: Effort) -> Result<HeatView> {
    Ok(HeatView::of_log(&position, effort)?)
}

pub fn apply(text: String, command: Option<AdvisorCommand>) -> Result<Changed<AdvisorView>> {
    let mut advisor = load(&text)?;
    let Some(command) = command else { return Ok(Changed { text, view: advisor.view() }) };
    advisor.apply(command)?;
    Ok(Changed { text: advisor.to_text(), view: advisor.view() })
}

pub fn advice(text: String, effort: Effort) -> Result<AdviceView> {
    Ok(load(&text)?.advice(effort)?)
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
