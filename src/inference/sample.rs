//! Random layouts.

use super::problem::{Problem, with_problem};
use super::{Evidence, NoLayout, search};
use crate::random::Random;
use crate::rules::{Layout, Span};

/// The fleets that one draw may throw away.
const ATTEMPTS: usize = 50_000_000;

/// Draws one of the layouts that fit the evidence, each as likely.
pub fn sample(evidence: &Evidence, random: &mut Random) -> Result<Layout, NoLayout> {
    let witness = search(evidence)?;
    Ok(with_problem!(evidence, |problem| by_rejection(problem, random)).unwrap_or(witness))
}

/// Drops every ship anywhere, and starts again until the result is legal.
fn by_rejection<const W: usize>(problem: &Problem<W>, random: &mut Random) -> Option<Layout> {
    let geometry = &problem.geometry;
    let spans: Vec<Vec<Span>> = (problem.groups.iter())
        .map(|group| {
            group.candidates.iter().map(|slot| geometry.span(slot, group.length)).collect()
        })
        .collect();
    let ships: Vec<usize> = (problem.groups.iter().enumerate())
        .flat_map(|(index, group)| std::iter::repeat_n(index, group.count))
        .collect();
    let mut placed: Vec<(usize, Span)> = Vec::new();
    'attempt: for _ in 0..ATTEMPTS {
        placed.clear();
        let mut uncovered = problem.struck;
        for &group in &ships {
            let span = random.pick(&spans[group])?;
            if placed.iter().any(|&(_, other)| other.collides(span, geometry.touch)) {
                continue 'attempt;
            }
            placed.push((group, span));
            uncovered -= geometry.cells_of(span);
        }
        if uncovered.is_empty() {
            return Some(problem.layout(&placed));
        }
    }
    None
}
