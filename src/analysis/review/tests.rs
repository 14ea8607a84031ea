use super::*;
use crate::analysis::tests::log;
use crate::players::{Defender, Placer, Strategy, Waters};
use crate::rules::{Cell, Rules, Span};
use crate::testing::{all_layouts, position, shot};

fn step(review: &Review, index: usize, budget: Budget) -> ReviewStep {
    review.step(&Prior::UNIFORM, index, budget, 0).unwrap().unwrap()
}

fn steps(position: &Position) -> Vec<ReviewStep> {
    let review = Review::of(&position.log()).unwrap();
    (0..review.shots().len()).map(|index| step(&review, index, Review::BUDGET)).collect()
}

fn played(mut waters: Waters, shooter: Strategy) -> ReviewSummary {
    while let Some(cell) = shooter.choose(waters.position(), 1) {
        waters.fire(cell).unwrap();
    }
    ReviewSummary::of(&steps(waters.position()))
}

#[test]
fn a_small_game_has_the_figures_that_a_count_by_hand_gives() {
    // The ship starts on A1, A2, A3 or A4; then on one of the last three; then on A3 or A4.
    let steps = steps(&position("size=1x5 fleet=2", "A1 miss; A4 hit; A3 miss; A5 sunk"));
    let figures: Vec<_> = steps.iter().map(|s| (s.chance, s.best_chance, s.blind_chance)).collect();
    let third = 1.0 / 3.0;
    assert_eq!(
        figures,
        [(0.25, 0.5, 0.4), (2.0 * third, 2.0 * third, 0.5), (0.5, 0.5, third), (1.0, 1.0, 0.5)]
    );
    assert_eq!((steps[0].best.to_string(), steps[1].best), ("A2".into(), steps[1].shot.cell));

    let summary = ReviewSummary::of(&steps);
    assert_eq!((summary.hits, &summary.mistakes[..], &summary.forced[..]), (2, &[0][..], &[3][..]));
    assert_eq!(summary.first_certain, Some(3));
    assert!((summary.luck + 5.0 / 12.0).abs() < 1e-9);
    // The last shot was certain, so only the first three are graded.
    assert!((summary.grade.unwrap() - 11.0 / 26.0).abs() < 1e-9);
}

#[test]
fn luck_cancels_out_over_all_layouts_and_the_likeliest_cell_has_full_skill() {
    let rules = "size=4x4 fleet=3,2".parse().unwrap();
    let games = all_layouts(&rules).into_iter().map(|layout| Waters::fixed(rules, layout));
    let summaries: Vec<_> = games.map(|waters| played(waters, Strategy::Exact)).collect();
    assert!(summaries.iter().map(|summary| summary.luck).sum::<f64>().abs() < 1e-6);
    assert!(summaries.iter().any(|summary| summary.luck > 1.0));
    assert!(summaries.iter().all(|summary| summary.grade.is_some_and(|grade| grade > 1.0 - 1e-9)));
}

#[test]
fn every_hit_on_an_evil_defender_is_forced() {
    let rules = "size=5x5 fleet=3,2".parse().unwrap();
    let against = |defender| {
        played(Waters::new(rules, defender, Placer::Uniform, 1).unwrap(), Strategy::Hunt)
    };
    assert_eq!(against(Defender::Evil).forced.len(), 5);
    assert!(against(Defender::Fair).forced.len() < 5);
}

#[test]
fn answers_that_cannot_be_true_have_no_review() {
    let refused = Review::of(&log("classic", "A1 sunk"));
    assert_eq!(refused, Err(ReviewError::Impossible { number: 1, shot: shot("A1 sunk") }));
    assert_eq!(ReviewSummary::of(&[]).grade, None);
}

fn review(rules: &str, log: &str) -> Vec<ReviewStep> {
    steps(&position(rules, log))
}

fn flagged(steps: &[ReviewStep]) -> Vec<String> {
    let flag = |step: &ReviewStep| Some(format!("{} for {}", step.shot.cell, step.better?));
    steps.iter().filter_map(flag).collect()
}

#[test]
fn only_a_clear_loss_is_a_mistake() {
    // E4 is a little less likely than the very middle, and a corner far less.
    assert_eq!(flagged(&review("classic", "E4 miss")), [""; 0]);
    assert_eq!(flagged(&review("classic", "A1 miss")), ["A1 for E5"]);
}

#[test]
fn a_certain_hit_left_for_later_is_no_mistake_and_costs_no_grade() {
    // After A4 hit, A5 is certain, and A3 and A6 are as likely as each other.
    let steps = review("size=1x7 fleet=3", "A4 hit; A2 miss; A3 miss; A5 hit; A6 sunk");
    assert_eq!((steps[2].chance, steps[2].best_chance, steps[2].better), (0.5, 1.0, None));
    assert_eq!(steps[2].merit.gained, steps[2].merit.on_offer);
    // Sure water is a lost shot, even with nothing else in doubt.
    let steps = review("size=1x7 fleet=3", "A4 hit; A3 miss; A1 miss");
    assert_eq!(steps[2].better.unwrap().to_string(), "A5");
}

#[test]
fn a_volley_is_judged_by_what_was_known_before_all_of_it() {
    let mut game = log("size=1x7 fleet=3", "A4 hit; A1 miss; A3 hit");
    game.entries[1].sequence = Sequence::SameVolley;
    let review = Review::of(&game).unwrap();
    let steps = [0, 1, 2].map(|index| step(&review, index, Review::BUDGET));
    // The ship starts on one of five cells, and three of them put it on each of A3, A4 and A5.
    let figures = steps.each_ref().map(|step| (step.chance, step.best_chance));
    assert_eq!(figures, [(0.6, 0.6), (0.2, 0.6), (2.0 / 3.0, 2.0 / 3.0)]);
    assert_eq!(flagged(&steps), ["A1 for A3"]);
    assert_eq!(review.position_before(1).history(), []);
}

#[test]
fn masters_volleys_are_no_mistakes_and_beat_the_likeliest_cells() {
    let summary = |shooter: Strategy| {
        let rules = "salvo".parse().unwrap();
        let mut waters = Waters::new(rules, Defender::Fair, Placer::Uniform, 1).unwrap();
        while !waters.position().is_over() {
            for cell in shooter.choose_volley(waters.position(), 5, 1) {
                // The fleet may sink before the volley ends.
                let _ = waters.fire(cell);
            }
        }
        let review = Review::of(&Log::of_shots(rules, waters.position().history())).unwrap();
        let steps = (0..review.shots().len()).map(|index| step(&review, index, Review::BUDGET));
        ReviewSummary::of(&steps.collect::<Vec<_>>())
    };
    let [master, exact, random] =
        [Strategy::Master, Strategy::Exact, Strategy::Random].map(summary);
    assert_eq!(master.mistakes, [0; 0]);
    assert!(master.grade > exact.grade && exact.grade > random.grade);
    assert_eq!(random.mistakes.len(), 3);
}

fn against_evil(mut choose: impl FnMut(&Position) -> Option<Cell>) -> (usize, ReviewSummary) {
    let mut waters = Waters::new(Rules::default(), Defender::Evil, Placer::Uniform, 1).unwrap();
    while !waters.position().is_over() {
        waters.fire(choose(waters.position()).unwrap()).unwrap();
    }
    let summary = ReviewSummary::of(&steps(waters.position()));
    assert!(summary.dodging);
    (waters.position().history().len(), summary)
}

#[test]
fn against_a_dodging_fleet_the_shortest_lines_score_best() {
    let is_dark = |cell: &Cell| (cell.row() + cell.col()).is_multiple_of(2);
    let ships = ["A2-A6", "J7-J10", "C10-E10", "F1-H1", "A1-B1"].map(|it| it.parse().unwrap());
    let is_spared = |cell: &Cell| ships.iter().any(|span: &Span| span.contains(*cell));
    let (shots, line) = against_evil(|known| {
        let miss = known.open_cells().find(|cell| is_dark(cell) && !is_spared(cell));
        miss.or_else(|| known.open_cells().find(is_spared))
    });
    assert_eq!((shots, line.grade, &line.mistakes[..]), (60, Some(1.0), &[][..]));

    let grade = |(_, summary): (usize, ReviewSummary)| summary.grade.unwrap();
    let checkerboard = against_evil(|known| {
        known.open_cells().find(is_dark).or_else(|| Strategy::Exact.choose(known, 1))
    });
    assert!(grade(checkerboard) > 0.95);
    assert!(grade(against_evil(|known| Strategy::Master.choose(known, 1))) > 0.95);
    let (_, blind) = against_evil(|known| Strategy::Random.choose(known, 1));
    assert!(blind.grade.unwrap() < 0.1 && blind.mistakes.len() == 3, "{blind:?}");
}

#[test]
fn on_a_crowded_board_a_long_game_scores_well_below_a_short_one() {
    let rules = "sea8".parse().unwrap();
    let [short, long] = [Strategy::Exact, Strategy::Hunt].map(|shooter| {
        played(Waters::new(rules, Defender::Evil, Placer::Uniform, 1).unwrap(), shooter)
    });
    assert!(short.grade.unwrap() > 0.8 && long.grade.unwrap() < 0.5, "{short:?} {long:?}");
}

#[test]
fn a_short_run_of_misses_is_no_sign_of_dodging() {
    let misses = position("classic", "A1 miss; B2 miss; C3 miss; D4 miss; E5 miss");
    let review = Review::of(&misses.log()).unwrap();
    assert!(!review.is_against_dodger());
    let step = step(&review.against_dodger(), 4, Review::BUDGET);
    assert!(
        step.cornering.is_some_and(|it| (38..=50).contains(&it.before)),
        "{:?}",
        step.cornering
    );
}

#[test]
fn the_steps_of_a_long_review_share_one_budget() {
    let long = include_str!("../../../tests/data/slow/long-review.log").parse::<Log>().unwrap();
    let review = Review::of(&long).unwrap();
    let budgets = (0..review.shots().len()).map(|shots| in_opening(review.budget(false), shots));
    let work: u64 = budgets.map(|budget| budget.count_work + budget.estimate_work).sum();
    assert!(work < 2 * (Budget::DESKTOP.count_work + Budget::DESKTOP.estimate_work), "{work}");

    let last = step(&review, review.shots().len() - 1, review.budget(false));
    assert_eq!(ReviewSummary::of(&[last]).first_certain, None);
}

#[test]
fn the_dearest_preset_is_counted_exactly_within_a_long_review() {
    let mut waters =
        Waters::new("german".parse().unwrap(), Defender::Evil, Placer::Uniform, 1).unwrap();
    while let Some(cell) = Strategy::Random.choose(waters.position(), 1) {
        waters.fire(cell).unwrap();
    }
    let review = Review::of(&waters.position().log()).unwrap();
    for index in [8, 20] {
        assert!(step(&review, index, review.budget(false)).odds.is_exact());
    }
}
