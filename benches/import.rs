//! The importer's cost on inputs of a usual size, of ten times that, and at the limit of 1 MB.
//!
//! The last two columns are the time for each byte, as a ratio to that at the usual size. They stay
//! near 1 if the cost is in proportion to the input.

use std::hint::black_box;
use std::time::Instant;

use evil_battleship::frontend::{Document, MAX_BYTES, Options};

/// The rows of a usual input: a long game, or a list of past ones.
const USUAL: usize = 100;
/// Each input is read again and again until so many bytes have been, and keeps its best time.
const BYTES_TIMED: usize = 3 * MAX_BYTES;

type Row = fn(usize) -> String;

/// The name of each form, what starts it, and its rows.
const FORMS: [(&str, &str, Row); 7] = [
    ("log", "", |row| format!("{row}. {} miss", cell(row))),
    ("remarks", "A1 miss", |row| format!("we talked for {row} minutes")),
    ("table", "turn,cell,result,mood,notes", |row| {
        format!("{row},{},miss,calm,\"one, two\"", cell(row))
    }),
    ("two sides", "turn,player,cell,result", |row| {
        format!("{},{},{},miss", row / 2, ["Ann", "Bob"][row % 2], cell(row / 2))
    }),
    ("dialogue", "", |row| format!("Enter Coord: {}\nMISS!!!\nTook back.", cell(row))),
    ("layouts", "", |row| format!("Game {row}: C:A1-A5 B:B1-B4 S:C1-C3 D:D1-D3 P:E1-E2")),
    ("grid", "", |row| if row < 10 { "M . . . . . . . . .".into() } else { "# a comment".into() }),
];

fn cell(row: usize) -> String {
    format!("{}{}", char::from(b'A' + (row / 10 % 10) as u8), row % 10 + 1)
}

fn input(start: &str, row: Row, rows: usize) -> String {
    let mut text = format!("{start}\n");
    for line in (0..rows).map(row) {
        if text.len() + line.len() >= MAX_BYTES {
            break;
        }
        text += &line;
        text.push('\n');
    }
    text
}

/// The seconds that one reading takes.
fn time(text: &str) -> f64 {
    let options =
        Options { side: text.contains("Ann").then(|| "Ann".into()), ..Options::default() };
    let once = |_| {
        let start = Instant::now();
        black_box(Document::read(black_box(text), &options)).expect("the input can be read");
        start.elapsed().as_secs_f64()
    };
    (0..BYTES_TIMED / text.len()).map(once).fold(f64::INFINITY, f64::min)
}

fn main() {
    println!(
        "{:10} {:>10} {:>10} {:>10} {:>10}",
        "form", "usual (ms)", "1 MB (ms)", "ten times", "1 MB"
    );
    for (name, start, row) in FORMS {
        let texts = [USUAL, 10 * USUAL, MAX_BYTES].map(|rows| input(start, row, rows));
        let times = texts.each_ref().map(|text| time(text));
        let [usual, tenfold, most] = [0, 1, 2].map(|at| times[at] / texts[at].len() as f64);
        println!(
            "{name:10} {:10.2} {:10.0} {:10.2} {:10.2}",
            times[0] * 1e3,
            times[2] * 1e3,
            tenfold / usual,
            most / usual,
        );
    }
}
