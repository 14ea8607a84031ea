//! How far an opponent keeps ships away from where we shot in earlier games.
//!
//! Our shots and our hits leave trails, which fade at several rates. A span's weight is taken to be its weight by
//! habit, times the exponential of some mix of the trails on it. The mix is found by one step of
//! Newton's method from none at all, which also says how much better it explains the layouts.
//!
//! Habits that were fitted to such an opponent are partly an echo of our own shots, so the mix has a
//! term for them too, which can tone them down.

use std::array::from_fn;

use super::background::Background;
use crate::rules::{Cell, CellSet, Grid, Layout, Size, Span};

/// For each trail, what leaves it, and what a game counts for against the one after it.
const KINDS: [(Trace, f64); TRAILS] = [
    (Trace::EarlyShot, 0.5),
    (Trace::EarlyShot, 0.85),
    (Trace::EarlyShot, 0.96),
    (Trace::EarlyShot, 1.0),
    (Trace::Hit, 0.7),
    (Trace::Hit, 1.0),
];
const TRAILS: usize = 6;
/// The trails, and then the habits.
const TERMS: usize = TRAILS + 1;
/// The odds, before any game, that an opponent heeds our shots.
const SHY_ODDS: f64 = 0.05;
/// A shot counts for less the later it comes, and for nothing after this share of the board's cells.
const HORIZON: f64 = 0.7;
/// How firmly the fleet's mix is expected to be none, and each length's to be the fleet's.
const SHARED_PRECISION: f64 = 5.0;
const OWN_PRECISION: f64 = 60.0;
/// The most that the logarithm of a span's weight is moved by.
const RANGE: f64 = 4.0;

type Terms = [f64; TERMS];

#[derive(Clone, Copy)]
enum Trace {
    EarlyShot,
    Hit,
}

/// How early each cell has been shot, or how often it has been hit, in each trail.
#[derive(Clone)]
pub struct Trails(Grid<[f64; TRAILS]>);

impl Trails {
    pub fn new(size: Size) -> Self {
        Self(Grid::filled(size, [0.0; TRAILS]))
    }

    pub fn add(&mut self, shots: &[Cell], hits: &CellSet) {
        let horizon = HORIZON * self.0.size().area() as f64;
        self.0 = self.0.map(|trails| from_fn(|trail| KINDS[trail].1 * trails[trail]));
        for (&cell, earlier) in shots.iter().zip(0..) {
            let earliness = (1.0 - f64::from(earlier) / horizon).max(0.0);
            for (trail, (trace, _)) in self.0[cell].iter_mut().zip(KINDS) {
                *trail += match trace {
                    Trace::EarlyShot => earliness,
                    Trace::Hit => f64::from(hits.contains(cell)),
                };
            }
        }
    }

    /// Each trail with a mean of 0 and a deviation of 1. Whoever takes the coldest cells does so
    /// however slight the differences are.
    pub fn standardised(&self) -> Self {
        let mean_of = |value: &dyn Fn(&[f64; TRAILS]) -> f64| {
            self.0.iter().map(|(_, it)| value(it)).sum::<f64>() / self.0.size().area() as f64
        };
        let means: [f64; TRAILS] = from_fn(|trail| mean_of(&|it| it[trail]));
        let deviations: [f64; TRAILS] = from_fn(|trail| {
            mean_of(&|it| (it[trail] - means[trail]) * (it[trail] - means[trail])).sqrt().max(1e-9)
        });
        Self(self.0.map(|it| from_fn(|trail| (it[trail] - means[trail]) / deviations[trail])))
    }

    fn terms(&self, span: Span, log_favour: f64) -> Terms {
        let mut terms = [0.0; TERMS];
        for cell in span.cells() {
            terms.iter_mut().zip(self.0[cell]).for_each(|(sum, trail)| *sum += trail);
        }
        let scale = 1.0 / (span.length() as f64).sqrt();
        from_fn(|term| if term < TRAILS { scale * terms[term] } else { log_favour })
    }
}

pub struct Shyness {
    /// The chance that the opponent heeds our shots at all.
    pub trust: f64,
    /// For each length.
    mixes: Vec<Terms>,
    /// For each span.
    log_favours: Vec<f64>,
}

impl Shyness {
    /// Studies layouts, each with the standardised trails that our shots had left before it. The
    /// `favours` are the spans' weights by habit.
    pub fn of<'a>(
        background: &Background,
        favours: &[f64],
        games: impl Iterator<Item = (&'a Layout, &'a Trails)>,
    ) -> Self {
        let Background { spans, places, length_indices, ships, baselines, .. } = background;
        let log_favours: Vec<f64> = favours.iter().map(|&favour| libm::log(favour)).collect();
        let shares =
            background.shares(baselines[0].chances.iter().zip(favours).map(|(a, b)| a * b));
        let mut by_length = vec![Evidence::default(); ships.len()];
        for (layout, trails) in games {
            let terms = |place: usize| trails.terms(spans[place], log_favours[place]);
            let mut moments = vec![Evidence::default(); ships.len()];
            for (place, (&length, &share)) in length_indices.iter().zip(&shares).enumerate() {
                moments[length].add_moments(terms(place), share);
            }
            for ship in layout.ships() {
                let place = places[&ship.span()];
                let length = length_indices[place];
                by_length[length].add_ship(terms(place), &moments[length]);
            }
        }

        let mut all = Evidence::default();
        by_length.iter().for_each(|evidence| all.add(evidence));
        let (shared, gain) = all.fit([0.0; TERMS], SHARED_PRECISION);
        let trust = 1.0 / (1.0 + libm::exp(-gain) / SHY_ODDS);
        let mixes = by_length.iter().map(|it| it.fit(shared, OWN_PRECISION).0).collect();
        Self { trust, mixes, log_favours }
    }

    /// The weight of the span at this place, given the standardised trails.
    pub fn favour(&self, background: &Background, place: usize, trails: &Trails) -> f64 {
        let terms = trails.terms(background.spans[place], self.log_favours[place]);
        let shift = dot(&self.mixes[background.length_indices[place]], &terms);
        libm::exp(self.log_favours[place] + self.trust * shift.clamp(-RANGE, RANGE))
    }

    /// Whether it shuns the trails, rather than following them.
    pub fn is_shy(&self) -> bool {
        self.mixes.iter().flat_map(|mix| &mix[..TRAILS]).sum::<f64>() < 0.0
    }
}

/// How far some ships' terms were from what habit alone would give, and how they would vary.
#[derive(Clone, Default)]
struct Evidence {
    sums: Terms,
    products: [Terms; TERMS],
}

impl Evidence {
    fn add_moments(&mut self, terms: Terms, chance: f64) {
        for (row, term) in terms.into_iter().enumerate() {
            self.sums[row] += chance * term;
            self.products[row] =
                from_fn(|col| self.products[row][col] + chance * term * terms[col]);
        }
    }

    fn add_ship(&mut self, terms: Terms, Self { sums: means, products }: &Self) {
        self.add(&Self {
            sums: from_fn(|row| terms[row] - means[row]),
            products: from_fn(|row| from_fn(|col| products[row][col] - means[row] * means[col])),
        });
    }

    fn add(&mut self, other: &Self) {
        for row in 0..TERMS {
            self.sums[row] += other.sums[row];
            self.products[row] = from_fn(|col| self.products[row][col] + other.products[row][col]);
        }
    }

    /// The likeliest mix, if it was expected near `start` with so much precision; and the logarithm
    /// of how much likelier the trails' part of it makes the ships.
    fn fit(&self, start: Terms, precision: f64) -> (Terms, f64) {
        let mut rows = self.products;
        let mut sums: Terms = from_fn(|row| self.sums[row] - dot(&rows[row], &start));
        (0..TERMS).for_each(|row| rows[row][row] += precision);
        // Gauss-Jordan elimination. The habits go first, so that the gain is the trails' alone.
        let mut gain = 0.0;
        for pivot in (0..TERMS).rev() {
            let (own, sum) = (rows[pivot], sums[pivot]);
            if pivot < TRAILS {
                gain += (sum * sum / own[pivot] - libm::log(own[pivot] / precision)) / 2.0;
            }
            for row in (0..TERMS).filter(|&row| row != pivot) {
                let times = rows[row][pivot] / own[pivot];
                rows[row] = from_fn(|col| rows[row][col] - times * own[col]);
                sums[row] -= times * sum;
            }
        }
        (from_fn(|row| start[row] + sums[row] / rows[row][row]), gain)
    }
}

fn dot(one: &Terms, other: &Terms) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}
