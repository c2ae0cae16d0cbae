"""Convolution, pooling and resampling."""

from torch import Tensor
from torch.nn import functional

from workbench.kit import torch_recipe


def padding(pads: list[int] | None) -> list[int] | int:
    if not pads:
        return 0
    if pads[: len(pads) // 2] != pads[len(pads) // 2 :]:
        raise NotImplementedError("torch pads both ends of an axis alike")
    return pads[: len(pads) // 2]


@torch_recipe("Conv")
def conv(
    x: Tensor,
    w: Tensor,
    b: Tensor | None = None,
    *,
    kernel_shape: list[int] | None,
    pads: list[int] | None,
    strides: list[int] | None,
    dilations: list[int] | None,
    group: int,
) -> Tensor:
    convolve = getattr(functional, f"conv{x.dim() - 2}d")
    return convolve(x, w, b, strides or 1, padding(pads), dilations or 1, group)


@torch_recipe("ConvTranspose")
def conv_transpose(
    x: Tensor,
    w: Tensor,
    b: Tensor | None = None,
    *,
    kernel_shape: list[int] | None,
    pads: list[int] | None,
    strides: list[int] | None,
    dilations: list[int] | None,
    output_padding: list[int] | None,
    group: int,
) -> Tensor:
    convolve = getattr(functional, f"conv_transpose{x.dim() - 2}d")
    return convolve(x, w, b, strides or 1, padding(pads), output_padding or 0, group, dilations or 1)


@torch_recipe("MaxPool")
def max_pool(
    x: Tensor,
    *,
    kernel_shape: list[int],
    pads: list[int] | None,
    strides: list[int] | None,
    dilations: list[int] | None,
    ceil_mode: int,
    output_count: int,
) -> Tensor:
    pool = getattr(functional, f"max_pool{x.dim() - 2}d")
    return pool(x, kernel_shape, strides or 1, padding(pads), dilations or 1, bool(ceil_mode), output_count == 2)


@torch_recipe("AveragePool")
def average_pool(
    x: Tensor,
    *,
    kernel_shape: list[int],
    pads: list[int] | None,
    strides: list[int] | None,
    ceil_mode: int,
    count_include_pad: int,
) -> Tensor:
    pool = getattr(functional, f"avg_pool{x.dim() - 2}d")
    return pool(x, kernel_shape, strides or 1, padding(pads), bool(ceil_mode), bool(count_include_pad))


@torch_recipe("GlobalAveragePool")
def global_average_pool(x: Tensor) -> Tensor:
    return getattr(functional, f"adaptive_avg_pool{x.dim() - 2}d")(x, 1)


@torch_recipe("Resize", fold=True)
def resize(
    x: Tensor,
    roi: list[float] | None = None,
    scales: list[float] | None = None,
    sizes: list[int] | None = None,
    *,
    mode: str,
    coordinate_transformation_mode: str,
    nearest_mode: str,
) -> Tensor:
    if mode == "nearest":
        if (coordinate_transformation_mode, nearest_mode) != ("asymmetric", "floor"):
            raise NotImplementedError("torch's nearest is always asymmetric, and rounds down")
        kind, corners = mode, None
    else:
        kind = {3: "", 4: "bi", 5: "tri"}.get(x.dim(), "") + mode
        corners = coordinate_transformation_mode == "align_corners"
    return functional.interpolate(x, sizes[2:] if sizes else None, scales[2:] if scales else None, kind, corners)


@torch_recipe("GridSample")
def grid_sample(x: Tensor, grid: Tensor, *, mode: str, padding_mode: str, align_corners: int) -> Tensor:
    kind = {"linear": "bilinear", "cubic": "bicubic"}.get(mode, mode)
    return functional.grid_sample(x, grid, kind, padding_mode, bool(align_corners))
