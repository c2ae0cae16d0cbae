"""Layer normalization, fused with the sum or the embeddings before it."""

from collections.abc import Callable, Iterator

import numpy as np

from workbench.kit import Node, Reading, Sketch, Tensor, ambiguity, anything, dtype_of, either, kernel, widen, widened

from ..normalization import as_stashed, layer_normalization, rms_normalization
from . import DOMAIN

_IDS: dict[str, Callable[[Sketch], int | None]] = {
    "input_ids": lambda node: node.length(0, "word_embedding"),
    "segment_ids": lambda node: node.length(0, "segment_embedding"),
    "position_ids": lambda node: node.length(0, "position_embedding"),
}


def _inverse_root_mean_square(x: Tensor, axis: int, epsilon: float) -> Tensor:
    return 1 / np.sqrt(np.square(widen(x)).mean(tuple(range(x.ndim)[axis:]), keepdims=True) + epsilon)


@kernel("SimplifiedLayerNormalization", axes=("axis",), dtypes=("stash_type",), tolerance=as_stashed)
def simplified_layer_normalization(
    x: Tensor, scale: Tensor, *, axis: int, epsilon: float, stash_type: int
) -> tuple[Tensor, Tensor]:
    y = rms_normalization(x, scale, axis=axis, epsilon=epsilon, stash_type=stash_type)
    return y, _inverse_root_mean_square(x, axis, epsilon).astype(dtype_of(stash_type).numpy)


@kernel("SkipLayerNormalization", domain=DOMAIN)
@widened
def skip_layer_normalization(
    x: Tensor, skip: Tensor, gamma: Tensor, beta: Tensor | None = None, bias: Tensor | None = None, *, epsilon: float
) -> tuple[Tensor, ...]:
    total = x + skip + (0 if bias is None else bias)
    return *layer_normalization(total, gamma, beta, axis=-1, epsilon=epsilon, stash_type=1), total


def _any_mean(node: Node) -> Reading:
    """Nothing is centred, so no mean is computed that could be saved."""
    return node.y, anything()


@kernel("SkipSimplifiedLayerNormalization", domain=DOMAIN, leeway=_any_mean)
@widened
def skip_simplified_layer_normalization(
    x: Tensor, skip: Tensor, gamma: Tensor, bias: Tensor | None = None, *, epsilon: float
) -> tuple[Tensor, ...]:
    total = x + skip + (0 if bias is None else bias)
    y, inverse = simplified_layer_normalization(total, gamma, axis=-1, epsilon=epsilon, stash_type=1)
    return y, np.zeros_like(inverse), inverse, total


def _any_index_without_a_mask(node: Node) -> Reading:
    return (node.y, anything()) if node["mask"] is None else None


@kernel("EmbedLayerNormalization", domain=DOMAIN, leeway=_any_index_without_a_mask, indices=_IDS)
def embed_layer_normalization(
    input_ids: Tensor,
    segment_ids: Tensor | None,
    word_embedding: Tensor,
    position_embedding: Tensor,
    segment_embedding: Tensor | None,
    gamma: Tensor,
    beta: Tensor,
    mask: Tensor | None = None,
    position_ids: Tensor | None = None,
    *,
    epsilon: float,
    mask_index_type: int | None,
) -> tuple[Tensor, Tensor, Tensor]:
    """The second output is the number of words in each sequence. `mask_index_type` serves only shape inference."""
    positions = np.arange(input_ids.shape[1]) if position_ids is None else position_ids
    total = widen(word_embedding[input_ids]) + widen(position_embedding[positions])
    if segment_ids is not None and segment_embedding is not None:
        total += widen(segment_embedding[segment_ids])
    y, *_ = layer_normalization(total, gamma, beta, axis=-1, epsilon=epsilon, stash_type=1)
    words = np.zeros(len(input_ids)) if mask is None else np.count_nonzero(mask, axis=1)
    return y.astype(gamma.dtype), words.astype(np.int32), total.astype(gamma.dtype)


@ambiguity(
    "com.microsoft.EmbedLayerNormalization",
    reason="The mask index is said to be both the position of the first zero and the number of words.",
)
def word_after_padding(node: Node) -> Iterator[Reading]:
    if (mask := node["mask"]) is not None:
        yield node.y, either(np.cumprod(mask != 0, axis=1).sum(axis=1).astype(np.int32))
