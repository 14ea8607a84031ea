//! Judging when a game ends, and what is said then.

use std::collections::BTreeSet;

use super::battle::Battle;
use super::{Judge, stopped};
use crate::grade::check::{Check, Finding, quoted};
use crate::grade::play::Stop;
use crate::grade::read::cues::Cue;
use crate::grade::read::turn::Wording;
use crate::grade::read::{grid, sentences};

impl Judge<'_> {
    pub(super) fn ending(&self, battle: &Battle) -> impl Iterator<Item = Finding> {
        let Battle { game, has_won, has_lost, .. } = *battle;
        let fault = |seen: &str, expected| {
            battle.fault(battle.rounds.len() - 1, Check::Ending, seen, expected)
        };
        let [right, wrong] = if has_won { [Cue::Won, Cue::Lost] } else { [Cue::Lost, Cue::Won] };
        let expected = if has_won { "`YOU WON!!!!`" } else { "`YOU LOST!!!!`" };
        let finding = match () {
            _ if battle.goes_on => fault("the game goes on after a fleet has sunk", "its end"),
            _ if !battle.is_over() => stopped(
                Check::Ending,
                game,
                "the game to go on while both fleets have a ship afloat",
            ),
            _ if self.says(battle, right).is_some() => Finding::passed(Check::Ending),
            _ if let Some(words) = self.says(battle, wrong).filter(|_| has_won != has_lost) => {
                fault(&format!("it names the wrong winner with {}", quoted(&words)), expected)
            }
            _ if self.news(battle).is_empty() => fault("it does not say who won", expected),
            _ => Finding::passed(Check::Ending),
        };
        let is_sudden = matches!(game.stop, Stop::Ended(end) if !end.is_clean()) && !battle.goes_on;
        let late =
            is_sudden.then(|| stopped(Check::Runs, game, "exit status 0 after the game").warning());
        [finding].into_iter().chain(late)
    }

    /// Words that no cue knows may say who won, but not if they are the same whoever did.
    pub(super) fn last_words(&self, battles: &[Battle]) -> Option<Finding> {
        let is_unknown =
            |it: &&Battle| [Cue::Won, Cue::Lost].iter().all(|&cue| self.says(it, cue).is_none());
        let mut ended = battles
            .iter()
            .filter(|it| it.has_won != it.has_lost && !it.goes_on && it.gap.is_none())
            .filter(is_unknown);
        let (won, lost) = (ended.clone().find(|it| it.has_won)?, ended.find(|it| it.has_lost)?);
        (self.news(won) == self.news(lost)).then(|| {
            let seen = "it ends with the same words whoever wins";
            won.fault(won.rounds.len() - 1, Check::Ending, seen, "`YOU WON!!!!` or `YOU LOST!!!!`")
        })
    }

    fn says(&self, battle: &Battle, cue: Cue) -> Option<String> {
        let prose = grid::prose(&battle.rounds.last()?.text);
        sentences(&prose).find(|it| self.cues.has(cue, it)).map(Into::into)
    }

    /// The sentences of the last round that no other round of the battle has.
    fn news(&self, battle: &Battle) -> BTreeSet<Wording> {
        let mut rounds = battle.rounds.iter().skip(1).map(|round| -> BTreeSet<Wording> {
            sentences(&grid::prose(&round.text)).map(|it| self.reader.wording(it)).collect()
        });
        let last = rounds.next_back().unwrap_or_default();
        &last - &rounds.flatten().collect()
    }
}
