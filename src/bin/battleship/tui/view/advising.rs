//! The advisor's heat map, with the best shots beside it.

use evil_battleship::analysis::{Conflict, Mend};
use evil_battleship::inference::{Evidence, Odds};
use evil_battleship::players::fleet_state;
use evil_battleship::rules::{Grid, Shot};
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Line;

use super::board::{Board, Tile};
use super::canvas::Canvas;
use super::chrome::{self, Stage};
use super::theme::Ink;
use super::{fleet, tiles, words};
use crate::report;
use crate::tui::command::Command;
use crate::tui::screens::{Advising, Counsel, Screen};
use evil_battleship::notation::Lettering;

const TEXT_LINES: u16 = 6;
const LIKELIEST_SHOWN: usize = 4;

pub fn draw(canvas: &mut Canvas, area: Rect, advising: &Advising) {
    let (rules, evidence) = (advising.advisor.rules(), advising.advisor.evidence());
    let lettering = advising.aim.lettering;
    let title = format!("Advisor · {}", words::rules_name(rules));
    let area = chrome::title_bar(
        canvas,
        area,
        &title,
        report::counted(evidence.shots().len(), "mark").into(),
    );
    let stage = Stage::arrange(area, rules.size(), lettering, TEXT_LINES);

    let board = Board {
        lettering,
        cursor: Some(advising.aim.cell()),
        latest: advising.suggestion().into_iter().collect(),
        clickable: true,
        ..Board::new("Enemy waters", marks(advising, &evidence), stage.scale)
    };
    board.draw(canvas, stage.board);

    if let Some(conflict) = advising.conflict() {
        let panel = canvas.frame(stage.panel, "Conflict", Ink::Warning).inner(Margin::new(1, 0));
        canvas.paragraph(panel, explanation(canvas, advising, conflict));
    } else {
        let panel = canvas.frame(stage.panel, "Advice", Ink::Strong).inner(Margin::new(1, 0));
        let rows = [Constraint::Length(LIKELIEST_SHOWN as u16 + 4), Constraint::Fill(1)];
        let [shots, ships] = Layout::vertical(rows).areas(panel);
        canvas.paragraph(shots, advice(canvas, advising, &evidence));
        fleet::draw(canvas, ships, &fleet_state(&advising.wrecks));
    }

    let count = match advising.conflict() {
        Some(_) => "No layout fits these marks.".into(),
        None => chrome::layout_count(canvas, "The marks leave room for ", &advising.counter),
    };
    let prompt = chrome::prompt(canvas, "Mark", &advising.aim);
    let news = match &advising.notice {
        Some(notice) => chrome::notice(canvas, notice),
        None => canvas.line([(Ink::Faint, words::rules_summary(rules).join(" "))]),
    };
    canvas.paragraph(stage.text, vec![count, Line::default(), prompt, news]);
}

fn marks(advising: &Advising, evidence: &Evidence) -> Grid<Tile> {
    let mut tiles = tiles::target(evidence);
    let struck = evidence.struck();
    for (cell, tile) in tiles::target(&advising.wrecks).iter() {
        if tile.hull.is_some() && struck.contains(cell) {
            tiles[cell] = tile.clone();
        }
    }
    if let Some(odds) = advising.counter.odds() {
        tiles::add_heat(&mut tiles, evidence, odds);
    }
    for shot in advising.conflict().iter().flat_map(|conflict| &conflict.entries) {
        let sign: String = tiles[shot.cell].text.chars().take(1).chain(['!']).collect();
        tiles[shot.cell] = Tile::new(sign, Ink::Clashes);
    }
    tiles
}

fn advice(canvas: &Canvas, advising: &Advising, evidence: &Evidence) -> Vec<Line<'static>> {
    let (odds, lettering) = (advising.counter.odds(), advising.aim.lettering);
    let headline = match advising.counsel {
        Some(Counsel::Shoot(cell)) => {
            let chance = odds.map(|odds| {
                format!("  {}", report::chance(odds.probability[cell], odds.is_exact()))
            });
            canvas.line([
                (Ink::Good, format!("Shoot {}", lettering.name(cell))),
                (Ink::Plain, chance.unwrap_or_default()),
            ])
        }
        Some(Counsel::Rest) => return vec![canvas.line([(Ink::Good, "The whole fleet is sunk.")])],
        Some(_) => "The search could not tell whether these marks fit.".into(),
        None => canvas.line([(Ink::Faint, format!("{} thinking", canvas.spinner()))]),
    };
    let mut lines = vec![headline, Line::default()];
    lines.extend(odds.iter().flat_map(|odds| likeliest(canvas, odds, evidence, lettering)));
    lines
}

fn likeliest(
    canvas: &Canvas,
    odds: &Odds,
    evidence: &Evidence,
    lettering: Lettering,
) -> Vec<Line<'static>> {
    let cells =
        odds.ranked(evidence).into_iter().filter(|&(_, chance)| chance > 0.0).take(LIKELIEST_SHOWN);
    let lines = cells.map(|(cell, chance)| {
        let text =
            format!("{:4}{:>7} ", lettering.name(cell), report::chance(chance, odds.is_exact()));
        canvas.line([(Ink::Plain, text), (Ink::Accent, chrome::bar(chance, 14))])
    });
    [canvas.line([(Ink::Faint, "Likeliest cells")])].into_iter().chain(lines).collect()
}

fn explanation(canvas: &Canvas, advising: &Advising, conflict: &Conflict) -> Vec<Line<'static>> {
    let name = |cell| advising.aim.lettering.name(cell);
    let entry = |shot: &Shot| format!("{} {}", name(shot.cell), shot.answer);
    let heading = match conflict.entries.len() {
        1 => "This mark (!) cannot be true:",
        _ => "These marks (!) cannot all be true:",
    };
    let mut lines = vec![canvas.line([(Ink::Warning, heading)])];
    lines.push(conflict.entries.iter().map(entry).collect::<Vec<_>>().join(", ").into());
    if let Some(mend) = conflict.mends.first() {
        let mend = match mend {
            Mend::Change(shot, answer) => format!("Change {} to {answer}.", name(shot.cell)),
            Mend::Insert { hit, .. } => format!("Add {}.", entry(hit)),
            Mend::Remove(shot) => format!("Remove {}.", entry(shot)),
            Mend::Move(shot, to) => format!("Move {} to {}.", entry(shot), name(*to)),
            Mend::ForgetOrder => "Take the entries in any order.".to_owned(),
        };
        let key = advising.keymap().key(Command::Mend);
        let offer = canvas.line([
            (Ink::Strong, mend),
            (Ink::Accent, format!(" {key}")),
            (Ink::Plain, " does that.".to_owned()),
        ]);
        // The mend comes first, so that a long list cannot push it out of sight.
        lines.splice(..0, [offer, Line::default()]);
    }
    lines
}
