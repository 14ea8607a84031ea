"""The Gymnasium environment, and its native vector form."""

from collections.abc import Sequence
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._engine import Batch, Episode, Position

Observation = NDArray[np.float32]
Flags = NDArray[np.bool_]
Info = dict[str, Any]

# Gymnasium's seeds have no upper limit, and the engine's have 64 bits.
SEEDS = 2**64


class BattleshipEnv(gymnasium.Env[Observation, SupportsIndex]):
    """Sink one fleet in as few shots as you can.

    An action is `row * columns + column`, and its reward is -1. `info["action_mask"]` marks the
    cells not yet shot. Any other action is wasted, and the episode is truncated once as many have
    been wasted as the board has cells.

    An observation is planes by rows by columns, and `planes` names them:

    - "water": the misses and the islands.
    - "struck": the hits.
    - "sunk": the shots that sank a ship, and its other cells if the rules reveal them.
    - "named", under Salvo: the cells that get no answer until their volley is complete.
    - "odds", if asked for: the chance of a ship.

    Args:
        rules: A preset, or the text of a rules line.
        defender: fair, greedy, evil or nightmare.
        placement: How the fair defender draws its fleet, as `--placement` names it.
        islands: So many cells, drawn anew for each episode, are known to be water.
        odds: Whether the observation has the odds.
        render_mode: With "ansi", `render` gives the grid as text.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 4}

    def __init__(
        self,
        rules: str = "classic",
        defender: str = "fair",
        *,
        placement: str = "uniform",
        islands: int = 0,
        odds: bool = False,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise ValueError(f"the only render mode is 'ansi', not {render_mode!r}")
        self._episode = Episode(rules, defender, placement, islands, odds)
        self._is_seeded = False
        self.render_mode = render_mode
        self.planes = self._episode.planes
        _, rows, self._columns = shape = self._episode.shape
        self.observation_space = Box(0.0, 1.0, shape, np.float32)
        self.action_space = Discrete(rows * self._columns)

    @property
    def position(self) -> Position:
        """The answers so far, in full."""
        return self._episode.position

    def action(self, cell: str) -> int:
        """The action that shoots at a cell such as "E5"."""
        row, column = self.position.index(cell)
        return row * self._columns + column

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Begins an episode. A seed fixes this one and all that follow."""
        super().reset(seed=seed)
        goes_on = seed is None and self._is_seeded
        observation, mask = self._episode.reset(None if goes_on else self.np_random_seed % SEEDS)
        self._is_seeded = True
        return observation, {"action_mask": mask}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        """Shoots at one cell."""
        if not self._is_seeded:
            raise gymnasium.error.ResetNeeded("call reset before step")
        episode = self._episode
        observation, mask = episode.step(action)
        return observation, -1.0, episode.terminated, episode.truncated, {"action_mask": mask}

    def render(self) -> Any:
        """The shooter's grid as text, if the render mode is "ansi"."""
        return str(self.position) if self.render_mode else None


class BattleshipVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Many `BattleshipEnv`s that step in one native call, with the same keyword arguments.

    It plays just as Gymnasium's `SyncVectorEnv` of them would: the step after an episode's last
    ignores its action, has no reward, and begins the next.
    """

    metadata = {**BattleshipEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs: int = 1, **settings: Any) -> None:
        model = BattleshipEnv(**settings)
        self._batch = Batch(model._episode, num_envs)
        self._is_seeded = False
        self.num_envs = num_envs
        self.render_mode = model.render_mode
        self.planes = model.planes
        self.single_observation_space = model.observation_space
        self.single_action_space = model.action_space
        self.observation_space = batch_space(model.observation_space, num_envs)
        self.action_space = batch_space(model.action_space, num_envs)

    @property
    def positions(self) -> list[Position]:
        """Each environment's answers so far, in full."""
        return self._batch.positions()

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Begins every episode. With one seed, environment `i` gets `seed + i`."""
        if options and "reset_mask" in options:
            raise ValueError("reset_mask is not supported; an episode that ends resets itself")
        seeds: Sequence[int | None] = [None] * self.num_envs
        if isinstance(seed, Sequence):
            seeds = seed
        elif seed is not None or not self._is_seeded:
            super().reset(seed=seed)
            first = self.np_random_seed or 0
            seeds = [(first + index) % SEEDS for index in range(self.num_envs)]
        observations, masks = self._batch.reset(seeds)
        self._is_seeded = True
        return observations, self._info(masks)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], Flags, Flags, Info]:
        """Shoots at one cell in each environment."""
        if not self._is_seeded:
            raise gymnasium.error.ResetNeeded("call reset before step")
        actions = np.asarray(actions)
        if actions.ndim != 1 or actions.dtype.kind not in "iu":
            raise ValueError("the actions are one whole number for each environment")
        outcome = self._batch.step(actions.astype(np.int64, copy=False))
        (observations, masks), rewards, terminated, truncated = outcome
        return observations, rewards, terminated, truncated, self._info(masks)

    def render(self) -> Any:
        """Each shooter's grid as text, if the render mode is "ansi"."""
        return tuple(map(str, self.positions)) if self.render_mode else None

    def _info(self, masks: NDArray[np.int8]) -> Info:
        return {"action_mask": masks, "_action_mask": np.ones(self.num_envs, np.bool_)}
