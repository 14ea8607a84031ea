//! A list of layouts, one to a line.

use super::error::ReadError;
use super::line::{Line, normalise};
use super::{grid, rules_line};
use crate::rules::{Layout, Rules, RulesSpec};

/// The rules and the layouts, or `None` if no line is meant as a layout. `overrides` win over a
/// rules line.
pub fn read_layouts(
    text: &str,
    overrides: RulesSpec,
) -> Result<Option<(Rules, Vec<Layout>)>, ReadError> {
    let text = normalise(text);
    let mut lines: Vec<Line<'_>> = Line::split(&text).filter(|&it| !ships(it).is_empty()).collect();
    if !lines.iter().any(|&line| starts_a_layout(&ships(line))) {
        return Ok(None);
    }
    let stated = rules_line::extract(&mut lines)?;
    let rules = overrides.over(stated.unwrap_or_default()).resolve()?;
    // `place` draws its layout and puts it in words, and then lists it.
    lines.retain(|&it| {
        starts_a_layout(&ships(it))
            || !(grid::is_part(it, &rules) || grid::is_rule(it.text) || it.text.contains("fleet"))
    });
    let read = |line| Layout::parse(&rules, &ships(line)).map_err(|cause| line.error(cause));
    Ok(Some((rules, lines.into_iter().map(read).collect::<Result<_, _>>()?)))
}

/// The line without its comment, or what a spreadsheet puts round its fields.
fn ships(line: Line<'_>) -> String {
    line.split_comment().0.replace(['"', ',', ';'], " ").trim().replace(": ", ":")
}

/// Whether the text begins with a ship's letter, a colon and a cell, as no log's line does.
fn starts_a_layout(text: &str) -> bool {
    matches!(text.as_bytes(), [letter, b':', row, col, ..]
        if letter.is_ascii_alphabetic() && row.is_ascii_alphabetic() && col.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Option<(Rules, Vec<Layout>)>, ReadError> {
        read_layouts(text, RulesSpec::default())
    }

    #[test]
    fn a_list_reads_alike_however_it_was_saved() {
        let clean = read("rules size=3x3 fleet=P2,S1\nP:A1-A2 S:C3-C3\n").unwrap().unwrap();
        for text in [
            "\u{feff}Rules: size=3x3 fleet=P2,S1\r\n\r\np:a1-a2 s:c3 # Monday",
            "rules\tsize=3x3 fleet=P2,S1\rP: A1–A2;S: C3\r",
            "rules size=3x3 fleet=P2,S1\n____\n  1 2 3\na P P\nb\nc     S\nHide your fleet\nP:A1-A2 S:C3",
            "rules size=3x3 fleet=P2,S1\n\"P:A1-A2\",\"S:C3-C3\",,\n,,,",
        ] {
            assert_eq!(read(text).unwrap().as_ref(), Some(&clean), "{text}");
        }
    }

    #[test]
    fn a_log_is_no_list_and_a_stray_line_is_named() {
        assert_eq!(read("A1 hit\nA2 sunk P"), Ok(None));
        let error = read("rules size=3x3 fleet=P2\nP:A1-A2\nB1 miss").unwrap_err().to_string();
        assert!(error.contains("line 3"), "{error}");
    }
}
