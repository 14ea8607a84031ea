//! Judging the calls on both fleets, and the computer's guesses.

use std::collections::{HashMap, HashSet};

use evil_battleship::frontend::assignment::{self, Fault, FaultKind, rules};
use evil_battleship::{Answer, Cell, Shot};

use super::battle::Battle;
use super::wording::could_sink;
use super::{Judge, opening};
use crate::console::spaced;
use crate::grade::check::{Check, Finding, quoted};
use crate::grade::read::turn::{Call, Wording};
use crate::grade::read::words;
use crate::text::joined;

/// A fleet that stays put is called a dodger only if its luck is rarer than this.
const INCREDIBLE_LUCK: f64 = 1e-9;

/// How a program has used its words where the truth is known.
#[derive(Default)]
pub struct Glossary {
    /// The words that came with shots which cannot have sunk a ship.
    ordinary: HashSet<String>,
    /// How much more often each call on the player's fleet was right than wrong.
    credit: HashMap<Wording, i32>,
    guesses: HashSet<Wording>,
}

impl Glossary {
    pub fn learn(battles: &[Battle]) -> Self {
        let mut glossary = Self::default();
        for battle in battles {
            let mut hits: Vec<Cell> = Vec::new();
            for (cell, call) in battle.shots() {
                if !call.answer.struck() || !call.answer.sank() && !could_sink(cell, &hits) {
                    glossary.ordinary.extend(call.context.iter().cloned());
                }
                hits.extend(call.answer.struck().then_some(cell));
            }
            for reply in battle.replies() {
                glossary.guesses.insert(words(&reply.guess.sentence).collect());
                let Some((call, truth)) = reply.guess.call.as_ref().zip(reply.truth) else {
                    continue;
                };
                glossary.ordinary.extend(call.context.iter().filter(|_| !truth.sank()).cloned());
                let is_right =
                    (call.answer.struck(), call.answer.sank()) == (truth.struck(), truth.sank());
                *glossary.credit.entry(call.wording.clone()).or_default() +=
                    if is_right { 1 } else { -1 };
            }
        }
        glossary
    }

    pub fn is_guess(&self, sentence: &str) -> bool {
        self.guesses.contains(&words(sentence).collect::<Vec<_>>())
    }

    /// Whether a hit may be a sinking in words that are not known, or a sinking only a taunt.
    fn may_mistake_sinking(&self, call: &Call) -> bool {
        match call.answer {
            Answer::Hit(_) => call.context.iter().any(|word| !self.ordinary.contains(word)),
            Answer::Sunk(None, _) => !is_plain(call),
            _ => false,
        }
    }
}

/// Whether it is the assignment's word, with too little round it to change its meaning.
pub fn is_plain(call: &Call) -> bool {
    let is_key =
        |word: &String| ["miss", "hit", "sunk", "sank"].iter().any(|it| word.starts_with(it));
    call.wording.len() <= 4 && call.wording.iter().any(is_key)
}

impl Judge<'_> {
    /// Judges the calls on the computer's fleet, and says whether they show which ships are left.
    pub(super) fn own_calls(&self, battle: &Battle, boards_agree: bool) -> (Vec<Finding>, bool) {
        let shots: Vec<Shot> =
            battle.shots().map(|(cell, call)| Shot { cell, answer: call.answer }).collect();
        let judgement = assignment::judge(&shots, battle.game.plan.is_evil);
        let is_doubtful = |call: &&Call| {
            let is_sure = boards_agree || is_plain(call) && self.manner.is_live;
            !is_sure || self.glossary.may_mistake_sinking(call)
        };
        let option = opening::guessed_option(battle.game);
        let explain = |fault: &Fault| {
            let mut finding = explain(battle, fault);
            let earlier =
                shots[..fault.index].iter().map(|it| format!("{} {}", spaced(it.cell), it.answer));
            finding.transcript.splice(
                ..0,
                (fault.index > 0).then(|| format!("[Earlier: {}]", joined(earlier, ", "))),
            );
            let calls = battle.shots().take(fault.index + 1).map(|(_, call)| call);
            let doubt = calls.filter(is_doubtful).last().map(|call| &*call.sentence);
            if fault.is_excused {
                finding.warning()
            } else {
                finding.doubted(doubt.or(option.as_deref()))
            }
        };
        let mut findings: Vec<Finding> = judgement.faults.iter().map(explain).collect();
        let unnamed = shots
            .iter()
            .take(shots.len().saturating_sub(1))
            .position(|it| it.answer == Answer::Sunk(None, None));
        findings.extend(unnamed.filter(|_| self.manner.names_ships).map(|index| {
            let (seen, expected) =
                ("it does not say which ship has sunk", "`YOU SUNK MY Carrier!!!`");
            battle.fault(index + 1, Check::SunkShips, seen, expected).warning()
        }));
        let is_sure = !battle.shots().any(|(_, call)| self.glossary.may_mistake_sinking(call));
        (findings, !judgement.is_cut_short && is_sure)
    }

    /// The first fault in the computer's guesses or their calls. The rest would follow from it.
    pub(super) fn guesses(&self, battle: &Battle) -> Option<Finding> {
        let mut doubt = None;
        battle.rounds.iter().enumerate().find_map(|(index, round)| {
            let reply = round.reply.as_ref()?;
            let (guess, said) = (&reply.guess, quoted(&reply.guess.sentence));
            let fault =
                |check, seen: String, expected: &str| battle.fault(index, check, seen, expected);
            let is_alike = |rival: &&String| words(rival).eq(words(&guess.sentence));
            if let Some(second) = guess.rivals.iter().find(is_alike).filter(|_| round.calls > 2) {
                let seen = format!("{said} is followed by {}", quoted(second));
                return Some(fault(Check::Guesses, seen, "one guess in a turn"));
            }
            doubt = doubt.or(guess.rivals.first().map(String::as_str));
            let finding = match (reply.cell, reply.truth, &guess.call) {
                (None, ..) => fault(
                    Check::Guesses,
                    format!("{said} is off the board"),
                    "a cell from a 1 to j 10",
                ),
                (cell, None, _) => {
                    let first = battle
                        .rounds
                        .iter()
                        .position(|it| it.reply.as_ref().is_some_and(|it| it.cell == cell))?;
                    let seen = format!("{said} in turn {index} repeats the guess of turn {first}");
                    fault(Check::Guesses, seen, "a cell that it has not guessed")
                }
                (_, Some(truth), call) => {
                    let call = call.as_ref()?;
                    let is_last = battle.has_lost && index + 1 == battle.rounds.len();
                    let is_misnamed = self.manner.names_ships
                        && call.answer.ship().is_some_and(|it| Some(it) != truth.ship());
                    let check = match call.answer {
                        answer if answer.struck() != truth.struck() => Check::Calls,
                        answer if answer.sank() != truth.sank() && !is_last || is_misnamed => {
                            Check::SunkShips
                        }
                        _ => return None,
                    };
                    let is_borne_out = is_plain(call) || self.glossary.credit[&call.wording] > 0;
                    let is_sure = is_borne_out
                        && (check == Check::Calls || !self.glossary.may_mistake_sinking(call));
                    doubt = doubt.or((!is_sure).then_some(&call.sentence));
                    let seen = match call.sentence == guess.sentence {
                        true => format!("{said} is untrue"),
                        false => format!("{said} gets {}", quoted(&call.sentence)),
                    };
                    fault(check, seen, &worded(truth))
                }
            };
            let may_be_echo = round.shot.as_ref().is_some_and(|it| Some(it.0) == reply.cell);
            Some(finding.doubted(doubt.or(may_be_echo.then_some(&guess.sentence))))
        })
    }
}

fn explain(battle: &Battle, fault: &Fault) -> Finding {
    let (cell, call) = battle.shots().nth(fault.index).expect("a fault is in one of the shots");
    let said = format!("the shot at {} gets {}", spaced(cell), quoted(&call.sentence));
    let excuse =
        if fault.is_excused { "; the assignment's first-fit method can do the same" } else { "" };
    let (check, wrong, expected) = match &fault.kind {
        FaultKind::Lie(truths) => {
            let is_about_sinking =
                call.answer.sank() || call.answer.struck() && truths.iter().any(|it| it.sank());
            let check = if is_about_sinking { Check::SunkShips } else { Check::Truth };
            (
                check,
                "but no fleet fits that and the earlier calls",
                joined(truths.iter().map(|&it| worded(it)), " or "),
            )
        }
        FaultKind::Unforced(dodge) => (
            Check::Dodging,
            "which was not forced",
            format!("{}, as from the fleet {}", worded(dodge.instead), dodge.layout),
        ),
    };
    battle.fault(fault.index + 1, check, format!("{said}, {wrong}{excuse}"), expected)
}

/// With Evil off, random shots cannot all miss for long in game after game.
pub fn fair_openings(battles: &[Battle]) -> Option<Finding> {
    let fair: Vec<&Battle> =
        battles.iter().filter(|it| !it.game.plan.is_evil && it.gap.is_none()).collect();
    let misses =
        |battle: &&Battle| battle.shots().take_while(|(_, call)| !call.answer.struck()).count();
    let (fewest, rules) = (fair.iter().map(misses).min()?, rules());
    let (ships, cells) = (rules.fleet().area() as f64, rules.size().area() as f64);
    let missing = |shots: usize| (1.0 - ships / (cells - shots as f64)).max(0.0);
    let luck = (0..fewest).map(missing).product::<f64>().powf(fair.len() as f64);
    (luck < INCREDIBLE_LUCK).then(|| {
        let seen =
            format!("with Evil off, the first {fewest} shots of all {} games miss", fair.len());
        let finding = fair[0].fault(fewest, Check::Dodging, seen, "ships that stay where they are");
        finding.doubted(opening::guessed_option(fair[0].game).as_deref())
    })
}

/// A call in the assignment's words.
fn worded(answer: Answer) -> String {
    let fleet = *rules().fleet();
    let ship = fleet.ships().iter().find(|&&kind| answer.ship().is_some_and(|it| it.matches(kind)));
    match answer {
        Answer::Miss => "`MISS!!!`".to_owned(),
        Answer::Hit(_) => "`HIT!!!`".to_owned(),
        Answer::Sunk(..) => {
            format!("`YOU SUNK MY {}!!!`", ship.map_or("ship".into(), |it| it.name()))
        }
    }
}
