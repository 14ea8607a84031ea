//! What there is to choose from before a game.

use evil_battleship::game::Level;
use evil_battleship::rules::{Preset, Rules};
use serde::Serialize;

#[derive(Serialize)]
pub struct Menu {
    levels: Vec<LevelView>,
    presets: Vec<RulesView>,
}

#[derive(Serialize)]
struct LevelView {
    name: &'static str,
    title: &'static str,
    description: &'static str,
    solo: bool,
    default: bool,
}

#[derive(Serialize)]
pub struct RulesView {
    /// The form that the engine reads back.
    text: String,
    preset: Option<&'static str>,
    rows: usize,
    cols: usize,
    ships: usize,
    touch: &'static str,
    reveal: &'static str,
    turns: &'static str,
}

pub fn menu() -> Menu {
    let level = |&level: &Level| LevelView {
        name: level.name(),
        title: level.title(),
        description: level.description(),
        solo: level.setup(Rules::default(), 0).is_solo(),
        default: level == Level::default(),
    };
    Menu {
        levels: Level::ALL.iter().map(level).collect(),
        presets: Preset::ALL.iter().map(|preset| RulesView::of(&preset.rules())).collect(),
    }
}

impl RulesView {
    pub fn of(rules: &Rules) -> Self {
        let preset = Preset::of(rules).map(Preset::name);
        Self {
            text: preset.map_or_else(|| rules.to_string(), str::to_owned),
            preset,
            rows: rules.size().rows(),
            cols: rules.size().cols(),
            ships: rules.fleet().ships().len(),
            touch: rules.touch().name(),
            reveal: rules.reveal().name(),
            turns: rules.turns().name(),
        }
    }
}
