//! The built-in players, as the answering end of the protocol.

use anyhow::{Context, Result, ensure};
use evil_battleship::frontend::{Advice, Budget, Habits, Lesson, PastGame, Placer, Waters};
use evil_battleship::{Defender, FireError, Position, Prior, Rules, Shot, Strategy, Turns};

use super::{Reply, Request};
use crate::input::note;
use crate::report::AdviceJson;
use crate::store::Store;

pub struct Engine {
    shooter: Strategy,
    defender: Defender,
    placer: Placer,
    habits: Habits,
    /// Where what is learnt is kept, and under which name, if it is to outlast the process.
    profile: Option<(Store, String)>,
    game: Option<Boards>,
}

/// One game's two boards, which know nothing of each other.
struct Boards {
    seed: u64,
    target: Position,
    prior: Prior,
    /// Laid out when first needed, since drawing a fleet can be slow and only shots may be wanted.
    ocean: Option<Waters>,
}

impl Engine {
    pub fn new(shooter: Strategy, defender: Defender, placer: Placer) -> Self {
        Self {
            shooter,
            defender,
            placer,
            habits: shooter.usual_habits(),
            profile: None,
            game: None,
        }
    }

    /// Weighs the layouts by these habits. Only `learner` can begin a profile.
    pub fn face(&mut self, store: Store, name: &str) -> Result<()> {
        let learns = self.shooter == Strategy::Learner;
        self.habits = if learns { store.habits(name) } else { store.known_habits(name) }?;
        self.profile = Habits::built_in(name).is_none().then(|| (store, name.to_owned()));
        Ok(())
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
                self.game = Some(Boards::new(rules, seed, &self.habits)?);
                Reply::Ok
            }
            Request::Shoot => self.shoot(1)?,
            Request::ShootVolley(shots) => self.shoot(shots)?,
            Request::Result(shot) => {
                self.record(shot)?;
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

    fn record(&mut self, shot: Shot) -> Result<()> {
        let shooter = self.shooter;
        let target = &mut self.boards()?.target;
        // An answer that is given again after the end must not count the game again.
        let learns = shooter == Strategy::Learner && !target.is_over();
        target.record_next(shot)?;
        if learns && let Ok(game) = PastGame::of_position(target) {
            self.habits.learn(game.clone());
            if let Some((store, name)) = &self.profile
                && let Err(cause) = store.learn(&Lesson::played(name, game))
            {
                // The answer has been taken, so this is no error of the protocol's.
                note(&format!("the game is not remembered: {cause:#}"));
            }
        }
        Ok(())
    }

    fn shoot(&mut self, shots: usize) -> Result<Reply> {
        let shooter = self.shooter;
        let Boards { target, seed, prior, .. } = self.boards()?;
        let cells = shooter.choose_volley_given(target, prior, shots, *seed);
        ensure!(!cells.is_empty(), FireError::GameOver);
        Ok(Reply::Cells(cells))
    }

    fn odds(&mut self) -> Result<Reply> {
        let shooter = self.shooter;
        let Boards { target, seed, prior, .. } = self.boards()?;
        let (position, rules) = (&*target, target.rules());
        let mut advice = Advice::new(position, prior, shooter, Budget::DESKTOP, *seed)?;
        advice.volley = (rules.turns() == Turns::Salvo)
            .then(|| shooter.choose_volley_given(position, prior, rules.full_volley(), *seed));
        Ok(Reply::Odds(serde_json::to_string(&AdviceJson::of(&advice))?))
    }

    fn boards(&mut self) -> Result<&mut Boards> {
        self.game.as_mut().context("no game has begun; send `new` first")
    }

    fn ocean(&mut self) -> Result<&mut Waters> {
        let (defender, placer) = (self.defender, self.placer);
        let Boards { seed, target, ocean, .. } = self.boards()?;
        Ok(match ocean {
            Some(waters) => waters,
            None => ocean.insert(Waters::new(*target.rules(), defender, placer, *seed)?),
        })
    }
}

impl Boards {
    fn new(rules: Rules, seed: u64, habits: &Habits) -> Result<Self> {
        let target = Position::new(rules)?;
        Ok(Self { seed, target, prior: habits.prior(&rules), ocean: None })
    }
}
