//! What the library's tests share: a brute-force reference and random small positions.
//!
//! The reference uses only the `rules` layer, so it shares no reasoning with what it checks.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use crate::game::{Computer, Level, Mode, Save, Setup};
use crate::inference::Weights;
use crate::message;
use crate::players::{self, Defender};
use crate::position::Position;
use crate::random::Random;
use crate::rules::{
    Answer, Cell, CellSet, Direction, Layout, Reveal, Rules, Ship, Shot, Touch, Turns,
    check_placement,
};

/// Settings for a property test that tries the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Holds a topic's part of the catalogue to its variants and their fields.
pub fn assert_catalogue_has(topic: &str, variants: &[(&str, &[&str])]) {
    let mut worded = message::entries(message::Language::ENGLISH);
    worded.retain(|id, _| id.starts_with(&format!("{topic}-")));
    for (variant, fields) in variants {
        let id = message::id(topic, variant);
        let used = worded.remove(id.as_str()).unwrap_or_else(|| panic!("{id} has no words"));
        assert_eq!(used, fields.iter().copied().collect(), "the arguments of {id}");
    }
    assert!(worded.is_empty(), "nothing says {worded:?}");
}

/// Reads `B3 sunk P`.
pub fn shot(line: &str) -> Shot {
    let (cell, answer) = line.trim().split_once(' ').unwrap();
    Shot { cell: cell.parse().unwrap(), answer: answer.parse().unwrap() }
}

/// Reads rules, and shots with semicolons between them.
pub fn position(rules: &str, log: &str) -> Position {
    let shots: Vec<Shot> = log.split_terminator(';').map(shot).collect();
    Position::from_shots_unchecked(rules.parse().unwrap(), &shots).unwrap()
}

/// Every layout of the rules, with ships of one kind in one order only.
pub fn all_layouts(rules: &Rules) -> Vec<Layout> {
    fn extend(rules: &Rules, placed: &mut Vec<Ship>, layouts: &mut Vec<Layout>) {
        let Some(&kind) = rules.fleet().ships().get(placed.len()) else {
            return layouts.push(Layout::new(rules, placed).unwrap());
        };
        let directions = &[Direction::East, Direction::South][..kind.length().min(2)];
        for cell in rules.size().cells() {
            for ship in directions.iter().filter_map(|&way| Ship::new(kind, cell, way)) {
                let in_order =
                    placed.iter().all(|twin| twin.kind() != kind || twin.span() < ship.span());
                if in_order && check_placement(rules, placed, ship).is_ok() {
                    placed.push(ship);
                    extend(rules, placed, layouts);
                    placed.pop();
                }
            }
        }
    }
    let mut layouts = Vec::new();
    extend(rules, &mut Vec::new(), &mut layouts);
    layouts
}

/// Whether the layout would have given each answer in turn, or a more detailed form of it.
pub fn explains(layout: &Layout, position: &Position) -> bool {
    let mut fired = CellSet::default();
    position.history().iter().all(|&Shot { cell, answer }| {
        let truth = layout.answer(position.rules(), &fired, cell);
        fired.insert(cell);
        let Some(ship) = layout.ship_at(cell) else { return answer == Answer::Miss };
        answer.struck()
            && answer.sank() == truth.sank()
            && answer.ship().is_none_or(|named| named.matches(ship.kind()))
            && answer.span().is_none_or(|span| span == ship.span())
    })
}

/// Every layout that explains the position's shots.
pub fn brute_force(position: &Position) -> Vec<Layout> {
    all_layouts(position.rules()).into_iter().filter(|layout| explains(layout, position)).collect()
}

/// Weights that range from the least to the most that they can be.
pub fn random_weights(rules: &Rules, seed: u64) -> Weights {
    Weights::new(rules, |span| {
        let place = rules.size().index_of(span.start()) << 10 | rules.size().index_of(span.end());
        let mut random = Random::new(seed, "weights", place as u64);
        (random.unit() * 4.0 * (1 + seed % 8) as f64).exp()
    })
}

/// The position after more shots, each of which hits only if every layout left covers its cell.
pub fn play_silently(start: &Position, cells: &[Cell]) -> Position {
    let (mut position, mut left) = (start.clone(), brute_force(start));
    for &cell in cells {
        let dodges = |layout: &Layout| layout.ship_at(cell).is_none();
        let answer = if left.iter().any(dodges) { Answer::Miss } else { Answer::Hit(None) };
        left.retain(|layout| dodges(layout) != answer.struck());
        position.record_unchecked(Shot { cell, answer }).unwrap();
    }
    position
}

/// Small rules with at least one layout, some with islands, under every touch and reveal rule.
pub fn small_rules() -> impl Strategy<Value = Rules> {
    const BOARDS: &[&str] = &[
        "size=1x7 fleet=2,1,1",
        "size=6x1 fleet=3,2",
        "size=3x3 fleet=2",
        "size=4x4 fleet=3,2",
        "size=4x4 fleet=2,2,2",
        "size=5x4 fleet=S3,D3,P2",
        "size=3x6 fleet=4,2,1",
        "size=4x4 fleet=3,2,1,1",
        "size=4x4 fleet=P2,A3,Q2,A3",
        "size=3x5 fleet=3,2,2,1,1",
        "size=4x4 fleet=3,2 islands=A2",
        "size=4x5 fleet=3,2,2 islands=A1,B3,D4",
        "size=4x4 fleet=3,2,1 islands=A2,B1,C3,D4",
    ];
    (select(BOARDS), select(Touch::ALL), select(Reveal::ALL)).prop_filter_map(
        "the fleet must fit",
        |(board, touch, reveal)| {
            let rules = format!("{board} touch={touch} reveal={reveal}").parse().ok()?;
            (!all_layouts(&rules).is_empty()).then_some(rules)
        },
    )
}

/// Games in progress on small rules. Some answers say less than they might, and one game in four
/// ends with a guess at an answer, which often cannot be true.
pub fn positions() -> impl Strategy<Value = Position> {
    (small_rules(), any::<u64>()).prop_map(|(rules, seed)| {
        let mut random = Random::new(seed, "position", 0);
        let layouts = all_layouts(&rules);
        let layout = &layouts[random.below(layouts.len())];
        let mut position = Position::empty(rules);
        let shots = random.below(position.open_cells().count() * 2 / 3 + 1);
        for remaining in (0..shots).rev() {
            let open: Vec<Cell> = position.open_cells().collect();
            let cell = random.pick(&open).unwrap();
            let answer = match layout.answer(&rules, position.fired(), cell) {
                Answer::Miss if remaining == 0 && seed % 4 == 0 => Answer::Hit(None),
                _ if remaining == 0 && seed % 4 == 0 => Answer::Miss,
                Answer::Sunk(..) if random.below(5) == 0 => Answer::Sunk(None, None),
                truth => truth,
            };
            position.record_unchecked(Shot { cell, answer }).unwrap();
        }
        position
    })
}

/// Whole games on small rules, under every turn rule, as they stood at the start and after each
/// volley. The second side plays as the setup says, and a person shoots at random.
pub fn games() -> impl Strategy<Value = Vec<Save>> {
    let defenders = select(&[Defender::Fair, Defender::Greedy, Defender::Evil][..]);
    let shooters =
        select(&[None, Some(players::Strategy::Random), Some(players::Strategy::Density)][..]);
    let computers = (defenders, shooters).prop_map(|(defender, shooter)| {
        Mode::Computer(Computer { defender, shooter, ..Level::Evil.computer() })
    });
    let friends = (0..3_u8).prop_map(|head_start| Mode::Friends {
        names: ["Ann", ""].map(|name| name.to_owned().into()),
        head_start,
    });
    let modes = prop_oneof![3 => computers, 1 => friends];
    let rules = (small_rules(), select(Turns::ALL))
        .prop_filter_map("Salvo needs sinkings", |(rules, turns)| {
            rules.with_turns(turns).to_string().parse().ok()
        });
    (rules, modes, any::<u64>()).prop_map(|(rules, mode, seed)| {
        let setup = Setup { rules, seed, mode };
        let game = setup.start([None, None]).unwrap();
        let next = |save: &Save| {
            let (mut next, side) = (save.clone(), save.game.to_move()?);
            let shooter = save.setup.shooter(side).unwrap_or(players::Strategy::Random);
            let target = save.game.view(side).target.unwrap();
            next.game
                .fire_volley(&shooter.choose_volley(target, save.game.volley_size(), seed))
                .unwrap();
            Some(next)
        };
        std::iter::successors(Some(Save::new(setup, game)), next).collect()
    })
}
