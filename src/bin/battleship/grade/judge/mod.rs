//! Judging the records of games.
//!
//! A failure needs proof. So a fault that rests on a guess, or on words that may have been misread,
//! is reported as the place where the grader lost the thread.

mod battle;
mod boards;
mod calls;
mod ending;
mod opening;
mod wording;

use battle::Battle;
use boards::Boards;
use calls::Glossary;

use super::check::{Check, Finding, Verdict, quoted};
use super::play::{Game, Manner, Stop};
use super::program::End;
use super::read::cues::Cues;
use super::read::grid;
use super::read::turn::Reader;

/// What has been learned about one program from all its games.
struct Judge<'a> {
    cues: &'a Cues,
    manner: &'a Manner,
    reader: Reader<'a>,
    boards: Boards,
    glossary: Glossary,
}

/// Judges a program that never got as far as a shot.
pub fn rehearsal(game: &Game, manner: &Manner) -> Finding {
    let is_mute = game.printed.iter().all(|text| text.trim().is_empty());
    match game.stop {
        Stop::Ended(end) if manner.is_live || is_mute => {
            let check = if end.is_clean() { Check::Prompts } else { Check::Runs };
            stopped(check, game, "the game to go on to the first shot")
        }
        _ => lost(Check::Prompts, game),
    }
}

/// The first of the games is an ordinary one.
pub fn games(games: &[Game], manner: &Manner, cues: &Cues) -> Vec<Finding> {
    let is_ordinary = |game: &&Game| game.plan.mistake.is_none() && !game.plan.is_debug;
    let ordinary: Vec<&Game> = games.iter().filter(is_ordinary).collect();
    let texts: Vec<Vec<String>> = ordinary.iter().map(|game| game.texts()).collect();
    let (reader, boards) = (Reader::learn(&texts, cues), Boards::learn(&texts));
    let mut judge = Judge { cues, manner, reader, boards, glossary: Glossary::default() };
    let findings = judge.all(games, &ordinary);
    let is_unclear = |it: &&Finding| it.verdict == Verdict::Unclear;
    let Some(doubt) = findings.iter().find(is_unclear) else { return findings };
    judge.reader.inferred = judge.unknown_calls(&ordinary);
    let again = judge.all(games, &ordinary);
    if again.iter().filter(is_unclear).count() >= findings.iter().filter(is_unclear).count() {
        return findings;
    }
    // Words that are only inferred can clear a program, but cannot convict it.
    let weigh = |it: Finding| {
        use Check::{Calls, Dodging, SunkShips, Truth};
        if it.verdict != Verdict::Failed || !matches!(it.check, Calls | Truth | SunkShips | Dodging)
        {
            return it;
        }
        let proof = findings.iter().find(|old| (old.check, old.verdict) == (it.check, it.verdict));
        Finding { check: it.check, ..proof.unwrap_or(doubt).clone() }
    };
    again.into_iter().map(weigh).collect()
}

impl Judge<'_> {
    fn all(&mut self, games: &[Game], ordinary: &[&Game]) -> Vec<Finding> {
        let read = |game| Battle::read(game, &self.reader, self.manner, self.cues);
        let battles: Vec<Battle> = ordinary.iter().copied().map(read).collect();
        let is_lost =
            |it: &Battle| it.gap.as_ref().is_some_and(|gap| gap.verdict == Verdict::Unclear);
        if battles.iter().all(is_lost) {
            return battles.into_iter().filter_map(|battle| battle.gap).collect();
        }
        self.glossary = Glossary::learn(&battles);
        let first = &games[0];
        let mut findings: Vec<Finding> = battles.iter().flat_map(|it| self.battle(it)).collect();
        findings.push(self.prompts(first));
        findings.extend(calls::fair_openings(&battles));
        findings.extend(self.last_words(&battles));
        findings.extend(games.iter().filter_map(|game| self.mistake(game, first)));
        findings.extend(self.debug(games));

        // Unless a board has shown the fleet where it was meant to be, the ships may lie elsewhere.
        let is_as_assigned = self.manner.names_ships
            && self.manner.dialect.has_letters()
            && first.guessed_steps.is_empty();
        let is_shown =
            first.texts().iter().take(2).any(|text| self.boards.shows_fleet(text, first));
        let placing = first.ship_steps.get(1).map(|step| last_line(&first.printed[step - 1]));
        let doubt = placing.as_deref().filter(|_| !is_as_assigned && !is_shown);
        let weigh = |it: Finding| match it.verdict == Verdict::Failed && it.check != Check::Runs {
            true => it.doubted(doubt),
            false => it,
        };
        findings.into_iter().map(weigh).collect()
    }

    fn battle(&self, battle: &Battle) -> Vec<Finding> {
        let game = battle.game;
        if game.shot_steps.is_empty() {
            return vec![opening::placing(game)];
        }
        let (of_boards, confirms_calls) = self.boards.judge(battle, self.manner);
        let (mut findings, is_fleet_known) = self.own_calls(battle, confirms_calls);
        findings.extend(self.guesses(battle));
        findings.push(Finding::passed(Check::Placing));
        let is_wrong = |it: &Finding| it.verdict > Verdict::Warning && it.check != Check::Dodging;
        if let Some(gap) = &battle.gap {
            findings.push(gap.clone());
        } else {
            // A wrong call leaves it open when the game should have ended.
            let is_known = is_fleet_known && !findings.iter().any(is_wrong);
            findings
                .extend(self.ending(battle).filter(|it| is_known || it.verdict == Verdict::Passed));
            use Check::{Calls, Guesses, Runs, SunkShips, Truth};
            findings.extend([Runs, Calls, Truth, SunkShips, Guesses].map(Finding::passed));
            findings.extend(game.plan.is_evil.then(|| Finding::passed(Check::Dodging)));
        }
        findings.extend(of_boards);
        findings
    }
}

/// Blames a program that came to an end too soon, unless what it was given was only a guess.
fn stopped(check: Check, game: &Game, expected: &str) -> Finding {
    let Stop::Ended(end) = game.stop else { return lost(check, game) };
    let last = game.printed.len() - 1;
    let words = last_line(&game.printed[last]);
    let after =
        if words.is_empty() { String::new() } else { format!(", after {}", quoted(&words)) };
    let finding =
        Finding::failed(check, game, last..last + 1, format!("it {end}{after}"), expected);
    let since = game.shot_steps.last().copied().unwrap_or(0);
    match game.guessed_steps.iter().find(|&&step| step >= since) {
        Some(step) => finding.unclear_at(&last_line(&game.printed[step - 1])),
        None if end == End::Overran => {
            Finding { verdict: Verdict::Unclear, expected: None, ..finding }
        }
        None => finding,
    }
}

/// The grader could not follow a game from where its record ends.
fn lost(check: Check, game: &Game) -> Finding {
    let steps = game.printed.len().saturating_sub(3)..game.printed.len();
    Finding::lost(check, game, steps.clone(), &last_line(&game.text(steps)))
}

fn last_line(text: &str) -> String {
    let prose = grid::prose(text);
    prose.lines().rfind(|line| line.contains(char::is_alphabetic)).unwrap_or_default().to_owned()
}
