//! Sets up a small board, and then sinks its fleet twice: once as placed, and once as it dodges.
//!
//! Run it with `cargo run --example board`.

use std::error::Error;

use evil_battleship::{Board, Direction, Ship, ShipKind};

fn main() -> Result<(), Box<dyn Error>> {
    let mut board = Board::new("size=5x5 fleet=C5,S3".parse()?, 1)?;
    let patrol_boat = ShipKind::new('P', 2)?;
    board.add_ship(patrol_boat)?;

    for start in ["E3", "A3"] {
        let ship = Ship::new(patrol_boat, start.parse()?, Direction::South).ok_or("too far out")?;
        match board.check_placement(ship) {
            Ok(()) => board.place_ship(ship)?,
            Err(cause) => println!("Not at {start}: {cause}."),
        }
    }
    println!("The other ships lie at random:\n{}", board.ocean_grid());

    for evil in [false, true] {
        let mut board = board.clone();
        board.set_evil(evil);
        println!("\nEvil: {evil}");
        for cell in board.rules().size().cells() {
            if board.ships_left() == 0 {
                break;
            }
            let answer = board.fire(cell)?;
            if answer.sank() {
                let (left, gone) = (board.ships_left(), board.is_sunk(patrol_boat));
                println!("{cell} {answer}; ships left: {left}; Patrol Boat sunk: {gone}");
            }
        }
        println!("{}", board.target_grid());
    }

    board.set_debug(true);
    let answer = board.fire("A3".parse()?)?;
    println!("\nHow an evil board answers A3:\n{}{answer}", board.trace().unwrap_or_default());
    Ok(())
}
