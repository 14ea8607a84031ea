//! The errors of the rules, as messages. Each is a clause.

use super::{Message, messages};
use crate::inference::{IslandError, NoLayout};
use crate::position::{EntryError, ParseLogError};
use crate::rules::{
    Answer, Cell, CellError, FireError, FleetError, LayoutError, PlacementError, RulesError,
    ShipKind, Size, SizeError, Span, SpanError, UnknownName,
};

messages! {
    enum ErrorMessage in error {
        NoCell,
        NotARow { text: String },
        NotAColumn { text: String },
        NotACell { text: String },
        NotASpan { text: String },
        Diagonal { start: Cell, end: Cell },
        NotASize { text: String },
        BoardSide { side: usize },
        ShipCount { count: usize },
        ShipLetter { letter: char },
        ShipLength { length: usize },
        TwoLengths { first: String, second: String },
        OutOfLetters,
        MixedFleet,
        NotAShip { text: String },
        UnknownName { text: String, what: String, choices: String },
        ShipTooLong { ship: ShipKind, size: Size },
        TooManyCells { cells: usize, size: Size, area: usize },
        NoRoomForWater { size: Size },
        IslandOffBoard { cell: Cell, size: Size },
        TooManyIslands { most: usize },
        SilentSalvo,
        NotInFleet { ship: ShipKind, length: usize },
        ShipOffBoard { ship: ShipKind },
        Overlaps { ship: ShipKind, other: ShipKind, span: Span },
        Touches { ship: ShipKind, other: ShipKind, span: Span },
        NoRoomLeft { ship: ShipKind },
        Aground { ship: ShipKind, cell: Cell },
        MissingShip { ship: ShipKind },
        NotAPlacedShip { text: String },
        WrongLength { ship: ShipKind, length: usize, span: Span },
        OffBoard { cell: Cell, size: Size },
        AlreadyShot { cell: Cell },
        GameOver,
        Island { cell: Cell },
        UnknownShip { ship: String },
        TwoAnswers { cell: Cell, answer: Answer },
        NoLayout,
        Undecided,
        LogLine { line: usize },
    }
}

/// Converts each error by the arms of a `match`, which give an `ErrorMessage` or another error.
macro_rules! worded {
    ($($error:ident { $($pattern:pat => $message:expr,)+ })+) => {$(
        impl From<$error> for Message {
            fn from(error: $error) -> Self {
                match error {
                    $($pattern => $message.into(),)+
                }
            }
        }
    )+};
}

/// A person's text, with nothing in it that a terminal would act on.
fn quoted(text: &str) -> String {
    text.escape_debug().collect()
}

use ErrorMessage as E;

worded! {
    CellError {
        CellError::Blank => E::NoCell,
        CellError::Row(text) => E::NotARow { text },
        CellError::Col(text) => E::NotAColumn { text },
        CellError::Malformed(text) => E::NotACell { text: quoted(&text) },
    }
    SpanError {
        SpanError::Malformed(text) => E::NotASpan { text: quoted(&text) },
        SpanError::End(cause) => cause,
        SpanError::Diagonal(start, end) => E::Diagonal { start, end },
    }
    SizeError {
        SizeError::Malformed(text) => E::NotASize { text: quoted(&text) },
        SizeError::Side(side) => E::BoardSide { side },
    }
    FleetError {
        FleetError::Count(count) => E::ShipCount { count },
        FleetError::Letter(letter) => E::ShipLetter { letter },
        FleetError::Length(length) => E::ShipLength { length },
        FleetError::TwoLengths(a, b) => E::TwoLengths { first: a.to_string(), second: b.to_string() },
        FleetError::OutOfLetters => E::OutOfLetters,
        FleetError::Mixed => E::MixedFleet,
        FleetError::Malformed(text) => E::NotAShip { text: quoted(&text) },
    }
    UnknownName {
        UnknownName { what, given, choices } => E::UnknownName {
            text: quoted(&given),
            // The catalogue chooses by one word.
            what: what.replace(' ', "-"),
            choices: choices.join(", "),
        },
    }
    RulesError {
        RulesError::Size(cause) => cause,
        RulesError::Fleet(cause) => cause,
        RulesError::Name(cause) => cause,
        RulesError::Island(cause) => cause,
        RulesError::ShipTooLong(ship, size) => E::ShipTooLong { ship, size },
        RulesError::TooManyCells(cells, size) => E::TooManyCells { cells, size, area: size.area() },
        RulesError::NoRoomForWater(size) => E::NoRoomForWater { size },
        RulesError::IslandOffBoard(cell, size) => E::IslandOffBoard { cell, size },
        RulesError::SilentSalvo => E::SilentSalvo,
    }
    PlacementError {
        PlacementError::NotInFleet(ship) => E::NotInFleet { ship, length: ship.length() },
        PlacementError::OffBoard(ship) => E::ShipOffBoard { ship },
        PlacementError::Overlaps(ship, it) => E::Overlaps { ship, other: it.kind(), span: it.span() },
        PlacementError::Touches(ship, it) => E::Touches { ship, other: it.kind(), span: it.span() },
        PlacementError::NoRoomLeft(ship) => E::NoRoomLeft { ship },
        PlacementError::OnIsland(ship, cell) => E::Aground { ship, cell },
    }
    LayoutError {
        LayoutError::Placement(cause) => cause,
        LayoutError::Span(cause) => cause,
        LayoutError::Missing(ship) => E::MissingShip { ship },
        LayoutError::Malformed(text) => E::NotAPlacedShip { text: quoted(&text) },
        LayoutError::WrongLength(ship, span) => E::WrongLength { ship, length: ship.length(), span },
    }
    FireError {
        FireError::OffBoard(cell, size) => E::OffBoard { cell, size },
        FireError::Repeated(cell) => E::AlreadyShot { cell },
        FireError::GameOver => E::GameOver,
        FireError::Island(cell) => E::Island { cell },
    }
    EntryError {
        EntryError::OffBoard(cell, size) => E::OffBoard { cell, size },
        EntryError::UnknownShip(ship) => E::UnknownShip { ship: ship.to_string() },
        EntryError::TwoAnswers(shot) => E::TwoAnswers { cell: shot.cell, answer: shot.answer },
    }
    NoLayout {
        NoLayout::Impossible => E::NoLayout,
        NoLayout::Undecided => E::Undecided,
    }
    IslandError {
        IslandError::TooMany(most) => E::TooManyIslands { most },
        IslandError::NoLayout(cause) => cause,
    }
    ParseLogError {
        ParseLogError { line } => E::LogLine { line },
    }
}
