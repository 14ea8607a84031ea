//! A game as `--json` reports it.

use evil_battleship::game::{Mode, Side};
use evil_battleship::players::Waters;
use evil_battleship::session::{Battle, Par};
use serde_json::{Value, json};

/// The first side is the `player`, and the second the `computer`, whoever has it.
pub fn of(battle: &Battle, par: Option<Par>) -> Value {
    let (setup, game) = (battle.setup(), battle.game());
    let log = |side| {
        let shots = game.view(side).target.map(|target| target.history().iter());
        shots.map(|shots| shots.map(ToString::to_string).collect::<Vec<_>>())
    };
    let layout = |side, is_secret: bool| {
        let waters = game.waters(side).filter(|_| battle.is_over() || !is_secret);
        waters.map(Waters::witness).map(ToString::to_string)
    };
    let names = Side::BOTH.map(|side| setup.mode.friend(side));
    let (defender, shooter) = match setup.mode {
        Mode::Computer(computer) => computer.names(),
        _ => (game.second().defender().name(), None),
    };
    json!({
        "outcome": match game.winner() {
            Some(Side::First) => "won",
            Some(_) => "lost",
            None => "unfinished",
        },
        "rules": setup.rules.without_islands().to_string(),
        "islands": setup.rules.islands().iter().collect::<Vec<_>>(),
        "seed": setup.seed,
        "defender": defender,
        "shooter": shooter,
        "names": names[0].and(Some(names)),
        "helped": battle.save().helped,
        "shots": game.shots_of(Side::First).len(),
        "turns": game.turns_of(Side::First).count(),
        "dodges": game.dodged(Side::First).iter().map(|index| index + 1).collect::<Vec<_>>(),
        "par": par.map(|par| par.shots),
        "player_log": log(Side::First),
        "computer_log": log(Side::Second),
        "player_fleet": layout(Side::First, names[0].is_some()),
        "computer_fleet": layout(Side::Second, true),
    })
}
