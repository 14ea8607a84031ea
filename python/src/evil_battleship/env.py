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
from ._picture import picture

Observation = NDArray[np.float32]
Flags = NDArray[np.bool_]
Info = dict[str, Any]


def _next_seed(generator: np.random.Generator) -> int:
    """Each episode takes all its chance from one such draw."""
    return int(generator.bit_generator.random_raw())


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
        render_mode: With "ansi", `render` gives the grid as text, and with "rgb_array" as pixels.
    """

    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}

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
        if render_mode not in (None, "ansi", "rgb_array"):
            raise ValueError(f"the render modes are 'ansi' and 'rgb_array', not {render_mode!r}")
        self._episode = Episode(rules, defender, placement, islands, odds)
        self._has_begun = False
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
        """Begins an episode. A seed, or `np_random`, fixes this one and all that follow."""
        super().reset(seed=seed)
        observation, mask = self._episode.reset(_next_seed(self.np_random))
        self._has_begun = True
        return observation, {"action_mask": mask}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        """Shoots at one cell."""
        if not self._has_begun:
            raise gymnasium.error.ResetNeeded("call reset before step")
        episode = self._episode
        observation, mask = episode.step(action)
        return observation, -1.0, episode.terminated, episode.truncated, {"action_mask": mask}

    def action_masks(self) -> Flags:
        """Which actions are not wasted, as MaskablePPO asks for them."""
        return self._episode.arrays()[1].astype(np.bool_)

    def render(self) -> Any:
        """The shooter's grid, as the render mode says."""
        if self.render_mode == "rgb_array":
            return picture(self.planes, self._episode.arrays()[0])
        return str(self.position) if self.render_mode else None


class BattleshipVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Many `BattleshipEnv`s that step in one native call, with the same keyword arguments.

    It plays just as Gymnasium's `SyncVectorEnv` of them would: the step after an episode's last
    ignores its action, has no reward, and begins the next. An episode is truncated after
    `max_episode_steps`, if that is given.
    """

    metadata = {**BattleshipEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self, num_envs: int = 1, *, max_episode_steps: int | None = None, **settings: Any
    ) -> None:
        model = BattleshipEnv(**settings)
        # To Gymnasium, -1 also means no limit.
        limit = None if max_episode_steps == -1 else max_episode_steps
        self._batch = Batch(model._episode, num_envs, limit)
        # One for each environment, and the `np_random` that stood when they were made.
        self._generators: list[np.random.Generator] = []
        self._source: np.random.Generator | None = None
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
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Begins every episode. With one seed, environment `i` gets `seed + i`."""
        if options and "reset_mask" in options:
            raise ValueError("reset_mask is not supported; an episode that ends resets itself")
        if isinstance(seed, Sequence):
            if len(seed) != self.num_envs:
                count = self.num_envs
                raise ValueError(f"{count} environments need as many seeds, not {len(seed)}")
            self._seed(seed)
        elif seed is not None:
            super().reset(seed=seed)
            self._seed(range(seed, seed + self.num_envs))
        elif self.np_random is not self._source:
            self._seed([_next_seed(self.np_random) for _ in range(self.num_envs)])
        observations, masks = self._batch.reset(list(map(_next_seed, self._generators)))
        return observations, self._info(masks)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], Flags, Flags, Info]:
        """Shoots at one cell in each environment."""
        if not self._generators:
            raise gymnasium.error.ResetNeeded("call reset before step")
        actions = np.asarray(actions)
        if actions.ndim != 1 or actions.dtype.kind not in "iu":
            raise ValueError("the actions are one whole number for each environment")
        outcome = self._batch.step(actions.astype(np.int64, copy=False), self._seed_for)
        (observations, masks), rewards, terminated, truncated = outcome
        return observations, rewards, terminated, truncated, self._info(masks)

    def action_masks(self) -> Flags:
        """Which actions are not wasted, with a row for each environment."""
        return self._batch.arrays()[1].astype(np.bool_)

    def render(self) -> Any:
        """Each shooter's grid, as the render mode says."""
        if self.render_mode == "rgb_array":
            return tuple(picture(self.planes, planes) for planes in self._batch.arrays()[0])
        return tuple(map(str, self.positions)) if self.render_mode else None

    def _seed(self, seeds: Sequence[int | None]) -> None:
        """An environment whose seed is None keeps its generator, if it has one."""
        self._generators = [
            self._generators[index]
            if seed is None and self._generators
            else np.random.default_rng(seed)
            for index, seed in enumerate(seeds)
        ]
        self._source = self.np_random

    def _seed_for(self, index: int) -> int:
        return _next_seed(self._generators[index])

    def _info(self, masks: NDArray[np.int8]) -> Info:
        return {"action_mask": masks, "_action_mask": np.ones(self.num_envs, np.bool_)}
