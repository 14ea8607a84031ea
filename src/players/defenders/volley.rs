//! Choosing one witness for a whole volley.
//!
//! Missing one shot can force two hits later, so the fewest hits take a search. It claims an answer
//! for each cell in turn, the least first, and drops a claim that no layout allows. Each layout that
//! it meets is a candidate. A branch ends when its claims, with the hits that the cells still to
//! come must add, cannot beat the best candidate.

use crate::inference::{NoLayout, search, search_within};
use crate::position::Position;
use crate::rules::{Answer, Cell, Layout, Reveal, Shot};

/// The work for one volley, in steps of the search, and the most that one claim may take of it.
const WORK: usize = 150_000_000;
const CLAIM_WORK: usize = 10_000_000;
/// What any claim costs, even one that needs no search, for each cell of the board.
const SETUP_WORK: usize = 5;

/// The last witness of a defender that takes the shots one at a time, each by `respond`. It gives
/// every answer that the earlier witnesses gave.
pub(super) fn shot_by_shot(
    position: &Position,
    witness: &Layout,
    cells: &[Cell],
    respond: impl Fn(&Position, &Layout, Cell) -> Layout,
) -> Layout {
    let (mut position, mut witness) = (position.clone(), witness.clone());
    for &cell in cells {
        witness = respond(&position, &witness, cell);
        let answer = witness.answer(position.rules(), position.fired(), cell);
        if position.record_unchecked(Shot { cell, answer }).is_err() || position.is_over() {
            break;
        }
    }
    witness
}

/// A layout that takes the fewest hits from the volley, and then the fewest sinkings. If the work
/// runs out it is the best that was found, which is never worse than `witness`.
pub(crate) fn least_damaged(position: &Position, witness: &Layout, cells: &[Cell]) -> Layout {
    // The damage does not depend on the order, and the bound is sharper with neighbours together.
    let mut cells = cells.to_vec();
    cells.sort_unstable();
    let best = (Damage::to(witness, position, &cells), witness.clone());
    let mut search = Search { position, cells: &cells, best, breaks_ties: false, work: WORK };
    // Hits come first, so that the work is not spent on ties while there may be fewer.
    for breaks_ties in [false, true] {
        search.breaks_ties = breaks_ties;
        search.extend(position, &search.best.1.clone(), &cells, Damage::default());
    }
    search.best.1
}

/// The witness, or if the volley sinks it, one that sinks as late in the volley as any can. No
/// answers follow the last sinking, so only then do they show that there was no way out.
pub(super) fn sinking_last(position: &Position, witness: Layout, cells: &[Cell]) -> Layout {
    let hits = Damage::to(&witness, position, cells).hits;
    if position.struck().len() + hits < position.rules().fleet().area() {
        return witness;
    }
    let later = cells.iter().rev().take_while(|&&cell| witness.ship_at(cell).is_none());
    let strikes = [Answer::Hit(None), Answer::Sunk(None, None)];
    let mut shots = later.flat_map(|&cell| strikes.map(|answer| Shot { cell, answer }));
    let found = shots.find_map(|shot| search(&position.after(shot).ok()?).ok());
    found.unwrap_or(witness)
}

/// What some shots do to a fleet. A sinking is also a hit.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Damage {
    hits: usize,
    sinkings: usize,
}

impl Damage {
    fn to(layout: &Layout, position: &Position, cells: &[Cell]) -> Self {
        let mut fired = *position.fired();
        cells.iter().fold(Self::default(), |damage, &cell| {
            fired.insert(cell);
            damage.after(layout.answer(position.rules(), &fired, cell))
        })
    }

    fn after(self, answer: Answer) -> Self {
        Self {
            hits: self.hits + usize::from(answer.struck()),
            sinkings: self.sinkings + usize::from(answer.sank()),
        }
    }
}

struct Search<'a> {
    /// The answers before the volley.
    position: &'a Position,
    cells: &'a [Cell],
    best: (Damage, Layout),
    /// Whether as many hits with fewer sinkings are worth looking for.
    breaks_ties: bool,
    work: usize,
}

impl Search<'_> {
    /// Tries the answers for the cells `left`, after `claims` that do `damage` and fit `witness`.
    fn extend(&mut self, claims: &Position, witness: &Layout, left: &[Cell], damage: Damage) {
        let Some((&cell, later)) = left.split_first() else { return };
        let least =
            Damage { hits: damage.hits + self.forced_hits(claims, witness, left), ..damage };
        let sunk = (claims.rules().reveal() != Reveal::Silent).then_some(Answer::Sunk(None, None));
        for answer in [Answer::Miss, Answer::Hit(None)].into_iter().chain(sunk) {
            if self.work > 0
                && self.is_worth_seeking(least.max(damage.after(answer)))
                && let Ok((claims, witness)) = self.claim(claims, witness, Shot { cell, answer })
            {
                self.extend(&claims, &witness, later, damage.after(answer));
            }
        }
    }

    fn is_worth_seeking(&self, damage: Damage) -> bool {
        let (best, _) = self.best;
        damage.hits < best.hits || self.breaks_ties && damage < best
    }

    /// At least so many of the cells must be hit: one from each run of them that cannot all miss.
    fn forced_hits(&mut self, claims: &Position, witness: &Layout, cells: &[Cell]) -> usize {
        let start = || (claims.clone(), witness.clone());
        let (mut run, mut hits) = (start(), 0);
        for &cell in cells {
            match self.claim(&run.0, &run.1, Shot { cell, answer: Answer::Miss }) {
                Ok(longer) => run = longer,
                Err(NoLayout::Impossible) => (run, hits) = (start(), hits + 1),
                Err(NoLayout::Undecided) => break,
            }
        }
        hits
    }

    /// The claims with one more, and a layout that fits them, which is `witness` if that will do.
    fn claim(
        &mut self,
        claims: &Position,
        witness: &Layout,
        shot: Shot,
    ) -> Result<(Position, Layout), NoLayout> {
        let (rules, wanted) = (claims.rules(), shot.answer);
        self.work = self.work.saturating_sub(SETUP_WORK * rules.size().area());
        let standing = witness.answer(rules, claims.fired(), shot.cell);
        let claims = claims.after(shot).map_err(|_| NoLayout::Impossible)?;
        if standing.damage() == wanted.damage() {
            return Ok((claims, witness.clone()));
        }
        let allowed = self.work.min(CLAIM_WORK);
        let mut unspent = allowed;
        let found = search_within(&claims, &mut unspent);
        self.work -= allowed - unspent;

        let layout = found?;
        let damage = Damage::to(&layout, self.position, self.cells);
        if damage < self.best.0 {
            self.best = (damage, layout.clone());
        }
        Ok((claims, layout))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::players::{Defender, Placer, Strategy, Waters};
    use crate::random::Random;
    use crate::rules::{FireError, Rules};
    use crate::testing::{all_layouts, seeded, small_rules};

    fn waters(rules: &str, defender: Defender) -> Waters {
        Waters::new(rules.parse().unwrap(), defender, Placer::Uniform, 0).unwrap()
    }

    fn cells(text: &str) -> Vec<Cell> {
        text.split(' ').map(|cell| cell.parse().unwrap()).collect()
    }

    /// Hits and sinkings, counted with nothing that the search uses.
    fn damage(layout: &Layout, before: &Position, cells: &[Cell]) -> (usize, usize) {
        let mut fired = *before.fired();
        fired.extend(cells.iter().copied());
        let sunk = |fired| layout.ships().iter().filter(|ship| ship.lies_within(fired)).count();
        let is_told = before.rules().reveal() != Reveal::Silent;
        let hits = cells.iter().filter(|&&cell| layout.ship_at(cell).is_some()).count();
        (hits, if is_told { sunk(&fired) - sunk(before.fired()) } else { 0 })
    }

    /// Plays a game of random volleys, and holds each to every layout that is still possible.
    fn check_against_brute_force(rules: Rules, defender: Defender, seed: u64) {
        let (mut layouts, mut sizes) = (all_layouts(&rules), Random::new(seed, "test", 0));
        let mut waters = Waters::new(rules, defender, Placer::Uniform, seed).unwrap();
        let mut replayed = waters.clone();
        while !waters.position().is_over() {
            let before = waters.clone();
            let (position, earlier) = (before.position(), before.position().history().len());
            let cells = Strategy::Random.choose_volley(position, 1 + sizes.below(10), seed);
            let shots = waters.fire_volley(&cells).unwrap();
            let game = format!("{defender} under {rules}: {:?}", waters.position().history());

            if defender == Defender::Evil {
                let least = layouts.iter().map(|layout| damage(layout, position, &cells)).min();
                assert_eq!(Some(damage(waters.witness(), position, &cells)), least, "{game}");
            }
            layouts.retain(|layout| layout.gives(&rules, waters.position().history()));
            assert!(!layouts.is_empty(), "a lie by {game}");
            assert!(waters.witness().gives(&rules, waters.position().history()), "{game}");
            assert!(shots.len() == cells.len() || waters.position().is_over(), "{game}");
            assert!(shots.last().unwrap().answer.struck() || !waters.position().is_over());

            assert_eq!(waters.witness_after(earlier + 1), waters.witness());
            assert_eq!(waters.rewound(earlier), before);
            for &shot in &shots {
                replayed.replay(shot, waters.witness().clone()).unwrap();
            }
            assert_eq!(replayed, waters);
        }
    }

    proptest! {
        #![proptest_config(seeded(120))]

        #[test]
        fn every_defender_answers_volleys_as_brute_force_allows(rules in small_rules(), seed: u64) {
            for &defender in Defender::ALL {
                check_against_brute_force(rules, defender, seed);
            }
        }
    }

    #[test]
    fn evil_concedes_one_hit_where_shot_by_shot_it_would_concede_two() {
        let rules = "size=1x8 fleet=2,2,2";
        let hits = |shots: &[Shot]| shots.iter().filter(|shot| shot.answer.struck()).count();
        let (mut at_once, mut singly) =
            (waters(rules, Defender::Evil), waters(rules, Defender::Evil));
        at_once.fire_volley(&cells("A2 A3 A4")).unwrap();
        for cell in cells("A2 A3 A4") {
            singly.fire(cell).unwrap();
        }
        assert_eq!([&at_once, &singly].map(|waters| hits(waters.position().history())), [1, 2]);
    }

    #[test]
    fn evil_finds_the_fewest_hits_among_32_shots() {
        let rules: Rules = "size=6x7 fleet=3,2,2".parse().unwrap();
        let (layouts, empty) = (all_layouts(&rules), Position::empty(rules));
        for seed in 0..8 {
            let volley = Strategy::Random.choose_volley(&empty, 32, seed);
            let witness = least_damaged(&empty, &layouts[0], &volley);
            let least = layouts.iter().map(|layout| damage(layout, &empty, &volley)).min();
            assert_eq!(Some(damage(&witness, &empty, &volley)), least, "{volley:?}");
        }
    }

    #[test]
    fn a_volley_of_one_is_a_single_shot() {
        for &defender in Defender::ALL {
            let mut singly = waters("size=5x5 fleet=3,2", defender);
            let mut in_volleys = singly.clone();
            while let Some(cell) = Strategy::Hunt.choose(singly.position(), 1) {
                singly.fire(cell).unwrap();
                in_volleys.fire_volley(&[cell]).unwrap();
            }
            assert_eq!(in_volleys, singly);
        }
    }

    #[test]
    fn a_refused_volley_changes_nothing() {
        let mut waters = waters("salvo", Defender::Evil);
        let (before, volley) = (waters.clone(), cells("A1 B2 A1"));
        assert_eq!(waters.fire_volley(&volley), Err(FireError::Repeated(volley[0])));
        assert_eq!(waters, before);
    }

    #[test]
    fn the_trace_of_a_volley_shows_the_one_layout_that_answered_it() {
        let mut waters = waters("size=1x8 fleet=2,2,2 turns=salvo", Defender::Evil);
        waters.fire_volley(&cells("A2 A3 A4")).unwrap();
        let trace = waters.trace().unwrap().to_string();
        assert!(trace.starts_with("Conceding as little") && !trace.contains("Placing"), "{trace}");
    }
}
