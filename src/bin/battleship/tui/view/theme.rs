//! Every colour of the game, and what stands in for it under `NO_COLOR`.
//!
//! Text keeps the terminal's own background and takes only mid-tones, which read on dark and on
//! light. The boards set both colours, so they look the same on either.

use ratatui::style::{Color, Modifier, Style};

/// The job that some text or a cell does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Plain,
    Strong,
    Faint,
    Accent,
    Good,
    Bad,
    Warning,
    Banner,
    Selected,
    Sea,
    SeaLine,
    Island,
    Miss,
    Hit,
    Sunk,
    Hull,
    /// A ship that the shooter cannot see.
    Ghost,
    /// A hidden ship that has just moved.
    Dodging,
    /// Where it was.
    Wake,
    Fits,
    Clashes,
    Cursor,
    /// A shot as it lands.
    Splash,
    /// From 0, the coldest, to [`HOTTEST`].
    Heat(usize),
}

const WHITE: u8 = 231;
const BLACK: u8 = 16;
const NAVY: u8 = 17;

/// Text and background. Lightness rises at every step, so the order does not depend on seeing hue.
const HEAT: [(u8, u8); 7] =
    [(110, 18), (153, 25), (WHITE, 31), (BLACK, 37), (BLACK, 78), (BLACK, 149), (BLACK, 227)];
pub const HOTTEST: usize = HEAT.len() - 1;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Theme {
    Colour,
    Monochrome,
}

impl Theme {
    pub fn from_environment() -> Self {
        let no_color = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        if no_color { Self::Monochrome } else { Self::Colour }
    }

    pub fn style(self, role: Role) -> Style {
        match self {
            Self::Colour => coloured(role),
            Self::Monochrome => Style::new().add_modifier(emphasis(role)),
        }
    }
}

fn coloured(role: Role) -> Style {
    let text = |colour| Style::new().fg(Color::Indexed(colour));
    let tile = |colour, background| text(colour).bg(Color::Indexed(background));
    match role {
        Role::Plain => Style::new(),
        Role::Strong => Style::new().bold(),
        Role::Faint => text(244),
        Role::Accent => text(32).bold(),
        Role::Good => text(29).bold(),
        Role::Bad => text(197).bold(),
        Role::Warning => text(166).bold(),
        Role::Banner => tile(WHITE, 124).bold(),
        Role::Selected => tile(WHITE, 25).bold(),
        Role::Sea => tile(68, NAVY),
        Role::SeaLine => tile(24, NAVY),
        Role::Island => tile(BLACK, 143),
        Role::Wake => tile(134, NAVY),
        Role::Miss => tile(195, NAVY).bold(),
        Role::Hit => tile(WHITE, 160).bold(),
        Role::Sunk => tile(217, 52).bold(),
        Role::Hull => tile(BLACK, 250),
        Role::Ghost => tile(189, 60),
        Role::Dodging => tile(WHITE, 128).bold(),
        Role::Fits => tile(BLACK, 114).bold(),
        Role::Clashes => tile(BLACK, 209).bold(),
        Role::Cursor => tile(BLACK, 214).bold(),
        Role::Splash => tile(BLACK, WHITE).bold(),
        Role::Heat(level) => tile(HEAT[level].0, HEAT[level].1),
    }
}

fn emphasis(role: Role) -> Modifier {
    match role {
        Role::Plain | Role::Miss | Role::Ghost | Role::Island | Role::Wake => Modifier::empty(),
        Role::Faint | Role::Sea | Role::SeaLine | Role::Heat(0 | 1) => Modifier::DIM,
        Role::Strong | Role::Accent | Role::Good | Role::Bad | Role::Warning => Modifier::BOLD,
        Role::Hit | Role::Dodging | Role::Clashes | Role::Heat(HOTTEST) => Modifier::BOLD,
        Role::Banner | Role::Selected | Role::Cursor | Role::Fits => {
            Modifier::REVERSED | Modifier::BOLD
        }
        Role::Hull | Role::Sunk | Role::Splash => Modifier::REVERSED,
        Role::Heat(_) => Modifier::empty(),
    }
}
