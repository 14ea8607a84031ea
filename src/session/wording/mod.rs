//! The words that every front end shares.

mod numbers;
mod rules;

pub use numbers::{
    cell_chance, cell_figure, chance, counted, grouped, layout_count, roughly, standard_error,
    step_chance,
};
pub(super) use rules::other_rules;
pub use rules::{reveal_summary, rules_summary, rules_title, touch_summary, turns_summary};

use crate::inference::Odds;
use crate::rules::{Answer, Cell, Fleet, Lettering, ShipKind, ShipRef};

/// The ship that an answer names by its letter.
pub fn named_ship(fleet: &Fleet, answer: Answer) -> Option<ShipKind> {
    match answer.ship()? {
        ShipRef::Letter(letter) => fleet.kind(letter),
        ShipRef::Length(_) => None,
    }
}

/// What a shot did: `miss`, `hit the Carrier`, `sank a ship`.
pub fn answer(fleet: &Fleet, answer: Answer) -> String {
    let ship = match (named_ship(fleet, answer), answer.ship()) {
        (Some(kind), _) => Some(format!("the {}", kind.noun())),
        (None, Some(ShipRef::Length(length))) => Some(format!("a {length}-cell ship")),
        _ => None,
    };
    match (answer, ship) {
        (Answer::Miss, _) => "miss".into(),
        (Answer::Hit(_), None) => "hit".into(),
        (Answer::Hit(_), Some(ship)) => format!("hit {ship}"),
        (Answer::Sunk(..), ship) => format!("sank {}", ship.as_deref().unwrap_or("a ship")),
    }
}

/// What a suggested shot is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    Hitting,
    /// The fleet dodges whatever it can, so a chance of a hit would be false.
    Cornering,
}

/// `Try E5: 57.0% to hit.`, with the reason if some other cell is likelier.
pub(super) fn suggestion(
    verb: &str,
    aim: Aim,
    cells: &[Cell],
    odds: Option<&Odds>,
    lettering: Lettering,
) -> String {
    let names = listed(cells.iter().map(|&cell| lettering.name(cell)));
    let (&[cell], Some(odds)) = (cells, odds) else { return format!("{verb} {names}.") };
    let reason = likelier_than(cell, odds).map(|(likelier, chance)| {
        let likelier = lettering.name(likelier);
        format!(" {likelier} has {chance}, but this shot does more to shorten the game.")
    });
    let chance = chance(odds.probability[cell], odds.is_exact());
    if aim == Aim::Cornering && !odds.is_certain(cell) {
        return format!("{verb} {names}: a miss rules out {chance} of the layouts.");
    }
    format!("{verb} {names}: {chance} to hit.{}", reason.unwrap_or_default())
}

/// The likeliest cell and its chance, if a heat map shows it as likelier than this one.
fn likelier_than(cell: Cell, odds: &Odds) -> Option<(Cell, String)> {
    let (&(likeliest, best), exact) = (odds.ranked().first()?, odds.is_exact());
    let looks_likelier = cell_figure(best, exact) != cell_figure(odds.probability[cell], exact);
    looks_likelier.then(|| (likeliest, chance(best, exact)))
}

/// `A1`, `A1 and B2`, `A1, B2 and C3`.
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// One of the library's own sentences, with the cells in it named in this lettering.
pub fn relettered(sentence: impl ToString, lettering: Lettering) -> String {
    let reletter = |word: &str| {
        let name = word.trim_end_matches(|letter: char| !letter.is_alphanumeric());
        match name.parse::<Cell>() {
            Ok(cell) if cell.to_string() == name => word.replace(name, &lettering.name(cell)),
            _ => word.to_owned(),
        }
    };
    sentence.to_string().split_inclusive([' ', '-', '\n', '(', ':']).map(reletter).collect()
}

/// A clause as a sentence, with a capital and a full stop.
pub fn sentence(clause: impl ToString) -> String {
    let mut clause = clause.to_string();
    if let Some(first) = clause.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    let stop = if clause.ends_with(['.', '?', '!']) { "" } else { "." };
    clause + stop
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_cells_change_their_letters() {
        let cyrillic = relettered("change E5 to sunk P E5-F5 (or A10).", Lettering::Cyrillic);
        assert_eq!(cyrillic, "change Д5 to sunk P Д5-Е5 (or А10).");
    }
}
