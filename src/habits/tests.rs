use super::past_game::PastGameError;
use super::profile::ProfileError;
use super::study::Habit;
use super::*;
use crate::inference::{Budget, odds_given};
use crate::players::{Contestant, Defender, Placer, Strategy, Waters};
use crate::position::Position;
use crate::random::Random;
use crate::rules::{Cell, Grid, Layout, Preset, Ship, Symmetry};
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
    assert_eq!(profile.to_text(), text.replace(r#""profile":1"#, r#""profile":2"#));
    assert_eq!(Profile::key_of(profile.name()), "zo-9b146570ace540ef");
    let layouts = profile.layouts(&Rules::default());
    assert_eq!(
        (layouts.len(), layouts[2].to_string()),
        (3, "C:A1-A5 B:C1-F1 S:J2-J4 D:C8-E8 P:H7-H8".into())
    );
    let damaged = Profile::from_text(&text.replacen("C:A1-A5", "C:A1-A4", 1)).unwrap_err();
    assert!(damaged.to_string().starts_with("the profile is damaged: a part of it"));
}

#[test]
fn a_profile_of_version_2_opens_whole() {
    let text = include_str!("../../tests/data/profile-format-2.json").trim_end();
    let profile = Profile::from_text(text).unwrap();
    assert_eq!(profile.to_text(), text);
    let told = |game: &PastGame| {
        (game.layout().is_some(), game.our_shots().len(), game.their_shots().len())
    };
    let games: Vec<_> = profile.games().iter().map(told).collect();
    assert_eq!(games, [(true, 0, 0), (true, 6, 5), (false, 4, 5), (false, 0, 2)]);
    assert_eq!(profile.study(profile.games()[1].rules()).games, 3);
    for (sound, damaged) in
        [("E1 E2", "E1 E1"), ("E1 E2", "E1 G2"), ("rules size=6x6", "rules size=7x7")]
    {
        assert!(Profile::from_text(&text.replacen(sound, damaged, 1)).is_err(), "{damaged}");
    }
}

/// The fleet after `density` has fired up to so many shots at it.
fn under_fire(layout: &Layout, shots: usize, seed: u64) -> Waters {
    let mut waters = Waters::fixed(Rules::default(), layout.clone());
    for _ in 0..shots {
        Strategy::Density.choose(waters.position(), seed).map(|cell| waters.fire(cell));
    }
    waters
}

fn profile_of(games: impl IntoIterator<Item = Waters>) -> Profile {
    let mut profile = Profile::default();
    for waters in games {
        profile.add_played(PastGame::of_both_sides(waters.position(), Vec::new()).unwrap());
    }
    profile
}

#[test]
fn games_that_were_all_lost_still_show_a_habit_but_no_guess_is_reported() {
    let (rules, past) = (Rules::default(), layouts(Rules::default(), Placer::Rim, 0..30));
    let games = past.iter().zip(0..).map(|(it, seed)| under_fire(it, 35, seed));
    let profile = profile_of(games.filter(|it| !it.position().is_over()).take(20));
    assert_eq!(profile.layouts(&rules), []);
    let study = profile.study(&rules);
    assert!(share_on_rim(&study.prior) > 0.75, "{}", share_on_rim(&study.prior));
    assert_eq!((study.games, study.habits), (20, vec![]));
}

#[test]
fn a_game_that_was_hardly_begun_leaves_no_invented_fleet_in_the_odds() {
    let rules = Rules::default();
    let odds = |prior: &Prior| odds_given(&Position::empty(rules), prior, Budget::DESKTOP, 0);
    let usual = odds(&Habits::People.prior(&rules)).unwrap();
    for (layout, seed) in layouts(rules, Placer::Uniform, 0..3).iter().zip(0..) {
        let learnt = odds(&profile_of([under_fire(layout, 5, seed)]).prior(&rules)).unwrap();
        let gains = rules.size().cells().map(|it| learnt.probability(it) - usual.probability(it));
        let most = gains.fold(0.0, f64::max);
        assert!(most < 0.05, "{most}");
    }
}

#[test]
fn unfinished_games_of_an_opponent_without_habits_give_none() {
    let (rules, past) = (Rules::default(), layouts(Rules::default(), Placer::Uniform, 0..60));
    let profile = profile_of(past.iter().zip(0..).map(|(it, seed)| under_fire(it, 35, seed)));
    assert!((share_on_rim(&profile.prior(&rules)) - 0.29).abs() < 0.02);
    assert_eq!(profile.study(&rules).habits, []);
}

#[test]
fn a_layout_that_was_sunk_once_is_known_again_in_games_that_were_lost() {
    let (rules, favourite) =
        (Rules::default(), &layouts(Rules::default(), Placer::Uniform, 0..1)[0]);
    let needed = under_fire(favourite, 100, 0).position().history().len();
    let games =
        [100, needed - 5, needed - 5, needed - 5].map(|shots| under_fire(favourite, shots, 0));
    let odds = opening_odds(&profile_of(games).prior(&rules));
    let mut cells = favourite.ships().iter().flat_map(|ship| ship.span().cells());
    assert!(cells.all(|cell| odds[cell] > 0.7));
}

#[test]
fn an_opponent_who_avoids_our_last_shots_is_expected_to_do_so_again() {
    let (rules, mut profile, mut shot) = (Rules::default(), Profile::default(), Vec::new());
    for game in 0..30 {
        let was_shot = |layout: &Layout| {
            let cells = layout.ships().iter().flat_map(|ship| ship.span().cells());
            cells.filter(|cell| shot.contains(cell)).count()
        };
        let choices = layouts(rules, Placer::Uniform, 50 * game..50 * game + 50);
        let mut waters = Waters::fixed(rules, choices.into_iter().min_by_key(was_shot).unwrap());
        shot = rules.size().cells().collect();
        Random::new(game, "test", 0).shuffle(&mut shot);
        assert!(shot.iter().any(|&cell| waters.fire(cell).is_ok() && waters.position().is_over()));
        shot.truncate(40);
        profile.add_played(PastGame::of_position(waters.position()).unwrap());
    }
    let study = profile.study(&rules);
    assert!(study.habits.contains(&Habit::Shy), "{:?}", study.habits);
    let odds = opening_odds(&study.prior);
    let on_last_shots: f64 = shot.iter().map(|&cell| odds[cell]).sum();
    assert!(on_last_shots < 0.85 * 0.4 * 17.0, "{on_last_shots}");
}

#[test]
fn an_opponent_who_evens_out_where_ships_have_lain_is_expected_on_the_cells_least_used() {
    let (rules, mut profile) = (Rules::default(), Profile::default());
    let mut uses = Grid::filled(rules.size(), 0);
    let least_used = |uses: &Grid<usize>, game: u64| {
        let drawn = layouts(rules, Placer::Uniform, 200 * game..200 * (game + 1)).into_iter();
        drawn.min_by_key(|it| it.cells().iter().map(|cell| uses[cell]).sum::<usize>()).unwrap()
    };
    for game in 0..40 {
        let layout = least_used(&uses, game);
        layout.cells().iter().for_each(|cell| uses[cell] += 1);
        profile
            .add_played(PastGame::of_position(under_fire(&layout, 100, game).position()).unwrap());
    }
    let [learnt, even] = [&profile.prior(&rules), &Prior::UNIFORM].map(|prior| {
        opening_odds(prior).iter().map(|(cell, chance)| chance * uses[cell] as f64).sum::<f64>()
    });
    let chosen: usize = least_used(&uses, 40).cells().iter().map(|cell| uses[cell]).sum();
    assert!(learnt < (even + chosen as f64) / 2.0, "{learnt} is nearer {even} than {chosen}");
}

/// The mean shots that the learning placer lasts in the last half of a series.
fn lasting(games: u64, mut shoot: impl FnMut(&mut Waters, u64)) -> f64 {
    let rules = Rules::default();
    let mut placer = Contestant::new(Strategy::Random, Defender::Fair, Placer::Learner);
    let play = |game| {
        let mut waters = placer.waters(rules, game).unwrap();
        shoot(&mut waters, game);
        placer.learn(&Position::empty(rules), waters.position().history());
        waters.position().history().len() as f64
    };
    let shots: Vec<f64> = (0..games).map(play).collect();
    shots[shots.len() / 2..].iter().sum::<f64>() / (games / 2) as f64
}

#[test]
fn a_fleet_learns_where_a_shooter_is_slow_to_look() {
    let shots = lasting(40, |waters, seed| *waters = under_fire(waters.witness(), 100, seed));
    assert!(shots > 56.0, "{shots}");
}

#[test]
fn a_fleet_hides_on_any_board_and_among_islands_that_were_not_there_before() {
    let odd =
        ["size=1x7 fleet=2,1", "size=2x2 fleet=2,2", "size=14x26 fleet=9,3,3,1 touch=corners"];
    for rules in ["russian", "cubido"].into_iter().chain(odd) {
        let rules: Rules = rules.parse().unwrap();
        let shots: Vec<Cell> = rules.size().cells().step_by(2).collect();
        let mut profile = Profile::default();
        assert_eq!(profile.hide(&rules, 0), None);
        profile.add_played(PastGame::of_both_sides(&Position::empty(rules), shots).unwrap());
        let rules = crate::inference::scatter_islands(rules, rules.size().area() / 20, 0).unwrap();
        let layout = profile.hide(&rules, 0).unwrap().unwrap();
        assert!(Layout::new(&rules, layout.ships()).is_ok(), "{rules}");
    }
}
