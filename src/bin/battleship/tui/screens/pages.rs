//! The lines of the menu's pages.

use evil_battleship::Rules;
use evil_battleship::game::Level;
use evil_battleship::session::{ProfileView, PuzzleView, wording};

use super::MenuScreen;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Home,
    More,
    Friends,
    Challenge,
    Puzzles,
    Opponents,
}

/// What a line of the menu does.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Item {
    Page(Page),
    Level(Level),
    Puzzle(String),
    Field(Field),
    Continue,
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

fn row(item: Item, title: &str, about: impl ToString) -> Row {
    Row { item, title: title.to_owned(), value: String::new(), about: about.to_string() }
}

impl Page {
    pub fn title(self) -> &'static str {
        match self {
            Self::Home => "",
            Self::More => "More",
            Self::Friends => "Two players",
            Self::Challenge => "Sink my fleet",
            Self::Puzzles => "All puzzles",
            Self::Opponents => "Opponents",
        }
    }

    fn row(self, about: &str) -> Row {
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
                vec![row(Item::StartFriends, "Start", "Each of you places a fleet in secret.")],
                vec![
                    self.field(Field::FirstName, "First", "Type a name. This player starts."),
                    self.field(Field::SecondName, "Second", "Type a name."),
                    Row {
                        value: format!("← {} →", self.head_start),
                        ..row(Item::HeadStart, "Head start", "Free shots for the first player.")
                    },
                    self.rules_row(),
                ],
            ],
            Page::Challenge => vec![
                vec![
                    row(Item::MakeLink, "Make a link", "Place a fleet for a friend to sink."),
                    self.field(Field::FirstName, "Your name", "Type the name that they will see."),
                    self.rules_row(),
                ],
                vec![self.field(Field::Link, "Open a link", "Paste a friend's link.")],
            ],
            Page::Puzzles => vec![
                vec![self.field(Field::Number, "Number", "Type any puzzle's number.")],
                self.puzzles.introduction.iter().map(puzzle_row).collect(),
                self.puzzles.today.iter().chain(&self.puzzles.archive).map(puzzle_row).collect(),
            ],
            Page::Opponents => self.opponents(),
        };
        groups.into_iter().filter(|group| !group.is_empty()).collect()
    }

    fn home(&self) -> Vec<Vec<Row>> {
        let level = Level::default();
        let today = self.puzzles.today.as_ref().map(|puzzle| {
            let Row { item, title, about, .. } = puzzle_row(puzzle);
            // There is no room for both the details and the result.
            let about = about.rsplit(" · ").next().unwrap_or_default();
            row(item, "Puzzle", format!("Today's is {title}: {about}"))
        });
        let unfinished = self.unfinished.as_ref().map(|(_, game)| {
            row(Item::Continue, "Continue", format!("{}, after {}.", game.title, game.progress))
        });
        let main = [
            Some(row(Item::Level(level), "Play", wording::level_description(level))),
            today,
            Some(row(Item::Advisor, "Advisor", "The best shot in a game played elsewhere.")),
            unfinished,
        ];
        let more = Page::More.row("Levels and rules, two players, and all the puzzles.");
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
        let level = |&level: &Level| {
            row(Item::Level(level), wording::level_title(level), wording::level_description(level))
        };
        vec![
            Level::ALL.iter().map(level).collect(),
            vec![self.rules_row(), self.debug_row()],
            vec![
                Page::Friends.row("Take turns at this screen."),
                Page::Challenge.row("Hide a fleet in a link, or open a friend's."),
                row(Item::Introduction, "Introduction", "Three small puzzles that teach the idea."),
                Page::Opponents.row("What has been learnt of you, and of friends."),
                Page::Puzzles.row("Every day's puzzle, with your streak and bests."),
                row(Item::Demonstration, "Demonstration", "A game that plays itself, for a class."),
            ],
        ]
    }

    fn opponents(&self) -> Vec<Vec<Row>> {
        let group = |profile: &ProfileView| {
            let ProfileView { name, title, games, noticed } = profile;
            let games = wording::counted(*games, "game");
            let noticed = (noticed.iter().enumerate())
                .map(|(index, sentence)| row(Item::Noticed(name.clone(), index), "", sentence));
            let forget = match self.forgetting.as_ref() == Some(name) {
                true => format!("Enter again deletes these {games} for good."),
                false => String::new(),
            };
            [row(Item::Face(name.clone()), title, format!("{games}. Enter opens the advisor."))]
                .into_iter()
                .chain(noticed)
                .chain([row(Item::Forget(name.clone()), "Forget", forget)])
                .collect()
        };
        let new =
            self.field(Field::Friend, "New friend", "Type a name, for the advisor to remember.");
        [vec![new]].into_iter().chain(self.profiles.iter().map(group)).collect()
    }

    fn rules_row(&self) -> Row {
        let value = format!("← {} →", wording::rules_title(&self.rules()));
        Row { value, ..row(Item::Rules, "Rules", "") }
    }

    fn debug_row(&self) -> Row {
        let value = if self.debug { "[x] on" } else { "[ ] off" }.to_owned();
        Row { value, ..row(Item::Debug, "Debug", "See its ships, and watch them dodge.") }
    }

    fn field(&self, field: Field, title: &str, about: &str) -> Row {
        let is_chosen = self.selected == Item::Field(field);
        let value = format!("{}{}", self.text(field), if is_chosen { "_" } else { "" });
        Row { value, ..row(Item::Field(field), title, about) }
    }
}

fn puzzle_row(puzzle: &PuzzleView) -> Row {
    let PuzzleView { id, title, details, result, is_perfect } = puzzle;
    let star = if *is_perfect { " ★" } else { "" };
    let result = result.as_ref().map(|result| format!(" · {result}{star}")).unwrap_or_default();
    row(Item::Puzzle(id.clone()), title, format!("{details}{result}"))
}
