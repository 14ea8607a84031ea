//! Whole games, written in every accepted form with the decoration that people add.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::Config;

use crate::import::{Document, Options, Reading, link};
use crate::players::{self, Defender, Placer, Waters};
use crate::position::{Entry, Log, Mark, Position, Sequence, target_grid};
use crate::rules::{Answer, Lettering, Shot, Turns};
use crate::testing::seeded;

/// A game as lines: those that introduce it, and then one for each shot or row.
#[derive(Debug, Clone)]
struct Written {
    head: Vec<String>,
    rows: Vec<String>,
}

#[derive(Debug, Clone)]
struct Decoration {
    title: &'static str,
    comment: &'static str,
    ending: &'static str,
    line_end: &'static str,
    encoding: &'static str,
    is_link: bool,
}

fn decorations() -> impl Strategy<Value = Decoration> {
    (
        select(
            &[
                "",
                "Game against Bob, 3 May 2026",
                "# Our game",
                "Морской бой\n===========",
                "Title;;",
            ][..],
        ),
        select(&["", "# where is it?", "// tea break, then B2 maybe"][..]),
        select(&["", "That was all", "-------------", "\n\n"][..]),
        select(&["\n", "\r\n", "\r"][..]),
        select(&["utf-8", "utf-8 with a mark", "utf-16"][..]),
        prop::bool::weighted(0.1),
    )
        .prop_map(|(title, comment, ending, line_end, encoding, is_link)| Decoration {
            title,
            comment,
            ending,
            line_end,
            encoding,
            is_link,
        })
}

impl Decoration {
    fn read(
        &self,
        position: &Position,
        written: &Written,
        options: &Options,
    ) -> Result<Log, String> {
        let mut lines = vec![self.title.to_owned(), format!("rules {}", position.rules())];
        lines.extend(written.head.iter().chain(&written.rows).cloned());
        if !self.comment.is_empty() {
            lines.insert(lines.len() - written.rows.len() / 2, self.comment.into());
        }
        lines.push(self.ending.into());
        let text = lines.join("\n").replace('\n', self.line_end);
        let packed = format!("See https://example.org/#open/{}.", link::pack(&text));
        let file = if self.is_link { &packed } else { &text };
        let bytes = match self.encoding {
            "utf-8" => file.clone().into_bytes(),
            "utf-16" => {
                format!("\u{FEFF}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
            _ => format!("\u{FEFF}{file}").into_bytes(),
        };
        let read = Document::decode(&bytes, options).and_then(|it| it.into_shots(options));
        read.map(|Reading { log, .. }| log).map_err(|error| format!("{error}\n{text}"))
    }
}

/// The header, and the pattern of a row. `TURN` is the shot's number, or under Salvo its volley's.
const LISTS: [(&str, &str); 17] = [
    ("", "TURN CELL ANSWER"),
    ("", "Volley TURN: ROW COL - ANSWER!"),
    ("", "TURN. CYRILLIC RUSSIAN"),
    ("", "TURN) COLROW: ANSWER (a long shot)"),
    ("", "TURN Ann: CELL ANSWER # as planned"),
    ("", "TURN,CELL,VERB,SHIP,SPAN"),
    ("turn,cell,result", "TURN,CELL,ANSWER"),
    ("sep=;\nNo;Row;Col;Outcome;Ship;Span;Notes", "TURN;ROW;COL;VERB;SHIP;SPAN;so-so"),
    ("Result\tSquare\tVolley\tRating", "ANSWER\tCELL\tTURN\tCOL"),
    ("\"turn\",\"cell\",\"result\",\"notes\"", "\"TURN\",\"CELL\",\"ANSWER\",\"one, two\nA1 hit\""),
    ("| # | Cell | Result |\n|--:|:-:|---|", "| TURN | CELL | **ANSWER** |"),
    ("turn,cell,hit,sunk,ship,span", "TURN,CELL,STRUCK,SANK,SHIP,SPAN"),
    ("Turn   Cell   Result", "TURN    CELL    ANSWER"),
    ("turn,time,cell,result", "TURN,10:31:07,CELL,ANSWER"),
    ("turn,player,cell,result", "TURN,Bob,A1,miss\nTURN,Ann,CELL,ANSWER"),
    ("## Bob\nA1 miss\n## Ann", "TURN CELL ANSWER"),
    ("Ход;Клетка;Результат", "TURN;CYRILLIC;RUSSIAN"),
];

fn list(log: &Log, (header, pattern): (&str, &str)) -> Written {
    let mut turn = 0;
    let row = |&Entry { shot: Shot { cell, answer }, sequence }: &Entry| {
        turn += usize::from(sequence == Sequence::InOrder);
        let answer_text = answer.to_string();
        let verb = answer_text.split(' ').next().unwrap_or_default();
        let russian =
            answer_text.replace("miss", "мимо").replace("hit", "ранил").replace("sunk", "убил");
        let fields = [
            ("TURN", turn.to_string()),
            ("CELL", cell.to_string()),
            ("CYRILLIC", Lettering::Cyrillic.name(cell)),
            ("ROW", cell.row_letter().to_lowercase().to_string()),
            ("COL", (cell.col() + 1).to_string()),
            ("ANSWER", answer_text.clone()),
            ("RUSSIAN", russian),
            ("VERB", verb.into()),
            ("STRUCK", answer.struck().to_string()),
            ("SANK", u8::from(answer.sank()).to_string()),
            ("SHIP", answer.ship().map(|it| it.to_string()).unwrap_or_default()),
            ("SPAN", answer.span().map(|it| it.to_string()).unwrap_or_default()),
        ];
        fields.iter().fold(pattern.to_owned(), |row, (name, field)| row.replace(name, field))
    };
    Written { head: vec![header.into()], rows: log.entries.iter().map(row).collect() }
}

/// How a grid is drawn: its delimiter, its signs for unknown, miss, hit and sunk, and its labels.
const GRIDS: [(&str, [&str; 4], Option<Lettering>); 9] = [
    (" ", [".", "M", "H", "*"], Some(Lettering::Side)),
    (" ", [" ", "M", "H", "*"], Some(Lettering::Side)),
    (" ", ["~", "o", "x", "#"], None),
    ("", [".", "M", "H", "*"], None),
    (",", ["", "M", "H", "*"], Some(Lettering::Side)),
    (";", ["0", "!", "*", "@"], Some(Lettering::Top)),
    ("\t", ["", "○", "✕", "*"], Some(Lettering::Cyrillic)),
    (" | ", ["⬜", "🌊", "💥", "💀"], Some(Lettering::Side)),
    ("  ", ["-", "m", "h", "*"], Some(Lettering::Top)),
];

fn grid(
    position: &Position,
    (joint, signs, labels): (&str, [&str; 4], Option<Lettering>),
) -> Written {
    let (marks, lettering) = (target_grid(position), labels.unwrap_or_default());
    let sign = |cell| match marks[cell] {
        Mark::Blank => signs[0].to_owned(),
        Mark::Miss => signs[1].to_owned(),
        Mark::Hit(_) => signs[2].to_owned(),
        Mark::Sunk(None) => signs[3].to_owned(),
        mark => mark.symbol().to_string(),
    };
    let lines = lettering.lines(position.rules().size());
    let meanings = signs.iter().zip(["unknown", "miss", "hit", "sunk"]);
    let pairs =
        meanings.filter(|(sign, _)| !sign.trim().is_empty()).map(|(a, b)| format!("{a}={b}"));
    let mut head = vec![format!("legend {}", pairs.collect::<Vec<_>>().join(" "))];
    let top = lines[0].iter().map(|&cell| format!("{joint}{}", lettering.labels(cell).0));
    head.extend(labels.map(|_| format!(" {}", top.collect::<String>())));
    let row = |line: &Vec<_>| {
        let label = labels.map(|_| lettering.labels(line[0]).1);
        label.into_iter().chain(line.iter().map(|&cell| sign(cell))).collect::<Vec<_>>().join(joint)
    };
    Written { head, rows: lines.iter().map(row).collect() }
}

fn symbols(log: &Log) -> String {
    target_grid(&log.assume_true().unwrap()).to_string()
}

/// Games of random shots, at any stage, under every rule of answers.
fn games() -> impl Strategy<Value = Position> {
    let boards = select(
        &[
            "size=4x5 fleet=S3,P2",
            "size=3x3 fleet=2,1",
            "size=7x6 fleet=B4,D2,D2 islands=C3",
            "size=9x9",
        ][..],
    );
    let answers = select(&["cells", "name", "sunk", "hits", "silent", "hits turns=salvo"][..]);
    (boards, answers, any::<u64>(), 2..40_usize).prop_map(|(board, answers, seed, shots)| {
        let rules = format!("{board} reveal={answers}").parse().unwrap();
        let mut waters = Waters::new(rules, Defender::Fair, Placer::Uniform, seed).unwrap();
        while let Some(cell) = players::Strategy::Random.choose(waters.position(), seed)
            && waters.position().history().len() < shots
        {
            waters.fire(cell).unwrap();
        }
        waters.position().clone()
    })
}

fn options(position: &Position, written: &Written) -> Options {
    let rules = format!("reveal={}", position.rules().reveal()).parse().unwrap();
    let is_named = written.head.iter().chain(&written.rows).any(|it| it.contains("Ann"));
    Options { rules, side: is_named.then(|| "Ann".into()), ..Options::default() }
}

proptest! {
    #![proptest_config(Config { max_shrink_iters: 50, ..seeded(400) })]

    #[test]
    fn every_form_of_list_gives_the_same_log(
        position in games(),
        form in select(&LISTS[..]),
        decoration in decorations(),
        is_reversed: bool,
    ) {
        let log = Log::of_shots(*position.rules(), position.history());
        let mut written = list(&log, form);
        if is_reversed && position.rules().turns() != Turns::Salvo {
            written.rows.reverse();
        }
        prop_assert_eq!(decoration.read(&position, &written, &options(&position, &written)), Ok(log));
    }

    #[test]
    fn a_list_with_one_unreadable_shot_is_refused(
        position in games(),
        form in select(&LISTS[..]),
        decoration in decorations(),
        row: Index,
        slip in select(&["cell", "number", "answer", "nothing"][..]),
    ) {
        let mut log = Log::of_shots(*position.rules(), position.history());
        let row = row.index(log.entries.len());
        log.entries[row].shot.answer = Answer::Miss;
        let mut written = list(&log, form);
        let spoilt = match slip {
            "cell" => ["CELL", "CYRILLIC", "ROW"].iter().fold(form.1.to_owned(), |it, name| it.replace(name, "ЖЖ")),
            "number" => form.1.replace("CELL", "55").replace("CYRILLIC", "55").replace("ROW", "5"),
            _ => {
                let word = if slip == "answer" { "mis" } else { "" };
                ["ANSWER", "RUSSIAN", "VERB", "STRUCK"].iter().fold(form.1.to_owned(), |it, name| it.replace(name, word))
            }
        };
        written.rows[row] = list(&log, (form.0, &spoilt)).rows.swap_remove(row);
        let read = decoration.read(&position, &written, &options(&position, &written));
        prop_assert!(read.is_err(), "{written:?}");
    }

    #[test]
    fn every_form_of_grid_gives_the_same_marks(
        position in games(),
        form in select(&GRIDS[..]),
        decoration in decorations(),
    ) {
        let written = grid(&position, form);
let read = decoration.read(&position, &written, &options(&position, &written));
        prop_assert_eq!(read.map(|log| symbols(&log)), Ok(target_grid(&position).to_string()));
    }

    #[test]
    fn a_grid_with_one_unreadable_row_is_refused(
        position in games(),
        form in select(&GRIDS[..]),
        decoration in decorations(),
        row: Index,
        slip in 0..4,
    ) {
        let mut written = grid(&position, form);
        let (row, joint) = (row.index(written.rows.len()), form.0);
        let text = written.rows[row].clone();
        written.rows[row] = match slip {
            0 => format!("{text}{joint}M"),
            1 => format!("{}%", text.strip_suffix(|_| true).unwrap_or_default()),
            2 => format!("{text}\n{text}"),
            _ => "smudged with coffee".into(),
        };
        let read = decoration.read(&position, &written, &options(&position, &written));
        prop_assert!(read.is_err(), "{written:?}");
    }
}
