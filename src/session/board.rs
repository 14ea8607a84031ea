//! Boards and shots as every front end draws them.

use serde::{Deserialize, Serialize};

use crate::game::{Game, Side};
use crate::message::{Message, messages, rules};
use crate::position::{Mark, Position, ShipState, fleet_state, own_fleet_state, target_grid};
use crate::rules::{
    Answer, Cell, CellSet, Direction, Layout, Lettering, Rules, Ship, ShipKind, Shot, Span, Touch,
};

messages! {
    enum BoardMessage in board {
        State { state: &'static str },
        Ship { ship: ShipKind },
        ShipInState { state: Message, ship: ShipKind },
        Call { cell: Cell, outcome: Message },
        Dodged,
        CallWithCry { call: Message, cry: Message },
    }
}

/// A board the way round that it is shown: `x` counts across and `y` down.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct BoardView {
    pub lettering: Lettering,
    pub top_labels: Vec<String>,
    pub side_labels: Vec<String>,
    /// Line by line, from the top.
    pub cells: Vec<Vec<CellView>>,
    /// In fleet order.
    pub ships: Vec<ShipView>,
    /// Where ships lay before they dodged the last volley.
    pub wakes: Vec<Place>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CellView {
    /// For commands. Show `name`.
    pub cell: Cell,
    pub name: String,
    pub state: CellState,
    /// Whether it is a miss that a ship slid out from under.
    pub dodged: bool,
    /// The letter of the ship that is known to be here.
    pub letter: Option<char>,
    /// The index of the ship whose place covers the cell.
    pub ship: Option<usize>,
    /// What is here, for a screen reader.
    pub description: Message,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum CellState {
    Open,
    Island,
    /// Not shot, but too close to a struck ship to hold another.
    Water,
    Miss,
    Hit,
    Sunk,
}

/// One ship of the fleet, as far as the viewer knows it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ShipView {
    pub name: Message,
    pub letter: char,
    pub length: usize,
    pub hits: usize,
    pub sunk: bool,
    pub place: Option<Place>,
}

/// Where a ship is drawn, from its top or left end.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Place {
    pub start: Cell,
    pub x: usize,
    pub y: usize,
    pub length: usize,
    pub vertical: bool,
    /// Such as `A1-A5`.
    pub name: String,
}

/// An answer without its details.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum AnswerKind {
    Miss,
    Hit,
    Sunk,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ShotView {
    pub cell: Cell,
    pub name: String,
    pub kind: AnswerKind,
    /// Such as `hit the Carrier`.
    pub answer: Message,
    /// `No escape!` for a hit that a dodging fleet could not avoid, and `Dodged!` for a shot that it
    /// slid out from under.
    pub cry: Option<Message>,
    /// All of it: `E5 hit the Carrier. No escape!`
    pub text: Message,
}

impl BoardView {
    /// What the shooter knows: the answers, and the ships that they gave away.
    pub(super) fn hidden(position: &Position, lettering: Lettering) -> Self {
        Self::new(position, &fleet_state(position), lettering)
    }

    /// The answers over a whole layout.
    pub(super) fn showing(position: &Position, layout: &Layout, lettering: Lettering) -> Self {
        Self::new(position, &own_fleet_state(layout, position), lettering)
    }

    /// The ships that have been placed so far, in fleet order.
    pub(super) fn placed(rules: Rules, spans: &[Option<Span>], lettering: Lettering) -> Self {
        let empty = Position::empty(rules);
        let ships = fleet_state(&empty).into_iter().zip(spans);
        let ships: Vec<_> = ships.map(|(ship, &span)| ShipState { span, ..ship }).collect();
        Self::new(&empty, &ships, lettering)
    }

    /// The same board, with a wake wherever a ship of `before` has left its place in `after`.
    pub(super) fn with_wakes(self, before: &Layout, after: &Layout) -> Self {
        let moved = before.ships().iter().filter(|ship| !after.ships().contains(ship));
        let place = |ship: &Ship| Place::of(ship.span(), self.lettering);
        Self { wakes: moved.map(place).collect(), ..self }
    }

    /// The same board, with each miss of this side's that was dodged marked as such.
    pub(super) fn with_dodges(mut self, game: &Game, side: Side) -> Self {
        for index in game.dodged(side) {
            let (x, y) = self.lettering.place(game.shots_of(side)[index].cell);
            let view = &mut self.cells[y][x];
            (view.dodged, view.description) = (true, BoardMessage::Dodged.into());
        }
        self
    }

    /// What is shown for a cell, if it is on the board.
    pub fn at(&self, cell: Cell) -> Option<&CellView> {
        let (x, y) = self.lettering.place(cell);
        self.cells.get(y)?.get(x)
    }

    fn new(position: &Position, ships: &[ShipState], lettering: Lettering) -> Self {
        let (rules, marks, water) = (position.rules(), target_grid(position), sure_water(position));
        let view = |&cell: &Cell| {
            let ship = ships.iter().position(|ship| ship.span.is_some_and(|it| it.contains(cell)));
            let (state, letter) = match marks[cell] {
                _ if ship.is_some_and(|index| ships[index].sunk) => (CellState::Sunk, None),
                Mark::Blank | Mark::Ship(_) if water.contains(cell) => (CellState::Water, None),
                Mark::Blank | Mark::Ship(_) => (CellState::Open, None),
                Mark::Island => (CellState::Island, None),
                Mark::Miss => (CellState::Miss, None),
                Mark::Hit(letter) => (CellState::Hit, letter),
                Mark::Sunk(letter) => (CellState::Sunk, letter),
            };
            let named = letter.and_then(|letter| rules.fleet().kind(letter));
            let kind = ship.map(|index| ships[index].kind).or(named);
            let plain = BoardMessage::State { state: state.name() }.into();
            let description = match kind {
                Some(ship) if state == CellState::Open => BoardMessage::Ship { ship }.into(),
                Some(ship) => BoardMessage::ShipInState { state: plain, ship }.into(),
                None => plain,
            };
            let (name, letter) = (lettering.name(cell), kind.map(|kind| kind.letter()));
            CellView { cell, name, state, dodged: false, letter, ship, description }
        };
        let ship = |&ShipState { kind, sunk, hits, span }: &ShipState| ShipView {
            name: BoardMessage::Ship { ship: kind }.into(),
            letter: kind.letter(),
            length: kind.length(),
            hits,
            sunk,
            place: span.map(|span| Place::of(span, lettering)),
        };
        let lines = lettering.lines(rules.size());
        Self {
            lettering,
            top_labels: lines[0].iter().map(|&cell| lettering.labels(cell).0).collect(),
            side_labels: lines.iter().map(|line| lettering.labels(line[0]).1).collect(),
            cells: lines.iter().map(|line| line.iter().map(view).collect()).collect(),
            ships: ships.iter().map(ship).collect(),
            wakes: Vec::new(),
        }
    }
}

/// The open cells that the touch rule keeps clear: round a wreck whose place is known, and at the
/// corners of any hit.
pub(super) fn sure_water(position: &Position) -> CellSet {
    let (touch, struck) = (position.rules().touch(), position.struck());
    let wrecks: Vec<Span> = position.history().iter().filter_map(|it| it.answer.span()).collect();
    let is_water = |&cell: &Cell| {
        let corners = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
        let mut corners = corners.into_iter().filter_map(|(down, right)| cell.offset(down, right));
        wrecks.iter().any(|wreck| wreck.collides(Span::at(cell, Direction::East, 1), touch))
            || touch == Touch::None && corners.any(|corner| struck.contains(corner))
    };
    position.open_cells().filter(is_water).collect()
}

impl CellState {
    fn name(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Island => "island",
            Self::Water => "water",
            Self::Miss => "miss",
            Self::Hit => "hit",
            Self::Sunk => "sunk",
        }
    }
}

impl Place {
    pub(super) fn of(span: Span, lettering: Lettering) -> Self {
        let (start, (x, y)) = (span.start(), lettering.place(span.start()));
        let vertical = (span.direction() == Direction::South) != lettering.has_letters_on_top();
        let name = format!("{}-{}", lettering.name(start), lettering.name(span.end()));
        Self { start, x, y, length: span.length(), vertical, name }
    }
}

impl AnswerKind {
    /// An answer of this kind, with those of an older answer's details that still apply.
    pub(super) fn replacing(self, old: Option<Answer>) -> Answer {
        let old = old.unwrap_or(Answer::Miss);
        match self {
            Self::Miss => Answer::Miss,
            Self::Hit => Answer::Hit(old.ship()),
            Self::Sunk => Answer::Sunk(old.ship(), old.span()),
        }
    }

    pub fn of(answer: Answer) -> Self {
        match answer {
            Answer::Miss => Self::Miss,
            Answer::Hit(_) => Self::Hit,
            Answer::Sunk(..) => Self::Sunk,
        }
    }
}

impl ShotView {
    pub(super) fn of(rules: &Rules, shot: Shot, lettering: Lettering) -> Self {
        Self::with_cry(rules, shot, lettering, None)
    }

    pub(super) fn with_cry(
        rules: &Rules,
        Shot { cell, answer }: Shot,
        lettering: Lettering,
        cry: Option<Message>,
    ) -> Self {
        let (kind, answer) = (AnswerKind::of(answer), rules::outcome(rules.fleet(), answer));
        let call = BoardMessage::Call { cell, outcome: answer.clone() }.into();
        let text = match cry.clone() {
            Some(cry) => BoardMessage::CallWithCry { call, cry }.into(),
            None => call,
        };
        Self { cell, name: lettering.name(cell), kind, answer, cry, text: text.lettered(lettering) }
    }
}
