//! The advisor's heat map, with the advice or the mends beside it.

use evil_battleship::frontend::{AdviceView, AnswerKind, Message, Naming, opponent_title};
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::board::Board;
use super::canvas::Canvas;
use super::chrome::{self, Panes};
use super::fleet;
use super::theme::Role;
use super::tiles::{HIT, MISS, Tiles, UNNAMED_WRECK};
use crate::tui::command::Command;
use crate::tui::input::Input;
use crate::tui::screens::AdvisorScreen;

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &AdvisorScreen) {
    let (view, advice) = (&screen.view, screen.advice());
    let count = view.entries.len();
    let status = match view.volley {
        Some((shots, _)) => {
            say!("terminal-advisor-entered-in-volleys", shots = shots, count = count)
        }
        None => say!("terminal-advisor-entered", count = count),
    };
    let status = chrome::status(canvas, screen.unsaved.is_some(), status);
    let title = format!("{} · {}", view.summary.title, view.summary.game.title);
    let area = chrome::title_bar(canvas, area, title, status);
    let panes = Panes::arrange(area, &view.board);

    let mut tiles = Tiles::new(&view.board);
    advice.inspect(|advice| tiles.add_heat(&advice.heat));
    for &cell in view.conflict.iter().flat_map(|conflict| &conflict.cells) {
        let sign: String = tiles.at(cell).text.chars().take(1).chain(['!']).collect();
        tiles.set(cell, &sign, Role::Clashes);
    }
    let (sign, role) = look(screen.brush.mark);
    screen.brush.stroke().cells().iter().for_each(|cell| tiles.set(cell, sign, role));
    let board = Board {
        cursor: Some(screen.aim.cell()),
        latest: advice.map(|advice| advice.cells.clone()).unwrap_or_default(),
        clickable: true,
        ..Board::new(say!("terminal-advisor-board"), tiles, panes.scale)
    };
    board.draw(canvas, panes.board);

    let headline = if let Some(conflict) = &view.conflict {
        let title = match screen.mends().len() {
            0 => say!("terminal-advisor-no-mends"),
            count => say!("terminal-advisor-mend", number = screen.mend + 1, count = count),
        };
        let panel = chrome::panel(canvas, panes.panel, title);
        mends(canvas, panel, screen);
        canvas.text(Role::Warning, &conflict.text)
    } else if let Some(instruction) = &view.copying {
        let panel = chrome::panel(canvas, panes.panel, say!("terminal-advised-marks"));
        marks(canvas, panel, screen);
        canvas.text(Role::Plain, instruction)
    } else {
        let mut panel = chrome::panel(canvas, panes.panel, say!("terminal-advisor-advice"));
        canvas.flow(&mut panel, suggestion(canvas, screen, advice));
        let below = Rect { y: panel.y + 1, height: panel.height.saturating_sub(1), ..panel };
        fleet::draw(canvas, below, &view.board.ships);
        let heat = advice.map(|advice| &advice.heat);
        chrome::count(canvas, say!("terminal-advisor-room"), heat, screen.counter.is_counting())
    };
    let mut lines = vec![headline, question(canvas, screen)];
    // A name that the other entries give away need not be asked for.
    let is_open = |naming: &Naming| {
        naming.given.is_some() || view.board.at(naming.cell).is_some_and(|it| it.letter.is_none())
    };
    lines.extend(screen.naming().filter(is_open).map(|naming| ship_names(canvas, &naming)));
    let notices = in_a_row(view.notices.iter().chain(&screen.notes));
    lines.extend(chrome::notice(canvas).or((!notices.is_empty()).then(|| notices.into())));
    lines.extend(screen.unsaved.iter().chain(&view.caution).map(|it| chrome::problem(canvas, it)));
    if view.entries.is_empty() || view.profile_key.is_some() {
        lines.push(opponent(canvas, screen, advice));
    }
    let legend = advice.map(|advice| &advice.heat.legend).filter(|_| !view.entries.is_empty());
    lines.push(canvas.text(Role::Faint, legend.unwrap_or(&view.rules.summary)));
    lines.extend(advice.map(|_| canvas.text(Role::Faint, say!("terminal-advised-layout"))));
    canvas.paragraph(panes.text, lines);
}

fn in_a_row<'a>(sentences: impl IntoIterator<Item = &'a Message>) -> String {
    sentences.into_iter().map(Message::to_string).collect::<Vec<_>>().join(" ")
}

fn suggestion(
    canvas: &Canvas,
    screen: &AdvisorScreen,
    advice: Option<&AdviceView>,
) -> Line<'static> {
    match (advice, screen.counter.refusal()) {
        (Some(advice), _) => {
            canvas.text(Role::Good, in_a_row([&advice.text].into_iter().chain(&advice.reason)))
        }
        (None, Some(refusal)) => chrome::problem(canvas, refusal),
        (None, None) => canvas.text(Role::Faint, thinking(canvas)),
    }
}

fn thinking(canvas: &Canvas) -> String {
    say!("terminal-advisor-thinking", spinner = canvas.spinner().to_string())
}

fn question(canvas: &Canvas, screen: &AdvisorScreen) -> Line<'static> {
    let offer = screen.advice().and_then(|advice| advice.offer.as_ref());
    let asked = match (offer, screen.question()) {
        _ if !screen.aim.typed().is_empty() => {
            return chrome::prompt(canvas, say!("terminal-advisor-answer-for"), &screen.aim, "");
        }
        (Some(offer), _) => format!("{}: {offer}", canvas.keymap.key(Command::AddGame)),
        _ if screen.view.summary.is_over => {
            say!("terminal-advised-next", key = canvas.keymap.key(Command::NextGame).to_string())
        }
        _ if screen.brush.is_down() => say!("terminal-advised-stroke"),
        _ if screen.view.copying.is_some() => say!("terminal-advised-paint"),
        (None, Some(question)) => question.text.to_string(),
        (None, None) => return canvas.text(Role::Faint, format!("› {}", thinking(canvas))),
    };
    canvas.line([(Role::Accent, "› "), (Role::Strong, &asked)])
}

fn opponent(canvas: &Canvas, screen: &AdvisorScreen, advice: Option<&AdviceView>) -> Line<'static> {
    let noticed = advice.filter(|_| screen.view.profile_key.is_some());
    canvas.line([
        (Role::Plain, say!("terminal-advisor-ask-opponent")),
        (Role::Accent, format!(" {}: ", canvas.keymap.key(Command::NextOpponent))),
        (Role::Strong, format!("{}. ", opponent_title(&screen.view.opponent))),
        (Role::Plain, in_a_row(noticed.iter().flat_map(|advice| &advice.assumptions))),
    ])
}

fn ship_names(canvas: &Canvas, naming: &Naming) -> Line<'static> {
    let key = format!("{}:", canvas.keymap.key(Command::NameShip));
    let mut line = canvas.line([(Role::Strong, format!("{} ", naming.text)), (Role::Accent, key)]);
    for (letter, name) in &naming.ships {
        line.push_span(" ");
        line.push_span(match naming.given == Some(*letter) {
            true => canvas.span(Role::Selected, format!("[{name}]")),
            false => canvas.span(Role::Plain, name),
        });
    }
    line
}

fn look(mark: AnswerKind) -> (&'static str, Role) {
    match mark {
        AnswerKind::Miss => (MISS, Role::Miss),
        AnswerKind::Hit => (HIT, Role::Hit),
        AnswerKind::Sunk => (UNNAMED_WRECK, Role::Sunk),
    }
}

/// The marks to paint with, and below them the fleet.
fn marks(canvas: &mut Canvas, mut area: Rect, screen: &AdvisorScreen) {
    for &mark in &screen.view.answers {
        let (command, name) = match mark {
            AnswerKind::Miss => (Command::MarkMiss, say!("terminal-key-mark-miss")),
            AnswerKind::Hit => (Command::MarkHit, say!("terminal-key-mark-hit")),
            AnswerKind::Sunk => (Command::MarkSunk, say!("terminal-key-mark-sunk")),
        };
        let (pointer, role) =
            if mark == screen.brush.mark { ('▸', Role::Selected) } else { (' ', Role::Plain) };
        let (key, text) =
            (canvas.keymap.key(command), format!("{pointer} {} {name} ", look(mark).0));
        let place =
            canvas.flow(&mut area, canvas.line([(role, text), (Role::Accent, format!(" {key}"))]));
        canvas.on_click(place, Input::Key(key));
    }
    let below = Rect { y: area.y + 1, height: area.height.saturating_sub(1), ..area };
    fleet::draw(canvas, below, &screen.view.board.ships);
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
