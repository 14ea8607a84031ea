//! Where to hide a fleet, judged by letting the built-in shooters look for it.

use super::berth::hide_shortest;
use super::{Strategy, Waters, density_counts};
use crate::habits::Habits;
use crate::inference::{NoLayout, exact_odds, sample, sample_favouring};
use crate::position::Position;
use crate::random::Random;
use crate::ranking::rank_by;
use crate::rules::{Cell, Grid, Layout, Rules, Ship, Shot, Span, Touch};

/// The steps for a suggestion's games, or for one shooter's in a rating.
const WORK: usize = 20_000_000;
const MOST_LAYOUTS: usize = 32;
/// A span that is half as likely to be shot is 2 to this power times as likely to be tried.
const SHYNESS: f64 = 3.0;
/// The wary shooter favours each cell by up to this much more, by chance.
const WHIM: f64 = 0.6;
/// Shooters that count play only where the empty board takes no more steps than this.
const QUICK_COUNT: u64 = 3_000_000;

/// Where to hide from one opponent.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hiding {
    pub layout: Layout,
    /// The games whose shots it goes by. With none, it hides from good play in general.
    pub games: usize,
}

impl Hiding {
    pub fn against(habits: &Habits, rules: &Rules, seed: u64) -> Result<Self, NoLayout> {
        let profile = habits.profile();
        let learnt = profile.and_then(|profile| profile.hide(rules, seed));
        let layout = learnt.unwrap_or_else(|| suggest_layout(rules, seed))?;
        Ok(Self { layout, games: profile.map_or(0, |profile| profile.their_shots(rules).len()) })
    }
}

/// A layout that is slow to be found, and another for each seed.
///
/// On a small open board it [hides the shortest ship](hide_shortest) from the strong shooters.
/// Elsewhere it draws layouts that lean to the cells least worth shooting, and lets two quick
/// shooters play each: `density`, and one that is wary of just that trick. It drops the half that
/// fell soonest and plays the rest twice as often, until one is left.
pub fn suggest_layout(rules: &Rules, seed: u64) -> Result<Layout, NoLayout> {
    let random = &mut Random::new(seed, "hiding", 0);
    if counts_quickly(rules) {
        return hide_shortest(rules, random);
    }
    let heat = density_counts(&Position::empty(*rules)).map(|&count| count.max(1) as f64);
    let mut field = Vec::new();
    for _ in 0..(affordable_games(rules) / 12).clamp(1, MOST_LAYOUTS) {
        field.push((draw_shyly(rules, &heat, random)?, 0));
    }
    let mut games = 1;
    while field.len() > 1 {
        let seeds: Vec<u64> = (0..games).map(|_| random.bits()).collect();
        for (layout, shots) in &mut field {
            let score = |&seed: &u64| {
                play(Strategy::Density, rules, layout, seed).len()
                    + play_warily(rules, layout, &heat, seed)
            };
            *shots += seeds.iter().map(score).sum::<usize>();
        }
        rank_by(&mut field, |&(_, shots)| shots as f64);
        field.truncate(field.len() / 2);
        games *= 2;
    }
    field.pop().map(|(layout, _)| layout).ok_or(NoLayout::Undecided)
}

/// A layout that avoids the `heat`.
///
/// In open water the game waits for the shortest ship, so only that one hides. The others would
/// gain little at the edge, where they are sunk with fewer misses, and they keep apart so that the
/// hunt round one finds no other. Elsewhere every ship hides, since at the edge it closes less water.
fn draw_shyly(rules: &Rules, heat: &Grid<f64>, random: &mut Random) -> Result<Layout, NoLayout> {
    let coldness =
        |span: Span| libm::pow(span.cells().map(|cell| heat[cell]).sum::<f64>(), -SHYNESS);
    let shortest = rules.fleet().lengths().min();
    let favour = |span: Span| if Some(span.length()) == shortest { coldness(span) } else { 1.0 };
    let has_room = rules.touch() != Touch::None && 5 * rules.fleet().area() <= rules.size().area();
    let apart = rules.with_touch(Touch::None).filter(|_| has_room);
    match apart.and_then(|apart| sample_favouring(&apart, favour, random).ok()) {
        Some(layout) => Ok(layout),
        None => sample_favouring(rules, coldness, random),
    }
}

/// The shots of a `density` that expects ships on the edge: it measures each cell's placements
/// against those that the cell had at the start, which is its `heat`.
fn play_warily(rules: &Rules, layout: &Layout, heat: &Grid<f64>, seed: u64) -> usize {
    let (mut waters, mut random) =
        (Waters::fixed(*rules, layout.clone()), Random::new(seed, "wary", 0));
    let worth = heat.map(|heat| (1.0 + WHIM * random.unit()) / heat);
    let shoot = || {
        let counts = density_counts(waters.position());
        let score = |cell: &Cell| counts[*cell] as f64 * worth[*cell];
        let best = waters.position().open_cells().max_by(|a, b| score(a).total_cmp(&score(b)))?;
        waters.fire(best).ok()
    };
    std::iter::from_fn(shoot).count()
}

/// The games that a rating rests on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Games {
    /// Those of `density` alone.
    Quick,
    /// Those of four shooters, less `exact` and `master` where they would take minutes.
    Usual,
    /// So many for each of the four.
    Each(usize),
}

/// How long a layout lasts.
#[derive(Debug, Clone, PartialEq)]
pub struct Rating {
    pub shooters: Vec<Lasting>,
    /// The shots that `density` takes for it, and for a uniform layout.
    pub shots: f64,
    pub usual: f64,
    pub weakest: Weakness,
}

/// The shots that one shooter takes to sink a layout.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Lasting {
    pub shooter: Strategy,
    pub games: usize,
    pub mean: f64,
    pub stderr: f64,
}

/// The ship that `density` finds soonest for its length.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Weakness {
    pub ship: Ship,
    /// The mean number of the shot that first hits it.
    pub found_at: f64,
    /// The same for that ship in uniform layouts.
    pub usually_at: f64,
}

impl Rating {
    /// Rates a layout of the rules.
    pub fn of(rules: &Rules, layout: &Layout, games: Games, seed: u64) -> Result<Self, NoLayout> {
        use Strategy::{Density, Exact, Hunt, Master};
        let random = &mut Random::new(seed, "rating", 0);
        let quick = (affordable_games(rules) / 2).clamp(2, 100);
        let trials = match games {
            Games::Quick => vec![(Density, quick)],
            Games::Usual if !counts_quickly(rules) => vec![(Hunt, quick), (Density, quick)],
            Games::Usual => vec![(Hunt, quick), (Density, quick), (Exact, 30), (Master, 30)],
            Games::Each(games) => {
                [Hunt, Density, Exact, Master].map(|it| (it, games.max(2))).into()
            }
        };
        let (mut shooters, ships) = (Vec::new(), layout.ships());
        let [mut found_at, mut usually_at] = [(); 2].map(|()| vec![0.0; ships.len()]);
        let (mut own, mut usual) = (0.0, 0.0);
        for (shooter, games) in trials {
            let mut scores = Vec::new();
            for _ in 0..games {
                let shots = play(shooter, rules, layout, random.bits());
                scores.push(shots.len() as f64);
                if shooter == Strategy::Density {
                    let other = sample(&Position::empty(*rules), random)?;
                    let other_shots = play(shooter, rules, &other, random.bits());
                    own += shots.len() as f64 / games as f64;
                    usual += other_shots.len() as f64 / games as f64;
                    add_first_hits(&mut found_at, layout, &shots, games);
                    add_first_hits(&mut usually_at, &other, &other_shots, games);
                }
            }
            shooters.push(Lasting::of(shooter, &scores));
        }
        let weaknesses = (ships.iter().zip(found_at).zip(usually_at))
            .map(|((&ship, found_at), usually_at)| Weakness { ship, found_at, usually_at });
        let lead = |it: &Weakness| it.found_at - it.usually_at;
        let weakest = weaknesses.min_by(|one, other| lead(one).total_cmp(&lead(other)));
        Ok(Self { shooters, shots: own, usual, weakest: weakest.ok_or(NoLayout::Impossible)? })
    }
}

impl Lasting {
    fn of(shooter: Strategy, scores: &[f64]) -> Self {
        let games = scores.len() as f64;
        let mean = scores.iter().sum::<f64>() / games;
        let squares: f64 = scores.iter().map(|score| (score - mean) * (score - mean)).sum();
        Self {
            shooter,
            games: scores.len(),
            mean,
            stderr: (squares / (games - 1.0) / games).sqrt(),
        }
    }
}

fn play(shooter: Strategy, rules: &Rules, layout: &Layout, seed: u64) -> Vec<Shot> {
    let mut waters = Waters::fixed(*rules, layout.clone());
    while shooter.choose(waters.position(), seed).is_some_and(|cell| waters.fire(cell).is_ok()) {}
    waters.position().history().to_vec()
}

/// Adds one game's part to the mean number of the shot that first hits each ship.
fn add_first_hits(means: &mut [f64], layout: &Layout, shots: &[Shot], games: usize) {
    for (mean, ship) in means.iter_mut().zip(layout.ships()) {
        let misses = shots.iter().take_while(|shot| !ship.span().contains(shot.cell)).count();
        *mean += (misses + 1) as f64 / games as f64;
    }
}

/// A game of `density` takes a move for every other cell, and each move looks at every placement.
fn affordable_games(rules: &Rules) -> usize {
    WORK / (rules.size().area().pow(2) * rules.fleet().kinds().count())
}

fn counts_quickly(rules: &Rules) -> bool {
    // On a crowded board `master` looks ahead, which is slow however quick the count.
    let is_open = 4 * rules.fleet().area() <= rules.size().area() && rules.size().area() <= 128;
    is_open && exact_odds(&Position::empty(*rules), QUICK_COUNT).is_some()
}
