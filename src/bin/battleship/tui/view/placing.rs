//! The player's board while the fleet is laid out, and the list of ships beside it.

use evil_battleship::players::Mark;
use evil_battleship::rules::Grid;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::board::{Board, Tile};
use super::canvas::Canvas;
use super::theme::Ink;
use super::{chrome, tiles, words};
use crate::tui::input::Input;
use crate::tui::screens::Placing;
use evil_battleship::notation::Lettering;

const TEXT_LINES: u16 = 6;

pub fn draw(canvas: &mut Canvas, area: Rect, placing: &Placing) {
    let rules = placing.setup.rules;
    let status =
        format!("{} of {} placed", placing.draft.placed().len(), placing.draft.places().len());
    let area = chrome::title_bar(canvas, area, &chrome::game_title(&placing.setup), status.into());
    let stage = chrome::Stage::arrange(area, rules.size(), Lettering::Side, TEXT_LINES);

    let board = Board {
        cursor: Some(placing.aim.cell()),
        also_in_view: placing.held_ship().map(|ship| ship.span().end()),
        clickable: true,
        ..Board::new("Your fleet", fleet_tiles(placing), stage.scale)
    };
    board.draw(canvas, stage.board);
    let list = canvas.frame(stage.panel, "Ships", Ink::Strong);
    ship_list(canvas, list.inner(Margin::new(1, 0)), placing);

    let summary = words::rules_summary(&rules).join(" ");
    let mut lines =
        vec![canvas.line([(Ink::Faint, summary)]), Line::default(), prompt(canvas, placing)];
    lines.extend(match (&placing.notice, placing.objection) {
        (Some(notice), _) => Some(chrome::notice(canvas, notice)),
        (None, Some(objection)) => {
            Some(canvas.line([(Ink::Faint, format!("Not there: {objection}."))]))
        }
        (None, None) => None,
    });
    canvas.paragraph(stage.text, lines);
}

fn fleet_tiles(placing: &Placing) -> Grid<Tile> {
    let mut tiles = Grid::filled(placing.setup.rules.size(), tiles::of_mark(Mark::Blank));
    for (index, place) in placing.draft.places().iter().enumerate() {
        if let Some(ship) = place.filter(|_| placing.hand.is_none_or(|hand| hand.index != index)) {
            tiles::add_ship(&mut tiles, ship, |_| Some(ship.kind().letter()), Ink::Hull);
        }
    }
    if let Some(ship) = placing.held_ship() {
        let (sign, ink) = match placing.objection {
            None => (ship.kind().letter().to_ascii_lowercase(), Ink::Fits),
            Some(_) => ('!', Ink::Clashes),
        };
        tiles::add_ship(&mut tiles, ship, |_| Some(sign), ink);
    }
    tiles
}

fn ship_list(canvas: &mut Canvas, area: Rect, placing: &Placing) {
    let held = placing.hand.map(|hand| hand.index);
    let first = (held.unwrap_or(0) + 1).saturating_sub(area.height.into());
    for ((index, place), row) in
        placing.draft.places().iter().enumerate().skip(first).zip(area.rows())
    {
        let kind = placing.draft.kind(index);
        let (pointer, ink, whereabouts) = match place {
            _ if held == Some(index) => ('▸', Ink::Accent, "in hand".to_owned()),
            Some(ship) => (' ', Ink::Plain, ship.span().to_string()),
            None => (' ', Ink::Faint, String::new()),
        };
        let text = format!("{pointer} {:11} {:>2}  {whereabouts}", kind.name(), kind.length());
        canvas.draw(row, canvas.line([(ink, text)]));
        canvas.on_click(row, Input::Pick(index));
    }
}

fn prompt(canvas: &Canvas, placing: &Placing) -> Line<'static> {
    match placing.held_ship() {
        Some(ship) => {
            let verb = format!("Place the {} at", ship.kind().name());
            chrome::prompt(canvas, &verb, &placing.aim)
        }
        None if placing.aim.typed().is_empty() => canvas.line([
            (Ink::Accent, "› "),
            (Ink::Good, "Your fleet is ready."),
            (Ink::Plain, " Enter starts the battle."),
        ]),
        None => chrome::prompt(canvas, "Pick up the ship at", &placing.aim),
    }
}
