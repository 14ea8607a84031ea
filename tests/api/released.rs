//! Every promise of the crate's root at release 133a1ee: each signature, variant and trait. If this
//! stops compiling, so may a program that was written against that release. Only add to it.

use std::borrow::Cow;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use evil_battleship::{
    Answer, Board, BoardError, Cell, CellError, Direction, FireError, Fleet, FleetError,
    ParseAnswerError, PlacementError, Preset, Reveal, Rules, RulesError, Ship, ShipKind, ShipRef,
    Size, SizeError, Span, SpanError, Touch, Turns, UnknownName,
};

/// Compiles only if each item has the type given.
macro_rules! have_types {
    ($($item:path => $type:ty;)+) => {$(const _: $type = $item;)+};
}

/// Compiles only if each type has the bounds given, and those that all of the root's types have.
macro_rules! implement {
    ($($($type:ty),+ => ($($bounds:tt)+);)+) => {$(const _: () = {
        const fn check<T>()
        where
            T: $($bounds)+ + Debug + Clone + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe,
        {}
        $(check::<$type>();)+
    };)+};
}

macro_rules! named_values {
    ($($type:ident: $($variant:ident),+;)+) => {$(
        const _: [&[$type]; 2] = [$type::ALL, &[$($type::$variant),+]];
        const _: fn($type) -> &'static str = $type::name;
        implement! { $type => (Copy + Eq + Hash + Display + FromStr<Err = UnknownName>); }
    )+};
}

named_values! {
    Preset: Classic, Hasbro, Cubido, Russian, German, Sea8, Sea9;
    Reveal: Silent, Sunk, Name, Cells, Hits;
    Touch: Any, Corners, None;
    Turns: Alternate, Again;
}

implement! {
    Board => (Sized);
    Answer, Cell, Fleet, Rules, Ship, ShipKind, ShipRef, Size, Span => (Copy + Eq + Hash + Display);
    Cell, Direction, Span => (Copy + Ord + Hash);
    Answer => (FromStr<Err = ParseAnswerError>);
    Cell => (FromStr<Err = CellError>);
    Fleet => (FromStr<Err = FleetError>);
    Rules => (FromStr<Err = RulesError> + Default);
    Size => (FromStr<Err = SizeError>);
    Span => (FromStr<Err = SpanError> + From<Cell>);
    CellError, FleetError, ParseAnswerError, SizeError, UnknownName => (std::error::Error + Eq);
    FireError, PlacementError => (std::error::Error + Eq + Copy);
    BoardError => (std::error::Error + Eq + From<RulesError> + From<PlacementError>);
    RulesError => (std::error::Error + Eq + From<SizeError> + From<FleetError> + From<UnknownName>);
    SpanError => (std::error::Error + Eq + From<CellError>);
}

have_types! {
    Answer::struck => fn(Answer) -> bool;
    Answer::sank => fn(Answer) -> bool;
    Answer::ship => fn(Answer) -> Option<ShipRef>;
    Answer::span => fn(Answer) -> Option<Span>;
    Board::new => fn(Rules, u64) -> Result<Board, BoardError>;
    Board::rules => fn(&Board) -> &Rules;
    Board::add_ship => fn(&mut Board, ShipKind) -> Result<(), BoardError>;
    Board::check_placement => fn(&Board, Ship) -> Result<(), BoardError>;
    Board::place_ship => fn(&mut Board, Ship) -> Result<(), BoardError>;
    Board::fire => fn(&mut Board, Cell) -> Result<Answer, FireError>;
    Board::ships => fn(&Board) -> &[Ship];
    Board::is_sunk => fn(&Board, ShipKind) -> bool;
    Board::ships_left => fn(&Board) -> usize;
    Board::target_grid => fn(&Board) -> String;
    Board::ocean_grid => fn(&Board) -> String;
    Board::set_evil => fn(&mut Board, bool);
    Board::set_debug => fn(&mut Board, bool);
    Board::trace => fn(&Board) -> Option<&str>;
    Cell::new => fn(usize, usize) -> Option<Cell>;
    Cell::row => fn(Cell) -> usize;
    Cell::col => fn(Cell) -> usize;
    Cell::row_letter => fn(Cell) -> char;
    Cell::offset => fn(Cell, isize, isize) -> Option<Cell>;
    Direction::turned => fn(Direction) -> Direction;
    Fleet::new => fn(&[ShipKind]) -> Result<Fleet, FleetError>;
    Fleet::ships => fn(&Fleet) -> &[ShipKind];
    Fleet::kind => fn(&Fleet, char) -> Option<ShipKind>;
    Fleet::area => fn(&Fleet) -> usize;
    Preset::rules => fn(Preset) -> Rules;
    Preset::of => fn(&Rules) -> Option<Preset>;
    Rules::new => fn(Size, Fleet, Touch, Reveal) -> Result<Rules, RulesError>;
    Rules::with_turns => fn(Rules, Turns) -> Rules;
    Rules::size => fn(&Rules) -> Size;
    Rules::fleet => fn(&Rules) -> &Fleet;
    Rules::touch => fn(&Rules) -> Touch;
    Rules::reveal => fn(&Rules) -> Reveal;
    Rules::turns => fn(&Rules) -> Turns;
    Ship::new => fn(ShipKind, Cell, Direction) -> Option<Ship>;
    Ship::kind => fn(Ship) -> ShipKind;
    Ship::span => fn(Ship) -> Span;
    ShipKind::new => fn(char, usize) -> Result<ShipKind, FleetError>;
    ShipKind::letter => fn(ShipKind) -> char;
    ShipKind::length => fn(ShipKind) -> usize;
    ShipKind::name => fn(ShipKind) -> Cow<'static, str>;
    ShipRef::matches => fn(ShipRef, ShipKind) -> bool;
    Size::new => fn(usize, usize) -> Result<Size, SizeError>;
    Size::rows => fn(Size) -> usize;
    Size::cols => fn(Size) -> usize;
    Size::area => fn(Size) -> usize;
    Size::contains => fn(Size, Cell) -> bool;
    Size::parse_cell => fn(Size, &str) -> Result<Cell, CellError>;
    Span::new => fn(Cell, Direction, usize) -> Option<Span>;
    Span::between => fn(Cell, Cell) -> Result<Span, SpanError>;
    Span::start => fn(Span) -> Cell;
    Span::end => fn(Span) -> Cell;
    Span::direction => fn(Span) -> Direction;
    Span::length => fn(Span) -> usize;
    Span::contains => fn(Span, Cell) -> bool;
}

// The variants.
have_types! {
    Answer::Hit => fn(Option<ShipRef>) -> Answer;
    Answer::Sunk => fn(Option<ShipRef>, Option<Span>) -> Answer;
    BoardError::Rules => fn(RulesError) -> BoardError;
    BoardError::Placement => fn(PlacementError) -> BoardError;
    BoardError::NoRoom => BoardError;
    BoardError::Undecided => BoardError;
    BoardError::UnderFire => BoardError;
    CellError::Blank => CellError;
    CellError::Row => fn(String) -> CellError;
    CellError::Col => fn(String) -> CellError;
    CellError::Malformed => fn(String) -> CellError;
    FireError::OffBoard => fn(Cell, Size) -> FireError;
    FireError::Repeated => fn(Cell) -> FireError;
    FireError::GameOver => FireError;
    FleetError::Count => fn(usize) -> FleetError;
    FleetError::Letter => fn(char) -> FleetError;
    FleetError::Length => fn(usize) -> FleetError;
    FleetError::TwoLengths => fn(ShipKind, ShipKind) -> FleetError;
    FleetError::OutOfLetters => FleetError;
    FleetError::Mixed => FleetError;
    FleetError::Malformed => fn(String) -> FleetError;
    PlacementError::NotInFleet => fn(ShipKind) -> PlacementError;
    PlacementError::OffBoard => fn(ShipKind) -> PlacementError;
    PlacementError::Overlaps => fn(ShipKind, Ship) -> PlacementError;
    PlacementError::Touches => fn(ShipKind, Ship) -> PlacementError;
    PlacementError::NoRoomLeft => fn(ShipKind) -> PlacementError;
    RulesError::Size => fn(SizeError) -> RulesError;
    RulesError::Fleet => fn(FleetError) -> RulesError;
    RulesError::Name => fn(UnknownName) -> RulesError;
    RulesError::ShipTooLong => fn(ShipKind, Size) -> RulesError;
    RulesError::TooManyCells => fn(usize, Size) -> RulesError;
    RulesError::NoRoomForWater => fn(Size) -> RulesError;
    ShipRef::Letter => fn(char) -> ShipRef;
    ShipRef::Length => fn(usize) -> ShipRef;
    SizeError::Malformed => fn(String) -> SizeError;
    SizeError::Side => fn(usize) -> SizeError;
    SpanError::Malformed => fn(String) -> SpanError;
    SpanError::End => fn(CellError) -> SpanError;
    SpanError::Diagonal => fn(Cell, Cell) -> SpanError;
}

/// These two enums may be matched without a wildcard, so they cannot grow.
const _: fn(Answer, Direction) = |answer, direction| {
    let (Answer::Miss | Answer::Hit(_) | Answer::Sunk(..)) = answer;
    let (Direction::East | Direction::South) = direction;
};

/// The iterators' types have no names.
const _: fn(Size, Span) = |size, span| {
    fn check(_: impl Iterator<Item = Cell> + Clone + Send + Sync + 'static) {}
    check(Size::cells(size));
    check(Span::cells(span));
};
