//! Judging a game from its first shot to its end.

use evil_battleship::analysis::assignment::{self, Fault, FaultKind, rules};
use evil_battleship::rules::{CellSet, Shot};
use evil_battleship::session::wording::counted;
use evil_battleship::{Answer, ShipRef};

use super::Game;
use super::check::{Check, Finding};
use super::cue::Cue;
use super::transcript::{Guess, Turn, answer_of, count};
use crate::console::{call, spaced};
use crate::protocol::joined;

/// A fleet that stays put is called a dodger only if its luck is rarer than this.
const INCREDIBLE_LUCK: f64 = 1e-9;
const BY_FIRST_FIT: &str = "; the assignment's first-fit method can do the same";

pub fn judge(game: &Game) -> Vec<Finding> {
    let mut judge = Judge { game, findings: Vec::new() };
    let turns = judge.whole_turns();
    let knows_fleet = judge.answers(turns);
    let lost_at = judge.guesses(turns);
    judge.boards(turns);
    judge.mixed_calls(turns.iter().map(|turn| &turn.calls[..]));
    judge.mixed_calls(turns.iter().flat_map(|turn| &turn.guesses).map(|guess| &guess.calls[..]));
    // A wrong call leaves it open when the game should have ended.
    let is_wrong_call = |it: &Finding| {
        it.is_failure() && matches!(it.check, Check::Calls | Check::Truth | Check::SunkShips)
    };
    let is_whole = turns.len() + 1 >= game.transcript.turns.len();
    if is_whole && !judge.findings.iter().any(is_wrong_call) {
        judge.ending(lost_at, knows_fleet);
    }
    judge.findings
}

/// Blames a run that stopped before its game did.
pub fn judge_end(Game { script, run, transcript }: &Game) -> Option<Finding> {
    let turns = transcript.turns.len();
    let lines = match transcript.is_waiting || turns > 0 {
        true => script.opening.len() + turns + usize::from(transcript.is_waiting),
        false => transcript.questions().min(script.opening.len()),
    };
    let seen = format!("it {} after answering {}", run.last_act(), counted(turns, "shot"));
    let check = if run.end.is_clean() { Check::Ending } else { Check::Runs };
    let finding =
        Finding::new(check, script, lines, seen, "the game to go on until a fleet has sunk");
    Some(Finding { end: Some(run.end), ..finding })
}

/// With Evil off, random shots cannot all miss for long in game after game.
pub fn judge_fair_openings(opening_misses: &[usize], first: &Game) -> Option<Finding> {
    let (&fewest, rules) = (opening_misses.iter().min()?, rules());
    let (ships, cells) = (rules.fleet().area() as f64, rules.size().area() as f64);
    let missing = |shots: usize| (1.0 - ships / (cells - shots as f64)).max(0.0);
    let luck = (0..fewest).map(missing).product::<f64>().powf(opening_misses.len() as f64);
    (luck < INCREDIBLE_LUCK).then(|| {
        let seen = format!("with Evil off, the first {fewest} shots of every game miss");
        let lines = first.script.opening.len() + fewest;
        Finding::new(Check::Dodging, &first.script, lines, seen, "ships that stay where they are")
    })
}

struct Judge<'a> {
    game: &'a Game,
    findings: Vec<Finding>,
}

impl<'a> Judge<'a> {
    /// A failure in the turn with this index.
    fn at(&self, turn: usize, check: Check, seen: impl ToString, expected: &str) -> Finding {
        let script = &self.game.script;
        Finding::new(check, script, script.opening.len() + turn + 1, seen, expected)
    }

    fn fail(&mut self, turn: usize, check: Check, seen: impl ToString, expected: &str) {
        self.findings.push(self.at(turn, check, seen, expected));
    }

    /// The turns up to the first that lacks a part. The last may have been cut short by the end.
    fn whole_turns(&mut self) -> &'a [Turn] {
        let Game { script, transcript, .. } = self.game;
        let turns = &transcript.turns[..transcript.turns.len().min(script.shots.len())];
        for (index, turn) in turns.iter().enumerate() {
            let (shot, is_last) =
                (spaced(script.shots[index]), index + 1 == transcript.turns.len());
            let (check, seen, expected) = match &turn.guesses[..] {
                _ if turn.calls.is_empty() => {
                    (Check::Calls, format!("the shot at {shot} gets no call"), "MISS!!! or HIT!!!")
                }
                [] | [_] if is_last => continue,
                [Guess { calls, .. }] if !calls.is_empty() => continue,
                [_] => {
                    (Check::Calls, "the computer's guess gets no call".into(), "MISS!!! or HIT!!!")
                }
                guesses => {
                    let seen =
                        format!("the shot at {shot} is followed by {} guesses", guesses.len());
                    (Check::Guesses, seen, "one, such as `Computer Guess: b 1`")
                }
            };
            self.fail(index, check, seen, expected);
            return &turns[..index];
        }
        turns
    }

    /// Judges the calls on the computer's fleet, and says whether they show which ships are left.
    fn answers(&mut self, turns: &[Turn]) -> bool {
        let script = &self.game.script;
        let played = &turns[..won_at(turns).map_or(turns.len(), |index| index + 1)];
        let answers = played.iter().map_while(|turn| answer_of(&turn.calls));
        let shots: Vec<Shot> =
            script.shots.iter().zip(answers).map(|(&cell, answer)| Shot { cell, answer }).collect();
        let judgement = assignment::judge(&shots, script.is_evil);
        for fault in &judgement.faults {
            self.findings.push(self.explain(fault, shots[fault.index]));
        }
        if let Some(index) = shots.iter().position(|it| it.answer == Answer::Sunk(None, None)) {
            self.warn_of_unnamed(index);
        }
        !judgement.is_cut_short
    }

    fn explain(&self, fault: &Fault, Shot { cell, answer }: Shot) -> Finding {
        let said = format!("the shot at {} gets `{}`", spaced(cell), worded(answer));
        let (check, seen, expected) = match &fault.kind {
            FaultKind::Lie(truths) => {
                let is_about_sinking =
                    answer.sank() || answer.struck() && truths.iter().any(|it| it.sank());
                let check = if is_about_sinking { Check::SunkShips } else { Check::Truth };
                let truths = joined(truths.iter().map(|&it| format!("`{}`", worded(it))), " or ");
                (check, format!("{said}, but no fleet fits that and the earlier calls"), truths)
            }
            FaultKind::Unforced(dodge) => {
                let expected =
                    format!("`{}`, as from the fleet {}", worded(dodge.instead), dodge.layout);
                (Check::Dodging, format!("{said}, which was not forced"), expected)
            }
        };
        match fault.is_excused {
            true => self.at(fault.index, check, seen + BY_FIRST_FIT, &expected).warning(),
            false => self.at(fault.index, check, seen, &expected),
        }
    }

    fn warn_of_unnamed(&mut self, turn: usize) {
        let (seen, expected) = ("it does not say which ship has sunk", "`YOU SUNK MY Carrier!!!`");
        self.findings.push(self.at(turn, Check::SunkShips, seen, expected).warning());
    }

    /// Judges the computer's guesses and their calls, and gives the turn that sank the player's fleet.
    fn guesses(&mut self, turns: &[Turn]) -> Option<usize> {
        let fleet = &self.game.script.fleet;
        let mut fired = CellSet::default();
        for (index, turn) in turns.iter().enumerate() {
            let Some(guess) = turn.guesses.first() else { continue };
            let seen = format!("the computer guesses {} {}", guess.row, guess.col);
            let Some(cell) = guess.cell() else {
                self.fail(
                    index,
                    Check::Guesses,
                    seen,
                    "a row from a to j, and a column from 1 to 10",
                );
                continue;
            };
            let truth = fleet.answer(&rules(), &fired, cell);
            if !fired.insert(cell) {
                self.fail(
                    index,
                    Check::Guesses,
                    format!("{seen} again"),
                    "a cell that it has not guessed",
                );
                continue;
            }
            // After one wrong call the program's board is out of step, and the rest would follow.
            let is_in_step = !self.findings.iter().any(|it| it.check == Check::Calls);
            if let Some(said) = answer_of(&guess.calls).filter(|_| is_in_step) {
                self.compare(index, &seen, said, truth);
            }
            if fleet.ships().iter().all(|ship| ship.span().cells().all(|it| fired.contains(it))) {
                return Some(index);
            }
        }
        None
    }

    fn compare(&mut self, turn: usize, guess: &str, said: Answer, truth: Answer) {
        let names = self.names_for(truth);
        let check = match said {
            _ if said.struck() != truth.struck() => Check::Calls,
            _ if said.sank() != truth.sank() => Check::SunkShips,
            Answer::Sunk(None, _) => return self.warn_of_unnamed(turn),
            Answer::Sunk(Some(ship), _) if !names.contains(&ship) => Check::SunkShips,
            _ => return,
        };
        let truth = if truth.sank() { Answer::Sunk(names.first().copied(), None) } else { truth };
        let seen = format!("{guess} and calls it `{}`", worded(said));
        self.fail(turn, check, seen, &format!("`{}`", worded(truth)));
    }

    /// What the program may call the ship that sank, since it may ask for the Destroyer first.
    fn names_for(&self, truth: Answer) -> Vec<ShipRef> {
        let order = self.game.transcript.later_ships();
        let letters = match (truth.ship(), &order[..]) {
            (Some(ShipRef::Letter('S')), &[_, third, _, _]) => vec![third],
            (Some(ShipRef::Letter('D')), &[_, _, fourth, _]) => vec![fourth],
            (Some(ShipRef::Letter('S' | 'D')), _) => vec!['S', 'D'],
            (ship, _) => return Vec::from_iter(ship),
        };
        letters.into_iter().map(ShipRef::Letter).collect()
    }

    /// One side's calls, turn by turn. Both words in every turn but the last are only a legend.
    fn mixed_calls(&mut self, turns: impl Iterator<Item = &'a [Answer]>) {
        let is_mixed =
            |calls: &[Answer]| calls.contains(&Answer::Miss) && calls.iter().any(|it| it.struck());
        let mixed: Vec<bool> = turns.map(is_mixed).collect();
        if let Some(turn) = mixed.iter().position(|&it| it)
            && mixed[..mixed.len() - 1].contains(&false)
        {
            let (seen, expected) = ("it calls one shot both a hit and a miss", "one call");
            self.findings.push(self.at(turn, Check::Calls, seen, expected).warning());
        }
    }

    fn boards(&mut self, turns: &[Turn]) {
        let rows = self.game.transcript.battle.iter().filter(|cue| matches!(cue, Cue::Row(_)));
        if rows.count() < turns.len().saturating_sub(1) * rules().size().rows() {
            let (seen, expected) =
                ("it prints no board in some turns", "rows from a to j before each shot");
            self.findings.push(self.at(0, Check::Boards, seen, expected).warning());
        }
    }

    fn ending(&mut self, lost_at: Option<usize>, knows_fleet: bool) {
        let Game { transcript, script, .. } = self.game;
        let won_at = won_at(&transcript.turns);
        let last = transcript.turns.len().saturating_sub(1);
        match (won_at.into_iter().chain(lost_at).min(), transcript.ending) {
            (Some(due), _)
                if due < last || transcript.is_waiting && transcript.ending.is_none() =>
            {
                self.fail(due, Check::Ending, "the game goes on after a fleet has sunk", "its end");
            }
            (Some(_), _) => self.verdict(last, won_at.is_some(), lost_at.is_some()),
            (None, Some(won)) => {
                let seen = "the game ends while both fleets have a ship afloat";
                let finding = self.at(last, Check::Ending, seen, "it to go on");
                let is_excused = !knows_fleet && won != Some(false);
                self.findings.push(if is_excused { finding.warning() } else { finding });
            }
            // The input has run out, which only faults that have been found can bring about.
            (None, None) if transcript.turns.len() >= script.shots.len() => {}
            (None, None) => self.findings.extend(judge_end(self.game)),
        }
    }

    /// Judges the last words of a game that stopped when it should. Both fleets may have sunk.
    fn verdict(&mut self, last: usize, has_won: bool, has_lost: bool) {
        let Game { transcript, run, .. } = self.game;
        let expected = if has_won { "`YOU WON!!!!`" } else { "`YOU LOST!!!!`" };
        let last_words = transcript.battle.rsplit(|cue| matches!(cue, Cue::Call(_))).next();
        let is_silent = count(last_words.unwrap_or_default(), &Cue::Phrase) == 0;
        let finding = match transcript.ending {
            Some(Some(won)) if if won { has_won } else { has_lost } => None,
            Some(Some(_)) => {
                Some(self.at(last, Check::Ending, "it names the wrong winner", expected))
            }
            None if !run.end.is_clean() => judge_end(self.game),
            unclear => {
                let finding = self.at(last, Check::Ending, "it does not say who won", expected);
                // The assignment gives no words for a win.
                let may_be_worded = unclear.is_some() || has_won && !is_silent;
                Some(if may_be_worded { finding.warning() } else { finding })
            }
        };
        self.findings.extend(finding);
        if transcript.ending.is_some() && run.end.is_crash() {
            let seen = format!("it {} once the game was over", run.last_act());
            self.findings.push(self.at(last, Check::Runs, seen, "exit status 0").warning());
        }
    }
}

/// The turn in which the last of the computer's ships was called sunk.
fn won_at(turns: &[Turn]) -> Option<usize> {
    let (mut named, mut unnamed) = (Vec::new(), 0);
    turns.iter().position(|turn| {
        unnamed += usize::from(answer_of(&turn.calls) == Some(Answer::Sunk(None, None)));
        for ship in turn.calls.iter().filter_map(|call| call.ship()) {
            if !named.contains(&ship) {
                named.push(ship);
            }
        }
        named.len() + unnamed >= rules().fleet().ships().len()
    })
}

fn worded(answer: Answer) -> String {
    call(rules().fleet(), answer, evil_battleship::game::Side::First)
}
