use proptest::prelude::*;
use proptest::sample::select;

use super::{assert_all_read, assert_all_refused, notes, read, read_with, reading, side};
use crate::import::{ImportQuestion, Options, Reading};
use crate::position::Log;
use crate::rules::{Lettering, Preset};
use crate::testing::{positions, seeded};

#[test]
fn a_shot_may_be_spelt_in_many_ways() {
    #[rustfmt::skip]
    let spellings = [
        ("E5 miss", &[
            "e5 MISS", "  E 5\u{A0}miss ", "e,5,m", "E-5: Miss!", "5e;missed;;", "E5miss",
            "\"E5\",\"miss\"", "'e5'\t'm'", "1. E5 miss", "12) e 5 - miss", "3,E,5,miss", "1 5e m",
            "#3 E5 miss", "Shot #3: E5 → miss", "- E5 miss.", "| 1 | E5 | **miss** |", "miss at E5",
            "E5 miss # B2 hit", "E5 miss // close", "Д5 мимо", "Ｅ５，miss", "10:31:07 E5 miss",
            "1.0,E,5.0,miss,NaN", "E5,miss,n/a", "(E, 5) = miss", "cell=E5 result=miss",
        ][..]),
        ("H5 hit", &["h5 h", "h 5 h", "5h h", "5 h 5 h", "H 5: Hit!"]),
        ("B2 hit C", &["B2 hit carrier", "b2 h c", "B2,Carrier,hit", "B2 hit Aircraft Carrier"]),
        ("B3 sunk", &["b3 s", "B3 hit and sunk", "B3 hit, sunk!", "б3 убил"]),
        ("B3 sunk S", &["b3 s s", "B3 S sunk", "B3 sunk sub", "B3 sunk S3"]),
        ("B3 sunk 2", &["B3 sunk 2", "b3,s,2", "B3 sunk (length 2)"]),
        ("B3 sunk P", &["B3 sunk Patrol Boat", "b 3 YOU SUNK MY Patrol Boat!!!", "B3,sunk,P,2"]),
        ("B3 sunk P B2-B3", &[
            "b3 s p b2-b3", "B3 sunk P:B3–B2", "B3,sunk,patrol,B2,B3", "B3 sunk P from b 2 to b 3",
            "3b sunk P 2b-3b",
        ]),
        ("B3 sunk 3 B1-B3", &["B3 sunk 3 B1-B3", "B3 sunk 3 (B1, B2, B3)"]),
        ("B4 sunk B B1-B4", &["B4 sunk B B1-B4", "B4 sunk B 4 B1-B4"]),
    ];
    for (shot, lines) in spellings {
        assert_all_read(lines.iter().copied(), shot);
    }
}

#[test]
fn one_cell_is_the_span_of_a_one_cell_ship() {
    assert_eq!(read("rules russian\nC7 sunk S C7"), "C7 sunk S C7-C7");
}

#[test]
fn ships_go_by_the_names_of_their_own_rules() {
    let log = "rules bradley\nD6 hit Cruiser\nG2 hit Destroyer\nG3 sunk destroyer (2)";
    assert_eq!(read(log), "D6 hit R; G2 hit D; G3 sunk D");
    assert_eq!(read("rules fleet=4,3\nB3 sunk the 3-cell ship B"), "B3 sunk B");
}

#[test]
fn the_article_is_not_ship_a() {
    let log = "rules fleet=3,2\nB1 hit a ship\nB2 was a hit\nB3 sunk a at B1-B3\n5a miss";
    assert_eq!(read(log), "B1 hit; B2 hit; B3 sunk A B1-B3; A5 miss");
}

#[test]
fn a_log_may_be_saved_in_many_ways() {
    let texts = [
        "\u{FEFF}# note\r\n\r\nE5 miss\r\nB3 sunk P\r\n",
        "E5 miss\rB3 sunk P\r\u{1A}",
        "Game 1 against Bob, 3 May 2024\n==========\nE5 miss\nB3 sunk P",
        "Hit/miss record\nOur hits\nA 10x10 game\nBob's shots\nE5 miss\nB3 sunk P",
        "sep=;\ncell;result;ship\nE5;miss;\n;;\nB3;sunk;Patrol Boat",
        "#,row,col,result,ship\n1,E,5,miss,-\n2,B,3,sunk,P\n3,,,,",
        ",col,row,outcome,ship name\n0,5,E,m,\n1,3,B,s,P",
        "shot,cell,ship,result,notes\n1,E5,,miss,\"no luck, again\"\n2,B3,P,sunk,hit at B2 next",
        "result\tsquare\tplayer\tweather\nmiss\tE5\tAnn\train\nsunk P\tB3\tann\t3",
        "| Turn | Cell | Result |\n|--:|:-:|---|\n| 1 | E5 | miss |\n| 2 | B3 | sunk P |",
        "turn,cell,result,ship\n#REF!,E5,miss,\n2,B3,sunk,P",
        "Shot #,row letter,col no,result,note,ship id\n1,E,5,miss,,\n2,B,3,sunk,try #2,P",
        "Cell Result\nE5 miss\nCell Result\nB3 sunk P",
        "cell,result\nE5,miss\nB3,sunk,P",
        "cell,result,ship,notes\n\"E5,miss\"\nB3 sunk P",
        "1\t# note\n2\tE5 miss\n3\t\n4\tB3 sunk P\n5\t# end",
        "Coordinate;Hit?;Type\nE5;miss;\nB3;sunk;Patrol Boat",
        "Shot #;Target;Outcome\n1;E5;Miss\n2;B3;Sunk P",
        "E5 miss\nB3 sunk P - finally!\nTotal: 2 shots, 1 hit",
        "```\nE5 miss\nB3 sunk P\n```",
    ];
    assert_all_read(texts, "E5 miss; B3 sunk P");
}

#[test]
fn a_ship_and_its_span_count_under_any_title() {
    let texts = [
        "cell,result,detail\nB3,sunk,P B2-B3",
        "cell,result,what,where\nB3,sunk,patrol boat,B2 to B3",
        "cell,result,ship,position\nB3,sunk,P,B2-B3",
        "shot,result,ship,position\nB3,sunk,P,B2-B3",
        "shot,result,ship,coordinates\nB3,sunk,P,B2-B3",
        "move,result,cell,span,class,mood\n7,sunk,B3,B2-B3,P,try C4 next",
    ];
    assert_all_read(texts, "B3 sunk P B2-B3");
}

#[test]
fn a_mistyped_shot_is_never_taken_for_a_title() {
    #[rustfmt::skip]
    let lines = [
        "E5", "E5 mis", "E5 maybe", "E5 x", "E55 miss", "K5 miss", "Z99 zap", "55 miss", "EE miss",
        "E miss", "miss", "ES mis", "EE5 hti", "5 5 m", "1. E miss", "Echo 5 miss", "E5 hit?",
        "E5 no hit", "E5 miss hit", "E5 miss B2 hit", "B2 hit B3 sunk", "b2 h b3 h", "E5 miss P",
        "E5.5 miss", "B3 hit B4", "B3 hit P B2-B3", "B3 sunk Z", "B3 sunk 7", "B3 sunk P 3",
        "B3 sunk Cruiser", "B3 sunk P B2-C3", "J9 sunk J9-J11", "B3 sunk B1,B3,B4", "~~E5 miss~~",
        "#1 E5 mis", "Bob fired at E5", "ruels russian", "with size=8x8", "five miss", "x,hit",
        "shot 55 miss", "cell=55 result=m", "#REF!,E5,miss", "EE hit and sunk",
    ];
    let placed = |line| {
        [(format!("{line}\nA1 miss"), 1), (format!("A1 miss\n{line}"), 2)]
            .map(|(text, number)| (text, format!("line {number} (`{line}`): ")))
    };
    let cases: Vec<_> = lines.into_iter().flat_map(placed).collect();
    assert_all_refused(cases.iter().map(|(text, start)| (&**text, &**start)));
}

#[test]
fn an_error_names_its_cause() {
    assert_all_refused([
        ("  0 1 2 3 4 5 6 7 8 9\na M", "numbered from 0"),
        ("E5 mis", "`mis` is not an answer; did you mean miss?"),
        ("b 11 miss", "11 is not a valid col on a 10x10 board"),
        ("E5", "the answer is missing"),
        ("B3 sunk Yacht", "`Yacht` names no ship of the fleet C5,B4,S3,D3,P2"),
        ("1,E5,miss\n2,E,miss", "the number could be the line's or the column's"),
        ("rules russian\nOur game", "this is not a shot"),
        ("38 мимо", "only numbers"),
        ("Е5 miss\nE6 hit", "two alphabets"),
        ("Dear diary", "this is not a shot"),
        ("row,col,result\n5,5,miss", "no cell was found"),
        ("shot,row,col,result\n2,E,,miss", "no cell was found"),
        ("cell,result,ship\nB3,sunk,#REF!", "`REF` names no ship"),
        ("cell,result\nE5,", "the answer is missing"),
        ("player,cell,result\nAnn,E5,miss\nBob,B2,hit", "more than one side here: Ann and Bob"),
        ("cell,result,extra\nB3,hit,sunk", "another column says `sunk`"),
        ("rules russian\nrules german", "an earlier line gave other rules"),
        ("1. ruels russian\n2. E5 miss", "starts with the word `rules`"),
        ("rules hasbro\nD6 hit Cruiser", "the rules `bradley` have one"),
        ("D6 sunk Destroyer (2)", "the rules `bradley` have one"),
        ("rules bradley\nD6 hit Patrol Boat", "the rules `hasbro` have one"),
        ("rules fleet=S3,S3,C4,R3\nD6 hit Cruiser", "more than one kind of ship"),
        ("Columns: 1, 0, 4\nC3 hit", "totals for rows or columns"),
        ("rules fleet=C5,B4\nC:A1-A5 B:C1-F1", "where a fleet lies"),
        ("rules size=7x1 fleet=1\n А Б В Г Д Е Ё\n1 M . . . . . .", "skip Ё and Й"),
        ("rules salvo\nA1 B2: miss; hit C", "more than one cell"),
        ("Enter Coord: b 2\nYou hit something", "`something` names no ship"),
        ("Enter 5 Coords: a1 a2 a3 a4 a5", "try the rules `salvo`"),
        ("rules chess", "`chess` is not a known preset"),
    ]);
}

#[test]
fn a_message_quotes_little_and_nothing_that_moves_a_terminal() {
    let said = read(&format!("E5 \u{1B}[2J{}", "x".repeat(5_000)));
    assert!(said.len() < 300 && !said.contains('\u{1B}'), "{said}");
}

#[test]
fn the_rules_line_survives_a_spreadsheet_and_yields_to_flags() {
    let rules = "size=8x9 fleet=A4,B3 touch=none".parse().unwrap();
    for line in [
        "RULES: Size = 8 x 9, Fleet = A4, B3, Touch = None # ours",
        "\"rules size=8x9 fleet=4,3 touch=none\",,",
        "rules size=8x9 fleet=A4;B3 touch=none;;",
        "rules\tfleet=4\t3\tcubido\tsize=8x9",
        "size=8x9 fleet=4,3 touch=none",
        "1. rules cubido size=8x9 fleet=4,3",
    ] {
        assert_eq!(reading(line).unwrap().log.rules, rules, "{line}");
    }
    assert_eq!(reading("Russian\nE5 miss").unwrap().log.rules, Preset::Russian.rules());
    let options = Options { rules: "size=10x10".parse().unwrap(), ..Options::default() };
    let overridden = Reading::of("rules sea8\nJ10 miss", &options);
    assert_eq!(overridden.unwrap().log.rules, "sea8 size=10x10".parse().unwrap());
}

#[test]
fn titles_and_remarks_are_passed_over_with_a_note() {
    let text =
        "My game\n# a comment\nE5 miss (far too early)\nwe stopped for lunch\nB2 hit\nThe end";
    assert_eq!(read(text), "E5 miss; B2 hit");
    assert_eq!(
        notes(text),
        "line 1 (`My game`) was taken as a title\n\
         line 3 (`E5 miss (far too early)`) was taken to hold a remark\n\
         line 4 (`we stopped for lunch`) was taken to hold a remark\n\
         line 6 (`The end`) was taken to hold a remark"
    );
    assert_all_refused([
        ("B2 hit\nand that one sank the boat", "line 2"),
        ("1. B2 hit\n2. smudge", "line 2"),
    ]);
}

#[test]
fn two_sides_need_a_choice() {
    for text in [
        "## Red\nA1 miss\nB2 hit\n## Blue\nE5 hit",
        "# Red\nA1 miss\nB2 hit\n# Blue\nE5 hit",
        "Our game\n\nBlue:\nE5 hit\n\nRed:\nA1 miss\nB2 hit",
        "**Red**\nA1 miss\n**Blue**\nE5 hit\n**Red**\nB2 hit",
        "Red\ncell,result\nA1,miss\nB2,hit\n\nBlue\ncell,result\nE5,hit",
        "Red,\ncell,result\nA1,miss\nB2,hit\nBlue,\nE5,hit",
        "Red: A1 miss\nBlue: E5 hit\nRed: B2 hit",
        "1. Red fires at A1: miss\n1. Blue fires at E5: hit\n2. Red fires at B2: hit",
        "A1,miss,Red\nE5,hit,Blue\nB2,hit,Red",
        "name,cell,result\nRed,A1,miss\nBlue,E5,hit\nRed,B2,hit",
        "turn,cell,result\nRed,A1,miss\nBlue,E5,hit\nRed,B2,hit",
        "colour,cell,result\nRed,A1,miss\nBlue,E5,hit\nRed,B2,hit",
        "game,attacker,defender,cell,result\n1,Red,Blue,A1,miss\n1,Blue,Red,E5,hit\n1,Red,Blue,B2,hit",
    ] {
        let Err(Some(ImportQuestion::Side { mut names })) = reading(text).map_err(|it| it.question)
        else {
            panic!("{text}: {}", read(text));
        };
        names.sort();
        assert_eq!(names, ["Blue", "Red"], "{text}");
        assert_eq!(read_with(text, &side("red")), "A1 miss; B2 hit", "{text}");
        assert!(read_with(text, &side("green")).contains("no side is called `green`"), "{text}");
    }
    let possessive = "Ann's shots\nA1 miss\nBob's shots\nE5 hit";
    assert_eq!(read_with(possessive, &side("Bob")), "E5 hit");
}

#[test]
fn sides_without_names_are_refused() {
    assert_all_refused([
        ("1. E5 miss\n1. A1 hit", "shares its turn"),
        ("turn,cell,result\n1,E5,miss\n,A1,hit\n2,B2,hit", "shares its turn"),
        ("E5 miss\nBob's shots\nA1 hit", "another side's shots"),
        ("E5 miss\nA1 hit (Bob)", "could name a side"),
        ("E5 miss, A1 hit", "one side's shots"),
        ("cell,result\nE5,miss\n\ncell,result\nA1,hit", "a second table"),
    ]);
}

#[test]
fn two_sides_are_never_merged() {
    assert_all_refused([
        ("cell,result,user\nE5,miss,ann\nC3,hit,bob", "--side"),
        ("cell,result,kid\nE5,miss,Ann\nE6,miss,Ann\nC3,hit,Bob\nA1,miss,Ann", "--side"),
        ("cell,result,mine\nE5,miss,x\nC3,hit,\nA1,miss,x", "could name a side"),
        ("# ann\nE5 miss\n\n# bob\nC3 hit", "--side"),
        ("# Shots fired by me\nE5 miss\n\n# Shots fired by Bob\nC3 hit", "--side"),
        ("## Ann\nE5 miss\n\n## Shots that Bob fired back at me on Monday\nC3 hit", "--side"),
        ("E5 miss\nC3 hit\n\n# Bob\nA1 miss", "another side's shots"),
        ("outgoing\nE5 miss\n\nincoming fire\nA1 miss", "--side"),
        ("E5 miss (ann)\nC3 hit (bob)\nA1 miss (ann)", "--side"),
    ]);
    assert_eq!(read_with("cell,result,kid\nE5,miss,ann\nC3,hit,bob", &side("Bob")), "C3 hit");
    assert!(read_with("E5 miss", &side("Ann")).contains("no sides are named"));
    assert!(read_with("## Bob\nE5 miss", &side("Ann")).contains("the names here are Bob"));
}

#[test]
fn a_remark_is_no_side_and_no_shot() {
    let texts = [
        "# hunting\nE5 miss\n\n# found one\nC3 hit",
        "E5 miss\n\n# Hunting\nC3 hit",
        "E5 miss\n\n// Bob\nC3 hit",
        "E5 miss (corner)\nC3 hit (finally)",
        "E5 miss, damn\nC3 hit",
        "E5 miss\nC3 hit - yes!",
        "2. E5 - miss\n3. C3 - hit (lucky)",
        "E5 miss\nOuch!\nC3 hit",
        "E5 miss\n\u{FFFD}\u{FFFD}\u{FFFD}\u{FFFD}\u{FFFD}\u{FFFD}\nC3 hit",
        "cell,result,weather\nE5,miss,Sunny\nC3,hit,Rain",
        "Game 3 vs Miss Jones\nE5 miss\nC3 hit",
        "Hit list for Friday\nE5 miss\nC3 hit",
        "Board: 10x10\nShips: 2,3,3,4,5\nE5 miss\nC3 hit",
    ];
    assert_all_read(texts, "E5 miss; C3 hit");
}

#[test]
fn what_bears_on_the_game_is_no_remark() {
    assert_all_refused([
        ("Board: 8x8\nE5 miss", "have a 10x10 board"),
        ("Battleship on 8x8 board\nE5 miss", "have a 10x10 board"),
        ("Ships: 4,3,2\nE5 miss", "the fleet C5,B4,S3,D3,P2"),
        ("E5 miss\nAI0 splash\nD4 miss", "line 2"),
        ("BB7 nope\nD4 miss", "line 1"),
        ("Misses: A1, B2, C3\nHits: E5, E6", "write each with its own answer"),
    ]);
}

#[test]
fn a_retyped_dialogue_keeps_every_shot() {
    let text = "Enter Coord: a 1\nMiss\nComputer Guess: j 1\nHit!\nEnter Coord: b 2\nHIT!\n\
                Computer Guess: j 2\nMiss\nmiss at E5";
    assert_eq!(read(text), "A1 miss; B2 hit; E5 miss");
}

#[test]
fn a_log_says_how_its_cells_were_lettered() {
    for (text, lettering) in [
        ("E5 мимо", None),
        ("rules russian\nE5 miss", None),
        ("rules russian\n1. и5 ранил\n2. и6 ранил и убил", Some(Lettering::Cyrillic)),
        ("rules size=11x11\nд5 мимо", Some(Lettering::Top)),
        ("rules size=2x2 fleet=2\n  А Б\n1 M .\n2 . .", Some(Lettering::Cyrillic)),
    ] {
        assert_eq!(reading(text).unwrap().lettering, lettering, "{text}");
    }
}

#[test]
fn islands_are_read_anywhere_and_written_after_the_rules() {
    let log = "rules size=2x3 fleet=A2 touch=any reveal=cells\nisland A2\nisland B3\nA1 miss\n";
    for text in [
        log,
        "A1 miss\nIslands: b3, A2\nA2 miss\nrules size=2x3 fleet=2",
        "rules size=2x3 fleet=2 islands=A2,B3\nA1 miss",
        "rules size=2x3 fleet=2\n  1 2 3\na   ^\nb     ^\nA1 miss",
    ] {
        assert_eq!(reading(text).unwrap().log.to_string(), log, "{text}");
    }
    for text in ["island C3-C5", "Islands: C3, C4 and C5", "islands c5 to c3", "island C3 C4..C5"] {
        let islands: Vec<_> = reading(text).unwrap().log.rules.islands().iter().collect();
        assert_eq!(format!("{islands:?}"), "[C3, C4, C5]", "{text}");
    }
    assert!(read("C3 hit\nisland C3").contains("C3 is an island"));
    assert!(read("island C3\nC4 sunk P C3-C4").contains("C3 is an island"));
    assert!(read("island K3").contains("K is not a valid row"));
    assert!(read("islands 3").contains("write the cell of each island"));
}

#[test]
fn volleys_are_read_however_they_are_marked() {
    let rules = "rules size=5x5 fleet=S3,D3,P2 touch=any reveal=hits turns=salvo\n";
    let rewritten = |text: &str| {
        let read = reading(&format!("{rules}{text}")).unwrap();
        (read.log.to_string().replace(rules, ""), read.notes.len())
    };
    let log = "volley\nA1 miss\nB2 hit P\nvolley\nC3 miss\nD4 miss\n";
    for text in [
        log,
        "Volley 1:\nA1 miss\nB2 hit P\nturn 2\nC3 miss\nD4 miss",
        "A1 miss; B2 hit P\nVolley 2: C3 miss, D4 miss",
        "Turn 1: A1 miss\nTurn 1: B2 hit P\nTurn 2: C3 miss\nTurn 2: D4 miss",
        "volley,cell,result\n1,A1,miss\n1,B2,hit P\n2,C3,miss\n2,D4,miss",
        "1. A1 miss\n1. B2 hit P\n2. C3 miss\n2. D4 miss",
        "A1 miss\nB2 hit P\n\nC3 miss\nD4 miss",
        "# volley 1\nA1 miss\nB2 hit P\n# volley 2\nC3 miss\nD4 miss",
        "volley\n1. A1 miss\n2. B2 hit P\nvolley\n1. C3 miss\n2. D4 miss",
        "turn,shot,cell,result\n1,1,A1,miss\n1,2,B2,hit P\n2,1,C3,miss\n2,2,D4,miss",
        "turn,cell,result\n1,A1,miss\n,B2,hit P\n2,C3,miss\n,D4,miss",
    ] {
        assert_eq!(rewritten(text), (log.into(), 0), "{text}");
    }
    let singly = "volley\nA1 miss\nvolley\nB2 hit P\n";
    for text in
        ["Volley 1: A1 miss\nVolley 2: B2 hit P", "volley,cell,result\n1,A1,miss\n2,B2,hit P"]
    {
        assert_eq!(rewritten(text), (singly.into(), 0), "{text}");
    }
    let unmarked = "turn,cell,result\n1,A1,miss\n2,B2,hit P\n3,C3,miss\n4,D4,miss";
    let by_fleet = "volley\nA1 miss\nB2 hit P\nC3 miss\nvolley\nD4 miss\n";
    assert_eq!(rewritten(unmarked), (by_fleet.into(), 1));
    assert!(read(&format!("{rules}A1 m; A2 m; A3 m; A4 m")).contains("at most 3 shots"));
}

#[test]
fn the_salvo_that_only_counts_hits_is_refused_by_name() {
    let texts = [
        "A1 B2 C3: 2 hits",
        "rules salvo\nVolley 1: A1, B2, C3 - one hit",
        "rules salvo\n1. A1 B2 C3 D4 E5 = 0",
        "rules salvo\nA1\nB2\nC3\nhits: 2",
        "rules salvo\nvolley\nA1\nB2\nC3\n2 hits",
        "Turn,Shots,Hits\n1,A1 B2 C3,2",
    ];
    assert_all_refused(texts.map(|text| (text, "number of hits is not supported")));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_written_log_reads_back(position in positions()) {
        let text = Log::of_shots(*position.rules(), position.history()).to_string();
        prop_assert_eq!(reading(&text).unwrap().log.assume_true(), Ok(position));
    }

    #[test]
    fn whatever_is_accepted_suits_the_rules(
        rules in select(&["", "rules size=1x1 fleet=1\n", "rules size=2x3 fleet=2\n"][..]),
        text in "([abemhsд1230.*,;|#\" \t\n-]|hit|sunk|1 2 3|a b|cell,result){0,40}",
    ) {
        for entry in reading(&format!("{rules}{text}")).iter().flat_map(|read| &read.log.entries) {
            let rules = reading(rules).unwrap().log.rules;
            prop_assert_eq!(crate::Position::empty(rules).enter(*entry), Ok(()));
        }
    }
}
