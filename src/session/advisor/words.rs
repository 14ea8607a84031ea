//! What the advisor says.

use crate::message::numbers::Numeral;
use crate::message::{Argument, Message, messages};
use crate::rules::{Answer, Cell, ShipKind, Shot};

messages! {
    /// Why a command was not carried out.
    pub enum AdvisorError in advisor {
        NotAHit { cell: Cell },
        NoEntry { cell: Cell },
        VolleySize { most: usize },
        NoConflict,
        NoSuchMend { number: usize },
        NothingToUndo,
        Unsuited { shot: Shot },
        LongVolley,
        UnsuitedIslands { cause: Message },
        NoRoom,
        NoRoomFound,
        NoFriend,
        Impossible,
        Undecided,
    }
}

messages! {
    /// What a command came to.
    pub enum Notice in notice {
        Entered { shot: Shot },
        AlreadyEntered { shot: Shot },
        Corrected { cell: Cell, from: Answer, to: Answer },
        Removed { cell: Cell },
        Mended { mend: Message },
        Copying,
        Painted { cells: usize },
        Erased { cells: usize },
        Ordered,
        Volley { shots: usize },
        Undone,
        Emptied,
        Rules { summary: Message },
        Replaced,
        Cyrillic,
        Opponent { opponent: Message },
        HowToAdd,
        GamesNotSent,
        GameAdded { friend: Message },
    }
}

messages! {
    pub enum AdviceMessage in advice {
        Shoot { cells: Vec<Cell> },
        ShootWithChance { cell: Cell, chance: Numeral },
        Sunk,
        FinishCopying,
        Copying,
        AskAnswer { cell: Cell },
        AskCorrection { cell: Cell, outcome: Message },
        AskShip { cell: Cell },
        Ship { ship: ShipKind },
        OfferGame { friend: Message },
    }
}

messages! {
    pub enum ConflictMessage in conflict {
        NoRoom,
        Entry { cell: Cell, outcome: Message },
        Alone { entry: Argument },
        Pair { entry: Argument, other: Argument },
        Many { entry: Argument, others: usize },
        AndMore { conflict: Argument },
        UseNamedRules { rules: Message },
        UseTouch { touch: Argument },
        UseSilent,
        UseFleet { fleet: String },
    }
}
