//! A game as `--json` reports it.

use evil_battleship::frontend::{Battle, LadderStage, Mode, Par};
use evil_battleship::{Cell, Rules, Side};
use serde::Serialize;

#[derive(Serialize)]
#[serde(untagged)]
pub enum Report {
    Unstarted { outcome: &'static str },
    Link { link: String },
    Played(Box<Played>),
}

/// The first side is the `player`, and the second the `computer`, whoever has it.
#[derive(Serialize)]
pub struct Played {
    outcome: &'static str,
    rules: Rules,
    islands: Vec<Cell>,
    seed: Option<u64>,
    defender: &'static str,
    shooter: Option<&'static str>,
    names: Option<(String, String)>,
    stage: Option<LadderStage>,
    head_start: usize,
    stars: Option<usize>,
    helped: bool,
    shots: usize,
    turns: usize,
    dodges: Vec<usize>,
    par: Option<usize>,
    player_log: Option<Vec<String>>,
    computer_log: Option<Vec<String>>,
    player_fleet: Option<String>,
    computer_fleet: Option<String>,
}

impl Played {
    /// A lone player who gave the seed is told it again, since it can be no secret from them.
    pub fn of(battle: &Battle, par: Option<Par>, given_seed: Option<u64>) -> Self {
        let (setup, game) = (battle.setup(), battle.game());
        let log = |side| {
            let shots = game.view(side).target?.history();
            Some(shots.iter().map(ToString::to_string).collect())
        };
        let layout = |side, is_secret: bool| {
            game.layout(side).filter(|_| battle.is_over() || !is_secret).map(ToString::to_string)
        };
        let name = |side| setup.mode.friend(side).map(String::from);
        let names = name(Side::First).zip(name(Side::Second));
        let (defender, shooter) = match setup.mode {
            Mode::Computer(computer) => computer.names(),
            _ => (game.second().defender().name(), None),
        };
        Self {
            outcome: match game.winner() {
                Some(Side::First) => "won",
                Some(_) => "lost",
                None => "unfinished",
            },
            rules: setup.rules.without_islands(),
            islands: setup.rules.islands().iter().collect(),
            seed: battle
                .open_seed()
                .or(given_seed.filter(|&it| it == setup.seed && names.is_none())),
            defender,
            shooter,
            stage: setup.stage(),
            head_start: setup.head_start(),
            stars: battle.award().map(|award| award.stars.earned),
            helped: battle.save().helped,
            shots: game.shots_of(Side::First).len(),
            turns: game.turns_of(Side::First).count(),
            dodges: game.dodged(Side::First).iter().map(|index| index + 1).collect(),
            par: par.map(|par| par.shots),
            player_log: log(Side::First),
            computer_log: log(Side::Second),
            player_fleet: layout(Side::First, names.is_some()),
            computer_fleet: layout(Side::Second, true),
            names,
        }
    }
}
