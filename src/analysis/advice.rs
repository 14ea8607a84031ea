//! What to make of a position.

use crate::inference::{Budget, Layouts, NoLayout, Odds, Prior, odds_given};
use crate::players::Strategy;
use crate::position::Position;
use crate::rules::Cell;

/// The odds of a position, and the shot to take.
#[derive(Debug, Clone, PartialEq)]
pub struct Advice {
    pub position: Position,
    /// Who chose the shots.
    pub shooter: Strategy,
    /// The chance of a ship on each cell, and the layouts behind it.
    pub odds: Odds,
    /// The shot to take, unless the game is over. It need not be the likeliest to hit.
    pub best: Option<Cell>,
    /// The shots worth taking with their chances: `best`, then the rest from the likeliest down.
    /// The chances are not to be shown unless [`Odds::is_known`].
    pub shots: Vec<(Cell, f64)>,
    /// The cells not yet shot that must hold a ship. An estimate proves nothing, so it lists none.
    pub certain_ships: Vec<Cell>,
    /// The cells not yet shot that must be water. An estimate lists none.
    pub certain_water: Vec<Cell>,
    /// The cells to fire together, if several were asked for.
    pub volley: Option<Vec<Cell>>,
}

impl Advice {
    /// The odds under the prior and within the budget, and the shot that `shooter` would take.
    pub fn new(
        position: &Position,
        prior: &Prior,
        shooter: Strategy,
        budget: Budget,
        seed: u64,
    ) -> Result<Self, NoLayout> {
        let (choice, counted) = shooter.choose_with_odds(position, prior, seed);
        // The shooter's memo may spare it the count, so a smaller budget must not gain from one.
        let mut odds = match counted.filter(|_| budget.count_work >= Budget::MOVE.count_work) {
            Some(odds) => odds,
            None => odds_given(position, prior, budget, seed)?,
        };
        // The shooter may have counted on a turned board, which lists the spans in another order.
        odds.spans.sort_by_cached_key(|&(span, _)| span);
        let mut shots = odds.ranked();
        shots.retain(|&(_, chance)| chance > 0.0);

        let best = choice.map(|choice| match shots.first() {
            Some(&(likeliest, chance)) if is_misled(shooter, odds.probability[choice], chance) => {
                likeliest
            }
            _ => choice,
        });
        if let Some(best) = best {
            shots.retain(|&(cell, _)| cell != best);
            shots.insert(0, (best, odds.probability[best]));
        }

        let (certain_ships, certain_water) = match &odds.layouts {
            Layouts::Exact { total, covering } => {
                let covered =
                    |count| position.open_cells().filter(|&cell| covering[cell] == count).collect();
                (covered(*total), covered(0))
            }
            Layouts::Estimate { .. } | Layouts::AtLeast { .. } => (Vec::new(), Vec::new()),
        };
        let (position, volley) = (position.clone(), None);
        Ok(Self { position, shooter, odds, best, shots, certain_ships, certain_water, volley })
    }
}

/// Whether the shooter would choose otherwise with these odds. A player's budget is small, so it
/// may have estimated what is counted here, or met too few layouts to know water from ship.
fn is_misled(shooter: Strategy, chosen: f64, likeliest: f64) -> bool {
    match shooter {
        Strategy::Exact => chosen < likeliest,
        Strategy::Master | Strategy::Learner => chosen == 0.0,
        _ => false,
    }
}
