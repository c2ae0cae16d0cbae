"""`init` and `new-op`, as a user meets them."""

import json
import subprocess
import sys

import pytest

from workbench.errors import WorkbenchError
from workbench.files import BUILTIN_ROOT
from workbench.oracle.loader import location, reference_kernels
from workbench.project.project import load_project

NAMESAKES = """\
ops:
  one.Twice: {signature: {inputs: {x: float32}, outputs: {y: float32}}}
  two.Twice: {signature: {inputs: {x: int64}, outputs: {y: int64}}}
"""


def test_init_starts_a_project_once(workbench, snapshot, tmp_path):
    started = json.loads(workbench("init", "--json", "--project", "new").stdout)
    assert (started["pack"], started["changes"]) == ("python", [{"path": "ops.yaml", "action": "create"}])
    before = snapshot()
    assert "exists already" in workbench("init", "--pack", "burn", cwd=tmp_path / "new").stdout
    assert snapshot() == before
    assert not load_project(tmp_path / "new").has_local_ops


def test_a_dry_run_shows_the_diff_and_writes_nothing(workbench, snapshot):
    printed = workbench("new-op", "triu", "--dry-run").stdout
    assert "+++ b/ops/trilu.py" in printed
    assert '+@kernel("Trilu", since=14)' in printed
    assert snapshot() == {}


def test_the_new_test_fails_under_plain_pytest(new_op, tmp_path, monkeypatch):
    new_op("Trilu")
    monkeypatch.setenv("PYTHONPATH", str(BUILTIN_ROOT))
    done = subprocess.run([sys.executable, "-m", "pytest"], cwd=tmp_path, capture_output=True, text=True, check=False)
    assert "2 failed" in done.stdout
    assert "not implemented (ops/trilu.py:" in done.stdout


def test_a_second_run_changes_nothing_even_after_the_kernel_has_moved(workbench, new_op, snapshot, tmp_path):
    new_op("Trilu")
    stub = tmp_path / "ops/trilu.py"
    body = (
        "import numpy as np;"
        " kept = (np.triu if upper else np.tril)(np.ones(input.shape), 0 if k is None else k.item());"
        " return np.where(kept, input, '' if input.dtype == object else np.zeros_like(input))"
    )
    (tmp_path / "ops/matrix.py").write_text(stub.read_text().replace("raise NotImplementedError", body))
    stub.unlink()
    before = snapshot()
    assert json.loads(workbench("new-op", "Trilu", "--json").stdout)["changes"] == []
    assert snapshot() == before


def test_a_scaffolded_reference_leaves_the_built_in_one_working(workbench, new_op, tmp_path):
    new_op("Clip", "reference")
    recipe = tmp_path / "test_graphs/recipes/clip.py"
    recipe.write_text(recipe.read_text().replace("yield from ()", 'yield Sample("mine", draw(7))'))
    cases = json.loads(workbench("test", "Clip", "-b", "reference", "-j1", "-k", "float32", "--json").stdout)["cases"]
    samples = {case["id"].split("/")[1] for case in cases}
    assert "mine" in samples
    assert len(samples) > 1
    assert not (tmp_path / "ops").exists()


def test_a_written_reference_takes_over_every_version(lay_out, tmp_path):
    source = "from workbench.kit import kernel\n\n@kernel('Softmax')\ndef mine(x, *, axis):\n    return x\n"
    lay_out({"ops.yaml": "", "reference/mine.py": source})
    kernel = reference_kernels(load_project(tmp_path)).at("Softmax", 13)
    assert location(kernel.function)[0].name == "mine.py"


def test_namesakes_get_files_of_their_own_and_test_says_what_to_fill_in(workbench, lay_out, tmp_path):
    lay_out({"ops.yaml": NAMESAKES})
    workbench("new-op", "one.Twice")
    workbench("new-op", "two.Twice")
    assert "reference/two_twice.py" in workbench("test", "two.Twice", "-j1", status=2).stderr
    for file, body in {"reference/one": "x + x", "ops/one": "2 * x", "reference/two": "x", "ops/two": "-x"}.items():
        stub = tmp_path / f"{file}_twice.py"
        stub.write_text(stub.read_text().replace("raise NotImplementedError", f"return {body}"))
    cases = json.loads(workbench("test", "one.Twice", "two.Twice", "-j1", "--json", status=1).stdout)["cases"]
    assert {(case["op"], case["verdict"]) for case in cases} == {("one.Twice", "pass"), ("two.Twice", "wrong")}


def test_a_bare_name_in_two_domains_is_not_guessed(lay_out, new_op):
    lay_out({"ops.yaml": NAMESAKES})
    with pytest.raises(WorkbenchError, match=r"one\.Twice or two\.Twice"):
        new_op("Twice")


@pytest.mark.parametrize(("spelling", "name"), [("Frob", "my.domain.Frob"), ("acme::Frob", "acme.Frob")])
def test_an_unknown_op_gets_lines_that_declare_it(new_op, lay_out, snapshot, spelling, name):
    with pytest.raises(WorkbenchError, match="unknown op") as raised:
        new_op(spelling)
    assert snapshot() == {}
    lay_out({"ops.yaml": raised.value.__notes__[0]})
    assert new_op(spelling).op == name


def test_a_misspelled_op_or_pack_gets_a_suggestion(new_op):
    with pytest.raises(WorkbenchError, match="Did you mean Trilu"):
        new_op("Triluu")
    with pytest.raises(WorkbenchError, match="Did you mean burn"):
        new_op("Trilu", "brun")


def test_a_microsoft_op_joins_the_catalogue_with_the_signature_from_onnxruntime(new_op, tmp_path):
    new_op("com.microsoft.QuickGelu")
    assert "com.microsoft.QuickGelu" in load_project(tmp_path).catalogue
    assert "alpha: float = 1.702," in (tmp_path / "ops/com_microsoft_quick_gelu.py").read_text()


def test_only_unmet_needs_are_warned_of(lay_out, new_op):
    kernel = "from workbench.kit import kernel\n\n@kernel('{0}')\ndef f(x):\n    {1}\n"
    lay_out(
        {
            "ops.yaml": "ops: {Trilu: {needs: [Abs, Neg, Sin], framework: missing}}",
            "ops/abs.py": kernel.format("Abs", "return abs(x)"),
            "ops/neg.py": kernel.format("Neg", "raise NotImplementedError"),
        }
    )
    notes = " ".join(new_op("Trilu").notes)
    assert [f"needs {name}" in notes for name in ("Abs", "Neg", "Sin")] == [False, True, True]
    assert "framework" in notes
