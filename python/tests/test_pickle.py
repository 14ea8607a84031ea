import pickle
from pathlib import Path

import gymnasium
import pytest
from gymnasium.utils.env_checker import data_equivalence
from test_env import NAME, SETTINGS

import evil_battleship as eb

DATA = Path(__file__).parent / "data"


def through_pickle(value):
    return pickle.loads(pickle.dumps(value))


@pytest.mark.parametrize("vector", [False, True])
@pytest.mark.parametrize("settings", SETTINGS)
def test_an_environment_plays_on_alike_after_a_pickle_at_any_step(settings, vector):
    settings = settings | {"max_episode_steps": 30}
    env = gymnasium.make_vec(NAME, 2, **settings) if vector else gymnasium.make(NAME, **settings)
    assert data_equivalence(through_pickle(env).reset(seed=3), env.reset(seed=3), exact=True)
    env.action_space.seed(0)
    for _ in range(40):
        restored, action = through_pickle(env), env.action_space.sample()
        outcome = env.step(action)
        assert data_equivalence(restored.step(action), outcome, exact=True)
        if not vector and (outcome[2] or outcome[3]):
            assert data_equivalence(restored.reset(), env.reset(), exact=True)


@pytest.mark.parametrize("turns", ["alternate", "again", "salvo"])
@pytest.mark.parametrize("defender", ["fair", "evil", "nightmare"])
@pytest.mark.parametrize("solo", [False, True])
def test_a_game_plays_on_alike_after_a_pickle_at_any_turn(turns, defender, solo):
    rules = f"size=4x5 fleet=3,2,2 turns={turns} islands=A1"
    game = eb.Game.solo(rules, defender, 5) if solo else eb.Game(rules, (defender, "greedy"), 5)
    while game.to_move is not None:
        assert through_pickle(game).play("hunt") == game.play("hunt")
    restored = through_pickle(game)
    assert restored.winner == game.winner
    for side in (0, 1):
        assert restored.position(side) == game.position(side)
        assert restored.layout(side) == game.layout(side)


def test_a_game_of_format_1_opens_whole():
    game = pickle.loads((DATA / "game-format-1.pickle").read_bytes())
    assert game.rules == "size=4x4 fleet=S3,P2 touch=any reveal=cells islands=D4"
    assert game.position(0).shots == [("B2", "miss"), ("C3", "miss")]
    assert (game.layout(1), game.to_move) == ("S:D1-D3 P:A3-A4", 1)
    assert game.fire("A2") == [("A2", "hit")]
    assert game.fire("D1") == [("D1", "miss")]
    with pytest.raises(ValueError, match="format 2"):
        game.__setstate__((2, None))


def test_environments_of_format_1_open_whole():
    env, envs = pickle.loads((DATA / "environments-format-1.pickle").read_bytes())
    assert env.action_masks().nonzero()[0].tolist() == [2, 3, 4, 7, 8, 9, 10, 11]
    env.step(9)
    answers = ["miss", "hit", "sunk P B2-B3", "hit"]
    assert env.position.shots == list(zip(["A1", "B2", "B3", "C2"], answers, strict=True))
    assert env.reset()[1]["action_mask"].sum() == 11

    assert envs.positions[1].shots == [("A2", "miss"), ("A4", "hit")]
    assert envs.step([4, 4])[3].tolist() == [True, True]
    assert envs.step([0, 0])[1].tolist() == [0, 0]
