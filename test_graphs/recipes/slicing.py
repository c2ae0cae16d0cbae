"""Cutting parts out of a tensor, and adding borders to it."""

from collections.abc import Iterator
from typing import Any

from workbench.kit import Draw, Sample, Tensor, int32, int64, recipe

INT64_MIN, INT64_MAX = -(2**63), 2**63 - 1


@recipe("Slice")
def slice_(draw: Draw) -> Iterator[Sample]:
    yield Sample("window", draw(4, 5), starts=[1, 0], ends=[3, 3])
    yield Sample("unsorted-axes", draw(3, 4, 5), starts=[2, 1], ends=[5, 2], axes=[2, 0])
    yield Sample("negative-axis", draw(3, 4, 5), starts=[1], ends=[3], axes=[-2]).since(11)
    yield Sample("negative-bounds", draw(4, 5), starts=[-3, 1], ends=[4, -1]).symbolic()
    yield Sample("bounds-clamped", draw(4, 5), starts=[-9, 2], ends=[2, 1000]).symbolic()
    yield Sample("to-int64-max", draw(3, 5), starts=[2], ends=[INT64_MAX], axes=[1])
    yield Sample("start-after-end", draw(4, 5), starts=[3], ends=[1], axes=[0])
    yield Sample("start-past-the-edge", draw(4, 5), starts=[7], ends=[9], axes=[1])
    yield Sample("steps-without-axes", draw(5, 8), starts=[0, 1], ends=[5, 8], steps=[2, 3]).symbolic()
    yield Sample("step-of-one", draw(4, 3), starts=[1], ends=[3], axes=[0], steps=[1]).symbolic()
    yield Sample("backward", draw(3, 7), starts=[5], ends=[0], axes=[1], steps=[-2])
    yield Sample("backward-from-minus-one", draw(3, 4), starts=[-1], ends=[0], axes=[1], steps=[-1])
    yield Sample("backward-to-int64-min", draw(3, 4), starts=[3], ends=[INT64_MIN], axes=[1], steps=[-1]).since(11)
    yield Sample("backward-from-past-the-edge", draw(5), starts=[9], ends=[1], steps=[-1]).symbolic()
    yield Sample("backward-to-minus-one-is-empty", draw(5), starts=[3], ends=[-1], steps=[-1])
    yield Sample("backward-to-int64-max-is-empty", draw(5), starts=[3], ends=[INT64_MAX], steps=[-1]).since(13)
    yield Sample("backward-to-int32-max-is-empty", draw(5), starts=[3], ends=[2**31 - 1], steps=[-1]).since(13)
    yield Sample("backward-from-before-the-start", draw(5), starts=[-9], ends=[-20], steps=[-1])
    yield Sample("int32-indices", draw(4, 5), int32([1, 1]), int32([3, 5]), int32([0, 1]), int32([1, 2]))
    yield Sample("int32-backward", draw(4, 5), int32([3]), int32([0]), int32([0]), int32([-1]))
    yield Sample("to-int32-max", draw(4, 5), int32([1]), int32([2**31 - 1]), int32([1]), int32([2]))
    yield Sample("empty", draw(0, 5), starts=[0, 1], ends=[2, 3])


@recipe("Split")
def split(draw: Draw) -> Iterator[Sample]:
    def evenly(name: str, x: Tensor, count: int, axis: int | None = None) -> Sample:
        return Sample(name, x, axis=axis, num_outputs=count if draw.version >= 18 else None).outputs(count)

    yield evenly("halves", draw(4, 3), 2, axis=0 if draw.version == 1 else None)  # which has no default
    yield evenly("thirds-of-inner-axis", draw(2, 6, 2), 3, axis=1)
    yield evenly("one-output", draw(2, 3), 1, axis=1)
    yield Sample("lengths", draw(2, 6), split=[1, 3, 2], axis=1).outputs(3)
    yield Sample("length-zero", draw(4, 2), split=[3, 0, 1], axis=0).outputs(3).since(11)
    yield Sample("negative-axis", draw(2, 3, 5), split=[4, 1], axis=-1).outputs(2).since(11)
    yield evenly("last-is-smaller", draw(7, 2), 3).since(18)
    yield evenly("nothing-left-for-the-last", draw(5), 4).since(18)
    yield evenly("empty", draw(0, 4), 2, axis=1)
    if draw.version == 1:
        yield Sample("lengths-as-input", draw(2, 5), draw.of([2, 3]), axis=1).outputs(2)


@recipe("Pad")
def pad(draw: Draw) -> Iterator[Sample]:
    def padded(name: str, x: Tensor, pads: list[int], fill: Tensor | None = None, **named: Any) -> Sample:
        named["pads" if draw.version >= 2 else "paddings"] = pads
        named["constant_value" if draw.version >= 11 else "value"] = fill
        return Sample(name, x, **named)

    # The example of opset 1 orders the pads otherwise than its text. These mean the same in both orders.
    either_order = [1, 2, 2, 0]
    if draw.dtype.name == "float8e8m0":  # it has no zero
        yield padded("constant-value", draw(2, 3), either_order, draw.of(4))
        return
    yield padded("zeros", draw(2, 3), either_order)
    yield padded("constant-value", draw(2, 3), either_order, draw.positive())
    yield padded("reflect", draw(3, 4), either_order, mode="reflect").symbolic()
    yield padded("edge", draw(2, 3), either_order, mode="edge")
    yield padded("wrap", draw(3, 4), either_order, mode="wrap").since(19)
    yield padded("wrap-more-than-once", draw(2), [3, 5], mode="wrap").since(19)
    yield padded("reflect-more-than-once", draw(3), [4, 5], mode="reflect").since(11)
    yield padded("all-starts-then-all-ends", draw(1, 2, 2, 3), [0, 1, 0, 2, 1, 0, 3, 0]).since(2)
    yield padded("negative-pads-crop", draw(4, 5), [-1, 2, 1, -2]).since(2)
    yield padded("crop-and-reflect", draw.distinct(5), [-2, 3], mode="reflect").since(2)
    yield padded("unsorted-axes", draw(2, 3, 2), [1, 0, 2, 1], axes=int64([2, 0]))
    yield padded("unsorted-negative-axes", draw(2, 3, 2), [1, 0, 2, 1], axes=int64([-1, 0]))
    # The schema allows int32 axes too, but onnx's checker rejects them as an initializer.
    yield padded("edge-on-one-axis", draw(2, 3), [2, 1], mode="edge", axes=int64([1]))
    yield padded("empty", draw(0, 2), either_order, draw.positive())
    if draw.dtype.name == "int64":
        yield padded("above-2pow53", draw(2), [1, 1], draw.of(2**53 + 1))


@recipe("CenterCropPad")
def center_crop_pad(draw: Draw) -> Iterator[Sample]:
    yield Sample("crop", draw(5, 6), int64([3, 2]))
    if draw.dtype.kind == "string":  # the standard names no zero string to pad with
        return
    yield Sample("odd-crop", draw(5, 6), int64([2, 5]))
    yield Sample("odd-pad", draw(2, 3), int64([5, 4]))
    yield Sample("crop-and-pad", draw(5, 2, 3), int64([2, 4, 3]))
    yield Sample("unsorted-axes", draw(4, 2, 3), int64([6, 1]), axes=[2, 0])
    yield Sample("negative-axis", draw(2, 5, 3), int64([3]), axes=[-2])
    yield Sample("int32-shape", draw(4, 3), int32([2, 5]))
    yield Sample("empty", draw(0, 4), int64([2]), axes=[1])
