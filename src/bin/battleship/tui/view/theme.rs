//! Every colour of the game, and what stands in for it under `NO_COLOR`.
//!
//! Text keeps the terminal's own background and takes only mid-tones, which read on dark and on
//! light. The boards set both colours, so they look the same on either.

use ratatui::style::{Color, Modifier, Style};

/// The job that some text or a cell does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ink {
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
    Miss,
    Hit,
    Sunk,
    Hull,
    /// A ship that the shooter cannot see.
    Ghost,
    /// A hidden ship that has just moved.
    Dodging,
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

    pub fn style(self, ink: Ink) -> Style {
        match self {
            Self::Colour => coloured(ink),
            Self::Monochrome => Style::new().add_modifier(emphasis(ink)),
        }
    }
}

fn coloured(ink: Ink) -> Style {
    let text = |colour| Style::new().fg(Color::Indexed(colour));
    let tile = |colour, background| text(colour).bg(Color::Indexed(background));
    match ink {
        Ink::Plain => Style::new(),
        Ink::Strong => Style::new().bold(),
        Ink::Faint => text(244),
        Ink::Accent => text(32).bold(),
        Ink::Good => text(29).bold(),
        Ink::Bad => text(197).bold(),
        Ink::Warning => text(166).bold(),
        Ink::Banner => tile(WHITE, 124).bold(),
        Ink::Selected => tile(WHITE, 25).bold(),
        Ink::Sea => tile(68, NAVY),
        Ink::SeaLine => tile(24, NAVY),
        Ink::Miss => tile(195, NAVY).bold(),
        Ink::Hit => tile(WHITE, 160).bold(),
        Ink::Sunk => tile(217, 52).bold(),
        Ink::Hull => tile(BLACK, 250),
        Ink::Ghost => tile(189, 60),
        Ink::Dodging => tile(WHITE, 128).bold(),
        Ink::Fits => tile(BLACK, 114).bold(),
        Ink::Clashes => tile(BLACK, 209).bold(),
        Ink::Cursor => tile(BLACK, 214).bold(),
        Ink::Splash => tile(BLACK, WHITE).bold(),
        Ink::Heat(level) => tile(HEAT[level].0, HEAT[level].1),
    }
}

fn emphasis(ink: Ink) -> Modifier {
    match ink {
        Ink::Plain | Ink::Miss | Ink::Ghost => Modifier::empty(),
        Ink::Faint | Ink::Sea | Ink::SeaLine | Ink::Heat(0 | 1) => Modifier::DIM,
        Ink::Strong | Ink::Accent | Ink::Good | Ink::Bad | Ink::Warning => Modifier::BOLD,
        Ink::Hit | Ink::Dodging | Ink::Clashes | Ink::Heat(HOTTEST) => Modifier::BOLD,
        Ink::Banner | Ink::Selected | Ink::Cursor | Ink::Fits => {
            Modifier::REVERSED | Modifier::BOLD
        }
        Ink::Hull | Ink::Sunk | Ink::Splash => Modifier::REVERSED,
        Ink::Heat(_) => Modifier::empty(),
    }
}
