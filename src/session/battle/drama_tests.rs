//! The meter, the news and the computer's remarks.

use proptest::prelude::*;

use super::*;
use crate::game::{Computer, Level};
use crate::players::{Defender, Strategy};
use crate::testing::{brute_force, games, seeded};

fn against(computer: Computer, rules: &str, own: Option<&str>) -> Battle {
    let rules = rules.parse().unwrap();
    let own = own.map(|layout| Layout::parse(&rules, layout).unwrap());
    Battle::start(Setup { rules, seed: 1, mode: Mode::Computer(computer) }, [own, None]).unwrap()
}

fn aim(battle: &mut Battle, cell: &str) -> BattleView {
    battle.apply(BattleCommand::Aim(cell.parse().unwrap())).unwrap();
    battle.view()
}

/// The views after each of `density`'s volleys.
fn views(mut battle: Battle) -> Vec<BattleView> {
    let mut views = vec![battle.view()];
    while let Ok(target) = battle.target() {
        let volley = Strategy::Density.choose_volley(target, battle.game().volley_size(), 1);
        battle.apply(BattleCommand::Choose(volley)).unwrap();
        views.push(battle.view());
    }
    views
}

fn banner(view: &BattleView) -> Option<String> {
    Some(view.news.as_ref()?.banner.as_ref()?.to_string())
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_meter_never_falls_and_is_full_just_when_one_set_of_cells_is_left(history in games()) {
        let mut level: f64 = 0.0;
        for save in history {
            let meter = Battle::open(save.clone()).meter(Side::First);
            let target = save.game.second().position();
            let layouts = brute_force(target);
            let is_settled = |cell| {
                layouts.iter().all(|it| it.ship_at(cell).is_some() == layouts[0].ship_at(cell).is_some())
            };
            prop_assert_eq!(meter.is_full, target.open_cells().all(is_settled));
            prop_assert_eq!(meter.is_full, meter.level == 1.0);
            prop_assert!(meter.level >= level.max(meter.earlier_level));
            level = meter.level;
        }
    }
}

#[test]
fn every_useful_miss_moves_the_meter_on_boards_of_any_size() {
    for rules in ["size=6x6 fleet=4,3", "classic", "salvo", "russian", "size=26x26 fleet=26,9"] {
        for pair in views(against(Level::Solo.computer(), rules, None)).windows(2) {
            let (before, after) = (&pair[0].meter, &pair[1].meter);
            assert_eq!(after.earlier_level, before.level, "{rules}");
            let cue = pair[1].news.as_ref().unwrap().cue;
            if matches!(cue, Cue::Miss | Cue::Dodge) && !before.is_full {
                assert!(after.took > 0, "{rules}: {}", pair[1].position);
                assert!(after.level > before.level || after.level >= 0.99, "{rules}");
            }
        }
    }
}

#[test]
fn a_dodge_is_marked_under_the_shot_and_shows_no_ship() {
    let mut battle = against(Level::Solo.computer(), "size=1x7 fleet=P2", None);
    let view = aim(&mut battle, "A2");
    assert_eq!(view.news.unwrap().cue, Cue::Dodge);
    assert_eq!(view.meter.spoken.unwrap().to_string(), "2 hiding places ruled out. 32% cornered.");
    let view = aim(&mut battle, "A7");
    let dodged = view.target.cells[0].iter().filter(|it| it.dodged).map(|it| &it.name);
    assert_eq!(dodged.collect::<Vec<_>>(), ["A2"]);
    assert!(view.target.wakes.is_empty() && view.target.ships[0].place.is_none());
    assert_eq!((view.news.unwrap().cue, battle.save().helped), (Cue::Miss, false));

    let view = aim(&mut battle, "A1");
    assert!(format!("{:?}", view.remark.unwrap().text).contains("remark-wasted"));
    assert_eq!(banner(&aim(&mut battle, "A3")), None);
    assert_eq!(banner(&aim(&mut battle, "A5")).unwrap(), "First hit!");
    assert_eq!(banner(&aim(&mut battle, "A4")).unwrap(), "Fleet cornered!");
}

#[test]
fn the_computer_gloats_grows_nervous_and_gives_up_without_repeating_itself() {
    let views = views(against(Level::Solo.computer(), "classic", None));
    let remarks: Vec<Remark> = views.into_iter().map(|view| view.remark.unwrap()).collect();
    let first = |mood| remarks.iter().position(|it| it.mood == mood).unwrap();
    assert!([Mood::Smug, Mood::Wary, Mood::Nervous, Mood::Beaten].map(first).is_sorted());
    assert!(first(Mood::Gloating) < first(Mood::Nervous));
    assert!(remarks.windows(2).all(|pair| pair[0].text.to_string() != pair[1].text.to_string()));
}

#[test]
fn a_fleet_that_stays_put_is_never_said_to_dodge_or_to_be_cornered() {
    let computer = Computer { defender: Defender::Fair, ..Level::Solo.computer() };
    for view in views(against(computer, "classic", None)) {
        let shown = format!("{:?}", (view.remark, view.news, view.calls, view.meter.reading));
        for word in ["dodge", "corner", "squeezed", "escape"] {
            assert!(!shown.to_lowercase().contains(word), "{shown}");
        }
    }
}

#[test]
fn a_loss_is_told_even_in_silence_and_stays_until_the_next_shot() {
    let rules = "size=1x9 fleet=P2,D3 reveal=silent turns=again";
    let mut battle = against(Level::Race.computer(), rules, Some("P:A1-A2 D:A7-A9"));
    aim(&mut battle, "A1");
    let mut reply = |cell: &str| {
        battle.save.game.fire_volley(&[cell.parse().unwrap()]).unwrap();
        battle.view()
    };
    let [hit, sunk, missed] = ["A1", "A2", "A4"].map(&mut reply);
    assert_eq!(hit.news.as_ref().unwrap().cue, Cue::Damage);
    assert_eq!(banner(&sunk).unwrap(), "You lost your Patrol Boat!");
    assert_eq!(sunk.own_status.unwrap().to_string(), "1 of 2 afloat");
    assert!(sunk.news.as_ref().unwrap().follows(hit.news.as_ref()));
    assert_eq!(missed.news, sunk.news);
    assert!(sunk.news.as_ref().unwrap().is_secret && sunk.remark == hit.remark);
    assert!(!missed.news.unwrap().follows(sunk.news.as_ref()));
    assert_ne!(aim(&mut battle, "A9").news.unwrap().cue, Cue::Loss);
}
