"""Tells Parlour the line and the variables at each step of a student's program."""

import itertools
import reprlib
import sys
import types

import parlour_modules as modules
import parlour_runner as runner

MOST_STEPS = 2000
MOST_VARIABLES = 40
LONGEST_VALUE = 200
NOT_DATA = (types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType, type)


class ShortRepr(reprlib.Repr):
    def repr_dict(self, value, level):
        """The standard one sorts the keys, which `print` does not."""
        if value and level <= 0:
            return "{...}"
        items = itertools.islice(value.items(), self.maxdict)
        pairs = [f"{self.repr1(key, level - 1)}: {self.repr1(item, level - 1)}" for key, item in items]
        return "{" + ", ".join(pairs + ["..."] * (len(value) > self.maxdict)) + "}"


SHORT = ShortRepr(maxlevel=3, maxlist=20, maxtuple=20, maxset=20, maxdict=20, maxstring=120, maxother=120)


def shown(value):
    try:
        return SHORT.repr(value)[:LONGEST_VALUE]
    except Exception:
        return f"<{type(value).__name__}>"


def variables_in(frame):
    """A function's own come first, and hide any global of the same name."""
    variables = dict(frame.f_locals)
    for name, value in frame.f_globals.items():
        variables.setdefault(name, value)
    data = (
        [name, shown(value)]
        for name, value in variables.items()
        if name.isidentifier() and not name.startswith("__") and not isinstance(value, NOT_DATA)
    )
    return list(itertools.islice(data, MOST_VARIABLES))


class Tracer:
    def __init__(self):
        self.steps = 0
        self.frame = None
        self.end_run = runner.end

    def start(self):
        runner.end = self.end
        sys.settrace(self.trace)

    def trace(self, frame, event, _argument):
        if not modules.own_name(frame.f_code.co_filename):
            return None
        if event == "line":
            self.frame = frame
            if self.is_full():
                runner.tell(isCut=True)
                self.end("finished", runner.place_of(frame))
            self.tell_step(runner.place_of(frame))
        return self.trace

    def is_full(self):
        return self.steps == MOST_STEPS - 1

    def tell_step(self, place):
        self.steps += 1
        runner.tell(step={"file": place[0], "line": place[1] or 1, "variables": variables_in(self.frame)})

    def end(self, kind, place=runner.NOWHERE, error=None, **details):
        sys.settrace(None)
        # The last step is in the function that failed or asks, or else back at the top level.
        while not place[0] and self.frame and runner.place_of(self.frame.f_back)[0]:
            self.frame = self.frame.f_back
        if self.frame:
            self.tell_step(place if place[0] else runner.place_of(self.frame))
        self.end_run(kind, place, error, **details)
