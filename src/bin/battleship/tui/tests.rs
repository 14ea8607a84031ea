//! The whole interface without a terminal, where a test decides when slow work is taken in.

use evil_battleship::game::Level;
use evil_battleship::random::Random;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::app::Scene;
use super::screens::Battle;
use super::*;

fn start(level: Level, rules: &str) -> App {
    App::new(Start::New(level.setup(rules.parse().unwrap(), 1)), Store::default()).unwrap()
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

fn battle(app: &App) -> &Battle {
    let Scene::Battle(battle) = &app.scene else { panic!("no battle is open") };
    battle
}

fn shots(app: &App) -> Vec<String> {
    battle(app).game.exchanges().iter().map(|exchange| exchange.shot.cell.to_string()).collect()
}

#[test]
fn keys_typed_during_a_move_act_at_once_and_no_shot_is_lost() {
    let mut app = start(Level::Solo, "size=5x5 fleet=3,2");
    press(&mut app, "a1\nb2\nc3\nu");
    app.handle(Input::Key(Key::Right));
    assert_eq!(battle(&app).aim.cell().to_string(), "C4");
    assert_eq!(shots(&app), [""; 0]);

    press(&mut app, "q");
    assert!(!app.has_quit());
    settle(&mut app);
    assert!(app.has_quit());
    assert_eq!(shots(&app), ["A1", "B2"]);
}

#[test]
fn keys_typed_ahead_of_a_screen_reach_it() {
    let mut app = start(Level::Easy, "size=5x5 fleet=3,2");
    press(&mut app, "s\nd2\n");
    settle(&mut app);
    assert_eq!(shots(&app), ["D2"]);
}

#[test]
fn enter_pressed_ahead_of_a_hint_fires_at_the_hint() {
    let mut patient = start(Level::Solo, "size=5x5 fleet=3,2");
    press(&mut patient, "c3\nt");
    settle(&mut patient);
    let hint = battle(&patient).hint.unwrap().cell.to_string();

    let mut hasty = start(Level::Solo, "size=5x5 fleet=3,2");
    press(&mut hasty, "c3\nt\n");
    settle(&mut hasty);
    assert_eq!(shots(&hasty), ["C3", &hint]);
}

#[test]
fn a_stray_word_sets_off_no_command() {
    let mut app = start(Level::Solo, "size=5x5 fleet=3,2");
    press(&mut app, "a1\nhint\n5u\ndumb\n");
    settle(&mut app);
    assert_eq!(shots(&app), ["A1"]);
    assert!(!battle(&app).game.is_helped());
}

#[test]
fn any_input_in_a_window_of_any_size_can_be_drawn() {
    use Key::*;
    let named = [Enter, Enter, Enter, Tab, Delete, Up, Down, Left, Right, End, PageDown, Esc];
    let keys: Vec<Key> = named.into_iter().chain("abдmxsturlo?12 ".chars().map(Char)).collect();
    let rule_sets = [
        "size=1x1 fleet=1",
        "size=26x1 fleet=26",
        "size=1x26 fleet=3,2 reveal=silent",
        "size=4x4 fleet=2,1,1 touch=none reveal=sunk turns=again",
        "size=3x5 fleet=3,2 reveal=hits",
    ];
    for (index, rules) in (0..).zip(rule_sets) {
        let (mut random, mut memory) = (Random::new(0, "test", index), Memory::default());
        let mut app = start(Level::Evil, rules);
        for beat in 0..500 {
            let (width, height) = (70 + random.below(70) as u16, 15 + random.below(30) as u16);
            let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
            view::draw(&app, &mut buffer, &mut memory, Theme::Colour, beat);

            let point = Position::new(
                random.below(width.into()) as u16,
                random.below(height.into()) as u16,
            );
            let input = match &app.scene {
                // Other rules would only make the test slow.
                Scene::Menu => Input::Key(random.pick(&[Enter, Char('a'), Char('d')]).unwrap()),
                _ => match memory.click_at(point) {
                    Some(click @ (Input::Click(_) | Input::Pick(_))) => click,
                    _ => Input::Key(random.pick(&keys).unwrap()),
                },
            };
            app.handle(input);
            settle(&mut app);
        }
        assert!(!app.has_quit());
    }
}
