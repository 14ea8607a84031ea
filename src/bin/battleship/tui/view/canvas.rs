//! What every screen draws on.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Paragraph, Widget, Wrap};

use super::theme::{Ink, Theme};
use crate::tui::input::Input;

/// What drawing remembers from one frame to the next.
#[derive(Default)]
pub struct Memory {
    /// What a click means where. Later entries lie on top.
    pub(super) hotspots: Vec<(Rect, Input)>,
    /// The first column and row in view, for the left board and the right.
    pub(super) scroll: [(usize, usize); 2],
    /// How many shots had been taken on the last frame of a battle, and on which beat that changed.
    shots: Option<(usize, Option<usize>)>,
    is_animating: bool,
}

impl Memory {
    pub(super) fn begin_frame(&mut self) {
        self.hotspots.clear();
        self.is_animating = false;
    }

    /// Whether the last frame would look different a beat later.
    pub fn is_animating(&self) -> bool {
        self.is_animating
    }

    /// What a click here would have meant on the last frame.
    pub fn click_at(&self, position: Position) -> Option<Input> {
        let mut on_top_first = self.hotspots.iter().rev();
        on_top_first.find(|(area, _)| area.contains(position)).map(|&(_, input)| input)
    }
}

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub memory: &'a mut Memory,
    pub theme: Theme,
    /// Goes up about ten times a second, for whatever moves.
    pub beat: usize,
}

impl Canvas<'_> {
    pub fn span(&self, ink: Ink, text: impl Into<String>) -> Span<'static> {
        Span::styled(text.into(), self.theme.style(ink))
    }

    pub fn line<S: Into<String>>(
        &self,
        parts: impl IntoIterator<Item = (Ink, S)>,
    ) -> Line<'static> {
        parts.into_iter().map(|(ink, text)| self.span(ink, text)).collect()
    }

    /// Draws within the window, whatever the area.
    pub fn draw(&mut self, area: Rect, widget: impl Widget) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    pub fn write(&mut self, x: u16, y: u16, ink: Ink, text: &str) {
        let span = self.span(ink, text);
        let area = Rect::new(x, y, span.width() as u16, 1);
        self.draw(area, ratatui::widgets::Clear);
        self.draw(area, span);
    }

    /// Draws text that wraps at the area's edge.
    pub fn paragraph<'t>(&mut self, area: Rect, text: impl Into<Text<'t>>) {
        self.draw(area, Paragraph::new(text).wrap(Wrap { trim: false }));
    }

    /// Draws a titled border, and gives the area inside it.
    pub fn frame(&mut self, area: Rect, title: &str, ink: Ink) -> Rect {
        let border = self.theme.style(Ink::Faint);

        let block = Block::bordered().border_type(BorderType::Rounded).border_style(border);
        let inner = block.inner(area);
        self.draw(area, block);
        self.write(area.x + 2, area.y, ink, &format!(" {title} "));
        inner
    }

    pub fn on_click(&mut self, area: Rect, input: Input) {
        self.memory.hotspots.push((area, input));
    }

    /// The beats since the number of shots last rose, while that is fewer than `duration`.
    pub fn beats_since_shot(&mut self, shots: usize, duration: usize) -> Option<usize> {
        let fired = match self.memory.shots {
            Some((before, fired)) if shots == before => fired,
            Some((before, _)) if shots > before => Some(self.beat),
            _ => None,
        };
        self.memory.shots = Some((shots, fired));
        let age = fired.map(|fired| self.beat - fired).filter(|&age| age < duration);
        self.memory.is_animating |= age.is_some();
        age
    }

    pub fn spinner(&self) -> char {
        ['|', '/', '-', '\\'][self.beat % 4]
    }
}
