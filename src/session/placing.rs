//! From the menu to the first shot: each person lays out a fleet.

use serde::{Deserialize, Serialize};

use super::battle::summary::{friend, title};
use super::board::{BoardView, Place};
use super::{Battle, rating_summary};
use crate::game::{Challenge, Draft, LadderStage, Mode, Name, Score, Setup, Side};
use crate::message::{Message, messages, rules};
use crate::players::{Games, Rating, suggest_layout};
use crate::random::Random;
use crate::rules::{Cell, Direction, Layout, Lettering, Rules, Ship, Span, as_text};
use crate::stored::{Format, StoredError};

const FORMAT: Format = Format { key: "placing", latest: 1 };

messages! {
    enum PlacingMessage in placing {
        Title,
        TitleFor { name: Message },
        OverTo { name: Message, other: Message },
        IAm { name: Message },
        Listing { game: Message, left: usize },
        SecondFleet { game: Message },
        ForLink { rules: Message },
        Unfinished { left: usize },
        MakeLink,
        Hide,
        Start,
        NoSuchShip,
        NothingToUndo,
        OtherFleet,
    }
}
use PlacingMessage as Say;

/// What comes next.
#[derive(Debug, Clone)]
pub enum Stage {
    Placing(Box<Placing>),
    Battle(Box<Battle>),
    /// A link to send.
    Challenge(Box<Challenge>),
}

impl Stage {
    pub(super) fn first(setup: Setup) -> Result<Self, Message> {
        Ok(if setup.is_solo() {
            Self::Battle(Battle::start(setup, [None, None])?.into())
        } else {
            let Setup { rules, seed, mode } = setup;
            Self::Placing(Placing::new(rules, seed, Purpose::Game { mode, first: None }).into())
        })
    }
}

/// One person's fleet, while it is being laid out.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Placing {
    rules: Rules,
    #[serde(with = "as_text")]
    seed: u64,
    purpose: Purpose,
    /// Where each ship of the fleet lies.
    spans: Vec<Option<Span>>,
    /// The spans before each change.
    earlier: Vec<Vec<Option<Span>>>,
    /// How often ships were placed at random, so that the next time is new.
    draws: u32,
    /// Whether the player chose the seed, and so wants a game that repeats.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_seeded: bool,
    /// Whether the person who is placing has said that only they can see the screen.
    #[serde(skip)]
    is_ready: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Purpose {
    /// `first` is the first side's layout, once it is the second side that is placing.
    Game {
        mode: Mode,
        first: Option<String>,
    },
    Link {
        from: Name,
        score: Option<Score>,
    },
}

/// A ship is named by its index in the fleet, and `vertical` is as the board is shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum PlacingCommand {
    /// Puts a ship down from its top or left end, moving it if it had a place.
    Place {
        ship: usize,
        start: Cell,
        vertical: bool,
    },
    Rotate(usize),
    Lift(usize),
    /// Places the remaining ships at random.
    Fill,
    /// Places every ship afresh at random.
    Shuffle,
    /// Places every ship afresh where it is slow to be found. It takes about a second.
    Suggest,
    Undo,
    /// Ends a hand-over.
    Ready,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PlacingView {
    pub title: Message,
    /// What to call it in a list, unless nothing has been placed that could be lost.
    pub listing: Option<Message>,
    /// Whether the fleet is for a friend's link.
    pub is_for_link: bool,
    pub rules: Message,
    /// Until [`PlacingCommand::Ready`], the board is empty and only this should be acted on.
    pub hand_over: Option<HandOver>,
    pub board: BoardView,
    pub next_unplaced: Option<usize>,
    /// Why the placing cannot be finished yet.
    pub unfinished: Option<Message>,
    /// What finishing leads to, for its button.
    pub finish: Message,
    pub can_undo: bool,
}

/// The screen between two people's turns.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HandOver {
    pub text: Message,
    pub button: Message,
}

impl HandOver {
    /// Between friends, the hand-over to this side.
    pub(super) fn to(mode: &Mode, side: Side) -> Option<Self> {
        let (name, other) = (friend(mode, side)?, friend(mode, side.other())?);
        let button = Say::IAm { name: name.clone() }.into();
        Some(Self { text: Say::OverTo { name, other }.into(), button })
    }
}

impl Placing {
    fn new(rules: Rules, seed: u64, purpose: Purpose) -> Self {
        let spans = vec![None; rules.fleet().ships().len()];
        Self {
            rules,
            seed,
            purpose,
            spans,
            earlier: Vec::new(),
            draws: 0,
            is_seeded: false,
            is_ready: false,
        }
    }

    pub(super) fn for_link(rules: Rules, seed: u64, from: Name, score: Option<Score>) -> Self {
        Self::new(rules, seed, Purpose::Link { from, score })
    }

    /// A stage of the ladder, with every ship in a place already.
    pub fn for_stage(stage: LadderStage, seed: u64, debug: bool) -> Result<Self, Message> {
        let Setup { rules, seed, mode } = stage.setup(seed, debug)?;
        let mut placing = Self::new(rules, seed, Purpose::Game { mode, first: None });
        placing.apply(PlacingCommand::Fill)?;
        placing.earlier.clear();
        Ok(placing)
    }

    /// The player's fleet of a game that has not begun, to be laid out again.
    pub(super) fn reopened(Setup { rules, seed, mode }: Setup, layout: &Layout) -> Self {
        let spans = layout.ships().iter().map(|ship| Some(ship.span())).collect();
        // The first draw is the layout that a stage starts with, so Shuffle must not repeat it.
        Self { spans, draws: 1, ..Self::new(rules, seed, Purpose::Game { mode, first: None }) }
    }

    pub fn to_text(&self) -> String {
        FORMAT.write(self)
    }

    /// Between friends it opens on a hand-over, since anyone may be looking.
    pub fn from_text(text: &str) -> Result<Self, StoredError> {
        let placing: Self = FORMAT.read(text)?;
        let ships = placing.rules.fleet().ships().len();
        if placing.earlier.iter().chain([&placing.spans]).any(|spans| spans.len() != ships) {
            return Err(FORMAT.damaged(Say::OtherFleet));
        }
        placing.draft().map_err(|cause| FORMAT.damaged(cause))?;
        Ok(placing)
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whether the layout must be kept from a second person at this screen.
    pub fn is_secret(&self) -> bool {
        self.name().is_some()
    }

    /// The ships so far, for a front end that shows where one could go.
    pub fn draft(&self) -> Result<Draft, Message> {
        Draft::resume(self.rules, self.seed, self.stream(), &self.spans).map_err(Message::from)
    }

    /// How well the fleet is hidden, in words. It takes a moment.
    pub fn rating(&self) -> Result<Message, Message> {
        let rating = Rating::of(&self.rules, &self.layout()?, Games::Quick, 0)?;
        Ok(rating_summary(&rating, self.lettering()))
    }

    /// The direction of a ship that is drawn this way.
    pub fn direction(&self, vertical: bool) -> Direction {
        let runs_south = vertical != self.lettering().has_letters_on_top();
        if runs_south { Direction::South } else { Direction::East }
    }

    /// How a ship on this span is drawn.
    pub fn place_of(&self, span: Span) -> Place {
        Place::of(span, self.lettering())
    }

    pub fn apply(&mut self, command: PlacingCommand) -> Result<(), Message> {
        let mut draft = self.draft()?;
        let in_fleet =
            |ship: usize| (ship < self.spans.len()).then_some(ship).ok_or(Say::NoSuchShip);
        match command {
            PlacingCommand::Ready => self.is_ready = true,
            _ if let Some(hand_over) = self.hand_over() => return Err(hand_over.text),
            PlacingCommand::Place { ship, start, vertical } => {
                draft.place(in_fleet(ship)?, start, self.direction(vertical))?;
            }
            PlacingCommand::Rotate(ship) => draft.rotate(in_fleet(ship)?)?,
            PlacingCommand::Lift(ship) => drop(draft.lift(in_fleet(ship)?)),
            PlacingCommand::Fill | PlacingCommand::Shuffle => {
                let fills = command == PlacingCommand::Fill;
                if fills { draft.fill() } else { draft.shuffle() }?;
                self.draws = self.draws.wrapping_add(1);
            }
            PlacingCommand::Suggest => {
                let seed = Random::new(self.seed, "suggestion", self.stream()).bits();
                let layout = suggest_layout(&self.rules, seed)?;
                let spans: Vec<_> = layout.ships().iter().map(|ship| Some(ship.span())).collect();
                draft = Draft::resume(self.rules, self.seed, 0, &spans)?;
                self.draws = self.draws.wrapping_add(1);
            }
            PlacingCommand::Undo => {
                self.spans = self.earlier.pop().ok_or(Say::NothingToUndo)?;
                return Ok(());
            }
        }
        let spans: Vec<_> = draft.places().iter().map(|ship| ship.map(Ship::span)).collect();
        if spans != self.spans {
            self.earlier.push(std::mem::replace(&mut self.spans, spans));
        }
        Ok(())
    }

    /// Goes on, once every ship has a place.
    pub fn finish(&self) -> Result<Stage, Message> {
        let layout = self.layout()?;
        let Self { rules, seed, .. } = *self;
        let (mode, layouts) = match self.purpose.clone() {
            Purpose::Link { from, score } => {
                return Ok(Stage::Challenge(Challenge { rules, layout, from, score }.into()));
            }
            Purpose::Game { mode: mode @ Mode::Friends { .. }, first: None } => {
                let purpose = Purpose::Game { mode, first: Some(layout.to_string()) };
                return Ok(Stage::Placing(Self::new(rules, seed, purpose).into()));
            }
            Purpose::Game { mode, first: None } => (mode, [Some(layout), None]),
            Purpose::Game { mode, first: Some(first) } => {
                (mode, [Some(Layout::parse(&rules, &first)?), Some(layout)])
            }
        };
        Ok(Stage::Battle(Battle::start(Setup { rules, seed, mode }, layouts)?.into()))
    }

    pub fn view(&self) -> PlacingView {
        let (hand_over, hidden) = (self.hand_over(), vec![None; self.spans.len()]);
        let shown = if hand_over.is_some() { &hidden } else { &self.spans };
        let left = self.ships_left();
        let (listing, finish) = match &self.purpose {
            Purpose::Link { .. } => {
                let game = Say::ForLink { rules: rules::title(&self.rules) }.into();
                (Say::Listing { game, left }, Say::MakeLink)
            }
            Purpose::Game { mode, first: Some(_) } => {
                (Say::SecondFleet { game: title(mode, &self.rules) }, Say::Hide)
            }
            Purpose::Game { mode, first: None } => {
                let finish = if self.is_secret() { Say::Hide } else { Say::Start };
                (Say::Listing { game: title(mode, &self.rules), left }, finish)
            }
        };
        let is_begun = left < self.spans.len() || self.side() == Side::Second;
        PlacingView {
            title: self.name().map_or(Say::Title, |name| Say::TitleFor { name }).into(),
            listing: is_begun.then(|| listing.into()),
            is_for_link: self.mode().is_none(),
            rules: rules::summary(&self.rules),
            board: BoardView::placed(self.rules, shown, self.lettering()),
            hand_over,
            next_unplaced: self.spans.iter().position(Option::is_none),
            unfinished: (left > 0).then(|| Say::Unfinished { left }.into()),
            finish: finish.into(),
            can_undo: !self.earlier.is_empty(),
        }
    }

    /// The fleet, once every ship has a place.
    pub fn layout(&self) -> Result<Layout, Message> {
        Ok(self.draft()?.layout().ok_or(Say::Unfinished { left: self.ships_left() })?)
    }

    /// The second player's random layouts must tell nothing about the first's.
    fn stream(&self) -> u64 {
        u64::from(self.draws) | u64::from(self.side() == Side::Second) << 32
    }

    fn lettering(&self) -> Lettering {
        Lettering::usual(&self.rules)
    }

    fn side(&self) -> Side {
        let is_second = matches!(self.purpose, Purpose::Game { first: Some(_), .. });
        if is_second { Side::Second } else { Side::First }
    }

    fn mode(&self) -> Option<&Mode> {
        let Purpose::Game { mode, .. } = &self.purpose else { return None };
        Some(mode)
    }

    /// Between friends, who is placing.
    fn name(&self) -> Option<Message> {
        friend(self.mode()?, self.side())
    }

    fn hand_over(&self) -> Option<HandOver> {
        HandOver::to(self.mode()?, self.side()).filter(|_| !self.is_ready)
    }

    fn ships_left(&self) -> usize {
        self.spans.iter().filter(|span| span.is_none()).count()
    }
}
