//! The rules that are a choice among a few named values.

/// A word that is none of the values it could have been.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("`{}` is not a known {what}; choose from {}", given.escape_debug(), choices.join(", "))]
pub struct UnknownName {
    pub(crate) what: &'static str,
    pub(crate) given: String,
    pub(crate) choices: &'static [&'static str],
}

impl UnknownName {
    pub(crate) fn new(what: &'static str, given: &str, choices: &'static [&'static str]) -> Self {
        let given = given.to_owned();
        Self { what, given, choices }
    }
}

/// Declares an enum whose values print as, and parse from, one word each.
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        pub enum $name:ident as $what:literal {
            $($(#[$variant_meta:meta])* $variant:ident = $word:literal $(| $alias:literal)?,)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "kebab-case"))]
        pub enum $name {
            $($(#[$variant_meta])* $variant,)+
        }

        impl $name {
            /// Every value.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The word for this value on the command line and in files.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)+
                }
            }
        }

        $crate::rules::as_text::serde_as_text!($name);

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::rules::UnknownName;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                match text.trim().to_ascii_lowercase().as_str() {
                    $($word $(| $alias)? => Ok(Self::$variant),)+
                    _ => Err($crate::rules::UnknownName::new($what, text, &[$($word $(, $alias)?),+])),
                }
            }
        }
    };
}
pub(crate) use named_enum;

named_enum! {
    /// How close two ships may lie.
    #[non_exhaustive]
    pub enum Touch as "touch rule" {
        /// Ships may lie side by side.
        Any = "any",
        /// Ships may meet at corners only.
        Corners = "corners",
        /// Water surrounds every ship, corners included.
        None = "none",
    }
}

impl Touch {
    /// The rules that allow less than this one does, the strictest first.
    pub(crate) fn stricter(self) -> &'static [Self] {
        match self {
            Self::Any => &[Self::None, Self::Corners],
            Self::Corners => &[Self::None],
            Self::None => &[],
        }
    }
}

named_enum! {
    /// How much an answer gives away.
    #[non_exhaustive]
    pub enum Reveal as "reveal rule" {
        /// Hit or miss only.
        Silent = "silent",
        /// Says that a ship sank.
        Sunk = "sunk",
        /// Says which ship sank.
        Name = "name",
        /// Says which ship sank and where it lay.
        Cells = "cells",
        /// Names the ship at every hit and says when it sinks.
        Hits = "hits",
    }
}

named_enum! {
    /// Who shoots next.
    #[non_exhaustive]
    pub enum Turns as "turn rule" {
        /// The sides take one shot each.
        Alternate = "alternate",
        /// A hit earns another shot.
        Again = "again",
        /// A side names one cell for each of its ships afloat, and only then hears the answers.
        Salvo = "salvo",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_parse_in_any_case_and_a_wrong_one_lists_the_choices() {
        assert_eq!(" Corners ".parse(), Ok(Touch::Corners));
        assert_eq!(
            "some".parse::<Touch>().unwrap_err().to_string(),
            "`some` is not a known touch rule; choose from any, corners, none"
        );
    }
}
