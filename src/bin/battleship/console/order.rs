//! What a player can type in a battle.

use evil_battleship::{Cell, CellError, Size};

const HELP: &str = "\
On the grids, M is a miss and H is a hit. On the target grid, a letter or * marks a sunk ship.
  e 5    fire at row e, column 5 (e5 and 5e work too)
  hint   suggest a shot
  undo   take back your last shot
  quit   see the computer's fleet and leave the game";

const VOLLEY_HELP: &str = "\
On the grids, M is a miss and H is a hit. On the target grid, a letter or * marks a sunk ship.
  e5 c3 g7   mark cells, on one line or several; the volley is fired once it is whole
  drop e5    unmark a cell
  hint       suggest a volley
  undo       take back your last volley
  quit       leave the game";

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Order {
    Cells(Vec<Cell>),
    Drop(Vec<Cell>),
    Hint,
    Undo,
    Finish,
}

/// The turn that an order is for.
#[derive(Debug, Clone, Copy)]
pub struct Question {
    pub size: Size,
    pub volley: usize,
    pub marked: usize,
    /// Whether Enter alone takes the certain hits.
    pub offers_finish: bool,
}

impl Question {
    pub fn prompt(self) -> String {
        match (self.volley, self.marked) {
            (1, _) => "Enter Coord: ".into(),
            (volley, 0) => format!("Enter {volley} Coords: "),
            (volley, marked) => format!("Enter {} more: ", volley - marked),
        }
    }

    pub fn help(self) -> &'static str {
        if self.volley > 1 { VOLLEY_HELP } else { HELP }
    }

    pub fn read(self, line: &str) -> Result<Order, CellError> {
        match line.to_lowercase().as_str() {
            "hint" => Ok(Order::Hint),
            "undo" => Ok(Order::Undo),
            "finish" => Ok(Order::Finish),
            "" if self.offers_finish => Ok(Order::Finish),
            _ if self.volley == 1 => Ok(Order::Cells(vec![self.size.parse_cell(line)?])),
            lower => match lower.strip_prefix("drop ") {
                Some(cells) => read_cells(self.size, cells).map(Order::Drop),
                None => read_cells(self.size, line).map(Order::Cells),
            },
        }
    }
}

/// One cell or more, each of one word or two: `e5, c 3 g7`.
pub fn read_cells(size: Size, line: &str) -> Result<Vec<Cell>, CellError> {
    let mut words = line.split([' ', ',', ';']).filter(|word| !word.is_empty());
    let mut cells = Vec::new();
    while let Some(word) = words.next().or(cells.is_empty().then_some("")) {
        let is_half = word.chars().all(char::is_alphabetic) || word.chars().all(char::is_numeric);
        let rest = if is_half { words.next().unwrap_or_default() } else { "" };
        cells.push(size.parse_cell(format!("{word} {rest}").trim())?);
    }
    Ok(cells)
}
