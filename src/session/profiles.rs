//! Opponents by name: what is shown of a profile, and what a game or a file adds to one.

use serde::{Deserialize, Serialize};

use super::{Document, Refusal, wording};
use crate::game::{Mode, Name, Save, Side};
use crate::habits::{Habits, PastGame, Profile, Study};
use crate::inference::Prior;
use crate::notation::{Transcript, read_layouts};
use crate::position::Log;
use crate::rules::{Rules, RulesSpec};

/// A profile as a list of opponents shows it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ProfileView {
    /// What commands take.
    pub name: String,
    pub title: String,
    pub games: usize,
    /// What has been noticed, in sentences.
    pub noticed: Vec<String>,
}

impl ProfileView {
    /// It studies the games afresh, which takes a moment for each set of rules.
    pub fn of(profile: &Profile) -> Self {
        let noticed = profile.rules().into_iter().flat_map(|rules| {
            let heading = format!("{}: ", wording::rules_title(&rules));
            let mut sentences = Assumption::of_profile(profile, &rules).sentences;
            sentences[0].insert_str(0, &heading);
            sentences
        });
        Self { noticed: noticed.collect(), ..Self::unstudied(profile) }
    }

    /// The same at once, with nothing noticed.
    pub fn unstudied(profile: &Profile) -> Self {
        Self {
            name: profile.name().to_owned(),
            title: opponent_title(profile.name()),
            games: profile.games().len(),
            noticed: Vec::new(),
        }
    }
}

/// What to call the opponent that a name stands for.
pub fn opponent_title(name: &str) -> String {
    match Habits::built_in(name) {
        Some(Habits::Uniform) => "A computer".into(),
        Some(_) => "A person".into(),
        None if Profile::key_of(name) == Profile::key_of(Profile::PLAYER) => "You".into(),
        None => Name::from(name.to_owned()).or("A friend").into(),
    }
}

/// What the odds assume of an opponent.
#[derive(Debug, Clone, PartialEq)]
pub struct Assumption {
    pub prior: Prior,
    /// The same in words. There is at least one.
    pub sentences: Vec<String>,
}

impl Assumption {
    pub fn new(habits: &Habits, rules: &Rules) -> Self {
        let sentence = match habits {
            Habits::Uniform => "Every layout is taken to be equally likely.",
            Habits::People => "People favour the edges, and the odds allow for that.",
            Habits::Learnt(profile) => return Self::of_profile(profile, rules),
        };
        Self { prior: habits.prior(rules), sentences: vec![sentence.into()] }
    }

    fn of_profile(profile: &Profile, rules: &Rules) -> Self {
        let Study { prior, games, habits } = profile.study(rules);
        let studied = wording::counted(games, "game");
        let first = match (games, &habits[..]) {
            (0, _) => {
                "No finished game under these rules yet, so the odds are for any person.".into()
            }
            (_, []) => format!("{studied} studied, with no clear habit."),
            _ => format!("{studied} studied."),
        };
        Self {
            prior,
            sentences: [first].into_iter().chain(habits.iter().map(wording::sentence)).collect(),
        }
    }
}

/// A change to one profile. A front end reads that profile, applies this, and stores it again.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    pub name: String,
    pub games: Vec<PastGame>,
    /// A game that was learnt from entries which have since been corrected.
    pub mistaken: Option<PastGame>,
    /// Whether the games have just been played, and so count even if they repeat earlier ones shot
    /// for shot. Such a lesson must be applied only once.
    pub are_new: bool,
}

impl Lesson {
    /// Games that count unless they are known already.
    pub fn of(name: &str, games: Vec<PastGame>) -> Self {
        Self { name: name.to_owned(), games, mistaken: None, are_new: false }
    }

    /// The games in a finished log, a save, another profile, or a list of layouts, one to a line.
    /// `rules` are those of a list, and override a log's own.
    pub fn read(name: &str, text: &str, rules: RulesSpec) -> Result<Self, Refusal> {
        let games = if Profile::is_described_by(text) {
            Profile::from_text(text).map_err(Refusal::new)?.games().to_vec()
        } else {
            match Document::read(text).map_err(Refusal::new)? {
                Document::Game(save) => vec![game_of(name, &save)?],
                Document::Challenge(_) => {
                    return Err(Refusal::new("that fleet is still to be sunk; play it first"));
                }
                Document::Log(text) => games_in(&text, rules)?,
            }
        };
        Ok(Self::of(name, games))
    }

    /// Changes the profile, and says how many of the games were new to it.
    pub fn apply(&self, profile: &mut Profile) -> usize {
        self.mistaken.iter().for_each(|game| profile.unlearn(game));
        let before = profile.games().len();
        for game in self.games.iter().cloned() {
            if self.are_new {
                profile.learn_as_new(game);
            } else {
                profile.learn(game);
            }
        }
        profile.games().len() - before
    }
}

/// The layout that a person placed: the player's, the sender's, or that of the friend so named.
pub(super) fn game_of(name: &str, save: &Save) -> Result<PastGame, Refusal> {
    save.game.winner().ok_or(Refusal::new("the game is not finished"))?;
    let mode = &save.setup.mode;
    let is_named =
        |&side: &Side| mode.friend(side).map(Profile::key_of) == Some(Profile::key_of(name));
    let side = match mode {
        Mode::Friends { .. } => Side::BOTH.into_iter().find(is_named).ok_or_else(|| {
            let names = wording::listed(Side::BOTH.into_iter().filter_map(|it| mode.friend(it)));
            Refusal::new(format!("it has the fleets of {names}; learn it under one of those names"))
        })?,
        Mode::Challenge { .. } => Side::Second,
        _ => Side::First,
    };
    let own = save.game.view(side).own;
    let (layout, shots) = own.ok_or(Refusal::new("no person placed a fleet in that game"))?;
    Ok(PastGame::of_fleet_under_fire(layout.clone(), shots))
}

fn games_in(text: &str, overrides: RulesSpec) -> Result<Vec<PastGame>, Refusal> {
    if let Some((rules, layouts)) = read_layouts(text, overrides).map_err(Refusal::new)? {
        return Ok(PastGame::of_layouts(&rules, &layouts));
    }
    let transcript = Transcript::read(text, overrides).map_err(Refusal::new)?;
    let position = Log::of_transcript(&transcript).assume_true().map_err(Refusal::new)?;
    Ok(vec![PastGame::of_position(&position).map_err(Refusal::new)?])
}
