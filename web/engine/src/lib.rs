//! The session layer as the page sees it: a JSON request goes in and a JSON view comes out.
//!
//! A request carries its session's stored text, so any worker can answer it. The `typescript`
//! feature describes every call for `web/src/engine/protocol.ts`.

#[cfg(target_family = "wasm")]
mod abi;
mod advisor;
mod game;
mod open;
mod profiles;
mod results;
mod review;
#[cfg(feature = "typescript")]
pub mod typescript;

use evil_battleship::Side;
use evil_battleship::frontend::{
    AdvisorCommand, BattleCommand, Choices, Effort, GameSummary, HeatView, HidingView, LadderStage,
    LadderView, MenuView, Message, Name, ParView, PlacingCommand, PlacingView, ProfileView,
    PuzzlesView, ReplayView, RulesView, Standing, StepView, SummaryView,
};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

type Result<T> = std::result::Result<T, Message>;

/// A session after a command: what to store, and what to draw.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Changed<View> {
    text: String,
    view: View,
}

/// Declares each call once: its name, its arguments, its reply and the function that answers it.
macro_rules! calls {
    ($($(#[$doc:meta])* $name:ident($($argument:ident: $kind:ty),*) -> $reply:ty = $answer:path;)+) => {
        #[derive(Deserialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[expect(non_camel_case_types, reason = "each variant is named as the page calls it")]
        enum Request {
            $($name { $($argument: $kind),* },)+
        }

        #[cfg(feature = "typescript")]
        #[derive(ts_rs::TS)]
        #[expect(dead_code, reason = "it exists only to be described")]
        struct Replies {
            $($(#[$doc])* $name: $reply,)+
        }

        fn answer(request: Request) -> String {
            match request {
                $(Request::$name { $($argument),* } => reply::<$reply>($answer($($argument),*)),)+
            }
        }
    };
}

calls! {
    menu() -> MenuView = game::menu;
    /// Checks and describes a preset's name, or settings such as `size=8x8 fleet=4,3`.
    rules(text: String) -> RulesView = game::rules;
    /// `is_seeded` says that the player chose the seed.
    start(choices: Choices, seed: String, is_seeded: bool) -> game::Next = game::start;
    /// A game at a stage of the ladder, with the player's fleet in place.
    stage(stage: LadderStage, seed: String) -> game::Next = game::stage;
    /// Goes back from such a game, before its first shot, to placing that fleet.
    rearrange(text: String) -> game::Next = game::rearrange;
    /// A new try. `results` is the record's text.
    puzzle(id: String, results: String, day: i32) -> game::Next = results::puzzle;
    again(text: String, seed: String) -> game::Next = game::again;
    /// Starts on a layout to send back, after a friend's has been sunk. A shared game sends no score.
    reply(text: String, from: Name, seed: String, is_shared: bool) -> game::Next = game::reply;
    /// `ready` says that the hand-over has been passed since the screen was opened.
    place(text: String, ready: bool, command: Option<PlacingCommand>) -> Changed<PlacingView>
        = game::place;
    /// A whole fleet, as a referee takes it.
    layout(text: String) -> String = game::layout;
    rate(text: String) -> Message = game::rate;
    /// `profile` is what has been learnt of the player.
    finish_placing(text: String, profile: String) -> game::Next = game::finish_placing;
    /// `unsaved` is from the last reply, for as long as the game stays on the screen.
    battle(text: String, unsaved: Option<String>, command: Option<BattleCommand>) -> game::Played
        = game::battle;
    summary(text: String) -> GameSummary = game::summary;
    par(text: String) -> Option<ParView> = game::par;
    replay(text: String, frame: usize) -> ReplayView = game::replay;
    heat(position: String, effort: Effort) -> HeatView = advisor::heat;
    advisor(text: String, command: Option<AdvisorCommand>) -> advisor::Advised = advisor::apply;
    begin_advisor(beginning: advisor::Beginning, number: usize) -> advisor::Advised = advisor::begin;
    listed_advisor(text: String) -> advisor::ListedAdvisor = advisor::listed;
    /// `profile` is the one under the view's `profile_key`.
    advice(text: String, profile: String, effort: Effort) -> advisor::Forecast = advisor::advice;
    /// Where to hide a fleet under an advisor's rules, from its opponent.
    hide(text: String, profile: String, seed: String) -> HidingView = advisor::hide;
    /// Only a profile that `is_studied` has anything noticed, which takes a moment.
    profile(text: String, is_studied: bool) -> ProfileView = profiles::view;
    /// A profile's latest games, each with its number.
    profile_games(text: String, count: usize) -> Vec<(usize, Message)> = profiles::games;
    /// Takes one game, or all, out of a profile and out of what the unfinished `saves` remember.
    forget(text: String, number: Option<usize>, saves: Vec<String>) -> profiles::Forgotten
        = profiles::forget;
    lesson_of_profile(text: String) -> Option<profiles::Teaching> = profiles::lesson_of_profile;
    /// A profile's text after a lesson.
    learn(text: String, lesson: String) -> String = profiles::learn;
    /// One shot of a save or a log, or null past the last. Ask one worker for each in turn.
    review(text: String, side: Side, index: usize) -> Option<StepView> = review::step;
    /// The same shot, judged quickly and perhaps roughly.
    review_glance(text: String, side: Side, index: usize) -> Option<StepView> = review::glance;
    review_summary(text: String, side: Side) -> SummaryView = review::summary;
    /// Reads a file, pasted text or a link.
    /// `start` and `size` are those of its bytes, which the browser has decoded.
    open(text: String, start: Vec<u8>, size: usize, answers: open::Answers) -> open::Opened
        = open::open;
    /// The part of a link that holds this text.
    pack(text: String) -> String = open::pack;
    ladder(text: String) -> LadderView = results::ladder;
    /// `day` counts local days from 1970-01-01.
    puzzles(text: String, day: i32, archived: usize) -> PuzzlesView = results::view;
    /// The results' text after a battle's `record` effect.
    record(text: String, outcome: String, day: i32) -> String = results::record;
    /// How a finished game of the player's own stands in the results today.
    standing(text: String, save: String, day: i32) -> Option<Standing> = results::standing;
    merge_results(text: String, other: String) -> String = results::merge;
}

/// What the page gets back: `{"ok": VIEW}` or `{"error": MESSAGE}`.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Reply<View> {
    Ok(View),
    Error(Message),
}

fn reply<View: Serialize>(result: Result<View>) -> String {
    to_json(&result.map_or_else(|refusal| Reply::Error(refusal.into_sentence()), Reply::Ok))
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a reply has only text for keys")
}

/// Reads a request, or a part of an earlier reply that the page has handed back.
fn from_json<T: DeserializeOwned>(json: impl AsRef<[u8]>) -> Result<T> {
    serde_json::from_slice(json.as_ref())
        .map_err(|cause| Message::new("page-bad-request").with("cause", cause.to_string()))
}

/// Answers one request.
pub fn reply_to(request: &[u8]) -> String {
    from_json(request).map_or_else(|refusal| reply::<()>(Err(refusal)), answer)
}
