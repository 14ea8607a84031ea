//! Which screen is open, and the way from one to another.

use std::collections::VecDeque;
use std::mem;
use std::path::PathBuf;

use evil_battleship::game::{Game, Setup};
use evil_battleship::inference::NoLayout;
use evil_battleship::random::Random;
use evil_battleship::rules::Layout;

use super::command::{Command, Keymap};
use super::input::{Input, Key};
use super::screens::{Advising, Battle, Menu, Notice, Placing, Reviewing, Route, Screen};
use super::worker::{Task, finished};
use crate::store::{Opened, Store, whereabouts};

/// Where the program opens.
pub enum Start {
    /// At the menu, with this seed for the first game.
    Menu {
        seed: u64,
    },
    New(Setup),
    Resumed(Box<Opened>),
}

/// The screen that is open. The menu is kept apart, since it remembers its choices.
pub enum Scene {
    Menu,
    Placing(Box<Placing>),
    Battle(Box<Battle>),
    Advising(Box<Advising>),
    Reviewing(Box<Reviewing>),
}

pub struct App {
    pub scene: Scene,
    pub menu: Menu,
    pub shows_help: bool,
    /// The battle behind an open review, which going back returns to.
    behind: Option<Scene>,
    /// The advisor as it was left, so that a stray Esc loses no marks.
    parked_advisor: Option<Box<Advising>>,
    store: Store,
    next_seed: u64,
    /// A game that is being set up or read.
    opening: Option<Task<anyhow::Result<Opened>>>,
    /// What was typed for a screen that is not ready for it yet.
    backlog: VecDeque<Input>,
    /// Where the last game to be left was saved, and whether it was over.
    last_save: Option<(PathBuf, bool)>,
    has_quit: bool,
}

impl App {
    pub fn new(start: Start, store: Store) -> Result<Self, NoLayout> {
        let (menu, next_seed) = match &start {
            Start::Menu { seed } => (Menu::default(), *seed),
            Start::New(setup) => (Menu::like(setup), seed_after(setup.seed)),
            Start::Resumed(opened) => {
                (Menu::like(opened.game.setup()), seed_after(opened.game.setup().seed))
            }
        };
        let mut app = Self {
            scene: Scene::Menu,
            menu,
            shows_help: false,
            behind: None,
            parked_advisor: None,
            store,
            next_seed,
            opening: None,
            backlog: VecDeque::new(),
            last_save: None,
            has_quit: false,
        };
        app.switch_to(match start {
            Start::Menu { .. } => Scene::Menu,
            Start::New(setup) if setup.is_solo() => battle(open_new(setup, None, &app.store)?),
            Start::New(setup) => Scene::Placing(Box::new(Placing::new(setup))),
            Start::Resumed(opened) => battle(*opened),
        });
        Ok(app)
    }

    pub fn handle(&mut self, input: Input) {
        if input == Input::Key(Key::Ctrl('c')) {
            return self.follow(Route::Quit);
        }
        self.backlog.push_back(input);
        self.work_off_backlog();
    }

    /// A key pressed while the window is too small to show its effect can only quit.
    pub fn handle_unseen(&mut self, key: Key) {
        if matches!(key, Key::Char('q') | Key::Ctrl('c' | 'q')) {
            self.follow(Route::Quit);
        }
    }

    /// Takes in the results of slow work.
    pub fn poll(&mut self) {
        match finished(&mut self.opening) {
            Some(Ok(opened)) => self.switch_to(battle(opened)),
            Some(Err(error)) => {
                self.switch_to(Scene::Menu);
                self.menu.notice = Some(Notice::problem(format!("{error:#}")));
            }
            None => {}
        }
        if let Some(route) = self.screen_mut().poll() {
            self.follow(route);
        }
        self.work_off_backlog();
    }

    pub fn is_busy(&self) -> bool {
        self.opening.is_some() || self.screen().is_busy()
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn keymap(&self) -> Keymap {
        self.screen().keymap()
    }

    /// What to leave on the terminal afterwards: the advisor's marks, which are kept nowhere else,
    /// and where the last game is.
    pub fn farewell(&self) -> impl Iterator<Item = String> {
        let advising = match &self.scene {
            Scene::Advising(advising) => Some(advising),
            _ => self.parked_advisor.as_ref(),
        };
        let marks = advising.and_then(|advising| advising.keepsake());
        let save = self.last_save.as_ref().map(|(path, is_over)| whereabouts(path, *is_over));
        marks.into_iter().chain(save)
    }

    fn work_off_backlog(&mut self) {
        while self.opening.is_none()
            && !self.has_quit
            && let Some(&input) = self.backlog.front()
            && let command = self.command_for(input)
            && !self.screen().defers(command)
        {
            self.backlog.pop_front();
            if let Some(route) = self.dispatch(input, command) {
                self.follow(route);
            }
        }
    }

    fn command_for(&self, input: Input) -> Option<Command> {
        match input {
            Input::Key(key) if !self.screen().claims(key) => self.keymap().command(key),
            _ => None,
        }
    }

    fn dispatch(&mut self, input: Input, command: Option<Command>) -> Option<Route> {
        if self.shows_help && command != Some(Command::Quit) {
            self.shows_help = matches!(input, Input::Hover(_));
            return None;
        }
        match command {
            Some(Command::Help) => {
                self.shows_help = true;
                None
            }
            Some(Command::Back) => self.screen_mut().leave(Route::Back),
            Some(Command::Quit) => self.screen_mut().leave(Route::Quit),
            Some(command) => self.screen_mut().obey(command),
            None => self.screen_mut().handle(input),
        }
    }

    fn follow(&mut self, route: Route) {
        let store = self.store.clone();
        match route {
            Route::Quit => {
                self.note_save();
                self.has_quit = true;
            }
            Route::Back => {
                let scene = self.behind.take().unwrap_or(Scene::Menu);
                self.switch_to(scene);
            }
            Route::Advisor(rules) => {
                let parked = self.parked_advisor.take().filter(|old| *old.advisor.rules() == rules);
                self.switch_to(Scene::Advising(
                    parked.unwrap_or_else(|| Box::new(Advising::new(rules))),
                ));
            }
            Route::Review(review) => {
                self.note_save();
                let reviewing = Scene::Reviewing(Box::new(Reviewing::new(*review)));
                self.behind = Some(mem::replace(&mut self.scene, reviewing));
            }
            Route::NewGame(setup) => {
                let setup = Setup { seed: self.next_seed, ..setup };
                self.next_seed = seed_after(setup.seed);
                if setup.is_solo() {
                    self.follow(Route::Battle(setup, None));
                } else {
                    self.switch_to(Scene::Placing(Box::new(Placing::new(setup))));
                }
            }
            Route::Battle(setup, fleet) => {
                self.opening = Some(Task::start(move || Ok(open_new(setup, fleet, &store)?)));
            }
            Route::Resume(path) => {
                self.opening = Some(Task::start(move || store.resume(Some(&path))));
            }
        }
    }

    fn switch_to(&mut self, scene: Scene) {
        self.note_save();
        // This releases the old game's save, which the menu can then offer.
        if let Scene::Advising(advising) = mem::replace(&mut self.scene, scene) {
            self.parked_advisor = Some(advising);
        }
        if let Scene::Menu = self.scene {
            self.menu.offer(self.store.unfinished());
        }
    }

    fn note_save(&mut self) {
        if let Scene::Battle(battle) = &self.scene {
            let is_over = battle.game.outcome().is_some();
            self.last_save = battle.save_path.clone().map(|path| (path, is_over));
        }
    }

    fn screen(&self) -> &dyn Screen {
        match &self.scene {
            Scene::Menu => &self.menu,
            Scene::Placing(placing) => &**placing,
            Scene::Battle(battle) => &**battle,
            Scene::Advising(advising) => &**advising,
            Scene::Reviewing(reviewing) => &**reviewing,
        }
    }

    fn screen_mut(&mut self) -> &mut dyn Screen {
        match &mut self.scene {
            Scene::Menu => &mut self.menu,
            Scene::Placing(placing) => &mut **placing,
            Scene::Battle(battle) => &mut **battle,
            Scene::Advising(advising) => &mut **advising,
            Scene::Reviewing(reviewing) => &mut **reviewing,
        }
    }
}

fn battle(opened: Opened) -> Scene {
    Scene::Battle(Box::new(Battle::new(opened)))
}

fn open_new(setup: Setup, fleet: Option<Layout>, store: &Store) -> Result<Opened, NoLayout> {
    Ok(Opened { game: Game::new(setup, fleet)?, autosave: store.autosave(), warnings: Vec::new() })
}

/// Each game of a sitting has a seed of its own, and the first fixes them all.
fn seed_after(seed: u64) -> u64 {
    Random::new(seed, "next game", 0).bits() >> 32
}
