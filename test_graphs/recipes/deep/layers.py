"""Normalizations, recurrent layers, attention and losses at real widths, and with every subset of their outputs."""

from collections.abc import Callable, Iterator
from itertools import product
from typing import Any

import numpy as np

from workbench.kit import Draw, Sample, Tensor, deep_recipe, int32

from .families import LONG, WIDE, Shape, along_an_axis, degenerate, in_pairs, indices

_BY_OWN_STATISTICS = ("InstanceNormalization", "GroupNormalization", "LayerNormalization", "RMSNormalization")
_IMAGES: dict[str, Shape] = {
    "wide-channels": (2, 38, 3, 5),
    "whole-blocks-of-channels": (1, 32, 4, 4),
    "wide-image": (1, 2, 19, 35),
    "long-sequence": (1, 2, LONG),
    "one-row": (2, 4, 1, 9),
    "one-column": (2, 4, 9, 1),
    "one-cell": (2, 4, 1, 1),
    "rank-6": (2, 2, 2, 3, 2, 3),
}


def _uneven(draw: Draw, *shape: int) -> Tensor:
    """Neighbours along every axis lie well apart, so that no variance is near zero."""
    return draw(*shape, low=-0.5, high=0.5) + draw.of(np.indices(shape).sum(axis=0) % 2 * 2 - 0.75)


def _normalization(draw: Draw, name: str, x: Tensor) -> Sample:
    channels = x.shape[1]
    match draw.op:
        case "BatchNormalization":
            return Sample(name, x, draw(channels), draw(channels), draw(channels), draw.positive(channels))
        case "InstanceNormalization":
            return Sample(name, x, draw(channels), draw(channels))
        case "GroupNormalization":
            return Sample(name, x, draw(channels), draw(channels), num_groups=2)
        case "LRN":
            return Sample(name, x, size=5, alpha=2)
    return Sample(name, x, draw(x.shape[-1]))


@deep_recipe("BatchNormalization", "InstanceNormalization", "GroupNormalization", "LRN")
def per_channel(draw: Draw) -> Iterator[Sample]:
    for name, shape in _IMAGES.items():
        if name != "one-cell" or draw.op != "InstanceNormalization":  # whose zero variance magnifies any rounding
            yield _normalization(draw, name, _uneven(draw, *shape))


@deep_recipe(*_BY_OWN_STATISTICS)
def magnitudes(draw: Draw) -> Iterator[Sample]:
    yield _normalization(draw, "huge", _uneven(draw, 2, 2, 19) * 1e15)
    yield _normalization(draw, "variance-below-epsilon", _uneven(draw, 2, 2, 19) * 1e-3)
    # Odd numbers have an exact sum, while their squares, and that of their mean, leave no digit for the variance.
    offset = 4097 + draw.of(draw.permutation(76).reshape(2, 2, 19) % 16) * 4
    yield _normalization(draw, "mean-far-above-spread", offset)
    poisoned = _uneven(draw, 2, 2, 19)
    poisoned[0, 0, 3] = np.nan
    yield _normalization(draw, "nan-stays-in-its-slice", poisoned)


@deep_recipe("BatchNormalization", *_BY_OWN_STATISTICS)
def small_epsilon(draw: Draw) -> Iterator[Sample]:
    """Zero is easily taken for "not set", and some libraries have a floor of their own."""
    for name, epsilon in (("epsilon-of-zero", 0.0), ("epsilon-below-the-default", 1e-12)):
        sample = _normalization(draw, name, _uneven(draw, 2, 2, 19) * 1e-3)
        statistics = (draw(2) * 1e-3, draw.positive(2) * 1e-6) if draw.op == "BatchNormalization" else ()
        yield Sample(name, *sample.inputs[:3], *statistics, **sample.named, epsilon=epsilon)


@deep_recipe("LayerNormalization", "RMSNormalization")
def trailing_axes(draw: Draw) -> Iterator[Sample]:
    def make(name: str, shape: Shape, axis: int) -> Sample:
        return Sample(name, _uneven(draw, *shape), draw(*shape[axis:]), axis=axis)

    yield from (sample for sample in along_an_axis(make) if not sample.name.endswith(("empty", "last-axis-of-one")))
    yield Sample("vector", _uneven(draw, WIDE), draw(WIDE))
    if draw.op == "LayerNormalization":
        yield Sample("wide-bias", _uneven(draw, 3, WIDE), draw(WIDE), draw(WIDE))
        yield Sample("blank-bias", _uneven(draw, 3, 4), draw(4), None)


@deep_recipe("LayerNormalization", "RMSNormalization", "InstanceNormalization", dtypes=("float16", "float64"))
def other_dtypes(draw: Draw) -> Iterator[Sample]:
    yield _normalization(draw, "wide", _uneven(draw, 2, 3, WIDE))


@deep_recipe("LpNormalization")
def lp_normalization(draw: Draw) -> Iterator[Sample]:
    yield from along_an_axis(lambda name, shape, axis: Sample(name, _uneven(draw, *shape), axis=axis))
    yield Sample("wide-l1", _uneven(draw, 3, WIDE), p=1)
    yield Sample("tiny", _uneven(draw, 3, 4) * 1e-15)  # an epsilon that the standard does not have swamps these
    yield Sample("huge", _uneven(draw, 3, 4) * 1e15)


def _recurrent(draw: Draw, name: str, sizes: Shape = (3, 2, 4, 5), **named: Any) -> Sample:
    """`sizes` are the steps, the batch, the input and the hidden state. An optional input is asked for with True."""
    steps, batch, width, hidden = sizes
    passes, rows = 1 + (named.get("direction") == "bidirectional"), {"RNN": 1, "GRU": 3, "LSTM": 4}[draw.op] * hidden
    state = (batch, passes, hidden) if named.get("layout") else (passes, batch, hidden)
    shapes = {"B": (passes, 2 * rows), "initial_h": state, "initial_c": state, "P": (passes, 3 * hidden)}
    named |= {key: draw(*shape, low=-1, high=1) for key, shape in shapes.items() if key in named}
    x = draw(*((batch, steps) if named.get("layout") else (steps, batch)), width, low=-1, high=1)
    w, r = draw(passes, rows, width) / width**0.5 / 2, draw(passes, rows, hidden) / hidden**0.5 / 4
    has_y = "sequence_lens" not in named  # the standard does not say what Y holds past a sequence's end
    return Sample(name, x, w, r, hidden_size=hidden, **named).outputs(has_y, *[True] * (1 + (draw.op == "LSTM")))


@deep_recipe("RNN", "GRU", "LSTM")
def recurrent(draw: Draw) -> Iterator[Sample]:
    yield _recurrent(draw, "wide", (3, 5, 19, 35), B=True)
    yield _recurrent(draw, "long-sequence", (WIDE, 1, 3, 4))
    yield _recurrent(draw, "blank-inputs-and-output", initial_h=True).outputs(False, True)
    for name, sizes in degenerate((3, 2, 4, 5), sizes=(1,)):
        yield _recurrent(draw, name, sizes)
    settings: dict[str, dict[str, Any]] = {
        "reverse": {"direction": "reverse"},
        "bidirectional": {"direction": "bidirectional"},
        "batch-first": {"layout": 1},
        "sequence-lens": {"sequence_lens": int32([1, 3])},
        "state": {"initial_h": True} | ({"initial_c": True} if draw.op == "LSTM" else {}),
        "bias": {"B": True},
    }
    if draw.op == "GRU":
        settings["linear-before-reset"] = {"linear_before_reset": 1}
    if draw.op == "LSTM":
        settings["peepholes"] = {"P": True}
    for name, named in in_pairs(settings):
        yield _recurrent(draw, name, **named)


@deep_recipe("Attention")
def attention(draw: Draw) -> Iterator[Sample]:
    def make(name: str, sizes: Shape = (2, 2, 3, 5, 4), groups: int = 1, past: int = 0, **named: Any) -> Sample:
        batch, heads, queries, keys, size = sizes
        if "attn_mask" in named:
            named["attn_mask"] = draw(queries, past + keys)
        if past:
            named |= {"past_key": draw(batch, heads, past, size), "past_value": draw(batch, heads, past, size)}
        q, k, v = draw(batch, heads * groups, queries, size), *(draw(batch, heads, keys, size) for _ in "kv")
        return Sample(name, q, k, v, **named).outputs(3 if past else 1)

    yield make("wide", (1, 2, 19, WIDE, 35))
    yield make("long-causal", (1, 1, 131, 131, 8), is_causal=1)
    yield make("one-token-after-a-long-past", (1, 2, 1, 1, 16), past=261)
    yield make("large-scores", scale=30.0)
    q, k, v = (draw(2, 2, 3, 4) for _ in "qkv")
    yield Sample("causal-with-one-row-of-mask", q, k, v, np.array([[True, False, True]]), is_causal=1)
    for name, sizes in degenerate((2, 2, 3, 5, 4), sizes=(1,)):
        yield make(name, sizes)
    settings: dict[str, dict[str, Any]] = {
        "grouped-query": {"groups": 3},
        "causal": {"is_causal": 1},
        "mask": {"attn_mask": True},
        "softcap": {"softcap": 1.5},
        "scale": {"scale": 0.25},
        "past": {"past": 2},
    }
    for name, named in in_pairs(settings):
        yield make(name, (2, 2, 3, 3, 4), **named)


@deep_recipe("RotaryEmbedding")
def rotary_embedding(draw: Draw) -> Iterator[Sample]:
    for name, interleaved in (("halves", 0), ("interleaved", 1)):
        for width, rotated in (("wide", 70), ("wide-partial", 38)):
            inputs = draw(2, 2, 3, 70), draw(9, rotated // 2), draw(9, rotated // 2), indices(draw, 9, 2, 3)
            yield Sample(f"{width}-{name}", *inputs, interleaved=interleaved, rotary_embedding_dim=rotated)


@deep_recipe("NegativeLogLikelihoodLoss", "SoftmaxCrossEntropyLoss")
def loss(draw: Draw) -> Iterator[Sample]:
    shapes = {"many-classes": (3, LONG), "wide-pixels": (2, 5, 3, 19), "one-class": (3, 1), "one-row": (1, 5)}
    for (name, shape), reduction in product(shapes.items(), ("mean", "none")):
        inputs = draw(*shape), indices(draw, shape[1], shape[0], *shape[2:]), draw.positive(shape[1])
        yield Sample(f"{name}-{reduction}", *inputs, reduction=reduction)


@deep_recipe("RNN", "GRU", "LSTM", "LayerNormalization", "Unique", "Attention", "Dropout", "SoftmaxCrossEntropyLoss")
def output_subsets(draw: Draw) -> Iterator[Sample]:
    """Each subset of the optional outputs, with those at the end both left off and given as empty names."""
    make, required, optional = _WITH_OUTPUTS[draw.op]
    for chosen in product((False, True), repeat=optional):
        wanted = (True,) * required + chosen
        # Attention's two caches are used together.
        if not any(wanted) or (draw.op == "Attention" and wanted[1] != wanted[2]):
            continue
        name = "outputs-" + "-".join(str(index) for index, is_wanted in enumerate(wanted) if is_wanted)
        last = max(index for index, is_wanted in enumerate(wanted) if is_wanted)
        yield make(draw, name).outputs(*wanted[: last + 1])
        if not wanted[-1]:
            yield make(draw, f"{name}-then-blanks").outputs(*wanted)


@deep_recipe("BatchNormalization")
def blank_statistics(draw: Draw) -> Iterator[Sample]:
    """In training a node must list all three outputs, so an empty name is the only way to omit one."""
    inputs = _uneven(draw, 3, 2, 4), draw(2), draw(2), draw(2), draw.positive(2)
    yield Sample("training-blank-running-variance", *inputs, training_mode=1).outputs(True, True, False)


#: How to make a sample of each op, and how many required and optional outputs it has.
_WITH_OUTPUTS: dict[str, tuple[Callable[[Draw, str], Sample], int, int]] = {
    "RNN": (_recurrent, 0, 2),
    "GRU": (_recurrent, 0, 2),
    "LSTM": (_recurrent, 0, 3),
    "LayerNormalization": (lambda draw, name: _normalization(draw, name, _uneven(draw, 3, 4)), 1, 2),
    "Unique": (lambda draw, name: Sample(name, draw.of([2, 0, 0, 3, 1, 3, 0])), 1, 3),
    "Attention": (lambda draw, name: Sample(name, *(draw(1, 2, 3, 4) for _ in "qkv")), 1, 3),
    "Dropout": (lambda draw, name: Sample(name, draw(3, 4)), 1, 1),
    "SoftmaxCrossEntropyLoss": (lambda draw, name: Sample(name, draw(3, 4), indices(draw, 4, 3)), 1, 1),
}
