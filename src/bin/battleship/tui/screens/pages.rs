//! The lines of the menu's pages.

use std::path::PathBuf;

use evil_battleship::frontend::{
    GameSummary, LadderStage, Level, LevelView, ProfileView, PuzzleId, PuzzleView, StageView, rules,
};

use super::MenuScreen;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Home,
    More,
    Ladder,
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
    /// Starts the current stage of the ladder.
    Play,
    Stage(LadderStage),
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
    /// Its title, and what it is for.
    pub fn words(self) -> (String, String) {
        match self {
            Self::Home => Default::default(),
            Self::Games => (say!("terminal-games"), say!("terminal-games-about")),
            Self::More => (say!("terminal-more"), say!("terminal-more-about")),
            Self::Ladder => (say!("terminal-ladder"), say!("terminal-ladder-about")),
            Self::Friends => (say!("terminal-friends"), say!("terminal-friends-about")),
            Self::Challenge => (say!("terminal-challenge"), say!("terminal-challenge-about")),
            Self::Puzzles => (say!("terminal-puzzles"), say!("terminal-puzzles-about")),
            Self::Opponents => (say!("terminal-opponents"), say!("terminal-opponents-about")),
        }
    }
}

impl MenuScreen {
    /// The open page's lines, in groups.
    pub fn groups(&self) -> Vec<Vec<Row>> {
        use Field::{FirstName, Friend, Link, Number, SecondName};
        let (puzzles, page, field) = (&self.puzzles, Item::Page, Item::Field);
        let level = |it: &LevelView| row(Item::Level(it.level), &it.title, &it.description);
        let groups = match self.page {
            Page::Home => self.home(),
            Page::More => vec![
                self.levels.iter().map(level).collect(),
                self.rows([Item::Rules, Item::Debug]),
                self.rows([
                    page(Page::Ladder),
                    page(Page::Challenge),
                    Item::Introduction,
                    page(Page::Opponents),
                    page(Page::Puzzles),
                    Item::Demonstration,
                ]),
            ],
            Page::Ladder => vec![self.ladder.stages.iter().map(stage_row).collect()],
            Page::Friends => vec![
                self.rows([Item::StartFriends]),
                self.rows([field(FirstName), field(SecondName), Item::HeadStart, Item::Rules]),
            ],
            Page::Challenge => vec![
                self.rows([Item::MakeLink, field(FirstName), Item::Rules]),
                self.rows([field(Link)]),
            ],
            Page::Puzzles => vec![
                self.rows([field(Number)]),
                puzzles.introduction.iter().map(puzzle_row).collect(),
                puzzles.today.iter().chain(&puzzles.archive).map(puzzle_row).collect(),
            ],
            Page::Opponents => {
                let known = self.profiles.iter().map(|profile| self.opponent(profile));
                [self.rows([field(Friend)])].into_iter().chain(known).collect()
            }
            Page::Games => vec![self.games.iter().map(game_row).collect()],
        };
        groups.into_iter().filter(|group| !group.is_empty()).collect()
    }

    fn home(&self) -> Vec<Vec<Row>> {
        let StageView { title, details, .. } = self.ladder.current.clone();
        let about = say!("terminal-play-about", stage = title, details = details);
        let mut main = vec![row(Item::Play, say!("terminal-play"), about)];
        if let Some(puzzle) = &self.puzzles.today {
            // There is no room for both the details and the result.
            let about = score(puzzle).unwrap_or(puzzle.details.to_string());
            let about = say!("terminal-todays", title = puzzle.title.clone(), about = about);
            main.push(row(Item::Puzzle(puzzle.id), say!("terminal-puzzle"), about));
        }
        main.extend(self.rows([Item::Page(Page::Friends), Item::Advisor]));
        match &self.games[..] {
            [] => {}
            [(path, GameSummary { title, progress, .. })] => {
                let (game, progress) = (title.clone(), progress.clone());
                let about = say!("terminal-continue-about", game = game, progress = progress);
                main.push(row(Item::Continue(path.clone()), say!("terminal-continue"), about));
            }
            _ => main.push(self.row(Item::Page(Page::Games))),
        }
        // What Play would start is never out of sight.
        let rest = [(Item::Page(Page::More), true), (Item::Debug, self.debug)];
        let shown = rest.into_iter().filter(|(item, is_shown)| *is_shown || *item == self.selected);
        vec![main, self.rows(shown.map(|(item, _)| item))]
    }

    fn opponent(&self, ProfileView { name, title, games, noticed, .. }: &ProfileView) -> Vec<Row> {
        let face =
            row(Item::Face(name.clone()), title, say!("terminal-opponent-about", games = *games));
        let noticed = (noticed.iter().enumerate())
            .map(|(index, sentence)| row(Item::Noticed(name.clone(), index), "", sentence));
        let warning = match self.forgetting.as_ref() == Some(name) {
            true => say!("terminal-forget-about", games = *games),
            false => String::new(),
        };
        let forget = row(Item::Forget(name.clone()), say!("terminal-forget"), warning);
        [face].into_iter().chain(noticed).chain([forget]).collect()
    }

    fn rows(&self, items: impl IntoIterator<Item = Item>) -> Vec<Row> {
        items.into_iter().map(|item| self.row(item)).collect()
    }

    /// A line whose words are fixed.
    fn row(&self, item: Item) -> Row {
        use Field::{FirstName, Friend, Link, Number, SecondName};
        let (title, about) = match item {
            Item::Page(page) => page.words(),
            Item::Advisor => (say!("terminal-open-advisor"), say!("terminal-open-advisor-about")),
            Item::Introduction => {
                (say!("terminal-introduction"), say!("terminal-introduction-about"))
            }
            Item::Demonstration => {
                (say!("terminal-demonstration"), say!("terminal-demonstration-about"))
            }
            Item::StartFriends => (say!("terminal-start"), say!("terminal-start-about")),
            Item::MakeLink => (say!("terminal-make-link"), say!("terminal-make-link-about")),
            Item::Rules => (say!("terminal-rules"), String::new()),
            Item::Debug => (say!("terminal-debug"), say!("terminal-debug-about")),
            Item::HeadStart => (say!("terminal-head-start"), say!("terminal-head-start-about")),
            Item::Field(FirstName) if self.page == Page::Challenge => {
                (say!("terminal-your-name"), say!("terminal-your-name-about"))
            }
            Item::Field(FirstName) => (say!("terminal-first"), say!("terminal-first-about")),
            Item::Field(SecondName) => (say!("terminal-second"), say!("terminal-second-about")),
            Item::Field(Link) => (say!("terminal-open-link"), say!("terminal-open-link-about")),
            Item::Field(Number) => (say!("terminal-number"), say!("terminal-number-about")),
            Item::Field(Friend) => (say!("terminal-new-friend"), say!("terminal-new-friend-about")),
            _ => Default::default(),
        };
        let value = match item {
            Item::Rules => format!("← {} →", rules::title(&self.rules())),
            Item::HeadStart => format!("← {} →", self.head_start),
            Item::Debug => say!("terminal-switch", is_on = self.debug),
            Item::Field(field) => self.text(field) + if self.selected == item { "_" } else { "" },
            _ => String::new(),
        };
        Row { item, title, value, about }
    }
}

fn stage_row(stage: &StageView) -> Row {
    let value = if stage.is_open { stage.stars.signs() } else { " – ".into() };
    Row { value, ..row(Item::Stage(stage.stage), &stage.title, &stage.details) }
}

fn puzzle_row(puzzle: &PuzzleView) -> Row {
    let score = score(puzzle).map(|score| format!(" · {score}")).unwrap_or_default();
    row(Item::Puzzle(puzzle.id), &puzzle.title, format!("{}{score}", puzzle.details))
}

fn score(puzzle: &PuzzleView) -> Option<String> {
    Some(format!("{} {}", puzzle.stars.as_ref()?.signs(), puzzle.result.as_ref()?))
}

/// Copies of a game differ at least in their files' names.
fn game_row((path, game): &(PathBuf, GameSummary)) -> Row {
    let parts = [&game.title, &game.progress].into_iter().chain(&game.last_shot);
    let about = parts.map(ToString::to_string).collect::<Vec<_>>().join(" · ");
    row(Item::Continue(path.clone()), path.file_stem().unwrap_or_default().display(), about)
}
