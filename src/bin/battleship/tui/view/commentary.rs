//! What is said about a battle: the count, the last exchange, the prompt and the news.

use evil_battleship::game::{Game, Level, Outcome};
use evil_battleship::players::Defender;
use evil_battleship::rules::Shot;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::canvas::Canvas;
use super::theme::Ink;
use super::{chrome, words};
use crate::report;
use crate::tui::screens::Battle;

/// The count, two sides of an exchange, the prompt, and two lines of news.
pub const LINES: u16 = 6;

pub fn draw(canvas: &mut Canvas, area: Rect, battle: &Battle) {
    let [above, news] = Layout::vertical([Constraint::Length(4), Constraint::Fill(1)]).areas(area);
    let [yours, theirs] = last_exchange(canvas, &battle.game, area.width);
    let lines = [layout_count(canvas, battle), yours, theirs, prompt(canvas, battle)];
    lines.into_iter().zip(above.rows()).for_each(|(line, row)| canvas.draw(row, line));
    canvas.paragraph(news, latest_news(canvas, battle));
}

/// For the title bar.
pub fn status(canvas: &Canvas, battle: &Battle) -> Line<'static> {
    let game = &battle.game;
    let flags = [
        (battle.save_warning.is_some(), "not saved"),
        (game.setup().debug, "debug"),
        (game.is_helped(), "with help"),
    ];
    let flags = flags
        .into_iter()
        .filter(|&(is_set, _)| is_set)
        .map(|(_, flag)| (Ink::Warning, format!("{flag} · ")));
    canvas.line(flags.chain([(Ink::Plain, report::counted(game.exchanges().len(), "shot"))]))
}

fn layout_count(canvas: &Canvas, battle: &Battle) -> Line<'static> {
    let game = &battle.game;
    if game.outcome().is_some() {
        return canvas
            .line([(Ink::Faint, "The enemy fleet shown above fits every answer that it gave.")]);
    }
    let lead = match game.setup().defender {
        Defender::Fair => "Its answers leave room for ",
        _ => "The computer can still claim ",
    };
    chrome::layout_count(canvas, lead, &battle.counter)
}

/// A line for the player's last shot, and one for the computer's replies.
fn last_exchange(canvas: &Canvas, game: &Game, width: u16) -> [Line<'static>; 2] {
    let Some(last) = game.exchanges().last() else {
        let briefing = game.setup().level().map_or("", Level::description);
        return [canvas.line([(Ink::Faint, briefing)]), Line::default()];
    };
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
    let doing = if game.is_mid_move() { "takes aim" } else { "waits: a hit shoots again" };
    let no_reply = || if waits { side("Computer", &[], doing) } else { Line::default() };
    [side("You", &[last.shot], ""), replies.unwrap_or_else(no_reply)]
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
            let score = report::counted(shots, "shot") + &against_par.unwrap_or_default();
            [(Ink::Fits, " YOU WON!!!! ".to_owned()), (Ink::Strong, format!(" In {score}{help}."))]
        }
        Outcome::Lost => {
            let left = game.setup().rules.fleet().area() - game.evidence().struck().len();
            let short = format!(" You were {} short{help}.", report::counted(left, "hit"));
            [(Ink::Banner, " YOU LOST!!!! ".to_owned()), (Ink::Strong, short)]
        }
    })
}

fn latest_news(canvas: &Canvas, battle: &Battle) -> Line<'static> {
    let game = &battle.game;
    if let Some(notice) = &battle.notice {
        chrome::notice(canvas, notice)
    } else if let Some(hint) = battle.hint {
        let share = hint.chance.map(|chance| {
            format!(": {} of the layouts have a ship there", report::chance(chance, hint.exact))
        });
        canvas.line([
            (Ink::Good, format!("Hint {}", hint.cell)),
            (Ink::Plain, share.unwrap_or_default()),
        ])
    } else if let Some(warning) = &battle.save_warning {
        chrome::notice(canvas, warning)
    } else if game.outcome().is_some() {
        canvas.line([(Ink::Faint, format!("Seed {}.", game.setup().seed))])
    } else if battle.shows_heat {
        canvas.line([(
            Ink::Faint,
            "Each number is the percentage of those layouts with a ship there.",
        )])
    } else if game.setup().debug {
        dodge(canvas, game)
    } else {
        Line::default()
    }
}

/// Which ships moved at the last shot.
fn dodge(canvas: &Canvas, game: &Game) -> Line<'static> {
    let before = game.previous_witness().ships();
    let moves = game.witness().ships().iter().filter(|ship| !before.contains(ship));
    let moves: Vec<String> =
        moves.map(|ship| format!("{} to {}", ship.kind().name(), ship.span())).collect();
    if moves.is_empty() {
        return canvas.line([(Ink::Faint, "Small letters are the computer's hidden ships.")]);
    }
    canvas.line([(Ink::Warning, "Dodged: ".to_owned()), (Ink::Plain, moves.join(", "))])
}
