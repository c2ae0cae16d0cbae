"""verify, against backends with one planted fault each."""

import json
import sys
from textwrap import dedent

import numpy as np
import onnx
import pytest
from onnx import numpy_helper

# A backend that answers as our kernels do, but for the ops that a test replaces.
BACKEND = """
import os, time
import numpy as np
from dataclasses import replace
from functools import wraps
from types import SimpleNamespace
from workbench.oracle.interpreter import Interpreter
from workbench.oracle.loader import Kernels, reference_kernels
from workbench.oracle.protos import fed_inputs
from workbench.project.project import load_project

PROJECT = load_project()

def optimise(model):
    pass

def planted(kernel):
    if kernel.op not in globals():
        return kernel
    change = globals()[kernel.op]
    return replace(kernel, function=wraps(kernel.function)(lambda *x, **a: change(kernel.function(*x, **a), *x)))

def supports_device(device):
    return device == "CPU"

def prepare(model, device="CPU", **options):
    model = type(model).FromString(model.SerializeToString())
    optimise(model)
    kernels = Kernels(lambda op: [planted(kernel) for kernel in reference_kernels(PROJECT).of(op)])
    names = [value.name for value in fed_inputs(model.graph)]
    interpreter = Interpreter(model, kernels, PROJECT.catalogue)
    return SimpleNamespace(run=lambda x: interpreter.run(x if isinstance(x, dict) else dict(zip(names, x))))
"""

CHAIN = """
g (float[batch, 6] x) => (float[batch, 6] y) {
    [first] a = Tanh(x)
    [second] b = Sigmoid(a)
    [third] c = Neg(b)
    [fourth] y = Exp(c)
}"""


def save(folder, text, opset=18, **initializers):
    model = onnx.parser.parse_model(f'<ir_version: 9, opset_import: ["": {opset}, "my": 1]>\n{text}')
    model.graph.initializer.extend(numpy_helper.from_array(x, name) for name, x in initializers.items())
    onnx.save(model, folder / "m.onnx")
    return model


@pytest.fixture
def verify(workbench, tmp_path):
    def run(faults, *arguments, status):
        (tmp_path / "planted.py").write_text(BACKEND + dedent(faults))
        (tmp_path / "ops.yaml").write_text("format: 1\nbackends:\n  mine: {module: planted}\n")
        return json.loads(workbench("verify", "m.onnx", "--json", *arguments, status=status).stdout)

    return run


def blamed(report):
    return [" > ".join([*node["path"], node["name"]]) for node in report["fault"]["nodes"]]


def rerun(workbench, report):
    done = workbench("test", "--cases", report["fault"]["case"], "--json", status=1)
    return [case["verdict"] for case in json.loads(done.stdout)["cases"]]


def test_a_sound_runtime_passes_with_external_data_and_spawned_workers(workbench, tmp_path):
    text = "g (int64[batch, seq] ids) => (float[batch, seq, 8] y) { e = Gather(table, ids) y = Softmax(e) }"
    model = save(tmp_path, text, table=np.random.default_rng(0).random((50, 8), np.float32))
    onnx.save(model, tmp_path / "m.onnx", save_as_external_data=True, location="weights")
    text = workbench("verify", "m.onnx", "--dim", "seq=5", env={"WORKBENCH_START_METHOD": "spawn"}).stdout
    assert "int64[1, 5]  indices below 50" in text
    assert "pass: 2 nodes right alone" in text
    assert not (tmp_path / "faults").exists()

    (tmp_path / "weights").write_bytes(b"short")
    assert "weights: seems to be truncated" in workbench("verify", "m.onnx", status=2).stderr


def test_the_wrong_node_is_named_and_its_case_overwrites_nothing(verify, workbench, tmp_path):
    save(tmp_path, CHAIN)
    (tmp_path / "faults/m-Sigmoid").mkdir(parents=True)
    (tmp_path / "faults/m-Sigmoid/model.onnx").write_text("mine")
    report = verify("def Sigmoid(y, x): return y * np.float32(1.01)", status=1)
    assert (report["verdict"], blamed(report), report["right"]) == ("wrong", ["second"], 1)
    assert rerun(workbench, report) == ["wrong"]
    assert (tmp_path / "faults/m-Sigmoid/model.onnx").read_text() == "mine"

    assert "it gives a wrong result on Sigmoid at second" in workbench("verify", "m.onnx", status=1).stdout
    assert sorted(folder.name for folder in (tmp_path / "faults").iterdir()) == ["m-Sigmoid", "m-Sigmoid-2"]


def test_a_fault_that_the_outputs_hide_is_found_and_its_table_is_shrunk(verify, workbench, tmp_path):
    text = "g (int64[4] ids) => (int64[4, 1] y) { [lookup] e = Gather(table, ids) y = ArgMax<axis=1>(e) }"
    save(tmp_path, text, table=np.random.default_rng(0).random((5000, 64), np.float32))
    report = verify("def Gather(y, *x): return y * 2", status=1)
    assert (report["outputs"]["verdict"], blamed(report)) == ("pass", ["lookup"])
    case = tmp_path / report["fault"]["case"] / "model.onnx"
    assert case.stat().st_size < 4096
    assert [tensor.name for tensor in onnx.load(case).graph.initializer] == ["table"]
    assert rerun(workbench, report) == ["wrong"]


def test_the_innermost_node_is_named_in_a_late_run_of_a_loop(verify, tmp_path):
    text = """
    g (float[2] x) => (float[2] y) {
        n = Constant<value = int64 {40}>()
        [repeat] y = Loop(n, "", x) <body = b (int64 i, bool go, float[2] v) => (bool on, float[2] w) {
            on = Identity(go)
            [call] w = my.Twice(v)
        }>
    }
    <domain: "my", opset_import: ["": 18]>
    Twice (p) => (q) { [sum] q = Add(p, p) }"""
    save(tmp_path, text)
    report = verify("def Add(y, a, b): return y * 3 if np.abs(a).max() > 5000 else y", status=1)
    assert blamed(report) == ["repeat.body > call > sum"]
    assert report["fault"]["nodes"][0]["run"] == 16


@pytest.mark.parametrize(("fault", "verdict"), [("os._exit(3)", "crash"), ("time.sleep(600)", "timeout")])
def test_a_crash_or_a_hang_gets_an_address(verify, tmp_path, fault, verdict):
    save(tmp_path, CHAIN)
    report = verify(f"def Neg(y, x): {fault}", "--timeout", "2", status=1)
    assert (report["verdict"], blamed(report)) == (verdict, ["third"])


def test_a_bad_fusion_is_narrowed_to_its_nodes(verify, workbench, tmp_path):
    save(tmp_path, CHAIN)
    fusion = """
    def optimise(model):
        for one, other in zip(model.graph.node, model.graph.node[1:]):
            if (one.op_type, other.op_type) == ("Sigmoid", "Neg"):
                other.op_type = "Identity"
    """
    report = verify(fusion, status=1)
    assert (report["right"], report["fault"]["alone"], blamed(report)) == (4, False, ["second", "third"])
    assert rerun(workbench, report) == ["wrong"]


FUSION = """
def optimise(model):
    if [node.op_type for node in model.graph.node if node.op_type in ("Sigmoid", "Neg")] == ["Sigmoid", "Neg"]:
        {}
"""


def test_a_fault_of_the_whole_graph_names_its_nodes_and_is_saved(verify, workbench, tmp_path):
    save(tmp_path, "g (float[6] x) => (float[6] y) { [one] a = Sigmoid(x) [two] y = Neg(a) }")
    report = verify(FUSION.format("model.graph.node[1].op_type = 'Identity'"), status=1)
    assert (report["verdict"], blamed(report)) == ("wrong", ["one", "two"])
    assert rerun(workbench, report) == ["wrong"]


def test_an_error_of_nodes_that_run_alone_is_narrowed_too(verify, workbench, tmp_path):
    save(tmp_path, CHAIN)
    report = verify(FUSION.format("raise RuntimeError('a dangling input')"), status=1)
    assert (report["verdict"], report["right"], blamed(report)) == ("refused", 4, ["second", "third"])
    assert rerun(workbench, report) == ["error"]
    said = workbench("verify", "m.onnx", status=1).stdout
    assert ": error: it fails with an error on these nodes together" in said
    assert "workbench scan" not in said
    assert "refuse" not in said


def test_nodes_between_those_of_a_fault_are_dropped(verify, tmp_path):
    save(tmp_path, "g (float[6] x) => (float[6] y) { [one] a = Sigmoid(x) b = Abs(a) c = Exp(b) [two] y = Neg(c) }")
    assert blamed(verify(FUSION.format("os._exit(3)"), status=1)) == ["one", "two"]


def test_drift_is_not_a_fault(verify, tmp_path):
    text = "g (float[32] x) => (float[32] y) { a = Tanh(x) b = Mul(a, gain) y = Sin(b) }"
    save(tmp_path, text, gain=np.array(1e4, np.float32))
    report = verify("def Tanh(y, x): return y * np.float32(1.00002)", status=0)
    assert (report["verdict"], report["right"], report["fault"]) == ("drift", 3, None)


@pytest.mark.parametrize(("steps", "verdict"), [(2.5, "pass"), (2.4, "wrong")])
def test_a_quantization_step_may_tip_only_on_a_boundary(verify, tmp_path, steps, verdict):
    scale = np.array(0.013, np.float32)
    save(tmp_path, "g (float[1] x) => (uint8[1] y) { y = QuantizeLinear(x, scale) }", scale=scale)
    np.save(tmp_path / "x.npy", np.float32([steps]) * scale)
    report = verify("def QuantizeLinear(y, *x): return 5 - y", "--input", "x=x.npy", status=int(verdict == "wrong"))
    assert report["verdict"] == verdict


def test_random_and_tied_nodes_are_not_blamed(verify, tmp_path):
    text = """
    g (float[6] x) => (float[6] noisy, float[2] top, int64[2] at, float[6] y) {
        r = RandomNormalLike(x)
        noisy = Add(x, r)
        top, at = TopK<sorted=0>(pair, two)
        y = Abs(x)
    }"""
    save(tmp_path, text, pair=np.float32([1, 2]), two=np.int64([2]))
    others = """
    def RandomNormalLike(y, x): return -y
    def TopK(y, *x): return y[0][::-1], y[1][::-1]
    """
    report = verify(others, status=0)
    assert [node["why"] for node in report["not_judged"]] == ["random", "tie"]
    assert (report["outputs"]["verdict"], report["outputs"]["uncompared"]) == ("pass", [])
    assert blamed(verify("def RandomNormalLike(y, x): return y + 99", status=1)) == ["RandomNormalLike:r"]


def test_a_fault_behind_a_random_node_is_found_with_the_same_noise_on_both_sides(verify, workbench, tmp_path):
    save(tmp_path, "g (float[6] x) => (float[6] y) { r = RandomNormalLike(x) [one] a = Sigmoid(r) [two] y = Neg(a) }")
    fusion = "def optimise(model):\n    if len(model.graph.node) > 1: model.graph.node[-1].op_type = 'Identity'"
    report = verify(fusion, status=1)
    assert (blamed(report), rerun(workbench, report)) == (["one", "two"], ["wrong"])


def test_the_nodes_behind_one_that_nobody_runs_are_counted(verify, tmp_path):
    save(tmp_path, CHAIN.replace("Sigmoid", "my.Unheard"))
    report = verify("", status=1)
    assert report["summary"] == "1 node right alone, 3 not judged"
    assert [node["why"] for node in report["not_judged"]] == ["no kernel", "not reached", "not reached"]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the limit.")
def test_running_out_of_memory_is_blamed_on_nobody(workbench, tmp_path):
    text = "g (float[1] x) => (int64 y) { a = Expand(x, shape) b = Neg(a) y = Size(b) }"
    save(tmp_path, text, shape=np.int64([2**44]))
    assert "no fault of the model or the backend" in workbench("verify", "m.onnx", status=2).stderr


def test_a_refusal_is_no_wrong_answer(verify, workbench, tmp_path):
    save(tmp_path, CHAIN)
    report = verify("def Neg(y, x): raise NotImplementedError('no Neg')", status=1)
    assert (report["verdict"], report["fault"], report["right"]) == ("refused", None, 3)
    assert "workbench scan m.onnx" in workbench("verify", "m.onnx", status=1).stdout


def test_a_model_that_does_not_run_is_refused_although_a_node_is_wrong_alone(verify, workbench, tmp_path):
    save(tmp_path, CHAIN)
    report = verify("def Sigmoid(y, x): return y + 1\ndef Neg(y, x): raise NotImplementedError('no Neg')", status=1)
    assert (report["verdict"], [node["name"] for node in report["fault"]["nodes"]]) == ("refused", ["second"])
    said = workbench("verify", "m.onnx", status=1).stdout
    assert "workbench scan m.onnx" in said
    assert "the model does not run. Apart from that, it gives a wrong result on Sigmoid at second" in said


@pytest.mark.parametrize("answer", ["(i for i in ())", "[lambda: 0]"])
def test_an_answer_that_cannot_leave_the_worker_is_wrong_as_under_test(workbench, tmp_path, answer):
    save(tmp_path, "g (float[2] x) => (float[2] y) { y = Neg(x) }")
    backend = f"from types import SimpleNamespace\nprepare = lambda *_: SimpleNamespace(run=lambda x: [{answer}])"
    (tmp_path / "odd.py").write_text(backend)
    (tmp_path / "ops.yaml").write_text("backends: {odd: {module: odd}}")
    report = json.loads(workbench("verify", "m.onnx", "--json", status=1).stdout)
    assert report["verdict"] == "wrong"
    assert report["fault"]["detail"] in workbench("test", "--cases", report["fault"]["case"], status=1).stdout


def test_a_runtimes_own_kind_of_tensor_is_wrong_and_no_crash(workbench, tmp_path):
    [saved] = json.loads(workbench("test", "Constant", "-k", "sparse", "--out", "o", "--json", status=1).stdout)[
        "saved"
    ]
    report = json.loads(workbench("verify", f"{saved['path']}/model.onnx", "--json", status=1).stdout)
    assert (report["verdict"], report["fault"]["detail"][-21:]) == ("wrong", "a Python SparseTensor")


def test_the_backend_stands_in_for_a_kernel_that_we_lack_and_is_not_compared_with_itself(workbench, tmp_path):
    text = "g (float[2, 2] x) => (float[2, 2] y, float[2, 2] z) { a = com.microsoft.Inverse(x) y = Neg(a) z = Abs(x) }"
    model = save(tmp_path, text)
    model.opset_import.add(domain="com.microsoft", version=1)
    onnx.save(model, tmp_path / "m.onnx")
    report = json.loads(workbench("verify", "m.onnx", "--json", status=1).stdout)
    assert (report["verdict"], report["outputs"]["uncompared"]) == ("inconclusive", ["y"])
    assert (report["right"], [node["why"] for node in report["not_judged"]]) == (2, ["no kernel"])


def test_inputs_that_the_model_cannot_take_are_bad_input(workbench, tmp_path):
    save(tmp_path, "g (int64[1] i) => (float[1] y) { [lookup] y = Gather(table, i) }", table=np.float32([1, 2]))
    np.save(tmp_path / "i.npy", np.int64([7]))
    assert "Gather at lookup" in workbench("verify", "m.onnx", "--input", "i=i.npy", status=2).stderr


@pytest.mark.parametrize(("read", "verdict"), [("a", "pass"), ("b", "wrong")])
def test_a_wrong_output_that_nothing_reads_is_only_remarked_on(verify, tmp_path, read, verdict):
    save(tmp_path, f"g (float[4] x) => (float[2] y) {{ a, b = Split <num_outputs = 2> (x) y = Neg({read}) }}")
    found = verify("def Split(y, *x): return y[0], y[1] + 1", status=int(verdict == "wrong"))
    assert found["verdict"] == verdict
    assert [each["op"] for each in found["not_judged"]] == (["Split"] if verdict == "pass" else [])


def test_a_node_that_is_wrong_where_nothing_reads_it_is_no_fault_inside_a_function_either(verify, tmp_path):
    function = '<domain: "my", opset_import: ["": 18]> F (x) => (a, b) { a = Relu(x) b = Neg(x) }'
    save(tmp_path, f"g (float[4] x) => (float[4] y) {{ y, spare = my.F(x) }} {function}")
    report = verify("Neg = lambda y, x: y + 1", status=0)
    assert [(each["op"], each["why"]) for each in report["not_judged"]] == [("Neg", "unused")]


def test_an_output_that_the_noise_is_drawn_for_is_still_said_to_be_uncompared(verify, tmp_path):
    function = '<domain: "my", opset_import: ["": 18]> F (x) => (a) { r = RandomUniformLike(x) a = Exp(r) }'
    save(tmp_path, f"g (float[4] x) => (float[4] a, float[4] b) {{ a = my.F(x) b = Neg(x) }} {function}")
    assert verify("Exp = lambda y, x: y * (1 + np.float32(1e-6))", status=0)["outputs"]["uncompared"] == ["a"]


OVERFLOW = """g (float16[4] x) => (float16[4] y) <float16 big = {27000}> {
    [square] a = Mul(big, big) b = Abs(x) c = Mul(a, b) y = Div(c, a) }"""


def test_an_overflow_is_named_and_never_passes(verify, tmp_path):
    save(tmp_path, OVERFLOW)
    report = verify("", status=1)
    assert (report["verdict"], report["overflow"]["name"], report["fault"]) == ("nonfinite", "square", None)
    assert "the limit is 65504" in report["summary"]


def test_keeping_more_precision_is_no_fault(verify, tmp_path):
    save(tmp_path, OVERFLOW)
    wider = """
    from workbench.graph.edits.types import in_other_dtype
    from workbench.graph.load import graph_from
    from workbench.dtypes import DTYPES

    def prepare(model, device="CPU"):
        def run(x):
            x = x if isinstance(x, dict) else dict(zip((value.name for value in fed_inputs(model.graph)), x))
            graph = in_other_dtype(graph_from(PROJECT, model, x), DTYPES["float16"], DTYPES["float32"])
            return [y.astype(np.float16) for y in graph.run()]
        return SimpleNamespace(run=run)
    """
    report = verify(wider, status=0)
    assert (report["fault"], report["overflow"]["name"]) == (None, "square")


def test_a_node_is_blamed_only_for_what_it_does_to_the_model(verify, tmp_path):
    text = """g (float[6] x) => (float[5] y) <int64[1] start = {1}> {
        end = Constant <value = int64[1] {9223372036854775807}> () y = Slice(x, start, end) }"""
    save(tmp_path, text)
    assert verify("def Constant(y): return np.minimum(y, 2**31 - 1)", status=0)["fault"] is None


def test_open_sizes_are_no_fusion_and_a_fault_is_named_after_its_model(verify, workbench, tmp_path):
    save(tmp_path, CHAIN)
    refusal = """
    def optimise(model):
        if "Neg" in str(model.graph.node) and "dim_param" in str(model.graph.input):
            raise RuntimeError("no symbols")
    """
    report = verify(refusal, status=1)
    assert (report["fault"]["scope"], blamed(report)) == ("open sizes", ["third"])
    (tmp_path / "llama").mkdir()
    (tmp_path / "m.onnx").rename(tmp_path / "llama/model.onnx")
    assert "faults/llama-" in workbench("verify", "llama/model.onnx", status=1).stdout


def test_a_slow_backend_is_not_said_to_hang(verify, tmp_path):
    save(tmp_path, CHAIN)
    report = verify("def optimise(model): time.sleep(0.4 * len(model.graph.node))", "--timeout", "1", status=0)
    assert report["fault"] is None


def test_sizes_are_sought_that_suit_the_model(workbench, tmp_path):
    save(tmp_path, "g (float[1, 1, n] x) => (float[1, 1, ?] y) { y = Conv(x, w) }", w=np.ones((1, 1, 400), np.float32))
    [model] = json.loads(workbench("scan", "m.onnx", "--json").stdout)["models"]
    assert (model["runs"], model["dims"]) == (True, {"n": 512})


@pytest.mark.parametrize(("second", "parts_at"), [("Sigmoid(a)", None), ("Softsign(a)", "second")])
def test_a_model_is_compared_with_its_original(workbench, tmp_path, second, parts_at):
    save(tmp_path, CHAIN)
    (tmp_path / "m.onnx").rename(tmp_path / "original.onnx")
    save(tmp_path, CHAIN.replace("Sigmoid(a)", second))
    done = workbench("verify", "m.onnx", "--against", "original.onnx", "--json", status=int(bool(parts_at)))
    against = json.loads(done.stdout)["against"]
    assert (against["agrees"], against["first"] and against["first"]["name"]) == (not parts_at, parts_at)
