//! Advice on where to put one's own fleet.

use serde::Serialize;

use super::{BoardView, Refusal, wording};
use crate::players::{Rating, Weakness, suggest_layout};
use crate::rules::{Layout, Lettering, Rules};

/// A layout that is slow to be found.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HidingView {
    pub board: BoardView,
    pub text: String,
}

impl HidingView {
    /// It takes about a second, and each seed gives another layout.
    pub fn new(rules: Rules, lettering: Lettering, seed: u64) -> Result<Self, Refusal> {
        Ok(Self::of(rules, &suggest_layout(&rules, seed).map_err(Refusal::new)?, lettering))
    }

    pub fn of(rules: Rules, layout: &Layout, lettering: Lettering) -> Self {
        let spans: Vec<_> = layout.ships().iter().map(|ship| Some(ship.span())).collect();
        let board = BoardView::placed(rules, &spans, lettering);
        let places = (board.ships.iter())
            .filter_map(|ship| Some(format!("{} {}", ship.name, ship.place.as_ref()?.name)));
        Self { text: format!("Hide your fleet here: {}.", wording::listed(places)), board }
    }
}

/// How a layout compares with a random one, and its weakest ship, in two sentences.
pub fn rating_summary(rating: &Rating, lettering: Lettering) -> String {
    let Weakness { ship, found_at, usually_at } = rating.weakest;
    let (name, place) = (ship.kind().noun(), wording::relettered(ship.span(), lettering));
    let weakest = if found_at < usually_at { "Weakest" } else { "No ship is weak; least strong" };
    format!(
        "This fleet lasts about {} against simple odds, and a random one {:.0}. {weakest} is the \
         {name} at {place}, found by about shot {found_at:.0} (at random, {usually_at:.0}).",
        wording::counted(rating.shots.round() as usize, "shot"),
        rating.usual,
    )
}
