//! `battleship engine`: the built-in players on standard input and output.

use std::io::{self, Write};

use evil_battleship::frontend::{Contestant, Placer};
use evil_battleship::{Defender, Strategy};

use crate::failure::Failure;
use crate::options::{Global, ensure_placement_applies};
use crate::protocol::{Engine, Line, LineReader, MAX_LINE, Reply};
use crate::store::Store;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Who answers `shoot`: random, chase, hunt, density, exact, master or learner
    #[arg(long, value_name = "NAME", default_value_t = Strategy::Master)]
    shooter: Strategy,

    /// Weigh the layouts by these habits: uniform, people, or a name given to `learn`
    #[arg(long, value_name = "NAME")]
    opponent: Option<String>,

    /// Who answers `fire`: fair, greedy, evil or nightmare [default: evil, or fair with --placement]
    #[arg(long, value_name = "NAME")]
    defender: Option<Defender>,

    /// How the fair defender draws its fleet: uniform, largest-first, people, apart, rim, or
    /// learner, which hides from the shots of earlier games
    #[arg(long, value_name = "NAME", default_value_t = Placer::Uniform)]
    placement: Placer,
}

pub fn run(args: &Args, global: &Global) -> Result<(), Failure> {
    if global.json {
        return Err(Failure::bad_input("engine speaks the line protocol, which has no JSON form"));
    }
    let usual = if args.placement == Placer::Uniform { Defender::Evil } else { Defender::Fair };
    let defender = args.defender.unwrap_or(usual);
    ensure_placement_applies(args.placement, defender == Defender::Fair)?;
    let mut engine = Engine::new(Contestant::new(args.shooter, defender, args.placement));
    if let Some(name) = &args.opponent {
        engine.face(Store::locate(), name)?;
    }
    let served = serve(&mut engine);
    engine.end_game();
    served
}

fn serve(engine: &mut Engine) -> Result<(), Failure> {
    let mut requests = LineReader::new(io::stdin().lock());
    let mut out = io::stdout().lock();
    loop {
        let reply = match requests.read()? {
            Line::Text(line) => engine.reply(&line),
            Line::TooLong => Some(Reply::Error(format!("the line is over {MAX_LINE} bytes long"))),
            Line::End => None,
        };
        let Some(reply) = reply else { return Ok(()) };
        writeln!(out, "{reply}")?;
        out.flush()?;
    }
}
