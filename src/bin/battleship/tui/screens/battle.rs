//! A game from its first shot to its last.

use std::path::PathBuf;

use anyhow::{Context, anyhow};
use evil_battleship::frontend::{
    Battle, BattleCommand, BattleView, CellState, Cue, HeatView, Message, Name, News, Phase,
};
use evil_battleship::{Cell, Turns};

use super::ending::Score;
use super::{Effect, Motion, Outcome, Printout, Screen, hand_over_keys, open_puzzle};
use crate::arena::Guests;
use crate::store::{Autosave, Store, whereabouts};
use crate::text::joined;
use crate::tui::aim::Aim;
use crate::tui::command::{Command, Keymap};
use crate::tui::counter::Counter;
use crate::tui::input::{Input, Key};
use crate::tui::worker::{Task, finished};

pub struct BattleScreen {
    pub view: BattleView,
    pub aim: Aim,
    /// A cursor on the player's own board, while the player looks around it.
    pub own_aim: Option<Aim>,
    pub counter: Counter<HeatView>,
    pub motion: Motion,
    /// The greatest news since the player last fired.
    pub banner: Option<News>,
    pub score: Score,
    pub shows_heat: bool,
    pub is_paused: bool,
    pub save_path: Option<PathBuf>,
    pub is_unsaved: bool,
    battle: Battle,
    store: Store,
    guests: Guests,
    /// Who signs a link that is sent back.
    name: Name,
    /// Away with the command that is running, if one is.
    autosave: Option<Autosave>,
    running: Option<Task<Done>>,
    awaits_hint: bool,
    is_muted: bool,
    rings: bool,
}

/// What a command came to. It is saved by now, so it may be shown.
struct Done {
    battle: Battle,
    view: BattleView,
    autosave: Autosave,
    was_refused: bool,
    problems: Vec<Message>,
}

impl BattleScreen {
    pub fn new(
        battle: Battle,
        autosave: Autosave,
        store: Store,
        guests: Guests,
        name: Name,
    ) -> Self {
        let view = battle.view();
        let mut screen = Self {
            aim: Aim::centred(battle.setup().rules.size(), view.target.lettering),
            own_aim: None,
            counter: Counter::new(),
            banner: view.news.clone(),
            is_muted: store.is_muted(),
            rings: false,
            motion: Motion::default(),
            score: Score::new(&battle, &store),
            shows_heat: false,
            is_paused: false,
            save_path: autosave.path().map(PathBuf::from),
            is_unsaved: autosave.is_failing(),
            view,
            battle,
            store,
            guests,
            name,
            autosave: Some(autosave),
            running: None,
            awaits_hint: false,
        };
        screen.aim_at_last_shot();
        screen.let_computer_move();
        screen
    }

    /// Whether a move is still being worked out.
    pub fn is_thinking(&self) -> bool {
        self.running.is_some()
    }

    pub fn has_head_start(&self) -> bool {
        self.battle.game().free_shots() > 0
    }

    pub fn shows_ships(&self) -> bool {
        self.battle.shows_ships()
    }

    /// Carries out the command in the background.
    fn run(&mut self, command: BattleCommand) {
        let Some(mut autosave) = self.autosave.take() else { return };
        let (mut battle, store, guests) =
            (self.battle.clone(), self.store.clone(), self.guests.clone());
        self.awaits_hint = command == BattleCommand::Hint;
        self.running = Some(Task::start(move || {
            let (was_refused, problems) = match guests.apply(&mut battle, command) {
                Ok(effects) => (false, store.carry_out(effects, &battle, &mut autosave)),
                Err(refusal) => (true, vec![refusal]),
            };
            Done { view: battle.view(), battle, autosave, was_refused, problems }
        }));
    }

    fn show(&mut self, Done { battle, view, autosave, was_refused, problems }: Done) -> Outcome {
        self.save_path = autosave.path().map(PathBuf::from);
        self.is_unsaved = autosave.is_failing();
        (self.battle, self.autosave) = (battle, Some(autosave));
        let old = std::mem::replace(&mut self.view, view);
        if self.view.target.lettering != old.target.lettering {
            self.motion.before = None;
            self.score.against_par = None;
        }
        if self.view.position != old.position {
            self.count();
            self.banner = None;
            self.motion = Motion::between(old.target, &self.view.target);
            self.score.follow(&self.battle, &self.store);
        }
        self.take_news(old.news.as_ref());
        self.aim.lettering = self.view.target.lettering;
        if matches!(old.phase, Phase::HandOver(_)) {
            self.own_aim = None;
            self.aim_at_last_shot();
        }
        if self.awaits_hint || (self.view.marked.len() > old.marked.len() && self.is_on_hint()) {
            self.aim_at_hint();
        }
        // A computer that cannot move would otherwise be asked for ever.
        if !(was_refused && old.phase == Phase::Thinking) {
            self.let_computer_move();
        }
        if problems.is_empty() { Ok(Effect::None) } else { Err(anyhow!(joined(&problems, "; "))) }
    }

    /// The computer replies at once, so only a loss may replace the banner for the player's shot.
    fn take_news(&mut self, earlier: Option<&News>) {
        let Some(news) = self.view.news.as_ref().filter(|news| news.follows(earlier)) else {
            return;
        };
        if news.banner.is_some() {
            self.banner = Some(news.clone());
        }
        let is_great = matches!(news.cue, Cue::Sunk | Cue::Loss | Cue::Victory | Cue::Defeat);
        self.rings |=
            is_great && !news.is_secret && !self.is_muted && !self.view.summary.is_demonstration;
    }

    /// Works out the heat map, if it is on show.
    fn count(&mut self) {
        if self.shows_heat {
            self.counter.count(&self.view.position);
        }
    }

    fn let_computer_move(&mut self) {
        if self.view.phase == Phase::Thinking && !self.view.summary.is_demonstration {
            self.run(BattleCommand::Advance);
        }
    }

    /// Before any shot, the cursor only keeps off the islands.
    fn aim_at_last_shot(&mut self) {
        let (here, cells) = (self.aim.cell(), self.view.target.cells.iter().flatten());
        let distance = |it: &Cell| it.row().abs_diff(here.row()) + it.col().abs_diff(here.col());
        let open = cells.filter(|it| it.state == CellState::Open).map(|it| it.cell);
        let last = self.view.calls.first().and_then(|calls| calls.shots.last());
        self.aim.move_to(last.map(|shot| shot.cell).or(open.min_by_key(distance)).unwrap_or(here));
    }

    fn is_on_hint(&self) -> bool {
        self.view.hint.as_ref().is_some_and(|hint| hint.cells.contains(&self.aim.cell()))
    }

    fn aim_at_hint(&mut self) {
        let mut hinted = self.view.hint.iter().flat_map(|hint| &hint.cells);
        let cell = hinted.find(|cell| !self.view.marked.contains(cell));
        self.aim.move_to(cell.copied().unwrap_or(self.aim.cell()));
    }

    fn switch_board(&mut self) {
        let mut own_aim = Aim::new(self.battle.setup().rules.size(), self.aim.lettering);
        if let Some(shot) = self.view.calls.get(1).and_then(|calls| calls.shots.last()) {
            own_aim.move_to(shot.cell);
        }
        self.own_aim = self.own_aim.is_none().then_some(own_aim);
    }

    fn is_aiming(&self) -> bool {
        matches!(self.view.phase, Phase::Aiming { .. })
    }

    fn plays_itself(&self) -> bool {
        self.view.summary.is_demonstration && self.view.phase == Phase::Thinking && !self.is_paused
    }
}

impl Screen for BattleScreen {
    fn keymap(&self) -> Keymap {
        use Command::*;
        let (view, rows) = (&self.view, self.battle.setup().rules.size().rows());
        let (volley, cornered) = match &view.phase {
            Phase::HandOver(hand_over) => return hand_over_keys(hand_over, self.motion.age),
            Phase::Over(ending) => return self.score.keymap(view, ending, rows),
            Phase::Thinking if view.summary.is_demonstration => {
                return Keymap::new(&[(Pause, true), (Later, true), (Back, true)], 0)
                    .labelled(Pause, say!("terminal-pause", is_paused = self.is_paused))
                    .labelled(Later, say!("terminal-next-shot"));
            }
            Phase::Thinking if self.battle.setup().rules.turns() == Turns::Salvo => {
                (usize::MAX, false)
            }
            Phase::Thinking => (1, false),
            &Phase::Aiming { volley, cornered } => (volley, cornered),
        };
        let is_full = view.marked.len() == volley && self.aim.typed().is_empty();
        let commands = [
            (Finish, cornered),
            (Fire, volley == 1),
            (Mark, volley > 1 && !is_full),
            (FireMarked, volley > 1 && is_full),
            (Hint, true),
            (HeatMap, true),
            (Undo, view.can_undo),
            (Back, true),
            (TurnLetters, true),
            (SwitchBoard, view.own.is_some()),
            (Mute, true),
        ];
        let lesson = self.score.lesson.map(|_| (Introduction, true));
        let keymap = Keymap::new(&Vec::from_iter(lesson.into_iter().chain(commands)), rows);
        if self.is_muted { keymap.labelled(Mute, say!("terminal-key-unmute")) } else { keymap }
    }

    fn perform(&mut self, command: Command) -> Outcome {
        let order = match command {
            // A bot that has failed gets another try.
            Command::Fire | Command::Mark if self.view.phase == Phase::Thinking => {
                Some(BattleCommand::Advance)
            }
            // From the other board, the cursor that would be fired at is out of sight.
            Command::Fire | Command::Mark if self.own_aim.take().is_some() => None,
            Command::Fire | Command::Mark => Some(BattleCommand::Aim(self.aim.take()?)),
            Command::FireMarked => Some(BattleCommand::FireMarked),
            Command::Finish => Some(BattleCommand::Finish),
            Command::Hint => Some(BattleCommand::Hint),
            Command::Undo => Some(BattleCommand::Undo),
            Command::Ready => Some(BattleCommand::Ready),
            Command::TurnLetters => Some(BattleCommand::TurnLetters),
            Command::HeatMap => {
                self.shows_heat = !self.shows_heat;
                self.count();
                self.shows_heat.then_some(BattleCommand::ShowHeat)
            }
            Command::Pause | Command::Later => {
                self.is_paused = command == Command::Later || !self.is_paused;
                (command == Command::Later).then_some(BattleCommand::Advance)
            }
            Command::Mute => {
                self.is_muted = !self.is_muted;
                self.store.keep_muted(self.is_muted)?;
                return Ok(Effect::Say(say!("terminal-muted", is_muted = self.is_muted)));
            }
            Command::Introduction if let Some(id) = self.score.lesson => return open_puzzle(id),
            Command::SwitchBoard => {
                self.switch_board();
                None
            }
            _ => return self.score.perform(command, &self.battle, &self.view, &self.name),
        };
        if let Some(order) = order {
            self.run(order);
        }
        Ok(Effect::None)
    }

    fn handle(&mut self, input: &Input) -> Outcome {
        // Typing and the mouse are always meant for the board that is fired at.
        if matches!(input, Input::Key(Key::Char(_)) | Input::Hover(_) | Input::Click(_)) {
            self.own_aim = None;
        }
        let fires = match *input {
            Input::Key(key @ Key::Char(' ')) => !self.aim.claims(key),
            _ => matches!(input, Input::Click(_)),
        };
        self.own_aim.as_mut().unwrap_or(&mut self.aim).handle(input);
        if fires && self.is_aiming() { self.perform(Command::Fire) } else { Ok(Effect::None) }
    }

    fn paste(&mut self, text: &str) -> Outcome {
        let cell = self.battle.setup().rules.size().parse_cell(text.trim()).ok();
        self.aim.move_to(cell.context(say!("terminal-paste-a-cell"))?);
        Ok(Effect::None)
    }

    fn claims(&self, key: Key) -> bool {
        self.is_aiming() && self.aim.claims(key)
    }

    fn defers(&self, input: &Input) -> bool {
        // A hint and the end of a hand-over move the cursor, which would undo what was typed.
        let BattleView { hint, phase, summary, .. } = &self.view;
        let will_jump = self.awaits_hint || hint.is_some() || matches!(phase, Phase::HandOver(_));
        let only_aims = !will_jump && !summary.is_demonstration;
        (self.is_thinking() && !(only_aims && self.aim.is_moved_by(input)))
            || self.score.is_judging()
    }

    fn poll(&mut self) -> Outcome {
        let outcome = finished(&mut self.running).map_or(Ok(Effect::None), |done| self.show(done));
        self.counter.poll();
        self.score.poll(&self.battle);
        outcome
    }

    fn is_busy(&self) -> bool {
        self.is_thinking() || self.counter.is_counting() || self.score.is_busy()
    }

    fn tick(&mut self) {
        self.motion.age += 1;
        if self.plays_itself() && self.motion.is_over() {
            self.run(BattleCommand::Advance);
        }
    }

    fn is_moving(&self) -> bool {
        self.plays_itself() || !self.motion.is_over()
    }

    fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.rings)
    }

    fn printouts(&self) -> Vec<Printout> {
        let topic = self.view.summary.title.to_string();
        let share = self.score.shared().map(|lines| (topic, lines.join("\n")));
        let save = self.save_path.as_ref().map(|path| whereabouts(path, &self.battle).to_string());
        let printouts = share.into_iter().chain(save.map(|text| ("save".to_owned(), text)));
        printouts.map(|(topic, text)| Printout { topic, text }).collect()
    }
}
