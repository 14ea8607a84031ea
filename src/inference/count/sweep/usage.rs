//! How the sweep keeps track of which ships it has used.
//!
//! The ships used so far are a number in mixed radix, with one digit for each group. That number
//! picks a *lane*: each outline holds a vector of counts with one lane for every usage, so placing
//! a ship shifts a whole vector by its group's stride. Groups that would need too many lanes are
//! held in a *reserve*, which is part of the outline.

use crate::inference::problem::Group;

/// A set of lanes, one bit each.
pub type LaneSet = u128;

/// The most lanes that an outline can have. Every preset fits.
pub const LANES: usize = LaneSet::BITS as usize;

/// What placing one more ship of some group does to the usage.
#[derive(Debug, Clone, Copy)]
pub struct Spend {
    /// The lanes in which the group has a ship left.
    able: LaneSet,
    /// How far the ship moves a count along the lanes.
    pub stride: usize,
    /// The group's bits in the reserve, and the lowest of them. Zero for a group in the lanes.
    field: u32,
    unit: u32,
}

impl Spend {
    /// Placing no ship.
    pub const NOTHING: Self = Self { able: !0, stride: 0, field: 0, unit: 0 };

    /// The lanes that these lead to.
    #[inline]
    pub fn after(&self, lanes: LaneSet) -> LaneSet {
        (lanes & self.able) << self.stride
    }

    /// The same for one lane.
    #[inline]
    pub fn lane_after(&self, lane: usize) -> Option<usize> {
        (self.able >> lane & 1 == 1).then_some(lane + self.stride)
    }

    /// The lanes that lead to these.
    #[inline]
    pub fn before(&self, lanes: LaneSet) -> LaneSet {
        (lanes >> self.stride) & self.able
    }

    /// What is left of the reserve, unless it has no such ship.
    #[inline]
    pub fn take_from(&self, reserve: u32) -> Option<u32> {
        (reserve & self.field >= self.unit).then(|| reserve - self.unit)
    }
}

/// The lanes and the reserve of one fleet.
#[derive(Debug, Clone)]
pub struct Usage {
    /// One for each group.
    pub spends: Vec<Spend>,
    /// The reserve before any ship is placed.
    pub full_reserve: u32,
    /// The lane in which every ship is used. None is in lane zero.
    pub last_lane: usize,
    /// For each number of cells, the lanes whose unused ships cover no more than that.
    by_room: Vec<LaneSet>,
}

impl Usage {
    /// The shortest ships have first claim on the lanes.
    pub fn new<const W: usize>(groups: &[Group<W>], most_lanes: usize) -> Self {
        let mut spends = vec![Spend::NOTHING; groups.len()];
        let (mut lanes, mut full_reserve, mut reserve_bits) = (1, 0, 0);
        let mut cells_left = [0; LANES];
        for (spend, group) in spends.iter_mut().zip(groups).rev().filter(|(_, g)| g.count > 0) {
            let radix = group.count + 1;
            if lanes * radix <= most_lanes {
                let able = (0..LANES).filter(|lane| lane / lanes % radix < group.count);
                (spend.able, spend.stride) = (able.map(|lane| 1 << lane).sum(), lanes);
                for (lane, cells) in cells_left.iter_mut().enumerate() {
                    *cells += (group.count - lane / lanes % radix) * group.length;
                }
                lanes *= radix;
            } else {
                // A count takes no more bits than it has ships, so 32 ships fit.
                let bits = group.count.ilog2() + 1;
                spend.unit = 1 << reserve_bits;
                spend.field = ((1 << bits) - 1) << reserve_bits;
                full_reserve += group.count as u32 * spend.unit;
                reserve_bits += bits;
            }
        }
        let fitting = |room| (0..lanes).filter(move |&lane| cells_left[lane] <= room);
        let by_room = (0..cells_left[0]).map(|room| fitting(room).map(|lane| 1 << lane).sum());
        Self { spends, full_reserve, last_lane: lanes - 1, by_room: by_room.collect() }
    }

    /// The lanes whose unused ships might fit on so many cells. On a board that the fleet nearly
    /// fills, this rules out most outlines before they multiply.
    #[inline]
    pub fn fitting(&self, room: usize) -> LaneSet {
        self.by_room.get(room).copied().unwrap_or(LaneSet::MAX)
    }
}
