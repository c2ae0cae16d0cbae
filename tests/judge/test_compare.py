"""One output beside what is expected of it."""

import pickle
import threading
from collections import defaultdict

import numpy as np
import pytest

from workbench.judge.compare import Foreign, compare, portable, tensors_in
from workbench.kit import ACCUMULATED, float32, int32, int64

X = float32([[1, 2, 3]])
LOCK = threading.Lock()  # like a runtime's own tensor, it cannot be pickled


@pytest.mark.parametrize(
    ("one", "other", "kind"),
    [
        (X.astype(np.float64), X, "dtype"),
        (int32([1]), int64([1]), "dtype"),
        (int32([1]), np.uint32([1]), "dtype"),
        (np.array([True]), np.uint8([1]), "dtype"),
        (X[:0].astype(np.float16), X[:0], "dtype"),
        (X[0], X, "shape"),
        (X.T, X, "shape"),
        (X[:, :2], X, "shape"),
        (X[:0], X[:0, :2], "shape"),
        (float32([1]), float32(1), "shape"),
        ([X], X, "type"),
        (None, X, "type"),
        (None, [], "type"),
        ({}, [], "type"),
        ([X, X], [X], "length"),
        ([], [X], "length"),
        ([[X], [X]], [[X], [X, X]], "length"),
        ([X, X[0]], [X, X], "shape"),
        ([-X, X[0]], [X, X], "shape"),
        ([X, -X], [X, X], "values"),
        ([-X, X], [X, X], "values"),
        ([X, -X], [-X, X], "values"),
        ({1: 2.0}, {1: 2.0, 3: 4.0}, "keys"),
        ({1: 2.0}, {3: 2.0}, "keys"),
        ({1: 2.0}, {"1": 2.0}, "keys"),
        ([{1: 2.0}, {}], [{1: 2.0}, {1: 2.0}], "keys"),
        ({3: 2.0, 1: 4.0}, {1: 2.0, 3: 4.0}, "values"),
        ({1: "ab"}, {1: "a"}, "values"),
        ({1: "0.5"}, {1: 0.5}, "type"),
    ],
)
def test_each_kind_of_difference_is_told_whichever_side_is_expected(one, other, kind):
    for actual, expected in ((one, other), (other, one)):
        assert compare("y", actual, expected).kind == kind
        assert compare("y", expected, expected) is None


def test_the_order_of_a_map_and_the_string_type_do_not_matter():
    assert compare("y", {3: 4.0, 1: 2.0, 2: 5.0}, {2: 5.0, 3: 4.0, 1: 2.0}) is None
    assert compare("y", np.array(["a"]), np.array(["a"], object)) is None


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
        ({1: 0.5, 2: None}, {1: 0.5, 2: np.nan}, "type: y[2]: expected a Python float, got nothing"),
        ({1: [0.5]}, {1: 0.5}, "type: y[1]: expected a Python float, got a sequence"),
        ({1: float32([0.5])}, {1: 0.5}, "type: y[1]: expected a Python float, got a tensor"),
        ({"a": LOCK}, {"a": 0.5}, "type: y['a']: expected a Python float, got a Python lock"),
        ({1: 2.7}, {1: 2}, "type: y[1]: expected a Python int, got a Python float"),
        ([X, X.T, X[0]], [X, X, X], "shape: y[1]: expected [1, 3], got [3, 1]"),
        (np.float32(2), float32(1), "values: y: 1 of 1 values differ; expected 1.0, got 2.0"),
    ],
)
def test_a_difference_says_what_was_expected_and_what_came(actual, expected, message):
    assert str(compare("y", actual, expected)) == message


def test_the_floats_of_a_map_are_single_and_its_integers_exact():
    assert compare("y", {1: float(np.float32(0.1))}, {1: 0.1}) is None
    assert compare("y", {1: 2**24}, {1: 2**24 + 1}).kind == "values"


@pytest.mark.parametrize("two", [2, 2.0, np.float32(2), np.float64(2), float32(2)])
def test_a_float_in_a_map_may_be_any_kind_of_number(two):
    assert compare("y", {1: two}, {1: np.float32(2)}) is None


def test_each_tensor_of_a_sequence_is_held_to_its_own_size():
    expected = [float32([1000]), float32([0.01, 0])]
    found = [compare("y", [expected[0], float32([0.01, error])], expected, ACCUMULATED) for error in (9e-7, 2e-6)]
    assert [problem is None for problem in found] == [True, False]


def test_the_tensors_in_a_value_are_found_in_order():
    found = tensors_in([int64([1]), None, [int64([2]), {5: 4.0, 0: 3.0}]])
    assert [x.tolist() for x in found] == [[1], [2], [4, 3]]


def sent(answer):
    return pickle.loads(pickle.dumps(portable(answer)))


@pytest.mark.parametrize(
    "answer",
    [
        None,
        X.T,
        np.float16(2),
        np.True_,
        np.array("a", object),
        np.array([["a", b"b", ""]], object),
        np.empty((0, 2), object),
        [X, [None, -X]],
        [{"b": 0.5, "a": np.float32(2)}, {7: 1, 3: "c"}],
    ],
)
def test_an_onnx_value_reaches_another_process_unchanged(answer):
    assert repr(sent(answer)) == repr(answer)


def test_a_runtimes_own_object_leaves_only_the_name_of_its_type_wherever_it_lies():
    lock = Foreign("lock")
    assert sent([LOCK, [LOCK], {1: LOCK}, {LOCK: 1}, (X,)]) == [lock, [lock], {1: lock}, {lock: 1}, Foreign("tuple")]
    assert sent(np.array([["a", LOCK]], object)).tolist() == [["a", lock]]


def test_a_runtimes_own_kind_of_array_or_map_becomes_a_plain_one():
    class Local(np.ndarray):
        pass

    assert compare("y", sent([X.view(Local), defaultdict(lambda: 0, {1: 2.0})]), [X, {1: 2.0}]) is None


@pytest.mark.parametrize("answer", [LOCK, (X,), 1.0, "a", [LOCK], [{1: LOCK}], [{1: 0.5}], [{1: 2.0}]])
def test_an_answer_is_judged_in_the_same_words_in_another_process(answer):
    assert compare("y", sent(answer), [{1: 0.5}]) == compare("y", answer, [{1: 0.5}])


def test_a_key_at_either_end_of_int64_is_kept():
    expected = {-(2**63): 1.0, 2**63 - 1: 2.0}
    assert compare("y", portable(expected), expected) is None
