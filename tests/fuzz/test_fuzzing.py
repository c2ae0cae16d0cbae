"""Whole runs of the fuzzer, mostly on backends with planted faults."""

import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import onnx
import pytest

from workbench.cases.patterns import patterns
from workbench.dtypes import dtype_of
from workbench.errors import WorkbenchError
from workbench.files import BUILTIN_ROOT
from workbench.fuzz.findings import _is_valid
from workbench.fuzz.fuzzer import Fuzzer, Limits
from workbench.fuzz.knowledge import Knowledge
from workbench.fuzz.planning import make_plan
from workbench.fuzz.samples import generate, stray_generators
from workbench.graph.load import graph_from
from workbench.judge.ruling import Ruling
from workbench.kit.choices import Choices, RejectedError
from workbench.localize.trial import Trial
from workbench.project.policy import Waiver
from workbench.project.project import load_project
from workbench.project.settings import BackendSpec
from workbench.results.verdicts import Verdict

NARROW_TRILU = """
import numpy as np
from workbench.kit import kernel

@kernel("Trilu", since=14)
def trilu(x, k=None, *, upper):
    rows, columns = np.indices(x.shape[-2:])
    k = 0 if k is None else int(k)
    offsets = columns % 16 - rows
    return np.where(offsets >= k if upper else offsets <= k, x, np.zeros((), x.dtype))
"""

OWN_OP = """
from workbench.kit import Sample, generator, kernel

@kernel("Twice", domain="acme")
def twice(x):
    return x + x

@generator("acme.Twice")
def any_vector(pick):
    return Sample("random", pick(*pick.shape(1, 1){mistake}))
"""


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


@pytest.fixture
def fuzz(tmp_path, monkeypatch):
    """Runs the engine on one of the backends in planted.py."""
    shutil.copy(Path(__file__).with_name("planted.py"), tmp_path)
    monkeypatch.chdir(tmp_path)

    def run(name, subjects, count, graphs=False, jobs=1, timeout=30, waivers=(), **options):
        project = load_project(tmp_path)
        backend = BackendSpec(
            name, "module", (name if name.islower() else f"planted:{name}",), timeout=timeout, waivers=waivers
        )
        plan = make_plan(project, backend, subjects.split(), graphs, seed=0)
        fuzzer = Fuzzer(project, backend, plan, Knowledge(), Limits(count), tmp_path / f"out{jobs}", jobs, **options)
        assert list(fuzzer.run()) == fuzzer.findings
        assert fuzzer.tally.tried == count
        return fuzzer

    return run


def test_a_trilu_that_is_wrong_past_16_columns_is_shrunk_to_17(workbench, tmp_path):
    write(tmp_path, {"ops.yaml": "", "ops/trilu.py": NARROW_TRILU})
    report = json.loads(workbench("fuzz", "Trilu", "--count", 200, "--json", "-j", 1, status=1).stdout)
    assert (report["format"], report["backend"], report["seed"], report["tried"]) == (1, "local", 0, 200)
    [finding] = report["findings"]
    assert (finding["ops"], finding["verdict"]) == (["Trilu"], "wrong")
    assert finding["seen"] > 1
    x = onnx.load_tensor(tmp_path / finding["path"] / "test_data_set_0/input_0.pb")
    assert (x.name, x.dims) == ("input", [2, 17])  # with one row, the default k keeps every column
    assert (tmp_path / finding["path"] / "README.md").is_file()
    assert finding["detail"] in workbench("test", "--cases", finding["path"], status=1).stdout


def test_two_causes_are_told_apart_and_the_same_for_any_number_of_jobs(fuzz):
    def found(jobs):
        findings = fuzz("TwoFaults", "Abs", 300, jobs=jobs).findings
        return [(f.path.name, f.detail, f.seen, (f.path / "model.onnx").read_bytes()) for f in findings], findings

    alone, findings = found(1)
    inputs = sorted((x.dtype.name, x.shape) for f in findings for x in f.failing.graph.values.values())
    assert inputs == [("float32", (41,)), ("int64", ())]
    assert found(2)[0] == alone


def test_a_finding_keeps_the_runs_that_it_needs(fuzz, workbench, tmp_path):
    finding = fuzz("Stale", "Neg", 60).findings[0]
    assert finding.reason.endswith("in several runs of one loaded model")
    assert sorted(each.name for each in finding.path.glob("test_data_set_*")) == ["test_data_set_0", "test_data_set_1"]
    done = subprocess.run([sys.executable, finding.path / "reproduce.py"], capture_output=True, text=True)
    assert (done.returncode, done.stdout[:6]) == (1, "FAULT:")


def test_haste_does_not_shrink_a_fault_into_an_answer_that_is_right_too(fuzz):
    """A random op's sound answers are far from ours, and look wrong until they are judged."""
    [finding] = fuzz("Unfair", "Bernoulli", 8).findings
    assert finding.failing.graph.values["input"].size == 9


def test_a_crash_costs_one_case_and_is_then_avoided(fuzz):
    fuzzer = fuzz("Crashes", "Neg", 150)
    [finding] = fuzzer.findings
    assert (finding.verdict, finding.failing.case.inputs["X"].shape) == (Verdict.CRASH, (1, 1, 1, 1))
    assert finding.seen == fuzzer.tally.verdicts[Verdict.CRASH] < 25  # a third of all shapes have such a rank


@pytest.mark.parametrize(("backend", "timeout"), [("Tires", 30), ("Hangs", 2)])
def test_what_does_not_fail_again_in_a_fresh_process_is_no_finding(fuzz, backend, timeout):
    fuzzer = fuzz(backend, "Abs", 24, timeout=timeout)
    assert fuzzer.findings == []
    assert fuzzer.dismissed > 0


def test_refusals_are_learnt_and_errors_count_only_on_request(fuzz):
    fuzzer = fuzz("Refuses", "Abs Neg Floor", 300)
    assert fuzzer.findings == []
    assert fuzzer.tally.nodes["Abs"] > 240
    assert list(fuzzer.tally.errors) == ["Floor"]
    assert [f.ops for f in fuzz("Refuses", "Abs Neg Floor", 30, counts_errors=True).findings] == [["Floor"]]


def test_opsets_that_the_backend_lacks_are_learnt(fuzz):
    verdicts = fuzz("Old", "Abs Neg Add", 180, graphs=True).tally.verdicts
    assert 0 < verdicts[Verdict.UNSUPPORTED] < 60  # unlearnt, it would be half of them


def test_a_backend_that_compiles_is_asked_in_batches_while_shrinking_too(workbench, tmp_path):
    adapter = [sys.executable, str(Path(__file__).with_name("planted.py"))]
    write(tmp_path, {"ops.yaml": json.dumps({"backends": {"compiler": {"serve": adapter}}})})
    report = json.loads(workbench("fuzz", "Neg", "--count", 100, "--json", "-j", 1, status=1).stdout)
    [finding] = report["findings"]
    assert onnx.load_tensor(tmp_path / finding["path"] / "test_data_set_0/input_0.pb").dims == [1, 1, 1]
    builds = list(map(int, (tmp_path / "builds").read_text().split()))
    assert sum(builds) > 3 * len(builds)  # one case for each build would make them equal
    assert max(builds[1:-1]) > 3


def test_what_is_waived_is_not_drawn(fuzz):
    [finding] = fuzz("TwoFaults", "Abs", 200, waivers=(Waiver("*/int64/*", "Computed as float32."),)).findings
    assert finding.failing.case.inputs["X"].dtype == "float32"


def test_a_graph_with_a_refused_node_is_no_finding(fuzz):
    fuzzer = fuzz("Refuses", "Abs Neg Add", 40, graphs=True)
    assert fuzzer.tally.verdicts[Verdict.UNSUPPORTED] > 0
    assert fuzzer.findings == []


def test_a_graph_that_does_not_load_although_its_nodes_run_is_a_finding(fuzz):
    [finding] = fuzz("BadFusion", "Abs Neg Add Tanh", 40, graphs=True).findings
    assert (finding.ops, finding.verdict) == (["Abs", "Neg"], Verdict.ERROR)
    assert finding.failing.graph.size <= 8


def test_a_fault_of_a_shared_value_is_one_finding_whichever_ops_read_it(fuzz):
    [finding] = fuzz("WrongIfShared", "Neg Tanh Sin Add Mul", 108, graphs=True).findings
    assert finding.ops == ["Neg", "Identity", "Identity"]
    assert finding.signatures[2:]


def test_varying_a_pattern_shows_a_wrong_fusion(fuzz):
    [finding] = fuzz("WrongFusion", "pattern.conv-batchnorm", 40).findings
    assert (finding.ops, finding.verdict) == (["Conv", "BatchNormalization"], Verdict.WRONG)


@pytest.mark.parametrize(("graphs", "count"), [(False, 400), (True, 100)])
def test_nothing_is_found_on_a_sound_backend_that_rounds_otherwise(fuzz, tmp_path, graphs, count):
    shutil.copy(BUILTIN_ROOT / "benchmarks/float32_backend.py", tmp_path)
    ops = "Conv MatMul ReduceSum ReduceMean Softmax LayerNormalization Add Div Floor Greater ArgMax Exp"
    fuzzer = fuzz("float32_backend", ops, count, graphs, counts_errors=True)
    assert fuzzer.findings == []
    assert fuzzer.tally.verdicts[Verdict.PASS] > 0.8 * count


def test_shrinking_a_loop_never_makes_it_endless(fuzz):
    loops = [name for name in patterns(load_project()) if "loop" in name]
    [finding] = fuzz("WrongLoop", " ".join(loops), 6).findings
    assert "Loop" in finding.ops


@pytest.mark.parametrize(("mistake", "status", "words"), [("", 0, "Tried 20 nodes"), (", 1 / 0", 2, "twice.py:10")])
def test_a_project_adds_a_generator(workbench, tmp_path, mistake, status, words):
    signature = "ops: {acme.Twice: {signature: {inputs: {x: float32}, outputs: {y: float32}}}}"
    source = OWN_OP.format(mistake=mistake)
    write(tmp_path, {"ops.yaml": signature, "reference/twice.py": source, "test_graphs/generators/twice.py": source})
    done = workbench("fuzz", "Twice", "-b", "reference", "--count", 20, "-j", 1, status=status)
    assert words in done.stdout + done.stderr


def test_a_generator_s_mistakes_are_named_and_never_reach_the_backend(tmp_path):
    source = """from workbench.kit import Sample, generator
hardmx = generator("Hardmx")(lambda pick: Sample("misspelt", pick(2)))
hardmax = generator("Hardmax")(lambda pick: Sample("invalid", pick(2), axis=5))
sinh = generator("Sinh")(lambda pick: [Sample("listed", pick(2))])
"""
    write(tmp_path, {"ops.yaml": "", "test_graphs/generators/mine.py": source})
    project = load_project(tmp_path)

    def draw_the_project_s(name):
        op = project.catalogue[name]
        generate(project, op, op.schema_at(13), dtype_of("float32"), Choices(replay=[99]))

    [warning] = stray_generators(project)
    assert "mine.py:2: this generator is not used" in warning
    with pytest.raises(RejectedError, match="axis"):
        draw_the_project_s("Hardmax")
    with pytest.raises(WorkbenchError, match=r"mine\.py:4: a generator must return one Sample"):
        draw_the_project_s("Sinh")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--count", 1, "--seconds", 1], "not both"),
        (["Gradient"], "cannot be fuzzed"),
        (["--out", "file/x"], "file: is not a folder"),
    ],
)
def test_bad_usage_gets_one_message(workbench, tmp_path, arguments, words):
    (tmp_path / "file").touch()
    assert words in workbench("fuzz", *arguments, status=2).stderr


@pytest.mark.skipif(sys.platform == "win32", reason="It sends a signal.")
def test_ctrl_c_keeps_the_findings(tmp_path):
    write(tmp_path, {"ops.yaml": "", "ops/trilu.py": NARROW_TRILU})
    command = [sys.executable, "-m", "workbench", "fuzz", "--seconds", "250", "-j", "1"]
    env = {**os.environ, "PYTHONPATH": str(BUILTIN_ROOT)}
    with subprocess.Popen(command, cwd=tmp_path, env=env, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout.readline() == "wrong Trilu: gives a wrong result on an axis longer than 16\n"
        process.send_signal(signal.SIGINT)
        assert process.stdout.read().endswith("local: 1 finding\n")
    assert process.returncode == 130
    assert (tmp_path / "findings/Trilu-wrong/model.onnx").is_file()


@pytest.mark.parametrize(("axes", "is_valid"), [("0, 1", True), ("1, 0", False)])
def test_a_graph_is_no_finding_if_the_checker_rejects_a_node_once_its_sizes_are_known(project, axes, is_valid):
    """onnx's inference for Squeeze-1 takes the axes to be sorted."""
    model = onnx.parser.parse_model(f"""<ir_version: 5, opset_import: ["": 10]> g (float[1,1] x) => (float y) {{
        s = Shape(x) r = Reshape(x, s) y = Squeeze<axes=[{axes}]>(r)
    }}""")
    graph = graph_from(project, model, {"x": np.ones((1, 1), np.float32)})
    onnx.checker.check_model(graph.case().model, full_check=True)
    assert _is_valid(Trial(graph, graph.case(), Ruling(Verdict.WRONG), None)) == is_valid


def test_one_flaw_of_a_transformer_is_one_finding_on_any_number_of_ops(tmp_path, workbench):
    spoil = "def spoil(model):\n    model.graph.output[0].type.tensor_type.ClearField('shape')\n    return model\n"
    write(tmp_path, {"spoil.py": spoil, "ops.yaml": "backends: {spoil: {transform: 'spoil:spoil'}}"})
    report = json.loads(workbench("fuzz", "Abs", "Neg", "Relu", "--count", 60, "--json", "-j", 1, status=1).stdout)
    [finding] = report["findings"]
    assert finding["seen"] > 3


def test_a_backend_that_runs_nothing_does_not_pass(workbench, tmp_path):
    (tmp_path / "ops.yaml").write_text("backends: {broken: {module: broken}}")
    (tmp_path / "broken.py").write_text("def prepare(*_): raise OSError('no device')")
    assert "ran no case of any op" in workbench("fuzz", "--count", 5, "-j", 1, status=2).stderr


def test_a_backend_that_hangs_on_every_case_does_not_pass(workbench, tmp_path):
    (tmp_path / "ops.yaml").write_text("backends: {stuck: {module: stuck}}")
    (tmp_path / "stuck.py").write_text("import time\ndef prepare(*_): time.sleep(600)")
    assert workbench("fuzz", "Neg", "--seconds", 3, "-j", 1, status=None).returncode in (1, 2)
