//! What a program is checked for, and what can come of it.

use super::run::End;
use super::script::Script;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Check {
    Runs,
    Prompts,
    Placing,
    BadCoordinates,
    Overlaps,
    Boards,
    Calls,
    Truth,
    SunkShips,
    Guesses,
    Ending,
    Dodging,
    Debug,
}

impl Check {
    pub const ALL: [Self; 13] = {
        use Check::*;
        [
            Runs,
            Prompts,
            Placing,
            BadCoordinates,
            Overlaps,
            Boards,
            Calls,
            Truth,
            SunkShips,
            Guesses,
            Ending,
            Dodging,
            Debug,
        ]
    };

    pub fn name(self) -> &'static str {
        self.words().0
    }

    /// What a program that passes does.
    pub fn demand(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Runs => ("runs", "does not crash, hang or print without end"),
            Self::Prompts => ("prompts", "asks about Debug, Evil, each ship and each shot"),
            Self::Placing => ("placing", "takes every legal fleet"),
            Self::BadCoordinates => ("bad-coordinates", "refuses a bad row or column"),
            Self::Overlaps => ("overlaps", "refuses a ship that overlaps or runs off the board"),
            Self::Boards => ("boards", "prints the boards at every turn"),
            Self::Calls => ("calls", "calls every shot, and rightly on the player's fleet"),
            Self::Truth => ("truth", "never lies about its own fleet"),
            Self::SunkShips => ("sunk-ships", "names each ship as it sinks, on both fleets"),
            Self::Guesses => ("guesses", "guesses once a turn, and never repeats a guess"),
            Self::Ending => ("ending", "ends when a fleet has sunk, and says who won"),
            Self::Dodging => ("dodging", "admits a hit only when it must, if Evil is on"),
            Self::Debug => ("debug", "shows more if Debug is on"),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Passed,
    Warning,
    Failed,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Warning => "warning",
            Self::Failed => "failed",
        }
    }
}

/// Something that a program did wrong.
#[derive(Debug, Clone)]
pub struct Finding {
    pub check: Check,
    pub verdict: Verdict,
    /// What the program did.
    pub seen: String,
    pub expected: String,
    pub script: Script,
    /// How many of the script's lines it took.
    pub lines: usize,
    /// How the run ended, if that is the fault.
    pub end: Option<End>,
    /// Whether the same input was seen to give something else.
    pub is_by_chance: bool,
}

impl Finding {
    /// A failure that the script's first so many lines bring out.
    pub fn new(
        check: Check,
        script: &Script,
        lines: usize,
        seen: impl ToString,
        expected: impl ToString,
    ) -> Self {
        let (seen, expected, script) = (seen.to_string(), expected.to_string(), script.clone());
        let verdict = Verdict::Failed;
        Self { check, verdict, seen, expected, script, lines, end: None, is_by_chance: false }
    }

    pub fn warning(self) -> Self {
        Self { verdict: Verdict::Warning, ..self }
    }

    pub fn is_failure(&self) -> bool {
        self.verdict == Verdict::Failed
    }

    pub fn input(&self) -> Vec<String> {
        self.script.lines().take(self.lines).collect()
    }

    /// Those with the worst verdict, shortest first.
    pub fn worst<'a>(findings: impl Iterator<Item = &'a Self> + Clone) -> Vec<&'a Self> {
        let verdict = findings.clone().map(|finding| finding.verdict).max();
        let mut worst: Vec<_> = findings.filter(|it| Some(it.verdict) == verdict).collect();
        worst.sort_by_key(|finding| finding.lines);
        worst
    }
}

pub enum Outcome {
    Passed(Check),
    /// The program did not get far enough.
    Untested(Check),
    Found(Finding),
}
