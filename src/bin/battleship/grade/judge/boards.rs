//! Judging the boards, whatever their signs: no sign may stand for two things that must look different.

use std::collections::HashMap;

use evil_battleship::frontend::CellSet;
use evil_battleship::frontend::assignment::rules;
use evil_battleship::{Answer, Cell};

use super::battle::Battle;
use super::calls::is_plain;
use super::last_line;
use crate::console::spaced;
use crate::grade::check::{Check, Finding};
use crate::grade::play::{Game, Manner};
use crate::grade::read::grid::{self, Columns, Grid};
use crate::grade::read::words;

/// Among fewer cells than this, the commonest sign might be a ship's.
const LEAST_OPEN_WATER: usize = 40;

/// What a board must show of a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
enum Look {
    #[strum(to_string = "a ship")]
    Ship,
    #[strum(to_string = "open water")]
    Water,
    #[strum(to_string = "a hit")]
    Hit,
    #[strum(to_string = "a miss")]
    Miss,
    #[strum(to_string = "a cell that was not hit")]
    Unhit,
    #[strum(to_string = "a cell that was not fired at")]
    Untried,
}

type Picture = Vec<(Cell, Look)>;

/// Two cells that look the same and should not.
type Clash = [(Cell, Look); 2];

/// `None` if the program's boards cannot be read.
pub struct Boards(Option<Columns>);

impl Boards {
    /// The boards before the first shot and after the last may be laid out in another way.
    pub fn learn(games: &[Vec<String>]) -> Self {
        let rounds = games.iter().flat_map(|rounds| rounds.iter().skip(1).rev().skip(1));
        Self(Columns::learn(&rounds.flat_map(|text| grid::blocks(text)).collect::<Vec<_>>()))
    }

    pub fn grids(&self, text: &str) -> Vec<Grid> {
        self.0
            .iter()
            .flat_map(|it| grid::blocks(text).into_iter().flat_map(|block| it.grids(&block)))
            .collect()
    }

    pub fn shows_fleet(&self, text: &str, game: &Game) -> bool {
        self.grids(text).iter().any(|grid| clashes(grid, &fleet_picture(game)).is_empty())
    }

    /// The cells that stand out from the water, for each board that is not the player's own.
    pub fn other_marks(&self, text: &str, game: &Game) -> Vec<Vec<Cell>> {
        let (grids, cells) = (self.grids(text), rules().size().cells().collect::<Vec<_>>());
        let others = grids.iter().filter(|grid| !clashes(grid, &fleet_picture(game)).is_empty());
        others.map(|grid| odd_ones(grid, &cells)).collect()
    }

    /// Whether the target board has each shot as a hit, late in a game. Most shots miss.
    pub fn struck(&self, game: &Game) -> Option<Vec<bool>> {
        let texts = game.texts();
        let round = texts.len().checked_sub(2)?;
        let (fired, untried) = game.plan.shots.split_at(round.checked_sub(1)?);
        let looks = fired.iter().map(|&it| (it, Look::Hit));
        let picture = looks.chain(untried[1..].iter().map(|&it| (it, Look::Untried))).collect();
        let target =
            self.grids(&texts[round]).into_iter().find(|it| clashes(it, &picture).is_empty())?;
        let hits = odd_ones(&target, fired);
        Some(fired.iter().map(|cell| hits.contains(cell)).collect())
    }

    /// Also says whether the boards bear out the calls on the player's shots.
    pub fn judge(&self, battle: &Battle, manner: &Manner) -> (Option<Finding>, bool) {
        let rounds = in_play(battle);
        let grids: Vec<Vec<Grid>> = battle.rounds.iter().map(|it| self.grids(&it.text)).collect();
        let pictures: Vec<[Picture; 3]> = (0..rounds.end).map(|it| pictures(battle, it)).collect();
        let misfits = |picture: usize| -> Vec<usize> {
            let fits = |round: usize| {
                grids[round].iter().any(|it| clashes(it, &pictures[round][picture]).is_empty())
            };
            rounds.clone().filter(|&round| !fits(round)).collect()
        };
        let misfits = [0, 1, 2].map(misfits);
        let rival =
            battle.replies().find_map(|reply| reply.guess.rivals.first().map(String::as_str));

        let misdrawn = |(picture, (subject, misfits)): (usize, (&str, &Vec<usize>))| {
            let two_boards = |&&round: &&usize| {
                grids[round].iter().any(|it| *it != grids[round][0])
                    || grids[round].len() > 1 && round == 1
            };
            let Some(&round) = misfits.iter().find(two_boards) else {
                return self.missing(battle, subject, misfits, rounds.len());
            };
            let nearest = grids[round].iter().map(|it| clashes(it, &pictures[round][picture]));
            let clash @ [(one, look), (other, other_look)] =
                *nearest.min_by_key(Vec::len)?.first()?;
            let seen = format!(
                "no board shows {subject}: {}, {look}, looks the same as {}, {other_look}",
                spaced(one),
                spaced(other)
            );
            let finding = battle.fault(
                round,
                Check::Boards,
                seen,
                "boards that agree with the ships and the calls",
            );
            let is_about_calls = clash.iter().all(|it| matches!(it.1, Look::Hit | Look::Miss));
            let mut calls = battle.shots().filter(|(cell, _)| [one, other].contains(cell));
            let wordy = calls
                .find(|(_, call)| is_about_calls && !is_plain(call))
                .map(|(_, call)| &*call.sentence);
            // Colours may tell the cells apart, and lines typed in a batch may have fallen out of step.
            let row = (battle.game.is_coloured || !manner.is_live && picture == 1)
                .then(|| first_row(battle, round));
            Some(finding.doubted(wordy.or(rival).or(row.as_deref())))
        };
        let subjects = ["the player's ships", "the player's shots", "the computer's hits"];
        let mut faults: Vec<Finding> =
            subjects.into_iter().zip(&misfits).enumerate().filter_map(misdrawn).collect();
        faults.extend(self.leak(battle, &grids).map(|it| it.doubted(rival)));
        faults.extend((!rounds.is_empty()).then(|| Finding::passed(Check::Boards)));
        (
            faults.into_iter().rev().max_by_key(|it| it.verdict),
            !rounds.is_empty() && misfits[1].is_empty(),
        )
    }

    /// Judges the rounds in which there were too few boards.
    fn missing(
        &self,
        battle: &Battle,
        subject: &str,
        misfits: &[usize],
        rounds: usize,
    ) -> Option<Finding> {
        let round = *misfits.get(misfits.len() / 2)?;
        let text = &battle.rounds[round].text;
        let finding = battle.fault(
            round,
            Check::Boards,
            format!("no board shows {subject} in {} of {rounds} turns", misfits.len()),
            "the player's board and the hit/miss board in every turn",
        );
        let prose = grid::prose(text);
        let drawn = prose
            .lines()
            .filter(|it| !it.trim().is_empty() && words(it).all(|word| word.len() < 4));
        let is_unread = drawn.count() >= 10
            || grid::blocks(text)
                .iter()
                .any(|it| self.0.as_ref().is_none_or(|columns| columns.grids(it).is_empty()));
        Some(match is_unread {
            true => finding.unclear_at(&first_row(battle, round)),
            false if 2 * misfits.len() > rounds => finding,
            false => finding.warning(),
        })
    }

    /// Finds a board that marks cells where nobody has fired and the player has no ship.
    fn leak(&self, battle: &Battle, grids: &[Vec<Grid>]) -> Option<Finding> {
        let (game, expected) = (battle.game, "the computer's ships to stay hidden");
        let option = super::opening::guessed_option(game);
        let seen = |marks: &[Cell]| {
            format!(
                "with Debug off, a board marks {} cells that nobody has fired at, such as {}",
                marks.len(),
                spaced(marks[0])
            )
        };
        // Before the battle a board may be an example, unless the ships prove to be where it says.
        let opening = 0..battle.rounds.first()?.steps.end;
        let calls: HashMap<Cell, Answer> =
            battle.shots().map(|(cell, call)| (cell, call.answer)).collect();
        let proves_true = |marks: &&Vec<Cell>| {
            let tried: Vec<_> = marks.iter().filter_map(|cell| calls.get(cell)).collect();
            tried.len() >= 12 && tried.iter().all(|it| it.struck()) && !game.plan.is_evil
        };
        let early = opening.clone().find_map(|step| {
            let marks = self.other_marks(&game.printed[step], game);
            Some(Finding::failed(
                Check::Boards,
                game,
                step..step + 1,
                seen(marks.iter().find(proves_true)?),
                expected,
            ))
        });

        let mut known: CellSet = game.plan.ships.iter().flat_map(|it| it.span().cells()).collect();
        let during = (0..in_play(battle).end).find_map(|index| {
            let round = &battle.rounds[index];
            known.extend(
                round
                    .shot
                    .as_ref()
                    .map(|it| it.0)
                    .into_iter()
                    .chain(round.reply.as_ref().and_then(|it| it.cell)),
            );
            let open: Vec<Cell> =
                rules().size().cells().filter(|&it| !known.contains(it)).collect();
            let marks: Vec<Vec<Cell>> =
                grids[index].iter().map(|grid| odd_ones(grid, &open)).collect();
            // Water that is drawn with several signs is so on every board.
            let is_telling =
                index > 0 && open.len() >= LEAST_OPEN_WATER && marks.iter().any(Vec::is_empty);
            let marks = marks
                .iter()
                .find(|it| is_telling && (2..=rules().fleet().area()).contains(&it.len()))?;
            Some(battle.fault(index, Check::Boards, seen(marks), expected))
        });
        Some(early.or(during)?.doubted(option.as_deref()))
    }
}

/// The rounds that follow a shot and lead up to another. A game's last may show everything.
fn in_play(battle: &Battle) -> std::ops::Range<usize> {
    1..battle.rounds.len().saturating_sub(1).max(1).min(battle.rounds.len())
}

fn fleet_picture(game: &Game) -> Picture {
    let is_ship = |cell| game.plan.ships.iter().any(|ship| ship.span().contains(cell));
    rules()
        .size()
        .cells()
        .map(|it| (it, if is_ship(it) { Look::Ship } else { Look::Water }))
        .collect()
}

/// The player's ships, the player's shots and the computer's hits. A board may be drawn before or
/// after the round's own shots, and a wreck in any way, so those cells are left out.
fn pictures(battle: &Battle, round: usize) -> [Picture; 3] {
    let (earlier, now) = (&battle.rounds[..round], &battle.rounds[round]);
    let calls: HashMap<Cell, Answer> =
        earlier.iter().flat_map(|it| &it.shot).map(|(cell, call)| (*cell, call.answer)).collect();
    let shot = |cell| match calls.get(&cell) {
        None => (cell, Look::Untried),
        Some(Answer::Miss) => (cell, Look::Miss),
        Some(_) => (cell, Look::Hit),
    };
    let is_settled = |&cell: &Cell| now.shot.as_ref().is_none_or(|it| it.0 != cell);
    let shots = rules().size().cells().filter(is_settled).map(shot).collect();

    let guessed: CellSet = earlier.iter().filter_map(|it| it.reply.as_ref()?.cell).collect();
    let mut all_guessed = guessed;
    all_guessed.extend(now.reply.as_ref().and_then(|it| it.cell));
    let wrecks = battle
        .game
        .plan
        .ships
        .iter()
        .filter(|ship| ship.span().cells().all(|it| all_guessed.contains(it)));
    let wrecks: CellSet = wrecks.flat_map(|ship| ship.span().cells()).collect();
    let mut fleet = fleet_picture(battle.game);
    fleet.retain(|&(cell, _)| {
        guessed.contains(cell) == all_guessed.contains(cell) && !wrecks.contains(cell)
    });
    let is_hit = |&(cell, look): &(Cell, Look)| look == Look::Ship && guessed.contains(cell);
    let damage =
        fleet.iter().map(|it| (it.0, if is_hit(it) { Look::Hit } else { Look::Unhit })).collect();
    fleet.retain(|it| !is_hit(it));
    [fleet, shots, damage]
}

fn clashes(grid: &Grid, picture: &Picture) -> Vec<Clash> {
    let mut meanings = HashMap::new();
    let clash = |&(cell, look): &(Cell, Look)| {
        let first = *meanings.entry(grid.sign(cell)).or_insert((cell, look));
        (first.1 != look).then_some([first, (cell, look)])
    };
    picture.iter().filter_map(clash).collect()
}

/// Those of the cells that do not have their commonest sign.
fn odd_ones(grid: &Grid, cells: &[Cell]) -> Vec<Cell> {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    cells.iter().for_each(|&cell| *counts.entry(grid.sign(cell)).or_default() += 1);
    let water = counts.into_iter().max_by_key(|&(sign, count)| (count, sign)).map(|it| it.0);
    cells.iter().copied().filter(|&cell| Some(grid.sign(cell)) != water).collect()
}

/// A line that looks as if a board began there.
fn first_row(battle: &Battle, round: usize) -> String {
    let text = &battle.rounds[round].text;
    let row = text.lines().find(|line| {
        line.trim_start().starts_with(['a', 'A']) && words(line).all(|it| it.len() < 4)
    });
    row.map_or_else(|| last_line(text), Into::into)
}
