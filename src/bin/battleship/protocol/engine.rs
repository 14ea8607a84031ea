//! The built-in players, as the answering end of the protocol.

use anyhow::{Context, Result, ensure};
use evil_battleship::analysis::Advice;
use evil_battleship::inference::{Audit, Budget};
use evil_battleship::players::{Defender, FireError, Placer, Shooter, Waters};
use evil_battleship::{Rules, Turns};

use super::{Reply, Request};
use crate::commands::advise::to_json as advice_json;

pub struct Engine {
    shooter: Shooter,
    defender: Defender,
    placer: Placer,
    game: Option<Boards>,
}

/// One game's two boards, which know nothing of each other.
struct Boards {
    seed: u64,
    target: Audit,
    /// Laid out when first needed, since drawing a fleet can be slow and only shots may be wanted.
    ocean: Option<Waters>,
}

impl Engine {
    pub fn new(shooter: Shooter, defender: Defender, placer: Placer) -> Self {
        Self { shooter, defender, placer, game: None }
    }

    /// The reply to one line, or `None` to `quit`. An error reply has changed nothing.
    pub fn reply(&mut self, line: &str) -> Option<Reply> {
        let reply = line.parse().and_then(|request| self.serve(request));
        reply.unwrap_or_else(|error| Some(Reply::Error(error.to_string())))
    }

    fn serve(&mut self, request: Request) -> Result<Option<Reply>> {
        Ok(Some(match request {
            Request::Greet => Reply::Ready(format!("{}/{}", self.shooter, self.defender)),
            Request::New { rules, seed } => {
                self.game = Some(Boards::new(rules, seed)?);
                Reply::Ok
            }
            Request::Shoot => self.shoot(1)?,
            Request::ShootVolley(shots) => self.shoot(shots)?,
            Request::Result(shot) => {
                self.boards()?.target.record(shot)?;
                Reply::Ok
            }
            Request::Fire(cells) => {
                let shots = self.ocean()?.fire_volley(&cells)?;
                Reply::Answers(shots.iter().map(|shot| shot.answer).collect())
            }
            Request::Reveal => Reply::Fleet(self.ocean()?.witness().clone()),
            Request::Odds => self.odds()?,
            Request::Quit => return Ok(None),
        }))
    }

    fn shoot(&mut self, shots: usize) -> Result<Reply> {
        let shooter = self.shooter;
        let Boards { target, seed, .. } = self.boards()?;
        let cells = shooter.choose_volley(target.evidence(), shots, *seed);
        ensure!(!cells.is_empty(), FireError::GameOver);
        Ok(Reply::Cells(cells))
    }

    fn odds(&mut self) -> Result<Reply> {
        let shooter = self.shooter;
        let Boards { target, seed, .. } = self.boards()?;
        let (evidence, rules) = (target.evidence(), target.evidence().rules());
        let advice = Advice::new(evidence, shooter, Budget::DESKTOP, *seed)?;
        let volley = (rules.turns() == Turns::Salvo)
            .then(|| shooter.choose_volley(evidence, rules.fleet().ships().len(), *seed));
        Ok(Reply::Odds(advice_json(evidence, &advice, volley, shooter)))
    }

    fn boards(&mut self) -> Result<&mut Boards> {
        self.game.as_mut().context("no game has begun; send `new` first")
    }

    fn ocean(&mut self) -> Result<&mut Waters> {
        let (defender, placer) = (self.defender, self.placer);
        let Boards { seed, target, ocean } = self.boards()?;
        Ok(match ocean {
            Some(waters) => waters,
            None => ocean.insert(Waters::new(*target.evidence().rules(), defender, placer, *seed)?),
        })
    }
}

impl Boards {
    fn new(rules: Rules, seed: u64) -> Result<Self> {
        let target =
            Audit::new(rules).context("the fleet cannot fit: no arrangement of it is legal")?;
        Ok(Self { seed, target, ocean: None })
    }
}
