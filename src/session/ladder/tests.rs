use super::*;
use crate::game::{Mode, Save, Side};
use crate::players::Strategy;
use crate::session::{
    Battle, BattleCommand, BattleEffect, Ending, Outcome, Phase, Placing, PlacingCommand, Stage,
};

fn stage(number: usize) -> LadderStage {
    number.try_into().unwrap()
}

fn begun(placing: &Placing) -> Battle {
    let Ok(Stage::Battle(battle)) = placing.finish() else { panic!("no battle") };
    *battle
}

fn begin(number: usize, seed: u64) -> Battle {
    begun(&Placing::for_stage(stage(number), seed, false).unwrap())
}

fn give(battle: &mut Battle, command: BattleCommand, results: &mut Results) {
    for effect in battle.apply(command).unwrap() {
        if let BattleEffect::Record(outcome) = effect {
            results.record(outcome, None);
        }
    }
}

/// Lets a shooter take the player's part to the end.
fn play(battle: &mut Battle, player: Strategy, results: &mut Results) -> Ending {
    while let Some(side) = battle.game().to_move() {
        let aim = || player.choose(battle.game().second().position(), 0).unwrap();
        let command =
            if side == Side::First { BattleCommand::Aim(aim()) } else { BattleCommand::Advance };
        give(battle, command, results);
    }
    let Phase::Over(ending) = battle.view().phase else { panic!("no ending") };
    *ending
}

/// The first game at the stage that the shooter wins, or loses.
fn ended(number: usize, player: Strategy, is_lost: bool) -> (Battle, Ending, Results) {
    let games = (0..100).map(|seed| {
        let (mut battle, mut results) = (begin(number, seed), Results::default());
        let ending = play(&mut battle, player, &mut results);
        (battle, ending, results)
    });
    games.into_iter().find(|game| game.1.lost == is_lost).unwrap()
}

fn with_stars(stars: &[usize]) -> Results {
    let mut results = Results::default();
    for (stage, &stars) in LadderStage::all().zip(stars).filter(|&(_, &stars)| stars > 0) {
        results.record(Outcome::Cleared { stage, stars }, None);
    }
    results
}

fn stars_of(results: &Results) -> Vec<usize> {
    results.ladder().stages.iter().map(|stage| stage.stars.earned).collect()
}

#[test]
fn a_win_earns_stars_and_opens_the_next_stage() {
    let (battle, ending, results) = ended(1, Strategy::Density, false);
    let stars = stage(1).stars(battle.game().shots_of(Side::First).len(), false);
    assert_eq!((ending.award.unwrap().stars.earned, ending.next_stage), (stars, Some(stage(2))));
    assert_eq!(stars_of(&results), [stars, 0, 0, 0, 0, 0, 0, 0]);
    let ladder = results.ladder();
    assert_eq!(ladder.stages.iter().filter(|it| it.is_open).count(), 2);
    assert_eq!(ladder.current.title.to_string(), "Stage 2 · The Lagoon");
}

#[test]
fn a_loss_earns_nothing_and_leads_to_the_same_stage_on_another_board() {
    let (battle, ending, results) = ended(2, Strategy::Random, true);
    assert_eq!((ending.award, ending.next_stage, results), (None, None, Results::default()));
    let Ok(Stage::Placing(again)) = battle.again(777) else { panic!("no placing") };
    assert_eq!(begun(&again).setup().stage(), Some(stage(2)));
    assert_ne!(*again.rules(), battle.setup().rules);
}

#[test]
fn a_loss_that_is_taken_back_and_won_earns_one_star() {
    let (mut battle, _, mut results) = ended(1, Strategy::Random, true);
    while !battle.game().turns().is_empty() {
        give(&mut battle, BattleCommand::Undo, &mut results);
    }
    assert!(!play(&mut battle, Strategy::Master, &mut results).lost);
    assert_eq!(results, with_stars(&[1]));
}

#[test]
fn stars_go_by_the_shots() {
    for stage in LadderStage::all() {
        let [two, three] = [2, 3].map(|stars| stage.limit(stars).unwrap());
        let stars = [three, three + 1, two, two + 1].map(|shots| stage.stars(shots, false));
        assert_eq!((stars, stage.stars(three, true)), ([3, 2, 2, 1], 1));
    }
}

#[test]
fn play_starts_the_first_stage_not_won_and_then_one_with_a_star_left() {
    for (stars, current) in
        [(&[][..], 1), (&[1, 3, 0, 2], 3), (&[3, 3, 2, 1, 1, 1, 1, 1], 3), (&[3; 8], 8)]
    {
        assert_eq!(with_stars(stars).ladder().current.stage, stage(current), "{stars:?}");
    }
}

#[test]
fn neither_a_worse_win_nor_a_merge_loses_a_star() {
    let mut results = with_stars(&[3, 1]);
    results.record(Outcome::Cleared { stage: stage(1), stars: 1 }, None);
    results.merge(Results::from_text(&with_stars(&[2, 2, 1]).to_text()).unwrap());
    assert_eq!(stars_of(&results), [3, 2, 1, 0, 0, 0, 0, 0]);
}

#[test]
fn someone_elses_win_opens_nothing() {
    let (battle, ..) = ended(1, Strategy::Density, false);
    let Phase::Over(ending) = Battle::receive(battle.save().clone()).view().phase else { panic!() };
    assert_eq!(ending.next_stage, None);
}

#[test]
fn a_game_that_only_claims_a_stage_is_not_one() {
    let mut setup = stage(1).setup(0, false).unwrap();
    let Mode::Computer(computer) = &mut setup.mode else { panic!() };
    computer.stage = Some(LadderStage::LAST);
    assert_eq!(setup.stage(), None);
}

#[test]
fn the_fleet_can_be_moved_until_the_game_begins() {
    let mut battle = begin(3, 5);
    let mut placing = battle.rearrange().unwrap();
    assert_eq!(begun(&placing), battle);
    placing.apply(PlacingCommand::Shuffle).unwrap();
    let moved = begun(&placing);
    assert_eq!(moved.setup(), battle.setup());
    assert_ne!(moved.game().layout(Side::First), battle.game().layout(Side::First));

    let cell = battle.game().second().position().open_cells().next().unwrap();
    battle.apply(BattleCommand::Aim(cell)).unwrap();
    assert!(!battle.view().can_rearrange && battle.rearrange().is_err());
}

#[test]
fn a_saved_stage_opens_whole() {
    let text = include_str!("../../../tests/data/save-format-3-stage.json").trim_end();
    let save = Save::from_text(text).unwrap();
    assert_eq!(save.to_text(), text);
    assert_eq!(save.game.free_shots(), save.setup.head_start() - 2);
    assert_eq!(Battle::open(save).summary().title.to_string(), "Stage 1 · The Harbour");
}

#[test]
fn the_best_stars_that_can_still_be_earned_are_counted_down() {
    let left = |fired, hits| shots_left(stage(1), fired, hits).map(|it| it.to_string());
    assert_eq!(left(8, 7).unwrap(), "7 shots left for 3 stars.");
    assert_eq!(left(9, 7).unwrap(), "10 shots left for 2 stars.");
    assert_eq!(left(18, 1).unwrap(), "1 shot left for 2 stars.");
    assert_eq!((left(18, 2), left(30, 1)), (None, None));
}
