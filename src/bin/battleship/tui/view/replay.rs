//! The ships sliding from under each shot, beside the count of layouts as it falls.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::board::Board;
use super::canvas::Canvas;
use super::chrome::{self, Panes};
use super::theme::Role;
use super::tiles::Tiles;
use crate::tui::input::Input;
use crate::tui::screens::ReplayScreen;

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &ReplayScreen) {
    let view = &screen.view;
    let status = say!("terminal-turn", turn = view.frame, turns = view.last);
    let area = chrome::title_bar(canvas, area, &screen.title, status.into());
    let panes = Panes::arrange(area, &view.board);

    let shots: Vec<_> = view.shots.iter().map(|shot| shot.cell).collect();
    let tiles = Tiles::moving(&view.board, &screen.motion);
    let board = Board {
        cursor: shots.last().copied(),
        latest: shots,
        ..Board::new(say!("terminal-replay"), tiles, panes.scale)
    };
    board.draw(canvas, panes.board);

    let list = chrome::panel(canvas, panes.panel, say!("terminal-layouts-left"));
    // Frames that were jumped over have no count, so the list starts after the last of them.
    let gap = (0..view.frame).rfind(|frame| !screen.counts.contains_key(frame));
    let counts: Vec<_> = screen.counts.range(gap.unwrap_or(0)..=view.frame).collect();
    let in_view = chrome::around(counts.len(), counts.len(), list.height);
    for (&(&frame, count), row) in counts[in_view].iter().zip(list.rows()) {
        let role = if frame == view.frame { Role::Accent } else { Role::Faint };
        let dodge =
            if view.dodges.contains(&frame) { say!("terminal-dodge") } else { String::new() };
        let width = usize::from(row.width).saturating_sub(10);
        let parts = [
            (role, format!("{frame:3} ")),
            (Role::Warning, format!("{dodge:6}")),
            (role, format!("{count:>width$}")),
        ];
        canvas.draw(row, canvas.line(parts));
        canvas.on_click(row, Input::Pick(frame));
    }
    let caption: Vec<String> = view.caption.iter().map(ToString::to_string).collect();
    let mut lines = vec![Line::default(), canvas.text(Role::Strong, caption.join(" "))];
    lines.push(
        chrome::notice(canvas).unwrap_or(canvas.text(Role::Faint, say!("terminal-ships-legend"))),
    );
    canvas.paragraph(panes.text, lines);
}
