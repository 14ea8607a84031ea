//! Reading what follows a shot: its call, the computer's guess, and the call for that.
//!
//! Titles, keys and scores hold the same words as calls do. They are told apart by where they stand:
//! a sentence that comes before the first shot is no call, and ten ships cannot sink eleven times.

use std::collections::{HashMap, HashSet};

use evil_battleship::{Answer, ShipRef};

use super::cues::{Cue, Cues};
use super::{grid, pattern, sentences, without_digits, words};

const MOST_SINKINGS: usize = 10;

/// A cell as it was printed, where the letter `a` is 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mention {
    Lettered { letter: i32, number: i32 },
    Numbers(i32, i32),
}

/// A sentence's words, without any ship's name.
pub type Wording = Vec<String>;

pub struct Call {
    pub answer: Answer,
    pub sentence: String,
    pub wording: Wording,
    /// The words of all that was said about the shot.
    pub context: Vec<String>,
}

pub struct Guess {
    pub cell: Mention,
    pub sentence: String,
    pub call: Option<Call>,
    /// The other sentences that could have been the guess.
    pub rivals: Vec<String>,
}

#[derive(Default)]
pub struct Turn {
    pub call: Option<Call>,
    pub guess: Option<Guess>,
    /// How many sentences call a hit or a miss.
    pub calls: usize,
    /// The sentences that are neither a call, the guess nor a fixture of every turn.
    pub unread: Vec<String>,
    /// All that is said before the guess, and from the guess on.
    pub about_shot: Vec<Wording>,
    pub about_guess: Vec<Wording>,
}

#[derive(Clone, Copy)]
struct Sentence<'a> {
    text: &'a str,
    answer: Option<Answer>,
    cell: Option<Mention>,
}

/// Reads the turns of one program.
pub struct Reader<'a> {
    cues: &'a Cues,
    fixtures: HashSet<String>,
    /// The forms of the sentences that list the ships sunk so far.
    lists: HashSet<String>,
    /// The meanings of sentences that no cue knows.
    pub inferred: HashMap<Wording, Answer>,
}

impl<'a> Reader<'a> {
    fn blank(cues: &'a Cues) -> Self {
        Self { cues, fixtures: HashSet::new(), lists: HashSet::new(), inferred: HashMap::new() }
    }

    /// Learns from games, each as what came before the first shot and then what followed each one.
    pub fn learn(games: &[Vec<String>], cues: &'a Cues) -> Self {
        let mut reader = Self::blank(cues);
        let mut fixtures = HashSet::new();
        for (prelude, turns) in games.iter().filter_map(|game| game.split_first()) {
            let first_call = reader.first_guess(prelude).and_then(|guess| guess.call);
            let prelude = grid::prose(prelude);
            let rest = first_call.and_then(|it| prelude.rsplit(&it.sentence).next());
            fixtures.extend(sentences(rest.unwrap_or(&prelude)).map(without_digits));

            let mut counts = HashMap::new();
            for text in turns.iter().flat_map(|it| sentences(it)) {
                let is_assignments = text.to_lowercase().starts_with("you sunk my");
                if cues.has(Cue::Sunk, text) && !is_assignments {
                    *counts.entry(reader.form(text)).or_insert(0) += 1;
                }
            }
            reader
                .lists
                .extend(counts.into_iter().filter(|it| it.1 > MOST_SINKINGS).map(|it| it.0));
        }
        Self { fixtures, ..reader }
    }

    /// The guess of a computer that fires first.
    pub fn first_guess(&self, prelude: &str) -> Option<Guess> {
        let guess = Self::blank(self.cues).turn(prelude, &[]).guess;
        guess.filter(|it| it.call.is_some() && self.cues.has(Cue::Computer, &it.sentence))
    }

    /// `echoes` are the ways in which the program might repeat the player's shot.
    pub fn turn(&self, text: &str, echoes: &[Mention]) -> Turn {
        let prose = grid::prose(text);
        let news = sentences(&prose).filter(|it| !self.fixtures.contains(&without_digits(it)));
        let all: Vec<Sentence> = news.filter_map(|text| self.sentence(text)).collect();
        let first_call = all.iter().position(|it| it.answer.is_some());
        let is_echo = |at: usize| all[at].cell.is_some_and(|cell| echoes.contains(&cell));
        let is_by_computer = |at: usize| self.cues.has(Cue::Computer, all[at].text);

        let mut guesses: Vec<usize> = (0..all.len()).filter(|&at| all[at].cell.is_some()).collect();
        // The player's cell may be told again after its call. As a guess it needs signs of a second shot.
        let answers: Vec<Answer> = all.iter().filter_map(|it| it.answer).collect();
        let is_one_shot = matches!(answers[..], [_] | [Answer::Hit(_), Answer::Sunk(..)]);
        let is_second_shot = |at| !is_one_shot || is_by_computer(at) && all[at].answer.is_none();
        guesses.retain(|&at| {
            !is_echo(at) || first_call.is_some_and(|first| at > first) && is_second_shot(at)
        });
        // If the computer fires at the player's cell, that is the last to be mentioned.
        guesses.sort_by_key(|&at| match is_echo(at) {
            false => (false, !is_by_computer(at), at),
            true => (true, !is_by_computer(at), all.len() - at),
        });
        let is_plain_call = |it: &Sentence| it.answer.is_some_and(|answer| !answer.sank());
        let split = guesses.first().map_or(all.len(), |&guess| {
            let is_early_call = |&at: &usize| is_plain_call(&all[at]) && is_by_computer(at);
            let early = (first_call.map_or(0, |it| it + 1)..guess).rev().find(is_early_call);
            early.filter(|_| !all[guess..].iter().any(is_plain_call)).unwrap_or(guess)
        });
        let guess = guesses.first().and_then(|&at| {
            let rivals = guesses.iter().filter(|&&it| !is_echo(it) && all[it].cell != all[at].cell);
            Some(Guess {
                cell: all[at].cell?,
                sentence: all[at].text.to_owned(),
                call: self.call(&all[split..]),
                rivals: rivals.map(|&it| all[it].text.to_owned()).collect(),
            })
        });
        let is_guess = |it: &Sentence| guesses.first().is_some_and(|&at| all[at].text == it.text);
        let is_bare_cell = |it: &Sentence| it.cell.is_some() && words(it.text).next().is_none();
        let unread =
            all.iter().filter(|it| it.answer.is_none() && !is_guess(it) && !is_bare_cell(it));
        let wordings = |part: &[Sentence]| part.iter().map(|it| self.wording(it.text)).collect();
        Turn {
            call: self.call(&all[..split]),
            guess,
            calls: all.iter().filter(|it| is_plain_call(it)).count(),
            unread: unread.map(|it| it.text.to_owned()).collect(),
            about_shot: wordings(&all[..split]),
            about_guess: wordings(&all[split..]),
        }
    }

    fn sentence<'t>(&self, text: &'t str) -> Option<Sentence<'t>> {
        let has = |cue| self.cues.has(cue, text);
        let is_hit = self.cues.has(Cue::Hit, &self.cues.without(Cue::Miss, text));
        let answer = match (has(Cue::Sunk), is_hit, has(Cue::Miss)) {
            (true, ..) if self.lists.contains(&self.form(text)) => return None,
            (true, _, false) => Some(Answer::Sunk(None, None)),
            (false, true, false) => Some(Answer::Hit(None)),
            (false, false, true) => Some(Answer::Miss),
            _ if self.inferred.is_empty() => None,
            _ => self.inferred.get(&self.wording(text)).copied(),
        };
        Some(Sentence { text, answer, cell: only_cell(text) })
    }

    /// The first call about a shot, or the sinking that follows a hit.
    fn call(&self, about: &[Sentence]) -> Option<Call> {
        let mut calls = about.iter().filter_map(|it| Some((it.answer?, it.text)));
        let first = calls.clone().next()?;
        let sinking = calls.find(|(answer, _)| answer.sank() && first.0.struck());
        let (mut answer, sentence) = sinking.unwrap_or(first);
        if answer.sank() {
            let at = about.iter().position(|it| it.text == sentence)?;
            let near = about.iter().take(at + 2).skip(at.saturating_sub(1));
            let mut ships = near.filter_map(|it| self.cues.ship(it.text));
            let ship = ships.next().filter(|&ship| ships.all(|other| other == ship));
            answer = Answer::Sunk(ship.map(ShipRef::Letter), None);
        }
        let context = about.iter().flat_map(|it| self.wording(it.text)).collect();
        Some(Call {
            answer,
            sentence: sentence.to_owned(),
            wording: self.wording(sentence),
            context,
        })
    }

    pub fn wording(&self, text: &str) -> Wording {
        words(&self.cues.without_ships(text)).collect()
    }

    fn form(&self, text: &str) -> String {
        without_digits(&self.cues.without_ships(text)).replace([',', '\''], "")
    }
}

/// The cell in a sentence such as `b 1`, `(B, 1)`, `row b, column 1` or `(1,0)`, unless it has several.
fn only_cell(text: &str) -> Option<Mention> {
    let lettered = pattern!(
        r#"(?i)(?:^|[^\w'’]|\s')([a-z])['"]?[ ,:)(\]\[-]*(?:and )?(?:(?:col|column|row)\W*)?(\d{1,2})\b"#
    );
    let numbers = pattern!(
        r"(?i)(-?\b\d{1,2})(?:[ ,\]\[]+(?:and )?(?:(?:col|column|row|y)[ :=]*)?)(-?\d{1,2}|[a-z])\b"
    );
    let index = |letter: &str| i32::from(letter.as_bytes()[0].to_ascii_lowercase()) - 97;
    let by_letter = lettered.captures_iter(text).filter_map(|found| {
        Some(Mention::Lettered { letter: index(&found[1]), number: found[2].parse().ok()? })
    });
    let by_numbers = numbers.captures_iter(text).filter_map(|found| {
        let number = found[1].parse().ok()?;
        let lettered = || Mention::Lettered { letter: index(&found[2]), number };
        Some(found[2].parse().map_or_else(|_| lettered(), |it| Mention::Numbers(number, it)))
    });
    let mut cells: Vec<Mention> = by_letter.collect();
    if cells.is_empty() {
        cells.extend(by_numbers);
    }
    cells.first().copied().filter(|first| cells.iter().all(|cell| cell == first))
}
