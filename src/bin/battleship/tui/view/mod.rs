//! Draws the state, and changes none of it.

mod advising;
mod battle;
mod board;
mod canvas;
mod chrome;
mod commentary;
mod fleet;
mod help;
mod menu;
mod placing;
mod reviewing;
mod theme;
mod tiles;
mod words;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Size};

use canvas::Canvas;
pub use canvas::Memory;
use theme::Ink;
pub use theme::Theme;

use super::app::{App, Scene};

const SMALLEST: Size = Size::new(chrome::TEXT_WIDTH, 20);

/// Whether the game can be played in a window of this size.
pub fn fits(window: Size) -> bool {
    window.width >= SMALLEST.width && window.height >= SMALLEST.height
}

pub fn draw(app: &App, buffer: &mut Buffer, memory: &mut Memory, theme: Theme, beat: usize) {
    let window = buffer.area;
    memory.begin_frame();
    let canvas = &mut Canvas { buffer, memory, theme, beat };
    if !fits(window.as_size()) {
        return too_small(canvas);
    }
    let [body, keys] = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(window);
    match &app.scene {
        Scene::Menu => menu::draw(canvas, body, &app.menu),
        Scene::Placing(placing) => placing::draw(canvas, body, placing),
        Scene::Battle(battle) => battle::draw(canvas, body, battle),
        Scene::Advising(advising) => advising::draw(canvas, body, advising),
        Scene::Reviewing(reviewing) => reviewing::draw(canvas, body, reviewing),
    }
    chrome::key_bar(canvas, keys, &app.keymap());
    if app.shows_help {
        help::draw(canvas, window, app);
    }
}

fn too_small(canvas: &mut Canvas) {
    let window = canvas.buffer.area;
    let lines = vec![
        canvas.line([(Ink::Warning, "The window is too small.")]),
        format!("It is {}; the game needs {SMALLEST}.", window.as_size()).into(),
        "Enlarge it, or press q to quit.".into(),
    ];
    canvas.paragraph(window, lines);
}
