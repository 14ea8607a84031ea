//! Every number that was tuned by play. `cargo bench --bench master` tries the neighbours of each,
//! and shows what each part of the shooter is worth.

/// The numbers that steer [`Master`](super::Master).
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Tuning {
    /// A board is crowded once the ships, with the water that `touch=none` keeps clear, take more
    /// than this percentage of it.
    pub crowded_percent: usize,
    /// Chance may swap two shots whose scores are closer than this.
    pub near_tie: f64,

    /// What a shot saved in the hunt is worth, against 1 for a sure hit, where ships may touch.
    pub hunting: f64,
    /// The same while a ship is wounded.
    pub hunting_wounded: f64,
    /// The same where ships keep apart.
    pub hunting_apart: f64,
    /// The same for both. It is low because the sinking will close the water beside the ship anyway.
    pub hunting_apart_wounded: f64,
    /// A ship counts as wounded from this chance up.
    pub wounded_chance: f64,
    /// A hunt's say grows with this power of its length, since the game waits for the longest.
    pub urgency_power: usize,
    /// A lattice that takes this many shots longer than another has 1/e of its say.
    pub indifference: f64,
    /// A lattice with no more than this share of the say is left out.
    pub least_say: f64,
    /// How far to lean towards fleets placed longest ship first: half the share of a ship's room
    /// that one closed cell takes on a 10x10 board.
    pub lean: f64,

    /// Up to this many layouts, the solver is asked for the best shot of all.
    pub solvable_layouts: usize,
    /// The steps that the solver has for it.
    pub solver_work: usize,
    /// In open water, looking ahead starts at this many layouts. The playouts' simple shooter hunts
    /// too badly to advise on a longer game.
    pub open_layouts: usize,
    /// On a crowded board it starts at once, and this many layouts stand in for any larger number.
    pub crowded_layouts: usize,
    /// The most shots that are played out for one move.
    pub breadth: usize,
    /// The playouts hunt on the lattices of the shortest ship that is unfound with this chance.
    pub hunted_chance: f64,
    /// A playout is hunting while its likeliest cell hits less than once in so many times.
    pub playout_hunting: f64,
    /// It then keeps to its lattice, unless another cell is more than so many times as likely.
    pub playout_loyalty: f64,

    /// In a volley, what a hit on a wounded ship is worth, against 1 for finding a ship.
    pub volley_wounded: f64,
    /// The share of its worth that a placement keeps once the volley covers it.
    pub volley_covered: f64,

    /// The fleet is taken to dodge once blind shots would all have missed with less than this chance.
    pub suspicion: f64,
    /// Up to this many layouts, the prover is asked for the shortest way to corner it.
    pub provable_layouts: usize,
    /// The steps for each stage of the search for a way to corner it.
    pub cornering_work: usize,
    /// The chance that this search accepts a layout that costs one more miss.
    pub uphill_chance: f64,
    /// On a crowded board, the shots whose lines are compared instead.
    pub cornering_breadth: usize,
}

impl Tuning {
    /// What `--shooter master` plays by.
    pub const BEST: Self = Self {
        crowded_percent: 55,
        near_tie: 0.002,

        hunting: 0.35,
        hunting_wounded: 0.45,
        hunting_apart: 0.32,
        hunting_apart_wounded: 0.2,
        wounded_chance: 0.5,
        urgency_power: 3,
        indifference: 0.15,
        least_say: 0.01,
        lean: 0.012,

        solvable_layouts: 12,
        solver_work: 5_000,
        open_layouts: 500,
        crowded_layouts: 12_000,
        breadth: 12,
        hunted_chance: 0.3,
        playout_hunting: 3.0,
        playout_loyalty: 1.5,

        volley_wounded: 0.85,
        volley_covered: 0.65,

        suspicion: 0.05,
        provable_layouts: 20_000,
        cornering_work: 10_000_000,
        uphill_chance: 0.02,
        cornering_breadth: 6,
    };
}
