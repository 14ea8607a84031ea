//! The menu, under the game's name.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Text};

use super::canvas::Canvas;
use super::chrome::{self, TEXT_WIDTH};
use super::theme::Ink;
use super::words;
use crate::report;
use crate::tui::input::Input;
use crate::tui::screens::{Item, Menu};

const NAME: [(&str, &str); 3] = [
    ("┏━╸╻ ╻╻╻  ", "  ┏┓ ┏━┓╺┳╸╺┳╸╻  ┏━╸┏━┓╻ ╻╻┏━┓"),
    ("┣╸ ┃┏┛┃┃  ", "  ┣┻┓┣━┫ ┃  ┃ ┃  ┣╸ ┗━┓┣━┫┃┣━┛"),
    ("┗━╸┗┛ ╹┗━╸", "  ┗━┛╹ ╹ ╹  ╹ ┗━╸┗━╸┗━┛╹ ╹╹╹  "),
];
const TAGLINE: &str = "The computer moves its ships while you aim, yet it never lies.";

pub fn draw(canvas: &mut Canvas, area: Rect, menu: &Menu) {
    let stage = chrome::centred(area, TEXT_WIDTH + 2, 22);
    let rows = [Constraint::Max(5), Constraint::Length(14), Constraint::Min(1)];
    let [banner, list, notice] = Layout::vertical(rows).areas(stage);

    let mut lines: Vec<Line> = NAME
        .iter()
        .map(|&(evil, rest)| canvas.line([(Ink::Bad, evil), (Ink::Accent, rest)]))
        .collect();
    lines.push(canvas.line([(Ink::Faint, TAGLINE)]));
    canvas.draw(banner, Text::from(lines).centered());

    let mut rows = list.rows();
    for (index, item) in menu.items().into_iter().enumerate() {
        let starts_group = matches!(item, Item::Rules | Item::Advisor);
        let Some(row) = rows.nth(usize::from(starts_group)) else { break };
        canvas.draw(row, entry(canvas, menu, item));
        canvas.on_click(row, Input::Pick(index));
        if item == Item::Rules
            && let Some(row) = rows.next()
        {
            let [_, play] = words::rules_summary(&menu.rules());
            canvas.draw(row, canvas.line([(Ink::Faint, format!("{:27}{play}", ""))]));
        }
    }
    if let Some(text) = &menu.notice {
        canvas.paragraph(notice, chrome::notice(canvas, text));
    }
}

fn entry(canvas: &Canvas, menu: &Menu, item: Item) -> Line<'static> {
    let (title, value, about) = match item {
        Item::Level(level) => (level.title(), String::new(), level.description().to_owned()),
        Item::Rules => {
            let [board, _] = words::rules_summary(&menu.rules());
            ("Rules", format!("← {:7} →  ", words::rules_name(&menu.rules())), board)
        }
        Item::Debug => {
            let state = if menu.debug { "[x] on" } else { "[ ] off" };
            ("Debug", format!("{state:13}"), "See its fleet, and watch it dodge.".to_owned())
        }
        Item::Advisor => {
            ("Advisor", String::new(), "The best shot in a game played elsewhere.".to_owned())
        }
        Item::Continue => {
            let about = menu.unfinished.as_ref().map(|(_, game)| {
                let shots = report::counted(game.exchanges().len(), "shot");
                format!("{}, after {shots}.", chrome::game_title(game.setup()))
            });
            ("Continue", String::new(), about.unwrap_or_default())
        }
    };
    let (pointer, title_ink, about_ink) = if item == menu.selected {
        ('▸', Ink::Selected, Ink::Plain)
    } else {
        (' ', Ink::Strong, Ink::Faint)
    };
    let title = format!(" {pointer} {title:10}");
    canvas.line([(title_ink, title), (Ink::Accent, format!(" {value}")), (about_ink, about)])
}
