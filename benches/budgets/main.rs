//! What `verify`, `advise` and `review` cost on the slowest inputs, as multiples of one estimate on
//! the largest board. Name part of a row to run only the rows that have it.

mod inputs;

use cpu_time::ProcessTime;
use evil_battleship::frontend::{Advice, Budget, Review, Verdict, odds, with_wrecks};
use evil_battleship::{Log, Position, Prior, Strategy};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// The result, and the processor's seconds.
fn timed<T>(task: impl FnOnce() -> T) -> (T, f64) {
    let start = ProcessTime::now();
    (task(), start.elapsed().as_secs_f64())
}

fn advise(log: &Log, position: &Position) {
    log.caution();
    with_wrecks(position);
    let _ = Advice::new(position, &Prior::UNIFORM, Strategy::Master, Budget::DESKTOP, 0);
}

/// The steps that were counted exactly.
fn review(log: &Log) -> usize {
    let Ok(review) = Review::of(log) else { return 0 };
    let steps =
        (0..).map_while(|index| review.step(&Prior::UNIFORM, index, review.budget(false), 0));
    steps.filter(|step| step.as_ref().is_ok_and(|step| step.odds.is_exact())).count()
}

fn main() {
    let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let empty = Position::empty(inputs::largest());
    let (_, unit) = timed(|| odds(&empty, Budget::DESKTOP, 0));
    println!("One 26x26 estimate: {unit:.2} s\n");
    println!("| Input | Entries | Verdict | verify | advise | review | Exact steps | Peak heap |");
    println!("|---|---|---|---|---|---|---|---|");
    for (name, build) in inputs::all() {
        if filter.as_ref().is_some_and(|part| !name.contains(part)) {
            continue;
        }
        let log = build();
        HEAP.reset_peak_usage();
        let (verdict, checking) = timed(|| log.check());
        let fitting = if let Verdict::Fits(position, _) = &verdict { Some(position) } else { None };
        let (_, advising) = timed(|| fitting.map(|position| advise(&log, position)));
        let (exact, reviewing) = timed(|| fitting.map_or(0, |_| review(&log)));
        let verdict = match verdict {
            Verdict::Fits(..) => "fits".to_owned(),
            Verdict::Undecided => "undecided".to_owned(),
            Verdict::Conflict(it) => {
                format!("{} blamed, {} mends", it.entries.len(), it.mends.len())
            }
        };
        let [verify, advise, review] = [0.0, advising, reviewing].map(|it| (checking + it) / unit);
        println!(
            "| {name} | {} | {verdict} | {verify:.1} | {advise:.1} | {review:.1} | {exact} | {:.0} MB |",
            log.entries.len(),
            HEAP.peak_usage() as f64 / 1e6,
        );
    }
}
