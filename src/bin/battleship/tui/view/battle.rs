//! Both boards, both fleets, and what has just happened.

use evil_battleship::players::{fleet_state, own_fleet_state};
use evil_battleship::rules::Grid;
use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};

use super::board::{Board, Scale, Tile};
use super::canvas::Canvas;
use super::chrome::{self, Stage, TEXT_WIDTH};
use super::theme::Ink;
use super::{commentary, fleet, tiles};
use crate::tui::screens::Battle;
use evil_battleship::notation::Lettering;

const FEWEST_FLEET_LINES: u16 = 3;
/// The beats for which a shot lights up. The reply lights up after it, though play waits for neither.
const SPLASH: usize = 2;

pub fn draw(canvas: &mut Canvas, area: Rect, battle: &Battle) {
    let title = chrome::game_title(battle.game.setup());
    let area = chrome::title_bar(canvas, area, &title, commentary::status(canvas, battle));
    let text = if battle.game.setup().is_solo() {
        draw_solo(canvas, area, battle)
    } else {
        draw_duel(canvas, area, battle)
    };
    commentary::draw(canvas, text, battle);
}

/// Gives the area for the text.
fn draw_duel(canvas: &mut Canvas, area: Rect, battle: &Battle) -> Rect {
    let (game, size) = (&battle.game, battle.game.setup().rules.size());
    let own_fleet = game.player_fleet().zip(game.computer_evidence());
    let own_fleet = own_fleet.map(|(layout, shots)| own_fleet_state(layout, shots));
    let fleets = [fleet_state(game.evidence()), own_fleet.unwrap_or_default()];
    let room = (area.width / 2 - 1, area.height - commentary::LINES - FEWEST_FLEET_LINES);
    let scale = Scale::fitting(size, Lettering::Side, room);
    let (width, height) = scale.measure(size, Lettering::Side);
    let height = height.min(room.1);
    let fleet_lines =
        (fleet::lines_wanted(&fleets[0]) + 1).min(area.height - commentary::LINES - height);

    let stage = chrome::centred(
        area,
        (2 * width + 2).max(TEXT_WIDTH),
        height + fleet_lines + commentary::LINES,
    );
    let [top, text] = Layout::vertical([height + fleet_lines, commentary::LINES]).areas(stage);
    // When both boards cannot be whole, the one that is fired at gets the larger share.
    let left = (stage.width / 2 - 1).max(width.min(stage.width * 3 / 5));
    let columns = Layout::horizontal([left, stage.width - left - 2]).flex(Flex::SpaceBetween);
    let mut boards: Vec<Board> =
        [target(battle, scale)].into_iter().chain(ocean(battle, scale)).collect();
    if let Some(age) = canvas.beats_since_shot(game.exchanges().len(), boards.len() * SPLASH) {
        boards[age / SPLASH].splash();
    }
    for ((board, ships), column) in boards.iter().zip(&fleets).zip(columns.areas::<2>(top)) {
        let [above, below] = Layout::vertical([height, fleet_lines]).areas(column);
        board.draw(canvas, Rect { width: width.min(above.width), ..above });
        fleet::draw(canvas, below.inner(Margin::new(1, 0)), ships);
    }
    text.inner(Margin::new(1, 0))
}

fn draw_solo(canvas: &mut Canvas, area: Rect, battle: &Battle) -> Rect {
    let game = &battle.game;
    let stage = Stage::arrange(area, game.setup().rules.size(), Lettering::Side, commentary::LINES);
    let mut board = target(battle, stage.scale);
    if canvas.beats_since_shot(game.exchanges().len(), SPLASH).is_some() {
        board.splash();
    }
    board.draw(canvas, stage.board);

    let panel = canvas.frame(stage.panel, "Score", Ink::Strong).inner(Margin::new(1, 0));
    let [score, ships] =
        Layout::vertical([Constraint::Length(3), Constraint::Fill(1)]).areas(panel);
    let (par, setter) = match battle.par {
        Some(par) => (par.shots.to_string(), format!("  set by {}", par.shooter)),
        None => (canvas.spinner().to_string(), "  being played".to_owned()),
    };
    let lines = vec![
        canvas.line([
            (Ink::Plain, "Shots ".to_owned()),
            (Ink::Strong, format!("{:>3}", game.exchanges().len())),
        ]),
        canvas.line([
            (Ink::Plain, "Par   ".to_owned()),
            (Ink::Strong, format!("{par:>3}")),
            (Ink::Faint, setter),
        ]),
    ];
    canvas.paragraph(score, lines);
    fleet::draw(canvas, ships, &fleet_state(game.evidence()));
    stage.text
}

fn target(battle: &Battle, scale: Scale) -> Board {
    let game = &battle.game;
    let is_aiming = game.outcome().is_none();
    Board {
        // After the game the cursor stays, since it is what scrolls a large board.
        cursor: battle.lookout.is_none().then_some(battle.aim.cell()),
        latest: game.exchanges().last().map(|last| last.shot.cell).into_iter().collect(),
        clickable: is_aiming,
        ..Board::new("Enemy waters", target_tiles(battle), scale)
    }
}

fn target_tiles(battle: &Battle) -> Grid<Tile> {
    let (game, evidence) = (&battle.game, battle.game.evidence());
    let mut tiles = tiles::target(evidence);
    if game.outcome().is_some() {
        for &ship in game.witness().ships() {
            if ship.span().cells().all(|cell| evidence.fired().contains(cell)) {
                tiles::add_ship(&mut tiles, ship, |_| Some(ship.kind().letter()), Ink::Sunk);
            }
        }
        tiles::add_hidden_fleet(&mut tiles, evidence, game.witness(), game.witness());
    } else if battle.shows_heat {
        battle.counter.odds().inspect(|odds| tiles::add_heat(&mut tiles, evidence, odds));
    } else if game.setup().debug {
        tiles::add_hidden_fleet(&mut tiles, evidence, game.witness(), game.previous_witness());
    }
    if let Some(hint) = battle.hint.filter(|_| !battle.shows_heat) {
        tiles[hint.cell] = Tile::new(tiles::HINT, Ink::Fits);
    }
    tiles
}

fn ocean(battle: &Battle, scale: Scale) -> Option<Board> {
    let game = &battle.game;
    let replies = game.exchanges().last().map_or(&[][..], |last| &last.replies);
    Some(Board {
        pane: 1,
        cursor: battle.lookout.as_ref().map(|lookout| lookout.cell()),
        latest: replies.iter().map(|shot| shot.cell).collect(),
        ..Board::new("Your fleet", tiles::ocean(&game.ocean_grid()?, game.player_fleet()?), scale)
    })
}
