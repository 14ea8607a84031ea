//! Shots and answers in the assignment's words.

use evil_battleship::frontend::{Battle, HintView, Mode, Turn, fleet_grid, numbers};
use evil_battleship::{Answer, Cell, Fleet, ShipRef, Side, Turns};

/// The lines that tell of the turns from this one on.
pub fn narrate(battle: &Battle, first_turn: usize) -> String {
    let turns = battle.game().turns().iter().skip(first_turn);
    turns.map(|turn| narrate_turn(battle, turn)).collect()
}

fn narrate_turn(battle: &Battle, turn: &Turn) -> String {
    let (setup, rules) = (battle.setup(), &battle.setup().rules);
    let has_trace = turn.side == Side::First
        && matches!(setup.mode, Mode::Computer(computer) if computer.debug);
    let waters = has_trace.then(|| battle.game().second().rewound(turn.indices().end));
    let trace = waters.and_then(|waters| match setup.bots().defender {
        true => Some(format!("{}\n", fleet_grid(waters.witness().ships(), waters.position()))),
        false => waters.trace().map(|trace| trace.to_string()),
    });
    let mut lines = trace.unwrap_or_default();
    for shot in &turn.shots {
        let cell = spaced(shot.cell);
        lines += &match setup.mode.friend(turn.side) {
            Some(name) => format!("{name} fires at {cell}: "),
            None if setup.shooter(turn.side).is_some() => format!("Computer Guess: {cell}\n"),
            None if rules.turns() == Turns::Salvo => format!("{cell}: "),
            None => String::new(),
        };
        lines += &call(rules.fleet(), shot.answer, turn.side);
        lines += "\n";
    }
    lines
}

pub fn call(fleet: &Fleet, answer: Answer, shooter: Side) -> String {
    let name = match answer.ship() {
        Some(ShipRef::Letter(letter)) => fleet.kind(letter).map(|kind| kind.name()),
        _ => None,
    };
    match (answer, name) {
        (Answer::Miss, _) => "MISS!!!".to_owned(),
        (Answer::Hit(_), None) => "HIT!!!".to_owned(),
        (Answer::Hit(_), Some(name)) => format!("HIT!!! ({name})"),
        (Answer::Sunk(..), name) => {
            let exclamation = if shooter == Side::First { "!!!" } else { "!" };
            format!("YOU SUNK MY {}{exclamation}", name.as_deref().unwrap_or("ship"))
        }
    }
}

pub fn hint(HintView { cells, chance, .. }: &HintView) -> String {
    let share = chance.map(|(chance, exact)| {
        let figure = match chance {
            1.0 if exact => "100.0%".to_owned(),
            _ => numbers::chance(chance, exact).to_string().replace('~', "an estimated "),
        };
        format!(" ({figure} of the layouts that fit have a ship there)")
    });
    format!("Hint: {}{}", spaced_list(cells.iter().copied()), share.unwrap_or_default())
}

/// A cell as the dialogue writes it: `e 5`.
pub fn spaced(cell: Cell) -> String {
    format!("{} {}", cell.row_letter().to_ascii_lowercase(), cell.col() + 1)
}

pub fn spaced_list(cells: impl Iterator<Item = Cell>) -> String {
    cells.map(spaced).collect::<Vec<_>>().join(", ")
}
