use super::past_game::PastGameError;
use super::profile::ProfileError;
use super::study::Habit;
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

fn said(study: &Study) -> Vec<String> {
    study.habits.iter().map(Habit::to_string).collect()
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
    assert_eq!(study.habits, []);
    assert!((share_on_rim(&study.prior) - 0.29).abs() < 0.02);
}

#[test]
fn habits_are_noticed_and_weighed() {
    assert_eq!(said(&study(Placer::Apart, 12)), ["Keeps ships apart in 12 games of 12."]);
    let rim = study(Placer::Rim, 10);
    assert!(said(&rim).iter().any(|it| it.starts_with("Puts ships along the edge: 50 of 50")));
    assert!(share_on_rim(&rim.prior) > 0.97);
    assert!(opening_odds(&rim.prior).iter().all(|(_, &chance)| chance > 0.0));
}

#[test]
fn a_change_of_habit_is_followed() {
    let rules = Rules::default();
    let past = [layouts(rules, Placer::Rim, 0..30), layouts(rules, Placer::Uniform, 0..4)].concat();
    let study = Study::of(&rules, &past);
    assert_eq!(study.habits[0], Habit::Changed { games: 4 });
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
            said(&study).contains(&"Repeats an earlier layout in 1 game of 2.".into()),
            "{rules}"
        );
        assert!(study.prior.weight_of(&rules, past[0].ships()).is_normal(), "{rules}");
    }
}

#[test]
fn the_same_game_counts_once_and_the_same_layout_may_count_twice() {
    let game = |log| PastGame::of_position(&position("size=1x4 fleet=P2", log));
    let mut profile = Profile::default();
    let logs = ["A1 hit; A2 sunk P", "A1 hit; A2 sunk", "A4 miss; A1 hit; A2 sunk P"];
    assert_eq!(logs.map(|log| profile.add(&[game(log).unwrap()])), [1, 0, 1]);
    assert_eq!(game("A1 hit"), Err(PastGameError::Unfinished));
    assert_eq!(profile.layouts(&"size=1x4 fleet=Q2".parse().unwrap())[1].to_string(), "Q:A1-A2");
    assert_eq!(profile.layouts(&"size=1x5 fleet=P2".parse().unwrap()), []);
}

#[test]
fn a_played_game_keeps_an_id_of_its_own_after_an_earlier_one_is_removed() {
    let game = PastGame::of_position(&position("size=1x4 fleet=P2", "A1 hit; A2 sunk P")).unwrap();
    let mut profile = Profile::default();
    (0..3).for_each(|_| profile.add_played(game.clone()));
    profile.remove(1).unwrap();
    (0..2).for_each(|_| profile.add_played(game.clone()));
    assert_eq!(Profile::default().add(profile.games()), 4);
    assert_eq!(profile.remove(5), Err(ProfileError::NoSuchGame { number: 5, games: 4 }));
}

#[test]
fn names_that_look_alike_have_one_key() {
    let key = Profile::key_of("Zo\u{eb} Li");
    for name in ["Zoe\u{308} Li", " ZO\u{cb}\u{a0} li\t"] {
        assert_eq!(Profile::key_of(name), key, "{name}");
    }
    assert_ne!(Profile::key_of("Zoe Li"), key);
    assert_eq!(Profile::named("A  Person"), Err(ProfileError::BuiltIn));
}

#[test]
fn a_profile_of_version_1_opens_whole() {
    let text = include_str!("../../tests/data/profile-format-1.json").trim_end();
    let profile = Profile::from_text(text).unwrap();
    assert_eq!(profile.to_text(), text);
    assert_eq!(Profile::key_of(profile.name()), "zo-9b146570ace540ef");
    let layouts = profile.layouts(&Rules::default());
    assert_eq!(
        (layouts.len(), layouts[2].to_string()),
        (3, "C:A1-A5 B:C1-F1 S:J2-J4 D:C8-E8 P:H7-H8".into())
    );
    let damaged = Profile::from_text(&text.replacen("C:A1-A5", "C:A1-A4", 1)).unwrap_err();
    assert!(damaged.to_string().starts_with("the profile is damaged: a part of it"));
}
