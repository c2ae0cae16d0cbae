"""The ai.onnx.ml ops that prepare numeric features."""

from collections.abc import Sequence

import numpy as np

from workbench.kit import EXACT, Flow, Tensor, dtype_of, kernel


def _per_feature(values: Sequence[float], x: Tensor) -> Tensor:
    """There is one value for all features, or one for each. A single feature does not broadcast to many."""
    return np.broadcast_to(values[0] if len(values) == 1 else values, x.shape)


@kernel("ArrayFeatureExtractor", tolerance=EXACT, flow=Flow.MOVES)
def array_feature_extractor(x: Tensor, indices: Tensor) -> Tensor:
    """Converters count on a vector being taken as one row, and on the indices being flattened."""
    return np.atleast_2d(x)[..., indices.ravel()]


@kernel("Binarizer", tolerance=EXACT, flow=Flow.ELEMENTWISE)
def binarizer(x: Tensor, *, threshold: float) -> Tensor:
    return (x > threshold).astype(x.dtype)


@kernel("FeatureVectorizer", tolerance=EXACT)
def feature_vectorizer(*inputs: Tensor, inputdimensions: list[int] | None) -> Tensor:
    """An input of another width than its entry in `inputdimensions` is cut, or padded with zeros."""
    blocks = [np.atleast_2d(x).astype(np.float32) for x in inputs]
    widths = inputdimensions or [block.shape[1] for block in blocks]
    return np.hstack([np.pad(x, [(0, 0), (0, width)])[:, :width] for x, width in zip(blocks, widths, strict=True)])


@kernel("Imputer", tolerance=EXACT, flow=Flow.ELEMENTWISE, exported=("replaced_value_float below 0",))
def imputer(
    x: Tensor,
    *,
    imputed_value_floats: list[float] | None,
    imputed_value_int64s: list[int] | None,
    replaced_value_float: float,
    replaced_value_int64: int,
) -> Tensor:
    is_float = dtype_of(x).is_float
    imputed = imputed_value_floats if is_float else imputed_value_int64s
    if not imputed:
        raise ValueError(f"no imputed values are given for {dtype_of(x)}")
    replaced = replaced_value_float if is_float else replaced_value_int64
    return np.where(np.isnan(x) if np.isnan(replaced) else x == replaced, _per_feature(imputed, x).astype(x.dtype), x)


@kernel("Normalizer", exported=("norm=L2",))
def normalizer(x: Tensor, *, norm: str) -> Tensor:
    """MAX divides by the greatest value, not by the greatest magnitude."""
    x = x.astype(np.float64)
    if norm == "MAX":
        divisor = x.max(axis=-1, keepdims=True, initial=-np.inf)
    else:
        divisor = np.linalg.norm(x, {"L1": 1, "L2": 2}[norm], axis=-1, keepdims=True)
    return (x / np.where(divisor == 0, 1, divisor)).astype(np.float32)


@kernel("Scaler", flow=Flow.ELEMENTWISE)
def scaler(x: Tensor, *, offset: list[float] | None, scale: list[float] | None) -> Tensor:
    return ((x.astype(np.float64) - _per_feature(offset or [0.0], x)) * _per_feature(scale or [1.0], x)).astype(
        np.float32
    )
