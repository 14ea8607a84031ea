"""Model-written. Ships drawn as digits, a pause, guesses as `(3,4)`, and layouts as bit masks.

An argument turns on a seeded flaw.
"""

import random
import sys

FLAW = sys.argv[-1]
NAMES = ["Carrier", "Battleship", "Submarine", "Destroyer", "Patrol Boat"]
SIZES = [5, 4, 3, 3, 2]


def mask(start, step, size):
    fits = (start % 10 if step == 1 else start // 10) + size <= 10
    return sum(1 << start + step * i for i in range(size)) if fits else 0


MASKS = [[m for s in range(100) for step in (1, 10) if (m := mask(s, step, n))] for n in SIZES]


def layouts(placed, water, hits):
    """Completes the layout, first by covering the lowest hit that has no ship on it."""
    bare = hits & ~sum(placed.values())
    todo = [ship for ship in range(5) if ship not in placed]
    if not todo and not bare:
        yield placed
    for ship in todo if bare else todo[:1]:
        for m in MASKS[ship]:
            if not m & (water | sum(placed.values())) and m & ~hits and (not bare or m & bare & -bare):
                yield from layouts({**placed, ship: m}, water, hits)


def draw(title, ships, shots, reveal):
    print(f"{title}\n   " + " ".join(f"{n:2}" for n in range(1, 11)))
    for cell in range(100):
        ship = next((ship for ship, m in ships.items() if m >> cell & 1), None)
        sign = str(SIZES[ship]) if reveal and ship is not None else "-"
        if shots >> cell & 1 and (FLAW != "hides-damage" or not reveal):
            sign = "o" if ship is None and FLAW != "all-crosses" else "x"
        print(f"{'ABCDEFGHIJ'[cell // 10]} |" * (cell % 10 == 0), end="")
        print("  " + ("-" if FLAW == "empty-boards" else sign), end="\n" * (cell % 10 == 9))


def ask(prompt):
    while True:
        match input(prompt).lower().split():
            case [row, col] if row in set("abcdefghij") and col in map(str, range(1, 11)):
                return (ord(row) - 97) * 10 + int(col) - 1
        print("Letters run from A to J, and numbers from 1 to 10.")
        while FLAW == "floods":
            print("Try again.")


def report(ships, shots, cell, whose):
    ship = next((ship for ship, m in ships.items() if m >> cell & 1), None)
    print("A miss." if ship is None else "A hit!")
    if ship is not None and not ships[ship] & ~shots:
        print(f"Down goes {whose} {NAMES[ship]}: sunk.")
    return not sum(ships.values()) & ~shots


debug, evil = (input(f"{mode} mode? ") == "y" for mode in ("Debug", "Evil"))
ours, theirs, our_shots, their_shots = {}, {}, 0, 0
while (n := len(ours)) < 5:
    start = ask(f"Where does your {NAMES[n]} go? ")
    m = mask(start, 10 if input("Which way? ") == "s" else 1, SIZES[n])
    if m and not m & sum(ours.values()):
        ours[n] = m
        theirs[n] = random.choice([m for m in MASKS[n] if not m & sum(theirs.values())])
    else:
        print("It does not fit.")
if FLAW == "shows-ships-once":
    draw("Ready", theirs, 0, True)
input("All set. Press Enter to start.")
for guess in random.sample(range(100), 100):
    draw("Ocean", ours, their_shots, True)
    draw("Target", theirs, our_shots, debug or FLAW == "shows-ships")
    cell = ask("Where to? ")
    if evil and sum(theirs.values()) >> cell & 1:
        struck = our_shots & sum(theirs.values())
        wrecks = {ship: m for ship, m in theirs.items() if not m & ~struck}
        theirs = next(layouts(wrecks, our_shots & ~struck | 1 << cell, struck), theirs)
    our_shots |= 1 << cell
    if report(theirs, our_shots, cell, "my"):
        print("Game over." if FLAW == "no-winner" else "The day is yours.")
        break
    their_shots |= 1 << guess
    print(f"My shot: ({guess // 10 + 1},{guess % 10 + 1})")
    if report(ours, their_shots, guess, "your"):
        print("Game over." if FLAW == "no-winner" else "The day is mine.")
        break
