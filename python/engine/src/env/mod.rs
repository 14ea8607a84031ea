//! The state behind the Gymnasium environments, which `env.py` wraps.

mod batch;
mod episode;

pub use batch::Batch;
pub use episode::Episode;
