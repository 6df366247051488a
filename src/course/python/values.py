"""Describes a Python value as data, so that it can be compared where the right answer is kept."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, MappingView

DEEPEST = 20
MOST_YIELDED = 10_000
PLAIN = (type(None), bool, int, float, str, bytes)


def describe(value: object, around: tuple[int, ...] = ()) -> dict[str, object]:
    """`around` has the ids of the values that hold this one, since a list can hold itself."""
    kind = type(value)
    if kind in PLAIN:
        is_huge = kind is int and value.bit_length() > 10_000  # Python refuses to write its digits.
        return {"type": kind.__name__, "text": hex(value) if is_huge else repr(value)}
    if id(value) in around or len(around) >= DEEPEST:
        return {"type": kind.__name__, "text": "..."}
    around = (*around, id(value))

    # A Counter is a dict, and a named tuple is a tuple.
    for base in (list, tuple, dict, set, frozenset):
        if isinstance(value, base):
            items = [describe(item, around) for item in (value.items() if base is dict else value)]
            return {"type": base.__name__, "items": sorted(items, key=str) if base in (set, frozenset) else items}
    if isinstance(value, (Iterator, MappingView)):
        items = [describe(item, around) for item in itertools.islice(value, MOST_YIELDED)]
        return {"type": "iterator" if isinstance(value, Iterator) else kind.__name__, "items": items}

    text = None if kind.__repr__ is object.__repr__ else repr(value)
    if text and " at 0x" in text:
        text = None  # An address differs in each run.
    attributes = {} if callable(value) else getattr(value, "__dict__", {})
    fields = [[name.rpartition("__")[2].lstrip("_"), item] for name, item in attributes.items()]
    return {
        "type": kind.__name__,
        "text": text,
        "fields": [[name, describe(item, around)] for name, item in fields if name and not name.endswith("_")],
    }
