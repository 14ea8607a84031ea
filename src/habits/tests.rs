use super::*;
use crate::inference::{Budget, odds_given};
use crate::players::{Defender, Placer, Strategy, Waters};
use crate::position::Position;
use crate::rules::{Grid, Layout, Preset, Ship, Symmetry};
use crate::testing::position;

fn layouts(rules: Rules, placer: Placer, seeds: std::ops::Range<u64>) -> Vec<Layout> {
    let draw = |seed| Waters::new(rules, Defender::Fair, placer, seed).unwrap().witness().clone();
    seeds.map(draw).collect()
}

fn study(placer: Placer, games: u64) -> Study {
    Study::of(&Rules::default(), &layouts(Rules::default(), placer, 0..games))
}

fn opening_odds(prior: &Prior) -> Grid<f64> {
    odds_given(&Position::empty(Rules::default()), prior, Budget::DESKTOP, 0).unwrap().probability
}

fn share_on_rim(prior: &Prior) -> f64 {
    let odds = opening_odds(prior);
    let rim = odds.iter().filter(|&(cell, _)| odds.size().depth_of(cell) == 0);
    rim.map(|(_, chance)| chance).sum::<f64>() / 17.0
}

#[test]
fn people_put_two_cells_in_five_on_the_rim() {
    assert!((share_on_rim(&Habits::People.prior(&Rules::default())) - 0.40).abs() < 0.005);
    let cells = layouts(Rules::default(), Placer::People, 0..600);
    let cells = cells.iter().flat_map(Layout::ships).flat_map(|ship| ship.span().cells());
    let on_rim = cells.filter(|&cell| Rules::default().size().depth_of(cell) == 0).count();
    assert!((on_rim as f64 / (600.0 * 17.0) - 0.40).abs() < 0.03, "{on_rim}");
}

#[test]
fn an_opponent_without_habits_is_given_none() {
    let study = study(Placer::Uniform, 40);
    assert_eq!(study.habits, [""; 0]);
    assert!((share_on_rim(&study.prior) - 0.29).abs() < 0.02);
}

#[test]
fn habits_are_noticed_and_weighed() {
    assert_eq!(study(Placer::Apart, 12).habits, ["keeps ships apart in 12 games of 12"]);
    let rim = study(Placer::Rim, 10);
    assert!(rim.habits.iter().any(|it| it.starts_with("puts ships along the edge: 50 of 50")));
    assert!(share_on_rim(&rim.prior) > 0.97);
    assert!(opening_odds(&rim.prior).iter().all(|(_, &chance)| chance > 0.0));
}

#[test]
fn a_change_of_habit_is_followed() {
    let rules = Rules::default();
    let past = [layouts(rules, Placer::Rim, 0..30), layouts(rules, Placer::Uniform, 0..4)].concat();
    let study = Study::of(&rules, &past);
    assert_eq!(study.habits[0], "changed habit about 4 games ago");
    assert!(share_on_rim(&study.prior) < 0.45);
}

#[test]
fn a_layout_that_comes_back_is_sunk_almost_at_once_even_if_turned() {
    let rules = Rules::default();
    let favourite = &layouts(rules, Placer::Uniform, 0..1)[0];
    let turned = Symmetry::all(rules.size()).map(|symmetry| {
        let ships =
            favourite.ships().iter().map(|it| Ship::on(it.kind(), symmetry.span(it.span())));
        Layout::new(&rules, &ships.collect::<Vec<_>>()).unwrap()
    });
    let turned: Vec<Layout> = turned.collect();
    for (past, next, most) in
        [(&vec![favourite.clone(); 3][..], favourite, 17), (&turned[..4], &turned[6], 23)]
    {
        let (prior, mut waters) =
            (Study::of(&rules, past).prior, Waters::fixed(rules, next.clone()));
        let shoot =
            || waters.fire(Strategy::Learner.choose_given(waters.position(), &prior, 1)?).ok();
        assert!(std::iter::from_fn(shoot).count() <= most);
    }
}

#[test]
fn every_preset_and_odd_board_can_be_studied() {
    let odd =
        ["size=1x7 fleet=2,1", "size=2x2 fleet=2,2", "size=14x26 fleet=9,3,3,1 touch=corners"];
    for rules in Preset::ALL.iter().map(|preset| preset.name()).chain(odd) {
        let rules: Rules = rules.parse().unwrap();
        let past = vec![crate::inference::search(&Position::empty(rules)).unwrap(); 2];
        let study = Study::of(&rules, &past);
        assert!(
            study.habits.contains(&"repeats an earlier layout in 1 game of 2".into()),
            "{rules}"
        );
        assert!(study.prior.weight_of(&rules, past[0].ships()).is_normal(), "{rules}");
    }
}

#[test]
fn the_same_game_counts_once_and_the_same_layout_may_count_twice() {
    let game = |log| PastGame::of_position(&position("size=1x4 fleet=P2", log));
    let mut profile = Profile::default();
    assert!(profile.learn(game("A1 hit; A2 sunk P").unwrap()));
    assert!(!profile.learn(game("A1 hit; A2 sunk").unwrap()));
    assert!(profile.learn(game("A4 miss; A1 hit; A2 sunk P").unwrap()));
    assert_eq!(game("A1 hit"), Err(PastGameError::Unfinished));
    assert_eq!(profile.layouts(&"size=1x4 fleet=Q2".parse().unwrap())[1].to_string(), "Q:A1-A2");
    assert_eq!(profile.layouts(&"size=1x5 fleet=P2".parse().unwrap()), []);
}

#[test]
fn a_profile_of_version_1_opens_whole() {
    let text = include_str!("../../tests/data/profile-format-1.json").trim_end();
    let profile = Profile::from_text(text).unwrap();
    assert_eq!(profile.to_text(), text);
    assert_eq!(Profile::key_of(profile.name()), "zo-9b146570ace540ef");
    let rules = Rules::default();
    assert_eq!(PastGame::of_layouts(&rules, &profile.layouts(&rules)), profile.games());
    let damaged = Profile::from_text(&text.replacen("C:A1-A5", "C:A1-A4", 1)).unwrap_err();
    assert!(damaged.to_string().starts_with("the profile is damaged: the Carrier is 5 cells"));
}
