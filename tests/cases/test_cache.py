"""Built cases are kept between runs, and never outlive what they were built from."""

from pathlib import Path

import pytest

from workbench.cases import cache
from workbench.cases.generated import GeneratedSuite
from workbench.cases.layout import case_files
from workbench.errors import WorkbenchError
from workbench.files import write_files
from workbench.project.project import load_project


@pytest.fixture
def suite(project, tmp_path, monkeypatch):
    monkeypatch.setenv("WORKBENCH_CACHE", str(tmp_path))
    return lambda: GeneratedSuite(project, ["Trilu"])


def contents(suite, wanted=lambda _: True):
    return {case.id: (case_files(case), case.uses) for case in suite.cases("Trilu-14", wanted)}


def test_kept_cases_are_the_built_ones_and_a_damaged_file_is_replaced(suite, tmp_path, monkeypatch):
    assert len(contents(suite(), lambda name: "float32" in name)) > 1
    assert not list(tmp_path.glob("*/cases-*/*"))
    built = contents(suite())
    [file] = tmp_path.glob("*/cases-*/*")
    whole = file.read_bytes()
    file.write_bytes(whole[:-9] + bytes(9))
    assert contents(suite()) == built
    monkeypatch.setattr(GeneratedSuite, "_build", lambda *_: iter(()))
    assert contents(suite()) == built
    assert contents(suite(), lambda name: "int64" in name).keys() == {name for name in built if "int64" in name}


KERNEL = """
import os
from workbench.kit import kernel

@kernel("Not")
def flip(x):
    return ~x if os.environ["FLIPS"] else x
"""


def test_what_a_projects_kernel_reads_cannot_go_stale(workbench, tmp_path):
    write_files({tmp_path / "ops.yaml": "format: 1", tmp_path / "reference/flip.py": KERNEL})
    for status, flips in enumerate(("yes", "")):
        workbench("test", "Not", "-j", 1, status=status, env={"FLIPS": flips})


SUBJECTS = {"Neg", "Abs", "my.Op", "pattern.mine", "pattern.gelu", "feature.mine"}


@pytest.mark.parametrize(
    ("folder", "decorator", "own"),
    [
        ("reference", 'kernel("Neg")', SUBJECTS),  # any graph may hold a Neg
        ("reference", 'kernel("Gelu", domain="com.microsoft")', SUBJECTS),
        ("test_graphs/recipes", 'ambiguity("Neg", reason="unclear")', SUBJECTS),
        ("reference", 'kernel("Op", domain="my")', {"my.Op"}),
        ("test_graphs/recipes", 'recipe("Neg")', {"Neg"}),
        ("test_graphs/recipes", 'deep_recipe("Neg")', {"Neg"}),
        ("test_graphs/recipes", 'feature("mine")', {"feature.mine"}),
        ("test_graphs/patterns", 'pattern("mine")', {"pattern.mine"}),
    ],
)
def test_nothing_is_kept_that_a_projects_code_has_a_hand_in(tmp_path, folder, decorator, own):
    source = f"from workbench import kit\n@kit.{decorator}\ndef mine(x): ..."
    write_files({tmp_path / "ops.yaml": "format: 1", tmp_path / folder / "mine.py": source})
    keeps = cache.CaseCache(load_project(tmp_path)).keeps
    assert {subject for subject in SUBJECTS if not keeps(subject)} == own


def test_the_cases_before_a_failure_are_given_and_not_kept(suite, project):
    def build(wanted):
        yield "first"
        raise WorkbenchError("second")

    kept = cache.CaseCache(project)
    cases = kept.cases("unit", bool, build)
    assert next(cases) == "first"
    with pytest.raises(WorkbenchError, match="second"):
        next(cases)
    assert kept.load("unit") is None


def test_projects_share_the_built_in_cases_unless_the_profile_moves_their_opset(project, tmp_path):
    def folder_with(text):
        write_files({tmp_path / "ops.yaml": text})
        return cache.CaseCache(load_project(tmp_path)).folder

    assert folder_with("") == cache.CaseCache(project).folder != folder_with("profile: {only: true, opsets: 18-20}")


def test_cases_that_were_built_on_more_threads_are_kept_apart(workbench, tmp_path):
    for threads in "12":
        workbench("test", "Not", env={"WORKBENCH_CACHE": str(tmp_path), "OPENBLAS_NUM_THREADS": threads})
    assert len(list(tmp_path.glob("*/cases-*"))) == 2


@pytest.mark.parametrize(
    "source",
    [
        *(f"workbench/{name}.py" for name in ("graph/graph", "judge/judge", "kit/draw", "oracle/interpreter")),
        *(f"workbench/{name}.py" for name in ("project/schema", "results/verdicts", "dtypes")),
        *("reference/pooling.py", "test_graphs/recipes/deep/families.py", "ops.yaml"),
    ],
)
def test_an_edit_to_a_built_in_source_builds_the_cases_again(monkeypatch, source):
    fingerprint = cache.builtin_fingerprint.__wrapped__
    monkeypatch.setattr(Path, "read_bytes", lambda _: b"before")
    before = fingerprint()
    monkeypatch.setattr(Path, "read_bytes", lambda path: b"edited" if path.match(source) else b"before")
    assert fingerprint() != before


@pytest.mark.parametrize("library", ["onnx", "np", "ml_dtypes", "PIL"])
def test_so_does_another_version_of_a_library(monkeypatch, library):
    before = cache.builtin_fingerprint()
    monkeypatch.setattr(getattr(cache, library), "__version__", "0.1")
    assert cache.builtin_fingerprint.__wrapped__() != before
