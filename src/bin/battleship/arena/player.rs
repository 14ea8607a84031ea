//! Who plays: a built-in name, or `cmd:` and a command line.

use std::fmt;
use std::process::Command;
use std::str::FromStr;

use evil_battleship::UnknownName;

#[derive(Debug, Clone, PartialEq)]
pub enum Player<BuiltIn> {
    BuiltIn(BuiltIn),
    Program(Program),
}

/// A command line, split into words as a shell would split it but run without one.
#[derive(Debug, Clone, PartialEq)]
pub struct Program {
    text: String,
    name: String,
    arguments: Vec<String>,
}

impl Program {
    pub const PREFIX: &str = "cmd:";

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.name);
        command.args(&self.arguments);
        command
    }
}

impl<BuiltIn: Copy> Player<BuiltIn> {
    pub fn built_in_or(&self, stand_in: BuiltIn) -> BuiltIn {
        match self {
            Self::BuiltIn(player) => *player,
            Self::Program(_) => stand_in,
        }
    }

    pub fn program(&self) -> Option<&Program> {
        match self {
            Self::BuiltIn(_) => None,
            Self::Program(program) => Some(program),
        }
    }
}

impl FromStr for Program {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.strip_prefix(Self::PREFIX).unwrap_or(text).trim();
        let words =
            if cfg!(windows) { split_keeping_backslashes(text) } else { shlex::split(text) };
        let mut words = words.ok_or("the command has an unclosed quote")?.into_iter();
        let name = words.next().ok_or("the command is empty; write 'cmd:python3 bot.py'")?;
        Ok(Self { text: text.to_owned(), name, arguments: words.collect() })
    }
}

/// On Windows a backslash is part of a path. It passes the splitter as NUL, which no argument holds.
fn split_keeping_backslashes(text: &str) -> Option<Vec<String>> {
    let words = shlex::split(&text.replace('\\', "\0"))?;
    Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

impl<BuiltIn: FromStr<Err = UnknownName>> FromStr for Player<BuiltIn> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.starts_with(Program::PREFIX) {
            return text.parse().map(Self::Program);
        }
        let unknown = |error| format!("{error}, or give a program as 'cmd:python3 bot.py'");
        text.parse().map(Self::BuiltIn).map_err(unknown)
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", Self::PREFIX, self.text)
    }
}

impl<BuiltIn: fmt::Display> fmt::Display for Player<BuiltIn> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(player) => player.fmt(f),
            Self::Program(program) => program.fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_paths_keep_their_backslashes_in_and_out_of_quotes() {
        let words = split_keeping_backslashes(r#""C:\My Tools\py" bots\a.py '\\pc\b' "logs\""#);
        assert_eq!(words.unwrap(), [r"C:\My Tools\py", r"bots\a.py", r"\\pc\b", r"logs\"]);
    }
}
