//! Every request and reply, and all the types in them, as one TypeScript file.

use std::collections::BTreeMap;

use evil_battleship::frontend::{ApiRefusal, CreatedMatch, InvitationView, MatchView, Message};
use ts_rs::{Config, TS, TypeVisitor};

use crate::{Replies, Request};

const HEADER: &str = "// Generated from the Rust types by `npm run protocol`. Do not edit.\n";

/// Each declaration, by its name.
struct Declarations(BTreeMap<String, String>, Config);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only types that are declared, unlike `string` or `Array`, have somewhere to go.
        if T::output_path().is_some() {
            let declaration =
                format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&self.1));
            if self.0.insert(T::ident(&self.1), declaration).is_none() {
                T::visit_dependencies(self);
            }
        }
    }
}

/// The text of `web/src/engine/protocol.ts`, before it is formatted.
pub fn protocol() -> String {
    let mut declarations = Declarations(BTreeMap::new(), Config::new());
    declarations.visit::<Request>();
    declarations.visit::<Replies>();
    declarations.visit::<Message>();
    // These come from a referee, and not from the engine.
    declarations.visit::<ApiRefusal>();
    declarations.visit::<CreatedMatch>();
    declarations.visit::<InvitationView>();
    declarations.visit::<MatchView>();
    declarations.0.values().fold(HEADER.to_owned(), |file, next| format!("{file}\n{next}\n"))
}
