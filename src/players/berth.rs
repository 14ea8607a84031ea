//! Where to put the ship that a game waits for, on a board that is open enough to hunt it on.
//!
//! Until a ship is first hit, the answers are the same wherever it lies. So one game in which that
//! ship is never hit shows how long it would have lasted on every span, beside the other ships.

use super::Strategy;
use crate::habits::people;
use crate::inference::{NoLayout, sample_favouring, search};
use crate::position::Position;
use crate::random::Random;
use crate::rules::{Answer, Grid, Layout, Rules, Ship, Shot, Span, Touch};

/// The ways to lay the other ships that are tried.
const DRAWS: usize = 2;
/// The games that each shooter plays against each. `master` has eight openings.
const GAMES: [(Strategy, usize); 3] =
    [(Strategy::Master, 7), (Strategy::Exact, 3), (Strategy::Density, 2)];
/// The shots that a span must gain in those games to make up for being e times as warm. They are too
/// few to tell spans apart alone, and none of their shooters expects a person's habits.
const WARINESS: f64 = 40.0;

/// A layout whose shortest ship is slow to be found, whether or not the edges are tried early.
pub fn hide_shortest(rules: &Rules, random: &mut Random) -> Result<Layout, NoLayout> {
    let (length, mut best) = (rules.fleet().shortest(), (f64::MIN, None));
    let warmth = warmth(rules, length);
    let warmth = |span: Span| span.cells().map(|cell| warmth[cell]).fold(0.0, f64::max);
    for _ in 0..DRAWS {
        // Ships keep apart where they can, so that the hunt round one finds no other.
        let apart = rules.with_touch(Touch::None).map(|it| sample_favouring(&it, |_| 1.0, random));
        let drawn = apart
            .and_then(Result::ok)
            .map_or_else(|| sample_favouring(rules, |_| 1.0, random), Ok)?;
        let mut ships = drawn.ships().to_vec();
        let hidden = ships.iter().position(|ship| ship.span().length() == length);
        let hidden = ships.remove(hidden.ok_or(NoLayout::Impossible)?);
        let shooters = GAMES.iter().flat_map(|&(shooter, games)| vec![shooter; games]);
        let hunts: Vec<_> =
            shooters.map(|it| hunt(it, rules, &drawn, hidden, random.bits())).collect();
        for span in rules.size().spans(length) {
            let lasts = |hunt: &Grid<usize>| span.cells().map(|cell| hunt[cell]).min();
            let shots = hunts.iter().filter_map(lasts).sum::<usize>() as f64 / hunts.len() as f64;
            let score = shots - WARINESS * libm::log(warmth(span));
            let layout =
                || Layout::new(rules, &[&ships[..], &[Ship::on(hidden.kind(), span)]].concat());
            if score > best.0
                && let Ok(layout) = layout()
            {
                best = (score, Some(layout));
            }
        }
    }
    best.1.ok_or(NoLayout::Undecided)
}

/// For each cell, the shots that it takes to sink the other ships and to shoot there.
fn hunt(shooter: Strategy, rules: &Rules, layout: &Layout, hidden: Ship, seed: u64) -> Grid<usize> {
    let (mut position, mut others_sunk_at) = (Position::empty(*rules), 0);
    while let Some(cell) = shooter.choose(&position, seed) {
        let answer = match layout.ship_at(cell) {
            Some(ship) if ship != hidden => layout.answer(rules, position.fired(), cell),
            _ => Answer::Miss,
        };
        if answer.struck() {
            others_sunk_at = position.history().len();
        }
        // It ends when the hidden ship has nowhere left to be.
        match position.after(Shot { cell, answer }) {
            Ok(after) if search(&after).is_ok() => position = after,
            _ => break,
        }
    }
    let mut shots = Grid::filled(rules.size(), position.history().len());
    for (earlier, shot) in position.history().iter().enumerate() {
        shots[shot.cell] = earlier.max(others_sunk_at);
    }
    shots
}

/// How likely each cell is to hold a ship of this length, against the mean: to a shooter that
/// expects uniform layouts or to one that expects people's, whichever is more.
fn warmth(rules: &Rules, length: usize) -> Grid<f64> {
    let size = rules.size();
    let (mut heats, mut totals) = (Grid::filled(size, [0.0; 2]), [0.0; 2]);
    for span in size.spans(length) {
        for (prior, favour) in [1.0, people::favour(size, span)].into_iter().enumerate() {
            span.cells().for_each(|cell| heats[cell][prior] += favour);
            totals[prior] += favour * length as f64 / size.area() as f64;
        }
    }
    heats.map(|heat| (heat[0] / totals[0]).max(heat[1] / totals[1]))
}
