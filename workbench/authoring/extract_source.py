"""Extracting the source of functions from their modules, with the imports and definitions that they use."""

import ast
import inspect
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from workbench.files import read_text


def standalone_source(functions: Iterable[Callable[..., Any]], imports: Iterable[str]) -> str:
    """Source that defines the functions without their decorators, below their imports and the given ones.

    Raises ValueError for a function that needs the workbench or a module beside its own.
    """
    needed = [ast.parse(line).body[0] for line in imports]
    definitions: dict[str, None] = {}
    for function in functions:
        text, statements = _parsed(Path(inspect.getfile(function)))
        for statement in _needed(statements, function.__name__):
            if isinstance(statement, ast.Import | ast.ImportFrom):
                needed.append(statement)
            else:
                definitions["\n".join(text[statement.lineno - 1 : statement.end_lineno])] = None
    body = "\n\n\n".join(definitions)
    return _import_block(needed) + ("\n\n\n" if body.startswith(("def ", "class ", "@")) else "\n\n") + body


@cache
def _parsed(file: Path) -> tuple[list[str], list[ast.stmt]]:
    """A module's lines, and its statements with each imported name on its own."""
    text = read_text(file)
    statements: list[ast.stmt] = []
    for statement in ast.parse(text).body:
        if isinstance(statement, ast.Import):
            statements += [ast.Import([alias]) for alias in statement.names]
        elif isinstance(statement, ast.ImportFrom):
            statements += [ast.ImportFrom(statement.module, [alias], statement.level) for alias in statement.names]
        else:
            if isinstance(statement, ast.FunctionDef):
                _drop_recipe_decorator(statement)
            statements.append(statement)
    return text.split("\n"), statements


def _drop_recipe_decorator(function: ast.FunctionDef) -> None:
    """Remove `@torch_recipe`, and make the function start at the first of its other decorators."""
    function.decorator_list = [each for each in function.decorator_list if "torch_recipe(" not in ast.unparse(each)]
    function.lineno = min([function.lineno, *(each.lineno for each in function.decorator_list)])


def _needed(statements: list[ast.stmt], name: str) -> list[ast.stmt]:
    names, found = {name}, list[ast.stmt]()
    while more := [each for each in statements if each not in found and names.intersection(_bound(each))]:
        found += more
        names.update(*map(_read, more))
    if not found:
        raise ValueError(f"{name} is not defined at the top of its module")
    return sorted(found, key=statements.index)


def _read(statement: ast.stmt) -> set[str]:
    """The names that a statement takes from its module."""
    parameters = {node.arg for node in ast.walk(statement) if isinstance(node, ast.arg)}
    return _names(statement, ast.Load) - _names(statement, ast.Store) - parameters


def _names(statement: ast.stmt, use: type[ast.expr_context]) -> set[str]:
    return {node.id for node in ast.walk(statement) if isinstance(node, ast.Name) and isinstance(node.ctx, use)}


def _bound(statement: ast.stmt) -> Iterator[str]:
    if isinstance(statement, ast.Import | ast.ImportFrom):
        yield from (alias.asname or alias.name.partition(".")[0] for alias in statement.names)
    elif isinstance(statement, ast.FunctionDef | ast.ClassDef):
        yield statement.name
    elif isinstance(statement, ast.Assign | ast.AnnAssign):
        yield from _names(statement, ast.Store)


def _import_block(statements: Iterable[ast.stmt]) -> str:
    """The imports in isort's order: the standard library first, and in each part `import` before `from`."""
    lines: dict[tuple[bool, bool, str], set[str]] = {}
    for statement in statements:
        assert isinstance(statement, ast.Import | ast.ImportFrom)
        _, module, *_ = ast.unparse(statement).split()
        is_from, package = isinstance(statement, ast.ImportFrom), module.partition(".")[0]
        if package in ("", "workbench"):
            raise ValueError(f"it uses `{ast.unparse(statement)}`, which a standalone script cannot import")
        name = ast.unparse(statement.names[0])
        key = package not in sys.stdlib_module_names, is_from, module if is_from else name
        lines.setdefault(key, set()).add(name)
    parts = ["", ""]
    for (is_installed, is_from, module), names in sorted(lines.items()):
        parts[is_installed] += f"from {module} import {', '.join(sorted(names))}\n" if is_from else f"import {module}\n"
    return "\n".join(parts).strip()
