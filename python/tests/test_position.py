import copy
import doctest
import itertools
import pickle
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import evil_battleship as eb

DATA = Path(__file__).parent / "data"


@pytest.mark.parametrize("documented", [eb, eb.Position, eb.Odds, eb.Prior, eb.Game, eb.verify])
def test_the_docstrings_examples_are_true(documented):
    test = doctest.DocTestParser().get_doctest(documented.__doc__, vars(eb).copy(), "", "", 0)
    result = doctest.DocTestRunner().run(test)
    assert result.attempted and not result.failed


def test_the_empty_classic_board_has_its_known_count():
    odds = eb.Position().odds()
    assert (odds.exact, odds.layouts, odds.probability_error) == (True, 30_093_975_536, 0)
    assert odds.probability.sum() == pytest.approx(17)


def test_odds_are_rows_by_columns_and_agree_with_listing_every_layout():
    across = [
        {(r, c + i) for i in range(n)} for n in (3, 2) for r in range(3) for c in range(6 - n)
    ]
    down = [{(r + i, c) for i in range(n)} for n in (3, 2) for r in range(4 - n) for c in range(5)]
    fleets = [a | b for a, b in itertools.product(across + down, repeat=2) if len(a) > len(b)]
    fitting = [f for f in fleets if len(f) == 5 and (0, 3) in f and (1, 0) not in f]
    covering = np.array([[sum((r, c) in f for f in fitting) for c in range(5)] for r in range(3)])

    position = eb.Position("size=3x5 fleet=3,2 reveal=silent", [("A4", "hit"), ("b 1", "Miss!")])
    odds = position.odds()
    assert odds.layouts == len(fitting)
    assert odds.probability == pytest.approx(covering / len(fitting))
    assert odds.covering("C2") == covering[position.index("C2")] == covering[2, 1]
    assert sorted(cell for cell, _ in odds.ranked()) == position.open_cells


def test_a_count_too_large_to_be_exact_is_still_an_int():
    fleet = ",".join(f"{letter}1" for letter in "ABCDEFGIJKLNOPQRSTUVWXYZ")
    odds = eb.Position(f"fleet={fleet}").odds()
    assert not odds.exact and odds.covering("A1") is None
    assert isinstance(odds.layouts, int) and odds.layouts > 2**128


def test_rules_are_a_preset_or_a_line_with_or_without_its_first_word():
    assert (
        eb.Position("sea8") == eb.Position("rules sea8") == eb.Position(eb.Position("sea8").rules)
    )
    assert eb.Position("sea8") != eb.Position("sea9")


@pytest.mark.parametrize(
    ("cell", "answer", "cause"),
    [
        ("K1", "miss", "K is not a valid row"),
        ("", "miss", "no cell was given"),
        ("A1", "splosh", "`splosh` is not an answer"),
        ("A1", "hit Z", "names no ship"),
        ("A1", "\ud800", "surrogates"),
        ("E5", "hit", "`E5 hit` cannot be true after `E5 miss`"),
        ("E6", "sunk P E5-E6", "cannot be true"),
    ],
)
def test_a_refused_answer_names_its_cause_and_changes_nothing(cell, answer, cause):
    position = eb.Position("classic", [("E5", "miss")])
    with pytest.raises(ValueError, match=cause):
        position.record(cell, answer)
    assert position.shots == [("E5", "miss")]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: eb.Position("clasic"), "not a known preset"),
        (lambda: eb.Position("size=3x3 fleet=3,2,2 touch=corners"), "cannot fit"),
        (lambda: eb.Position.from_log("E5 miss\nE6 mis"), "line 2"),
        (lambda: eb.Position().odds(eb.Prior.people("sea8")), "another board"),
        (lambda: eb.Prior.learn("classic", ["C:A1-A5"]), "the Battleship is missing"),
        (lambda: eb.Prior.from_profile("classic", "{}"), "the profile is damaged"),
        (lambda: eb.Position().sample(-1), "out of range"),
        (lambda: eb.Position().best_shot(seed=2**64), "out of range"),
    ],
)
def test_other_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_a_lie_says_which_answers_conflict():
    with pytest.raises(eb.LieError) as caught:
        eb.verify("rules fleet=P2\nA1 hit\nA2 miss\nE5 miss\nB1 miss")
    lie = pickle.loads(pickle.dumps(caught.value))
    assert (lie.shot, lie.conflicts_with) == (("B1", "miss"), [("A1", "hit"), ("A2", "miss")])


def test_samples_repeat_by_seed_and_are_even():
    position = eb.Position("size=3x3 fleet=3,2", [("B2", "hit")])
    kinds = position.odds().layouts
    layouts = position.sample(400 * kinds, seed=1)
    assert position.sample(9, seed=1) == layouts[:9] != position.sample(9, seed=2)
    counts = Counter(layouts).values()
    assert len(counts) == kinds and all(320 < count < 480 for count in counts)
    assert position.sample(0) == []


@pytest.mark.parametrize("clone", [eb.Position.copy, copy.copy, copy.deepcopy])
def test_a_copy_changes_on_its_own(clone):
    position = eb.Position("hasbro", [("E5", "hit C")])
    other = clone(position)
    assert other == position
    other.record("A1", "miss")
    assert len(position.shots) == 1


@pytest.mark.parametrize(
    "rules", ["salvo", "russian", "reveal=sunk islands=C3,D4", "fleet=S1,A2,A2 reveal=hits"]
)
def test_every_position_of_a_game_survives_a_pickle(rules):
    game = eb.Game.solo(rules, seed=1)
    while game.to_move is not None:
        game.play("hunt")
        position = game.position(0)
        restored = pickle.loads(pickle.dumps(position))
        assert (restored, restored.to_log()) == (position, position.to_log())


def test_a_pickle_of_format_1_opens_and_a_newer_one_is_refused():
    position = pickle.loads((DATA / "position-format-1.pickle").read_bytes())
    assert position.rules == "size=8x9 fleet=S3,P2 touch=none reveal=cells islands=H9"
    assert position.shots == [("E5", "miss"), ("B2", "hit"), ("B3", "sunk P B2-B3")]
    with pytest.raises(ValueError, match="format 2"):
        position.__setstate__((2, "rules classic"))


def test_a_notebook_gets_a_heat_map():
    position = eb.Position("size=1x5 fleet=P2", [("A2", "miss")])
    table = ElementTree.fromstring(f"<div>{position._repr_html_()}</div>")
    assert [cell.text for cell in table.iter("td")] == [".", "M", "50", "!!", "50"]
    assert table.find("p").text.startswith("2 layouts")


def test_a_small_chance_is_not_taken_for_markup():
    html = eb.Position("size=26x26 fleet=1")._repr_html_()
    assert ElementTree.fromstring(f"<div>{html}</div>").find(".//td").text == "<1"
