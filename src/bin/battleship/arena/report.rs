//! The standings, for people.

use std::fmt::Display;
use std::io::{self, Write};

use evil_battleship::Preset;

use super::standings::{Difference, Scores, Standing};
use super::statistics::Histogram;
use super::{Contest, Series, Standings};
use crate::text::joined;

/// The most rows in a histogram, and the length of its longest bar.
const ROWS: i32 = 16;
const BAR: u64 = 40;
/// The most parts that a series is shown in.
const STRETCHES: u64 = 5;

/// One of the things that a game is scored by.
#[derive(Clone, Copy)]
struct Measure {
    title: &'static str,
    of: fn(&Scores) -> &Histogram,
}

const SHOTS: Measure = Measure { title: "Shots", of: |scores| &scores.shots };
const TURNS: Measure = Measure { title: "Turns", of: |scores| &scores.turns };

pub fn write_text(
    out: &mut impl Write,
    contest: &Contest,
    standings: &Standings,
) -> io::Result<()> {
    let labels = labels(contest, standings);
    write_heading(out, contest, standings)?;
    write_figures(out, standings, &labels, SHOTS)?;
    if contest.is_salvo() {
        write_figures(out, standings, &labels, TURNS)?;
    }
    if let Some(series) = contest.series {
        write_progress(out, standings, &labels, series)?;
    }
    if standings.forfeits() > 0 {
        writeln!(out, "\nForfeits, which the figures above leave out")?;
    }
    for (standing, label) in standings.pairings.iter().zip(&labels) {
        for ((side, reason), games) in &standing.forfeits {
            writeln!(out, "  {label}: {games} by the {} ({})", side.name(), reason.name())?;
        }
    }
    Ok(())
}

fn write_figures(
    out: &mut impl Write,
    standings: &Standings,
    labels: &[String],
    measure: Measure,
) -> io::Result<()> {
    write_histograms(out, standings, labels, measure)?;
    write_table(out, standings, labels, measure)?;
    if !standings.differences.is_empty() {
        let unit = measure.title.to_lowercase();
        writeln!(
            out,
            "\nDifference in {unit} over the same games, with its 95% confidence interval"
        )?;
    }
    for Difference { entry, baseline, scores } in &standings.differences {
        let difference = difference((measure.of)(scores));
        writeln!(out, "  {} minus {}: {difference}", labels[*entry], labels[*baseline])?;
    }
    Ok(())
}

/// The shooters' names, with the defenders' if those vary, and numbered where two are alike.
fn labels(contest: &Contest, standings: &Standings) -> Vec<String> {
    let name = |Standing { shooter, defender, .. }: &Standing| match contest.defenders.len() {
        1 => shooter.clone(),
        _ => format!("{shooter} against {defender}"),
    };
    let names: Vec<String> = standings.pairings.iter().map(name).collect();
    let label =
        |(entry, name): (usize, &String)| match names.iter().filter(|&it| it == name).count() {
            1 => name.clone(),
            _ => format!("{name} #{entry}"),
        };
    (1..).zip(&names).map(label).collect()
}

fn write_heading(out: &mut impl Write, contest: &Contest, standings: &Standings) -> io::Result<()> {
    let Contest { rules, seed, games, .. } = contest;
    let rules = Preset::of(rules).map_or_else(|| rules.to_string(), |preset| preset.to_string());
    let placement = contest.placement().map(|name| format!(" ({name} placement)"));
    writeln!(out, "Rules     {rules}")?;
    if contest.islands > 0 {
        writeln!(out, "Islands   {}, drawn for each game", contest.islands)?;
    }
    let defenders = standings.pairings.iter().step_by(contest.shooters.len());
    let defenders = joined(defenders.map(|standing| &standing.defender), ", ");
    writeln!(out, "Defender  {defenders}{}", placement.unwrap_or_default())?;
    writeln!(out, "Games     {} to {} of seed {seed}", games.start, games.end - 1)?;
    if let Some(Series { length, warm_up }) = contest.series {
        let counted = format!("games {} to {length} of each", warm_up + 1);
        writeln!(
            out,
            "Series    of {length}; the figures cover {counted}, with errors over series"
        )?;
    }
    if standings.games < contest.len() {
        writeln!(out, "Interrupted after {} of {} games.", standings.games, contest.len())?;
    }
    Ok(())
}

/// Draws every pairing on the same rows and to the same scale, so that they compare by eye.
fn write_histograms(
    out: &mut impl Write,
    standings: &Standings,
    labels: &[String],
    measure: Measure,
) -> io::Result<()> {
    let all = || standings.pairings.iter().map(|standing| (measure.of)(&standing.scores));
    let (lowest, highest) =
        (all().filter_map(Histogram::min).min(), all().filter_map(Histogram::max).max());
    let Some((lowest, highest)) = lowest.zip(highest) else { return Ok(()) };
    let step = (highest - lowest) / ROWS + 1;
    let rows = |values: &Histogram| -> Vec<(i32, u64)> {
        let games_from =
            |from| values.counts().range(from..from + step).map(|(_, games)| games).sum();
        (lowest..=highest).step_by(step as usize).map(|from| (from, games_from(from))).collect()
    };
    let tallest = all().flat_map(rows).map(|(_, games)| games).max().unwrap_or(1);
    let width = tallest.to_string().len();
    for (values, label) in all().zip(labels).filter(|(values, _)| values.len() > 0) {
        writeln!(out, "\n{} to sink the fleet: {label}", measure.title)?;
        for (from, games) in rows(values) {
            let range = range(from, from + step - 1);
            let bar = "#".repeat((games * BAR).div_ceil(tallest) as usize);
            writeln!(out, "{}", format!("{range:>9}  {games:>width$} {bar}").trim_end())?;
        }
    }
    Ok(())
}

fn write_table(
    out: &mut impl Write,
    standings: &Standings,
    labels: &[String],
    measure: Measure,
) -> io::Result<()> {
    let width = width_of(labels);
    writeln!(out, "\n{:width$}  Completed    Mean  Stderr  Min  Median  Max  Forfeits", "Shooter")?;
    for (standing, label) in standings.pairings.iter().zip(labels) {
        let values = (measure.of)(&standing.scores);
        writeln!(
            out,
            "{label:width$}  {:>9}  {:>6}  {:>6}  {:>3}  {:>6}  {:>3}  {:>8}",
            values.len(),
            figure(values.mean(), 2),
            figure(values.standard_error(), 3),
            figure(values.min(), 0),
            figure(values.median(), 1),
            figure(values.max(), 0),
            standing.forfeited(),
        )?;
    }
    Ok(())
}

/// The mean shots in each stretch of a series, warm-up included, which shows who learns how soon.
fn write_progress(
    out: &mut impl Write,
    standings: &Standings,
    labels: &[String],
    Series { length, .. }: Series,
) -> io::Result<()> {
    let (width, step) = (width_of(labels), length.div_ceil(STRETCHES));
    let stretch = |index: u64| index * step + 1..=(index + 1).saturating_mul(step).min(length);
    let stretches = || (0..length.div_ceil(step)).map(stretch);
    write!(out, "\nMean shots as a series goes on\n{:width$}", "Games")?;
    stretches().try_for_each(|it| write!(out, "  {:>9}", range(*it.start(), *it.end())))?;
    for (standing, label) in standings.pairings.iter().zip(labels) {
        write!(out, "\n{label:width$}")?;
        stretches()
            .try_for_each(|it| write!(out, "  {:>9}", figure(standing.scores.mean_at(it), 2)))?;
    }
    writeln!(out)
}

fn width_of(labels: &[String]) -> usize {
    labels.iter().map(|label| label.chars().count()).fold("Shooter".len(), usize::max)
}

fn range<T: Display + PartialEq>(first: T, last: T) -> String {
    if first == last { first.to_string() } else { format!("{first}-{last}") }
}

fn figure(value: Option<impl Into<f64>>, decimals: usize) -> String {
    value.map_or_else(|| "-".to_owned(), |value| format!("{:.decimals$}", value.into()))
}

fn difference(values: &Histogram) -> String {
    let Some((mean, [low, high])) = values.mean().zip(values.interval()) else {
        return "too few games, or series, that both completed".to_owned();
    };
    let caution = if low <= 0.0 && 0.0 <= high { ", which could be chance" } else { "" };
    format!("{mean:+.2} ({low:+.2} to {high:+.2}){caution}")
}
