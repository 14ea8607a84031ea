"""Model-written. Speaks in the first person, never flushes, and prints three boards of numbers.

An argument turns on a seeded flaw.
"""

import random
import sys

FLAW = sys.argv[-1]
NAMES = [None, "aircraft carrier", "battleship", "submarine", "destroyer", "patrol boat"]
LENGTHS = [0, 5, 4, 3, 3, 2]
words = (word for line in sys.stdin for word in line.split())


def ask(prompt):
    sys.stdout.write(prompt)
    return next(words).lower()


def ask_square(prompt):
    while True:
        row, col = ask(prompt), next(words)
        if row in list("abcdefghij") and col in map(str, range(1, 11)):
            return "abcdefghij".index(row) * 10 + int(col) - 1
        print(f"{row} {col} misses the board altogether.", file=sys.stderr)


def lay(grid, ship, start, step, shots, margin=0):
    along = start % 10 if step == 1 else start // 10
    body = range(start, start + step * LENGTHS[ship], step)
    if along + len(body) > 10 - margin or any(grid[i] or shots[i] == -1 for i in body):
        return False
    grid[body.start : body.stop : step] = [ship] * len(body)
    return True


def show(title, grid):
    print(title, "\n\t" + "\t".join(map(str, range(1, 11))))
    for row in range(10):
        print("abcdefghij"[row] + ")", *grid[row * 10 : row * 10 + 10], sep="\t")


def gone(grid, shots, ship):
    return all(shots[i] for i in range(100) if grid[i] == ship)


def slip_away(grid, shots, square):
    wrecks = [ship for ship in range(1, 6) if ship in sunk]
    fresh, marks = [ship * (ship in wrecks) for ship in grid], shots.copy()
    marks[square] = -1
    for ship in range(1, 6):
        tries = (lay(fresh, ship, i, step, marks) for i in range(100) for step in (1, 10))
        if ship not in wrecks and not any(tries):
            return grid
    return fresh


debug = ask("Before we begin, do you want debug information? ") == "y"
evil = ask("And may I be evil? ") == "y"
yours, mine, your_shots, my_shots = ([0] * 100 for _ in range(4))
sunk = set()
for number in range(1, 6):
    print(f"Let us find a home for your {NAMES[number]}.")
    while not lay(
        yours,
        number,
        ask_square("Tell me its row and column: "),
        10 if ask("Does it run s or e from there? ") == "s" else 1,
        my_shots,
        margin=FLAW == "shuns-edges",
    ):
        print("I am afraid that it cannot lie there.", file=sys.stderr)
    while not lay(mine, number, random.randrange(100), random.choice((1, 10)), your_shots):
        pass

for target in random.sample(range(100), 100):
    show("Here are your ships.", yours)
    show("Here is where I have fired (1 is a hit, -1 a miss).", my_shots)
    show("Here is where you have fired.", your_shots[::-1] if FLAW == "flips-board" else your_shots)
    if debug:
        show("Do not look, but here are mine.", mine)
    shot = ask_square("Your move: ")
    if evil:
        mine = slip_away(mine, your_shots, shot)
    your_shots[shot] = 1 if mine[shot] else -1
    print("Ouch, you got me." if mine[shot] else "Ha, there is nothing there.")
    if mine[shot] and gone(mine, your_shots, mine[shot]):
        sunk.add(mine[shot])
        print(f"That was the end of my {NAMES[mine[shot]]}.")
    if len(sunk) == 5:
        print("Well played. I lose.")
        break
    while FLAW == "hangs" and sum(map(abs, my_shots)) == 2:
        random.random()
    my_shots[target] = 1 if yours[target] else -1
    print(f"Now I shall try {'abcdefghij'[target // 10]} {target % 10 + 1}.", end=" ")
    print("I hit something!" if yours[target] else "I missed.")
    if yours[target] and gone(yours, my_shots, yours[target]):
        print(f"I have sunk your {NAMES[yours[target]]}.")
    if all(gone(yours, my_shots, ship) for ship in range(1, 6)) and FLAW != "plays-on":
        print("I win. Thank you for the game.")
        break
