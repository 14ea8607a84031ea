use proptest::prelude::*;

use crate::notation::Transcript;
use crate::notation::tests::read;
use crate::position::{Mark, Position, target_grid};
use crate::rules::RulesSpec;
use crate::testing::{position, positions, seeded};

const RULES: &str = "rules size=3x5 fleet=B3,P2\n";
const MARKS: &str = "mark A1 miss; mark A4 hit; mark C2 sunk P; mark C3 sunk P";

fn read_grid(grid: &str) -> String {
    read(&format!("{RULES}{grid}"))
}

fn printed_and_read(position: &Position) -> Position {
    let text = format!("rules {}\n{}", position.rules(), target_grid(position));
    Transcript::read(&text, RulesSpec::default()).unwrap().position().unwrap()
}

#[test]
fn a_grid_may_be_pasted_in_many_ways() {
    for grid in [
        "___________\n  1 2 3 4 5\na M     H\nb\nc   P P\n___________",
        "My shots\n\n    1 2 3 4 5\n  A m . . h .\n  B . . . . .\n  C . p p . .\n\n",
        "1 2 3 4 5\na M     H\nb\nc   P P",
        "1  2  3  4  5\na M        H\nb\nc    P  P",
        "1  2  3  4  5\na  M        H\nb\nc     P  P",
        "1 2 3 4 5\na M . . H .\nb . . . . .\nc . P P . .\n1 2 3 4 5",
        "a: M . . H . # first\nb: . . . . .\nc: . P P . .",
        "M . . H .\n. . . . .\n. P P . .",
        "M - - H -\n- - - - -\n- P P - -",
        "M..H.\n.....\n.PP..",
        "м..х.\n.....\n.pp..",
        "m..x.\n.....\n.pp..",
        "💦⬜️⬜️🔥⬜️\n⬜️⬜️⬜️⬜️⬜️\n⬜️PP⬜️⬜️",
        "  1  2  3  4  5\na 🌊       💥\nb\nc    P  P",
        "  1  2  3  4  5\nA ○  ·  · [✕] ·\nB ~  ~  ~  ~  ·\nC ~  P  P  ~  ·",
        " 12345\naM..H.\nb.....\nc.PP..",
        "1 2 3 4 5\nM     H\n\n  P P\n",
        "sep=,\n,1,2,3,4,5\nA,M,,,H,\nB,,,,,\nC,,P,P,,",
        "row;1;2;3;4;5\n\"a\";\"M\";;;\"H\"\nb\nc;;P;P",
        "1,2,3,4,5\nA,M,,,H\nB\nC,,P,P",
        "M,,,H,\n,,,,\n,P,P,,",
        "\t1\t2\t3\t4\t5\na\tM\t\t\tH\nb\nc\t\tP\tP",
        "| | 1 | 2 | 3 | 4 | 5 |\n|-|-|-|-|-|-|\n| **A** | M | | | H | |\n| **B** |\n| **C** | | P | P | | |",
        "    1 2 3 4 5\n  +-----------+\na | M     H   | \nb |           |\nc |   P P     |\n  +-----------+",
        "  1 2 3 4 5\na M . . H . a\nb . . . . . b\nc . P P . . c",
        "  1 2 3 4 5\nа M     H\nб\nв   P P",
    ] {
        assert_eq!(read_grid(grid), MARKS, "{grid}");
    }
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
    let both = format!("{ocean}{target}Enter Coord:");
    assert_eq!(read_grid(&both), MARKS);
    assert_eq!(read_grid(&format!("{ocean}# target\n{target}")), MARKS);
    assert_eq!(read_grid(both.trim_start_matches(['_', '\n', ' '])), MARKS);
    assert_eq!(read_grid(&format!("{ocean}{}", framed("a\nb\nc"))), "");
    for refused in [
        format!("{target}{ocean}"),
        format!("{ocean}{ocean}{target}"),
        format!("{ocean}A2 miss\n{target}"),
        format!("{ocean}#3 A2 miss\n{target}"),
    ] {
        assert!(read_grid(&refused).contains("a second grid"), "{refused}");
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
    for (grid, said) in [
        ("a M     H\nb\nc   P P", "line 2 (`a M     H`): the row has 2 cells, not 5"),
        ("1 2 3 4 5\na M H\nb\nc P P", "line 3 (`a M H`): the row has 2 cells, not 5"),
        ("M,.,H,.\n.,.,.,.,.\n.,P,P,.,.", "line 2 (`M,.,H,.`): the row has 4 cells"),
        ("M..H..\n.....\n.PP..", "line 2 (`M..H..`): the row has 6 cells"),
        ("  1 2 3 4 5\na M    H\nb\nc", "line 3 (`a M    H`): `H` is not under a column"),
        (";1;2;3;4;5\na;.;;;H;\nb\nc", "line 3 (`a;.;;;H;`): `.` could mean more"),
        ("  1 2 3 4 5\na -\nb\nc H", "line 3 (`a -`): `-` could mean more"),
        (",1,2,3,4,5\na,H(P),M,M,M,\nb\nc", "line 3 (`a,H(P),M,M,M,`): `P` is not under"),
        (",1,2,3,4,5\na,,M,M,M,M,M\nb\nc", "line 3 (`a,,M,M,M,M,M`): `M` is not under"),
        ("~..H.\n.....\n.PP..", "line 2 (`~..H.`): `~` could mean more"),
        ("M..O.\n.....\n.PP..", "line 2 (`M..O.`): `O` is not a mark"),
        ("X..X.\n.....\n.PP..", "line 2 (`X..X.`): `X` could mean more"),
        ("MH.X.\n.....\n.PP..", "line 2 (`MH.X.`): `X` could mean more"),
        ("M🌊🌊💥🌊\n🌊🌊🌊🌊🌊\n🌊PP🌊🌊", "line 2 (`M🌊🌊💥🌊`): `🌊` could mean more"),
        ("  1 2 3 4 5\na M # #\nb\nc", "line 3 (`a M # #`): `#` is not a mark"),
        ("  1 2 3 4 5\na M\nb", "line 4 (`b`): the grid that ends here has 2 rows"),
        ("  1 2 3 4 5\na M\na H\nc", "line 4 (`a H`): the row's label is"),
        ("  1 2 3 4 5 6\na M\nb\nc", "line 2 (`1 2 3 4 5 6`): the grid has 6 columns"),
        ("  1 2 3 4 5\na\nb\nc\n  1 2 3 4 5\na M\nb\nc", "line 6 (`1 2 3 4 5`): a second grid"),
        ("  1 2 x 4 5\na M     H\nb\nc   P P", "line 2 (`1 2 x 4 5`): the header must"),
        ("  1 2 4 4 5\na M     H\nb\nc   P P", "line 2 (`1 2 4 4 5`): the header must"),
        ("A2 mis\nM..H.\n.....\n.PP..", "line 2 (`A2 mis`): `mis` is not an answer"),
        ("A2 miss\nM..H.\n.....\n.PP..", "line 2 (`A2 miss`): a shot cannot come before"),
        ("M..H.\n.....\n.PP..\nA3 hti", "line 5 (`A3 hti`): `hti` is not an answer"),
    ] {
        assert!(read_grid(grid).starts_with(said), "{grid}\n{}", read_grid(grid));
    }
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
