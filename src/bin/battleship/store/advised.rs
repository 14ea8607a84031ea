//! The games that the advisor follows, one to a file.

use std::cmp::Reverse;
use std::fs;

use evil_battleship::frontend::{Advisor, AdvisorCommand, Message, Name};

use super::Store;

/// The first game's file has the name from when there was only one.
const FIRST: &str = "advisor.json";

fn file_of(number: usize) -> String {
    if number == 1 { FIRST.into() } else { format!("advisor-{number}.json") }
}

fn number_of(file: &str) -> Option<usize> {
    let digits = file.strip_prefix("advisor-").and_then(|rest| rest.strip_suffix(".json"));
    let number: u32 = digits.unwrap_or("1").parse().ok()?;
    Some(number as usize).filter(|&number| file_of(number) == file)
}

impl Store {
    /// Every game, or why it cannot be read, the last changed first.
    pub fn advised_games(&self) -> Vec<Result<Advisor, Message>> {
        let changed = |number| {
            fs::metadata(self.folder.as_ref()?.file(&file_of(number))).ok()?.modified().ok()
        };
        let mut numbers: Vec<usize> = self.advised_numbers().collect();
        numbers.sort_by_cached_key(|&number| Reverse((changed(number), number)));
        numbers.into_iter().filter_map(|number| self.advised_game(number).transpose()).collect()
    }

    /// Keeps a game for the first time, under a number that no other has.
    pub fn add_advised_game(&self, advisor: &mut Advisor) -> Result<(), Message> {
        let (mut number, mut is_added) = (self.advised_numbers().max().unwrap_or(0), false);
        // Another window may take a number first.
        while !is_added {
            number += 1;
            *advisor = advisor.clone().numbered(number);
            self.change(&file_of(number), Advisor::from_text, |other| {
                is_added = other.is_none();
                is_added.then(|| advisor.to_text())
            })?;
        }
        Ok(())
    }

    /// Keeps a game, unless another window has changed it since it was `seen` in its file. Then it
    /// gives that window's game.
    pub fn keep_advised_game(
        &self,
        advisor: &Advisor,
        seen: &Advisor,
    ) -> Result<Option<Advisor>, Message> {
        let mut newer = None;
        self.change(&file_of(advisor.number()), Advisor::from_text, |kept| {
            newer = kept.filter(|kept| (kept.log(), kept.name()) != (seen.log(), seen.name()));
            newer.is_none().then(|| advisor.to_text())
        })?;
        Ok(newer.map(|newer| newer.numbered(advisor.number())))
    }

    pub fn rename_advised_game(&self, number: usize, name: Name) -> Result<(), Message> {
        self.change(&file_of(number), Advisor::from_text, |kept| {
            let mut advisor = kept?;
            advisor.apply(AdvisorCommand::Rename(name)).ok().map(|_| advisor.to_text())
        })
    }

    pub fn remove_advised_game(&self, number: usize) -> Result<(), Message> {
        self.delete(&file_of(number))
    }

    /// A file's name decides the game's number, so that a copy of a file is a game of its own.
    pub fn advised_game(&self, number: usize) -> Result<Option<Advisor>, Message> {
        Ok(self.read(&file_of(number), Advisor::from_text)?.map(|game| game.numbered(number)))
    }

    fn advised_numbers(&self) -> impl Iterator<Item = usize> {
        self.file_names().filter_map(|file| number_of(&file))
    }
}
