//! Which screen is open, and the way from one to another.

use std::collections::VecDeque;

use evil_battleship::frontend::{Challenge, Name, Random, Stage};

use super::command::{Command, Keymap};
use super::input::{Input, Key};
use super::screens::{
    BattleScreen, Effect, LinkScreen, MenuScreen, Notice, Outcome, PlacingScreen, Printout, Scene,
    Screen, Start,
};
use super::worker::{Task, finished};
use crate::arena::Guests;
use crate::options::fresh_seed;
use crate::store::{Opened, Store};

/// What the rest of the program lends to the full screen.
pub struct Host<'a> {
    pub store: Store,
    /// Who signs a link, unless the menu is told otherwise.
    pub name: Name,
    /// The seed that the player gave.
    pub seed: Option<u64>,
    pub guests: Guests,
    pub link: &'a dyn Fn(&Challenge) -> String,
}

pub struct App<'a> {
    pub menu: MenuScreen,
    /// The screens that lie over the menu. The last is the one on show.
    pub scenes: Vec<Scene>,
    pub notice: Option<Notice>,
    /// How often the help has been turned on to its next page, while it is open.
    pub help_page: Option<usize>,
    host: Host<'a>,
    /// A game that is being set up or read.
    opening: Option<Task<anyhow::Result<Start>>>,
    /// What was typed for a screen that is not ready for it yet.
    backlog: VecDeque<Input>,
    printouts: Vec<Printout>,
    has_quit: bool,
}

impl<'a> App<'a> {
    pub fn new(start: Start, mut host: Host<'a>) -> Self {
        if start.rules().is_some() {
            host.seed = host.seed.map(seed_after);
        }
        let mut app = Self {
            menu: MenuScreen::new(host.store.clone(), &host.name, start.rules()),
            scenes: Vec::new(),
            notice: None,
            help_page: None,
            host,
            opening: None,
            backlog: VecDeque::new(),
            printouts: Vec::new(),
            has_quit: false,
        };
        app.open(start);
        app
    }

    pub fn screen(&self) -> &dyn Screen {
        self.scenes.last().map_or(&self.menu, Scene::screen)
    }

    pub fn handle(&mut self, input: Input) {
        if input == Input::Key(Key::Ctrl('c')) {
            return self.quit();
        }
        if input == Input::Release && !self.screen().follows_drags() {
            return;
        }
        self.backlog.push_back(input);
        self.work_off_backlog();
    }

    /// A key pressed while the window is too small to show its effect can only quit.
    pub fn handle_unseen(&mut self, key: Key) {
        if key == Key::Ctrl('c') || Keymap::new(&[], 0).command(key) == Some(Command::Quit) {
            self.quit();
        }
    }

    /// Takes in the results of slow work.
    pub fn poll(&mut self) {
        match finished(&mut self.opening) {
            Some(Ok(start)) => self.open(start),
            Some(Err(cause)) => self.follow(Err(cause)),
            None => {}
        }
        let outcome = self.screen_mut().poll();
        self.follow(outcome);
        self.work_off_backlog();
    }

    /// Lets a beat pass.
    pub fn tick(&mut self) {
        if self.help_page.is_none() {
            self.screen_mut().tick();
        }
    }

    pub fn take_bell(&mut self) -> bool {
        self.screen_mut().take_bell()
    }

    pub fn is_busy(&self) -> bool {
        self.opening.is_some() || self.screen().is_busy()
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// What to leave on the ordinary screen after quitting.
    pub fn printouts(&self) -> impl Iterator<Item = &str> {
        self.printouts.iter().map(|printout| printout.text.as_str())
    }

    fn work_off_backlog(&mut self) {
        while self.opening.is_none()
            && !self.has_quit
            && self.backlog.front().is_some_and(|input| !self.screen().defers(input))
            && let Some(input) = self.backlog.pop_front()
        {
            self.dispatch(input);
        }
    }

    fn dispatch(&mut self, input: Input) {
        let (command, withheld) = match input {
            Input::Key(key) if !self.screen().claims(key) => {
                let keymap = self.screen().keymap();
                (keymap.command(key), keymap.withheld(key))
            }
            _ => (None, None),
        };
        let is_hover = matches!(input, Input::Hover(_) | Input::Release);
        if let Some(page) = self.help_page.filter(|_| command != Some(Command::Quit)) {
            let turns = input == Input::Key(Key::Down);
            self.help_page = (is_hover || turns).then_some(page + usize::from(turns));
            return;
        }
        self.notice.take_if(|_| !is_hover);
        let outcome = match (command, input) {
            (Some(Command::Help), _) => return self.help_page = Some(0),
            (Some(Command::Quit), _) => return self.quit(),
            (Some(Command::Back), _) if !self.scenes.is_empty() => return self.go_back(),
            (Some(command), _) => self.screen_mut().perform(command),
            (None, Input::Paste(text)) => self.screen_mut().paste(&text),
            (None, Input::Key(Key::Char(letter))) if let Some(label) = withheld => {
                Ok(Effect::Say(say!("terminal-nothing-to-do", key = letter, label = label)))
            }
            (None, input) => self.screen_mut().handle(&input),
        };
        self.follow(outcome);
    }

    fn follow(&mut self, outcome: Outcome) {
        match outcome {
            Ok(Effect::None) => {}
            Ok(Effect::Say(text)) => self.notice = Some(Notice { text, is_problem: false }),
            Ok(Effect::Show(scene)) => self.scenes.push(scene),
            Ok(Effect::Open(open)) => {
                let (store, seed) = (self.host.store.clone(), self.host.seed);
                self.host.seed = seed.map(seed_after);
                let seed = seed.unwrap_or_else(fresh_seed);
                self.opening = Some(Task::start(move || open(&store, seed)));
            }
            Err(cause) => self.warn(&[format!("{cause:#}")]),
        }
    }

    fn open(&mut self, start: Start) {
        self.close_all();
        let scene = match start {
            Start::Menu => return self.go_back(),
            Start::New(Stage::Placing(placing)) => match PlacingScreen::new(*placing) {
                Ok(screen) => Scene::Placing(screen.into()),
                Err(refusal) => return self.follow(Err(refusal.into())),
            },
            Start::New(Stage::Challenge(challenge)) => {
                let link = (self.host.link)(&challenge);
                Scene::Link(LinkScreen { invitation: challenge.invitation().to_string(), link })
            }
            Start::New(Stage::Battle(battle)) => self.battle(self.host.store.open(*battle)),
            Start::Resumed(opened) => self.battle(*opened),
        };
        self.scenes.push(scene);
    }

    fn battle(&mut self, Opened { battle, autosave, warnings }: Opened) -> Scene {
        self.warn(&Vec::from_iter(warnings.iter().map(ToString::to_string)));
        let (store, name) = (self.host.store.clone(), self.menu.own_name());
        Scene::Battle(
            BattleScreen::new(battle, autosave, store, self.host.guests.clone(), name).into(),
        )
    }

    fn go_back(&mut self) {
        // This releases a game's save, which the menu can then offer.
        self.close();
        if self.scenes.is_empty() {
            let warnings = self.menu.refresh();
            self.warn(&warnings);
        }
    }

    fn quit(&mut self) {
        self.close_all();
        self.has_quit = true;
    }

    fn close_all(&mut self) {
        while !self.scenes.is_empty() {
            self.close();
        }
    }

    fn close(&mut self) {
        for printout in self.scenes.pop().iter().flat_map(|scene| scene.screen().printouts()) {
            self.printouts.retain(|older| older.topic != printout.topic);
            self.printouts.push(printout);
        }
    }

    fn warn(&mut self, warnings: &[String]) {
        if !warnings.is_empty() {
            self.notice = Some(Notice { text: warnings.join("; "), is_problem: true });
        }
    }

    fn screen_mut(&mut self) -> &mut dyn Screen {
        self.scenes.last_mut().map_or(&mut self.menu, Scene::screen_mut)
    }
}

/// Each game of a sitting has a seed of its own, and one that the player gave fixes them all.
/// Otherwise they are unrelated, since the seed at one game's end would give away the next.
fn seed_after(seed: u64) -> u64 {
    Random::new(seed, "next game", 0).bits() >> 32
}
