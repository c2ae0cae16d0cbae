"""Ops that reshape, reorder, cut and join, on wide, degenerate and high-rank tensors."""

from collections.abc import Iterator
from itertools import permutations
from typing import Any

import numpy as np

from workbench.kit import Draw, Sample, deep_recipe, int64

from .families import VECTORIZED, WIDE, Shape, along_an_axis, degenerate, resized

INT64_MIN = -(2**63)


@deep_recipe("Transpose")
def transpose(draw: Draw) -> Iterator[Sample]:
    for perm in (*permutations(range(3)), *permutations(range(4))):
        yield Sample(f"perm-{''.join(map(str, perm))}", draw(*(2, 9, 5, 19)[-len(perm) :]), perm=perm)
    yield Sample("channel-shuffle", draw(2, 3, 4, 5, 2), perm=[0, 2, 1, 3, 4])
    yield Sample("rank-8", draw(*[2] * 8), perm=[7, 0, 5, 2, 3, 1, 6, 4])
    for name, shape in degenerate((2, 3, 4)):
        yield Sample(name, draw(*shape), perm=[1, 2, 0])


@deep_recipe("Transpose", dtypes=VECTORIZED)
def transpose_in_tiles(draw: Draw) -> Iterator[Sample]:
    yield Sample("wide", draw(35, WIDE))
    yield Sample("to-channels-last", draw(2, 19, 5, 7), perm=[0, 2, 3, 1])
    yield Sample("from-channels-last", draw(2, 7, 9, 3), perm=[0, 3, 1, 2])


@deep_recipe("Concat")
def concat(draw: Draw) -> Iterator[Sample]:
    def make(name: str, shape: Shape, axis: int) -> Sample:
        return Sample(name, draw(*shape), draw(*resized(shape, axis, 3)), axis=axis)

    yield from along_an_axis(make)
    yield Sample("whole-blocks-of-channels", draw(2, 16, 2, 3), draw(2, 8, 2, 3), draw(2, 3, 2, 3), axis=1)
    yield Sample("forty-inputs", *(draw(2, 1) for _ in range(40)), axis=1)
    yield Sample("last-is-empty", draw(3), draw(0), axis=0)
    yield Sample("lowest-negative-axis", draw(2, 3), draw(1, 3), axis=-2)


@deep_recipe("Split")
def split(draw: Draw) -> Iterator[Sample]:
    def make(name: str, shape: Shape, axis: int) -> Sample:
        first = max(shape[axis] // 3, 1)
        return Sample(name, draw(*resized(shape, axis, shape[axis] + first)), split=[first, shape[axis]], axis=axis)

    yield from (sample.outputs(2) for sample in along_an_axis(make))
    yield Sample("lengths-on-the-default-axis", draw(3, 3), split=[1, 2]).outputs(2)
    yield Sample("twenty-outputs", draw(2, 20), split=[1] * 20, axis=1).outputs(20)
    yield Sample("uneven-on-negative-axis", draw(2, 10), axis=-1, num_outputs=4).outputs(4)
    yield Sample("blank-lengths", draw(4, 2), None, num_outputs=2).outputs(2)
    yield Sample("blank-lengths-without-num-outputs", draw(4, 2), None).outputs(2)


@deep_recipe("Slice")
def slice_(draw: Draw) -> Iterator[Sample]:
    def make(name: str, shape: Shape, axis: int, start: int = 1, end: int = 999, step: int = 1) -> Sample:
        return Sample(name, draw(*shape), starts=[start], ends=[end], axes=[axis], steps=[step])

    yield from along_an_axis(make)
    for step in (2, 3, -1, -2, -3):
        name, bounds = (f"step-{step}", (1, 999)) if step > 0 else (f"backward-by-{-step}", (-1, -999))
        yield make(f"wide-{name}", (3, WIDE), 1, *bounds, step)
        yield make(f"{name}-on-first-axis", (8, 2, 3), 0, *bounds, step)
    yield make("step-past-the-end", (2, 5), 1, step=7)
    yield make("step-above-2pow31", (2, 5), 1, step=2**32)
    yield make("step-of-int64-max", (2, 5), 1, step=-INT64_MIN - 1)
    yield make("backward-by-int64-min", (2, 5), 1, 3, -999, INT64_MIN)
    yield make("to-int64-max-by-steps", (2, 5), 1, 0, -INT64_MIN - 1, 2)
    yield make("backward-by-steps-to-int64-min", (2, 5), 1, 4, INT64_MIN, -2)
    yield make("start-after-end-by-steps", (2, 5), 1, 3, 2, 2)
    yield make("end-above-2pow31", (2, 5), 1, end=2**32 + 2)
    yield make("from-int64-min", (2, 5), 1, start=INT64_MIN, end=3)
    yield make("backward-over-an-empty-axis", (2, 0), 1, -1, -999, -1)
    yield make("backward-over-an-axis-of-one", (2, 1), 1, -1, -999, -1)
    yield make("backward-from-minus-one-to-int64-min", (2, 5), 1, -1, INT64_MIN, -1)
    yield Sample("backward-on-every-axis", draw(2, 3, 4), starts=[9] * 3, ends=[-9] * 3, steps=[-1] * 3)
    yield Sample(
        "mixed-steps-rank-5", draw(2, 4, 3, 5, 4), starts=[0, 4, 1], ends=[4, 0, 3], axes=[1, 3, 4], steps=[2, -2, 1]
    )
    yield Sample("whole-tensor", draw(2, 3), starts=[0, 0], ends=[2, 3])
    yield Sample("blank-axes-and-steps", draw(4, 5), int64([1]), int64([3]), None, None)


@deep_recipe("Pad")
def pad(draw: Draw) -> Iterator[Sample]:
    for mode in ("constant", "edge", "reflect", "wrap"):
        for name, shape, pads in (
            ("wide", (2, 3, 5, 35), [0, 0, 2, 3, 0, 0, 1, 17]),
            ("channels-last", (2, 4, 5, 3), [0, 1, 2, 0, 0, 3, 1, 0]),
            ("channels", (2, 19, 2, 3), [0, 3, 0, 0, 0, 2, 0, 0]),
            ("first-axis-only", (3, 4), [2, 0, 1, 0]),
            ("every-axis-rank-5", (2, 3, 2, 3, 2), [1, 0, 1, 2, 1, 0, 1, 1, 0, 1]),
            ("nothing", (2, 3), [0] * 4),
            ("crops-another-axis", (4, 4), [-1, 1, -1, 2]),
            ("beside-an-empty-axis", (0, 3), [0, 1, 0, 2]),
        ):
            yield Sample(f"{mode}-{name}", draw(*shape), int64(pads), mode=mode).since(19 if mode == "wrap" else 1)
        listed = Sample(f"{mode}-on-negative-axis", draw(2, 4, 3), int64([1, 2]), axes=[-2], mode=mode)
        yield listed.since(19 if mode == "wrap" else 1)
    yield Sample("edge-of-an-axis-of-one", draw(2, 1), int64([0, 2, 0, 3]), mode="edge")
    yield Sample("wrap-rows-more-than-once", draw(2, 3), int64([5, 0, 3, 0]), mode="wrap").since(19)
    yield Sample("crops-to-empty", draw(2, 3), int64([0, -1, 0, -2]))
    yield Sample("minus-infinity", draw(2, 3), int64([0, 1, 0, 1]), draw.of(-np.inf))
    yield Sample("edge-ignores-the-value", draw(2, 3), int64([0, 1, 0, 1]), draw.of(7), mode="edge")
    yield Sample("blank-value", draw(2, 3), int64([0, 1, 0, 1]), None)


@deep_recipe("Pad", "Slice", dtypes=("uint8", "float16", "float64", "bool"))
def other_widths(draw: Draw) -> Iterator[Sample]:
    """Runtimes copy by the size of an element, with a loop for each size."""
    if draw.op == "Slice":
        yield Sample("backward-by-2", draw(3, 19), starts=[-1], ends=[0], axes=[1], steps=[-2])
    else:
        yield Sample("wide-value", draw(2, 19), int64([1, 2, 0, 17]), draw.of(201.5))
        yield Sample("wide-reflect", draw(2, 19), int64([1, 2, 0, 17]), mode="reflect")


@deep_recipe("Tile", "Expand")
def repeat(draw: Draw) -> Iterator[Sample]:
    def make(name: str, shape: Shape, repeats: Shape) -> Sample:
        return Sample(name, draw(*shape), int64(repeats if draw.op == "Tile" else np.multiply(shape, repeats)))

    yield make("wide-last-axis", (3, 1), (1, WIDE))
    yield make("wide-rows", (1, WIDE), (19, 1))
    yield make("per-channel", (2, 19, 1, 1), (1, 1, 3, 5))
    yield make("alternate-axes-rank-6", (1, 2, 1, 3, 1, 2), (2, 1, 3, 1, 2, 1))
    yield make("one-element", (1, 1, 1), (2, 3, 4))
    yield make("last-axis-to-empty", (2, 1), (1, 0))
    if draw.op == "Tile":
        for name, shape in degenerate((2, 3, 4)):
            yield make(name, shape, (2, 3, 2))
    else:
        yield Sample("ones-raise-the-rank", draw(3), int64([1, 1, 1]))
        yield Sample("scalar-to-scalar", draw(), int64([]))


@deep_recipe("Flatten", "Squeeze", "Unsqueeze", "Reshape", "Shape", "Size", "Identity")
def reshaping(draw: Draw) -> Iterator[Sample]:
    settings: dict[str, Any] = {"Flatten": {"axis": 2}, "Unsqueeze": {"axes": [1, 4]}, "Reshape": {"shape": [-1]}}
    for name, shape in (*degenerate((2, 3, 4)), ("rank-8", (2, 1, 2, 3, 1, 2, 1, 2))):
        yield Sample(name, draw(*shape), **settings.get(draw.op, {}))
    if draw.op == "Reshape":
        yield Sample("allowzero-without-zeros", draw(2, 6), shape=[3, -1], allowzero=1)
        yield Sample("every-size-copied", draw(2, 3, 4), shape=[0, 0, 0, 1])
    if draw.op == "Flatten":
        yield Sample("lowest-negative-axis", draw(2, 3, 4), axis=-3)
        yield Sample("vector", draw(5))
    if draw.op == "Squeeze":
        yield Sample("nothing-to-squeeze", draw(2, 3))
        yield Sample("blank-axes", draw(1, 3, 1), None)
    if draw.op == "Unsqueeze":
        yield Sample("positive-and-negative-axes", draw(2, 3), axes=[-1, 0, -3])
        yield Sample("scalar-on-negative-axis", draw(), axes=[-1])


@deep_recipe("DepthToSpace", "SpaceToDepth")
def blocks(draw: Draw) -> Iterator[Sample]:
    for mode in (None, "CRD"):
        for name, (n, c, h, w), size in (
            ("wide", (2, 3, 3, 19), 2),
            ("wide-channels", (1, 17, 2, 3), 2),
            ("blocks-of-4", (2, 2, 2, 3), 4),
            ("one-block", (2, 2, 1, 1), 3),
        ):
            shape = (n, c * size * size, h, w) if draw.op == "DepthToSpace" else (n, c, h * size, w * size)
            sample = Sample(f"crd-{name}" if mode else name, draw(*shape), blocksize=size, mode=mode)
            yield sample.since(28) if mode and draw.op == "SpaceToDepth" else sample


@deep_recipe("Trilu")
def trilu(draw: Draw) -> Iterator[Sample]:
    for side, upper in (("upper", 1), ("lower", 0)):
        yield Sample(f"{side}-wide", draw(2, 19, 35), int64(3), upper=upper)
        yield Sample(f"{side}-tall-negative-k", draw(35, 19), int64(-3), upper=upper)
        yield Sample(f"{side}-negative-k-past-the-edge", draw(3, 4), int64(-9), upper=upper)
        yield Sample(f"{side}-k-above-2pow31", draw(3, 4), int64(2**32), upper=upper)
    for name, shape in degenerate((2, 3, 4)):
        yield Sample(name, draw(*shape))
    yield Sample("blank-k", draw(3, 3), None)


@deep_recipe("ReverseSequence")
def reverse_sequence(draw: Draw) -> Iterator[Sample]:
    yield Sample("wide", draw(35, 3, 19), int64([35, 17, 1]))
    yield Sample("wide-batch-first", draw(3, 35, 2), int64([35, 17, 1]), batch_axis=0, time_axis=1)
    yield Sample("one-step", draw(1, 2), int64([1, 1]))
