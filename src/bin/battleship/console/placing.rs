//! The player places each ship by coordinate and direction.

use evil_battleship::game::Draft;
use evil_battleship::{Cell, CellError, Direction, Size};

use super::{Console, Stop};

const HELP: &str = "\
Give the ship's top or left end, and then the way that it runs: S (down) or E (right).
  a 1      row a, column 1 (a1 and 1a work too)
  a 1 e    the same, running east
  random   place the remaining ships at random
  quit     leave the game";

/// What the player may say about one ship.
enum Order {
    Place(Cell, Direction),
    Random,
}

impl Console {
    /// Asks for every ship of the draft that has no place.
    pub fn place_fleet(&mut self, draft: &mut Draft) -> Result<(), Stop> {
        while let Some(index) = draft.next_unplaced() {
            self.place_ship(draft, index)?;
            self.say(draft.grid())?;
        }
        Ok(())
    }

    fn place_ship(&mut self, draft: &mut Draft, index: usize) -> Result<(), Stop> {
        self.say(format_args!("Place {}", draft.kind(index).name()))?;
        loop {
            let refusal = match self.ask_order(draft.rules().size())? {
                Order::Place(start, way) => {
                    draft.place(index, start, way).err().map(|e| e.to_string())
                }
                Order::Random => draft.fill().err().map(|e| e.to_string()),
            };
            match refusal {
                Some(cause) => self.say(cause)?,
                None => return Ok(()),
            }
        }
    }

    fn ask_order(&mut self, size: Size) -> Result<Order, Stop> {
        let coordinate = |line: &str| or_random(line, |line| read_coordinate(size, line));
        let Some((start, direction)) = self.ask("Coordinate (row col): ", HELP, coordinate)? else {
            return Ok(Order::Random);
        };
        let direction = match direction {
            None => self.ask("Direction (S/E): ", HELP, |line| or_random(line, read_direction))?,
            given => given,
        };
        Ok(direction.map_or(Order::Random, |direction| Order::Place(start, direction)))
    }
}

/// `None` for the word `random`, and otherwise what `read` makes of the line.
fn or_random<T, E>(line: &str, read: impl Fn(&str) -> Result<T, E>) -> Result<Option<T>, E> {
    (!line.eq_ignore_ascii_case("random")).then(|| read(line)).transpose()
}

/// Reads a cell, with the direction if one follows it.
fn read_coordinate(size: Size, line: &str) -> Result<(Cell, Option<Direction>), CellError> {
    let alone = size.parse_cell(line);
    if let Err(CellError::Malformed(_)) = alone
        && let Some((cell, word)) = line.rsplit_once(' ')
        && let Ok(direction) = read_direction(word)
    {
        return Ok((size.parse_cell(cell)?, Some(direction)));
    }
    Ok((alone?, None))
}

fn read_direction(word: &str) -> Result<Direction, String> {
    match word.to_ascii_lowercase().as_str() {
        "s" | "south" => Ok(Direction::South),
        "e" | "east" => Ok(Direction::East),
        "" => Err("no direction was given; type S (down) or E (right)".to_owned()),
        _ => Err(format!("{word} is not a valid direction; type S (down) or E (right)")),
    }
}
