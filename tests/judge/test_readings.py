"""Ambiguity allows each reading's answer, and not any answer."""

import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from workbench.backends.base import Failure
from workbench.cases.cache import CaseCache
from workbench.judge.envelope import envelopes
from workbench.judge.judge import judge
from workbench.kit import float32
from workbench.measure.outcomes import rule
from workbench.project.project import load_project
from workbench.results.verdicts import Verdict

X = float32([-200.5, 300.5, 1.5])


@pytest.fixture(scope="module")
def ask_own(ask, tmp_path_factory):
    root = tmp_path_factory.mktemp("project")
    (root / "ops.yaml").write_text("format: 1\n")
    (root / "reference").mkdir()
    shutil.copy(Path(__file__).with_name("doubts.py"), root / "reference")
    project = load_project(root)
    return lambda body, opset=18, **values: ask(body, opset, project, **{"x": X, **values})


@pytest.mark.parametrize(
    ("tail", "carry"), [("Identity", lambda y: y), ("Neg", np.negative), ("ReduceMax<keepdims=0>", np.max)]
)
def test_each_reading_is_allowed_behind_any_node_and_nothing_else_is(ask_own, tail, carry):
    question = ask_own(f"a = Abs(x) y = {tail}(a)")
    assert question.case.dispute == "Doubled?"
    assert [question.verdict(carry(np.abs(X) * n)) for n in (1, 2, 3)] == ["pass", "disputed", "wrong"]


def test_a_node_that_does_not_meet_the_condition_is_not_disputed(ask_own):
    question = ask_own("y = Abs(x)", x=X / 10)
    assert (question.case.dispute, question.verdict(np.abs(X) / 5)) == ("", "wrong")


def test_whole_readings_do_not_mix(ask_own):
    assert ask_own("y = Abs(x)").verdict(np.abs(X) * float32([1, 2, 2])) == "wrong"


def test_rounding_is_allowed_under_another_reading_too(ask_own):
    question = ask_own("a = Abs(x) y = Sqrt(a)")
    assert [question.verdict(np.sqrt(np.abs(X) * 2) * float32(n)) for n in (1.00005, 1.001)] == ["disputed", "wrong"]


def test_a_choice_is_made_for_each_element(ask_own):
    question = ask_own("a = Floor(x) y = Neg(a)")
    assert [question.verdict(-float32(y)) for y in ([-200, 300, 2], [-200, 300, 3])] == ["disputed", "wrong"]
    assert ask_own("a = Floor(x) y = ReduceSum<keepdims=0>(a)").verdict(float32(102)) == "disputed"


def test_only_the_undefined_elements_may_hold_anything(ask_own):
    question = ask_own("a = Ceil(x) y = Neg(a)")
    assert [question.verdict(-float32(y)) for y in ([7, 301, 2], [7, 301, 7])] == ["disputed", "wrong"]
    assert ask_own("y = Ceil(x)", x=np.abs(X)).case.dispute == ""


def test_a_dispute_excuses_no_other_output(ask_own):
    question = ask_own("y1 = Round(x) y2 = Neg(x)")
    assert [question.verdict(X[:1], -X), question.verdict(X[:1], X)] == ["disputed", "wrong"]


def test_a_condition_holds_for_its_versions_only(ask_own):
    assert [ask_own("y = Round(x)", opset).verdict(X) for opset in (11, 22)] == ["disputed", "wrong"]


def test_a_dispute_about_an_output_that_the_node_lacks_is_none(ask_own):
    assert ask_own("y = LayerNormalization(x, x)").case.dispute == ""
    assert ask_own('y1, "", y3 = LayerNormalization(x, x)').case.dispute == ""
    assert ask_own("y1, y2 = LayerNormalization(x, x)").case.dispute == "Which mean?"


def test_the_outputs_that_a_reading_does_not_name_are_the_kernels(ask_own):
    question = ask_own("y1, y2, a = LayerNormalization(x, x) y3 = Add(y2, a)")
    y, mean, total = question.expected
    assert [question.verdict(y, mean + 1, total + n) for n in (1, 0)] == ["disputed", "wrong"]


@pytest.mark.parametrize("verdict", [Verdict.CRASH, Verdict.TIMEOUT])
def test_a_crash_or_a_hang_is_a_fault_unless_the_model_may_be_invalid(ask_own, verdict):
    def is_fault(question, **changes):
        return rule(question.project, replace(question.case, **changes), Failure(verdict, "")).is_fault

    assert is_fault(ask_own("y = Round(x)"))
    assert is_fault(ask_own("y = Neg(x)"), dispute="The sample says so.")
    assert is_fault(ask_own("y = Reciprocal(x)"))
    assert not is_fault(ask_own("y = Reciprocal(x)", x=X * 0))
    # One reading is enough, wherever it stands among those of a question, of a node or of a graph.
    assert not is_fault(ask_own("y = Atan(x)"))
    assert not is_fault(ask_own("y = Reciprocal(x)", x=float32([2000, 0, -2000])))
    assert not is_fault(ask_own("y1 = Abs(x) y2 = Atan(x) y3 = Round(x)"))


def test_a_sample_that_is_marked_as_disputed_allows_any_answer(ask_own):
    question = ask_own("y = Neg(x)")
    ruling = judge(question.project, replace(question.case, dispute="Who knows?"), [X])
    assert (ruling.verdict, ruling.dispute) == ("wrong", "Who knows?")


def test_each_question_is_read_one_way_throughout_a_graph_and_apart_from_the_others(ask_own):
    question, ours = ask_own("y1 = Abs(x) y2 = Abs(x) y3 = Floor(x)"), np.abs(X)
    ruling = question.ruling(ours * 2, ours * 2, np.ceil(X))
    assert (ruling.dispute, ruling.doubt, ruling.is_fault) == ("Doubled?", "disputed", False)
    assert question.ruling(ours, ours, np.ceil(X)).dispute == "Which way?"
    assert question.ruling(ours, ours, np.floor(X)).dispute == "Doubled?"
    assert question.verdict(ours * 2, ours, np.floor(X)) == "wrong"


def test_choices_that_meet_in_one_node_free_only_their_own_elements(ask_own):
    question = ask_own("a = Floor(x) y = Add(a, a)", x=float32([1.5, 2]))
    assert [question.verdict(float32(y)) for y in ([3, 4], [2, 5])] == ["disputed", "wrong"]


def test_the_bounds_of_a_script_hold_every_reading(ask_own):
    question = ask_own("y1 = Abs(x) y2 = Floor(x) y3 = Ceil(x) y4 = Round(x)")
    *bounded, unbounded = envelopes(question.project, question.case)
    assert [bounds.tolist() for (bounds,) in bounded] == [np.abs(X).tolist(), [1, 1, 1], [np.inf, 0, 0]]
    assert unbounded is None


def test_a_dispute_that_reaches_no_output_is_not_named(ask_own):
    question = ask_own("unused = Abs(x) a = Exp(small) y = Neg(a)", small=X / 100)
    ruling = judge(question.project, replace(question.case, dispute=""), [question.expected[0] * float32(1.00001)])
    assert (ruling.verdict, ruling.dispute) == ("pass", "")


def test_up_to_64_combinations_of_readings_are_tried_and_beyond_that_no_answer_is_a_fault(ask_own):
    few, many = (ask_own("y = Sign(x)", x=float32([count])) for count in (64, 65))
    assert [few.verdict(float32([y])) for y in (65, 66)] == ["disputed", "wrong"]
    assert (many.verdict(float32([99])), many.ruling(float32([99])).dispute) == ("disputed", "How much more?")
    assert [envelopes(each.project, each.case) for each in (few, many)] == [[[64]], [None]]


@pytest.mark.parametrize("body", ["y1 = Sign(x) y2 = Sign(z)", "y2 = Sign(z) y1 = Sign(x)"])
def test_a_node_with_fewer_readings_than_another_takes_its_last(ask_own, body):
    question = ask_own(body, x=float32([2]), z=float32([3]))
    answers = [(2, 2), (3, 3), (3, 4), (2, 3), (4, 4)]
    assert [question.verdict(*float32(each)[:, None]) for each in answers] == ["disputed"] * 3 + ["wrong"] * 2


def test_two_questions_about_one_node_allow_any_result_but_no_crash(ask_own):
    question = ask_own("y = Floor(x)", x=X * 5)
    assert (question.case.dispute, question.verdict(X[:1])) == ("Which way?", "disputed")
    assert rule(question.project, question.case, Failure(Verdict.CRASH, "")).is_fault


def test_a_reading_of_a_sequence_is_another_only_if_an_item_or_the_length_is(ask_own):
    found = [ask_own(f"y = SequenceConstruct({items})", z=-X).case.dispute for items in ("x, x", "x, z", "x")]
    assert found == ["", "Which items?", "Which items?"]


@pytest.mark.parametrize(("largest", "length"), [(1, 2), (0, 1)])
def test_what_is_free_stays_free_under_another_reading(ask_own, largest, length):
    question = ask_own(f"y1, y2 = TopK<sorted=0, largest={largest}>(x, k)", k=np.int64([2]))
    ruling = question.ruling(np.zeros(length, np.float32), np.zeros(length, np.int64))
    assert (ruling.is_fault, set(ruling.uncompared)) == (False, {"y1", "y2"})


def test_a_pass_keeps_the_dispute_of_its_case_or_else_names_the_first_that_reaches_it(ask_own):
    plain = ask_own("b = Abs(x) y = Sqrt(b)")
    assert plain.ruling(plain.expected[0] * float32(1.00001)).dispute == "Doubled?"
    question = ask_own("a = Floor(x) b = Abs(a) c = Sqrt(b) y = Neg(c)")
    near = question.expected[0] * float32(1.00001)
    tries = ("Mine.", question.expected[0]), ("Mine.", near), ("", near)
    found = [judge(question.project, replace(question.case, dispute=dispute), [y]).dispute for dispute, y in tries]
    assert found == ["Mine.", "Mine.", "Doubled?"]


def test_a_choice_is_exact_unless_a_node_rounds_it(ask_own):
    near, x = float32(1.00001), float32([1.5])
    assert ask_own("y = Floor(x)", x=x).verdict(float32([2]) * near) == "wrong"
    question = ask_own("a = Floor(x) y = Exp(a)", x=x)
    assert [question.verdict(np.exp(float32([2])) * n) for n in (near, float32(1.001))] == ["disputed", "wrong"]
    assert envelopes(question.project, question.case)[0][0] == pytest.approx(np.e**2 * 1.0002 - np.e, rel=1e-6)


def test_a_choice_is_followed_through_any_operand_and_through_moves(ask_own):
    question = ask_own("a = Floor(x) b = Sub(z, a) y = Concat<axis=0>(z, b)", x=float32([1.5]), z=float32([10]))
    assert [question.verdict(float32(y)) for y in ([10, 8], [10, 7], [9, 8])] == ["disputed", "wrong", "wrong"]


def test_a_shape_that_is_open_stays_open_behind_later_nodes_and_gets_no_bound(ask_own):
    question = ask_own("a = Round(x) b = Neg(a) y = Shape(b)")
    assert question.verdict(np.int64([7, 7])) == "disputed"
    assert envelopes(question.project, question.case) == [None]


def test_one_reading_that_departs_is_enough_for_a_dispute(ask_own):
    question = ask_own("y = Softsign(x)")
    assert [question.verdict(question.expected[0] + n) for n in (1, 2)] == ["disputed", "wrong"]


def test_a_reading_may_depart_in_its_dtype_or_its_shape_alone(ask_own):
    assert ask_own("y = Not(x)", x=np.array([False])).verdict(np.uint8([1])) == "disputed"
    assert ask_own("y = Not(x)", x=np.array(False)).verdict(np.array([True])) == "disputed"


@pytest.mark.parametrize(("node", "rest"), [("Softplus(x)", [0, 0]), ("Tile(x, twice)", X[1:])])
def test_a_reading_may_free_some_elements_and_change_the_rest_or_the_shape(ask_own, node, rest):
    question = ask_own(f"y = {node}", twice=np.int64([2]))
    assert [question.verdict(float32(y)) for y in ([7, *rest], [7, 7, 7])] == ["disputed", "wrong"]


def test_each_of_several_choices_is_followed_into_each_output_and_bounded(ask_own):
    question = ask_own("a = Mul(x, x) b = Sub(a, x) y1, y2 = Split<num_outputs=2>(b)", x=np.int64([2, 3, 4, 5]))
    answers = ([0, 7], [13, 18]), ([2, 6], [12, 19]), ([2, 6], [0, 7])
    assert [question.verdict(*np.int64(each)) for each in answers] == ["disputed", "wrong", "wrong"]
    assert np.array_equal(envelopes(question.project, question.case), [[[2, 2]]] * 2)


@pytest.mark.parametrize(
    ("body", "sound", "wrong"),
    [
        ("r = RandomNormalLike(x) c = Concat<axis=0>(r, x, z) y = Ceil(c)", [9, 9, 3], [9, 9, 9]),
        ("r = RandomNormalLike(x) c = Concat<axis=0>(r, x, z) y = Floor(c)", [9, -1, 3], [9, -1, 9]),
        ("a = Floor(x) c = Concat<axis=0>(a, z) y = Floor(c)", [-1, 3], [0, 3]),
    ],
)
def test_a_nodes_own_freedom_joins_that_of_its_input(ask_own, body, sound, wrong):
    question = ask_own(body, x=float32([-1.5]), z=float32([2.5]))
    assert [question.verdict(float32(y)) for y in (sound, wrong)] == ["disputed", "wrong"]


def test_a_nodes_own_open_shape_stays_open_behind_chance(ask_own):
    assert ask_own("r = RandomNormalLike(x) y = Hardmax(r)").verdict(X[:1]) == "disputed"


def test_the_workings_of_each_reading_are_kept_apart(ask_own, tmp_path, monkeypatch):
    monkeypatch.setenv("WORKBENCH_CACHE", str(tmp_path))
    question = ask_own("y = Sign(x)", x=float32([2]))
    cache = CaseCache(question.project)
    rulings = [judge(question.project, question.case, [float32([y])], cache=cache) for y in (2, 3, 4, 3)]
    assert [ruling.is_fault for ruling in rulings] == [False, False, True, False]
