//! A link to send to a friend.

use super::{Printout, Screen};
use crate::tui::command::{Command, Keymap};

pub struct LinkScreen {
    pub invitation: String,
    pub link: String,
}

impl Screen for LinkScreen {
    fn keymap(&self) -> Keymap {
        Keymap::new(&[(Command::Back, true)], 0)
    }

    fn uses_mouse(&self) -> bool {
        false
    }

    fn printouts(&self) -> Vec<Printout> {
        let text = format!("{}\n{}", self.invitation, self.link);
        vec![Printout { topic: self.link.clone(), text }]
    }
}
