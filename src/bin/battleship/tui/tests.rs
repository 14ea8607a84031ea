//! The whole interface without a terminal, where a test decides when slow work is taken in.

use evil_battleship::frontend::{Choices, Level, Name, Opponent, Random, link};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::command::Command;
use super::screens::{BattleScreen, Scene};
use super::*;
use crate::store::Store;

const SMALL: &str = "size=5x5 fleet=3,2";

fn start(level: Level, rules: &str) -> App<'static> {
    let (opponent, rules) = (Opponent::Level { level, debug: false }, rules.parse().unwrap());
    let stage = Choices { opponent, rules, islands: None }.start(1).unwrap();
    let (store, name) = (Store::default(), Name::default());
    App::new(
        Start::New(stage),
        Host { store, name, seed: Some(1), guests: Default::default(), link: &|it| it.to_link() },
    )
}

fn press(app: &mut App, keys: &str) {
    for typed in keys.chars() {
        app.handle(Input::Key(if typed == '\n' { Key::Enter } else { Key::Char(typed) }));
    }
}

fn settle(app: &mut App) {
    while app.is_busy() && !app.has_quit() {
        std::thread::sleep(Duration::from_micros(50));
        app.poll();
    }
}

fn battle<'a>(app: &'a App) -> &'a BattleScreen {
    let Some(Scene::Battle(battle)) = app.scenes.last() else { panic!("no battle is open") };
    battle
}

fn shots(app: &App) -> Vec<String> {
    battle(app).view.position.entries.iter().map(|entry| entry.shot.cell.to_string()).collect()
}

#[test]
fn the_cursor_moves_during_a_move_and_no_shot_is_lost() {
    let mut app = start(Level::Solo, SMALL);
    settle(&mut app);
    press(&mut app, "a1\nb2");
    assert_eq!((battle(&app).aim.cell().to_string(), shots(&app)), ("B2".into(), Vec::new()));
    press(&mut app, "\nc3\nu");
    settle(&mut app);
    assert_eq!(shots(&app), ["A1", "B2"]);

    press(&mut app, "d4\nq");
    assert!(!app.has_quit());
    settle(&mut app);
    assert!(app.has_quit());
}

#[test]
fn keys_typed_ahead_of_a_screen_reach_it() {
    let mut app = start(Level::Easy, SMALL);
    press(&mut app, "s\nd2\n");
    settle(&mut app);
    assert_eq!(shots(&app), ["D2"]);
}

#[test]
fn enter_pressed_ahead_of_a_hint_fires_at_the_hint() {
    let mut patient = start(Level::Solo, SMALL);
    press(&mut patient, "c3\nt");
    settle(&mut patient);
    let hint = battle(&patient).view.hint.as_ref().unwrap().cells[0].to_string();

    let mut hasty = start(Level::Solo, SMALL);
    press(&mut hasty, "c3\nt\n");
    settle(&mut hasty);
    assert_eq!(shots(&hasty), ["C3", &hint]);
}

#[test]
fn under_salvo_enter_is_offered_as_fire_only_once_the_volley_is_whole() {
    let mut app = start(Level::Easy, "size=5x5 fleet=3,2 turns=salvo");
    press(&mut app, "s\n");
    let mut offers = Vec::new();
    for keys in ["", "a1\n", "b2\n", "\n"] {
        press(&mut app, keys);
        while app.is_busy() {
            app.poll();
            if let Some(Scene::Battle(_)) = app.scenes.last() {
                offers.extend(app.screen().keymap().command(Key::Enter));
            }
        }
    }
    offers.dedup();
    assert_eq!(offers, [Command::Mark, Command::FireMarked, Command::Mark]);
}

#[test]
fn a_stray_word_sets_off_no_command() {
    let mut app = start(Level::Solo, SMALL);
    press(&mut app, "a1\nhint\n5u\ndumb\n");
    settle(&mut app);
    assert_eq!(battle(&app).view.summary.progress.to_string(), "1 shot");
}

#[test]
fn in_the_replay_a_ship_slides_from_under_the_shot_before_it_lands() {
    let mut app = start(Level::Solo, "size=1x12 fleet=3");
    press(&mut app, "a3\na6\na9\na10\na11\na12\nv");
    let mut rows: Vec<String> = Vec::new();
    while rows.last().is_none_or(|row| !row.contains('○')) {
        settle(&mut app);
        let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
        view::draw(&app, &mut buffer, &mut LastFrame::default(), Theme::Colour, 0);
        let text: String = buffer.content.iter().map(|cell| cell.symbol()).collect();
        let signs = text.split_once("│ A ").unwrap().1.chars().filter(|it| "a·░○".contains(*it));
        rows.push(signs.take(6).collect());
        app.tick();
    }
    rows.dedup();
    assert_eq!(rows, ["aaa···", "·aaa··", "··aaa·", "···aaa", "░░○aaa"]);
}

#[test]
fn any_input_in_a_window_of_any_size_can_be_drawn() {
    use Key::*;
    let named =
        [Enter, Enter, Enter, Enter, Tab, Delete, Up, Down, Left, Right, End, PageDown, Esc];
    let keys: Vec<Key> = named.into_iter().chain("abдmxsturlovy?12 ".chars().map(Char)).collect();
    let rule_sets = [
        "size=1x1 fleet=1",
        "size=26x1 fleet=26",
        "size=1x26 fleet=3,2 reveal=silent",
        "size=4x4 fleet=2,1,1 touch=none reveal=sunk turns=again",
        "size=3x5 fleet=3,2 reveal=hits turns=salvo",
    ];
    for (index, rules) in (0..).zip(rule_sets) {
        let (mut random, mut last_frame) = (Random::new(0, "test", index), LastFrame::default());
        let mut app = start(Level::Race, rules);
        for beat in 0..400 {
            let (width, height) = (70 + random.below(70) as u16, 15 + random.below(30) as u16);
            let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
            view::draw(&app, &mut buffer, &mut last_frame, Theme::Colour, beat);

            let point = Position::new(
                random.below(width.into()) as u16,
                random.below(height.into()) as u16,
            );
            let input = match (app.scenes.last(), last_frame.click_at(point)) {
                // Other rules would only make the test slow.
                (None, _) if beat % 2 == 0 => Input::Key(Enter),
                (None, _) => {
                    Input::Paste(format!("#open/{}", link::pack(&format!("rules {rules}"))))
                }
                (_, Some(click @ (Input::Click(_) | Input::Pick(_)))) => click,
                _ => Input::Key(random.pick(&keys).unwrap()),
            };
            if app.screen().keymap().command(Char('r')) != Some(Command::NextRules)
                || input != Input::Key(Char('r'))
            {
                app.handle(input);
            }
            settle(&mut app);
            app.tick();
        }
        assert!(!app.has_quit());
    }
}
