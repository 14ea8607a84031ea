//! Why some input is not a shot log or a grid.

use super::excerpt::Excerpt;
use crate::rules::{Cell, CellError, Fleet, Preset, RulesError, Size, SpanError};

/// Why some input cannot be read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// It is longer than [`MAX_INPUT_BYTES`](super::MAX_INPUT_BYTES).
    #[error("the input is too large: it is over 1 MB, which no shot log or grid needs")]
    TooLarge,
    /// It is binary, or cut off in the middle of a character.
    #[error("the input is not text, or is cut short; save it as plain text or CSV")]
    NotText,
    /// The rules line and the overriding settings together make no rules.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// One line is at fault.
    #[error("{0}: {1}")]
    Line(Excerpt, Box<LineFault>),
}

/// What is wrong with one line. Each message says it all, so the variants need no more.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs)]
pub enum LineFault {
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("line {0} already gave other rules")]
    SecondRules(usize),
    #[error("a line of rules starts with the word `rules`")]
    MisspeltRules,

    #[error("this is not a shot; write a cell and an answer, such as E5 miss, or # before a note")]
    NotAShot,
    #[error("no cell was found; write a row letter and a column number, such as E5")]
    NoCell,
    #[error("{0} on a {1} board")]
    OffBoard(CellError, Size),
    #[error("the number could be the line's or the column's; write the cell as in E5")]
    NumberOrColumn,
    #[error("the answer is missing; write miss, hit or sunk")]
    NoAnswer,
    #[error("`{0}` is not an answer; write miss, hit or sunk")]
    NotAnAnswer(String),
    #[error("`{0}` is not an answer; did you mean {1}?")]
    MisspeltAnswer(String, &'static str),
    #[error("there is more than one answer; write one shot to a line")]
    ManyAnswers,
    #[error("there is more than one cell; write each with its own answer, such as A1 miss")]
    ManyCells,
    #[error("`{0}` does not belong in this shot; put # before a note")]
    Unexpected(String),
    #[error("`{0}` names no ship of the fleet {1}; put # before a note")]
    UnknownShip(String, Fleet),
    #[error("`{0}` names no ship of the fleet {1}; the rules `{2}` have one, so try those")]
    ShipOfPreset(String, Fleet, Preset),
    #[error("`{0}` names more than one kind of ship; write its letter")]
    ManyShips(String),
    #[error("{0} is one cell, not a span; write both ends, such as B2-B3")]
    HalfASpan(Cell),
    #[error(transparent)]
    Span(#[from] SpanError),
    #[error("only `sunk` can say where a ship lay")]
    SpanAfloat,
    #[error("`{0}` is a second player or game; a log holds one side's shots in one game")]
    SecondSide(String),
    #[error(
        "it stands in a second column, as another player's would; a log holds one side's shots"
    )]
    SecondColumn,
    #[error("a second table starts here; a log holds one side's shots in one game")]
    SecondTable,
    #[error(
        "the shots are out of order, and nothing says whether this one or line {0} came first; \
         give one side's shots in one game, each with a number of its own"
    )]
    UnclearOrder(usize),
    #[error("`{0}` does not plainly come after the row before; number the shots 1, 2, 3")]
    UnreadOrder(String),
    #[error(
        "the column `{0}` may give another order; title a column of numbers `order`, or delete it"
    )]
    OtherOrder(String),
    #[error("a quote opens here and is never closed")]
    OpenQuote,
    #[error("the answer is {1}, but another column says `{0}`; put the true one in the answer's")]
    OtherAnswer(String, &'static str),
    #[error("the answer is {0}, but the column titled {0} says that it is not")]
    Denied(&'static str),

    #[error("write the cell of each island, such as island C3")]
    NoIsland,
    #[error("{0} is an island, so no ship can lie there")]
    OnIsland(Cell),
    #[error("a volley has at most {0} shot{s}, one for each ship; write `volley` before each", s = plural(*.0))]
    LongVolley(usize),
    #[error(
        "each shot needs its own answer, such as A1 miss; the variant of Salvo that reports only \
         the number of hits is not supported"
    )]
    CountedHits,

    #[error("the grid has {0} columns, but the board is {1}; name its rules or its size")]
    GridWidth(usize, Size),
    #[error("the header must number the columns from 1 to {0}, in order")]
    GarbledHeader(usize),
    #[error("the grid that ends here has {0} row{s}, but the board is {1}", s = plural(*.0))]
    GridHeight(usize, Size),
    #[error("a second grid starts here; give only the grid of your own shots")]
    SecondGrid,
    #[error("the row's label is missing, repeated or off the board")]
    RowLabel,
    #[error(
        "the row has {0} cell{s}, not {1}; write . for an unknown cell, or align it under a header",
        s = plural(*.0)
    )]
    RowWidth(usize, usize),
    #[error("`{0}` is not under a column of its own; align it, or write . for each unknown cell")]
    Unaligned(char),
    #[error("`{}` is not a mark; write M, H, . or a letter of the fleet {}", .0.escape_debug(), .1)]
    UnknownMark(char, Fleet),
    #[error("a shot cannot come before a grid; put it after")]
    ShotBeforeGrid,
    #[error(
        "`{0}` could mean more than one thing here; write M for a miss, H for a hit and . for the rest"
    )]
    UnclearMark(char),
    #[error("a Russian board's letters skip Ё and Й; use А Б В Г Д Е Ж З И К")]
    SkippedLetter,

    #[error("this shows where a fleet lies, not the shots at it; give a shot log or a target grid")]
    Layout,
    #[error(transparent)]
    BadLayout(#[from] crate::rules::LayoutError),
    #[error(
        "this is a report on some shots and does not list them all; give the log or the grid that it was made from"
    )]
    Report,
    #[error("these look like totals for rows or columns, which are not supported; give only shots")]
    Totals,
    #[error("the columns are numbered from 0; number them from 1, as the cells are")]
    NumberedFromZero,
    #[error(
        "the screen shows only a part of the board; enlarge the window, or give the saved game"
    )]
    PartOfBoard,
    #[error(
        "this screen is not of a preset; give the saved game, or name its size, fleet and reveal rule"
    )]
    UnnamedRules,
    #[error("the dialogue does not show which shot this is about; copy the whole of it")]
    MissingShots,
    #[error("this dialogue holds two players' shots; give the saved game, which keeps them apart")]
    TwoPlayers,
    #[error("this grid lacks earlier shots, so it is a second player's or game's; give just one")]
    SecondGame,
    #[error("your ships in this dialogue are not the fleet {0} on a {1} board; name its rules")]
    OtherFleet(Fleet, Size),
    #[error("this dialogue is not of the rules in force; try the rules `{0}`")]
    DialogueOfPreset(Preset),
}

fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}
