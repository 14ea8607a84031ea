use proptest::prelude::*;

use super::*;
use crate::game::Level;
use crate::import::{Document, Options};
use crate::rules::Preset;
use crate::session::{BoardView, CellState, Opponent, Outcome, PlacingCommand};
use crate::testing::{games, seeded};

fn start(opponent: Opponent, rules: &str) -> Stage {
    Choices { opponent, rules: rules.parse().unwrap(), islands: None }.start(1).unwrap()
}

/// Places every fleet at random.
fn placed(mut stage: Stage) -> Stage {
    while let Stage::Placing(mut placing) = stage {
        placing.apply(PlacingCommand::Ready).unwrap();
        placing.apply(PlacingCommand::Fill).unwrap();
        stage = placing.finish().unwrap();
    }
    stage
}

fn battle(opponent: Opponent, rules: &str) -> Battle {
    let Stage::Battle(battle) = placed(start(opponent, rules)) else { panic!("no battle") };
    *battle
}

fn at_level(level: Level, rules: &str) -> Battle {
    battle(Opponent::Level { level, debug: false }, rules)
}

fn friends() -> Opponent {
    Opponent::Friend { names: ["Ann", "Bo"].map(|name| name.to_owned().into()), head_start: 0 }
}

fn aim(battle: &mut Battle, cell: &str) -> Result<(), String> {
    battle.apply(BattleCommand::Aim(cell.parse().unwrap())).map(drop).map_err(|it| it.to_string())
}

fn aim_all(battle: &mut Battle, cells: &str) {
    cells.split(' ').for_each(|cell| aim(battle, cell).unwrap());
}

fn said(messages: &[Message]) -> Vec<String> {
    messages.iter().map(Message::to_string).collect()
}

/// Whether the board shows a ship anywhere that has not been shot.
fn shows_unshot_ship(board: &BoardView) -> bool {
    let is_unshot = |state| matches!(state, CellState::Open | CellState::Water);
    board
        .cells
        .iter()
        .flatten()
        .any(|it| is_unshot(it.state) && it.letter.or(it.ship.map(|_| ' ')).is_some())
        || !board.wakes.is_empty()
}

fn follow_hints(battle: &mut Battle) {
    while battle.apply(BattleCommand::Hint).is_ok() {
        battle.apply(BattleCommand::Choose(battle.view().hint.unwrap().cells)).unwrap();
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_view_shows_a_secret_before_the_end(history in games()) {
        for save in &history[..history.len() - 1] {
            let mut battle = Battle::resume(save.clone(), Unsaved::default());
            let view = battle.view();
            prop_assert!(!shows_unshot_ship(&view.target));
            prop_assert!(battle.replay(0).is_err());
            if battle.is_between_friends() {
                prop_assert!(matches!(view.phase, Phase::HandOver(_)) && view.own.is_none());
                battle.apply(BattleCommand::Ready)?;
                prop_assert_eq!(Some(battle.viewer()), save.game.to_move());
                prop_assert!(!shows_unshot_ship(&battle.view().target));
            }
        }
    }
}

#[test]
fn the_computers_reply_can_wait_for_a_restart_and_is_undone_with_the_shot() {
    let mut battle = at_level(Level::Normal, "classic");
    let before = battle.game().clone();
    aim(&mut battle, "A1").unwrap();
    assert_eq!(aim(&mut battle, "A2").unwrap_err(), "it is the computer's turn");

    let save = Save::from_text(&battle.save().to_text()).unwrap();
    let mut resumed = Battle::resume(save, Unsaved::default());
    assert_eq!(resumed.view().phase, Phase::Thinking);
    let mut pending = resumed.clone();
    for battle in [&mut battle, &mut resumed] {
        battle.apply(BattleCommand::Advance).unwrap();
    }
    assert_eq!((resumed.game(), resumed.game().turns().len()), (battle.game(), 2));
    for battle in [&mut battle, &mut pending] {
        battle.apply(BattleCommand::Undo).unwrap();
        assert_eq!((battle.game(), battle.save().helped), (&before, true));
    }
}

#[test]
fn a_friend_can_neither_shoot_for_the_other_nor_take_a_shot_back() {
    let mut battle = battle(friends(), "size=4x4 fleet=3");
    assert_eq!(aim(&mut battle, "A1").unwrap_err(), "Over to Ann. No peeking, Bo!");
    battle.apply(BattleCommand::Ready).unwrap();
    let seated = battle.unsaved().clone();
    aim(&mut battle, "A1").unwrap();
    assert_eq!(aim(&mut battle, "A2").unwrap_err(), "Over to Bo. No peeking, Ann!");
    assert!(battle.apply(BattleCommand::Undo).is_err());

    // A screen that was left open on Ann's turn does not show her fleet at her next.
    battle.apply(BattleCommand::Ready).unwrap();
    aim(&mut battle, "A1").unwrap();
    assert_eq!(Battle::resume(battle.save().clone(), seated).view().own, None);
}

#[test]
fn friends_place_in_secret_and_their_random_layouts_differ() {
    let Stage::Placing(mut placing) = start(friends(), "classic") else { panic!() };
    assert!(placing.apply(PlacingCommand::Shuffle).is_err());
    placing.apply(PlacingCommand::Ready).unwrap();
    placing.apply(PlacingCommand::Shuffle).unwrap();
    assert!(shows_unshot_ship(&placing.view().board));

    let mut reloaded = Placing::from_text(&placing.to_text()).unwrap();
    assert!(reloaded.view().hand_over.is_some() && !shows_unshot_ship(&reloaded.view().board));
    reloaded.apply(PlacingCommand::Ready).unwrap();
    assert_eq!(reloaded.view(), placing.view());
    reloaded.apply(PlacingCommand::Shuffle).unwrap();
    assert_ne!(reloaded.view().board, placing.view().board);

    let game = battle(friends(), "classic").game().clone();
    assert_ne!(game.waters(Side::First).unwrap().witness(), game.second().witness());
}

#[test]
fn a_volley_is_marked_changed_and_fired_as_one() {
    let mut battle = at_level(Level::Solo, "size=5x5 fleet=3,2 turns=salvo");
    aim_all(&mut battle, "A1 B2");
    assert_eq!(aim(&mut battle, "C3").unwrap_err(), "all 2 are marked; fire, or unmark one");
    aim(&mut battle, "A1").unwrap();
    assert!(battle.apply(BattleCommand::FireMarked).is_err());
    aim(&mut battle, "C3").unwrap();
    battle.apply(BattleCommand::FireMarked).unwrap();
    assert!(battle.view().position.to_string().ends_with("volley\nB2 miss\nC3 miss\n"));
    assert_eq!(battle.view().marked, []);
}

#[test]
fn water_round_a_wreck_is_marked_and_costs_no_shot() {
    let rules = "size=3x4 fleet=A2,B1 touch=none".parse().unwrap();
    let mode = Mode::Challenge { from: Name::default(), their_score: None };
    let layout = Layout::parse(&rules, "A:A1-A2 B:C4-C4").ok();
    let mut battle = Battle::start(Setup { rules, seed: 0, mode }, [None, layout]).unwrap();
    let water = |battle: &Battle| {
        let cells = battle.view().target.cells.concat().into_iter();
        cells.filter(|it| it.state == CellState::Water).map(|it| it.name).collect::<Vec<_>>()
    };
    aim(&mut battle, "A1").unwrap();
    assert_eq!(water(&battle), ["B2"]);
    aim(&mut battle, "A2").unwrap();
    assert_eq!(water(&battle), ["A3", "B1", "B2", "B3"]);
    assert_eq!(aim(&mut battle, "B3").unwrap_err(), "B3 must be water, since ships do not touch");
    assert_eq!(battle.game().turns().len(), 2);
}

#[test]
fn following_the_hints_scores_par_and_is_help() {
    for rules in ["size=5x5 fleet=3,2", "size=5x5 fleet=3,2 turns=salvo"] {
        let mut battle = at_level(Level::Solo, rules);
        let par = battle.par().unwrap();
        assert!(!battle.save().helped);
        follow_hints(&mut battle);
        assert_eq!(
            (battle.game().shots_of(Side::First).len(), battle.par()),
            (par.shots, Some(par))
        );
        assert!(battle.save().helped && !battle.par_view(par).praised);
        assert!(battle.par_view(Par { shots: par.shots + 1, ..par }).praised);
    }
}

#[test]
fn seeing_the_layout_is_help_only_if_it_must_stay_there() {
    for (level, helps) in [(Level::Easy, true), (Level::Evil, false)] {
        let mut battle = at_level(level, "size=5x5 fleet=3,2");
        battle.apply(BattleCommand::GiveUp).unwrap();
        assert_eq!(battle.save().helped, helps);
    }
}

#[test]
fn the_trick_is_shown_and_is_not_help() {
    let mut battle = at_level(Level::Solo, "size=1x5 fleet=P2");
    aim(&mut battle, "A2").unwrap();
    assert_eq!(battle.view().calls[0].shots[0].text.to_string(), "A2 miss. Dodged!");
    assert!(battle.apply(BattleCommand::Finish).is_err());
    aim(&mut battle, "A4").unwrap();
    assert_eq!(battle.view().calls[0].shots[0].text.to_string(), "A4 hit. No escape!");
    aim(&mut battle, "A3").unwrap();
    assert_eq!(battle.view().phase, Phase::Aiming { volley: 1, cornered: true });
    battle.apply(BattleCommand::Finish).unwrap();

    let Phase::Over(ending) = battle.view().phase else { panic!() };
    assert_eq!(ending.headline.to_string(), "Fleet sunk in 4 shots.");
    assert!(ending.details[0].to_string().starts_with("The fleet dodged 2 times"));
    let frame = battle.replay(1).unwrap();
    assert_eq!(said(&frame.caption), ["A2 miss. Dodged!", "The Patrol Boat slipped away."]);
    let places = [&frame.board.wakes[0], frame.board.ships[0].place.as_ref().unwrap()];
    assert_eq!(places.map(|place| place.name.as_str()), ["A1-A2", "A3-A4"]);
    assert_eq!((frame.dodges, frame.last), (vec![1, 3], 4));
}

#[test]
fn a_layout_travels_in_a_link_and_the_score_comes_back() {
    let open = |stage| {
        let Stage::Challenge(sent) = placed(stage) else { panic!() };
        let link = sent.to_link();
        assert!(!link.contains(&sent.layout.ships()[0].span().to_string()));
        let Ok(Document::Challenge(received)) = Document::read(&link, &Options::default()) else {
            panic!()
        };
        assert_eq!(received, sent);
        received.accept().unwrap()
    };
    let mut theirs = open(start(Opponent::Link { from: "Ann".to_owned().into() }, "sea8"));
    assert_eq!(theirs.view().target_title.to_string(), "Ann's fleet");
    follow_hints(&mut theirs);
    let shots = theirs.game().shots_of(Side::First).len();

    let ours = open(Stage::Placing(theirs.reply("Bo".to_owned().into(), 2).into()));
    let score = format!("Bo sank your fleet in {shots} shots, with help; par was {shots}.");
    assert!(ours.view().briefing.unwrap().to_string().starts_with(&score));

    // A friend who is sent the finished game cannot pass its score on, even by ending it again.
    let mut shared = Battle::receive(theirs.save().clone());
    shared.apply(BattleCommand::Undo).unwrap();
    follow_hints(&mut shared);
    for battle in [Battle::receive(theirs.save().clone()), shared] {
        let ours = open(Stage::Placing(battle.reply("Cy".to_owned().into(), 2).into()));
        assert!(ours.view().briefing.unwrap().to_string().starts_with("Cy has hidden a fleet."));
    }
}

#[test]
fn the_first_link_format_opens() {
    let link = include_str!("../../../tests/data/challenge-format-1.txt");
    let Ok(Document::Challenge(challenge)) = Document::read(link, &Options::default()) else {
        panic!()
    };
    assert_eq!(challenge.layout.to_string(), "S:A1-A3 P:C2-D2");
    assert_eq!(challenge.from.to_string(), "Zoë");
    assert_eq!(challenge.score.map(|score| score.shots), Some(5));
}

fn puzzle(number: u32) -> Battle {
    Battle::of_puzzle(PuzzleId::Daily(number), &Results::default(), None).unwrap()
}

/// A finished try at a daily puzzle, after so many misses off its best line.
fn solved(number: u32, slips: usize) -> Battle {
    let mut battle = puzzle(number);
    let line = battle.setup().puzzle().unwrap().solution();
    let open: Vec<Cell> = battle.game().second().position().open_cells().collect();
    let stray = open.into_iter().filter(|cell| !line.contains(cell)).take(slips);
    for cell in stray.chain(line.iter().copied()) {
        battle.apply(BattleCommand::Aim(cell)).unwrap();
    }
    battle
}

#[test]
fn a_puzzle_ends_with_the_slip_a_best_line_and_a_result_that_names_no_cell() {
    let (perfect, sloppy) = (solved(7, 0), solved(7, 4));
    let view = perfect.par_view(perfect.par().unwrap());
    assert!(view.praised && view.slip.is_none());
    let view = sloppy.par_view(sloppy.par().unwrap());
    let par = sloppy.setup().puzzle().unwrap().par_misses();
    assert_eq!(view.text.to_string(), format!("Par is {par} misses, and you had {}.", par + 4));
    assert!(!view.praised);
    assert!(view.slip.unwrap().to_string().contains("put par out of reach"));
    assert_eq!(view.best_line.unwrap().board, perfect.view().target);
    let share = said(&view.share).join(" ");
    assert_eq!(share.matches('🟧').count(), 4);
    assert!(share.split([' ', ',', ':']).all(|word| word.parse::<Cell>().is_err()));
}

#[test]
fn a_puzzles_score_is_the_misses_left_before_par() {
    let mut battle = Battle::of_puzzle(PuzzleId::Lesson(2), &Results::default(), None).unwrap();
    let mut scores = vec![battle.summary().progress];
    for cell in ["A1", "C1", "C2"] {
        assert_eq!(
            battle.view().prompt.to_string(),
            "No ship is ever called sunk: only hit or miss."
        );
        aim(&mut battle, cell).unwrap();
        scores.push(battle.summary().progress);
    }
    assert_eq!(
        said(&scores),
        [
            "2 misses left before par",
            "1 miss left before par",
            "At par, with no miss to spare",
            "1 over par"
        ]
    );
}

#[test]
fn a_puzzle_is_graded_by_how_far_it_is_over_par() {
    assert_eq!(puzzle(36).setup().puzzle().unwrap().par_misses(), 6);
    for (slips, grade) in [(0, "★★★ Perfect!"), (3, "★★☆ Well done!"), (4, "★☆☆ Solved!")]
    {
        let award = solved(36, slips).award().unwrap();
        assert_eq!(format!("{} {}", award.stars.signs(), award.grade), grade);
    }
}

#[test]
fn a_puzzles_hints_reach_par_and_its_review_blames_the_slip() {
    let mut hinted = puzzle(7);
    follow_hints(&mut hinted);
    assert_eq!(hinted.game().shots_of(Side::First).len(), hinted.par().unwrap().shots);

    let sloppy = solved(7, 2);
    let mut reviewer = crate::session::Reviewer::of_game(sloppy.save(), Side::First).unwrap();
    let steps: Vec<_> = std::iter::from_fn(|| reviewer.advance()).flatten().collect();
    let mistakes: Vec<_> = steps.iter().filter(|step| step.better.is_some()).collect();
    let cells: Vec<Cell> = steps.iter().map(|step| step.shot.cell).collect();
    let slip = sloppy.setup().puzzle().unwrap().first_slip(&cells).unwrap();
    assert_eq!((mistakes.len(), mistakes[0].index), (2, slip.index));
}

#[test]
fn the_lettering_is_saved_and_names_the_cells_of_every_view() {
    let mut battle = solved(7, 4);
    for _ in 0..2 {
        assert_eq!(battle.apply(BattleCommand::TurnLetters), Ok(vec![BattleEffect::Save]));
    }
    let battle = Battle::open(Save::from_text(&battle.save().to_text()).unwrap());
    let ParView { best_line, slip, .. } = battle.par_view(battle.par().unwrap());
    let (best_line, replay) = (best_line.unwrap(), battle.replay(1).unwrap());
    let mut reviewer = crate::session::Reviewer::of_game(battle.save(), Side::First).unwrap();
    let review = std::iter::from_fn(|| reviewer.advance()).flatten().next().unwrap();
    for board in [battle.view().target, best_line.board, replay.board, review.board] {
        assert_eq!(board.lettering, Lettering::Cyrillic);
    }
    let texts = [best_line.text, slip.unwrap(), battle.summary().last_shot.unwrap()];
    for text in said(&texts).into_iter().chain(said(&replay.caption[..1])) {
        let cells = text.split([' ', ',', ';']).filter(|word| word.parse::<Cell>().is_ok());
        assert_eq!(cells.map(str::is_ascii).max(), Some(false), "{text}");
    }
}

#[test]
fn a_game_is_recorded_and_learnt_only_by_the_move_that_first_ends_it() {
    let mut battle = at_level(Level::Hard, "classic");
    let ships = battle.game().second().witness().ships().to_vec();
    let (mut effects, mut last) = (Vec::new(), BattleCommand::Ready);
    for cell in ships.iter().flat_map(|ship| ship.span().cells()) {
        last = BattleCommand::Aim(cell);
        effects.extend(battle.apply(last.clone()).unwrap());
        effects.extend(battle.apply(BattleCommand::Advance).unwrap());
    }
    let (saves, rest) = effects.split_at(17 + 16);
    assert!(saves.iter().all(|effect| *effect == BattleEffect::Save));
    let won = Outcome::Won { level: Level::Hard, preset: Preset::Classic, shots: 17 };
    assert!(matches!(rest, [BattleEffect::Record(it), BattleEffect::Learn(_)] if *it == won));

    for (command, effects) in [
        (BattleCommand::ShowHeat, vec![]),
        (BattleCommand::Undo, vec![BattleEffect::Save]),
        (last, vec![BattleEffect::Save]),
    ] {
        battle = Battle::open(Save::from_text(&battle.save().to_text()).unwrap());
        assert_eq!(battle.apply(command), Ok(effects));
    }
    assert!(battle.is_over());
}

#[test]
fn a_seed_is_kept_back_while_it_would_give_a_layout_away() {
    for (mut battle, open_seed) in [
        (battle(friends(), "size=2x2 fleet=1"), None),
        (at_level(Level::Easy, "size=2x2 fleet=1"), None),
        (at_level(Level::Evil, "size=2x2 fleet=1"), Some(1)),
    ] {
        assert_eq!(battle.open_seed(), open_seed);
        while !battle.is_over() {
            battle.apply(BattleCommand::Ready).unwrap();
            let cell = battle.target().unwrap().open_cells().next().unwrap();
            battle.apply(BattleCommand::Aim(cell)).unwrap();
            battle.apply(BattleCommand::Advance).unwrap();
        }
        assert_eq!(battle.open_seed(), Some(1));
    }
}

#[test]
fn copies_that_have_gone_different_ways_have_different_summaries() {
    let last_shots = ["A1", "E5"].map(|cell| {
        let mut battle = at_level(Level::Solo, "classic");
        aim(&mut battle, cell).unwrap();
        battle.summary().last_shot.unwrap()
    });
    assert_eq!(said(&last_shots), ["0 hits, last shot A1", "0 hits, last shot E5"]);
}

#[test]
fn a_volley_says_which_shots_sank_what() {
    let rules = "size=3x3 fleet=P2,S1,D3 turns=salvo".parse().unwrap();
    let mode = Mode::Challenge { from: Name::default(), their_score: None };
    let layout = Layout::parse(&rules, "P:A1-A2 S:B2-B2 D:C1-C3").ok();
    let mut battle = Battle::start(Setup { rules, seed: 0, mode }, [None, layout]).unwrap();
    aim_all(&mut battle, "A1 A2 B2");
    battle.apply(BattleCommand::FireMarked).unwrap();
    let sinkings = battle.view().calls[0].sinkings.clone().unwrap();
    assert_eq!(sinkings.to_string(), "A2 sank the Patrol Boat and B2 sank the Submarine.");
}

#[test]
fn the_first_format_of_placing_opens() {
    let text = include_str!("../../../tests/data/placing-format-1.json").trim();
    assert_eq!(Placing::from_text(text).unwrap().to_text(), text);
}

#[test]
fn a_race_speaks_of_islands_only_if_it_has_some() {
    for (rules, has_islands) in [("classic", true), ("size=5x5", false)] {
        let briefing = at_level(Level::Race, rules).view().briefing.unwrap().to_string();
        assert_eq!(briefing.contains("islands"), has_islands, "{rules}");
    }
}
