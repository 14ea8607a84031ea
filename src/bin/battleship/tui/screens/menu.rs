//! The first screen, and the pages behind it.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, bail};
use evil_battleship::frontend::{
    Advisor, Choices, Document, GameSummary, LadderStage, LadderView, LevelView, MenuView, Message,
    Name, Opponent, Options, ProfileView, PuzzlesView, Results, link,
};
use evil_battleship::{Preset, Rules};

use super::pages::{Field, Item, Page};
use super::{
    AdvisedGamesScreen, AdvisorScreen, Effect, Outcome, Scene, Screen, Start, open, open_puzzle,
    open_stage,
};
use crate::store::{Store, todays_puzzle};
use crate::tui::command::{Command, Keymap};
use crate::tui::input::{Input, Key};
use crate::tui::worker::{Task, finished};

/// The earlier puzzles that are listed. Any other is reached by its number.
const ARCHIVED: usize = 100;

pub struct MenuScreen {
    pub page: Page,
    pub selected: Item,
    pub ladder: LadderView,
    pub puzzles: PuzzlesView,
    /// The unfinished games, with the one for Continue first.
    pub(super) games: Vec<(PathBuf, GameSummary)>,
    pub(super) levels: Vec<LevelView>,
    pub(super) debug: bool,
    pub(super) head_start: u8,
    pub(super) profiles: Vec<ProfileView>,
    /// The profile that one more Enter deletes.
    pub(super) forgetting: Option<String>,
    studying: Option<Task<Vec<ProfileView>>>,
    texts: BTreeMap<Field, String>,
    /// The presets, and any other rules that the flags gave. The first is chosen.
    rule_choices: Vec<Rules>,
    /// Whether the rules were chosen since the advisor was last open, and so are meant for it too.
    has_new_rules: bool,
    store: Store,
}

impl MenuScreen {
    pub fn new(store: Store, name: &Name, rules: Option<Rules>) -> Self {
        let mut rule_choices: Vec<Rules> = Preset::ALL.iter().map(|it| it.rules()).collect();
        let chosen = rules.unwrap_or_default().without_islands();
        match rule_choices.iter().position(|&rules| rules == chosen) {
            Some(index) => rule_choices.rotate_left(index),
            None => rule_choices.insert(0, chosen),
        }
        Self {
            page: Page::Home,
            selected: Item::Play,
            ladder: Results::default().ladder(),
            puzzles: Results::default().view(None, 0),
            games: Vec::new(),
            levels: MenuView::default().levels,
            debug: false,
            head_start: 0,
            profiles: Vec::new(),
            forgetting: None,
            studying: None,
            texts: BTreeMap::from([(Field::FirstName, name.to_string())]),
            rule_choices,
            has_new_rules: rules.is_some(),
            store,
        }
    }

    /// Reads the saves and the results again, and gives what was wrong with them.
    pub fn refresh(&mut self) -> Vec<String> {
        let found = self.store.unfinished();
        let mut warnings = Vec::from_iter(found.warnings.iter().map(ToString::to_string));
        let latest = found.latest.map(|(path, _)| path);
        self.games = self.store.unfinished_games();
        self.games.sort_by_key(|(path, _)| Some(path) != latest.as_ref());
        if self.page == Page::Games && self.games.is_empty() {
            self.page = Page::Home;
        }
        let results = self.store.results().map_err(|it| warnings.push(format!("{it:#}")));
        let results = results.unwrap_or_default();
        (self.ladder, self.puzzles) = (results.ladder(), results.view(todays_puzzle(), ARCHIVED));
        if self.page == Page::Opponents {
            warnings.extend(self.read_profiles().err().map(|cause| format!("{cause:#}")));
        }
        self.step(0);
        warnings
    }

    /// Lists those that can be read, and fails with the first that cannot. What has been noticed
    /// comes later.
    fn read_profiles(&mut self) -> anyhow::Result<()> {
        let profiles = self.store.profiles();
        let read: Vec<_> = profiles.iter().flatten().cloned().collect();
        self.profiles = read.iter().map(ProfileView::unstudied).collect();
        self.studying = Some(Task::start(move || read.iter().map(ProfileView::of).collect()));
        self.step(0);
        Ok(profiles.into_iter().try_for_each(|profile| profile.map(drop))?)
    }

    pub fn rules(&self) -> Rules {
        self.rule_choices[0]
    }

    pub fn own_name(&self) -> Name {
        self.text(Field::FirstName).into()
    }

    pub(super) fn text(&self, field: Field) -> String {
        self.texts.get(&field).cloned().unwrap_or_default()
    }

    fn items(&self) -> Vec<Item> {
        self.groups().into_iter().flatten().map(|row| row.item).collect()
    }

    /// Moves the choice, from the first line if the chosen one is not on this page.
    fn step(&mut self, by: isize) {
        self.forgetting = None;
        let items = self.items();
        let index = items.iter().position(|item| *item == self.selected).unwrap_or(0);
        self.selected =
            items[(index as isize + by).rem_euclid(items.len() as isize) as usize].clone();
    }

    fn turn_to(&mut self, page: Page) {
        let left = std::mem::replace(&mut self.page, page);
        self.selected = Item::Page(left);
        self.step(0);
    }

    /// Changes the chosen setting, or else the rules.
    fn adjust(&mut self, forwards: bool) {
        match (&self.selected, forwards) {
            (Item::Debug, _) => self.debug = !self.debug,
            (Item::HeadStart, true) => self.head_start = self.head_start.saturating_add(1),
            (Item::HeadStart, false) => self.head_start = self.head_start.saturating_sub(1),
            (Item::Field(_), _) => {}
            _ if !matches!(self.page, Page::More | Page::Friends | Page::Challenge) => {}
            _ => {
                let by = if forwards { 1 } else { self.rule_choices.len() - 1 };
                self.rule_choices.rotate_left(by);
                self.has_new_rules = true;
            }
        }
    }

    fn activate(&mut self, item: Item) -> Outcome {
        match item {
            Item::Page(page @ Page::Opponents) => {
                self.turn_to(page);
                self.read_profiles()?;
            }
            Item::Page(page) => self.turn_to(page),
            Item::Face(name) | Item::Noticed(name, _) => {
                return self.advise(Some(name));
            }
            Item::Field(Field::Friend) => {
                let name =
                    self.texts.remove(&Field::Friend).context(say!("terminal-type-a-name"))?;
                return self.advise(Some(name));
            }
            Item::Forget(name) if self.forgetting.as_ref() == Some(&name) => {
                let forgotten = self.store.forget(&name)?;
                self.read_profiles()?;
                forgotten.warning.map_or(Ok(()), Err)?;
            }
            Item::Forget(name) => self.forgetting = Some(name),
            Item::Rules | Item::HeadStart | Item::Debug => self.adjust(true),
            Item::Field(Field::FirstName | Field::SecondName) => self.step(1),
            Item::Field(Field::Link) => return self.open_link(&self.text(Field::Link)),
            Item::Field(Field::Number) => {
                let number =
                    self.texts.remove(&Field::Number).context(say!("terminal-type-a-number"))?;
                return open_puzzle(number.parse().map_err(Message::from)?);
            }
            Item::Puzzle(id) => return open_puzzle(id),
            Item::Introduction => {
                let lessons = &self.puzzles.introduction;
                let next = lessons.iter().find(|it| it.result.is_none()).unwrap_or(&lessons[0]);
                return open_puzzle(next.id);
            }
            Item::Play => return self.play(self.ladder.current.stage),
            Item::Stage(stage) => return self.play(stage),
            Item::Level(level) => return self.start(Opponent::Level { level, debug: self.debug }),
            Item::Demonstration => return self.start(Opponent::Demonstration),
            Item::MakeLink => return self.start(Opponent::Link { from: self.own_name() }),
            Item::StartFriends => {
                let names = [self.own_name(), self.text(Field::SecondName).into()];
                return self.start(Opponent::Friend { names, head_start: self.head_start });
            }
            Item::Advisor => return self.advise(None),
            Item::Continue(path) => {
                return open(move |store, _| Ok(Start::Resumed(store.resume(Some(&path))?.into())));
            }
        }
        Ok(Effect::None)
    }

    fn play(&self, stage: LadderStage) -> Outcome {
        if !self.ladder.stages.iter().any(|it| it.stage == stage && it.is_open) {
            bail!(say!("terminal-stage-closed"));
        }
        open_stage(stage, self.debug)
    }

    fn start(&self, opponent: Opponent) -> Outcome {
        let choices = Choices { opponent, rules: self.rules(), islands: None };
        open(move |_, seed| Ok(Start::New(choices.start(seed)?)))
    }

    /// With an `opponent`, it is for a new game against them.
    fn advise(&mut self, opponent: Option<String>) -> Outcome {
        let rules = std::mem::take(&mut self.has_new_rules).then(|| self.rules());
        let screen = AdvisedGamesScreen::new(self.store.clone(), rules, opponent);
        Ok(Effect::Show(Scene::AdvisedGames(screen.into())))
    }

    fn open_link(&mut self, text: &str) -> Outcome {
        self.texts.remove(&Field::Link);
        if !holds_a_game(text) {
            bail!(say!("terminal-not-a-link"));
        }
        let options = Options::default();
        match Document::read(text, &options).map_err(|it| it.message.into_sentence())? {
            Document::Challenge(challenge) => {
                open(move |store, _| Ok(Start::Resumed(store.open_challenge(&challenge)?.into())))
            }
            Document::Game(save) => {
                open(|store, _| Ok(Start::Resumed(store.receive(*save).into())))
            }
            Document::Puzzle(id) => open_puzzle(id),
            document => {
                let advisor = Advisor::receive(document.into_shots(&options)?.shared())?;
                Ok(AdvisorScreen::begin(self.store.clone(), advisor).into())
            }
        }
    }

    fn field_mut(&mut self) -> Option<&mut String> {
        let Item::Field(field) = self.selected else { return None };
        Some(self.texts.entry(field).or_default())
    }
}

impl Screen for MenuScreen {
    fn keymap(&self) -> Keymap {
        use Command::{Back, Choose, Continue, Introduction, OpenAdvisor, ToggleDebug};
        let is_typing = matches!(self.selected, Item::Field(_));
        let has_shortcuts = matches!(self.page, Page::Home | Page::More);
        let commands = [
            (Choose, true),
            (Back, self.page != Page::Home),
            (Continue, has_shortcuts && !self.games.is_empty()),
            (Introduction, has_shortcuts),
            (OpenAdvisor, has_shortcuts),
            (ToggleDebug, has_shortcuts),
        ];
        let enter = match self.selected {
            Item::Rules | Item::Debug | Item::HeadStart => say!("terminal-enter-changes"),
            Item::Field(Field::FirstName | Field::SecondName) => say!("terminal-enter-moves-on"),
            Item::Page(_) | Item::Field(_) => say!("terminal-enter-opens"),
            _ => say!("terminal-key-choose"),
        };
        Keymap::new(&commands, if is_typing { usize::MAX } else { 0 }).labelled(Choose, enter)
    }

    fn perform(&mut self, command: Command) -> Outcome {
        match command {
            Command::Back => {
                let is_off_home = matches!(self.page, Page::More | Page::Friends | Page::Games);
                self.turn_to(if is_off_home { Page::Home } else { Page::More });
            }
            Command::ToggleDebug => self.debug = !self.debug,
            Command::OpenAdvisor => return self.activate(Item::Advisor),
            Command::Continue => return self.activate(Item::Continue(self.games[0].0.clone())),
            Command::Introduction => return self.activate(Item::Introduction),
            _ => return self.activate(self.selected.clone()),
        }
        Ok(Effect::None)
    }

    fn handle(&mut self, input: &Input) -> Outcome {
        let items = self.items();
        match (input, self.field_mut()) {
            (&Input::Key(Key::Char(typed)), Some(text)) => text.push(typed),
            (Input::Key(Key::Backspace | Key::Delete), Some(text)) => drop(text.pop()),
            (Input::Key(Key::Up | Key::Char('k' | 'л')), _) => self.step(-1),
            (Input::Key(Key::Down | Key::Tab | Key::Char('j' | 'о')), _) => self.step(1),
            (Input::Key(key @ (Key::Left | Key::Right)), _) => self.adjust(*key == Key::Right),
            (Input::Key(Key::Char(' ')), _) => return self.activate(self.selected.clone()),
            (&Input::Pick(index), _) if let Some(item) = items.get(index) => {
                self.selected = item.clone();
                if !matches!(item, Item::Field(_)) {
                    return self.activate(item.clone());
                }
            }
            _ => {}
        }
        Ok(Effect::None)
    }

    fn poll(&mut self) -> Outcome {
        if let Some(profiles) = finished(&mut self.studying) {
            self.profiles = profiles;
        }
        Ok(Effect::None)
    }

    fn is_busy(&self) -> bool {
        self.studying.is_some()
    }

    fn paste(&mut self, text: &str) -> Outcome {
        let takes_text = !holds_a_game(text) && self.selected != Item::Field(Field::Link);
        match self.field_mut().filter(|_| takes_text) {
            Some(field) => field.push_str(&Name::from(text.to_owned()).to_string()),
            None => return self.open_link(text),
        }
        Ok(Effect::None)
    }
}

/// Whether the text is meant as a link or a save, sound or not.
fn holds_a_game(text: &str) -> bool {
    link::find(text) != Ok(None) || text.trim_start().starts_with('{')
}
