"""Nodes whose result the standard leaves open, and for which the recipes therefore have no sample at all."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import numpy as np

from workbench.dtypes import dtype_of
from workbench.kit.values import Tensor


@dataclass(frozen=True)
class Facts:
    inputs: Sequence[Any]
    outputs: Sequence[Any]
    named: Mapping[str, Any]  # attributes, and inputs by the schema's names for them

    def __getitem__(self, name: str) -> Any:
        return self.named.get(name)

    @property
    def x(self) -> Any:
        return self.inputs[0]

    @property
    def y(self) -> Any:
        return self.outputs[0]


Rule = Callable[[Facts], Any]


def holds(test: Callable[[Tensor], Tensor]) -> Rule:
    return lambda n: any(
        isinstance(x, np.ndarray) and dtype_of(x).is_float and test(x.astype(np.float64)).any() for x in n.inputs
    )


def is_fractional(x: Any) -> bool:
    return bool(np.any(np.asarray(x, np.float64) % 1))


def is_integer(n: Facts) -> bool:
    return dtype_of(n.x).is_integer


def _leaves_the_range(n: Facts) -> bool:
    source, target = dtype_of(n.x), dtype_of(n.y)
    if not (source.is_float and target.is_integer):
        return False
    whole = np.trunc(n.x.astype(np.float64))
    return not np.all((whole >= target.min) & (whole < target.max + 1))


def _writes_twice(n: Facts) -> bool:
    indices = n["indices"]
    if n["reduction"] not in (None, "none") or not indices.size:
        return False
    if n["axis"] is not None:
        return bool(np.any(np.diff(np.sort(indices % n.x.shape[n["axis"]], n["axis"]), axis=n["axis"]) == 0))
    rows = indices.reshape(-1, indices.shape[-1]) % n.x.shape[: indices.shape[-1]]
    return len(np.unique(rows, axis=0)) < len(rows)


def _interpolates_integers(n: Facts) -> bool:
    return is_integer(n) and n["mode"] != "nearest"


def _power_overflows(n: Facts) -> bool:
    return is_integer(n) and bool(np.any(np.abs(n.x.astype(np.float64)) ** n.inputs[1] > dtype_of(n.x).max))


def _falls_between_cells(n: Facts) -> bool:
    """Whether a nearest cell hangs on the last bit of a scale that float32 cannot hold."""
    if n["mode"] != "nearest" or not n.y.size:
        return False
    transformation = str(n["coordinate_transformation_mode"])
    inset, centre = int(transformation == "align_corners"), Fraction("half_pixel" in transformation, 2)
    boundary = Fraction(str(n["nearest_mode"]).startswith("round"), 2)
    for old, new in zip(n.x.shape, n.y.shape, strict=True):
        if min(old, new) > inset and (scale := Fraction(new - inset, old - inset)).denominator.bit_count() > 1:
            places = ((cell + centre) / scale - centre for cell in range(new))
            if any(place > 0 and place % 1 == boundary for place in places):
                return True
    return False


_COMPARING = ["Clip", "HardSigmoid", "HardSwish", "Hardmax", "NonMaxSuppression", "Shrink", "ThresholdedRelu"]

#: The ops, the nodes among them, and what is left open.
UNDEFINED: list[tuple[Sequence[str], Rule, str]] = [
    (["Div", "Mod"], lambda n: is_integer(n) and not n.inputs[1].all(), "an integer division by zero"),
    (["Pow"], _power_overflows, "a power that overflows an integer"),
    (["BitShift"], lambda n: np.any(n.inputs[1] >= dtype_of(n.x).bits), "a shift by the whole width or more"),
    (["Cast", "CastLike"], _leaves_the_range, "a cast of a float that the integer type cannot hold"),
    (["Scatter", "ScatterElements", "ScatterND"], _writes_twice, "the order of two updates to one place"),
    (["GridSample", "Resize", "Upsample"], _interpolates_integers, "the rounding of an interpolated integer"),
    (["Resize"], _falls_between_cells, "the precision of a coordinate that falls just between two cells"),
    (["Gemm"], lambda n: is_integer(n) and is_fractional([n["alpha"], n["beta"]]), "the rounding of a scaled integer"),
    (_COMPARING, holds(np.isnan), "the place of NaN in a comparison"),
    (["QuantizeLinear", "DynamicQuantizeLinear"], holds(np.isnan), "the quantization of NaN"),
    (["DynamicQuantizeLinear"], lambda n: not n.x.any(), "the scale of a tensor of zeros"),
]
