import numpy as np
import pytest
from onnx import parser

from workbench.backends import open_backend
from workbench.backends.base import Task
from workbench.errors import WorkbenchError
from workbench.graph.load import graph_from
from workbench.measure.outcomes import rule
from workbench.project.project import parse_project
from workbench.project.settings import BackendSpec

HEAD = '<ir_version: 8, opset_import: ["" : 16, "other" : 1]> g '
PORTS = "(float[N] x, float[2] unread, float[2] w) => (float[N] y) <float[2] w = {1, 2}>"
ORIGINAL = PORTS + "{ y = Sub(x, w) }"
FEEDS = {"x": np.float32([5, 7]), "unread": np.float32([0, 0])}


def ruling(project, backend, text=ORIGINAL, feeds=FEEDS):
    model = parser.parse_model(HEAD + text)
    case = graph_from(project, model, feeds).case("case")
    return rule(project, case, *backend.run_all([Task("case", model, feeds)]))


@pytest.fixture
def giving(project):
    def giving(function):
        backend = open_backend(BackendSpec("mine", "transform", ("copy:copy",)), project)
        is_text = isinstance(function, str)
        backend.function.function = (lambda _: parser.parse_model(HEAD + function)) if is_text else function
        return backend

    return giving


@pytest.mark.parametrize(
    ("result", "verdict", "words"),
    [
        (PORTS + "{ n = Neg(w) y = Add(x, n) }", "pass", ""),
        (PORTS + "{ y = Add(x, w) }", "wrong", "2 of 2 values differ"),
        (PORTS + "{ y = Sub(x, lost) }", "wrong", "is not valid"),
        (PORTS + "{ y = other.Fused(x, w) }", "untestable", "our kernels cannot run"),
        (PORTS + "{ i = Constant<value_ints = [9, 9]>() y = Gather(x, i) }", "wrong", "cannot be run"),
        (PORTS.replace(" y)", " z)") + "{ z = Sub(x, w) }", "wrong", "the outputs were y"),
        (ORIGINAL.replace("[N]", "[2]"), "wrong", "the input x took"),
        (ORIGINAL.replace("float[2] unread", "double[2] unread"), "wrong", "unread was declared"),
        (ORIGINAL.replace(" <float[2] w = {1, 2}>", ""), "wrong", "needs the input w"),
        (ORIGINAL.replace(", float[2] w)", ")"), "pass", ""),
        (ORIGINAL.replace(", float[2] unread", ""), "unsupported", "drops the input unread"),
        ("(float[2] unread) => (float[2] y) { y = Identity(unread) }", "wrong", "values differ"),
    ],
)
def test_what_a_result_must_keep(project, giving, result, verdict, words):
    found = ruling(project, giving(result))
    assert (found.verdict, words in found.detail) == (verdict, True), found


@pytest.mark.parametrize(
    ("nodes", "fixed", "verdict"),
    [
        ("y = Concat<axis = 1>(x, w)", "2", "pass"),
        ("s = Constant<value_ints = [2, 1]>() y = Reshape(x, s)", "2", "pass"),
        ("y = Concat<axis = 1>(x, w)", "3", "wrong"),
        ("y = Concat<axis = 0>(x, w)", "2", "wrong"),
        ("y = Add(x, w)", "2", "wrong"),
    ],
)
def test_an_open_axis_may_be_fixed_only_where_the_graph_takes_no_other_length(project, giving, nodes, fixed, verdict):
    text = "(float[N, 1] x) => (float[?, ?] y) <float[2, 1] w = {1, 2}> {" + nodes + "}"
    result = text.replace("[N,", f"[{fixed},")
    assert ruling(project, giving(result), text, {"x": np.float32([[5], [7]])}).verdict == verdict


def test_axes_that_can_only_change_together_may_not_be_fixed(project, giving):
    text = "(float[N] a, float[M] b) => (float y) { y = MatMul(a, b) }"
    result = text.replace("[N]", "[2]").replace("[M]", "[2]")
    found = ruling(project, giving(result), text, {"a": np.float32([5, 7]), "b": np.float32([1, 2])})
    assert (found.verdict, "the input a took" in found.detail) == ("wrong", True)


def test_a_default_that_is_folded_refuses_only_a_case_that_overrides_it(project, giving):
    backend = giving(ORIGINAL.replace(", float[2] w)", ")"))
    assert ruling(project, backend, feeds={**FEEDS, "w": np.float32([3, 3])}).verdict == "unsupported"


def test_a_model_that_was_invalid_need_not_become_valid(project, giving):
    misdeclared = "(float[2] x) => (float[3] y) { y = Neg(x) }"
    assert ruling(project, giving(misdeclared), misdeclared, {"x": np.float32([1, 2])}).verdict == "pass"


@pytest.mark.parametrize(
    ("error", "verdict"), [(NotImplementedError, "unsupported"), (KeyError, "error"), (None, "error")]
)
def test_a_transformer_that_gives_no_model(project, giving, error, verdict):
    def transform(model):
        if error:
            raise error

    assert ruling(project, giving(transform)).verdict == verdict


def test_changing_the_model_in_place_does_not_change_the_case(project, giving):
    def transform(model):
        model.graph.output[0].name = model.graph.node[0].output[0] = "z"
        return model, True

    assert ruling(project, giving(transform)).verdict == "wrong"


@pytest.mark.parametrize("name", ["onnxscript-optimizer", "onnxslim", "onnxsim", "onnx-version-converter"])
def test_the_built_in_ones_pass_a_plain_graph(project, name):
    backend = open_backend(project.backend(name), project)
    text = "(float[2] x) => (float[2] y) { a = Identity(x) y = Relu(a) }"
    assert ruling(project, backend, text, {"x": np.float32([-1, 2])}).verdict == "pass"
    assert backend.version


def test_the_version_converter_takes_an_opset(tmp_path):
    project = parse_project(tmp_path, "backends: {old: {use: version-converter, opset: 14}}")
    model = parser.parse_model(HEAD + "(float[2] x) => (float[2] y) { y = Relu(x) }")
    assert open_backend(project.backend("old"), project).function.transform(model).opset_import[0].version == 14


def test_a_module_is_no_transformer(project):
    with pytest.raises(WorkbenchError, match="copy is no function"):
        open_backend(BackendSpec("mine", "transform", ("copy",)), project)


def test_a_result_that_calls_a_deleted_function_is_wrong(project, giving):
    def without_functions(model):
        del model.functions[:]
        return model

    function = '<domain: "other", opset_import: ["" : 16]> Less2 (a, b) => (c) { c = Sub(a, b) }'
    found = ruling(project, giving(without_functions), PORTS + "{ y = other.Less2(x, w) }" + function)
    assert (found.verdict, "no longer holds" in found.detail) == ("wrong", True)


@pytest.mark.parametrize("newer", ["opset", "ir_version"])
def test_a_result_of_a_later_standard_is_not_measured(project, giving, newer):
    def upgraded(model):
        model.graph.node[0].op_type = "Add"
        setattr(*((model.opset_import[0], "version") if newer == "opset" else (model, newer)), 99)
        return model

    found = ruling(project, giving(upgraded))
    assert (found.verdict, "is newer than" in found.detail) == ("untestable", True)


SLOW_KERNEL = """
import time
from workbench.kit import kernel

@kernel("Neg")
def neg(x):
    time.sleep(1.2)
    return -x
"""


def test_the_time_of_our_kernels_is_not_the_transformers(workbench, tmp_path):
    (tmp_path / "ops.yaml").write_text("format: 1\nbackends:\n  same: {transform: 'copy:copy'}\n")
    (tmp_path / "reference").mkdir()
    (tmp_path / "reference/neg.py").write_text(SLOW_KERNEL)
    done = workbench("test", "Neg", "-b", "same", "-k", "Neg-13/scalar/float32/runtime", "--timeout", 0.5)
    assert "1 pass" in done.stdout
