"""Reads and compiles a student's own files, whether they are run or imported."""

from __future__ import annotations

import os
import sys
from _frozen_importlib_external import SourceFileLoader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ast import Module
    from types import CodeType

COUNTER = "__count_remainder__"
UTF_16_MARKS = (b"\xff\xfe", b"\xfe\xff")
HOW_TO_SAVE = "the file is saved as UTF-16. In your editor, choose Save As and the encoding UTF-8."
# No Python takes these, though the editor's grammar does.
SURE_MISTAKES = ("invalid character", "invalid non-printable", "Missing parentheses", HOW_TO_SAVE)
# These are slow to import, and nothing in them needs to be new in each run.
IMPORTED_ONCE = {"random", "math", "string", "re", "collections", "typing", "enum", "copy", "datetime"}

folder = ""
main = ""
paths: list[str] = []
compiled: dict[str, CodeType] = {}
is_counting = False


def set_up(root: str, main_name: str, names: list[str]) -> None:
    global folder, main
    folder = os.path.join(root, "")
    main = os.path.normpath(folder + main_name)
    paths[:] = [os.path.normpath(folder + name) for name in names if name.lower().endswith(".py")]
    # An editor puts the project's top folder on the path too.
    sys.path[:0] = dict.fromkeys([os.path.dirname(main), root])
    get_code = SourceFileLoader.get_code
    SourceFileLoader.get_code = lambda loader, name: (
        code_of(loader.path) if own_name(loader.path) else get_code(loader, name)
    )


def own_name(path: str) -> str | None:
    """The path as the student knows it, if the file is one of theirs."""
    return path[len(folder) :].replace(os.sep, "/") if path.startswith(folder) else None


def source_of(path: str) -> bytes:
    with open(path, "rb") as file:
        source = file.read()
    if source.startswith(UTF_16_MARKS):
        raise SyntaxError(HOW_TO_SAVE, (path, None, None, None))
    names_encoding = any(line.startswith(b"#") and b"coding" in line for line in source.split(b"\n", 2)[:2])
    # A byte from another encoding, most often in a comment, is no reason to run nothing.
    return source if names_encoding and b"utf" not in source[:200].lower() else source.decode("utf-8", "replace").encode()


def tree_of(path: str) -> Module:
    import ast

    return ast.parse(source_of(path), path)


def code_of(path: str) -> CodeType:
    if is_counting:
        import parlour_syntax

        return compile(parlour_syntax.counting_remainders(tree_of(path), COUNTER), path, "exec", dont_inherit=True)
    if path not in compiled:
        compiled[path] = compile(source_of(path), path, "exec", dont_inherit=True)
    return compiled[path]


def replace(name: str, text: str) -> None:
    """For this run, one of the files holds another text."""
    path = os.path.normpath(folder + name)
    with open(path, "w", encoding="utf-8") as file:
        file.write(text)
    compiled.pop(path, None)


def count_remainders() -> None:
    global is_counting
    is_counting = True


def names_in(code: CodeType) -> set[str]:
    inner = (names_in(each) for each in code.co_consts if hasattr(each, "co_names"))
    return {part for name in code.co_names for part in name.split(".")}.union(*inner)


def compile_those_in_use() -> set[str]:
    """Compiles the main file and the modules that it names. Gives every name that they mention."""
    names: set[str] = set()
    in_use = [main]
    for path in in_use:
        try:
            names |= names_in(code_of(path))
        except Exception:
            continue  # The run will meet the same error, and name its line.
        in_use += [other for other in paths if other not in in_use and os.path.basename(other)[:-3] in names]
    return names


def shadowed() -> set[str]:
    """The library's modules whose names the student has taken."""
    return {os.path.basename(path)[:-3] for path in paths} & getattr(sys, "stdlib_module_names", IMPORTED_ONCE)


def prepare(libraries: set[str]) -> None:
    """Does ahead what every run would do. With a module shadowed, an import could run the student's code."""
    mentioned = compile_those_in_use()
    for name in set() if shadowed() else mentioned & libraries:
        __import__(name)


def trees_in_use() -> dict[str, Module]:
    compile_those_in_use()
    return {own_name(path): tree_of(path) for path in dict.fromkeys([*compiled, main])}


def may_be_newer(error: SyntaxError) -> bool:
    """Whether it is a failure to parse, which the syntax of a later Python would cause too."""
    # Since 3.12 an f-string may hold its own quotes, and so any character.
    is_in_f_string = "{" in (error.text or "") and ('f"' in error.text or "f'" in error.text)
    if isinstance(error, IndentationError) or (error.msg.startswith(SURE_MISTAKES) and not is_in_f_string):
        return False
    try:
        tree_of(error.filename)
    except SyntaxError:
        return True
    return False
