//! The shot logs that a run saves.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::Result;
use evil_battleship::Log;

use super::forfeit::Forfeit;
use crate::output::{Output, make_folder};

/// A game whose log is to be saved even if nobody forfeits it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    All,
    Game(u64),
}

impl FromStr for Wanted {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "all" => Ok(Self::All),
            _ => text.parse().map(Self::Game).map_err(|_| "give a game's number, or all"),
        }
    }
}

pub struct Logs<'a> {
    seed: u64,
    /// What tells apart the names of one game's logs.
    endings: Vec<String>,
    folder: &'a Path,
    wanted: &'a [Wanted],
    saved: u64,
}

impl<'a> Logs<'a> {
    /// Checks the logs that were asked for, so that a bad path shows before any game is played.
    pub fn create(
        seed: u64,
        games: &Range<u64>,
        endings: Vec<String>,
        folder: &'a Path,
        wanted: &'a [Wanted],
    ) -> Result<Self> {
        for wanted in wanted {
            if let Wanted::Game(game) = wanted {
                let (first, last) = (games.start, games.end - 1);
                anyhow::ensure!(
                    games.contains(game),
                    "game {game} cannot be saved, since this run plays games {first} to {last}"
                );
            }
        }
        let logs = Self { seed, endings, folder, wanted, saved: 0 };
        if !wanted.is_empty() {
            make_folder(folder)?;
            logs.check_those_in_the_way(games)?;
        }
        Ok(logs)
    }

    /// Saves the log with the ending at `index`, if the game was forfeited or is wanted.
    pub fn save(
        &mut self,
        game: u64,
        index: usize,
        [shooter, defender]: [&str; 2],
        log: &Log,
        forfeit: Option<&Forfeit>,
    ) -> Result<Option<PathBuf>> {
        if !self.is_wanted(game) && forfeit.is_none() {
            return Ok(None);
        }
        let (seed, path) = (self.seed, self.path_of(game, index));
        let mut text = format!("# Game {game} of seed {seed}: {shooter} against {defender}\n{log}");
        if let Some(forfeit) = forfeit {
            text += &format!("# {forfeit}\n");
            text.extend(forfeit.last_words.iter().map(|line| format!("# stderr: {line}\n")));
        }
        make_folder(self.folder)?;
        prepare(&path)?.write(text.as_bytes())?;
        self.saved += 1;
        Ok(Some(path))
    }

    pub fn saved(&self) -> u64 {
        self.saved
    }

    fn check_those_in_the_way(&self, games: &Range<u64>) -> Result<()> {
        let prefix = format!("seed-{}-game-", self.seed);
        let game_of =
            |name: &str| name.strip_prefix(&prefix)?.split(['-', '.']).next()?.parse().ok();
        let found =
            self.folder.read_dir()?.flatten().filter_map(|it| game_of(it.file_name().to_str()?));
        for game in found.filter(|game| games.contains(game) && self.is_wanted(*game)) {
            for index in 0..self.endings.len() {
                prepare(&self.path_of(game, index))?;
            }
        }
        Ok(())
    }

    fn is_wanted(&self, game: u64) -> bool {
        self.wanted.contains(&Wanted::All) || self.wanted.contains(&Wanted::Game(game))
    }

    fn path_of(&self, game: u64, index: usize) -> PathBuf {
        self.folder.join(format!("seed-{}-game-{game}{}.log", self.seed, self.endings[index]))
    }
}

fn prepare(path: &Path) -> Result<Output> {
    Output::prepare(path, "a log that the arena saved", |opening| opening.starts_with("# Game "))
}
