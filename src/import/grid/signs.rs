//! What the signs of a grid mean. One with two common meanings is asked about.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::rows::Drawn;
use crate::import::error::{Fault, ImportError, ImportQuestion, Result};
use crate::import::legend::{Legend, Meaning};
use crate::import::line::{Line, STRAY, quote};
use crate::position::{Entry, Sequence};
use crate::rules::{
    Answer, Cell, CellSet, Direction, Lettering, Reveal, Rules, ShipRef, Shot, Span,
};

/// A blank, and the signs for a cell not yet shot that some people use for a miss.
const DOTS: &str = " .·_-~?⬜□◻🟦";
/// Signs that some people use for a hit, and others for a miss.
const CROSSES: &str = "Xx×✗✘✖❌Хх";
/// Signs that some people use for a miss, and others for open water.
const WAVES: &str = "🌊💧💦";
const FLAMES: &str = "💥🔥🎯";
/// The most signs that one question is about.
const ASKED: usize = 12;

/// What a grid shows.
#[derive(Debug, Default)]
pub struct Marks<'a> {
    pub entries: Vec<(Entry, Line<'a>)>,
    pub islands: Vec<Cell>,
    pub lettering: Option<Lettering>,
}

/// The signs of one grid. Which others it has decides whether a sign is clear.
struct Signs<'a> {
    counts: BTreeMap<char, usize>,
    rules: &'a Rules,
    legend: &'a Legend,
    is_ours: bool,
}

pub fn read<'a>(
    cells: Vec<Drawn<'a>>,
    rules: &Rules,
    legend: &Legend,
    is_ours: bool,
) -> Result<Marks<'a>> {
    let first = |text: &str| text.chars().next().unwrap_or(' ');
    let mut signs = Signs { counts: BTreeMap::new(), rules, legend, is_ours };
    cells.iter().for_each(|(_, text, _)| *signs.counts.entry(first(text)).or_default() += 1);
    let meanings: FxHashMap<char, Meaning> =
        signs.all().filter_map(|it| Some((it, signs.meaning(it)?))).collect();

    let mut marks = Marks::default();
    for (cell, text, line) in cells {
        let sign = first(text);
        let ship = |letter| rules.fleet().kind(letter).map(|it| ShipRef::Letter(it.letter()));
        let answer = match meanings.get(&sign) {
            None => return Err(ask(line, signs.all().filter(|it| !meanings.contains_key(it)))),
            Some(Meaning::Unknown) => continue,
            Some(Meaning::Island) => {
                marks.islands.push(cell);
                continue;
            }
            Some(Meaning::Miss) => Answer::Miss,
            Some(Meaning::Hit) if let Some(letter) = text.chars().nth(1) => {
                let unknown =
                    || Fault::UnknownShip { text: letter.into(), fleet: rules.fleet().to_string() };
                Answer::Hit(Some(ship(letter).ok_or_else(|| line.refuse(unknown()))?))
            }
            Some(Meaning::Hit) => Answer::Hit(None),
            Some(Meaning::Sunk) => {
                Answer::Sunk(ship(sign).filter(|_| legend.meaning(sign).is_none()), None)
            }
        };
        let entry = Entry { shot: Shot { cell, answer }, sequence: Sequence::Unordered };
        marks.entries.push((entry, line));
    }
    Ok(marks)
}

fn ask(line: Line<'_>, signs: impl Iterator<Item = char>) -> ImportError {
    let signs: Vec<char> = signs.take(ASKED).collect();
    if signs.iter().any(|&it| it == STRAY || it.is_control()) {
        return ImportError::from(Fault::NotText).asking(ImportQuestion::Encoding);
    }
    let quoted = signs.iter().map(|it| format!("`{}`", quote(&it.to_string()))).collect();
    ImportError::from(Fault::Signs { line: line.number, signs: quoted, count: signs.len() })
        .asking(ImportQuestion::Signs { signs })
}

impl Signs<'_> {
    fn all(&self) -> impl Iterator<Item = char> {
        self.counts.keys().copied()
    }

    /// What the sign means if nothing speaks against that.
    fn usual(&self, sign: char) -> Option<Meaning> {
        self.legend.meaning(sign).or(match sign {
            _ if self.rules.fleet().kind(sign).is_some() => Some(Meaning::Sunk),
            '*' => Some(Meaning::Sunk),
            '^' | '▲' => Some(Meaning::Island),
            _ if "MmМм○".contains(sign) || WAVES.contains(sign) => Some(Meaning::Miss),
            _ if "Hh✕".contains(sign) || CROSSES.contains(sign) || FLAMES.contains(sign) => {
                Some(Meaning::Hit)
            }
            _ => DOTS.contains(sign).then_some(Meaning::Unknown),
        })
    }

    /// What the sign means, if that is clear.
    fn meaning(&self, sign: char) -> Option<Meaning> {
        let usual = self.usual(sign)?;
        let others = || self.all().filter(move |&it| it != sign);
        let has = |meaning| others().any(|it| self.usual(it) == Some(meaning));
        let is_clear = match self.rules.fleet().kind(sign) {
            _ if self.legend.meaning(sign).is_some() || sign == ' ' => true,
            // `S` on more cells than the Submarine has stands for any ship.
            Some(kind) => {
                let ships = self.rules.fleet().ships().iter().filter(|&&it| it == kind).count();
                self.counts[&sign] <= ships * kind.length()
            }
            _ if self.is_ours && "*○✕".contains(sign) => true,
            _ if sign == '*' => has(Meaning::Miss) && others().any(|it| "Hh✕".contains(it)),
            // Where misses have no sign, the rarer of two candidates is probably it.
            _ if DOTS.contains(sign) => {
                let is_commoner =
                    |it: char| self.usual(it).is_none() && self.counts[&it] > self.counts[&sign];
                has(Meaning::Miss) || !(has(Meaning::Unknown) || others().any(is_commoner))
            }
            _ if "MmМмHh^▲".contains(sign) => true,
            // A borrowed sign that shares its meaning with another must mean something else.
            _ if has(usual) => false,
            _ if CROSSES.contains(sign) => has(Meaning::Miss),
            _ => !WAVES.contains(sign) || has(Meaning::Unknown),
        };
        is_clear.then_some(usual)
    }
}

impl Marks<'_> {
    pub fn shots(&self) -> impl Iterator<Item = Shot> {
        self.entries.iter().map(|(entry, _)| entry.shot)
    }

    /// Whether it shows a whole fleet and no miss, as the grid of the player's own ships does.
    pub fn is_ocean(&self, rules: &Rules) -> bool {
        self.entries.len() == rules.fleet().area() && self.shots().all(|it| it.answer.struck())
    }

    /// Many people draw a sunk ship as hits. So if none is marked as sunk, and a line of hits has a
    /// ship's length and cannot grow, only the user knows whether it is afloat.
    pub fn check_for_wrecks(&self, rules: &Rules) -> Result<()> {
        if rules.reveal() == Reveal::Silent || self.shots().any(|it| it.answer.sank()) {
            return Ok(());
        }
        let cells = |answer| self.shots().filter(move |it| it.answer == answer).map(|it| it.cell);
        let hits: CellSet = cells(Answer::Hit(None)).collect();
        let water: CellSet = cells(Answer::Miss).chain(self.islands.iter().copied()).collect();
        let is_closed = |end: Option<Cell>| {
            end.is_none_or(|it| !rules.size().contains(it) || water.contains(it))
        };
        let longest = rules.fleet().ships().iter().map(|it| it.length()).max();
        let is_wreck = |span: &Span| {
            let ways: &[(isize, isize)] = match span.direction() {
                _ if span.length() == 1 => &[(0, 1), (1, 0)],
                Direction::East => &[(0, 1)],
                Direction::South => &[(1, 0)],
            };
            let is_whole = ways.iter().all(|&(down, right)| {
                is_closed(span.start().offset(-down, -right))
                    && is_closed(span.end().offset(down, right))
            });
            span.cells().all(|it| hits.contains(it)) && (is_whole || Some(span.length()) == longest)
        };
        let from = |start| {
            rules.fleet().kinds().flat_map(move |(it, _)| Span::both_ways(start, it.length()))
        };
        let Some(span) = hits.iter().flat_map(from).find(is_wreck) else { return Ok(()) };
        let question = ImportQuestion::Sinkings { reveal: rules.reveal().to_string() };
        Err(ImportError::from(Fault::SunkAsHits { span }).asking(question))
    }
}
