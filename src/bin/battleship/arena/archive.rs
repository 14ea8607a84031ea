//! The files that a run leaves: a CSV row for each game, and shot logs.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, Result};
use evil_battleship::position::Log;

use super::{Contest, Record, Round};
use crate::spreadsheet::{self, as_text};

const COLUMNS: [&str; 9] =
    ["seed", "game", "entry", "shooter", "defender", "shots", "forfeit_by", "reason", "detail"];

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
    csv: Option<csv::Writer<File>>,
    folder: &'a Path,
    wanted: &'a [Wanted],
    saved: u64,
}

impl<'a> Archive<'a> {
    /// Makes the files that were asked for, so that a bad path shows before any game is played.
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
        if !wanted.is_empty() {
            make_folder(folder)?;
        }
        let csv = csv.map(|path| start_csv(path, contest));
        Ok(Self { contest, csv: csv.transpose()?, folder, wanted, saved: 0 })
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
            csv.serialize((row, turns, place)).context("cannot write the CSV file")?;
        }
        Ok(())
    }

    /// Saves the log of the pairing at `index`, if the game was forfeited or is wanted.
    pub fn save_log(&mut self, round: &Round, index: usize) -> Result<Option<PathBuf>> {
        let (game, record) = (round.game, &round.records[index]);
        let is_wanted = [Wanted::All, Wanted::Game(game)].iter().any(|it| self.wanted.contains(it));
        if !is_wanted && record.forfeit.is_none() {
            return Ok(None);
        }
        let entry =
            if round.records.len() > 1 { format!("-entry-{}", index + 1) } else { String::new() };
        let path = self.folder.join(format!("seed-{}-game-{game}{entry}.log", self.contest.seed));
        make_folder(self.folder)?;
        fs::write(&path, self.log_text(round, record))
            .with_context(|| format!("cannot write {}", path.display()))?;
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

    /// Completes the CSV file, and gives the number of logs saved.
    pub fn finish(self) -> Result<u64> {
        self.csv.map_or(Ok(()), |mut csv| csv.flush()).context("cannot write the CSV file")?;
        Ok(self.saved)
    }
}

fn make_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)
        .with_context(|| format!("cannot make the folder {}", folder.display()))
}

fn start_csv(path: &Path, contest: &Contest) -> Result<csv::Writer<File>> {
    let turns = contest.is_salvo().then_some("turns");
    let series = contest.series.iter().flat_map(|_| ["series", "game_in_series"]);
    spreadsheet::create(path, COLUMNS.into_iter().chain(turns).chain(series))
}
