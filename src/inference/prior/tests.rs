use proptest::prelude::*;

use super::*;
use crate::inference::{Budget, odds};
use crate::random::Random;
use crate::rules::{Grid, Preset};
use crate::testing::{all_layouts, brute_force, position, positions, random_weights, seeded};

/// Uneven weights, perhaps a liking or dislike for contact, and perhaps some layouts remembered.
fn random_prior(rules: &Rules, seed: u64) -> Prior {
    let (mut random, layouts) = (Random::new(seed, "prior", 0), all_layouts(rules));
    let touch = random.pick(Touch::ALL).unwrap();
    let spacing = random.pick(&[None, Some(0.01), Some(300.0)]).unwrap();
    let remembered = (0..random.below(4))
        .map(|_| (layouts[random.below(layouts.len())].clone(), 100.0 * random.unit()));
    Prior {
        made_for: None,
        weights: (!seed.is_multiple_of(5)).then(|| random_weights(rules, seed)),
        spacing: spacing.map(|factor| Spacing { touch, factor }),
        remembered: remembered.collect(),
    }
}

fn furthest_apart(one: &Grid<f64>, other: &Grid<f64>) -> f64 {
    one.iter().map(|(cell, chance)| (chance - other[cell]).abs()).fold(0.0, f64::max)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn weighted_odds_agree_with_brute_force(position in positions(), seed: u64) {
        let (rules, layouts) = (position.rules(), brute_force(&position));
        let prior = random_prior(rules, seed);
        let found = odds_given(&position, &prior, Budget::DESKTOP, 0);
        let plain = odds(&position, Budget::DESKTOP, 0);
        prop_assert_eq!(found.clone().map(|it| it.layouts), plain.clone().map(|it| it.layouts));
        let (Ok(found), Ok(plain)) = (found, plain) else { return Ok(()) };

        let weight = |layout: &Layout| prior.weight_of(rules, layout.ships());
        let total: f64 = layouts.iter().map(weight).sum();
        for (cell, &chance) in found.probability.iter() {
            let covering = layouts.iter().filter(|layout| layout.ship_at(cell).is_some());
            let expected = covering.map(weight).sum::<f64>() / total;
            prop_assert!((chance - expected).abs() <= 1e-9 * expected, "{cell}: {chance}");
            prop_assert_eq!(chance == 1.0, plain.probability[cell] == 1.0);
        }
    }
}

#[test]
fn even_weights_give_the_plain_odds_exactly_on_every_preset() {
    for preset in Preset::ALL {
        let position = position(preset.name(), "C4 miss; E6 hit; G2 miss; B7 miss; H5 miss");
        let even = Prior::favouring(position.rules(), |_| 1.0);
        let [plain, weighted] = [&Prior::UNIFORM, &even]
            .map(|prior| odds_given(&position, prior, Budget::PHONE, 0).unwrap());
        assert!(weighted.is_exact(), "{preset}");
        assert!(furthest_apart(&plain.probability, &weighted.probability) < 1e-12, "{preset}");
    }
}

#[test]
fn an_estimate_follows_the_prior_within_its_error() {
    let position = position("size=8x8 fleet=4,3,2,2", "C4 hit; F6 miss; B7 miss");
    let prior = Prior::favouring(position.rules(), |span| 1.0 + span.start().row().pow(2) as f64)
        .with_spacing(Spacing { touch: Touch::None, factor: 5.0 });
    let exact = odds_given(&position, &prior, Budget::DESKTOP, 0).unwrap();
    let budget = Budget { count_work: 0, ..Budget::MOVE };
    let estimate = odds_given(&position, &prior, budget, 0).unwrap();
    let error = estimate.estimate_error().unwrap();
    assert!(error < 0.01, "{error}");
    assert!(furthest_apart(&exact.probability, &estimate.probability) < 4.0 * error);
}

#[test]
fn a_prior_for_other_rules_changes_nothing() {
    let other = position("size=4x4 fleet=3,2", "");
    let prior = Prior::favouring(other.rules(), |span| 1.0 + span.start().row() as f64)
        .remembering(vec![(all_layouts(other.rules()).pop().unwrap(), 1e6)]);
    let position = position("size=3x5 fleet=4,2,2", "");
    let [plain, weighted] = [&Prior::UNIFORM, &prior]
        .map(|prior| odds_given(&position, prior, Budget::MOVE, 0).unwrap().probability);
    assert!(furthest_apart(&plain, &weighted) < 1e-12);
}
