"""What releases stored still opens whole. Each folder here is named for a release's commit, and is never edited."""

import json
import os
import shutil
import sys
from pathlib import Path

import pytest

from workbench.results import file


@pytest.fixture
def stored(workbench, tmp_path, request):
    shutil.copytree(Path(__file__).parent / getattr(request, "param", "043d441"), tmp_path, dirs_exist_ok=True)
    env = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}  # for the adapter's `python`
    return lambda *words, status=0: json.loads(workbench(*words, "--json", status=status, env=env).stdout)


def test_its_results_hold_every_case_with_its_dispute(stored, tmp_path):
    cases = list(file.read(tmp_path / "results/mine.yaml"))
    assert (len(cases), sum(case.passed for case in cases)) == (62, 15)
    assert {case.id.sample for case in cases if case.disputed} == {"nan", "negative-limit"}
    ops = {op["op"]: op for op in stored("list")["ops"]}
    assert [ops[name]["status"] for name in ("Sign", "my.audio.SoftClip")] == ["partial", "supported"]
    assert (ops["Trilu"]["note"], ops["Trilu"]["difficulty"]) == ("Needs a mask.", "hard")


def test_its_kernel_recipe_and_adapter_give_the_recorded_verdicts(stored):
    report = stored("coverage", "SoftClip", "Sign", "--check", "-j", 1, status=1)
    assert report["problems"] == ["stale"]  # the table's layout may change
    assert report["backends"][0]["removed"] == []
    assert [each["claimed"] for each in stored("coverage", "--no-run")["backends"]] == [False, True]


def test_its_test_graphs_run(stored):
    cases = stored("test", "--cases", "test_graphs", "-j", 1)["cases"]
    assert [(case["verdict"], case["disputed"]) for case in cases] == [("pass", True), ("pass", False)]


def test_its_pack_adds_an_op(stored, tmp_path):
    stored("new-op", "triangle")
    assert (tmp_path / "src/trilu.c").read_text() == "// Trilu takes input, k\n"
    assert "REGISTER(Trilu)\n// end of ops" in (tmp_path / "src/registry.c").read_text()
    assert list(tmp_path.glob("testdata/Trilu/*/model.onnx"))


@pytest.mark.parametrize("stored", ["22ff2d5"], indirect=True)
def test_edges_waivers_and_saved_faults_are_still_read(stored, tmp_path):
    cases = file.read(tmp_path / "results/local.yaml").cases("Trilu")
    assert (len(cases), sum(case.passed for case in cases)) == (79, 42)
    assert any(case.edges == {"empty"} for case in cases)
    report = stored("coverage", "Trilu", "pattern.relu-clip", "--check", "-j", 1, status=1)
    assert (report["problems"], report["backends"][0]["removed"], report["idle_waivers"]) == (["stale"], [], [])
    assert [case["verdict"] for case in stored("test", "--cases", "faults", "-j", 1, status=1)["cases"]] == ["wrong"]
    graphs = stored("test", "--cases", "test_graphs", "-b", "reference", "-j", 1)["cases"]
    assert [(case["verdict"], case["disputed"]) for case in graphs] == [("pass", False), ("pass", True)]
