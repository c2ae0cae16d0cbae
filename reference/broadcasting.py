"""The broadcasting that binary ops had before opset 7."""

from workbench.kit import Tensor


def aligned(b: Tensor, a: Tensor, broadcast: int, axis: int | None) -> Tensor:
    """`b`, shaped so that numpy lines it up with `a` from `axis` on, or else with the end of `a`.

    A scalar passes without `broadcast`, since the standard's own function body for Softplus-1 adds one so.
    """
    if not broadcast and b.shape not in (a.shape, ()):
        raise ValueError(f"the shapes {a.shape} and {b.shape} differ, and broadcast is not set")
    if axis is None or b.size == 1:
        return b
    return b.reshape(b.shape + (1,) * (a.ndim - axis % a.ndim - b.ndim))
