"""What `coverage` keeps of failing cases for the book's pages."""

import pytest

from tests.report.test_table import results
from workbench.project.project import parse_project
from workbench.report.examples import Example, keep_examples, kept_examples, known_examples
from workbench.report.write_results import record, stale_files
from workbench.results.columns import column
from workbench.results.record import Results
from workbench.results.verdicts import Evidence, Verdict


def test_a_run_of_some_ops_adds_to_what_is_kept_for_that_version(project, tmp_path, monkeypatch):
    monkeypatch.setenv("WORKBENCH_CACHE", str(tmp_path))
    refused = Example(Verdict.UNSUPPORTED, "no kernel", None)
    wrong = Example(Verdict.WRONG, "values", Evidence((), (("axis", "1"),), (), (("y", "[1]"),), (("y", "[2]"),)))
    mine = Results("mine", "1.0")
    keep_examples(project, mine, {"a": refused, "b": wrong, "c": refused}, is_whole=True)
    keep_examples(project, mine, {"c": wrong}, is_whole=False)
    assert kept_examples(project, mine) == {"a": refused, "b": wrong, "c": wrong}
    assert kept_examples(project, Results("mine", "2.0")) == {}


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    """Records results in which every failure says `message`. Returns the messages that an empty cache leaves."""

    def run(message, *lines):
        project, measured = parse_project(tmp_path, ""), results(*lines)
        monkeypatch.setenv("WORKBENCH_CACHE", str(tmp_path / "cache"))
        failures = {str(case.id): Example(case.verdict, message, None) for case in measured if not case.passed}
        keep_examples(project, measured, failures, is_whole=True)
        record(project, [measured])
        monkeypatch.setenv("WORKBENCH_CACHE", str(tmp_path / "empty"))
        assert stale_files(project) == []
        return {name: example.detail for name, example in known_examples(column(project, "mine")).items()}

    return run


def test_each_cause_has_one_example_which_stays_while_it_bears_out_the_verdict(shipped, tmp_path):
    passing, refused = "Abs-13/a,b/float32/runtime pass", "Abs-13/a,b/int8,int16/runtime unsupported"
    first = shipped("first", passing, refused, "Neg-13/a,b/float32/runtime wrong")
    assert first == {"Abs-13/a/int8/runtime": "first", "Neg-13/a/float32/runtime": "first"}
    path = tmp_path / "results/examples/mine.jsonl"
    before = path.read_bytes()
    path.write_bytes(b"<<<<<<< HEAD\n" + before + b"[1]\n")
    shipped("second", passing, refused, "Neg-13/a,b/float32/runtime wrong")
    assert path.read_bytes() == before
    third = shipped("third", passing, refused, "Neg-13/a,b/float32/runtime crash")
    assert third == first | {"Neg-13/a/float32/runtime": "third"}
    assert shipped("fourth", passing) == {}
    assert not path.exists()


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        ("/src/core/conv.cc:31 at 0x7f3a9c001230 after 1.5 s", "conv.cc:31 at 0x... after ..."),
        ("2026-01-02 10:11:12.5 C:\\build\\ops\\pad.cpp failed", "... pad.cpp failed"),
        ("node /encoder/layer.0/Add in src/ops/add.rs", "node /encoder/layer.0/Add in src/ops/add.rs"),
        ("cannot open '{root}/a/b'", "cannot open '...'"),
    ],
)
def test_a_recorded_example_holds_nothing_of_one_machine(shipped, tmp_path, said, kept):
    assert [*shipped(said.format(root=tmp_path), "Abs-13/a/float32/runtime error").values()] == [kept]
