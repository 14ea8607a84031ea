//! A person against the computer.

use super::Setup;
use crate::analysis::Review;
use crate::inference::{Budget, Evidence, NoLayout, odds};
use crate::notation::shot_log;
use crate::players::{
    Defender, FireError, Mark, Shooter, Trace, Waters, fleet_grid, ocean_grid, target_grid,
};
use crate::rules::{Cell, Grid, Layout, Shot, Turns};

/// The most cells on which the master shooter plays a whole game quickly enough to set par.
const MASTER_PAR_AREA: usize = 128;

/// A game from its first shot on. Between calls it is always the player's turn.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    pub(super) setup: Setup,
    pub(super) computer: Waters,
    /// The player's fleet, which a solo game does without.
    pub(super) player: Option<Waters>,
    pub(super) exchanges: Vec<Exchange>,
    pub(super) helped: bool,
}

/// One move: the player's shot, and the computer's shots before the player's next.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Exchange {
    /// The player's shot.
    pub shot: Shot,
    /// The computer's shots, in order.
    pub replies: Vec<Shot>,
}

/// How a game ended for the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// The computer's fleet sank first.
    Won,
    /// The player's fleet sank first.
    Lost,
}

/// The shot that the strongest shooter would take.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Hint {
    /// Where to shoot.
    pub cell: Cell,
    /// The share of the layouts that fit the answers with a ship there, if it could be worked out.
    pub chance: Option<f64>,
    /// Whether that share was counted, not estimated.
    pub exact: bool,
}

/// The score to beat in a solo game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Par {
    /// Who set it.
    pub shooter: Shooter,
    /// The shots that it took against the same defender.
    pub shots: usize,
}

impl Game {
    /// A game with the player's fleet on a layout of the setup's rules, or at random if none is
    /// given. A solo game ignores it.
    pub fn new(setup: Setup, fleet: Option<Layout>) -> Result<Self, NoLayout> {
        let Setup { rules, defender, placer, seed, .. } = setup;
        let computer = Waters::new(rules, defender, placer, setup.seed_for("defender"))?;
        let fleet = match fleet {
            _ if setup.is_solo() => None,
            Some(fleet) => Some(fleet),
            None => Some(super::Draft::new(rules, seed).fill()?),
        };
        Ok(Self::between(setup, computer, fleet))
    }

    pub(super) fn between(setup: Setup, computer: Waters, fleet: Option<Layout>) -> Self {
        let player = fleet.map(|fleet| Waters::fixed(setup.rules, fleet));
        Self { setup, computer, player, exchanges: Vec::new(), helped: setup.debug }
    }

    /// Takes the player's shot, and then any that the computer is due.
    pub fn fire(&mut self, cell: Cell) -> Result<Exchange, FireError> {
        self.fire_watched(cell, |_| ())
    }

    /// Fires, and lets `watch` see the game before each of the computer's shots, which can be slow
    /// to choose. What it sees is in mid-move: it can be drawn, but not saved or played on.
    pub fn fire_watched(
        &mut self,
        cell: Cell,
        mut watch: impl FnMut(&Self),
    ) -> Result<Exchange, FireError> {
        if self.outcome().is_some() {
            return Err(FireError::GameOver);
        }
        let shot = Shot { cell, answer: self.computer.fire(cell)? };
        let index = self.exchanges.len();
        self.exchanges.push(Exchange { shot, replies: Vec::new() });
        while self.is_mid_move() {
            watch(self);
            let Some(reply) = self.return_fire() else { break };
            self.exchanges[index].replies.push(reply);
        }
        Ok(self.exchanges[index].clone())
    }

    /// Whether the computer has yet to shoot, as only [a watcher](Game::fire_watched) can find it.
    pub fn is_mid_move(&self) -> bool {
        self.exchanges.last().is_some_and(|last| self.owes_reply(last))
    }

    /// Whether the computer shoots next, after this much of an exchange.
    pub(super) fn owes_reply(&self, exchange: &Exchange) -> bool {
        let shoots_again =
            |shot: &Shot| self.setup.rules.turns() == Turns::Again && shot.answer.struck();
        let has_turn = exchange.replies.last().map_or(!shoots_again(&exchange.shot), shoots_again);
        has_turn && !self.setup.is_solo() && self.outcome().is_none()
    }

    fn return_fire(&mut self) -> Option<Shot> {
        let player = self.player.as_mut()?;
        let cell = self.setup.shooter?.choose(player.evidence(), self.setup.seed_for("shooter"))?;
        Some(Shot { cell, answer: player.fire(cell).ok()? })
    }

    /// Takes back the last exchange on both sides, which counts as help.
    pub fn undo(&mut self) -> Option<Exchange> {
        let undone = self.exchanges.pop()?;
        let replies = self.exchanges.iter().map(|exchange| exchange.replies.len()).sum();
        self.computer = self.computer.rewound(self.exchanges.len());
        self.player = self.player.as_ref().map(|player| player.rewound(replies));
        self.mark_helped();
        Some(undone)
    }

    /// Suggests a shot from the answers alone, which counts as help. `None` once the game is over.
    pub fn hint(&mut self) -> Option<Hint> {
        if self.outcome().is_some() {
            return None;
        }
        self.mark_helped();
        let (evidence, seed) = (self.evidence(), self.setup.seed_for("adviser"));
        let cell = Shooter::Master.choose(evidence, seed)?;
        let odds = odds(evidence, Budget::MOVE, seed).ok();
        let exact = odds.as_ref().is_some_and(|odds| odds.is_exact());
        Some(Hint { cell, chance: odds.map(|odds| odds.probability[cell]), exact })
    }

    /// Plays the built-in shooter against this game's defender from the start, which can take
    /// seconds. The player's shots make no difference to it.
    pub fn par(&self) -> Par {
        let is_small = self.setup.rules.size().area() <= MASTER_PAR_AREA;
        let shooter = if is_small { Shooter::Master } else { Shooter::Density };
        let (mut defence, seed) = (self.computer.rewound(0), self.setup.seed_for("adviser"));
        let shots =
            std::iter::from_fn(|| defence.fire(shooter.choose(defence.evidence(), seed)?).ok());
        Par { shooter, shots: shots.count() }
    }

    /// Notes that the player was shown something that helps, such as a heat map.
    pub fn mark_helped(&mut self) {
        self.helped = true;
    }

    /// Notes that the player saw the computer's fleet on leaving. Should the game be resumed, that
    /// is help only if the fleet is bound to stay there.
    pub fn reveal(&mut self) {
        self.helped |= self.outcome().is_none() && self.setup.defender == Defender::Fair;
    }

    /// Shows or hides the computer's fleet. Showing it counts as help.
    pub fn set_debug(&mut self, debug: bool) {
        self.setup.debug = debug;
        self.helped |= debug;
    }

    /// Whether the player has had a hint, an undo, debug or other help.
    pub fn is_helped(&self) -> bool {
        self.helped
    }

    /// What was chosen for this game.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let won = self.evidence().is_over().then_some(Outcome::Won);
        won.or(self.computer_evidence().is_some_and(Evidence::is_over).then_some(Outcome::Lost))
    }

    /// Every move so far, one for each of the player's shots.
    pub fn exchanges(&self) -> &[Exchange] {
        &self.exchanges
    }

    /// The player's shots and their answers: all that the player knows.
    pub fn evidence(&self) -> &Evidence {
        self.computer.evidence()
    }

    /// The computer's shots and their answers, unless the game is solo.
    pub fn computer_evidence(&self) -> Option<&Evidence> {
        self.player.as_ref().map(Waters::evidence)
    }

    /// The player's fleet, unless the game is solo.
    pub fn player_fleet(&self) -> Option<&Layout> {
        self.player.as_ref().map(Waters::witness)
    }

    /// A computer fleet that fits every answer so far. Show it only with debug on or at the end.
    pub fn witness(&self) -> &Layout {
        self.computer.witness()
    }

    /// The witness as it stood after so many of the player's shots.
    pub fn witness_after(&self, shots: usize) -> &Layout {
        self.computer.witness_after(shots)
    }

    /// The witness as it stood before the last shot.
    pub fn previous_witness(&self) -> &Layout {
        self.witness_after(self.exchanges.len().saturating_sub(1))
    }

    /// How the computer came to its last answer.
    pub fn trace(&self) -> Option<Trace> {
        self.computer.trace()
    }

    /// The player's shots at the computer.
    pub fn target_grid(&self) -> Grid<Mark> {
        target_grid(self.evidence())
    }

    /// The player's ships and the computer's shots at them, unless the game is solo.
    pub fn ocean_grid(&self) -> Option<Grid<Mark>> {
        self.player.as_ref().map(|player| ocean_grid(player.witness(), player.evidence()))
    }

    /// The [witness](Game::witness) among the player's shots.
    pub fn witness_grid(&self) -> Grid<Mark> {
        fleet_grid(self.witness().ships(), self.evidence())
    }

    /// The player's shots, ready to be judged.
    pub fn review(&self) -> Review {
        Review::of_witnessed(self.evidence().clone())
    }

    /// The player's shots as a shot log.
    pub fn shot_log(&self) -> String {
        shot_log(&self.setup.rules, self.evidence().shots())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::Level;
    use crate::testing::{games, seeded};

    fn new_game(level: Level, rules: &str) -> Game {
        Game::new(level.setup(rules.parse().unwrap(), 0), None).unwrap()
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn turns_follow_the_rule_until_one_fleet_has_sunk(history in games()) {
            let game = history.last().unwrap();
            let again = game.setup().rules.turns() == Turns::Again;
            let mut players_turn = true;
            for Exchange { shot, replies } in game.exchanges() {
                let turns = [(shot, true)].into_iter().chain(replies.iter().map(|r| (r, false)));
                for (shot, by_player) in turns {
                    prop_assert_eq!(by_player, players_turn);
                    players_turn ^= !(game.setup().is_solo() || again && shot.answer.struck());
                }
            }
            let lost = game.computer_evidence().is_some_and(Evidence::is_over);
            prop_assert_ne!(lost, game.evidence().is_over());
            prop_assert_eq!(game.outcome(), Some(if lost { Outcome::Lost } else { Outcome::Won }));
        }

        #[test]
        fn a_watcher_sees_the_answer_first_and_then_each_reply(history in games()) {
            for pair in history.windows(2) {
                let (mut game, mut seen) = (pair[0].clone(), Vec::new());
                let Exchange { shot, replies } = pair[1].exchanges().last().unwrap();
                game.fire_watched(shot.cell, |game| seen.extend(game.exchanges().last().cloned()))?;
                let stages = (0..replies.len())
                    .map(|count| Exchange { shot: *shot, replies: replies[..count].to_vec() });
                prop_assert_eq!(seen, stages.collect::<Vec<_>>());
                prop_assert!(!game.is_mid_move());
            }
        }

        #[test]
        fn undo_rewinds_both_sides_and_the_same_shot_goes_the_same_way(history in games()) {
            for pair in history.windows(2) {
                let (mut game, mut before) = (pair[1].clone(), pair[0].clone());
                let undone = game.undo().unwrap();
                before.mark_helped();
                prop_assert_eq!(&game, &before);
                prop_assert_eq!(game.fire(undone.shot.cell), Ok(undone));
            }
        }
    }

    #[test]
    fn a_refused_shot_costs_no_turn() {
        let mut game = new_game(Level::Evil, "classic");
        let Exchange { shot, .. } = game.fire("A1".parse().unwrap()).unwrap();
        let before = game.clone();
        assert_eq!(game.fire(shot.cell), Err(FireError::Repeated(shot.cell)));
        assert_eq!(game, before);
    }

    #[test]
    fn following_the_hints_scores_par_and_is_marked_as_help() {
        let mut game = new_game(Level::Solo, "size=5x5 fleet=3,2");
        let par = game.par();
        assert!(!game.is_helped());
        while let Some(hint) = game.hint() {
            game.fire(hint.cell).unwrap();
        }
        assert_eq!((game.exchanges().len(), game.par()), (par.shots, par));
        assert!(game.is_helped());
    }

    #[test]
    fn seeing_the_fleet_is_help_only_if_it_must_stay_there() {
        for (level, helps) in [(Level::Easy, true), (Level::Evil, false)] {
            let mut game = new_game(level, "size=5x5 fleet=3,2");
            game.reveal();
            assert_eq!(game.is_helped(), helps);
        }
    }
}
