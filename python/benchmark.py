#!/usr/bin/env python3
"""Steps a second beside popgym's and OpenSpiel's Battleship, and `odds()` beside Rust's.

    pip install ./python popgym open-spiel
    python python/benchmark.py

Each environment has the classic board and fleet, and shoots its cells in a random order that is
drawn beforehand. Placing the fleets is timed too. All times are processor time, and each figure is
the median of rounds in which the contenders take turns.
"""

import statistics
import subprocess
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import pyspiel
from popgym.envs.battleship import Battleship

import evil_battleship as eb

ROUNDS = 5
GAMES = 1024
VECTOR_SIZE = 256
SHIPS = [5, 4, 3, 3, 2]
ORDERS = np.random.default_rng(0).permuted(np.tile(np.arange(100), (GAMES, 1)), axis=1)
# The presets whose odds are timed, and in how many games, at every shot.
ODDS_GAMES = {"classic": 20, "hasbro": 20, "sea8": 4, "russian": 1}


def play_single(env: gymnasium.Env[Any, Any], orders: list[list[Any]]) -> int:
    steps = 0
    for order in orders:
        env.reset()
        for action in order:
            steps += 1
            if env.step(action)[2]:
                break
    return steps


def play_vector(envs: gymnasium.vector.VectorEnv[Any, Any, Any]) -> int:
    """Counts shots, and so not the steps that only begin an episode."""
    envs.reset()
    steps = 0
    # Any 100 steps in a row name each cell once, so no episode wastes a shot.
    for actions in np.tile(ORDERS[:VECTOR_SIZE].T, (20, 1)):
        steps -= int(envs.step(actions)[1].sum())
    return steps


def play_open_spiel(game: Any, orders: list[list[int]]) -> int:
    """Both sides shoot, and nothing is observed. Its first 100 actions are the shots."""
    steps, rng = 0, np.random.default_rng(0)
    for order in orders:
        state = game.new_initial_state()
        for luck in rng.random(2 * len(SHIPS)):
            places = state.legal_actions()
            state.apply_action(places[int(luck * len(places))])
        for action in (action for action in order for _side in range(2)):
            if state.is_terminal():
                break
            state.apply_action(action)
            steps += 1
    return steps


def steps_per_second(play: Callable[[], int]) -> float:
    start = time.process_time()
    return play() / (time.process_time() - start)


def compare_environments() -> None:
    orders = ORDERS.tolist()
    pairs = [[divmod(action, 10) for action in order] for order in orders]
    ships = str(SHIPS).replace(", ", ";")
    spiel = pyspiel.load_game(
        "battleship",
        {
            "ship_sizes": ships,
            "ship_values": ships,
            "num_shots": 100,
            "allow_repeated_shots": False,
        },
    )
    ours = partial(gymnasium.make, "EvilBattleship-v0")
    vector = gymnasium.make_vec("EvilBattleship-v0", VECTOR_SIZE)
    contenders: dict[str, Callable[[], int]] = {
        "popgym": partial(play_single, Battleship(10, SHIPS), pairs),
        "OpenSpiel": partial(play_open_spiel, spiel, orders[:16]),
        "fair": partial(play_single, ours(), orders),
        f"fair, vector of {VECTOR_SIZE}": partial(play_vector, vector),
        "evil": partial(play_single, ours(defender="evil"), orders[:128]),
        "fair, with odds": partial(play_single, ours(odds=True), orders[:16]),
    }
    rounds = [[steps_per_second(play) for play in contenders.values()] for _ in range(ROUNDS)]
    rates = np.median(rounds, axis=0)
    print(f"{'environment':22}{'steps a second':>16}{'times popgym':>14}")
    for name, rate in zip(contenders, rates, strict=True):
        print(f"{name:22}{rate:16,.0f}{rate / rates[0]:14.2f}")


def positions_of(preset: str, games: int) -> list[eb.Position]:
    positions = []
    for seed in range(games):
        game = eb.Game.solo(preset, seed=seed)
        while game.to_move is not None:
            positions.append(game.position(0))
            game.play("density")
    return positions


def seconds_in_python(positions: list[eb.Position]) -> float:
    start = time.process_time()
    for position in positions:
        _ = position.odds().probability
    return time.process_time() - start


def seconds_in_rust(positions: list[eb.Position]) -> float:
    command = ["cargo", "bench", "--quiet", "--package", "evil-battleship-python"]
    logs = "\n".join(position.to_log() for position in positions)
    return float(subprocess.check_output(command, input=logs, text=True, cwd=Path(__file__).parent))


def compare_odds() -> None:
    print(f"\n{'odds':10}{'positions':>10}{'Rust (us)':>12}{'Python (us)':>12}{'ratio':>8}")
    for preset, games in ODDS_GAMES.items():
        positions = positions_of(preset, games)
        rounds = [(seconds_in_rust(positions), seconds_in_python(positions)) for _ in range(ROUNDS)]
        rust, python = np.median(rounds, axis=0) * 1e6 / len(positions)
        ratio = statistics.median(python / rust for rust, python in rounds)
        print(f"{preset:10}{len(positions):10}{rust:12.0f}{python:12.0f}{ratio:8.2f}")


if __name__ == "__main__":
    compare_environments()
    compare_odds()
