"""Model-written. Random pirate talk, cells as `B7`, boards side by side, and a full search.

An argument turns on a seeded flaw.
"""

import random
import re
import sys

FLAW = sys.argv[-1]
SIZES = {"Carrier": 5, "Battleship": 4, "Submarine": 3, "Destroyer": 3, "Patrol Boat": 2}
ROWS = "ABCDEFGHIJ"
MISSES = ["Splash! Naught but brine.", "Ye missed, landlubber!", "Wide o' the mark!"]
HITS = ["Arr, a direct hit!", "Blast ye, that struck timber!", "KABOOM!"]
SINKINGS = ["Ye sent me {} to Davy Jones!", "Me {} be sunk!"]


def run(row, col, down, size):
    cells = frozenset((row + i * down, col + i * (not down)) for i in range(size))
    return cells if all(r < 10 and c < 10 for r, c in cells) else None


SPOTS = {
    size: [s for r in range(10) for c in range(10) for d in (0, 1) if (s := run(r, c, d, size))]
    for size in SIZES.values()
}


def arrange(names, blocked, hits):
    if not names:
        return None if hits else {}
    need = min(hits, default=None)
    for name in names if hits else names[:1]:
        for spot in SPOTS[SIZES[name]]:
            if (need is None or need in spot) and not spot & blocked and not spot <= hits:
                rest = arrange([n for n in names if n != name], blocked | spot, hits - spot)
                if rest is not None:
                    return {name: spot, **rest}
    return None


class Side:
    def __init__(self):
        self.ships, self.hits, self.misses, self.sunk = {}, set(), set(), []

    def cells(self):
        return set().union(*self.ships.values())

    def dodge(self, cell):
        wrecks = set().union(*(self.ships[name] for name in self.sunk))
        afloat = [name for name in SIZES if name not in self.sunk]
        if cell in self.cells():
            self.ships |= arrange(afloat, self.misses | wrecks | {cell}, self.hits - wrecks) or {}

    def shoot(self, cell):
        name = next((name for name, spot in self.ships.items() if cell in spot), None)
        (self.hits if name else self.misses).add(cell)
        if name and self.ships[name] <= self.hits:
            self.sunk.append(name)
        return name

    def lines(self, reveal):
        def sign(cell):
            if cell in self.hits or cell in self.misses:
                return "✗" if cell in self.hits else "○"
            return "■" if reveal and cell in self.cells() else "·"

        rows = [f"{ROWS[r]} │ {' '.join(sign((r, c)) for c in range(10))} │" for r in range(10)]
        return ["    1 2 3 4 5 6 7 8 9 10 ", f"  ┌{'─' * 21}┐", *rows, f"  └{'─' * 21}┘"]


def ask_cell(prompt):
    while not (found := re.fullmatch(r"([A-J])(10|[1-9])", input(prompt).strip().upper())):
        print("That be off the chart! Try somethin' like B7.")
    return ROWS.index(found[1]), int(found[2]) - 1


def voyage(captain):
    debug = input("Spyglass (debug) mode? [y/N] ").lower().startswith("y")
    evil = input("Shall I fight dirty (evil mode)? [y/N] ").lower().startswith("y")
    me, foe = Side(), Side()
    for name, size in SIZES.items():
        while name not in me.ships:
            cell = ask_cell(f"Where be the bow o' yer {name} ({size} long)? ")
            spot = run(*cell, input("Horizontal or vertical? [h/v] ").lower() == "v", size)
            if spot and not spot & me.cells():
                me.ships[name] = spot
            else:
                print("She won't fit there, matey.")
        foe.ships[name] = random.choice([s for s in SPOTS[size] if not s & foe.cells()])
    while len(me.sunk) < 5:
        print(f"\n    {captain + ' fleet':30}Enemy waters")
        for left, right in zip(me.lines(True), foe.lines(debug or FLAW == "shows-ships")):
            print(left, "   ", right)
        print("Prizes sunk:", ", ".join(foe.sunk) or "none")
        cell = ask_cell("Name yer target, Cap'n: ")
        if evil and (FLAW != "tires" or len(foe.misses) < 15):
            foe.dodge(cell)
        name = foe.shoot(cell)
        print(random.choice(HITS if name else MISSES))
        if name in foe.sunk:
            print(random.choice(SINKINGS).format(name))
        if len(foe.sunk) == (4 if FLAW == "ends-early" else 5):
            return print(f"The seas be yours, {captain}! Victory!")
        fired = me.hits | me.misses
        r, c = random.choice([(r, c) for r in range(10) for c in range(10) if (r, c) not in fired])
        name = me.shoot((r, c))
        outcome = f"and hits yer {name}!" if name else "and misses."
        print(f"Blackbeard fires on {ROWS[r]}{c + 1}... {outcome}")
        if name in me.sunk and FLAW != "hides-sinkings":
            print(f"Yer {name} slips beneath the waves.")
    return print("Yer fleet be gone. Walk the plank!")


print("~~~ EVIL BATTLESHIP ~~~\nHit every square of a ship to sink it. Miss, and I laugh.")
who = input("What be yer name? ")
voyage(who)
while input("Sail again? [y/N] ").lower().startswith("y"):
    voyage(who)
