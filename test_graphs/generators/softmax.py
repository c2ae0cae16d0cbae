"""Softmax and its relatives."""

import numpy as np

from workbench.kit import Pick, Sample, generator

from .parts import optional_axis


@generator("Softmax", "LogSoftmax", "Hardmax")
def softmax(pick: Pick) -> Sample:
    shape = pick.shape(1)
    axis, stated = optional_axis(pick, len(shape), -1 if pick.version >= 13 else 1)
    x = pick(*shape)
    if x.size and pick.chance(0.1):  # a mask, which spares the first of each row
        is_masked = pick.as_type("bool")(*shape).copy()
        np.moveaxis(is_masked, axis, 0)[0] = False
        x = np.where(is_masked, pick.of(pick.one_of(-1e4, -np.inf)), x)
    return Sample("random", x, axis=stated)
