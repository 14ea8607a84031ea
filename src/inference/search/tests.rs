use proptest::prelude::*;

use super::*;
use crate::testing::{brute_force, evidence, explains, positions, seeded};

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn agrees_with_brute_force(evidence in positions()) {
        let layouts = brute_force(&evidence);
        match search(&evidence) {
            Ok(found) => prop_assert!(explains(&found, &evidence)),
            Err(cause) => prop_assert_eq!((cause, layouts.len()), (NoLayout::Impossible, 0)),
        }
    }
}

#[test]
fn a_span_implies_only_the_hits_that_were_never_entered() {
    assert!(search(&evidence("classic", "B3 sunk P B2-B3")).is_ok());
    for log in ["B3 sunk P B2-B3; B2 hit", "B2 miss; B3 sunk P B2-B3", "B4 sunk P B2-B3"] {
        assert_eq!(search(&evidence("classic", log)), Err(NoLayout::Impossible), "{log}");
    }
}
