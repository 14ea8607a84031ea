//! The player's board while the fleet is laid out, and the list of ships beside it.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::board::Board;
use super::canvas::Canvas;
use super::chrome::{self, Panes};
use super::theme::Role;
use super::tiles::Tiles;
use crate::tui::input::Input;
use crate::tui::screens::PlacingScreen;

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &PlacingScreen) {
    let view = &screen.view;
    let status = view.unfinished.as_ref().map(ToString::to_string).unwrap_or_default();
    let area = chrome::title_bar(canvas, area, &view.title, status.into());
    if let Some(hand_over) = &view.hand_over {
        return chrome::hand_over(canvas, area, hand_over);
    }
    let panes = Panes::arrange(area, &view.board);

    let (held, place) = (screen.hand.map(|hand| hand.ship), screen.held_place());
    let mut tiles = Tiles::own(&view.board, held);
    if let Some((ship, place)) = held.zip(place.as_ref()) {
        let (sign, role) = match screen.objection {
            None => (view.board.ships[ship].letter.to_ascii_lowercase(), Role::Fits),
            Some(_) => ('!', Role::Clashes),
        };
        tiles.add_ship(ship, place, sign, role);
    }
    let board = Board {
        cursor: Some(screen.aim.cell()),
        also_in_view: place.map(|it| match it.vertical {
            true => (it.x, it.y + it.length - 1),
            false => (it.x + it.length - 1, it.y),
        }),
        clickable: true,
        ..Board::new(say!("terminal-your-fleet"), tiles, panes.scale)
    };
    board.draw(canvas, panes.board);
    let list = chrome::panel(canvas, panes.panel, say!("terminal-ships"));
    ship_list(canvas, list, screen);

    let mut lines = vec![canvas.text(Role::Faint, &view.rules), Line::default()];
    lines.push(prompt(canvas, screen));
    let objection = screen.objection.clone().map(|it| say!("terminal-not-there", cause = it));
    lines.extend(chrome::notice(canvas).or(objection.map(|it| canvas.text(Role::Faint, it))));
    canvas.paragraph(panes.text, lines);
}

fn ship_list(canvas: &mut Canvas, area: Rect, screen: &PlacingScreen) {
    let (ships, held) = (&screen.view.board.ships, screen.hand.map(|hand| hand.ship));
    let width = ships.iter().map(|it| it.name.to_string().chars().count()).fold(11, usize::max);
    for (index, row) in chrome::around(held.unwrap_or(0), ships.len(), area.height).zip(area.rows())
    {
        let ship = &ships[index];
        let (pointer, role, place) = match &ship.place {
            _ if held == Some(index) => ('▸', Role::Accent, say!("terminal-in-hand")),
            Some(place) => (' ', Role::Plain, place.name.clone()),
            None => (' ', Role::Faint, String::new()),
        };
        let text = format!("{pointer} {:width$} {:>2}  {place}", ship.name, ship.length);
        canvas.draw(row, canvas.text(role, text));
        canvas.on_click(row, Input::Pick(index));
    }
}

fn prompt(canvas: &Canvas, screen: &PlacingScreen) -> Line<'static> {
    let verb = match screen.hand {
        Some(hand) => {
            say!("terminal-place-at", ship = screen.view.board.ships[hand.ship].name.clone())
        }
        None if !screen.aim.typed().is_empty() => say!("terminal-pick-up-at"),
        None => {
            return canvas
                .line([(Role::Accent, "› ".into()), (Role::Good, say!("terminal-fleet-ready"))]);
        }
    };
    chrome::prompt(canvas, verb, &screen.aim, say!("terminal-how-to-aim"))
}
