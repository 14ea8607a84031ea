//! The nouns of the game: cells, ships, fleets, rules, layouts and answers.

mod answer;
pub(crate) mod as_text;
mod cell;
mod cell_set;
mod fire_error;
mod fleet;
mod grid;
mod layout;
mod lettering;
mod options;
mod preset;
mod rule_set;
mod ship;
mod size;
mod span;
mod symmetry;

pub use answer::{Answer, ParseAnswerError, ShipRef, Shot};
pub use cell::{Cell, CellError, cyrillic_letter};
pub use cell_set::CellSet;
pub use fire_error::FireError;
pub use fleet::{Fleet, FleetError};
pub use grid::Grid;
pub(crate) use layout::keep_to;
pub use layout::{Layout, LayoutError, PlacementError, check_placement};
pub use lettering::Lettering;
pub use options::{Reveal, Touch, Turns, UnknownName};
pub use preset::Preset;
pub use rule_set::{Rules, RulesError, RulesSpec};
pub use ship::{Ship, ShipKind};
pub use size::{Size, SizeError};
pub use span::{Direction, Span, SpanError};

pub(crate) use options::named_enum;
pub(crate) use symmetry::Symmetry;
