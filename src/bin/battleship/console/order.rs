//! What a player can type in a battle.

use evil_battleship::frontend::{BattleCommand, Mode, Setup};
use evil_battleship::{Cell, CellError, Reveal, Size};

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

    /// The marks and the orders that this game has.
    pub fn help(self, Setup { rules, mode, .. }: &Setup) -> String {
        let marks = [
            ("On the grids, M is a miss and H is a hit.", true),
            (
                " On the target grid, a letter or * marks a sunk ship.",
                rules.reveal() != Reveal::Silent,
            ),
            (" ^ is an island.", !rules.islands().is_empty()),
        ];
        let (is_volley, turn) = if self.volley > 1 { (true, "volley") } else { (false, "shot") };
        let shows_fleet = matches!(mode, Mode::Computer(_));
        let orders = [
            ("e 5", "fire at row e, column 5 (e5 and 5e work too)", !is_volley),
            ("e5 c3", "mark cells, on one line or several; a whole volley is fired", is_volley),
            ("drop", "unmark the cells that follow", is_volley),
            ("finish", "take the hits that are left, once all are certain", self.offers_finish),
            ("hint", &format!("suggest a {turn}"), true),
            ("undo", &format!("take back your last {turn}"), !matches!(mode, Mode::Friends { .. })),
            ("quit", "see the computer's fleet and leave the game", shows_fleet),
            ("quit", "leave the game", !shows_fleet),
        ];
        let marks = marks.iter().filter(|it| it.1).map(|it| it.0.to_owned());
        let orders = orders.iter().filter(|it| it.2).map(|it| format!("\n  {:7}{}", it.0, it.1));
        marks.chain(orders).collect()
    }

    pub fn read(self, line: &str) -> Result<BattleCommand, CellError> {
        match line.to_lowercase().as_str() {
            "hint" => Ok(BattleCommand::Hint),
            "undo" => Ok(BattleCommand::Undo),
            "finish" => Ok(BattleCommand::Finish),
            "" if self.offers_finish => Ok(BattleCommand::Finish),
            _ if self.volley == 1 => Ok(BattleCommand::Choose(vec![self.size.parse_cell(line)?])),
            lower => match lower.strip_prefix("drop ") {
                Some(cells) => read_cells(self.size, cells).map(BattleCommand::Unmark),
                None => read_cells(self.size, line).map(BattleCommand::Choose),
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
