//! The menu, under the game's name.

use evil_battleship::frontend::rules;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Text};

use super::canvas::Canvas;
use super::chrome::{self, TEXT_WIDTH};
use super::theme::Role;
use crate::tui::input::Input;
use crate::tui::screens::{MenuScreen, Page, Row};

const NAME: [(&str, &str); 3] = [
    ("┏━╸╻ ╻╻╻  ", "  ┏┓ ┏━┓╺┳╸╺┳╸╻  ┏━╸┏━┓╻ ╻╻┏━┓"),
    ("┣╸ ┃┏┛┃┃  ", "  ┣┻┓┣━┫ ┃  ┃ ┃  ┣╸ ┗━┓┣━┫┃┣━┛"),
    ("┗━╸┗┛ ╹┗━╸", "  ┗━┛╹ ╹ ╹  ╹ ┗━╸┗━╸┗━┛╹ ╹╹╹  "),
];

/// Titles take this many columns, unless one of their group needs more.
const TITLE_WIDTH: usize = 9;

pub fn draw(canvas: &mut Canvas, area: Rect, menu: &MenuScreen) {
    let area = match menu.page {
        Page::Home => banner(canvas, chrome::centred(area, TEXT_WIDTH + 4, 20)),
        page => {
            chrome::title_bar(canvas, area, page.words().0, Line::default());
            chrome::centred(
                Rect { y: area.y + 2, height: area.height - 2, ..area },
                TEXT_WIDTH + 4,
                24,
            )
        }
    };
    let [list, notes] = Layout::vertical([Constraint::Fill(1), Constraint::Length(4)]).areas(area);

    // Each line with the index of its row. A gap between groups has none.
    let (mut lines, mut rows, mut chosen) = (Vec::new(), 0.., 0);
    for group in menu.groups() {
        let width = group.iter().map(|row| row.title.chars().count()).fold(TITLE_WIDTH, usize::max);
        for row in &group {
            let is_chosen = row.item == menu.selected;
            chosen = if is_chosen { lines.len() } else { chosen };
            lines.push((rows.next(), entry(canvas, row, width, is_chosen)));
        }
        lines.push((None, Line::default()));
    }
    let in_view = chrome::around(chosen, lines.len(), list.height);
    for ((index, line), place) in lines.drain(in_view).zip(list.rows()) {
        canvas.draw(place, line);
        index.into_iter().for_each(|index| canvas.on_click(place, Input::Pick(index)));
    }
    let text = chrome::notice(canvas).map_or_else(|| footnotes(canvas, menu), |it| vec![it]);
    canvas.paragraph(Rect { x: notes.x + 3, width: notes.width - 4, ..notes }, text);
}

/// Draws the game's name, and gives the area below it.
fn banner(canvas: &mut Canvas, area: Rect) -> Rect {
    let [top, rest] = Layout::vertical([Constraint::Length(6), Constraint::Fill(1)]).areas(area);
    let name = NAME.map(|(evil, rest)| canvas.line([(Role::Bad, evil), (Role::Accent, rest)]));
    let lines: Text =
        name.into_iter().chain([canvas.text(Role::Faint, say!("terminal-tagline"))]).collect();
    canvas.draw(top, lines.centered());
    rest
}

fn entry(canvas: &Canvas, row: &Row, width: usize, is_chosen: bool) -> Line<'static> {
    let (pointer, title, about) = match is_chosen {
        true => ('▸', Role::Selected, Role::Plain),
        false => (' ', Role::Strong, Role::Faint),
    };
    let gap = if row.value.is_empty() { "" } else { "  " };
    canvas.line([
        (title, format!(" {pointer} {:width$} ", row.title)),
        (Role::Accent, format!(" {}{gap}", row.value)),
        (about, row.about.clone()),
    ])
}

fn climbed(menu: &MenuScreen) -> String {
    say!("terminal-ladder-stars", stars = menu.ladder.stars.text.clone())
}

fn footnotes(canvas: &Canvas, menu: &MenuScreen) -> Vec<Line<'static>> {
    let puzzles = &menu.puzzles;
    let record = puzzles.record.as_ref().map(ToString::to_string);
    let notes = match menu.page {
        Page::Home => {
            let lesson = puzzles.suggested_lesson.as_ref().map(|_| say!("terminal-new-here"));
            let stars = (menu.ladder.stars.earned > 0).then(|| climbed(menu));
            stars.into_iter().chain(lesson.or(record)).collect()
        }
        Page::Ladder => vec![climbed(menu)],
        Page::Games => Vec::new(),
        Page::Puzzles => {
            let bests: Vec<String> = puzzles.bests.iter().map(ToString::to_string).collect();
            let bests =
                (!bests.is_empty()).then(|| say!("terminal-bests", bests = bests.join("; ")));
            [String::new()].into_iter().chain(record).chain(bests).collect()
        }
        // A long sentence is cut short in the list.
        Page::Opponents => {
            let rows = menu.groups().into_iter().flatten();
            let chosen = rows.filter(|row| row.item == menu.selected && row.title.is_empty());
            chosen.map(|row| row.about).collect()
        }
        _ => vec![rules::summary(&menu.rules()).to_string()],
    };
    notes.into_iter().map(|note| canvas.text(Role::Faint, note)).collect()
}
