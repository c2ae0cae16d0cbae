"""The ai.onnx.ml ops that prepare features."""

from typing import Any

import numpy as np

from workbench.kit import Rewriter, Wire, require, rewrite

from .layout import cast, fixed, joined, merged, sliced, with_axes


def as_rows(g: Rewriter, x: Wire) -> Wire:
    """Examples by features. A vector is one example."""
    return with_axes(g, x, max(2 - x.ndim, 0))


def as_floats(g: Rewriter, x: Wire) -> Wire:
    """float32 stays as it is, and only float64 holds the other dtypes."""
    return x if x.dtype.name == "float32" else cast(g, x, "float64")


def _per_feature(g: Rewriter, values: list[float] | list[int], like: Wire) -> Wire:
    return g.const(values if values[1:] else values[0], like.dtype)


@rewrite("ArrayFeatureExtractor")
def gather_of_columns(g: Rewriter, x: Wire, indices: Wire) -> Wire:
    """Gather on the last axis."""
    return g.Gather(as_rows(g, x), merged(g, indices, 0), axis=max(x.ndim - 1, 1))


@rewrite("Binarizer")
def above_the_threshold(g: Rewriter, x: Wire, *, threshold: float) -> Wire:
    """Cast(Greater(x, threshold))."""
    return g.Greater(as_floats(g, x), threshold)


@rewrite("Scaler")
def offset_and_scale(g: Rewriter, x: Wire, *, offset: list[float] | None, scale: list[float] | None) -> Wire:
    """(x - offset) * scale."""
    x = as_floats(g, x)
    return (x - _per_feature(g, offset or [0.0], x)) * _per_feature(g, scale or [1.0], x)


@rewrite("Normalizer")
def rows_over_their_norm(g: Rewriter, x: Wire, *, norm: str) -> Wire:
    """Each row over its ReduceMax, ReduceL1 or ReduceL2, unless that is zero."""
    divisor = g.node(f"Reduce{norm.capitalize()}", x := as_floats(g, x), axes=[x.ndim - 1])
    return x / g.Where(g.Greater(g.Abs(divisor), 0), divisor, divisor + 1)


@rewrite("Imputer")
def selected_where_missing(g: Rewriter, x: Wire, **values: Any) -> Wire:
    """Where(x is the missing value, the imputed one, x)."""
    kind = "float" if x.dtype.is_float else "int64"
    missing = values[f"replaced_value_{kind}"]
    is_missing = g.IsNaN(x) if np.isnan(missing) else g.Equal(x if x.dtype.is_float else cast(g, x, "int64"), missing)
    return g.Where(is_missing, _per_feature(g, values[f"imputed_value_{kind}s"], x), x)


@rewrite("FeatureVectorizer")
def joined_columns(g: Rewriter, *inputs: Wire, inputdimensions: list[int] | None) -> Wire:
    """Concat, for inputs that are at least as wide as stated."""
    blocks = [as_rows(g, cast(g, x, "float32")) for x in inputs]
    widths = inputdimensions or [fixed(block.shape[1]) for block in blocks]
    require(all(width <= fixed(block.shape[1]) for block, width in zip(blocks, widths, strict=True)))
    return joined(g, [sliced(g, block, 1, 0, width) for block, width in zip(blocks, widths, strict=True)], 1)


@rewrite("OneHotEncoder")
def equal_to_each_category(g: Rewriter, x: Wire, *, cats_int64s: list[int], zeros: int) -> Wire:
    """Cast(Equal(x, the categories)), for numbers."""
    return g.Equal(with_axes(g, cast(g, x, "int64"), after=1), cats_int64s)


@rewrite("LabelEncoder")
def value_of_the_equal_key(g: Rewriter, x: Wire, **lists: Any) -> Wire:
    """Gather of the value whose key is the last to equal x, for numbers."""
    require(g.version >= 2 and x.dtype.kind != "string" and "values_strings" not in lists)
    [keys] = (np.asarray(each, x.dtype.numpy) for name, each in lists.items() if name.startswith("keys_"))
    [values] = (np.asarray(each) for name, each in lists.items() if name.startswith("values_"))
    require(values.dtype != object and len(keys) and not np.isnan(keys).any())
    require(g.version >= 4 or x.dtype.is_integer or keys.all(), "version 2 tells 0 from -0")
    default = lists.get("default_tensor", lists["default_float" if values.dtype.kind == "f" else "default_int64"])
    table = np.concatenate([np.ravel(default).astype(values.dtype), values])
    matches = cast(g, g.Equal(with_axes(g, x, after=1), keys), "float32") * np.arange(1, len(table), dtype=np.float32)
    place = cast(g, g.ReduceMax(matches, axes=[x.ndim], keepdims=0), "int64")
    return g.Gather(table.astype(np.float32) if "values_floats" in lists else table, place)
