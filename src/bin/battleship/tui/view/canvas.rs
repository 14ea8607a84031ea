//! What every screen draws on.

use std::fmt::Display;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Clear, Paragraph, Widget, Wrap};

use super::theme::{Role, Theme};
use crate::tui::command::Keymap;
use crate::tui::input::Input;
use crate::tui::screens::Notice;

/// Ends a line that had no room for the rest of its words.
pub const CUT: char = '⋯';

/// What drawing remembers from one frame to the next.
#[derive(Default)]
pub struct LastFrame {
    /// What a click means where. Later entries lie on top.
    pub(super) hotspots: Vec<(Rect, Input)>,
    /// The first column and row in view, for the left board and the right.
    pub(super) scroll: [(usize, usize); 2],
}

impl LastFrame {
    pub fn click_at(&self, position: Position) -> Option<Input> {
        let mut on_top_first = self.hotspots.iter().rev();
        on_top_first.find(|(area, _)| area.contains(position)).map(|(_, input)| input.clone())
    }
}

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub last_frame: &'a mut LastFrame,
    pub theme: Theme,
    /// Goes up about ten times a second, for the spinner.
    pub beat: usize,
    pub keymap: &'a Keymap,
    pub notice: Option<&'a Notice>,
}

impl Canvas<'_> {
    pub fn span(&self, role: Role, text: impl Display) -> Span<'static> {
        Span::styled(text.to_string(), self.theme.style(role))
    }

    pub fn text(&self, role: Role, text: impl Display) -> Line<'static> {
        self.span(role, text).into()
    }

    pub fn line<S: Display>(&self, parts: impl IntoIterator<Item = (Role, S)>) -> Line<'static> {
        parts.into_iter().map(|(role, text)| self.span(role, text)).collect()
    }

    /// Draws within the window, whatever the area.
    fn render(&mut self, area: Rect, widget: impl Widget) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    pub fn clear(&mut self, area: Rect) {
        self.render(area, Clear);
    }

    /// Draws lines that do not wrap.
    pub fn draw<'t>(&mut self, area: Rect, text: impl Into<Text<'t>>) {
        let text = text.into();
        self.render(area, &text);
        for (line, row) in text.iter().zip(area.rows()) {
            if Line::from(line.to_string().trim_end()).width() > row.width.into() {
                self.mark_as_cut(row);
            }
        }
    }

    pub fn write(&mut self, x: u16, y: u16, role: Role, text: impl Display) {
        let span = self.span(role, text);
        let area = Rect::new(x, y, span.width() as u16, 1);
        self.clear(area);
        self.draw(area, span);
    }

    /// Draws text that wraps at the area's edge. The last lines give way if there is no room.
    pub fn paragraph<'t>(&mut self, area: Rect, text: impl Into<Text<'t>>) {
        let text = text.into();
        let mut ends = text.iter().scan(0, |end, line| {
            *end += wrapped_height(line, area.width);
            Some(*end)
        });
        let is_cut = ends.find(|&end| end >= area.height).is_some_and(|end| end > area.height);
        self.render(area, Paragraph::new(text).wrap(Wrap { trim: false }));
        if let Some(row) = area.rows().next_back().filter(|_| is_cut) {
            self.mark_as_cut(row);
        }
    }

    fn mark_as_cut(&mut self, row: Rect) {
        if let Some(end) = row.columns().next_back() {
            self.render(end, self.span(Role::Faint, CUT));
        }
    }

    /// Draws a line that wraps at the top of a blank area, and splits off the rows that it took.
    pub fn flow(&mut self, area: &mut Rect, line: Line) -> Rect {
        self.paragraph(*area, line);
        let is_inked = |at| self.buffer.cell(at).is_some_and(|cell| cell.symbol() != " ");
        let height = area.rows().take_while(|row| row.positions().any(is_inked)).count() as u16;
        let taken = Rect { height, ..*area };
        *area = Rect { y: taken.bottom(), height: area.height - height, ..*area };
        taken
    }

    /// Draws a titled border, and gives the area inside it.
    pub fn frame(&mut self, area: Rect, title: impl Display, role: Role) -> Rect {
        let border = self.theme.style(Role::Faint);
        let block = Block::bordered().border_type(BorderType::Rounded).border_style(border);
        let inner = block.inner(area);
        self.render(area, block);
        self.write(area.x + 2, area.y, role, format!(" {title} "));
        inner
    }

    pub fn on_click(&mut self, area: Rect, input: Input) {
        self.last_frame.hotspots.push((area, input));
    }

    pub fn spinner(&self) -> char {
        ['|', '/', '-', '\\'][self.beat % 4]
    }
}

/// The rows that the line takes in a paragraph of this width.
pub fn wrapped_height(line: &Line, width: u16) -> u16 {
    if width == 0 || line.width() <= width.into() {
        return 1;
    }
    // Any two rows together are longer than the width.
    let most = u16::try_from(2 * line.width() / usize::from(width) + 1).unwrap_or(u16::MAX);
    let mut scratch = Buffer::empty(Rect::new(0, 0, width, most));
    Paragraph::new(line.clone()).wrap(Wrap { trim: false }).render(scratch.area, &mut scratch);
    let is_inked = |row: &Rect| row.positions().any(|at| scratch[at].symbol() != " ");
    scratch.area.rows().rfind(is_inked).map_or(1, Rect::bottom)
}
