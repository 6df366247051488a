"""Starts the runner in the page, where a program is run again for each answer that it is given."""

import _signal
import ast
import gc
import io
import os
import random
import sys
import time
import warnings

import parlour_no_window  # This and parlour_syntax are imported now, since their files are not kept.
import parlour_runner as runner
import parlour_syntax
from parlour_tracing import Tracer

PRINT_WHEN_IMPORTED = {"this", "antigravity", "__hello__", "__phello__"}
WAYS_TO_JAVASCRIPT = ("js", "pyodide_js", "pyodide", "_pyodide", "_pyodide_core")

source = b""


def load():
    """Does once what would slow every run: compiling, and importing from the standard library."""
    global source
    with open(runner.FILENAME, "rb") as file:
        source = file.read()
    for name in [*sys.modules, *WAYS_TO_JAVASCRIPT]:
        if name.partition(".")[0] in WAYS_TO_JAVASCRIPT:
            sys.modules[name] = None
    _signal.signal(_signal.SIGINT, runner.stop_endless)
    try:
        with warnings.catch_warnings(action="ignore"):
            runner.compile_once(source)
            for name in imports_in(ast.parse(source)) - PRINT_WHEN_IMPORTED:
                __import__(name)
    except Exception:
        pass  # The run will meet the same error, and name its line.
    gc.freeze()


def imports_in(tree):
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names.add(node.module)
    return names & sys.stdlib_module_names


def fix_chance(seed):
    """Even `random.seed()` and `secrets` must give the same again."""
    entropy = random.Random(seed)
    seed_with = random.Random.seed

    def seed_again(self, a=None, version=2):
        seed_with(self, entropy.getrandbits(64) if a is None else a, version)

    os.urandom = random._urandom = entropy.randbytes
    random.Random.seed = seed_again
    random.seed = random._inst.seed
    random.seed()


def fix_clock(started_at):
    """The first reading is the same in each run, for a program that takes its seed from it."""
    first = None

    def now():
        nonlocal first
        reading = time.monotonic()
        first = reading if first is None else first
        return started_at + (reading - first)

    time.time = now
    time.time_ns = lambda: int(now() * 1e9)


class Person(runner.Keyboard):
    """Has already sat through the pauses that came before the last answer."""

    def __init__(self, answers):
        self.answers_left = answers

    def readinto(self, buffer):
        if self.answers_left <= 0:
            runner.end("waiting", runner.line_of(sys._getframe()))
        length = super().readinto(buffer)
        self.answers_left -= bytes(buffer[:length]).count(b"\n")
        return length

    def sleep(self, seconds):
        until = time.monotonic() + seconds
        while self.answers_left <= 0 and time.monotonic() < until:
            pass  # A worker has no way to rest, and this lets the output go on its way.


def run(task):
    fix_chance(task["seed"])
    fix_clock(task["startedAt"] / 1000)
    is_watched = task["mode"] == "console"
    screen = open(1, "wb", buffering=0 if is_watched else 8192, closefd=False)
    sys.stdout = io.TextIOWrapper(screen, "utf-8", "replace", write_through=is_watched)
    if not is_watched:
        runner.main(task, source, runner.Keyboard())
    person = Person(task["answers"])
    if task["traces"]:
        Tracer().start()
        runner.main(task, source, person)
    runner.main(task, source, person, person.sleep)
