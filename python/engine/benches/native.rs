//! The Rust side of `benchmark.py`: the processor seconds that `Position::odds` takes.
//!
//! Standard input has shot logs with a blank line between them. The output is their total time.

use std::error::Error;
use std::hint::black_box;
use std::io;

use cpu_time::ProcessTime;
use evil_battleship::Position;

fn main() -> Result<(), Box<dyn Error>> {
    let logs = io::read_to_string(io::stdin())?;
    let positions: Vec<_> = logs.split("\n\n").map(Position::from_log).collect::<Result<_, _>>()?;
    let start = ProcessTime::now();
    for position in &positions {
        black_box(position.odds()?);
    }
    println!("{}", start.elapsed().as_secs_f64());
    Ok(())
}
