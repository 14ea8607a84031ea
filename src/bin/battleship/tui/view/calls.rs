//! One side's latest shots, on one line.

use evil_battleship::session::{AnswerKind, Calls, ShotView};
use ratatui::text::Line;

use super::canvas::Canvas;
use super::theme::Role;
use super::tiles::{HIT, MISS};

/// In words if they fit, then with signs for all but a sinking, and then without the earliest.
pub fn line(canvas: &Canvas, calls: &Calls, width: u16) -> Line<'static> {
    let write = |skipped: usize, is_short: bool| {
        let lead = if skipped > 0 { "… " } else { calls.note.unwrap_or_default() };
        let mut line = canvas.text(Role::Faint, format!("{:9} {lead}", calls.who));
        for (index, shot) in calls.shots[skipped..].iter().enumerate() {
            line.push_span(format!("{}{} ", if index == 0 { "" } else { ", " }, shot.name));
            let (role, sign) = look(shot);
            line.push_span(canvas.span(role, sign.filter(|_| is_short).unwrap_or(&shot.answer)));
            if let Some(cry) = shot.cry.filter(|_| !is_short) {
                line.extend([". ".into(), canvas.span(Role::Good, cry)]);
            }
        }
        line
    };
    let shorter = (0..calls.shots.len()).map(|skipped| write(skipped, true));
    let mut forms = [write(0, false)].into_iter().chain(shorter);
    let is_silent = calls.shots.is_empty() && calls.note.is_none();
    forms.find(|line| line.width() <= width.into() && !is_silent).unwrap_or_default()
}

fn look(shot: &ShotView) -> (Role, Option<&str>) {
    match shot.kind {
        AnswerKind::Miss => (Role::Plain, Some(MISS)),
        AnswerKind::Hit => (Role::Warning, Some(HIT)),
        AnswerKind::Sunk => (Role::Bad, None),
    }
}
