//! Fits the weights in `src/habits/people.txt` to how often people had a ship on each cell.
//!
//! ```sh
//! cargo run --release --example fit_people -- totals.txt > people.txt
//! ```
//!
//! The file has ten rows of ten totals over `classic` fleets, and may have `#` comments. A layout's
//! weight is the product of its cells' weights, which assumes nothing that the totals do not say.
//! Each round moves every cell's weight towards its total, by the exact odds under the weights so far.

use std::error::Error;

use evil_battleship::frontend::{Budget, Grid, odds_given};
use evil_battleship::{Cell, Position, Prior, Rules};

const ROUNDS: usize = 300;
/// A cell shares its ships with its neighbours, so a whole step would overshoot.
const STEP: f64 = 0.35;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("give the path of the totals")?;
    let text = std::fs::read_to_string(path)?;
    let numbers =
        text.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
    let totals = numbers.map(str::parse).collect::<Result<Vec<f64>, _>>()?;
    let rules = Rules::default();
    let size = rules.size();
    if totals.len() != size.area() || totals.iter().any(|total| !total.is_normal() || *total < 0.0)
    {
        return Err("there must be 100 totals, each above zero".into());
    }
    let fleets = totals.iter().sum::<f64>() / rules.fleet().area() as f64;
    let target = |cell: Cell| totals[cell.row() * size.cols() + cell.col()] / fleets;

    let (mut logarithms, mut worst) = (Grid::filled(size, 0.0), 0.0);
    for _ in 0..ROUNDS {
        let prior = Prior::favouring(&rules, |span| {
            span.cells().map(|cell| logarithms[cell]).sum::<f64>().exp()
        });
        let odds = odds_given(&Position::empty(rules), &prior, Budget::DESKTOP, 0)?
            .probabilities()
            .clone();
        size.cells().for_each(|cell| logarithms[cell] += STEP * (target(cell) / odds[cell]).ln());
        worst = size.cells().map(|cell| (target(cell) - odds[cell]).abs()).fold(0.0, f64::max);
    }
    println!(
        "# The logarithm of each cell's weight, in thousandths. Made by examples/fit_people.rs from"
    );
    println!(
        "# {fleets:.0} fleets in cliambrown/battleship-data (MIT licence, (c) 2021 cliambrown)."
    );
    for row in logarithms.rows() {
        println!("{}", row.iter().map(|it| format!("{:5.0}", 1000.0 * it)).collect::<String>());
    }
    eprintln!("No cell's chance is more than {worst:.4} from its share of the fleets.");
    Ok(())
}
