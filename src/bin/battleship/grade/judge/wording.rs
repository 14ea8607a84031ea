//! Learning calls that no cue knows, from the shots that they follow.
//!
//! What came of the computer's shots is known, and the target board shows what came of the player's.
//! A sentence that follows only misses is a miss. One that follows only hits is a hit, or a sinking
//! if it never follows a hit that left its ship afloat.

use std::collections::HashMap;

use evil_battleship::{Answer, Cell};

use super::Judge;
use super::battle;
use crate::grade::play::Game;
use crate::grade::read::turn::Wording;

const SUNK: Answer = Answer::Sunk(None, None);

impl Judge<'_> {
    pub(super) fn unknown_calls(&self, games: &[&Game]) -> HashMap<Wording, Answer> {
        let mut uses: HashMap<Wording, Vec<Answer>> = HashMap::new();
        for game in games {
            let turns = battle::turns(game, &self.reader, self.manner);
            let replies = battle::replies(game, &turns, self.manner);
            let struck = self.boards.struck(game).unwrap_or_default();
            let shown = struck.iter().enumerate().map(|(index, &is_hit)| {
                let earlier = game.plan.shots.iter().zip(&struck).take(index);
                let hits: Vec<Cell> = earlier.filter(|it| *it.1).map(|it| *it.0).collect();
                match is_hit {
                    false => Answer::Miss,
                    true if could_sink(game.plan.shots[index], &hits) => SUNK,
                    true => Answer::Hit(None),
                }
            });
            let own = turns.iter().skip(1).map(|turn| &turn.about_shot).zip(shown);
            let theirs = turns
                .iter()
                .zip(replies)
                .filter_map(|(turn, (_, truth))| Some((&turn.about_guess, truth?)));
            for (sentences, answer) in own.chain(theirs) {
                for wording in sentences {
                    uses.entry(wording.clone()).or_default().push(answer);
                }
            }
        }
        let meaning = |answers: &[Answer]| match answers.iter().filter(|it| it.struck()).count() {
            0 => Some(Answer::Miss),
            hits if hits < answers.len() => None,
            _ if answers.iter().all(|it| it.sank()) => Some(SUNK),
            _ => Some(Answer::Hit(None)),
        };
        uses.into_iter()
            .filter_map(|(wording, answers)| Some((wording, meaning(&answers)?)))
            .collect()
    }
}

/// A hit with no earlier one next to it cannot have sunk a ship.
pub fn could_sink(cell: Cell, hits: &[Cell]) -> bool {
    hits.iter().any(|hit| hit.row().abs_diff(cell.row()) + hit.col().abs_diff(cell.col()) == 1)
}
