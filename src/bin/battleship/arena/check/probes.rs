//! The demands of the protocol, each as a short conversation with a bot.

use evil_battleship::frontend::Dodge;
use evil_battleship::{Answer, Defender, Position, Shot, Strategy};

use super::trial::{Outcome, Trial};
use crate::arena::bot::shots_in_turn;
use crate::arena::forfeit::{Reason, Side, Stop};
use crate::arena::process::Heard;
use crate::arena::referee::seed_for;
use crate::protocol::{Request, reply};
use crate::text::joined;

/// The whole games that one process must play.
const GAMES: u64 = 4;
/// A defender that nearly always dodges takes more games to catch.
const EVIL_GAMES: u64 = 20;

pub struct Probe {
    pub demand: &'static str,
    /// `None` if it applies to both.
    pub side: Option<Side>,
    pub severity: Severity,
    pub run: fn(&mut Trial) -> Outcome,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Severity {
    Failure,
    /// Against the protocol, but harmless while the other end makes no mistake and asks only once.
    Warning,
}

const fn probe(
    side: Option<Side>,
    severity: Severity,
    demand: &'static str,
    run: fn(&mut Trial) -> Outcome,
) -> Probe {
    Probe { demand, side, severity, run }
}

pub const PROBES: &[Probe] = {
    use Severity::{Failure, Warning};
    let (both, shooter, defender) = (None, Some(Side::Shooter), Some(Side::Defender));
    &[
        probe(both, Failure, "replies `ready NAME` to the greeting", greets),
        probe(both, Failure, "ignores keys of `new` that it does not know", ignores_unknown_keys),
        probe(shooter, Failure, "sinks several fleets, one after another", sinks_fleets),
        probe(shooter, Failure, "takes results for cells that it did not choose", takes_any_result),
        probe(shooter, Warning, "repeats its shot for the same seed and results", repeats_its_shot),
        probe(
            shooter,
            Warning,
            "refuses a repeated result, and `shoot` after the end",
            refuses_results,
        ),
        probe(
            defender,
            Failure,
            "answers several games truthfully, and reveals a fleet that fits",
            defends,
        ),
        probe(
            defender,
            Warning,
            "repeats its answers for the same seed and shots",
            repeats_its_answers,
        ),
        probe(
            defender,
            Warning,
            "refuses a repeated cell, and `fire` after the end",
            refuses_shots,
        ),
        probe(both, Warning, "replies `error MESSAGE` to an unknown request", refuses_nonsense),
        probe(both, Failure, "exits with status 0 on `quit`", quits),
        probe(both, Failure, "exits with status 0 at the end of its input", ends_with_its_input),
    ]
};

/// What Salvo demands besides.
pub const SALVO_PROBES: &[Probe] = &[
    probe(
        Some(Side::Shooter),
        Severity::Failure,
        "names as many cells as `shoot` asks for",
        names_any_volley,
    ),
    probe(
        Some(Side::Defender),
        Severity::Warning,
        "refuses the whole of a volley that repeats a cell",
        refuses_volleys,
    ),
];

/// What `--evil` demands besides.
pub const EVIL_PROBES: &[Probe] = &[probe(
    Some(Side::Defender),
    Severity::Failure,
    "concedes no hit and no sinking that it could dodge",
    dodges,
)];

fn greets(trial: &mut Trial) -> Outcome {
    trial.bot.process().map(drop)
}

fn ignores_unknown_keys(trial: &mut Trial) -> Outcome {
    let new = Request::New { rules: trial.rules, seed: seed_for(Side::Shooter, trial.seed, 0) };
    let mut line = new.to_string();
    // `turns=salvo` is promised to come last.
    line.insert_str(line.find(" turns=").unwrap_or(line.len()), " weather=calm");
    trial.bot.expect(line, reply::ok)
}

fn sinks_fleets(trial: &mut Trial) -> Outcome {
    (0..GAMES).zip([Defender::Fair, Defender::Evil].into_iter().cycle()).try_for_each(
        |(game, defender)| {
            let mut fleet = trial.begin_shooting(game, defender)?;
            trial.sink(&mut fleet)
        },
    )
}

fn takes_any_result(trial: &mut Trial) -> Outcome {
    let mut fleet = trial.begin_shooting(0, Defender::Fair)?;
    for _ in 0..trial.rules.size().area() / 3 {
        if let Some(cell) = Strategy::Random.choose(fleet.position(), trial.seed) {
            trial.report(&mut fleet, &[cell])?;
        }
    }
    trial.sink(&mut fleet)
}

fn repeats_its_shot(trial: &mut Trial) -> Outcome {
    let empty = Position::empty(trial.rules);
    let shoot = |trial: &mut Trial| trial.shoot(&empty).map(|cells| joined(cells, " "));
    trial.begin_shooting(0, Defender::Evil)?;
    let (first, asked_again) = (shoot(trial)?, shoot(trial)?);
    trial.begin_shooting(0, Defender::Evil)?;
    let in_new_game = shoot(trial)?;
    let detail = if asked_again != first {
        format!("`shoot` gave {first} and then {asked_again}, but it should change nothing")
    } else if in_new_game != first {
        format!("the same `new` began with {first} and then with {in_new_game}; use its seed")
    } else {
        return Ok(());
    };
    Err(trial.bot.forfeit(Reason::BadReply, &detail))
}

fn refuses_results(trial: &mut Trial) -> Outcome {
    let mut fleet = trial.begin_shooting(0, Defender::Fair)?;
    let cells = trial.shoot(fleet.position())?;
    trial.report(&mut fleet, &cells)?;
    let again = Request::Result(Shot { cell: cells[0], answer: Answer::Miss });
    trial.expect_refusal(again, "the cell has been shot")?;
    trial.sink(&mut fleet)?;
    trial.expect_refusal(Request::Shoot, "the game is over")
}

fn defends(trial: &mut Trial) -> Outcome {
    (0..GAMES).try_for_each(|game| {
        trial.defend(game, |trial, position| trial.bot.reveal(position).map(drop)).map(drop)
    })
}

fn dodges(trial: &mut Trial) -> Outcome {
    (0..EVIL_GAMES).try_for_each(|game| {
        let mut before = Position::empty(trial.rules);
        let judge_volley = |trial: &mut Trial, position: &Position| {
            let (now, earlier) = (position, before.history());
            // As with a lie, an answer that the search cannot decide is allowed.
            if let Ok(Some(dodge)) = Dodge::find(&before, &now.history()[earlier.len()..]) {
                let after =
                    if earlier.is_empty() { "no shots".into() } else { joined(earlier, "; ") };
                return Err(trial
                    .bot
                    .forfeit(Reason::Unforced, &format!("{dodge}, after {after}")));
            }
            before = now.clone();
            Ok(())
        };
        trial.defend(game, judge_volley).map(drop)
    })
}

fn repeats_its_answers(trial: &mut Trial) -> Outcome {
    let (first, second) = (trial.defend(0, |_, _| Ok(()))?, trial.defend(0, |_, _| Ok(()))?);
    let mut pairs = first.history().iter().zip(second.history());
    let Some((before, after)) = pairs.find(|(before, after)| before != after) else {
        return Ok(());
    };
    let detail = format!("the same game gave `{before}` and then `{after}`; use the seed of `new`");
    Err(trial.bot.forfeit(Reason::BadReply, &detail))
}

fn refuses_shots(trial: &mut Trial) -> Outcome {
    let mut is_first_turn = true;
    let position = trial.defend(0, |trial, position| match position.history() {
        [first, ..] if std::mem::take(&mut is_first_turn) => {
            trial.expect_refusal(Request::Fire(vec![first.cell]), "the cell has been shot")
        }
        _ => Ok(()),
    })?;
    let Some(unshot) = position.open_cells().next() else { return Ok(()) };
    trial.expect_refusal(Request::Fire(vec![unshot]), "the game is over")
}

/// A side that has lost ships has smaller volleys.
fn names_any_volley(trial: &mut Trial) -> Outcome {
    let empty = Position::empty(trial.rules);
    trial.begin_shooting(0, Defender::Evil)?;
    (1..=shots_in_turn(&empty)).try_for_each(|shots| trial.bot.shoot(&empty, shots).map(drop))
}

/// A bot that took the first shot before it refused the second could not play the game out.
fn refuses_volleys(trial: &mut Trial) -> Outcome {
    let repeat_a_cell = |trial: &mut Trial, position: &Position| {
        let Some(cell) = position.open_cells().next() else { return Ok(()) };
        trial.expect_refusal(Request::Fire(vec![cell, cell]), "the volley repeats a cell")
    };
    trial.defend(1, repeat_a_cell).map(drop)
}

fn refuses_nonsense(trial: &mut Trial) -> Outcome {
    trial.expect_refusal("dance", "there is no such request")
}

fn quits(trial: &mut Trial) -> Outcome {
    match trial.bot.process()?.ask(&Request::Quit.to_string(), trial.limits.reply) {
        Heard::Gone | Heard::Nothing => trial.expect_exit(),
        Heard::Interrupted => Err(Stop::Interrupted),
        _ => Err(trial.bot.forfeit(Reason::BadReply, "`quit` gets no reply, but it sent one")),
    }
}

fn ends_with_its_input(trial: &mut Trial) -> Outcome {
    trial.bot.process()?.close_input();
    trial.expect_exit()
}
