//! A position's heat map as an HTML table.

use evil_battleship::frontend::{Effort, HeatView, Message, target_grid};
use evil_battleship::{Cell, Position};

/// Each cell sets both of its colours, so that the map reads in a light notebook and a dark one.
const CELL_STYLE: &str = "width:2.2em;height:2.2em;padding:0;text-align:center";
const SHOT_STYLE: &str = "background:#274156;color:#fff;font-weight:bold";

pub fn html(position: &Position) -> Result<String, Message> {
    let heat = HeatView::of(position, Effort::Phone)?;
    let (marks, cols) = (target_grid(position), position.rules().size().cols());
    let label = |text: String| format!("<th style='{CELL_STYLE}'>{text}</th>");
    let square = |&cell: &Cell| {
        let (colours, title, text) = match heat.at(cell) {
            Some(heat) => {
                let lightness = 98.0 - 43.0 * heat.warmth;
                let colours = format!("background:hsl(24,95%,{lightness:.0}%);color:#000");
                (colours, format!("{cell} {}", heat.chance), heat.figure.clone())
            }
            None => (SHOT_STYLE.into(), cell.to_string(), marks[cell].symbol().into()),
        };
        let (title, text) = (escaped(&title), escaped(&text));
        format!("<td style='{CELL_STYLE};{colours}' title='{title}'>{text}</td>")
    };
    let row = |cells: &[Cell]| {
        let squares: String = cells.iter().map(square).collect();
        format!("<tr>{}{squares}</tr>", label(cells[0].row_letter().into()))
    };
    let header: String = (1..=cols).map(|col| label(col.to_string())).collect();
    let cells: Vec<Cell> = position.rules().size().cells().collect();
    let rows: String = cells.chunks(cols).map(row).collect();
    let caption = escaped(&format!("{}. {}", heat.count, heat.legend));
    Ok(format!("<table><tr><th></th>{header}</tr>{rows}</table><p>{caption}</p>"))
}

/// The text is the library's own, in which only `<1` and its like could pass for markup.
fn escaped(text: &str) -> String {
    text.replace('<', "&lt;")
}
