//! Prices that show where ships compete, for boards too large to search blindly.
//!
//! Give a price to each *spot*, a piece of the board that only one ship can use. A layout pays for
//! each spot at most once, so if even the cheapest places for the ships cost more than all the spots
//! together, there is no layout. A struck cell must be used, so its price may be below zero.
//!
//! That holds for any prices. To find telling ones, each ship spreads itself over its places, more
//! thinly over dear ones, and each spot's price is moved in turn until one ship is on it, or it is
//! free. Where the prices settle, the place that gets the most of a ship is the one to try.

use crate::inference::bits::Bits;
use crate::inference::placements::{Geometry, Slot};
use crate::inference::problem::Group;
use crate::rules::{Size, Span, Touch};

/// Spots are numbered by the cell at their bottom right, which may be just off the board.
const SIDE: usize = Size::MAX_SIDE + 1;
const PLANE: usize = SIDE * SIDE;
/// Cells, and two planes of larger spots.
const SPOTS: usize = 3 * PLANE;

/// The rounds of moving every price between two checks, and the checks for one choice.
const ROUNDS: usize = 4;
const CHECKS: usize = 100;
/// Prices have settled when no spot is further than this from its load.
const SETTLED: f64 = 0.03;
/// The most that one move may change a spot's load by, as a factor.
const LARGEST_MOVE: f64 = 4.0;
/// The share of the last change in a price that is made again.
const MOMENTUM: f64 = 0.95;
/// Far more than rounding can add to a sum of prices.
const ROUNDING: f64 = 1e-6;

/// The price of every spot.
#[derive(Debug, Clone)]
pub struct Prices(Vec<f64>);

/// A candidate placement.
struct Place {
    group: usize,
    slot: Slot,
    cost: f64,
    /// In proportion to how much of the group's ships it gets.
    weight: f64,
}

/// A spot that some candidate uses, or must.
struct Spot {
    index: usize,
    is_struck: bool,
    users: Vec<u16>,
}

/// The candidates of one position, and the spots that they compete for.
struct Market {
    places: Vec<Place>,
    spots: Vec<Spot>,
    ships: Vec<usize>,
}

impl Prices {
    pub fn free() -> Self {
        Self(vec![0.0; SPOTS])
    }

    /// Moves the prices to suit the position, and gives the placement in most demand. `None` if
    /// they prove that the ships cannot be placed. Adds its work to `steps`, and hurries at `limit`.
    pub fn pick<const W: usize>(
        &mut self,
        geometry: &Geometry<W>,
        groups: &[Group<W>],
        uncovered: Bits<W>,
        steps: &mut usize,
        limit: usize,
    ) -> Option<(usize, Slot)> {
        let mut market = Market::new(geometry, groups, uncovered);
        // Building the market takes about a step for each use of a spot, and each check two.
        let uses: usize = market.spots.iter().map(|spot| spot.users.len() + 4).sum();
        *steps += (SPOTS + uses) / W;
        market.weigh(self)?;
        let mut earlier = self.clone();
        for _ in 0..CHECKS {
            let gaps = (0..ROUNDS).map(|_| market.adjust(self));
            let is_settled = gaps.fold(f64::INFINITY, f64::min) < SETTLED;
            if !is_settled {
                // Prices drift the same way for a long time, so they are carried further along.
                for &Spot { index, .. } in &market.spots {
                    let last = std::mem::replace(&mut earlier.0[index], self.0[index]);
                    self.0[index] += MOMENTUM * (self.0[index] - last);
                }
            }
            market.weigh(self)?;
            *steps += 2 * uses / W;
            if is_settled || *steps >= limit {
                break;
            }
        }
        let demand = market.demand();
        let share = |place: &&Place| place.weight * demand[place.group];
        let best = market.places.iter().min_by(|a, b| share(b).total_cmp(&share(a)))?;
        Some((best.group, best.slot))
    }
}

impl Market {
    fn new<const W: usize>(geometry: &Geometry<W>, groups: &[Group<W>], hits: Bits<W>) -> Self {
        let mut spots: Vec<Spot> =
            (0..SPOTS).map(|index| Spot { index, is_struck: false, users: Vec::new() }).collect();
        for cell in hits.iter().map(|hit| geometry.cell(hit)) {
            spots[cell.row() * SIDE + cell.col()].is_struck = true;
        }
        let mut places = Vec::new();
        for (group, Group { length, candidates, .. }) in groups.iter().enumerate() {
            for slot in candidates.iter() {
                let user = places.len() as u16;
                for_each_spot(geometry.span(slot, *length), geometry.touch, |index| {
                    spots[index].users.push(user);
                });
                places.push(Place { group, slot, cost: 0.0, weight: 0.0 });
            }
        }
        spots.retain(|spot| spot.is_struck || spot.users.len() > 1);
        Self { places, spots, ships: groups.iter().map(|group| group.count).collect() }
    }

    /// Works out each place's cost and weight afresh. `None` if the ships cannot afford any layout.
    fn weigh(&mut self, Prices(prices): &mut Prices) -> Option<()> {
        self.places.iter_mut().for_each(|place| place.cost = 0.0);
        let mut left_over = 0.0;
        for spot in &self.spots {
            let price = &mut prices[spot.index];
            *price = if spot.is_struck { *price } else { price.max(0.0) };
            left_over += *price;
            spot.users.iter().for_each(|&user| self.places[usize::from(user)].cost += *price);
        }
        for places in self.places.chunk_by_mut(|a, b| a.group == b.group) {
            let ships = self.ships[places[0].group];
            let mut costs: Vec<f64> = places.iter().map(|place| place.cost).collect();
            if costs.len() < ships {
                return None;
            }
            costs.select_nth_unstable_by(ships - 1, f64::total_cmp);
            // Sorted, so that the sum does not depend on how the cheapest were picked out.
            costs[..ships].sort_unstable_by(f64::total_cmp);
            left_over -= costs[..ships].iter().sum::<f64>();
            places.iter_mut().for_each(|place| place.weight = libm::exp(costs[0] - place.cost));
        }
        (left_over > -ROUNDING).then_some(())
    }

    /// For each group, the ships on a place of weight one.
    fn demand(&self) -> Vec<f64> {
        let mut masses = vec![0.0; self.ships.len()];
        self.places.iter().for_each(|place| masses[place.group] += place.weight);
        self.ships.iter().zip(masses).map(|(&ships, mass)| ships as f64 / mass).collect()
    }

    /// Moves each price once, and gives the furthest that a spot was from its load.
    fn adjust(&mut self, Prices(prices): &mut Prices) -> f64 {
        let demand = self.demand();
        let mut loads: Vec<f64> =
            self.places.iter().map(|it| it.weight * demand[it.group]).collect();
        let mut furthest: f64 = 0.0;
        for Spot { index, is_struck, users } in &self.spots {
            let load: f64 = users.iter().map(|&user| loads[usize::from(user)]).sum();
            if !is_struck && load <= 1.0 && prices[*index] == 0.0 {
                continue;
            }
            let rise = libm::log(load.clamp(1.0 / LARGEST_MOVE, LARGEST_MOVE));
            let rise = if *is_struck { rise } else { rise.max(-prices[*index]) };
            prices[*index] += rise;
            furthest = furthest.max(rise.abs());
            let factor = libm::exp(-rise);
            users.iter().for_each(|&user| loads[usize::from(user)] *= factor);
        }
        self.places.iter_mut().zip(loads).for_each(|(place, load)| place.weight = load);
        furthest
    }
}

/// Visits the spots that a ship uses: its cells, and each pair or 2x2 block of cells that it enters,
/// where the touch rule lets only one ship do so.
fn for_each_spot(span: Span, touch: Touch, mut visit: impl FnMut(usize)) {
    let shapes: &[(usize, usize)] = match touch {
        Touch::Any => &[(0, 0)],
        Touch::Corners => &[(0, 0), (0, 1), (1, 0)],
        Touch::None => &[(0, 0), (1, 1)],
    };
    let (start, end) = (span.start(), span.end());
    for (plane, (down, across)) in shapes.iter().enumerate() {
        for row in start.row()..=end.row() + down {
            (start.col()..=end.col() + across)
                .for_each(|col| visit(plane * PLANE + row * SIDE + col));
        }
    }
}
