"""Gelu and its relatives, and products that are fused with a transposition or an activation."""

from collections.abc import Callable, Iterable
from typing import Unpack

import numpy as np

from workbench.kit import APPROXIMATE, Flow, Tensor, kernel, widen, widened

from ..activations import gelu, hard_swish, selu, swish, thresholded_relu
from ..convolution import conv
from ..linear_algebra import gemm, product
from ..recurrent import ACTIVATIONS
from ..windows import Geometry
from . import DOMAIN

#: Each function that can be fused, with the defaults of its parameters in their order.
_FUSABLE: dict[str, tuple[Callable[..., Tensor], dict[str, float]]] = ACTIVATIONS | {
    "clip": (lambda x, low, high: np.clip(x, low, high), {"low": -np.inf, "high": np.inf}),
    "hardswish": (hard_swish, {}),
    "selu": (selu, {"alpha": 1.6732632, "gamma": 1.050701}),
    "thresholdedrelu": (thresholded_relu, {"alpha": 1}),
}


@kernel("Gelu", domain=DOMAIN, tolerance=APPROXIMATE, flow=Flow.ELEMENTWISE)
def plain_gelu(x: Tensor) -> Tensor:
    return gelu(x, approximate="none")


@kernel("BiasGelu", domain=DOMAIN, tolerance=APPROXIMATE, flow=Flow.ELEMENTWISE)
@widened
def bias_gelu(x: Tensor, bias: Tensor) -> Tensor:
    return gelu(x + bias, approximate="none")


@kernel("FastGelu", domain=DOMAIN, tolerance=APPROXIMATE, flow=Flow.ELEMENTWISE)
@widened
def fast_gelu(x: Tensor, bias: Tensor | None = None) -> Tensor:
    """The description gives the coefficients to six places, which shows in float64."""
    x = x if bias is None else x + bias
    return 0.5 * x * (1 + np.tanh(0.797885 * x + 0.035677 * x * x * x))


@kernel("QuickGelu", domain=DOMAIN, tolerance=APPROXIMATE, flow=Flow.ELEMENTWISE)
def quick_gelu(x: Tensor, *, alpha: float) -> Tensor:
    return swish(x, alpha=alpha)


@kernel("FusedMatMul", domain=DOMAIN, exported=("transA=1",))
def fused_mat_mul(
    a: Tensor, b: Tensor, *, alpha: float, transA: int, transB: int, transBatchA: int, transBatchB: int
) -> Tensor:
    """Transposing the batch moves the first axis behind the other leading ones, where it becomes the rows."""

    def arranged(x: Tensor, swaps_batch: int, swaps_matrix: int) -> Tensor:
        x = np.moveaxis(x, 0, -2) if swaps_batch else x
        return x.swapaxes(-1, -2) if swaps_matrix and x.ndim > 1 else x

    y = alpha * product(arranged(a, transBatchA, transA), arranged(b, transBatchB, transB))
    return np.asarray(y, a.dtype)


def _activated(x: Tensor, name: str | None, listed: Iterable[float] = (), **named: float | None) -> Tensor:
    """A function's parameters are either listed in order or named."""
    if not name:
        return x
    if name.lower() not in _FUSABLE:
        raise NotImplementedError(f'the activation "{name}" is not known')
    function, defaults = _FUSABLE[name.lower()]
    given = dict(zip(defaults, listed, strict=False)) | {key: v for key, v in named.items() if v is not None}
    return function(x, **{key: given.get(key, default) for key, default in defaults.items()})


@kernel("FusedConv", domain=DOMAIN)
@widened
def fused_conv(
    x: Tensor,
    w: Tensor,
    b: Tensor | None = None,
    z: Tensor | None = None,
    *,
    group: int,
    activation: str | None,
    activation_params: list[float] | None,
    **geometry: Unpack[Geometry],
) -> Tensor:
    """Z is a residual, and is added before the activation."""
    y = conv(x, w, b, group=group, **geometry)
    return _activated(y if z is None else y + z, activation, activation_params or ())


@kernel("FusedGemm", domain=DOMAIN, exported=("transA=1",))
def fused_gemm(
    a: Tensor,
    b: Tensor,
    c: Tensor | None = None,
    *,
    alpha: float,
    beta: float,
    transA: int,
    transB: int,
    activation: str | None,
    activation_alpha: float | None,
    activation_beta: float | None,
    activation_gamma: float | None,
) -> Tensor:
    y = widen(gemm(a, b, c, alpha=alpha, beta=beta, transA=transA, transB=transB))
    return _activated(y, activation, alpha=activation_alpha, beta=activation_beta, gamma=activation_gamma).astype(
        a.dtype
    )
