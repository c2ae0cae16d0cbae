import numpy as np
import pytest

from reference import logic

NUMBERS = np.array([-np.inf, -1, -0.0, 0, 1, np.inf, np.nan])
BOOLEANS = np.array([False, True])


@pytest.mark.parametrize(
    ("kernel", "name", "values"),
    [
        (logic.equal, "eq", NUMBERS),
        (logic.greater, "gt", NUMBERS),
        (logic.greater_or_equal, "ge", NUMBERS),
        (logic.less, "lt", NUMBERS),
        (logic.less_or_equal, "le", NUMBERS),
        (logic.logical_and, "logical_and", BOOLEANS),
        (logic.logical_or, "logical_or", BOOLEANS),
        (logic.logical_xor, "logical_xor", BOOLEANS),
    ],
)
def test_every_pair_agrees_with_torch(kernel, name, values):
    torch = pytest.importorskip("torch")
    expected = getattr(torch, name)(torch.from_numpy(values)[:, None], torch.from_numpy(values)).numpy()
    np.testing.assert_array_equal(kernel(values[:, None], values), expected, strict=True)
