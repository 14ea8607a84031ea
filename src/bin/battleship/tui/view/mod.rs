//! Draws the screens, and changes none of them.

mod advised_games;
mod advisor;
mod battle;
mod board;
mod calls;
mod canvas;
mod chrome;
mod fleet;
mod help;
mod link;
mod menu;
mod meter;
mod placing;
mod replay;
mod review;
mod theme;
mod tiles;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Size};

#[cfg(test)]
pub use canvas::CUT;
use canvas::Canvas;
pub use canvas::LastFrame;
use theme::Role;
pub use theme::Theme;

use super::app::App;
use super::screens::Scene;

pub const SMALLEST: Size = Size::new(chrome::TEXT_WIDTH, 20);

/// Whether the game can be played in a window of this size.
pub fn fits(window: Size) -> bool {
    window.width >= SMALLEST.width && window.height >= SMALLEST.height
}

pub fn draw(app: &App, buffer: &mut Buffer, last_frame: &mut LastFrame, theme: Theme, beat: usize) {
    let (window, keymap, notice) = (buffer.area, &app.screen().keymap(), app.notice.as_ref());
    last_frame.hotspots.clear();
    let canvas = &mut Canvas { buffer, last_frame, theme, beat, keymap, notice };
    if !fits(window.as_size()) {
        return too_small(canvas);
    }
    let [body, keys] = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(window);
    match app.scenes.last() {
        None => menu::draw(canvas, body, &app.menu),
        Some(Scene::Placing(screen)) => placing::draw(canvas, body, screen),
        Some(Scene::Battle(screen)) => battle::draw(canvas, body, screen),
        Some(Scene::Replay(screen)) => replay::draw(canvas, body, screen),
        Some(Scene::Review(screen)) => review::draw(canvas, body, screen),
        Some(Scene::AdvisedGames(screen)) => advised_games::draw(canvas, body, screen),
        Some(Scene::Advisor(screen)) => advisor::draw(canvas, body, screen),
        Some(Scene::Link(screen)) => link::draw(canvas, body, screen),
    }
    chrome::key_bar(canvas, keys);
    if let Some(page) = app.help_page {
        help::draw(canvas, window, app.scenes.last(), page);
    }
}

fn too_small(canvas: &mut Canvas) {
    let window = canvas.buffer.area;
    let size = window.as_size().to_string();
    let lines = vec![
        canvas.text(Role::Warning, say!("terminal-too-small")),
        say!("terminal-window-size", size = size, needed = SMALLEST.to_string()).into(),
        say!("terminal-enlarge").into(),
    ];
    canvas.paragraph(window, lines);
}
