//! The key words in a program's output, whatever the case, spacing and wording round them.
//!
//! A line is a row of a board, or else phrases that end at `:`, `?`, `>`, `!` or `.`. Piped input is
//! not echoed, so one line often holds a prompt and then what followed the reply.

use std::collections::HashMap;

use evil_battleship::{Answer, ShipRef};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Cue {
    /// Any phrase with a word in it. The cues that it holds follow.
    Phrase,
    Row(String),
    Debug,
    Evil,
    /// The letter of the one ship that a line names.
    Ship(char),
    /// A request for a ship's place or for a shot.
    Coordinate,
    Direction,
    /// The row and column of the computer's shot, which may be off the board.
    Guess(char, u32),
    Call(Answer),
    /// The game is over. Whether the player won, if that is said.
    Ending(Option<bool>),
}

// A word that ends in `*` stands for all that begin so.
const SHIPS: [(char, &str); 5] = [
    ('C', "carrier*"),
    ('B', "battleship battleship's"),
    ('S', "submarine* sub"),
    ('D', "destroyer*"),
    ('P', "patrol*"),
];
const PLAYER: &str = "you your you've you're player* human*";
const COMPUTER: &str = "computer* comp cpu* ai bot enemy* opponent* my i i've i'll";
const REQUEST: &str = "enter input type choose pick select give take make where what* which";
const TARGET: &str =
    "coord* shot shoot guess move target row fire attack cell square spot location position";
const DIRECTION: &str = "direction* dir orientation south vertical*";
const MISS: &str = "miss missed misses";
const HIT: &str = "hit hits";
const SUNK: &str = "sunk sank sinks sunken sinked destroyed";
const NOT: &str = "no not didn't wasn't nothing";
const EXAMPLE: &str = "ex eg g example like as format";
const AUXILIARY: &str = "has have is are just";
const WON: &str = "won win wins winner victory victorious";
const LOST: &str = "lost lose loses loose loser defeat";
/// The letters that stand for ships, hits, misses and water on a board.
const MARKS: &str = "cbsdphmxow";
/// The tokens of a line that are searched from any one phrase, so that an endless line is quick.
const LONGEST_LINE: usize = 40;
/// A line that comes more often is from an endless loop, as when a program reads past its input.
const MOST_REPEATS: usize = 2000;

#[derive(Debug, PartialEq, Eq)]
enum Token {
    Word(String),
    Number(u32),
    /// The end of a phrase that may be a prompt: `:`, `?` or `>`.
    Colon,
    Stop,
}

impl Token {
    fn ends_phrase(&self) -> bool {
        matches!(self, Self::Colon | Self::Stop)
    }
}

pub fn read(output: &str) -> Vec<Cue> {
    let text = anstream::adapter::strip_str(output).to_string().to_lowercase().replace('’', "'");
    let (mut reader, mut repeats) = (Reader::default(), HashMap::new());
    for line in text.split(['\n', '\r']) {
        if *repeats.entry(line).and_modify(|it| *it += 1).or_insert(1) <= MOST_REPEATS {
            reader.read_line(line);
        }
    }
    reader.cues
}

#[derive(Default)]
struct Reader {
    cues: Vec<Cue>,
    /// Whether the computer was the last to be named, so that a cell would be its guess.
    awaits_guess: bool,
}

impl Reader {
    fn read_line(&mut self, line: &str) {
        let tokens = tokens(line);
        if is_row(&tokens) {
            self.awaits_guess = false;
            return self.cues.push(Cue::Row(line.trim().to_owned()));
        }
        if let [ship] = ships(&tokens).collect::<Vec<_>>()[..] {
            self.cues.push(Cue::Ship(ship));
        }
        let mut rest = &tokens[..];
        for phrase in tokens.split_inclusive(Token::ends_phrase) {
            if phrase.iter().any(|token| matches!(token, Token::Word(_))) {
                self.read_phrase(phrase, &rest[..rest.len().min(LONGEST_LINE)]);
            }
            rest = &rest[phrase.len()..];
        }
    }

    /// `rest` is the line from the start of the phrase.
    fn read_phrase(&mut self, phrase: &[Token], rest: &[Token]) {
        let has_word = phrase.iter().any(|it| matches!(it, Token::Word(word) if word.len() > 1));
        let by_computer = is_about_computer(phrase);
        let (is_request, call) = (is_request(phrase, rest, self.awaits_guess), call(phrase, rest));
        let is_about_direction = has(phrase, DIRECTION) || has_in_order(phrase, "s", "e");
        let cues = [
            has_word.then_some(Cue::Phrase),
            has(phrase, "debug*").then_some(Cue::Debug),
            has(phrase, "evil").then_some(Cue::Evil),
            is_request.then_some(Cue::Coordinate),
            is_about_direction.then_some(Cue::Direction),
        ];
        self.cues.extend(cues.into_iter().flatten());

        self.awaits_guess = !is_request && by_computer.unwrap_or(self.awaits_guess);
        if self.awaits_guess
            && let Some((row, col)) = cell(rest)
        {
            self.cues.push(Cue::Guess(row, col));
            self.awaits_guess = false;
        }
        self.awaits_guess &= call.is_none();
        self.cues.extend(call.map(Cue::Call));
        self.cues.extend(ending(phrase, rest).map(Cue::Ending));
    }
}

fn tokens(line: &str) -> Vec<Token> {
    let (mut tokens, mut rest) = (Vec::new(), line);
    while let Some(first) = rest.chars().next() {
        let run =
            |is_part: fn(char) -> bool| &rest[..rest.find(|c| !is_part(c)).unwrap_or(rest.len())];
        let text = match first {
            _ if first.is_alphabetic() => run(|c| c.is_alphabetic() || c == '\''),
            '0'..='9' => run(|c| c.is_ascii_digit()),
            _ => &rest[..first.len_utf8()],
        };
        tokens.extend(match first {
            _ if first.is_alphabetic() => Some(Token::Word(text.trim_end_matches('\'').to_owned())),
            '0'..='9' => Some(Token::Number(text.parse().unwrap_or(u32::MAX))),
            ':' | '?' | '>' => Some(Token::Colon),
            '!' | '.' => Some(Token::Stop),
            _ => None,
        });
        rest = &rest[text.len()..];
    }
    tokens
}

/// A row's letter and then only marks. With one number it would be a cell.
fn is_row(tokens: &[Token]) -> bool {
    let is_mark = |token: &Token| match token {
        Token::Word(word) => word.len() == 1 || word.chars().all(|c| MARKS.contains(c)),
        _ => true,
    };
    let numbers = tokens.iter().filter(|token| matches!(token, Token::Number(_))).count();
    tokens.first().is_some_and(|first| is(first, "a b c d e f g h i j"))
        && tokens.iter().all(is_mark)
        && numbers != 1
}

fn is(token: &Token, words: &str) -> bool {
    let Token::Word(word) = token else { return false };
    words
        .split(' ')
        .any(|it| it.strip_suffix('*').map_or(word == it, |stem| word.starts_with(stem)))
}

fn position(tokens: &[Token], words: &str) -> Option<usize> {
    tokens.iter().position(|token| is(token, words))
}

fn has(tokens: &[Token], words: &str) -> bool {
    position(tokens, words).is_some()
}

fn has_in_order(tokens: &[Token], first: &str, next: &str) -> bool {
    tokens.windows(2).any(|pair| is(&pair[0], first) && is(&pair[1], next))
}

/// Whether one of the words is there as a statement, unlike in `to win` or `hit coordinate:`.
fn states(tokens: &[Token], words: &str) -> bool {
    let is_label = tokens.first().is_some_and(|first| is(first, words))
        && tokens.last() == Some(&Token::Colon)
        && has_in_order(tokens, words, "coord*");
    has(tokens, words) && !has_in_order(tokens, "to will can", words) && !is_label
}

fn ships(tokens: &[Token]) -> impl Iterator<Item = char> {
    SHIPS.into_iter().filter(|(_, name)| has(tokens, name)).map(|(letter, _)| letter)
}

/// The first letter that a number follows, as in `b 1`, `B1`, `(b, 1)` or `row: b col: 1`, unless it
/// is part of an example or of the ranges `a-j, 1-10`.
fn cell(tokens: &[Token]) -> Option<(char, u32)> {
    let is_part = |token: &&Token| !token.ends_phrase() && !is(token, "row col column and to");
    let parts: Vec<&Token> = tokens.iter().filter(is_part).collect();
    (0..parts.len()).find_map(|at| match parts[at..] {
        _ if at > 0 && is(parts[at - 1], EXAMPLE) => None,
        [Token::Word(_), Token::Number(1), Token::Number(10), ..] => None,
        [Token::Word(row), &Token::Number(col), ..] => Some((row.parse().ok()?, col)),
        _ => None,
    })
}

/// Whether the computer or the player is named first, if either is.
fn is_about_computer(tokens: &[Token]) -> Option<bool> {
    tokens.iter().enumerate().find_map(|(index, token)| {
        let is_row_i = is(token, "i")
            && (tokens.get(index + 1))
                .is_some_and(|next| matches!(next, Token::Number(_)) || is(next, "col column"));
        let is_computer = is(token, COMPUTER) && !is_row_i;
        (is_computer || is(token, PLAYER)).then_some(is_computer)
    })
}

fn is_request(phrase: &[Token], rest: &[Token], awaits_guess: bool) -> bool {
    let lead = &phrase[..first_call(phrase).unwrap_or(phrase.len())];
    if let Some(verb) = position(lead, REQUEST)
        && is_about_computer(&lead[..verb]) != Some(true)
    {
        return has(&phrase[verb..], TARGET);
    }
    let is_label = lead.last() == Some(&Token::Colon) && !has(lead, "board grid");
    let names_it = has(lead, "coord*")
        || has_in_order(lead, "row", "col*")
        || has_in_order(lead, "your", "shot guess move")
        || is_label && (has(lead, TARGET) || has_in_order(lead, "your", "turn"));
    let sentence = rest.split(|token| *token == Token::Stop).next();
    let is_guess = match is_about_computer(lead) {
        // In `Enemy coordinate to attack`, the computer is the one shot at.
        Some(true) => !(is_label && has_in_order(lead, "to", "attack fire hit shoot")),
        Some(false) => false,
        None => awaits_guess && sentence.and_then(cell).is_some(),
    };
    names_it && !is_guess && cell(lead).is_none()
}

fn first_call(phrase: &[Token]) -> Option<usize> {
    let stated = [MISS, HIT, SUNK].into_iter().filter(|words| states(phrase, words));
    stated.filter_map(|words| position(phrase, words)).min()
}

fn call(phrase: &[Token], rest: &[Token]) -> Option<Answer> {
    let is_denied = |words| {
        position(phrase, words).is_some_and(|it| has(&phrase[it.saturating_sub(2)..it], NOT))
    };
    if states(phrase, SUNK) && !is_denied(SUNK) {
        let ship = ships(phrase).next().or_else(|| ships(rest).next());
        let is_of_many = has(phrase, "ships all fleet") && !has_in_order(phrase, "one", "of");
        let is_counted = phrase.last() == Some(&Token::Colon)
            && matches!(rest.get(phrase.len()), Some(Token::Number(_)));
        let is_summary = (is_of_many || is_counted) && ships(phrase).next().is_none();
        let is_legend = has(phrase, MISS) && has(phrase, HIT);
        return (!is_summary && !is_legend)
            .then_some(Answer::Sunk(ship.map(ShipRef::Letter), None));
    }
    let is_tally = has(phrase, "hits misses")
        && cell(rest).is_none()
        && (has(phrase, "board grid") || rest.iter().any(|it| matches!(it, Token::Number(_))));
    match (states(phrase, MISS), states(phrase, HIT)) {
        _ if is_tally => None,
        (false, true) if is_denied(HIT) || has_in_order(phrase, HIT, "nothing water") => {
            Some(Answer::Miss)
        }
        (true, false) => Some(Answer::Miss),
        (false, true) => Some(Answer::Hit(None)),
        // Both words make a title, such as `Hit/miss board`.
        _ => None,
    }
}

fn ending(phrase: &[Token], rest: &[Token]) -> Option<Option<bool>> {
    let is_loss = states(phrase, LOST) && !has(phrase, "a your");
    if !(is_loss || states(phrase, WON)) {
        return has_in_order(phrase, "game", "over").then_some(None);
    }
    // `Winner: computer` names its subject in the next phrase.
    let sentence = if has(phrase, "winner") { rest } else { phrase };
    let verb = position(phrase, if is_loss { LOST } else { WON })?;
    let subject = phrase[..verb].iter().rposition(|token| !is(token, AUXILIARY));
    let by_computer = (subject.and_then(|at| is_about_computer(&phrase[at..=at])))
        .or_else(|| is_about_computer(sentence));
    Some(Some(by_computer.unwrap_or(false) == is_loss))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gist(output: &str) -> String {
        let words = read(output).into_iter().filter_map(|cue| match cue {
            Cue::Coordinate => Some("?".to_owned()),
            Cue::Guess(row, col) => Some(format!("{row}{col}")),
            Cue::Call(answer) => Some(answer.to_string()),
            Cue::Ending(won) => {
                Some(won.map_or("over", |it| if it { "won" } else { "lost" }).into())
            }
            _ => None,
        });
        words.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_turn_reads_alike_in_any_wording() {
        for turn in [
            "Enter Coord: MISS!!!\nComputer Guess: i 10\nHIT!!!",
            "Enter Coord: a 1\r\nMISS!!! Computer Guess: I10 HIT!!!",
            "Enter a coordinate to hit (e.g. a 1): You missed.\nThe computer hits you at (i, 10)!",
            "Hit/Miss board\nHits: 3  Misses: 4\nYour shot> \x1b[1mmiss\x1b[0m\nI guess i-10... hit",
            "Where will you fire? No hit.\nComputer's turn\nRow: i Col: 10\nIt's a hit",
            "Coord (a-j, 1-10): MISS\nComputer Guess\nCoord: i 10\nHIT\nH = hit, M = miss, # = sunk",
            "Coordinate (ex a 1): MISS\nComputer Guess:\ni 10\nHIT\nSunk: 0\nTarget grid:",
            "Enemy coordinate to attack: MISS\nEnemy guess: i 10\nHIT",
            "Hit coordinate: MISS\nComputer fires at i 10\nHIT",
            "Player Guess: MISS\nComputer Guess: i 10\nHIT",
            "Your turn> MISS\nComputer's turn: i 10\nHIT",
            "coord (row col) You missed the enemy at a 1\nCPU picks coordinate\ni 10\nhit, not sunk",
        ] {
            assert_eq!(gist(turn), "? miss i10 hit", "{turn}");
        }
    }

    #[test]
    fn sinkings_and_endings_name_their_subject() {
        for (output, expected) in [
            ("YOU SUNK MY Patrol Boat!", "sunk P"),
            ("Sunk! It was the submarine.", "sunk S"),
            ("You sank my battleship, 4 ships left", "sunk B"),
            ("You sunk all my ships! You win Evil Battleship", "won"),
            ("Ships sunk: 2. Sink 3 more to win", ""),
            ("GAME OVER. The computer has won", "over lost"),
            ("Winner: Computer", "lost"),
            ("All enemy ships sunk, YOU WON!", "won"),
            ("You have no ships left, so the computer has won", "lost"),
            ("You sunk one of my ships: Carrier", "sunk C"),
            ("You lost to the computer", "lost"),
            ("You lost your Carrier", ""),
        ] {
            assert_eq!(gist(output), expected, "{output}");
        }
    }

    #[test]
    fn an_endless_loop_is_read_only_so_far() {
        let output = "Enter Coord:\n".repeat(3 * MOST_REPEATS) + "MISS";
        assert_eq!(gist(&output), "? ".repeat(MOST_REPEATS) + "miss");
    }

    #[test]
    fn rows_of_a_board_are_told_from_phrases() {
        for (line, expected) in [
            ("i M H . ~", true),
            (" J|CCH~~|", true),
            ("b", true),
            ("b 1", false),
            ("a hit", false),
        ] {
            assert_eq!(matches!(read(line)[..], [Cue::Row(_)]), expected, "{line}");
        }
    }
}
