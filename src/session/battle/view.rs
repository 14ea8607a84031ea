//! A battle as whoever is at the screen may see it.

use serde::{Deserialize, Serialize};

use super::{Battle, Ending};
use crate::analysis::is_forced;
use crate::game::{Level, Mode, Side, Turn};
use crate::inference::Odds;
use crate::puzzle::Puzzle;
use crate::rules::{Cell, Lettering, Turns};
use crate::session::board::{BoardView, ShotView};
use crate::session::{HandOver, wording};

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct BattleView {
    pub summary: GameSummary,
    pub phase: Phase,
    /// What to do next, in a few words.
    pub prompt: String,
    /// What the game is about, until the first shot; a lesson stays to the end.
    pub briefing: Option<String>,
    /// Whether the briefing is a lesson.
    pub is_lesson: bool,
    pub rules: String,
    /// Whether the save would show one friend the other's layout, and so must not be offered.
    pub is_secret: bool,
    /// Whether the game allows undo at all.
    pub has_undo: bool,
    pub target: BoardView,
    pub target_title: String,
    /// The viewer's own waters, unless there is no return fire or the screen is changing hands.
    pub own: Option<BoardView>,
    pub own_title: String,
    /// The viewer's last volley, and then the other side's since.
    pub calls: Vec<Calls>,
    pub marked: Vec<Cell>,
    pub hint: Option<HintView>,
    /// What the last command came to.
    pub notice: Option<String>,
    /// The viewer's shots as a log, for [`HeatView::of_log`](crate::session::HeatView::of_log).
    pub position: String,
    /// The words that lead up to the count of layouts.
    pub count_lead: &'static str,
    pub can_undo: bool,
}

/// A game in a list of games. It holds no secret.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GameSummary {
    pub title: String,
    /// Such as `12 shots, with help`.
    pub progress: String,
    /// Such as `Won`, once the game is over. It suits someone else's game too.
    pub result: Option<String>,
    /// The puzzle that it is a try at.
    pub puzzle: Option<String>,
    /// Whether it plays itself, and so should be paced and need not be kept.
    pub is_demonstration: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Phase {
    /// The viewer is to name `volley` cells. If the fleet is `cornered`, one command finishes it.
    Aiming {
        volley: usize,
        cornered: bool,
    },
    /// The computer is to move.
    Thinking,
    HandOver(HandOver),
    Over(Ending),
}

/// One side's latest shots.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Calls {
    pub who: String,
    pub shots: Vec<ShotView>,
    /// Why there are none, if that needs saying.
    pub note: Option<&'static str>,
    /// How the race stands: the side's hits so far, and the hits that win.
    pub hits: (usize, usize),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HintView {
    pub cells: Vec<Cell>,
    /// The first cell's chance of a hit, if it could be worked out, and whether it was counted.
    pub chance: Option<(f64, bool)>,
    pub text: String,
}

impl HintView {
    pub(super) fn new(
        cells: Vec<Cell>,
        aim: wording::Aim,
        odds: Option<&Odds>,
        lettering: Lettering,
    ) -> Self {
        let first = odds.zip(cells.first());
        let chance = first.map(|(odds, &cell)| (odds.probability[cell], odds.is_exact()));
        let text = wording::suggestion("Try", aim, &cells, odds, lettering);
        Self { cells, chance, text }
    }
}

impl Battle {
    /// Whether the save holds a person's layout that a player must not see yet.
    pub fn is_secret(&self) -> bool {
        let is_challenge = matches!(self.setup().mode, Mode::Challenge { .. });
        (self.is_between_friends() || is_challenge) && !self.is_over()
    }

    pub fn view(&self) -> BattleView {
        let (game, viewer, phase) = (self.game(), self.viewer(), self.phase());
        let own = game.view(viewer).own.filter(|_| !matches!(phase, Phase::HandOver(_)));
        let fleet_of = |side| self.setup().mode.friend(side).map(|name| format!("{name}'s fleet"));
        let sender = match &self.setup().mode {
            Mode::Challenge { from, .. } => Some(format!("{}'s fleet", from.or("Your friend"))),
            _ => None,
        };
        BattleView {
            summary: self.summary(),
            prompt: self.prompt(&phase),
            briefing: self.briefing(),
            is_lesson: self.puzzle().is_some_and(|puzzle| puzzle.lesson().is_some()),
            rules: wording::rules_summary(&self.setup().rules),
            is_secret: self.is_secret(),
            has_undo: !self.is_between_friends(),
            target: self.target_board(viewer),
            target_title: fleet_of(viewer.other()).or(sender).unwrap_or("Enemy waters".into()),
            own: own.map(|(layout, shots)| BoardView::showing(shots, layout, self.lettering())),
            own_title: fleet_of(viewer).unwrap_or("Your fleet".into()),
            calls: self.calls(viewer, &phase),
            marked: self.unsaved.marked.clone(),
            hint: self.unsaved.hint.clone(),
            notice: self.unsaved.notice.clone(),
            position: self.position(viewer).to_string(),
            count_lead: match self.setup().dodges() {
                true => "The fleet can still claim",
                false => "The answers leave room for",
            },
            can_undo: !self.is_between_friends() && !game.turns().is_empty(),
            phase,
        }
    }

    pub fn summary(&self) -> GameSummary {
        let setup = self.setup();
        let rules = wording::rules_title(&setup.rules);
        let title = match &setup.mode {
            &Mode::Computer(computer) => match (Level::of(computer), computer.names()) {
                (Some(level), _) => format!("{} · {rules}", wording::level_title(level)),
                (None, (defender, Some(shooter))) => format!("{defender} + {shooter} · {rules}"),
                (None, (defender, None)) => format!("{defender} solo · {rules}"),
            },
            Mode::Friends { .. } => {
                format!("{} and {} · {rules}", self.name(Side::First), self.name(Side::Second))
            }
            Mode::Challenge { from, .. } => format!("From {} · {rules}", from.or("a friend")),
            &Mode::Puzzle { puzzle } => wording::puzzle_title(puzzle),
            Mode::Demonstration => format!("Demonstration · {rules}"),
        };
        let par = self.puzzle().map(|it| format!(", par {}", it.par)).unwrap_or_default();
        let shots = wording::counted(self.game().shots_of(self.viewer()).len(), "shot");
        GameSummary {
            title,
            progress: format!("{shots}{par}{}", self.help_note()),
            result: self.game().winner().map(|winner| match setup.mode.friend(winner) {
                Some(name) => format!("{name} won"),
                None if setup.is_solo() => "Sunk".into(),
                None => if winner == Side::First { "Won" } else { "Lost" }.into(),
            }),
            puzzle: self.puzzle().map(|puzzle| puzzle.id.to_string()),
            is_demonstration: setup.mode == Mode::Demonstration,
        }
    }

    /// The side whose shots are on show. While the screen changes hands it is the one that has just
    /// fired, whose target both players know.
    pub fn viewer(&self) -> Side {
        let last = self.game().turns().last().map(|turn| turn.side);
        let friend = self.unsaved.seated.or(last).filter(|_| self.is_between_friends());
        friend.unwrap_or(Side::First)
    }

    /// Whether the second side's layout is on show before the end.
    pub fn shows_ships(&self) -> bool {
        match self.setup().mode {
            // A bot shows its layout only once it has been shot at.
            Mode::Computer(computer) if computer.bots.defender => {
                computer.debug && !self.game().turns().is_empty()
            }
            Mode::Computer(computer) => computer.debug,
            ref mode => *mode == Mode::Demonstration,
        }
    }

    pub(in crate::session) fn puzzle(&self) -> Option<Puzzle> {
        self.setup().puzzle()
    }

    pub(super) fn hand_over(&self) -> Option<HandOver> {
        let next = self.game().to_move().filter(|&side| self.unsaved.seated != Some(side))?;
        let mode = &self.setup().mode;
        Some(HandOver::to(mode.friend(next)?, mode.friend(next.other())?))
    }

    pub(super) fn name(&self, side: Side) -> &str {
        let shoots_itself = self.setup().shooter(side).is_some();
        self.setup().mode.friend(side).unwrap_or(if shoots_itself { "Computer" } else { "You" })
    }

    pub(super) fn help_note(&self) -> &'static str {
        wording::help_note(self.save.helped)
    }

    fn phase(&self) -> Phase {
        if let Some(winner) = self.game().winner() {
            Phase::Over(self.ending(winner))
        } else if let Some(hand_over) = self.hand_over() {
            Phase::HandOver(hand_over)
        } else if self.awaits_computer() {
            Phase::Thinking
        } else {
            let cornered = self.certain_hits().is_some();
            Phase::Aiming { volley: self.game().volley_size(), cornered }
        }
    }

    fn prompt(&self, phase: &Phase) -> String {
        let (marked, free) = (self.unsaved.marked.len(), self.game().free_shots());
        match *phase {
            Phase::Aiming { cornered: true, .. } => {
                "Fleet cornered! Every hit is now certain.".into()
            }
            Phase::Aiming { .. } if free > 0 => {
                format!("Head start: {} left.", wording::counted(free, "free shot"))
            }
            Phase::Aiming { volley: 1, .. } => "Choose a cell to fire at.".into(),
            Phase::Aiming { volley, .. } if marked == volley => "The volley is ready.".into(),
            Phase::Aiming { volley, .. } => format!("Mark {volley} cells: {marked} so far."),
            Phase::Thinking => "The computer takes aim.".into(),
            Phase::HandOver(ref hand_over) => hand_over.text.clone(),
            Phase::Over(ref ending) => ending.headline.clone(),
        }
    }

    fn briefing(&self) -> Option<String> {
        if let Some(lesson) = self.puzzle().and_then(|puzzle| puzzle.lesson()) {
            return Some(lesson.into());
        }
        let briefing = match &self.setup().mode {
            &Mode::Computer(computer) => match self.learning_note() {
                Some(note) => note,
                None => wording::level_briefing(Level::of(computer)?, &self.setup().rules).into(),
            },
            Mode::Friends { .. } => return None,
            Mode::Challenge { from, their_score: None } => {
                format!("{} has hidden a fleet. How few shots will sink it?", from.or("A friend"))
            }
            Mode::Challenge { from, their_score: Some(score) } => {
                format!("{} Now sink theirs.", wording::friends_score(from, *score))
            }
            Mode::Puzzle { .. } => {
                "The fleet dodges while it has room. Corner it with the fewest misses.".into()
            }
            Mode::Demonstration => "Watch the ships dodge until no other layout is left.".into(),
        };
        self.game().turns().is_empty().then_some(briefing)
    }

    fn target_board(&self, viewer: Side) -> BoardView {
        let target = self.game().waters(viewer.other()).unwrap_or(self.game().second());
        let (position, lettering) = (target.position(), self.lettering());
        if self.is_over() {
            BoardView::showing(position, target.witness(), lettering)
        } else if self.shows_ships() {
            self.board_after(self.game().turns_of(viewer).next_back())
        } else {
            BoardView::hidden(position, lettering)
        }
    }

    fn calls(&self, viewer: Side, phase: &Phase) -> Vec<Calls> {
        let turns = self.game().turns();
        let last = turns.iter().rposition(|turn| turn.side == viewer);
        let latest = &turns[last.unwrap_or(0)..];
        let calls = |side: Side| {
            let turns = latest.iter().filter(|turn| turn.side == side);
            let shots: Vec<_> = turns.flat_map(|it| self.called(it, self.shows_ships())).collect();
            let earned_another = self.setup().rules.turns() == Turns::Again
                && latest.last().is_some_and(|turn| turn.shots[0].answer.struck());
            let note = match phase {
                _ if side == viewer || !shots.is_empty() => None,
                Phase::Thinking => Some("takes aim"),
                Phase::Aiming { .. } if earned_another => Some("waits: a hit shoots again"),
                _ => None,
            };
            let struck = self.game().shots_of(side).iter().filter(|shot| shot.answer.struck());
            let hits = (struck.count(), self.setup().rules.fleet().area());
            Calls { who: self.name(side).into(), shots, note, hits }
        };
        let sides = if self.setup().is_solo() { 1 } else { 2 };
        [viewer, viewer.other()].into_iter().take(sides).map(calls).collect()
    }

    /// A turn's shots. A dodge is called only where the ships can be seen, since it gives them away.
    pub(super) fn called(&self, turn: &Turn, shows_dodges: bool) -> Vec<ShotView> {
        let (setup, game) = (self.setup(), self.game());
        let is_at_dodger = turn.side == Side::First && setup.dodges();
        let dodged = if is_at_dodger && shows_dodges { game.dodged(turn.side) } else { Vec::new() };
        let shots = turn.indices().zip(&turn.shots).map(|(index, &shot)| {
            let cornered = is_at_dodger
                && shot.answer.struck()
                && is_forced(game.second().rewound(index).position(), shot.cell);
            let cry = cornered.then_some("Cornered!");
            let cry = cry.or(dodged.contains(&index).then_some("Dodged!"));
            ShotView { cry, ..ShotView::of(&setup.rules, shot, self.lettering()) }
        });
        shots.collect()
    }
}
