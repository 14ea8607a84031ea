//! A fleet's state, in as much detail as there is room for.

use evil_battleship::frontend::ShipView;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::canvas::Canvas;
use super::theme::Role;
use super::tiles::HIT;

pub const WHOLE: &str = "■";
const GAP: usize = 2;

pub fn draw(canvas: &mut Canvas, area: Rect, ships: &[ShipView]) {
    let kinds = by_kind(ships);
    let name_width =
        kinds.iter().map(|twins| twins[0].name.to_string().chars().count()).max().unwrap_or(0);
    let entries = |label: &dyn Fn(&ShipView) -> String| -> Vec<Line> {
        kinds.iter().map(|twins| picture(canvas, label(twins[0]), twins)).collect()
    };
    let styles = [
        entries(&|ship| format!("{:name_width$}", ship.name)),
        entries(&|ship| ship.name.to_string()),
        entries(&|ship| ship.letter.to_string()),
        kinds.iter().map(|twins| tally(canvas, twins)).collect(),
    ];
    let lines = styles.into_iter().find_map(|entries| in_columns(entries, area));
    let afloat = ships.iter().filter(|ship| !ship.sunk).count();
    let summary = || vec![say!("terminal-afloat", afloat = afloat, ships = ships.len()).into()];
    canvas.paragraph(area, lines.unwrap_or_else(summary));
}

/// The number of lines that give each kind of ship its own.
pub fn lines_wanted(ships: &[ShipView]) -> u16 {
    by_kind(ships).len() as u16
}

fn by_kind(ships: &[ShipView]) -> Vec<Vec<&ShipView>> {
    let mut kinds: Vec<Vec<&ShipView>> = Vec::new();
    for ship in ships {
        match kinds.iter_mut().find(|twins| twins[0].letter == ship.letter) {
            Some(twins) => twins.push(ship),
            None => kinds.push(vec![ship]),
        }
    }
    kinds
}

/// `Cruiser ✕✕✕ ■■■`
fn picture(canvas: &Canvas, label: String, twins: &[&ShipView]) -> Line<'static> {
    let all_sunk = twins.iter().all(|ship| ship.sunk);
    let mut parts = vec![(if all_sunk { Role::Faint } else { Role::Plain }, label)];
    for ship in twins {
        let role = if ship.sunk { Role::Bad } else { Role::Warning };
        parts.push((role, format!(" {}", HIT.repeat(ship.hits))));
        parts.push((Role::Accent, WHOLE.repeat(ship.length.saturating_sub(ship.hits))));
    }
    canvas.line(parts)
}

/// `C3 1/2`: how many are afloat.
fn tally(canvas: &Canvas, twins: &[&ShipView]) -> Line<'static> {
    let afloat = twins.iter().filter(|ship| !ship.sunk).count();
    let role = if afloat == 0 { Role::Faint } else { Role::Plain };
    canvas
        .line([(role, format!("{}{} {afloat}/{}", twins[0].letter, twins[0].length, twins.len()))])
}

/// The entries in columns, if they fit.
fn in_columns(entries: Vec<Line<'static>>, area: Rect) -> Option<Vec<Line<'static>>> {
    let height = usize::from(area.height.max(1));
    let height = entries.len().div_ceil(entries.len().div_ceil(height));
    let mut lines = vec![Line::default(); height];
    let mut start = 0;
    for column in entries.chunks(height) {
        for (line, entry) in lines.iter_mut().zip(column) {
            line.push_span(" ".repeat(start - line.width()));
            line.extend(entry.spans.iter().cloned());
        }
        start = lines.iter().map(Line::width).max()? + GAP;
    }
    (start - GAP <= area.width.into()).then_some(lines)
}
