//! The games that the advisor follows, and the question that begins another.

use evil_battleship::frontend::{
    Advisor, AdvisorCommand, AdvisorSummary, ChoiceView, GameChoice, Language, MenuView, Message,
    Name,
};
use evil_battleship::{Preset, Rules};

use super::{AdvisorScreen, Effect, Outcome, Screen};
use crate::store::Store;
use crate::tui::command::{Command, Keymap};
use crate::tui::input::{Input, Key};

pub struct AdvisedGamesScreen {
    /// The games that go on, then what a new one can be, and then the finished games.
    pub lines: Vec<GameLine>,
    pub selected: usize,
    /// What has been begun on the selected game.
    pub pending: Option<Pending>,
    /// Why some games are not listed.
    pub unreadable: Vec<Message>,
    /// The rules that have no line of their own. The first is on offer.
    other_rules: Vec<Rules>,
    /// Whom a new game is against, if the person came here to begin one.
    opponent: Option<String>,
    /// Whether a game has been open since the list was read.
    is_stale: bool,
    store: Store,
}

pub enum GameLine {
    Kept { number: usize, summary: AdvisorSummary },
    New(ChoiceView),
}

pub enum Pending {
    /// The name that has been typed so far.
    Rename(String),
    Delete,
}

impl AdvisedGamesScreen {
    /// It opens on a new game if there are `rules` or an `opponent` for one.
    pub fn new(store: Store, rules: Option<Rules>, opponent: Option<String>) -> Self {
        let newest = store.advised_games().into_iter().flatten().max_by_key(Advisor::number);
        let choice = rules.as_ref().map(GameChoice::of).or(newest.as_ref().map(Advisor::choice));
        let presets = Preset::ALL.iter().map(|preset| GameChoice::of(&preset.rules()));
        let mut other_rules = Vec::new();
        for offered in choice.into_iter().chain(presets) {
            if let GameChoice::Own(rules) = offered
                && !other_rules.contains(&rules)
            {
                other_rules.push(rules);
            }
        }
        let wants_new = rules.is_some() || opponent.is_some();
        let mut screen = Self {
            lines: Vec::new(),
            selected: 0,
            pending: None,
            unreadable: Vec::new(),
            other_rules,
            opponent,
            is_stale: false,
            store,
        };
        screen.read();
        let is_first_choice = |line: &GameLine| match line {
            GameLine::Kept { .. } => !wants_new,
            GameLine::New(view) => choice.is_none_or(|choice| choice == view.choice),
        };
        screen.selected = screen.lines.iter().position(is_first_choice).unwrap_or(0);
        screen
    }

    fn read(&mut self) {
        let (mut going_on, mut finished) = (Vec::new(), Vec::new());
        self.unreadable.clear();
        for game in self.store.advised_games() {
            match game.map(|game| (game.number(), game.summary())) {
                Ok((number, summary)) if summary.is_over => {
                    finished.push(GameLine::Kept { number, summary });
                }
                Ok((number, summary)) => going_on.push(GameLine::Kept { number, summary }),
                Err(cause) => self.unreadable.push(cause),
            }
        }
        let choices = MenuView::default().known_games.into_iter().chain([self.own_choice()]);
        self.lines =
            going_on.into_iter().chain(choices.map(GameLine::New)).chain(finished).collect();
        self.selected = self.selected.min(self.lines.len() - 1);
    }

    fn own_choice(&self) -> ChoiceView {
        GameChoice::Own(self.other_rules[0]).view()
    }

    fn selected_game(&self) -> Option<(usize, &AdvisorSummary)> {
        let GameLine::Kept { number, summary } = &self.lines[self.selected] else { return None };
        Some((*number, summary))
    }

    fn is_on_own_rules(&self) -> bool {
        let line = &self.lines[self.selected];
        matches!(line, GameLine::New(ChoiceView { choice: GameChoice::Own(_), .. }))
    }

    fn open(&mut self) -> Outcome {
        let screen = match self.lines[self.selected] {
            GameLine::Kept { number, .. } => {
                self.is_stale = true;
                let Some(game) = self.store.advised_game(number)? else { return Ok(Effect::None) };
                AdvisorScreen::resume(self.store.clone(), game)
            }
            GameLine::New(ChoiceView { choice, .. }) => {
                let mut game = Advisor::start(choice, Language::spoken().tag() == "ru")?;
                if let Some(name) = self.opponent.take() {
                    self.store.instruct(&mut game, AdvisorCommand::Opponent(name))?;
                }
                self.is_stale = true;
                AdvisorScreen::begin(self.store.clone(), game)
            }
        };
        Ok(screen.into())
    }

    /// Carries out what was begun on a game.
    fn confirm(&mut self, number: usize, pending: Pending) -> Outcome {
        match pending {
            Pending::Rename(name) => self.store.rename_advised_game(number, name.into())?,
            Pending::Delete => self.store.remove_advised_game(number)?,
        }
        self.read();
        let is_it =
            |line: &GameLine| matches!(line, GameLine::Kept { number: it, .. } if *it == number);
        self.selected = self.lines.iter().position(is_it).unwrap_or(self.selected);
        Ok(Effect::None)
    }

    fn step(&mut self, by: usize) {
        self.selected = (self.selected + by) % self.lines.len();
    }
}

impl Screen for AdvisedGamesScreen {
    fn keymap(&self) -> Keymap {
        use Command::{Back, Choose, DeleteGame, Rename};
        let is_on_game = self.selected_game().is_some();
        let can_change = is_on_game && self.pending.is_none();
        let commands =
            [(Choose, true), (Rename, can_change), (DeleteGame, can_change), (Back, true)];
        let enter = match self.pending {
            Some(Pending::Rename(_)) => say!("terminal-key-rename"),
            Some(Pending::Delete) => say!("terminal-key-delete-game"),
            None if is_on_game => say!("terminal-enter-opens"),
            None => say!("terminal-key-choose"),
        };
        let is_typing = matches!(self.pending, Some(Pending::Rename(_)));
        Keymap::new(&commands, if is_typing { usize::MAX } else { 0 }).labelled(Choose, enter)
    }

    fn perform(&mut self, command: Command) -> Outcome {
        match (command, self.pending.take(), self.selected_game()) {
            (_, Some(pending), Some((number, _))) => return self.confirm(number, pending),
            (Command::Rename, _, Some((_, summary))) => {
                self.pending = Some(Pending::Rename(summary.name.to_string()));
            }
            (Command::DeleteGame, ..) => self.pending = Some(Pending::Delete),
            _ => return self.open(),
        }
        Ok(Effect::None)
    }

    fn handle(&mut self, input: &Input) -> Outcome {
        let is_on_own_rules = self.is_on_own_rules();
        match (input, &mut self.pending) {
            (&Input::Key(Key::Char(typed)), Some(Pending::Rename(name))) => name.push(typed),
            (Input::Key(Key::Backspace | Key::Delete), Some(Pending::Rename(name))) => {
                name.pop();
            }
            (_, pending @ Some(_)) => *pending = None,
            (Input::Key(Key::Up | Key::Char('k')), _) => self.step(self.lines.len() - 1),
            (Input::Key(Key::Down | Key::Tab | Key::Char('j')), _) => self.step(1),
            (Input::Key(key @ (Key::Left | Key::Right)), _) if is_on_own_rules => {
                let by = if *key == Key::Right { 1 } else { self.other_rules.len() - 1 };
                self.other_rules.rotate_left(by);
                self.lines[self.selected] = GameLine::New(self.own_choice());
            }
            (&Input::Pick(index), _) if index < self.lines.len() => {
                self.selected = index;
                return self.open();
            }
            _ => {}
        }
        Ok(Effect::None)
    }

    fn paste(&mut self, text: &str) -> Outcome {
        if let Some(Pending::Rename(name)) = &mut self.pending {
            name.push_str(&Name::from(text.to_owned()).to_string());
            return Ok(Effect::None);
        }
        if text.trim().is_empty() {
            return Ok(Effect::None);
        }
        let assumed = match &self.lines[self.selected] {
            GameLine::Kept { summary, .. } => summary.game.choice,
            GameLine::New(view) => view.choice,
        };
        let screen = AdvisorScreen::of_paste(self.store.clone(), text, assumed.rules())?;
        (self.pending, self.is_stale) = (None, true);
        Ok(screen.into())
    }

    /// Esc gives up what is pending before it leaves, and a name may hold a question mark.
    fn claims(&self, key: Key) -> bool {
        match self.pending {
            Some(Pending::Rename(_)) => matches!(key, Key::Esc | Key::Char(_)),
            Some(Pending::Delete) => key == Key::Esc,
            None => false,
        }
    }

    fn defers(&self, _input: &Input) -> bool {
        self.is_stale
    }

    fn poll(&mut self) -> Outcome {
        if std::mem::take(&mut self.is_stale) {
            self.selected = 0;
            self.read();
        }
        Ok(Effect::None)
    }

    fn is_busy(&self) -> bool {
        self.is_stale
    }
}
