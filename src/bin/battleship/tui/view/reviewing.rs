//! The board as it stood before a shot, the list of shots, and what they add up to.

use evil_battleship::analysis::{ReviewStep, ReviewSummary};
use evil_battleship::rules::Shot;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Line;

use super::board::Board;
use super::canvas::Canvas;
use super::chrome::{self, Stage};
use super::theme::Ink;
use super::{tiles, words};
use crate::report;
use crate::tui::input::Input;
use crate::tui::screens::Reviewing;
use evil_battleship::notation::Lettering;

/// The chart and its pointer, a line on the shot, a gap, and the summary.
const TEXT_LINES: u16 = 8;
const CHART_LEVELS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

pub fn draw(canvas: &mut Canvas, area: Rect, reviewing: &Reviewing) {
    let Reviewing { review, index, steps, .. } = reviewing;
    let (before, step) = (review.evidence_before(*index), steps.get(*index));
    let title = format!("Review · {}", words::rules_name(before.rules()));
    let status = format!("shot {} of {}", index + 1, review.shots().len());
    let area = chrome::title_bar(canvas, area, &title, status.into());
    let stage = Stage::arrange(area, before.rules().size(), Lettering::Side, TEXT_LINES);

    let mut tiles = tiles::target(&before);
    step.inspect(|step| tiles::add_heat(&mut tiles, &before, &step.odds));
    let board = Board {
        cursor: review.shots().get(*index).map(|shot| shot.cell),
        latest: step.map(|step| step.best).into_iter().collect(),
        also_in_view: step.map(|step| step.best),
        ..Board::new("Before the shot", tiles, stage.scale)
    };
    board.draw(canvas, stage.board);
    let list = canvas.frame(stage.panel, "Shots", Ink::Strong);
    shot_list(canvas, list.inner(Margin::new(1, 0)), reviewing);

    let [chart_area, text] =
        Layout::vertical([Constraint::Length(2), Constraint::Fill(1)]).areas(stage.text);
    chart(canvas, chart_area, reviewing);
    let mut lines =
        vec![step.map(|step| judgement(canvas, step)).unwrap_or_default(), Line::default()];
    match (&reviewing.summary, &reviewing.notice) {
        (Some(summary), _) => lines.extend(totals(canvas, summary, steps)),
        (None, Some(notice)) => lines.push(chrome::notice(canvas, notice)),
        (None, None) => {
            lines.push(format!("{} Judging shot {}", canvas.spinner(), steps.len() + 1).into())
        }
    }
    lines.into_iter().zip(text.rows()).for_each(|(line, row)| canvas.draw(row, line));
}

fn shot_list(canvas: &mut Canvas, area: Rect, reviewing: &Reviewing) {
    let mut rows = area.rows();
    if let Some(row) = rows.next() {
        canvas.draw(row, canvas.line([(Ink::Faint, "              chance   best")]));
    }
    let (shots, shown) = (reviewing.review.shots(), usize::from(area.height) - 1);
    let first = reviewing.index.saturating_sub(shown / 2).min(shots.len().saturating_sub(shown));
    for ((index, shot), row) in shots.iter().enumerate().skip(first).zip(rows) {
        let is_costly =
            reviewing.summary.as_ref().is_some_and(|summary| summary.costliest.contains(&index));
        let figures = reviewing.steps.get(index).map(|step| {
            let remark = if step.forced {
                "forced"
            } else if is_costly {
                "costly"
            } else {
                ""
            };
            let chance = |chance| report::chance(chance, step.odds.is_exact());
            format!("{:>6} {:>6} {remark}", chance(step.chance), chance(step.best_chance))
        });
        let (pointer, ink) = match shot.answer.struck() {
            _ if index == reviewing.index => ('▸', Ink::Selected),
            _ if is_costly => (' ', Ink::Warning),
            true => (' ', Ink::Strong),
            false => (' ', Ink::Plain),
        };
        let text = format!(
            "{pointer}{:3} {:3} {:4} {}",
            index + 1,
            shot.cell,
            verb(shot),
            figures.unwrap_or_default()
        );
        canvas.draw(row, canvas.line([(ink, format!("{text:width$}", width = row.width.into()))]));
        canvas.on_click(row, Input::Pick(index));
    }
}

fn verb(shot: &Shot) -> &'static str {
    match (shot.answer.struck(), shot.answer.sank()) {
        (false, _) => "miss",
        (true, false) => "hit",
        (true, true) => "sunk",
    }
}

/// A bar for each shot's chance, over a mark for each hit. A long game shows the part in hand.
fn chart(canvas: &mut Canvas, area: Rect, reviewing: &Reviewing) {
    let shown = usize::from(area.width);
    let first = reviewing
        .index
        .saturating_sub(shown / 2)
        .min(reviewing.review.shots().len().saturating_sub(shown));
    for ((index, step), column) in
        reviewing.steps.iter().enumerate().skip(first).zip(area.columns())
    {
        let level = CHART_LEVELS[(step.chance * (CHART_LEVELS.len() - 1) as f64).round() as usize];
        let (sign, ink) = match step.shot.answer.struck() {
            _ if index == reviewing.index => ("^", Ink::Warning),
            true => (tiles::HIT, Ink::Bad),
            false => (" ", Ink::Accent),
        };
        canvas.write(column.x, column.y, ink, level);
        canvas.write(column.x, column.y + 1, ink, sign);
        canvas.on_click(column, Input::Pick(index));
    }
}

fn judgement(canvas: &Canvas, step: &ReviewStep) -> Line<'static> {
    let chance = |chance| report::chance(chance, step.odds.is_exact());
    let (ink, remark) = match step {
        _ if step.forced => (Ink::Good, "Forced: no layout allowed a miss.".to_owned()),
        _ if step.best == step.shot.cell => (Ink::Good, "No cell was likelier.".to_owned()),
        _ => (
            Ink::Plain,
            format!("The best on offer was ({}), at {}.", step.best, chance(step.best_chance)),
        ),
    };
    canvas.line([
        (Ink::Strong, format!("[{}] {}", step.shot.cell, verb(&step.shot))),
        (Ink::Plain, format!(", with a chance of {}. ", chance(step.chance))),
        (ink, remark),
    ])
}

fn totals(canvas: &Canvas, summary: &ReviewSummary, steps: &[ReviewStep]) -> [Line<'static>; 4] {
    let skill = summary.skill.map_or("no choice could matter".to_owned(), |skill| {
        let estimated = if summary.exact { "" } else { " (estimate)" };
        format!(
            "{:.0}%{estimated}, where 0 is blind and 100 always the likeliest cell",
            100.0 * skill
        )
    });
    let ReviewSummary { luck, hits, expected_hits, luck_deviation, .. } = summary;
    let cause = if summary.only_forced_hits() { " by dodging" } else { "" };
    let luck = format!(
        "{luck:+.1}{cause}: {} where the choices earn {expected_hits:.1} ± {luck_deviation:.1}",
        report::counted(*hits, "hit")
    );
    let costly =
        |&index: &usize| format!("shot {} (−{:.0}%)", index + 1, 100.0 * steps[index].cost());
    let costliest: Vec<String> = summary.costliest.iter().map(costly).collect();
    let costliest = if costliest.is_empty() { "none".to_owned() } else { costliest.join(", ") };
    let forced = match summary.forced.first() {
        Some(first) if summary.only_forced_hits() => {
            format!("every hit, from shot {} on: the fleet dodged while it could", first + 1)
        }
        Some(first) => {
            format!("{} of the hits, the first at shot {}", summary.forced.len(), first + 1)
        }
        None => "no hit".to_owned(),
    };
    [("Skill", skill), ("Luck", luck), ("Costliest", costliest), ("Forced", forced)].map(
        |(label, text)| canvas.line([(Ink::Accent, format!("{label:10}")), (Ink::Plain, text)]),
    )
}
