//! How a game ended, and how that compares with par.

use serde::Serialize;

use super::{Battle, GameSummary, SMALL_AREA};
use crate::game::{Game, Mode, Side};
use crate::players::Strategy;
use crate::puzzle::{Puzzle, PuzzleId};
use crate::rules::Cell;
use crate::session::Standing;
use crate::session::board::BoardView;
use crate::session::wording::{self, counted};

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Ending {
    /// Whether the computer won.
    pub lost: bool,
    pub headline: String,
    /// The headline for someone who did not play the game.
    pub shared_headline: String,
    /// How the fleet behaved.
    pub details: Vec<String>,
    pub seed: String,
    /// Whether [`Battle::par_view`] has more to say.
    pub has_par: bool,
    pub has_replay: bool,
    /// The sides that can be reviewed, each with a label.
    pub reviews: Vec<(Side, String)>,
    /// The label for [`Battle::again`], or `None` where [`Battle::reply`] comes next.
    pub again: Option<&'static str>,
    /// The puzzle that follows a step of the introduction, unless today's does.
    pub next_lesson: Option<String>,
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
    pub text: String,
    /// Whether par was beaten or, where that cannot be done, reached.
    pub praised: bool,
    /// The first shot that put a puzzle's par out of reach.
    pub slip: Option<String>,
    pub best_line: Option<BestLine>,
    /// The result to send to others. It gives away no cell.
    pub share: String,
}

impl ParView {
    /// The same, with what the record adds to the shared result.
    #[must_use]
    pub fn with(mut self, standing: Option<&Standing>) -> Self {
        self.share.extend(standing.map(|it| it.postscript.as_str()));
        self
    }
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct BestLine {
    pub text: String,
    /// The board once the line has been played.
    pub board: BoardView,
}

impl Battle {
    /// Par for a solo game, which can take seconds. The player's shots make no difference to it.
    pub fn par(&self) -> Option<Par> {
        if let Some(puzzle) = self.puzzle() {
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
        let shots = self.game().shots_of(Side::First);
        let standing = wording::against_par(shots.len(), par.shots);
        let text = match par.shooter {
            Some(shooter) if shots.len() < par.shots => {
                format!(
                    "Well played! {standing}: you beat the computer's {shooter} shooter, which took {}.",
                    par.shots
                )
            }
            Some(shooter) => {
                format!("{standing}: the computer's {shooter} shooter took {}.", par.shots)
            }
            None if shots.len() == par.shots => "Perfect! Par, which cannot be beaten.".into(),
            None => format!("{standing}, which is {}.", par.shots),
        };
        let puzzle = self.puzzle();
        ParView {
            text,
            praised: shots.len() < par.shots + usize::from(puzzle.is_some()),
            slip: puzzle.and_then(|puzzle| self.slip(&puzzle)),
            best_line: puzzle.and_then(|puzzle| self.best_line(&puzzle)),
            share: self.share(par),
        }
    }

    /// The sides that have fired, each with a label. A lone person's shots are `whose`.
    pub fn reviews(&self, whose: &str) -> Vec<(Side, String)> {
        let review = |side: Side| match self.name(side) {
            "You" if !self.is_between_friends() => (side, format!("{whose} shots")),
            name => (side, format!("{name}'s shots")),
        };
        let fired = Side::BOTH.into_iter().filter(|&side| !self.game().shots_of(side).is_empty());
        fired.map(review).collect()
    }

    pub(super) fn ending(&self, winner: Side) -> Ending {
        let (setup, game) = (self.setup(), self.game());
        let lost = winner == Side::Second && !self.is_between_friends();
        let shots = counted(game.shots_of(winner).len(), "shot");
        let headline = if lost {
            let left = setup.rules.fleet().area() - game.second().position().struck().len();
            format!("You lost, {} short", counted(left, "hit"))
        } else if setup.is_solo() {
            format!("Fleet sunk in {shots}")
        } else {
            format!("{} won in {shots}", self.name(winner))
        };
        let GameSummary { result, progress, .. } = self.summary();
        Ending {
            lost,
            shared_headline: format!("Shared game: {}, {progress}", result.unwrap_or_default()),
            headline: format!("{headline}{}.", self.help_note()),
            details: self.details(),
            seed: setup.seed.to_string(),
            has_par: self.has_par(),
            has_replay: setup.dodges(),
            reviews: self.reviews("Your"),
            again: match setup.mode {
                Mode::Challenge { .. } => None,
                Mode::Puzzle { .. } => Some("Try again"),
                Mode::Demonstration => Some("Watch another"),
                Mode::Computer(_) | Mode::Friends { .. } => Some("Play again"),
            },
            next_lesson: match setup.mode {
                Mode::Puzzle { puzzle: PuzzleId::Lesson(step) } => {
                    Puzzle::get(PuzzleId::Lesson(step + 1)).map(|next| next.id.to_string())
                }
                _ => None,
            },
        }
    }

    fn details(&self) -> Vec<String> {
        let dodges = match self.game().dodged(Side::First).len() {
            0 => "The fleet never had to dodge".to_owned(),
            1 => "The fleet dodged once".to_owned(),
            count => format!("The fleet dodged {count} times"),
        };
        match &self.setup().mode {
            Mode::Challenge { from, their_score } => {
                their_score.iter().map(|&score| wording::friends_score(from, score)).collect()
            }
            Mode::Friends { .. } => Vec::new(),
            _ if self.setup().dodges() => {
                vec![format!("{dodges}, and never lied: the layout shown fits every answer.")]
            }
            _ => vec!["Its ships never moved: the layout shown fits every answer.".into()],
        }
    }

    fn has_par(&self) -> bool {
        let setup = self.setup();
        setup.is_solo() && setup.mode != Mode::Demonstration && !setup.bots().defender
    }

    fn game_at_start(&self) -> Game {
        Game::between(None, self.game().second().rewound(0), 0, 0)
    }

    fn slip(&self, puzzle: &Puzzle) -> Option<String> {
        let shots: Vec<Cell> = self.game().shots_of(Side::First).iter().map(|it| it.cell).collect();
        let slip = puzzle.first_slip(&shots)?;
        let [shot, better] = [shots[slip.index], slip.better].map(|it| self.lettering().name(it));
        let number = slip.index + 1;
        Some(format!("Shot {number}, {shot}, put par out of reach; {better} would have kept it."))
    }

    fn best_line(&self, puzzle: &Puzzle) -> Option<BestLine> {
        let mut game = self.game_at_start();
        puzzle
            .solution()
            .into_iter()
            .try_for_each(|cell| game.fire_volley(&[cell]).map(drop))
            .ok()?;
        let (waters, lettering) = (game.second(), self.lettering());
        let misses = waters.position().history().iter().filter(|shot| !shot.answer.struck());
        let misses = wording::listed(misses.map(|shot| lettering.name(shot.cell)));
        Some(BestLine {
            text: format!("A best line: {misses}, and then only hits."),
            board: BoardView::showing(waters.position(), waters.witness(), lettering),
        })
    }

    fn share(&self, par: Par) -> String {
        let (title, help) = (self.summary().title, self.help_note());
        let shots = self.game().shots_of(Side::First).len();
        let score = format!("Evil Battleship, {title}: {shots} shots, par {}{help}", par.shots);
        let Some(puzzle) = self.puzzle() else { return score };
        // One tile for each miss that par needs, and one for each beyond it.
        let needed = "🟦".repeat(puzzle.par - puzzle.rules.fleet().area());
        format!("{score}\n{needed}{}💥", "🟧".repeat(shots.saturating_sub(puzzle.par)))
    }
}
