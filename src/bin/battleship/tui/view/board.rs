//! A board of any size in an area of any size: it scrolls, and knows where each cell can be clicked.

use evil_battleship::Cell;
use evil_battleship::frontend::{BoardView, CellView};
use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::theme::Role;
use super::tiles::{Tile, Tiles};
use crate::tui::input::Input;

/// The columns that one tile takes.
const TILE: u16 = 3;
/// The columns left of the tiles, for labels.
const MARGIN: u16 = 3;
/// The border, the labels and a column for the cursor's bracket to spill into.
const SURROUND: (u16, u16) = (2 + MARGIN + 1, 2 + 1);

/// Room for the title.
const NARROWEST: u16 = 18;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    Compact,
    /// With grid lines between the tiles.
    Roomy,
}

impl Scale {
    /// The roomy scale if the whole board then fits in this width and height.
    pub fn fitting(board: &BoardView, room: (u16, u16)) -> Self {
        let needed = Self::Roomy.measure(board);
        if needed.0 <= room.0 && needed.1 <= room.1 { Self::Roomy } else { Self::Compact }
    }

    /// The width and height that show a whole board.
    pub fn measure(self, board: &BoardView) -> (u16, u16) {
        let (across, down) = extent(board);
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

/// How many cells there are across and down.
fn extent(board: &BoardView) -> (usize, usize) {
    (board.top_labels.len(), board.side_labels.len())
}

pub struct Board<'a> {
    pub title: String,
    pub tiles: Tiles<'a>,
    pub scale: Scale,
    /// 0 for the left board and 1 for the right, which scroll apart.
    pub pane: usize,
    /// Shown in square brackets, and kept in view.
    pub cursor: Option<Cell>,
    /// Shown in round brackets. Without a cursor, the last is kept in view.
    pub latest: Vec<Cell>,
    /// How far across and down to keep in view too, as far as there is room.
    pub also_in_view: Option<(usize, usize)>,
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

impl<'a> Board<'a> {
    pub fn new(title: impl ToString, tiles: Tiles<'a>, scale: Scale) -> Self {
        Self {
            title: title.to_string(),
            tiles,
            scale,
            pane: 0,
            cursor: None,
            latest: Vec::new(),
            also_in_view: None,
            clickable: false,
        }
    }

    /// Lights up the latest shots.
    pub fn splash(&mut self) {
        self.latest.iter().for_each(|&cell| self.tiles.at(cell).role = Role::Splash);
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let title_role = if self.cursor.is_some() { Role::Accent } else { Role::Strong };
        let inner = canvas.frame(area, &self.title, title_role);
        let window = self.scroll(canvas, inner);
        canvas.buffer.set_style(window.sea, canvas.theme.style(Role::Sea));
        for cell in self.tiles.view.cells.iter().flatten() {
            self.draw_cell(canvas, &window, cell);
        }
        for &cell in &self.latest {
            self.bracket(canvas, &window, cell, ["(", ")"], self.tile(cell).role);
        }
        if let Some(cell) = self.cursor {
            let Tile { role, ship, .. } = *self.tile(cell);
            let role = if ship.is_some() || role == Role::Splash { role } else { Role::Cursor };
            self.bracket(canvas, &window, cell, ["[", "]"], role);
        }
        self.point_to_the_rest(canvas, area, &window);
    }

    fn place(&self, cell: Cell) -> (usize, usize) {
        self.tiles.view.lettering.place(cell)
    }

    fn tile(&self, cell: Cell) -> &Tile {
        let (across, down) = self.place(cell);
        &self.tiles.lines[down][across]
    }

    /// Keeps the cursor in view: a step moves the view by a cell, and a jump lands in its middle.
    fn scroll(&self, canvas: &mut Canvas, inner: Rect) -> Window {
        let step = self.scale.step();
        let (width, height) =
            (inner.width.saturating_sub(MARGIN + 1), inner.height.saturating_sub(1));
        let extent = extent(self.tiles.view);
        let focus = self.cursor.or(self.latest.last().copied()).map(|cell| self.place(cell));
        let (columns, rows) = self.also_in_view.into_iter().chain(focus).unzip();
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
        let (left, top) = &mut canvas.last_frame.scroll[self.pane];
        let across = range(left, width / step.0, extent.0, columns);
        let down = range(top, (height + self.scale.gap()) / step.1, extent.1, rows);
        let sea_width = across.len() as u16 * step.0 - self.scale.gap();
        let sea_height = down.len() as u16 * step.1 - self.scale.gap();
        let sea = Rect::new(inner.x + MARGIN, inner.y + 1, sea_width, sea_height);
        Window { sea, step, across, down }
    }

    fn draw_cell(&self, canvas: &mut Canvas, window: &Window, &CellView { cell, .. }: &CellView) {
        let place = self.place(cell);
        let Some((x, y)) = window.position(place) else { return };
        let tile = self.tile(cell);
        canvas.write(x, y, tile.role, format!(" {:2}", tile.text));
        if self.clickable {
            canvas.on_click(Rect::new(x, y, window.step.0, window.step.1), Input::Click(cell));
        }

        let (top_label, side_label) = self.tiles.view.lettering.labels(cell);
        let cursor = self.cursor.map(|cursor| self.place(cursor)).unzip();
        let role = |in_line| if in_line { Role::Accent } else { Role::Faint };
        if y == window.sea.y {
            canvas.write(x + 1, y - 1, role(cursor.0 == Some(place.0)), &top_label);
        }
        if x == window.sea.x {
            canvas.write(
                x - MARGIN,
                y,
                role(cursor.1 == Some(place.1)),
                format!("{side_label:>2}"),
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
        let tile = self.tile(cell);
        let (across, down) = self.place(cell);
        let mut line = |to, x, y, text: &str| {
            if window.position(to).is_none() {
                return;
            }
            if tile.ship.is_some() && tile.ship == self.tiles.lines[to.1][to.0].ship {
                canvas.write(x, y, tile.role, " ".repeat(text.chars().count()));
            } else {
                canvas.write(x, y, Role::SeaLine, text);
            }
        };
        line((across + 1, down), x + TILE, y, "│");
        line((across, down + 1), x, y + 1, "───");
        line((across + 1, down + 1), x + TILE, y + 1, "┼");
    }

    fn bracket(
        &self,
        canvas: &mut Canvas,
        window: &Window,
        cell: Cell,
        ends: [&str; 2],
        role: Role,
    ) {
        if let Some((x, y)) = window.position(self.place(cell)) {
            canvas.write(x, y, role, ends.join(&self.tile(cell).text));
        }
    }

    /// Puts an arrow on each side of the border that hides more of the board.
    fn point_to_the_rest(&self, canvas: &mut Canvas, area: Rect, window: &Window) {
        let (across, down) = extent(self.tiles.view);
        let (right, bottom) = (area.right() - 1, area.bottom() - 1);
        let middle = area.y + area.height / 2;
        let arrows = [
            (window.down.start > 0, right.saturating_sub(4), area.y, " ↑ "),
            (window.down.end < down, right.saturating_sub(4), bottom, " ↓ "),
            (window.across.start > 0, area.x, middle, "←"),
            (window.across.end < across, right, middle, "→"),
        ];
        for (_, x, y, arrow) in arrows.into_iter().filter(|&(hides_more, ..)| hides_more) {
            canvas.write(x, y, Role::Accent, arrow);
        }
    }
}
