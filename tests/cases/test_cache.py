"""Built cases are kept between runs, and never outlive what they were built from."""

import json
import os
from pathlib import Path

import pytest

from workbench.cases import cache
from workbench.cases.generated import GeneratedSuite
from workbench.cases.layout import case_files
from workbench.errors import WorkbenchError
from workbench.files import write_files
from workbench.project.project import load_project

KERNEL = """
from workbench.kit import kernel
from ..helpers import SIGN

@kernel("Neg")
def neg(x):
    open("calls", "a").write("x")
    return -x if SIGN < 0 else x
"""


@pytest.fixture
def suite(project, tmp_path, monkeypatch):
    monkeypatch.setenv("WORKBENCH_CACHE", str(tmp_path))
    return lambda: GeneratedSuite(project, ["Trilu"])


def contents(suite, wanted=lambda _: True):
    return {case.id: (case_files(case), case.uses) for case in suite.cases("Trilu-14", wanted)}


def test_kept_cases_are_the_built_ones_and_a_damaged_file_is_replaced(suite, tmp_path, monkeypatch):
    assert len(contents(suite(), lambda name: "float32" in name)) > 1
    assert not list(tmp_path.glob("cases/*/*"))
    built = contents(suite())
    [file] = tmp_path.glob("cases/*/*")
    whole = file.read_bytes()
    file.write_bytes(whole[:-9] + bytes(9))
    assert contents(suite()) == built
    monkeypatch.setattr(GeneratedSuite, "_build", lambda *_: iter(()))
    assert contents(suite()) == built
    assert contents(suite(), lambda name: "int64" in name).keys() == {name for name in built if "int64" in name}


def test_the_folders_used_longest_ago_go_when_the_cache_is_full(suite, tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "MAX_BYTES", 250_000)
    for age in range(1, 5):
        write_files({tmp_path / f"cases/{age}/unit": bytes(100_000)})
        os.utime(tmp_path / f"cases/{age}", (1000 - age, 1000 - age))
    suite().units()
    assert sorted(folder.name for folder in (tmp_path / "cases").iterdir()) == ["1", "2"]


def test_an_edit_to_what_a_projects_kernel_imports_builds_the_cases_again(workbench, tmp_path):
    def run(sign):
        write_files({tmp_path / "helpers.py": f"SIGN = {sign}\n", tmp_path / "calls": ""})
        done = workbench("test", "Neg", "--json", "-j", 1, status=None, env={"WORKBENCH_CACHE": str(tmp_path / "c")})
        return "wrong" in {case["verdict"] for case in json.loads(done.stdout)["cases"]}, (
            tmp_path / "calls"
        ).read_text()

    write_files({tmp_path / "ops.yaml": "format: 1\n", tmp_path / "reference/neg.py": KERNEL})
    assert [(is_wrong, bool(calls)) for is_wrong, calls in map(run, (-1, -1, 1))] == [
        (False, True),
        (False, False),
        (True, True),
    ]


LATE = """
from pathlib import Path
from workbench.kit import kernel

@kernel("Not")
def late(x):
    from ..late import FLIPS
    return ~x if FLIPS and (Path(__file__).parents[1] / "flips.txt").read_text() else x
"""


@pytest.mark.parametrize("edit", [("late.py", "FLIPS = False"), ("flips.txt", "")])
def test_so_does_an_edit_to_what_it_imports_or_reads_only_as_it_runs(workbench, tmp_path, edit):
    files = {"ops.yaml": "format: 1", "reference/late.py": LATE, "late.py": "FLIPS = True", "flips.txt": "yes"}
    for status, written in enumerate((files.items(), [edit])):
        write_files({tmp_path / name: text for name, text in written})
        assert ("wrong" in workbench("test", "Not", "-j", 1, status=status).stdout) == bool(status)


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


def test_no_unit_takes_more_than_a_sixteenth_of_the_cache_or_the_file_of_another(suite, project, monkeypatch):
    monkeypatch.setattr(cache, "MAX_BYTES", 16_000)
    kept, sizes = cache.CaseCache(project), {"unit": 940, "Unit": 1, "large": 1000}
    for name, size in sizes.items():
        kept.save(name, bytes(size))
    assert list(map(kept.load, sizes)) == [bytes(940), bytes(1), None]
    assert len({file.name.lower() for file in kept.folder.iterdir()}) == 2


def test_opening_a_folder_counts_as_using_it(suite, project):
    (folder := cache.CaseCache(project).folder).mkdir(parents=True)
    os.utime(folder, (0, 0))
    assert cache.CaseCache(project).folder.stat().st_mtime > 0


def test_a_project_shares_the_built_in_cases_until_it_has_sources_or_an_opset_of_its_own(project, tmp_path):
    def folder_with(name, text):
        write_files({tmp_path / name: text})
        return cache.CaseCache(load_project(tmp_path)).folder

    shared = cache.CaseCache(project).folder
    assert folder_with("ops.yaml", "format: 1\n") == folder_with("reference/__pycache__/x.pyc", "") == shared
    edits = [
        ("ops.yaml", "format: 1\nprofile: {only: true, opsets: 18-20}\n"),
        *((f"{folder}/data.txt", "1") for folder in ("reference", "test_graphs/recipes", "test_graphs/patterns")),
        ("reference/data.txt", "2"),
        ("ops.yaml", "format: 1\nprofile: {only: true, opsets: 18-21}\n"),
    ]
    assert len({shared, *(folder_with(*edit) for edit in edits)}) == len(edits) + 1


def test_cases_that_were_built_on_more_threads_are_kept_apart(workbench, tmp_path):
    for threads in "12":
        workbench("test", "Not", env={"WORKBENCH_CACHE": str(tmp_path), "OPENBLAS_NUM_THREADS": threads})
    assert len(list(tmp_path.glob("cases/*"))) == 2


@pytest.mark.parametrize(
    "source",
    [
        *(f"workbench/{name}.py" for name in ("graph/graph", "judge/judge", "kit/draw", "oracle/interpreter")),
        *(f"workbench/{name}.py" for name in ("project/schema", "results/edges", "dtypes")),
        *("reference/pooling.py", "test_graphs/recipes/deep/families.py", "ops.yaml"),
    ],
)
def test_an_edit_to_a_built_in_source_builds_the_cases_again(monkeypatch, source):
    fingerprint = cache._builtin_fingerprint.__wrapped__
    monkeypatch.setattr(Path, "read_bytes", lambda _: b"before")
    before = fingerprint()
    monkeypatch.setattr(Path, "read_bytes", lambda path: b"edited" if path.match(source) else b"before")
    assert fingerprint() != before


@pytest.mark.parametrize("library", ["onnx", "np", "ml_dtypes", "PIL"])
def test_so_does_another_version_of_a_library(monkeypatch, library):
    before = cache._builtin_fingerprint()
    monkeypatch.setattr(getattr(cache, library), "__version__", "0.1")
    assert cache._builtin_fingerprint.__wrapped__() != before


def test_so_does_a_new_name_for_a_projects_file(tmp_path):
    write_files({tmp_path / "ops.yaml": "format: 1\n", tmp_path / "reference/a.txt": "1"})
    before = cache.CaseCache(load_project(tmp_path)).folder
    (tmp_path / "reference/a.txt").rename(tmp_path / "reference/b.txt")
    assert cache.CaseCache(load_project(tmp_path)).folder != before
