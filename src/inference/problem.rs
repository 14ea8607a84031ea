//! The one problem that every rule set comes down to.
//!
//! Each ship has a set of candidate placements: those that would have given the recorded answers
//! on their own cells. A layout picks one for each ship so that none collide and every struck
//! cell is covered. Searching, counting and sampling see only this, never the reveal rule.

use super::bits::Bits;
use super::placements::{Geometry, Placements};
use crate::position::Position;
use crate::ranking::rank_by;
use crate::rules::{Cell, Layout, Reveal, Rules, Ship, ShipKind, Span, Touch};

/// Evaluates `$body` with `$problem` bound to the position's [`Problem`], at the width it needs.
macro_rules! with_problem {
    ($position:expr, |$problem:ident| $body:expr) => {{
        use $crate::inference::bits::{NARROW, WIDE};
        use $crate::inference::problem::Problem;
        let position: &$crate::position::Position = $position;
        if position.rules().size().area() <= 64 * NARROW {
            let $problem = &Problem::<NARROW>::new(position);
            $body
        } else {
            let $problem = &Problem::<WIDE>::new(position);
            $body
        }
    }};
}
pub(crate) use with_problem;

/// Ships that the position cannot tell apart: they have one length and the same candidates.
///
/// Solvers treat them as interchangeable, even if their letters differ.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Group<const W: usize> {
    pub length: usize,
    pub count: usize,
    pub candidates: Placements<W>,
}

#[derive(Debug, Clone)]
pub struct Problem<const W: usize> {
    pub rules: Rules,
    pub geometry: Geometry<W>,
    /// Longest ships first.
    pub groups: Vec<Group<W>>,
    /// The cells that a ship must cover.
    pub struck: Bits<W>,
    /// The index in `groups` of each ship, in fleet order.
    group_of_ship: Vec<usize>,
}

impl<const W: usize> Problem<W> {
    pub fn new(position: &Position) -> Self {
        Self::under(position.rules().touch(), position)
    }

    /// The problem for the same position, if the ships keep to this touch rule as well as their own.
    pub fn keeping_to(&self, touch: Touch, position: &Position) -> Self {
        let is_stricter = self.geometry.touch.stricter().contains(&touch);
        if is_stricter { Self::under(touch, position) } else { self.clone() }
    }

    fn under(touch: Touch, position: &Position) -> Self {
        let rules = *position.rules();
        let geometry = Geometry::new(rules.size(), touch);
        let struck = geometry.bits_of(position.strikes().iter().map(|strike| strike.cell));
        let open = geometry.board() - geometry.bits_of(position.water());

        let mut kinds: Vec<_> = rules.fleet().kinds().collect();
        rank_by(&mut kinds, |(kind, _)| kind.length() as f64);
        let mut groups: Vec<Group<W>> = Vec::new();
        let mut group_of_ship = vec![0; rules.fleet().ships().len()];
        for (kind, count) in kinds {
            let length = kind.length();
            let candidates = candidates(position, &geometry, kind, open, struck);
            let alike = |group: &Group<W>| group.length == length && group.candidates == candidates;
            let index = groups.iter().position(alike).unwrap_or_else(|| {
                groups.push(Group { length, count: 0, candidates });
                groups.len() - 1
            });
            groups[index].count += count;
            let ships = group_of_ship.iter_mut().zip(rules.fleet().ships());
            ships.filter(|(_, ship)| **ship == kind).for_each(|(group, _)| *group = index);
        }
        Self { rules, geometry, groups, struck, group_of_ship }
    }

    /// The same problem, if the cell is known to hold a ship, or else to be water.
    pub fn supposing(&self, cell: Cell, has_ship: bool) -> Self {
        let mut problem = self.clone();
        for Group { length, candidates, .. } in &mut problem.groups {
            let covering = self.geometry.covering(*length, cell);
            let beside = self.geometry.colliding(*length, cell.into()) - covering;
            *candidates -= if has_ship { beside } else { covering };
        }
        if has_ship {
            problem.struck |= self.geometry.cells_of(cell.into());
        }
        problem
    }

    /// The placements that the position leaves for a ship of this kind.
    pub fn candidates_of(&self, kind: ShipKind) -> Placements<W> {
        let mut ships = self.rules.fleet().ships().iter().zip(&self.group_of_ship);
        let group = ships.find(|(ship, _)| **ship == kind).map(|(_, &group)| group);
        group.map_or(Placements::EMPTY, |group| self.groups[group].candidates)
    }

    /// Whether a layout, which may be of any rules, is one of those that fit.
    pub fn admits(&self, layout: &Layout) -> bool {
        let (ships, geometry) = (layout.ships(), &self.geometry);
        let is_candidate = |ship: &Ship| {
            let own = || Placements::single(geometry.slot(ship.span()));
            geometry.size.contains(ship.span().end())
                && !(self.candidates_of(ship.kind()) & own()).is_empty()
        };
        let uncovered = |hits, ship: &Ship| hits - geometry.cells_of(ship.span());
        ships.iter().all(is_candidate)
            && ships.iter().fold(self.struck, uncovered).is_empty()
            && Layout::new(&self.rules, ships).is_ok()
    }

    /// The number of layouts that one solution stands for: the ways to deal each group's letters
    /// to its spans. That is at most 32!, which fits.
    pub fn letterings(&self) -> u128 {
        let ships = self.rules.fleet().ships();
        let mut ways: u128 = 1;
        for (index, (kind, group)) in ships.iter().zip(&self.group_of_ship).enumerate() {
            let in_group = self.group_of_ship[..=index].iter().filter(|&other| other == group);
            let of_kind = ships[..=index].iter().filter(|&other| other == kind);
            ways = ways * in_group.count() as u128 / of_kind.count() as u128;
        }
        ways
    }

    /// The layout for a solution, given as a group's index and a span for each ship. Within a
    /// group, the ships take the spans in the order given.
    pub fn layout(&self, solution: &[(usize, Span)]) -> Layout {
        Layout::known(&self.rules, self.ships(&mut solution.to_vec()).collect())
    }

    /// That layout's ships. The solution is used up.
    pub fn ships(&self, solution: &mut [(usize, Span)]) -> impl Iterator<Item = Ship> {
        const CLAIMED: usize = usize::MAX;
        let ships = self.rules.fleet().ships().iter().zip(&self.group_of_ship);
        ships.filter_map(|(&kind, &group)| {
            let (owner, span) = solution.iter_mut().find(|(owner, _)| *owner == group)?;
            *owner = CLAIMED;
            Some(Ship::on(kind, *span))
        })
    }
}

/// The placements of `kind` that agree with every answer, whatever the other ships do.
fn candidates<const W: usize>(
    position: &Position,
    geometry: &Geometry<W>,
    kind: ShipKind,
    open: Bits<W>,
    struck: Bits<W>,
) -> Placements<W> {
    let length = kind.length();
    let mut candidates = geometry.within(length, open);
    let mut called_sunk = Placements::EMPTY;
    for strike in position.strikes() {
        let mut owners = geometry.covering(length, strike.cell);
        if !strike.allows(kind) {
            owners = Placements::EMPTY;
        }
        if let Some(span) = strike.span {
            let named = Placements::single(geometry.slot(span));
            owners &= if span.length() == length { named } else { Placements::EMPTY };
        }
        if strike.sank {
            // A ship sinks at the last of its cells to be struck.
            owners &= geometry.within(length, geometry.bits_of(position.struck_by(strike.time)));
            called_sunk |= owners;
        }
        // A ship that does not own this cell must keep clear of the one that does.
        candidates -= geometry.colliding(length, strike.cell.into()) - owners;
    }
    if position.rules().reveal() != Reveal::Silent {
        candidates -= geometry.within(length, struck) - called_sunk;
    }
    candidates
}
