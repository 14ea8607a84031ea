//! `master` with a prior, made hard to predict while it knows little.
//!
//! A shooter that always leaves the same cells for last can be beaten by one layout every time.
//! So the learner acts on a hunch: each cell's weight gets a random factor, fixed for the game. The
//! hunch fades as layouts are remembered, since one that beat it once will not do so again.

use crate::inference::Prior;
use crate::random::Random;
use crate::rules::{Grid, Rules};

/// With no history, the logarithm of a cell's factor lies within this of zero.
const HUNCH: f64 = 0.3;

pub fn with_hunch(prior: &Prior, rules: &Rules, seed: u64) -> Prior {
    let mut random = Random::new(seed, "hunch", 0);
    let strength = HUNCH / (1 + prior.remembered()) as f64;
    let hunches = Grid::from_fn(rules.size(), |_| strength * (2.0 * random.unit() - 1.0));
    // A long ship takes in more of them, but should be tilted no further than a short one.
    prior.tilted(rules, |span| {
        libm::exp(
            span.cells().map(|cell| hunches[cell]).sum::<f64>() / (span.length() as f64).sqrt(),
        )
    })
}
