//! `battleship place`: where to hide a fleet, and how well one is hidden.

use std::io::{self, Write};

use evil_battleship::frontend::{
    Games, Hiding, HidingView, Lasting, Lettering, Rating, ocean_grid, rating_summary,
};
use evil_battleship::{Layout, Position, Rules, Strategy};
use serde::Serialize;

use crate::failure::Failure;
use crate::options::Global;
use crate::progress::while_showing;
use crate::report::print_json;
use crate::store::Store;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Hide from where this opponent has shot in the games of their profile
    #[arg(long, value_name = "NAME", conflicts_with = "rate")]
    opponent: Option<String>,

    /// Rate this layout instead, such as "C:A1-A5 B:C1-F1 S:J2-J4 D:C8-E8 P:H7-H8"
    #[arg(long, value_name = "LAYOUT", num_args = 1..)]
    rate: Option<Vec<String>>,

    /// The games that each shooter plays for a rating [default: as many as are quick]
    #[arg(long, value_name = "N", requires = "rate")]
    #[arg(value_parser = clap::value_parser!(u32).range(2..))]
    games: Option<u32>,
}

#[derive(Serialize)]
struct SuggestionJson {
    rules: Rules,
    fleet: String,
    seed: u64,
    games: usize,
}

#[derive(Serialize)]
struct RatingJson<'a> {
    rules: &'a Rules,
    fleet: String,
    shooters: Vec<LastingJson>,
    weakest: String,
}

#[derive(Serialize)]
struct LastingJson {
    name: Strategy,
    games: usize,
    mean: f64,
    stderr: f64,
}

pub fn run(args: &Args, global: &Global) -> Result<(), Failure> {
    match &args.rate {
        None => suggest(args.opponent.as_deref(), global),
        Some(ships) => {
            if global.islands().is_some() && global.seed.is_none() {
                return Err(Failure::bad_input("give the --seed that says where the islands are"));
            }
            let seed = global.seed.unwrap_or(0);
            let rules = global.playable_rules(seed)?;
            let layout = Layout::parse(&rules, &ships.join(" "))?;
            let games = args.games.map_or(Games::Usual, |games| Games::Each(games as usize));
            let rating = while_showing("Playing", || Rating::of(&rules, &layout, games, seed))?;
            report(&rules, &layout, &rating, global)
        }
    }
}

fn suggest(opponent: Option<&str>, global: &Global) -> Result<(), Failure> {
    let seed = global.seed_or_random();
    let rules = global.playable_rules(seed)?;
    let habits = opponent.map(|name| Store::locate().known_habits(name)).transpose()?;
    let habits = habits.unwrap_or_default();
    let hiding = while_showing("Trying layouts", || Hiding::against(&habits, &rules, seed))?;
    let Hiding { ref layout, games } = hiding;
    if global.json {
        return Ok(print_json(&SuggestionJson { rules, fleet: layout.to_string(), seed, games })?);
    }
    let grid = ocean_grid(layout, &Position::empty(rules));
    let text = HidingView::of(rules, &hiding, &habits, Lettering::Side).text;
    let islands = global.islands().map(|_| format!(" The islands are those of --seed {seed}."));
    Ok(writeln!(io::stdout(), "{grid}\n{text}{}\n{layout}", islands.unwrap_or_default())?)
}

fn report(rules: &Rules, layout: &Layout, rating: &Rating, global: &Global) -> Result<(), Failure> {
    let mut out = io::stdout();
    if global.json {
        let lasting = |&Lasting { shooter: name, games, mean, stderr }| LastingJson {
            name,
            games,
            mean,
            stderr,
        };
        let shooters = rating.shooters.iter().map(lasting).collect();
        let (fleet, weakest) = (layout.to_string(), rating.weakest.ship.to_string());
        return Ok(print_json(&RatingJson { rules, fleet, shooters, weakest })?);
    }
    for Lasting { shooter, games, mean, stderr } in &rating.shooters {
        writeln!(out, "{shooter:8} {mean:5.1} ± {stderr:.1} shots in {games} games")?;
    }
    Ok(writeln!(out, "\n{}", rating_summary(rating, Lettering::Side))?)
}
