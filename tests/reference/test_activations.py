import numpy as np
import pytest

from reference import activations as a

X = np.concatenate([np.linspace(-5, 5, 41), [-100, -20, 20, 100]])
SLOPES = np.array([0.5, -2.0, 3.0])

#: Our kernel, and the same function in terms of torch.nn.functional.
PAIRS = {
    "relu": (a.relu, lambda f, x: f.relu(x)),
    "leaky_relu": (lambda x: a.leaky_relu(x, alpha=2.0), lambda f, x: f.leaky_relu(x, 2.0)),
    "thresholded_relu": (lambda x: a.thresholded_relu(x, alpha=1.5), lambda f, x: f.threshold(x, 1.5, 0)),
    "hard_shrink": (lambda x: a.shrink(x, bias=0.0, lambd=1.5), lambda f, x: f.hardshrink(x, 1.5)),
    "soft_shrink": (lambda x: a.shrink(x, bias=1.5, lambd=1.5), lambda f, x: f.softshrink(x, 1.5)),
    "elu": (lambda x: a.elu(x, alpha=2.0), lambda f, x: f.elu(x, 2.0)),
    "elu_of_negative_alpha": (lambda x: a.elu(x, alpha=-2.0), lambda f, x: f.elu(x, -2.0)),
    "leaky_relu_of_negative_alpha": (lambda x: a.leaky_relu(x, alpha=-2.0), lambda f, x: f.leaky_relu(x, -2.0)),
    "selu": (lambda x: a.selu(x, alpha=1.6732632423543772, gamma=1.0507009873554805), lambda f, x: f.selu(x)),
    "celu": (lambda x: a.celu(x, alpha=2.0), lambda f, x: f.celu(x, 2.0)),
    "sigmoid": (a.sigmoid, lambda f, x: f.sigmoid(x)),
    "hard_sigmoid": (lambda x: a.hard_sigmoid(x, alpha=1 / 6, beta=0.5), lambda f, x: f.hardsigmoid(x)),
    "swish": (lambda x: a.swish(x, alpha=0.5), lambda f, x: 2 * f.silu(x / 2)),
    "hard_swish": (a.hard_swish, lambda f, x: f.hardswish(x)),
    "softplus": (a.softplus, lambda f, x: f.softplus(x, threshold=50)),
    "softsign": (a.softsign, lambda f, x: f.softsign(x)),
    "mish": (a.mish, lambda f, x: f.mish(x)),
    "gelu": (lambda x: a.gelu(x, approximate="none"), lambda f, x: f.gelu(x)),
    "gelu_tanh": (lambda x: a.gelu(x, approximate="tanh"), lambda f, x: f.gelu(x, approximate="tanh")),
    "swiglu": (lambda x: a.swiglu(x, x + 1, alpha=1.0), lambda f, x: f.silu(x) * (x + 1)),
    "geglu": (lambda x: a.geglu(x, x + 1, approximate="none"), lambda f, x: f.gelu(x) * (x + 1)),
    "clip_only_min": (lambda x: a.clip_to_attributes(x, min=-1.0, max=None), lambda _, x: x.clamp(min=-1)),
    "clip_from_zero": (lambda x: a.clip_to_attributes(x, min=0.0, max=3.0), lambda _, x: x.clamp(0, 3)),
    "clip_up_to_zero": (lambda x: a.clip_to_attributes(x, min=None, max=0.0), lambda _, x: x.clamp(max=0)),
    "clip_crossed": (lambda x: a.clip(x, np.array(2.0), np.array([1.0])), lambda _, x: x.clamp(2, 1)),
}


@pytest.mark.parametrize("name", PAIRS)
def test_agrees_with_torch(name):
    torch = pytest.importorskip("torch")
    ours, theirs = PAIRS[name]
    expected = theirs(torch.nn.functional, torch.from_numpy(X)).numpy()
    np.testing.assert_allclose(ours(X), expected, rtol=1e-12, atol=1e-14, strict=True)


@pytest.mark.parametrize("shape", [(15, 3), (5, 3, 3), (1, 3, 3, 5), (1, 3, 5, 1, 3)], ids=str)
def test_old_slopes_belong_to_the_channels_at_any_rank(shape):
    torch = pytest.importorskip("torch")
    expected = torch.prelu(torch.from_numpy(X).reshape(shape), torch.from_numpy(SLOPES)).numpy()
    np.testing.assert_array_equal(a.prelu_by_channel(X.reshape(shape), SLOPES), expected, strict=True)


def test_old_slopes_may_have_the_shape_of_the_input_or_be_one_of_any_rank():
    x = np.array([[-1.0, -2], [3, -4]])
    assert a.prelu_by_channel(x, np.array([[2.0, 3], [4, 5]])).tolist() == [[-2, -6], [3, -20]]
    assert a.prelu_by_channel(x, np.array([[[2.0]]])).tolist() == [[-2, -4], [3, -8]]


def test_half_precision_gelu_keeps_its_negative_tail():
    assert a.gelu(np.array(-4, np.float16), approximate="none") == np.float16(-1.2668e-4)


def test_shrink_keeps_large_integers_exact():
    x = np.array([2**60 + 3, -(2**60) - 3, 1])
    assert a.shrink(x, bias=2.0, lambd=2.0).tolist() == [2**60 + 1, -(2**60) - 1, 0]


def test_an_unknown_approximation_is_refused():
    with pytest.raises(ValueError, match="sigmoid"):
        a.gelu(X, approximate="sigmoid")


@pytest.mark.parametrize("value", [X[:1], X[:, None]])
def test_a_gate_does_not_broadcast(value):
    with pytest.raises(ValueError, match="must be the same"):
        a.swiglu(X, value, alpha=1.0)
