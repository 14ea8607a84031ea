//! A finished game again, with the dodging ships in sight.

use std::collections::BTreeMap;

use evil_battleship::frontend::{Battle, HeatView, Message, ReplayView};

use super::{Effect, Motion, Outcome, Screen, step};
use crate::tui::command::{Command, Keymap};
use crate::tui::counter::Counter;
use crate::tui::input::{Input, Key};
use crate::tui::worker::{Task, finished};

pub struct ReplayScreen {
    pub title: Message,
    pub view: ReplayView,
    pub motion: Motion,
    /// The count of layouts in each frame that has been on show.
    pub counts: BTreeMap<usize, String>,
    battle: Battle,
    counter: Counter<HeatView>,
    is_playing: bool,
    /// The frame that was asked for, and the one before it.
    frames: Option<Task<Result<[ReplayView; 2], Message>>>,
}

impl ReplayScreen {
    pub fn new(battle: Battle) -> Result<Self, Message> {
        let (view, mut counter) = (battle.replay(0)?, Counter::new());
        counter.count(&view.position);
        Ok(Self {
            title: battle.summary().title,
            view,
            motion: Motion::default(),
            counts: BTreeMap::new(),
            battle,
            counter,
            is_playing: true,
            frames: None,
        })
    }

    fn go_to(&mut self, frame: usize) {
        let (battle, frame) = (self.battle.clone(), frame.min(self.view.last));
        if frame != self.view.frame {
            let frames = move || Ok([battle.replay(frame)?, battle.replay(frame.max(1) - 1)?]);
            self.frames = Some(Task::start(frames));
        }
    }
}

impl Screen for ReplayScreen {
    fn keymap(&self) -> Keymap {
        use Command::{Back, Earlier, Later, NextDodge, Pause};
        let dodged = !self.view.dodges.is_empty();
        let keys =
            [(Pause, true), (Earlier, true), (Later, true), (NextDodge, dodged), (Back, true)];
        Keymap::new(&keys, 0).labelled(Pause, say!("terminal-pause", is_paused = !self.is_playing))
    }

    fn perform(&mut self, command: Command) -> Outcome {
        let ReplayView { frame, last, ref dodges, .. } = self.view;
        self.is_playing = command == Command::Pause && !self.is_playing;
        self.go_to(match command {
            Command::Earlier => step(frame, Key::Left),
            Command::Later => step(frame, Key::Right),
            Command::NextDodge => {
                *dodges.iter().find(|&&dodge| dodge > frame).or(dodges.first()).unwrap_or(&frame)
            }
            _ if self.is_playing && frame == last => 0,
            _ => frame,
        });
        Ok(Effect::None)
    }

    fn handle(&mut self, input: &Input) -> Outcome {
        self.is_playing = false;
        match *input {
            Input::Key(key) => self.go_to(step(self.view.frame, key)),
            Input::Pick(frame) => self.go_to(frame),
            _ => {}
        }
        Ok(Effect::None)
    }

    fn defers(&self, _input: &Input) -> bool {
        self.frames.is_some()
    }

    fn poll(&mut self) -> Outcome {
        if let Some([view, before]) = finished(&mut self.frames).transpose()? {
            self.motion = Motion::between(before.board, &view.board);
            self.counter.count(&view.position);
            self.is_playing &= view.frame < view.last;
            self.view = view;
        }
        self.counter.poll();
        if let Some(heat) = self.counter.latest() {
            self.counts.insert(self.view.frame, heat.count.to_string());
        }
        Ok(Effect::None)
    }

    fn is_busy(&self) -> bool {
        self.frames.is_some() || self.counter.is_counting()
    }

    fn tick(&mut self) {
        self.motion.age += 1;
        let is_ready = self.frames.is_none() && !self.counter.is_glancing();
        if self.is_playing && self.motion.is_over() && is_ready {
            self.go_to(self.view.frame + 1);
        }
    }

    fn is_moving(&self) -> bool {
        self.is_playing || !self.motion.is_over()
    }
}
