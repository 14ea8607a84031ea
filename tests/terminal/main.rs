//! The full-screen game, played through a pseudo-terminal.
//!
//! No test depends on which cell `master` or `nightmare` chooses.

#![cfg(unix)]

mod advisor;
mod bots;
mod friends;
mod games;
mod ladder;
mod languages;
mod manners;
mod placing;
mod puzzles;
mod saves;
mod session;

/// Keys that lay out the classic fleet and start the battle.
const CLASSIC_FLEET: &str = "b2\rd9 \rh2 \rj6\rf4 \r\r";

/// The keys that fire at every cell of a small square board, row by row.
fn sweep(side: u8) -> String {
    let rows = (b'a'..b'a' + side).map(char::from);
    rows.flat_map(|row| (1..=side).map(move |col| format!("{row}{col}\r"))).collect()
}
