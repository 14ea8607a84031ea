//! The files that a run leaves: a CSV row for each game, and shot logs.

use std::path::{Path, PathBuf};

use anyhow::Result;
use evil_battleship::Log;

use super::logs::Logs;
use super::{Contest, Record, Round, Wanted};
use crate::spreadsheet::{Spreadsheet, as_text};

const COLUMNS: [&str; 9] =
    ["seed", "game", "entry", "shooter", "defender", "shots", "forfeit_by", "reason", "detail"];
const SALVO_COLUMNS: [&str; 1] = ["turns"];
const SERIES_COLUMNS: [&str; 2] = ["series", "game_in_series"];

pub struct Archive<'a> {
    contest: &'a Contest,
    csv: Option<Spreadsheet>,
    logs: Logs<'a>,
}

impl<'a> Archive<'a> {
    /// Checks the files that were asked for, so that a bad path shows before any game is played.
    pub fn create(
        contest: &'a Contest,
        csv: Option<&Path>,
        folder: &'a Path,
        wanted: &'a [Wanted],
    ) -> Result<Self> {
        let csv = csv.map(|path| start_csv(path, contest)).transpose()?;
        let endings = match contest.pairings().count() {
            1 => vec![String::new()],
            entries => (1..=entries).map(|entry| format!("-entry-{entry}")).collect(),
        };
        let logs = Logs::create(contest.seed, &contest.games, endings, folder, wanted)?;
        Ok(Self { contest, csv, logs })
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
        let Record { shooter, defender, shots, forfeit } = &round.records[index];
        let log = Log { rules: round.rules, entries: shots.clone() };
        self.logs.save(round.game, index, [shooter, defender], &log, forfeit.as_ref())
    }

    /// Writes the CSV file, and gives the number of logs saved.
    pub fn finish(self) -> Result<u64> {
        self.csv.map_or(Ok(()), Spreadsheet::finish)?;
        Ok(self.logs.saved())
    }
}

fn start_csv(path: &Path, contest: &Contest) -> Result<Spreadsheet> {
    let all_columns = [&COLUMNS[..], &SALVO_COLUMNS, &SERIES_COLUMNS].concat();
    let mut csv = Spreadsheet::prepare(path, &all_columns)?;
    let turns = Vec::from_iter(contest.is_salvo().then_some(SALVO_COLUMNS));
    csv.push((COLUMNS, turns, Vec::from_iter(contest.series.map(|_| SERIES_COLUMNS))))?;
    Ok(csv)
}
