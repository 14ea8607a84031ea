//! The answers that a screen should offer.

use crate::rules::{Answer, Cell, Direction, Rules, Ship};

/// Each answer that the rules can give, without its details, and whether it comes with a name.
pub fn answer_forms(rules: &Rules) -> Vec<(Answer, bool)> {
    let any_ship = Ship::new(rules.fleet().ships()[0], Cell::at(0, 0), Direction::East);
    let strikes = any_ship.into_iter().flat_map(|ship| {
        [false, true].map(|sinks| Answer::for_strike(ship, sinks, rules.reveal()))
    });
    let mut forms = vec![(Answer::Miss, false)];
    forms.extend(strikes.map(|answer| {
        let bare = if answer.sank() { Answer::Sunk(None, None) } else { Answer::Hit(None) };
        (bare, answer.ship().is_some())
    }));
    forms.dedup();
    forms
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn follow_the_reveal_rule() {
        for (reveal, expected) in [
            ("silent", "miss, hit"),
            ("sunk", "miss, hit, sunk"),
            ("name", "miss, hit, sunk named"),
            ("cells", "miss, hit, sunk named"),
            ("hits", "miss, hit named, sunk named"),
        ] {
            let forms = answer_forms(&format!("reveal={reveal}").parse().unwrap());
            let words = |&(answer, named): &(Answer, bool)| {
                format!("{answer}{}", if named { " named" } else { "" })
            };
            assert_eq!(forms.iter().map(words).collect::<Vec<_>>().join(", "), expected);
        }
    }
}
