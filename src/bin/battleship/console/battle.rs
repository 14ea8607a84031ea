//! The two sides trade shots.

use std::io::{self, Write};

use evil_battleship::game::{Exchange, Game, Hint, Outcome, Par};
use evil_battleship::players::{Defender, FireError, Mark};
use evil_battleship::{Answer, Cell, CellError, Fleet, ShipRef, Size};

use super::{Console, Stop};

const BANNER: &str = "=============\nLET'S PLAY!!!\n=============";

const HELP: &str = "\
On the grids, M is a miss and H is a hit. On the target grid, a letter or * marks a sunk ship.
  e 5    fire at row e, column 5 (e5 and 5e work too)
  hint   suggest a shot
  undo   take back your last shot
  quit   see the computer's fleet and leave the game";

enum Order {
    Fire(Cell),
    Hint,
    Undo,
}

impl Console {
    /// Plays a new or resumed game until it ends or the player leaves.
    ///
    /// `changed` sees the game at the start, and after each order before any of it is printed.
    pub fn battle(&mut self, game: &mut Game, mut changed: impl FnMut(&Game)) -> io::Result<()> {
        changed(game);
        match self.trade_shots(game, &mut changed) {
            Ok(outcome) => self.announce(game, outcome)?,
            Err(Stop::Quit) => {
                game.reveal();
                changed(game);
            }
            Err(Stop::EndOfInput) => return self.say("The input ended before the game did."),
            Err(Stop::Io(error)) => return Err(error),
        }
        self.show_fleet(game)?;
        let help = if game.is_helped() { ", with help" } else { "" };
        let shots = game.exchanges().len();
        self.say(format_args!("Your shots: {shots}{help}. Seed: {}.", game.setup().seed))
    }

    /// Gives the score to beat.
    pub fn show_par(&mut self, Par { shooter, shots }: Par) -> io::Result<()> {
        self.say(format_args!("Par: {shots}, set by the {shooter} shooter."))
    }

    fn trade_shots(
        &mut self,
        game: &mut Game,
        changed: &mut impl FnMut(&Game),
    ) -> Result<Outcome, Stop> {
        self.say(BANNER)?;
        if game.setup().debug && game.setup().defender == Defender::Fair {
            self.show_fleet(game)?;
        }
        loop {
            if let Some(outcome) = game.outcome() {
                return Ok(outcome);
            }
            self.show_ocean(game)?;
            self.say(game.target_grid())?;
            self.take_turn(game, changed)?;
        }
    }

    /// Takes orders until one of them changes the grids.
    fn take_turn(&mut self, game: &mut Game, changed: &mut impl FnMut(&Game)) -> Result<(), Stop> {
        let size = game.setup().rules.size();
        loop {
            let order = self.ask("Enter Coord: ", HELP, |line| read_order(size, line))?;
            let moves_before = game.exchanges().len();
            let report = carry_out(order, game);
            changed(game);
            self.output.write_all(report.as_bytes())?;
            if game.exchanges().len() != moves_before {
                return Ok(());
            }
        }
    }

    fn announce(&mut self, game: &Game, outcome: Outcome) -> io::Result<()> {
        match outcome {
            Outcome::Won => self.say(format_args!("{}\nYOU WON!!!!", game.target_grid())),
            Outcome::Lost => self.show_ocean(game).and_then(|()| self.say("YOU LOST!!!!")),
        }
    }

    /// The ocean grid records only what became of the ships, so it leaves the misses out.
    fn show_ocean(&mut self, game: &Game) -> io::Result<()> {
        let without_miss = |&mark: &Mark| if mark == Mark::Miss { Mark::Blank } else { mark };
        game.ocean_grid().map_or(Ok(()), |grid| self.say(grid.map(without_miss)))
    }

    fn show_fleet(&mut self, game: &Game) -> io::Result<()> {
        self.say(format_args!("The computer's fleet: {}\n{}", game.witness(), game.witness_grid()))
    }
}

fn read_order(size: Size, line: &str) -> Result<Order, CellError> {
    match line.to_ascii_lowercase().as_str() {
        "hint" => Ok(Order::Hint),
        "undo" => Ok(Order::Undo),
        _ => size.parse_cell(line).map(Order::Fire),
    }
}

/// Applies the order, and gives the lines that tell what came of it.
fn carry_out(order: Order, game: &mut Game) -> String {
    match order {
        Order::Fire(cell) => match game.fire(cell) {
            Ok(exchange) => narrate(game, &exchange),
            Err(FireError::Repeated(_)) => format!("you have already shot at {}\n", spoken(cell)),
            Err(refusal) => format!("{refusal}\n"),
        },
        Order::Hint => game.hint().map(advise).unwrap_or_default(),
        Order::Undo => match game.undo() {
            Some(undone) => format!("Took back {}.\n", spoken(undone.shot.cell)),
            None => "there is no shot to take back\n".to_owned(),
        },
    }
}

fn narrate(game: &Game, Exchange { shot, replies }: &Exchange) -> String {
    let fleet = game.setup().rules.fleet();
    let trace = game.setup().debug.then(|| game.trace()).flatten();
    let mut lines = trace.map(|trace| trace.to_string()).unwrap_or_default();
    lines += &call(fleet, shot.answer, "!!!");
    for reply in replies {
        lines += &format!("Computer Guess: {}\n", spoken(reply.cell));
        lines += &call(fleet, reply.answer, "!");
    }
    lines
}

/// The line that announces an answer. The computer mourns a ship more loudly than the player does.
fn call(fleet: &Fleet, answer: Answer, mourning: &str) -> String {
    let name = match answer.ship() {
        Some(ShipRef::Letter(letter)) => fleet.kind(letter).map(|kind| kind.name()),
        _ => None,
    };
    match (answer, name) {
        (Answer::Miss, _) => "MISS!!!\n".to_owned(),
        (Answer::Hit(_), None) => "HIT!!!\n".to_owned(),
        (Answer::Hit(_), Some(name)) => format!("HIT!!! ({name})\n"),
        (Answer::Sunk(..), name) => {
            format!("YOU SUNK MY {}{mourning}\n", name.as_deref().unwrap_or("ship"))
        }
    }
}

fn advise(Hint { cell, chance, exact }: Hint) -> String {
    let about = if exact { "" } else { "an estimated " };
    let share = chance.map(|chance| {
        format!(" ({about}{:.1}% of the layouts that fit have a ship there)", 100.0 * chance)
    });
    format!("Hint: {}{}\n", spoken(cell), share.unwrap_or_default())
}

/// A cell as the dialogue writes it: `e 5`.
fn spoken(cell: Cell) -> String {
    format!("{} {}", cell.row_letter().to_ascii_lowercase(), cell.col() + 1)
}
