"""What the standard leaves open about NaN and infinity, for all ops alike.

Plain arithmetic follows IEEE 754, and so do the ops that only compare, such as Less. An op that picks a value by
comparing may pass NaN on, skip it, or let the order of its comparisons decide.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from workbench.kit import ANY_RESULT, Node, Reading, Tensor, ambiguity, anything, dtype_of, either

NAN_IN_ORDER = "The standard does not say whether NaN wins a comparison, loses it or is passed on."

#: What each branch of an activation makes of NaN, where that is not NaN again.
_BRANCHES: dict[str, list[float]] = {
    "Celu": [0],
    "HardSigmoid": [0, 1],
    "Relu": [0],
    "Shrink": [np.nan],
    "Sign": [-1, 0, 1],
    "ThresholdedRelu": [np.nan],
}


def _holds(test: np.ufunc, *inputs: Tensor | None) -> bool:
    return any(x is not None and dtype_of(x).is_float and test(x).any() for x in inputs)


def _instead(node: Node, where: Tensor, *values: Any) -> Reading:
    return either(*(np.where(where, np.asarray(value).astype(node.y.dtype), node.y) for value in values))


@ambiguity(*_BRANCHES, reason=NAN_IN_ORDER)
def nan_takes_any_branch(node: Node) -> Iterator[Reading]:
    if _holds(np.isnan, node.x):
        yield _instead(node, np.isnan(node.x), *_BRANCHES[node.op])


@ambiguity("Max", "Min", "Clip", reason=NAN_IN_ORDER)
def nan_yields_to_any_operand(node: Node) -> Iterator[Reading]:
    if _holds(np.isnan, node.y):
        operands = list(node.inputs)
        if node.op == "Clip":
            dtype = dtype_of(node.x)
            bounds = [(node["min"], dtype.min), (node["max"], dtype.max)]
            operands = [node.x, *(limit if bound is None else np.reshape(bound, ()) for bound, limit in bounds)]
        yield _instead(node, np.isnan(node.y), *operands)


@ambiguity("ReduceMax", "ReduceMin", "GlobalMaxPool", "MaxPool", reason=NAN_IN_ORDER)
def nan_among_many(node: Node) -> Iterator[Reading]:
    """A search forgets what came before a NaN, so that the order of the search can make any element the result."""
    if _holds(np.isnan, node.y):
        yield (anything(where=np.isnan(node.y)),) * len(node.outputs)


@ambiguity("ScatterElements", "ScatterND", since=18, reason=NAN_IN_ORDER)
def nan_among_updates(node: Node) -> Iterator[Reading]:
    if node["reduction"] in ("max", "min"):
        yield from nan_among_many(node)


@ambiguity("ArgMax", "ArgMin", "Hardmax", "TopK", reason=NAN_IN_ORDER)
def nan_has_no_rank(node: Node) -> Iterator[Reading]:
    if _holds(np.isnan, node.x):
        axis = node["axis"] % node.x.ndim
        axes = tuple(range(axis, node.x.ndim)) if node.op == "Hardmax" and node.version < 13 else axis
        has_nan = np.isnan(node.x).any(axes, keepdims=node["keepdims"] != 0)
        yield (anything(where=np.broadcast_to(has_nan, node.y.shape)),) * len(node.outputs)


@ambiguity("NonMaxSuppression", "Unique", reason="The standard does not say where NaN sorts, nor what it equals.")
def nan_decides_the_shape(node: Node) -> Iterator[Reading]:
    if _holds(np.isnan, *node.inputs):
        yield ANY_RESULT


@ambiguity(
    "Gelu",
    "HardSwish",
    "Mish",
    "Softsign",
    "Swish",
    "GeGLU",
    "SwiGLU",
    "com.microsoft.BiasGelu",
    "com.microsoft.FastGelu",
    "com.microsoft.Gelu",
    "com.microsoft.QuickGelu",
    reason="At infinity the formula gives NaN, and its limit a number.",
)
def limit_at_infinity(node: Node) -> Iterator[Reading]:
    """A second input is a bias or a factor. If it is NaN, so is the result."""
    if _holds(np.isinf, *node.inputs):
        other = node.inputs[-1] if node.inputs[-1] is not None else node.x
        is_limit = (np.isinf(node.x) | np.isinf(other)) & np.isnan(node.y) & ~np.isnan(node.x + other)
        yield _instead(node, is_limit, np.sign(node.x) if node.op == "Softsign" else 0)


@ambiguity("Softmax", "LogSoftmax", reason="Beside an infinite score, the others have no share or an undefined one.")
def beside_an_infinite_score(node: Node) -> Iterator[Reading]:
    if np.any(node.x == np.inf):
        yield _instead(node, np.isnan(node.y) & (node.x < np.inf), 0 if node.op == "Softmax" else -np.inf)


@ambiguity("ReduceMean", reason="The text likens the op to numpy, whose mean overflows when the sum does.")
def sum_overflows(node: Node) -> Iterator[Reading]:
    """numpy adds float16 as float32, where no sum of them overflows."""
    if (dtype := dtype_of(node.x)).is_float and dtype.name != "float16" and node.x.size:
        limit, sizes = dtype.max / (node.x.size // node.y.size), np.abs(node.x)
        if sizes.max() > limit:
            yield _instead(node, np.isfinite(node.y) & (node.changed(sizes)[0] > limit), np.inf, -np.inf, np.nan)


_TERM_OF_NO_WEIGHT = "The standard does not say whether NaN or infinity counts where it is multiplied by zero."


@ambiguity("Gemm", reason=_TERM_OF_NO_WEIGHT)
def unused_addend(node: Node) -> Iterator[Reading]:
    if node["beta"] == 0 and (_holds(np.isnan, node["C"]) or _holds(np.isinf, node["C"])):
        yield _instead(node, ~np.isfinite(node["C"]), np.nan)


@ambiguity("DeformConv", "GridSample", "Resize", "RoiAlign", "Upsample", reason=_TERM_OF_NO_WEIGHT)
def unused_neighbour(node: Node) -> Iterator[Reading]:
    if node["mode"] != "nearest" and (_holds(np.isnan, node.x) or _holds(np.isinf, node.x)):
        yield either(np.full_like(node.y, np.nan))


@ambiguity("Conv", reason=_TERM_OF_NO_WEIGHT)
def weight_on_padding(node: Node) -> Iterator[Reading]:
    if _holds(np.isnan, node.y) and not (is_finite := np.isfinite(node["W"])).all():
        taps_inside = node.changed(np.ones(node.x.shape), (~is_finite).astype(np.float64), B=None)[0]
        taps = (~is_finite).reshape(len(is_finite), -1).sum(axis=1).reshape(-1, *[1] * (node.y.ndim - 2))
        yield anything(where=taps_inside < taps)
