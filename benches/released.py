"""Time and peak memory against the last release, on the same inputs in the same run.

Run with `python3 benches/released.py`, which builds both programs, or give it two programs:
`python3 benches/released.py OLD NEW`. It needs Linux.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

RELEASE = "7238a82"
ROOT = Path(__file__).resolve().parent.parent
SHOTS = (1, 2, 5, 10)
# Each job is run at least so often, and for at least so long.
RUNS, SECONDS = 5, 2.0


class Job(NamedTuple):
    name: str
    arguments: str
    log: str = ""
    same_in_both: tuple[str, ...] = ()


class Run(NamedTuple):
    seconds: float
    processor_seconds: float
    megabytes: float
    output: bytes


def build(source: Path) -> str:
    target = source / "target"
    command = ["cargo", "build", "--release", "--locked", "--target-dir", str(target)]
    subprocess.run(command, cwd=source, check=True)
    return str(target / "release" / "battleship")


def build_both() -> list[str]:
    source = Path(tempfile.gettempdir()) / f"battleship-{RELEASE}"
    source.mkdir(exist_ok=True)
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=source, check=True)
    return [build(source), build(ROOT)]


def misses(rules: str, count: int) -> str:
    """A log of misses, which are the dearest answers, off the diagonals so as to break symmetry."""
    cells = [
        (row, col)
        for row in range(10)
        for col in range(10)
        if col not in (row, 9 - row)
    ]
    shots = random.Random(count).sample(cells, count)
    return f"rules {rules}\n" + "".join(
        f"{chr(65 + row)}{col + 1} miss\n" for row, col in shots
    )


def game(program: str, rules: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        arena = f"arena --rules {rules} --shooter density --games 1 --seed 1 --save 1 --logs"
        subprocess.run(
            [program, *arena.split(), folder], check=True, capture_output=True
        )
        return next(Path(folder).iterdir()).read_text(encoding="utf-8")


def jobs(program: str) -> Iterator[Job]:
    counts = ("layouts", "covering")
    for rules in ("russian", "german", "classic touch=corners", "classic"):
        for count in SHOTS:
            # This shooter counts nothing itself, which leaves one count from a cold start.
            arguments = "advise --shooter density --json -"
            yield Job(
                f"odds, {rules}, {count} missed",
                arguments,
                misses(rules, count),
                counts,
            )
    for rules in ("russian", "german"):
        yield Job(
            f"advise, {rules}", "advise --seed 1 --json -", misses(rules, 1), counts
        )
    for rules in ("russian", "german"):
        log = game(program, rules)
        yield Job(
            f"review, {rules}", "review --thorough --json -", log, ("exact", "hits")
        )
    for shooter, rules, games in (
        ("exact", "classic", 40),
        ("master", "sea8", 4),
        ("master", "sea9", 4),
    ):
        arena = (
            f"arena --rules {rules} --shooter {shooter} --defender fair --games {games}"
        )
        yield Job(f"{shooter}, {rules}, {games} games", f"{arena} --seed 1")


def run(program: str, job: Job) -> Run:
    command = [program, *job.arguments.split()]
    start = time.perf_counter()
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as child:
        assert child.stdin and child.stdout
        child.stdin.write(job.log.encode())
        child.stdin.close()
        output = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
    seconds = time.perf_counter() - start
    if status != 0:
        sys.exit(f"{program} failed on {job.name}")
    return Run(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output)


def main() -> None:
    programs = sys.argv[1:] or build_both()
    if len(programs) != 2:
        sys.exit(__doc__)
    titles = ("old, ms", "new, ms", "faster", "per core", "old, MB", "new, MB")
    print(" " * 42 + "".join(f"{title:>9}" for title in titles))
    for job in jobs(programs[0]):
        rounds: list[list[Run]] = []
        end = time.perf_counter() + SECONDS
        while len(rounds) < RUNS or time.perf_counter() < end:
            rounds.append([run(program, job) for program in programs])
        old, new = (min(runs) for runs in zip(*rounds, strict=True))
        for key in job.same_in_both:
            if json.loads(old.output)[key] != json.loads(new.output)[key]:
                sys.exit(f"the programs disagree on {key} for {job.name}")
        times = f"{1000 * old.seconds:9.0f}{1000 * new.seconds:9.0f}"
        sizes = f"{old.megabytes:9.0f}{new.megabytes:9.0f}"
        per_core = old.processor_seconds / new.processor_seconds
        ratios = f"{old.seconds / new.seconds:9.1f}{per_core:9.1f}"
        print(f"{job.name:42}{times}{ratios}{sizes}", flush=True)


if __name__ == "__main__":
    main()
