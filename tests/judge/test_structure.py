"""Outputs that differ in more than their values."""

from dataclasses import replace

import numpy as np
import pytest
from onnx import helper

from workbench.cases.generated import GeneratedSuite
from workbench.cases.graph import Graph
from workbench.judge.compare import compare
from workbench.judge.judge import judge
from workbench.judge.ruling import Ruling
from workbench.kit import float32, int64
from workbench.results.verdicts import Verdict

X, ML = float32([[1, 2, 3]]), "ai.onnx.ml"


@pytest.mark.parametrize(
    ("actual", "expected", "kind"),
    [
        (X.astype(np.float64), X, "dtype"),
        (X[0], X, "shape"),
        (X.T, X, "shape"),
        ([X], X, "type"),
        (None, X, "type"),
        (X, None, "type"),
        (1.0, float32(1), "type"),
        ([X, X], [X], "length"),
        ([], [X], "length"),
        ([X, X[0]], [X, X], "shape"),
        ([X, -X], [X, X], "values"),
        ({1: 2.0}, {1: 2.0, 3: 4.0}, "keys"),
        ({3: 2.0, 1: 4.0}, {1: 2.0, 3: 4.0}, "values"),
    ],
)
def test_each_kind_of_difference_is_told(actual, expected, kind):
    assert compare("y", actual, expected).kind == kind
    assert compare("y", expected, expected) is None


def test_the_order_of_a_map_and_the_string_type_do_not_matter():
    assert compare("y", {3: 4.0, 1: 2.0}, {1: 2.0, 3: 4.0}) is None
    assert compare("y", np.array(["a"]), np.array(["a"], object)) is None


@pytest.mark.parametrize("count", [0, 2])
def test_too_few_or_too_many_outputs_are_wrong(ask, count):
    ruling = ask("y = Identity(x)", x=X).ruling(*[X] * count)
    assert (ruling.verdict, ruling.difference) == ("wrong", "count")


def test_a_sequence_is_held_to_its_length_behind_arithmetic(ask):
    question = ask("a = Exp(x) y = SequenceConstruct(a, a)", x=X)
    [[y, _]] = question.expected
    verdicts = [question.verdict(answer) for answer in ([y, y * float32(1.00001)], [y], [y, y, y], [y, y * 2])]
    assert verdicts == ["pass", "wrong", "wrong", "wrong"]


def test_the_same_bytes_in_another_dtype_or_shape_are_wrong(ask):
    question = ask("y = Identity(x)", x=X)
    assert [question.verdict(X.view(np.int32)), question.verdict(X.T)] == ["wrong", "wrong"]


def test_a_folder_is_judged_by_its_own_expected_values(ask, project):
    question = ask("a = Exp(x) y = Neg(a)", x=X)
    case = replace(question.case, expected=[question.expected[0] + 1])
    assert judge(project, case, question.expected).verdict == "wrong"
    assert judge(project, case, [case.expected[0] * float32(1.00001)]).verdict == "pass"


def test_a_stated_tolerance_loosens_arithmetic_and_nothing_else(ask, project):
    for body, verdict in (("y = Add(x, x)", "pass"), ("y = Neg(x)", "wrong")):
        case = replace(ask(body, x=X).case, stated_tolerance=(1e-2, 0))
        assert judge(project, case, [case.expected[0] * float32(1.005)]).verdict == verdict
        assert judge(project, case, [case.expected[0] * float32(1.02)]).verdict == "wrong"


def test_a_node_without_a_kernel_loosens_only_what_depends_on_it(ask, project):
    case = ask("y1 = Abs(x) y2 = Neg(x)", x=X).case
    case.model.graph.node[0].op_type = "Unheard"
    near = float32(1.00001)
    answers = [(X * near, -X), (X * 2, -X), (X, -X * near)]
    assert [judge(project, case, answer).verdict for answer in answers] == ["pass", "wrong", "wrong"]


def test_large_integers_are_told_apart_behind_arithmetic(ask):
    question = ask("a = Exp(x) b = Cast<to=7>(a) y = Add(b, big)", x=float32([0.3]), big=int64([2**60]))
    assert question.verdict(question.expected[0] + 1) == "wrong"


def test_an_output_that_is_listed_twice_must_be_the_same_twice(ask, project):
    case = replace(ask("y = Exp(x)", x=X).graph, outputs=["y", "y"]).case()
    y = case.expected[0]
    answers = [y, y], [y, y * 2], [y * 2, y]
    assert [judge(project, case, answer).verdict for answer in answers] == ["pass", "wrong", "wrong"]


def test_a_backends_own_tolerance_loosens_arithmetic_and_nothing_else(ask, project):
    loose = replace(project, tolerance=(("float32", 1e-2, 0),))
    for body, verdict in (("y = Add(x, x)", "pass"), ("y = Neg(x)", "wrong")):
        question = ask(body, project=loose, x=X * float32(1.1))
        assert question.verdict(question.expected[0] * float32(1.005)) == verdict
        assert question.verdict(question.expected[0] * float32(1.02)) == "wrong"


@pytest.mark.parametrize("body", ["y1 = Tanh(x) y2 = Add(x, x)", "y2 = Add(x, x) y1 = Tanh(x)"])
def test_each_output_is_held_to_the_tolerance_of_its_own_node(ask, body):
    question, near = ask(body, x=X * float32(1.1)), float32(1.00005)
    loose, tight = question.expected
    assert [question.verdict(loose * near, tight), question.verdict(loose, tight * near)] == ["pass", "wrong"]


@pytest.mark.parametrize(
    ("actual", "expected", "message"),
    [
        (X.T, X, "shape: y: expected [1, 3], got [3, 1]"),
        (X.astype("M8[s]"), X, "dtype: y: expected float32, got datetime64[s]"),
        ([X], {}, "type: y: expected a map, got a sequence"),
        ([None], [X], "type: y[0]: expected a tensor, got nothing"),
        (1, X, "type: y: expected a tensor, got a Python int"),
        ([X], [], "length: y: expected 0 items, got 1"),
        ({"b": 0, 1: 0}, {2: 0, 1: 0}, "keys: y: expected [1, 2], got [1, 'b']"),
        (np.float32(2), float32(1), "values: y: 1 of 1 values differ; expected 1.0, got 2.0"),
    ],
)
def test_a_difference_says_what_was_expected_and_what_came(actual, expected, message):
    assert str(compare("y", actual, expected)) == message


def test_the_floats_of_a_map_are_single_and_its_integers_exact():
    assert compare("y", {1: float(np.float32(0.1))}, {1: 0.1}) is None
    assert compare("y", {1: 2**24}, {1: 2**24 + 1}).kind == "values"


@pytest.mark.parametrize(("op", "verdicts"), [("Exp", ["pass", "wrong"]), ("Neg", ["wrong", "wrong"])])
def test_the_values_in_maps_may_round_only_behind_arithmetic(project, op, verdicts):
    nodes = [helper.make_node(op, "x", "a"), helper.make_node("ZipMap", "a", "y", domain=ML, classlabels_int64s=[1])]
    case = Graph(project, nodes, {"": 18, ML: 1}, {"x": float32([[1]])}, ["y"]).case()
    assert [judge(project, case, [[{1: case.expected[0][0][1] * n}]]).verdict for n in (1.0001, 1.001)] == verdicts


def test_the_graph_that_a_caller_passes_is_judged_by_the_callers_project(ask, project):
    question, loose = ask("y = Add(x, x)", x=X), replace(project, tolerance=(("float32", 0, 0.5),))
    assert judge(loose, question.case, [X * 2 + float32(0.4)], question.graph).verdict == "pass"


def test_a_stated_absolute_tolerance_does_not_grow_with_the_data(ask, project):
    case = replace(ask("y = Add(x, x)", x=X * 100).case, stated_tolerance=(0, 0.5))
    assert [judge(project, case, [X * 200 + float32(n)]).verdict for n in (0.5, 0.6)] == ["pass", "wrong"]


def test_a_random_node_without_a_kernel_is_not_judged(ask, project):
    case = ask("r = RandomNormalLike(x) y = Neg(r)", x=X).case
    case.model.graph.node[0].domain = "unheard"
    assert [judge(project, case, [y]).verdict for y in (X, X.T)] == ["untestable", "wrong"]


@pytest.mark.parametrize("verdict", Verdict)
def test_what_counts_as_a_fault_and_what_as_a_refusal(verdict):
    assert Ruling(verdict).is_fault == (verdict in ("wrong", "crash", "timeout"))
    assert Ruling(verdict).is_refusal == (verdict in ("unsupported", "error"))


def test_a_sequence_of_tensors_is_held_to_the_tolerance_of_its_nodes(ask):
    question = ask("a = Add(x, x) y = SequenceConstruct(a)", x=X)
    assert question.verdict([X * float32(2.00002)]) == "wrong"


def test_a_tensor_is_no_sequence_of_its_rows_in_either_direction(ask, project):
    assert ask("y = Neg(x)", x=X).verdict(list(-X)) == "wrong"
    assert ask("y = SequenceConstruct(x)", x=X).verdict(X[None]) == "wrong"
    any_rank = next(GeneratedSuite(project).cases("CastMap-1", bool))
    assert judge(project, any_rank, [None]).difference == "type"


def test_a_wrong_shape_is_told_before_wrong_values_and_in_words(ask):
    ruling = ask("y1 = Neg(x) y2 = Abs(x)", x=X).ruling(X, X.T)
    assert (ruling.difference, ruling.detail) == ("shape", "shape: y2: expected [1, 3], got [3, 1]")
