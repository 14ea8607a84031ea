mod ahead;
mod friend;
mod games;
mod painting;

use super::*;
use crate::habits::{Habits, Profile};
use crate::inference::{Budget, odds, sample};
use crate::message::numbers::layout_count;
use crate::random::Random;
use crate::session::Effort;
use AnswerKind::{Hit, Miss, Sunk};

fn advisor(rules: &str) -> Advisor {
    Advisor::new(rules.parse().unwrap())
}

fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

impl Advisor {
    fn answer(&mut self, at: &str, kind: AnswerKind) -> &mut Self {
        self.with(AdvisorCommand::Answer { cell: cell(at), kind })
    }

    fn name_ship(&mut self, at: &str, letter: char) -> &mut Self {
        self.with(AdvisorCommand::Name { cell: cell(at), letter: Some(letter) })
    }

    fn with(&mut self, command: AdvisorCommand) -> &mut Self {
        self.apply(command).unwrap();
        self
    }

    fn open(&mut self, log: &str, lettering: Option<Lettering>) -> &mut Self {
        self.with(AdvisorCommand::Load(SharedLog {
            lettering,
            ..log.parse::<Log>().unwrap().into()
        }))
    }

    fn said(&self) -> String {
        self.notices.iter().map(Message::to_string).collect::<Vec<_>>().join(" ")
    }

    fn entered(&self) -> String {
        self.log().to_string().lines().skip(1).collect::<Vec<_>>().join("; ")
    }

    fn count(&self) -> String {
        self.advice(&Habits::Uniform, Effort::Desktop).unwrap().heat.count.to_string()
    }
}

#[test]
fn answers_count_in_the_order_given() {
    let mut classic = advisor("classic");
    classic.answer("E5", Hit).answer("E6", Sunk).answer("E4", Hit);
    assert_eq!(classic.count(), "20,091,740 layouts");
    assert_eq!(
        classic
            .advice(&Habits::Uniform, Effort::Glance)
            .unwrap()
            .heat
            .at(cell("D4"))
            .unwrap()
            .figure,
        "67"
    );

    let mut hasbro = advisor("hasbro");
    hasbro.answer("E5", Hit).name_ship("E5", 'P').answer("E6", Sunk);
    hasbro.answer("E7", Hit).name_ship("E7", 'S').answer("E8", Hit).name_ship("E8", 'S');
    assert_eq!(hasbro.count(), "976,832 layouts");
}

#[test]
fn over_whole_games_with_touching_ships_the_odds_are_those_of_the_log() {
    let rules: Rules = "size=6x6 fleet=4,3,3,2,2 reveal=sunk".parse().unwrap();
    for seed in 0..8 {
        let mut log = Position::empty(rules);
        let layout = sample(&log, &mut Random::new(seed, "test", 0)).unwrap();
        let mut advisor = Advisor::new(rules);
        while let Some(Question { cell, .. }) =
            advisor.advice(&Habits::Uniform, Effort::Glance).unwrap().question
        {
            let answer = layout.answer(&rules, log.fired(), cell);
            log.record_unchecked(Shot { cell, answer }).unwrap();
            advisor.with(AdvisorCommand::Answer { cell, kind: AnswerKind::of(answer) });
            advisor = Advisor::from_text(&advisor.to_text()).unwrap();
            let truth = odds(&log, Budget::DESKTOP, 0).unwrap().layouts;
            assert_eq!(advisor.count(), layout_count(&truth).to_string());
        }
        assert!(log.is_over());
    }
}

#[test]
fn a_correction_keeps_its_place_and_its_name_and_every_change_can_be_undone() {
    let mut advisor = advisor("hasbro");
    advisor.answer("A1", Miss).answer("G8", Hit).name_ship("G8", 'C').answer("G8", Hit);
    assert_eq!(advisor.view().naming, None);
    advisor.with(AdvisorCommand::Choose(Some(cell("A1")))).answer("A1", Hit);
    let view = advisor.view();
    assert_eq!(
        (view.naming.unwrap().text.to_string(), view.question),
        ("Which ship at A1?".into(), None)
    );
    assert_eq!(advisor.entered(), "A1 hit; G8 hit C");

    advisor.with(AdvisorCommand::Restart(Rules::default()));
    let mut undone = Vec::new();
    while advisor.apply(AdvisorCommand::Undo).is_ok() {
        assert_eq!((advisor.view().naming, advisor.view().question), (None, None));
        undone.push(advisor.entered());
    }
    assert_eq!(undone, ["A1 hit; G8 hit C", "A1 miss; G8 hit C", "A1 miss; G8 hit", "A1 miss", ""]);
}

#[test]
fn a_copied_board_has_no_order_and_the_game_goes_on_in_order() {
    let mut copied = advisor("classic");
    copied.with(AdvisorCommand::Copy(true)).answer("E6", Sunk).answer("E5", Hit);
    assert_eq!(
        (copied.view().conflict, copied.advice(&Habits::Uniform, Effort::Glance).unwrap().question),
        (None, None)
    );

    let mut mended = advisor("classic");
    mended.answer("E6", Sunk).answer("E5", Hit);
    assert!(mended.view().conflict.unwrap().mends[0].to_string().contains("any order"));
    mended.with(AdvisorCommand::Mend(0));
    for advisor in [&mut copied, &mut mended] {
        advisor.with(AdvisorCommand::Copy(false)).answer("E4", Hit);
        assert_eq!(advisor.entered(), "mark E6 sunk; mark E5 hit; E4 hit");
        assert_eq!(advisor.count(), "20,091,740 layouts");
    }
}

#[test]
fn a_volleys_suggestions_stand_until_all_its_answers_are_in() {
    let mut advisor = advisor("size=6x6 fleet=4,3,2 turns=salvo");
    let suggested =
        |advisor: &Advisor| advisor.advice(&Habits::Uniform, Effort::Glance).unwrap().cells;
    let volley = suggested(&advisor);
    assert_eq!(volley.len(), 3);
    for (index, &cell) in volley.iter().enumerate() {
        assert_eq!(suggested(&advisor), volley[index..]);
        advisor.with(AdvisorCommand::Answer { cell, kind: if index == 0 { Hit } else { Miss } });
    }
    advisor.with(AdvisorCommand::Volley(2));
    let next = suggested(&advisor);
    advisor.with(AdvisorCommand::Answer { cell: next[0], kind: Miss });
    assert_eq!((next.len(), advisor.entered().matches("volley").count()), (2, 2));
}

#[test]
fn a_cyrillic_log_is_answered_in_cyrillic_and_says_what_it_replaced() {
    let mut advisor = advisor("classic");
    advisor.answer("A1", Miss).open("rules classic\nE5 hit\nE4 miss", Some(Lettering::Cyrillic));
    assert!(advisor.said().contains("Undo brings yours back"));
    let advice = advisor.advice(&Habits::Uniform, Effort::Glance).unwrap().text.to_string();
    assert!(advice.starts_with("Shoot ") && !advice.chars().nth(6).unwrap().is_ascii(), "{advice}");
    assert_eq!(advisor.open("rules classic\nE6 miss", None).view().entries[0].name, "E6");
    assert_eq!(advisor.with(AdvisorCommand::Undo).view().entries[0].name, "Д5");
}

#[test]
fn undo_brings_back_the_order_and_the_way_of_entering() {
    let mut mended = advisor("classic");
    mended.answer("E6", Sunk).answer("E5", Hit).with(AdvisorCommand::Mend(0));
    mended = Advisor::from_text(&mended.to_text()).unwrap();
    mended.with(AdvisorCommand::Undo).answer("A1", Miss);
    assert_eq!(mended.entered(), "E6 sunk; E5 hit; A1 miss");

    let mut salvo = advisor("salvo");
    salvo.with(AdvisorCommand::Volley(2)).with(AdvisorCommand::Copy(true)).answer("A1", Miss);
    salvo.with(AdvisorCommand::Restart(Rules::default())).with(AdvisorCommand::Undo);
    assert_eq!((salvo.view().volley, salvo.view().copying.is_some()), (Some((2, 5)), true));
}

#[test]
fn turned_letters_outlast_undo_new_rules_and_a_restart() {
    let mut advisor = advisor("classic");
    advisor.answer("A1", Miss).with(AdvisorCommand::TurnLetters).with(AdvisorCommand::Undo);
    advisor.with(AdvisorCommand::UseRules("hasbro".parse().unwrap()));
    advisor.with(AdvisorCommand::Restart("sea8".parse().unwrap()));
    assert_eq!(Advisor::from_text(&advisor.to_text()).unwrap().lettering(), Lettering::Top);
}

#[test]
fn undoing_a_change_of_rules_leaves_an_opponent_who_was_named_since() {
    let mut advisor = advisor("classic");
    advisor.with(AdvisorCommand::UseRules("hasbro".parse().unwrap()));
    advisor.with(AdvisorCommand::Opponent("Ann".into())).with(AdvisorCommand::Undo);
    assert_eq!((*advisor.rules(), advisor.opponent()), (Rules::default(), "Ann"));
}

#[test]
fn other_rules_keep_the_islands_and_the_volleys_or_are_refused() {
    let use_rules = |advisor: &mut Advisor, rules: &str| {
        advisor.apply(AdvisorCommand::UseRules(rules.parse().unwrap())).map_err(|it| it.to_string())
    };
    let mut advisor = advisor("classic");
    advisor.open("rules salvo\nisland J9\nvolley\nA1 miss\nvolley\nB2 miss\nC3 hit", None);
    use_rules(&mut advisor, "hasbro turns=salvo islands=B2").unwrap();
    let kept = "island B2; island J9; volley; A1 miss; volley; C3 hit";
    assert_eq!(advisor.entered(), kept);
    for (rules, cause) in
        [("sea8", "island J9 is not on"), ("islands=C3", "suit those rules: C3 hit")]
    {
        assert!(use_rules(&mut advisor, rules).unwrap_err().contains(cause), "{rules}");
        assert_eq!(advisor.entered(), kept);
    }
}

#[test]
fn a_link_carries_the_opponent_and_the_letters_and_begins_no_profile() {
    let text = include_str!("../../../../tests/data/position-format-1.json").trim();
    let mut receiver = advisor("classic");
    let lesson = receiver.apply(AdvisorCommand::Load(SharedLog::from_text(text).unwrap()));
    assert_eq!((lesson, receiver.opponent()), (Ok(None), "Ann"));
    assert!(receiver.said().contains("your odds may differ from the sender's"));
    assert_eq!(receiver.shared().to_text(), text);
}

#[test]
fn a_cell_with_two_answers_is_a_conflict_that_one_entry_settles() {
    let mut advisor = advisor("classic");
    advisor.open("rules classic\nE5 miss\nA1 miss\nE5 hit", None);
    assert_eq!(
        advisor.view().conflict.unwrap().text.to_string(),
        "E5 (hit) conflicts with E5 (miss)."
    );
    assert_eq!(advisor.answer("E5", Hit).entered(), "E5 hit; A1 miss");
}

#[test]
fn every_format_opens_whole() {
    let first = Advisor::from_text(include_str!("../../../../tests/data/advisor-format-1.json"));
    let mut first = first.unwrap();
    assert_eq!(
        (first.entered(), first.lettering()),
        ("mark E5 miss; B2 hit".into(), Lettering::Top)
    );
    assert_eq!((first.chosen, first.naming), (Some(cell("C3")), Some(cell("B2"))));
    assert_eq!(first.with(AdvisorCommand::Undo).entered(), "mark E5 miss");

    let text = include_str!("../../../../tests/data/advisor-format-2.json").trim();
    let mut second = Advisor::from_text(text).unwrap();
    assert_eq!(second.to_text(), text);
    second.with(AdvisorCommand::Undo);
    assert_eq!((second.entered(), second.opponent()), ("A1 hit; A2 sunk".into(), "Ann"));
}

#[test]
fn the_first_pages_logs_open_alone_and_within_format_1() {
    let logs = ["", "rules hasbro", "rules hasbro\nmark E5 sunk 2\n"];
    let format_1 = serde_json::json!({
        "advisor": 1, "log": logs[2], "earlier": logs[..2], "lettering": "side", "copying": false,
    });
    let mut advisor = Advisor::from_logs(&logs.join("\x0c")).unwrap();
    assert_eq!(Advisor::from_text(&format_1.to_string()).unwrap(), advisor);
    assert_eq!(advisor.entered(), "mark E5 sunk 2");
    assert_eq!(advisor.with(AdvisorCommand::Undo).rules().reveal(), Reveal::Hits);
    assert_eq!(advisor.with(AdvisorCommand::Undo).log(), &Log::new(Rules::default()));
}

#[test]
fn a_profile_gains_a_game_only_when_it_is_added_and_each_board_counts_once() {
    use AdvisorCommand::{AddGame, Opponent, Restart, Undo, UseRules};
    let (mut advisor, mut profile) = (advisor("size=1x3 fleet=2"), Profile::default());
    let answer = |at: &str, kind| AdvisorCommand::Answer { cell: cell(at), kind };
    let restart = Restart(*advisor.rules());
    for (command, games, is_offered) in [
        (answer("A1", Hit), 0, false),
        (answer("A2", Sunk), 0, false),
        (Opponent("Bo".into()), 0, true),
        (Opponent("Ann".into()), 0, true),
        (AddGame, 1, false),
        (AddGame, 1, false),
        (answer("A3", Hit), 1, false),
        (Undo, 1, false),
        (UseRules("size=1x6 fleet=2,2".parse().unwrap()), 1, false),
        (restart.clone(), 1, false),
        (Undo, 1, false),
        (Undo, 1, false),
        (AddGame, 1, false),
        (restart, 1, false),
        (answer("A1", Hit), 1, false),
        (answer("A2", Sunk), 1, true),
        (AddGame, 2, false),
    ] {
        advisor.apply(command.clone()).unwrap().map(|lesson| lesson.apply(&mut profile));
        let advice = advisor.advice(&Habits::Learnt(profile.clone()), Effort::Glance);
        let offer = advice.ok().and_then(|advice| advice.offer);
        assert_eq!((profile.games().len(), offer.is_some()), (games, is_offered), "{command:?}");
    }
}
