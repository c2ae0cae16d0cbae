"""Reshaping, joining, cutting and padding."""

import torch
from torch import Tensor
from torch.nn import functional

from workbench.kit import torch_recipe


@torch_recipe("Reshape")
def reshape(x: Tensor, shape: list[int]) -> Tensor:
    return x.reshape(shape)


@torch_recipe("Flatten")
def flatten(x: Tensor, *, axis: int) -> Tensor:
    return x.flatten(axis)


@torch_recipe("Transpose")
def transpose(x: Tensor, *, perm: list[int] | None) -> Tensor:
    return x.permute(perm or list(reversed(range(x.dim()))))


@torch_recipe("Squeeze")
def squeeze(x: Tensor, axes: list[int] | None = None) -> Tensor:
    if axes is not None and len(axes) != 1:
        raise NotImplementedError("torch removes one axis or all")
    return x.squeeze(*axes or [])


@torch_recipe("Unsqueeze")
def unsqueeze(x: Tensor, axes: list[int]) -> Tensor:
    if len(axes) != 1:
        raise NotImplementedError("torch adds one axis at a time")
    return x.unsqueeze(axes[0])


@torch_recipe("Expand", fold=True)
def expand(x: Tensor, shape: list[int]) -> Tensor:
    return x.expand(shape)


@torch_recipe("Tile", fold=True, beside=("Expand",))
def tile(x: Tensor, repeats: list[int]) -> Tensor:
    return x.repeat(repeats)


@torch_recipe("Concat")
def concat(*tensors: Tensor, axis: int) -> Tensor:
    return torch.cat(tensors, axis)


@torch_recipe("Split", dynamo=True)
def split(
    x: Tensor, sizes: list[int] | None = None, *, axis: int, num_outputs: int | None, output_count: int
) -> tuple[Tensor, ...]:
    return x.split(sizes, axis) if sizes else x.chunk(num_outputs or output_count, axis)


@torch_recipe("Slice")
def cut(
    x: Tensor, starts: list[int], ends: list[int], axes: list[int] | None = None, steps: list[int] | None = None
) -> Tensor:
    if len(starts) != 1:
        raise NotImplementedError("torch slices one axis at a time")
    return torch.ops.aten.slice(x, axes[0] if axes else 0, starts[0], ends[0], steps[0] if steps else 1)


@torch_recipe("Pad", fold=True)
def pad(x: Tensor, pads: list[int], value: float | None = None, *, mode: str) -> Tensor:
    # torch lists the last axis first, and mirrors only the axes that it is given.
    widths = [pads[axis + end] for axis in reversed(range(x.dim())) for end in (0, x.dim())]
    while mode != "constant" and widths[-2:] == [0, 0]:
        del widths[-2:]
    return functional.pad(x, widths, {"edge": "replicate", "wrap": "circular"}.get(mode, mode), value)


@torch_recipe("DepthToSpace")
def depth_to_space(x: Tensor, *, blocksize: int, mode: str) -> Tensor:
    if mode != "CRD":
        raise NotImplementedError("torch has only the mode CRD")
    return functional.pixel_shuffle(x, blocksize)
