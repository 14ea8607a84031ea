//! Proves and writes the table of daily puzzles:
//!
//! ```sh
//! cargo run --release --example puzzles > daily.txt && mv daily.txt src/puzzle/
//! ```
//!
//! Each line depends only on those before it, so raising `LAST` adds puzzles and changes none.

use evil_battleship::frontend::{LAST, select};

fn main() {
    for (draw, par) in select().take(LAST as usize) {
        println!("{draw} {par}");
    }
}
