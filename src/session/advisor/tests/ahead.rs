use super::*;

#[test]
fn every_true_answer_is_foreseen_and_its_advice_is_the_same_as_if_it_were_not() {
    let variants =
        ["touch=none", "reveal=hits", "reveal=name", "reveal=silent", "reveal=hits turns=salvo"];
    for (seed, variant) in (0..).zip(variants) {
        let rules: Rules = format!("size=6x6 fleet=A3,B3,C2,D1 {variant}").parse().unwrap();
        let habits = if seed % 2 == 0 { Habits::Uniform } else { Habits::People };
        let advise = |advisor: &Advisor| advisor.advice(&habits, Effort::Glance);
        let mut truth = Position::empty(rules);
        let layout = sample(&truth, &mut Random::new(seed, "test", 0)).unwrap();
        let mut advisor = Advisor::new(rules).numbered(7);
        let mut advice = advise(&advisor).unwrap();
        while let Some(&cell) = advice.cells.first() {
            let answer = layout.answer(&rules, truth.fired(), cell);
            truth.record_unchecked(Shot { cell, answer }).unwrap();
            let letter = layout.ship_at(cell).map(|ship| ship.kind().letter());
            let is_named = answer.ship().is_some() && answer.span().is_none();
            let tap = AdvisorCommand::Answer { cell, kind: AnswerKind::of(answer) };
            for command in
                [tap].into_iter().chain(is_named.then_some(AdvisorCommand::Name { cell, letter }))
            {
                let likely = advisor.likely_next(Some(&advice));
                let ready: Vec<_> = likely.iter().map(|it| (it.to_text(), advise(it))).collect();
                let wanted = advisor.with(command).bare().to_text();
                advice = advise(&advisor).unwrap();
                let foreseen = ready.into_iter().find(|it| it.0 == wanted).map(|it| it.1);
                assert_eq!(foreseen, Some(Ok(advice.clone())), "{}", advisor.log());
            }
        }
        assert!(truth.is_over());
    }
}

#[test]
fn the_likeliest_answer_comes_first_and_one_that_cannot_be_never() {
    let last_answers = |advisor: &Advisor| -> Vec<String> {
        let advice = advisor.advice(&Habits::Uniform, Effort::Glance).unwrap();
        let last = |next: &Advisor| next.log().entries.last().unwrap().shot.answer.to_string();
        advisor.likely_next(Some(&advice)).iter().map(last).collect()
    };
    assert_eq!(last_answers(&advisor("classic")), ["miss", "hit"]);
    assert_eq!(last_answers(advisor("size=1x5 fleet=2").answer("A1", Hit)), ["sunk"]);
    let mut chosen = advisor("size=1x4 fleet=3");
    assert_eq!(last_answers(chosen.with(AdvisorCommand::Choose(Some(cell("A2"))))), ["hit"]);
}
