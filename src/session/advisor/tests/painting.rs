use super::*;

impl Advisor {
    fn drag(&mut self, mark: Option<AnswerKind>, path: &str) -> &mut Self {
        self.with(AdvisorCommand::Paint(Stroke { mark, path: path.split(' ').map(cell).collect() }))
    }

    fn wrecks(&self) -> Vec<String> {
        let ships = self.view().board.ships.into_iter().filter(|ship| ship.sunk);
        ships.map(|ship| ship.place.map(|place| place.name).unwrap_or_default()).collect()
    }
}

#[test]
fn a_painted_board_has_the_odds_of_the_game_that_it_copies() {
    let mut played = advisor("sea8");
    played.answer("B2", Hit).answer("B3", Hit).answer("B4", Sunk).answer("G7", Hit);
    played.answer("E1", Miss).answer("E2", Miss).answer("E3", Miss);
    let mut painted = advisor("sea8");
    painted.drag(Some(Miss), "E1 E3").drag(Some(Sunk), "B4 C3 C2").drag(Some(Hit), "G7");
    assert_eq!(painted.with(AdvisorCommand::Copy(false)).count(), played.count());
    assert_eq!(painted.wrecks(), ["B2-B4"]);
}

#[test]
fn a_drag_tells_apart_wrecks_that_touch() {
    let mut advisor = advisor("classic");
    advisor.drag(Some(Sunk), "A1 A3").drag(Some(Sunk), "A4 A5");
    let spans: Vec<_> =
        advisor.log().entries.iter().filter_map(|it| it.shot.answer.span()).collect();
    assert_eq!(spans, ["A1-A3".parse().unwrap(), "A4-A5".parse().unwrap()]);
    assert!(advisor.wrecks().contains(&"A4-A5".to_owned()));
}

#[test]
fn a_stroke_is_one_change_and_any_mark_can_be_painted_over() {
    let mut advisor = advisor("classic islands=B3");
    advisor.drag(Some(Sunk), "A1 A2").drag(Some(Miss), "A2 B2 B4");
    let painted = "island B3; mark A1 sunk; mark A2 sunk A1-A2; mark B2 miss; mark B4 miss";
    assert_eq!((advisor.entered(), advisor.said()), (painted.into(), "Marked 2 cells.".into()));
    assert_eq!(advisor.drag(None, "A1 B1 B2").entered(), "island B3; mark A2 sunk; mark B4 miss");
    assert_eq!(advisor.drag(Some(Miss), "A2").entered(), "island B3; mark A2 miss; mark B4 miss");
    assert_eq!(advisor.with(AdvisorCommand::Undo).with(AdvisorCommand::Undo).entered(), painted);
}

#[test]
fn a_stroke_off_the_board_is_refused_whole() {
    let mut advisor = advisor("sea8");
    let stroke = Stroke { mark: Some(Miss), path: vec![cell("A7"), cell("A9")] };
    let refusal = advisor.apply(AdvisorCommand::Paint(stroke)).unwrap_err().to_string();
    assert!(refusal.contains("A9"), "{refusal}");
    assert_eq!(advisor.entered(), "");
}

#[test]
fn a_board_has_no_conflict_until_its_copy_is_done() {
    let mut advisor = advisor("sea8");
    assert_eq!(advisor.drag(Some(Sunk), "C3").view().conflict, None);
    assert!(advisor.with(AdvisorCommand::Copy(false)).view().conflict.is_some());
    advisor.drag(Some(Sunk), "C4").with(AdvisorCommand::Copy(false));
    assert_eq!((advisor.view().conflict, advisor.wrecks()), (None, vec!["C3-C4".into()]));
}
