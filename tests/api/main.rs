//! The stable API, used as another crate would use it.

use std::collections::HashSet;

use evil_battleship::{
    Answer, Cell, Defender, Error, FireError, Game, Layout, Position, Preset, Prior, Rules,
    Shooter, Side, Strategy, verify,
};

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

fn shot(text: &str) -> (Cell, Answer) {
    let (name, answer) = text.split_once(' ').unwrap();
    (cell(name), answer.parse().unwrap())
}

#[test]
fn the_empty_classic_board_has_its_known_count() {
    let odds = Position::new(Rules::default()).unwrap().odds().unwrap();
    assert_eq!((odds.layouts(), odds.probability_error()), (Some(30_093_975_536), 0.0));
    let ship_cells: f64 = odds.ranked().iter().map(|&(_, chance)| chance).sum();
    assert!((ship_cells - 17.0).abs() < 1e-9);
    assert_eq!((odds.probability(cell("Z26")), odds.covering(cell("Z26"))), (0.0, Some(0)));
}

#[test]
fn shots_one_by_one_all_at_once_and_from_a_log_make_one_position() {
    let shots = ["E5 miss", "B2 hit", "B3 sunk", "B3 sunk P B2-B3", "E5 miss"].map(shot);
    let mut position = Position::new(Rules::default()).unwrap();
    shots.iter().for_each(|&(cell, answer)| position.record(cell, answer).unwrap());
    assert_eq!(position.shots().collect::<Vec<_>>(), [shots[0], shots[1], shots[3]]);
    assert_eq!(position.open_cells().count(), 97);
    assert_eq!(Position::from_shots(Rules::default(), shots).as_ref(), Ok(&position));
    assert_eq!(Position::from_log(&position.to_log()), Ok(position));
}

#[test]
fn a_refused_answer_names_its_cause_and_changes_nothing() {
    let before = Position::from_log("rules size=1x6 fleet=P2\nisland A6\nA2 miss").unwrap();
    for (text, cause) in [
        ("A4 miss", "`A4 miss` cannot be true after `A2 miss`"),
        ("A2 hit", "`A2 hit` cannot be true after `A2 miss`"),
        ("A4 sunk", "`A4 sunk` cannot be true: no layout of the fleet gives it"),
        ("B1 miss", "B1 is not on a 1x6 board"),
        ("A3 hit C", "the fleet has no ship C"),
        ("A6 hit", "A6 is an island"),
    ] {
        let (mut position, (cell, answer)) = (before.clone(), shot(text));
        assert_eq!(position.record(cell, answer).unwrap_err().to_string(), cause);
        assert_eq!(position.to_log(), before.to_log());
    }
}

#[test]
fn a_log_that_is_no_position_says_why() {
    let cause = |log| verify(log).unwrap_err().to_string();
    assert!(cause("E5 miss\nE6 mis").starts_with("line 2 (`E6 mis`)"));
    assert!(cause("{").contains("damaged"));
    assert!(cause("rules size=3x3 fleet=3,2,2 touch=corners").starts_with("the fleet cannot fit"));
    let misses: String = (1..=11).map(|col| format!("A{col} miss\n")).collect();
    let long = format!("rules size=1x11 fleet=1\n{misses}");
    assert!(cause(&long).ends_with("`A8 miss` and 2 more"));
}

#[test]
fn what_a_log_passed_over_is_noted_and_a_save_is_a_log() {
    assert!(Position::from_log("My game\nE5 miss").unwrap().notes()[0].contains("title"));
    assert!(
        Position::from_log(include_str!("../data/save-format-1.json")).unwrap().shots().len() > 0
    );
}

#[test]
fn samples_repeat_by_seed_and_reach_every_layout() {
    let position = Position::from_log("rules size=3x3 fleet=3,2\nB2 hit").unwrap();
    let draw = |seed| position.sample(seed).take(500).map(Result::unwrap).collect::<Vec<_>>();
    let recorded = Position::from_shots(*position.rules(), position.shots()).unwrap();
    assert_eq!(recorded.sample(1).take(500).map(Result::unwrap).collect::<Vec<_>>(), draw(1));
    assert_ne!(draw(1), draw(2));
    let different: HashSet<Layout> = draw(1).into_iter().collect();
    assert_eq!(Some(different.len() as u128), position.odds().unwrap().layouts());
}

#[test]
fn a_learnt_prior_finds_a_favourite_layout_and_leaves_the_counts_plain() {
    let rules = rules("size=5x5 fleet=S3,P2");
    let favourite = Layout::parse(&rules, "S:A1-A3 P:D5-E5").unwrap();
    let mut prior = Prior::learn(&rules, &vec![favourite.clone(); 10]).unwrap();
    let empty = Position::new(rules).unwrap();
    assert_eq!(empty.odds_given(&prior).unwrap().layouts(), empty.odds().unwrap().layouts());
    assert!(favourite.ship_at(empty.best_shot_given(&prior, 0).unwrap().unwrap()).is_some());

    let mut game = Game::solo(rules, Defender::Fair, 0).unwrap();
    game.place(Side::Second, &favourite).unwrap();
    assert!(game.play(&mut prior).unwrap()[0].1.struck());

    let classic = Rules::default();
    assert_eq!(empty.odds_given(&Prior::people(&classic)), Err(Error::OtherRules));
    assert!(matches!(Prior::learn(&classic, &[favourite]), Err(Error::Layout(_))));
}

#[test]
fn a_profile_teaches_only_about_its_own_rules() {
    let read = |rules| Prior::from_profile(&rules, include_str!("../data/profile-format-1.json"));
    let (classic, other) = (Rules::default(), Preset::Sea8.rules());
    assert_ne!(read(classic).unwrap(), Prior::people(&classic));
    assert_eq!(read(other), Ok(Prior::people(&other)));
    assert!(matches!(Prior::from_profile(&classic, "{}"), Err(Error::Unreadable(_))));
}

#[test]
fn every_built_in_player_finishes_a_true_game_that_repeats() {
    for turns in ["alternate", "again", "salvo"] {
        let rules = rules(&format!("size=4x4 fleet=3,2 turns={turns}"));
        let defenders = Defender::ALL.iter().cycle();
        for (&(mut strategy), &defender) in Strategy::ALL.iter().zip(defenders) {
            let mut play = || {
                let mut game = Game::new(rules, [defender, Defender::Fair], 3).unwrap();
                while game.to_move().is_some() {
                    game.play(&mut strategy).unwrap();
                }
                game.position(game.winner().unwrap())
            };
            let position = play();
            assert!(position.is_over() && verify(&position.to_log()).is_ok());
            assert_eq!((position.best_shot(0), play()), (Ok(None), position));
        }
    }
}

#[test]
fn a_placed_fleet_answers_from_its_layout() {
    let rules = rules("size=1x5 fleet=P2");
    let layout = Layout::parse(&rules, "P:A4-A5").unwrap();
    let mut game = Game::solo(rules, Defender::Fair, 0).unwrap();
    assert_eq!(game.place(Side::First, &layout), Err(Error::CannotPlace));
    game.place(Side::Second, &layout).unwrap();
    assert_eq!(game.fire(&[cell("A4")]), Ok(vec![shot("A4 hit")]));
    assert_eq!(game.place(Side::Second, &layout), Err(Error::CannotPlace));
    assert_eq!(game.fire(&[cell("A5")]), Ok(vec![shot("A5 sunk P A4-A5")]));
    assert_eq!(game.play(&mut Strategy::Random), Err(FireError::GameOver.into()));

    let mut other = Game::solo(Rules::default(), Defender::Fair, 0).unwrap();
    assert!(matches!(other.place(Side::Second, &layout), Err(Error::Layout(_))));
}

#[test]
fn a_shooter_that_breaks_the_rules_costs_no_turn() {
    struct Always(Vec<Cell>);
    impl Shooter for Always {
        fn aim(&mut self, _: &Position, _: usize, _: u64) -> Result<Vec<Cell>, Error> {
            Ok(self.0.clone())
        }
    }
    let mut game = Game::new(Preset::Salvo.rules(), [Defender::Fair; 2], 0).unwrap();
    for (cells, cause) in [
        (vec!["A1"], "this turn has 5 shots, not 1"),
        (vec!["A1"; 5], "A1 has already been shot"),
        (vec!["K1"], "K1 is not on a 10x10 board"),
    ] {
        let shooter = &mut Always(cells.into_iter().map(cell).collect());
        assert_eq!(game.play(shooter).unwrap_err().to_string(), cause);
    }
    assert_eq!((game.to_move(), game.position(Side::First).shots().len()), (Some(Side::First), 0));
}
