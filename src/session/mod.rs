//! What every front end shows and can be told to do: commands in, views out.
//!
//! Each session has `apply`, which takes a command or says why not, and `view`, which holds
//! all that a screen draws and says. Each can be stored as text. What is slow, such as odds, advice
//! and par, is a call of its own, for a front end to make in the background.

mod advisor;
mod battle;
mod board;
mod challenge;
mod heat;
mod hiding;
mod ladder;
mod lesson;
mod matches;
mod menu;
mod placing;
mod profiles;
mod results;
mod review;
mod stars;

pub use advisor::{
    AdviceView, Advisor, AdvisorCommand, AdvisorSummary, AdvisorView, ChoiceView, ConflictView,
    GameChoice, KnownGame, Naming, Question, Stroke,
};
pub use battle::{
    Award, Battle, BattleCommand, BattleEffect, BattleView, Calls, Cue, Ending, GameSummary,
    HintView, MeterView, Mood, News, Outside, Par, ParView, Phase, Remark, ReplayView, Unsaved,
};
pub use board::{AnswerKind, BoardView, CellState, CellView, Place, ShipView, ShotView};
pub use heat::{CellHeat, Effort, HeatView};
pub use hiding::{HidingView, rating_summary};
pub use ladder::{LadderView, StageView};
pub use lesson::{Lesson, LessonError, without_games};
pub use matches::{
    ApiRefusal, CreatedMatch, InvitationView, Match, MatchCommand, MatchError, MatchView,
    RefusalCode, Seat,
};
pub use menu::{Choices, LevelView, MenuView, Opponent, RulesView, SeedError};
pub use placing::{HandOver, Placing, PlacingCommand, PlacingView, Stage};
pub use profiles::{Assumption, ProfileView, game_title, opponent_title};
pub use results::{Outcome, PuzzleView, PuzzlesView, Results, Standing};
pub use review::{Reviewer, ShotMark, StepView, SummaryView};
pub use stars::Stars;
