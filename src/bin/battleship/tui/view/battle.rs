//! The boards, the fleets, and what has just happened.

use evil_battleship::Cell;
use evil_battleship::frontend::{BattleView, BoardView, Cue, Ending, Phase};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::text::Line;

use super::board::{Board, Scale};
use super::canvas::Canvas;
use super::chrome::{self, Panes, TEXT_WIDTH};
use super::theme::Role;
use super::tiles::{HINT, MARKED, Tiles};
use super::{calls, fleet, meter};
use crate::tui::command::Command;
use crate::tui::input::Key;
use crate::tui::screens::BattleScreen;

/// The meter, each side's calls, the prompt, and two lines of news.
const TEXT_LINES: u16 = 6;
const FEWEST_FLEET_LINES: u16 = 3;
/// The beats for which a shot lights up. The reply lights up after it, though play waits for neither.
const SPLASH: usize = 2;

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &BattleScreen) {
    let view = &screen.view;
    let status = chrome::status(canvas, screen.is_unsaved, &view.summary.progress);
    let area = chrome::title_bar(canvas, area, &view.summary.title, status);
    let text = match (&view.phase, &view.own) {
        (Phase::HandOver(_), _) | (_, Some(_)) => draw_duel(canvas, area, screen),
        (_, None) => draw_solo(canvas, area, screen),
    };
    let calls = view.calls.iter().map(|calls| calls::line(canvas, calls, text.width));
    let lines: Vec<Line> = match &view.phase {
        Phase::HandOver(_) => calls.chain(chrome::notice(canvas)).collect(),
        Phase::Over(ending) => {
            let calls = calls.filter(|line| view.own.is_some() && line.width() > 0);
            calls.chain(ending_text(canvas, screen, ending)).collect()
        }
        _ => {
            // The computer speaks last, so a long notice crowds out nothing else.
            let remark = view.remark.as_ref().map(|remark| meter::remark(canvas, remark));
            let rest = [prompt(canvas, screen)].into_iter().chain(news(canvas, screen));
            [meter::line(canvas, &view.meter)]
                .into_iter()
                .chain(calls)
                .chain(rest)
                .chain(remark)
                .collect()
        }
    };
    canvas.paragraph(text, lines);
}

/// Gives the area for the text.
fn draw_duel(canvas: &mut Canvas, area: Rect, screen: &BattleScreen) -> Rect {
    let view = &screen.view;
    let room = (area.width / 2 - 1, area.height - TEXT_LINES - FEWEST_FLEET_LINES);
    let scale = Scale::fitting(&view.target, room);
    let (width, height) = scale.measure(&view.target);
    let height = height.min(room.1);
    let fleet_lines =
        (fleet::lines_wanted(&view.target.ships) + 1).min(area.height - TEXT_LINES - height);

    let whole_width = (2 * width + 2).max(TEXT_WIDTH + 2);
    let whole = chrome::centred(area, whole_width, height + fleet_lines + TEXT_LINES);
    let [top, text] = Layout::vertical([height + fleet_lines, TEXT_LINES]).areas(whole);
    // When both boards cannot be whole, the one that is fired at gets the larger share.
    let left = (whole.width / 2 - 1).max(width.min(whole.width * 3 / 5));
    let columns = Layout::horizontal([left, whole.width - left - 2]).flex(Flex::SpaceBetween);
    let columns = columns.areas::<2>(top);
    let own = view.own.as_ref().map(|own| own_board(screen, own, scale));
    let boards = [target(screen, scale)].into_iter().chain(own);
    let statuses = [&view.target_status, &view.own_status];
    for ((board, column), status) in boards.zip(columns).zip(statuses) {
        let [above, below] = Layout::vertical([height, fleet_lines]).areas(column);
        board.draw(canvas, Rect { width: width.min(above.width), ..above });
        if let Some(status) = status {
            canvas.write(above.x + 2, above.bottom() - 1, Role::Faint, format!(" {status} "));
        }
        fleet::draw(canvas, below.inner(Margin::new(1, 0)), &board.tiles.view.ships);
    }
    if let Phase::HandOver(hand_over) = &view.phase {
        chrome::hand_over(canvas, columns[1], hand_over);
    }
    chrome::down_to(area, text).inner(Margin::new(1, 0))
}

fn draw_solo(canvas: &mut Canvas, area: Rect, screen: &BattleScreen) -> Rect {
    let panes = Panes::arrange(area, &screen.view.target);
    target(screen, panes.scale).draw(canvas, panes.board);
    if let Some(shared) = screen.score.shared() {
        let panel = chrome::panel(canvas, panes.panel, say!("terminal-to-share"));
        let mut lines: Vec<Line> = shared.into_iter().map(Line::from).collect();
        let hint = canvas.text(Role::Faint, say!("terminal-share-stays"));
        lines.extend([Line::default(), hint]);
        let is_daily = screen.view.summary.puzzle.is_some_and(|it| it.number().is_some());
        lines.extend(is_daily.then(|| canvas.text(Role::Faint, say!("terminal-next-puzzle"))));
        canvas.paragraph(panel, lines);
        return panes.text;
    }
    let mut panel = chrome::panel(canvas, panes.panel, say!("terminal-to-sink"));
    if let Some(par) = screen.score.par.and_then(|par| par.shooter.and(Some(par.shots))) {
        let par = [
            (Role::Strong, say!("terminal-par", shots = par) + "  "),
            (Role::Faint, say!("terminal-par-set-by")),
        ];
        let last_row = Rect { y: panel.bottom() - 1, height: 1, ..panel };
        canvas.draw(last_row, canvas.line(par));
        panel.height -= 1;
    }
    fleet::draw(canvas, panel, &screen.view.target.ships);
    panes.text
}

fn latest(view: &BattleView, side: usize) -> Vec<Cell> {
    view.calls.get(side).iter().flat_map(|calls| &calls.shots).map(|shot| shot.cell).collect()
}

fn target(screen: &BattleScreen, scale: Scale) -> Board<'_> {
    let (view, motion) = (&screen.view, &screen.motion);
    let best_line = screen.score.against_par.as_ref().and_then(|it| it.best_line.as_ref());
    if let Some(line) = best_line.filter(|_| screen.score.shows_best_line) {
        return Board::new(say!("terminal-best-line"), Tiles::target(&line.board, None), scale);
    }
    let (is_watched, is_over) = (view.summary.is_demonstration, view.summary.result.is_some());
    let mut tiles = match is_watched {
        true => Tiles::moving(&view.target, motion),
        false => Tiles::target(&view.target, motion.before.as_ref()),
    };
    let is_in_play = !is_watched && !matches!(view.phase, Phase::HandOver(_));
    let shows_heat = screen.shows_heat && is_in_play && !is_over;
    if let Some(heat) = screen.counter.latest().filter(|_| shows_heat) {
        tiles.add_heat(heat);
    }
    view.hint.iter().flat_map(|it| &it.cells).for_each(|&it| tiles.set(it, HINT, Role::Fits));
    view.marked.iter().for_each(|&cell| tiles.set(cell, MARKED, Role::Clashes));
    let mut board = Board {
        // After the game the cursor stays, since it is what scrolls a large board.
        cursor: (is_in_play && screen.own_aim.is_none()).then_some(screen.aim.cell()),
        latest: latest(view, 0),
        clickable: is_in_play && !is_over,
        ..Board::new(&view.target_title, tiles, scale)
    };
    if motion.age < SPLASH {
        board.splash();
    }
    if motion.before.is_some() && motion.age < 2 * SPLASH && !screen.shows_ships() {
        board.latest.iter().for_each(|&cell| board.tiles.add_wash(cell));
    }
    board
}

fn own_board<'a>(screen: &'a BattleScreen, own: &'a BoardView, scale: Scale) -> Board<'a> {
    let mut board = Board {
        pane: 1,
        cursor: screen.own_aim.as_ref().map(|aim| aim.cell()),
        latest: latest(&screen.view, 1),
        ..Board::new(&screen.view.own_title, Tiles::own(own, None), scale)
    };
    if screen.motion.age / SPLASH == 1 {
        board.splash();
    }
    board
}

fn prompt(canvas: &Canvas, screen: &BattleScreen) -> Line<'static> {
    let (view, aim, enter) = (&screen.view, &screen.aim, canvas.keymap.command(Key::Enter));
    let ready = |keys: String| {
        canvas.line([
            (Role::Accent, "› ".into()),
            (Role::Good, format!("{} ", view.prompt)),
            (Role::Plain, keys),
        ])
    };
    let mut line = match view.phase {
        _ if view.summary.is_demonstration && screen.is_paused => {
            return canvas.text(Role::Faint, say!("terminal-paused"));
        }
        _ if view.summary.is_demonstration => return Line::default(),
        _ if screen.own_aim.is_some() => format!("› {}", say!("terminal-own-board")).into(),
        Phase::Aiming { cornered: true, .. } if aim.typed().is_empty() => {
            ready(say!("terminal-take-all", key = canvas.keymap.key(Command::Finish).to_string()))
        }
        _ if enter == Some(Command::FireMarked) => ready(say!("terminal-fire-volley")),
        _ if enter == Some(Command::Mark) => {
            let verb = if view.marked.contains(&aim.cell()) {
                say!("terminal-unmark")
            } else {
                say!("terminal-mark")
            };
            chrome::prompt(canvas, verb, aim, &view.prompt)
        }
        _ if screen.has_head_start() || view.summary.puzzle.is_some() => {
            chrome::prompt(canvas, say!("terminal-fire-at"), aim, &view.prompt)
        }
        _ => chrome::prompt(canvas, say!("terminal-fire-at"), aim, say!("terminal-how-to-aim")),
    };
    if screen.is_thinking() {
        line.push_span(canvas.span(Role::Accent, format!("   {}", thinking(canvas))));
    }
    line
}

fn thinking(canvas: &Canvas) -> String {
    say!("terminal-thinking", spinner = canvas.spinner())
}

fn news(canvas: &Canvas, screen: &BattleScreen) -> Option<Line<'static>> {
    let view = &screen.view;
    let heat = screen.counter.latest().filter(|_| screen.shows_heat);
    let banner = screen.banner.as_ref().and_then(|news| {
        let role = if news.cue == Cue::Loss { Role::Banner } else { Role::Fits };
        Some(canvas.text(role, format!(" {} ", news.banner.as_ref()?)))
    });
    chrome::notice(canvas)
        .or(view.notice.as_ref().map(|it| canvas.text(Role::Plain, it)))
        .or(view.hint.as_ref().map(|hint| canvas.text(Role::Good, &hint.text)))
        .or(banner)
        .or(heat.map(|heat| canvas.text(Role::Faint, &heat.legend)))
        .or(screen.score.lesson.map(|_| canvas.text(Role::Good, say!("terminal-new-here"))))
        .or(view.briefing.as_ref().map(|it| canvas.text(Role::Plain, it)))
        .or(screen.shows_ships().then(|| canvas.text(Role::Faint, say!("terminal-ships-legend"))))
}

fn ending_text(canvas: &Canvas, screen: &BattleScreen, ending: &Ending) -> Vec<Line<'static>> {
    let (score, banner) = (&screen.score, if ending.lost { Role::Banner } else { Role::Fits });
    let mut headline = canvas.text(banner, format!(" {} ", ending.headline));
    if let Some(award) = &ending.award {
        let award = format!(" {} {}", award.stars.signs(), award.grade);
        headline.push_span(canvas.span(Role::Good, award));
    }
    match &score.against_par {
        Some(result) => {
            let role = if result.praised { Role::Good } else { Role::Strong };
            headline.push_span(canvas.span(role, format!(" {}", result.text)));
        }
        None if score.is_busy() => headline.push_span(format!(" {}", thinking(canvas))),
        None => {}
    }
    let result = score.against_par.as_ref();
    let best_line = result.and_then(|it| it.best_line.as_ref()).filter(|_| score.shows_best_line);
    let texts = [
        result.and_then(|it| it.slip.as_ref()),
        best_line.map(|it| &it.text),
        score.standing.as_ref().map(|it| &it.text),
    ];
    let texts = ending.goal.iter().chain(&ending.details).chain(texts.into_iter().flatten());
    let seed = screen
        .view
        .summary
        .puzzle
        .is_none()
        .then(|| say!("terminal-seed", seed = ending.seed.clone()));
    let mut lines = vec![headline];
    lines.extend(chrome::notice(canvas));
    lines.extend(texts.map(|text| Line::from(text.to_string())));
    lines.extend(seed.map(|seed| canvas.text(Role::Faint, seed)));
    lines.extend(screen.view.remark.as_ref().map(|remark| meter::remark(canvas, remark)));
    lines
}
