//! Ranks the shots without looking ahead. The likeliest cell is where it starts, not where it ends.

mod afloat;
mod hunt;

use super::Tuning;
use crate::inference::{Odds, Prior};
use crate::position::Position;
use crate::random::Random;
use crate::ranking::rank_by;
use crate::rules::{Cell, Grid, Rules, Touch};
use afloat::Afloat;
use hunt::Hunt;

/// The two kinds of game, which are won in different ways.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Crowding {
    /// Most shots go on hunting, and the shortest ship decides how many.
    Open,
    /// Each ship that is found says much about the others, and little hunting is left.
    Crowded,
}

impl Crowding {
    pub fn of(rules: &Rules, tuning: &Tuning) -> Self {
        let margin = usize::from(rules.touch() == Touch::None);
        let taken = (rules.fleet().area() + margin * rules.fleet().ships().len()) * (1 + margin);
        let room =
            (rules.size().rows() + margin) * (rules.size().cols() + margin) - rules.islands().len();
        if 100 * taken > tuning.crowded_percent * room { Self::Crowded } else { Self::Open }
    }
}

pub struct Appraisal {
    pub crowding: Crowding,
    /// The open cells that may hold a ship, best first.
    pub shots: Vec<Cell>,
    /// What each of them is worth, against 1 for a sure hit.
    pub scores: Grid<f64>,
    /// The length of the shortest ship that must still be hunted down.
    pub hunted: Option<usize>,
}

impl Appraisal {
    pub fn new(
        position: &Position,
        prior: &Prior,
        odds: &Odds,
        tuning: &Tuning,
        random: &mut Random,
    ) -> Self {
        let (mut afloat, crowding) =
            (Afloat::new(position, odds), Crowding::of(position.rules(), tuning));
        let touch = prior.usual_touch().unwrap_or(position.rules().touch());
        if crowding == Crowding::Open && touch == Touch::None && prior.is_uniform() {
            afloat.hedge_for_placing_in_turn(tuning.lean);
        }
        let (mut scores, hunted) = match crowding {
            Crowding::Open => in_open_water(&afloat, touch, tuning),
            Crowding::Crowded => (afloat.chance.clone(), None),
        };
        let mut shots: Vec<Cell> =
            position.open_cells().filter(|&cell| afloat.chance[cell] > 0.0).collect();
        shots.iter().for_each(|&cell| scores[cell] += tuning.near_tie * random.unit());
        rank_by(&mut shots, |&at| scores[at]);
        Self { crowding, shots, scores, hunted }
    }
}

/// The chance of a hit, plus the shots saved in hunting whichever ship will be found last.
fn in_open_water(afloat: &Afloat, touch: Touch, tuning: &Tuning) -> (Grid<f64>, Option<usize>) {
    let size = afloat.chance.size();
    let by_length = afloat.unfound.chunk_by(|one, other| one.0.length() == other.0.length());
    let hunts: Vec<Hunt> =
        by_length.map(|spans| Hunt::new(size, spans[0].0.length(), spans, tuning)).collect();

    // The longer a hunt, the likelier by far that it is the one the game waits for.
    let urgency =
        |hunt: &Hunt| (0..tuning.urgency_power).fold(hunt.ships, |say, _| say * hunt.shots);
    let all_urgency: f64 = hunts.iter().map(urgency).sum();
    let any_unfound = hunts.iter().map(|hunt| hunt.ships).sum::<f64>().min(1.0);
    let wounded =
        afloat.wounded.iter().map(|(_, chance)| chance).sum::<f64>() > tuning.wounded_chance;
    let worth = any_unfound * worth_of_hunting(touch, wounded, tuning);

    let score = |cell| {
        let saved = hunts.iter().map(|hunt| urgency(hunt) / all_urgency * hunt.saved[cell]);
        afloat.chance[cell] + worth * saved.sum::<f64>()
    };
    let hunted = hunts.iter().find(|hunt| hunt.ships > tuning.hunted_chance);
    (Grid::from_fn(size, score), hunted.map(|hunt| hunt.length))
}

/// What a shot saved in the hunt is worth, against 1 for a sure hit.
fn worth_of_hunting(touch: Touch, wounded: bool, tuning: &Tuning) -> f64 {
    match (touch, wounded) {
        (Touch::Any, false) => tuning.hunting,
        (Touch::Any, true) => tuning.hunting_wounded,
        (_, false) => tuning.hunting_apart,
        (_, true) => tuning.hunting_apart_wounded,
    }
}
