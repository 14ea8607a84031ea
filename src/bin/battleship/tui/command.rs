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
    Undo,
    TurnLetters,
    Export,
    Ready,
    // The menu.
    Choose,
    ToggleDebug,
    Continue,
    OpenAdvisor,
    Introduction,
    // Placing.
    Place,
    Begin,
    Rotate,
    Lift,
    NextShip,
    PlaceRest,
    Shuffle,
    Hide,
    Rate,
    // Battle.
    Fire,
    Mark,
    FireMarked,
    Finish,
    Hint,
    HeatMap,
    SwitchBoard,
    // The ending.
    Replay,
    Review,
    ReviewOther,
    BestLine,
    PlayAgain,
    NextPuzzle,
    Reply,
    // The advisor.
    MarkMiss,
    MarkHit,
    MarkSunk,
    CycleMark,
    NameShip,
    Erase,
    Suggest,
    Mend,
    NextMend,
    CopyBoard,
    FewerShots,
    NextRules,
    Clear,
    NextOpponent,
    // The review, the replay and the demonstration.
    Pause,
    Earlier,
    Later,
    NextDodge,
    NextCostly,
    NextForced,
}

pub struct Binding {
    letter: Option<char>,
    key: Key,
    /// A word or two for the key bar.
    label: &'static str,
    pub help: &'static str,
}

impl Command {
    #[rustfmt::skip]
    pub fn binding(self) -> Binding {
        use Key::{Char, Ctrl, Delete, Enter, Esc, Left, Right, Tab};
        let (letter, key, label, help) = match self {
            Self::Help         => (None,      Char('?'), "help",      "Show this help"),
            Self::Back         => (None,      Esc,       "back",      "Go back"),
            Self::Quit         => (Some('q'), Ctrl('q'), "quit",      "Quit; so does ^C"),
            Self::Undo         => (Some('u'), Ctrl('u'), "undo",      "Take back your last move"),
            Self::TurnLetters  => (Some('l'), Ctrl('l'), "letters",   "Letters down the side, along the top, or Russian"),
            Self::Export       => (Some('w'), Ctrl('w'), "write log", "Write the shots to a shot log in this folder"),
            Self::Ready        => (Some('y'), Ctrl('y'), "ready",     "Say that only you can see the screen"),
            Self::Choose       => (None,      Enter,     "start",     "Do what the chosen line offers"),
            Self::ToggleDebug  => (Some('d'), Ctrl('d'), "debug",     "Show the computer's ships while you play"),
            Self::Continue     => (Some('c'), Ctrl('r'), "continue",  "Continue the last unfinished game"),
            Self::OpenAdvisor  => (Some('a'), Ctrl('a'), "advisor",   "Get advice for a game played elsewhere"),
            Self::Introduction => (Some('i'), Ctrl('t'), "introduction", "Learn the idea from three small puzzles"),
            Self::Place        => (None,      Enter,     "place",     "Put the ship down; so does a click"),
            Self::Begin        => (None,      Enter,     "start",     "Go on with this layout"),
            Self::Rotate       => (Some('r'), Char(' '), "rotate",    "Turn the ship; so does a right click"),
            Self::Lift         => (Some('m'), Delete,    "move",      "Pick up the ship under the cursor"),
            Self::NextShip     => (None,      Tab,       "next",      "Pick up the next ship"),
            Self::PlaceRest    => (Some('o'), Ctrl('o'), "others",    "Place the other ships at random"),
            Self::Shuffle      => (Some('s'), Ctrl('s'), "shuffle",   "Place the whole fleet at random"),
            Self::Hide         => (Some('z'), Ctrl('g'), "hide",      "Suggest where to hide a fleet"),
            Self::Rate         => (Some('v'), Ctrl('e'), "rate",      "Say how well your fleet is hidden"),
            Self::Fire         => (None,      Enter,     "fire",      "Fire at the cursor; so do Space and a click"),
            Self::Mark         => (None,      Enter,     "mark",      "Mark or unmark the cell; so do Space and a click"),
            Self::FireMarked   => (None,      Enter,     "fire all",  "Fire the volley; Space or a click unmarks a cell"),
            Self::Finish       => (Some('s'), Ctrl('s'), "sink them", "Take all the certain hits"),
            Self::Hint         => (Some('t'), Ctrl('t'), "hint",      "Aim at a strong shot (counts as help)"),
            Self::HeatMap      => (Some('m'), Ctrl('p'), "heat map",  "Show each cell's chance in percent (counts as help)"),
            Self::SwitchBoard  => (None,      Tab,       "board",     "Scroll the other board"),
            Self::Replay       => (Some('v'), Ctrl('e'), "replay",    "Watch the ships dodge your shots"),
            Self::Review       => (Some('r'), Ctrl('r'), "review",    "Step through the shots, each one judged"),
            Self::ReviewOther  => (Some('o'), Ctrl('o'), "other side", "Review the other side's shots"),
            Self::BestLine     => (Some('t'), Ctrl('t'), "best line", "Show a best line on the board, or your own again"),
            Self::PlayAgain    => (Some('n'), Ctrl('n'), "again",     "Start another game like this one"),
            Self::NextPuzzle   => (Some('p'), Ctrl('p'), "next puzzle", "Go on to the next puzzle"),
            Self::Reply        => (Some('s'), Ctrl('s'), "send one back", "Hide a fleet of your own in a link, with your score"),
            Self::MarkMiss     => (Some('m'), Char('.'), "miss",      "Enter a miss"),
            Self::MarkHit      => (Some('x'), Char('+'), "hit",       "Enter a hit"),
            Self::MarkSunk     => (Some('s'), Char('#'), "sunk",      "Enter a sinking"),
            Self::CycleMark    => (None,      Enter,     "cycle",     "Miss, hit, sunk, blank in turn; so does a click"),
            Self::NameShip     => (None,      Tab,       "name",      "Say which ship it was, where you were told"),
            Self::Erase        => (None,      Delete,    "erase",     "Remove the entry; so does a right click"),
            Self::Suggest      => (Some('t'), Ctrl('t'), "best",      "Go back to the suggested shot"),
            Self::Mend         => (Some('r'), Ctrl('r'), "mend",      "Make the chosen mend"),
            Self::NextMend     => (Some('p'), Ctrl('p'), "pick another", "Choose the next mend"),
            Self::CopyBoard    => (Some('o'), Ctrl('o'), "any order", "Start or stop copying a board in any order"),
            Self::FewerShots   => (Some('v'), Ctrl('e'), "volley",    "One shot fewer in a volley, after losing a ship"),
            Self::NextRules    => (Some('r'), Ctrl('r'), "rules",     "Use the next rules, while the board is empty"),
            Self::Clear        => (Some('n'), Ctrl('n'), "new",       "Start again with an empty board"),
            Self::NextOpponent => (Some('y'), Ctrl('y'), "opponent",  "A computer, a person, or a friend named under More"),
            Self::Pause        => (None,      Char(' '), "pause",     "Pause, or play on"),
            Self::Earlier      => (None,      Left,      "earlier",   "The shot before"),
            Self::Later        => (None,      Right,     "later",     "The shot after"),
            Self::NextDodge    => (Some('d'), Tab,       "next dodge", "The next shot that the fleet dodged"),
            Self::NextCostly   => (Some('c'), Tab,       "costliest", "The next of the costliest mistakes"),
            Self::NextForced   => (Some('f'), Ctrl('f'), "forced",    "The next hit that no layout could dodge"),
        };
        Binding { letter, key, label, help }
    }
}

/// The commands on offer, most useful first, each with its label.
pub struct Keymap {
    pub offers: Vec<(Command, String)>,
    /// The screen's commands that do not apply just now.
    withheld: Vec<Command>,
    /// How many letters, from `a`, name rows and so cannot be commands.
    rows: usize,
}

impl Keymap {
    /// Those of these commands that apply, and those that every screen has.
    pub fn new(commands: &[(Command, bool)], rows: usize) -> Self {
        let those = |apply: bool| commands.iter().filter(move |it| it.1 == apply).map(|it| it.0);
        let offers = those(true).chain([Command::Help, Command::Quit]);
        let offers = offers.map(|it| (it, it.binding().label.to_owned())).collect();
        Self { offers, withheld: those(false).collect(), rows }
    }

    /// The same keys, with another label for one command.
    pub fn labelled(mut self, command: Command, label: &str) -> Self {
        for offer in self.offers.iter_mut().filter(|offer| offer.0 == command) {
            offer.1 = label.to_owned();
        }
        self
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

    /// The label of the command that this letter would give, if only it applied.
    pub fn withheld(&self, key: Key) -> Option<&'static str> {
        let Key::Char(letter @ ('a'..='z' | 'A'..='Z')) = key else { return None };
        let key = Key::Char(letter.to_ascii_lowercase());
        let command = self.withheld.iter().find(|&&it| self.key(it) == key)?;
        Some(command.binding().label)
    }

    pub fn command(&self, key: Key) -> Option<Command> {
        let key = match key {
            // Many keyboards have only one of the two.
            Key::Backspace => Key::Delete,
            Key::Char(typed) => Key::Char(typed.to_ascii_lowercase()),
            key => key,
        };
        self.offers.iter().map(|offer| offer.0).find(|&command| self.keys(command).contains(&key))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_is_a_command_only_while_it_is_not_a_row() {
        let undo = |rows, key| Keymap::new(&[(Command::Undo, true)], rows).command(key);
        assert_eq!(undo(20, Key::Char('U')), Some(Command::Undo));
        assert_eq!(undo(21, Key::Char('u')), None);
        assert_eq!(undo(26, Key::Ctrl('u')), Some(Command::Undo));
        assert_eq!(Keymap::new(&[], 26).key(Command::Quit).to_string(), "^Q");
    }
}
