//! `battleship learn`: keep an opponent's games, and show what they say.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use evil_battleship::habits::Profile;
use evil_battleship::session::wording::counted;
use evil_battleship::session::{Lesson, ProfileView, opponent_title};
use serde_json::json;

use crate::failure::Failure;
use crate::input::{read_text, shown};
use crate::options::Global;
use crate::store::Store;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The opponent; `me` is what the computer has learnt of you. Left out, all are shown
    name: Option<String>,

    /// Finished shot logs, saved games, profiles, or lists of layouts, one to a line
    files: Vec<PathBuf>,

    /// Say what has been noticed
    #[arg(long)]
    show: bool,

    /// Delete the profile
    #[arg(long, requires = "name", conflicts_with_all = ["files", "show"])]
    forget: bool,
}

pub fn run(args: &Args, global: &Global) -> Result<(), Failure> {
    let store = Store::locate();
    let Some(name) = &args.name else { return list(&store, global) };
    Profile::named(name)?;
    let mut out = io::stdout();
    if args.forget {
        let games = store.forget(name)?.games().len();
        if global.json {
            return Ok(writeln!(out, "{}", json!({ "name": name, "forgotten": games }))?);
        }
        return Ok(writeln!(out, "{}: forgot {}.", opponent_title(name), counted(games, "game"))?);
    }
    // Every file is read before any is learnt, so that a bad one changes nothing.
    let mut games = Vec::new();
    for file in &args.files {
        let read = Lesson::read(name, &read_text(Some(file))?, global.rules_spec());
        games.extend(read.with_context(|| format!("cannot learn from {}", shown(file)))?.games);
    }
    let (given, lesson) = (games.len(), Lesson::of(name, games));
    let added = if args.files.is_empty() { 0 } else { store.learn(&lesson)? };
    let view = ProfileView::of(&store.known_profile(name)?);
    let file = store.profile_path(name).unwrap_or_default().display().to_string();
    if global.json {
        let mut report = json!(view);
        (report["added"], report["file"]) = (json!(added), json!(file));
        return Ok(writeln!(out, "{report}")?);
    }
    if !args.files.is_empty() {
        writeln!(out, "Added {}; {} known already.", counted(added, "game"), given - added)?;
    }
    show(&view)?;
    Ok(writeln!(out, "The profile is {file}")?)
}

fn list(store: &Store, global: &Global) -> Result<(), Failure> {
    let mut views = Vec::new();
    for profile in store.profiles() {
        match profile {
            Ok(profile) => views.push(ProfileView::of(&profile)),
            Err(cause) => writeln!(io::stderr(), "warning: {cause:#}")?,
        }
    }
    if global.json {
        writeln!(io::stdout(), "{}", json!({ "profiles": views }))?;
    } else if views.is_empty() {
        writeln!(io::stdout(), "No opponent is known yet; `battleship learn NAME FILE` adds one.")?;
    } else {
        views.iter().try_for_each(show)?;
    }
    Ok(())
}

fn show(view: &ProfileView) -> io::Result<()> {
    writeln!(io::stdout(), "{}: {}", view.title, counted(view.games, "game"))?;
    view.noticed.iter().try_for_each(|sentence| writeln!(io::stdout(), "  {sentence}"))
}
