//! Entries that were probably made under other rules.

use super::trial::Trial;
use crate::message::messages;
use crate::position::{Entry, Log, Sequence};
use crate::ranking::rank_by;
use crate::rules::{Preset, Reveal, Rules, RulesSpec, Size, Touch};

/// The steps for each set of rules that is tried.
const WORK: u64 = 80_000_000;
/// Plain hits are suspect if so small a share of the layouts on them has every ship afloat.
const SUSPECT_SHARE: f64 = 0.25;

messages! {
    /// Why entries that fit may still not say what was meant.
    pub enum Caution in caution {
        /// A grid marks no ship as sunk, although its hits very likely make up a whole one.
        SunkShipsAsHits,
    }
}

impl Log {
    /// A warning about entries that fit, but probably do not say what was meant.
    pub fn caution(&self) -> Option<Caution> {
        let (rules, entries) = (self.rules, &self.entries);
        let is_plain_mark =
            |entry: &Entry| entry.sequence == Sequence::Unordered && !entry.shot.answer.sank();
        let has_hits = entries.iter().any(|entry| entry.shot.answer.struck());
        if rules.reveal() == Reveal::Silent || !has_hits || !entries.iter().all(is_plain_mark) {
            return None;
        }
        let layouts = |rules| Trial::new(rules, WORK).layouts(entries);
        let (afloat, any) = (layouts(rules)?, layouts(silent(rules)?)?);
        (0.0 < afloat && afloat < SUSPECT_SHARE * any).then_some(Caution::SunkShipsAsHits)
    }
}

/// What to write after `rules` to get from one set to another: `touch=any`, or `bradley`.
pub fn rules_change(from: &Rules, to: &Rules) -> String {
    let (old, new) = (from.to_string(), to.to_string());
    let changed: Vec<&str> =
        new.split(' ').filter(|&word| !old.split(' ').any(|it| it == word)).collect();
    match Preset::of(&to.without_islands()) {
        Some(preset) if changed.len() > 1 || to.fleet() != from.fleet() => preset.to_string(),
        _ => changed.join(" "),
    }
}

/// The similar rules under which entries that conflict all fit.
pub(super) fn fitting(rules: Rules, entries: &[Entry]) -> Vec<Rules> {
    let has_sinkings = entries.iter().any(|entry| entry.shot.answer.sank());
    let looser = Touch::ALL.iter().take_while(|&&touch| touch != rules.touch());
    let looser = looser.map(|&touch| RulesSpec { touch: Some(touch), ..RulesSpec::default() });
    let sizes = other_sizes(rules.size());
    let sizes = sizes.map(|size| RulesSpec { size: Some(size), ..RulesSpec::default() });
    let one_setting = looser.chain(sizes).filter_map(|change| changed(rules, change));

    let mut similar: Vec<Rules> = (silent(rules).filter(|_| !has_sinkings).into_iter())
        .chain(one_setting)
        .chain(other_fleets(rules))
        .collect();
    similar.retain(|&other| other != rules && Trial::new(other, WORK).accepts(entries));
    similar
}

fn silent(rules: Rules) -> Option<Rules> {
    changed(rules, RulesSpec { reveal: Some(Reveal::Silent), ..RulesSpec::default() })
}

fn changed(rules: Rules, change: RulesSpec) -> Option<Rules> {
    change.over(rules.into()).resolve().ok()
}

/// The board on its side, and the usual board if this one is smaller.
fn other_sizes(size: Size) -> impl Iterator<Item = Size> {
    let usual = Some(Rules::default().size()).filter(|usual| usual.area() > size.area());
    Size::new(size.cols(), size.rows()).into_iter().chain(usual)
}

/// The first preset with each other fleet, on a board of the same size. Those with the same touch
/// rule come first.
fn other_fleets(rules: Rules) -> Vec<Rules> {
    let mut presets: Vec<Rules> = Vec::new();
    for preset in Preset::ALL.iter().map(|preset| preset.rules()) {
        let is_new = presets.iter().chain([&rules]).all(|seen| seen.fleet() != preset.fleet());
        if is_new && preset.size() == rules.size() {
            presets.extend(preset.with_islands(*rules.islands()));
        }
    }
    rank_by(&mut presets, |preset| (preset.touch() == rules.touch()).into());
    presets
}
