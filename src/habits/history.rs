//! An opponent's games as they are studied: a whole layout for each, and our shots before it.
//!
//! The fleets that we fail to sink are the well hidden ones, so leaving them out would teach the
//! wrong lesson. Each gets a layout that is drawn from those that fit its answers.

use super::background::Background;
use super::fit::Fit;
use super::past_game::relettered;
use super::repeats::in_order;
use super::shyness::{Shyness, Trails};
use super::{PastGame, Study};
use crate::inference::guess_layout;
use crate::position::Position;
use crate::random::Random;
use crate::rules::{CellSet, Layout, Rules, Span};

pub struct History {
    rules: Rules,
    games: Vec<Game>,
    /// Standardised, after the last game. `None` if none of our shots is known.
    trails: Option<Trails>,
}

struct Game {
    layout: Layout,
    /// The answers, if the layout is only a guess that fits them.
    answers: Option<Position>,
    /// Standardised, before this game.
    trails: Option<Trails>,
}

impl History {
    /// Layouts alone, oldest first. Those that break the rules are passed over.
    pub fn of_layouts(rules: &Rules, layouts: &[Layout]) -> Self {
        let recent = layouts[layouts.len().saturating_sub(Study::MEMORY)..].iter();
        let layouts = recent.filter_map(|it| in_order(rules, it.ships().into()));
        let games = layouts.map(|layout| Game { layout, answers: None, trails: None }).collect();
        Self { rules: *rules, games, trails: None }
    }

    /// Games of the rules' kind, oldest first.
    pub fn of_games(rules: &Rules, past: &[&PastGame]) -> Self {
        let past: Vec<_> = past.iter().filter(|game| game.tells_of_their_fleet()).collect();
        let mut history = Self { rules: *rules, games: Vec::new(), trails: None };
        let mut trails: Option<Trails> = None;
        for (game, age) in past.iter().zip((0..past.len()).rev()) {
            if age < Study::MEMORY {
                history.add(game, trails.as_ref().map(Trails::standardised));
            }
            let shots = game.our_shots();
            if !shots.is_empty() {
                trails.get_or_insert_with(|| Trails::new(rules.size())).add(&shots, &game.found());
            }
        }
        history.trails = trails.as_ref().map(Trails::standardised);
        history.recognise_repeats();
        history
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn len(&self) -> usize {
        self.games.len()
    }

    pub fn layouts(&self) -> Vec<Layout> {
        self.games.iter().map(|game| game.layout.clone()).collect()
    }

    pub fn has_guesses(&self) -> bool {
        self.games.iter().any(|game| game.answers.is_some())
    }

    /// The guesses of which too little was seen to know them if they came back.
    pub fn loose_guesses(&self) -> Vec<&Layout> {
        let is_loose =
            |game: &Game| game.answers.as_ref().is_some_and(|answers| !is_half_seen(answers));
        self.games.iter().filter(|game| is_loose(game)).map(|game| &game.layout).collect()
    }

    /// Draws the guesses again, by what the first ones and the known layouts have shown.
    pub fn guess_again(&mut self, background: &Background) {
        let layouts: Vec<Layout> = self.first_uses().map(|game| game.layout.clone()).collect();
        let favours = Fit::of(background, &layouts).favours;
        let shyness = self.shyness(background, &favours);
        for (Game { layout, answers, trails }, index) in self.games.iter_mut().zip(0..) {
            let Some(answers) = answers else { continue };
            let favour = |span| match (background.places[&span], &trails) {
                (place, Some(trails)) => shyness.favour(background, place, trails),
                (place, None) => favours[place],
            };
            if let Some(guess) = guess(&self.rules, answers, favour, index) {
                *layout = guess;
            }
        }
        self.recognise_repeats();
    }

    /// The spans' weights in the next game, if `favours` are those by habit; and how our shots bear
    /// on them, if any are known.
    pub fn heed_our_shots(&self, background: &Background, favours: &mut [f64]) -> Option<Shyness> {
        let (trails, shyness) = (self.trails.as_ref()?, self.shyness(background, favours));
        for (place, favour) in favours.iter_mut().enumerate() {
            *favour = shyness.favour(background, place, trails);
        }
        Some(shyness)
    }

    fn add(&mut self, game: &PastGame, trails: Option<Trails>) {
        let (rules, answers) = (&self.rules, game.answers());
        let layout = match &answers {
            Some(answers) => guess(rules, answers, |_| 1.0, self.games.len() as u64),
            None => game.layout_under(rules).and_then(|it| in_order(rules, it.ships().into())),
        };
        self.games.extend(layout.map(|layout| Game { layout, answers, trails }));
    }

    fn shyness(&self, background: &Background, favours: &[f64]) -> Shyness {
        let games =
            self.first_uses().filter_map(|game| Some((&game.layout, game.trails.as_ref()?)));
        Shyness::of(background, favours, games)
    }

    /// A layout that comes back says nothing new about how layouts are chosen.
    fn first_uses(&self) -> impl Iterator<Item = &Game> {
        let is_first = |&(index, game): &(usize, &Game)| {
            self.games[..index].iter().all(|earlier| earlier.layout != game.layout)
        };
        self.games.iter().enumerate().filter(is_first).map(|(_, game)| game)
    }

    /// Where half the fleet was hit and another game's layout fits every answer, it is far likelier
    /// to have come back than to fit by chance. One that is known goes before another guess.
    fn recognise_repeats(&mut self) {
        let (known, guessed): (Vec<&Game>, Vec<&Game>) =
            self.games.iter().rev().partition(|game| game.answers.is_none());
        let layouts = known.into_iter().chain(guessed).map(|game| game.layout.clone());
        let layouts: Vec<(CellSet, Layout)> = layouts.map(|it| (it.cells(), it)).collect();
        for Game { layout, answers, .. } in &mut self.games {
            let Some(answers) = answers else { continue };
            let struck = answers.struck();
            let fits = |(ships, _): &&(CellSet, Layout)| {
                answers.fired().iter().all(|cell| ships.contains(cell) == struck.contains(cell))
            };
            if is_half_seen(answers)
                && let Some((_, repeated)) = layouts.iter().find(fits)
            {
                layout.clone_from(repeated);
            }
        }
    }
}

fn is_half_seen(answers: &Position) -> bool {
    2 * answers.struck().len() >= answers.rules().fleet().area()
}

fn guess(
    rules: &Rules,
    answers: &Position,
    favour: impl Fn(Span) -> f64,
    index: u64,
) -> Option<Layout> {
    let guess = guess_layout(answers, &favour, &mut Random::new(0, "guess", index))?;
    in_order(rules, relettered(&guess, rules)?.ships().into())
}
