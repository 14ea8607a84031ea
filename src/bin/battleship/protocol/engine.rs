//! The built-in players, as the answering end of the protocol.

use anyhow::{Context, Result, ensure};
use evil_battleship::frontend::{Advice, Budget, Contestant, Habits, Lesson, PastGame, Waters};
use evil_battleship::{FireError, Position, Prior, Shot, Turns};

use super::{Reply, Request};
use crate::input::note;
use crate::report::AdviceJson;
use crate::store::Store;

const NO_GAME: &str = "no game has begun; send `new` first";

pub struct Engine {
    player: Contestant,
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
    /// The game as the stored profile has it so far.
    stored: Option<PastGame>,
}

impl Engine {
    pub fn new(player: Contestant) -> Self {
        Self { player, profile: None, game: None }
    }

    /// Plays against these habits. Only a player that learns can begin a profile.
    pub fn face(&mut self, store: Store, name: &str) -> Result<()> {
        let learns = self.player.learns();
        self.player.face(if learns { store.habits(name) } else { store.known_habits(name) }?);
        self.profile = Habits::built_in(name).is_none().then(|| (store, name.to_owned()));
        Ok(())
    }

    /// The reply to one line, or `None` to `quit`. An error reply has changed nothing.
    pub fn reply(&mut self, line: &str) -> Option<Reply> {
        let reply = line.parse().and_then(|request| self.serve(request));
        reply.unwrap_or_else(|error| Some(Reply::Error(error.to_string())))
    }

    /// Learns from the game in progress, however far it has got, and drops it.
    pub fn end_game(&mut self) {
        self.store_game();
        if let Some(boards) = self.game.take() {
            self.player.learn(&boards.target, boards.their_shots());
        }
    }

    fn serve(&mut self, request: Request) -> Result<Option<Reply>> {
        Ok(Some(match request {
            Request::Greet => {
                Reply::Ready(format!("{}/{}", self.player.shooter, self.player.defender))
            }
            Request::New { rules, seed } => {
                let target = Position::new(rules)?;
                self.end_game();
                let prior = self.player.prior(&rules);
                self.game = Some(Boards { seed, target, prior, ocean: None, stored: None });
                Reply::Ok
            }
            Request::Shoot => self.shoot(1)?,
            Request::ShootVolley(shots) => self.shoot(shots)?,
            Request::Result(shot) => {
                self.boards()?.target.record_next(shot)?;
                self.store_if_over();
                Reply::Ok
            }
            Request::Fire(cells) => {
                let shots = self.ocean()?.fire_volley(&cells)?;
                self.store_if_over();
                Reply::Answers(shots.iter().map(|shot| shot.answer).collect())
            }
            Request::Reveal => Reply::Fleet(self.ocean()?.witness().clone()),
            Request::Odds => self.odds()?,
            Request::Quit => return Ok(None),
        }))
    }

    /// A finished game is kept at once, since the process may be killed before the next.
    fn store_if_over(&mut self) {
        let Some(Boards { target, ocean, stored: None, .. }) = &self.game else { return };
        if target.is_over() || ocean.as_ref().is_some_and(|it| it.position().is_over()) {
            self.store_game();
        }
    }

    fn store_game(&mut self) {
        let (Some((store, name)), Some(boards)) = (&self.profile, &mut self.game) else { return };
        let game = self.player.lesson(&boards.target, boards.their_shots());
        let Some(game) = game.filter(|game| boards.stored.as_ref() != Some(game)) else { return };
        let replaces = boards.stored.replace(game.clone()).map(Box::new);
        if let Err(cause) = store.learn(&Lesson { replaces, ..Lesson::played(name, game) }) {
            // The request has been met, so this is no error of the protocol's.
            note(&format!("the game is not remembered: {cause:#}"));
        }
    }

    fn shoot(&mut self, shots: usize) -> Result<Reply> {
        let shooter = self.player.shooter;
        let Boards { target, seed, prior, .. } = self.boards()?;
        let cells = shooter.choose_volley_given(target, prior, shots, *seed);
        ensure!(!cells.is_empty(), FireError::GameOver);
        Ok(Reply::Cells(cells))
    }

    fn odds(&mut self) -> Result<Reply> {
        let shooter = self.player.shooter;
        let Boards { target, seed, prior, .. } = self.boards()?;
        let (position, rules) = (&*target, target.rules());
        let mut advice = Advice::new(position, prior, shooter, Budget::DESKTOP, *seed)?;
        advice.volley = (rules.turns() == Turns::Salvo)
            .then(|| shooter.choose_volley_given(position, prior, rules.full_volley(), *seed));
        Ok(Reply::Odds(serde_json::to_string(&AdviceJson::of(&advice))?))
    }

    fn boards(&mut self) -> Result<&mut Boards> {
        self.game.as_mut().context(NO_GAME)
    }

    fn ocean(&mut self) -> Result<&mut Waters> {
        let Boards { seed, target, ocean, .. } = self.game.as_mut().context(NO_GAME)?;
        Ok(match ocean {
            Some(waters) => waters,
            None => ocean.insert(self.player.waters(*target.rules(), *seed)?),
        })
    }
}

impl Boards {
    fn their_shots(&self) -> &[Shot] {
        self.ocean.as_ref().map_or(&[], |waters| waters.position().history())
    }
}
