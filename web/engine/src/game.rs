//! From the menu to the end of a game.

use evil_battleship::frontend::{
    Battle, BattleCommand, BattleEffect, BattleView, Choices, GameSummary, LadderStage, MenuView,
    Message, Name, ParView, Placing, PlacingCommand, PlacingView, Profile, ReplayView, RulesView,
    Save, SeedError, Stage,
};
use serde::Serialize;

use crate::profiles::{Teaching, habits};
use crate::{Changed, Result, from_json, to_json};

/// The screen that comes next, with the text that it starts from.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Next {
    Placing {
        text: String,
    },
    Battle {
        text: String,
    },
    /// `link` follows the page's own address.
    Challenge {
        link: String,
        invitation: Message,
    },
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Played {
    text: String,
    unsaved: String,
    view: BattleView,
    /// What to do, once, as soon as `text` has been stored.
    effects: Vec<GameEffect>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum GameEffect {
    /// For `record`.
    Record { outcome: String },
    /// For `learn`.
    Learn { teaching: Teaching },
}

impl From<Stage> for Next {
    fn from(stage: Stage) -> Self {
        match stage {
            Stage::Placing(placing) => Self::Placing { text: placing.to_text() },
            Stage::Battle(battle) => Self::Battle { text: battle.save().to_text() },
            Stage::Challenge(it) => {
                Self::Challenge { link: it.to_link(), invitation: it.invitation() }
            }
        }
    }
}

pub fn menu() -> Result<MenuView> {
    Ok(MenuView::default())
}

pub fn rules(text: String) -> Result<RulesView> {
    RulesView::read(&text)
}

pub fn start(choices: Choices, seed: String, is_seeded: bool) -> Result<Next> {
    let mut stage = choices.start(read_seed(&seed)?)?;
    if let Stage::Placing(placing) = &mut stage {
        placing.is_seeded = is_seeded;
    }
    Ok(stage.into())
}

pub fn stage(stage: LadderStage, seed: String) -> Result<Next> {
    Ok(Placing::for_stage(stage, read_seed(&seed)?, false)?.finish()?.into())
}

pub fn rearrange(text: String) -> Result<Next> {
    Ok(Stage::Placing(load(&text)?.rearrange()?.into()).into())
}

pub fn again(text: String, seed: String) -> Result<Next> {
    Ok(load(&text)?.again(read_seed(&seed)?)?.into())
}

pub fn reply(text: String, from: Name, seed: String, is_shared: bool) -> Result<Next> {
    let open = if is_shared { Battle::receive } else { Battle::open };
    Ok(Stage::Placing(open(Save::from_text(&text)?).reply(from, read_seed(&seed)?).into()).into())
}

pub fn place(
    text: String,
    ready: bool,
    command: Option<PlacingCommand>,
) -> Result<Changed<PlacingView>> {
    let mut placing = Placing::from_text(&text)?;
    let mut commands = ready.then_some(PlacingCommand::Ready).into_iter().chain(command);
    commands.try_for_each(|command| placing.apply(command))?;
    Ok(Changed { text: placing.to_text(), view: placing.view() })
}

pub fn layout(text: String) -> Result<String> {
    Ok(Placing::from_text(&text)?.layout()?.to_string())
}

pub fn rate(text: String) -> Result<Message> {
    Placing::from_text(&text)?.rating()
}

pub fn finish_placing(text: String, profile: String) -> Result<Next> {
    let placing = Placing::from_text(&text)?;
    let mut stage = placing.finish()?;
    // A profile that cannot be read is reported when the game's end is to be added to it.
    if let (Stage::Battle(battle), Ok(habits)) = (&mut stage, habits(Profile::PLAYER, &profile))
        && battle.learns()
        && !placing.is_seeded
    {
        battle.recall(&habits, true);
    }
    Ok(stage.into())
}

pub fn battle(
    mut text: String,
    unsaved: Option<String>,
    command: Option<BattleCommand>,
) -> Result<Played> {
    let unsaved = unsaved.as_deref().map(from_json).transpose()?;
    let mut battle = Battle::resume(Save::from_text(&text)?, unsaved.unwrap_or_default());
    let mut effects = Vec::new();
    for effect in command.map_or(Ok(Vec::new()), |command| battle.apply(command))? {
        match effect {
            BattleEffect::Save => text = battle.save().to_text(),
            BattleEffect::Record(outcome) => {
                effects.push(GameEffect::Record { outcome: to_json(&outcome) });
            }
            BattleEffect::Learn(lesson) => {
                effects.push(GameEffect::Learn { teaching: Teaching::of(&lesson) });
            }
        }
    }
    let unsaved = to_json(battle.unsaved());
    Ok(Played { text, unsaved, view: battle.view(), effects })
}

pub fn summary(text: String) -> Result<GameSummary> {
    Ok(load(&text)?.summary())
}

pub fn par(text: String) -> Result<Option<ParView>> {
    let battle = load(&text)?;
    Ok(battle.par().map(|par| battle.par_view(par)))
}

pub fn replay(text: String, frame: usize) -> Result<ReplayView> {
    load(&text)?.replay(frame)
}

pub fn load(text: &str) -> Result<Battle> {
    Ok(Battle::open(Save::from_text(text)?))
}

pub fn read_seed(text: &str) -> Result<u64> {
    text.trim().parse().map_err(|_| SeedError::Malformed.into())
}
