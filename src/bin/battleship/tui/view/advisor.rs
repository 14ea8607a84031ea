//! The advisor's heat map, with the advice or the mends beside it.

use evil_battleship::session::{AdviceView, Naming, opponent_title};
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::board::Board;
use super::canvas::Canvas;
use super::chrome::{self, Panes};
use super::fleet;
use super::theme::Role;
use super::tiles::Tiles;
use crate::tui::command::Command;
use crate::tui::input::Input;
use crate::tui::screens::AdvisorScreen;

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &AdvisorScreen) {
    let (view, advice) = (&screen.view, screen.advice());
    let volley = view.volley.map(|(shots, _)| format!("volleys of {shots} · ")).unwrap_or_default();
    let status = format!("{volley}{} entered", view.entries.len());
    let status = chrome::status(canvas, screen.unsaved.is_some(), &status);
    let area = chrome::title_bar(canvas, area, &format!("Advisor · {}", view.rules.title), status);
    let panes = Panes::arrange(area, &view.board);

    let mut tiles = Tiles::new(&view.board);
    advice.inspect(|advice| tiles.add_heat(&advice.heat));
    for &cell in view.conflict.iter().flat_map(|conflict| &conflict.cells) {
        let sign: String = tiles.at(cell).text.chars().take(1).chain(['!']).collect();
        tiles.set(cell, &sign, Role::Clashes);
    }
    let board = Board {
        cursor: Some(screen.aim.cell()),
        latest: advice.map(|advice| advice.cells.clone()).unwrap_or_default(),
        clickable: true,
        ..Board::new("Enemy waters", tiles, panes.scale)
    };
    board.draw(canvas, panes.board);

    let headline = if let Some(conflict) = &view.conflict {
        let title = format!("Mend {} of {}", screen.mend + 1, screen.mends().len());
        let panel = chrome::panel(
            canvas,
            panes.panel,
            if screen.mends().is_empty() { "Mends" } else { &title },
        );
        mends(canvas, panel, screen);
        canvas.text(Role::Warning, &conflict.text)
    } else {
        let mut panel = chrome::panel(canvas, panes.panel, "Advice");
        canvas.flow(&mut panel, suggestion(canvas, screen, advice));
        let below = Rect { y: panel.y + 1, height: panel.height.saturating_sub(1), ..panel };
        fleet::draw(canvas, below, &view.board.ships);
        let heat = advice.map(|advice| &advice.heat);
        chrome::count(canvas, "The answers leave room for", heat, screen.counter.is_counting())
    };
    let mut lines = vec![headline, question(canvas, screen)];
    // A name that the other entries give away need not be asked for.
    let is_open = |(naming, given): &(Naming, Option<char>)| {
        given.is_some() || view.board.at(naming.cell).is_some_and(|cell| cell.letter.is_none())
    };
    lines.extend(
        screen.naming().filter(is_open).map(|(naming, letter)| ship_names(canvas, &naming, letter)),
    );
    lines.extend(chrome::notice(canvas).or(view.notice.clone().map(Line::from)));
    lines.extend(screen.unsaved.iter().chain(&view.caution).map(|it| chrome::problem(canvas, it)));
    if view.entries.is_empty() || view.profile_key.is_some() {
        lines.push(opponent(canvas, screen, advice));
    }
    let legend =
        advice.map(|advice| advice.heat.legend.as_str()).filter(|_| !view.entries.is_empty());
    lines.push(
        canvas
            .text(Role::Faint, view.copying.or(legend).unwrap_or(&view.rules.summary.to_string())),
    );
    canvas.paragraph(panes.text, lines);
}

fn suggestion(
    canvas: &Canvas,
    screen: &AdvisorScreen,
    advice: Option<&AdviceView>,
) -> Line<'static> {
    match (advice, screen.counter.refusal()) {
        (Some(advice), _) => canvas.text(Role::Good, &advice.text),
        (None, Some(refusal)) => chrome::problem(canvas, &refusal.to_string()),
        (None, None) => canvas.text(Role::Faint, format!("{} thinking", canvas.spinner())),
    }
}

fn question(canvas: &Canvas, screen: &AdvisorScreen) -> Line<'static> {
    match screen.question() {
        _ if !screen.aim.typed().is_empty() => {
            chrome::prompt(canvas, "Answer for", &screen.aim, "")
        }
        Some(question) => canvas.line([(Role::Accent, "› "), (Role::Strong, &question.text)]),
        None => canvas.text(Role::Faint, format!("› {} thinking", canvas.spinner())),
    }
}

fn opponent(canvas: &Canvas, screen: &AdvisorScreen, advice: Option<&AdviceView>) -> Line<'static> {
    let (key, title) =
        (canvas.keymap.key(Command::NextOpponent), opponent_title(&screen.view.opponent));
    let noticed =
        advice.filter(|_| screen.view.profile_key.is_some()).map(|it| it.assumptions.join(" "));
    let (lead, key) = match screen.is_over() {
        true => ("Opponent: ", String::new()),
        false => ("Who is your opponent? ", format!("{key}: ")),
    };
    canvas.line([
        (Role::Plain, lead.to_owned()),
        (Role::Accent, key),
        (Role::Strong, format!("{title}. ")),
        (Role::Plain, noticed.unwrap_or_default()),
    ])
}

fn ship_names(canvas: &Canvas, naming: &Naming, given: Option<char>) -> Line<'static> {
    let key = format!("{}:", canvas.keymap.key(Command::NameShip));
    let mut line = canvas.line([(Role::Strong, format!("{} ", naming.text)), (Role::Accent, key)]);
    for (letter, name) in &naming.ships {
        line.push_span(" ");
        line.push_span(match given == Some(*letter) {
            true => canvas.span(Role::Selected, format!("[{name}]")),
            false => canvas.span(Role::Plain, name),
        });
    }
    line
}

/// The chosen mend is never lower than second, so that long ones cannot push it out of sight.
fn mends(canvas: &mut Canvas, mut area: Rect, screen: &AdvisorScreen) {
    for (index, text) in screen.mends().into_iter().enumerate().skip(screen.mend.saturating_sub(1))
    {
        let (pointer, role) =
            if index == screen.mend { ('▸', Role::Accent) } else { ('·', Role::Plain) };
        let place = canvas.flow(&mut area, canvas.text(role, format!("{pointer} {text}")));
        canvas.on_click(place, Input::Pick(index));
    }
}
