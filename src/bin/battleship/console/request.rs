//! What a person can type at the interactive advisor.

use evil_battleship::frontend::{
    AdvisorCommand, Fault, Lettering, Message, RulesSpec, read_answer, read_shot,
};
use evil_battleship::{Cell, Rules, Shot};

use super::order::read_cells;

pub const HELP: &str = "\
m, h or s       the shot missed, hit or sank a ship; add what you were told (s P B2-B3)
B3 hit          another shot and its result; for an earlier cell, a correction
B3              another shot, whose result comes next
copy, done      enter a board from the middle of a game in any order, and then go on
undo            take back the last change
remove B3       forget what was entered for a cell
mend, mend 2    make the first, or another, of the changes offered for a conflict
mends           list every such change
rules hasbro    keep the entries, under other rules
opponent Ann    who hid the fleet: computer, person, or a friend to remember
they E5         that friend's next shot at your fleet, if you care to enter them
add             add the game, finished or not, to that friend's games
island C3       no ship can lie there
hide            where to put your own fleet
volley 4        under Salvo, how many shots you now have
log             list the entries, as a shot log
map             show the position again
quit            stop";

#[derive(Debug, Clone, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "there is only one at a time")]
pub enum Request {
    Command(AdvisorCommand),
    AllMends,
    Hide,
    Log,
    Map,
    Quit,
}

impl Request {
    /// Reads a line. An answer alone is about the `target`, the cell that is being shot.
    pub fn read(
        line: &str,
        target: Option<Cell>,
        rules: &Rules,
        lettering: Lettering,
    ) -> Result<Self, Message> {
        Self::parse(line, target, rules).map_err(|cause| cause.lettered(lettering))
    }

    fn parse(line: &str, target: Option<Cell>, rules: &Rules) -> Result<Self, Message> {
        let lower = line.to_lowercase();
        let (word, rest) = lower.split_once(' ').unwrap_or((&lower, ""));
        let cell = |text| rules.size().parse_cell(text);
        Ok(Self::Command(match (word, rest.trim()) {
            ("", _) => {
                return Err(Message::verbatim(
                    "type m, h or s, or a cell and its result; help lists the rest",
                ));
            }
            ("mark", _) => {
                return Err(Message::verbatim(
                    "for entries with no order, type copy, and then each without mark",
                ));
            }
            ("log" | "list", "") => return Ok(Self::Log),
            ("map", "") => return Ok(Self::Map),
            ("mends", "") => return Ok(Self::AllMends),
            ("hide", "") => return Ok(Self::Hide),
            ("opponent", _) => {
                AdvisorCommand::Opponent(line.split_once(' ').map_or("", |it| it.1).to_owned())
            }
            ("q", "") => return Ok(Self::Quit),
            ("they", rest) => AdvisorCommand::TheirShot(cell(rest)?),
            ("add", "") => AdvisorCommand::AddGame,
            ("undo" | "u", "") => AdvisorCommand::Undo,
            ("undo" | "remove" | "delete", rest) => AdvisorCommand::Remove(cell(rest)?),
            ("copy" | "done", "") => AdvisorCommand::Copy(word == "copy"),
            ("mend" | "fix", "") => AdvisorCommand::Mend(0),
            ("mend" | "fix", rest) if let Ok(number) = rest.parse::<usize>() => {
                AdvisorCommand::Mend(number.wrapping_sub(1))
            }
            ("mend" | "fix" | "correct", rest) => Self::shot(rest, None, rules)?,
            ("volley", rest) if let Ok(shots) = rest.parse() => AdvisorCommand::Volley(shots),
            ("island" | "islands", rest) => {
                let cells = read_cells(rules.size(), rest)?;
                let islands = rules.islands().iter().chain(cells).collect();
                AdvisorCommand::UseRules(rules.with_islands(islands)?)
            }
            ("rules", rest) => {
                let changed = |change: RulesSpec| change.over((*rules).into()).resolve();
                AdvisorCommand::UseRules(rest.parse().and_then(changed)?)
            }
            _ => Self::shot(line, target, rules)?,
        }))
    }

    /// A cell wins over an answer, so `h 5` is H5 and not a hit on a ship of five cells.
    fn shot(line: &str, target: Option<Cell>, rules: &Rules) -> Result<AdvisorCommand, Message> {
        if let Ok(cell) = rules.size().parse_cell(line) {
            return Ok(AdvisorCommand::Choose(Some(cell)));
        }
        let is_cell = |word| rules.size().parse_cell(word).is_ok();
        if line.split([' ', ',']).filter(|word| !word.is_empty()).all(is_cell) {
            return Err(Message::verbatim(
                "give one cell at a time, with its result, such as B3 miss",
            ));
        }
        match (read_shot(line, rules), read_answer(line, rules), target) {
            (Ok(shot), ..) => Ok(AdvisorCommand::Enter(shot)),
            (_, Ok(answer), Some(cell)) => Ok(AdvisorCommand::Enter(Shot { cell, answer })),
            (_, Ok(_), None) => {
                Err(Message::verbatim("no shot is waiting for a result; give its cell too"))
            }
            (Err(Fault::NoCell | Fault::NumbersForCell | Fault::NumberOrColumn), Err(fault), _)
            | (Err(fault), ..) => Err(fault.into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(line: &str) -> String {
        match Request::parse(line, "E5".parse().ok(), &Rules::default()) {
            Ok(Request::Command(AdvisorCommand::Enter(shot))) => shot.to_string(),
            Ok(Request::Command(other)) => format!("{other:?}"),
            Ok(other) => format!("{other:?}"),
            Err(cause) => cause.to_string(),
        }
    }

    #[test]
    fn a_letter_is_a_result_unless_it_starts_a_cell() {
        for (line, meaning) in [
            ("H", "E5 hit"),
            ("h c", "E5 hit C"),
            ("s 2", "E5 sunk 2"),
            ("s p e4-e5", "E5 sunk P E4-E5"),
            ("h 5", "Choose(Some(H5))"),
            ("h 5 s", "H5 sunk"),
            ("fix b2 m", "B2 miss"),
            ("Undo b2", "Remove(B2)"),
            ("mend 2", "Mend(1)"),
            ("A1 B2, C3", "give one cell at a time, with its result, such as B3 miss"),
            ("B3 hit # x", "B3 hit"),
            ("m // at last", "E5 miss"),
            ("mark C3 miss", "for entries with no order, type copy, and then each without mark"),
            ("k1 m", "k is not a valid row on a 10x10 board"),
            ("mis", "`mis` is not an answer; did you mean miss?"),
        ] {
            assert_eq!(read(line), meaning);
        }
    }
}
