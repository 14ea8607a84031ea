//! The keys and signs of the open screen, laid over it.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::Clear;

use super::canvas::Canvas;
use super::chrome::{self, TEXT_WIDTH};
use super::theme::Ink;
use super::tiles::{CERTAIN, HINT, HIT, MISS, UNNAMED_WRECK, WAKE};
use crate::tui::app::{App, Scene};
use crate::tui::input::{Input, Key};

const AIMING: [(&str, &str); 2] = [
    ("arrows", "Move the cursor; so do the mouse, Home, End and the page keys"),
    ("e5", "Type a cell to go there; Esc clears it"),
];

pub fn draw(canvas: &mut Canvas, window: Rect, app: &App) {
    let (moves, notes) = about(&app.scene);
    let row = |keys: &str, help: &str| {
        canvas.line([(Ink::Accent, format!("{keys:10}")), (Ink::Plain, help.to_owned())])
    };
    let mut lines: Vec<Line> = moves.iter().map(|(keys, help)| row(keys, help)).collect();
    let keymap = app.keymap();
    for &command in &keymap.commands {
        let keys: Vec<String> = keymap.keys(command).iter().map(Key::to_string).collect();
        lines.push(row(&keys.join(" "), command.binding().help));
    }
    lines.push(Line::default());
    lines.extend(notes.into_iter().map(Line::from));

    let width = (TEXT_WIDTH + 2).min(window.width);
    let wrapped = lines.iter().map(|line| (line.width() as u16).div_ceil(width - 4).max(1));
    let area = chrome::centred(window, width, wrapped.sum::<u16>() + 2);
    canvas.draw(Rect { x: window.x, width: window.width, ..area }, Clear);
    let inner = canvas.frame(area, "Help · any key closes it", Ink::Accent);
    canvas.paragraph(inner.inner(Margin::new(1, 0)), lines);
    canvas.on_click(window, Input::Key(Key::Esc));
}

/// The ways to move about a scene, and what else is worth knowing there.
fn about(scene: &Scene) -> (&'static [(&'static str, &'static str)], Vec<String>) {
    let lines = |lines: &[&str]| lines.iter().map(|&line| line.to_owned()).collect();
    match scene {
        Scene::Menu => (
            &[("↑ ↓", "Choose a line"), ("← →", "Change the rules")],
            lines(&[
                "An evil computer has no fixed fleet. It says miss as long as some layout",
                "fits all its answers, so you win by leaving it nowhere to hide.",
                "",
                "For rules of your own, see `battleship --help`.",
            ]),
        ),
        Scene::Placing(_) => (
            &AIMING,
            lines(&[
                "The ship in hand is in small letters, or ! where it cannot go.",
                "Click a ship to pick it up.",
            ]),
        ),
        Scene::Battle(battle) => {
            let mut notes = vec![
                format!(
                    "{MISS} miss   {HIT} hit   C or {UNNAMED_WRECK} sunk   ( ) the last shot   {HINT} hint"
                ),
                format!("c hidden ship   {WAKE} where it just was   {CERTAIN} certain"),
                String::new(),
            ];
            notes.extend(battle.save_path.iter().flat_map(|path| {
                ["After every move, the game is saved in".to_owned(), path.display().to_string()]
            }));
            (&AIMING, notes)
        }
        Scene::Advising(_) => (
            &AIMING,
            vec![
                format!(
                    "{MISS} miss   {HIT} hit   {UNNAMED_WRECK} sunk   ( ) suggested   21 percent   {CERTAIN} certain"
                ),
                "Marks have no order. Mark any cell of a sunk ship as sunk.".to_owned(),
            ],
        ),
        Scene::Reviewing(_) => (
            &[("Home End", "The first shot and the last")],
            lines(&[
                "[ ] is the shot, and ( ) the likeliest cell. A chance is the share of",
                "the layouts that fitted the answers so far with a ship on that cell.",
                "The chart has a bar for each shot's chance, over a mark for each hit.",
                "Luck is the hits made less the sum of the chances taken.",
            ]),
        ),
    }
}
