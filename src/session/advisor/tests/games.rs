use super::*;

fn begin(choice: &str) -> Advisor {
    Advisor::start(choice.parse().unwrap(), false).unwrap()
}

fn listed(advisor: &Advisor) -> String {
    let AdvisorSummary { title, game, progress, .. } = advisor.summary();
    format!("{title}; {}; {progress}", game.title)
}

#[test]
fn the_one_board_of_the_release_is_the_first_game() {
    let text = include_str!("../../../../tests/data/advisor-format-1.json");
    let first = Advisor::from_text(text).unwrap();
    assert_eq!(listed(&first), "Game 1; Hasbro Battleship; 2 shots, the last at B2");
}

#[test]
fn a_game_keeps_the_name_that_it_was_chosen_by_while_it_has_those_rules() {
    let (mut sea, russian) = (begin("sea10"), begin("russian"));
    assert_eq!(sea.rules(), russian.rules());
    sea = Advisor::from_text(&sea.to_text()).unwrap();
    assert_eq!(listed(&sea), "Game 1; Sea Battle 10×10; no shots yet");
    assert_eq!(listed(&russian), "Game 1; Russian paper rules; no shots yet");
    sea.with(AdvisorCommand::UseRules("size=5x5 fleet=2".parse().unwrap()));
    assert_eq!(listed(&sea), "Game 1; Custom 5×5; no shots yet");
    assert_eq!(sea.with(AdvisorCommand::Undo).choice(), GameChoice::Known(KnownGame::Sea10));
}

#[test]
fn only_russian_paper_is_lettered_in_cyrillic_and_only_for_those_who_read_it() {
    for game in KnownGame::ALL {
        let is_cyrillic = |reads| {
            Advisor::start(GameChoice::Known(game), reads).unwrap().lettering()
                == Lettering::Cyrillic
        };
        assert_eq!((is_cyrillic(false), is_cyrillic(true)), (false, game == KnownGame::Russian));
    }
}

#[test]
fn a_fleet_that_does_not_fit_begins_no_game() {
    let choice = "size=3x3 fleet=3,2,1 touch=corners".parse().unwrap();
    let refusal = Advisor::start(choice, false).unwrap_err();
    assert_eq!(refusal.to_string(), "the fleet cannot fit on this board");
}

#[test]
fn a_name_outlasts_undo_and_an_empty_one_gives_way_to_the_number() {
    let rename = |name: &str| AdvisorCommand::Rename(name.to_owned().into());
    let mut game = begin("sea8").numbered(4);
    game.answer("A1", Miss).with(rename(" Mum\n")).with(AdvisorCommand::Undo);
    assert_eq!(listed(&game), "Mum; Sea Battle 8×8; no shots yet");
    game.with(rename("")).with(AdvisorCommand::Opponent("Ann".into()));
    assert_eq!(listed(&game), "Game 4 with Ann; Sea Battle 8×8; no shots yet");
}

#[test]
fn a_finished_game_offers_the_next_against_the_same_opponent() {
    let mut game = begin("size=1x4 fleet=2");
    game.with(AdvisorCommand::Opponent("Ann".into())).answer("A1", Hit).answer("A3", Sunk);
    assert!(!game.summary().is_over, "hits that cannot be a fleet do not end a game");
    game.with(AdvisorCommand::Undo).answer("A2", Sunk);
    assert!(game.summary().is_over);
    assert_eq!(listed(&game), "Game 1 with Ann; Custom 1×4; sunk in 2 shots");
    let next = game.next_game().numbered(2);
    assert_eq!(listed(&next), "Game 2 with Ann; Custom 1×4; no shots yet");
    assert!(!next.view().can_undo);
}
