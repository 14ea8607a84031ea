//! Opponents by name: what is shown of a profile, and what the odds assume of one.

use serde::Serialize;

use crate::game::Name;
use crate::habits::{Habits, PastGame, Profile, Study};
use crate::inference::Prior;
use crate::message::{Argument, Message, messages, rules};
use crate::rules::Rules;

/// The latest sets of rules that a view studies. Each takes a moment.
const STUDIED_RULES: usize = 8;

messages! {
    enum OpponentMessage in opponent {
        Computer,
        Person,
        Player,
        Friend { name: String },
        Nameless,
        Uniform,
        People,
        NoGames,
        Studied { games: usize, has_habits: bool },
        UnderRules { rules: Message, finding: Argument },
        NoGamesAtAll,
        MoreRules { count: usize },
        Game { number: String, rules: Message, layout: String },
        UnfinishedGame { number: String, rules: Message, ours: usize, theirs: usize },
    }
}

/// A profile as a list of opponents shows it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ProfileView {
    /// What commands take.
    pub name: String,
    /// What it is stored under.
    pub key: String,
    pub title: Message,
    pub games: usize,
    /// What has been noticed, in sentences.
    pub noticed: Vec<Message>,
}

impl ProfileView {
    /// It studies the games afresh.
    pub fn of(profile: &Profile) -> Self {
        let all_rules = profile.rules();
        let mut noticed = Vec::new();
        for rules in all_rules.iter().take(STUDIED_RULES) {
            let Study { games, habits, .. } = profile.study(rules);
            let finding = finding(games, !habits.is_empty()).into();
            noticed
                .push(OpponentMessage::UnderRules { rules: rules::title(rules), finding }.into());
            noticed.extend(habits.into_iter().map(Message::from));
        }
        let closing = match all_rules.len() {
            0 => Some(OpponentMessage::NoGamesAtAll),
            1..=STUDIED_RULES => None,
            count => Some(OpponentMessage::MoreRules { count: count - STUDIED_RULES }),
        };
        noticed.extend(closing.map(Message::from));
        Self { noticed, ..Self::unstudied(profile) }
    }

    /// The same at once, with nothing noticed.
    pub fn unstudied(profile: &Profile) -> Self {
        Self {
            name: profile.name().to_owned(),
            key: Profile::key_of(profile.name()),
            title: opponent_title(profile.name()),
            games: profile.games().len(),
            noticed: Vec::new(),
        }
    }
}

/// A profile's game, with the number by which it can be removed.
pub fn game_title(number: usize, game: &PastGame) -> Message {
    // It is typed back in, so its thousands are not grouped.
    let (number, rules) = (number.to_string(), rules::title(game.rules()));
    let (ours, theirs) = (game.our_shots().len(), game.their_shots().len());
    Message::from(match game.layout() {
        Some(layout) => OpponentMessage::Game { number, rules, layout: layout.to_string() },
        None => OpponentMessage::UnfinishedGame { number, rules, ours, theirs },
    })
}

/// What to call the opponent that a name stands for.
pub fn opponent_title(name: &str) -> Message {
    Message::from(match Habits::built_in(name) {
        Some(Habits::Uniform) => OpponentMessage::Computer,
        Some(_) => OpponentMessage::Person,
        None if Profile::key_of(name) == Profile::PLAYER => OpponentMessage::Player,
        None => match Name::from(name.to_owned()).to_string() {
            name if name.is_empty() => OpponentMessage::Nameless,
            name => OpponentMessage::Friend { name },
        },
    })
}

/// What the odds assume of an opponent.
#[derive(Debug, Clone, PartialEq)]
pub struct Assumption {
    pub prior: Prior,
    /// The same in words. There is at least one.
    pub sentences: Vec<Message>,
}

impl Assumption {
    pub fn new(habits: &Habits, rules: &Rules) -> Self {
        let (prior, first, habits) = match habits {
            Habits::Uniform => (habits.prior(rules), OpponentMessage::Uniform, Vec::new()),
            Habits::People => (habits.prior(rules), OpponentMessage::People, Vec::new()),
            Habits::Learnt(profile) => {
                let Study { prior, games, habits } = profile.study(rules);
                (prior, finding(games, !habits.is_empty()), habits)
            }
        };
        let habits = habits.into_iter().map(Message::from);
        Self { prior, sentences: [first.into()].into_iter().chain(habits).collect() }
    }
}

fn finding(games: usize, has_habits: bool) -> OpponentMessage {
    if games == 0 {
        OpponentMessage::NoGames
    } else {
        OpponentMessage::Studied { games, has_habits }
    }
}
