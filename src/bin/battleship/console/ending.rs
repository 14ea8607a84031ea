//! What is printed when a game ends, or is left.

use std::io;

use evil_battleship::Side;
use evil_battleship::frontend::{
    Battle, Lettering, Mode, Par, ParView, Phase, Standing, target_grid,
};

use super::Console;

impl Console {
    pub(super) fn show_ending(&mut self, battle: &Battle) -> io::Result<()> {
        let Phase::Over(ending) = battle.view().phase else { return Ok(()) };
        let award = ending.award.map(|it| format!("{} ({})", it.grade, it.stars.text));
        if !matches!(battle.setup().mode, Mode::Computer(_)) {
            Side::BOTH.into_iter().try_for_each(|side| self.show_fleet(battle, side))?;
            self.print(ending.headline)?;
            award.iter().try_for_each(|award| self.print(award))?;
            return ending.details.iter().try_for_each(|line| self.print(line));
        }
        if ending.lost {
            self.show_ocean(battle, Side::First)?;
            self.print("YOU LOST!!!!")?;
        } else {
            self.print(target_grid(battle.game().second().position()))?;
            self.print("YOU WON!!!!")?;
        }
        self.show_score(battle)?;
        let next = ending.next_stage.map(|it| format!("Next: battleship play --stage {it}"));
        let mut lines = [award, ending.goal.map(|it| it.to_string()), next].into_iter().flatten();
        lines.try_for_each(|line| self.print(line))
    }

    pub(super) fn show_score(&mut self, battle: &Battle) -> io::Result<()> {
        // A bot has shown no layout before it is shot at.
        if !(battle.setup().bots().defender && battle.game().turns().is_empty()) {
            self.show_fleet(battle, Side::Second)?;
        }
        let help = if battle.save().helped { ", with help" } else { "" };
        let shots = battle.game().shots_of(Side::First).len();
        self.print(format_args!("Your shots: {shots}{help}. Seed: {}.", battle.setup().seed))
    }

    /// Sets a finished game against par, with how it stands in the player's record.
    pub fn show_par(
        &mut self,
        battle: &Battle,
        par: Par,
        standing: Option<Standing>,
    ) -> io::Result<()> {
        let ParView { text, praised, slip, best_line, share } =
            battle.par_view(par).with(standing.as_ref());
        if let (Mode::Computer(_), Some(shooter)) = (&battle.setup().mode, par.shooter) {
            self.print(format_args!("Par: {}, set by the {shooter} shooter.", par.shots))?;
            self.print("That is the computer's own score in this game.")?;
            return if praised { self.print(text) } else { Ok(()) };
        }
        let lines = [Some(text), slip, best_line.map(|it| it.text), standing.map(|it| it.text)];
        // The dialogue's grids have only the one lettering.
        lines.into_iter().flatten().try_for_each(|it| self.print(it.lettered(Lettering::Side)))?;
        self.print("\nTo share:")?;
        share.iter().try_for_each(|line| self.print(line))?;
        let is_daily = battle.setup().puzzle().is_some_and(|it| it.id.number().is_some());
        self.print(if is_daily { "\nThe next puzzle comes at midnight.\n" } else { "" })
    }
}
