//! The computer's two halves: shooters, which see only the answers, and defenders, which give them.

mod berth;
mod contestant;
mod defenders;
mod hiding;
mod shooter;
mod shooters;

pub use contestant::Contestant;
pub(crate) use defenders::least_damaged;
pub use defenders::{Defender, Placer, Waters};
pub use hiding::{Games, Hiding, Lasting, Rating, Weakness, suggest_layout};
pub use shooter::Shooter;
pub(crate) use shooters::worth_beside;
pub use shooters::{Master, Strategy, Tuning, density_counts};
