//! The board as it stood before a shot, the list of shots, and what they add up to.

use evil_battleship::frontend::{AnswerKind, Message, ShotMark, StepView, SummaryView};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::board::Board;
use super::canvas::Canvas;
use super::chrome::{self, Panes};
use super::theme::Role;
use super::tiles::{HIT, Tiles};
use crate::tui::input::Input;
use crate::tui::screens::{ReviewScreen, Screen};

const CHART_LEVELS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &ReviewScreen) {
    let status =
        |step: &StepView| say!("terminal-review-shot", number = step.index + 1, count = step.shots);
    let status = screen.current().map(status).unwrap_or_default();
    let title = say!("terminal-review-title", title = screen.title.clone());
    let area = chrome::title_bar(canvas, area, title, status.into());
    let mut lines = Vec::from_iter(chrome::notice(canvas));
    if screen.is_busy() {
        let (spinner, number) = (canvas.spinner().to_string(), screen.steps.len() + 1);
        lines.push(say!("terminal-review-judging", spinner = spinner, number = number).into());
    }
    let Some(step) = screen.current() else { return canvas.paragraph(area, lines) };
    let panes = Panes::arrange(area, &step.board);

    let mut tiles = Tiles::new(&step.board);
    tiles.add_heat(&step.heat);
    let board = Board {
        cursor: Some(step.shot.cell),
        latest: step.better.into_iter().collect(),
        also_in_view: step.better.map(|cell| step.board.lettering.place(cell)),
        ..Board::new(say!("terminal-review-board"), tiles, panes.scale)
    };
    board.draw(canvas, panes.board);
    let list = chrome::panel(canvas, panes.panel, say!("terminal-review-shots"));
    shot_list(canvas, list, &screen.steps, step.index);

    let [top, text] =
        Layout::vertical([Constraint::Length(2), Constraint::Fill(1)]).areas(panes.text);
    chart(canvas, top, &screen.steps, step.index);
    lines.insert(0, canvas.text(Role::Strong, &step.text));
    lines.extend(screen.summary.iter().flat_map(|summary| totals(canvas, summary)));
    canvas.paragraph(text, lines);
}

fn shot_list(canvas: &mut Canvas, area: Rect, steps: &[StepView], current: usize) {
    let answers @ [miss, hit, sunk] =
        &[say!("terminal-review-miss"), say!("terminal-review-hit"), say!("terminal-review-sunk")];
    let width = answers.iter().map(|it| it.chars().count()).fold(0, usize::max);
    for (step, row) in
        steps[chrome::around(current, steps.len(), area.height)].iter().zip(area.rows())
    {
        let (mark, role) = match step.mark {
            Some(ShotMark::Mistake) => (say!("terminal-review-mistake"), Role::Warning),
            Some(ShotMark::Forced) => (say!("terminal-review-forced"), Role::Good),
            Some(ShotMark::Dodged) => (say!("terminal-review-dodged"), Role::Plain),
            None => (String::new(), Role::Plain),
        };
        let answer = match step.shot.kind {
            AnswerKind::Miss => miss,
            AnswerKind::Hit => hit,
            AnswerKind::Sunk => sunk,
        };
        let (pointer, role) =
            if step.index == current { ('▸', Role::Selected) } else { (' ', role) };
        let chance = step.heat.at(step.shot.cell).map(|it| it.chance.to_string());
        let chance = chance.unwrap_or_default();
        let text = format!(
            "{pointer}{:3} {:3} {answer:width$} {chance:>6} {mark}",
            step.index + 1,
            step.shot.name
        );
        canvas.draw(row, canvas.text(role, format!("{text:0$}", row.width.into())));
        canvas.on_click(row, Input::Pick(step.index));
    }
}

/// A bar for each shot's chance, over a mark for each hit. A long game shows the part in hand.
fn chart(canvas: &mut Canvas, area: Rect, steps: &[StepView], current: usize) {
    let in_view = chrome::around(current, steps.len(), area.width);
    for (step, column) in steps[in_view].iter().zip(area.columns()) {
        let level =
            |chance: f64| CHART_LEVELS[(chance * (CHART_LEVELS.len() - 1) as f64).round() as usize];
        let (sign, role) = match step.shot.kind {
            _ if step.index == current => ("^", Role::Warning),
            AnswerKind::Miss => (" ", Role::Accent),
            _ => (HIT, Role::Bad),
        };
        canvas.write(column.x, column.y, role, step.chances.map_or("?", |it| level(it.0)));
        canvas.write(column.x, column.y + 1, role, sign);
        canvas.on_click(column, Input::Pick(step.index));
    }
}

fn totals(canvas: &Canvas, summary: &SummaryView) -> Vec<Line<'static>> {
    let figure = |[name, value, meaning]: &[Message; 3]| {
        canvas.line([
            (Role::Accent, format!("{name} ")),
            (Role::Strong, format!("{value}  ")),
            (Role::Faint, meaning.to_string()),
        ])
    };
    let caveats = summary.caveats.iter().map(|caveat| canvas.text(Role::Faint, caveat));
    summary.figures.iter().map(figure).chain(caveats).collect()
}
