import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from numpy.testing import assert_allclose, assert_array_equal

from reference.softmax import hardmax, hardmax_flattened, log_softmax, log_softmax_flattened, softmax, softmax_flattened

torch = pytest.importorskip("torch")

#: Without a shift of its own, one matrix overflows and the other underflows.
LOGITS = np.reshape([1000, -1000], (2, 1, 1)) + np.random.RandomState(0).standard_normal((2, 3, 4))


@pytest.mark.parametrize("axis", [0, 1, -1])
@pytest.mark.parametrize(
    ("name", "along_axis", "flattened"),
    [("softmax", softmax, softmax_flattened), ("log_softmax", log_softmax, log_softmax_flattened)],
)
def test_agrees_with_torch(name, along_axis, flattened, axis):
    theirs, x = getattr(torch, name), torch.tensor(LOGITS)
    assert_allclose(along_axis(LOGITS, axis=axis), theirs(x, axis).numpy())
    assert_allclose(flattened(LOGITS, axis=axis), theirs(x.flatten(axis), -1).view_as(x).numpy())


@settings(derandomize=True, database=None, deadline=None, max_examples=25)
@given(arrays(np.float32, array_shapes(), elements=st.integers(-2, 2)))
def test_hardmax_marks_the_first_maximum_alone(x):
    is_maximum = x == x.max(axis=0)
    assert_array_equal(hardmax(x, axis=0), is_maximum & (is_maximum.cumsum(axis=0) == 1))


@pytest.mark.parametrize("axis", [0, 1, -1, -2])
def test_the_older_hardmax_marks_one_maximum_for_all_axes_from_its_own_on(axis):
    is_maximum = LOGITS.max(tuple(range(3))[axis:], keepdims=True) == LOGITS
    assert_array_equal(hardmax_flattened(LOGITS, axis=axis), is_maximum)
