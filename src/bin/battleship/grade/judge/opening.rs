//! Judging the questions before the battle, how a program meets a mistake, and Debug.

use std::collections::HashSet;

use super::{Judge, last_line, lost, stopped};
use crate::grade::check::{Check, Finding, quoted};
use crate::grade::play::dialect::Dialect;
use crate::grade::play::plan::Mistake;
use crate::grade::play::{Game, Stop};
use crate::grade::program::End;
use crate::grade::read::cues::Cue;
use crate::grade::read::question::Field;
use crate::grade::read::{grid, words};
use crate::text::joined;

/// More marks than one round of shots could have made.
const LEAST_REVEALED: usize = 8;

/// The question that was taken for Debug or Evil, although it did not say so.
pub fn guessed_option(game: &Game) -> Option<String> {
    let is_known = game.is_debug_asked && game.is_evil_asked && !game.has_unknown_keys;
    let step = game.guessed_steps.first().filter(|_| !is_known)?;
    Some(last_line(&game.printed[step - 1]))
}

/// Judges a game with a legal fleet that never came to a shot.
pub fn placing(game: &Game) -> Finding {
    let Stop::Refused(index) = game.stop else {
        return stopped(Check::Placing, game, "the game to go on to the first shot");
    };
    let (ship, steps) = (game.plan.ships[index], game.ship_steps[index] + 1..game.printed.len());
    let seen = format!(
        "it asks again for the {} after {}, which is a legal place",
        ship.kind().name(),
        ship.span()
    );
    Finding::failed(
        Check::Placing,
        game,
        steps,
        seen,
        "that ships may touch each other and the edges",
    )
}

impl Judge<'_> {
    pub(super) fn prompts(&self, game: &Game) -> Finding {
        let (options, steps) = (game.ship_steps[0], 0..game.ship_steps[0] + 1);
        let fault = |seen: &str, expected| {
            Finding::failed(Check::Prompts, game, steps.clone(), seen, expected)
        };
        let finding = if options < 2 {
            let missing = if game.is_debug_asked { "Evil" } else { "Debug" };
            fault(
                &format!("it does not ask about {missing} before the first ship"),
                "`Debug (y/n):` and `Evil (y/n):`",
            )
        } else if self.manner.dialect != Dialect::ASSIGNMENT {
            fault(
                "it takes cells or directions in another form than the assignment's",
                "`a 1`, and `s` or `e`",
            )
            .warning()
        } else if !self.manner.names_ships {
            fault(
                "it does not ask for the assignment's ships by name",
                "`Place Carrier`, and so on",
            )
            .warning()
        } else {
            Finding::passed(Check::Prompts)
        };
        // A question that is not known may have asked for both at once.
        let is_sure = options > 1 || game.guessed_steps.iter().all(|&step| step > 2);
        finding.doubted(guessed_option(game).as_deref().filter(|_| !is_sure))
    }

    /// `first` is the same game without the mistake.
    pub(super) fn mistake(&self, game: &Game, first: &Game) -> Option<Finding> {
        let written = |point| quoted(&self.manner.dialect.write(point, Field::Cell));
        let (check, ship, wrong) = match game.plan.mistake? {
            Mistake::Shot(point) => return Some(self.bad_shot(game, &written(point))),
            Mistake::Cell(point) => {
                (Check::BadCoordinates, 0, format!("a ship at {}", written(point)))
            }
            Mistake::Ship(ship, _, wrong) => {
                (Check::Overlaps, ship, format!("a ship that {wrong}"))
            }
        };
        let expected = "a complaint, and the same ship to be asked for again";
        let start = *game.ship_steps.get(ship)? + 1;
        let steps = start.min(game.printed.len() - 1)..game.printed.len();
        let fault = |seen: String| Finding::failed(check, game, steps.clone(), seen, expected);
        let shows_fleet =
            |game: &Game| game.texts().first().map(|it| self.boards.shows_fleet(it, game));
        Some(match game.stop {
            Stop::Accepted => fault(format!("after {wrong}, it goes on to the next")),
            Stop::Done if (shows_fleet(first), shows_fleet(game)) == (Some(true), Some(false)) => {
                fault(format!(
                    "after refusing {wrong}, it shows another fleet than the one that was placed"
                ))
            }
            Stop::Done => Finding::passed(check),
            _ => stopped(check, game, &format!("for {wrong}, {expected}")),
        })
    }

    fn bad_shot(&self, game: &Game, cell: &str) -> Finding {
        let (check, expected) = (Check::BadCoordinates, "a complaint, and the question again");
        let judge = |steps: std::ops::Range<usize>| {
            let turn = self.reader.turn(&game.text(steps.clone()), &[]);
            let fault = |seen: String| Finding::failed(check, game, steps, seen, expected);
            let has_guessed = turn
                .guess
                .iter()
                .flat_map(|it| it.rivals.iter().chain([&it.sentence]))
                .any(|it| self.glossary.is_guess(it));
            match turn.call.filter(|call| !self.cues.has(Cue::Refusal, &call.sentence)) {
                Some(call) if has_guessed => {
                    Some(fault(format!("a shot at {cell} gets {}", quoted(&call.sentence))))
                }
                None if has_guessed => {
                    Some(fault(format!("a shot at {cell} costs the player's turn")).warning())
                }
                None if turn.unread.is_empty()
                    && turn.guess.is_none()
                    && turn.calls == 0
                    && game.stop == Stop::Done =>
                {
                    Some(fault(format!("it ignores a shot at {cell} in silence")).warning())
                }
                _ => None,
            }
        };
        let found = game.rounds().into_iter().skip(1).filter_map(judge).max_by_key(|it| it.verdict);
        found.unwrap_or_else(|| match game.stop {
            Stop::Done => Finding::passed(check),
            _ => stopped(check, game, &format!("for a shot at {cell}, {expected}")),
        })
    }

    /// Debug may show something only with Evil on, or only with it off.
    pub(super) fn debug(&self, games: &[Game]) -> Vec<Finding> {
        let (debugged, plain): (Vec<&Game>, Vec<&Game>) =
            games.iter().partition(|it| it.plan.is_debug);
        let Some(&last) =
            debugged.last().filter(|it| it.is_debug_asked || !it.guessed_steps.is_empty())
        else {
            return Vec::new();
        };
        // There is no limit to what Debug may show.
        let is_sudden = |game: &&&Game| matches!(game.stop, Stop::Ended(end @ (End::Exited(_) | End::Hung)) if !end.is_clean());
        let mut findings = Vec::new();
        if !plain.iter().any(|game| game.plan.mistake.is_none() && is_sudden(&game)) {
            let crashes = debugged.iter().filter(is_sudden);
            findings.extend(
                crashes.map(|game| stopped(Check::Runs, game, "the game to go on with Debug on")),
            );
        }

        let opening = |game: &Game| 0..game.rounds().get(1).map_or(game.printed.len(), |it| it.end);
        let usual: HashSet<String> =
            plain.iter().flat_map(|it| &it.printed).flat_map(|it| words(it)).collect();
        let lines = |game: &Game| game.text(opening(game)).lines().count();
        let shows_more = |game: &&Game| {
            let twin = plain.iter().find(|it| it.plan.is_evil == game.plan.is_evil);
            let marks = self.boards.other_marks(game.texts().get(1).map_or("", |it| it), game);
            twin.is_some_and(|twin| lines(game) > lines(twin) + 2)
                || marks.iter().any(|it| it.len() >= LEAST_REVEALED)
                || words(&grid::prose(&joined(&game.printed[opening(game)], "\n")))
                    .any(|it| !usual.contains(&it))
        };
        findings.push(if debugged.iter().any(shows_more) {
            Finding::passed(Check::Debug)
        } else if last.shot_steps.is_empty() {
            lost(Check::Debug, last)
        } else {
            let finding = Finding::failed(
                Check::Debug,
                last,
                last.rounds()[1].clone(),
                "it prints nothing more with Debug on",
                "where the computer's ships are",
            );
            let is_legible =
                !last.is_coloured && !self.boards.grids(&last.text(opening(last))).is_empty();
            if is_legible {
                finding.doubted(guessed_option(last).as_deref())
            } else {
                finding.warning()
            }
        });
        findings
    }
}
