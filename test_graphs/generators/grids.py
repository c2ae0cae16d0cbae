"""Sampling grids."""

from workbench.kit import Pick, Sample, generator, int64

from .parts import another_type, keep_small, moderate, whole


@generator("GridSample")
def grid_sample(pick: Pick) -> Sample:
    is_old = pick.version < 20
    shape = pick.images(*([2] if is_old else [2, 2, 2, 3, 3, 1]), high=70)
    rank, prefix = len(shape) - 2, "bi" * is_old
    mode = pick.option("mode", f"{prefix}linear", "nearest", f"{prefix}cubic") if pick.dtype.is_float else "nearest"
    points = (shape[0], *(pick.size() for _ in range(rank)), rank)
    keep_small(pick, shape[1], 4, *points)
    reach = pick.one_of(1, 1, 2, 7)
    if mode == "nearest":  # such a point is never halfway between two cells
        steps = whole(pick, *points, low=-128 * reach, high=128 * reach - 1)
        grid = pick.as_type("float64" if pick.dtype.name == "float64" else "float32").of((2 * steps + 1) / 256)
    else:
        grid = moderate(another_type(pick, "T2"), *points, limit=reach)
    padding_mode = pick.option("padding_mode", "zeros", "border", "reflection", "border", "reflection")
    pick.assume(pick.dtype.kind != "string" or padding_mode in ("border", "reflection"))
    align_corners = pick.option("align_corners", 0, 1, 1)
    return Sample("random", pick(*shape), grid, mode=mode, padding_mode=padding_mode, align_corners=align_corners)


@generator("AffineGrid")
def affine_grid(pick: Pick) -> Sample:
    shape = pick.images(2, 2, 3)
    theta = moderate(pick, shape[0], len(shape) - 2, len(shape) - 1, limit=10)
    align_corners = pick.option("align_corners", 0, 1, 1) if min(shape[2:]) > 1 else None  # one cell has no two ends
    return Sample("random", theta, int64(shape), align_corners=align_corners)
