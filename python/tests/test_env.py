import copy

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import evil_battleship as eb

NAME = "EvilBattleship-v0"
SETTINGS = [
    {},
    {"rules": "hasbro", "defender": "evil"},
    {"rules": "sea8", "placement": "largest-first"},
    {"rules": "size=4x5 fleet=3,2 turns=salvo", "defender": "greedy", "odds": True},
    {"rules": "size=3x5 fleet=2,2 reveal=silent touch=corners", "islands": 3, "odds": True},
    {"rules": "size=4x4 fleet=3", "defender": "nightmare", "render_mode": "ansi"},
    {"rules": "size=3x4 fleet=2,2 turns=salvo", "render_mode": "rgb_array"},
]


def sweep(env, seed):
    """The last observation of an episode that shoots the open cells in order."""
    observation, info = env.reset(seed=seed)
    terminated = False
    while not terminated:
        observation, reward, terminated, truncated, info = env.step(info["action_mask"].argmax())
        assert reward == -1 and not truncated and observation in env.observation_space
    return observation


@pytest.mark.parametrize("settings", SETTINGS)
def test_it_passes_gymnasiums_check(settings):
    check_env(gymnasium.make(NAME, **settings).unwrapped)


@pytest.mark.parametrize("settings", SETTINGS)
def test_the_planes_show_the_answers(settings):
    env = eb.BattleshipEnv(**settings)
    planes, position = dict(zip(env.planes, sweep(env, 1), strict=True)), env.position
    assert position.is_over
    for cell, answer in position.shots:
        at = position.index(cell)
        assert (planes["water"][at], planes["struck"][at]) == (answer == "miss", answer != "miss")
    is_silent = "reveal=silent" in position.rules
    assert planes["sunk"].any() != is_silent
    assert (planes["sunk"] == planes["struck"]).all() == ("reveal=cells" in position.rules)


def test_a_seed_fixes_a_run_of_episodes_that_differ():
    env = gymnasium.make(NAME)
    first, again, other = ([sweep(env, seed), sweep(env, None)] for seed in (2**70, 2**70, 1))
    assert data_equivalence(first, again)
    assert not data_equivalence(first, other) and not data_equivalence(*first)


@pytest.mark.parametrize("make", [eb.BattleshipEnv, eb.BattleshipVectorEnv])
def test_a_generator_that_is_assigned_decides_the_fleets(make):
    env = make()

    def fleet(seed):
        env.np_random = np.random.default_rng(seed)
        env.reset()
        for action in range(50):
            observation = env.step(action if make is eb.BattleshipEnv else [action])[0]
        return observation.tobytes()

    fleets = [fleet(seed) for seed in (1, 2, 3, 1)]
    assert len(set(fleets)) == 3 and fleets[0] == fleets[3]


def test_it_gives_what_stable_baselines_asks_for():
    env = gymnasium.make(NAME, render_mode="rgb_array", rules="size=2x3 fleet=3")
    env.reset(seed=0)
    before = env.render()
    env.step(np.array(4))
    masks, after = env.get_wrapper_attr("action_masks")(), env.render()
    assert masks.dtype == bool and masks.tolist() == [True] * 4 + [False, True]
    assert (after.dtype, after.shape) == (np.uint8, (64, 96, 3))
    rows, columns, _ = (after != before).nonzero()
    assert (set(rows // 32), set(columns // 32)) == ({1}, {1})


def test_the_last_plane_has_the_exact_odds():
    env = eb.BattleshipEnv("size=4x6 fleet=3,2", odds=True)
    env.reset(seed=0)
    assert env.action("B3") == 8
    observation = env.step(8)[0]
    assert [cell for cell, _ in env.position.shots] == ["B3"]
    assert observation[-1] == pytest.approx(env.position.odds().probability)


def test_a_volley_is_answered_only_when_it_is_complete():
    env = eb.BattleshipEnv("salvo")
    env.reset(seed=0)
    for action in range(4):
        observation, *_, info = env.step(action)
    assert observation.sum(axis=(1, 2)).tolist() == [0, 0, 0, 4]
    assert info["action_mask"].sum() == 96
    observation = env.step(4)[0]
    assert (observation[:2].sum(), observation[3].sum()) == (5, 0)


def test_wasted_shots_change_nothing_until_they_end_the_episode():
    env = eb.BattleshipEnv("size=2x3 fleet=2 islands=A1")
    start, info = env.reset(seed=0)
    assert info["action_mask"].tolist() == [0, 1, 1, 1, 1, 1]
    steps = [env.step(0) for _ in range(6)]
    assert all((step[0] == start).all() and step[1] == -1 for step in steps)
    assert [step[3] for step in steps] == [False] * 5 + [True]


def test_a_deep_copy_plays_on_alone():
    env = gymnasium.make(NAME)
    env.reset(seed=0)
    env.step(0)
    assert data_equivalence(copy.deepcopy(env).step(1), env.step(1))


@pytest.mark.parametrize("seed", [5, [9, 2, 4]])
@pytest.mark.parametrize("limit", [{}, {"max_episode_steps": 11}])
@pytest.mark.parametrize("settings", SETTINGS)
def test_the_native_vector_plays_as_gymnasiums_own_would(settings, limit, seed):
    settings = settings | limit
    native, plain = (gymnasium.make_vec(NAME, 3, mode, **settings) for mode in (None, "sync"))
    assert isinstance(native, eb.BattleshipVectorEnv)
    assert native.observation_space == plain.observation_space
    assert data_equivalence(native.reset(seed=seed), plain.reset(seed=seed), exact=True)
    native.action_space.seed(0)
    for _ in range(250):
        actions = native.action_space.sample()
        assert data_equivalence(native.step(actions), plain.step(actions), exact=True)
    assert native.positions == list(plain.get_attr("position"))
    assert np.array_equal(native.action_masks(), plain.call("action_masks"))
    if "render_mode" in settings:
        assert data_equivalence(native.render(), plain.render(), exact=True)
    assert data_equivalence(native.reset(), plain.reset(), exact=True)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"defender": "kind"}, "not a known defender"),
        ({"defender": "evil", "placement": "largest-first"}, "only to the fair defender"),
        ({"placement": "learner"}, "needs earlier games"),
        ({"rules": "size=3x3 fleet=3,2,2 touch=corners"}, "cannot fit"),
        ({"islands": 84}, "at most 83 islands"),
        ({"max_episode_steps": 0}, "at least 1"),
        ({"render_mode": "human"}, "the render modes are"),
        ({"num_envs": 0}, "num_envs is from 1"),
        ({"num_envs": 10**12}, "num_envs is from 1"),
    ],
)
def test_bad_settings_name_their_cause(settings, cause):
    with pytest.raises(ValueError, match=cause):
        eb.BattleshipVectorEnv(**settings)


@pytest.mark.parametrize("actions", [[0, 100], [0, -1], [0], [[0, 1]], [0.5, 1]])
def test_bad_actions_change_nothing(actions):
    envs = eb.BattleshipVectorEnv(2)
    envs.reset(seed=0)
    with pytest.raises(ValueError, match="action"):
        envs.step(np.array(actions))
    assert [position.shots for position in envs.positions] == [[], []]


def test_one_environment_refuses_a_bad_action_and_a_step_after_the_end():
    env = eb.BattleshipEnv()
    env.reset(seed=0)
    with pytest.raises(ValueError, match="from 0 to 99, not 100"):
        env.step(100)
    sweep(env, 0)
    with pytest.raises(ValueError, match="call reset"):
        env.step(0)
