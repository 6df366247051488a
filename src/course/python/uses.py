"""What a program uses, for `forbid` and `require`. What the starter gives does not count."""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Iterable, Iterator

import parlour_modules as modules
from parlour_syntax import functions_in, is_filler, is_main_guard

WORDS = {
    "While": "while", "For": "for", "If": "if", "IfExp": "if else", "Try": "try", "ExceptHandler": "except",
    "FunctionDef": "def", "ClassDef": "class", "Lambda": "lambda", "Return": "return", "Raise": "raise",
    "Break": "break", "Continue": "continue", "With": "with", "Global": "global", "Nonlocal": "nonlocal",
    "Yield": "yield", "YieldFrom": "yield", "Assert": "assert", "Delete": "del", "Pass": "pass",
    "Match": "match case", "Import": "import", "ImportFrom": "from import", "comprehension": "for",
    "And": "and", "Or": "or", "Not": "not", "In": "in", "NotIn": "not in", "Is": "is", "IsNot": "is not",
    "Add": "+", "Sub": "-", "Mult": "*", "Div": "/", "FloorDiv": "//", "Mod": "%", "Pow": "**",
}  # fmt: skip
BODIES = ("body", "orelse", "finalbody", "handlers", "cases")

# What is used, and whether that is sure. Only `require` is content with a use that is not.
Use = tuple[str, bool]


def inspect(options: dict[str, list[str]]) -> dict[str, object]:
    """`given` has the texts that are handed out. With `functions`, only those and their helpers count."""
    starters = [tree for tree in map(parse_if_valid, options["given"]) if tree]
    exempt = Counter(key for tree in starters for _, key in statements_in(tree))
    trees = modules.trees_in_use()
    written = {file: list(own_statements(tree, exempt.copy())) for file, tree in trees.items()}
    names = Names(list(trees.values()), [statement for each in written.values() for statement in each])

    if options["functions"]:
        reached = reached_from(options["functions"], trees.values(), starters)
        written = {file: [each for each in statements if each in reached] for file, statements in written.items()}

    first: dict[Use, dict[str, object]] = {}
    for file, statements in written.items():
        for statement in statements:
            for node, line in nodes_in_heading(statement, getattr(statement, "lineno", 1)):
                for what, is_sure in names.uses_in(node):
                    first.setdefault((what, is_sure), {"what": what, "isSure": is_sure, "file": file, "line": line})
    return {"uses": list(first.values())}


def parse_if_valid(source: str) -> ast.Module | None:
    """A starter may have gaps to fill, such as `x = ___ +`."""
    try:
        return ast.parse(source)
    except SyntaxError:
        return None


def reached_from(wanted: list[str], trees: Iterable[ast.Module], starters: list[ast.Module]) -> set[ast.AST]:
    """The nodes of these functions, and of the student's own helpers that they use."""
    definitions = {name: node for tree in trees for name, node in definitions_in(tree)}
    given = {name for tree in starters for name, _ in definitions_in(tree)}
    names, nodes = list(wanted), set()
    for name in names:
        for node in ast.walk(definitions[name]) if name in definitions else ():
            nodes.add(node)
            used = getattr(node, "id", None) or getattr(node, "attr", None)
            if used in definitions and used not in given and used not in names:
                names.append(used)
    return nodes


def definitions_in(tree: ast.Module) -> Iterator[tuple[str, ast.AST]]:
    yield from ((node.name, node) for node in ast.walk(tree) if isinstance(node, (ast.FunctionDef, ast.ClassDef)))
    yield from functions_in(tree)


def statements_in(node: ast.AST, within: str = "") -> Iterator[tuple[ast.AST, str]]:
    """Each with a text that is the same for the same statement in the same function, whatever it holds."""
    for statement in (each for name in BODIES for each in getattr(node, name, [])):
        fields = [ast.dump(each) for each in heading_of(statement)]
        own_name = getattr(statement, "name", None) or ""
        yield statement, f"{within} {type(statement).__name__} {own_name} {fields} {bool(getattr(statement, 'orelse', 0))}"
        yield from statements_in(statement, within + own_name)


def heading_of(statement: ast.AST) -> list[ast.AST]:
    held = [each for name in BODIES for each in getattr(statement, name, [])]
    return [child for child in ast.iter_child_nodes(statement) if child not in held]


def nodes_in_heading(node: ast.AST, line: int, is_top: bool = True) -> Iterator[tuple[ast.AST, int]]:
    line = getattr(node, "lineno", line)
    yield node, line
    for child in heading_of(node) if is_top else ast.iter_child_nodes(node):
        yield from nodes_in_heading(child, line, False)


def own_statements(tree: ast.Module, exempt: Counter[str]) -> Iterator[ast.AST]:
    """Those that the student wrote. A given function counts once they have written in it."""
    own = []
    for statement, key in statements_in(tree):
        exempt[key] -= 1
        is_empty = is_filler(statement) and not isinstance(statement, (ast.Return, ast.Raise))
        if exempt[key] < 0 and not is_empty and not is_main_guard(statement):
            own.append(statement)
    written = set(own)
    for statement, _ in statements_in(tree):
        if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
            if any(each in written for each, _ in statements_in(statement)):
                yield statement
        elif statement in written:
            yield statement


class Names:
    """Tells Python's `sum` from a student's own variable or function of that name."""

    def __init__(self, trees: list[ast.Module], written: list[ast.AST]) -> None:
        nodes = [node for tree in trees for node in ast.walk(tree)]
        self.variables = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
        self.variables |= {node.arg for node in nodes if isinstance(node, ast.arg)}
        self.functions = {node.name for node in written if isinstance(node, (ast.FunctionDef, ast.ClassDef))}
        self.modules = {alias.asname or alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
        definitions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
        methods = {each for node in nodes if isinstance(node, ast.ClassDef) for each in node.body}
        self.methods = {node.name for node in definitions if node in methods}
        self.keys = {node: "." * (node in methods) + node.name for node in definitions}
        for node in nodes:
            if isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
                self.keys[node.value] = ast.unparse(node.targets[0])
        self.called: dict[str, set[Use]] = {}
        for node in self.keys:
            self.called.setdefault(self.keys[node], set()).update(calls_in(node))

    def uses_in(self, node: ast.AST) -> Iterator[Use]:
        yield from ((word, True) for word in keywords_in(node))
        if isinstance(node, ast.Name):
            yield node.id, node.id not in self.variables | self.functions
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            yield node.func.id, node.func.id not in self.functions
            if node.func.id == "__import__" and node.args and isinstance(node.args[0], ast.Constant):
                yield f"import {node.args[0].value}", True
        elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load):
            yield f".{node.attr}", not (is_self(node.value) or node.attr in self.methods)
            yield node.attr, isinstance(node.value, ast.Name) and node.value.id in self.modules
        elif isinstance(node, ast.Assign) and isinstance(node.value, (ast.Lambda, ast.Name)):
            yield f"def {ast.unparse(node.targets[0])}", True
        elif isinstance(node, (ast.Import, ast.ImportFrom)):
            yield from ((what, True) for what in imports_in(node))
        elif isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            yield from ((node.name, False), (f"def {node.name}", True))
        for is_sure in (True, False) if node in self.keys else ():
            if self.reaches_itself(self.keys[node], is_sure):
                yield "recursion", is_sure

    def reaches_itself(self, function: str, only_surely: bool) -> bool:
        reached = [function]
        for caller in reached:
            for name, is_sure in self.called.get(caller, ()):
                if is_sure or not only_surely:
                    if name == function:
                        return True
                    if name not in reached:
                        reached.append(name)
        return False


def calls_in(function: ast.AST) -> Iterator[Use]:
    """In a method `append`, the call `self.items.append(x)` may well be a list's."""
    for node in ast.walk(function):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            yield node.func.id, True
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            yield f".{node.func.attr}", is_self(node.func.value)


def is_self(node: ast.AST) -> bool:
    return isinstance(node, ast.Name) and node.id == "self"


def keywords_in(node: ast.AST) -> Iterator[str]:
    yield from WORDS.get(type(node).__name__, "").split()
    if isinstance(node, ast.Constant) and any(node.value is each for each in (True, False, None)):
        yield repr(node.value)
    if isinstance(node, ast.comprehension) and node.ifs:
        yield "if"
    if isinstance(node, ast.Try) and node.finalbody:
        yield "finally"
    if isinstance(node, ast.stmt) and getattr(node, "orelse", None):
        is_elif = isinstance(node.orelse[0], ast.If) and node.orelse[0].col_offset == node.col_offset
        yield "elif" if is_elif else "else"


def imports_in(node: ast.Import | ast.ImportFrom) -> Iterator[str]:
    for alias in node.names:
        module = alias.name if isinstance(node, ast.Import) else f"{node.module}.{alias.name}"
        parts = module.split(".")
        yield from (f"import {'.'.join(parts[:length])}" for length in range(1, len(parts) + 1))
        yield from (parts[0], parts[-1], f".{parts[-1]}")
