//! The advisor's list of games, and the games that a new one can be, each with its fleet.

use evil_battleship::frontend::{ChoiceView, GameChoice};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::canvas::Canvas;
use super::chrome::{self, TEXT_WIDTH};
use super::fleet::WHOLE;
use super::theme::Role;
use crate::tui::input::Input;
use crate::tui::screens::{AdvisedGamesScreen, GameLine, Pending};

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &AdvisedGamesScreen) {
    let area = chrome::title_bar(canvas, area, say!("terminal-open-advisor"), Line::default());
    let area = chrome::centred(area, TEXT_WIDTH + 2, 30);
    let [list, notes] = Layout::vertical([Constraint::Fill(1), Constraint::Length(4)]).areas(area);

    let titles: Vec<String> = screen.lines.iter().map(title).collect();
    let width = titles.iter().map(|title| Line::from(title.as_str()).width()).max().unwrap_or(0);
    // Each row of the window, with the index of its line. A heading or a gap has none.
    let (mut rows, mut last_heading) = (Vec::new(), String::new());
    for (index, (line, title)) in screen.lines.iter().zip(titles).enumerate() {
        let heading = heading(line);
        if heading != last_heading {
            rows.extend([(None, Line::default()), (None, canvas.text(Role::Accent, &heading))]);
            last_heading = heading;
        }
        let mut row = entry(canvas, line, &title, width, index == screen.selected);
        let is_known =
            matches!(line, GameLine::New(ChoiceView { choice: GameChoice::Known(_), .. }));
        // Where a known game comes from is better left out than cut short.
        if is_known && row.width() > list.width.into() {
            row.spans.pop();
        }
        rows.push((Some(index), row));
    }
    let chosen = rows.iter().position(|row| row.0 == Some(screen.selected)).unwrap_or(0);
    let in_view = chrome::around(chosen, rows.len(), list.height);
    for ((index, row), place) in rows.drain(in_view).zip(list.rows()) {
        canvas.draw(place, row);
        index.into_iter().for_each(|index| canvas.on_click(place, Input::Pick(index)));
    }
    let mut lines = vec![Line::default(), chrome::notice(canvas).unwrap_or(note(canvas, screen))];
    lines.extend(screen.unreadable.iter().map(|cause| chrome::problem(canvas, cause)));
    canvas.paragraph(notes, lines);
}

fn heading(line: &GameLine) -> String {
    match line {
        GameLine::Kept { summary, .. } if summary.is_over => say!("terminal-advised-finished"),
        GameLine::Kept { .. } => say!("terminal-advised-going-on"),
        GameLine::New(_) => say!("terminal-advised-which"),
    }
}

fn title(line: &GameLine) -> String {
    match line {
        GameLine::Kept { summary, .. } => summary.title.to_string(),
        GameLine::New(ChoiceView { choice: GameChoice::Own(_), .. }) => {
            say!("terminal-advised-own")
        }
        GameLine::New(view) => view.title.to_string(),
    }
}

fn entry(
    canvas: &Canvas,
    line: &GameLine,
    title: &str,
    width: usize,
    is_chosen: bool,
) -> Line<'static> {
    let (pointer, role, faint) = match is_chosen {
        true => ('▸', Role::Selected, Role::Plain),
        false => (' ', Role::Strong, Role::Faint),
    };
    let (about, fleet) = match line {
        GameLine::Kept { summary, .. } => {
            (format!("{} · {}", summary.game.title, summary.progress), String::new())
        }
        GameLine::New(ChoiceView { choice, title, about, rules }) => {
            let is_own = matches!(choice, GameChoice::Own(_));
            let ships: Vec<String> = rules.lengths.iter().map(|&it| WHOLE.repeat(it)).collect();
            (if is_own { format!("← {title} →") } else { about.to_string() }, ships.join(" "))
        }
    };
    let padding = " ".repeat(width - Line::from(title).width());
    canvas.line([
        (role, format!(" {pointer} {title}{padding} ")),
        (Role::Accent, format!(" {fleet}{}", if fleet.is_empty() { "" } else { "  " })),
        (faint, about),
    ])
}

/// The question about the selected game, or else its rules.
fn note(canvas: &Canvas, screen: &AdvisedGamesScreen) -> Line<'static> {
    match (&screen.pending, &screen.lines[screen.selected]) {
        (Some(Pending::Rename(name)), _) => {
            canvas.text(Role::Strong, say!("terminal-advised-name", name = format!("{name}_")))
        }
        (Some(Pending::Delete), line) => {
            canvas.text(Role::Warning, say!("terminal-advised-delete", name = title(line)))
        }
        (None, GameLine::Kept { summary, .. }) => {
            canvas.text(Role::Faint, &summary.game.rules.summary)
        }
        (None, GameLine::New(view)) => canvas.text(Role::Faint, &view.rules.summary),
    }
}
