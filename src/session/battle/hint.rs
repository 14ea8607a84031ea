//! A strong shot, suggested from the answers alone.

use serde::{Deserialize, Serialize};

use super::Battle;
use crate::inference::{Budget, odds};
use crate::message::numbers::{Numeral, cell_figure, chance};
use crate::message::{Message, messages};
use crate::players::Strategy;
use crate::rules::Cell;
use crate::solver;

messages! {
    enum HintMessage in hint {
        Cells { cells: Vec<Cell> },
        RulesOut { cell: Cell, chance: Numeral },
        Hits { cell: Cell, chance: Numeral },
        Shortens { cell: Cell, chance: Numeral, likelier: Cell, its_chance: Numeral },
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Hint {
    cells: Vec<Cell>,
    /// The chances of the first cell and of the likeliest, where they could be worked out.
    chances: Option<[(Cell, f64); 2]>,
    is_exact: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HintView {
    pub cells: Vec<Cell>,
    /// A single cell's chance of a hit, if it could be worked out, and whether it was counted.
    pub chance: Option<(f64, bool)>,
    pub text: Message,
}

impl Battle {
    /// In a puzzle it is proven best.
    pub(super) fn hint(&self) -> Result<Hint, Message> {
        let (target, seed) = (self.target()?, self.setup().seed_for("adviser"));
        let cells = match self.setup().puzzle().and_then(|_| solver::corner(target).ok()) {
            Some(proof) => proof.solution.into_iter().take(1).collect(),
            None => Strategy::Master.choose_volley(target, self.game().volley_size(), seed),
        };
        let odds = odds(target, Budget::MOVE, seed).ok().filter(|odds| odds.is_known());
        let chances = match (&odds, &cells[..]) {
            (Some(odds), &[cell]) => {
                odds.ranked().first().map(|&best| [(cell, odds.probability[cell]), best])
            }
            _ => None,
        };
        Ok(Hint { cells, chances, is_exact: odds.is_some_and(|odds| odds.is_exact()) })
    }

    pub(super) fn hint_view(&self) -> Option<HintView> {
        let Hint { cells, chances, is_exact } = self.unsaved.hint.clone()?;
        let (percent, figure) = (|it| chance(it, is_exact), |it| cell_figure(it, is_exact));
        let text = match chances {
            None => HintMessage::Cells { cells: cells.clone() },
            // The fleet dodges whatever it can, so a chance of a hit would be false.
            Some([(cell, own), _]) if self.setup().dodges() && !(is_exact && own == 1.0) => {
                HintMessage::RulesOut { cell, chance: percent(own) }
            }
            Some([(cell, own), (likelier, best)]) if figure(own) != figure(best) => {
                let (chance, its_chance) = (percent(own), percent(best));
                HintMessage::Shortens { cell, chance, likelier, its_chance }
            }
            Some([(cell, own), _]) => HintMessage::Hits { cell, chance: percent(own) },
        };
        let chance = chances.map(|[(_, own), _]| (own, is_exact));
        Some(HintView { cells, chance, text: self.say(text) })
    }
}
