//! A link, with nothing beside it that a selection could pick up.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::canvas::Canvas;
use super::chrome;
use super::theme::Role;
use crate::tui::screens::LinkScreen;

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &LinkScreen) {
    chrome::title_bar(canvas, area, say!("terminal-challenge"), Line::default());
    let [_, text] = Layout::vertical([Constraint::Length(2), Constraint::Fill(1)]).areas(area);
    let lines = vec![
        say!("terminal-send-link").into(),
        Line::default(),
        canvas.text(Role::Strong, &screen.invitation),
        canvas.text(Role::Accent, &screen.link),
        Line::default(),
        canvas.text(Role::Faint, say!("terminal-select-link")),
        chrome::notice(canvas).unwrap_or_default(),
    ];
    canvas.paragraph(text, lines);
}
