//! A game against the computer. The page holds it as a save, and sends that with every move.

use evil_battleship::game::{Exchange, Game, Hint, Level, Outcome};
use serde::{Deserialize, Serialize};

use crate::Result;
use crate::board::{BoardView, ShotView};
use crate::menu::RulesView;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Move {
    Fire(String),
    Undo,
    Hint,
    /// The player is about to see the heat map.
    Peek,
}

#[derive(Serialize)]
pub struct GameView {
    save: String,
    log: String,
    level: Option<&'static str>,
    defender: &'static str,
    rules: RulesView,
    seed: String,
    helped: bool,
    outcome: Option<&'static str>,
    shots: usize,
    last: Option<ExchangeView>,
    hint: Option<HintView>,
    target: BoardView,
    ocean: Option<BoardView>,
}

#[derive(Serialize)]
struct ExchangeView {
    shot: ShotView,
    replies: Vec<ShotView>,
}

#[derive(Serialize)]
struct HintView {
    cell: String,
    chance: Option<f64>,
    exact: bool,
}

#[derive(Serialize)]
pub struct ParView {
    shooter: &'static str,
    shots: usize,
}

/// The saved game after the move.
pub fn play(save: &str, action: Option<Move>) -> Result<GameView> {
    let mut game = Game::from_save(save)?;
    let mut hint = None;
    match action {
        Some(Move::Fire(cell)) => drop(game.fire(cell.parse()?)?),
        Some(Move::Undo) => drop(game.undo().ok_or("there is no shot to take back")?),
        Some(Move::Hint) => hint = game.hint().map(HintView::of),
        Some(Move::Peek) => game.mark_helped(),
        None => {}
    }
    Ok(GameView { hint, ..GameView::of(&game) })
}

pub fn par(save: &str) -> Result<ParView> {
    let par = Game::from_save(save)?.par();
    Ok(ParView { shooter: par.shooter.name(), shots: par.shots })
}

impl GameView {
    pub fn of(game: &Game) -> Self {
        let setup = game.setup();
        let shot = |&shot: &_| ShotView::of(setup.rules.fleet(), shot);
        let exchange = |exchange: &Exchange| ExchangeView {
            shot: shot(&exchange.shot),
            replies: exchange.replies.iter().map(shot).collect(),
        };
        Self {
            save: game.to_save(),
            log: game.shot_log(),
            level: setup.level().map(Level::title),
            defender: setup.defender.name(),
            rules: RulesView::of(&setup.rules),
            seed: setup.seed.to_string(),
            helped: game.is_helped(),
            outcome: game.outcome().map(|outcome| match outcome {
                Outcome::Won => "won",
                Outcome::Lost => "lost",
            }),
            shots: game.exchanges().len(),
            last: game.exchanges().last().map(exchange),
            hint: None,
            target: if setup.debug || game.outcome().is_some() {
                BoardView::showing(game.evidence(), game.witness())
            } else {
                BoardView::hidden(game.evidence())
            },
            ocean: (game.computer_evidence().zip(game.player_fleet()))
                .map(|(evidence, fleet)| BoardView::showing(evidence, fleet)),
        }
    }
}

impl HintView {
    fn of(Hint { cell, chance, exact }: Hint) -> Self {
        Self { cell: cell.to_string(), chance, exact }
    }
}
