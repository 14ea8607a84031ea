#!/usr/bin/env python3
"""Trains two of Stable-Baselines3's agents on a small board, and counts the shots that they take.

pip install ./python stable-baselines3 sb3-contrib
python python/examples/train.py [STEPS]
"""

import statistics
import sys
from collections.abc import Callable
from typing import Any

import gymnasium
from sb3_contrib import MaskablePPO
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

import evil_battleship as eb

RULES = "size=5x5 fleet=3,2"
GAMES = 200


def report(name: str, act: Callable[[eb.BattleshipEnv, Any], int]) -> None:
    """Every agent meets the same fleets."""
    env, shots = eb.BattleshipEnv(RULES), []
    for seed in range(GAMES):
        observation, _ = env.reset(seed=seed)
        steps, is_over = 0, False
        while not is_over:
            observation, _, terminated, truncated, _ = env.step(act(env, observation))
            steps, is_over = steps + 1, terminated or truncated
        shots.append(steps)
    error = statistics.stdev(shots) / GAMES**0.5
    print(f"{name}: {statistics.mean(shots):.1f} steps a game, with standard error {error:.1f}")


def main(steps: int) -> None:
    def environments() -> Any:
        return make_vec_env("EvilBattleship-v0", n_envs=8, seed=0, env_kwargs={"rules": RULES})

    anywhere = gymnasium.spaces.Discrete(25, seed=0)
    report("Random", lambda env, _: int(anywhere.sample(env.action_masks().astype("int8"))))

    # PPO has to learn not to repeat a shot. MaskablePPO is told, by `action_masks`.
    plain = PPO("MlpPolicy", environments(), n_steps=256, seed=0).learn(steps)
    report("PPO", lambda _, seen: int(plain.predict(seen)[0]))

    masked = MaskablePPO("MlpPolicy", environments(), n_steps=256, seed=0).learn(steps)
    report(
        "MaskablePPO",
        lambda env, seen: int(masked.predict(seen, action_masks=env.action_masks())[0]),
    )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 50_000)
