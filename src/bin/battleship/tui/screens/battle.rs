//! A game from its first shot to its last.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};

use evil_battleship::Cell;
use evil_battleship::game::{Game, Hint, Par};
use evil_battleship::players::Shooter;

use super::{Notice, Route, Screen, export};
use crate::store::{Autosave, Opened};
use crate::tui::aim::Aim;
use crate::tui::command::{Command, Keymap};
use crate::tui::counter::Counter;
use crate::tui::input::{Input, Key};
use crate::tui::worker::{Task, finished};

/// A change to the game. Each may be slow and must be saved, so they run in turn, in the background.
#[derive(Debug, Clone, Copy)]
enum Order {
    Save,
    Fire(Cell),
    Undo,
    Hint,
    MarkHelped,
}

/// What an order came to.
struct Report {
    game: Game,
    autosave: Autosave,
    hint: Option<Hint>,
    notice: Option<Notice>,
    save_warning: Option<Notice>,
}

pub struct Battle {
    pub game: Game,
    pub aim: Aim,
    /// A cursor on the player's own board, while the player looks around it.
    pub lookout: Option<Aim>,
    pub counter: Counter,
    pub shows_heat: bool,
    pub hint: Option<Hint>,
    pub par: Option<Par>,
    pub notice: Option<Notice>,
    pub save_path: Option<PathBuf>,
    /// Why the game is not being saved, for as long as it is not.
    pub save_warning: Option<Notice>,
    /// Away with the order that is running, if one is.
    autosave: Option<Autosave>,
    running: Option<Task<Report>>,
    /// The game as it stands part of the way through that order.
    glimpses: Option<Receiver<Game>>,
    orders: VecDeque<Order>,
    /// Whether the cursor has stayed put since a hint was asked for, and so will jump to it.
    aim_follows_hint: bool,
    /// Where to go once the orders are done.
    exit: Option<Route>,
    par_task: Option<Task<Par>>,
}

impl Battle {
    pub fn new(Opened { game, autosave, warnings }: Opened) -> Self {
        let mut aim = Aim::centred(game.setup().rules.size());
        if let Some(last) = game.exchanges().last() {
            aim.move_to(last.shot.cell);
        }
        let solo_game = game.setup().is_solo().then(|| game.clone());
        let mut battle = Self {
            aim,
            lookout: None,
            counter: Counter::new(game.evidence()),
            shows_heat: false,
            hint: None,
            par: None,
            notice: Notice::of_warnings(&warnings),
            save_path: None,
            save_warning: None,
            autosave: Some(autosave),
            running: None,
            glimpses: None,
            orders: VecDeque::new(),
            aim_follows_hint: false,
            exit: None,
            par_task: solo_game.map(|game| Task::start(move || game.par())),
            game,
        };
        battle.order(Order::Save);
        battle
    }

    /// Whether a move is still being worked out.
    pub fn is_thinking(&self) -> bool {
        self.running.is_some()
    }

    fn order(&mut self, order: Order) {
        self.orders.push_back(order);
        self.run_next_order();
    }

    fn run_next_order(&mut self) {
        if let Some(&order) = self.orders.front()
            && let Some(autosave) = self.autosave.take()
        {
            self.orders.pop_front();
            let (game, (watcher, glimpses)) = (self.game.clone(), mpsc::channel());
            self.running = Some(Task::start(move || carry_out(order, game, autosave, &watcher)));
            self.glimpses = Some(glimpses);
        }
    }

    fn show(&mut self, game: Game) {
        if game.evidence() != self.game.evidence() {
            self.hint = None;
        }
        self.game = game;
        self.counter.follow(self.game.evidence());
    }

    fn accept(&mut self, report: Report) {
        let Report { game, autosave, hint, notice, save_warning } = report;
        self.glimpses = None;
        self.show(game);
        self.save_path = autosave.path().map(PathBuf::from);
        self.save_warning =
            save_warning.or(self.save_warning.take()).filter(|_| self.save_path.is_none());
        self.autosave = Some(autosave);
        self.notice = notice.or(self.notice.take());
        self.hint = hint.or(self.hint);
        if let Some(hint) = hint
            && std::mem::take(&mut self.aim_follows_hint)
        {
            self.aim.move_to(hint.cell);
        }
        if self.game.outcome().is_some() {
            self.orders.retain(|order| !matches!(order, Order::Fire(_)));
        }
        self.run_next_order();
    }

    fn fire(&mut self) {
        // From the other board, the cursor that would be fired at is out of sight.
        if self.lookout.take().is_some() {
            return;
        }
        match self.aim.take() {
            Ok(cell) => self.order(Order::Fire(cell)),
            Err(typo) => self.notice = Some(Notice::problem(typo)),
        }
    }

    fn switch_board(&mut self) {
        let mut lookout = Aim::new(self.game.setup().rules.size());
        if let Some(shot) = self.game.computer_evidence().and_then(|seen| seen.shots().last()) {
            lookout.move_to(shot.cell);
        }
        self.lookout = self.lookout.is_none().then_some(lookout);
    }
}

fn carry_out(
    order: Order,
    mut game: Game,
    mut autosave: Autosave,
    watcher: &Sender<Game>,
) -> Report {
    // A move is saved before it is shown, unless that would mean waiting while the computer counts.
    let watch = |game: &Game| {
        if matches!(game.setup().shooter, Some(Shooter::Exact | Shooter::Master)) {
            let _ = watcher.send(game.clone());
        }
    };
    let (mut hint, mut notice) = (None, None);
    match order {
        Order::Save => {}
        Order::Fire(cell) => notice = game.fire_watched(cell, watch).err().map(Notice::problem),
        Order::Undo => {
            notice = Some(match game.undo() {
                Some(undone) => Notice::plain(format!("Took back {}.", undone.shot.cell)),
                None => Notice::problem("there is no shot to take back"),
            });
        }
        Order::Hint => hint = game.hint(),
        Order::MarkHelped => game.mark_helped(),
    }
    let save_warning = autosave.save(&game).map(Notice::problem);
    Report { game, autosave, hint, notice, save_warning }
}

impl Screen for Battle {
    fn keymap(&self) -> Keymap {
        use Command::{Back, Export, Fire, HeatMap, Hint, PlayAgain, Review, SwitchBoard, Undo};
        let mut commands = match self.game.outcome() {
            None => vec![Fire, Hint, HeatMap, Undo, Back],
            Some(_) => vec![Review, PlayAgain, Export, Undo, Back],
        };
        commands.extend(self.game.player_fleet().map(|_| SwitchBoard));
        Keymap::new(&commands, self.game.setup().rules.size().rows())
    }

    fn obey(&mut self, command: Command) -> Option<Route> {
        self.notice = None;
        match command {
            Command::Fire => self.fire(),
            Command::Undo => self.order(Order::Undo),
            Command::Hint => {
                self.aim.move_to(self.aim.cell());
                self.aim_follows_hint = true;
                self.order(Order::Hint);
            }
            Command::HeatMap => {
                self.shows_heat = !self.shows_heat;
                self.order(Order::MarkHelped);
            }
            Command::SwitchBoard => self.switch_board(),
            Command::Review => return Some(Route::Review(Box::new(self.game.review()))),
            Command::PlayAgain => return self.leave(Route::NewGame(*self.game.setup())),
            Command::Export => self.notice = Some(export(&self.game.shot_log())),
            _ => {}
        }
        None
    }

    fn handle(&mut self, input: Input) -> Option<Route> {
        self.aim_follows_hint = false;
        match (&mut self.lookout, input) {
            (Some(lookout), Input::Key(key)) if !matches!(key, Key::Char(_)) => {
                lookout.handle(input)
            }
            _ => {
                self.lookout = None;
                self.aim.handle(input);
            }
        }
        let fires = match input {
            Input::Click(_) => true,
            Input::Key(Key::Char(' ')) => self.aim.typed().is_empty(),
            _ => false,
        };
        if fires && self.game.outcome().is_none() { self.obey(Command::Fire) } else { None }
    }

    fn claims(&self, key: Key) -> bool {
        self.game.outcome().is_none() && self.aim.claims(key)
    }

    fn leave(&mut self, route: Route) -> Option<Route> {
        self.exit = Some(route);
        self.poll()
    }

    fn poll(&mut self) -> Option<Route> {
        if let Some(game) = self.glimpses.iter().flat_map(Receiver::try_iter).last() {
            self.show(game);
        }
        if let Some(report) = finished(&mut self.running) {
            self.accept(report);
        }
        self.counter.poll();
        self.par = self.par.or(finished(&mut self.par_task));
        self.exit.take_if(|_| self.running.is_none())
    }

    fn is_busy(&self) -> bool {
        self.is_thinking() || self.counter.is_counting() || self.par_task.is_some()
    }

    fn defers(&self, command: Option<Command>) -> bool {
        let awaits_hint = self.aim_follows_hint && self.is_thinking();
        self.exit.is_some() || (awaits_hint && command == Some(Command::Fire))
    }
}
