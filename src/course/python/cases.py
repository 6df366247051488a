"""Draws the cases of an assignment's blocks, so that every student meets the same plain values."""

from __future__ import annotations

import ast
import builtins
import math
import random
import string
from typing import Any

import parlour_modules as modules
import parlour_runner as runner

DRAWS = "randint randrange choice choices sample uniform gauss triangular getrandbits".split()
BUILT_INS = {name: value for name, value in vars(builtins).items() if name not in ("open", "input", "print")}
LONGEST_VALUE_SHOWN = 2000


class BlockError(Exception):
    """Its arguments are a line of the block, and the error there."""


def inspect(blocks: list[dict[str, Any]]) -> dict[str, object]:
    tree = modules.tree_of(modules.main)
    defined = {node.name for node in tree.body if isinstance(node, (ast.FunctionDef, ast.ClassDef))}
    return {"drawn": [cases_of(block, defined) for block in blocks]}


def cases_of(block: dict[str, Any], defined: set[str]) -> dict[str, object]:
    generator = random.Random(block["text"])
    chance = {name: getattr(generator, name) for name in DRAWS}

    # Both `random()` and `random.randint(1, 6)` work.
    def fraction() -> float:
        return generator.random()

    vars(fraction).update(chance, random=fraction)
    names = {**BUILT_INS, "math": math, "string": string, **chance, "random": fraction}
    try:
        if block["kind"] == "run":
            return {"cases": [answers(block["lines"], dict(names)) for _ in range(block["times"])]}
        source = "\n".join(block["lines"])
        return {"cases": [calls(source, names, defined) for _ in range(block["times"])]}
    except BlockError as error:
        return {"cases": [], "line": error.args[0], "error": runner.text_of(error.args[1])}


def answers(lines: list[str], names: dict[str, Any]) -> list[str]:
    typed = []
    for number, line in enumerate(lines, 1):
        try:
            is_expression = line.startswith("=") and line[1:].strip() != ""
            typed += str(eval(line[1:].strip(), names)).split("\n") if is_expression else [line]
        except Exception as error:
            raise BlockError(number, error)
    return typed


def calls(source: str, names: dict[str, Any], defined: set[str]) -> list[str]:
    try:
        tree = ast.parse(source)
        compile(tree, "the block", "exec")
    except SyntaxError as error:
        raise BlockError(error.lineno or 1, SyntaxError(error.msg))
    taken = defined | bound_in(tree) - bound_in_expressions(tree)
    worker = WorkOut({name: value for name, value in names.items() if name not in taken})
    lines = []
    for statement in tree.body:
        before = ast.dump(statement)
        try:
            worker.visit(statement)
        except Exception as error:
            raise BlockError(statement.lineno, error)
        lines.append(ast.get_source_segment(source, statement) if ast.dump(statement) == before else ast.unparse(statement))
    return lines


def bound_in(tree: ast.AST) -> set[str]:
    nodes = list(ast.walk(tree))
    stored = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    return stored | {node.arg for node in nodes if isinstance(node, ast.arg)}


def bound_in_expressions(tree: ast.AST) -> set[str]:
    return set().union(*(bound_in(node) for node in ast.walk(tree) if isinstance(node, (ast.comprehension, ast.arguments))))


def free_in(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)} - bound_in_expressions(node)


class WorkOut(ast.NodeTransformer):
    """Puts its value in the place of each draw, and of each argument that needs nothing of the program."""

    def __init__(self, names: dict[str, Any]) -> None:
        self.names = names
        self.chance = {*DRAWS, "random"} & set(names)
        # After `n = randint(1, 9)`, another draw may use n.
        self.variables: dict[str, Any] = {}

    def visit(self, node: ast.AST, is_argument: bool = False) -> ast.AST:
        if isinstance(node, ast.expr) and not isinstance(node, (ast.Starred, ast.Slice, ast.FormattedValue, ast.Name)):
            free = free_in(node)
            is_drawn = bool(free & self.chance)
            names = {**self.variables, **self.names} if is_drawn and is_argument else self.names
            if (is_drawn or is_argument) and free <= set(names) and literal_value(node) is None:
                text = repr(eval(ast.unparse(node), dict(names)))
                if literal_value(text) and (is_drawn or len(text) <= LONGEST_VALUE_SHOWN):
                    return ast.parse(text, mode="eval").body
        return super().visit(node)

    def visit_Call(self, node: ast.Call) -> ast.Call:
        node.func = self.visit(node.func)
        node.args = [self.visit(argument, is_argument=True) for argument in node.args]
        for keyword in node.keywords:
            keyword.value = self.visit(keyword.value, is_argument=True)
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.Assign:
        node.value = self.visit(node.value, is_argument=bool(free_in(node.value) & self.chance))
        for name in bound_in(node):
            self.variables.pop(name, None)
        value = literal_value(node.value)
        if value and isinstance(node.targets[0], ast.Name):
            self.variables[node.targets[0].id] = value[0]
        return node


def literal_value(code: ast.AST | str) -> tuple[Any] | None:
    """In a tuple, since the value itself may be None."""
    try:
        return (ast.literal_eval(code),)
    except (ValueError, SyntaxError, TypeError):
        return None
