use super::{assert_all_read, assert_all_refused, notes, read};

#[test]
fn a_column_that_says_sunk_is_honoured() {
    for (text, sinking) in [
        ("Cell,Result,Sunk?\nE5,miss,no\nB2,hit,no\nB3,hit,yes", "sunk"),
        ("No;Cell;Result;is_sunk\n1;E5;m;FALSE\n2;B2;h;FALSE\n3;B3;h;TRUE", "sunk"),
        ("cell,hit,sunk\nE5,0,0\nB2,1,0\nB3,1,1", "sunk"),
        (
            "no,cell,hit,sunk,,,,,,\n1,E5,n,n,,,,,,\n2,B2,y,n,,,,,,\n3,B3,y,y,,,,,,\n4,,,,,,,,,",
            "sunk",
        ),
        ("cell,miss,hit,sunk\nE5,x,,\nB2,,x,\nB3,,,x", "sunk"),
        ("cell,hit/miss,status\nE5,M,\nB2,H,\nB3,H,sunk", "sunk"),
        ("Cell,Result,Ship sunk\nE5,miss,-\nB2,hit,n/a\nB3,hit,Patrol Boat", "sunk P"),
        ("Sunk,Cell,Result\n,E5,miss\n,B2,hit\nS,B3,sunk", "sunk S"),
        ("cell,result,ships sunk\nE5,miss,1\nB2,hit,1\nB3,sunk,2", "sunk"),
        ("cell,result,ships sunk\nE5,miss,\nB2,hit,\nB3,hit,Patrol Boat", "sunk P"),
        ("cell,result,isSunk\nE5,miss,false\nB2,hit,false\nB3,hit,true", "sunk"),
        ("cell,result,opponent ship sunk\nE5,miss,\nB2,hit,\nB3,hit,Patrol Boat", "sunk P"),
        ("cell,result,sunk by player\nE5,miss,no\nB2,hit,no\nB3,hit,yes", "sunk"),
        ("cell,result,Sunk a ship?\nE5,miss,no\nB2,hit,no\nB3,hit,yes", "sunk"),
        ("turn,cell,result,has_sunk\n3,B3,hit,1\n2,B2,hit,0\n1,E5,miss,0", "sunk"),
        ("turn,cell,result,ships left\n3,B3,sunk,4\n2,B2,hit,5\n1,E5,miss,5", "sunk"),
        ("Cell,Hit (Y/N),Sunk (1/0)\nE5,N,0\nB2,Y,0\nB3,Y,1", "sunk"),
    ] {
        assert_eq!(read(text), format!("E5 miss; B2 hit; B3 {sinking}"), "{text}");
    }
}

#[test]
fn a_running_count_is_no_answer() {
    for title in ["Hit streak", "Number of layouts", "Time taken"] {
        let text = format!("Cell,Result,{title}\nB2,hit,2\nB3,hit,2\nB4,hit,1");
        assert_eq!(read(&text), "B2 hit; B3 hit; B4 hit", "{title}");
    }
    let texts = [
        "Cell,Result,Shots left\nB3,miss,3\nB2,miss,2\nB1,miss,1",
        "Row,Col,Result\nB,3,miss\nB,2,miss\nB,1,miss",
        "Row,Cell,Result\n1,B3,miss\n2,B2,miss\n3,B1,miss",
    ];
    assert_all_read(texts, "B3 miss; B2 miss; B1 miss");
    assert_eq!(read("Cell,Result,Not sunk\nB2,hit,yes"), "B2 hit");
    assert_eq!(read("Cell  Result  Turn\nB2  hit  2\nB3  hit  3"), "B2 hit; B3 hit");
}

#[test]
fn numbers_and_times_give_the_order() {
    for text in [
        "#,cell,result\n10,B3,sunk\n9,B2,hit\n8,E5,miss",
        "cell,result,move\nB2,hit,2\nB3,sunk,3\nE5,miss,1",
        "turn,shot,cell,result\n2,1,B3,sunk\n1,1,E5,miss\n1,2,B2,hit",
        ",cell,result\n1,B2,hit\n2,B3,sunk\n0,E5,miss",
        "id,turn,cell,result\n0,3,B3,sunk\n1,2,B2,hit\n2,1,E5,miss",
        "time,cell,result\n2026-05-03T10:01:00,B3,sunk\n2026-05-03T09:59:30,B2,hit\n2026-05-03T09:59:02,E5,miss",
        "timestamp,cell,result\n1790000020,B3,sunk\n1790000010,B2,hit\n1790000000,E5,miss",
        "move,cell,result\n3rd,B3,sunk\n2nd,B2,hit\n1st,E5,miss",
        "time,cell,result\n1:01 PM,B3,sunk\n12:58 PM,B2,hit\n11:58 AM,E5,miss",
        "time,cell,result\n1:00:01.25,B2,hit\n1:00:01.9,B3,sunk\n1:00:01.125,E5,miss",
        "created_at,cell,result\n2026-01-02T10:00:03Z,B3,sunk\n2026-01-02T10:00:02Z,B2,hit\n2026-01-02T10:00:01Z,E5,miss",
        "turn,cell,result\n1.1,E5,miss\n1.3,B3,sunk\n1.2,B2,hit",
        "turn,cell,result\n1a,E5,miss\n1c,B3,sunk\n1b,B2,hit",
        "3. B3 sunk\n2. B2 hit\n1. E5 miss",
        "Turn 3: B3 sunk\nTurn 2: B2 hit\nTurn 1: E5 miss",
        "10:02 B3 sunk\n10:01 B2 hit\n9:58 E5 miss",
    ] {
        assert_eq!(read(text), "E5 miss; B2 hit; B3 sunk", "{text}");
        assert!(notes(text).contains("put in the order"), "{text}");
    }
    for in_order in [
        "turn,cell,result\n1,E5,miss\n2,B2,hit\n2,B3,sunk",
        "turn,cell,result\n1.9,E5,miss\n1.10,B2,hit\n1.11,B3,sunk",
        "turn,cell,result\n1a,E5,miss\n1b,B2,hit\n1c,B3,sunk",
        "timestamp,cell,result\n1790000001.25,E5,miss\n1790000001.5,B2,hit\n1790000002,B3,sunk",
        "logged,cell,result\n2026-01-02T10:00:01Z,E5,miss\n,B2,hit\n,B3,sunk",
        "time,cell,result\n4.5,E5,miss\n1.2,B2,hit\n3,B3,sunk",
        "time,cell,result\n12:58,E5,miss\n12:59,B2,hit\n1:00,B3,sunk",
        "time,cell,result\n9:00 AM,E5,miss\n8:00 PM,B2,hit\n8:01 PM,B3,sunk",
        "date,cell,result\n30/05/2026,E5,miss\n31/05/2026,B2,hit\n01/06/2026,B3,sunk",
        "no,time,cell,result\n1,12:59,E5,miss\n2,1:00,B2,hit\n3,1:01,B3,sunk",
    ] {
        assert_eq!(read(in_order), "E5 miss; B2 hit; B3 sunk", "{in_order}");
    }
}

#[test]
fn a_note_is_only_a_note() {
    let texts = [
        "cell,result,notes\nE5,miss,\"one\n\nrules russian\nisland B2\"\nB2,hit,",
        "cell;notes;result\nE5;\"a \"\"long\"\";\r\nnote\";miss\r\nB2;5\" gun;hit",
        "cell, notes, result\nE5, \"no luck, again\", miss\nB2, \"he said “hit”, sadly\", hit",
        "notes,cell,result\n# a comment, with, commas\n// why,E5,miss\n\"# 2\",B2,hit",
        "cell,result\nE5,miss\nCell,Result\nB2,hit\nTotal,2",
        "|cell|result|notes|\n|E5|miss|\"odd|\n|B2|hit| \" |",
        "cell,result\nE5,miss # a, b\n#A1,hit\n\nB2,hit",
    ];
    assert_all_read(texts, "E5 miss; B2 hit");
    assert!(read("cell,result,note\nE5,miss,\"a\nb\"\nB2,hti,").starts_with("line 4 "));
    assert!(notes("cell,result,mood\nE5,miss,glum").contains("`mood`"));
}

#[test]
fn a_table_that_could_be_read_two_ways_is_refused() {
    assert_all_refused([
        ("cell,result,sunk\nB3,miss,yes", "more than one answer"),
        ("cell,result,sunk\nB3,sunk,no", "another column says `no`"),
        ("cell,result,notes\nB3,hit,sunk Patrol Boat", "another column says `sunk Patrol Boat`"),
        ("turn,cell,result\n2,B3,sunk\n2,B2,hit\n1,E5,miss", "this one or line 2 came first"),
        ("time,cell,result\n1:01,B3,sunk\n1:00,B2,hit\n12:59,E5,miss", "out of order"),
        ("My shot,My result,Their shot,Their result\nE5,miss,,\n,,A2,hit", "second column"),
        ("cell,result,target\nA1,m,Bob\nA2,m,Ann\nA3,m,Bob\nA4,m,Ann", "--side"),
        ("1 E5 miss\n2 A1 miss\n1 B2 hit", "out of order"),
        ("Team,cell,result\nRed,E5,miss\nBlue,A1,hit", "--side"),
        ("turn,cell,result\nme,E5,miss\ncomputer,A1,hit", "--side"),
        (
            "Captain,cell,result\nAnn,E5,miss\nBob,A1,hit\nBob,A2,miss\nAnn,B2,miss\nBob,B1,hit",
            "--side",
        ),
        ("cell,result,notes\nE5,miss,\"\nB2,hit,\"", "a quote opens"),
        ("cell,result,note\nE5,miss,\"oops\nB2,hit,", "line 2 (`E5,miss,\"oops`): a quote opens"),
    ]);
}

#[test]
fn a_column_for_each_player_is_refused() {
    for text in [
        "cell,Ann result,Bob result\nE5,miss,\nC3,,hit\nF6,,miss",
        "cell;Ann;Bob\nE5;m;\nC3;;h\nF6;;m",
        "turn,Ann,Bob,result\n1,E5,,miss\n2,F6,,hit\n3,,C3,hit",
        "Ann\tBob\nE5 miss\t\nF6 miss\t\n\tC3 hit",
        "|Ann|Bob|\n|-|-|\n|E5 miss| |\n| |C3 hit|",
    ] {
        let error = read(text);
        assert!(error.contains("second column"), "{text}: {error}");
    }
    for one_side in ["E5,miss,\nC3,hit,", "E5 miss\n\tC3 hit"] {
        assert_eq!(read(one_side), "E5 miss; C3 hit", "{one_side}");
    }
}

#[test]
fn a_column_that_cannot_be_honoured_is_refused() {
    assert_all_refused([
        ("cell,result,date\nB2,hit,01/06/2026\nB3,sunk,31/05/2026", "out of order"),
        ("cell,result,sunk so far\nB2,hit,\nB3,hit,1", "another column says `1`"),
        ("Row,Cell,Result\n3,E4,hit\n2,E6,sunk\n1,E5,hit", "`Row` may give another order"),
        ("Tour,Cell,Result\n2,E4,hit\n0,E6,sunk\n1,E5,hit", "`Tour` may give another order"),
        ("Time,Cell,Result\n10.34,E4,hit\n10.33,E6,sunk\n10.32,E5,hit", "`Time` may give"),
        ("cell,result,order\nB2,hit,third\nB3,sunk,first", "`order` may give"),
        ("cell,result,date\nB2,hit,2026-01-03\nB3,sunk,2026-01-02", "out of order"),
        ("cell,result,afloat\nB2,hit,yes\nB3,hit,no", "another column says `no`"),
        ("cell,result,ships left\nB2,hit,5\nB3,hit,4", "another column says `4`"),
        ("turn,cell,result,ships left\n2,B3,hit,4\n1,B2,hit,5", "another column says `4`"),
        ("cell,result,ships left\nB2,hit,5\nE5,miss,4", "another column says `4`"),
        ("player,cell,result\nAnn,B2,miss\n\nplayer,cell,result\nBob,C7,hit", "second table"),
        ("My shot,result\nB2,miss\nTheir shot,result\nC7,hit", "a second table"),
        ("board,cell,result\nmine,B2,hit\ntheirs,D4,miss", "second player"),
    ]);
    let agreeing = "cell,result,order,ships left\nE5,miss,1st,5\nB2,hit,2nd,5\nB3,sunk,3rd,4";
    assert_eq!(read(agreeing), "E5 miss; B2 hit; B3 sunk");
}
