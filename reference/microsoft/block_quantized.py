"""Weights that are quantized in blocks, and packed into bytes."""

from dataclasses import replace

import numpy as np

from workbench.kit import ACCUMULATED, ROUNDED, Node, Tensor, Tolerance, kernel, widen

from ..linear_algebra import product
from . import DOMAIN
from .quantized import rounded_operand


def _unpacked(packed: Tensor, bits: int) -> Tensor:
    """Along the last axis. The low bits of a byte come first."""
    if bits not in (2, 4, 8):
        raise NotImplementedError(f"it is not described how values of {bits} bits are packed")
    fields = (packed[..., None] >> np.arange(0, 8, bits, dtype=np.uint8)) & np.uint8(2**bits - 1)
    return fields.reshape(*packed.shape[:-1], packed.shape[-1] * 8 // bits)


def _weights(
    b: Tensor, scales: Tensor, zero_points: Tensor | None, g_idx: Tensor | None, k: int, n: int, bits: int, size: int
) -> Tensor:
    """As [K, N]. Older models give the scales and the zero points as vectors."""
    if not b.size:  # a projection that is left out
        return np.zeros((k, n), np.float32)
    blocks = np.arange(k) // size if g_idx is None else g_idx[:k]
    weights = _unpacked(b.reshape(n, -1), bits)[:, :k].astype(np.float32)
    if zero_points is None:
        weights -= 2 ** (bits - 1)
    else:
        rows = zero_points.reshape(n, -1)
        weights -= (_unpacked(rows, bits) if rows.dtype == np.uint8 else rows.astype(np.float32)).take(blocks, axis=1)
    weights *= scales.reshape(n, -1).astype(np.float32).take(blocks, axis=1)
    return weights.T


def by_accuracy_level(node: Node) -> Tolerance:
    """The level says how far A may be rounded: 2 to float16, 3 to bfloat16, and 4 to int8 with a scale per block."""
    if narrow := {2: "float16", 3: "bfloat16"}.get(node["accuracy_level"]):
        bounds = {name: max(own, ACCUMULATED.bounds[narrow]) for name, own in ACCUMULATED.bounds.items()}
        return replace(ACCUMULATED, bounds=bounds)
    if node["accuracy_level"] != 4 or not node.y.size:
        return ACCUMULATED
    a, k, size = widen(node.x), node["K"], node["block_size"]
    steps = (np.maximum.reduceat(np.abs(a), np.arange(0, k, size), axis=-1) / 127).repeat(size, axis=-1)[..., :k]
    weights = _weights(node["B"], node["scales"], node["zero_points"], node["g_idx"], k, node["N"], node["bits"], size)
    return rounded_operand(a, steps, weights)


@kernel(
    "MatMulNBits",
    domain=DOMAIN,
    tolerance=by_accuracy_level,
    enumerations=("accuracy_level", "bits"),
    exported=("accuracy_level=4", "bits=8"),
)
def mat_mul_n_bits(
    a: Tensor,
    b: Tensor,
    scales: Tensor,
    zero_points: Tensor | None = None,
    g_idx: Tensor | None = None,
    bias: Tensor | None = None,
    *,
    K: int,
    N: int,
    bits: int,
    block_size: int,
    accuracy_level: int,
) -> Tensor:
    """A is never rounded here, whatever `accuracy_level` allows."""
    y = product(a, _weights(b, scales, zero_points, g_idx, K, N, bits, block_size))
    return (y if bias is None else y + widen(bias)).astype(a.dtype)


@kernel(
    "GatherBlockQuantized",
    domain=DOMAIN,
    tolerance=ROUNDED,
    indices={"indices": lambda node: node.length(node["gather_axis"])},
    enumerations=("bits",),
)
def gather_block_quantized(
    data: Tensor,
    indices: Tensor,
    scales: Tensor,
    zero_points: Tensor | None = None,
    *,
    bits: int,
    block_size: int,
    gather_axis: int,
    quantize_axis: int,
) -> Tensor:
    """Only uint8 is packed, and only it is centred by default. An index that is out of range gives zeros."""
    axis, blocked, is_packed = gather_axis % data.ndim, quantize_axis % data.ndim, data.dtype == np.uint8
    is_inside = (-data.shape[axis] <= indices) & (indices < data.shape[axis])
    rows = np.where(is_inside, indices % data.shape[axis], 0).ravel()

    def gathered(x: Tensor, at: Tensor) -> Tensor:
        """Before anything else is done with it, since a table is large. A scale may be shared along the axis."""
        x = x.take(at, axis, mode="clip")
        return (_unpacked(x, bits) if x.dtype == np.uint8 else x).astype(np.float64)

    values = gathered(data, rows)
    size = block_size or data.shape[blocked]

    def per_value(parameter: Tensor) -> Tensor:
        if axis == blocked:
            return gathered(parameter, rows // size)
        return gathered(parameter, rows).take(np.arange(values.shape[blocked]) // size, blocked)

    centre = 2 ** (bits - 1) * is_packed if zero_points is None else per_value(zero_points)[..., : values.shape[-1]]
    y = np.where(is_inside.reshape(-1, *[1] * (data.ndim - axis - 1)), (values - centre) * per_value(scales), 0)
    return y.reshape(*y.shape[:axis], *indices.shape, *y.shape[axis + 1 :]).astype(scales.dtype)
