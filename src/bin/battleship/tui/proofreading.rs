//! Reads the screens in every language, in the smallest window, for words that are not of that
//! language and for lines that are cut off.

use std::collections::BTreeSet;
use std::fs;

use evil_battleship::frontend::{Choices, Language, Level, Name, Opponent};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use regex::Regex;
use tempfile::{TempDir, tempdir};

use super::command::Command;
use super::screens::Page;
use super::*;
use crate::store::Store;

/// The keys whose caps are the same everywhere.
const KEYS: &str = "Enter Esc Tab";
/// A longer page of the menu only goes on with more lines of the same kind.
const MOST_ROWS: usize = 16;
/// These leave the screen, write a file, or only make the test slow.
const UNTRIED: [Command; 5] =
    [Command::Help, Command::Quit, Command::Back, Command::Export, Command::NextRules];

struct Proofreader {
    word: Regex,
    /// A link, a path, or a command that is quoted.
    not_prose: Regex,
    /// A fault joins it, so as to be reported only once.
    vocabulary: BTreeSet<String>,
    /// Each with a screen on which it stood.
    faults: Vec<(String, String)>,
}

impl Proofreader {
    fn new(language: Language) -> Self {
        let files = fs::read_dir(format!("locales/{}", language.tag())).unwrap();
        let text: String =
            files.map(|it| fs::read_to_string(it.unwrap().path()).unwrap()).collect();
        let syntax = r"(?m)^#.*|^[\w-]+ =|\$\w+|\{ [\w-]+ \}|[A-Z]+\(|\[[\w-]+\]|`.*?`";
        let prose = Regex::new(syntax).unwrap().replace_all(&text, " ") + KEYS;
        let word = Regex::new(r"\p{L}{2,}").unwrap();
        let vocabulary = word.find_iter(&prose).map(|it| it.as_str().to_lowercase()).collect();
        let not_prose = Regex::new(r"(?s)#open/.*| /\w.*?\.json|`.*?`").unwrap();
        Self { word, not_prose, vocabulary, faults: Vec::new() }
    }

    fn read(&mut self, app: &mut App) {
        while app.is_busy() {
            std::thread::sleep(Duration::from_millis(1));
            app.poll();
        }
        for page in [Some(0), Some(1), None] {
            app.help_page = page;
            let mut buffer = Buffer::empty(Rect::from((Position::ORIGIN, view::SMALLEST)));
            view::draw(app, &mut buffer, &mut LastFrame::default(), Theme::Colour, 0);
            let line = |row: Rect| String::from_iter(row.positions().map(|at| buffer[at].symbol()));
            self.check(&Vec::from_iter(buffer.area.rows().map(line)).join("\n"));
        }
    }

    fn check(&mut self, screen: &str) {
        for line in screen.lines().filter(|line| line.contains(view::CUT)) {
            if self.vocabulary.insert(line.to_owned()) {
                self.faults.push((line.to_owned(), screen.to_owned()));
            }
        }
        let text = self.not_prose.replace_all(screen, " ");
        for word in self.word.find_iter(&text).map(|it| it.as_str().to_lowercase()) {
            let is_ship = word.chars().all(|letter| word.starts_with(letter));
            if !is_ship && self.vocabulary.insert(word.clone()) {
                self.faults.push((word, screen.to_owned()));
            }
        }
    }

    fn press(&mut self, app: &mut App, command: Command) {
        app.handle(Input::Key(app.screen().keymap().key(command)));
        self.read(app);
    }

    /// Gives each command of the open screen, and of those that open over it.
    fn try_commands(&mut self, app: &mut App) {
        let (depth, mut tried) = (app.scenes.len(), UNTRIED.to_vec());
        while let Some(command) = offered(app).into_iter().find(|it| !tried.contains(it))
            && app.scenes.len() == depth
        {
            tried.push(command);
            self.press(app, command);
            if app.scenes.len() > depth {
                self.try_commands(app);
                app.scenes.truncate(depth);
            }
        }
    }

    /// Picks these lines of the menu, and then each line of a page that has not been seen.
    fn browse(&mut self, picks: &[usize], seen: &mut Vec<Page>) {
        let (mut app, _data) = open(Start::Menu);
        picks.iter().for_each(|&index| app.handle(Input::Pick(index)));
        self.read(&mut app);
        if !app.scenes.is_empty() {
            self.try_commands(&mut app);
        } else if !seen.contains(&app.menu.page) {
            seen.push(app.menu.page);
            for index in 0..app.menu.groups().iter().flatten().count().min(MOST_ROWS) {
                self.browse(&[picks, &[index]].concat(), seen);
            }
        }
    }

    /// Plays a small game to its end by the hints, and looks at all that it then offers.
    fn play(&mut self, level: Level, rules: &str) {
        let (opponent, rules) = (Opponent::Level { level, debug: true }, rules.parse().unwrap());
        let stage = Choices { opponent, rules, islands: None }.start(1).unwrap();
        let (mut app, _data) = open(Start::New(stage));
        self.read(&mut app);
        if offered(&app).contains(&Command::Shuffle) {
            self.press(&mut app, Command::Shuffle);
            self.press(&mut app, Command::Begin);
        }
        while offered(&app).contains(&Command::Hint) {
            self.press(&mut app, Command::Hint);
            self.press(&mut app, Command::Fire);
        }
        assert!(offered(&app).contains(&Command::Review));
        self.try_commands(&mut app);
    }
}

fn open(start: Start) -> (App<'static>, TempDir) {
    let data = tempdir().unwrap();
    let (store, name, guests) = (Store::within(data.path()), Name::default(), Default::default());
    let host = Host { store, name, seed: Some(1), guests, link: &|it| it.to_link() };
    (App::new(start, host), data)
}

fn offered(app: &App) -> Vec<Command> {
    app.screen().keymap().offers.into_iter().map(|(command, _)| command).collect()
}

#[test]
fn each_language_has_the_screen_to_itself_and_fits_it() {
    let mut report = String::new();
    for language in Language::all() {
        let mut reader = Proofreader::new(language);
        language.speak(|| {
            reader.browse(&[], &mut Vec::new());
            reader.play(Level::Nightmare, "size=6x6 fleet=C5,B4,S3 reveal=hits");
            reader.play(Level::Solo, "size=6x6 fleet=C5,B4");
        });
        for (fault, screen) in reader.faults {
            report += &format!("FAULT in {}: {fault}\n{screen}\n", language.tag());
        }
    }
    assert!(report.is_empty(), "{report}");
}

#[test]
fn a_word_of_another_language_is_found_and_so_is_part_of_one() {
    let mut reader = Proofreader::new("de".parse().unwrap());
    reader.check("Kreuzer versenkt, E5 miss, Schlachtsch");
    assert_eq!(Vec::from_iter(reader.faults.iter().map(|it| &it.0)), ["miss", "schlachtsch"]);
}
