"""What the standard leaves open about casts and quantization."""

from collections.abc import Iterator

import numpy as np

from workbench.kit import INVALID, Node, Reading, ambiguity, anything, dtype_of, either, widen

from .casting import convert
from .quantization import spread


@ambiguity("Cast", "CastLike", reason="The standard leaves a cast undefined when the float is out of the type's range.")
def out_of_range(node: Node) -> Iterator[Reading]:
    source, target = dtype_of(node.x), dtype_of(node.y)
    if source.is_float and target.is_integer:
        whole = (np.rint if target.bits < 8 else np.trunc)(widen(node.x))
        yield anything(where=~((whole >= target.min) & (whole < target.max + 1)))
    elif target.name == "float8e8m0" and source.kind != "string":
        yield anything(where=np.signbit(wide := node.x.astype(np.float64)) & ~np.isnan(wide))


@ambiguity("Cast", "CastLike", reason="The standard leaves undefined a cast to an integer of the text of a float.")
def text_of_a_float(node: Node) -> Iterator[Reading]:
    is_parsed = node.x.dtype == object and dtype_of(node.y).is_integer
    if is_parsed and not all(text.strip().lstrip("+-").isdecimal() for text in node.x.flat):
        yield INVALID


@ambiguity(
    "Cast",
    "CastLike",
    reason="The standard's page on 4-bit integers rounds a float, where a cast to any other integer truncates.",
)
def fraction_to_narrow_integer(node: Node) -> Iterator[Reading]:
    if dtype_of(node.x).is_float and (target := dtype_of(node.y)).is_integer and target.bits < 8:
        yield either(*(convert(np.asarray(whole(widen(node.x))), target) for whole in (np.floor, np.ceil)))


@ambiguity(
    "Cast",
    "CastLike",
    before=24,
    reason="This version's table turns infinity into NaN, which version 24 corrected to the largest value.",
)
def infinity_to_fnuz(node: Node) -> Iterator[Reading]:
    if (target := dtype_of(node.y)).name.endswith("fnuz") and node["saturate"]:
        yield either(convert(node.x, target))


@ambiguity(
    "QuantizeLinear",
    "com.microsoft.QuantizeLinear",
    reason="The standard does not say which integer NaN is quantized to.",
)
def quantized_nan(node: Node) -> Iterator[Reading]:
    if dtype_of(node.y).is_integer:
        scale = spread(node.inputs[1], node.x, 1 if node["axis"] is None else node["axis"], node["block_size"] or 0)
        yield anything(where=np.isnan(node.x.astype(np.float32) / scale.astype(np.float32)))


@ambiguity("DynamicQuantizeLinear", reason="The standard gives no scale for a range that is not finite.")
def endless_range(node: Node) -> Iterator[Reading]:
    if not np.isfinite(node.outputs[1]):
        yield anything(), anything(), anything()


@ambiguity(
    "QuantizeLinear",
    "DequantizeLinear",
    "com.microsoft.QuantizeLinear",
    "com.microsoft.DequantizeLinear",
    reason="The zero point must have the shape of the scale.",
)
def unmatched_zero_point(node: Node) -> Iterator[Reading]:
    """A scalar beside a vector of one element is let through, since onnx's own cases have that."""
    _, scale, zero_point, *_ = *node.inputs, None
    if zero_point is not None and zero_point.size != scale.size:
        yield INVALID


@ambiguity("DequantizeLinear", since=19, before=21, reason="This version calls any input of rank 1 per-tensor.")
def vector_with_many_scales(node: Node) -> Iterator[Reading]:
    if node.x.ndim == 1 and node["x_scale"].size > 1:
        yield either(node.changed(node.x, *(None if x is None else x[:1] for x in node.inputs[1:]))[0])
