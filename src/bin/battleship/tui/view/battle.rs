//! Both boards, both fleets, and what has just happened.

use evil_battleship::internal::{
    Defender, Game, Grid, Layout as FleetLayout, Outcome, Shot, fleet_state,
};
use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::text::Line;

use super::board::{Board, Scale, Tile};
use super::canvas::Canvas;
use super::chrome::{self, Stage, TEXT_WIDTH};
use super::theme::Ink;
use super::{fleet, tiles, words};
use crate::tui::lettering::Lettering;
use crate::tui::screens::Battle;

/// The count, two sides of an exchange, the prompt, and two lines of news.
const TEXT_LINES: u16 = 6;
const FEWEST_FLEET_LINES: u16 = 3;

pub fn draw(canvas: &mut Canvas, area: Rect, battle: &Battle) {
    let title = chrome::game_title(battle.game.setup());
    let area = chrome::title_bar(canvas, area, &title, status(canvas, battle));
    let text = if battle.game.setup().is_solo() {
        draw_solo(canvas, area, battle)
    } else {
        draw_duel(canvas, area, battle)
    };
    let [report, news] = Layout::vertical([Constraint::Length(4), Constraint::Fill(1)]).areas(text);
    let [yours, theirs] = last_exchange(canvas, &battle.game, text.width);
    let lines = [layout_count(canvas, battle), yours, theirs, prompt(canvas, battle)];
    lines.into_iter().zip(report.rows()).for_each(|(line, row)| canvas.draw(row, line));
    canvas.paragraph(news, latest_news(canvas, battle));
}

/// Gives the area for the text.
fn draw_duel(canvas: &mut Canvas, area: Rect, battle: &Battle) -> Rect {
    let (game, size) = (&battle.game, battle.game.setup().rules.size());
    let fleets = [Some(game.evidence()), game.computer_evidence()]
        .map(|seen| seen.map(fleet_state).unwrap_or_default());
    let room = (area.width / 2 - 1, area.height - TEXT_LINES - FEWEST_FLEET_LINES);
    let scale = Scale::fitting(size, Lettering::Side, room);
    let (width, height) = scale.measure(size, Lettering::Side);
    let height = height.min(room.1);
    let fleet_lines = (fleet::lines_wanted(&fleets[0]) + 1).min(area.height - TEXT_LINES - height);

    let stage =
        chrome::centred(area, (2 * width + 2).max(TEXT_WIDTH), height + fleet_lines + TEXT_LINES);
    let [top, text] = Layout::vertical([height + fleet_lines, TEXT_LINES]).areas(stage);
    // When both boards cannot be whole, the one that is fired at gets the larger share.
    let left = (stage.width / 2 - 1).max(width.min(stage.width * 3 / 5));
    let columns = Layout::horizontal([left, stage.width - left - 2]).flex(Flex::SpaceBetween);
    let boards = [Some(target(battle, scale)), ocean(battle, scale)];
    for ((board, ships), column) in
        boards.iter().flatten().zip(&fleets).zip(columns.areas::<2>(top))
    {
        let [above, below] = Layout::vertical([height, fleet_lines]).areas(column);
        board.draw(canvas, Rect { width: width.min(above.width), ..above });
        fleet::draw(canvas, below.inner(Margin::new(1, 0)), ships);
    }
    text.inner(Margin::new(1, 0))
}

fn draw_solo(canvas: &mut Canvas, area: Rect, battle: &Battle) -> Rect {
    let game = &battle.game;
    let stage = Stage::arrange(area, game.setup().rules.size(), Lettering::Side, TEXT_LINES);
    target(battle, stage.scale).draw(canvas, stage.board);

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
        tiles::add_hidden_fleet(&mut tiles, evidence, game.witness(), previous_witness(game));
    }
    if let Some(hint) = battle.hint.filter(|_| !battle.shows_heat) {
        tiles[hint.cell] = Tile::new(tiles::HINT, Ink::Fits);
    }
    tiles
}

fn previous_witness(game: &Game) -> &FleetLayout {
    game.witness_after(game.exchanges().len().saturating_sub(1))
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

fn status(canvas: &Canvas, battle: &Battle) -> Line<'static> {
    let game = &battle.game;
    let flags = [
        (battle.is_unsaved(), "not saved"),
        (game.setup().debug, "debug"),
        (game.is_helped(), "with help"),
    ];
    let flags = flags
        .into_iter()
        .filter(|&(is_set, _)| is_set)
        .map(|(_, flag)| (Ink::Warning, format!("{flag} · ")));
    canvas.line(flags.chain([(Ink::Plain, words::counted(game.exchanges().len(), "shot"))]))
}

fn layout_count(canvas: &Canvas, battle: &Battle) -> Line<'static> {
    let game = &battle.game;
    if game.outcome().is_some() {
        return canvas
            .line([(Ink::Faint, "The enemy fleet shown above fits every answer that it gave.")]);
    }
    let lead = match game.setup().defender {
        Defender::Fair => "Its fleet could be in any of ",
        _ => "The computer can still claim ",
    };
    chrome::layout_count(canvas, lead, &battle.counter)
}

/// A line for the player's last shot, and one for the computer's replies.
fn last_exchange(canvas: &Canvas, game: &Game, width: u16) -> [Line<'static>; 2] {
    let Some(last) = game.exchanges().last() else { return Default::default() };
    let fleet = game.setup().rules.fleet();
    let side = |who: &str, shots: &[Shot], lead: &str| {
        let mut line = canvas.line([(Ink::Faint, format!("{who:10}{lead}"))]);
        for (index, shot) in shots.iter().enumerate() {
            let (ink, call) = words::call(fleet, shot.answer);
            line.push_span(format!("{}{} ", if index == 0 { "" } else { ", " }, shot.cell));
            line.push_span(canvas.span(ink, call));
        }
        line
    };
    // A long run of hits loses its beginning, and keeps how it ended.
    let replies = (0..last.replies.len())
        .map(|skipped| {
            side("Computer", &last.replies[skipped..], if skipped == 0 { "" } else { "… " })
        })
        .find(|line| line.width() <= width.into());
    let waits = !game.setup().is_solo() && game.outcome().is_none();
    let again =
        || if waits { side("Computer", &[], "waits: a hit shoots again") } else { Line::default() };
    [side("You", &[last.shot], ""), replies.unwrap_or_else(again)]
}

fn prompt(canvas: &Canvas, battle: &Battle) -> Line<'static> {
    match battle.game.outcome() {
        Some(outcome) => verdict(canvas, battle, outcome),
        None if battle.lookout.is_some() => {
            "› The arrows scroll your own board. Tab goes back.".into()
        }
        None => {
            let mut line = chrome::prompt(canvas, "Fire at", &battle.aim);
            if battle.is_thinking() {
                line.push_span(
                    canvas.span(Ink::Accent, format!("   {} thinking", canvas.spinner())),
                );
            }
            line
        }
    }
}

fn verdict(canvas: &Canvas, battle: &Battle, outcome: Outcome) -> Line<'static> {
    let game = &battle.game;
    let shots = game.exchanges().len();
    let help = if game.is_helped() { ", with help" } else { "" };
    let against_par = battle.par.map(|par| match shots.abs_diff(par.shots) {
        0 => ": level with par".to_owned(),
        by => format!(": {by} {} par", if shots < par.shots { "under" } else { "over" }),
    });
    canvas.line(match outcome {
        Outcome::Won => {
            let score = words::counted(shots, "shot") + &against_par.unwrap_or_default();
            [(Ink::Fits, " YOU WON!!!! ".to_owned()), (Ink::Strong, format!(" In {score}{help}."))]
        }
        Outcome::Lost => {
            let left = game.setup().rules.fleet().cells() - game.evidence().struck().len();
            let short = format!(" You were {} short{help}.", words::counted(left, "hit"));
            [(Ink::Banner, " YOU LOST!!!! ".to_owned()), (Ink::Strong, short)]
        }
    })
}

fn latest_news(canvas: &Canvas, battle: &Battle) -> Line<'static> {
    let game = &battle.game;
    if let Some(notice) = &battle.notice {
        chrome::notice(canvas, notice)
    } else if let Some(hint) = battle.hint {
        let about = if hint.exact { "" } else { "about " };
        let share = hint.chance.map(|chance| {
            format!(": {about}{} of the layouts have a ship there", words::percent(chance))
        });
        canvas.line([
            (Ink::Good, format!("Hint {}", hint.cell)),
            (Ink::Plain, share.unwrap_or_default()),
        ])
    } else if game.outcome().is_some() {
        canvas.line([(Ink::Faint, format!("Seed {}.", game.setup().seed))])
    } else if game.setup().debug {
        dodge(canvas, game)
    } else if battle.shows_heat {
        canvas.line([(
            Ink::Faint,
            "Each number is the percentage of those layouts with a ship there.",
        )])
    } else {
        Line::default()
    }
}

/// Which ships moved at the last shot.
fn dodge(canvas: &Canvas, game: &Game) -> Line<'static> {
    let before = previous_witness(game).ships();
    let moves = game.witness().ships().iter().filter(|ship| !before.contains(ship));
    let moves: Vec<String> =
        moves.map(|ship| format!("{} to {}", ship.kind().name(), ship.span())).collect();
    if moves.is_empty() {
        return canvas.line([(
            Ink::Faint,
            "Small letters are the computer's ships, where they lie for now.",
        )]);
    }
    canvas.line([(Ink::Warning, "Dodged: ".to_owned()), (Ink::Plain, moves.join(", "))])
}
