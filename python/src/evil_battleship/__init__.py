"""Exact Battleship odds, built-in players and a Gymnasium environment.

>>> position = Position("classic")
>>> position.record("E5", "miss")
>>> position.odds().probability.shape
(10, 10)

Importing the package registers the environment "EvilBattleship-v0".
"""

import gymnasium

from ._engine import Game, LieError, Odds, Position, Prior, verify
from .env import BattleshipEnv, BattleshipVectorEnv

__all__ = [
    "BattleshipEnv",
    "BattleshipVectorEnv",
    "Game",
    "LieError",
    "Odds",
    "Position",
    "Prior",
    "verify",
]

gymnasium.register(
    "EvilBattleship-v0",
    entry_point="evil_battleship:BattleshipEnv",
    vector_entry_point="evil_battleship:BattleshipVectorEnv",
)
