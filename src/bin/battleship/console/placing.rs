//! The player places each ship by coordinate and direction.

use evil_battleship::frontend::{Placing, PlacingCommand};
use evil_battleship::{Cell, CellError, Direction, LayoutError, ShipKind, Size, Span};

use super::order::read_cells;
use super::{Console, Stop};

const HELP: &str = "\
Give the ship's top or left end, and then the way that it runs: S (down) or E (right).
  a 1      row a, column 1 (a1 and 1a work too)
  a 1 e    the same, running east
  a1 a5    both ends
  random   place the remaining ships at random
  hide     place the whole fleet where it is slow to be found
  quit     leave the game";

impl Console {
    /// Asks for every ship that has no place.
    pub fn place_fleet(&mut self, placing: &mut Placing) -> Result<(), Stop> {
        let view = placing.view();
        if let Some(hand_over) = &view.hand_over {
            self.hand_over("", hand_over)?;
            self.print(&view.title)?;
            let _ = placing.apply(PlacingCommand::Ready);
        }
        // What cannot be wiped afterwards is never shown.
        let is_shown = !placing.is_secret() || self.screen.is_some();
        let echo = self.echo;
        self.echo &= is_shown;
        let placed = self.place_ships(placing, is_shown);
        self.echo = echo;
        placed?;
        if placing.is_secret() && is_shown {
            self.pause("Press Enter to hide your fleet. ")?;
        }
        Ok(())
    }

    fn place_ships(&mut self, placing: &mut Placing, is_shown: bool) -> Result<(), Stop> {
        if !placing.rules().islands().is_empty() && placing.view().next_unplaced.is_some() {
            self.show_draft(placing)?;
        }
        while let Some(ship) = placing.view().next_unplaced {
            let kind = placing.rules().fleet().ships()[ship];
            self.print(format_args!("Place {}", kind.name()))?;
            loop {
                let command = self.ask_place(placing, ship, kind)?;
                match placing.apply(command) {
                    Ok(()) => break,
                    Err(_) if !is_shown => self.print("that ship cannot go there")?,
                    Err(refusal) => self.print(refusal)?,
                }
            }
            if is_shown { self.show_draft(placing)? } else { self.print("")? }
        }
        Ok(())
    }

    fn show_draft(&mut self, placing: &Placing) -> std::io::Result<()> {
        placing.draft().map_or(Ok(()), |draft| self.print(draft.grid()))
    }

    fn ask_place(
        &mut self,
        placing: &Placing,
        ship: usize,
        kind: ShipKind,
    ) -> Result<PlacingCommand, Stop> {
        let size = placing.rules().size();
        let coordinate = |line: &str| or_command(line, |line| read_coordinate(size, kind, line));
        let (start, direction) = match self.ask("Coordinate (row col): ", HELP, coordinate)? {
            Typed::Command(command) => return Ok(command),
            Typed::Answer((start, Some(direction))) => (start, Typed::Answer(direction)),
            Typed::Answer((start, None)) => {
                (start, self.ask("Direction (S/E): ", HELP, |it| or_command(it, read_direction))?)
            }
        };
        Ok(match direction {
            Typed::Command(command) => command,
            Typed::Answer(direction) => PlacingCommand::Place {
                ship,
                start,
                vertical: direction == placing.direction(true),
            },
        })
    }
}

/// The answer to a question, or a word that places the ships instead.
enum Typed<T> {
    Answer(T),
    Command(PlacingCommand),
}

fn or_command<T, E>(line: &str, read: impl Fn(&str) -> Result<T, E>) -> Result<Typed<T>, E> {
    match line.to_ascii_lowercase().as_str() {
        "random" => Ok(Typed::Command(PlacingCommand::Fill)),
        "hide" => Ok(Typed::Command(PlacingCommand::Suggest)),
        _ => read(line).map(Typed::Answer),
    }
}

/// Reads a cell, with the direction if one, or the ship's other end, follows it.
fn read_coordinate(
    size: Size,
    kind: ShipKind,
    line: &str,
) -> Result<(Cell, Option<Direction>), String> {
    let alone = size.parse_cell(line);
    if let Err(CellError::Malformed(_)) = alone {
        if let Some((cell, word)) = line.rsplit_once(' ')
            && let Ok(direction) = read_direction(word)
        {
            return Ok((size.parse_cell(cell).map_err(|it| it.to_string())?, Some(direction)));
        }
        if let Ok(&[one, other]) = read_cells(size, &line.replace('-', " ")).as_deref() {
            let span = Span::between(one, other).map_err(|cause| cause.to_string())?;
            if span.length() != kind.length() {
                return Err(LayoutError::WrongLength(kind, span).to_string());
            }
            return Ok((span.start(), Some(span.direction())));
        }
    }
    Ok((alone.map_err(|cause| cause.to_string())?, None))
}

fn read_direction(word: &str) -> Result<Direction, String> {
    match word.to_ascii_lowercase().as_str() {
        "s" | "south" | "d" | "down" | "v" | "vertical" => Ok(Direction::South),
        "e" | "east" | "r" | "right" | "across" | "h" | "horizontal" => Ok(Direction::East),
        "" => Err("no direction was given; type S (down) or E (right)".to_owned()),
        _ => Err(format!("{word} is not a valid direction; type S (down) or E (right)")),
    }
}
