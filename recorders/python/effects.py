"""Tells from the source what a statement can change, so that a step need not compare everything."""

from __future__ import annotations

import ast
from collections.abc import Iterable

READING_FUNCTIONS = frozenset(
    "abs all any bin bool chr deepcopy dict divmod enumerate float format frozenset input int isinstance "
    "len list max min ord print range repr reversed round set sorted str sum super tuple type zip".split()
)
READING_METHODS = frozenset(
    "bit_count bit_length copy count deepcopy endswith format get index items join keys lower replace "
    "split startswith strip upper values".split()
)
# These change their receiver, and nothing inside it or given to it.
CHANGING_METHODS = frozenset(
    "add append appendleft clear discard extend insert pop popitem popleft remove reverse rotate "
    "setdefault sort update".split()
)


class BoundNames:
    """The names that part of a statement sets or deletes, in the order of the source."""

    def __init__(self) -> None:
        self.lasting: list[str] = []
        # Those that can be set by the time that the statement makes a call.
        self.early: list[str] = []

    def search(self, node: ast.AST) -> None:
        if isinstance(node, ast.Lambda):
            return
        children = list(ast.iter_child_nodes(node))
        if isinstance(node, ast.comprehension):
            self.early += names_bound_by([node.target]).lasting
            children.remove(node.target)
        elif isinstance(node, ast.NamedExpr):
            self.early.append(node.target.id)
        elif isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            self.lasting.append(node.id)
        elif isinstance(node, ast.alias) and node.name != "*":
            self.lasting.append(node.asname or node.name.partition(".")[0])
        elif type(node).__name__ in ("MatchAs", "MatchStar", "MatchMapping"):
            self.lasting += filter(None, map(vars(node).get, ("name", "rest")))
        for child in children:
            self.search(child)


def names_bound_by(nodes: Iterable[ast.AST]) -> BoundNames:
    names = BoundNames()
    for node in nodes:
        names.search(node)
    return names


def function_names_in(tree: ast.AST) -> set[str]:
    """A call of one of these has steps of its own, which tell what it changes."""
    return {node.name for node in ast.walk(tree) if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef))}


def may_be_mutable(node: ast.expr) -> bool:
    """Whether the expression can give an object that the recording already shows."""
    return isinstance(node, (ast.Name, ast.Attribute, ast.Subscript, ast.Call, ast.IfExp, ast.BoolOp))


def is_counting(node: ast.AugAssign) -> bool:
    """Whether it is like `self.count += 1`, which no list, set or dictionary takes."""
    is_number = isinstance(node.value, ast.Constant) and type(node.value.value) is int
    return is_number and not isinstance(node.op, ast.Mult)


def stands_for_class(node: ast.expr) -> bool:
    """Whether it is like `list` in `list.sort(row)`, or `super()`, and so is not what its method changes."""
    name = getattr(node.func if isinstance(node, ast.Call) else node, "id", None)
    return name in ("list", "set", "dict", "deque", "super")
