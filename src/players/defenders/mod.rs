//! Ways to answer a shot.
//!
//! A defender never chooses an answer. It chooses a *witness*, a layout that would have given every
//! answer so far, and the next answer is read off that. So no defender can lie.

mod evil;
mod fair;
mod first_fit;
mod greedy;
mod nightmare;
#[cfg(test)]
mod tests;
mod trace;
mod volley;
mod waters;

pub use fair::Placer;
pub use trace::Trace;
pub(crate) use volley::least_damaged;
pub use waters::Waters;

use crate::position::Position;
use crate::rules::{Cell, Layout, named_enum};

named_enum! {
    /// A way to answer shots.
    #[non_exhaustive]
    pub enum Defender as "defender" {
        /// Never moves a ship.
        Fair = "fair",
        /// Says miss whenever first-fit can place the ships afloat.
        Greedy = "greedy",
        /// Says miss whenever any layout allows it, and sunk only when forced.
        Evil = "evil",
        /// Looks ahead, and concedes a hit when that makes the game longer.
        Nightmare = "nightmare",
    }
}

impl Defender {
    /// The witness from which to answer a shot at `cell`, given the one that answered the last.
    fn respond(self, position: &Position, witness: &Layout, cell: Cell, seed: u64) -> Layout {
        match self {
            Self::Fair => witness.clone(),
            Self::Greedy => greedy::respond(position, witness, cell),
            Self::Evil => evil::respond(position, witness, cell),
            Self::Nightmare => nightmare::respond(position, witness, cell, seed),
        }
    }

    /// The one witness from which to answer every shot of a volley.
    fn respond_to_volley(
        self,
        position: &Position,
        witness: &Layout,
        cells: &[Cell],
        seed: u64,
    ) -> Layout {
        let last = |witness| volley::sinking_last(position, witness, cells);
        match (self, cells) {
            (_, &[cell]) => self.respond(position, witness, cell, seed),
            (Self::Fair, _) | (_, []) => witness.clone(),
            (Self::Greedy, _) => volley::shot_by_shot(position, witness, cells, greedy::respond),
            (Self::Evil, _) => last(volley::least_damaged(position, witness, cells)),
            (Self::Nightmare, _) => {
                last(nightmare::respond_to_volley(position, witness, cells, seed))
            }
        }
    }
}
