//! A fleet's state, in as much detail as there is room for.

use evil_battleship::players::ShipState;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::canvas::Canvas;
use super::theme::Ink;
use super::tiles::HIT;

const WHOLE: &str = "■";
const GAP: usize = 2;

pub fn draw(canvas: &mut Canvas, area: Rect, ships: &[ShipState]) {
    let kinds = by_kind(ships);
    let name_width = kinds.iter().map(|twins| twins[0].kind.name().len()).max().unwrap_or(0);
    let entries = |label: &dyn Fn(&ShipState) -> String| -> Vec<Line> {
        kinds.iter().map(|twins| picture(canvas, label(&twins[0]), twins)).collect()
    };
    let styles = [
        entries(&|ship| format!("{:name_width$}", ship.kind.name())),
        entries(&|ship| ship.kind.name().into_owned()),
        entries(&|ship| ship.kind.letter().to_string()),
        kinds.iter().map(|twins| tally(canvas, twins)).collect(),
    ];
    let lines = styles.into_iter().find_map(|entries| in_columns(entries, area));
    let afloat = ships.iter().filter(|ship| !ship.sunk).count();
    let summary = || vec![format!("{afloat} of {} not known to be sunk", ships.len()).into()];
    canvas.paragraph(area, lines.unwrap_or_else(summary));
}

/// The number of lines that give each kind of ship its own.
pub fn lines_wanted(ships: &[ShipState]) -> u16 {
    by_kind(ships).len() as u16
}

fn by_kind(ships: &[ShipState]) -> Vec<Vec<ShipState>> {
    let mut kinds: Vec<Vec<ShipState>> = Vec::new();
    for &ship in ships {
        match kinds.iter_mut().find(|twins| twins[0].kind == ship.kind) {
            Some(twins) => twins.push(ship),
            None => kinds.push(vec![ship]),
        }
    }
    kinds
}

/// `Cruiser ✕✕✕ ■■■`
fn picture(canvas: &Canvas, label: String, twins: &[ShipState]) -> Line<'static> {
    let all_sunk = twins.iter().all(|ship| ship.sunk);
    let mut parts = vec![(if all_sunk { Ink::Faint } else { Ink::Plain }, label)];
    for ship in twins {
        let ink = if ship.sunk { Ink::Bad } else { Ink::Warning };
        parts.push((ink, format!(" {}", HIT.repeat(ship.hits))));
        parts.push((Ink::Accent, WHOLE.repeat(ship.kind.length().saturating_sub(ship.hits))));
    }
    canvas.line(parts)
}

/// `C3 1/2`: how many are afloat.
fn tally(canvas: &Canvas, twins: &[ShipState]) -> Line<'static> {
    let afloat = twins.iter().filter(|ship| !ship.sunk).count();
    let ink = if afloat == 0 { Ink::Faint } else { Ink::Plain };
    canvas.line([(ink, format!("{} {afloat}/{}", twins[0].kind, twins.len()))])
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
