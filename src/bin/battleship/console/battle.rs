//! The two sides trade shots.

use std::io::{self, Write};

use evil_battleship::frontend::{
    Battle, BattleCommand, BattleEffect, BattleView, Lettering, Mark, Mode, Phase, VolleyError,
    fleet_grid, ocean_grid, target_grid,
};
use evil_battleship::{Cell, FireError, Side};

use super::calls::{self, narrate, spaced, spaced_list};
use super::order::Question;
use super::{Console, Stop};
use crate::arena::Guests;

const BANNER: &str = "=============\nLET'S PLAY!!!\n=============";

struct Dialogue<'a> {
    console: &'a mut Console,
    battle: &'a mut Battle,
    guests: &'a Guests,
    /// Carries out a command's effects, before any of it is printed.
    carry_out: &'a mut dyn FnMut(Vec<BattleEffect>, &Battle),
    /// The turns that have been told.
    told: usize,
}

impl Console {
    /// Plays a new or resumed game until it ends, the player leaves or a bot fails.
    pub fn battle(
        &mut self,
        battle: &mut Battle,
        guests: &Guests,
        mut carry_out: impl FnMut(Vec<BattleEffect>, &Battle),
    ) -> io::Result<()> {
        if self.echo {
            battle.allow_wasted_shots();
        }
        let told = battle.game().turns().len();
        let mut dialogue =
            Dialogue { console: self, battle, guests, carry_out: &mut carry_out, told };
        let stop = dialogue.trade_shots().err();
        dialogue.console.end_secrecy()?;
        match stop {
            None => {
                dialogue.tell_news()?;
                self.show_ending(battle)
            }
            // Only the computer shows its ships to a player who leaves.
            Some(Stop::Quit) if matches!(dialogue.battle.setup().mode, Mode::Computer(_)) => {
                let effects = battle.apply(BattleCommand::GiveUp).unwrap_or_default();
                carry_out(effects, battle);
                self.show_score(battle)
            }
            Some(Stop::Quit) => Ok(()),
            Some(Stop::EndOfInput) => self.print("The input ended before the game did."),
            Some(Stop::Io(error)) => Err(error),
        }
    }

    /// The ocean grid records only what became of the ships, so it leaves the misses out.
    pub(super) fn show_ocean(&mut self, battle: &Battle, side: Side) -> io::Result<()> {
        ocean(battle, side).map_or(Ok(()), |grid| self.print(grid))
    }

    pub(super) fn show_fleet(&mut self, battle: &Battle, side: Side) -> io::Result<()> {
        let Some((layout, shots)) = battle.game().view(side).own else { return Ok(()) };
        let owner = match &battle.setup().mode {
            Mode::Challenge { from, .. } => from.or("Your friend"),
            mode => mode.friend(side).unwrap_or("The computer"),
        };
        self.print(format_args!("{owner}'s fleet: {layout}\n{}", fleet_grid(layout.ships(), shots)))
    }
}

fn ocean(battle: &Battle, side: Side) -> Option<String> {
    let (layout, shots) = battle.game().view(side).own?;
    let without_miss = |&mark: &Mark| if mark == Mark::Miss { Mark::Blank } else { mark };
    Some(ocean_grid(layout, shots).map(without_miss).to_string())
}

impl Dialogue<'_> {
    fn trade_shots(&mut self) -> Result<(), Stop> {
        self.introduce()?;
        loop {
            let view = self.battle.view();
            match &view.phase {
                Phase::Over(_) => return Ok(()),
                Phase::Thinking => {
                    match self.guests.apply(self.battle, BattleCommand::Advance) {
                        Ok(effects) => (self.carry_out)(effects, self.battle),
                        Err(refusal) => {
                            self.tell_news()?;
                            return Err(io::Error::other(refusal).into());
                        }
                    }
                    if view.summary.is_demonstration {
                        self.demonstrate()?;
                    }
                }
                Phase::HandOver(hand_over) => {
                    // The next player has not seen the earlier shots of a turn that went on.
                    if self.console.screen.is_some() {
                        let turns = self.battle.game().turns();
                        let last = turns.chunk_by(|one, next| one.side == next.side).next_back();
                        self.told = self.told.min(turns.len() - last.map_or(0, <[_]>::len));
                    }
                    let news = self.take_news();
                    self.console.hand_over(&news, hand_over)?;
                    self.apply(BattleCommand::Ready)?;
                }
                &Phase::Aiming { volley, cornered } => {
                    self.tell_news()?;
                    self.show_grids()?;
                    self.take_turn(&view, volley, cornered)?;
                }
            }
        }
    }

    fn introduce(&mut self) -> io::Result<()> {
        let BattleView { summary, briefing, .. } = self.battle.view();
        match self.battle.setup().mode {
            Mode::Computer(computer) => {
                if let Some(stage) = summary.stage {
                    self.console.print(format_args!(
                        "{}\nRules: {}",
                        summary.title,
                        stage.rules()
                    ))?;
                    briefing.iter().try_for_each(|briefing| self.console.print(briefing))?;
                }
                self.console.print(BANNER)?;
                if !self.battle.setup().rules.islands().is_empty() {
                    self.console.print("^ is an island, where no ship can lie.")?;
                }
                self.battle.learning_note().map_or(Ok(()), |note| self.console.print(note))?;
                if computer.debug && !self.battle.setup().dodges() {
                    self.console.show_fleet(self.battle, Side::Second)?;
                }
                Ok(())
            }
            Mode::Friends { .. } => Ok(()),
            _ => {
                let rules = &self.battle.setup().rules;
                self.console.print(format_args!("{} ({})", summary.title, summary.progress))?;
                self.console.print(format_args!("Rules: {}", rules.without_islands()))?;
                if !rules.islands().is_empty() {
                    self.console
                        .print("^ is an island, and each ship's length follows its letter.")?;
                }
                briefing.map_or(Ok(()), |briefing| self.console.print(briefing))
            }
        }
    }

    fn demonstrate(&mut self) -> io::Result<()> {
        self.take_news();
        for shot in self.battle.view().calls.iter().flat_map(|calls| &calls.shots) {
            self.console.print(&shot.text)?;
        }
        let waters = self.battle.game().second();
        self.console.print(fleet_grid(waters.witness().ships(), waters.position()))
    }

    fn take_news(&mut self) -> String {
        let turns = self.battle.game().turns().len();
        narrate(self.battle, std::mem::replace(&mut self.told, turns))
    }

    fn tell_news(&mut self) -> io::Result<()> {
        let news = self.take_news();
        self.console.output.write_all(news.as_bytes())
    }

    fn show_grids(&mut self) -> io::Result<()> {
        let side = self.battle.viewer();
        let Some(target) = self.battle.game().view(side).target.map(target_grid) else {
            return Ok(());
        };
        if self.battle.setup().mode.friend(side).is_none() {
            self.console.show_ocean(self.battle, side)?;
            return self.console.print(target);
        }
        // Side by side, since a screen that can be wiped cannot be scrolled.
        let own = ocean(self.battle, side).filter(|_| self.console.screen.is_some());
        let (target, own) = (target.to_string(), own.unwrap_or_default());
        let width = target.lines().map(str::len).max().unwrap_or(0);
        if !own.is_empty() {
            self.console.print(format_args!("{:width$}    Yours", "Theirs"))?;
        }
        let mut pairs = target.lines().zip(own.lines().chain(std::iter::repeat("")));
        pairs.try_for_each(|(left, right)| {
            self.console.print(format!("{left:width$}    {right}").trim_end())
        })
    }

    /// Takes orders until one of them changes the grids.
    fn take_turn(&mut self, view: &BattleView, volley: usize, cornered: bool) -> Result<(), Stop> {
        let (size, turns) = (self.battle.setup().rules.size(), self.battle.game().turns().len());
        // The assignment's dialogue has no such line.
        let offers_finish = cornered && view.summary.puzzle.is_some();
        if offers_finish {
            self.console.print(format_args!("{} Enter takes them all.", view.prompt))?;
        } else if self.battle.game().free_shots() > 0 {
            self.console.print(&view.prompt)?;
        }
        while self.battle.game().turns().len() == turns {
            let marked = self.battle.marked().len();
            let question = Question { size, volley, marked, offers_finish };
            let help = question.help(self.battle.setup());
            match self.console.ask(&question.prompt(), &help, |it| question.read(it))? {
                BattleCommand::Choose(cells) => self.choose(cells)?,
                BattleCommand::Hint => self.hint()?,
                BattleCommand::Undo => self.undo()?,
                command => drop(self.apply(command)?),
            }
        }
        Ok(())
    }

    fn choose(&mut self, cells: Vec<Cell>) -> io::Result<()> {
        let check = self.battle.game().check_cells(&cells);
        if let Err(VolleyError::Shot(FireError::Repeated(cell))) = check {
            return self.console.print(format_args!("you have already shot at {}", spaced(cell)));
        }
        let is_accepted = self.apply(BattleCommand::Choose(cells))?;
        if !is_accepted || self.battle.marked().is_empty() {
            return Ok(());
        }
        let marked = spaced_list(self.battle.marked().iter().copied());
        self.console.print(format_args!("Marked: {marked}"))
    }

    fn hint(&mut self) -> io::Result<()> {
        self.apply(BattleCommand::Hint)?;
        self.battle.view().hint.map_or(Ok(()), |hint| self.console.print(calls::hint(&hint)))
    }

    fn undo(&mut self) -> io::Result<()> {
        let last = self.battle.game().turns_of(Side::First).next_back();
        let cells = spaced_list(last.iter().flat_map(|turn| &turn.shots).map(|shot| shot.cell));
        if self.apply(BattleCommand::Undo)? {
            self.told = self.battle.game().turns().len();
            self.console.print(format_args!("Took back {cells}."))?;
        }
        Ok(())
    }

    /// Gives a command and says whether it was carried out. If not, it prints the reason.
    fn apply(&mut self, command: BattleCommand) -> io::Result<bool> {
        let outcome = self.guests.apply(self.battle, command);
        if let Some(fault) = self.guests.fault() {
            return Err(io::Error::other(fault));
        }
        match outcome {
            Ok(effects) => (self.carry_out)(effects, self.battle),
            Err(refusal) => {
                return self.console.print(refusal.lettered(Lettering::Side)).map(|()| false);
            }
        }
        Ok(true)
    }
}
