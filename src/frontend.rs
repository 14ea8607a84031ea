//! All that this project's own front ends, benchmarks and tests need beyond the crate's root.
//!
//! None of it is stable: any release may change it.

pub use crate::analysis::{
    Advice, Conflict, Dodge, Mend, Review, ReviewError, ReviewStep, ReviewSummary, Unjudged,
    Verdict, assignment, rules_change, with_wrecks,
};
pub use crate::game::{
    Bots, Challenge, Computer, Draft, LadderStage, Level, MOST_STARS, Mode, Name, Outline, Save,
    Setup, Turn, VolleyError,
};
pub use crate::habits::{Habits, PastGame, Profile, Study};
pub use crate::import::{
    Document, Encoding, Fault, ImportError, ImportQuestion, Legend, MAX_BYTES, Options, Reading,
    SharedLog, check_file, decode, has_cyrillic_cell, link, read_answer, read_shot, size_limit,
};
pub use crate::inference::{
    Budget, IslandError, Layouts, NoLayout, odds, odds_given, sample, sample_favouring,
    scatter_islands, search,
};
pub use crate::message::{
    Argument, CommonMessage, Language, Message, UnknownLanguage, entries, numbers, rules,
};
pub use crate::players::{
    Contestant, Games, Hiding, Lasting, Master, Placer, Rating, Tuning, Waters, density_counts,
    suggest_layout,
};
pub use crate::position::{Mark, fleet_grid, ocean_grid, target_grid};
pub use crate::puzzle::{LAST, Puzzle, PuzzleId, select};
pub use crate::random::Random;
pub use crate::rules::{CellSet, Grid, Lettering, RulesSpec};
pub use crate::session::{
    AdviceView, Advisor, AdvisorCommand, AdvisorView, AnswerKind, Award, Battle, BattleCommand,
    BattleEffect, BattleView, BoardView, Calls, CellHeat, CellState, CellView, Choices,
    ConflictView, Effort, Ending, GameSummary, HandOver, HeatView, HidingView, HintView,
    LadderView, Lesson, LessonError, LevelView, MenuView, Naming, Opponent, Outcome, Outside, Par,
    ParView, Phase, Place, Placing, PlacingCommand, PlacingView, ProfileView, PuzzleView,
    PuzzlesView, Question, ReplayView, Results, Reviewer, RulesView, SeedError, ShipView, ShotMark,
    ShotView, Stage, StageView, Standing, Stars, StepView, SummaryView, Unsaved, game_title,
    opponent_title, rating_summary, without_games,
};
pub use crate::session::{AdvisorSummary, ChoiceView, GameChoice, KnownGame, Stroke};
pub use crate::session::{Cue, MeterView, Mood, News, Remark};
pub use crate::solver::{CornerError, Cornering, Solution, corner, solve};
pub use crate::stored::StoredError;

// What a referee needs.
pub use crate::message::RefereeMessage;
pub use crate::session::{
    ApiRefusal, CreatedMatch, InvitationView, Match, MatchCommand, MatchError, MatchView,
    RefusalCode, Seat,
};
