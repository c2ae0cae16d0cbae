"""Outputs that differ in more than their values, and what each output of a case is held to."""

from dataclasses import replace

import numpy as np
import pytest
from onnx import helper

from workbench.cases.generated import GeneratedSuite
from workbench.graph.graph import FedGraph
from workbench.judge.judge import judge
from workbench.judge.ruling import Ruling
from workbench.kit import float32, int64
from workbench.results.verdicts import Verdict

X, ML = float32([[1, 2, 3]]), "ai.onnx.ml"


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


def test_an_output_that_is_listed_twice_is_judged_twice(ask, project):
    case = replace(ask("a = Exp(x) y = Neg(a)", x=X).graph, outputs=["y", "y"]).case()
    y = case.expected[0]
    answers = [y, y], [y, np.nextafter(y, 2 * y)], [y * 2, y], [y, y * 2], [y.astype(np.longdouble), y]
    assert [judge(project, case, answer).verdict for answer in answers] == ["pass", "pass", "wrong", "wrong", "wrong"]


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


@pytest.mark.parametrize(("op", "verdicts"), [("Exp", ["pass", "wrong"]), ("Neg", ["wrong", "wrong"])])
def test_the_values_in_maps_may_round_only_behind_arithmetic(project, op, verdicts):
    nodes = [helper.make_node(op, "x", "a"), helper.make_node("ZipMap", "a", "y", domain=ML, classlabels_int64s=[1])]
    case = FedGraph(project, nodes, {"": 18, ML: 1}, {"x": float32([[1]])}, ["y"]).case()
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


@pytest.mark.parametrize("step", ["Neg(x)", "Exp(x)", "Exp(e)"])
@pytest.mark.parametrize("tail", ["y1 = {0} y2 = {0} y3 = {0}", "a = {0} y1 = Neg(a) y2 = Abs(a) y3 = Identity(a)"])
def test_one_wrong_output_is_found_and_named_wherever_it_stands(ask, step, tail):
    question = ask(f"e = Tanh(x) {tail.format(step)}", x=X)
    sound = [y * float32(1 if step == "Neg(x)" else 1.00005) for y in question.expected]
    assert question.verdict(*sound) == "pass"
    for place in range(3):
        ruling = question.ruling(*(y * 2 if index == place else y for index, y in enumerate(sound)))
        assert ruling.detail.startswith(f"values: y{place + 1}: ")


def test_each_item_of_a_sequence_is_held_to_the_tolerance_of_its_own_node(ask):
    question, near = ask("a = Tanh(x) y = SequenceConstruct(x, a, x)", x=X), float32(1.00005)
    [items] = question.expected
    answers = [[y * near if index == place else y for index, y in enumerate(items)] for place in range(3)]
    assert [question.verdict(answer) for answer in answers] == ["wrong", "pass", "wrong"]


def test_an_output_that_no_node_gives_is_compared_too(ask, project):
    case = replace(ask("y = Exp(x)", x=X).graph, outputs=["x", "y"]).case()
    answers = [[x, case.expected[1] * float32(1.00001)] for x in (X, X * float32(1.00001))]
    assert [judge(project, case, answer).verdict for answer in answers] == ["pass", "wrong"]


@pytest.mark.parametrize(("reduction", "verdict"), [("none", "wrong"), ("add", "pass")])
def test_a_tolerance_may_depend_on_the_nodes_attributes(ask, reduction, verdict):
    question = ask(f'y = ScatterElements<axis=1, reduction="{reduction}">(x, i, x)', x=X, i=int64([[2, 0, 1]]))
    assert question.verdict(np.nextafter(question.expected[0], float32(0))) == verdict


def test_a_result_of_any_rank_may_differ_only_in_axes_of_one_also_behind_another_node(project):
    nodes = [helper.make_node("CastMap", "m", "a", domain=ML), helper.make_node("Neg", "a", "y")]
    case = FedGraph(project, nodes, {"": 18, ML: 1}, {"m": dict(enumerate(float32([1, 2, 3, 4])))}, ["y"]).case()
    [y] = case.expected
    answers = y.reshape(4), y.reshape(4, 1, 1), y.reshape(2, 2), y.reshape(4)[::-1]
    assert [judge(project, case, [each]).verdict for each in answers] == ["pass", "pass", "wrong", "wrong"]


def test_a_node_without_a_kernel_may_meet_any_one_of_the_tolerances(ask, project):
    case = ask("y = Abs(x)", x=X / 100).case
    case.model.graph.node[0].op_type = "Unheard"
    stated, loose = replace(case, stated_tolerance=(0, 1e-3)), replace(project, tolerance=(("float32", 0, 1e-3),))
    for each, given, allowed in ((project, case, 6e-6), (project, stated, 1e-3), (loose, case, 1e-3)):
        found = [judge(each, given, [X / 100 + float32([0, 0, n * allowed])]).verdict for n in (0.9, 1.1)]
        assert found == ["pass", "wrong"]
