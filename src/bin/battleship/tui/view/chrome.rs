//! The parts that screens share: the title bar, the prompt, the notice and the key bar.

use evil_battleship::Size;
use evil_battleship::game::Setup;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Line;

use super::board::Scale;
use super::canvas::Canvas;
use super::theme::Ink;
use super::words;
use crate::tui::aim::Aim;
use crate::tui::command::Keymap;
use crate::tui::counter::Counter;
use crate::tui::input::Input;
use crate::tui::screens::Notice;
use evil_battleship::notation::Lettering;

/// Text is never narrower than this, however small the boards above it.
pub const TEXT_WIDTH: u16 = 76;

/// Draws the title bar, and gives the area below it.
pub fn title_bar(canvas: &mut Canvas, area: Rect, subject: &str, status: Line) -> Rect {
    let [bar, rest] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
    let status_width = Constraint::Length(status.width() as u16 + 1);
    let [left, right] =
        Layout::horizontal([Constraint::Fill(1), status_width]).spacing(1).areas(bar);
    let title = [(Ink::Banner, " EVIL BATTLESHIP "), (Ink::Plain, " "), (Ink::Strong, subject)];
    canvas.draw(left, canvas.line(title));
    canvas.draw(right, status);
    rest.inner(Margin::new(1, 0))
}

pub fn game_title(setup: &Setup) -> String {
    format!("{} · {}", words::opponent(setup), words::rules_name(&setup.rules))
}

/// Says what Enter would act on: `verb` and the cell, or what has been typed of one.
pub fn prompt(canvas: &Canvas, verb: &str, aim: &Aim) -> Line<'static> {
    let (subject, advice) = match aim.typed() {
        "" => (aim.lettering.name(aim.cell()), "arrows, the mouse, or type a cell"),
        typed => (format!("{}_", typed.to_uppercase()), "Esc clears"),
    };
    canvas.line([
        (Ink::Accent, "› "),
        (Ink::Plain, verb),
        (Ink::Strong, &format!(" {subject:<5} ")),
        (Ink::Faint, advice),
    ])
}

/// `lead`, and then the number of layouts as far as it is known yet.
pub fn layout_count(canvas: &Canvas, lead: &str, counter: &Counter) -> Line<'static> {
    let count = match counter.odds() {
        Some(odds) => words::layouts(&odds.layouts) + " ",
        None if counter.is_counting() => String::new(),
        None => "more layouts than can be counted".to_owned(),
    };
    let spinner: String = counter.is_counting().then(|| canvas.spinner()).into_iter().collect();
    canvas.line([(Ink::Plain, lead), (Ink::Accent, &count), (Ink::Faint, &spinner)])
}

/// A bar that is `width` long for a share of one.
pub fn bar(share: f64, width: usize) -> String {
    "━".repeat((share * width as f64).round() as usize)
}

pub fn notice(canvas: &Canvas, notice: &Notice) -> Line<'static> {
    if notice.is_problem {
        canvas.line([(Ink::Warning, format!("! {}", notice.text))])
    } else {
        notice.text.clone().into()
    }
}

/// Shows as many commands as fit, and always the last two: help and quit. Each can be clicked.
pub fn key_bar(canvas: &mut Canvas, area: Rect, keymap: &Keymap) {
    let entry = |&command| {
        let key = keymap.key(command);
        let label = format!(" {}  ", command.binding().label);
        (key, canvas.line([(Ink::Accent, key.to_string()), (Ink::Plain, label)]))
    };
    let mut entries: Vec<_> = keymap.commands.iter().map(entry).collect();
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

/// One board with a panel beside it and some text below.
pub struct Stage {
    pub scale: Scale,
    pub board: Rect,
    pub panel: Rect,
    pub text: Rect,
}

impl Stage {
    const PANEL: u16 = 40;
    const NARROWEST_PANEL: u16 = 30;
    const SHORTEST_PANEL: u16 = 13;

    pub fn arrange(area: Rect, size: Size, lettering: Lettering, text_lines: u16) -> Self {
        let room = (area.width - Self::NARROWEST_PANEL - 1, area.height - text_lines);
        let scale = Scale::fitting(size, lettering, room);
        let (width, height) = scale.measure(size, lettering);
        let (width, height) = (width.min(room.0), height.min(room.1));
        let top_height = height.max(Self::SHORTEST_PANEL).min(room.1);

        let stage_width = (width + 1 + Self::PANEL).max(TEXT_WIDTH);
        let stage = centred(area, stage_width, top_height + text_lines);
        let [top, text] = Layout::vertical([top_height, text_lines]).areas(stage);
        let columns = [Constraint::Length(width), Constraint::Fill(1)];
        let [board, panel] = Layout::horizontal(columns).spacing(1).areas(top);
        Self { scale, board: Rect { height, ..board }, panel, text: text.inner(Margin::new(1, 0)) }
    }
}
