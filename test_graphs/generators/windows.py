"""The geometry of sliding windows, for convolutions, their transposes and the pools."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from workbench.kit import Pick

_KERNELS = (1, 2, 3, 3, 3, 3, 2, 1, 4, 5, 5, 7)
_STRIDES = (1, 1, 1, 1, 2, 2, 2, 3, 4)
_DILATIONS = (1, 1, 1, 1, 1, 2, 2, 3)
_PADDINGS = ("none", "none", "centred", "centred", "uneven", "uneven", "uneven", "large")


@dataclass(frozen=True)
class Windows:
    kernel: list[int]
    sizes: list[int]  # of the result
    attributes: dict[str, Any]  # all but kernel_shape
    all_see_the_image: bool = True  # no window lies wholly in the padding


def per_axis(pick: Pick, rank: int, options: Sequence[int]) -> list[int]:
    """As in real models, the axes mostly agree."""
    return [pick.one_of(*options) for _ in range(rank)] if pick.chance(0.4) else [pick.one_of(*options)] * rank


def slide(pick: Pick, sizes: Sequence[int], *, large_pads: bool = True, may_overhang: bool = False) -> Windows:
    """Windows over an image. With `may_overhang` even the first may not fit, which leaves none or, rounding up, one."""
    wishes, strides, dilations, auto_pad, padding = _settings(pick, len(sizes), large_pads)
    wishes = [min(size, 12) for size in sizes] if pick.chance(0.06) else wishes
    ceil_mode, overhangs = pick.option("ceil_mode", 0, 1, 1), may_overhang and pick.chance(0.15)

    def along(size: int, kernel: int, stride: int, dilation: int) -> tuple[int, int, int, int, bool]:
        span = (kernel - 1) * dilation + 1
        before, after = _pads(pick, padding, kernel, span)
        slack = before + size + after - span
        if auto_pad in ("SAME_UPPER", "SAME_LOWER"):
            count = -(-size // stride)
            before = (max((count - 1) * stride + span - size, 0) + (auto_pad == "SAME_LOWER")) // 2
        elif slack < (-stride if overhangs else 0):
            return along(size, kernel - 1, stride, dilation)
        elif ceil_mode and auto_pad != "VALID":
            count = -(-slack // stride) + 1
            count -= (count - 1) * stride >= before + size
        else:
            count = slack // stride + 1
        cells = np.add.outer(np.arange(count) * stride - before, np.arange(0, span, dilation))
        return kernel, count, before, after, bool(((cells >= 0) & (cells < size)).any(axis=1).all())

    kernel, counts, before, after, seeing = zip(*map(along, sizes, wishes, strides, dilations), strict=True)
    attributes = _attributes(pick, strides, dilations, auto_pad, [*before, *after])
    return Windows(
        list(kernel),
        list(counts),
        attributes | ({"ceil_mode": ceil_mode} if ceil_mode is not None else {}),
        all(seeing),
    )


def spread(pick: Pick, counts: Sequence[int]) -> Windows:
    """The reverse of `slide`: the image that so many windows cover, less its padding."""
    rank = len(counts)
    kernel, strides, dilations, auto_pad, padding = _settings(pick, rank, large_pads=True)
    has_extra = pick.has("output_padding") and pick.chance(0.35)
    extra = [pick.integer(0, max(pair) - 1) if has_extra else 0 for pair in zip(strides, dilations, strict=True)]

    def along(count: int, kernel: int, stride: int, dilation: int, extra: int) -> tuple[int, int, int]:
        span = (kernel - 1) * dilation + 1
        reach = (count - 1) * stride + span + extra
        before, after = _pads(pick, padding, kernel, span)
        before = min(before, reach - 1)
        after = min(after, reach - 1 - before)
        return count * stride if auto_pad in ("SAME_UPPER", "SAME_LOWER") else reach - before - after, before, after

    sizes, before, after = zip(*map(along, counts, kernel, strides, dilations, extra), strict=True)
    attributes = _attributes(pick, strides, dilations, auto_pad, [*before, *after])
    return Windows(kernel, list(sizes), attributes | ({"output_padding": extra} if has_extra else {}))


def _settings(pick: Pick, rank: int, large_pads: bool) -> tuple[list[int], list[int], list[int], str | None, str]:
    kernel, strides = per_axis(pick, rank, _KERNELS), per_axis(pick, rank, _STRIDES)
    dilations = per_axis(pick, rank, _DILATIONS) if pick.has("dilations") else [1] * rank
    auto_pad = pick.option("auto_pad", None, None, None, None, "NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID")
    padding = pick.one_of(*_PADDINGS[: None if large_pads else -1]) if auto_pad in (None, "NOTSET") else "none"
    return kernel, strides, dilations, auto_pad, padding


def _pads(pick: Pick, padding: str, kernel: int, span: int) -> tuple[int, int]:
    if padding == "centred":
        return span // 2, span // 2
    most = {"none": 0, "uneven": kernel - 1, "large": span + 2}[padding]
    return pick.integer(0, most), pick.integer(0, most)


def _attributes(
    pick: Pick, strides: list[int], dilations: list[int], auto_pad: str | None, pads: list[int]
) -> dict[str, Any]:
    """Defaults are stated or left out. `pads` may not stand beside an `auto_pad` that sets them."""
    lists = [("strides", strides, 1), ("dilations", dilations, 1), ("pads", pads, 0)]
    stated: dict[str, Any] = {
        name: values
        for name, values, default in lists[: None if auto_pad in (None, "NOTSET") else -1]
        if pick.has(name) and (set(values) != {default} or pick.chance(0.4))
    }
    return stated | ({"auto_pad": auto_pad} if auto_pad else {})
