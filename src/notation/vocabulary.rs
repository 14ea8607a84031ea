//! The words that people use for answers and ships.

use super::tokens::{Token, tokenise};
use crate::rules::{Answer, ShipKind};

/// Words that add nothing to a shot, as in `Turn 3: fired at B3, you sunk my ship`.
const FILLERS: &str = "shot move turn volley salvo round залп fire fired at cell cells row col column result answer \
    is was it and you my the ship of length len long size from to on none null na nan und ход";

/// The first word of an answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verb {
    Miss,
    Hit,
    Sunk,
}

impl Verb {
    const ALL: [Self; 3] = [Self::Miss, Self::Hit, Self::Sunk];

    /// The verb of a whole word, in the languages of the presets.
    pub fn of_word(token: &Token<'_>) -> Option<Self> {
        Self::ALL.into_iter().find(|verb| {
            token.is_any(match verb {
                Self::Miss => "miss missed water мимо промах wasser daneben",
                Self::Hit => "hit ранил ранен попал попадание treffer getroffen",
                Self::Sunk => "sunk sank sink sunken destroyed убил убит потопил потоплен versenkt",
            })
        })
    }

    /// The verb of `m`, `h` or `s`.
    pub fn of_initial(token: &Token<'_>) -> Option<Self> {
        Self::ALL.into_iter().find(|verb| token.is_any(&verb.name()[..1]))
    }

    /// The verb that the word is one slip of the finger from.
    pub fn of_typo(token: &Token<'_>) -> Option<Self> {
        Self::ALL.into_iter().find(|verb| is_near(token, verb.name()))
    }

    pub fn of_answer(answer: Answer) -> Self {
        match answer {
            Answer::Miss => Self::Miss,
            Answer::Hit(_) => Self::Hit,
            Answer::Sunk(..) => Self::Sunk,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Miss => "miss",
            Self::Hit => "hit",
            Self::Sunk => "sunk",
        }
    }
}

/// Whether the token is the word, give or take one slip of the finger.
pub fn is_near(token: &Token<'_>, word: &str) -> bool {
    token.text.len() <= word.len() + 1
        && strsim::osa_distance(&token.text.to_lowercase(), word) <= 1
}

/// Whether any token is a [`Verb`] as a whole word.
pub fn has_verb(tokens: &[Token<'_>]) -> bool {
    tokens.iter().any(|token| Verb::of_word(token).is_some())
}

/// The tokens of the text, without fillers, articles or a trailing `n/a`.
pub fn meaningful_tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = tokenise(text);
    let is_not_applicable =
        |[n, a]: &[Token<'_>; 2]| n.is_any("n") && a.is_any("a") && a.gap == "/";
    while tokens.last_chunk().is_some_and(is_not_applicable) {
        tokens.truncate(tokens.len() - 2);
    }
    // Before a verb, `и` is "and" and not the row.
    let is_and = |at: usize| {
        let is_verb = |at: usize| tokens.get(at).and_then(Verb::of_word).is_some();
        tokens[at].is_any("и") && at > 0 && is_verb(at - 1) && is_verb(at + 1)
    };
    let is_meaningful =
        |&at: &usize| !tokens[at].is_any(FILLERS) && !is_article(&tokens, at) && !is_and(at);
    (0..tokens.len()).filter(is_meaningful).map(|at| tokens[at]).collect()
}

/// Whether the token is the `a` of `hit a ship` or `was a miss`, and not a row or ship A.
fn is_article(tokens: &[Token<'_>], at: usize) -> bool {
    let Some([before, word, after]) = at.checked_sub(1).and_then(|at| tokens[at..].first_chunk())
    else {
        return false;
    };
    let is_noun =
        after.is_any("ship") || (!after.is_any(FILLERS) && Verb::of_word(after).is_none());
    word.is_any("a")
        && after.is_word()
        && after.letter().is_none()
        && (is_noun || before.is_any("is was"))
}

/// Whether the token is the ship's letter, its length or a word of its name.
pub fn describes(token: &Token<'_>, kind: ShipKind) -> bool {
    let name = kind.name().to_lowercase();
    let nicknames = match name.as_str() {
        "carrier" => "aircraft",
        "battleship" => "battle",
        "submarine" => "sub",
        "patrol boat" => "patrolboat",
        _ => "",
    };
    token.letter().is_some_and(|letter| letter.eq_ignore_ascii_case(&kind.letter()))
        || token.text.parse() == Ok(kind.length())
        || token.is_any(&name)
        || token.is_any(nicknames)
}
