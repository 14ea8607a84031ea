use super::*;
use crate::game::Save;
use crate::players::Strategy;
use crate::rules::{Layout, Preset};
use crate::session::{Phase, Reviewer};

const SMALL: &str = "size=3x3 fleet=P2";

fn name(text: &str) -> Name {
    text.to_owned().into()
}

fn joined(rules: &str, is_duel: bool) -> Match {
    let mut game = Match::new(rules.parse().unwrap(), is_duel, name("Ann"), 7).unwrap();
    game.join(name("Bo")).unwrap();
    game
}

fn place(game: &mut Match, seat: Seat, layout: &str) -> Result<(), MatchError> {
    game.apply(seat, MatchCommand::Place(layout.into()))
}

fn begun(rules: &str, layout: &str) -> Match {
    let mut game = joined(rules, false);
    Seat::BOTH.into_iter().try_for_each(|seat| place(&mut game, seat, layout)).unwrap();
    game
}

fn volley(turn: usize, cells: &str) -> MatchCommand {
    let cells = cells.split_whitespace().map(|cell| cell.parse().unwrap()).collect();
    MatchCommand::Fire { turn, cells, careful: false }
}

fn fire(game: &mut Match, seat: Seat, cells: &str) -> Result<(), MatchError> {
    game.apply(seat, volley(game.view(seat).turn, cells))
}

fn cause(outcome: Result<impl Sized, MatchError>) -> String {
    let (MatchError::OutOfTurn(message) | MatchError::Illegal(message)) = outcome.err().unwrap();
    message.to_string()
}

/// Fires at the open cells in order, until the seat has nothing to do.
fn sweep(game: &mut Match, seat: Seat) {
    while game.view(seat).your_turn {
        let (played, side) = game.round.game_of(seat).unwrap();
        let mut cells: Vec<Cell> = played.position(side).open_cells().collect();
        let MatchView { turn, volley, .. } = game.view(seat);
        cells.truncate(volley);
        game.apply(seat, MatchCommand::Fire { turn, cells, careful: false }).unwrap();
    }
}

fn rematch(game: &mut Match) {
    let command = MatchCommand::Rematch { round: Some(game.round()) };
    Seat::BOTH.into_iter().try_for_each(|seat| game.apply(seat, command.clone())).unwrap();
}

#[test]
fn the_host_may_place_while_waiting_and_think_again_until_both_have() {
    let mut game = Match::new(SMALL.parse().unwrap(), false, name("Ann"), 0).unwrap();
    place(&mut game, Seat::Host, "P:A1-A2").unwrap();
    assert_eq!(game.view(Seat::Host).phase, MatchPhase::Waiting);
    game.join(Name::default()).unwrap();
    assert_eq!(game.view(Seat::Host).status.to_string(), "Waiting for Player 2 to place a fleet.");

    let guests = game.view_with_screen(Seat::Guest);
    place(&mut game, Seat::Host, "P:B1-B2").unwrap();
    assert_eq!(game.view_with_screen(Seat::Guest), guests);
    assert!(guests.awaits_you && !guests.your_turn);

    place(&mut game, Seat::Guest, "P:C1-C2").unwrap();
    place(&mut game, Seat::Host, "P:B1-B2").unwrap();
    assert!(cause(place(&mut game, Seat::Host, "P:A1-A2")).contains("stay where they are"));
    assert_eq!(game.view(Seat::Host).your_layout.unwrap(), "P:B1-B2");
}

#[test]
fn a_volley_that_comes_again_changes_nothing_however_late() {
    let mut game = begun("size=3x3 fleet=P2,S1 turns=salvo", "P:A1-A2 S:C3");
    let turns = [
        (Seat::Host, volley(0, "A1 A2")),
        (Seat::Guest, volley(1, "B2")),
        (Seat::Host, volley(2, "C3 B1")),
    ];
    for (index, (seat, command)) in turns.iter().enumerate() {
        game.apply(*seat, command.clone()).unwrap();
        let after = game.clone();
        for (seat, command) in &turns[..=index] {
            game.apply(*seat, command.clone()).unwrap();
            assert!(game.apply(seat.other(), command.clone()).is_err());
        }
        assert_eq!(game, after);
    }
    assert_eq!(game.view(Seat::Host).your_log.len(), 3);
    assert_eq!(game.view(Seat::Host).result, Some(MatchResult::Won));
}

#[test]
fn a_wrong_volley_is_refused_with_its_cause() {
    let mut game = begun("size=3x3 fleet=P2 turns=again touch=none", "P:A1-A2");
    fire(&mut game, Seat::Host, "A1").unwrap();
    let before = game.clone();
    assert_eq!(cause(fire(&mut game, Seat::Guest, "A1")), "it is not your turn");
    assert!(cause(game.apply(Seat::Host, volley(0, "B1"))).contains("moved on"));
    assert!(cause(game.apply(Seat::Host, volley(usize::MAX, "B1"))).contains("moved on"));
    for wrong in ["A1", "D1", "", "B1 C1"] {
        assert!(
            matches!(fire(&mut game, Seat::Host, wrong), Err(MatchError::Illegal(_))),
            "{wrong}"
        );
    }
    let careful = MatchCommand::Fire { turn: 1, cells: vec![Cell::at(1, 1)], careful: true };
    assert!(cause(game.apply(Seat::Host, careful)).contains("must be water"));
    assert_eq!(game, before);
    fire(&mut game, Seat::Host, "B2").unwrap();
}

#[test]
fn a_player_who_comes_back_sees_every_shot_since_their_own() {
    let mut game = begun("size=3x3 fleet=S3 turns=again", "S:A1-A3");
    fire(&mut game, Seat::Host, "C3").unwrap();
    ["A1", "A2", "B1"].into_iter().try_for_each(|it| fire(&mut game, Seat::Guest, it)).unwrap();
    let view = game.view_with_screen(Seat::Host);
    assert_eq!(view.missed, ["A1 hit", "A2 hit", "B1 miss"]);
    let theirs = &view.screen.unwrap().battle.unwrap().calls[1];
    assert_eq!((theirs.who.to_string(), theirs.shots.len()), ("Bo".into(), 3));
    assert!(game.view(Seat::Guest).missed.is_empty());
}

#[test]
fn a_rematch_needs_both_and_keeps_the_score_and_swaps_the_first_shot() {
    let mut game = begun(SMALL, "P:A1-A2");
    let again = MatchCommand::Rematch { round: Some(1) };
    assert!(cause(game.apply(Seat::Host, again.clone())).contains("not over"));
    fire(&mut game, Seat::Host, "C3").unwrap();
    game.apply(Seat::Guest, MatchCommand::Resign { round: Some(1) }).unwrap();
    assert_eq!(game.view(Seat::Host).status.to_string(), "Bo resigned, so you won.");
    game.apply(Seat::Guest, again.clone()).unwrap();
    game.apply(Seat::Guest, again.clone()).unwrap();
    assert_eq!((game.round(), game.view(Seat::Host).awaits_you), (1, true));

    game.apply(Seat::Host, again.clone()).unwrap();
    place(&mut game, Seat::Host, "P:A1-A2").unwrap();
    place(&mut game, Seat::Guest, "P:B1-B2").unwrap();
    let second_round = game.clone();
    game.apply(Seat::Host, again).unwrap();
    assert!(game.apply(Seat::Guest, MatchCommand::Resign { round: Some(1) }).is_err());
    assert!((0..=1).all(|turn| game.apply(Seat::Guest, volley(turn, "C3")).is_err()));
    assert_eq!(game, second_round);

    fire(&mut game, Seat::Guest, "A1").unwrap();
    let view = game.view_with_screen(Seat::Guest);
    assert_eq!((view.your_log, view.your_layout), (vec!["A1 hit".into()], Some("P:B1-B2".into())));
    assert_eq!(view.screen.unwrap().score.unwrap().to_string(), "Ann leads 1–0.");
}

#[test]
fn a_match_that_is_called_off_has_no_winner_and_no_seat() {
    let mut game = Match::new(Rules::default(), true, name("Ann"), 0).unwrap();
    assert!(cause(fire(&mut game, Seat::Host, "A1")).contains("not begun"));
    game.apply(Seat::Host, MatchCommand::Resign { round: None }).unwrap();
    let view = game.view(Seat::Host);
    assert_eq!((view.result, view.score.them), (Some(MatchResult::CalledOff), 0));
    assert!(cause(game.join(name("Bo"))).contains("called off"));
    assert!(
        cause(game.apply(Seat::Host, MatchCommand::Rematch { round: None })).contains("called off")
    );
}

#[test]
fn in_a_duel_the_same_shots_get_the_same_answers_on_every_preset() {
    for preset in Preset::ALL {
        let mut game = joined(preset.name(), true);
        assert!(!game.round.rules().islands().is_empty());
        sweep(&mut game, Seat::Guest);
        // The other's fleet must go on as it would have, after the referee has been restarted.
        let mut game = Match::from_text(&game.to_text()).unwrap();
        sweep(&mut game, Seat::Host);
        let view = game.view(Seat::Host);
        assert_eq!(view.your_log, view.their_log, "{preset}");
        assert!(view.your_log[0].ends_with("miss"));
        assert_eq!((view.result, view.score.drawn), (Some(MatchResult::Drawn), 1));
    }
}

#[test]
fn every_preset_has_room_for_a_duel_whatever_the_seed() {
    for (preset, seed) in Preset::ALL.iter().flat_map(|it| (0..40).map(move |seed| (it, seed))) {
        let (rules, opening) = fitting::draw_duel(preset.rules(), seed).unwrap();
        assert_eq!(Layout::new(&rules, opening.ships()), Ok(opening));
    }
}

#[test]
fn a_duel_goes_to_the_fewer_shots_and_its_rematch_has_new_islands() {
    let mut game = joined("classic", true);
    sweep(&mut game, Seat::Host);
    let waiting = game.view_with_screen(Seat::Host);
    assert_eq!((waiting.phase, waiting.their_layout), (MatchPhase::Playing, None));
    assert_eq!(waiting.screen.unwrap().battle.unwrap().phase, Phase::Thinking);

    while game.view(Seat::Guest).your_turn {
        let (played, side) = game.round.game_of(Seat::Guest).unwrap();
        let cell = Strategy::Density.choose_volley(&played.position(side), 1, 0)[0];
        fire(&mut game, Seat::Guest, &cell.to_string()).unwrap();
    }
    let [host, guest] = Seat::BOTH.map(|seat| game.view(seat));
    assert!(guest.your_log.len() < host.your_log.len());
    assert_eq!([guest.result, host.result], [MatchResult::Won, MatchResult::Lost].map(Some));
    assert_eq!((&host.their_log, &host.your_layout), (&guest.your_log, &guest.their_layout));

    rematch(&mut game);
    assert_ne!(game.view(Seat::Host).rules, host.rules);
}

#[test]
fn both_sides_can_be_reviewed_at_the_end_and_not_before() {
    let mut game = begun(SMALL, "P:A1-A2");
    fire(&mut game, Seat::Host, "A1").unwrap();
    fire(&mut game, Seat::Guest, "C3").unwrap();
    let reviews = |game: &Match| game.view_with_screen(Seat::Guest).screen.unwrap().reviews;
    assert_eq!(reviews(&game), []);
    game.apply(Seat::Host, MatchCommand::Resign { round: None }).unwrap();
    let first_shots = reviews(&game).into_iter().map(|review| {
        let save = Save::from_text(&review.text).unwrap();
        let step = Reviewer::of_game(&save, review.side).unwrap().advance().unwrap().unwrap();
        format!("{}: {}", review.label, step.shot.name)
    });
    assert_eq!(first_shots.collect::<Vec<_>>(), ["Your shots: C3", "Ann's shots: A1"]);
}

#[test]
fn rules_past_the_limits_are_refused() {
    let new =
        |rules: &str, is_duel| Match::new(rules.parse().unwrap(), is_duel, Name::default(), 0);
    assert!(new("size=15x15 fleet=5,5,4,4,4,3,3,3,3,2,2,2,2,2,2 touch=none", false).is_ok());
    assert!(cause(new("size=16x5", false)).contains("at most 15 rows"));
    assert!(cause(new(&format!("fleet={}", ["1"; 16].join(",")), false)).contains("15 ships"));
    assert!(cause(new("size=6x6 fleet=4,4,4,4,4,4,4,4,4", false)).contains("does not fit"));
    assert!(cause(new(SMALL, true)).contains("preset"));
}

#[test]
fn a_match_reads_back_the_same_at_every_step() {
    let check = |game: &Match| assert_eq!(&Match::from_text(&game.to_text()).unwrap(), game);
    let mut game = joined(SMALL, false);
    for _ in 0..2 {
        for seat in Seat::BOTH {
            check(&game);
            place(&mut game, seat, "P:B2-C2").unwrap();
        }
        while game.phase() != MatchPhase::Over {
            for seat in Seat::BOTH {
                sweep(&mut game, seat);
                check(&game);
            }
        }
        rematch(&mut game);
    }
    check(&game);
    assert_eq!(game.earlier.wins, [1, 1]);
}
