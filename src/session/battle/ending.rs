//! How a game ended, and how that compares with par.

use serde::Serialize;

use super::summary::{friend, sender};
use super::{Award, Battle, GameSummary, SMALL_AREA};
use crate::game::{Finish, Game, LadderStage, Mode, Score, Side};
use crate::message::{Message, messages};
use crate::players::Strategy;
use crate::puzzle::{Puzzle, PuzzleId};
use crate::rules::Cell;
use crate::session::board::BoardView;
use crate::session::{Standing, ladder};

messages! {
    enum EndingMessage in ending {
        Lost { hits: usize, helped: bool },
        Sunk { shots: usize, helped: bool },
        Solved { over: usize, helped: bool },
        YouWon { shots: usize, helped: bool },
        FriendWon { friend: Message, shots: usize, helped: bool },
        Shared { result: Option<Message>, progress: Message },
        Dodges { dodges: usize },
        NeverMoved,
        FriendsScore { friend: Message, shots: usize, par: usize, helped: bool },
        TryAgain,
        WatchAnother,
        PlayAgain,
        YourShots,
        PlayersShots,
        ShotsOf { name: Message },
        UnderPar { by: usize, par: usize },
        OverPar { by: usize, par: usize },
        ProvenPar { over: usize, par: usize, misses: usize },
        Slip { number: usize, cell: Cell, better: Cell },
        BestLine { misses: Vec<Cell> },
        Share { title: Message, shots: usize, par: usize, helped: bool },
        SharePuzzle { title: Message, over: usize, helped: bool, stars: String },
        Tiles { tiles: String },
    }
}
use EndingMessage as Say;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Ending {
    /// Whether the computer won.
    pub lost: bool,
    pub headline: Message,
    /// The headline for someone who did not play the game.
    pub shared_headline: Message,
    pub award: Option<Award>,
    /// At a stage, how to do better next time.
    pub goal: Option<Message>,
    /// The stage that this win has opened.
    pub next_stage: Option<LadderStage>,
    /// How the fleet behaved.
    pub details: Vec<Message>,
    pub seed: String,
    /// Whether [`Battle::par_view`] has more to say.
    pub has_par: bool,
    pub has_replay: bool,
    /// The sides that can be reviewed, each with a label.
    pub reviews: Vec<(Side, Message)>,
    /// The label for another game like it, or `None` where [`Battle::reply`] comes next.
    pub again: Option<Message>,
    /// The puzzle that follows a step of the introduction, unless today's does.
    #[cfg_attr(feature = "typescript", ts(type = "string | null"))]
    pub next_lesson: Option<PuzzleId>,
}

/// The score to beat in a solo game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Par {
    /// Who set it against the same defender. A puzzle's par is proven instead.
    pub shooter: Option<Strategy>,
    pub shots: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ParView {
    pub text: Message,
    /// Whether par was beaten or, where that cannot be done, reached.
    pub praised: bool,
    /// The first shot that put a puzzle's par out of reach.
    pub slip: Option<Message>,
    pub best_line: Option<BestLine>,
    /// The result to send to others, line by line. It gives away no cell.
    pub share: Vec<Message>,
}

impl ParView {
    /// The same, with what the record adds to the shared result.
    #[must_use]
    pub fn with(mut self, standing: Option<&Standing>) -> Self {
        self.share.extend(standing.and_then(|it| it.postscript.clone()));
        self
    }
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct BestLine {
    pub text: Message,
    /// The board once the line has been played.
    pub board: BoardView,
}

impl Battle {
    /// Par for a solo game, which can take seconds. The player's shots make no difference to it.
    pub fn par(&self) -> Option<Par> {
        if let Some(puzzle) = self.setup().puzzle() {
            return Some(Par { shooter: None, shots: puzzle.par });
        }
        let setup = Some(self.setup()).filter(|_| self.has_par())?;
        let is_small = setup.rules.size().area() <= SMALL_AREA;
        let shooter = if is_small { Strategy::Master } else { Strategy::Density };
        let (mut game, seed) = (self.game_at_start(), setup.seed_for("adviser"));
        while game.winner().is_none() {
            let volley = shooter.choose_volley(game.second().position(), game.volley_size(), seed);
            game.fire_volley(&volley).ok()?;
        }
        Some(Par { shooter: Some(shooter), shots: game.shots_of(Side::First).len() })
    }

    /// A finished game against [its par](Battle::par). For a puzzle this takes a proof.
    pub fn par_view(&self, par: Par) -> ParView {
        let (shots, puzzle) = (self.game().shots_of(Side::First).len(), self.setup().puzzle());
        let (by, par) = (shots.abs_diff(par.shots), par.shots);
        let text = match puzzle.map(|it| it.par_misses()) {
            Some(par) => Say::ProvenPar { over: by, par, misses: par + by },
            None if shots < par => Say::UnderPar { by, par },
            None => Say::OverPar { by, par },
        };
        let (title, helped) = (self.summary().title, self.save.helped);
        let score = match self.award() {
            Some(award) => Say::SharePuzzle { title, over: by, helped, stars: award.stars.signs() },
            None => Say::Share { title, shots, par, helped },
        };
        // One tile for each miss that par needs, and one for each beyond it.
        let tiles = puzzle.map(|it| "🟦".repeat(it.par_misses()) + &"🟧".repeat(by));
        let share = [score].into_iter().chain(tiles.map(|tiles| Say::Tiles { tiles }));
        ParView {
            text: text.into(),
            praised: shots < par + usize::from(puzzle.is_some()),
            slip: puzzle.and_then(|puzzle| self.slip(&puzzle)),
            best_line: puzzle.and_then(|puzzle| self.best_line(&puzzle)),
            share: share.map(Message::from).collect(),
        }
    }

    /// The sides that have fired, each with a label that suits anyone's game unless it `is_own`.
    pub fn reviews(&self, is_own: bool) -> Vec<(Side, Message)> {
        let label = |side| match self.is_between_friends() || self.setup().shooter(side).is_some() {
            true => Say::ShotsOf { name: self.name(side) },
            false if is_own => Say::YourShots,
            false => Say::PlayersShots,
        };
        let fired = Side::BOTH.into_iter().filter(|&side| !self.game().shots_of(side).is_empty());
        fired.map(|side| (side, label(side).into())).collect()
    }

    pub(super) fn ending(&self, winner: Side) -> Ending {
        let (setup, game, helped) = (self.setup(), self.game(), self.save.helped);
        let lost = winner == Side::Second && !self.is_between_friends();
        let shots = game.shots_of(winner).len();
        let hits = setup.rules.fleet().area() - game.second().position().struck().len();
        let headline = match friend(&setup.mode, winner) {
            Some(friend) => Say::FriendWon { friend, shots, helped },
            None if lost => Say::Lost { hits, helped },
            None if let Some(Puzzle { par, .. }) = setup.puzzle() => {
                Say::Solved { over: shots.saturating_sub(par), helped }
            }
            None if setup.is_solo() => Say::Sunk { shots, helped },
            None => Say::YouWon { shots, helped },
        };
        let again = match setup.mode {
            Mode::Challenge { .. } => None,
            Mode::Puzzle { .. } => Some(Say::TryAgain),
            Mode::Computer(_) if setup.stage().is_some() => Some(Say::TryAgain),
            Mode::Demonstration => Some(Say::WatchAnother),
            Mode::Computer(_) | Mode::Friends { .. } => Some(Say::PlayAgain),
        };
        let GameSummary { result, progress, puzzle, stage, .. } = self.summary();
        let (award, own_stage) =
            (self.award(), stage.filter(|_| self.save.finish == Some(Finish::Here)));
        let stars = award.as_ref().map_or(0, |award| award.stars.earned);
        Ending {
            lost,
            shared_headline: Say::Shared { result, progress }.into(),
            headline: headline.into(),
            award,
            goal: own_stage.and_then(|stage| ladder::next_goal(stage, stars, helped)),
            next_stage: own_stage.filter(|_| !lost).and_then(LadderStage::next),
            details: self.details().into_iter().collect(),
            seed: setup.seed.to_string(),
            has_par: self.has_par(),
            has_replay: setup.dodges(),
            reviews: self.reviews(true),
            again: again.map(Message::from),
            next_lesson: puzzle.and_then(PuzzleId::next_lesson),
        }
    }

    /// How the sender of this fleet did against the player's.
    pub(super) fn friends_score(&self) -> Option<Message> {
        let Mode::Challenge { from, their_score } = &self.setup().mode else { return None };
        let Score { shots, par, helped } = (*their_score)?;
        Some(Say::FriendsScore { friend: sender(from), shots, par, helped }.into())
    }

    fn details(&self) -> Option<Message> {
        match self.setup().mode {
            Mode::Challenge { .. } | Mode::Friends { .. } => self.friends_score(),
            _ if self.setup().dodges() => {
                Some(Say::Dodges { dodges: self.game().dodged(Side::First).len() }.into())
            }
            _ => Some(Say::NeverMoved.into()),
        }
    }

    fn has_par(&self) -> bool {
        let setup = self.setup();
        setup.is_solo() && setup.mode != Mode::Demonstration && !setup.bots().defender
    }

    fn game_at_start(&self) -> Game {
        Game::between(None, self.game().second().rewound(0), 0, 0)
    }

    fn slip(&self, puzzle: &Puzzle) -> Option<Message> {
        let shots: Vec<Cell> = self.game().shots_of(Side::First).iter().map(|it| it.cell).collect();
        let slip = puzzle.first_slip(&shots)?;
        let (number, cell) = (slip.index + 1, shots[slip.index]);
        Some(self.say(Say::Slip { number, cell, better: slip.better }))
    }

    fn best_line(&self, puzzle: &Puzzle) -> Option<BestLine> {
        let mut game = self.game_at_start();
        for cell in puzzle.solution() {
            game.fire_volley(&[cell]).ok()?;
        }
        let (waters, lettering) = (game.second(), self.lettering());
        let misses = waters.position().history().iter().filter(|shot| !shot.answer.struck());
        Some(BestLine {
            text: self.say(Say::BestLine { misses: misses.map(|shot| shot.cell).collect() }),
            board: BoardView::showing(waters.position(), waters.witness(), lettering)
                .with_dodges(&game, Side::First),
        })
    }
}
