//! Choosing one side's shots from a file that has more.

use rustc_hash::FxHashSet;

use super::error::{Fault, ImportError, ImportQuestion, Result};
use super::line::{STRAY, quote};
use super::words::tokenise;

/// The most names that a question offers.
const OFFERED: usize = 8;

/// Keeps the items of the side that is `wanted`, or asks which if there are several.
pub fn choose<T>(
    items: &mut Vec<T>,
    name_of: impl Fn(&T) -> String,
    wanted: Option<&str>,
) -> Result<()> {
    let mut seen = FxHashSet::default();
    let mut names: Vec<String> = items.iter().map(&name_of).collect();
    names.retain(|name| seen.insert(name.to_lowercase()));
    // Two such names can look alike.
    if names.iter().any(|name| name.contains(STRAY) && !name.contains(char::is_alphabetic)) {
        return Err(ImportError::from(Fault::StrayBytes).asking(ImportQuestion::Encoding));
    }
    let offered = || names.iter().take(OFFERED).cloned().collect();
    let ask = |fault| ImportError::from(fault).asking(ImportQuestion::Side { names: offered() });
    let Some(wanted) = wanted else {
        return if names.len() > 1 { Err(ask(Fault::Sides { names: offered() })) } else { Ok(()) };
    };
    let name = wanted.trim().to_lowercase();
    let has_word = |it: &&String| tokenise(it).iter().any(|word| word.text == name);
    let chosen = match seen.iter().filter(has_word).collect::<Vec<_>>()[..] {
        _ if seen.contains(&name) => &name,
        // `red` is enough for `Red's shots`.
        [only] => only,
        _ if names.iter().all(String::is_empty) => {
            return Err(Fault::NoSides { name: quote(wanted) }.into());
        }
        _ => return Err(ask(Fault::UnknownSide { name: wanted.into(), names: offered() })),
    };
    items.retain(|item| name_of(item).to_lowercase() == *chosen);
    Ok(())
}
