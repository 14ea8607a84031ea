//! One large sweep as two smaller ones, which can run side by side.
//!
//! Most outlines are there only because the longest ship juts out of them. If the fleet has one such
//! ship, it lies either along the rows or along the columns. Each case is swept in the ship's own
//! direction, where it never juts out, and so has little more than half the outlines.

use std::panic::resume_unwind;
use std::thread;

use super::meter::Meter;
use super::plan::Plan;
use crate::inference::bits::Bits;
use crate::inference::count::Tally;
use crate::inference::problem::Problem;
use crate::rules::Direction;

pub const HAS_THREADS: bool = cfg!(not(target_family = "wasm"));

/// The same problem twice, with the longest ship running east and then south.
pub struct Halves<const W: usize>([(Problem<W>, Direction); 2]);

impl<const W: usize> Halves<W> {
    /// `None` unless one ship is the longest, with `least_places` or more in each direction. Only
    /// a square board is as cheap to sweep one way as the other.
    pub fn of(problem: &Problem<W>, least_places: usize) -> Option<Self> {
        let mut groups = problem.groups.iter().enumerate().filter(|(_, group)| group.count > 0);
        let ((index, longest), (_, next)) = (groups.next()?, groups.next()?);
        let (size, places) = (problem.geometry.size, longest.candidates);
        let is_worth_it = size.rows() == size.cols()
            && (longest.count == 1 && longest.length > next.length)
            && places.east.len().min(places.south.len()) >= least_places;
        is_worth_it.then(|| {
            let [mut east, mut south] = [problem.clone(), problem.clone()];
            east.groups[index].candidates.south = Bits::EMPTY;
            south.groups[index].candidates.east = Bits::EMPTY;
            Self([(east, Direction::East), (south, Direction::South)])
        })
    }

    /// Sweeps both and adds the results, with a second thread if one can be had. Each is charged on
    /// its own, so the threads change no result.
    pub fn sweep<T: Copy + Send>(
        &self,
        plan: Plan,
        meter: Meter,
        sweep: impl Fn(&Problem<W>, Plan, Meter) -> Option<Tally<T>> + Sync,
        add: impl Fn(T, T) -> Option<T>,
    ) -> Option<Tally<T>> {
        let half = |index: usize| {
            let (problem, along) = &self.0[index];
            sweep(problem, Plan { along: *along, ..plan }, meter.for_half())
        };
        let together = || {
            thread::scope(|scope| {
                let south = thread::Builder::new().spawn_scoped(scope, || half(1)).ok()?;
                let east = half(0);
                Some(east.zip(south.join().unwrap_or_else(|panic| resume_unwind(panic))))
            })
        };
        let in_turn = || Some((half(0)?, half(1)?));
        let (mut sum, south) = HAS_THREADS.then(together).flatten().unwrap_or_else(in_turn)?;

        sum.solutions = add(sum.solutions, south.solutions)?;
        let shares = sum.by_placement.iter_mut().flatten();
        for (share, &more) in shares.zip(south.by_placement.iter().flatten()) {
            *share = add(*share, more)?;
        }
        Some(sum)
    }
}
