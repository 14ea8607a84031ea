//! The first screen: a level, the rules and debug.

use std::path::PathBuf;

use evil_battleship::game::{Game, Level, Setup};
use evil_battleship::{Preset, Rules};

use super::{Notice, Route, Screen};
use crate::store::Unfinished;
use crate::tui::command::{Command, Keymap};
use crate::tui::input::{Input, Key};

/// A line of the menu.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Level(Level),
    Rules,
    Debug,
    Advisor,
    Continue,
}

pub struct Menu {
    pub selected: Item,
    /// The level last played, at which the menu opens.
    level: Level,
    pub debug: bool,
    pub unfinished: Option<(PathBuf, Game)>,
    pub notice: Option<Notice>,
    /// The presets, and any other rules that the flags gave. The first is chosen.
    rule_choices: Vec<Rules>,
}

impl Default for Menu {
    fn default() -> Self {
        Self::like(&Level::default().setup(Rules::default(), 0))
    }
}

impl Menu {
    /// A menu set to start games like this one.
    pub fn like(setup: &Setup) -> Self {
        let mut rule_choices: Vec<Rules> =
            Preset::ALL.iter().map(|preset| preset.rules()).collect();
        match rule_choices.iter().position(|&rules| rules == setup.rules) {
            Some(index) => rule_choices.rotate_left(index),
            None => rule_choices.insert(0, setup.rules),
        }
        let level = setup.level().unwrap_or_default();
        let selected = Item::Level(level);
        Self { selected, level, debug: setup.debug, unfinished: None, notice: None, rule_choices }
    }

    pub fn rules(&self) -> Rules {
        self.rule_choices[0]
    }

    pub fn items(&self) -> Vec<Item> {
        let levels = Level::ALL.iter().copied().map(Item::Level);
        let resume = self.unfinished.as_ref().map(|_| Item::Continue);
        levels.chain([Item::Rules, Item::Debug, Item::Advisor]).chain(resume).collect()
    }

    pub fn offer(&mut self, unfinished: Unfinished) {
        self.notice = Notice::of_warnings(&unfinished.warnings);
        self.unfinished = unfinished.latest;
        self.selected = Item::Level(self.level);
    }

    fn step(&mut self, by: isize) {
        let items = self.items();
        let index = items.iter().position(|&item| item == self.selected).unwrap_or(0);
        self.selected = items[(index as isize + by).rem_euclid(items.len() as isize) as usize];
    }

    fn activate(&mut self, item: Item) -> Option<Route> {
        match item {
            Item::Rules => self.rule_choices.rotate_left(1),
            Item::Debug => self.debug = !self.debug,
            Item::Level(level) => {
                self.level = level;
                return Some(Route::NewGame(Setup {
                    debug: self.debug,
                    ..level.setup(self.rules(), 0)
                }));
            }
            Item::Advisor => return Some(Route::Advisor(self.rules())),
            Item::Continue => return Some(Route::Resume(self.unfinished.as_ref()?.0.clone())),
        }
        None
    }
}

impl Screen for Menu {
    fn keymap(&self) -> Keymap {
        let is_setting = matches!(self.selected, Item::Rules | Item::Debug);
        let enter = if is_setting { Command::Change } else { Command::Choose };
        let mut commands = vec![enter, Command::ToggleDebug, Command::OpenAdvisor];
        commands.extend(self.unfinished.as_ref().map(|_| Command::Continue));
        Keymap::new(&commands, 0)
    }

    fn obey(&mut self, command: Command) -> Option<Route> {
        self.activate(match command {
            Command::ToggleDebug => Item::Debug,
            Command::OpenAdvisor => Item::Advisor,
            Command::Continue => Item::Continue,
            _ => self.selected,
        })
    }

    fn handle(&mut self, input: Input) -> Option<Route> {
        match input {
            Input::Key(Key::Up | Key::Char('k')) => self.step(-1),
            Input::Key(Key::Down | Key::Tab | Key::Char('j')) => self.step(1),
            Input::Key(Key::Left | Key::Right) if self.selected == Item::Debug => {
                self.debug = !self.debug;
            }
            Input::Key(Key::Left) => self.rule_choices.rotate_right(1),
            Input::Key(Key::Right) => self.rule_choices.rotate_left(1),
            Input::Key(Key::Char(' ')) => return self.activate(self.selected),
            Input::Pick(index) => {
                self.selected = *self.items().get(index)?;
                return self.activate(self.selected);
            }
            _ => {}
        }
        None
    }
}
