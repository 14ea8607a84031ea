//! `battleship serve`, as programs and browsers reach it over loopback.

mod calls;
mod durability;
mod host;
mod limits;
mod page;
mod player;
mod secrecy;
