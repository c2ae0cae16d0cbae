import numpy as np
import pytest

from workbench.dtypes import DTYPES
from workbench.kit import float32, int64, widened
from workbench.kit.precision import widen


def test_a_widened_kernel_computes_in_doubles_and_rounds_to_its_first_input():
    kernel = widened(lambda x, big, n: ((x + big) - big, n + 1))
    small, n = kernel(np.float16([0.5]), float32([1e9]), int64([2**60]))
    assert (small.tolist(), small.dtype, n.tolist()) == ([0.5], np.float16, [2**60 + 1])


@pytest.mark.parametrize("name", ["bfloat16", "float16", "float32", "float64"])
def test_every_float_is_widened_and_a_single_result_is_rounded_back(name):
    x = np.array([1.5], DTYPES[name].numpy)
    assert (widen(x).dtype, widened(np.negative)(x).dtype) == (np.float64, x.dtype)


@pytest.mark.parametrize("x", [int64([1]), np.uint8([1]), np.array([True]), np.array(["a"], object), np.complex64([1])])
def test_no_other_tensor_is_widened(x):
    assert widen(x) is x


def test_only_doubles_are_rounded_in_whichever_output_they_stand():
    kernel = widened(lambda x, omitted, *, gain: (omitted, x.astype(np.float32), (x * gain).sum()))
    omitted, stash, total = kernel(np.float16([1, 2]), None, gain=3)
    assert (omitted, stash.dtype, total.dtype, total) == (None, np.float32, np.float16, 9)
