//! `battleship challenge`: hide a fleet in a link, for a friend to shoot at.

use std::path::PathBuf;

use evil_battleship::frontend::{Choices, Opponent};

use super::play::LinkArgs;
use crate::failure::Failure;
use crate::options::Global;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Shoot at the fleet in this link, instead of hiding one
    link: Option<PathBuf>,

    /// Use the line dialogue, even on a terminal
    #[arg(long)]
    plain: bool,

    #[command(flatten)]
    links: LinkArgs,
}

pub fn run(args: &Args, global: &Global) -> Result<(), Failure> {
    let table = args.links.table(global, args.plain);
    if let Some(link) = &args.link {
        return table.resume(table.store.resume(Some(link))?);
    }
    let (rules, opponent) =
        (global.rules_without_islands()?, Opponent::Link { from: table.name.clone() });
    let choices = Choices { opponent, rules, islands: global.islands() };
    table.start(choices.start(global.seed_or_random())?)
}
