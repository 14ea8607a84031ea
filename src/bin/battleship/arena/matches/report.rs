//! A match's score, for people and for programs.

use std::io::{self, Write};

use evil_battleship::Preset;
use serde::Serialize;

use super::score::Standing;
use super::{Match, Score};
use crate::arena::Series;
use crate::arena::json::VERSION;

pub fn write_text(out: &mut impl Write, contest: &Match, score: &Score) -> io::Result<()> {
    let Match { rules, islands, seed, games, series: Series { length, warm_up }, .. } = contest;
    let rules = Preset::of(rules).map_or_else(|| rules.to_string(), |preset| preset.to_string());
    writeln!(out, "Rules     {rules}")?;
    if *islands > 0 {
        writeln!(out, "Islands   {islands}, drawn for each game")?;
    }
    writeln!(out, "Games     {} to {} of seed {seed}", games.start, games.end - 1)?;
    writeln!(out, "Series    of {length}, each counted from its game {}", warm_up + 1)?;
    if score.games < contest.len() {
        writeln!(out, "Interrupted after {} of {} games.", score.games, contest.len())?;
    }
    let names = score.players.iter().map(|player| player.name.chars().count());
    let width = names.fold("Player".len(), usize::max);
    writeln!(
        out,
        "\n   {:width$}   Wins   Share    95% interval  Shots to win  Forfeits",
        "Player"
    )?;
    let percent = |share: f64| format!("{:.1}%", 100.0 * share);
    let or_dash = |figure: Option<String>| figure.unwrap_or_else(|| "-".to_owned());
    for (number, player) in (1..).zip(&score.players) {
        writeln!(
            out,
            "{number}  {:width$}  {:>5}  {:>6}  {:>14}  {:>12}  {:>8}",
            player.name,
            player.won(),
            or_dash(player.wins.mean().map(percent)),
            or_dash(player.interval().map(|ends| ends.map(percent).join("-"))),
            or_dash(player.shots.mean().map(|shots| format!("{shots:.1}"))),
            player.forfeits.values().sum::<u64>(),
        )?;
    }
    for Standing { name, forfeits, .. } in &score.players {
        for (reason, games) in forfeits {
            writeln!(out, "{name} forfeited {games} ({}), which count as lost.", reason.name())?;
        }
    }
    Ok(())
}

#[derive(Serialize)]
pub struct Json<'a> {
    version: &'static str,
    rules: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    islands: Option<usize>,
    #[serde(flatten)]
    series: Series,
    seed: u64,
    first_game: u64,
    games: u64,
    counted: u64,
    interrupted: bool,
    players: [PlayerJson<'a>; 2],
}

#[derive(Serialize)]
struct PlayerJson<'a> {
    player: String,
    name: &'a str,
    wins: u64,
    share: Option<f64>,
    ci95: Option<[f64; 2]>,
    shots_to_win: Option<f64>,
    forfeits: u64,
    forfeit_reasons: Vec<Forfeits>,
}

#[derive(Serialize)]
struct Forfeits {
    reason: &'static str,
    games: u64,
}

impl<'a> Json<'a> {
    pub fn new(contest: &Match, score: &'a Score) -> Self {
        let player = |index: usize| {
            let standing = &score.players[index];
            let reasons = standing.forfeits.iter();
            PlayerJson {
                player: contest.players[index].to_string(),
                name: &standing.name,
                wins: standing.won(),
                share: standing.wins.mean(),
                ci95: standing.interval(),
                shots_to_win: standing.shots.mean(),
                forfeits: standing.forfeits.values().sum(),
                forfeit_reasons: reasons
                    .map(|(reason, &games)| Forfeits { reason: reason.name(), games })
                    .collect(),
            }
        };
        Self {
            version: VERSION,
            rules: contest.rules.to_string(),
            islands: Some(contest.islands).filter(|&islands| islands > 0),
            series: contest.series,
            seed: contest.seed,
            first_game: contest.games.start,
            games: score.games,
            counted: score.players[0].wins.len(),
            interrupted: score.games < contest.len(),
            players: [0, 1].map(player),
        }
    }
}
