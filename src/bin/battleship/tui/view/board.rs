//! A board of any size in an area of any size: it scrolls, and knows where each cell can be clicked.

use evil_battleship::rules::Grid;
use evil_battleship::{Cell, Size, Span};
use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::theme::Ink;
use crate::tui::input::Input;
use evil_battleship::notation::Lettering;

/// The columns that one tile takes.
const TILE: u16 = 3;
/// The columns left of the tiles, for labels.
const MARGIN: u16 = 3;
/// The border, the labels and a column for the cursor's bracket to spill into.
const SURROUND: (u16, u16) = (2 + MARGIN + 1, 2 + 1);

/// Room for the title.
const NARROWEST: u16 = 18;

/// How one cell looks.
#[derive(Debug, Clone)]
pub struct Tile {
    /// One or two characters.
    pub text: String,
    pub ink: Ink,
    /// The ship that the cell is seen to be part of, so that it can be drawn in one piece.
    pub hull: Option<Span>,
}

impl Tile {
    pub fn new(text: impl ToString, ink: Ink) -> Self {
        Self { text: text.to_string(), ink, hull: None }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    Compact,
    /// With grid lines between the tiles.
    Roomy,
}

impl Scale {
    /// The roomy scale if the whole board then fits in this width and height.
    pub fn fitting(size: Size, lettering: Lettering, room: (u16, u16)) -> Self {
        let needed = Self::Roomy.measure(size, lettering);
        if needed.0 <= room.0 && needed.1 <= room.1 { Self::Roomy } else { Self::Compact }
    }

    /// The width and height that show a whole board.
    pub fn measure(self, size: Size, lettering: Lettering) -> (u16, u16) {
        let (across, down) = lettering.extent(size);
        let (step_x, step_y) = self.step();
        let width = (SURROUND.0 + across as u16 * step_x).max(NARROWEST);
        (width, SURROUND.1 + down as u16 * step_y - self.gap())
    }

    fn gap(self) -> u16 {
        u16::from(self == Self::Roomy)
    }

    fn step(self) -> (u16, u16) {
        (TILE + self.gap(), 1 + self.gap())
    }
}

pub struct Board {
    pub title: &'static str,
    pub tiles: Grid<Tile>,
    pub scale: Scale,
    pub lettering: Lettering,
    /// 0 for the left board and 1 for the right, which scroll apart.
    pub pane: usize,
    /// Shown in square brackets, and kept in view.
    pub cursor: Option<Cell>,
    /// Shown in round brackets. Without a cursor, the last is kept in view.
    pub latest: Vec<Cell>,
    /// A cell to keep in view too, as far as there is room.
    pub also_in_view: Option<Cell>,
    pub clickable: bool,
}

/// The part of a board that is in view, in screen order.
struct Window {
    sea: Rect,
    step: (u16, u16),
    across: std::ops::Range<usize>,
    down: std::ops::Range<usize>,
}

impl Window {
    /// The screen position of the tile so far across and down, if it is in view.
    fn position(&self, (across, down): (usize, usize)) -> Option<(u16, u16)> {
        (self.across.contains(&across) && self.down.contains(&down)).then(|| {
            let x = self.sea.x + (across - self.across.start) as u16 * self.step.0;
            (x, self.sea.y + (down - self.down.start) as u16 * self.step.1)
        })
    }
}

impl Board {
    pub fn new(title: &'static str, tiles: Grid<Tile>, scale: Scale) -> Self {
        let lettering = Lettering::Side;
        Self {
            title,
            tiles,
            scale,
            lettering,
            pane: 0,
            cursor: None,
            latest: Vec::new(),
            also_in_view: None,
            clickable: false,
        }
    }

    /// Lights up the latest shots.
    pub fn splash(&mut self) {
        self.latest.iter().for_each(|&cell| self.tiles[cell].ink = Ink::Splash);
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let title_ink = if self.cursor.is_some() { Ink::Accent } else { Ink::Strong };
        let inner = canvas.frame(area, self.title, title_ink);
        let window = self.scroll(canvas, inner);
        canvas.buffer.set_style(window.sea, canvas.theme.style(Ink::Sea));
        for cell in self.tiles.size().cells() {
            self.draw_cell(canvas, &window, cell);
        }
        for &cell in &self.latest {
            self.bracket(canvas, &window, cell, ["(", ")"], self.tiles[cell].ink);
        }
        if let Some(cell) = self.cursor {
            let Tile { ink, hull, .. } = self.tiles[cell];
            let ink = if hull.is_some() || ink == Ink::Splash { ink } else { Ink::Cursor };
            self.bracket(canvas, &window, cell, ["[", "]"], ink);
        }
        self.point_to_the_rest(canvas, area, &window);
    }

    /// Keeps the cursor in view: a step moves the view by a cell, and a jump lands in its middle.
    fn scroll(&self, canvas: &mut Canvas, inner: Rect) -> Window {
        let step = self.scale.step();
        let (width, height) =
            (inner.width.saturating_sub(MARGIN + 1), inner.height.saturating_sub(1));
        let extent = self.lettering.extent(self.tiles.size());
        let wanted = [self.also_in_view, self.cursor.or(self.latest.last().copied())];
        let (columns, rows) =
            wanted.into_iter().flatten().map(|cell| self.lettering.place(cell)).unzip();
        let range = |first: &mut usize, fitting: u16, extent: usize, wanted: Vec<usize>| {
            let shown = usize::from(fitting).clamp(1, extent);
            for focus in wanted {
                let is_a_jump = focus + 1 < *first || focus > *first + shown;
                if is_a_jump {
                    *first = focus.saturating_sub(shown / 2);
                }
                *first = (*first).clamp((focus + 1).saturating_sub(shown), focus);
            }
            *first = (*first).min(extent - shown);
            *first..*first + shown
        };
        let (left, top) = &mut canvas.memory.scroll[self.pane];
        let across = range(left, width / step.0, extent.0, columns);
        let down = range(top, (height + self.scale.gap()) / step.1, extent.1, rows);
        let sea_width = across.len() as u16 * step.0 - self.scale.gap();
        let sea_height = down.len() as u16 * step.1 - self.scale.gap();
        let sea = Rect::new(inner.x + MARGIN, inner.y + 1, sea_width, sea_height);
        Window { sea, step, across, down }
    }

    fn draw_cell(&self, canvas: &mut Canvas, window: &Window, cell: Cell) {
        let place = self.lettering.place(cell);
        let Some((x, y)) = window.position(place) else { return };
        let tile = &self.tiles[cell];
        canvas.write(x, y, tile.ink, &format!(" {:2}", tile.text));
        if self.clickable {
            canvas.on_click(Rect::new(x, y, window.step.0, window.step.1), Input::Click(cell));
        }

        let (top_label, side_label) = self.lettering.labels(cell);
        let cursor = self.cursor.map(|cursor| self.lettering.place(cursor)).unzip();
        let ink = |in_line| if in_line { Ink::Accent } else { Ink::Faint };
        if y == window.sea.y {
            canvas.write(x + 1, y - 1, ink(cursor.0 == Some(place.0)), &top_label);
        }
        if x == window.sea.x {
            canvas.write(
                x - MARGIN,
                y,
                ink(cursor.1 == Some(place.1)),
                &format!("{side_label:>2}"),
            );
        }
        if self.scale == Scale::Roomy {
            self.draw_grid_lines(canvas, window, cell, (x, y));
        }
    }

    /// Draws the lines to the right of a tile and below it, except across a ship.
    fn draw_grid_lines(
        &self,
        canvas: &mut Canvas,
        window: &Window,
        cell: Cell,
        (x, y): (u16, u16),
    ) {
        let tile = &self.tiles[cell];
        let (across, down) = self.lettering.place(cell);
        let mut line = |to, x, y, text: &str| {
            if window.position(to).is_none() {
                return;
            }
            let mut ship = tile.hull.into_iter().flat_map(Span::cells);
            if ship.any(|part| self.lettering.place(part) == to) {
                canvas.write(x, y, tile.ink, &" ".repeat(text.chars().count()));
            } else {
                canvas.write(x, y, Ink::SeaLine, text);
            }
        };
        line((across + 1, down), x + TILE, y, "│");
        line((across, down + 1), x, y + 1, "───");
        line((across + 1, down + 1), x + TILE, y + 1, "┼");
    }

    fn bracket(&self, canvas: &mut Canvas, window: &Window, cell: Cell, ends: [&str; 2], ink: Ink) {
        if let Some((x, y)) = window.position(self.lettering.place(cell)) {
            canvas.write(x, y, ink, &ends.join(&self.tiles[cell].text));
        }
    }

    /// Puts an arrow on each side of the border that hides more of the board.
    fn point_to_the_rest(&self, canvas: &mut Canvas, area: Rect, window: &Window) {
        let (across, down) = self.lettering.extent(self.tiles.size());
        let (right, bottom) = (area.right() - 1, area.bottom() - 1);
        let middle = area.y + area.height / 2;
        let arrows = [
            (window.down.start > 0, right.saturating_sub(4), area.y, " ↑ "),
            (window.down.end < down, right.saturating_sub(4), bottom, " ↓ "),
            (window.across.start > 0, area.x, middle, "←"),
            (window.across.end < across, right, middle, "→"),
        ];
        for (_, x, y, arrow) in arrows.into_iter().filter(|&(hides_more, ..)| hides_more) {
            canvas.write(x, y, Ink::Accent, arrow);
        }
    }
}
