"""Ops that draw random numbers. The standard names no generator, so each is judged by its distribution."""

import struct
import zlib
from collections.abc import Iterator

import numpy as np

from workbench.kit import (
    APPROXIMATE,
    EXACT,
    Flow,
    Node,
    Reading,
    Tensor,
    ambiguity,
    anything,
    dtype_of,
    kernel,
    mismatch,
    widen,
)

from .casting import convert
from .chance import unlikely_count, unlikely_spread
from .gaussian import normal_cdf

_NORMAL_TAIL = 10  # standard deviations, passed once in 10**23 draws


def generator(seed: float | None) -> np.random.RandomState:
    """Repeatable even without a seed, so that a case has the same bytes everywhere."""
    return np.random.RandomState(zlib.crc32(struct.pack("<d", seed or 0)))


def judge_normal(actual: list[Tensor], *_: Tensor, mean: float, scale: float) -> str | None:
    def cdf(x: Tensor) -> Tensor:
        return normal_cdf((x - mean) / scale)

    bounds = (mean - _NORMAL_TAIL * scale, mean + _NORMAL_TAIL * scale)
    what = f"a normal distribution with mean {mean:g} and standard deviation {scale:g}"
    return unlikely_spread(actual[0], cdf, bounds, abs(mean) + scale, what) if scale else _constant(actual[0], mean)


def judge_uniform(actual: list[Tensor], *_: Tensor, low: float, high: float) -> str | None:
    """`high` itself is allowed, since rounding to half precision reaches it."""
    if low == high:
        return _constant(actual[0], low)
    what = f"a uniform distribution from {low:g} to {high:g}"
    reach = max(abs(low), abs(high))
    return unlikely_spread(actual[0], lambda x: np.clip((x - low) / (high - low), 0, 1), (low, high), reach, what)


def _constant(y: Tensor, value: float) -> str | None:
    return mismatch(y, convert(np.full(y.shape, value), dtype_of(y)))


@kernel("RandomNormal", judge=judge_normal, is_random=True, dtypes=("dtype",))
def random_normal(*, shape: list[int], dtype: int, mean: float, scale: float, seed: float | None) -> Tensor:
    return convert(generator(seed).normal(mean, scale, shape), dtype_of(dtype))


@kernel("RandomNormalLike", judge=judge_normal, is_random=True, dtypes=("dtype",))
def random_normal_like(x: Tensor, *, dtype: int | None, mean: float, scale: float, seed: float | None) -> Tensor:
    return random_normal(shape=list(x.shape), dtype=dtype or dtype_of(x).code, mean=mean, scale=scale, seed=seed)


@kernel("RandomUniform", judge=judge_uniform, is_random=True, dtypes=("dtype",))
def random_uniform(*, shape: list[int], dtype: int, low: float, high: float, seed: float | None) -> Tensor:
    if low > high:
        raise ValueError(f"low is {low:g}, which is above high, {high:g}")
    return convert(generator(seed).uniform(low, high, shape), dtype_of(dtype))


@kernel("RandomUniformLike", judge=judge_uniform, is_random=True, dtypes=("dtype",))
def random_uniform_like(x: Tensor, *, dtype: int | None, low: float, high: float, seed: float | None) -> Tensor:
    return random_uniform(shape=list(x.shape), dtype=dtype or dtype_of(x).code, low=low, high=high, seed=seed)


def judge_bernoulli(actual: list[Tensor], _: list[Tensor], x: Tensor) -> str | None:
    """Ones are counted for each tenth of the probabilities, since in the total a swap of p and 1 - p can cancel."""
    y, p = actual[0].astype(np.float64), widen(x)
    if np.any((y != 0) & (y != 1)):
        return "not all values are 0 or 1"
    tenths = np.rint(p * 10)
    for tenth in np.unique(tenths):
        chosen = tenths == tenth
        if problem := unlikely_count(y[chosen] == 1, p[chosen], f"draws with probability near {tenth / 10:g} are 1"):
            return problem
    return None


@kernel("Bernoulli", since=15, judge=judge_bernoulli, is_random=True, positive=("input",), dtypes=("dtype",))
def bernoulli(x: Tensor, *, dtype: int | None, seed: float | None) -> Tensor:
    return np.asarray(generator(seed).random_sample(x.shape) < widen(x)).astype(dtype_of(dtype or x).numpy)


def _probabilities(logits: Tensor) -> Tensor:
    weights = np.exp(widen(logits) - widen(logits).max(axis=1, keepdims=True))
    return weights / weights.sum(axis=1, keepdims=True)


def judge_multinomial(actual: list[Tensor], _: list[Tensor], logits: Tensor) -> str | None:
    for row, (drawn, probabilities) in enumerate(zip(actual[0], _probabilities(logits), strict=True)):
        if (impossible := np.setdiff1d(drawn, np.flatnonzero(probabilities))).size:
            return f"row {row} holds {impossible[0]}, which is not a possible class"
        for index, p in enumerate(probabilities):
            if problem := unlikely_count(drawn == index, p, f"draws in row {row} are class {index}"):
                return problem
    return None


@kernel("Multinomial", since=7, judge=judge_multinomial, is_random=True, dtypes=("dtype",))
def multinomial(logits: Tensor, *, dtype: int, sample_size: int, seed: float | None) -> Tensor:
    state = generator(seed)
    rows = [state.choice(len(p), sample_size, p=p) for p in _probabilities(logits)]
    return np.array(rows, dtype_of(dtype).numpy).reshape(len(logits), sample_size)


def _rescaled(x: Tensor, mask: Tensor, ratio: float) -> Tensor:
    return convert(np.asarray(widen(x) * mask / (1 - ratio)), dtype_of(x))


def _dropped(x: Tensor, ratio: float, seed: int | None = None) -> tuple[Tensor, Tensor]:
    if not ratio:
        return x, np.ones(x.shape, bool)
    mask = np.asarray(generator(seed).random_sample(x.shape) >= ratio)
    return _rescaled(x, mask, ratio), mask


def _judge_dropped(outputs: list[Tensor], x: Tensor, ratio: float) -> str | None:
    y, mask = outputs[0], outputs[1] if len(outputs) > 1 else None
    if not ratio:
        return mismatch(y, x) or (None if mask is None or widen(mask).all() else "the mask is not all ones")
    kept = widen(y if mask is None else mask) != 0
    telling = np.asarray(kept)[widen(x) != 0]  # a zero looks the same, kept or dropped
    return mismatch(y, _rescaled(x, kept, ratio), APPROXIMATE) or unlikely_count(telling, 1 - ratio, "values are kept")


def _ratio_in_effect(ratio: Tensor | None, training_mode: Tensor | None) -> float:
    if training_mode is None or not training_mode.item():
        return 0.0
    return 0.5 if ratio is None else float(ratio.item())


def judge_dropout(
    actual: list[Tensor], _: list[Tensor], x: Tensor, ratio: Tensor | None = None, training_mode: Tensor | None = None
) -> str | None:
    return _judge_dropped(actual, x, _ratio_in_effect(ratio, training_mode))


def judge_dropout_1(actual: list[Tensor], _: list[Tensor], x: Tensor, *, is_test: int, ratio: float) -> str | None:
    """In test mode the mask is "not filled", so it may hold anything."""
    return mismatch(actual[0], x) if is_test else _judge_dropped(actual, x, ratio)


def _any_mask(node: Node) -> Reading:
    if node.version >= 12:
        return (anything(), anything()) if _ratio_in_effect(node["ratio"], node["training_mode"]) else None
    return (node.y if node["is_test"] or not node["ratio"] else anything()), anything()


@kernel(
    "Dropout",
    since=12,
    tolerance=EXACT,
    judge=judge_dropout,
    leeway=_any_mask,
    flow=Flow.ELEMENTWISE,
    random_if="training_mode",
    settings=("ratio", "training_mode"),
    positive=("ratio",),
)
def dropout(
    x: Tensor, ratio: Tensor | None = None, training_mode: Tensor | None = None, *, seed: int | None
) -> tuple[Tensor, Tensor]:
    return _dropped(x, _ratio_in_effect(ratio, training_mode), seed)


@kernel("Dropout", since=10, tolerance=EXACT, flow=Flow.ELEMENTWISE)
def dropout_10(x: Tensor, *, ratio: float) -> tuple[Tensor, Tensor]:
    """Versions 7 and 10 leave the mode to the runtime, and here that is inference, in which `ratio` has no effect."""
    return _dropped(x, 0)


@kernel("Dropout", since=7, tolerance=EXACT, flow=Flow.ELEMENTWISE)
def dropout_7(x: Tensor, *, ratio: float) -> tuple[Tensor, Tensor]:
    return dropout_1(x, is_test=1, ratio=ratio)


@kernel(
    "Dropout",
    since=1,
    tolerance=EXACT,
    judge=judge_dropout_1,
    leeway=_any_mask,
    flow=Flow.ELEMENTWISE,
    random_if="ratio",
)
def dropout_1(x: Tensor, *, is_test: int, ratio: float) -> tuple[Tensor, Tensor]:
    """Before version 10, the mask has the dtype of the data."""
    y, mask = _dropped(x, 0 if is_test else ratio)
    return y, mask.astype(x.dtype)


@ambiguity(
    "Dropout", before=12, reason="Before opset 12 the mask of inference is not given, nor before opset 10 its type."
)
def early_mask(node: Node) -> Iterator[Reading]:
    """Until opset 10 the text calls the mask boolean, and the type constraint gives it the dtype of the data."""
    if any(node.wanted[1:]):
        mask = node.outputs[1]
        if node.version >= 7:
            yield node.y, anything()
        if node.version < 10:
            yield node.y, anything(elsewhere=mask != 0)


@ambiguity("Dropout", since=12, before=22, reason="An omitted ratio is said to mean both 0 and 0.5.")
def omitted_ratio(node: Node) -> Iterator[Reading]:
    if node["ratio"] is None and node["training_mode"]:
        yield _dropped(node.x, 0)
