//! One shot, judged by its chance of a hit.

use super::Cornering;
use crate::inference::{Odds, Prior};
use crate::message::numbers::{Numeral, cell_chance, chance};
use crate::players::worth_beside;
use crate::position::Position;
use crate::ranking::rank_by;
use crate::rules::{Cell, Shot};

/// A shot is a mistake if it gave up this much chance of a hit, beyond the doubt in an estimate.
pub(super) const MISTAKE: f64 = 0.05;
/// That doubt, in standard errors. The best of many estimates leans high, so it is generous.
const DOUBT: f64 = 3.0;
/// From this chance up a hit can wait, since it will still be there. An estimate never reaches 1.
pub(super) const CAN_WAIT: f64 = 1.0 - 1e-9;

/// One shot, judged by what was known before its volley.
#[derive(Debug, Clone, PartialEq)]
pub struct ReviewStep {
    /// The shot and its answer.
    pub shot: Shot,
    /// Its chance of a hit.
    pub chance: f64,
    /// The likeliest cell: the one that was shot, if none was likelier. A volley's shots share out
    /// as many of the likeliest cells.
    pub best: Cell,
    /// That cell's chance of a hit.
    pub best_chance: f64,
    /// The chance of a hit for a cell picked at random from those not yet shot.
    pub blind_chance: f64,
    /// Whether it is proven that no layout allowed a miss.
    pub forced: bool,
    /// If the shot is a mistake worth flagging, a cell that was better. `odds` has its chance.
    pub better: Option<Cell>,
    /// Against a fleet that dodges, what the shot did to corner it.
    pub cornering: Option<Cornering>,
    /// The odds before the shot, for a heat map and the count of layouts.
    pub odds: Odds,
    /// What the shot adds to the grade.
    pub(super) merit: Merit,
}

/// What a shot gained over a blind one, and what a good one would have.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Merit {
    pub gained: f64,
    pub on_offer: f64,
}

impl ReviewStep {
    /// A cell's chance as people read it, if it is known. A forced hit is proven even where the odds
    /// are not.
    pub fn shown_chance(&self, cell: Cell) -> Option<Numeral> {
        let is_proven = self.forced && cell == self.shot.cell && self.chance == 1.0;
        if is_proven { Some(chance(1.0, true)) } else { cell_chance(&self.odds, cell) }
    }

    /// Judges the shot at this place in the volley.
    pub(super) fn new(
        before: &Position,
        volley: &[Shot],
        place: usize,
        mut odds: Odds,
        forced: bool,
    ) -> Self {
        let shot = volley[place];
        if forced && volley.len() == 1 {
            odds.probability[shot.cell] = 1.0;
        }
        let chance = odds.probability[shot.cell];
        let ranked = odds.ranked();
        let (best, best_chance) = rival(&ranked, volley, shot.cell, &odds);
        let unstruck = before.rules().fleet().area().saturating_sub(before.struck().len());
        let blind_chance = unstruck as f64 / ranked.len().max(1) as f64;

        // Certain hits that were left for later are neither on offer nor part of a blind shot,
        // unless nothing else was worth a shot.
        let is_fired = |cell| volley.iter().any(|shot| shot.cell == cell);
        let mut choices = ranked.clone();
        if ranked.iter().any(|&(_, chance)| 0.0 < chance && chance < CAN_WAIT) {
            choices.retain(|&(cell, chance)| chance < CAN_WAIT || is_fired(cell));
        }
        let (rival, rival_chance) = rival(&choices, volley, shot.cell, &odds);
        let blind =
            choices.iter().map(|(_, chance)| chance).sum::<f64>() / choices.len().max(1) as f64;
        let merit = if odds.is_known() && chance < CAN_WAIT {
            Merit { gained: chance - blind, on_offer: rival_chance - blind }
        } else {
            Merit::default()
        };
        let is_mistake = match odds.estimate_error() {
            None => rival_chance - chance >= MISTAKE || (chance == 0.0 && rival_chance > 0.0),
            Some(error) => rival_chance - chance >= MISTAKE + DOUBT * error,
        };
        let better = (is_mistake && odds.is_known()).then_some(rival);
        Self {
            shot,
            chance,
            best,
            best_chance,
            blind_chance,
            forced,
            better,
            cornering: None,
            odds,
            merit,
        }
    }

    /// Allows for what else a shot is for: hunting the ship that will be found last, and spreading
    /// its volley. A volley is graded by that, since its likeliest cells mostly find one ship.
    pub(super) fn with_foresight(self, before: &Position, volley: &[Shot], prior: &Prior) -> Self {
        let cell = self.shot.cell;
        let others: Vec<Cell> = volley.iter().map(|it| it.cell).filter(|&it| it != cell).collect();
        if !self.odds.is_known() || (others.is_empty() && self.better.is_none()) {
            return self;
        }
        let worth = worth_beside(&others, before, prior, &self.odds);
        let better =
            self.better.filter(|&it| self.chance == 0.0 || worth[it] > worth[cell] + MISTAKE);
        if others.is_empty() || self.chance >= CAN_WAIT {
            return Self { better, ..self };
        }
        let is_choice = |it: &Cell| !others.contains(it) && self.odds.probability[*it] < CAN_WAIT;
        let choices: Vec<f64> = before.open_cells().filter(is_choice).map(|it| worth[it]).collect();
        let blind = choices.iter().sum::<f64>() / choices.len().max(1) as f64;
        let best = choices.into_iter().fold(blind, f64::max);
        Self {
            better,
            merit: Merit { gained: worth[cell] - blind, on_offer: best - blind },
            ..self
        }
    }
}

/// The cell that should have taken this one's place in the volley, which is itself if none was
/// likelier. The volley's worst shot gives way to the best cell left out, and so on.
fn rival(ranked: &[(Cell, f64)], volley: &[Shot], cell: Cell, odds: &Odds) -> (Cell, f64) {
    let chance = odds.probability[cell];
    let mut fired: Vec<Cell> = volley.iter().map(|shot| shot.cell).collect();
    rank_by(&mut fired, |&cell| -odds.probability[cell]);
    let left_out = ranked.iter().copied().filter(|(other, _)| !fired.contains(other));
    let paired = fired.iter().zip(left_out).find(|&(&own, _)| own == cell);
    paired.map(|(_, rival)| rival).filter(|&(_, best)| best > chance).unwrap_or((cell, chance))
}
