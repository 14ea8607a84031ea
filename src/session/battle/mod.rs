//! A game as people play it: who moves each side, help, and what each may see.

mod award;
#[cfg(test)]
mod drama_tests;
mod effect;
mod ending;
mod hint;
mod learning;
mod meter;
mod news;
mod outside;
mod remark;
mod replay;
mod status;
pub(super) mod summary;
#[cfg(test)]
mod tests;
mod view;

use serde::{Deserialize, Serialize};

pub use award::Award;
pub use effect::BattleEffect;
pub use ending::{Ending, Par, ParView};
use hint::Hint;
pub use hint::HintView;
pub use meter::MeterView;
pub use news::{Cue, News};
pub use outside::Outside;
pub use remark::{Mood, Remark};
pub use replay::ReplayView;
pub use summary::GameSummary;
pub use view::{BattleView, Calls, Phase};

use super::board::sure_water;
use super::{Choices, Placing, Results, Stage};
use crate::analysis::is_cornered;
use crate::game::{Computer, Finish, Game, Mode, Name, Save, Score, Setup, Side};
use crate::message::{Message, messages};
use crate::position::Position;
use crate::puzzle::{Puzzle, PuzzleId, UnknownPuzzle};
use crate::rules::{Cell, FireError, Layout, Lettering, Turns};

/// The most cells on which `master` plays a whole game quickly.
const SMALL_AREA: usize = 128;

messages! {
    /// Why a command was not carried out. Nothing has changed.
    enum Refusal in refused {
        KnownLayout,
        ComputersTurn,
        SureWater { cell: Cell },
        AllMarked { volley: usize },
        LyingBot,
        NotCornered,
        ShotStands,
        NothingToUndo,
        NoReplayYet,
        FleetStands,
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Battle {
    save: Save,
    unsaved: Unsaved,
    /// What the last command came to.
    notice: Option<Message>,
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
    marked: Vec<Cell>,
    hint: Option<Hint>,
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum BattleCommand {
    /// Fires at the cell. If the turn has several shots, it marks or unmarks the cell instead.
    Aim(Cell),
    /// Fires the marked cells as one volley.
    FireMarked,
    /// Adds to the marked cells, and fires once they make a volley. A whole one replaces them.
    Choose(Vec<Cell>),
    Unmark(Vec<Cell>),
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
    /// Shows or hides the computer's ships, where it has any. Showing them is help.
    Debug(bool),
}

impl Battle {
    /// A new game. A fleet that is given no layout draws its own.
    pub fn start(setup: Setup, layouts: [Option<Layout>; 2]) -> Result<Self, Message> {
        let game = setup.start(layouts)?;
        Ok(Self::open(Save::new(setup, game)))
    }

    /// A new try at a puzzle. To start afresh after an unfinished one is help, like an undo.
    pub fn of_puzzle(
        id: PuzzleId,
        results: &Results,
        today: Option<PuzzleId>,
    ) -> Result<Self, Message> {
        let Puzzle { rules, .. } = Puzzle::get(id).ok_or(UnknownPuzzle(id.to_string()))?;
        let setup = Setup { rules, seed: 0, mode: Mode::Puzzle { puzzle: id } };
        let mut battle = Self::start(setup, [None, None])?;
        battle.save.helped = results.has_open_try(id);
        battle.save.is_on_time = id.is_due(today, 0);
        Ok(battle)
    }

    /// A game that the player has kept.
    pub fn open(save: Save) -> Self {
        Self::resume(save, Unsaved::default())
    }

    /// A game from a file or a link. If it has ended already, its score may be anybody's.
    pub fn receive(save: Save) -> Self {
        Self::open(Save { finish: save.finish.and(Some(Finish::Elsewhere)), ..save })
    }

    /// Goes on with a game. What was unsaved is dropped if the game has moved on since.
    pub fn resume(save: Save, unsaved: Unsaved) -> Self {
        let mut battle = Self { save, unsaved, notice: None, allows_wasted_shots: false };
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

    pub fn save(&self) -> &Save {
        &self.save
    }

    pub fn unsaved(&self) -> &Unsaved {
        &self.unsaved
    }

    /// The cells of the volley that is being put together.
    pub fn marked(&self) -> &[Cell] {
        &self.unsaved.marked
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

    /// Another game with the same choices. A puzzle has [`Battle::of_puzzle`] instead.
    pub fn again(&self, seed: u64) -> Result<Stage, Message> {
        match self.setup().mode {
            Mode::Computer(Computer { stage: Some(stage), debug, .. }) => {
                Ok(Stage::Placing(Placing::for_stage(stage, seed, debug)?.into()))
            }
            _ => Choices::of(self.setup()).ok_or(Refusal::KnownLayout)?.start(seed),
        }
    }

    /// The placing that leads to this game again, for a stage in which nothing has happened yet.
    pub fn rearrange(&self) -> Result<Placing, Message> {
        let layout = self.game().layout(Side::First).filter(|_| self.can_rearrange());
        Ok(Placing::reopened(self.setup().clone(), layout.ok_or(Refusal::FleetStands)?))
    }

    fn can_rearrange(&self) -> bool {
        self.game().turns().is_empty() && !self.save.helped && self.setup().stage().is_some()
    }

    /// Starts on a layout to send back to a friend, with the score against theirs if it is the
    /// player's own.
    pub fn reply(&self, from: Name, seed: u64) -> Placing {
        let is_own = self.is_over() && self.save.finish == Some(Finish::Here);
        let (shots, helped) = (self.game().shots_of(Side::First).len(), self.save.helped);
        let par = is_own.then(|| self.par()).flatten();
        let score = par.map(|par| Score { shots, par: par.shots, helped });
        Placing::for_link(self.setup().rules, seed, from, score)
    }

    pub fn apply(&mut self, command: BattleCommand) -> Result<Vec<BattleEffect>, Message> {
        self.apply_with(command, &mut ())
    }

    /// The same, with bots at hand for the parts that the setup gives them.
    pub fn apply_with(
        &mut self,
        command: BattleCommand,
        outside: &mut dyn Outside,
    ) -> Result<Vec<BattleEffect>, Message> {
        let before = self.save.clone();
        self.notice = None;
        self.carry_out(command, outside).map_err(|refusal| self.say(refusal))?;
        Ok(self.settle(&before))
    }

    fn carry_out(&mut self, command: BattleCommand, bots: &mut dyn Outside) -> Result<(), Message> {
        match command {
            BattleCommand::Aim(cell) if self.game().volley_size() > 1 => self.mark(cell)?,
            BattleCommand::Aim(cell) => self.fire(&[cell], bots)?,
            BattleCommand::FireMarked => self.fire(&self.unsaved.marked.clone(), bots)?,
            BattleCommand::Choose(cells) => self.choose(cells, bots)?,
            BattleCommand::Unmark(cells) => self.unsaved.marked.retain(|it| !cells.contains(it)),
            BattleCommand::Advance => self.advance(bots)?,
            BattleCommand::Finish => {
                let hits = self.certain_hits().ok_or(Refusal::NotCornered)?;
                hits.into_iter().try_for_each(|cell| self.play(&[cell], bots))?;
            }
            BattleCommand::Undo => self.undo()?,
            BattleCommand::Hint => {
                self.unsaved.hint = Some(self.hint()?);
                self.save.helped = true;
            }
            BattleCommand::ShowHeat => self.save.helped |= !self.is_over(),
            // A dodging fleet is not bound to stay where it was seen.
            BattleCommand::GiveUp => self.save.helped |= !self.is_over() && !self.setup().dodges(),
            BattleCommand::Ready => self.unsaved.seated = self.game().to_move(),
            BattleCommand::TurnLetters => {
                self.save.lettering = Some(self.lettering().next(self.setup().rules.size()));
            }
            BattleCommand::Debug(debug) => {
                let is_help = debug && !self.is_over();
                if let Mode::Computer(computer) = &mut self.save.setup.mode {
                    computer.debug = debug;
                    self.save.helped |= is_help;
                }
            }
        }
        Ok(())
    }

    fn awaits_computer(&self) -> bool {
        self.game().to_move().is_some_and(|side| self.setup().shooter(side).is_some())
    }

    /// What the person to move knows, if it is a person's turn and they are at the screen.
    fn target(&self) -> Result<&Position, Message> {
        let target = self.game().to_move().and_then(|side| self.game().view(side).target);
        match self.hand_over() {
            Some(hand_over) => Err(hand_over.text),
            None if self.awaits_computer() => Err(Refusal::ComputersTurn.into()),
            None => Ok(target.ok_or(FireError::GameOver)?),
        }
    }

    /// Whether the person to move could have these cells in a volley.
    fn check_cells(&self, cells: &[Cell]) -> Result<(), Message> {
        let target = self.target()?;
        self.game().check_cells(cells)?;
        let water = sure_water(target);
        let has_choice = target.open_cells().count() - water.len() >= self.game().volley_size();
        match cells.iter().find(|&&cell| water.contains(cell)) {
            Some(&cell) if has_choice && !self.allows_wasted_shots => {
                Err(Refusal::SureWater { cell }.into())
            }
            _ => Ok(()),
        }
    }

    fn mark(&mut self, cell: Cell) -> Result<(), Message> {
        self.check_cells(&[cell])?;
        let (volley, marked) = (self.game().volley_size(), &mut self.unsaved.marked);
        match marked.iter().position(|&other| other == cell) {
            Some(index) => drop(marked.remove(index)),
            None if marked.len() < volley => marked.push(cell),
            None => return Err(Refusal::AllMarked { volley }.into()),
        }
        Ok(())
    }

    fn choose(&mut self, mut cells: Vec<Cell>, outside: &mut dyn Outside) -> Result<(), Message> {
        let volley = self.game().volley_size();
        if cells.len() != volley {
            cells = [self.unsaved.marked.clone(), cells].concat();
        }
        if cells.len() >= volley {
            return self.fire(&cells, outside);
        }
        self.check_cells(&cells).map(|()| self.unsaved.marked = cells)
    }

    fn fire(&mut self, volley: &[Cell], outside: &mut dyn Outside) -> Result<(), Message> {
        self.check_cells(volley)?;
        self.play(volley, outside)
    }

    fn advance(&mut self, outside: &mut dyn Outside) -> Result<(), Message> {
        let turn = |side| self.setup().shooter(side).zip(self.game().view(side).target);
        let Some((shooter, target)) = self.game().to_move().and_then(turn) else { return Ok(()) };
        if let Some(volley) = self.bots_volley(outside)? {
            return self.play(&volley, outside);
        }
        let (prior, shots) = (self.prior_for(shooter), self.game().volley_size());
        let seed = self.setup().seed_for("shooter");
        self.play(&shooter.choose_volley_given(target, &prior, shots, seed), outside)?;
        self.note_stand_in(self.setup().bots().shooter);
        Ok(())
    }

    fn play(&mut self, volley: &[Cell], outside: &mut dyn Outside) -> Result<(), Message> {
        self.game().check_volley(volley)?;
        let is_for_bot = self.setup().bots().defender && self.game().to_move() == Some(Side::First);
        let witness = if is_for_bot { self.bots_witness(volley, outside)? } else { None };
        match &witness {
            Some(witness) => {
                self.save.game.play_against(volley, witness).ok_or(Refusal::LyingBot)?
            }
            None => self.save.game.fire_volley(volley)?,
        };
        self.turn_changed();
        self.note_stand_in(is_for_bot && witness.is_none());
        Ok(())
    }

    fn turn_changed(&mut self) {
        let seated = self.unsaved.seated.filter(|&side| self.game().to_move() == Some(side));
        self.unsaved = Unsaved { turns: self.game().turns().len(), seated, ..Unsaved::default() };
    }

    /// The hits that are left, if the fleet can no longer dodge any and their order cannot matter.
    fn certain_hits(&self) -> Option<Vec<Cell>> {
        let (setup, target) = (self.setup(), self.target().ok()?);
        if !(setup.is_solo() && setup.dodges()) || setup.rules.turns() == Turns::Salvo {
            return None;
        }
        let witness = self.game().second().witness();
        let left = target.open_cells().filter(|&cell| witness.ship_at(cell).is_some());
        is_cornered(target).then(|| left.collect())
    }

    fn undo(&mut self) -> Result<(), Message> {
        if self.is_between_friends() {
            return Err(Refusal::ShotStands.into());
        }
        let last = self.game().turns_of(Side::First).next_back().ok_or(Refusal::NothingToUndo)?;
        let cells = last.shots.iter().map(|shot| shot.cell).collect();
        while self.save.game.undo().is_some_and(|turn| turn.side != Side::First) {}
        self.turn_changed();
        self.notice = Some(self.say(view::BattleMessage::TookBack { cells }));
        self.save.helped = true;
        Ok(())
    }

    fn is_between_friends(&self) -> bool {
        matches!(self.setup().mode, Mode::Friends { .. })
    }

    fn lettering(&self) -> Lettering {
        self.save.lettering()
    }

    /// The message, with its cells named as the board names them.
    fn say(&self, message: impl Into<Message>) -> Message {
        message.into().lettered(self.lettering())
    }
}
