import numpy as np
import pytest
from numpy.testing import assert_allclose

from reference.losses import negative_log_likelihood_loss, softmax_cross_entropy_loss

torch = pytest.importorskip("torch")

SCORES = np.random.RandomState(0).standard_normal((2, 3, 4))
LABELS = np.array([[0, 2, 1, 1], [2, 2, 0, 1]], np.int64)


@pytest.mark.parametrize("reduction", ["none", "sum", "mean"])
@pytest.mark.parametrize("weights", [None, np.array([0.5, 1, 3]), np.array([0, -1.5, 3])])
@pytest.mark.parametrize("ignored", [2, -1])
def test_cross_entropy_agrees_with_torch(reduction, weights, ignored):
    labels, options = np.where(LABELS == 2, ignored, LABELS), {"ignore_index": ignored, "reduction": reduction}
    tensors = [None if x is None else torch.tensor(x) for x in (SCORES, labels, weights)]
    loss, _ = softmax_cross_entropy_loss(SCORES, labels, weights, **options)
    assert_allclose(loss, torch.nn.functional.cross_entropy(*tensors, **options).numpy())


def test_a_negative_target_does_not_count_from_the_end():
    with pytest.raises(ValueError, match="outside"):
        negative_log_likelihood_loss(SCORES, -LABELS, None, ignore_index=None, reduction="sum")


def test_the_scores_of_an_ignored_target_do_not_reach_the_loss():
    scores = np.array([[-np.inf, np.nan], [-2, -3]])
    with np.errstate(invalid="ignore"):
        assert negative_log_likelihood_loss(scores, np.array([9, 1]), None, ignore_index=9, reduction="mean") == 3
