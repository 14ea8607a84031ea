//! The order of a log's shots, and which of them were fired together.

use super::error::{Fault, Result};
use super::shot::Logged;
use super::when::HOUR;
use crate::position::Sequence;

/// Times further apart than this may lie either side of noon or midnight.
const SORTABLE: u64 = 6 * HOUR;

/// Puts the shots in order, and says whether any moved. Shots that share a number keep their order
/// in a log that runs forwards. In any other, nothing says which of them came first.
pub fn sort(shots: &mut [Logged<'_>]) -> Result<bool> {
    if shots.array_windows().all(|[a, b]| a.when.may_precede(&b.when)) {
        return Ok(false);
    }
    shots.sort_by(|a, b| a.when.cmp(&b.when));
    let is_in_doubt = |[a, b]: &&[Logged<'_>; 2]| {
        let times = a.when.time.as_ref().zip(b.when.time.as_ref());
        a.when == b.when
            || times.is_some_and(|(a, b)| a.date != b.date || b.clock.abs_diff(a.clock) > SORTABLE)
    };
    match shots.array_windows().find(is_in_doubt) {
        Some([a, b]) => Err(b.line.refuse(Fault::UnclearOrder { line: a.line.number })),
        None => Ok(true),
    }
}

/// Outside Salvo a miss ends a turn, so a later shot with its number is another side's.
pub fn check_turns(shots: &[Logged<'_>]) -> Result<()> {
    let shares_a_turn = |[a, b]: &&[Logged<'_>; 2]| {
        a.when.is_numbered() && a.when == b.when && !a.entry.shot.answer.struck()
    };
    shots
        .array_windows()
        .find(shares_a_turn)
        .map_or(Ok(()), |[_, b]| Err(b.line.refuse(Fault::SharedTurn)))
}

/// Joins the shots of each volley, by the plainest marks that the log has, and says whether it had
/// any. If not, each volley has a shot for each of the `ships`.
pub fn join_volleys(shots: &mut [Logged<'_>], ships: usize) -> Result<bool> {
    type Together = fn(&Logged<'_>, &Logged<'_>) -> bool;
    const BY_MARK: Together = |a, b| (a.when.volley, a.when.marks) == (b.when.volley, b.when.marks);
    const BY_NUMBER: Together =
        |a, b| a.when.number.first().is_some_and(|it| b.when.number.first() == Some(it));
    const BY_LINE: Together = |a, b| a.line.number == b.line.number;
    const BY_PARAGRAPH: Together = |a, b| a.paragraph == b.paragraph;

    let is_marked = |shot: &Logged<'_>| shot.when.volley.is_some() || shot.when.marks > 0;
    let unmarked = &shots[..shots.iter().position(is_marked).unwrap_or(shots.len())];
    let joins = |together: &Together| unmarked.array_windows().any(|[a, b]| together(a, b));
    let has_paragraphs = unmarked.array_windows().any(|[a, b]| !BY_PARAGRAPH(a, b));
    let shown = ([BY_NUMBER, BY_LINE].into_iter().find(joins))
        .or(Some(BY_PARAGRAPH).filter(|it| has_paragraphs && joins(it)))
        .or((unmarked.len() < shots.len()).then_some(BY_MARK));

    let mut length = 1;
    for at in 1..shots.len() {
        let (earlier, shot) = (&shots[at - 1], &shots[at]);
        let together = if is_marked(shot) { Some(BY_MARK) } else { shown };
        if !together.map_or(length < ships, |together| together(earlier, shot)) {
            length = 1;
        } else if length == ships {
            return Err(shot.line.refuse(Fault::LongVolley { most: ships }));
        } else {
            shots[at].entry.sequence = Sequence::SameVolley;
            length += 1;
        }
    }
    Ok(shown.is_some() || shots.len() < 2)
}
