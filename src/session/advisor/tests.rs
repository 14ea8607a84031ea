use super::*;
use crate::habits::{Habits, Profile};
use crate::inference::{Budget, odds, sample};
use crate::random::Random;
use crate::session::{Effort, wording};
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

    fn name(&mut self, at: &str, letter: char) -> &mut Self {
        self.with(AdvisorCommand::Name { cell: cell(at), letter: Some(letter) })
    }

    fn with(&mut self, command: AdvisorCommand) -> &mut Self {
        self.apply(command).unwrap();
        self
    }

    fn entered(&self) -> String {
        self.position.to_string().lines().skip(1).collect::<Vec<_>>().join("; ")
    }

    fn count(&self) -> String {
        self.advice(&Habits::Uniform, Effort::Desktop).unwrap().heat.count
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
    hasbro.answer("E5", Hit).name("E5", 'P').answer("E6", Sunk);
    hasbro.answer("E7", Hit).name("E7", 'S').answer("E8", Hit).name("E8", 'S');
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
            assert_eq!(advisor.count(), wording::layout_count(&truth));
        }
        assert!(log.is_over());
    }
}

#[test]
fn a_correction_keeps_its_place_and_its_name_and_every_change_can_be_undone() {
    let mut advisor = advisor("hasbro");
    advisor.answer("A1", Miss).answer("G8", Hit).name("G8", 'C').answer("G8", Hit);
    assert_eq!(advisor.view().naming, None);
    advisor.with(AdvisorCommand::Choose(Some(cell("A1")))).answer("A1", Hit);
    let view = advisor.view();
    assert_eq!((view.naming.unwrap().text.as_str(), view.question), ("Which ship at A1?", None));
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
    assert!(mended.view().conflict.unwrap().mends[0].text.contains("any order"));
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
    advisor.answer("A1", Miss).with(AdvisorCommand::Load("Д5 ранил\nД4 мимо".into()));
    assert!(advisor.notice().unwrap().contains("Undo brings yours back"));
    let advice = advisor.advice(&Habits::Uniform, Effort::Glance).unwrap().text;
    assert!(advice.starts_with("Shoot ") && !advice.chars().nth(6).unwrap().is_ascii(), "{advice}");
    advisor.with(AdvisorCommand::Load("E6 miss".into()));
    assert_eq!(advisor.view().entries[0].name, "E6");
}

#[test]
fn the_first_format_opens_whole() {
    let text = include_str!("../../../tests/data/advisor-format-1.json").trim();
    let mut advisor = Advisor::from_text(text).unwrap();
    assert_eq!(advisor.to_text(), text);
    assert_eq!(advisor.entered(), "mark E5 miss; B2 hit");
    assert_eq!(advisor.with(AdvisorCommand::Undo).entered(), "mark E5 miss");
}

#[test]
fn a_load_passes_on_the_readers_notes() {
    let mut advisor = advisor("classic");
    advisor.with(AdvisorCommand::Load("cell,result,mood\nE5,miss,glum".into()));
    assert!(advisor.notice().unwrap().contains("`mood`"));
}

#[test]
fn naming_an_opponent_says_who_gets_a_finished_game() {
    let mut advisor = advisor("size=1x3 fleet=2");
    advisor.answer("A1", Hit).answer("A2", Sunk).with(AdvisorCommand::Opponent("Ann".into()));
    assert!(advisor.notice().unwrap().contains("added to theirs") && advisor.lesson().is_some());
    advisor.with(AdvisorCommand::Opponent("Bo".into()));
    assert!(advisor.notice().unwrap().contains("stays with Ann") && advisor.lesson().is_none());
}

#[test]
fn each_game_that_is_played_counts_once_even_if_it_repeats_another() {
    use AdvisorCommand::{Load, Opponent, Restart, Undo, UseRules};
    let (mut advisor, mut profile) = (advisor("size=1x3 fleet=2"), Profile::default());
    let answer = |cell: &str, kind| AdvisorCommand::Answer { cell: cell.parse().unwrap(), kind };
    let restart = Restart(*advisor.rules());
    for (command, games) in [
        (Opponent("Ann".into()), 0),
        (answer("A1", Hit), 0),
        (answer("A2", Sunk), 1),
        (answer("Z9", Miss), 1),
        (restart.clone(), 1),
        (Undo, 1),
        (restart.clone(), 1),
        (answer("A1", Hit), 1),
        (answer("A2", Sunk), 2),
        (Undo, 1),
        (answer("A2", Sunk), 2),
        (UseRules("size=1x6 fleet=2,2".parse().unwrap()), 2),
        (Undo, 2),
        (UseRules("size=1x6 fleet=2,2".parse().unwrap()), 2),
        (restart, 2),
        (Load("A1 hit\nA2 sunk".into()), 2),
        (Undo, 2),
        (Load("A3 hit\nA2 sunk".into()), 2),
    ] {
        let _ = advisor.apply(command.clone());
        advisor.lesson().map(|lesson| lesson.apply(&mut profile));
        assert_eq!(profile.games().len(), games, "{command:?}");
    }
}
