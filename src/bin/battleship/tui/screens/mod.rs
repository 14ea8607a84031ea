//! What each screen holds, and which of the session layer's commands its keys give. Nothing here
//! draws.

mod advised_games;
mod advisor;
mod battle;
mod ending;
mod link;
mod menu;
mod motion;
mod pages;
mod placing;
mod replay;
mod review;

use anyhow::{Context, bail};
use evil_battleship::Rules;
use evil_battleship::frontend::{HandOver, LadderStage, Placing, PuzzleId, Stage};

pub use advised_games::{AdvisedGamesScreen, GameLine, Pending};
pub use advisor::AdvisorScreen;
pub use battle::BattleScreen;
pub use link::LinkScreen;
pub use menu::MenuScreen;
pub use motion::Motion;
pub use pages::{Page, Row};
pub use placing::PlacingScreen;
pub use replay::ReplayScreen;
pub use review::ReviewScreen;

use super::command::{Command, Keymap};
use super::input::{Input, Key};
use crate::store::{self, Opened, Store};

/// The beats for which a hand-over takes no key, so that one typed ahead cannot end it.
const HAND_OVER_PAUSE: usize = 4;

pub trait Screen {
    /// The commands on offer now.
    fn keymap(&self) -> Keymap;

    /// Carries out one of them.
    fn perform(&mut self, _command: Command) -> Outcome {
        Ok(Effect::None)
    }

    /// Takes a key that is not a command, or the mouse.
    fn handle(&mut self, _input: &Input) -> Outcome {
        Ok(Effect::None)
    }

    fn paste(&mut self, _text: &str) -> Outcome {
        bail!(say!("terminal-no-paste"))
    }

    /// Whether the key is plain input for now, even if it is bound to a command.
    fn claims(&self, _key: Key) -> bool {
        false
    }

    /// Whether this input must wait, because what it means depends on a result to come.
    fn defers(&self, _input: &Input) -> bool {
        false
    }

    /// Takes in the results of slow work.
    fn poll(&mut self) -> Outcome {
        Ok(Effect::None)
    }

    /// Whether a result is still to come.
    fn is_busy(&self) -> bool {
        false
    }

    /// Lets a beat pass.
    fn tick(&mut self) {}

    /// Whether a beat would change anything.
    fn is_moving(&self) -> bool {
        false
    }

    /// Whether something has happened since the last call that is worth ringing the bell for.
    fn take_bell(&mut self) -> bool {
        false
    }

    /// If not, the terminal keeps the mouse, for selecting text.
    fn uses_mouse(&self) -> bool {
        true
    }

    /// Whether it is to be told when the mouse's button comes up.
    fn follows_drags(&self) -> bool {
        false
    }

    /// What to leave on the ordinary screen after quitting.
    fn printouts(&self) -> Vec<Printout> {
        Vec::new()
    }
}

/// A screen that lies over the menu.
pub enum Scene {
    Placing(Box<PlacingScreen>),
    Battle(Box<BattleScreen>),
    Replay(Box<ReplayScreen>),
    Review(Box<ReviewScreen>),
    AdvisedGames(Box<AdvisedGamesScreen>),
    Advisor(Box<AdvisorScreen>),
    Link(LinkScreen),
}

impl Scene {
    pub fn screen(&self) -> &dyn Screen {
        match self {
            Self::Placing(screen) => &**screen,
            Self::Battle(screen) => &**screen,
            Self::Replay(screen) => &**screen,
            Self::Review(screen) => &**screen,
            Self::AdvisedGames(screen) => &**screen,
            Self::Advisor(screen) => &**screen,
            Self::Link(screen) => screen,
        }
    }

    pub fn screen_mut(&mut self) -> &mut dyn Screen {
        match self {
            Self::Placing(screen) => &mut **screen,
            Self::Battle(screen) => &mut **screen,
            Self::Replay(screen) => &mut **screen,
            Self::Review(screen) => &mut **screen,
            Self::AdvisedGames(screen) => &mut **screen,
            Self::Advisor(screen) => &mut **screen,
            Self::Link(screen) => screen,
        }
    }
}

/// What to open.
pub enum Start {
    Menu,
    New(Stage),
    Resumed(Box<Opened>),
}

impl Start {
    /// The rules of the game that it leads to.
    pub fn rules(&self) -> Option<Rules> {
        match self {
            Self::Menu | Self::New(Stage::Challenge(_)) => None,
            Self::New(Stage::Placing(placing)) => Some(*placing.rules()),
            Self::New(Stage::Battle(battle)) => Some(battle.setup().rules),
            Self::Resumed(opened) => Some(opened.battle.setup().rules),
        }
    }
}

/// What input came to. An error is told to the player.
pub type Outcome = anyhow::Result<Effect>;

type Opener = dyn FnOnce(&Store, u64) -> anyhow::Result<Start> + Send;

pub enum Effect {
    None,
    Say(String),
    /// Lays a screen over this one.
    Show(Scene),
    /// Replaces the open screens with what this gives, from the store and a fresh seed.
    Open(Box<Opener>),
}

fn open(opener: impl FnOnce(&Store, u64) -> anyhow::Result<Start> + Send + 'static) -> Outcome {
    Ok(Effect::Open(Box::new(opener)))
}

fn open_puzzle(id: PuzzleId) -> Outcome {
    open(move |store, _| Ok(Start::Resumed(store.open_puzzle(id)?.into())))
}

fn open_stage(stage: LadderStage, debug: bool) -> Outcome {
    open(move |store, seed| {
        Ok(match store.unfinished_at(stage).filter(|_| !debug) {
            Some(path) => Start::Resumed(store.resume(Some(&path))?.into()),
            None => Start::New(Stage::Placing(Placing::for_stage(stage, seed, debug)?.into())),
        })
    })
}

/// Something to tell the player, until the next key.
pub struct Notice {
    pub text: String,
    pub is_problem: bool,
}

/// Text for the ordinary screen. It replaces any earlier one on the same topic.
pub struct Printout {
    pub topic: String,
    pub text: String,
}

/// The keys of a hand-over that has been on show for `age` beats. Enter is not among them, since
/// it is what the last player pressed, and may still be holding.
fn hand_over_keys(hand_over: &HandOver, age: usize) -> Keymap {
    Keymap::new(&[(Command::Ready, age >= HAND_OVER_PAUSE), (Command::Back, true)], 0)
        .labelled(Command::Ready, &hand_over.button)
}

/// Writes a shot log, and says what came of it.
fn export(log: &impl ToString) -> Outcome {
    let name = store::export(&log.to_string()).context(say!("terminal-cannot-write"))?;
    Ok(Effect::Say(say!("terminal-wrote", file = name)))
}

/// The item after `current` in a list, or else the first.
fn next_round<T: Copy + PartialEq>(list: &[T], current: T) -> Option<T> {
    list.iter().skip_while(|&&item| item != current).nth(1).or(list.first()).copied()
}

/// Where a key leads among numbered shots. The caller stops it at the last.
fn step(index: usize, key: Key) -> usize {
    const PAGE: usize = 10;
    match key {
        Key::Up | Key::Left => index.saturating_sub(1),
        Key::Down | Key::Right | Key::Enter | Key::Char(' ') => index + 1,
        Key::PageUp => index.saturating_sub(PAGE),
        Key::PageDown => index + PAGE,
        Key::Home => 0,
        Key::End => usize::MAX,
        _ => index,
    }
}
