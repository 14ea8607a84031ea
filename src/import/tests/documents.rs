use super::{read, side};
use crate::import::link::{Link, find, pack};
use crate::import::{Document, Fault, ImportQuestion, MAX_BYTES, Options, Reading};
use crate::puzzle::PuzzleId;

const LOG: &str = "rules russian\nД5 ранил\nД6 мимо\n";
const SAVE: &str = include_str!("../../../tests/data/save-format-1.json");

fn refusal(bytes: &[u8]) -> String {
    let options = Options::default();
    Document::decode(bytes, &options)
        .and_then(|it| it.into_shots(&options))
        .unwrap_err()
        .to_string()
}

#[test]
fn a_file_of_another_kind_is_called_what_it_is() {
    let screenshot = [&b"\x89PNG\r\n"[..], &vec![7; 3 * MAX_BYTES]].concat();
    for (bytes, cause) in [
        (&screenshot[..], "that is a picture"),
        (b"\xFF\xD8\xFF\xE0", "that is a picture"),
        (br"{\rtf1\ansi E5 miss}", "rich text"),
        (b"%PDF-1.7", "a PDF file"),
        (b"PK\x03\x04\x14\0", "a workbook"),
        (include_bytes!("../../../tests/data/results-format-1.json"), "is the record of results"),
        (include_bytes!("../../../tests/data/placing-format-1.json"), "is the half-placed fleet"),
        (include_bytes!("../../../tests/data/page/backup-1.json"), "is the page's backup"),
        (include_bytes!("../../../tests/data/profile-format-1.json"), "an opponent's profile"),
        (br#"{"outcome":"won"}"#, "a report in JSON"),
        (br#"{"seed":"1"}"#, "JSON, but not a saved game"),
        (br#"[{"cell":"E5"}]"#, "JSON, but not a saved game"),
        (&SAVE.as_bytes()[..SAVE.len() / 2], "the save is damaged: it was cut short"),
        (b"rules fleet= size=8x8", "a fleet has from 1 to 32 ships"),
        (&vec![b'\n'; MAX_BYTES + 1], "over 1 MB"),
    ] {
        assert!(refusal(bytes).contains(cause), "{cause}: {}", refusal(bytes));
    }
    assert_eq!(read(r#"{"log":"E5 miss"}"#), "E5 miss");
}

#[test]
fn a_mark_or_the_options_give_the_encoding_and_otherwise_it_is_asked() {
    let entries = |bytes: &[u8], label: Option<&str>| {
        let options =
            Options { encoding: label.map(|it| it.parse().unwrap()), ..Options::default() };
        let shots = Document::decode(bytes, &options).and_then(|it| it.into_shots(&options));
        shots.map(|it| it.log.entries[0].to_string()).map_err(|error| error.question)
    };
    let wide = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    for (bytes, label) in [
        (&wide("\u{FEFF}д5 мимо")[..], None),
        (&wide("д5 мимо"), Some("utf-16le")),
        (b"\xC45 \xEC\xE8\xEC\xEE", Some("cp1251")),
        (b"\xC8\xE3\xF0\xE0 1\nE5 miss # d\xE9j\xE0", None),
        (b"E5 miss (zu fr\xFCh geschossen)", None),
    ] {
        assert_eq!(entries(bytes, label).as_deref(), Ok("E5 miss"), "{bytes:?}");
    }
    for bytes in [
        &wide("E5 miss")[..],
        b"A1 miss\n\xC45 \xEC\xE8\xEC\xEE",
        b"E5 \xEC\xE8\xEC\xEE\nA1 miss",
        b"cell,result\nE5,\xEC\xE8\xEC\xEE",
        b"player,cell,result\n\xC0\xED\xFF,A1,miss\n\xDF\xED\xE0,B2,hit",
        b"rules size=2x3 fleet=2\n\xEC . .\n. . H",
    ] {
        assert_eq!(entries(bytes, None), Err(Some(ImportQuestion::Encoding)), "{bytes:?}");
    }
}

fn layouts(text: &str, options: &Options) -> Result<Vec<String>, String> {
    match Document::read(&format!("rules size=3x3 fleet=P2,S1\n{text}"), options) {
        Ok(Document::Layouts(_, layouts)) => {
            Ok(layouts.iter().map(|it| it.1.to_string()).collect())
        }
        other => Err(other.unwrap_err().to_string()),
    }
}

#[test]
fn every_layout_of_a_list_is_read_whatever_stands_round_it() {
    let both = Ok(vec!["P:A1-A2 S:C3-C3".to_owned(), "P:B1-C1 S:A3-A3".to_owned()]);
    for text in [
        "P:A1-A2 S:C3-C3\nP:B1-C1 S:A3",
        "\r\np:a1-a2 s:c3 # Monday\r\nP: B1–C1;S: A3\r",
        "Ann's fleets\nMonday's fleet: P:A1-A2 S:C3\nFleet: P:B1-C1 S:A3\nThat was all",
        "Game #1: P:A1-A2 S:C3\nGame #2: P:B1-C1 S:A3",
        "Our games,,\ndate,layout,remarks\n2026-05-03,P:A1-A2 S:C3,\"hit B2, then lost\"\n2026-05-04,\"P:B1-C1, S:A3\",",
        "\"P:A1-A2\",\"S:C3-C3\",,\n,,,\nP:B1-C1,S:A3",
        "____\n  1 2 3\na P P\nb\nc     S\n____\nHide your fleet here: A1-A2.\nP:A1-A2 S:C3\nP:B1-C1 S:A3",
    ] {
        assert_eq!(layouts(text, &Options::default()), both, "{text}");
    }
    for (text, cause) in [
        ("P:A1-A2 S:C3\nB1 miss", "line 3"),
        ("P:A1-A2 S:C3\nfleet: P B1-C1 S A3", "line 3"),
        ("P:A1-A2 S:C3\nTuesday: P:B1-C1", "is missing"),
        ("player,fleet\nAnn,P:A1-A2 S:C3\nBob,P:B1-C1 S:A3", "--side"),
    ] {
        let error = layouts(text, &Options::default()).unwrap_err();
        assert!(error.contains(cause), "{text}: {error}");
    }
    let chosen = layouts("player,fleet\nAnn,P:A1-A2 S:C3\nBob,P:B1-C1 S:A3", &side("bob"));
    assert_eq!(chosen.unwrap(), ["P:B1-C1 S:A3-A3"]);
}

#[test]
fn two_peoples_fleets_need_a_choice() {
    let (one, other) = ("P:A1-A2 S:C3-C3", "P:B1-C1 S:A3-A3");
    for text in [format!("## Ann\n{one}\n## Bob\n{other}"), format!("Ann: {one}\nBob: {other}")] {
        assert!(
            layouts(&text, &Options::default()).unwrap_err().contains("--side 'Ann'"),
            "{text}"
        );
        assert!(layouts(&text, &side("Zed")).unwrap_err().contains("are Ann and Bob"), "{text}");
        assert_eq!(layouts(&text, &side("bob")).unwrap(), [other]);
    }
    let days = layouts(&format!("Mon: {one}\nTue: {other}"), &Options::default());
    assert_eq!(days.unwrap(), [one, other]);
}

#[test]
fn a_fleet_of_one_ship_makes_a_list_of_layouts() {
    let read = Document::read("rules size=3x3 fleet=2\nA:A1-A2\nA:A1-A2", &Options::default());
    assert!(matches!(&read, Ok(Document::Layouts(_, it)) if it.len() == 2), "{read:?}");
}

#[test]
fn the_released_pages_links_open() {
    let links = include_str!("../../../tests/data/released-page/links.txt").lines();
    let opened: Vec<_> = links.map(|it| Document::read(it, &Options::default()).unwrap()).collect();
    let [Document::Game(_), Document::Shots(position), Document::Shots(review)] = &opened[..]
    else {
        panic!("{opened:?}")
    };
    assert!(position.log.to_string().ends_with("mark E5 miss\nmark B2 hit\nmark H8 miss\n"));
    assert!(review.log.entries.len() > 17);
}

#[test]
fn a_link_is_found_however_it_was_sent() {
    let link = format!("https://example.org/x/#review/{}", pack(LOG));
    let wrapped = |width, joint| {
        let lines = link.as_bytes().chunks(width).map(String::from_utf8_lossy);
        lines.collect::<Vec<_>>().join(joint)
    };
    for text in [
        format!("{link}\n"),
        format!("<{link}>"),
        format!("“{link}”"),
        format!("Game #3 is at {link}. Have a go!\n\nAnn"),
        format!("See {link} a"),
        format!("[{link}]({link})"),
        format!("Hello,\r\n{}\r\nBye", wrapped(25, "\r\n")),
        format!("> {}", wrapped(40, "\n> ")),
        wrapped(50, "=\n"),
    ] {
        assert_eq!(find(&text), Ok(Some(Link::Text(LOG.into()))), "{text}");
    }
}

#[test]
fn no_link_ends_in_punctuation_and_those_that_did_still_open() {
    let mut padded = 0;
    for text in (0..600).map(|number| format!("E5 miss # {}{number}", "x".repeat(number % 100))) {
        let packed = pack(&text);
        assert!(packed.ends_with(char::is_alphanumeric), "{packed}");
        let old = packed.strip_suffix("AA").filter(|it| it.ends_with(['-', '_']));
        padded += old.iter().count();
        for packed in old.into_iter().chain([&*packed]) {
            assert_eq!(find(&format!("#open/{packed}")), Ok(Some(Link::Text(text.clone()))));
        }
    }
    assert!(padded > 0);
}

#[test]
fn a_link_that_is_cut_mistyped_or_too_large_is_damaged() {
    let packed = pack(LOG);
    let cut = (0..packed.trim_end_matches('A').len()).map(|end| packed[..end].to_owned());
    let mistyped = format!("{}-_{}", &packed[..20], &packed[22..]);
    for packed in cut.chain([mistyped, pack(&" ".repeat(MAX_BYTES + 1))]) {
        assert_eq!(find(&format!("#open/{packed}")), Err(Fault::DamagedLink), "{packed}");
    }
}

#[test]
fn an_address_with_no_packed_text_is_not_called_damaged() {
    for address in ["#puzzle/7", "#game/puzzle-7_x3k9", "#puzzle/7.\nCan you beat me?"] {
        let text = format!("Try https://example.org/{address}");
        assert_eq!(find(&text), Ok(Some(Link::Puzzle(PuzzleId::Daily(7)))), "{address}");
    }
    assert_eq!(find("#puzzle/intro-2"), Ok(Some(Link::Puzzle(PuzzleId::Lesson(2)))));
    assert_eq!(find("#puzzle/0"), Err(Fault::NoSuchPuzzle { name: "0".into() }));
    assert_eq!(find("https://example.org/#game/x3k9"), Err(Fault::LinkWithoutGame));
}

#[test]
fn two_links_are_refused_and_a_log_that_mentions_one_is_a_log() {
    let link = |text| format!("https://example.org/#open/{}", pack(text));
    let (one, other) = (link(LOG), link("E5 miss"));
    assert_eq!(find(&format!("{one}\n{other}")), Err(Fault::SeveralLinks));
    for shot in ["J1 miss", "mark J1 miss", "J1 m"] {
        assert_eq!(find(&format!("{one}\n{shot}")), Err(Fault::LinkBesideShots));
    }
    for text in [
        format!("From {one}\nE5 miss"),
        format!("E5 miss # {one}"),
        format!("# {one}\nM..\n..."),
        "#hit/miss record\nrules russian".to_owned(),
    ] {
        assert_eq!(find(&text), Ok(None), "{text}");
    }
}

#[test]
fn each_entry_knows_its_line() {
    let text = "My game\ncell,result,notes\nE5,miss,\"two\nlines\"\n\nB2,hit,";
    assert_eq!(Reading::of(text, &Options::default()).unwrap().lines, [3, 6]);
}
