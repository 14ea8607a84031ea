use crate::commands::play::Table;
use crate::failure::Failure;
use crate::store::Opened;
use evil_battleship::session::Stage;
pub enum Start {
    Menu { seed: u64 },
    New(Stage),
    Resumed(Box<Opened>),
}
pub fn run(_: Start, _: &Table) -> Result<(), Failure> {
    Err(Failure::bad_input("use --plain"))
}
