"""Each case has an interpreter of its own, so that no stray Ctrl-C can reach another test."""

import subprocess
import sys

import pytest

PRELUDE = """
import _thread, operator, signal, sys, threading
import evil_battleship as eb
signal.signal(signal.SIGINT, signal.default_int_handler)
"""


def run(script):
    command = [sys.executable, "-c", PRELUDE + script]
    return subprocess.check_output(command, text=True, timeout=300).strip()


def test_another_thread_runs_during_endless_work_and_can_stop_it():
    # With so long an interval, the other thread gets the GIL only if the work gives it up.
    script = """
position, go = eb.Position(), threading.Event()
sys.setswitchinterval(1000)
threading.Thread(target=lambda: (go.wait(), _thread.interrupt_main())).start()
try:
    go.set()
    position.sample(10**15)
except KeyboardInterrupt:
    print("stopped")
"""
    assert run(script) == "stopped"


@pytest.mark.parametrize(
    "work",
    [
        "eb.Position('size=26x26 touch=none fleet=' + '9,8,6,5,' * 8).odds",
        "functools.partial(eb._engine.Batch(model, 10_000, None).reset, [0] * 10_000)",
    ],
)
def test_ctrl_c_cuts_short_one_long_call(work):
    # No Python code runs between the two calls, so only the second can notice the first.
    script = f"""
import functools
model = eb._engine.Episode("classic", "fair", "uniform", 0, True)
calls, finished = [_thread.interrupt_main, {work}], []
try:
    finished.extend(map(operator.methodcaller("__call__"), calls))
except KeyboardInterrupt:
    print(len(finished))
"""
    assert run(script) == "1"
