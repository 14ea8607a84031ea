//! The keys and signs of the open screen, laid over it.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::Clear;

use super::canvas::Canvas;
use super::chrome::{self, TEXT_WIDTH};
use super::theme::Role;
use super::tiles::{HINT, HIT, ISLAND, MARKED, MISS, UNNAMED_WRECK, WAKE, WATER};
use crate::tui::input::{Input, Key};
use crate::tui::screens::Scene;

const AIMING: [(&str, &str); 2] = [
    ("arrows", "Move the cursor; so do the mouse, Home, End and the page keys"),
    ("e5", "Type a cell to go there; Esc clears it"),
];

pub fn draw(canvas: &mut Canvas, window: Rect, scene: Option<&Scene>) {
    let (moves, notes) = about(scene);
    let row = |keys: &str, help: &str| {
        canvas.line([(Role::Accent, format!("{keys:10}")), (Role::Plain, help.to_owned())])
    };
    let mut lines: Vec<Line> = moves.iter().map(|(keys, help)| row(keys, help)).collect();
    for &(command, _) in &canvas.keymap.offers {
        let keys: Vec<String> = canvas.keymap.keys(command).iter().map(Key::to_string).collect();
        lines.push(row(&keys.join(" "), command.binding().help));
    }
    lines.push(Line::default());
    lines.extend(notes.into_iter().map(Line::from));

    let width = (TEXT_WIDTH + 2).min(window.width);
    let wrapped = lines.iter().map(|line| (line.width() as u16).div_ceil(width - 4).max(1));
    let area = chrome::centred(window, width, wrapped.sum::<u16>() + 2);
    canvas.draw(Rect { x: window.x, width: window.width, ..area }, Clear);
    let inner = canvas.frame(area, "Help · any key closes it", Role::Accent);
    canvas.paragraph(inner.inner(Margin::new(1, 0)), lines);
    canvas.on_click(window, Input::Key(Key::Esc));
}

/// The ways to move about a scene, and what else is worth knowing there.
fn about(scene: Option<&Scene>) -> (&'static [(&'static str, &'static str)], Vec<String>) {
    const ENDS: [(&str, &str); 1] = [("Home End", "The first shot and the last")];
    let lines = |lines: &[&str]| lines.iter().map(|&line| line.to_owned()).collect();
    let answers = format!(
        "{MISS} miss   {HIT} hit   C or {UNNAMED_WRECK} sunk   {ISLAND} island   {WATER} must be water   !! certain"
    );
    let ships = format!("c hidden ship   {WAKE} where it was   ( ) last shots");
    match scene {
        None => (
            &[("↑ ↓", "Choose a line"), ("← →", "Change the rules, or the chosen setting")],
            lines(&[
                "An evil computer has no fixed layout. It says miss as long as some layout",
                "fits all its answers, so you win by leaving it nowhere to hide.",
                "",
                "Paste a link to open it. For rules of your own, see `battleship --help`.",
            ]),
        ),
        Some(Scene::Placing(_)) => (
            &AIMING,
            lines(&[
                "The ship in hand is in small letters, or ! where it cannot go.",
                "Click a ship to pick it up.",
            ]),
        ),
        Some(Scene::Battle(battle)) => {
            let mut notes = vec![answers, format!("{ships}   {HINT} hint   {MARKED} marked")];
            notes.extend(battle.save_path.iter().flat_map(|path| {
                ["After every move, the game is saved in".to_owned(), path.display().to_string()]
            }));
            (&AIMING, notes)
        }
        Some(Scene::Advisor(_)) => (
            &AIMING,
            vec![answers, "( ) suggested   Paste a shot log or a grid to load it.".into()],
        ),
        Some(Scene::Replay(_)) => (&ENDS, vec![answers, ships]),
        Some(Scene::Review(_)) => (
            &ENDS,
            lines(&[
                "[ ] is the shot, and ( ) a better one. A chance is the share of the",
                "layouts that fitted the answers so far with a ship on that cell.",
                "The chart has a bar for each shot's chance, over a mark for each hit.",
            ]),
        ),
        Some(Scene::Link(_)) => (&[], lines(&["The mouse selects text here, as in any terminal."])),
    }
}
