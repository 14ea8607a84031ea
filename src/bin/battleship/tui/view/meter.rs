//! The meter, and the computer's face and words.

use evil_battleship::frontend::{MeterView, Mood, Remark};
use ratatui::text::Line;

use super::canvas::Canvas;
use super::theme::Role;

/// The bar's columns.
const WIDTH: usize = 30;

/// `█████▓▓░░░░ 37% cornered  −28 hiding places`. The last volley's part is at least one column.
pub fn line(canvas: &Canvas, meter: &MeterView) -> Line<'static> {
    let most = WIDTH - usize::from(!meter.is_full);
    let columns = |level: f64| ((level * WIDTH as f64).ceil() as usize).min(most);
    let filled = columns(meter.level);
    let fresh = filled.saturating_sub(columns(meter.earlier_level));
    let fresh = fresh.max(usize::from(meter.took > 0)).min(filled);
    let detail = meter.detail.as_ref().map(ToString::to_string).unwrap_or_default();
    canvas.line([
        (Role::Accent, "█".repeat(filled - fresh)),
        (Role::Warning, "▓".repeat(fresh)),
        (Role::Faint, "─".repeat(WIDTH - filled)),
        (if meter.is_full { Role::Good } else { Role::Strong }, format!(" {}  ", meter.reading)),
        (if meter.took > 0 { Role::Warning } else { Role::Faint }, detail),
    ])
}

pub fn remark(canvas: &Canvas, Remark { mood, text }: &Remark) -> Line<'static> {
    let face = match mood {
        Mood::Gloating => ">:D",
        Mood::Smug => ">:)",
        Mood::Wary => ">:|",
        Mood::Nervous => ">:S",
        Mood::Hurt => ">:O",
        Mood::Beaten => ">:(",
    };
    let words = say!("terminal-remark", remark = text.clone());
    canvas.line([(Role::Bad, format!("{face} ")), (Role::Plain, words)])
}
