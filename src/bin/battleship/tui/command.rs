//! What the keys do. The key bar, the help and the keys themselves all come from this one table.
//!
//! A letter that names a row of the board always types a cell. So a command has a letter, which
//! serves while it is free, and another key that serves on every board and keyboard layout.

use super::input::Key;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Help,
    Back,
    Quit,
    // The menu.
    Choose,
    Change,
    ToggleDebug,
    Continue,
    OpenAdvisor,
    // Placing.
    Place,
    Begin,
    Rotate,
    Lift,
    NextShip,
    PlaceRest,
    Shuffle,
    // Battle.
    Fire,
    Hint,
    HeatMap,
    SwitchBoard,
    Undo,
    Review,
    PlayAgain,
    Export,
    // The advisor.
    MarkMiss,
    MarkHit,
    MarkSunk,
    CycleMark,
    NameShip,
    Erase,
    TurnLetters,
    Suggest,
    Mend,
    Clear,
    // The review.
    Earlier,
    Later,
    NextCostly,
    NextForced,
}

pub struct Binding {
    letter: Option<char>,
    key: Key,
    /// A word or two for the key bar.
    pub label: &'static str,
    pub help: &'static str,
}

impl Command {
    #[rustfmt::skip]
    pub fn binding(self) -> Binding {
        use Key::{Char, Ctrl, Delete, Enter, Esc, Left, Right, Tab};
        let (letter, key, label, help) = match self {
            Self::Help        => (None,      Char('?'), "help",     "Show this help"),
            Self::Back        => (None,      Esc,       "back",     "Go back"),
            Self::Quit        => (Some('q'), Ctrl('q'), "quit",     "Quit; so does ^C"),
            Self::Choose      => (None,      Enter,     "start",    "Start what the chosen line offers"),
            Self::Change      => (None,      Enter,     "change",   "Change the chosen setting"),
            Self::ToggleDebug => (Some('d'), Ctrl('d'), "debug",    "Show the computer's fleet while you play"),
            Self::Continue    => (Some('c'), Ctrl('r'), "continue", "Continue the last unfinished game"),
            Self::OpenAdvisor => (Some('a'), Ctrl('a'), "advisor",  "Get advice for a game played elsewhere"),
            Self::Place       => (None,      Enter,     "place",    "Put the ship down; so does a click"),
            Self::Begin       => (None,      Enter,     "start",    "Start the battle"),
            Self::Rotate      => (Some('r'), Char(' '), "rotate",   "Turn the ship; so does a right click"),
            Self::Lift        => (Some('m'), Delete,    "move",     "Pick up the ship under the cursor"),
            Self::NextShip    => (None,      Tab,       "next",     "Pick up the next ship"),
            Self::PlaceRest   => (Some('o'), Ctrl('o'), "others",   "Place the other ships at random"),
            Self::Shuffle     => (Some('s'), Ctrl('s'), "shuffle",  "Place the whole fleet at random"),
            Self::Fire        => (None,      Enter,     "fire",     "Fire at the cursor; so does a click"),
            Self::Hint        => (Some('t'), Ctrl('t'), "hint",     "Aim at a strong shot (counts as help)"),
            Self::HeatMap     => (Some('m'), Ctrl('p'), "heat map", "Show each cell's chance in percent (counts as help)"),
            Self::SwitchBoard => (None,      Tab,       "board",    "Scroll the other board"),
            Self::Undo        => (Some('u'), Ctrl('u'), "undo",     "Take back your last move"),
            Self::Review      => (Some('r'), Ctrl('r'), "review",   "Step through your shots"),
            Self::PlayAgain   => (Some('n'), Ctrl('n'), "new game", "Play again at this level"),
            Self::Export      => (Some('w'), Ctrl('w'), "write log", "Write the shots to a shot log in this folder"),
            Self::MarkMiss    => (Some('m'), Char('.'), "miss",     "Mark a miss"),
            Self::MarkHit     => (Some('x'), Char('+'), "hit",      "Mark a hit"),
            Self::MarkSunk    => (Some('s'), Char('#'), "sunk",     "Mark a sinking"),
            Self::CycleMark   => (None,      Enter,     "cycle",    "Miss, hit, sunk, blank in turn; so does a click"),
            Self::NameShip    => (None,      Tab,       "name",     "Say which ship it was, where you were told"),
            Self::Erase       => (None,      Delete,    "erase",    "Remove the mark; so does a right click"),
            Self::TurnLetters => (Some('l'), Ctrl('l'), "letters",  "Letters down the side, along the top, or Russian"),
            Self::Suggest     => (Some('t'), Ctrl('t'), "best",     "Go to the suggested shot, and follow it from then on"),
            Self::Mend        => (Some('r'), Ctrl('r'), "repair",   "Make the likeliest change that ends the conflict"),
            Self::Clear       => (Some('n'), Ctrl('n'), "new",      "Start again with an empty board"),
            Self::Earlier     => (None,      Left,      "earlier",  "The shot before"),
            Self::Later       => (None,      Right,     "later",    "The shot after"),
            Self::NextCostly  => (Some('c'), Tab,       "costliest", "The next of the costliest choices"),
            Self::NextForced  => (Some('f'), Ctrl('f'), "forced",   "The next hit that no layout could dodge"),
        };
        Binding { letter, key, label, help }
    }
}

/// The commands on offer, most useful first.
pub struct Keymap {
    pub commands: Vec<Command>,
    /// How many letters, from `a`, name rows and so cannot be commands.
    pub rows: usize,
}

impl Keymap {
    /// These commands, and those that every screen has.
    pub fn new(commands: &[Command], rows: usize) -> Self {
        Self { commands: [commands, &[Command::Help, Command::Quit]].concat(), rows }
    }

    /// The keys that give the command, the easiest first.
    pub fn keys(&self, command: Command) -> Vec<Key> {
        let Binding { letter, key, .. } = command.binding();
        let is_free = |letter: &char| !('a'..='z').take(self.rows).any(|row| row == *letter);
        letter.filter(is_free).map(Key::Char).into_iter().chain([key]).collect()
    }

    /// The key to show for the command.
    pub fn key(&self, command: Command) -> Key {
        self.keys(command)[0]
    }

    pub fn command(&self, key: Key) -> Option<Command> {
        // Many keyboards have only one of the two.
        let key = if key == Key::Backspace { Key::Delete } else { key };
        self.commands.iter().copied().find(|&command| self.keys(command).contains(&key))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_is_a_command_only_while_it_is_not_a_row() {
        let undo = |rows, key| Keymap::new(&[Command::Undo], rows).command(key);
        assert_eq!(undo(20, Key::Char('u')), Some(Command::Undo));
        assert_eq!(undo(21, Key::Char('u')), None);
        assert_eq!(undo(26, Key::Ctrl('u')), Some(Command::Undo));
        assert_eq!(Keymap::new(&[], 26).key(Command::Quit).to_string(), "^Q");
    }
}
