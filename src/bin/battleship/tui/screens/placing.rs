//! Laying out the player's fleet.

use evil_battleship::game::{Draft, Setup};
use evil_battleship::{Cell, Direction, PlacementError, Ship, Span};

use super::{Notice, Route, Screen};
use crate::tui::aim::Aim;
use crate::tui::command::{Command, Keymap};
use crate::tui::input::{Input, Key};
use crate::tui::worker::{Task, Worker, finished};

/// The ship that follows the cursor. One that had a place keeps it until it is put down again.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Hand {
    pub index: usize,
    pub direction: Direction,
}

pub struct Placing {
    pub setup: Setup,
    pub draft: Draft,
    pub aim: Aim,
    /// `None` only when every ship has a place.
    pub hand: Option<Hand>,
    /// Why the ship in hand cannot go where it is.
    pub objection: Option<PlacementError>,
    pub notice: Option<Notice>,
    /// The draft before each change.
    history: Vec<Draft>,
    /// Whether the other ships still fit takes a search, which a tight fleet can make slow.
    worker: Worker,
    preview: Option<Task<Option<PlacementError>>>,
    edit: Option<Task<anyhow::Result<Draft>>>,
}

impl Placing {
    pub fn new(setup: Setup) -> Self {
        let mut placing = Self {
            setup,
            draft: Draft::new(setup.rules, setup.seed),
            aim: Aim::new(setup.rules.size()),
            hand: None,
            objection: None,
            notice: None,
            history: Vec::new(),
            worker: Worker::new(),
            preview: None,
            edit: None,
        };
        placing.take_next_unplaced();
        placing
    }

    /// The ship in hand, at the cursor or as near as the edges let it be.
    pub fn held_ship(&self) -> Option<Ship> {
        let Hand { index, direction } = self.hand?;
        self.draft.slid_aboard(index, self.aim.cell(), direction)
    }

    fn take_next_unplaced(&mut self) {
        match self.draft.next_unplaced() {
            Some(index) => self.take(index),
            None => self.hand = None,
        }
        self.check_preview();
    }

    /// Takes a ship in hand, at its place or else at one where it is in no other's way.
    fn take(&mut self, index: usize) {
        let direction = self.hand.map_or(Direction::East, |hand| hand.direction);
        let free_berth = || self.draft.free_berth(index, self.aim.cell(), direction);
        let berth = self.draft.places()[index].or_else(free_berth).map(Ship::span);
        self.aim.move_to(berth.map_or(self.aim.cell(), Span::start));
        self.hand = Some(Hand { index, direction: berth.map_or(direction, Span::direction) });
    }

    fn take_at_cursor(&mut self) {
        let last_placed = self.draft.places().iter().rposition(Option::is_some);
        if let Some(index) = self.draft.index_at(self.aim.cell()).or(last_placed) {
            self.take(index);
        }
    }

    fn put_down(&mut self) {
        let was_typed = !self.aim.typed().is_empty();
        let (Some(Hand { index, direction }), Some(ship)) = (self.hand, self.held_ship()) else {
            return;
        };
        match self.aim.take() {
            Ok(cell) => {
                // A typed cell means that cell, even if the ship would have to slide to fit.
                let start = if was_typed { cell } else { ship.span().start() };
                self.change(move |draft| Ok(draft.place(index, start, direction).map(drop)?));
            }
            Err(typo) => self.notice = Some(Notice::problem(typo)),
        }
    }

    fn rotate(&mut self) {
        match (&mut self.hand, self.draft.index_at(self.aim.cell())) {
            (Some(hand), _)
                if self
                    .draft
                    .slid_aboard(hand.index, self.aim.cell(), hand.direction.turned())
                    .is_some() =>
            {
                hand.direction = hand.direction.turned();
            }
            (Some(_), _) => self.notice = Some(Notice::problem("the board is too narrow for that")),
            (None, Some(index)) => {
                self.take(index);
                self.rotate();
            }
            (None, None) => self.notice = Some(Notice::plain("Point at a ship to turn it.")),
        }
    }

    fn click(&mut self, cell: Cell) {
        match self.draft.index_at(cell) {
            Some(index) if self.hand.is_none_or(|hand| hand.index != index) => self.take(index),
            _ => self.put_down(),
        }
    }

    fn change(&mut self, edit: impl FnOnce(&mut Draft) -> anyhow::Result<()> + Send + 'static) {
        let mut draft = self.draft.clone();
        self.preview = None;
        self.edit = Some(self.worker.start(move || edit(&mut draft).map(|()| draft)));
    }

    fn check_preview(&mut self) {
        let Some((hand, ship)) = self.hand.zip(self.held_ship()) else {
            (self.preview, self.objection) = (None, None);
            return;
        };
        let draft = self.draft.clone();
        let check = move || draft.check(hand.index, ship.span().start(), hand.direction).err();
        self.preview = Some(self.worker.start(check));
    }
}

impl Screen for Placing {
    fn keymap(&self) -> Keymap {
        use Command::{Back, Begin, Lift, NextShip, Place, PlaceRest, Rotate, Shuffle, Undo};
        let commands: &[Command] = match self.hand {
            Some(_) => &[Place, Rotate, Shuffle, PlaceRest, Undo, Lift, NextShip, Back],
            None => &[Begin, Shuffle, Lift, Rotate, NextShip, Undo, Back],
        };
        Keymap::new(commands, self.setup.rules.size().rows())
    }

    fn obey(&mut self, command: Command) -> Option<Route> {
        self.notice = None;
        match command {
            // Enter after a typed cell is meant for that cell, and must not start the battle.
            Command::Begin if !self.aim.typed().is_empty() => match self.aim.take() {
                Ok(cell) => self.click(cell),
                Err(typo) => self.notice = Some(Notice::problem(typo)),
            },
            Command::Begin => return Some(Route::Battle(self.setup, Some(self.draft.layout()?))),
            Command::Place => self.put_down(),
            Command::Rotate => self.rotate(),
            Command::Lift => self.take_at_cursor(),
            Command::NextShip => {
                self.take(self.hand.map_or(0, |hand| (hand.index + 1) % self.draft.places().len()));
            }
            Command::Undo => {
                if let Some(draft) = self.history.pop() {
                    self.draft = draft;
                    self.take_next_unplaced();
                }
            }
            Command::PlaceRest => self.change(|draft| Ok(draft.fill().map(drop)?)),
            Command::Shuffle => self.change(|draft| Ok(draft.shuffle().map(drop)?)),
            _ => {}
        }
        self.check_preview();
        None
    }

    fn handle(&mut self, input: Input) -> Option<Route> {
        self.notice = None;
        self.aim.handle(input);
        match input {
            Input::Click(cell) => self.click(cell),
            Input::RightClick(_) => self.rotate(),
            Input::Pick(index) => self.take(index),
            _ => {}
        }
        self.check_preview();
        None
    }

    fn claims(&self, key: Key) -> bool {
        self.aim.claims(key)
    }

    fn poll(&mut self) -> Option<Route> {
        if let Some(objection) = finished(&mut self.preview) {
            self.objection = objection;
        }
        match finished(&mut self.edit)? {
            Ok(draft) => {
                self.history.push(std::mem::replace(&mut self.draft, draft));
                self.aim.move_to(self.aim.cell());
                self.take_next_unplaced();
            }
            Err(refusal) => self.notice = Some(Notice::problem(refusal)),
        }
        None
    }

    fn is_busy(&self) -> bool {
        self.edit.is_some() || self.preview.is_some()
    }

    fn defers(&self, _command: Option<Command>) -> bool {
        self.edit.is_some()
    }
}
