//! From the menu to the end of a game.

use evil_battleship::game::{Name, Save};
use evil_battleship::habits::Profile;
use evil_battleship::session::{
    Battle, BattleCommand, BattleView, Choices, GameSummary, MenuView, ParView, Placing,
    PlacingCommand, PlacingView, ReplayView, RulesView, Stage, Unsaved,
};
use serde::Serialize;

use crate::profiles::habits;
use crate::{Changed, Result};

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
        invitation: String,
    },
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Played {
    text: String,
    unsaved: String,
    view: BattleView,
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
    Ok(MenuView::new())
}

pub fn rules(text: String) -> Result<RulesView> {
    Ok(RulesView::read(&text)?)
}

pub fn start(choices: Choices, seed: String, is_seeded: bool) -> Result<Next> {
    let mut stage = choices.start(read_seed(&seed)?)?;
    if let Stage::Placing(placing) = &mut stage {
        placing.is_seeded = is_seeded;
    }
    Ok(stage.into())
}

pub fn puzzle(id: String) -> Result<Next> {
    Ok(Stage::Battle(Battle::of_puzzle(id.parse()?)?.into()).into())
}

pub fn again(text: String, seed: String) -> Result<Next> {
    Ok(load(&text)?.again(read_seed(&seed)?)?.into())
}

pub fn reply(text: String, from: Name, seed: String) -> Result<Next> {
    Ok(Stage::Placing(load(&text)?.reply(from, read_seed(&seed)?).into()).into())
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

pub fn rate(text: String) -> Result<String> {
    Ok(Placing::from_text(&text)?.rating()?)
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
    text: String,
    unsaved: Option<String>,
    command: Option<BattleCommand>,
) -> Result<Played> {
    let save = Save::from_text(&text)?;
    let unsaved = unsaved.as_deref().map(serde_json::from_str).transpose()?;
    let mut battle = Battle::resume(save.clone(), unsaved.unwrap_or_default());
    command.map_or(Ok(()), |command| battle.apply(command))?;
    // A save in an older format is rewritten only when the game changes.
    let text = if *battle.save() == save { text } else { battle.save().to_text() };
    Ok(Played { text, unsaved: serde_json::to_string(battle.unsaved())?, view: battle.view() })
}

pub fn summary(text: String) -> Result<GameSummary> {
    Ok(load(&text)?.summary())
}

pub fn par(text: String) -> Result<Option<ParView>> {
    let battle = load(&text)?;
    Ok(battle.par().map(|par| battle.par_view(par)))
}

pub fn replay(text: String, frame: usize) -> Result<ReplayView> {
    Ok(load(&text)?.replay(frame)?)
}

pub fn load(text: &str) -> Result<Battle> {
    Ok(Battle::resume(Save::from_text(text)?, Unsaved::default()))
}

pub fn read_seed(text: &str) -> Result<u64> {
    let bad_seed = |_| format!("a seed is a whole number from 0 to {}", u64::MAX);
    Ok(text.trim().parse().map_err(bad_seed)?)
}
