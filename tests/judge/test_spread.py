"""What a few trials allow an answer, to the number."""

import numpy as np
import pytest
from numpy import inf, nan

from workbench.judge.spread import Spread

OURS = 10.0


def spread_of(errors, is_sampled):
    spread = Spread(np.full(np.shape(errors[0]), OURS))
    for error in errors:
        spread.add(np.asarray(np.add(OURS, error)), is_sampled)
    return spread


@pytest.mark.parametrize(
    ("errors", "is_sampled", "lowest", "highest"),
    [
        ([1, -0.5], False, -1, 1),  # trials that reach the ends of the tolerances need no margin
        ([1, -0.5], True, -2, 2),
        ([1, 0], True, 0, 1),  # a step that tips goes one way, and no further
        ([-1, 0, 0], False, -1, 0),
        ([-1, -1, 0], True, -2, 2),
        ([1, nan], True, -2, 2),
        ([0, inf], True, 0, 0),
    ],
)
def test_how_far_the_trials_reach(errors, is_sampled, lowest, highest):
    spread, stated = spread_of(errors, is_sampled), np.array(20.0)
    errors = lowest - 0.01, lowest, highest, highest + 0.01
    found = [spread.allows(np.asarray(stated + error), stated) for error in errors]
    assert found == [False, True, True, False]


def test_a_value_at_no_distance_is_allowed_only_where_a_trial_gave_it():
    spread = spread_of([[inf, 0, nan]], is_sampled=False)
    assert spread.allows(np.full(3, inf), spread.ours).tolist() == [True, False, False]
    assert spread.allows(spread.ours, spread.ours + 1).tolist() == [False] * 3
    assert spread.furthest().tolist() == [inf, 0, inf]


@pytest.mark.parametrize("labels", [np.array(["a", "b"], object), np.complex64([1, 1 + 1j])])
def test_a_label_or_a_complex_number_is_allowed_where_any_trial_gave_it(labels):
    spread = Spread(labels[[0, 0, 0]])
    for picks in ([1, 0, 0], [0, 0, 1]):
        spread.add(labels[picks], is_sampled=True)
    assert spread.allows(labels[[1, 1, 1]], spread.ours).tolist() == [True, False, True]
    assert spread.furthest().tolist() == [inf, 0, inf]


@pytest.mark.parametrize(
    ("error", "could_be"),
    [([0, 0, 2, 0], True), ([0, 0, 0, -2], True), ([0, 0, 2.1, 0], False), ([0, 0, 1, 1], False), ([nan] * 4, False)],
)
def test_an_answer_may_stray_in_as_few_elements_as_a_trial_does_and_twice_as_far(error, could_be):
    spread, actual = spread_of([[1, 0, 0, 0], [0, 1, 0, 0]], is_sampled=True), OURS + np.array(error)
    assert spread.could_be_a_trial(actual, spread.ours, spread.allows(actual, spread.ours)) == could_be
    assert spread.furthest()[2:].tolist() == [2, 2]
    stated = spread.ours + 100  # a folder's own expected values are the centre
    assert spread.could_be_a_trial(actual + 100, stated, spread.allows(actual + 100, stated)) == could_be


def test_the_furthest_answer_is_on_the_wider_side():
    assert spread_of([[1, -3], [0, 0]], is_sampled=False).furthest().tolist() == [1, 3]
    assert spread_of([1, -2], is_sampled=True).furthest() == 4


def test_each_element_that_any_trial_made_nan_counts_as_smooth():
    spread = spread_of([[1, 1], [nan, 0], [0, nan], [0, 0]], is_sampled=True)
    assert spread.allows(spread.ours - 2, spread.ours).all()


def test_without_sampled_trials_no_answer_may_stray():
    spread = spread_of([[1, 0], [0, 1]], is_sampled=False)
    assert not spread.could_be_a_trial(spread.ours + 2, spread.ours, np.array([True, False]))


@pytest.mark.parametrize(("error", "could_be"), [(19.9, True), (-19.9, True), (20.1, False), (-20.1, False)])
def test_where_trials_moved_an_element_it_strays_in_proportion_to_their_reach(error, could_be):
    """The larger trial is a quarter of a width beyond the smaller's reach of 2. An answer may be half a width out."""
    spread = spread_of([[1, 5], [3, 5]], is_sampled=True)
    actual = OURS + np.array([0, error])
    assert spread.could_be_a_trial(actual, spread.ours, spread.allows(actual, spread.ours)) == could_be
    assert spread.furthest() == pytest.approx([12, 20])


def test_the_wider_of_the_two_kinds_of_trial_counts_on_each_side():
    spread = spread_of([[3, -1], [0, 0]], is_sampled=False)
    for error in ([-1, -2], [0, 0]):
        spread.add(OURS + np.array(error), is_sampled=True)
    found = [spread.allows(OURS + np.array(error), spread.ours).all() for error in ([3, -2], [-1, 0], [0, 1], [-2, 0])]
    assert found == [True, True, False, False]


def test_an_element_that_moved_a_little_and_only_upward_is_measured_by_that_width():
    """The second element moves in one trial alone, by 0.25. The first is 0.125 beyond a width of 0.125."""
    spread = spread_of([[0.125, 0.25], [0.25, 0], [0, 0], [0, 0], [0, 0]], is_sampled=True)
    assert spread.furthest().tolist() == [0.75, 0.75]
    answers = [spread.ours + np.array([0, error]) for error in (0.75, -0.5, 0.8, -0.55)]
    found = [spread.could_be_a_trial(y, spread.ours, spread.allows(y, spread.ours)) for y in answers]
    assert found == [True, True, False, False]


def test_an_element_that_moved_only_upward_gets_no_more_for_what_others_did_out_of_nowhere():
    spread = spread_of([[1, 0], [1, 0], [0, 5], [0, 0], [0, 0]], is_sampled=True)
    assert spread.furthest()[0] == 1


def test_nan_is_no_outlier():
    spread, actual = spread_of([[1, 0], [0, 1]], is_sampled=True), np.array([OURS, nan])
    assert not spread.could_be_a_trial(actual, spread.ours, spread.allows(actual, spread.ours))
