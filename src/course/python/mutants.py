"""Small changes to a solution, of the kinds that a beginner makes. The audit tries each alone."""

from __future__ import annotations

import ast
import itertools
from collections.abc import Iterator
from typing import Any

import parlour_modules as modules
from parlour_syntax import is_main_guard
from parlour_uses import parse_if_valid

SWAPS = {
    ast.Lt: ("<", "<="), ast.LtE: ("<=", "<"), ast.Gt: (">", ">="), ast.GtE: (">=", ">"),
    ast.Eq: ("==", "!="), ast.NotEq: ("!=", "=="), ast.And: ("and", "or"), ast.Or: ("or", "and"),
    ast.FloorDiv: ("//", "/"), ast.Div: ("/", "//"), ast.Add: ("+", "-"), ast.Sub: ("-", "+"),
}  # fmt: skip
TIDYING = ("upper", "lower", "title", "capitalize", "strip")
DROPPED = (ast.Expr, ast.Assign, ast.AugAssign, ast.Break, ast.Continue, ast.Return, ast.Raise)

# The bytes from one place to another, and what replaces them.
Edit = tuple[int, int, str]


def inspect(options: dict[str, Any]) -> dict[str, object]:
    starters = [tree for tree in map(parse_if_valid, options["given"]) if tree]
    given = {ast.dump(node) for tree in starters for node in tree.body if not is_main_guard(node)}
    mutants = []
    for file in modules.trees_in_use():
        source = Source(modules.source_of(modules.folder + file).decode("utf-8-sig", "replace"))
        for statement in ast.parse(source.text).body:
            if is_main_guard(statement):
                # No call reaches what the guard holds.
                edits = [edit for each in statement.body if options["isRun"] for edit in source.edits_in(each)]
            else:
                edits = [] if ast.dump(statement) in given else source.edits_in(statement)
            mutants += [{"file": file, **mutant} for mutant in map(source.mutant, dict.fromkeys(edits)) if mutant]
    return {"mutants": sorted(mutants, key=lambda mutant: (mutant["file"], mutant["line"]))}


class Source:
    def __init__(self, text: str) -> None:
        self.text = text.replace("\r\n", "\n").replace("\r", "\n")
        # A node's columns count bytes.
        self.bytes = self.text.encode()
        self.line_starts = [0, *itertools.accumulate(len(line) + 1 for line in self.bytes.split(b"\n"))]

    def start(self, node: ast.AST) -> int:
        return self.line_starts[node.lineno - 1] + node.col_offset

    def end(self, node: ast.AST) -> int:
        return self.line_starts[node.end_lineno - 1] + node.end_col_offset

    def mutant(self, edit: Edit) -> dict[str, object] | None:
        start, end, replacement = edit
        before, after = self.bytes[:start].decode(), self.bytes[end:].decode()
        try:
            compile(before + replacement + after, "the solution", "exec")
        except SyntaxError:
            return None
        line = before.count("\n") + 1
        was = self.text.split("\n")[line - 1].strip()
        now = (before.rpartition("\n")[2] + replacement + after.partition("\n")[0]).strip()
        note = "  # inside the loop" if now == was else ""
        return {"line": line, "was": was, "now": now + note, "source": before + replacement + after}

    def edits_in(self, node: ast.AST) -> Iterator[Edit]:
        if isinstance(node, DROPPED) and not does_little(node):
            yield self.start(node), self.end(node), "pass"
        if is_call_of(node, "input"):
            return
        if isinstance(node, ast.FormattedValue) and not self.is_placed(node.value):
            return
        yield from self.changes_to(node)
        for child in ast.iter_child_nodes(node):
            yield from self.edits_in(child)

    def is_placed(self, node: ast.expr) -> bool:
        """Before 3.12, Python may give the wrong place for what stands in an f-string."""
        tree = parse_if_valid(f"({self.bytes[self.start(node) : self.end(node)].decode(errors='replace')})")
        return tree is not None and ast.dump(tree.body[0].value) == ast.dump(node)

    def changes_to(self, node: ast.AST) -> Iterator[Edit]:
        if isinstance(node, ast.Compare):
            for left, operator, right in zip([node.left, *node.comparators], node.ops, node.comparators):
                yield from self.swap(left, operator, right)
        elif isinstance(node, ast.BoolOp):
            for left, right in zip(node.values, node.values[1:]):
                yield from self.swap(left, node.op, right)
        elif isinstance(node, ast.BinOp):
            yield from self.swap(node.left, node.op, node.right)
        elif isinstance(node, ast.AugAssign):
            yield from self.swap(node.target, node.op, node.value)
        elif isinstance(node, ast.Constant) and isinstance(node.value, bool):
            yield self.start(node), self.end(node), str(not node.value)
        elif isinstance(node, ast.Constant) and isinstance(node.value, (int, float)):
            for step in (1, -1):
                yield self.start(node), self.end(node), str(round(node.value + step, 10))
        elif isinstance(node, ast.Call) and getattr(node.func, "attr", "") in TIDYING and not node.args:
            yield self.bytes.rfind(b".", 0, self.end(node)), self.end(node), ""
        elif is_call_of(node, "range"):
            for bound in node.args[:2]:
                if isinstance(bound, (ast.Name, ast.Call, ast.Attribute)):
                    yield from ((self.end(bound), self.end(bound), step) for step in (" + 1", " - 1"))
        elif isinstance(node, ast.FunctionDef):
            for loop, after in zip(node.body, node.body[1:]):
                if isinstance(loop, (ast.For, ast.While)) and isinstance(after, ast.Return):
                    indent = self.bytes[self.line_starts[loop.body[0].lineno - 1] : self.start(loop.body[0])]
                    yield self.line_starts[after.lineno - 1], self.start(after), indent.decode()

    def swap(self, left: ast.AST, operator: ast.AST, right: ast.AST) -> Iterator[Edit]:
        if type(operator) in SWAPS:
            was, now = SWAPS[type(operator)]
            at = self.bytes.find(was.encode(), self.end(left), self.start(right))
            if at >= 0:
                yield at, at + len(was), now


def is_call_of(node: ast.AST, name: str) -> bool:
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == name


def does_little(statement: ast.stmt) -> bool:
    """A docstring, or the print of a blank line."""
    if not isinstance(statement, ast.Expr):
        return False
    return isinstance(statement.value, ast.Constant) or (is_call_of(statement.value, "print") and not statement.value.args)
