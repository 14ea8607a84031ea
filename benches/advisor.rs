//! The wait from a tap in the advisor to the next suggestion, over whole games on every preset.
//!
//! Run with `cargo bench --bench advisor`. After `--` may come the games for each preset, and how
//! many times slower than this machine the device is.
//!
//! Nothing sleeps. Each piece of work is done and its processor time is measured, and the times are
//! laid on a clock in the order in which the page does the work.

use std::error::Error;
use std::hint::black_box;

use cpu_time::ThreadTime;
use evil_battleship::frontend::{
    AdviceView, Advisor, AdvisorCommand, AdvisorView, AnswerKind, Budget, Effort, Habits, Random,
    odds, sample,
};
use evil_battleship::{Position, Preset, Rules};

/// The shots of a volley share one turn.
const TURN_SECONDS: f64 = 2.0;
/// From the suggestion that follows a hit to the tap on the ship's name, if that is asked for.
const NAMING_SECONDS: f64 = 0.5;
/// A wait is short if it is under this, or no more than this share of a count of the opening.
const SHORT_SECONDS: f64 = 0.05;
const SHORT_SHARE: f64 = 0.2;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let mut numbers = std::env::args().filter_map(|word| word.parse::<u32>().ok());
    let games = numbers.next().unwrap_or(20).max(1);
    let device = Device { slowdown: numbers.next().unwrap_or(1).into() };
    println!("Times are in ms. A wait is the one that nine turns in ten do not exceed.");
    println!("preset    turns  opening   limit    wait  short  |  not working ahead: wait  short");
    for preset in Preset::ALL {
        let rules = preset.rules();
        let count = || device.time(|| odds(&Position::empty(rules), Budget::DESKTOP, 0)).1;
        let opening = count().min(count()).min(count());
        let limit = SHORT_SECONDS.max(SHORT_SHARE * opening);
        let mut waits = Vec::new();
        for seed in 0..games {
            waits.extend(device.follow_game(rules, seed.into())?);
        }
        let figures = |of: fn(&Wait) -> f64| {
            let mut seconds: Vec<f64> = waits.iter().map(of).collect();
            seconds.sort_by(f64::total_cmp);
            let short = seconds.partition_point(|&wait| wait <= limit) as f64 / waits.len() as f64;
            let ninth_decile = seconds[(9 * waits.len()).div_ceil(10) - 1];
            format!("{:>8.1}{:>6.1}%", 1e3 * ninth_decile, 100.0 * short)
        };
        println!(
            "{:<8}{:>7}{:>9.1}{:>8.1}{}  |{:17}{}",
            preset.to_string(),
            waits.len(),
            1e3 * opening,
            1e3 * limit,
            figures(|wait| wait.working_ahead),
            "",
            figures(|wait| wait.otherwise),
        );
    }
    Ok(())
}

/// From a tap to the suggestion, in seconds.
#[derive(Clone, Copy)]
struct Wait {
    working_ahead: f64,
    otherwise: f64,
}

struct Screen {
    advisor: Advisor,
    view: AdvisorView,
    advice: AdviceView,
}

struct Device {
    slowdown: f64,
}

impl Device {
    /// Takes every suggestion against a random fleet. A turn of two taps has the longer wait.
    fn follow_game(&self, rules: Rules, seed: u64) -> Result<Vec<Wait>> {
        let layout = sample(&Position::empty(rules), &mut Random::new(seed, "fleet", 0))?;
        let advisor = Advisor::new(rules);
        let advice = advisor.advice(&Habits::Uniform, Effort::Glance)?;
        let mut screen = Screen { view: advisor.view(), advisor, advice };
        let (mut fired, mut waits) = (Vec::new(), Vec::new());
        while let Some(&cell) = screen.advice.cells.first() {
            fired.push(cell);
            let ship = layout.ship_at(cell);
            let kind = match ship.map(|it| it.span().cells().all(|part| fired.contains(&part))) {
                None => AnswerKind::Miss,
                Some(false) => AnswerKind::Hit,
                Some(true) => AnswerKind::Sunk,
            };
            let pause = TURN_SECONDS / rules.full_volley() as f64;
            let mut wait = self.tap(&mut screen, pause, AdvisorCommand::Answer { cell, kind })?;
            if screen.view.naming.is_some() {
                let name = AdvisorCommand::Name { cell, letter: ship.map(|it| it.kind().letter()) };
                let second = self.tap(&mut screen, NAMING_SECONDS, name)?;
                wait.working_ahead = wait.working_ahead.max(second.working_ahead);
                wait.otherwise = wait.otherwise.max(second.otherwise);
            }
            waits.push(wait);
        }
        Ok(waits)
    }

    /// Gives the command `pause` seconds after the suggestion was shown.
    fn tap(&self, screen: &mut Screen, pause: f64, command: AdvisorCommand) -> Result<Wait> {
        let text = screen.advisor.to_text();
        let (changed, entering) = self.time(|| -> Result<_> {
            let mut advisor = Advisor::from_text(&text)?;
            advisor.apply(command)?;
            black_box((advisor.to_text(), advisor.likely_next(None)));
            Ok((advisor.view(), advisor))
        });
        let (view, advisor) = changed?;

        // An estimate is refined first. Then the likely positions are taken in turn, until the tap.
        let mut clock = match screen.advice.heat.exact {
            true => 0.0,
            false => self.time(|| screen.advisor.advice(&Habits::Uniform, Effort::Phone)).1,
        };
        let (wanted, mut is_begun) = (advisor.bare(), false);
        for likely in screen.advisor.likely_next(Some(&screen.advice)) {
            is_begun = likely == wanted && clock < pause;
            if is_begun || clock >= pause {
                break;
            }
            clock += self.advise(&likely).1;
        }
        let (advice, advising) = self.advise(&wanted);
        *screen = Screen { advisor, view, advice: advice? };
        let otherwise = entering + advising;
        let working_ahead =
            if is_begun { entering.max(clock + advising - pause) } else { otherwise };
        Ok(Wait { working_ahead, otherwise })
    }

    fn advise(&self, bare: &Advisor) -> (Result<AdviceView>, f64) {
        self.time(|| {
            let advice = bare.advice(&Habits::Uniform, Effort::Glance)?;
            black_box(bare.likely_next(Some(&advice)));
            Ok(advice)
        })
    }

    fn time<T>(&self, work: impl FnOnce() -> T) -> (T, f64) {
        let start = ThreadTime::now();
        let result = black_box(work());
        (result, self.slowdown * start.elapsed().as_secs_f64())
    }
}
