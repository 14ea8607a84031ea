"""Model-written. A menu, colours, emoji, short sleeps, and ships that are confirmed one by one.

An argument turns on a seeded flaw.
"""

import itertools
import random
import sys
import time
from dataclasses import dataclass, field

FLAW = sys.argv[-1]
FLEET = [("Carrier", 5), ("Battleship", 4), ("Submarine", 3), ("Destroyer", 3), ("Patrol Boat", 2)]
SQUARES = list(itertools.product(range(10), repeat=2))


def say(text, colour=36):
    print(f"\033[{colour}m{text}\033[0m")


def squares(start, way, length):
    return [(start[0] + i * (way == "S"), start[1] + i * (way == "E")) for i in range(length)]


@dataclass
class Ocean:
    ships: dict = field(default_factory=dict)
    pegs: dict = field(default_factory=dict)
    wrecks: set = field(default_factory=set)

    def owner(self, square):
        return next((name for name, body in self.ships.items() if square in body), None)

    def fits(self, body):
        return all(max(s) < 10 and self.pegs.get(s, True) and not self.owner(s) for s in body)

    def evade(self, square):
        trial = Ocean({name: self.ships[name] for name in self.wrecks}, {**self.pegs, square: False})
        for name, length in FLEET:
            if name not in self.wrecks:
                bodies = (squares(start, way, length) for start in SQUARES for way in "SE")
                if not (body := next(filter(trial.fits, bodies), None)):
                    return
                trial.ships[name] = body
        self.ships = trial.ships

    def strike(self, square):
        name = self.owner(square)
        self.pegs[square] = bool(name)
        if name and all(s in self.pegs for s in self.ships[name]):
            self.wrecks.add(name)
            return f"💥 Hit!\n🔥 The {'Carrier' if FLAW == 'misnames' else name} is going down!"
        return "💥 Hit!" if name else "💦 Just water."

    def draw(self, title, reveal):
        say(f"── {title} ──", 1)
        print("   " + "".join(f"{n:<3}" for n in range(1, 11)))
        for r, label in enumerate("ABCDEFGHIJ"):
            signs = ["🚢" if reveal and self.owner((r, c)) else "🌊" for c in range(10)]
            pegs = [{True: "💥", False: "⚪"}.get(self.pegs.get((r, c))) for c in range(10)]
            print(label + " ", *(peg or sign for peg, sign in zip(pegs, signs)))


def read_square(prompt):
    while True:
        try:
            row, col = input(prompt).replace(",", " ").split()
            square = (ord(row.lower()) - 97, int(col) - 1)
            if square in SQUARES:
                return square
        except (TypeError, ValueError):
            pass
        if FLAW == "quits-on-typo":
            raise ValueError("bad square")
        say("⚠️  Please use a letter A-J and a number 1-10.", 33)


def main():
    say("⚓ BATTLESHIP ⚓\n1. New game\n2. Quit")
    if input("Select an option: ") != "1":
        return
    debug = input("🐞 Enable debugging? (yes/no): ") == "yes" and FLAW != "no-debug"
    evil = input("😈 Enable evil AI? (yes/no): ") == "yes"
    home, away = Ocean(), Ocean()
    for name, length in FLEET:
        while name not in home.ships:
            home.draw("Your fleet", True)
            say(f"Deploying: {name} {'▮' * length}")
            way = input("Orientation - S for down, E for across: ").upper()
            body = squares(read_square("Starting square: "), way, length)
            if way not in ("S", "E") or not home.fits(body):
                say("⚠️  Blocked!", 33)
            elif input("Keep it there? (yes/no): ") == "yes":
                home.ships[name] = body
        while name not in away.ships:
            if away.fits(body := squares(random.choice(SQUARES), random.choice("SE"), length)):
                away.ships[name] = body
    for aim in random.sample(SQUARES, 100):
        home.draw("Your fleet", True)
        away.draw("Radar", debug)
        print(f"💥 = hit  ⚪ = miss | Afloat: you {5 - len(home.wrecks)}, AI {5 - len(away.wrecks)}")
        square = read_square("🎯 Fire at: ")
        if evil or FLAW == "always-evil":
            away.evade(square)
        say(away.strike(square))
        if len(away.wrecks) == 5:
            return say("🏆 Congratulations, Admiral!", 32)
        print("🤖 AI is thinking", end="")
        for _ in range(3):
            print(".", end="", flush=True)
            time.sleep(0.01)
        say(f"\n🤖 Incoming at {chr(65 + aim[0])}-{aim[1] + 1}!\n{home.strike(aim)}", 31)
        if len(home.wrecks) == 5:
            return say("☠️  Your fleet has been wiped out. Better luck next time.", 31)


main()
