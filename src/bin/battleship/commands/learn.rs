//! `battleship learn`: keep an opponent's games, and show what they say.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use evil_battleship::Rules;
use evil_battleship::frontend::{
    Document, Lesson, PastGame, Profile, ProfileView, game_title, opponent_title,
};
use serde::Serialize;

use crate::failure::Failure;
use crate::input::{is_link, note, read_text, shown};
use crate::options::Global;
use crate::report::print_json;
use crate::store::{Forgotten, Store};

/// How the names of files that hold games usually end.
const EXTENSIONS: [&str; 6] = ["txt", "log", "grid", "csv", "tsv", "json"];

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The opponent; `me` is what the computer has learnt of you. Left out, all are shown
    name: Option<String>,

    /// Finished shot logs, saved games, profiles, or lists of layouts, one to a line
    files: Vec<PathBuf>,

    /// Say what has been noticed
    #[arg(long)]
    show: bool,

    /// Also list the games, with their numbers
    #[arg(long, requires = "name")]
    list: bool,

    /// Take game N out of the profile
    #[arg(long, value_name = "N", requires = "name", conflicts_with_all = ["files", "show", "list"])]
    remove: Option<usize>,

    /// Delete the profile
    #[arg(long, requires = "name", conflicts_with_all = ["files", "show", "list", "remove"])]
    forget: bool,
}

#[derive(Serialize)]
struct ProfileJson {
    name: String,
    title: String,
    games: usize,
    noticed: Vec<String>,
}

#[derive(Serialize)]
struct ProfilesJson {
    profiles: Vec<ProfileJson>,
}

#[derive(Serialize)]
struct LearntJson<'a> {
    #[serde(flatten)]
    profile: ProfileJson,
    added: usize,
    file: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    list: Option<Vec<GameJson>>,
}

#[derive(Serialize)]
struct GameJson {
    number: usize,
    rules: Rules,
    layout: Option<String>,
    shots: usize,
    their_shots: usize,
}

#[derive(Serialize)]
struct ForgottenJson<'a> {
    name: &'a str,
    forgotten: usize,
}

pub fn run(args: &Args, global: &Global) -> Result<(), Failure> {
    let store = Store::locate();
    let Some(name) = &args.name else { return show_all(&store, global) };
    Profile::named(name)?;
    if is_a_file(name) && store.profile(name)?.is_none() {
        let file = shown(Path::new(name));
        return Err(Failure::bad_input(format!(
            "{file} looks like a game, not an opponent; give the name first, as in `battleship learn Ann FILE`"
        )));
    }
    match args.remove {
        Some(number) => report_forgotten(name, store.remove_game(name, number)?, global),
        None if args.forget => report_forgotten(name, store.forget(name)?, global),
        None => learn(name, args, &store, global),
    }
}

fn is_a_file(name: &str) -> bool {
    let path = Path::new(name);
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    path.is_file() || is_link(path) || EXTENSIONS.iter().any(|&known| extension == known)
}

fn learn(name: &str, args: &Args, store: &Store, global: &Global) -> Result<(), Failure> {
    // Every file is read before any is learnt, so that a bad one changes nothing.
    let mut games = Vec::new();
    for file in &args.files {
        let file_name = file.file_name().unwrap_or_default().to_string_lossy();
        let read = || {
            let options = global.reading();
            let text = read_text(Some(file), options.encoding)?;
            let document = Document::read(&text, &options)?;
            if let Document::Shots(reading) = &document {
                reading.notes.iter().for_each(|it| note(&format!("{}: {it}", shown(file))));
            }
            anyhow::Ok(Lesson::of_file(name, &file_name, &text, document)?)
        };
        games.extend(read().with_context(|| format!("cannot learn from {}", shown(file)))?.games);
    }
    let (given, lesson) = (games.len(), Lesson::of(name, games));
    let added = if args.files.is_empty() { 0 } else { store.learn(&lesson)? };
    let profile = store.known_profile(name)?;
    let view = ProfileView::of(&profile);
    let file = &store.profile_path(name).unwrap_or_default().display().to_string();
    let listed = args.list.then(|| (1..).zip(profile.games()));
    if global.json {
        let game = |(number, game): (usize, &PastGame)| GameJson {
            number,
            rules: *game.rules(),
            layout: game.layout().map(ToString::to_string),
            shots: game.our_shots().len(),
            their_shots: game.their_shots().len(),
        };
        let list = listed.map(|games| games.map(game).collect());
        return Ok(print_json(&LearntJson { profile: view.into(), added, file, list })?);
    }
    let mut out = io::stdout();
    if !args.files.is_empty() {
        writeln!(out, "Added {}; {} known already.", games_counted(added), given - added)?;
    }
    show(&view)?;
    for (number, game) in listed.into_iter().flatten() {
        writeln!(out, "{}", game_title(number, game))?;
    }
    Ok(writeln!(out, "The profile is {file}")?)
}

fn report_forgotten(name: &str, forgotten: Forgotten, global: &Global) -> Result<(), Failure> {
    let Forgotten { games, warning } = forgotten;
    warning.iter().for_each(|warning| note(&warning.to_string()));
    if global.json {
        return Ok(print_json(&ForgottenJson { name, forgotten: games })?);
    }
    Ok(writeln!(io::stdout(), "{}: forgot {}.", opponent_title(name), games_counted(games))?)
}

fn show_all(store: &Store, global: &Global) -> Result<(), Failure> {
    let mut views = Vec::new();
    for profile in store.profiles() {
        match profile {
            Ok(profile) => views.push(ProfileView::of(&profile)),
            Err(cause) => writeln!(io::stderr(), "warning: {cause}")?,
        }
    }
    if global.json {
        print_json(&ProfilesJson { profiles: views.into_iter().map(Into::into).collect() })?;
    } else if views.is_empty() {
        writeln!(io::stdout(), "No opponent is known yet; `battleship learn NAME FILE` adds one.")?;
    } else {
        views.iter().try_for_each(show)?;
    }
    Ok(())
}

fn show(view: &ProfileView) -> io::Result<()> {
    writeln!(io::stdout(), "{}: {}", view.title, games_counted(view.games))?;
    view.noticed.iter().try_for_each(|sentence| writeln!(io::stdout(), "  {sentence}"))
}

fn games_counted(games: usize) -> String {
    format!("{games} game{}", if games == 1 { "" } else { "s" })
}

impl From<ProfileView> for ProfileJson {
    fn from(ProfileView { name, title, games, noticed, .. }: ProfileView) -> Self {
        let noticed = noticed.iter().map(ToString::to_string).collect();
        Self { name, title: title.to_string(), games, noticed }
    }
}
