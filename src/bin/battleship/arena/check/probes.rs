//! The demands of the protocol, each as a short conversation with a bot.

use anyhow::ensure;
use evil_battleship::inference::{Audit, Evidence, NoLayout};
use evil_battleship::players::{Defender, Placer, Shooter, Waters};
use evil_battleship::rules::Shot;
use evil_battleship::{Answer, Cell, Rules};

use crate::arena::TimeLimits;
use crate::arena::bot::Bot;
use crate::arena::forfeit::{Reason, Side, Stop};
use crate::arena::process::Heard;
use crate::arena::referee::seed_for;
use crate::protocol::{Request, reply};

/// The whole games that one process must play.
const GAMES: u64 = 4;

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

type Outcome = Result<(), Stop>;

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

/// A bot that has not started yet, and what to try it on.
pub struct Trial<'a> {
    pub bot: Bot<'a>,
    pub rules: Rules,
    pub seed: u64,
    pub limits: TimeLimits,
}

impl Trial<'_> {
    /// Begins a game with the bot as shooter, and gives the fleet that it is to sink.
    fn begin_shooting(&mut self, game: u64, defender: Defender) -> Result<Waters, Stop> {
        self.bot.begin(self.rules, seed_for(Side::Shooter, self.seed, game))?;
        let seed = seed_for(Side::Defender, self.seed, game);
        Ok(Waters::new(self.rules, defender, Placer::Uniform, seed)?)
    }

    /// Fires at the cell, and tells the bot the result.
    fn report(&mut self, fleet: &mut Waters, cell: Cell) -> Result<Shot, Stop> {
        let shot = Shot { cell, answer: fleet.fire(cell)? };
        self.bot.tell(shot).map(|()| shot)
    }

    fn sink(&mut self, fleet: &mut Waters) -> Outcome {
        while !fleet.evidence().is_over() {
            let cell = self.bot.shoot(fleet.evidence())?;
            self.report(fleet, cell)?;
        }
        Ok(())
    }

    /// Plays a game with the bot as defender, and calls `after_shot` after each answer.
    fn defend(
        &mut self,
        game: u64,
        mut after_shot: impl FnMut(&mut Self, &Audit) -> Outcome,
    ) -> Result<Audit, Stop> {
        self.bot.begin(self.rules, seed_for(Side::Defender, self.seed, game))?;
        let mut audit = Audit::new(self.rules).ok_or(NoLayout::Impossible)?;
        let shooter = if game.is_multiple_of(2) { Shooter::Hunt } else { Shooter::Random };
        let seed = seed_for(Side::Shooter, self.seed, game);
        while let Some(cell) = shooter.choose(audit.evidence(), seed) {
            let answer = self.bot.fire(cell, &self.rules)?;
            self.bot.hold_to(Shot { cell, answer }, &mut audit)?;
            after_shot(self, &audit)?;
        }
        Ok(audit)
    }

    fn expect_refusal(&mut self, request: impl ToString, why: &str) -> Outcome {
        self.bot.expect(request, |line| {
            ensure!(reply::is_error(line), "expected `error MESSAGE`, since {why}");
            Ok(())
        })
    }

    fn expect_exit(&mut self) -> Outcome {
        let limit = self.limits.reply;
        match self.bot.process()?.exit_status(limit) {
            Some(status) if status.success() => Ok(()),
            Some(status) => {
                Err(self.bot.forfeit(Reason::Crash, &format!("it ended with {status}")))
            }
            None => Err(self
                .bot
                .forfeit(Reason::Timeout, &format!("it was still running after {limit:?}"))),
        }
    }
}

fn greets(trial: &mut Trial) -> Outcome {
    trial.bot.process().map(drop)
}

fn ignores_unknown_keys(trial: &mut Trial) -> Outcome {
    let new = Request::New { rules: trial.rules, seed: seed_for(Side::Shooter, trial.seed, 0) };
    trial.bot.expect(format!("{new} weather=calm"), reply::ok)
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
        if let Some(cell) = Shooter::Random.choose(fleet.evidence(), trial.seed) {
            trial.report(&mut fleet, cell)?;
        }
    }
    trial.sink(&mut fleet)
}

fn repeats_its_shot(trial: &mut Trial) -> Outcome {
    let empty = Evidence::new(trial.rules);
    trial.begin_shooting(0, Defender::Evil)?;
    let (first, asked_again) = (trial.bot.shoot(&empty)?, trial.bot.shoot(&empty)?);
    trial.begin_shooting(0, Defender::Evil)?;
    let in_new_game = trial.bot.shoot(&empty)?;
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
    let cell = trial.bot.shoot(fleet.evidence())?;
    trial.report(&mut fleet, cell)?;
    let again = Request::Result(Shot { cell, answer: Answer::Miss });
    trial.expect_refusal(again, "the cell has been shot")?;
    trial.sink(&mut fleet)?;
    trial.expect_refusal(Request::Shoot, "the game is over")
}

fn defends(trial: &mut Trial) -> Outcome {
    (0..GAMES).try_for_each(|game| {
        trial.defend(game, |trial, audit| trial.bot.reveal(audit).map(drop)).map(drop)
    })
}

fn repeats_its_answers(trial: &mut Trial) -> Outcome {
    let (first, second) = (trial.defend(0, |_, _| Ok(()))?, trial.defend(0, |_, _| Ok(()))?);
    let mut pairs = first.evidence().shots().iter().zip(second.evidence().shots());
    let Some((before, after)) = pairs.find(|(before, after)| before != after) else {
        return Ok(());
    };
    let detail = format!("the same game gave `{before}` and then `{after}`; use the seed of `new`");
    Err(trial.bot.forfeit(Reason::BadReply, &detail))
}

fn refuses_shots(trial: &mut Trial) -> Outcome {
    let audit = trial.defend(0, |trial, audit| match audit.evidence().shots() {
        [first] => trial.expect_refusal(Request::Fire(first.cell), "the cell has been shot"),
        _ => Ok(()),
    })?;
    let unshot = audit.evidence().open_cells().next();
    unshot.map_or(Ok(()), |cell| trial.expect_refusal(Request::Fire(cell), "the game is over"))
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
