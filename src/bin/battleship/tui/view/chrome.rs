//! The parts that screens share: the title bar, the prompt, the notice and the key bar.

use std::fmt::Display;
use std::ops::Range;

use evil_battleship::frontend::{BoardView, HandOver, HeatView};
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Line;

use super::board::Scale;
use super::canvas::Canvas;
use super::theme::Role;
use crate::tui::aim::Aim;
use crate::tui::command::Command;
use crate::tui::input::Input;

/// Text is never narrower than this, however small the boards above it.
pub const TEXT_WIDTH: u16 = 76;

/// Draws the title bar, and gives the area below it.
pub fn title_bar(canvas: &mut Canvas, area: Rect, subject: impl Display, status: Line) -> Rect {
    let [bar, rest] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
    let status_width = Constraint::Length(status.width() as u16 + 1);
    let [left, right] =
        Layout::horizontal([Constraint::Fill(1), status_width]).spacing(1).areas(bar);
    let name = format!(" {} ", say!("terminal-name"));
    let title =
        [(Role::Banner, name), (Role::Plain, " ".into()), (Role::Strong, subject.to_string())];
    let mut title = canvas.line(title);
    if title.width() > left.width.into() {
        title.spans[0].content = format!(" {} ", say!("terminal-short-name")).into();
    }
    canvas.draw(left, title);
    canvas.draw(right, status);
    rest.inner(Margin::new(1, 0))
}

/// A title bar's status, with a warning if the screen's state is not on disk.
pub fn status(canvas: &Canvas, is_unsaved: bool, text: impl Display) -> Line<'static> {
    let warning = if is_unsaved { say!("terminal-unsaved") + " · " } else { String::new() };
    canvas.line([(Role::Warning, warning), (Role::Plain, text.to_string())])
}

/// Says what Enter would act on: `verb` and the cell, or what has been typed of one.
pub fn prompt(
    canvas: &Canvas,
    verb: impl Display,
    aim: &Aim,
    advice: impl Display,
) -> Line<'static> {
    let (subject, advice) = match aim.typed() {
        "" => (aim.lettering.name(aim.cell()), advice.to_string()),
        typed => (format!("{}_", typed.to_uppercase()), say!("terminal-esc-clears")),
    };
    canvas.line([
        (Role::Accent, "› ".into()),
        (Role::Plain, verb.to_string()),
        (Role::Strong, format!(" {subject:<5} ")),
        (Role::Faint, advice),
    ])
}

/// `lead`, and then the number of layouts as far as it is known yet.
pub fn count(
    canvas: &Canvas,
    lead: impl Display,
    heat: Option<&HeatView>,
    is_counting: bool,
) -> Line<'static> {
    let count = heat.map(|heat| format!(" {}", heat.count)).unwrap_or_default();
    let spinner = if is_counting { format!(" {}", canvas.spinner()) } else { String::new() };
    match heat.is_some() || is_counting {
        true => canvas.line([
            (Role::Plain, lead.to_string()),
            (Role::Accent, count),
            (Role::Faint, spinner),
        ]),
        false => Line::default(),
    }
}

/// What the last key came to, if that needs saying.
pub fn notice(canvas: &Canvas) -> Option<Line<'static>> {
    canvas.notice.map(|notice| match notice.is_problem {
        true => problem(canvas, &notice.text),
        false => notice.text.clone().into(),
    })
}

pub fn problem(canvas: &Canvas, text: impl Display) -> Line<'static> {
    canvas.text(Role::Warning, format!("! {}", text.to_string().replace('\n', " ")))
}

/// Who is to come to the screen, and their key once it works.
pub fn hand_over(canvas: &mut Canvas, area: Rect, hand_over: &HandOver) {
    let mut lines = vec![canvas.text(Role::Warning, &hand_over.text), Line::default()];
    let key = canvas.keymap.key(Command::Ready);
    if canvas.keymap.command(key).is_some() {
        lines.push(canvas.text(Role::Selected, format!(" {key}  {} ", hand_over.button)));
    }
    let lines: Vec<Line> = lines.into_iter().map(Line::centered).collect();
    canvas.paragraph(centred(area, area.width, 5), lines);
}

/// Shows as many commands as fit, and always the last two: help and quit. Each can be clicked.
pub fn key_bar(canvas: &mut Canvas, area: Rect) {
    let entry = |(command, label): &(Command, String)| {
        let key = canvas.keymap.key(*command);
        (key, canvas.line([(Role::Accent, key.to_string()), (Role::Plain, format!(" {label}  "))]))
    };
    let mut entries: Vec<_> = canvas.keymap.offers.iter().map(entry).collect();
    let width = |entries: &[(_, Line)]| {
        entries.iter().map(|(_, line)| line.width() as u16).sum::<u16>() - 2
    };
    while width(&entries) > area.width && entries.len() > 2 {
        entries.remove(entries.len() - 3);
    }
    let mut x = area.x + area.width.saturating_sub(width(&entries)) / 2;
    for (key, line) in entries {
        let place = Rect::new(x, area.y, line.width() as u16, 1);
        canvas.on_click(place, Input::Key(key));
        canvas.draw(place, line);
        x = place.right();
    }
}

/// An area of this size, or all there is, in the middle.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    area.centered(Constraint::Length(width), Constraint::Length(height))
}

/// The part, with all the rows of the area below it, for words that run long.
pub fn down_to(area: Rect, part: Rect) -> Rect {
    Rect { height: area.bottom() - part.y, ..part }
}

/// As many of `total` items as there is room for, with `chosen` near their middle.
pub fn around(chosen: usize, total: usize, room: u16) -> Range<usize> {
    let room = usize::from(room);
    let first = chosen.saturating_sub(room / 2).min(total.saturating_sub(room));
    first..total.min(first + room)
}

/// Draws a titled box, and gives the area for its text.
pub fn panel(canvas: &mut Canvas, area: Rect, title: impl Display) -> Rect {
    canvas.frame(area, title, Role::Strong).inner(Margin::new(1, 0))
}

/// One board with a panel beside it and some text below.
pub struct Panes {
    pub scale: Scale,
    pub board: Rect,
    pub panel: Rect,
    pub text: Rect,
}

impl Panes {
    const PANEL: u16 = 40;
    const NARROWEST_PANEL: u16 = 32;
    const SHORTEST_PANEL: u16 = 9;
    const FEWEST_LINES: u16 = 6;
    const MOST_LINES: u16 = 11;

    pub fn arrange(area: Rect, board: &BoardView) -> Self {
        let room = (area.width - Self::NARROWEST_PANEL - 1, area.height - Self::FEWEST_LINES);
        let scale = Scale::fitting(board, (room.0, area.height - Self::MOST_LINES + 2));
        let (width, height) = scale.measure(board);
        let (width, height) = (width.min(room.0), height.min(room.1));
        let top_height = height.max(Self::SHORTEST_PANEL).min(room.1);

        let whole_width = (width + 1 + Self::PANEL).max(TEXT_WIDTH + 2);
        let whole = centred(area, whole_width, top_height + Self::MOST_LINES);
        let [top, text] =
            Layout::vertical([Constraint::Length(top_height), Constraint::Fill(1)]).areas(whole);
        let columns = [Constraint::Length(width), Constraint::Fill(1)];
        let [board, panel] = Layout::horizontal(columns).spacing(1).areas(top);
        let text = down_to(area, text).inner(Margin::new(1, 0));
        Self { scale, board: Rect { height, ..board }, panel, text }
    }
}
