"""Facts about a program's syntax tree, and a change to the tree that counts remainders."""

from __future__ import annotations

import ast
from collections.abc import Iterator

import parlour_modules as modules

STRING_METHODS = {name for name in dir(str) if not name.startswith("_")}


def inspect(_: None) -> dict[str, object]:
    trees = modules.trees_in_use()
    functions = [
        {"name": name, "file": file, **describe_function(node)}
        for file, tree in trees.items()
        for name, node in functions_in(tree)
    ]
    code = "\n".join(ast.unparse(WithoutDocstrings().visit(tree)) for tree in trees.values())
    return {"syntax": {"code": code, "functions": functions}}


def functions_in(tree: ast.Module) -> Iterator[tuple[str, ast.AST]]:
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            yield node.name, node
        elif isinstance(node, ast.Assign) and isinstance(node.value, (ast.Lambda, ast.Name)):
            yield ast.unparse(node.targets[0]), node


def describe_function(function: ast.AST) -> dict[str, object]:
    nodes = list(ast.walk(function))
    return {
        "isEmpty": isinstance(function, ast.FunctionDef) and all(map(is_filler, function.body)),
        "uses": [node.id for node in nodes if isinstance(node, ast.Name)],
        "ifLines": sorted(line for node in nodes for line in if_lines(node)),
        "stringMethodLines": sorted(node.lineno for node in nodes if is_string_method(node)),
    }


def is_filler(statement: ast.stmt) -> bool:
    if isinstance(statement, (ast.Expr, ast.Return)):
        return statement.value is None or isinstance(statement.value, ast.Constant)
    return isinstance(statement, (ast.Pass, ast.Raise))


def is_main_guard(statement: ast.AST) -> bool:
    return isinstance(statement, ast.If) and ast.unparse(statement.test) == "__name__ == '__main__'"


def if_lines(node: ast.AST) -> list[int]:
    if isinstance(node, ast.comprehension):
        return [condition.lineno for condition in node.ifs]
    return [node.lineno] if isinstance(node, (ast.If, ast.IfExp)) else []


def is_string_method(node: ast.AST) -> bool:
    if not isinstance(node, ast.Attribute) or node.attr not in STRING_METHODS:
        return False
    # Lists have count and index too.
    return not isinstance(node.value, (ast.List, ast.ListComp, ast.Tuple))


class WithoutDocstrings(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.stmt:
        return ast.Pass() if isinstance(node.value, ast.Constant) else node


def counting_remainders(tree: ast.Module, counter: str) -> ast.Module:
    """Turns `a % b` into `a % (counter() and b)`, which costs far less than tracing each line."""

    def counted(divisor: ast.expr) -> ast.expr:
        call = ast.Call(ast.Name(counter, ast.Load()), [], [])
        return ast.copy_location(ast.BoolOp(ast.And(), [call, divisor]), divisor)

    for node in ast.walk(tree):
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mod):
            node.right = counted(node.right)
        elif isinstance(node, ast.AugAssign) and isinstance(node.op, ast.Mod):
            node.value = counted(node.value)
    return ast.fix_missing_locations(tree)
