//! The standings, for people and for programs.

use std::io::{self, Write};

use evil_battleship::Preset;
use serde_json::{Value, json};

use super::standings::{Difference, Scores, Standing};
use super::statistics::Histogram;
use super::{Contest, Standings};

/// The most rows in a histogram, and the length of its longest bar.
const ROWS: i32 = 16;
const BAR: u64 = 40;

/// One of the things that a game is scored by.
#[derive(Clone, Copy)]
struct Measure {
    title: &'static str,
    of: fn(&Scores) -> &Histogram,
}

const SHOTS: Measure = Measure { title: "Shots", of: |scores| &scores.shots };
const TURNS: Measure = Measure { title: "Turns", of: |scores| &scores.turns };

/// The first shooter's figures stand at the top level, so a run with one shooter reads simply.
pub fn json(contest: &Contest, standings: &Standings) -> Value {
    let shooters: Vec<Value> = (contest.shooters.iter().zip(&standings.shooters))
        .map(|(player, standing)| {
            let report = shooter_json(&player.to_string(), standing, standings.games);
            with_turns(report, &standing.scores, contest)
        })
        .collect();
    let differences =
        standings.differences.iter().map(|Difference { shooter, baseline, scores }| {
            let report = json!({
                "entry": shooter + 1,
                "baseline": baseline + 1,
                "games": scores.shots.len(),
                "mean": scores.shots.mean(),
                "stderr": scores.shots.standard_error(),
                "ci95": scores.shots.interval(),
            });
            with_turns(report, scores, contest)
        });
    let mut report = shooters[0].clone();
    report["rules"] = json!(contest.rules.to_string());
    if contest.islands > 0 {
        report["islands"] = json!(contest.islands);
    }
    report["defender"] = json!(contest.defender.to_string());
    report["placement"] = json!(contest.placement());
    report["seed"] = json!(contest.seed);
    report["first_game"] = json!(contest.games.start);
    report["interrupted"] = json!(standings.games < contest.len());
    report["shooters"] = json!(shooters);
    report["differences"] = differences.collect();
    report
}

fn with_turns(mut report: Value, Scores { turns, .. }: &Scores, contest: &Contest) -> Value {
    if contest.is_salvo() {
        report["mean_turns"] = json!(turns.mean());
        report["stderr_turns"] = json!(turns.standard_error());
        report["ci95_turns"] = json!(turns.interval());
    }
    report
}

fn shooter_json(player: &str, standing: &Standing, games: u64) -> Value {
    let Standing { name, scores: Scores { shots, .. }, forfeits } = standing;
    let reasons = forfeits.iter().map(|((side, reason), games)| {
        json!({ "by": side.name(), "reason": reason.name(), "games": games })
    });
    json!({
        "shooter": player,
        "name": name,
        "games": games,
        "completed": shots.len(),
        "forfeits": standing.forfeited(),
        "forfeit_reasons": reasons.collect::<Value>(),
        "mean": shots.mean(),
        "stderr": shots.standard_error(),
        "min": shots.min(),
        "median": shots.median(),
        "max": shots.max(),
        "histogram": shots.counts(),
    })
}

pub fn write_text(
    out: &mut impl Write,
    contest: &Contest,
    standings: &Standings,
) -> io::Result<()> {
    let labels = labels(standings);
    write_heading(out, contest, standings)?;
    write_figures(out, standings, &labels, SHOTS)?;
    if contest.is_salvo() {
        write_figures(out, standings, &labels, TURNS)?;
    }
    if standings.forfeits() > 0 {
        writeln!(out, "\nForfeits, which the figures above leave out")?;
    }
    for (standing, label) in standings.shooters.iter().zip(&labels) {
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
    for Difference { shooter, baseline, scores } in &standings.differences {
        let difference = difference((measure.of)(scores));
        writeln!(out, "  {} minus {}: {difference}", labels[*shooter], labels[*baseline])?;
    }
    Ok(())
}

/// The shooters' names, numbered where two are alike.
fn labels(standings: &Standings) -> Vec<String> {
    let names = || standings.shooters.iter().map(|standing| &standing.name);
    let label =
        |(entry, name): (usize, &String)| match names().filter(|&other| other == name).count() {
            1 => name.clone(),
            _ => format!("{name} #{entry}"),
        };
    (1..).zip(names()).map(label).collect()
}

fn write_heading(out: &mut impl Write, contest: &Contest, standings: &Standings) -> io::Result<()> {
    let Contest { rules, seed, games, .. } = contest;
    let rules = Preset::of(rules).map_or_else(|| rules.to_string(), |preset| preset.to_string());
    let placement = contest.placement().map(|name| format!(" ({name} placement)"));
    writeln!(out, "Rules     {rules}")?;
    if contest.islands > 0 {
        writeln!(out, "Islands   {}, drawn for each game", contest.islands)?;
    }
    writeln!(out, "Defender  {}{}", standings.defender, placement.unwrap_or_default())?;
    writeln!(out, "Games     {} to {} of seed {seed}", games.start, games.end - 1)?;
    if standings.games < contest.len() {
        writeln!(out, "Interrupted after {} of {} games.", standings.games, contest.len())?;
    }
    Ok(())
}

/// Draws every shooter on the same rows and to the same scale, so that they compare by eye.
fn write_histograms(
    out: &mut impl Write,
    standings: &Standings,
    labels: &[String],
    measure: Measure,
) -> io::Result<()> {
    let all = || standings.shooters.iter().map(|standing| (measure.of)(&standing.scores));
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
            let range =
                if step > 1 { format!("{from}-{}", from + step - 1) } else { from.to_string() };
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
    let width = labels.iter().map(|label| label.chars().count()).fold("Shooter".len(), usize::max);
    writeln!(out, "\n{:width$}  Completed    Mean  Stderr  Min  Median  Max  Forfeits", "Shooter")?;
    for (standing, label) in standings.shooters.iter().zip(labels) {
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

fn figure(value: Option<impl Into<f64>>, decimals: usize) -> String {
    value.map_or_else(|| "-".to_owned(), |value| format!("{:.decimals$}", value.into()))
}

fn difference(values: &Histogram) -> String {
    let Some((mean, [low, high])) = values.mean().zip(values.interval()) else {
        return "too few games that both completed".to_owned();
    };
    let caution = if low <= 0.0 && 0.0 <= high { ", which could be chance" } else { "" };
    format!("{mean:+.2} ({low:+.2} to {high:+.2}){caution}")
}
