//! The greedy placement rule: largest ship first, each in the first place where it fits.
//!
//! First-fit is quick but proves nothing. It can get stuck although a layout exists, and since it
//! treats hits as free water, the layout that it finds may leave an earlier hit unexplained.

use crate::inference::bits::{Bits, WIDE};
use crate::inference::placements::{Geometry, Placements, Slot};
use crate::position::Position;
use crate::ranking::rank_by;
use crate::rules::{Cell, Layout, Reveal, Ship, ShipKind};

/// One attempt to place the fleet clear of a shot.
#[derive(Debug, Clone)]
pub(super) struct FirstFit {
    /// The sunk ships, which stay where they are, and then the others in the order of placing.
    pub ships: Vec<Ship>,
    /// How many of `ships` are sunk.
    pub sunk: usize,
    /// The ship for which there was no room.
    pub stuck: Option<ShipKind>,
}

impl FirstFit {
    /// Supposes that `cell` is a miss, and places the ships that are afloat in `witness`.
    pub fn around(position: &Position, witness: &Layout, cell: Cell) -> Self {
        let rules = position.rules();
        let called_sunk =
            |ship: &Ship| rules.reveal() != Reveal::Silent && ship.lies_within(position.fired());
        let (mut ships, afloat): (Vec<Ship>, Vec<Ship>) =
            witness.ships().iter().copied().partition(called_sunk);
        let sunk = ships.len();

        let geometry = Geometry::<WIDE>::new(rules.size(), rules.touch());
        let water = geometry.board() - geometry.bits_of(position.water().chain([cell]));
        let kinds = largest_first(afloat.iter().map(|ship| ship.kind()));
        let stuck = place_in_turn(&geometry, water, &kinds, &mut ships, |room| room.first()).err();
        Self { ships, sunk, stuck }
    }

    /// The layout, if it is whole and would have given every answer so far.
    pub fn into_witness(self, position: &Position) -> Option<Layout> {
        let layout = Layout::new(position.rules(), &self.ships).ok()?;
        layout.gives(position.rules(), position.history()).then_some(layout)
    }
}

/// Ships of one length keep their order.
pub(super) fn largest_first(kinds: impl Iterator<Item = ShipKind>) -> Vec<ShipKind> {
    let mut kinds: Vec<ShipKind> = kinds.collect();
    rank_by(&mut kinds, |kind| kind.length() as f64);
    kinds
}

/// Adds each kind to `placed`, where `pick` chooses among the places left for it on `water`.
/// Stops at the first kind that has none.
pub(super) fn place_in_turn<const W: usize>(
    geometry: &Geometry<W>,
    water: Bits<W>,
    kinds: &[ShipKind],
    placed: &mut Vec<Ship>,
    mut pick: impl FnMut(Placements<W>) -> Option<Slot>,
) -> Result<(), ShipKind> {
    for &kind in kinds {
        let length = kind.length();
        let taken = placed.iter().map(|ship| geometry.colliding(length, ship.span()));
        let room = taken.fold(geometry.within(length, water), |room, taken| room - taken);
        let slot = pick(room).ok_or(kind)?;
        placed.push(Ship::on(kind, geometry.span(slot, length)));
    }
    Ok(())
}
