#!/usr/bin/env python3
"""A bot that shoots where a ship is likeliest, under any rules.

battleship arena --shooter 'cmd:python3 python/examples/odds_bot.py' --shooter master
"""

import sys

import evil_battleship as eb

RULES = ("size=", "fleet=", "touch=", "reveal=", "turns=", "islands=")


def aim(position: eb.Position, shots: int) -> str:
    """This is the place to start improving."""
    if position.is_over:
        raise ValueError("the game is over")
    return " ".join(cell for cell, _chance in position.odds().ranked()[:shots])


def main() -> None:
    position = None
    for line in sys.stdin:
        try:
            match line.split():
                case ["battleship", "1"]:
                    reply = "ready odds"
                case ["new", *settings]:
                    position = eb.Position(" ".join(s for s in settings if s.startswith(RULES)))
                    reply = "ok"
                case ["shoot", *shots] if position:
                    reply = aim(position, int(shots[0]) if shots else 1)
                case ["result", cell, *answer] if position:
                    position.record(cell, " ".join(answer))
                    reply = "ok"
                case ["quit"]:
                    return
                case _:
                    reply = "error unknown request, or no game has begun"
        except ValueError as error:
            reply = f"error {error}"
        print(reply, flush=True)


if __name__ == "__main__":
    main()
