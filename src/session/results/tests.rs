use super::*;
use crate::session::{BattleCommand, BattleEffect};

/// A player, and the number of today's puzzle.
#[derive(Default)]
struct Player {
    results: Results,
    day: u32,
}

impl Player {
    fn today(&self) -> Option<PuzzleId> {
        Some(PuzzleId::Daily(self.day))
    }

    fn begin(&self, number: u32) -> Battle {
        Battle::of_puzzle(PuzzleId::Daily(number), &self.results, self.today()).unwrap()
    }

    fn give(&mut self, battle: &mut Battle, command: BattleCommand) {
        for effect in battle.apply(command).unwrap() {
            if let BattleEffect::Record(outcome) = effect {
                self.results.record(outcome, self.today());
            }
        }
    }

    /// Plays a best line, after so many misses off it.
    fn finish(&mut self, mut battle: Battle, slips: usize) -> Battle {
        let line = battle.setup().puzzle().unwrap().solution();
        let open = battle.game().second().position().open_cells();
        let stray: Vec<_> = open.filter(|cell| !line.contains(cell)).take(slips).collect();
        for cell in stray.into_iter().chain(line) {
            self.give(&mut battle, BattleCommand::Aim(cell));
        }
        battle
    }

    fn solve(&mut self, number: u32, day: u32) -> Battle {
        self.day = day;
        self.finish(self.begin(number), 0)
    }

    fn standing(&self, battle: &Battle) -> Vec<String> {
        let standing = self.results.standing(battle, self.today()).into_iter();
        let lines = standing.flat_map(|it| [it.text].into_iter().chain(it.postscript));
        lines.map(|line| line.to_string()).collect()
    }

    fn record(&self) -> String {
        self.results.view(self.today(), 0).record.unwrap().to_string()
    }

    fn score(&self, number: u32) -> String {
        self.results.puzzle_view(PuzzleId::Daily(number)).unwrap().result.unwrap().to_string()
    }
}

#[test]
fn a_first_score_stands_and_a_retry_is_shared_as_one() {
    let mut player = Player { day: 1, ..Player::default() };
    let first = player.finish(player.begin(1), 2);
    let retry = player.solve(1, 1);
    assert_eq!(player.standing(&first), ["Your streak: 1 day."]);
    assert_eq!(
        player.standing(&retry),
        ["Your first score, 2 over par, stands.", "A later try. The first: 2 over par."]
    );
    assert_eq!(player.score(1), "2 over par; later at par");
    assert!(player.standing(&Battle::receive(first.save().clone())).is_empty());
}

#[test]
fn a_puzzle_solved_early_joins_the_streak_on_its_day() {
    let mut player = Player::default();
    player.solve(1, 1);
    player.solve(2, 1);
    assert_eq!(player.record(), "2 solved, 2 at par. Streak: 1 day; longest 1.");
    player.solve(3, 3);
    assert_eq!(player.record(), "3 solved, 3 at par. Streak: 3 days; longest 3.");
}

#[test]
fn a_try_counts_for_the_streak_if_it_is_begun_on_its_day_and_ends_by_the_next() {
    for (begun, ended, longest) in [(1, 1, 1), (1, 2, 1), (1, 3, 0), (2, 2, 0)] {
        let mut player = Player { day: begun, ..Player::default() };
        let save = crate::game::Save::from_text(&player.begin(1).save().to_text()).unwrap();
        player.day = ended;
        player.finish(Battle::open(save), 0);
        assert!(player.record().ends_with(&format!("longest {longest}.")), "{begun} to {ended}");
    }
}

#[test]
fn a_result_speaks_only_of_a_streak_that_still_runs_through_it() {
    let mut player = Player::default();
    let old = player.solve(1, 1);
    player.solve(2, 2);
    player.day = 3;
    assert_eq!(player.standing(&old), ["Your streak: 2 days."]);
    player.day = 4;
    assert!(player.standing(&old).is_empty());
    player.solve(4, 4);
    assert!(player.standing(&old).is_empty());
}

#[test]
fn starting_afresh_after_a_shot_or_a_hint_is_help() {
    let shot = BattleCommand::Aim(Puzzle::get(PuzzleId::Daily(1)).unwrap().solution()[0]);
    for (command, helped) in [
        (BattleCommand::TurnLetters, ""),
        (shot, ", with help"),
        (BattleCommand::Hint, ", with help"),
    ] {
        let mut player = Player::default();
        player.give(&mut player.begin(1), command);
        assert_eq!(player.solve(1, 1).save().helped, !helped.is_empty());
        assert_eq!(player.score(1), format!("at par{helped}"));
        assert!(!player.begin(1).save().helped);
    }
}

#[test]
fn a_solution_that_is_read_during_a_try_is_help() {
    let mut player = Player::default();
    let battle = player.begin(1);
    player.results.record(Outcome::Tried { puzzle: PuzzleId::Daily(1), helped: true }, None);
    let battle = player.finish(battle, 0);
    assert_eq!(player.score(1), "at par, with help");
    let note = "The first score, at par, was made with help.";
    assert_eq!(player.standing(&battle), [note; 2]);
}

#[test]
fn every_format_opens_whole_and_survives_a_merge() {
    let first = include_str!("../../../tests/data/results-format-1.json").trim();
    let migrated = first
        .replace(r#""results":1"#, r#""results":2"#)
        .replace("54}", r#"54},"tries":{},"stars":{}"#);
    let second = include_str!("../../../tests/data/results-format-2.json").trim();
    for (stored, written) in [(first, migrated.as_str()), (second, second)] {
        let mut results = Results::default();
        results.merge(Results::from_text(stored).unwrap());
        assert_eq!(results.to_text(), written);
        assert_eq!(results.view(None, 0).bests[0].to_string(), "Race · Classic: 54 shots");
    }
}
