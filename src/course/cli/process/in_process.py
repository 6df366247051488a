"""Starts the runner in a process of its own, within the limits that the system can set."""

import site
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


def finish_start_up():
    """Gives what -S left out, but for the start-up hooks of packages, which can outlast a whole run."""
    site.setquit()
    site.sethelper()
    sys.path += site.getsitepackages()


if sys.flags.no_site:
    finish_start_up()

task = eval(sys.argv[1])
with open(runner.FILENAME, "rb") as file:
    source = file.read()
set_limits(task["seconds"])
runner.main(task, source, runner.Keyboard())
