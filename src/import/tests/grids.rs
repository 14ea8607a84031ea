use proptest::prelude::*;

use super::{assert_all_read, assert_all_refused, read, read_with, reading, side};
use crate::import::{ImportQuestion, Options};
use crate::position::{Mark, Position, target_grid};
use crate::testing::{position, positions, seeded};

const RULES: &str = "rules size=3x5 fleet=B3,P2\n";
const MARKS: &str = "mark A1 miss; mark A4 hit; mark C2 sunk P; mark C3 sunk P";

fn read_grid(grid: &str) -> String {
    read(&format!("{RULES}{grid}"))
}

fn printed_and_read(position: &Position) -> Position {
    let text = format!("rules {}\n{}", position.rules(), target_grid(position));
    reading(&text).unwrap().log.assume_true().unwrap()
}

#[test]
fn a_grid_may_be_pasted_in_many_ways() {
    let grids = [
        "___________\n  1 2 3 4 5\na M     H\nb\nc   P P\n___________",
        "My shots\n\n    1 2 3 4 5\n  A m . . h .\n  B . . . . .\n  C . p p . .\n\n",
        "1 2 3 4 5\na M     H\nb\nc   P P",
        "1  2  3  4  5\na M        H\nb\nc    P  P",
        "1  2  3  4  5\na  M        H\nb\nc     P  P",
        "1 2 3 4 5\na M . . H .\nb . . . . .\nc . P P . .\n1 2 3 4 5",
        "a: M . . H . # first\nb: . . . . .\nc: . P P . .",
        "a M . . H . <- first\nb . . . . .\nc . P P . .",
        "M . . H .\n. . . . .\n. P P . .",
        "M - - H -\n- - - - -\n- P P - -",
        "M..H.\n.....\n.PP..",
        "2026-05-03\nM--H-\n-----\n-PP--\nThat was all",
        "Target grid (X = miss, O = hit)\nX..O.\n.....\n.PP..",
        "X = miss, O = hit\nX..O.\n.....\n.PP..",
        "Key: ~ = water, o = miss, x = hit\no~~x~\n~~~~~\n~PP~~",
        "legend 0=unknown 1=miss #=hit\n100#0\n00000\n0PP00",
        "┌───┬───┬───┬───┬───┬───┐\n│   │ 1 │ 2 │ 3 │ 4 │ 5 │\n├───┼───┤\n│ A │ M │   │   │ H │   │\n│ B │   │   │   │   │   │\n│ C │   │ P │ P │   │   │\n└───┴───┘",
        "м..х.\n.....\n.pp..",
        "m..x.\n.....\n.pp..",
        "💦⬜️⬜️🔥⬜️\n⬜️⬜️⬜️⬜️⬜️\n⬜️PP⬜️⬜️",
        "  1  2  3  4  5\na 🌊       💥\nb\nc    P  P",
        "  1  2  3  4  5\nA ○  ·  · [✕] ·\nB ~  ~  ~  ~  ·\nC ~  P  P  ~  ·",
        "  12345\na M..H.\nb .....\nc .PP..",
        "1 2 3 4 5\nM     H\n\n  P P\n",
        "sep=,\n,1,2,3,4,5\nA,M,,,H,\nB,,,,,\nC,,P,P,,",
        "row;1;2;3;4;5\n\"a\";\"M\";;;\"H\"\nb\nc;;P;P",
        ",1,2,3,4,5\nA,M,,,H,\n,,,,,\nB,,,,,\n,,,,,\nC,,P,P,,",
        "1,2,3,4,5\nA,M,,,H\nB\nC,,P,P",
        "M,,,H,\n,,,,\n,P,P,,",
        "\t1\t2\t3\t4\t5\na\tM\t\t\tH\nb\nc\t\tP\tP",
        "| | 1 | 2 | 3 | 4 | 5 |\n|-|-|-|-|-|-|\n| **A** | M | | | H | |\n| **B** |\n| **C** | | P | P | | |",
        "    1 2 3 4 5\n  +-----------+\na | M     H   | \nb |           |\nc |   P P     |\n  +-----------+",
        "  1 2 3 4 5\na M . . H . a\nb . . . . . b\nc . P P . . c",
        "  1 2 3 4 5\nа M     H\nб\nв   P P",
    ]
    .map(|grid| format!("{RULES}{grid}"));
    assert_all_read(grids.iter().map(String::as_str), MARKS);
}

#[test]
fn labels_say_which_way_a_grid_lies() {
    for grid in [
        "  1 2 3 4 5\nc   P P\nb\na M     H",
        "  A B C\n1 M\n2     P\n3     P\n4 H\n5",
        "  А Б В\n1 M . .\n2 . . P\n3 . . P\n4 H . .\n5 . . .",
    ] {
        let read = read_grid(grid);
        let mut marks: Vec<&str> = read.split("; ").collect();
        marks.sort_unstable();
        assert_eq!(marks.join("; "), MARKS, "{grid}");
    }
}

#[test]
fn ship_letters_down_the_side_are_not_labels() {
    let marks = read("rules size=2x3 fleet=3,1\nA A A\nB . .");
    assert_eq!(marks, "mark A1 sunk A; mark A2 sunk A; mark A3 sunk A; mark B1 sunk B");
}

#[test]
fn a_letter_to_the_left_of_the_header_is_a_label() {
    assert_eq!(read("rules size=1x3 fleet=2\n  1 2 3\na M H"), "mark A1 miss; mark A2 hit");
}

#[test]
fn the_games_calls_may_come_before_a_grid() {
    let calls = "Enter Coord: c3\nYOU SUNK MY Patrol Boat!!!\nComputer Guess: b 2\nMISS!!!";
    assert_eq!(read_grid(&format!("{calls}\nM..H.\n.....\n.PP..")), MARKS);
}

#[test]
fn only_an_ocean_grid_may_come_before_the_target_grid() {
    let framed = |rows| format!("___________\n  1 2 3 4 5\n{rows}\n___________\n");
    let (ocean, target) = (framed("a B H B\nb\nc       P P"), framed("a M     H\nb\nc   P P"));
    let both = format!("{ocean}{target}");
    assert_eq!(read_grid(&both), MARKS);
    assert_eq!(read_grid(&format!("{ocean}# target\n{target}")), MARKS);
    assert_eq!(read_grid(both.trim_start_matches(['_', '\n', ' '])), MARKS);
    assert_eq!(read_grid(&format!("{ocean}{}", framed("a\nb\nc"))), "");
    for (refused, cause) in [
        (format!("{target}{ocean}"), "a second grid"),
        (format!("{ocean}{ocean}{target}"), "a second grid"),
        (format!("{ocean}A2 miss\n{target}"), "before a grid"),
        (format!("{ocean}#3 A2 miss\n{target}"), "before a grid"),
    ] {
        assert!(read_grid(&refused).contains(cause), "{refused}");
    }
}

#[test]
fn shots_may_follow_a_grid() {
    assert_eq!(read_grid("M..H.\n.....\n.PP..\nA3 hit"), format!("{MARKS}; A3 hit"));
}

#[test]
fn the_games_prompt_and_a_legend_may_follow_a_grid() {
    assert_eq!(read_grid("M..H.\n.....\n.PP..\nM = miss, H = hit\nEnter Coord:"), MARKS);
}

#[test]
fn a_grid_that_could_be_read_two_ways_is_refused() {
    let cases = [
        ("a M     H\nb\nc   P P", "line 2 (`a M     H`): the row has 2 cells, not 5"),
        ("1 2 3 4 5\na M H\nb\nc P P", "line 3 (`a M H`): the row has 2 cells, not 5"),
        ("M,.,H,.\n.,.,.,.,.\n.,P,P,.,.", "line 2 (`M,.,H,.`): the row has 4 cells"),
        (",1,2,3,4,5\nA,miss,,,,\nB,,hit,,,\nC,,,,,", "write one sign in each cell"),
        ("M..H..\n.....\n.PP..", "line 2 (`M..H..`): the row has 6 cells"),
        ("  1 2 3 4 5\na M    H\nb\nc", "line 3 (`a M    H`): `H` is not under a column"),
        (
            "  1 2 3 4 5\na . M . H\nb . . . . .\nc . . . . .",
            "line 3 (`a . M . H`): the row has 4 cells",
        ),
        (",1,2,3,4,5\na,H(P),M,M,M,\nb\nc", "line 3 (`a,H(P),M,M,M,`): `P` is not under"),
        (",1,2,3,4,5\na,,M,M,M,M,M\nb\nc", "line 3 (`a,,M,M,M,M,M`): `M` is not under"),
        ("  1 2 3 4 5\na M\nb", "line 4 (`b`): the grid that ends here has 2 rows"),
        ("  1 2 3 4 5\na M\na H\nc", "line 3 (`a M`): `a` is not under"),
        ("  1 2 3 4 5 6\na M\nb\nc", "line 2 (`1 2 3 4 5 6`): the grid has 6 columns"),
        ("  1 2 3 4 5\na\nb\nc\n  1 2 3 4 5\na M\nb\nc", "line 6 (`1 2 3 4 5`): a second grid"),
        ("  1 2 x 4 5\na M     H\nb\nc   P P", "has 4 rows"),
        ("  1 2 4 4 5\na M     H\nb\nc   P P", "has 4 rows"),
        ("A2 mis\nM..H.\n.....\n.PP..", "line 2 (`A2 mis`): `mis` is not an answer"),
        ("Grid (X = miss, M = mine)\nM..X.\n.....\n.PP..", "a legend gives"),
        ("A2 miss\nM..H.\n.....\n.PP..", "line 2 (`A2 miss`): a shot cannot come before"),
        ("M..H.\n.....\n.PP..\nA3 hti", "line 5 (`A3 hti`): `hti` is not an answer"),
    ]
    .map(|(grid, cause)| (format!("{RULES}{grid}"), cause));
    assert_all_refused(cases.iter().map(|(text, cause)| (&**text, *cause)));
}

#[test]
fn a_sign_with_two_common_meanings_is_asked_about() {
    for (grid, asked) in [
        (";1;2;3;4;5\na;.;;;H;\nb\nc", "."),
        ("  1 2 3 4 5\na -\nb\nc H", "-"),
        ("~..H.\n.....\n.PP..", ".~"),
        ("M..O.\n.....\n.PP..", "O"),
        ("X..X.\n.....\n.PP..", "X"),
        ("MH.X.\n.....\n.PP..", "X"),
        ("Mx.X.\n.....\n.PP..", "Xx"),
        ("M**..\n.....\n.....", "*"),
        ("🌊🌊🌊💥🌊\n🌊🌊🌊🌊🌊\n🌊PP🌊🌊", "🌊"),
        ("  1 2 3 4 5\na M # #\nb\nc", "#"),
        ("#..M.\n.....\n.....", "#"),
        ("0-000\n0X000\n00000", "-0X"),
        ("1 0 0 2 0\n0 0 0 0 0\n0 0 0 0 0", "012"),
        ("ooxoo\nooooo\nooooo", "ox"),
        ("MPPP.\n.....\n.....", "P"),
    ] {
        let question = reading(&format!("{RULES}{grid}")).map_err(|it| it.question);
        let signs = asked.chars().collect();
        assert_eq!(
            question,
            Err(Some(ImportQuestion::Signs { signs })),
            "{grid}: {}",
            read_grid(grid)
        );
    }
}

#[test]
fn the_options_legend_wins_over_the_files() {
    let options = Options { legend: "x=miss".parse().unwrap(), ..Options::default() };
    let text = format!("{RULES}legend x=hit o=hit\nX..O.\n.....\n.PP..");
    assert_eq!(read_with(&text, &options), MARKS);
    assert!(read_grid("legend x=splash").contains("a legend gives each sign one meaning"));
}

#[test]
fn hits_that_could_be_a_whole_ship_are_asked_about() {
    for grid in [".HHH.\n.....\n.....", "HHM..\n.....\n.....", "..H..\n..H..\n..M.."] {
        let text = format!("{RULES}{grid}");
        assert!(read(&text).contains("--reveal silent"), "{grid}");
        for reveal in ["reveal=silent", "reveal=cells"] {
            let options = Options { rules: reveal.parse().unwrap(), ..Options::default() };
            assert!(read_with(&text, &options).starts_with("mark A"), "{grid}");
        }
    }
    assert_eq!(read_grid(".HH..\n.....\n....."), "mark A2 hit; mark A3 hit");
}

#[test]
fn two_sides_grids_need_a_choice() {
    let text = format!("{RULES}## Red\nM..H.\n.....\n.PP..\n\n## Blue\nM....\n.....\n.....");
    assert!(read(&text).contains("--side 'Red'"), "{}", read(&text));
    assert_eq!(read_with(&text, &side("red")), MARKS);
    assert_eq!(read_with(&text, &side("blue")), "mark A1 miss");
}

#[test]
fn the_widest_printed_grid_reads_back() {
    let log = "A9 miss; A10 hit; H11 miss; M1 hit; M2 miss; Z26 miss";
    let position = position("size=26x26", log);
    assert_eq!(printed_and_read(&position).history(), position.history());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_printed_grid_reads_back(position in positions()) {
        let symbols = |position| target_grid(position).map(|&mark| Mark::symbol(mark));
        let again = printed_and_read(&position);
        prop_assert_eq!(symbols(&again), symbols(&position));
    }
}
