//! `battleship advise`: the chance of a ship in each cell, and the shot to take.

use std::io::Write;
use std::path::PathBuf;

use evil_battleship::Strategy;
use evil_battleship::frontend::{AdviceView, Advisor, AdvisorCommand, Habits, Lettering};

use crate::console::{Adviser, Console};
use crate::failure::Failure;
use crate::input::{Input, note};
use crate::options::Global;
use crate::progress::while_showing;
use crate::report::{AdviceJson, PositionReport, Source, print_json};
use crate::store::Store;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A shot log, a pasted grid or a saved game; standard input if left out or -
    file: Option<PathBuf>,

    /// Follow a game played elsewhere, shot by shot, starting from FILE if there is one
    #[arg(short, long)]
    interactive: bool,

    /// Who advises: random, chase, hunt, density, exact, master or learner
    #[arg(long, value_name = "NAME", default_value_t = Strategy::Master)]
    shooter: Strategy,

    /// Weigh the layouts by these habits: uniform, people, or a name given to `learn`
    #[arg(long, value_name = "NAME")]
    opponent: Option<String>,

    /// Also choose N cells to fire as one volley
    #[arg(long, value_name = "N", conflicts_with = "interactive")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    volley: Option<u16>,

    /// Draw the letters along the top, as in Russian play
    #[arg(long)]
    letters_on_top: bool,
}

pub fn run(args: &Args, global: &Global) -> Result<(), Failure> {
    let input = match args.file.as_deref() {
        // The dialogue needs standard input for itself.
        file if args.interactive && file.is_none_or(|path| path == "-") => {
            Input::of("", &global.reading())?
        }
        file => Input::read(file, global)?,
    };
    let reading = input.reading(global)?;
    let sent = Some(reading.shared()).filter(|it| it.opponent.is_some() && args.opponent.is_none());
    let mut source = Source::from(reading);
    if args.letters_on_top && source.lettering == Lettering::Side {
        source.lettering = Lettering::Top;
    }
    let (store, shooter, seed) = (Store::locate(), args.shooter, global.seed.unwrap_or(0));
    let adviser = Adviser { shooter, seed, hiding_seed: global.seed_or_random() };
    let mut advisor = Advisor::of(source.log.clone(), source.lettering);
    if let Some(mut sent) = sent {
        sent.lettering = Some(source.lettering);
        advisor.apply(AdvisorCommand::Load(sent))?;
        advisor.view().notices.iter().for_each(|notice| note(&notice.to_string()));
    }
    let usual = (shooter == Strategy::Learner && !advisor.has_opponent()).then_some(Habits::PEOPLE);
    let facing = args.opponent.as_deref().or(usual).map(|it| AdvisorCommand::Opponent(it.into()));

    if args.interactive {
        facing.map(|command| store.instruct(&mut advisor, command)).transpose()?;
        Console::open(global.json).follow(&mut advisor, adviser, &store)?;
        if !global.json {
            return Ok(());
        }
        source = Source { log: advisor.log().clone(), lines: Vec::new(), ..source };
    } else {
        facing.map(|command| advisor.apply(command)).transpose()?;
    }
    // A slip in a name that was typed is refused, but a link may name a stranger.
    let habits = if args.opponent.is_some() { Store::known_habits } else { Store::habits };
    let habits = habits(&store, advisor.opponent())?;
    source.check(false)?;
    source.log.caution().iter().for_each(|caution| note(&caution.to_string()));
    let AdviceView { figures: mut advice, assumptions, .. } =
        while_showing("Counting the layouts", || adviser.advise(&advisor, &habits))?;
    if let Some(shots) = args.volley {
        let prior = habits.prior(advisor.rules());
        advice.volley =
            Some(shooter.choose_volley_given(&advice.position, &prior, shots.into(), seed));
    }
    if global.json {
        return Ok(print_json(&AdviceJson::of(&advice))?);
    }
    let mut out = anstream::stdout();
    writeln!(out, "{}", PositionReport { advice: &advice, lettering: source.lettering })?;
    for (index, sentence) in assumptions.iter().enumerate().filter(|_| advisor.has_opponent()) {
        writeln!(out, "{:15}{sentence}", if index == 0 { "Opponent:" } else { "" })?;
    }
    Ok(())
}
