//! The words and numbers of a line, whatever punctuation lies between them.

use super::error::Fault;
use super::line::{STRAY, quote};
use crate::message::Message;
use crate::rules::{Answer, Cell, Size};

/// Punctuation that only separates or decorates. A `?` or a `~~` changes the meaning, so is not here.
const PUNCTUATION: &str = ",;:|-\"'`()[]{}!.=>*_/&+\\•→№#…";
/// Words that show a heading to be about whose shots follow.
const SIDE_WORDS: &str = "shots player side team game match board fleet opponent computer enemy \
    fleets incoming outgoing turn me mine his her their theirs выстрелы игрок противник игра spieler gegner spiel schüsse";
/// The settings of a line of rules.
pub const RULE_KEYS: &str = "size fleet touch reveal turns";
/// Words that start a line of sums.
pub const TOTALS: &str = "total totals sum summe итого";
/// What separates the fields of a table.
pub const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    Word,
    Number,
    Symbol,
    Gap,
}

impl Kind {
    fn of(c: char) -> Self {
        match c {
            '0'..='9' => Self::Number,
            // A stray byte is a letter of some other encoding.
            _ if c.is_alphabetic() || c == STRAY => Self::Word,
            _ if c.is_whitespace() || PUNCTUATION.contains(c) => Self::Gap,
            _ => Self::Symbol,
        }
    }
}

/// A run of letters, of digits or of other symbols.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Token<'a> {
    pub text: &'a str,
    /// The punctuation between this token and the one before.
    pub gap: &'a str,
    /// Where it starts in the text.
    pub at: usize,
    kind: Kind,
}

pub fn tokenise(text: &str) -> Vec<Token<'_>> {
    let run_end = |start: usize, kind| {
        text[start..].find(|c| Kind::of(c) != kind).map_or(text.len(), |length| start + length)
    };
    let (mut tokens, mut done) = (Vec::<Token<'_>>::new(), 0);
    loop {
        let at = run_end(done, Kind::Gap);
        let Some(kind) = text[at..].chars().next().map(Kind::of) else { return tokens };
        let token = Token { text: &text[at..run_end(at, kind)], gap: &text[done..at], at, kind };
        done = at + token.text.len();
        // Spreadsheets write a whole number as `5.0`.
        if (token.gap, token.text) != (".", "0") || !tokens.last().is_some_and(Token::is_number) {
            tokens.push(token);
        }
    }
}

impl Token<'_> {
    pub fn is_word(&self) -> bool {
        self.kind == Kind::Word
    }

    pub fn is_number(&self) -> bool {
        self.kind == Kind::Number
    }

    pub fn number(&self) -> Option<u64> {
        self.text.parse().ok()
    }

    /// The letter, if the token is a word of just one, and not the end of `Ann's`.
    pub fn letter(&self) -> Option<char> {
        let ends_a_word = self.gap == "'" && self.at > 1;
        self.text.parse().ok().filter(|_| self.is_word() && !ends_a_word)
    }

    /// Whether it touches the token before, as the `5` of `E5` does.
    pub fn is_joined(&self) -> bool {
        self.gap.is_empty() && self.at > 0
    }

    /// Whether it is one of these lower-case words, which have spaces between them.
    pub fn is_any(&self, words: &str) -> bool {
        let is_same = |word: &str| {
            word.len() == self.text.len()
                && word.chars().eq(self.text.chars().flat_map(char::to_lowercase))
        };
        self.is_word() && words.split(' ').any(is_same)
    }

    /// Whether it is the word, give or take one slip of the finger.
    pub fn is_near(&self, word: &str) -> bool {
        self.text.len() <= word.len() + 1
            && strsim::osa_distance(&self.text.to_lowercase(), word) <= 1
    }

    /// The answer that it says in full, in the languages of the presets.
    pub fn verb(&self) -> Option<Verb> {
        Verb::ALL.into_iter().find(|verb| self.is_any(verb.words()))
    }

    /// The answer of `m`, `h` or `s`.
    pub fn initial(&self) -> Option<Verb> {
        self.letter().and(Verb::ALL.into_iter().find(|verb| self.is_any(&verb.name()[..1])))
    }

    /// The answer that it misspells.
    pub fn typo(&self) -> Option<Verb> {
        Verb::ALL.into_iter().find(|verb| self.is_near(verb.name()))
    }
}

/// The first word of an answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verb {
    Miss,
    Hit,
    Sunk,
}

impl Verb {
    const ALL: [Self; 3] = [Self::Miss, Self::Hit, Self::Sunk];

    pub fn of(answer: Answer) -> Self {
        match answer {
            Answer::Miss => Self::Miss,
            Answer::Hit(_) => Self::Hit,
            Answer::Sunk(..) => Self::Sunk,
        }
    }

    pub fn name(self) -> &'static str {
        ["miss", "hit", "sunk"][self as usize]
    }

    pub const fn words(self) -> &'static str {
        match self {
            Self::Miss => "miss missed water мимо промах wasser daneben",
            Self::Hit => "hit ранил ранен попал попадание treffer getroffen",
            Self::Sunk => {
                "sunk sank sink sinks sunken destroyed kill killed убил убит потопил потоплен versenkt"
            }
        }
    }
}

pub fn has_verb(tokens: &[Token<'_>]) -> bool {
    tokens.iter().any(|token| token.verb().is_some())
}

/// The tokens as a message quotes them.
pub fn spell(tokens: &[Token<'_>]) -> String {
    let gap = |token: &Token<'_>| match token.gap {
        "" if token.at > 0 => "",
        "'" => "'",
        _ => " ",
    };
    quote(&tokens.iter().flat_map(|token| [gap(token), token.text]).collect::<String>())
}

/// Whether the tokens are a letter and a number, in either order.
pub fn is_cell([first, second]: &[Token<'_>; 2]) -> bool {
    (first.letter().is_some() && second.is_number())
        || (first.is_number() && second.letter().is_some())
}

pub fn cell(pair: &[Token<'_>; 2], size: Size) -> Result<Cell, Fault> {
    let off_board = |cause| Fault::OffBoard { cause: Message::from(cause), size };
    size.parse_cell(&format!("{} {}", pair[0].text, pair[1].text)).map_err(off_board)
}

/// Where the first cell starts that is a word of its own, unlike the `x10` of `10x10`.
pub fn find_cell(tokens: &[Token<'_>]) -> Option<usize> {
    tokens.array_windows().enumerate().position(|(at, pair @ [first, second])| {
        let next = tokens.get(at + 2).filter(|next| next.is_number());
        // The letter of `3 E 5` belongs to the number after it, and `07Z` ends a time.
        let is_taken = next.is_some_and(|next| next.is_joined() || !second.is_joined())
            || (first.gap == ":" && at > 0 && tokens[at - 1].is_number());
        let is_size = tokens.get(at + 3).is_some_and(|it| it.is_joined() && it.is_number());
        is_cell(pair)
            && !(first.is_joined() && tokens[..at].last().is_some_and(|it| it.kind != Kind::Symbol))
            && !(first.is_number() && is_taken)
            && !(is_size && tokens[at + 2].is_joined())
    })
}

/// Whether the text has a year in it.
pub fn is_date(tokens: &[Token<'_>]) -> bool {
    let is_year = |it: &Token<'_>| it.number().is_some_and(|year| (1900..2100).contains(&year));
    tokens.iter().any(is_year)
}

/// Whether the words could name a side: there is just one, each has a capital, or one says so.
pub fn is_name(tokens: &[Token<'_>]) -> bool {
    tokens.len() == 1 || is_proper_name(tokens)
}

pub fn is_proper_name(tokens: &[Token<'_>]) -> bool {
    let mut words = tokens.iter().filter(|token| token.is_word()).peekable();
    words.peek().is_some()
        && (words.all(|word| !word.text.starts_with(char::is_lowercase))
            || tokens.iter().any(|token| token.is_any(SIDE_WORDS)))
}
