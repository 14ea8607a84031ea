//! The full-screen game.
//!
//! Terminal events become [`input::Input`]s, which change the state in [`app`] and [`screens`];
//! [`view`] draws that state and changes nothing. Whatever may be slow runs on a [`worker`].

mod aim;
mod app;
mod command;
mod counter;
mod input;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod view;
mod worker;

use std::io::{self, Write};
use std::time::{Duration, Instant};

use ratatui::crossterm::event::{self, Event, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use app::App;
pub use app::Start;
use input::{Input, Key};
use terminal::FullScreen;
use view::{Memory, Theme};

use crate::failure::Failure;
use crate::store::Store;

/// How often results are looked for while work is under way.
const POLL: Duration = Duration::from_millis(4);
/// How long a frame waits for work to finish, so that quick work never flashes its half-way state.
const SETTLE: Duration = Duration::from_millis(30);
/// The pace of whatever moves.
const BEAT: Duration = Duration::from_millis(120);

pub fn run(start: Start, store: Store) -> Result<(), Failure> {
    let mut app = App::new(start, store)?;
    show(&mut app, &mut FullScreen::enter()?)?;
    for farewell in app.farewell() {
        writeln!(io::stdout(), "{farewell}")?;
    }
    Ok(())
}

fn show(app: &mut App, screen: &mut FullScreen) -> io::Result<()> {
    let (theme, mut memory, opened) =
        (Theme::from_environment(), Memory::default(), Instant::now());
    let mut next_frame = opened + SETTLE;
    loop {
        app.poll();
        if app.has_quit() {
            return Ok(());
        }
        let is_busy = app.is_busy();
        if !is_busy || Instant::now() >= next_frame {
            let beat = opened.elapsed().div_duration_f32(BEAT) as usize;
            screen
                .terminal
                .draw(|frame| view::draw(app, frame.buffer_mut(), &mut memory, theme, beat))?;
            next_frame = Instant::now() + BEAT;
        }
        let patience = if is_busy { Some(POLL) } else { memory.is_animating().then_some(BEAT) };
        if patience.map_or(Ok(true), event::poll)? {
            let event = event::read()?;
            let window = screen.terminal.size()?;
            match input_of(&event, &memory) {
                Some(input) if view::fits(window) => app.handle(input),
                Some(Input::Key(key)) => app.handle_unseen(key),
                _ => {}
            }
            let settled = Instant::now() + SETTLE;
            next_frame = if is_busy { next_frame.min(settled) } else { settled };
        }
    }
}

fn input_of(event: &Event, memory: &Memory) -> Option<Input> {
    match *event {
        Event::Key(key) => Key::of(key).map(Input::Key),
        Event::Mouse(MouseEvent { kind, column, row, .. }) => {
            match (kind, memory.click_at(Position::new(column, row))) {
                (MouseEventKind::Down(MouseButton::Left), click) => click,
                (MouseEventKind::Down(MouseButton::Right), Some(Input::Click(cell))) => {
                    Some(Input::RightClick(cell))
                }
                (MouseEventKind::Moved | MouseEventKind::Drag(_), Some(Input::Click(cell))) => {
                    Some(Input::Hover(cell))
                }
                (MouseEventKind::ScrollUp, _) => Some(Input::Key(Key::Up)),
                (MouseEventKind::ScrollDown, _) => Some(Input::Key(Key::Down)),
                (MouseEventKind::ScrollLeft, _) => Some(Input::Key(Key::Left)),
                (MouseEventKind::ScrollRight, _) => Some(Input::Key(Key::Right)),
                _ => None,
            }
        }
        _ => None,
    }
}
