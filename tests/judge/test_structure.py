"""Outputs that differ in more than their values."""

from dataclasses import replace

import numpy as np
import pytest

from workbench.judge.compare import compare
from workbench.judge.judge import judge
from workbench.kit import float32, int64

X = float32([[1, 2, 3]])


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
