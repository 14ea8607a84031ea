#!/usr/bin/env python3
"""A Battleship bot to copy and improve. It shoots and defends under any rules.

    battleship arena --check 'cmd:python3 bots/starter.py'
    battleship arena --shooter 'cmd:python3 bots/starter.py' --shooter hunt

docs/reference/protocol.md has the requests. Print debugging output to standard error only.
"""

import random
import sys

Cell = tuple[int, int]  # (row, column), counted from zero
Ship = tuple[str, list[Cell]]  # its letter, and its cells from the top or left end

SIDES = [(-1, 0), (0, -1), (0, 1), (1, 0)]
CORNERS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]
KEEP_CLEAR = {"any": [], "corners": SIDES, "none": SIDES + CORNERS}


def name(cell: Cell) -> str:
    return f"{chr(ord('A') + cell[0])}{cell[1] + 1}"


def span(cells: list[Cell]) -> str:
    return f"{name(cells[0])}-{name(cells[-1])}"


def around(cell: Cell, steps: list[Cell]) -> set[Cell]:
    return {(cell[0] + down, cell[1] + right) for down, right in steps}


class Board:
    """The rules, and the shots so far at one side's fleet."""

    def __init__(self, settings: dict[str, str]) -> None:
        rows, cols = map(int, settings["size"].split("x"))
        islands = settings.get("islands", "").split(",")
        grid = [(row, col) for row in range(rows) for col in range(cols)]
        self.cells = [cell for cell in grid if name(cell) not in islands]
        self.fleet = [(ship[0], int(ship[1:])) for ship in settings["fleet"].split(",")]
        self.touch, self.reveal = settings["touch"], settings["reveal"]
        self.open = {name(cell): cell for cell in self.cells}
        self.hits: set[Cell] = set()

    def is_over(self) -> bool:
        return len(self.hits) == sum(length for _, length in self.fleet)

    def check(self, texts: list[str]) -> None:
        """Refuses shots that cannot all be taken, before any of them is."""
        if self.is_over():
            raise ValueError("the game is over")
        for text in texts:
            if text not in self.open or texts.count(text) > 1:
                raise ValueError(f"{text} is off the board, an island or a repeat")


class Shooter(Board):
    """Shoots beside its hits, and otherwise at random on a checkerboard."""

    def __init__(self, settings: dict[str, str]) -> None:
        super().__init__(settings)
        # Chance is drawn once, so asking for a shot changes nothing.
        rng = random.Random(int(settings["seed"]))
        self.luck = {cell: rng.random() for cell in self.cells}

    def promise(self, cell: Cell) -> tuple[bool, bool, float]:
        """How good a shot is. This is the place to start improving."""
        beside_hit = bool(around(cell, SIDES) & self.hits)
        return beside_hit, sum(cell) % 2 == 0, self.luck[cell]

    def shoot(self, shots: int) -> str:
        self.check([])
        if shots < 1:
            raise ValueError("a volley has at least one shot")
        best = sorted(self.open.values(), key=self.promise, reverse=True)
        return " ".join(name(cell) for cell in best[:shots])

    def learn(self, text: str, answer: str) -> None:
        self.check([text])
        cell = self.open.pop(text)
        if answer != "miss":
            self.hits.add(cell)


class Defender(Board):
    """Places its fleet at random and never moves it."""

    def __init__(self, settings: dict[str, str]) -> None:
        super().__init__(settings)
        self.rng = random.Random(int(settings["seed"]))
        self.placed: list[Ship] = []

    def ships(self) -> list[Ship]:
        # Crowded boards have many dead ends, and starting again is the simple way out.
        while not self.placed:
            self.placed = self.try_to_place()
        return self.placed

    def try_to_place(self) -> list[Ship]:
        free, ships = set(self.cells), []
        for letter, length in self.fleet:
            runs = (
                [(row + step * down, col + step * right) for step in range(length)]
                for row, col in sorted(free)
                for down, right in [(0, 1), (1, 0)]
            )
            places = [run for run in runs if free.issuperset(run)]
            if not places:
                return []
            cells = self.rng.choice(places)
            free.difference_update(cells, *(around(c, KEEP_CLEAR[self.touch]) for c in cells))
            ships.append((letter, cells))
        return ships

    def answer_volley(self, texts: list[str]) -> str:
        self.check(texts)
        # No answer follows the one that sinks the fleet.
        return "; ".join(self.answer(self.open.pop(text)) for text in texts if not self.is_over())

    def answer(self, cell: Cell) -> str:
        for letter, cells in self.ships():
            if cell in cells:
                self.hits.add(cell)
                if self.reveal == "silent" or not self.hits.issuperset(cells):
                    return f"hit {letter}" if self.reveal == "hits" else "hit"
                calls = {"sunk": "sunk", "cells": f"sunk {letter} {span(cells)}"}
                return calls.get(self.reveal, f"sunk {letter}")
        return "miss"


def main() -> None:
    shooter, defender = None, None
    for line in sys.stdin:
        try:
            match line.split():
                case ["battleship", "1"]:
                    reply = "ready starter"
                case ["new", *pairs]:
                    settings = dict(pair.split("=", 1) for pair in pairs)
                    shooter, defender, reply = Shooter(settings), Defender(settings), "ok"
                case ["shoot"] if shooter:
                    reply = shooter.shoot(1)
                case ["shoot", shots] if shooter:
                    reply = shooter.shoot(int(shots))
                case ["result", cell, answer, *_] if shooter:
                    shooter.learn(cell, answer)
                    reply = "ok"
                case ["fire", *cells] if defender and cells:
                    reply = defender.answer_volley(cells)
                case ["reveal"] if defender:
                    reply = " ".join(f"{letter}:{span(run)}" for letter, run in defender.ships())
                case ["quit"]:
                    return
                case _:
                    reply = "error unknown request, or no game has begun"
        except (KeyError, ValueError) as error:
            reply = f"error {error}"
        print(reply, flush=True)


if __name__ == "__main__":
    main()
