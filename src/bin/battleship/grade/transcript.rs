//! A game as the program's output tells it.

use evil_battleship::analysis::assignment::rules;
use evil_battleship::{Answer, Cell};

use super::cue::{self, Cue};

pub struct Transcript {
    /// The cues up to the last request for a direction.
    pub placing: Vec<Cue>,
    /// The cues from there on.
    pub battle: Vec<Cue>,
    pub turns: Vec<Turn>,
    /// Whether it had asked for one more shot when its output ended.
    pub is_waiting: bool,
    /// What followed the last turn: whether the player won, if that was said.
    pub ending: Option<Option<bool>>,
}

/// The player's shot, and what came before the next.
#[derive(Default)]
pub struct Turn {
    pub calls: Vec<Answer>,
    /// The computer's guesses, of which there should be one.
    pub guesses: Vec<Guess>,
}

pub struct Guess {
    pub row: char,
    pub col: u32,
    pub calls: Vec<Answer>,
}

impl Guess {
    /// `None` if it is off the board.
    pub fn cell(&self) -> Option<Cell> {
        cell_at(self.row, self.col)
    }
}

fn cell_at(row: char, col: u32) -> Option<Cell> {
    let row = (row as usize).checked_sub('a' as usize)?;
    Cell::new(row, (col as usize).checked_sub(1)?).filter(|&cell| rules().size().contains(cell))
}

/// What several calls for one shot come to, such as a hit and then a sinking.
pub fn answer_of(calls: &[Answer]) -> Option<Answer> {
    calls.iter().copied().rev().max_by_key(|call| (call.sank(), call.ship().is_some()))
}

pub fn count(cues: &[Cue], wanted: &Cue) -> usize {
    cues.iter().filter(|&cue| cue == wanted).count()
}

impl Transcript {
    /// Reads the output of a game in which the player fired these shots.
    pub fn read(output: &str, shots: &[Cell]) -> Self {
        let mut placing = cue::read(output);
        let mut battle = placing.split_off(start_of_battle(&placing));
        // A program may go on to a second game.
        battle.truncate(battle.iter().position(|it| *it == Cue::Direction).unwrap_or(battle.len()));
        let mut reader = TurnReader { shots, ..TurnReader::default() };
        battle[..start_of_epilogue(&battle)].iter().for_each(|cue| reader.read(cue));
        let TurnReader { turns, is_waiting, ending, .. } = reader;
        Self { placing, battle, turns, is_waiting, ending }
    }

    pub fn directions(&self) -> usize {
        count(&self.placing, &Cue::Direction)
    }

    /// How many lines it asked for before the battle.
    pub fn questions(&self) -> usize {
        let is_question =
            |cue: &&Cue| matches!(cue, Cue::Debug | Cue::Evil | Cue::Coordinate | Cue::Direction);
        let mut questions: Vec<&Cue> = self.placing.iter().filter(is_question).collect();
        questions.dedup();
        questions.len()
    }

    /// The first board after the last ship was placed.
    pub fn placed_board(&self) -> Vec<&Cue> {
        let rows = self.before_guess().iter().filter(|cue| matches!(cue, Cue::Row(_)));
        rows.take(rules().size().rows()).collect()
    }

    /// The battle up to the computer's first guess.
    pub fn before_guess(&self) -> &[Cue] {
        let asked = self.battle.iter().position(|cue| *cue == Cue::Coordinate).unwrap_or(0);
        let turn = self.battle[asked..].iter().take_while(|cue| !matches!(cue, Cue::Guess(..)));
        &self.battle[..asked + turn.count()]
    }

    /// How often a cue comes from the request for the first shot until its call.
    pub fn before_call(&self, wanted: &Cue) -> usize {
        let asked = self.before_guess().iter().skip_while(|&cue| *cue != Cue::Coordinate);
        asked.take_while(|cue| !matches!(cue, Cue::Call(_))).filter(|&cue| cue == wanted).count()
    }

    /// The ships in the order of asking. The first is left out, since a title may come before it.
    pub fn later_ships(&self) -> Vec<char> {
        let mut ships = Vec::new();
        for cue in self.placing.iter().skip_while(|&cue| *cue != Cue::Direction) {
            if let &Cue::Ship(letter @ ('B' | 'S' | 'D' | 'P')) = cue
                && !ships.contains(&letter)
            {
                ships.push(letter);
            }
        }
        ships
    }

    pub fn opening_misses(&self) -> usize {
        self.turns.iter().take_while(|turn| answer_of(&turn.calls) == Some(Answer::Miss)).count()
    }
}

/// Just after the last request for a direction, of those that come before the computer fires.
fn start_of_battle(cues: &[Cue]) -> usize {
    let (mut directions, mut start) = (0, cues.len());
    for (index, cue) in cues.iter().enumerate() {
        match cue {
            Cue::Direction => (directions, start) = (directions + 1, index + 1),
            Cue::Guess(..) if directions >= rules().fleet().ships().len() => break,
            _ => {}
        }
    }
    start
}

/// Where a cell is first named after the end, as in a list of the computer's ships. It is no guess.
fn start_of_epilogue(cues: &[Cue]) -> usize {
    let last_call = cues.iter().rposition(|cue| matches!(cue, Cue::Call(_))).unwrap_or(0);
    let mut after_end =
        (last_call..cues.len()).skip_while(|&at| !matches!(cues[at], Cue::Ending(_)));
    after_end.find(|&at| matches!(cues[at], Cue::Guess(..))).unwrap_or(cues.len())
}

/// A turn begins with the first call after a prompt. Calls that follow a board are its legend.
#[derive(Default)]
struct TurnReader<'a> {
    shots: &'a [Cell],
    turns: Vec<Turn>,
    is_waiting: bool,
    /// Whether a board has been printed since the last call or guess.
    is_after_board: bool,
    ending: Option<Option<bool>>,
}

impl TurnReader<'_> {
    fn read(&mut self, cue: &Cue) {
        match *cue {
            Cue::Coordinate => self.is_waiting = true,
            Cue::Row(_) => self.is_after_board = true,
            Cue::Call(answer) => self.hear_call(answer),
            Cue::Guess(row, col) => self.hear_guess(row, col),
            Cue::Ending(won) if !self.turns.is_empty() => {
                self.ending = Some(self.ending.flatten().or(won));
            }
            _ => {}
        }
    }

    fn hear_call(&mut self, answer: Answer) {
        // `Your shot sinks it`, in the middle of a turn, only looks like a prompt.
        let is_whole = |turn: &Turn| turn.guesses.last().is_some_and(|it| !it.calls.is_empty());
        let is_between_turns = self.is_after_board || self.turns.last().is_none_or(is_whole);
        if std::mem::take(&mut self.is_waiting) && is_between_turns {
            self.begin_turn();
        }
        let Some(turn) = self.turns.last_mut() else { return };
        let calls = turn.guesses.last_mut().map_or(&mut turn.calls, |guess| &mut guess.calls);
        if calls.is_empty() || !self.is_after_board {
            calls.push(answer);
            self.is_after_board = false;
        }
    }

    fn hear_guess(&mut self, row: char, col: u32) {
        let lacks_guess = self.turns.last().is_some_and(|turn| turn.guesses.is_empty());
        if self.is_waiting && !lacks_guess {
            // `Enemy ship hit at a 1` only repeats the player's own shot.
            if self.shots.get(self.turns.len()).copied() == cell_at(row, col) {
                return;
            }
            self.begin_turn();
        }
        let Some(Turn { guesses, .. }) = self.turns.last_mut() else { return };
        if guesses.last().is_none_or(|last| (last.row, last.col) != (row, col)) {
            guesses.push(Guess { row, col, calls: Vec::new() });
            (self.is_waiting, self.is_after_board) = (false, false);
        }
    }

    fn begin_turn(&mut self) {
        self.turns.push(Turn::default());
        (self.is_waiting, self.ending) = (false, None);
    }
}
