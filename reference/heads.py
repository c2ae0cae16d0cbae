"""The layouts of attention heads: packed as [batch, sequence, heads * size], or [batch, heads, sequence, size]."""

from workbench.kit import Tensor


def split_heads(x: Tensor, heads: int | None) -> Tensor:
    if x.ndim == 4:
        return x
    batch, length, hidden = x.shape
    if not heads or hidden % heads:
        raise ValueError(f"a packed input needs a number of heads that divides {hidden}, not {heads}")
    return x.reshape(batch, length, heads, hidden // heads).swapaxes(1, 2)


def pack_heads(x: Tensor) -> Tensor:
    batch, heads, length, size = x.shape
    return x.swapaxes(1, 2).reshape(batch, length, heads * size)


def share_heads(x: Tensor, heads: int) -> Tensor:
    """Repeat each head for the run of adjacent heads that share it."""
    if heads % x.shape[1]:
        raise ValueError(f"{heads} heads cannot share {x.shape[1]} evenly")
    return x if heads == x.shape[1] else x.repeat(heads // x.shape[1], axis=1)
