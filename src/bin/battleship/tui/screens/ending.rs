//! How a game stands against par, and where its ending leads.

use anyhow::Context;
use evil_battleship::frontend::{
    Battle, BattleView, Ending, Name, Par, ParView, Phase, PuzzleId, Reviewer, Stage, Standing,
};

use super::{
    Effect, Outcome, ReplayScreen, ReviewScreen, Scene, Start, export, open, open_puzzle,
    open_stage,
};
use crate::store::{Store, todays_puzzle};
use crate::tui::command::{Command, Keymap};
use crate::tui::worker::{Task, finished};

pub struct Score {
    pub par: Option<Par>,
    /// Once the game is over.
    pub against_par: Option<ParView>,
    /// How the game stands in the player's record.
    pub standing: Option<Standing>,
    pub shows_best_line: bool,
    /// The introduction's next step, on offer to a newcomer until the first shot at a daily puzzle.
    pub lesson: Option<PuzzleId>,
    /// Par can take seconds, so it is worked out during the game.
    setting_par: Option<Task<Option<Par>>>,
    judging: Option<Task<ParView>>,
}

impl Score {
    pub fn new(battle: &Battle, store: &Store) -> Self {
        let is_daily = battle.setup().puzzle().is_some_and(|it| it.id.number().is_some());
        let results = (is_daily && battle.game().turns().is_empty()).then(|| store.results().ok());
        let lesson = results.flatten().and_then(|it| Some(it.view(None, 0).suggested_lesson?.id));
        let (standing, battle) = (store.standing(battle), battle.clone());
        Self {
            par: None,
            against_par: None,
            standing,
            shows_best_line: false,
            lesson,
            setting_par: Some(Task::start(move || battle.par())),
            judging: None,
        }
    }

    /// Forgets what was said of the game before its last move or undo.
    pub(super) fn follow(&mut self, battle: &Battle, store: &Store) {
        (self.against_par, self.judging, self.shows_best_line) = (None, None, false);
        self.lesson = None;
        self.standing = battle.is_over().then(|| store.standing(battle)).flatten();
    }

    /// The lines of the result to share.
    pub fn shared(&self) -> Option<Vec<String>> {
        Some(self.against_par.as_ref()?.share.iter().map(ToString::to_string).collect())
    }

    pub(super) fn poll(&mut self, battle: &Battle) {
        self.par = self.par.or(finished(&mut self.setting_par).flatten());
        self.against_par = self.against_par.take().or(finished(&mut self.judging));
        if let (Some(par), None, None) = (self.par, &self.against_par, &self.judging)
            && battle.is_over()
        {
            let (battle, standing) = (battle.clone(), self.standing.clone());
            self.judging = Some(Task::start(move || battle.par_view(par).with(standing.as_ref())));
        }
    }

    pub(super) fn is_judging(&self) -> bool {
        self.judging.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.is_judging() || self.setting_par.is_some()
    }

    /// Enter does nothing here, so that one too many cannot skip the ending.
    pub(super) fn keymap(&self, view: &BattleView, ending: &Ending, rows: usize) -> Keymap {
        use Command::*;
        let next = match view.summary.stage {
            Some(_) => (NextStage, ending.next_stage.is_some()),
            None => (NextPuzzle, next_puzzle(view, ending).is_some()),
        };
        let commands = [
            next,
            (Reply, ending.again.is_none()),
            (Replay, ending.has_replay),
            (BestLine, self.against_par.as_ref().is_some_and(|it| it.best_line.is_some())),
            (PlayAgain, ending.again.is_some()),
            (Review, true),
            (ReviewOther, ending.reviews.len() > 1),
            (Back, true),
            (Export, true),
            (Undo, view.can_undo && !view.summary.is_demonstration),
            (TurnLetters, true),
            (SwitchBoard, view.own.is_some()),
        ];
        let again = ending.again.as_ref().map(ToString::to_string).unwrap_or_default();
        Keymap::new(&commands, rows).labelled(PlayAgain, again.to_lowercase())
    }

    pub(super) fn perform(
        &mut self,
        command: Command,
        battle: &Battle,
        view: &BattleView,
        name: &Name,
    ) -> Outcome {
        let Phase::Over(ending) = &view.phase else { return Ok(Effect::None) };
        let (battle, name) = (battle.clone(), name.clone());
        match command {
            Command::Replay => Ok(Effect::Show(Scene::Replay(ReplayScreen::new(battle)?.into()))),
            Command::Review | Command::ReviewOther => {
                let review = ending.reviews.get(usize::from(command == Command::ReviewOther));
                let (side, title) = review.context(say!("terminal-no-shots"))?;
                let reviewer = Reviewer::of_game(battle.save(), *side)?;
                Ok(Effect::Show(Scene::Review(
                    ReviewScreen::new(title.to_string(), reviewer).into(),
                )))
            }
            Command::PlayAgain if let Some(puzzle) = view.summary.puzzle => open_puzzle(puzzle),
            Command::PlayAgain => open(move |_, seed| Ok(Start::New(battle.again(seed)?))),
            Command::Reply => {
                open(move |_, seed| Ok(Start::New(Stage::Placing(battle.reply(name, seed).into()))))
            }
            Command::NextPuzzle => next_puzzle(view, ending).map_or(Ok(Effect::None), open_puzzle),
            Command::NextStage if let Some(stage) = ending.next_stage => open_stage(stage, false),
            Command::Export => export(&view.position),
            _ => {
                self.shows_best_line ^= command == Command::BestLine;
                Ok(Effect::None)
            }
        }
    }
}

/// The introduction's next step, or else today's puzzle after any other.
fn next_puzzle(view: &BattleView, ending: &Ending) -> Option<PuzzleId> {
    let this = view.summary.puzzle?;
    ending.next_lesson.or(todays_puzzle().filter(|&today| today != this))
}
