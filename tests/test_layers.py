"""The shape of the code: who may import whom."""

import ast
import re
import subprocess
import sys

import pytest

from workbench.files import BUILTIN_ROOT as ROOT

#: From the bottom up. A package imports only from those before it, and from the modules that stand in no package.
PACKAGES = (
    "kit project oracle traits graph claims results cases judge backends measure localize report fuzz verify "
    "scan adapt authoring scaffold book cli __main__ pytest_plugin"
)
LAYER = {name: number for number, name in enumerate(PACKAGES.split(), 1)}


def imports(file):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_a_package_imports_only_from_lower_layers():
    upward = []
    for file in (ROOT / "workbench").rglob("*.py"):
        own = file.relative_to(ROOT / "workbench").parts[0].removesuffix(".py")
        for name in imports(file):
            other = name.split(".")[1] if name.startswith("workbench.") else own
            if other != own and LAYER.get(other, 0) > LAYER.get(own, 0):
                upward.append(f"{file.relative_to(ROOT)} imports {name}")
    assert upward == []


def test_only_the_command_line_prints():
    files = [file for file in (ROOT / "workbench").rglob("*.py") if file.parent.name != "cli"]
    trees = {file.name: ast.parse(file.read_text(encoding="utf-8")) for file in files}
    assert [name for name, tree in trees.items() for n in ast.walk(tree) if getattr(n, "id", "") == "print"] == []


@pytest.mark.parametrize(
    "folder", ["reference", "rewrites", "test_graphs/recipes", "test_graphs/patterns", "test_graphs/generators"]
)
def test_kernels_and_recipes_lean_on_no_other_implementation(folder):
    allowed = {*sys.stdlib_module_names, "numpy", "ml_dtypes", "PIL"}
    names = {name for file in (ROOT / folder).glob("*.py") for name in imports(file)}
    assert {n for n in names if n.split(".")[0] not in allowed and not n.startswith("workbench.kit.")} == set()


@pytest.mark.parametrize(
    ("arguments", "heavy"),
    [
        (["--help"], "onnx|numpy|onnxruntime|torch"),
        (["list"], "onnxruntime|torch"),
        (["coverage", "--no-run"], "onnxruntime|torch"),
    ],
)
def test_quick_commands_import_nothing_heavy(workbench, tmp_path, arguments, heavy):
    (tmp_path / "results").mkdir()
    (tmp_path / "results/onnxruntime.yaml").write_text("format: 1\nbackend: onnxruntime\n")
    log = workbench(*arguments, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert re.search(r"\| +typer$", log, re.MULTILINE)
    assert not re.search(rf"\| +({heavy})$", log, re.MULTILINE)


def test_the_pytest_plugin_costs_other_runs_nothing():
    code = (
        "import sys, workbench.pytest_plugin; print([m for m in sys.modules if m.startswith(('workbench.', 'onnx'))])"
    )
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=True)
    assert done.stdout.strip() == "['workbench.pytest_plugin']"
