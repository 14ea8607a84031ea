//! How often the mend that undoes a slip is among those that a conflict offers first.
//!
//! `density` plays a game against a fair fleet, and one entry goes wrong. A slip that never shows as
//! a conflict cannot be mended, so its game is drawn again.

use evil_battleship::frontend::{CellSet, Conflict, Mend, Random, Verdict, sample, search};
use evil_battleship::{
    Answer, Cell, Entry, Layout, Log, Position, Rules, Sequence, ShipRef, Shot, Strategy,
};

const GAMES: u64 = 200;
const RULES: [&str; 7] =
    ["classic", "hasbro", "cubido", "russian", "sea8", "german", "classic reveal=sunk"];

#[derive(Debug, Clone, Copy, PartialEq)]
enum Slip {
    /// Hit for miss, miss for hit, or sunk for hit.
    WrongAnswer,
    WrongName,
    /// A neighbouring cell.
    WrongCell,
    ForgottenHit,
    /// Hit for sunk.
    ForgottenSinking,
    /// Miss for hit, which the shooter believes and plays on from.
    FalseMiss,
}

const SLIPS: [Slip; 6] = [
    Slip::WrongAnswer,
    Slip::WrongName,
    Slip::WrongCell,
    Slip::ForgottenHit,
    Slip::ForgottenSinking,
    Slip::FalseMiss,
];

/// A whole game's entries, in which `truth` was entered as `entered`, or not at all.
struct Game {
    rules: Rules,
    shots: Vec<Shot>,
    truth: Shot,
    entered: Option<Shot>,
}

/// The shots of a game, in which a false miss may be called on one cell.
fn play(rules: Rules, layout: &Layout, false_miss: Option<Cell>, seed: u64) -> Vec<Shot> {
    let (mut position, mut fired) = (Position::empty(rules), CellSet::default());
    let mut unstruck = rules.fleet().area();
    while unstruck > 0
        && let Some(cell) = Strategy::Density.choose(&position, seed)
    {
        let answer = layout.answer(&rules, &fired, cell);
        fired.insert(cell);
        unstruck -= usize::from(answer.struck());
        let answer = if Some(cell) == false_miss { Answer::Miss } else { answer };
        position.record(cell, answer).expect("a new cell");
    }
    position.history().to_vec()
}

impl Game {
    /// `None` if the slip cannot happen to the entry that was drawn.
    fn draw(rules: Rules, slip: Slip, seed: u64) -> Option<Self> {
        let random = &mut Random::new(seed, "slip", 0);
        let layout = sample(&Position::empty(rules), random).ok()?;
        let mut shots = play(rules, &layout, None, seed);
        let at = random.below(shots.len());
        let truth = shots[at];
        let saying = |answer| Some(Shot { answer, ..truth });
        let name = Some(ShipRef::Letter(random.pick(rules.fleet().ships())?.letter()));
        let neighbours: Vec<Cell> = (rules.size().cells())
            .filter(|it| {
                it.row().abs_diff(truth.cell.row()) + it.col().abs_diff(truth.cell.col()) == 1
            })
            .collect();
        let entered = match (slip, truth.answer) {
            (Slip::WrongAnswer, Answer::Miss) => saying(Answer::Hit(None)),
            (Slip::WrongAnswer, Answer::Hit(ship)) => {
                saying(random.pick(&[Answer::Miss, Answer::Sunk(ship, None)])?)
            }
            (Slip::WrongAnswer, Answer::Sunk(..)) => saying(Answer::Miss),
            (Slip::WrongName, Answer::Hit(Some(_))) => saying(Answer::Hit(name)),
            (Slip::WrongName, Answer::Sunk(Some(_), span)) => saying(Answer::Sunk(name, span)),
            (Slip::WrongCell, _) => Some(Shot { cell: random.pick(&neighbours)?, ..truth }),
            (Slip::ForgottenHit, Answer::Hit(_)) => None,
            (Slip::ForgottenSinking, Answer::Sunk(..)) => saying(Answer::Hit(None)),
            (Slip::FalseMiss, Answer::Hit(_)) => saying(Answer::Miss),
            _ => return None,
        };
        if slip == Slip::FalseMiss {
            shots = play(rules, &layout, Some(truth.cell), seed);
        } else {
            shots.splice(at..=at, entered);
        }
        Some(Self { rules, shots, truth, entered })
    }

    fn is_impossible(&self, shots: usize) -> bool {
        !Position::from_shots_unchecked(self.rules, &self.shots[..shots])
            .is_ok_and(|it| search(&it).is_ok())
    }

    /// Whether the mend restores the truth, in full or less detail, or takes out a misplaced entry.
    fn is_undone_by(&self, mend: Mend) -> bool {
        let Shot { cell, answer: truth } = self.truth;
        let is_true = |answer: Answer| {
            (answer.struck(), answer.sank()) == (truth.struck(), truth.sank())
                && answer.ship().is_none_or(|_| answer.ship() == truth.ship())
        };
        match (mend, self.entered) {
            (Mend::Change(shot, to), Some(entered)) => {
                shot == entered && shot.cell == cell && is_true(to)
            }
            (Mend::Move(shot, to), Some(entered)) => shot == entered && to == cell,
            (Mend::Remove(shot), Some(entered)) => shot == entered && shot.cell != cell,
            (Mend::Insert { hit, .. }, None) => hit.cell == cell,
            _ => false,
        }
    }

    /// The place of the true mend in the conflict of the first so many entries.
    fn rank(&self, shots: usize) -> Option<usize> {
        let entries = self.shots[..shots].iter();
        let entries = entries.map(|&shot| Entry { shot, sequence: Sequence::InOrder }).collect();
        let Verdict::Conflict(conflict) = (Log { rules: self.rules, entries }).check() else {
            return None;
        };
        conflict.mends.iter().position(|&mend| self.is_undone_by(mend))
    }
}

fn main() {
    let mut results: Vec<(Slip, [Option<usize>; 2])> = Vec::new();
    let mut seeds = 0..;
    for number in 0..GAMES as usize {
        let slip = SLIPS[number % SLIPS.len()];
        // Some slips never show under some rules, so the rules are drawn again too.
        let game = seeds.find_map(|seed: u64| {
            let rules = Random::new(seed, "rules", 0).pick(&RULES)?.parse().ok()?;
            Game::draw(rules, slip, seed).filter(|game| game.is_impossible(game.shots.len()))
        });
        let game = game.expect("the seeds never end");
        let lengths: Vec<usize> = (0..game.shots.len()).collect();
        let first = lengths.partition_point(|&shots| !game.is_impossible(shots));
        results.push((slip, [first, game.shots.len()].map(|shots| game.rank(shots))));
    }

    println!("The true mend is first / among the first {} / listed at all.\n", Conflict::SHOWN);
    println!(
        "| Slip | Games | When the conflict shows | At the end of the game |\n|---|---|---|---|"
    );
    for slip in SLIPS.map(Some).into_iter().chain([None]) {
        let games = results.iter().filter(|&&(made, _)| slip.is_none_or(|slip| slip == made));
        let [early, late] = [0, 1].map(|when| {
            let ranks = games.clone().filter_map(|(_, ranks)| ranks[when]);
            let within = |places| ranks.clone().filter(|&rank| rank < places).count();
            format!("{} / {} / {}", within(1), within(Conflict::SHOWN), ranks.clone().count())
        });
        let name = slip.map_or("All".to_owned(), |slip| format!("{slip:?}"));
        println!("| {name} | {} | {early} | {late} |", games.count());
    }
}
