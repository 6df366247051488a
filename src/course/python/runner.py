"""Runs a student's Python file, and tells Parlour when it asks a question and how it ends.

These events travel among the program's own output, so that the two stay in order: each is
one line of JSON after a zero byte. No right answer is ever sent here.

The command starts it from in_process.py, and the page from in_page.py.
"""

import builtins
import io
import itertools
import os
import sys
import time

# The json module would take longer to import than most programs take to run.
from _json import encode_basestring_ascii as json_string

FILENAME = "program.py"
COUNTER = "__count_remainder__"

task = {}
output = None
compiled = {}
count_remainder = itertools.count(1).__next__


def to_json(value):
    if isinstance(value, dict):
        pairs = (f"{to_json(key)}:{to_json(item)}" for key, item in value.items() if item is not None)
        return "{" + ",".join(pairs) + "}"
    if isinstance(value, list):
        return "[" + ",".join(map(to_json, value)) + "]"
    return json_string(value) if isinstance(value, str) else str(value).lower()


def tell(**event):
    if not output.closed:
        output.flush()
    with open(1, "wb", closefd=False) as channel:
        channel.write(f"\0{to_json(event)}\n".encode())


def end(kind, line=None, error=None):
    remainders = count_remainder() - 1 if task.get("countsRemainders") else None
    tell(ending={"kind": kind, "line": line, "error": error}, remainders=remainders)
    os._exit(0)


class Keyboard(io.RawIOBase):
    """Stands behind input() and sys.stdin."""

    def readable(self):
        return True

    def readinto(self, buffer):
        tell(asks=True)
        typed = os.read(0, len(buffer))
        buffer[: len(typed)] = typed
        return len(typed)


def line_of(frame):
    """The line of the student's file that led to this frame."""
    while frame and frame.f_code.co_filename != FILENAME:
        frame = frame.f_back
    return frame and frame.f_lineno


def stop_endless(_signal, frame):
    try:
        end("endless", line_of(frame))
    except RuntimeError:
        pass  # The signal came in the middle of a print, and will come again.


def end_with_error(error):
    line, trace = None, error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == FILENAME:
            line = trace.tb_lineno
        trace = trace.tb_next
    if isinstance(error, MemoryError):
        end("memory", line)
    if isinstance(error, EOFError):
        end("waiting", line)
    if isinstance(error, SyntaxError) and error.filename == FILENAME:
        is_curly = "invalid character" in error.msg and set(error.msg) & set("‘’“”")
        advice = "\nPython needs straight quotes, \" or ', and this one is curly." if is_curly else ""
        end("crashed", error.lineno, f"{type(error).__name__}: {error.msg}{advice}")
    end("crashed", line, f"{type(error).__name__}: {error}"[:1000])


def new_module(name):
    module = sys.modules[name] = type(sys)(name)
    module.__file__ = os.path.abspath(FILENAME)
    return vars(module)


def compile_once(source):
    if source not in compiled:
        compiled[source] = compile(source, FILENAME, "exec")
    return compiled[source]


def run(source):
    if task.get("countsRemainders"):
        setattr(builtins, COUNTER, count_remainder)
        source = syntax.counting_remainders(source, FILENAME, COUNTER)
    exec(compile_once(source), new_module("__main__"))


def call(source):
    """Loads a statement at a time, so that a trial of an unfinished function spoils no other."""
    names = new_module("program")
    tree = syntax.ast.parse(source, FILENAME)
    with open(os.devnull, "w", encoding="utf-8") as sys.stdout:
        for statement in tree.body[:]:
            tree.body = [statement]
            try:
                exec(compile(tree, FILENAME, "exec"), names)
            except (Exception, SystemExit):
                pass
    sys.stdout = output
    if task["call"] not in names:
        end("crashed", error=f"There is no function called {task['call']}.")
    for arguments in task["argumentLists"]:
        tell(returned=repr(names[task["call"]](*arguments))[:200])


def inspect(source):
    tell(syntax=syntax.describe(source, FILENAME))


def main(given_task, source, keyboard, sleep=lambda seconds: None):
    """Never returns. Unless given, `sleep` does nothing: a pause would only slow the check."""
    global output, syntax
    task.update(given_task)
    if task["action"] != "run" or task.get("countsRemainders"):
        import parlour_syntax as syntax
    if b"tkinter" in source or b"pygame" in source:
        import parlour_no_window

        parlour_no_window.install()

    output = sys.stdout
    sys.argv = [FILENAME]
    sys.path[0] = task.get("folder", "")
    sys.stdin = io.TextIOWrapper(io.BufferedReader(keyboard), encoding="utf-8")
    time.sleep = sleep
    try:
        {"run": run, "call": call, "inspect": inspect}[task["action"]](source)
    except SystemExit as exit:
        if not isinstance(exit.code, (int, type(None))):
            print(exit.code, file=sys.stderr, flush=True)
    except BaseException as error:
        end_with_error(error)
    end("finished")
