//! The defender that looks ahead.
//!
//! A game lasts as long as the hunt for the shortest ship, plus the shots wasted around the hits on
//! the others. `evil` concedes nothing until the board is so full of misses that none are left to
//! waste. This defender weighs each kind of answer that it could truthfully give:
//!
//! 1. Once few layouts are left, by the shots that the solver proves a perfect shooter would need.
//! 2. Then by playing the game out against stand-in shooters, since it cannot know the real one.

mod line;

use super::{evil, volley};
use crate::players::Strategy;
use crate::position::Position;
use crate::random::Random;
use crate::rules::{Answer, Cell, Layout, Reveal, Rules, ShipRef, Shot};
use line::{Line, layout_for};

/// The work for one answer, in steps of the search.
const WORK: usize = 6_000_000;
/// Each line is played out against these in turn, for as long as the work lasts.
const STAND_INS: [Strategy; 6] = [
    Strategy::Density,
    Strategy::Hunt,
    Strategy::Density,
    Strategy::Hunt,
    Strategy::Density,
    Strategy::Hunt,
];

pub(super) fn respond(position: &Position, witness: &Layout, cell: Cell, seed: u64) -> Layout {
    let work = &mut { WORK };
    let stubborn = evil::respond(position, witness, cell);
    let mut lines = Vec::from_iter(Line::answering(position, stubborn, &[cell]));
    for answer in answers_to_try(position.rules()) {
        let line = line_for(position, Shot { cell, answer }, work);
        let is_new = |line: &Line| lines.iter().all(|known| known.position != line.position);
        lines.extend(line.filter(is_new));
    }
    longest(lines, position, seed, work).unwrap_or_else(|| witness.clone())
}

/// Weighs the answers that it would give one shot at a time against those of `evil`.
pub(super) fn respond_to_volley(
    position: &Position,
    witness: &Layout,
    cells: &[Cell],
    seed: u64,
) -> Layout {
    let stubborn = volley::least_damaged(position, witness, cells);
    let farsighted = volley::shot_by_shot(position, &stubborn, cells, |position, witness, cell| {
        respond(position, witness, cell, seed)
    });
    let lines = [stubborn, farsighted].map(|witness| Line::answering(position, witness, cells));
    let mut lines: Vec<Line> = lines.into_iter().flatten().collect();
    lines.dedup_by(|one, other| one.position == other.position);
    longest(lines, position, seed, &mut { WORK }).unwrap_or_else(|| witness.clone())
}

/// The witness of the line that promises the longest game. The first must concede least.
fn longest(mut lines: Vec<Line>, before: &Position, seed: u64, work: &mut usize) -> Option<Layout> {
    if lines.len() > 1 {
        keep_proven_longest(&mut lines);
    }
    let random = &mut Random::new(seed, "playouts", before.history().len() as u64);
    longest_in_playouts(lines, random, work).map(|line| line.witness)
}

/// Miss, hit and sunk, with each ship's name wherever the rules would give it away.
fn answers_to_try(rules: &Rules) -> Vec<Answer> {
    let names = || rules.fleet().kinds().map(|(kind, _)| Some(ShipRef::Letter(kind.letter())));
    let mut answers = vec![Answer::Miss];
    match rules.reveal() {
        Reveal::Hits => answers.extend(names().map(Answer::Hit)),
        _ => answers.push(Answer::Hit(None)),
    }
    match rules.reveal() {
        Reveal::Silent => {}
        Reveal::Sunk => answers.push(Answer::Sunk(None, None)),
        _ => answers.extend(names().map(|name| Answer::Sunk(name, None))),
    }
    answers
}

fn line_for(position: &Position, shot: Shot, work: &mut usize) -> Option<Line> {
    let claim = position.after(shot).ok()?;
    let witness = layout_for(&claim, true, work).or_else(|_| layout_for(&claim, false, work));
    Line::answering(position, witness.ok()?, &[shot.cell])
}

/// Keeps the lines that a perfect shooter would need longest for, if the solver settles them all.
fn keep_proven_longest(lines: &mut Vec<Line>) {
    if let Some(misses) = lines.iter().map(Line::proven_misses).collect::<Option<Vec<usize>>>() {
        let most = misses.iter().copied().max();
        let mut misses = misses.into_iter();
        lines.retain(|_| misses.next() == most);
    }
}

/// The line whose playouts last longest. The first, which concedes least, starts half a shot ahead:
/// a concession that only looked better by chance cannot be taken back.
fn longest_in_playouts(lines: Vec<Line>, random: &mut Random, work: &mut usize) -> Option<Line> {
    let mut half_shots = vec![0; lines.len()];
    for shooter in STAND_INS.into_iter().take_while(|_| lines.len() > 1) {
        let seed = random.bits();
        let round = lines.iter().map(|line| line.play_out(shooter, seed, work));
        let Some(lengths) = round.collect::<Option<Vec<usize>>>() else { break };
        half_shots.iter_mut().zip(lengths).for_each(|(total, length)| *total += 2 * length);
        half_shots[0] += 1;
    }
    let first_of_the_longest =
        lines.into_iter().zip(half_shots).rev().max_by_key(|&(_, total)| total);
    first_of_the_longest.map(|(line, _)| line)
}

#[cfg(test)]
mod tests {
    use crate::players::{Defender, Placer, Strategy, Waters};
    use crate::rules::Rules;
    use crate::solver::solve;

    fn length(rules: Rules, defender: Defender, shooter: Strategy, seed: u64) -> usize {
        let mut waters = Waters::new(rules, defender, Placer::Uniform, seed).unwrap();
        std::iter::from_fn(|| waters.fire(shooter.choose(waters.position(), seed)?).ok()).count()
    }

    #[test]
    fn no_shooter_beats_the_proven_worst_case_of_a_game_that_the_solver_can_settle() {
        let rules = "size=4x3 fleet=2".parse().unwrap();
        let worst_case = solve(rules).unwrap().worst_case;
        for (&shooter, seed) in Strategy::ALL.iter().flat_map(|shooter| [shooter; 4]).zip(0..) {
            assert!(length(rules, Defender::Nightmare, shooter, seed) >= worst_case, "{shooter}");
        }
    }

    #[test]
    fn it_outlasts_evil_on_the_classic_board() {
        let against = |defender| length(Rules::default(), defender, Strategy::Density, 1);
        assert!(against(Defender::Nightmare) >= against(Defender::Evil) + 2);
    }
}
