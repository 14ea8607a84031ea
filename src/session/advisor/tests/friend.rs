use crate::habits::{Habits, Profile};
use crate::session::advisor::AdvisorCommand::{self, AddGame, Opponent, TheirShot, Undo};
use crate::session::{Advisor, AnswerKind, Effort};

fn answer(cell: &str, kind: AnswerKind) -> AdvisorCommand {
    AdvisorCommand::Answer { cell: cell.parse().unwrap(), kind }
}

fn they(cell: &str) -> AdvisorCommand {
    TheirShot(cell.parse().unwrap())
}

#[test]
fn a_game_is_added_at_any_stage_and_stays_one_game() {
    let mut advisor = Advisor::new("size=1x6 fleet=P2".parse().unwrap());
    assert!(advisor.apply(they("A1")).is_err());
    let mut profile = Profile::default();
    let (unfinished, again) = (Some("Add this unfinished game"), Some("Update this game"));
    for (command, games, offer) in [
        (Opponent("Ann".into()), vec![], None),
        (they("A3"), vec![], unfinished),
        (answer("A6", AnswerKind::Miss), vec![], unfinished),
        (AddGame, vec![(false, 1, 1)], None),
        (AddGame, vec![(false, 1, 1)], None),
        (they("A4"), vec![(false, 1, 1)], again),
        (they("A4"), vec![(false, 1, 1)], None),
        (Undo, vec![(false, 1, 1)], again),
        (answer("A1", AnswerKind::Hit), vec![(false, 1, 1)], again),
        (answer("A2", AnswerKind::Sunk), vec![(false, 1, 1)], None),
        (AddGame, vec![(true, 3, 2)], None),
        (they("A5"), vec![(true, 3, 2)], again),
        (AddGame, vec![(true, 3, 3)], None),
    ] {
        advisor.apply(command.clone()).unwrap().map(|lesson| lesson.apply(&mut profile));
        advisor = Advisor::from_text(&advisor.to_text()).unwrap();
        let known = profile.games().iter();
        let known =
            known.map(|it| (it.layout().is_some(), it.our_shots().len(), it.their_shots().len()));
        assert_eq!(known.collect::<Vec<_>>(), games, "{command:?}");
        let said = advisor.view().their_shots.unwrap().offer.map(|it| it.to_string());
        assert_eq!(said.is_some(), offer.is_some(), "{command:?}");
        assert!(said.unwrap_or_default().starts_with(offer.unwrap_or_default()), "{command:?}");
    }
    assert!(advisor.apply(they("B1")).is_err());
    assert_eq!(advisor.next_game().view().their_shots.unwrap().cells, []);
}

#[test]
fn a_game_with_no_shots_or_with_a_conflict_is_not_added() {
    let mut advisor = Advisor::new("size=1x3 fleet=P2".parse().unwrap());
    advisor.apply(Opponent("Ann".into())).unwrap();
    assert_eq!(advisor.apply(AddGame).unwrap_err().to_string(), "the game has no shots yet");
    advisor.apply(answer("A2", AnswerKind::Miss)).unwrap();
    assert!(advisor.apply(AddGame).unwrap_err().to_string().starts_with("no way was found"));
}

#[test]
fn adding_an_unfinished_game_does_not_move_its_own_odds() {
    let mut advisor = Advisor::new("size=6x6 fleet=3,2".parse().unwrap());
    advisor.apply(Opponent("Ann".into())).unwrap();
    for cell in ["B2", "B3", "E5"] {
        advisor.apply(answer(cell, AnswerKind::Hit)).unwrap();
    }
    let mut profile = Profile::default();
    let heat = |advisor: &Advisor, profile: &Profile| {
        advisor.advice(&Habits::Learnt(profile.clone()), Effort::Glance).unwrap().heat
    };
    let before = heat(&advisor, &profile);
    advisor.apply(AddGame).unwrap().unwrap().apply(&mut profile);
    assert_eq!((profile.games().len(), heat(&advisor, &profile)), (1, before));
}
