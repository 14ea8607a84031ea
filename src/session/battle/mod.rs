//! A game as people play it: who moves each side, help, and what each may see.

mod ending;
mod learning;
mod outside;
mod replay;
#[cfg(test)]
mod tests;
mod view;

use serde::{Deserialize, Serialize};

pub use ending::{BestLine, Ending, Par, ParView};
pub use outside::Outside;
pub use replay::ReplayView;
pub use view::{BattleView, Calls, GameSummary, HintView, Phase};

use super::board::sure_water;
use super::{Choices, Placing, Refusal, Stage, wording};
use crate::analysis::is_forced;
use crate::game::{Game, Mode, Name, Save, Score, Setup, Side};
use crate::inference::{Budget, odds};
use crate::players::Strategy;
use crate::position::{Log, Position};
use crate::puzzle::{Puzzle, PuzzleId};
use crate::rules::{Cell, Layout, Lettering, Turns};
use crate::solver;

/// The most cells on which `master` plays a whole game quickly, and a search is sure to be quick.
const SMALL_AREA: usize = 128;

#[derive(Debug, Clone, PartialEq)]
pub struct Battle {
    save: Save,
    unsaved: Unsaved,
    allows_wasted_shots: bool,
}

/// What lasts only while the game stays on the screen. A front end that keeps no [`Battle`] between
/// commands passes this back unread, and drops it on leaving.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Unsaved {
    /// The number of turns in the game that the rest is about.
    turns: usize,
    /// Between friends, the side that has said that only it can see the screen.
    seated: Option<Side>,
    /// The cells of the volley that is being put together.
    marked: Vec<Cell>,
    hint: Option<HintView>,
    notice: Option<String>,
    lettering: Option<Lettering>,
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum BattleCommand {
    /// Fires at the cell. If the turn has several shots, it marks or unmarks the cell instead.
    Aim(Cell),
    /// Fires the marked cells as one volley.
    FireMarked,
    /// Fires a whole volley.
    Fire(Vec<Cell>),
    /// Lets the computer take its turn, which may be slow. Give it in [`Phase::Thinking`].
    Advance,
    /// Takes the certain hits on a fleet that is cornered.
    Finish,
    /// Takes back the player's last volley, and the replies to it.
    Undo,
    Hint,
    /// Notes that the player is about to see the heat map, which is help.
    ShowHeat,
    /// Notes that the player is about to see the computer's layout on leaving.
    GiveUp,
    /// Ends a hand-over.
    Ready,
    TurnLetters,
}

impl Battle {
    /// A new game. A fleet that is given no layout draws its own.
    pub fn start(setup: Setup, layouts: [Option<Layout>; 2]) -> Result<Self, Refusal> {
        let game = setup.start(layouts).map_err(Refusal::new)?;
        let helped = matches!(setup.mode, Mode::Computer(computer) if computer.debug);
        Ok(Self::resume(Save { setup, game, helped, memory: None }, Unsaved::default()))
    }

    pub fn of_puzzle(id: PuzzleId) -> Result<Self, Refusal> {
        let puzzle = Puzzle::get(id).ok_or(Refusal::new(format!("there is no puzzle {id}")))?;
        let mode = Mode::Puzzle { puzzle: id };
        Self::start(Setup { rules: puzzle.rules, seed: 0, mode }, [None, None])
    }

    /// Goes on with a game. What was unsaved is dropped if the game has moved on since.
    pub fn resume(save: Save, unsaved: Unsaved) -> Self {
        let mut battle = Self { save, unsaved, allows_wasted_shots: false };
        if battle.unsaved.turns != battle.game().turns().len() {
            battle.unsaved.seated = None;
            battle.turn_changed();
        }
        battle
    }

    /// Lets a shot fall on water that the touch rule keeps clear, as a program that plays expects.
    /// Otherwise it is refused, and costs no turn.
    pub fn allow_wasted_shots(&mut self) {
        self.allows_wasted_shots = true;
    }

    /// Shows or hides the computer's ships, where it has any. Showing them is help.
    pub fn set_debug(&mut self, debug: bool) {
        if let Mode::Computer(computer) = &mut self.save.setup.mode {
            computer.debug = debug;
            self.save.helped |= debug;
        }
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    pub fn unsaved(&self) -> &Unsaved {
        &self.unsaved
    }

    pub fn setup(&self) -> &Setup {
        &self.save.setup
    }

    /// The whole game, secrets included. A screen draws [`Battle::view`].
    pub fn game(&self) -> &Game {
        &self.save.game
    }

    pub fn is_over(&self) -> bool {
        self.game().winner().is_some()
    }

    /// Whether the next command should be [`BattleCommand::Advance`].
    pub fn awaits_computer(&self) -> bool {
        self.game().to_move().is_some_and(|side| self.setup().shooter(side).is_some())
    }

    /// A side's shots, for advice or as a log.
    pub fn position(&self, side: Side) -> Log {
        self.save.game.log(side)
    }

    /// Another game like this one: the same puzzle, or the same choices with a new seed.
    pub fn again(&self, seed: u64) -> Result<Stage, Refusal> {
        match (&self.setup().mode, Choices::of(self.setup())) {
            (_, Some(choices)) => choices.start(seed),
            (&Mode::Puzzle { puzzle }, _) => Ok(Stage::Battle(Self::of_puzzle(puzzle)?.into())),
            _ => Err(Refusal::new("this layout is no longer a secret; send one of your own back")),
        }
    }

    /// Starts on a layout to send back to a friend, with the score against theirs.
    pub fn reply(&self, from: Name, seed: u64) -> Placing {
        let score = self.par().filter(|_| self.is_over()).map(|par| Score {
            shots: self.game().shots_of(Side::First).len(),
            par: par.shots,
            helped: self.save.helped,
        });
        Placing::for_link(self.setup().rules, seed, from, score)
    }

    pub fn apply(&mut self, command: BattleCommand) -> Result<(), Refusal> {
        self.apply_with(command, &mut ())
    }

    /// The same, with bots at hand for the parts that the setup gives them.
    pub fn apply_with(
        &mut self,
        command: BattleCommand,
        outside: &mut dyn Outside,
    ) -> Result<(), Refusal> {
        self.unsaved.notice = None;
        match command {
            BattleCommand::Aim(cell) if self.game().volley_size() > 1 => self.mark(cell)?,
            BattleCommand::Aim(cell) => self.fire(&[cell], outside)?,
            BattleCommand::FireMarked => self.fire(&self.unsaved.marked.clone(), outside)?,
            BattleCommand::Fire(volley) => self.fire(&volley, outside)?,
            BattleCommand::Advance => self.advance(outside)?,
            BattleCommand::Finish => self.finish(outside)?,
            BattleCommand::Undo => self.undo()?,
            BattleCommand::Hint => self.hint()?,
            BattleCommand::ShowHeat => self.save.helped |= !self.is_over(),
            // A dodging fleet is not bound to stay where it was seen.
            BattleCommand::GiveUp => self.save.helped |= !self.is_over() && !self.setup().dodges(),
            BattleCommand::Ready => self.unsaved.seated = self.game().to_move(),
            BattleCommand::TurnLetters => {
                self.unsaved.lettering = Some(self.lettering().next(self.setup().rules.size()));
            }
        }
        Ok(())
    }

    /// What the person to move knows, if it is a person's turn and they are at the screen.
    fn target(&self) -> Result<&Position, Refusal> {
        let side = self.game().to_move().ok_or(Refusal::new("the game is over"))?;
        if self.awaits_computer() {
            return Err(Refusal::new("it is the computer's turn"));
        }
        match self.hand_over() {
            Some(hand_over) => Err(Refusal::new(hand_over.text)),
            None => self.game().view(side).target.ok_or(Refusal::new("there is nothing to shoot")),
        }
    }

    /// Whether the person to move could have these cells in a volley.
    pub fn check_cells(&self, cells: &[Cell]) -> Result<(), Refusal> {
        let target = self.target()?;
        self.game().check_cells(cells).map_err(|cause| self.refusal(cause))?;
        let water = sure_water(target);
        let has_choice = target.open_cells().count() - water.len() >= self.game().volley_size();
        match cells.iter().find(|&&cell| water.contains(cell)) {
            Some(cell) if has_choice && !self.allows_wasted_shots => {
                Err(self.refusal(format!("{cell} must be water, since ships do not touch")))
            }
            _ => Ok(()),
        }
    }

    fn mark(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.check_cells(&[cell])?;
        let (size, marked) = (self.game().volley_size(), &mut self.unsaved.marked);
        match marked.iter().position(|&other| other == cell) {
            Some(index) => drop(marked.remove(index)),
            None if marked.len() < size => marked.push(cell),
            None => {
                return Err(Refusal::new(format!("all {size} are marked; fire, or unmark one")));
            }
        }
        Ok(())
    }

    fn fire(&mut self, volley: &[Cell], outside: &mut dyn Outside) -> Result<(), Refusal> {
        self.check_cells(volley)?;
        self.play(volley, outside)
    }

    fn advance(&mut self, outside: &mut dyn Outside) -> Result<(), Refusal> {
        let Some(side) = self.game().to_move() else { return Ok(()) };
        let seed = self.setup().seed_for("shooter");
        match self.setup().shooter(side).zip(self.game().view(side).target) {
            Some((shooter, target)) => {
                if let Some(volley) = self.bots_volley(outside)? {
                    return self.play(&volley, outside);
                }
                let (prior, shots) = (self.prior_for(shooter), self.game().volley_size());
                self.play(&shooter.choose_volley_given(target, &prior, shots, seed), outside)?;
                self.note_stand_in(self.setup().bots().shooter);
                Ok(())
            }
            None => Ok(()),
        }
    }

    fn play(&mut self, volley: &[Cell], outside: &mut dyn Outside) -> Result<(), Refusal> {
        self.game().check_volley(volley).map_err(|cause| self.refusal(cause))?;
        let is_for_bot = self.setup().bots().defender && self.game().to_move() == Some(Side::First);
        let witness = if is_for_bot { self.bots_witness(volley, outside)? } else { None };
        match &witness {
            Some(witness) => self.save.game.play_against(volley, witness),
            None => self.save.game.fire_volley(volley).ok(),
        }
        .ok_or(Refusal::new("the bot's fleet does not fit its earlier answers"))?;
        self.turn_changed();
        self.note_stand_in(is_for_bot && witness.is_none());
        Ok(())
    }

    fn turn_changed(&mut self) {
        let Unsaved { seated, lettering, .. } = self.unsaved;
        let seated = seated.filter(|&side| self.game().to_move() == Some(side));
        let turns = self.game().turns().len();
        self.unsaved = Unsaved { turns, seated, lettering, ..Unsaved::default() };
    }

    /// The hits that are left, if the fleet can no longer dodge any and their order cannot matter.
    fn certain_hits(&self) -> Option<Vec<Cell>> {
        let (setup, target) = (self.setup(), self.target().ok()?);
        let is_quick = setup.rules.size().area() <= SMALL_AREA;
        if !(setup.is_solo() && setup.dodges() && is_quick) || setup.rules.turns() == Turns::Salvo {
            return None;
        }
        let witness = self.game().second().witness();
        let left = || target.open_cells().filter(|&cell| witness.ship_at(cell).is_some());
        left().all(|cell| is_forced(target, cell)).then(|| left().collect())
    }

    fn finish(&mut self, outside: &mut dyn Outside) -> Result<(), Refusal> {
        let hits = self.certain_hits().ok_or(Refusal::new("the fleet is not cornered yet"))?;
        hits.into_iter().try_for_each(|cell| self.play(&[cell], outside))
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        if self.is_between_friends() {
            return Err(Refusal::new("between friends a shot stands, since its answer was heard"));
        }
        let last = self.game().turns_of(Side::First).next_back();
        let last = last.ok_or(Refusal::new("there is no shot to take back"))?;
        let cells = wording::listed(last.shots.iter().map(|it| self.lettering().name(it.cell)));
        while self.save.game.undo().is_some_and(|turn| turn.side != Side::First) {}
        self.turn_changed();
        self.unsaved.notice = Some(format!("Took back {cells}."));
        self.save.helped = true;
        Ok(())
    }

    /// Suggests a volley from the answers alone. In a puzzle it is proven best.
    fn hint(&mut self) -> Result<(), Refusal> {
        let (target, seed) = (self.target()?, self.setup().seed_for("adviser"));
        let cells = match self.puzzle().and_then(|_| solver::corner(target).ok()) {
            Some(proof) => proof.solution.into_iter().take(1).collect(),
            None => Strategy::Master.choose_volley(target, self.game().volley_size(), seed),
        };
        let odds = odds(target, Budget::MOVE, seed).ok().filter(|odds| odds.is_known());
        let aim =
            if self.setup().dodges() { wording::Aim::Cornering } else { wording::Aim::Hitting };
        self.unsaved.hint = Some(HintView::new(cells, aim, odds.as_ref(), self.lettering()));
        self.save.helped = true;
        Ok(())
    }

    fn is_between_friends(&self) -> bool {
        matches!(self.setup().mode, Mode::Friends { .. })
    }

    fn lettering(&self) -> Lettering {
        let rules = &self.setup().rules;
        let chosen = self.unsaved.lettering.filter(|lettering| lettering.suits(rules.size()));
        chosen.unwrap_or(Lettering::usual(rules))
    }

    fn refusal(&self, cause: impl ToString) -> Refusal {
        Refusal::new(wording::relettered(cause, self.lettering()))
    }
}
