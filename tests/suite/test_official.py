"""The kernels against onnx's own cases."""

import io
import json
import os
import zipfile

from workbench.cases import official

#: The official cases that the kernels miss, each with what the standard's text says instead.
MISSES = {
    "test_roialign_mode_max": "the text interpolates and then pools; the case takes the largest weighted neighbour",
}
#: Their outputs lie behind a random node, so that nothing can judge them.
BY_CHANCE = ("test_bernoulli_expanded", "test_bernoulli_double_expanded", "test_bernoulli_seed_expanded")


def test_the_kernels_pass_the_official_cases_even_after_the_cache_was_damaged(workbench, tmp_path, monkeypatch):
    monkeypatch.setenv("WORKBENCH_CACHE", os.fspath(tmp_path))
    official.cache_file().write_bytes(b"PK\x03\x04 cut short")
    cases = json.loads(workbench("test", "--suite", "official", "-b", "reference", "--json", status=None).stdout)[
        "cases"
    ]
    assert len(cases) >= 2228
    others = {case["id"].rpartition("/")[2]: case["verdict"] for case in cases if case["verdict"] != "pass"}
    assert others == dict.fromkeys(MISSES, "wrong") | dict.fromkeys(BY_CHANCE, "untestable")

    built = official.cache_file().stat().st_mtime_ns
    assert "18 cases: 18 pass" in workbench("test", "Trilu", "--suite", "official", "-b", "reference").stdout
    assert official.cache_file().stat().st_mtime_ns == built


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path, monkeypatch):
    built = io.BytesIO()
    with zipfile.ZipFile(built, "w") as archive:
        archive.writestr("official/Abs/test_abs/model.onnx", b"")
    monkeypatch.setattr(official, "_build", built.getvalue)
    (tmp_path / "a-file").touch()
    monkeypatch.setenv("WORKBENCH_CACHE", os.fspath(tmp_path / "a-file"))
    assert official.OfficialSuite().units() == ["official/Abs/test_abs"]
