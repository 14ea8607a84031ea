//! The debug account of how a defender came to an answer.

use std::fmt;

use super::first_fit::FirstFit;
use super::{Defender, Waters, evil};
use crate::position::{Mark, fleet_grid};
use crate::rules::{Answer, Grid, Shot, Turns};

/// How one shot was answered, as remarks that may each come with a grid.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Trace(Vec<(String, Option<Grid<Mark>>)>);

impl Trace {
    /// The account of `shot`, which took the waters from `before` to `after`.
    pub(super) fn new(before: &Waters, shot: Shot, after: &Waters) -> Self {
        let mut trace = Self(Vec::new());
        let is_volley = after.position().rules().turns() == Turns::Salvo;
        let conclusion = match after.defender() {
            Defender::Fair => Some("The fleet is fixed:"),
            Defender::Nightmare => Some("Looking ahead, the computer answers from this layout:"),
            Defender::Greedy if is_volley => {
                Some("Trying first-fit at each shot, the computer answers from this layout:")
            }
            Defender::Evil if is_volley => {
                Some("Conceding as little as it can, the computer answers from this layout:")
            }
            Defender::Evil if !evil::uses_first_fit(after.position().rules()) => {
                Some("The computer answers from this layout:")
            }
            Defender::Greedy | Defender::Evil => trace.follow_first_fit(before, shot),
        };
        let layout = fleet_grid(after.witness().ships(), after.position());
        trace.0.extend(conclusion.map(|remark| (remark.to_owned(), Some(layout))));
        trace
    }

    /// Adds the ships one by one, and says why another layout answered the shot, if one did.
    fn follow_first_fit(&mut self, before: &Waters, shot: Shot) -> Option<&'static str> {
        let position = before.position();
        let first_fit = FirstFit::around(position, before.witness(), shot.cell);
        for (index, ship) in first_fit.ships.iter().enumerate().skip(first_fit.sunk) {
            let mut grid = fleet_grid(&first_fit.ships[..=index], position);
            grid[shot.cell] = Mark::Miss;
            self.0.push((format!("Placing {}...", ship.kind().name()), Some(grid)));
        }
        let stuck = first_fit.stuck.map(|kind| kind.name());
        let remarks = match &stuck {
            Some(name) => vec![format!("Placing {name}..."), format!("No room for the {name}")],
            None => vec!["All ships placed".to_owned()],
        };
        self.0.extend(remarks.into_iter().map(|remark| (remark, None)));

        match (stuck, shot.answer) {
            (None, _) if first_fit.into_witness(position).is_some() => None,
            (None, Answer::Miss) => Some(
                "That does not fit the earlier answers. A search overrules first-fit with this layout:",
            ),
            (None, _) => Some(
                "That does not fit the earlier answers. A search overrules first-fit, and finds no \
                 way to miss. It used this layout:",
            ),
            (Some(_), Answer::Miss) => Some("A search overrules first-fit with this layout:"),
            (Some(_), _) => Some("The shot strikes this layout:"),
        }
    }
}

impl fmt::Display for Trace {
    /// Writes whole lines.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(remark, grid)| {
            writeln!(f, "{remark}")?;
            grid.iter().try_for_each(|grid| writeln!(f, "{grid}"))
        })
    }
}
