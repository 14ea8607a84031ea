//! What a person does, in the game's terms instead of the terminal's.

use std::fmt;

use evil_battleship::Cell;
use evil_battleship::frontend::Language;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// The Cyrillic letters on the keys from `a` to `z`.
const CYRILLIC_KEYS: &str = "фисвуапршолдьтщзйкыегмцчня";

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    /// Pasted text, which is never taken for keys.
    Paste(String),
    /// The mouse is over a cell of the board in play.
    Hover(Cell),
    Click(Cell),
    RightClick(Cell),
    /// The left button has come up, wherever the mouse is.
    Release,
    /// A click on this entry of the screen's list.
    Pick(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Char(char),
    /// Always with a small Latin letter, whatever the keyboard's layout.
    Ctrl(char),
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
}

impl Key {
    /// `None` for a release, and for keys that mean nothing here.
    pub fn of(event: KeyEvent) -> Option<Self> {
        if event.kind == KeyEventKind::Release {
            return None;
        }
        // Ctrl with Alt is how Windows reports AltGr, which types ordinary characters.
        let held = event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
        let ctrl = held == KeyModifiers::CONTROL;
        Some(match event.code {
            KeyCode::Char(letter) if ctrl => match latin_key(letter) {
                'j' => Self::Enter,
                'h' => Self::Backspace,
                letter => Self::Ctrl(letter),
            },
            KeyCode::Char(typed) => Self::Char(typed),
            KeyCode::F(1) => Self::Char('?'),
            KeyCode::Enter => Self::Enter,
            KeyCode::Esc => Self::Esc,
            KeyCode::Tab => Self::Tab,
            KeyCode::Backspace => Self::Backspace,
            KeyCode::Delete => Self::Delete,
            KeyCode::Up => Self::Up,
            KeyCode::Down => Self::Down,
            KeyCode::Left => Self::Left,
            KeyCode::Right => Self::Right,
            KeyCode::Home => Self::Home,
            KeyCode::End => Self::End,
            KeyCode::PageUp => Self::PageUp,
            KeyCode::PageDown => Self::PageDown,
            _ => return None,
        })
    }
}

/// What the same key types on a Latin keyboard, as a small letter.
pub fn latin_key(typed: char) -> char {
    let small = typed.to_lowercase().next().unwrap_or(typed);
    let mut keys = CYRILLIC_KEYS.chars().zip('a'..='z').chain([('№', '#')]);
    keys.find(|pair| pair.0 == small).map_or(small, |pair| pair.1)
}

/// What the key of this Latin letter types on a Russian keyboard.
pub fn cyrillic_key(letter: char) -> Option<char> {
    CYRILLIC_KEYS.chars().zip('a'..='z').find(|pair| pair.1 == letter).map(|pair| pair.0)
}

/// Whether the language of the screen is typed on such a keyboard.
pub fn expects_cyrillic() -> bool {
    Language::spoken().name().contains(|letter| CYRILLIC_KEYS.contains(letter))
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match *self {
            Self::Char(' ') => say!("terminal-space"),
            Self::Char(typed) => typed.to_string(),
            Self::Ctrl(letter) => format!("^{}", letter.to_ascii_uppercase()),
            Self::Left => "←".to_owned(),
            Self::Right => "→".to_owned(),
            Self::Delete => say!("terminal-delete"),
            named => format!("{named:?}"),
        })
    }
}
