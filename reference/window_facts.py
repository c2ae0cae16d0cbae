"""The facts that pools and convolutions share: which windows are degenerate, and what an omitted attribute means."""

from collections.abc import Callable, Sequence
from functools import partial

from workbench.kit import Facts, Sketch, degenerate

AUTO_PADS = ("auto_pad=SAME_UPPER", "auto_pad=SAME_LOWER", "auto_pad=VALID")


def convolving(weights: str, is_transposed: bool = False) -> Facts:
    """The facts of a convolution whose weights are the input of this name."""
    return Facts(
        degenerate=odd_windows(weights, is_transposed),
        implied=partial(implied_geometry, weights=weights),
        exported=AUTO_PADS,
    )


def odd_windows(weights: str = "", is_transposed: bool = False) -> Callable[[Sketch], str | None]:
    @degenerate("a stride or padding beyond the kernel, or a kernel beyond the input")
    def holds(node: Sketch) -> bool:
        kernel = _kernel_shape(node, weights)
        extents = [(k - 1) * d + 1 for k, d in zip(kernel, node["dilations"] or [1] * len(kernel), strict=False)]
        usual_gap = 0 if str(node["auto_pad"]).startswith("SAME") else 1  # as with a 1x1 kernel at stride 2
        image = () if is_transposed else node.shape()[2:]
        return (
            any(stride > k + usual_gap for stride, k in zip(node["strides"] or (), extents, strict=False))
            or any(pad >= k for pad, k in zip(node["pads"] or (), extents * 2, strict=False))
            or any(size is not None and k > size for k, size in zip(extents, image, strict=False))
        )

    return holds


def odd_pool(node: Sketch) -> str | None:
    """The frameworks that pad automatically have no pool that dilates or rounds up."""
    if node["auto_pad"] not in (None, "NOTSET") and (node["ceil_mode"] or max(node["dilations"] or [1]) > 1):
        return "auto_pad with dilations or ceil_mode"
    return odd_windows()(node)


def implied_geometry(node: Sketch, weights: str = "") -> dict[str, Sequence[int]]:
    if (axes := len(node.shape()) - 2) < 1:
        return {}
    implied: dict[str, Sequence[int]] = {"strides": [1] * axes, "dilations": [1] * axes}
    if node["output_shape"] is None and node["auto_pad"] in (None, "NOTSET"):
        implied["pads"] = [0] * 2 * axes
    if weights and (kernel := _kernel_shape(node, weights)):
        implied["kernel_shape"] = kernel
    return implied


def _kernel_shape(node: Sketch, weights: str) -> list[int]:
    """It is empty if it is not known in full."""
    sizes = node["kernel_shape"] or (node.shape(weights)[2:] if weights else ())
    return [] if None in sizes else [int(size or 0) for size in sizes]
