//! Ranks the shots without looking ahead. The likeliest cell is where it starts, not where it ends.

mod afloat;
mod hunt;

use crate::inference::{Evidence, Odds};
use crate::random::Random;
use crate::rules::{Cell, Grid, Rules, Touch};
use afloat::Afloat;
use hunt::Hunt;

/// Chance may swap two shots whose scores are closer than this.
const NEAR_TIE: f64 = 0.002;

/// The two kinds of game, which are won in different ways.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Waters {
    /// Most shots go on hunting, and the shortest ship decides how many.
    Open,
    /// Each ship that is found says much about the others, and little hunting is left.
    Crowded,
}

impl Waters {
    /// Crowded once the ships, with the water that `touch=none` keeps clear, take 55% of the board.
    fn of(rules: &Rules) -> Self {
        let margin = usize::from(rules.touch() == Touch::None);
        let taken = (rules.fleet().area() + margin * rules.fleet().ships().len()) * (1 + margin);
        let room = (rules.size().rows() + margin) * (rules.size().cols() + margin);
        if 100 * taken > 55 * room { Self::Crowded } else { Self::Open }
    }
}

pub struct Appraisal {
    pub waters: Waters,
    /// The open cells that may hold a ship, best first.
    pub shots: Vec<Cell>,
    /// The length of the shortest ship that must still be hunted down.
    pub hunted: Option<usize>,
}

impl Appraisal {
    pub fn new(evidence: &Evidence, odds: &Odds, random: &mut Random) -> Self {
        let (mut afloat, waters) = (Afloat::new(evidence, odds), Waters::of(evidence.rules()));
        let touch = evidence.rules().touch();
        if waters == Waters::Open && touch == Touch::None {
            afloat.hedge_for_placing_in_turn();
        }
        let (mut scores, hunted) = match waters {
            Waters::Open => in_open_water(&afloat, touch),
            Waters::Crowded => (afloat.chance.clone(), None),
        };
        let mut shots: Vec<Cell> =
            evidence.open_cells().filter(|&cell| afloat.chance[cell] > 0.0).collect();
        shots.iter().for_each(|&cell| scores[cell] += NEAR_TIE * random.unit());
        shots.sort_by(|&a, &b| scores[b].total_cmp(&scores[a]));
        Self { waters, shots, hunted }
    }
}

/// The chance of a hit, plus the shots saved in hunting whichever ship will be found last.
fn in_open_water(afloat: &Afloat, touch: Touch) -> (Grid<f64>, Option<usize>) {
    let size = afloat.chance.size();
    let by_length = afloat.unfound.chunk_by(|one, other| one.0.length() == other.0.length());
    let hunts: Vec<Hunt> =
        by_length.map(|spans| Hunt::new(size, spans[0].0.length(), spans)).collect();

    // The longer a hunt, the likelier by far that it is the one the game waits for.
    let urgency = |hunt: &Hunt| hunt.ships * hunt.shots * hunt.shots * hunt.shots;
    let all_urgency: f64 = hunts.iter().map(urgency).sum();
    let any_unfound = hunts.iter().map(|hunt| hunt.ships).sum::<f64>().min(1.0);
    let sinking = afloat.wounded.iter().map(|(_, chance)| chance).sum::<f64>() > 0.5;
    let worth = any_unfound * worth_of_hunting(touch, sinking);

    let score = |cell| {
        let saved = hunts.iter().map(|hunt| urgency(hunt) / all_urgency * hunt.saved[cell]);
        afloat.chance[cell] + worth * saved.sum::<f64>()
    };
    (Grid::from_fn(size, score), hunts.iter().find(|hunt| hunt.ships > 0.3).map(|hunt| hunt.length))
}

/// What a shot saved in the hunt is worth, against 1 for a sure hit, as tuned by play.
///
/// Where ships keep apart, a shot beside a wounded one does little for the hunt: the sinking will
/// close that water anyway.
fn worth_of_hunting(touch: Touch, sinking: bool) -> f64 {
    match (touch, sinking) {
        (Touch::Any, false) => 0.35,
        (Touch::Any, true) => 0.45,
        (_, false) => 0.32,
        (_, true) => 0.2,
    }
}
