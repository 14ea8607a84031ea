use super::*;
use crate::players::{Defender, Placer, Shooter, Waters};
use crate::testing::{all_layouts, evidence, shot};

fn steps(evidence: &Evidence) -> Vec<ReviewStep> {
    let review = Review::new(*evidence.rules(), evidence.shots()).unwrap();
    (0..).map_while(|index| review.step(index, Review::BUDGET, 0)).map(Result::unwrap).collect()
}

fn played(mut waters: Waters, shooter: Shooter) -> ReviewSummary {
    while let Some(cell) = shooter.choose(waters.evidence(), 1) {
        waters.fire(cell).unwrap();
    }
    ReviewSummary::of(&steps(waters.evidence()))
}

#[test]
fn a_small_game_has_the_figures_that_a_count_by_hand_gives() {
    // The ship starts on A1, A2, A3 or A4; then on one of the last three; then on A3 or A4.
    let steps = steps(&evidence("size=1x5 fleet=2", "A1 miss; A4 hit; A3 miss; A5 sunk"));
    let figures: Vec<_> = steps.iter().map(|s| (s.chance, s.best_chance, s.blind_chance)).collect();
    let third = 1.0 / 3.0;
    assert_eq!(
        figures,
        [(0.25, 0.5, 0.4), (2.0 * third, 2.0 * third, 0.5), (0.5, 0.5, third), (1.0, 1.0, 0.5)]
    );
    assert_eq!((steps[0].best.to_string(), steps[1].best), ("A2".into(), steps[1].shot.cell));

    let summary = ReviewSummary::of(&steps);
    assert_eq!(
        (summary.hits, &summary.costliest[..], &summary.forced[..]),
        (2, &[0][..], &[3][..])
    );
    assert_eq!(summary.first_certain, Some(3));
    assert!((summary.luck + 5.0 / 12.0).abs() < 1e-9);
    assert!((summary.skill.unwrap() - 41.0 / 56.0).abs() < 1e-9);
}

#[test]
fn luck_cancels_out_over_all_layouts_and_the_likeliest_cell_has_full_skill() {
    let rules = "size=4x4 fleet=3,2".parse().unwrap();
    let games = all_layouts(&rules).into_iter().map(|layout| Waters::fixed(rules, layout));
    let summaries: Vec<_> = games.map(|waters| played(waters, Shooter::Exact)).collect();
    assert!(summaries.iter().map(|summary| summary.luck).sum::<f64>().abs() < 1e-6);
    assert!(summaries.iter().any(|summary| summary.luck > 1.0));
    assert!(summaries.iter().all(|summary| summary.skill == Some(1.0)));
}

#[test]
fn every_hit_on_an_evil_defender_is_forced() {
    let rules = "size=5x5 fleet=3,2".parse().unwrap();
    let against =
        |defender| played(Waters::new(rules, defender, Placer::Uniform, 1).unwrap(), Shooter::Hunt);
    assert!(against(Defender::Evil).only_forced_hits());
    assert!(!against(Defender::Fair).only_forced_hits());
}

#[test]
fn answers_that_cannot_be_true_have_no_review() {
    let refused = Review::new(Rules::default(), &[shot("A1 sunk")]);
    assert_eq!(refused, Err(ReviewError::Impossible(1, shot("A1 sunk"))));
    assert_eq!(ReviewSummary::of(&[]).skill, None);
}
