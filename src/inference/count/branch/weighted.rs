//! Weighted counting for small fleets: branch until four ships are left.
//!
//! One of the four is then laid in every way, a way to a lane, and the [`trio`](super::trio) formula
//! takes the other three with their weights. The sums for those four ships are whole numbers that
//! fit 64 bits, so the formula's subtractions lose nothing and no result depends on the lanes.
//!
//! As in the plain count, it may stop at five ships if one is a [`domino`](super::domino).

use multiversion::multiversion;

use super::domino::WideWorkspace;
use super::frame::Frame;
use super::lanes::{Lanes, Lanes32, Totals};
use super::leaf::shortcut_under;
use super::member::Member;
use super::shape::{Bare, Grown, Rounded, Shape};
use super::trio::Workspace;
use super::{NODE_WORK, orderings};
use crate::inference::Weights;
use crate::inference::count::Masses;
use crate::inference::node::{Node, Part, Step};
use crate::inference::placements::{Geometry, Slot};
use crate::inference::problem::Problem;
use crate::rules::Touch;

/// The steps for each cell of the board, in one lane, and to make ready for the lanes.
const LANE_WORK: u64 = 6;
const SETUP_WORK: u64 = 100;
/// A domino's terms take this many times the steps with weights, in lanes twice as wide.
const DOMINO_FACTOR: u64 = 2;

/// `None` if it would take more than `work` steps. Groups may have no ships.
pub fn weigh<const W: usize>(problem: &Problem<W>, weights: &Weights, work: u64) -> Option<Masses> {
    weigh_with(problem, weights, LANE_WORK, work)
}

/// The same, taking any shortcut that is cheaper than leaves at so many steps for a lane's cell.
pub(super) fn weigh_with<const W: usize>(
    problem: &Problem<W>,
    weights: &Weights,
    lane_work: u64,
    work: u64,
) -> Option<Masses> {
    let geometry = &problem.geometry;
    let mut parts = Node::root(problem).parts().to_vec();
    parts.retain(|part| part.count > 0);
    let root = Node::new(parts, problem.struck);
    let mut scales = Scales {
        geometry,
        weights,
        leaf_ships: if root.ships() >= 3 { 4 } else { 0 },
        leaf_work: lane_work * geometry.size.area() as u64,
        space: None,
        domino_space: None,
        masses: Masses::zero(problem),
        work,
    };
    scales.masses.solutions = scales.visit(&root, 1.0)?;
    Some(scales.masses)
}

struct Scales<'a, const W: usize> {
    geometry: &'a Geometry<W>,
    weights: &'a Weights,
    leaf_ships: usize,
    /// What a shortcut must beat, for each way to place two ships.
    leaf_work: u64,
    /// Each is made when it is first needed.
    space: Option<Workspace<Lanes32>>,
    domino_space: Option<WideWorkspace>,
    masses: Masses,
    work: u64,
}

impl<const W: usize> Scales<'_, W> {
    /// The weight of the solutions under the node, given that of the ships placed `above` it.
    fn visit(&mut self, node: &Node<W>, above: f64) -> Option<f64> {
        self.work = self.work.checked_sub(NODE_WORK)?;
        let (geometry, mut total) = (self.geometry, 0.0);
        if let Some(expansion) = shortcut_under(geometry, node, DOMINO_FACTOR, self.leaf_work) {
            self.work = self.work.checked_sub(DOMINO_FACTOR * expansion.work())?;
            let new_space = || WideWorkspace::new(Frame::of(geometry));
            let space = self.domino_space.get_or_insert_with(new_space);
            return Some(expansion.weigh(self.weights, above, space, &mut self.masses));
        }
        match node.step(geometry, self.leaf_ships) {
            Step::Dead => {}
            Step::Leaf if node.ships() == 0 => total = above,
            Step::Leaf => total = self.leaf(node, above)?,
            Step::Pin(cell) => {
                for owner in node.owners(geometry, cell) {
                    let mut child = node.clone();
                    child.pin(geometry, owner, cell);
                    total += self.visit(&child, above)?;
                }
            }
            Step::Place(index) => {
                let (part, mut child) = (node.parts()[index], node.clone());
                for slot in part.candidates.iter() {
                    child.reset_to(node);
                    child.place(geometry, index, slot);
                    let weight = f64::from(self.weight(&part, slot));
                    let below = self.visit(&child, above * weight)?;
                    self.masses.by_placement[part.group][slot.0] += below;
                    total += below;
                }
            }
        }
        Some(total)
    }

    /// The same for three or four ships, with no struck cell left to pin.
    fn leaf(&mut self, node: &Node<W>, above: f64) -> Option<f64> {
        let (geometry, mut trio) = (self.geometry, node.parts().to_vec());
        let fewest = trio.iter_mut().min_by_key(|part| part.candidates.len());
        let fourth = fewest.filter(|_| node.ships() == 4).map(|part| {
            part.count -= 1;
            *part
        });
        trio.retain(|part| part.count > 0);
        // Without a fourth ship there is one case, in which nothing is in the way.
        let cases: Vec<Option<(Part<W>, Slot)>> = match fourth {
            Some(part) => part.candidates.iter().map(|slot| Some((part, slot))).collect(),
            None => vec![None],
        };
        let work = (SETUP_WORK + LANE_WORK * cases.len() as u64) * geometry.size.area() as u64;
        self.work = self.work.checked_sub(work)?;

        let mut members: Vec<_> = trio.iter().map(|&part| Member::new(geometry, part)).collect();
        let mut ledgers: Vec<Ledger> = (trio.iter().zip(&members))
            .map(|(part, member)| Ledger::new(member, |slot| self.weight(part, slot)))
            .collect();
        let (scale, mut total) = (above / orderings(node.parts()) as f64, 0.0);
        for batch in cases.chunks(Lanes32::COUNT) {
            let mut lane_weights = Lanes32::ZERO;
            members.iter_mut().for_each(Member::clear_lanes);
            for (lane, case) in batch.iter().enumerate() {
                let weight = case.map_or(1, |(part, slot)| self.weight(&part, slot));
                lane_weights.set(lane, weight.into());
                for (member, own) in members.iter_mut().zip(&trio) {
                    let clear = |(part, slot): (Part<W>, Slot)| {
                        let span = geometry.span(slot, part.length);
                        own.candidates - geometry.colliding(own.length, span)
                    };
                    member.set_lane(lane, case.map_or(own.candidates, clear));
                }
            }
            let space = self.space.get_or_insert_with(|| Workspace::new(Frame::of(geometry)));
            let totals = weigh_batch(&members, &mut ledgers, lane_weights, space);
            for (lane, case) in batch.iter().enumerate() {
                let mass = scale * (lane_weights.get(lane) * totals.get(lane)) as f64;
                if let Some((part, slot)) = case {
                    self.masses.by_placement[part.group][slot.0] += mass;
                }
                total += mass;
            }
        }
        for (member, Ledger { weights, companions }) in members.iter().zip(ledgers) {
            let masses = &mut self.masses.by_placement[member.group];
            for (start, ways) in member.starts.iter().zip(companions) {
                let mass = u64::from(weights[start.slot.0]) * ways.sum();
                masses[start.slot.0] += scale * member.count as f64 * mass as f64;
            }
        }
        Some(total)
    }

    fn weight(&self, part: &Part<W>, slot: Slot) -> u16 {
        self.weights.whole(self.geometry.span(slot, part.length))
    }
}

/// One member's weights, and its sums so far.
struct Ledger {
    /// For each slot.
    weights: Vec<u16>,
    /// For each of the member's starts, the weight of the ways to add the other ships.
    companions: Vec<Totals<Lanes32>>,
}

impl Ledger {
    fn new(member: &Member<Lanes32>, weight_of: impl Fn(Slot) -> u16) -> Self {
        let mut weights = vec![0; member.starts.iter().map(|it| it.slot.0 + 1).max().unwrap_or(0)];
        member.starts.iter().for_each(|start| weights[start.slot.0] = weight_of(start.slot));
        Self { weights, companions: member.starts.iter().map(|_| Totals::ZERO).collect() }
    }
}

/// Adds a batch to the ledgers, and returns the weight of the three ships' ways in each lane.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn weigh_batch(
    members: &[Member<Lanes32>],
    ledgers: &mut [Ledger],
    lane_weights: Lanes32,
    space: &mut Workspace<Lanes32>,
) -> Totals<Lanes32> {
    match space.touch {
        Touch::Any => run::<Bare>(members, ledgers, lane_weights, space),
        Touch::Corners => run::<Rounded>(members, ledgers, lane_weights, space),
        Touch::None => run::<Grown>(members, ledgers, lane_weights, space),
    }
}

#[inline(always)]
fn run<S: Shape>(
    members: &[Member<Lanes32>],
    ledgers: &mut [Ledger],
    lane_weights: Lanes32,
    space: &mut Workspace<Lanes32>,
) -> Totals<Lanes32> {
    for ((member, ledger), ship) in members.iter().zip(&*ledgers).zip(&mut space.ships) {
        ship.load_weighted::<S>(
            member,
            #[inline(always)]
            |start| member.alive(start) * Lanes32::splat(ledger.weights[start.slot.0]),
        );
    }
    let mut totals = Totals::ZERO;
    for (own, (member, ledger)) in members.iter().zip(ledgers).enumerate() {
        let companions = space.companions_for::<S>(members, own);
        for (start, sum) in member.starts.iter().zip(&mut ledger.companions) {
            let ways = member.alive(start) * companions.ways(start.run);
            sum.add_times(ways, lane_weights);
            if own == 0 {
                totals.add_times(ways, Lanes32::splat(ledger.weights[start.slot.0]));
            }
        }
    }
    totals
}
