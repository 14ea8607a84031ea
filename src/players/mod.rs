//! The computer's two halves: shooters, which see only the answers, and defenders, which give them.

mod defenders;
mod hiding;
mod shooters;
mod view;

pub(crate) use defenders::least_damaged;
pub use defenders::{Defender, FireError, Placer, Trace, Waters};
pub use hiding::{Games, Lasting, Rating, Weakness, suggest_layout};
pub(crate) use shooters::worth_beside;
pub use shooters::{Master, Shooter, Tuning, density_counts};
pub use view::{
    Mark, ShipState, fleet_grid, fleet_state, ocean_grid, own_fleet_state, target_grid,
};
