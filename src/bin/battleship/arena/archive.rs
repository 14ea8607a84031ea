//! The files that a run leaves: a CSV row for each game, and shot logs.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::Result;
use evil_battleship::Log;

use super::{Contest, Record, Round};
use crate::output::{Output, make_folder};
use crate::spreadsheet::{Spreadsheet, as_text};

const COLUMNS: [&str; 9] =
    ["seed", "game", "entry", "shooter", "defender", "shots", "forfeit_by", "reason", "detail"];
const SALVO_COLUMNS: [&str; 1] = ["turns"];
const SERIES_COLUMNS: [&str; 2] = ["series", "game_in_series"];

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

pub struct Archive<'a> {
    contest: &'a Contest,
    csv: Option<Spreadsheet>,
    folder: &'a Path,
    wanted: &'a [Wanted],
    saved: u64,
}

impl<'a> Archive<'a> {
    /// Checks the files that were asked for, so that a bad path shows before any game is played.
    pub fn create(
        contest: &'a Contest,
        csv: Option<&Path>,
        folder: &'a Path,
        wanted: &'a [Wanted],
    ) -> Result<Self> {
        for wanted in wanted {
            if let Wanted::Game(game) = wanted {
                let (first, last) = (contest.games.start, contest.games.end - 1);
                anyhow::ensure!(
                    contest.games.contains(game),
                    "game {game} cannot be saved, since this run plays games {first} to {last}"
                );
            }
        }
        let csv = csv.map(|path| start_csv(path, contest)).transpose()?;
        let archive = Self { contest, csv, folder, wanted, saved: 0 };
        if !wanted.is_empty() {
            make_folder(folder)?;
            archive.check_logs_in_the_way()?;
        }
        Ok(archive)
    }

    fn check_logs_in_the_way(&self) -> Result<()> {
        let prefix = format!("seed-{}-game-", self.contest.seed);
        let game_of =
            |name: &str| name.strip_prefix(&prefix)?.split(['-', '.']).next()?.parse().ok();
        let games =
            self.folder.read_dir()?.flatten().filter_map(|it| game_of(it.file_name().to_str()?));
        for game in games.filter(|game| self.contest.games.contains(game) && self.is_wanted(*game))
        {
            for index in 0..self.contest.pairings().count() {
                prepare_log(&self.path_of(game, index))?;
            }
        }
        Ok(())
    }

    fn is_wanted(&self, game: u64) -> bool {
        self.wanted.contains(&Wanted::All) || self.wanted.contains(&Wanted::Game(game))
    }

    fn path_of(&self, game: u64, index: usize) -> PathBuf {
        let has_several = self.contest.pairings().count() > 1;
        let entry = if has_several { format!("-entry-{}", index + 1) } else { String::new() };
        self.folder.join(format!("seed-{}-game-{game}{entry}.log", self.contest.seed))
    }

    /// Adds the round to the CSV file, if there is one.
    pub fn add_rows(&mut self, round: &Round) -> Result<()> {
        let Some(csv) = &mut self.csv else { return Ok(()) };
        for (entry, record) in (1..).zip(&round.records) {
            let names = (as_text(&record.shooter), as_text(&record.defender));
            let forfeit = (record.forfeit.as_ref()).map_or_else(Default::default, |forfeit| {
                (forfeit.side.name(), forfeit.reason.name(), as_text(&forfeit.detail))
            });
            let shots = record.score().map(|score| score.shots);
            let row = (self.contest.seed, round.game, entry, names, shots, forfeit);
            // A list of one or none leaves out the column itself, where an option would be blank.
            let turns = record.score().map(|score| score.turns);
            let turns = Vec::from_iter(self.contest.is_salvo().then_some(turns));
            let place = Vec::from_iter(self.contest.series.map(|it| it.locate(round.game)));
            csv.push((row, turns, place))?;
        }
        Ok(())
    }

    /// Saves the log of the pairing at `index`, if the game was forfeited or is wanted.
    pub fn save_log(&mut self, round: &Round, index: usize) -> Result<Option<PathBuf>> {
        let record = &round.records[index];
        if !self.is_wanted(round.game) && record.forfeit.is_none() {
            return Ok(None);
        }
        let path = self.path_of(round.game, index);
        make_folder(self.folder)?;
        prepare_log(&path)?.write(self.log_text(round, record).as_bytes())?;
        self.saved += 1;
        Ok(Some(path))
    }

    fn log_text(&self, round: &Round, record: &Record) -> String {
        let Round { game, rules, .. } = round;
        let Record { shooter, defender, shots, forfeit } = record;
        let mut text =
            format!("# Game {game} of seed {}: {shooter} against {defender}\n", self.contest.seed);
        text += &Log { rules: *rules, entries: shots.to_vec() }.to_string();
        if let Some(forfeit) = forfeit {
            text += &format!("# {forfeit}\n");
            text.extend(forfeit.last_words.iter().map(|line| format!("# stderr: {line}\n")));
        }
        text
    }

    /// Writes the CSV file, and gives the number of logs saved.
    pub fn finish(self) -> Result<u64> {
        self.csv.map_or(Ok(()), Spreadsheet::finish)?;
        Ok(self.saved)
    }
}

fn prepare_log(path: &Path) -> Result<Output> {
    Output::prepare(path, "a log that the arena saved", |opening| opening.starts_with("# Game "))
}

fn start_csv(path: &Path, contest: &Contest) -> Result<Spreadsheet> {
    let all_columns = [&COLUMNS[..], &SALVO_COLUMNS, &SERIES_COLUMNS].concat();
    let mut csv = Spreadsheet::prepare(path, &all_columns)?;
    let turns = Vec::from_iter(contest.is_salvo().then_some(SALVO_COLUMNS));
    csv.push((COLUMNS, turns, Vec::from_iter(contest.series.map(|_| SERIES_COLUMNS))))?;
    Ok(csv)
}
