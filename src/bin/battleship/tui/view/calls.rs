//! One side's latest shots, on one line.

use evil_battleship::frontend::{AnswerKind, Calls, ShotView};
use ratatui::text::Line;

use super::canvas::Canvas;
use super::theme::Role;
use super::tiles::{HIT, MISS};

/// In words if they fit, then with signs for all but a sinking, and then without the earliest
/// of those.
pub fn line(canvas: &Canvas, calls: &Calls, width: u16) -> Line<'static> {
    let write = |skipped: usize, is_short: bool| {
        let note = calls.note.as_ref().map(ToString::to_string).unwrap_or_default();
        let lead = if skipped > 0 { "… " } else { &note };
        let mut line = canvas.text(Role::Faint, format!("{:9} {lead}", calls.who));
        let is_shown =
            |&(index, shot): &(usize, &ShotView)| index >= skipped || shot.kind == AnswerKind::Sunk;
        for (place, (_, shot)) in calls.shots.iter().enumerate().filter(is_shown).enumerate() {
            line.push_span(format!("{}{} ", if place == 0 { "" } else { ", " }, shot.name));
            line.push_span(match look(shot) {
                (role, Some(sign)) if is_short => canvas.span(role, sign),
                (role, _) => canvas.span(role, &shot.answer),
            });
        }
        if let Some(cry) = calls.cry.as_ref().filter(|_| !is_short) {
            line.extend([". ".into(), canvas.span(Role::Good, cry)]);
        }
        line
    };
    if calls.shots.is_empty() && calls.note.is_none() {
        return Line::default();
    }
    let shorter = (0..calls.shots.len()).map(|skipped| write(skipped, true));
    let mut forms = [write(0, false)].into_iter().chain(shorter);
    forms
        .find(|line| line.width() <= width.into())
        .unwrap_or_else(|| write(calls.shots.len(), true))
}

fn look(shot: &ShotView) -> (Role, Option<&str>) {
    match shot.kind {
        AnswerKind::Miss => (Role::Plain, Some(MISS)),
        AnswerKind::Hit => (Role::Warning, Some(HIT)),
        AnswerKind::Sunk => (Role::Bad, None),
    }
}
