//! Layouts that come back, as they were or flipped or turned.

use crate::rules::{Layout, Rules, Ship, Symmetry};

/// What a game counts for, against the one after it.
const FADING: f64 = 0.95;
/// Before any game, as if so many had been new, and so many a repeat.
const NEW: f64 = 0.9;
const REPEATED: f64 = 0.1;

pub struct Repeats {
    /// Each layout once, in the order of its first use. Its images count as itself.
    pub distinct: Vec<Layout>,
    /// Each of them, and of their images if any has been used, with its chance of coming next.
    pub chances: Vec<(Layout, f64)>,
    /// The games that repeated an earlier layout exactly, and those that flipped or turned one.
    pub exact: usize,
    pub turned: usize,
}

impl Repeats {
    /// The layouts must be [in order](in_order), oldest first.
    pub fn among(rules: &Rules, layouts: &[Layout]) -> Self {
        let mut used: Vec<(Layout, f64)> = Vec::new();
        let mut repeats = Self { distinct: Vec::new(), chances: Vec::new(), exact: 0, turned: 0 };
        let (mut new, mut exact, mut turned) = (0.0, 0.0, 0.0);
        for (layout, age) in layouts.iter().zip((0..layouts.len()).rev()) {
            let worth = libm::pow(FADING, age as f64);
            if let Some((_, uses)) = used.iter_mut().find(|(old, _)| old == layout) {
                (*uses, exact, repeats.exact) = (*uses + worth, exact + worth, repeats.exact + 1);
                continue;
            }
            if images(rules, layout).any(|image| repeats.distinct.contains(&image)) {
                (turned, repeats.turned) = (turned + worth, repeats.turned + 1);
            } else {
                // The first layout could not have been a repeat.
                new += if used.is_empty() { 0.0 } else { worth };
                repeats.distinct.push(layout.clone());
            }
            used.push((layout.clone(), worth));
        }
        let games = NEW + REPEATED + new + exact + turned;
        let all_uses: f64 = used.iter().map(|(_, uses)| uses).sum();
        for (layout, uses) in used {
            let share = uses / all_uses / games;
            if turned > 0.0 {
                let each = share * turned / Symmetry::all(rules.size()).count() as f64;
                repeats.chances.extend(images(rules, &layout).map(|image| (image, each)));
            }
            repeats.chances.push((layout, share * (REPEATED + exact)));
        }
        repeats
    }
}

/// The layout of these ships in which those of one kind come in the order of their spans, so that
/// one layout has one form.
pub fn in_order(rules: &Rules, mut ships: Vec<Ship>) -> Option<Layout> {
    ships.sort_by_cached_key(|ship| ship.span());
    Layout::new(rules, &ships).ok()
}

fn images(rules: &Rules, layout: &Layout) -> impl Iterator<Item = Layout> {
    Symmetry::all(rules.size()).filter_map(move |symmetry| {
        let ships = layout.ships().iter().map(|it| Ship::on(it.kind(), symmetry.span(it.span())));
        in_order(rules, ships.collect())
    })
}
