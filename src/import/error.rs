//! Why the importer refuses something, what it then asks, and what it notes.

use std::fmt;

use serde::Serialize;

use crate::message::{Message, messages};
use crate::rules::{Cell, Size, Span};
use crate::stored::StoredError;

pub(super) type Result<T, E = ImportError> = std::result::Result<T, E>;

/// Why some input cannot be read. It prints with the flag that would settle it, if one would.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ImportError {
    /// The cause, as a clause that names no flag.
    pub message: Message,
    /// What to ask the user, if an answer would settle it.
    pub question: Option<ImportQuestion>,
}

/// What only the user can say. Each is answered by a field of [`Options`](super::Options).
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "about", rename_all = "snake_case")]
pub enum ImportQuestion {
    /// What does each of these signs of a grid mean?
    Signs {
        /// The signs.
        signs: Vec<char>,
    },
    /// Whose shots are meant?
    Side {
        /// The names in the file.
        names: Vec<String>,
    },
    /// Which encoding has the file?
    Encoding,
    /// Do a grid's hits include sunk ships? If so the rule is `reveal=silent`.
    Sinkings {
        /// The rule to confirm if they do not.
        reveal: String,
    },
}

impl ImportError {
    pub(super) fn asking(self, question: ImportQuestion) -> Self {
        Self { question: Some(question), ..self }
    }
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(question) = &self.question else { return self.message.fmt(f) };
        let flag = match question {
            ImportQuestion::Signs { signs } => {
                let pairs: Vec<String> = signs.iter().map(|it| format!("{it}=MEANING")).collect();
                Flag::Legend { pairs: pairs.join(" ") }
            }
            ImportQuestion::Side { names } => Flag::Side { name: names.first().cloned() },
            ImportQuestion::Encoding => Flag::Encoding,
            ImportQuestion::Sinkings { reveal } => Flag::Reveal { reveal: reveal.clone() },
        };
        write!(f, "{}; {flag}", self.message)
    }
}

impl std::error::Error for ImportError {}

impl From<Fault> for ImportError {
    fn from(fault: Fault) -> Self {
        Self { message: fault.into(), question: None }
    }
}

impl From<StoredError> for ImportError {
    fn from(error: StoredError) -> Self {
        Self { message: error.into(), question: None }
    }
}

impl From<ImportError> for Message {
    fn from(error: ImportError) -> Self {
        error.message
    }
}

impl Fault {
    /// An error of the rules, in its own words.
    pub(super) fn of(cause: impl Into<Message>) -> Self {
        Self::Cause { cause: cause.into() }
    }
}

messages! {
    /// What is wrong with the input, or with one of its lines.
    pub enum Fault in import {
        AtLine { line: usize, text: String, cause: Message },
        Cause { cause: Message },

        TooLarge { megabytes: usize },
        Picture,
        RichText,
        Pdf,
        Office,
        NotText,
        StrayBytes,
        UnknownEncoding { label: String },
        ForeignJson,
        JsonReport,
        Report,
        Stored { name: Message },
        Challenge,
        Puzzle,
        Profile,
        Layout,
        NotALayout,

        DamagedLink,
        SeveralLinks,
        LinkBesideShots,
        LinkWithoutGame,
        NoSuchPuzzle { name: String },

        SecondRules,
        MisspeltRules,
        OtherRules { size: Size, fleet: String },
        BadLegend,
        NoIsland,
        OnIsland { cell: Cell },

        NotAShot,
        NoCell,
        NumbersForCell,
        NumberOrColumn,
        OffBoard { cause: Message, size: Size },
        TwoAlphabets,
        NoAnswer,
        NotAnAnswer { word: String },
        MisspeltAnswer { word: String, answer: &'static str },
        ManyAnswers,
        ManyCells,
        Unexpected { text: String },
        UnknownShip { text: String, fleet: String },
        ShipOfPreset { text: String, fleet: String, preset: String },
        ManyShips { text: String },
        HalfASpan { cell: Cell },
        SpanAfloat,
        Totals,
        CountedHits,

        Sides { names: Vec<String> },
        UnknownSide { name: String, names: Vec<String> },
        NoSides { name: String },
        Unnamed { name: String },
        TextBetweenShots,
        SecondGame,
        SecondColumn,
        SecondTable,
        SharedTurn,
        UnclearOrder { line: usize },
        OtherOrder { title: String },
        LongVolley { most: usize },
        OpenQuote,
        OtherAnswer { text: String },

        GridWidth { columns: usize, size: Size },
        GridHeight { rows: usize, size: Size },
        NoRows,
        NumberedFromZero,
        SkippedLetter,
        RowWidth { cells: usize, width: usize },
        Unaligned { text: String },
        Signs { line: usize, signs: Vec<String>, count: usize },
        SunkAsHits { span: Span },
        SecondGrid,
        ShotBeforeGrid,

        PartOfBoard,
        TranslatedScreen,
        UnnamedRules,
        MissingShots,
        TwoPlayers,
        OtherFleet { fleet: String, size: Size },
        DialogueOfPreset { preset: String },
    }
}

messages! {
    /// What was passed over or assumed.
    pub(super) enum Note in noted {
        Remark { line: usize, text: String, is_title: bool },
        MoreRemarks { count: usize },
        OnlyComments,
        Column { title: String },
        Sorted,
        FullVolleys { shots: usize },
        ClassicAssumed,
        FromGrid,
        AdvisorsScreen,
    }
}

messages! {
    enum Flag in flag {
        Legend { pairs: String },
        Side { name: Option<String> },
        Encoding,
        Reveal { reveal: String },
    }
}
