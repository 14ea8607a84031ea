//! The files that a match leaves: a CSV row for each game, and each player's shot log.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{Match, Played};
use crate::arena::Wanted;
use crate::arena::logs::Logs;
use crate::spreadsheet::{Spreadsheet, as_text};

const COLUMNS: [&str; 11] = [
    "seed",
    "game",
    "series",
    "game_in_series",
    "first",
    "winner",
    "winner_name",
    "shots_1",
    "shots_2",
    "reason",
    "detail",
];

pub struct Records<'a> {
    contest: &'a Match,
    csv: Option<Spreadsheet>,
    logs: Logs<'a>,
}

impl<'a> Records<'a> {
    /// Checks the files that were asked for, so that a bad path shows before any game is played.
    pub fn create(
        contest: &'a Match,
        csv: Option<&Path>,
        folder: &'a Path,
        wanted: &'a [Wanted],
    ) -> Result<Self> {
        let mut csv = csv.map(|path| Spreadsheet::prepare(path, &COLUMNS)).transpose()?;
        csv.iter_mut().try_for_each(|csv| csv.push(COLUMNS))?;
        let endings = vec!["-player-1".to_owned(), "-player-2".to_owned()];
        let logs = Logs::create(contest.seed, &contest.games, endings, folder, wanted)?;
        Ok(Self { contest, csv, logs })
    }

    pub fn add_row(&mut self, played: &Played) -> Result<()> {
        let Played { game, names, first, winner, logs, forfeit } = played;
        let Some(csv) = &mut self.csv else { return Ok(()) };
        let forfeit = forfeit.as_ref().map(|it| (it.reason.name(), as_text(&it.detail)));
        csv.push((
            (self.contest.seed, game, self.contest.series.locate(*game)),
            (first + 1, winner + 1, as_text(&names[*winner])),
            logs.each_ref().map(|log| log.entries.len()),
            forfeit.unwrap_or_default(),
        ))
    }

    /// Saves both players' logs if the game was forfeited or is wanted, and gives their paths.
    pub fn save_logs(&mut self, played: &Played) -> Result<Vec<PathBuf>> {
        let Played { game, names, logs, forfeit, .. } = played;
        let save = |player: usize| {
            let players = [&names[player][..], &names[1 - player]];
            self.logs.save(*game, player, players, &logs[player], forfeit.as_ref()).transpose()
        };
        (0..2).filter_map(save).collect()
    }

    /// Writes the CSV file, and gives the number of logs saved.
    pub fn finish(self) -> Result<u64> {
        self.csv.map_or(Ok(()), Spreadsheet::finish)?;
        Ok(self.logs.saved())
    }
}
