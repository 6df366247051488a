"""Starts the runner in a process of its own, within the limits that the system can set."""

import sys

import parlour_runner as runner

MOST_MEMORY = 2**30
LARGEST_FILE = 2**24


def set_limits(seconds):
    try:
        import resource
        import _signal
    except ImportError:
        return  # Windows has neither, so there Parlour's own clock is the only limit.
    _signal.signal(_signal.SIGPROF, runner.stop_endless)
    _signal.setitimer(_signal.ITIMER_PROF, seconds, 0.01)
    resource.setrlimit(resource.RLIMIT_FSIZE, (LARGEST_FILE, LARGEST_FILE))
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))


task = eval(sys.argv[1])
with open(runner.FILENAME, "rb") as file:
    source = file.read()
set_limits(task["seconds"])
runner.main(task, source, runner.Keyboard())
