//! The full-screen game.
//!
//! Terminal events become [`input::Input`]s, which the [`screens`] turn into the session layer's
//! commands; [`view`] draws the views that come back. Whatever may be slow runs on a [`worker`].

/// The words of an entry in the catalogue: `say!(ID, count = 2)`.
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        evil_battleship::frontend::Message::new($id)$(.with(stringify!($name), $value))*.to_string()
    };
}

mod aim;
mod app;
mod brush;
mod command;
mod counter;
mod forecast;
mod input;
#[cfg(test)]
mod proofreading;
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
pub use app::Host;
use input::{Input, Key};
pub use screens::Start;
use terminal::FullScreen;
use view::{LastFrame, Theme};

/// How often results are looked for while work is under way.
const POLL: Duration = Duration::from_millis(4);
/// How long a frame waits for work to finish, so that quick work never flashes its half-way state.
const SETTLE: Duration = Duration::from_millis(30);
/// The pace of whatever moves.
const BEAT: Duration = Duration::from_millis(120);

pub fn run(start: Start, host: Host) -> io::Result<()> {
    let mut app = App::new(start, host);
    show(&mut app, &mut FullScreen::enter()?)?;
    app.printouts().try_for_each(|text| writeln!(io::stdout(), "{text}"))
}

fn show(app: &mut App, screen: &mut FullScreen) -> io::Result<()> {
    let (theme, mut last_frame) = (Theme::from_environment(), LastFrame::default());
    let (mut beat, mut next_beat) = (0, Instant::now() + BEAT);
    let mut next_frame = Instant::now() + SETTLE;
    loop {
        app.poll();
        if app.has_quit() {
            return Ok(());
        }
        if app.take_bell() {
            screen.ring()?;
        }
        // Keys that are waiting come first, so that none of them can outlast a hand-over's pause.
        if Instant::now() >= next_beat && !event::poll(Duration::ZERO)? {
            (beat, next_beat) = (beat + 1, Instant::now() + BEAT);
            app.tick();
        }
        let is_busy = app.is_busy();
        if !is_busy || Instant::now() >= next_frame {
            screen.capture_mouse(app.screen().uses_mouse())?;
            screen.draw(|buffer| view::draw(app, buffer, &mut last_frame, theme, beat))?;
            next_frame = next_beat;
        }
        let until_beat = next_beat.saturating_duration_since(Instant::now());
        let patience = app.screen().is_moving().then_some(until_beat);
        if is_busy.then_some(POLL).or(patience).map_or(Ok(true), event::poll)? {
            match input_of(event::read()?, &last_frame) {
                Some(input) if view::fits(screen.size()?) => app.handle(input),
                Some(Input::Key(key)) => app.handle_unseen(key),
                _ => {}
            }
            let settled = Instant::now() + SETTLE;
            next_frame = if is_busy { next_frame.min(settled) } else { settled };
        }
    }
}

fn input_of(event: Event, last_frame: &LastFrame) -> Option<Input> {
    match event {
        Event::Key(key) => Key::of(key).map(Input::Key),
        Event::Paste(text) => Some(Input::Paste(text)),
        Event::Mouse(MouseEvent { kind, column, row, .. }) => {
            match (kind, last_frame.click_at(Position::new(column, row))) {
                (MouseEventKind::Down(MouseButton::Left), click) => click,
                (MouseEventKind::Down(MouseButton::Right), Some(Input::Click(cell))) => {
                    Some(Input::RightClick(cell))
                }
                (MouseEventKind::Moved | MouseEventKind::Drag(_), Some(Input::Click(cell))) => {
                    Some(Input::Hover(cell))
                }
                (MouseEventKind::Up(MouseButton::Left), _) => Some(Input::Release),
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
