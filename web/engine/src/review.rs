//! A game gone over shot by shot.

use std::cell::RefCell;

use evil_battleship::Side;
use evil_battleship::frontend::{
    Document, Lettering, Options, ReviewError, Reviewer, StepView, SummaryView,
};

use crate::Result;

struct Started {
    text: String,
    side: Side,
    reviewer: Reviewer,
    views: Vec<StepView>,
}

thread_local! {
    /// The last review, so that its next shot does not begin again. It changes no reply.
    static LAST: RefCell<Option<Started>> = const { RefCell::new(None) };
}

pub fn step(text: String, side: Side, index: usize) -> Result<Option<StepView>> {
    with_review(text, side, index.saturating_add(1), |started| {
        Ok(started.views.get(index).cloned())
    })
}

pub fn glance(text: String, side: Side, index: usize) -> Result<Option<StepView>> {
    with_review(text, side, 0, |started| Ok(started.reviewer.glance(index).transpose()?))
}

pub fn summary(text: String, side: Side) -> Result<SummaryView> {
    with_review(text, side, usize::MAX, |started| Ok(started.reviewer.summary()?))
}

/// Reads the review once it has judged so many shots.
fn with_review<T>(
    text: String,
    side: Side,
    shots: usize,
    read: impl FnOnce(&Started) -> Result<T>,
) -> Result<T> {
    let mut started = match LAST.take().filter(|last| last.text == text && last.side == side) {
        Some(last) => last,
        None => Started { reviewer: start(&text, side)?, text, side, views: Vec::new() },
    };
    while started.views.len() < shots
        && let Some(view) = started.reviewer.advance()
    {
        started.views.push(view?);
    }
    let reply = read(&started);
    LAST.set(Some(started));
    reply
}

fn start(text: &str, side: Side) -> Result<Reviewer> {
    let options = Options::default();
    Ok(match Document::read(text, &options)? {
        Document::Game(save) => Reviewer::of_game(&save, side)?,
        Document::Challenge(_) => return Err(ReviewError::NoShots.into()),
        document => {
            let read = document.into_shots(&options)?;
            let lettering = read.lettering.unwrap_or(Lettering::usual(&read.log.rules));
            Reviewer::of_log(&read.log)?.with_lettering(lettering)
        }
    })
}
