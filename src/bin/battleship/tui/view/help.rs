//! The keys and signs of the open screen, laid over it.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::canvas::{Canvas, wrapped_height};
use super::chrome::{self, TEXT_WIDTH};
use super::theme::Role;
use crate::tui::input::{Input, Key};
use crate::tui::screens::Scene;

pub fn draw(canvas: &mut Canvas, window: Rect, scene: Option<&Scene>, page: usize) {
    let (moves, notes) = about(scene);
    let row = |keys: &str, help: String| {
        canvas.line([(Role::Accent, format!("{keys:9} ")), (Role::Plain, help)])
    };
    let mut lines: Vec<Line> = moves.into_iter().map(|(keys, help)| row(&keys, help)).collect();
    for &(command, _) in &canvas.keymap.offers {
        let keys: Vec<String> = canvas.keymap.keys(command).iter().map(Key::to_string).collect();
        lines.push(row(&keys.join(" "), command.binding().help.to_string()));
    }
    lines.push(Line::default());
    lines.extend(notes.iter().flat_map(|note| note.lines()).map(Line::from));

    let width = (TEXT_WIDTH + 2).min(window.width);
    let mut pages = in_pages(lines, width - 4, window.height - 2);
    let title = if pages.len() > 1 { say!("terminal-about-more") } else { say!("terminal-about") };
    let (height, lines) = pages.swap_remove(page % pages.len());
    let area = chrome::centred(window, width, height + 2);
    canvas.clear(Rect { x: window.x, width: window.width, ..area });
    let inner = canvas.frame(area, title, Role::Accent);
    canvas.paragraph(inner.inner(Margin::new(1, 0)), lines);
    canvas.on_click(window, Input::Key(Key::Esc));
}

/// As many lines to a page as fit, and each page's height.
fn in_pages(lines: Vec<Line>, width: u16, most: u16) -> Vec<(u16, Vec<Line>)> {
    let mut pages: Vec<(u16, Vec<Line>)> = Vec::new();
    for line in lines {
        let height = wrapped_height(&line, width);
        match pages.last_mut().filter(|page| page.0 + height <= most) {
            Some((taken, page)) => {
                *taken += height;
                page.push(line);
            }
            None => pages.push((height, vec![line])),
        }
    }
    pages
}

/// The ways to move about a scene, and what else is worth knowing there.
fn about(scene: Option<&Scene>) -> (Vec<(String, String)>, Vec<String>) {
    let aiming = vec![
        (say!("terminal-about-arrow-keys"), say!("terminal-about-arrows")),
        ("e5".into(), say!("terminal-about-typing")),
    ];
    let ends = vec![(say!("terminal-about-end-keys"), say!("terminal-about-ends"))];
    let (answers, ships) = (say!("terminal-about-answers"), say!("terminal-about-ships"));
    match scene {
        None => {
            let lines = ("↑ ↓".into(), say!("terminal-about-lines"));
            let settings = ("← →".into(), say!("terminal-about-settings"));
            (vec![lines, settings], vec![say!("terminal-about-menu")])
        }
        Some(Scene::Placing(_)) => (aiming, vec![say!("terminal-about-placing")]),
        Some(Scene::Battle(battle)) => {
            let path = battle.save_path.iter().map(|path| path.display().to_string());
            let signs = [answers, say!("terminal-about-battle"), say!("terminal-about-dodge")];
            let saved = path.map(|path| say!("terminal-about-save", path = path));
            (aiming, signs.into_iter().chain(saved).collect())
        }
        Some(Scene::AdvisedGames(_)) => (
            vec![("↑ ↓".into(), say!("terminal-about-lines"))],
            vec![say!("terminal-advised-about")],
        ),
        Some(Scene::Advisor(_)) => (aiming, vec![answers, say!("terminal-about-advisor")]),
        Some(Scene::Replay(_)) => (ends, vec![answers, ships]),
        Some(Scene::Review(_)) => (ends, vec![say!("terminal-about-review")]),
        Some(Scene::Link(_)) => (Vec::new(), vec![say!("terminal-about-link")]),
    }
}
