//! What there is to say, apart from the words that say it.
//!
//! Each topic is an enum, declared with `messages!`. A value of it becomes a [`Message`]: the id of
//! an entry in the catalogue, which is in `locales/`, and that entry's arguments. A message prints
//! in English, except where the full screen has it [speak](Language::speak) another language. The
//! page receives it as JSON, and words it from the same catalogue.

pub(crate) mod answers;
mod argument;
mod catalogue;
mod common;
mod errors;
mod language;
pub mod numbers;
mod referee;
pub mod rules;

use std::collections::BTreeMap;

pub use argument::Argument;
pub use catalogue::entries;
pub use common::CommonMessage;
pub use language::{Language, UnknownLanguage};
pub use referee::RefereeMessage;
use serde::Serialize;

use crate::rules::Lettering;

/// An entry of the catalogue, and its arguments.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Message {
    id: String,
    arguments: BTreeMap<&'static str, Argument>,
}

impl Message {
    /// The entry with this id. The library's own messages come from their topics' enums instead.
    pub fn new(id: impl Into<String>) -> Self {
        Self { id: id.into(), arguments: BTreeMap::new() }
    }

    /// Text that is never translated: a name, the system's words, or the line dialogue's own.
    pub fn verbatim(text: impl Into<String>) -> Self {
        CommonMessage::Verbatim { text: text.into() }.into()
    }

    /// Adds the argument that the entry calls `$name`.
    #[must_use]
    pub fn with(mut self, name: &'static str, argument: impl Into<Argument>) -> Self {
        self.arguments.insert(name, argument.into());
        self
    }

    /// Names every cell in it as a board with this lettering does.
    #[must_use]
    pub fn lettered(mut self, lettering: Lettering) -> Self {
        self.reletter(lettering);
        self
    }

    /// A clause, such as an error, with a capital and a full stop.
    #[must_use]
    pub fn into_sentence(self) -> Self {
        CommonMessage::Sentence { clause: self }.into()
    }

    fn reletter(&mut self, lettering: Lettering) {
        self.arguments.values_mut().for_each(|argument| argument.reletter(lettering));
    }
}

impl std::error::Error for Message {}

/// The id of a topic's variant: `battle` and `YourTurn` give `battle-your-turn`.
pub(crate) fn id(topic: &str, variant: &str) -> String {
    format!("{topic}-{}", heck::AsKebabCase(variant))
}

/// Declares a topic, whose name is one word, and tests that the catalogue has exactly its messages.
///
/// The enum converts into a [`Message`] and prints as one, so it can serve as an error.
macro_rules! messages {
    (
        $(#[$meta:meta])*
        $visibility:vis enum $name:ident in $topic:ident {
            $($(#[$variant_meta:meta])* $variant:ident $({ $($field:ident: $kind:ty),+ $(,)? })?,)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Debug, Clone, PartialEq, Eq)]
        #[allow(missing_docs, reason = "the catalogue says what each means")]
        $visibility enum $name {
            $($(#[$variant_meta])* $variant $({ $($field: $kind),+ })?,)+
        }

        impl From<$name> for $crate::message::Message {
            fn from(message: $name) -> Self {
                let id = |variant| $crate::message::id(stringify!($topic), variant);
                match message {
                    $($name::$variant $({ $($field),+ })? => {
                        Self::new(id(stringify!($variant)))$($(.with(stringify!($field), $field))+)?
                    })+
                }
            }
        }

        impl From<$name> for $crate::message::Argument {
            fn from(message: $name) -> Self {
                Self::Message(message.into())
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(&$crate::message::Message::from(self.clone()), f)
            }
        }

        impl std::error::Error for $name {}

        #[test]
        fn $topic() {
            $crate::testing::assert_catalogue_has(
                stringify!($topic),
                &[$((stringify!($variant), &[$($(stringify!($field)),+)?])),+],
            );
        }
    };
}
pub(crate) use messages;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Cell, FireError};
    use crate::testing::shot;

    fn said(argument: impl Into<Argument>) -> Message {
        Message::new("common-sentence").with("clause", argument)
    }

    #[test]
    fn only_cells_change_their_letters() {
        let items = vec![Argument::from(shot("E5 sunk C E5-F5")), "E5".into()];
        assert_eq!(
            said(items).lettered(Lettering::Cyrillic).to_string(),
            "Д5 sunk C Д5-Е5 and E5."
        );
    }

    #[test]
    fn lists_and_numbers_read_as_people_write_them() {
        let lists =
            [&[7_usize][..], &[7, 1_000], &[1, 2, 3]].map(|it| said(it.to_vec()).to_string());
        assert_eq!(lists, ["7.", "7 and 1,000.", "1, 2 and 3."]);
    }

    #[test]
    fn a_persons_text_is_not_read_as_the_catalogues() {
        assert_eq!(said("{ $clause }?").to_string(), "{ $clause }?");
    }

    #[test]
    fn the_page_gets_an_id_and_arguments() {
        let message = Message::from(FireError::Repeated(Cell::at(4, 4)));
        assert_eq!(
            serde_json::to_string(&message.lettered(Lettering::Cyrillic)).unwrap(),
            r#"{"id":"error-already-shot","arguments":{"cell":"Д5"}}"#
        );
    }
}
