//! What the keys do. The key bar, the help and the keys themselves all come from this one table.
//!
//! A letter that names a row of the board always types a cell. So a command has a letter, which
//! serves while it is free, and another key that serves on every board and keyboard layout.
//! On a Russian keyboard the letter's key serves too, unless it types a row, from А to К.

use evil_battleship::Cell;
use evil_battleship::frontend::Message;

use super::input::Key::{self, Char, Ctrl, Delete, Enter, Esc, Left, Right, Tab};
use super::input::{cyrillic_key, expects_cyrillic, latin_key};

pub struct Binding {
    letter: Option<char>,
    key: Key,
    /// A word or two for the key bar.
    label: Message,
    pub help: Message,
}

macro_rules! commands {
    ($($name:ident: $letter:expr, $key:expr, $label:literal, $help:literal;)+) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Command {
            $($name,)+
        }

        impl Command {
            pub fn binding(self) -> Binding {
                let (letter, key, label, help) = match self {
                    $(Self::$name => ($letter, $key, $label, $help),)+
                };
                Binding { letter, key, label: Message::new(label), help: Message::new(help) }
            }
        }
    };
}

commands! {
    Help:         None,      Char('?'), "terminal-key-help", "terminal-help-help";
    Back:         None,      Esc,       "terminal-key-back", "terminal-help-back";
    Quit:         Some('q'), Ctrl('q'), "terminal-key-quit", "terminal-help-quit";
    Undo:         Some('u'), Ctrl('u'), "terminal-key-undo", "terminal-help-undo";
    TurnLetters:  Some('l'), Ctrl('l'), "terminal-key-turn-letters", "terminal-help-turn-letters";
    Export:       Some('w'), Ctrl('w'), "terminal-key-export", "terminal-help-export";
    Ready:        Some('y'), Ctrl('y'), "terminal-key-ready", "terminal-help-ready";
    // The menu.
    Choose:       None,      Enter,     "terminal-key-choose", "terminal-help-choose";
    ToggleDebug:  Some('d'), Ctrl('d'), "terminal-key-toggle-debug", "terminal-help-toggle-debug";
    Continue:     Some('c'), Ctrl('r'), "terminal-key-continue", "terminal-help-continue";
    OpenAdvisor:  Some('a'), Ctrl('a'), "terminal-key-open-advisor", "terminal-help-open-advisor";
    Introduction: Some('i'), Ctrl('t'), "terminal-key-introduction", "terminal-help-introduction";
    // Placing.
    Place:        None,      Enter,     "terminal-key-place", "terminal-help-place";
    Begin:        None,      Enter,     "terminal-key-begin", "terminal-help-begin";
    Rotate:       Some('r'), Char(' '), "terminal-key-rotate", "terminal-help-rotate";
    Lift:         Some('m'), Delete,    "terminal-key-lift", "terminal-help-lift";
    NextShip:     None,      Tab,       "terminal-key-next-ship", "terminal-help-next-ship";
    PlaceRest:    Some('o'), Ctrl('o'), "terminal-key-place-rest", "terminal-help-place-rest";
    Shuffle:      Some('s'), Ctrl('s'), "terminal-key-shuffle", "terminal-help-shuffle";
    Hide:         Some('z'), Ctrl('g'), "terminal-key-hide", "terminal-help-hide";
    Rate:         Some('v'), Ctrl('e'), "terminal-key-rate", "terminal-help-rate";
    // Battle.
    Fire:         None,      Enter,     "terminal-key-fire", "terminal-help-fire";
    Mark:         None,      Enter,     "terminal-key-mark", "terminal-help-mark";
    FireMarked:   None,      Enter,     "terminal-key-fire-marked", "terminal-help-fire-marked";
    Finish:       Some('s'), Ctrl('s'), "terminal-key-finish", "terminal-help-finish";
    Hint:         Some('t'), Ctrl('t'), "terminal-key-hint", "terminal-help-hint";
    HeatMap:      Some('m'), Ctrl('p'), "terminal-key-heat-map", "terminal-help-heat-map";
    SwitchBoard:  None,      Tab,       "terminal-key-switch-board", "terminal-help-switch-board";
    Mute:         None,      Ctrl('b'), "terminal-key-mute", "terminal-help-mute";
    // The ending.
    Replay:       Some('v'), Ctrl('e'), "terminal-key-replay", "terminal-help-replay";
    Review:       Some('r'), Ctrl('r'), "terminal-key-review", "terminal-help-review";
    ReviewOther:  Some('o'), Ctrl('o'), "terminal-key-review-other", "terminal-help-review-other";
    BestLine:     Some('t'), Ctrl('t'), "terminal-key-best-line", "terminal-help-best-line";
    PlayAgain:    Some('n'), Ctrl('n'), "terminal-key-play-again", "terminal-help-play-again";
    NextPuzzle:   Some('p'), Ctrl('p'), "terminal-key-next-puzzle", "terminal-help-next-puzzle";
    NextStage:    Some('p'), Ctrl('p'), "terminal-key-next-stage", "terminal-help-next-stage";
    Reply:        Some('s'), Ctrl('s'), "terminal-key-reply", "terminal-help-reply";
    // The advisor.
    MarkMiss:     Some('m'), Char('.'), "terminal-key-mark-miss", "terminal-help-mark-miss";
    MarkHit:      Some('x'), Char('+'), "terminal-key-mark-hit", "terminal-help-mark-hit";
    MarkSunk:     Some('s'), Char('#'), "terminal-key-mark-sunk", "terminal-help-mark-sunk";
    CycleMark:    None,      Enter,     "terminal-key-cycle-mark", "terminal-help-cycle-mark";
    NameShip:     None,      Tab,       "terminal-key-name-ship", "terminal-help-name-ship";
    Erase:        None,      Delete,    "terminal-key-erase", "terminal-help-erase";
    Suggest:      Some('t'), Ctrl('t'), "terminal-key-suggest", "terminal-help-suggest";
    Mend:         Some('r'), Ctrl('r'), "terminal-key-mend", "terminal-help-mend";
    NextMend:     Some('p'), Ctrl('p'), "terminal-key-next-mend", "terminal-help-next-mend";
    CopyBoard:    Some('o'), Ctrl('o'), "terminal-key-copy-board", "terminal-help-copy-board";
    FewerShots:   Some('v'), Ctrl('e'), "terminal-key-fewer-shots", "terminal-help-fewer-shots";
    NextRules:    Some('r'), Ctrl('r'), "terminal-key-next-rules", "terminal-help-next-rules";
    Clear:        Some('n'), Ctrl('n'), "terminal-key-clear", "terminal-help-clear";
    NextOpponent: Some('y'), Ctrl('y'), "terminal-key-next-opponent", "terminal-help-next-opponent";
    AddGame:      Some('k'), Ctrl('k'), "terminal-key-add-game", "terminal-help-add-game";
    TheirShot:    None,      Char('!'), "terminal-key-their-shot", "terminal-help-their-shot";
    NextGame:     Some('n'), Ctrl('n'), "terminal-key-next-game", "terminal-help-next-game";
    Paint:        None,      Enter,     "terminal-key-paint", "terminal-help-paint";
    BeginStroke:  None,      Char(' '), "terminal-key-begin-stroke", "terminal-help-begin-stroke";
    Rename:       Some('r'), Ctrl('r'), "terminal-key-rename", "terminal-help-rename";
    DeleteGame:   None,      Delete,    "terminal-key-delete-game", "terminal-help-delete-game";
    // The review, the replay and the demonstration.
    Pause:        None,      Char(' '), "terminal-key-pause", "terminal-help-pause";
    Earlier:      None,      Left,      "terminal-key-earlier", "terminal-help-earlier";
    Later:        None,      Right,     "terminal-key-later", "terminal-help-later";
    NextDodge:    Some('d'), Tab,       "terminal-key-next-dodge", "terminal-help-next-dodge";
    NextCostly:   Some('c'), Tab,       "terminal-key-next-costly", "terminal-help-next-costly";
    NextForced:   Some('f'), Ctrl('f'), "terminal-key-next-forced", "terminal-help-next-forced";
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
        let offers = offers.map(|it| (it, it.binding().label.to_string())).collect();
        Self { offers, withheld: those(false).collect(), rows }
    }

    /// The same keys, with another label for one command.
    pub fn labelled(mut self, command: Command, label: impl ToString) -> Self {
        for offer in self.offers.iter_mut().filter(|offer| offer.0 == command) {
            offer.1 = label.to_string();
        }
        self
    }

    /// The keys that give the command, the easiest first.
    pub fn keys(&self, command: Command) -> Vec<Key> {
        let Binding { letter, key, .. } = command.binding();
        match letter.filter(|&letter| !self.is_row(letter)) {
            None => vec![key],
            Some(letter)
                if cyrillic_key(letter).is_some_and(|it| self.is_row(it)) && expects_cyrillic() =>
            {
                vec![key, Char(letter)]
            }
            Some(letter) => vec![Char(letter), key],
        }
    }

    /// The key to show for the command.
    pub fn key(&self, command: Command) -> Key {
        self.keys(command)[0]
    }

    /// The label of the command that this letter would give, if only it applied.
    pub fn withheld(&self, key: Key) -> Option<Message> {
        let key @ Char('a'..='z') = self.meant_by(key) else { return None };
        let command = self.withheld.iter().find(|&&it| self.keys(it).contains(&key))?;
        Some(command.binding().label)
    }

    pub fn command(&self, key: Key) -> Option<Command> {
        let key = self.meant_by(key);
        self.offers.iter().map(|offer| offer.0).find(|&command| self.keys(command).contains(&key))
    }

    /// The key as the table of commands has it.
    fn meant_by(&self, key: Key) -> Key {
        match key {
            // Many keyboards have only one of the two.
            Key::Backspace => Delete,
            Char(typed) if !self.is_row(typed) => Char(latin_key(typed)),
            key => key,
        }
    }

    fn is_row(&self, letter: char) -> bool {
        format!("{letter}1").parse::<Cell>().is_ok_and(|cell| cell.row() < self.rows)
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

    #[test]
    fn a_russian_keyboard_gives_each_command_by_the_key_that_is_shown() {
        let keymap = |rows| Keymap::new(&[(Command::Undo, true), (Command::Shuffle, true)], rows);
        assert_eq!(keymap(10).command(Char('Ы')), Some(Command::Shuffle));
        assert_eq!(keymap(3).command(Char('г')), Some(Command::Undo));
        assert_eq!(keymap(10).command(Char('г')), None);
        assert_eq!(keymap(usize::MAX).command(Char('ы')), None);

        let russian: evil_battleship::frontend::Language = "ru".parse().unwrap();
        let shown = || [Command::Undo, Command::Shuffle].map(|it| keymap(10).key(it));
        assert_eq!(
            [shown(), russian.speak(shown)],
            [[Char('u'), Char('s')], [Ctrl('u'), Char('s')]]
        );
    }
}
