//! The lines of the menu's pages.

use std::path::PathBuf;

use evil_battleship::Rules;
use evil_battleship::game::Level;
use evil_battleship::message::rules;
use evil_battleship::puzzle::PuzzleId;
use evil_battleship::session::{GameSummary, LevelView, MenuView, ProfileView, PuzzleView};

use super::MenuScreen;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Home,
    More,
    Friends,
    Challenge,
    Puzzles,
    Opponents,
    Games,
}

/// What a line of the menu does.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Item {
    Page(Page),
    Level(Level),
    Puzzle(PuzzleId),
    Field(Field),
    /// Goes on with the game in this file.
    Continue(PathBuf),
    Advisor,
    Introduction,
    Demonstration,
    StartFriends,
    MakeLink,
    Rules,
    Debug,
    HeadStart,
    /// Opens the advisor against the opponent with this name.
    Face(String),
    Forget(String),
    /// A line of what has been noticed of them, by its number.
    Noticed(String, usize),
}

/// A line that is typed into.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Field {
    FirstName,
    SecondName,
    Link,
    Number,
    Friend,
}

pub struct Row {
    pub item: Item,
    pub title: String,
    /// A setting, or what has been typed.
    pub value: String,
    pub about: String,
}

fn row(item: Item, title: impl ToString, about: impl ToString) -> Row {
    Row { item, title: title.to_string(), value: String::new(), about: about.to_string() }
}

impl Page {
    pub fn title(self) -> String {
        match self {
            Self::Home => String::new(),
            Self::Games => say!("terminal-games"),
            Self::More => say!("terminal-more"),
            Self::Friends => say!("terminal-friends"),
            Self::Challenge => say!("terminal-challenge"),
            Self::Puzzles => say!("terminal-puzzles"),
            Self::Opponents => say!("terminal-opponents"),
        }
    }

    fn row(self, about: String) -> Row {
        row(Item::Page(self), self.title(), about)
    }
}

impl MenuScreen {
    /// The open page's lines, in groups.
    pub fn groups(&self) -> Vec<Vec<Row>> {
        let groups = match self.page {
            Page::Home => self.home(),
            Page::More => self.more(),
            Page::Friends => vec![
                vec![row(Item::StartFriends, say!("terminal-start"), say!("terminal-start-about"))],
                vec![
                    self.field(
                        Field::FirstName,
                        say!("terminal-first"),
                        say!("terminal-first-about"),
                    ),
                    self.field(
                        Field::SecondName,
                        say!("terminal-second"),
                        say!("terminal-second-about"),
                    ),
                    Row {
                        value: format!("← {} →", self.head_start),
                        ..row(
                            Item::HeadStart,
                            say!("terminal-head-start"),
                            say!("terminal-head-start-about"),
                        )
                    },
                    self.rules_row(),
                ],
            ],
            Page::Challenge => vec![
                vec![
                    row(
                        Item::MakeLink,
                        say!("terminal-make-link"),
                        say!("terminal-make-link-about"),
                    ),
                    self.field(
                        Field::FirstName,
                        say!("terminal-your-name"),
                        say!("terminal-your-name-about"),
                    ),
                    self.rules_row(),
                ],
                vec![self.field(
                    Field::Link,
                    say!("terminal-open-link"),
                    say!("terminal-open-link-about"),
                )],
            ],
            Page::Puzzles => vec![
                vec![self.field(
                    Field::Number,
                    say!("terminal-number"),
                    say!("terminal-number-about"),
                )],
                self.puzzles.introduction.iter().map(puzzle_row).collect(),
                self.puzzles.today.iter().chain(&self.puzzles.archive).map(puzzle_row).collect(),
            ],
            Page::Opponents => self.opponents(),
            Page::Games => vec![self.games.iter().map(game_row).collect()],
        };
        groups.into_iter().filter(|group| !group.is_empty()).collect()
    }

    fn home(&self) -> Vec<Vec<Row>> {
        let LevelView { level, description, .. } = MenuView::default().levels.remove(0);
        let today = self.puzzles.today.as_ref().map(|puzzle| {
            // There is no room for both the details and the result.
            let about = score(puzzle).unwrap_or(puzzle.details.to_string());
            let about = say!("terminal-todays", title = puzzle.title.clone(), about = about);
            row(Item::Puzzle(puzzle.id), say!("terminal-puzzle"), about)
        });
        let unfinished =
            self.games.first().cloned().map(|(path, GameSummary { title, progress, .. })| {
                let about = say!("terminal-continue-about", game = title, progress = progress);
                row(Item::Continue(path), say!("terminal-continue"), about)
            });
        let main = [
            Some(row(Item::Level(level), say!("terminal-play"), description)),
            today,
            Some(row(
                Item::Advisor,
                say!("terminal-open-advisor"),
                say!("terminal-open-advisor-about"),
            )),
            unfinished,
            (self.games.len() > 1).then(|| Page::Games.row(say!("terminal-games-about"))),
        ];
        let more = Page::More.row(say!("terminal-more-about"));
        // What Play would start is never out of sight.
        let settings = [
            (self.rules() != Rules::default() || self.selected == Item::Rules)
                .then(|| self.rules_row()),
            (self.debug || self.selected == Item::Debug).then(|| self.debug_row()),
        ];
        let rest = [more].into_iter().chain(settings.into_iter().flatten());
        vec![main.into_iter().flatten().collect(), rest.collect()]
    }

    fn more(&self) -> Vec<Vec<Row>> {
        let level = |it: LevelView| row(Item::Level(it.level), it.title, it.description);
        vec![
            MenuView::default().levels.into_iter().map(level).collect(),
            vec![self.rules_row(), self.debug_row()],
            vec![
                Page::Friends.row(say!("terminal-friends-about")),
                Page::Challenge.row(say!("terminal-challenge-about")),
                row(
                    Item::Introduction,
                    say!("terminal-introduction"),
                    say!("terminal-introduction-about"),
                ),
                Page::Opponents.row(say!("terminal-opponents-about")),
                Page::Puzzles.row(say!("terminal-puzzles-about")),
                row(
                    Item::Demonstration,
                    say!("terminal-demonstration"),
                    say!("terminal-demonstration-about"),
                ),
            ],
        ]
    }

    fn opponents(&self) -> Vec<Vec<Row>> {
        let group = |profile: &ProfileView| {
            let ProfileView { name, title, games, noticed, .. } = profile;
            let noticed = (noticed.iter().enumerate())
                .map(|(index, sentence)| row(Item::Noticed(name.clone(), index), "", sentence));
            let forget = match self.forgetting.as_ref() == Some(name) {
                true => say!("terminal-forget-about", games = *games),
                false => String::new(),
            };
            [row(Item::Face(name.clone()), title, say!("terminal-opponent-about", games = *games))]
                .into_iter()
                .chain(noticed)
                .chain([row(Item::Forget(name.clone()), say!("terminal-forget"), forget)])
                .collect()
        };
        let new = self.field(
            Field::Friend,
            say!("terminal-new-friend"),
            say!("terminal-new-friend-about"),
        );
        [vec![new]].into_iter().chain(self.profiles.iter().map(group)).collect()
    }

    fn rules_row(&self) -> Row {
        let value = format!("← {} →", rules::title(&self.rules()));
        Row { value, ..row(Item::Rules, say!("terminal-rules"), "") }
    }

    fn debug_row(&self) -> Row {
        let value = say!("terminal-switch", is_on = self.debug);
        Row { value, ..row(Item::Debug, say!("terminal-debug"), say!("terminal-debug-about")) }
    }

    fn field(&self, field: Field, title: String, about: String) -> Row {
        let is_chosen = self.selected == Item::Field(field);
        let value = format!("{}{}", self.text(field), if is_chosen { "_" } else { "" });
        Row { value, ..row(Item::Field(field), title, about) }
    }
}

fn puzzle_row(puzzle: &PuzzleView) -> Row {
    let score = score(puzzle).map(|score| format!(" · {score}")).unwrap_or_default();
    row(Item::Puzzle(puzzle.id), &puzzle.title, format!("{}{score}", puzzle.details))
}

fn score(puzzle: &PuzzleView) -> Option<String> {
    Some(format!("{}{}", puzzle.result.as_ref()?, if puzzle.is_perfect { " ★" } else { "" }))
}

/// Copies of a game differ at least in their files' names.
fn game_row((path, game): &(PathBuf, GameSummary)) -> Row {
    let parts = [&game.title, &game.progress].into_iter().chain(&game.last_shot);
    let about = parts.map(ToString::to_string).collect::<Vec<_>>().join(" · ");
    row(Item::Continue(path.clone()), path.file_stem().unwrap_or_default().display(), about)
}
