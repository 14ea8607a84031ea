//! Laying out a fleet.

use anyhow::Context;
use evil_battleship::frontend::{Draft, Message, Place, Placing, PlacingCommand, PlacingView};
use evil_battleship::{Cell, Ship};

use super::{Effect, HAND_OVER_PAUSE, Outcome, Screen, Start, hand_over_keys, open};
use crate::tui::aim::Aim;
use crate::tui::command::{Command, Keymap};
use crate::tui::input::{Input, Key};
use crate::tui::worker::{Task, Worker, finished};

/// The ship that follows the cursor. One that had a place keeps it until it is put down again.
#[derive(Debug, Clone, Copy)]
pub struct Hand {
    pub ship: usize,
    vertical: bool,
}

pub struct PlacingScreen {
    pub view: PlacingView,
    pub aim: Aim,
    /// `None` only when every ship has a place.
    pub hand: Option<Hand>,
    /// Why the ship in hand cannot go where it is.
    pub objection: Option<Message>,
    placing: Placing,
    draft: Draft,
    /// The beats since the screen opened.
    age: usize,
    /// Whether the other ships still fit takes a search, which a tight fleet can make slow.
    worker: Worker,
    preview: Option<Task<Option<Message>>>,
    running: Option<Task<Result<(Draft, Placing), Message>>>,
    rating: Option<Task<Result<Message, Message>>>,
}

impl PlacingScreen {
    pub fn new(placing: Placing) -> Result<Self, Message> {
        let view = placing.view();
        let mut screen = Self {
            aim: Aim::new(placing.rules().size(), view.board.lettering),
            view,
            hand: None,
            objection: None,
            draft: placing.draft()?,
            placing,
            age: 0,
            worker: Worker::new(),
            preview: None,
            running: None,
            rating: None,
        };
        screen.take_next_unplaced();
        Ok(screen)
    }

    /// Where the ship in hand is: at the cursor, or as near as the edges let it be.
    pub fn held_place(&self) -> Option<Place> {
        self.place_at_cursor(self.hand?)
    }

    fn place_at_cursor(&self, Hand { ship, vertical }: Hand) -> Option<Place> {
        let direction = self.placing.direction(vertical);
        self.draft.slid_onto_board(ship, self.aim.cell(), direction).map(|it| self.place_of(it))
    }

    fn place_of(&self, ship: Ship) -> Place {
        self.placing.place_of(ship.span())
    }

    fn take_next_unplaced(&mut self) {
        match self.view.next_unplaced {
            Some(ship) => self.take(ship),
            None => self.hand = None,
        }
        self.check_preview();
    }

    /// Takes a ship in hand, at its place or else at one where it is in no other's way.
    fn take(&mut self, ship: usize) {
        let (cell, vertical) = (self.aim.cell(), self.hand.is_some_and(|hand| hand.vertical));
        let free = || self.draft.nearest_free_place(ship, cell, self.placing.direction(vertical));
        let place = self.draft.places()[ship].or_else(free).map(|it| self.place_of(it));
        let (start, vertical) = place.map_or((cell, vertical), |it| (it.start, it.vertical));
        self.aim.move_to(start);
        self.hand = Some(Hand { ship, vertical });
    }

    fn put_down(&mut self) -> anyhow::Result<()> {
        // A typed cell means that cell, even if the ship would have to slide to fit.
        let slid = self.held_place().filter(|_| self.aim.typed().is_empty());
        let cell = self.aim.take()?;
        if let Some(Hand { ship, vertical }) = self.hand {
            let start = slid.map_or(cell, |place| place.start);
            self.run(PlacingCommand::Place { ship, start, vertical });
        }
        Ok(())
    }

    fn rotate(&mut self) -> anyhow::Result<()> {
        if let (None, Some(ship)) = (self.hand, self.draft.index_at(self.aim.cell())) {
            self.take(ship);
        }
        let hand = self.hand.context(say!("terminal-point-at-ship"))?;
        let turned = Hand { vertical: !hand.vertical, ..hand };
        self.place_at_cursor(turned).context(say!("terminal-too-narrow"))?;
        self.hand = Some(turned);
        Ok(())
    }

    fn click(&mut self, cell: Cell) -> anyhow::Result<()> {
        match self.draft.index_at(cell) {
            Some(ship) if self.hand.is_none_or(|hand| hand.ship != ship) => self.take(ship),
            _ => self.put_down()?,
        }
        Ok(())
    }

    fn run(&mut self, command: PlacingCommand) {
        let mut placing = self.placing.clone();
        (self.preview, self.rating) = (None, None);
        let apply = move || placing.apply(command).and_then(|()| Ok((placing.draft()?, placing)));
        self.running = Some(self.worker.start(apply));
    }

    fn check_preview(&mut self) {
        let Some((Hand { ship, vertical }, Place { start, .. })) = self.hand.zip(self.held_place())
        else {
            return (self.preview, self.objection) = (None, None);
        };
        let (mut trial, command) =
            (self.placing.clone(), PlacingCommand::Place { ship, start, vertical });
        self.preview = Some(self.worker.start(move || trial.apply(command).err()));
    }
}

impl Screen for PlacingScreen {
    fn keymap(&self) -> Keymap {
        use Command::*;
        if let Some(hand_over) = &self.view.hand_over {
            return hand_over_keys(hand_over, self.age);
        }
        let holds = self.hand.is_some();
        let commands = [
            (Place, holds),
            (Begin, !holds),
            (Shuffle, true),
            (Rotate, true),
            (Hide, true),
            (PlaceRest, holds),
            (Rate, !holds),
            (Lift, true),
            (Undo, self.view.can_undo),
            (NextShip, true),
            (Back, true),
        ];
        Keymap::new(&commands, self.placing.rules().size().rows())
            .labelled(Begin, self.view.finish.to_string().to_lowercase())
    }

    fn perform(&mut self, command: Command) -> Outcome {
        let places = self.draft.places();
        match command {
            // Enter after a typed cell is meant for that cell, and must not start the battle.
            Command::Begin if !self.aim.typed().is_empty() => {
                let cell = self.aim.take()?;
                self.click(cell)?;
            }
            Command::Begin => {
                let placing = self.placing.clone();
                return open(move |_, _| Ok(Start::New(placing.finish()?)));
            }
            Command::Place => self.put_down()?,
            Command::Rotate => self.rotate()?,
            Command::Lift => {
                let last_placed = places.iter().rposition(Option::is_some);
                let ship = self.draft.index_at(self.aim.cell()).or(last_placed);
                self.take(ship.context(say!("terminal-none-placed"))?);
            }
            Command::NextShip => self.take(self.hand.map_or(0, |it| (it.ship + 1) % places.len())),
            Command::Undo => self.run(PlacingCommand::Undo),
            Command::PlaceRest => self.run(PlacingCommand::Fill),
            Command::Shuffle => self.run(PlacingCommand::Shuffle),
            Command::Hide => self.run(PlacingCommand::Suggest),
            Command::Rate => {
                let placing = self.placing.clone();
                self.rating = Some(self.worker.start(move || placing.rating()));
            }
            Command::Ready => self.run(PlacingCommand::Ready),
            _ => {}
        }
        self.check_preview();
        Ok(Effect::None)
    }

    fn handle(&mut self, input: &Input) -> Outcome {
        if self.view.hand_over.is_none() {
            self.aim.handle(input);
            match *input {
                Input::Click(cell) => self.click(cell)?,
                Input::RightClick(_) => self.rotate()?,
                Input::Pick(ship) if ship < self.draft.places().len() => self.take(ship),
                _ => {}
            }
            self.check_preview();
        }
        Ok(Effect::None)
    }

    fn claims(&self, key: Key) -> bool {
        self.aim.claims(key)
    }

    fn defers(&self, _input: &Input) -> bool {
        self.running.is_some()
    }

    fn poll(&mut self) -> Outcome {
        if let Some(objection) = finished(&mut self.preview) {
            self.objection = objection;
        }
        if let Some((draft, placing)) = finished(&mut self.running).transpose()? {
            (self.view, self.draft, self.placing) = (placing.view(), draft, placing);
            self.aim.move_to(self.aim.cell());
            self.take_next_unplaced();
        }
        Ok(finished(&mut self.rating)
            .transpose()?
            .map_or(Effect::None, |it| Effect::Say(it.to_string())))
    }

    fn is_busy(&self) -> bool {
        self.running.is_some() || self.preview.is_some() || self.rating.is_some()
    }

    fn tick(&mut self) {
        self.age += 1;
    }

    fn is_moving(&self) -> bool {
        self.age < HAND_OVER_PAUSE
    }
}
