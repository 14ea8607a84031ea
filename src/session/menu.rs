//! What there is to choose before a game.

use serde::{Deserialize, Serialize};

use super::{ChoiceView, GameChoice, KnownGame, LadderView, Placing, Results, Stage};
use crate::game::{Computer, Level, Mode, Name, Setup};
use crate::inference::{NoLayout, scatter_islands, search};
use crate::message::rules::{self, RulesMessage};
use crate::message::{Message, messages};
use crate::position::Position;
use crate::puzzle::PuzzleId;
use crate::rules::{Preset, Reveal, Rules, Touch, Turns};

messages! {
    enum MenuMessage in menu {
        Level { level: &'static str },
        LevelDescription { level: &'static str },
        Game { opponent: Message, rules: Message },
        Lesson { step: usize },
        Puzzle { number: String },
        Ships { touch: Message },
        NoRoom,
        NoRoomFound,
        SameNames,
    }
}
use MenuMessage as Say;

messages! {
    /// Why some text is not a seed.
    pub enum SeedError in seed {
        Malformed,
    }
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MenuView {
    /// The ladder of a player who has no results yet.
    pub ladder: LadderView,
    /// From easy to hard, and then the one that does not shoot back.
    pub levels: Vec<LevelView>,
    pub presets: Vec<RulesView>,
    /// What the advisor offers when it asks which game is being played.
    pub known_games: Vec<ChoiceView>,
    pub touch: Vec<(Touch, Message)>,
    pub reveal: Vec<(Reveal, Message)>,
    pub turns: Vec<(Turns, Message)>,
    /// The characters that a name keeps.
    pub longest_name: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LevelView {
    pub level: Level,
    pub title: Message,
    pub description: Message,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RulesView {
    /// What commands take: a preset's name, or settings. It leaves out any islands.
    pub text: String,
    pub title: Message,
    pub summary: Message,
    pub rows: usize,
    pub cols: usize,
    pub lengths: Vec<usize>,
    pub touch: Touch,
    pub reveal: Reveal,
    pub turns: Turns,
}

/// What a menu has chosen.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Choices {
    pub opponent: Opponent,
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub rules: Rules,
    /// Left out, the number is the level's own.
    pub islands: Option<usize>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Opponent {
    Level {
        level: Level,
        debug: bool,
    },
    /// A pairing that only flags can ask for.
    #[serde(skip)]
    Computer(Computer),
    /// A second person at this screen. The first name gets the head start.
    Friend {
        names: [Name; 2],
        head_start: u8,
    },
    /// Whoever is sent the link to the layout.
    Link {
        from: Name,
    },
    /// Nobody: the game plays itself.
    Demonstration,
}

impl Default for MenuView {
    fn default() -> Self {
        fn labelled<T: Copy, M: Into<Message>>(all: &[T], label: fn(T) -> M) -> Vec<(T, Message)> {
            all.iter().map(|&value| (value, label(value).into())).collect()
        }
        let level = |&level: &Level| LevelView {
            level,
            title: level_title(level),
            description: level_description(level),
        };
        let ships = |touch| Say::Ships { touch: RulesMessage::Touch { touch }.into() };
        Self {
            ladder: Results::default().ladder(),
            levels: Level::ALL.iter().map(level).collect(),
            presets: Preset::ALL.iter().map(|preset| RulesView::of(&preset.rules())).collect(),
            known_games: KnownGame::ALL.map(|game| GameChoice::Known(game).view()).into(),
            touch: labelled(Touch::ALL, ships),
            reveal: labelled(Reveal::ALL, |reveal| RulesMessage::Reveal { reveal }),
            turns: labelled(Turns::ALL, |turns| RulesMessage::Turns { turns }),
            longest_name: Name::LONGEST,
        }
    }
}

pub(super) fn level_title(level: Level) -> Message {
    Say::Level { level: level.name() }.into()
}

/// What the computer does, in one short line.
pub(super) fn level_description(level: Level) -> Message {
    Say::LevelDescription { level: level.name() }.into()
}

pub(super) fn game_title(opponent: Message, rules: &Rules) -> Message {
    Say::Game { opponent, rules: rules::title(rules) }.into()
}

pub(super) fn puzzle_title(id: PuzzleId) -> Message {
    match id {
        PuzzleId::Lesson(step) => Say::Lesson { step: step.into() }.into(),
        PuzzleId::Daily(number) => Say::Puzzle { number: number.to_string() }.into(),
    }
}

impl RulesView {
    pub fn of(rules: &Rules) -> Self {
        let open_water = rules.without_islands();
        Self {
            text: Preset::of(&open_water).map_or(open_water.to_string(), |it| it.to_string()),
            title: rules::title(rules),
            summary: rules::summary(rules),
            rows: rules.size().rows(),
            cols: rules.size().cols(),
            lengths: rules.fleet().ships().iter().map(|kind| kind.length()).collect(),
            touch: rules.touch(),
            reveal: rules.reveal(),
            turns: rules.turns(),
        }
    }

    /// The rules in the text, if a game can be played by them.
    pub fn read(text: &str) -> Result<Self, Message> {
        let rules = text.parse()?;
        ensure_fleet_fits(rules).map(|()| Self::of(&rules))
    }
}

pub(super) fn ensure_fleet_fits(rules: Rules) -> Result<(), Message> {
    search(&Position::empty(rules)).map(drop).map_err(|cause| match cause {
        NoLayout::Impossible => Say::NoRoom.into(),
        NoLayout::Undecided => Say::NoRoomFound.into(),
    })
}

impl Choices {
    /// The choices that lead to another game like this one, if a menu could have started it.
    pub(super) fn of(setup: &Setup) -> Option<Self> {
        let opponent = match setup.mode.clone() {
            Mode::Computer(computer) => match Level::of(computer) {
                Some(level)
                    if Computer { debug: computer.debug, ..level.computer() } == computer =>
                {
                    Opponent::Level { level, debug: computer.debug }
                }
                _ => Opponent::Computer(computer),
            },
            Mode::Friends { names, head_start } => Opponent::Friend { names, head_start },
            Mode::Demonstration => Opponent::Demonstration,
            Mode::Challenge { .. } | Mode::Puzzle { .. } => return None,
        };
        let islands = Some(setup.rules.islands().len());
        Some(Self { opponent, rules: setup.rules.without_islands(), islands })
    }

    /// The first step of the game: placing, or else the battle.
    pub fn start(self, seed: u64) -> Result<Stage, Message> {
        ensure_fleet_fits(self.rules)?;
        let usual_islands = match self.opponent {
            Opponent::Level { level, .. } => level.islands(&self.rules),
            Opponent::Demonstration => Level::Race.islands(&self.rules),
            _ => 0,
        };
        let islands = self.islands.unwrap_or(usual_islands);
        let rules = scatter_islands(self.rules, islands, seed)?;
        let mode = match self.opponent {
            Opponent::Level { level, debug } => {
                Mode::Computer(Computer { debug, ..level.computer() })
            }
            Opponent::Computer(computer) => Mode::Computer(computer),
            Opponent::Friend { names, head_start } => {
                let [first, second] = names.each_ref().map(|name| name.or("").to_lowercase());
                if first == second && !first.is_empty() {
                    return Err(Say::SameNames.into());
                }
                Mode::Friends { names, head_start }
            }
            Opponent::Demonstration => Mode::Demonstration,
            Opponent::Link { from } => {
                return Ok(Stage::Placing(Placing::for_link(rules, seed, from, None).into()));
            }
        };
        Stage::first(Setup { rules, seed, mode })
    }
}
