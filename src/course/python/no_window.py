"""Stands in for tkinter and pygame, which a student's computer may have and the teacher's lack.

A program that imports one, but opens no window, then gets the same marks everywhere.
"""

import sys
from importlib.machinery import ModuleSpec

LIBRARIES = ("tkinter", "pygame")
OPEN_A_WINDOW = ("Tk", "set_mode")
# What `import *` gives: the names that a program may need before it opens its window.
COMMON_NAMES = ["Tk", "Frame", "Canvas", "K_LEFT", "K_RIGHT", "K_DOWN", "K_SPACE"]


class HasEveryName(type):
    def __getattr__(cls, name):
        return stand_in(name)


class StandIn(metaclass=HasEveryName):
    """A class, since that can be called, inherited from and used as a constant."""

    def __init__(self, *arguments, **keywords):
        if any(base.__name__ in OPEN_A_WINDOW for base in type(self).__mro__):
            raise RuntimeError("No window can open here. The typed program must work without one.")

    def __getattr__(self, name):
        return stand_in(name)


def stand_in(name):
    if name.startswith("__"):
        raise AttributeError(name)
    return HasEveryName(name, (StandIn,), {})


class Importer:
    def find_spec(self, name, path=None, target=None):
        if name.partition(".")[0] in LIBRARIES:
            return ModuleSpec(name, self, is_package=True)
        return None

    def create_module(self, spec):
        return None  # Python then makes a plain one.

    def exec_module(self, module):
        module.__all__ = COMMON_NAMES
        module.__getattr__ = stand_in


def install():
    sys.meta_path.insert(0, Importer())
