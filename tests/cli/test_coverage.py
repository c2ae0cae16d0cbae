"""coverage, its gate, shards and diff."""

import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest

from workbench.files import BUILTIN_ROOT, write_files

TABLE = "SUPPORTED-ONNX-OPS.md"
OPS = ["Trilu", "ReduceSum", "NonZero", "feature.external-data"]
NEG = "from workbench.kit import kernel\n@kernel('Neg')\ndef neg(x):\n    {}\n"


def written(folder):
    return {file.name: file.read_bytes() for file in [folder / TABLE, *folder.glob("results/*.*")]}


def row(folder, op):
    return next(line for line in (folder / TABLE).read_text(encoding="utf-8").splitlines() if f"| [{op}](" in line)


@pytest.fixture
def neg(workbench, tmp_path):
    """A project whose backend has a right Neg on record. Returns the function that rewrites Neg."""

    def rewrite(body):
        (tmp_path / "ops/neg.py").write_text(NEG.format(body))

    write_files({tmp_path / "ops.yaml": "backends: {local: {}}\n", tmp_path / "ops/neg.py": NEG.format("return -x")})
    workbench("coverage", "Neg")
    return rewrite


def test_jobs_and_shards_do_not_change_a_byte(workbench, tmp_path):
    one, three, merged = (tmp_path / name for name in ("one", "three jobs", "fusionné"))
    for folder in (one, three, merged):
        folder.mkdir()
    workbench("coverage", *OPS, "--jobs", 1, cwd=one)
    workbench("coverage", *OPS, "--jobs", 3, "--project", three)
    workbench("coverage", *OPS, "--shard", "2/2", cwd=merged)
    assert "shard 1 of 2 is missing" in workbench("merge", "results/shards", cwd=merged, status=2).stderr
    workbench("coverage", *OPS, "--shard", "1/2", cwd=merged)
    workbench("merge", "results/shards", cwd=merged)
    assert written(one) == written(three) == written(merged)
    assert re.search(r"supported (\d+)/\1 \| 14\+ \| float32, int64", row(one, "Trilu"))


def test_a_table_of_the_users_own_is_left_alone_unless_forced(workbench, tmp_path):
    (tmp_path / TABLE).write_text("mine")
    assert "--force" in workbench("coverage", "Neg", status=2).stderr
    assert [file.name for file in tmp_path.iterdir()] == [TABLE]
    workbench("coverage", "Neg", "--force")
    assert "supported" in row(tmp_path, "Neg")


def test_runs_at_once_keep_each_others_ops_and_backends(workbench, tmp_path):
    write_files({tmp_path / "results/experiment.yaml": "loss: 0.3\n"})
    runs = [("Neg",), ("Abs",), ("Not", "-b", "reference")]
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda arguments: workbench("coverage", *arguments), runs))
    report = json.loads(workbench("coverage", "--no-run", "--json").stdout)["backends"]
    supported = {
        each["backend"]: [op for op, status in each["ops"].items() if status == "supported"] for each in report
    }
    assert supported == {"onnxruntime": ["Abs", "Neg"], "reference": ["Not"]}


def test_the_gate_says_what_is_amiss_and_writes_nothing(workbench, tmp_path, neg):
    def problems():
        before = written(tmp_path)
        done = workbench("coverage", "Neg", "--check", "--json", status=None)
        report = json.loads(done.stdout)
        assert written(tmp_path) == before
        assert done.returncode == bool(report["problems"])
        return report["problems"]

    assert problems() == []
    neg("return x")
    assert problems() == ["regression"]
    workbench("coverage", "Neg")
    neg("return -x")
    assert problems() == ["unrecorded"]
    workbench("coverage", "Neg")
    (tmp_path / TABLE).write_bytes((tmp_path / TABLE).read_bytes() + b"An edit.\n")
    assert problems() == ["stale"]


def test_the_compact_gate_finds_a_regression_and_takes_no_case_for_removed(workbench, neg):
    held = workbench("coverage", "Neg", "--check", "--compact").stdout
    assert held.splitlines() == ["ok: the recorded results and the table hold."]
    neg("return x")
    report = json.loads(workbench("coverage", "Neg", "--check", "--compact", "--json", status=1).stdout)
    assert (report["problems"], report["backends"][0]["removed"]) == (["regression"], [])
    assert "--compact is for --check" in workbench("coverage", "Neg", "--compact", status=2).stderr


def test_the_summary_of_a_red_gate_names_the_regression(workbench, tmp_path, neg):
    neg("return x")
    workbench("coverage", "Neg", "--check", "-j", 1, "--summary", "summary.md", status=1)
    summary = (tmp_path / "summary.md").read_text(encoding="utf-8")
    assert all(words in summary for words in ("The gate fails", "| regression |", "| Neg | pass → wrong |"))


@pytest.mark.usefixtures("neg")
def test_new_cases_are_no_regressions(workbench):
    assert "New cases" in workbench("coverage", "Neg", "Abs", "--check").stdout


def test_diff_between_a_revision_and_now(workbench, tmp_path, neg):
    for arguments in ("init -q", "add .", "-c user.name=test -c user.email=test@example.org commit -qm results"):
        subprocess.run(["git", *arguments.split()], cwd=tmp_path, check=True)
    assert "no change" in workbench("diff").stdout
    neg("raise NotImplementedError")
    workbench("coverage", "Neg")
    assert "| Neg | supported | missing |" in workbench("diff", "HEAD", "--format", "markdown", status=1).stdout
    (backwards,) = json.loads(workbench("diff", "results/local.yaml", "HEAD", "--json").stdout)["comparisons"]
    assert {(change["old"], change["new"]) for change in backwards["improvements"]} == {("unsupported", "pass")}
    assert "no file, backend or git revision" in workbench("diff", "nowhere", status=2).stderr


def test_claims_show_as_claims_and_are_held_against_a_measurement(workbench, tmp_path, neg):
    (tmp_path / "ours.csv").write_text("op,done\nNeg,yes\nAbs,yes\nLinear,yes\n")
    (tmp_path / "ops.yaml").write_text("backends: {local: {}, ours: {table: ours.csv}}\n")
    assert 'ours.csv:4: "Linear" names no op' in workbench("coverage", "Abs").stderr
    assert re.search(r"missing 0/\d+ \| \*claimed\* \|", row(tmp_path, "Abs"))
    (found,) = json.loads(workbench("diff", "ours", "local", "--json", status=1).stdout)["comparisons"]
    assert [entry["op"] for entry in found["broken_claims"]] == ["Abs"]


def test_junit_skips_what_is_on_record(workbench, tmp_path, neg):
    def counts(*arguments, status):
        workbench(*arguments, "--junit", "report.xml", status=status)
        suite = ElementTree.parse(tmp_path / "report.xml").find("testsuite")
        return [int(suite.get(key)) for key in ("failures", "skipped")]

    neg("raise ValueError('<\\x00&>')")
    cases = json.loads(workbench("test", "Neg", "--json", status=1).stdout)["cases"]
    disputed = sum(case["disputed"] for case in cases)
    assert disputed < len(cases)
    assert counts("test", "Neg", status=1) == [len(cases) - disputed, disputed]
    assert counts("coverage", "Neg", status=0) == [len(cases) - disputed, disputed]
    assert counts("coverage", "Neg", "--check", status=0) == [0, len(cases)]


def test_under_pytest_recorded_failures_are_strict_xfails(tmp_path, neg):
    def summary(*options):
        code = f"import sys; sys.path.insert(0, {str(BUILTIN_ROOT)!r}); import pytest; pytest.console_main()"
        plugins = ["--disable-plugin-autoload", "-p", "workbench.pytest_plugin", "-p", "xdist.plugin"]
        chosen = ["--workbench-op", "Neg", "--workbench-op", "Abs", "-k", "13/ and float32/runtime", *options]
        done = subprocess.run([sys.executable, "-c", code, "-q", *plugins, *chosen], cwd=tmp_path, capture_output=True)
        return {word.strip(",") for word in done.stdout.decode().splitlines()[-1].split()} & {
            "passed",
            "failed",
            "xfailed",
        }

    assert summary() == {"passed", "failed"}
    subprocess.run([sys.executable, "-m", "workbench", "coverage", "Abs", "--project", tmp_path], cwd=BUILTIN_ROOT)
    assert summary("-n", "2") == {"passed", "xfailed"}
    (tmp_path / "ops/abs.py").write_text(NEG.replace("Neg", "Abs").format("return abs(x)"))
    assert summary() == {"passed", "failed"}


def test_init_takes_in_a_hand_kept_table_without_losing_it(workbench, tmp_path):
    ours = "| Op | Import | Framework |\n|-|-|-|\n| Abs | yes | yes |\n| Tile | no | no |\n| Linear | yes | yes |\n"
    (tmp_path / TABLE).write_text(ours)
    assert '"Linear" names no op' in workbench("init", "--from", TABLE).stdout
    assert "Nothing to change" in workbench("init", "--from", TABLE).stdout
    workbench("coverage", "Abs", "--force")
    assert (tmp_path / "docs/old-support-table.md").read_text() == ours
    assert "| *claimed* | ✅ supported " in row(tmp_path, "Abs")
    (tile,) = json.loads(workbench("list", "--status", "missing", "--json").stdout)["ops"]
    assert (tile["op"], tile["status"], tile["framework"]) == ("Tile", "claimed missing", "missing")
