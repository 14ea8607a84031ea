import copy

import pytest

import evil_battleship as eb


def likeliest(position, shots, seed):
    return [cell for cell, _ in position.odds().ranked()[:shots]]


def played(rules, defender, seed):
    game = eb.Game(rules, (defender, "fair"), seed)
    while game.to_move is not None:
        game.play([likeliest, "master"][game.to_move])
    return game.position(game.winner)


@pytest.mark.parametrize("turns", ["alternate", "again", "salvo"])
@pytest.mark.parametrize("defender", ["fair", "greedy", "evil", "nightmare"])
def test_a_function_plays_a_built_in_shooter_to_the_end_and_the_game_repeats(turns, defender):
    rules = f"size=4x4 fleet=3,2 turns={turns}"
    position = played(rules, defender, seed=1)
    assert position.is_over and position.best_shot() is None
    assert position == played(rules, defender, seed=1)


def test_a_placed_fleet_answers_from_its_layout_and_a_copy_plays_on_alone():
    game = eb.Game.solo("size=1x5 fleet=P2")
    game.place(1, "P:A4-A5")
    assert (game.layout(0), game.layout(1)) == (None, "P:A4-A5")
    assert game.fire("a4") == [("A4", "hit")]
    assert copy.copy(game).fire(["A5"]) == [("A5", "sunk P A4-A5")]
    assert game.winner is None


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda game: game.fire("A1"), "this turn has 5 shots, not 1"),
        (lambda game: game.play(lambda *_: ["A1"] * 5), "A1 has already been shot"),
        (lambda game: game.play("genius"), "not a known shooter"),
        (lambda game: game.play(lambda *_: int("mine")), "mine"),
        (lambda game: game.place(0, "C:A1-A5"), "the Battleship is missing"),
        (lambda game: game.position(2), "the sides are 0 and 1"),
    ],
)
def test_a_refusal_names_its_cause_and_costs_no_turn(call, cause):
    game = eb.Game("salvo")
    with pytest.raises(ValueError, match=cause):
        call(game)
    assert (game.to_move, game.position(0).shots) == (0, [])


def test_a_function_may_look_at_the_game_that_calls_it():
    game = eb.Game.solo()
    assert game.play(lambda *_: game.position(0).open_cells[0])[0][0] == "A1"


def test_a_prior_finds_a_favourite_layout():
    rules, favourite = "size=5x5 fleet=S3,P2", "S:A1-A3 P:D5-E5"
    prior, game = eb.Prior.learn(rules, [favourite] * 10), eb.Game.solo(rules)
    game.place(1, favourite)
    assert game.position(0).best_shot(prior=prior) in ["A1", "A2", "A3", "D5", "E5"]
    assert game.play(prior)[0][1] == "hit"
