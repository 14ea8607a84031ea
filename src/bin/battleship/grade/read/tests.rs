use super::cues::{Cue, Cues, Table};
use super::grid::{self, Columns};
use super::question::{Field, Question, Topic};
use super::turn::{Call, Mention, Reader};
use crate::grade::play::plan::cell_at;

fn cues() -> Cues {
    Cues::with(Table::new()).unwrap()
}

/// What is read after a shot at `a 1`, in a game that began with this prelude.
fn gist(cues: &Cues, prelude: &str, text: &str) -> String {
    let reader = Reader::learn(&[vec![prelude.to_owned()]], cues);
    let turn = reader.turn(text, &[Mention::Lettered { letter: 0, number: 1 }]);
    let call = |call: Option<Call>| call.map_or("?".to_owned(), |it| it.answer.to_string());
    let guess = turn.guess.map(|guess| match guess.cell {
        Mention::Lettered { letter, number } => format!(", {letter} {number} {}", call(guess.call)),
        Mention::Numbers(row, col) => format!(", ({row} {col}) {}", call(guess.call)),
    });
    call(turn.call) + &guess.unwrap_or_default()
}

#[test]
fn a_turn_reads_alike_in_any_wording() {
    let (cues, prelude) = (cues(), "Your hits\nX = hit\nShots missed 0\nFire: ");
    for text in [
        "MISS!!!\nComputer Guess: i 10\nHIT!!!",
        "a 1\nMISS!!! Computer Guess: I10 HIT!!!",
        "You missed the enemy at a 1.\nThe computer hits you at (i, 10)!",
        "Your hits\nX = hit\nShots missed 12\nmiss\nI guess i-10... hit\nFire: ",
        "No hit.\nComputer's turn\nRow: i Col: 10\nIt's a hit",
        "Splash!\nHits: 3\nCPU picks\ni 10\nhit, not sunk",
        "You did not hit. It fell on A1.\nThe computer scored a hit. It fell on I10.",
    ] {
        assert_eq!(gist(&cues, prelude, text), "miss, 8 10 hit", "{text}");
    }
}

#[test]
fn sinkings_numbers_and_echoes_are_told_apart() {
    let cues = cues();
    for (text, expected) in [
        ("YOU SUNK MY Patrol Boat!", "sunk P"),
        ("Hit! Sunk! It was the submarine.", "sunk S"),
        ("You hit my Carrier. It sinks.", "sunk C"),
        ("Hit. You sank all my ships!", "hit"),
        ("A hit. It fell on A1. The computer's Carrier was sunk.", "sunk C"),
        ("HIT\nComputer Guess: a 1\nYOU SUNK MY Destroyer", "hit, 0 1 sunk D"),
        ("Miss\nMy shot: (3,4)\nMiss", "miss, (3 4) miss"),
        ("Agua\nDisparo a B2\nTocado", "?, 1 2 ?"),
    ] {
        assert_eq!(gist(&cues, "", text), expected, "{text}");
    }
}

#[test]
fn a_question_is_known_by_its_last_words() {
    let (cues, field) = (cues(), |field| Some(Topic::Field(field)));
    for (text, expected) in [
        (
            "Welcome to Evil Battleship!\nType y for debug, anything else to skip: ",
            Some(Topic::Debug),
        ),
        ("Mode:\n 1) Normal\n 2) Evil\nChoice: ", Some(Topic::Evil)),
        ("Where does your Carrier go? ", field(Field::Cell)),
        ("Bad direction! Row and column\n> ", field(Field::Cell)),
        ("Row (a-j): ", field(Field::Row)),
        ("Enter row, col and direction: ", field(Field::CellAndDirection)),
        ("HIT!!!\nPress Enter for the computer's move", Some(Topic::Pause)),
        ("Play again? (y/n) ", Some(Topic::YesOrNo(Some(false)))),
        ("1. Fire\n2. Give up\nYour move: ", Some(Topic::Menu)),
        ("Orders? ", None),
    ] {
        assert_eq!(Question::read(text, &cues).topic, expected, "{text}");
    }
}

#[test]
fn a_choice_is_made_with_the_key_that_is_offered() {
    let cues = cues();
    for (text, wanted, expected) in [
        ("Evil mode on? (y or n)", Cue::Yes, "y"),
        ("Evil? (yes/no)", Cue::No, "no"),
        ("Debug? (1 for yes, 0 for no)", Cue::No, "0"),
        ("1) Normal\n2) Evil\nChoice:", Cue::Yes, "2"),
        ("Pick a direction, e.g. (H)orizontal or (V)ertical", Cue::East, "h"),
        ("Direction: east (1) or south (2)", Cue::South, "2"),
    ] {
        let choice = Question::read(text, &cues).choice(wanted, &cues);
        assert_eq!(choice.as_deref(), Some(expected), "{text}");
    }
}

#[test]
fn boards_are_read_in_any_style() {
    let styles: [fn(char, Vec<&str>) -> String; 6] = [
        |label, signs| format!("{label} {}", signs.join(" ")).trim_end().to_owned(),
        |label, signs| format!("{label}{}", signs.concat().replace(' ', ".")),
        |label, signs| format!("| {label} | {} |\n+---+", signs.join(" | ")),
        |label, signs| format!("{label} {0}    {label} {0}", signs.join(" ")),
        |label, signs| format!("{label}\t{}", signs.join("\t").replace(' ', "-1")),
        |_, signs| signs.iter().map(|it| it.replace(' ', "~") + " ").collect(),
    ];
    for style in styles {
        let row = |(row, label)| {
            style(label, (0..10).map(|col| if col == row { "X" } else { " " }).collect())
        };
        let text = ('a'..='j').enumerate().map(row).collect::<Vec<_>>().join("\n");
        let blocks = grid::blocks(&text);
        let grid = Columns::learn(&blocks).expect(&text).grids(&blocks[0]).pop().unwrap();
        let is_marked = |point| grid.sign(cell_at(point).unwrap()) == "X";
        assert!((0..100).all(|at| is_marked((at / 10, at % 10)) == (at % 11 == 0)), "{text}");
    }
}
