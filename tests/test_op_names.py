"""The engine knows graphs, not ops: what it needs to know of an op is declared beside the op's kernel."""

import ast

from workbench.files import BUILTIN_ROOT as ROOT

#: They make a graph's structure.
STRUCTURAL = {"Constant", "Identity", "If", "Loop", "Scan"}

#: The ops that a file writes into graphs, and words that only look like the name of an op.
ALLOWED = {
    "kit/builder.py": "Add Sub Mul Div MatMul",
    "measure/doctor.py": "Add Sub Relu",
    "graph/edits/forms.py": "Cast Neg Squeeze",
    "graph/rewriting.py": "Cast",
    "adapt/whole_model.py": "Cast",
    "graph/parts.py": "Optional",
    "report/backend_report.py": "Where",
    "report/support_table.py": "Where",
}

#: An adapter knows the ways of its runtime.
NOT_THE_ENGINE = ("backends/",)


def names_in(file, ops):
    """The ops in strings that hold nothing but names of ops."""
    nodes = ast.walk(ast.parse(file.read_text(encoding="utf-8")))
    lists = (node.value.split() for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str))
    return {word for words in lists if ops.issuperset(words) for word in words}


def test_the_engine_names_no_ordinary_op(project):
    ops = {name for op in project.catalogue.every_op for name in (op.name, op.op_type)}
    found = {}
    for file in (ROOT / "workbench").rglob("*.py"):
        path = file.relative_to(ROOT / "workbench").as_posix()
        if not path.startswith(NOT_THE_ENGINE):
            found[path] = names_in(file, ops) - STRUCTURAL - set(ALLOWED.get(path, "").split())
    assert {path: names for path, names in found.items() if names} == {}
