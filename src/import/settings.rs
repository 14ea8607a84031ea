//! What the user says of how to read a file, in flags or in its `rules`, `legend` and `island` lines.

use super::bytes::Encoding;
use super::error::{Fault, Result};
use super::grid::{Block, Marks};
use super::layouts;
use super::legend::Legend;
use super::line::Line;
use super::shot::starts_with_a_shot;
use super::words::{RULE_KEYS, Token, cell, is_cell, tokenise};
use crate::rules::{Cell, Preset, Rules, RulesSpec, Size, Span};

/// How to read an input. The default assumes nothing.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Options {
    /// Settings that win over the input's own.
    pub rules: RulesSpec,
    /// The rules if the input names none.
    pub assumed: RulesSpec,
    /// What the signs of a grid mean. It wins over the input's own legend.
    pub legend: Legend,
    /// Whose shots to take, by the name in the input.
    pub side: Option<String>,
    /// The encoding of bytes that have no byte-order mark.
    pub encoding: Option<Encoding>,
}

/// The options and the input's own settings together.
#[derive(Debug)]
pub struct Settings {
    pub rules: Rules,
    /// Whether anything named the rules.
    pub has_rules: bool,
    pub legend: Legend,
    pub side: Option<String>,
    /// Whether the options give the reveal rule, and so say how a grid draws sunk ships.
    confirms_hits: bool,
}

enum Setting<'a> {
    Rules(&'a str),
    Legend(Result<Legend, Fault>),
    Islands(&'a str),
}

impl Settings {
    /// Takes the settings out of the lines.
    pub fn take(lines: &mut Vec<Line<'_>>, options: &Options) -> Result<Self> {
        let (mut stated, mut legend) = (None::<RulesSpec>, options.legend.clone());
        let (mut islands, mut others) = (Vec::new(), Vec::new());
        for &line in &*lines {
            match setting(line) {
                None => others.push(line),
                Some(Setting::Islands(cells)) => islands.push((line, cells)),
                Some(Setting::Legend(own)) => legend.fill_from(own.map_err(|it| line.refuse(it))?),
                Some(Setting::Rules(text)) => {
                    let spec = rules(text).map_err(|fault| line.refuse(fault))?;
                    // Several lines may each give some of the settings, or repeat them.
                    let earlier = stated.unwrap_or(spec);
                    if spec.over(earlier) != earlier.over(spec) {
                        return Err(line.refuse(Fault::SecondRules));
                    }
                    stated = Some(spec.over(earlier));
                }
            }
        }
        *lines = others;
        let spec = options.rules.over(stated.unwrap_or(options.assumed));
        let mut rules = spec.resolve().map_err(Fault::of)?;
        for (line, text) in islands {
            let cells = island_cells(text, rules.size()).map_err(|fault| line.refuse(fault))?;
            rules = with_islands(rules, cells)?;
        }
        let (side, confirms_hits) = (options.side.clone(), options.rules.reveal.is_some());
        Ok(Self { rules, has_rules: spec != RulesSpec::default(), legend, side, confirms_hits })
    }

    pub fn marks<'b>(&self, grid: &Block<'b>) -> Result<Marks<'b>> {
        let marks = grid.marks(&self.rules, &self.legend)?;
        if !grid.is_ours && !self.confirms_hits {
            marks.check_for_wrecks(&self.rules)?;
        }
        Ok(marks)
    }
}

pub fn with_islands(rules: Rules, cells: Vec<Cell>) -> Result<Rules, Fault> {
    rules.with_islands(rules.islands().iter().chain(cells).collect()).map_err(Fault::of)
}

pub fn is_setting(line: Line<'_>) -> bool {
    setting(line).is_some()
}

fn setting(line: Line<'_>) -> Option<Setting<'_>> {
    // A legend may give `#` a meaning, and one in a comment still says what the writer meant.
    let uncommented = line.text.trim_start_matches(['#', '/', ' ', '"', '*']);
    let (keyword, rest) = split_keyword(uncommented);
    if ["legend", "key", "легенда", "legende"].contains(&&*keyword.to_lowercase()) {
        let rest = rest.trim_start_matches("**").trim_start_matches(':');
        let own = rest.parse().or_else(|_| rest.split(" # ").next().unwrap_or(rest).parse());
        let is_meant = own.is_ok() || (rest.contains('=') && !line.content().trim().is_empty());
        return is_meant.then_some(Setting::Legend(own));
    }
    let is_legend = |legend: &Legend| *legend != Legend::default();
    let bracketed = line.text.rsplit('(').next().unwrap_or_default();
    let bare = [line.text, uncommented, bracketed].map(|text| text.parse().ok().filter(is_legend));
    // One pair alone, such as `5: miss`, is more likely a shot that has lost its row.
    if let Some(own) = bare.into_iter().flatten().next()
        && (tokenise(line.text).len() > 2 || line.text.contains('='))
        && !starts_with_a_shot(line.text)
    {
        return Some(Setting::Legend(Ok(own)));
    }

    // Where every line of a file is numbered, this one is too.
    let text = line.content().trim_start_matches(|c: char| !c.is_alphabetic());
    let text = text.trim_end_matches(|c: char| !c.is_alphanumeric());
    let (keyword, rest) = split_keyword(text);
    let is = |words: &str| words.split(' ').any(|word| keyword.eq_ignore_ascii_case(word));
    let is_setting = is(RULE_KEYS) && rest.trim_start().starts_with(['=', ':']);
    if is("rules") {
        Some(Setting::Rules(rest))
    } else if is("island islands") && rest.contains(|c: char| c.is_ascii_digit()) {
        Some(Setting::Islands(rest))
    } else {
        let is_rules = (is_setting && !layouts::has_ships(text)) || text.parse::<Preset>().is_ok();
        is_rules.then_some(Setting::Rules(text))
    }
}

fn split_keyword(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len()))
}

/// Reads rules even after a spreadsheet has split them at their commas.
fn rules(text: &str) -> Result<RulesSpec, Fault> {
    let text = text.replace([',', ';', '|', '"', '\''], " ").replace(':', "=");
    text.trim_start_matches(|c: char| c == '=' || c.is_whitespace()).parse().map_err(Fault::of)
}

/// Reads `C3`, `A2, B1 and F5` or `C3-C5`.
fn island_cells(text: &str, size: Size) -> Result<Vec<Cell>, Fault> {
    let (mut cells, tokens) = (Vec::new(), tokenise(text));
    let mut rest = &tokens[..];
    while !rest.is_empty() {
        let joint = rest.first().filter(|word| word.is_any("and at to through"));
        let (pair, after) = (rest[usize::from(joint.is_some())..].split_first_chunk())
            .filter(|(pair, _)| is_cell(pair))
            .ok_or(Fault::NoIsland)?;
        let is_span = joint.is_some_and(|word: &Token<'_>| word.is_any("to through"))
            || pair[0].gap.contains(['-', ':', '…'])
            || pair[0].gap.contains("..");
        let end = cell(pair, size)?;
        let start = cells.last().copied().filter(|_| is_span).unwrap_or(end);
        cells.extend(Span::between(start, end).map_err(Fault::of)?.cells());
        rest = after;
    }
    Ok(cells)
}
