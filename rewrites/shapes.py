"""Other ways to change the shape of a tensor."""

import math
from functools import reduce
from operator import mul

from workbench.kit import Rewriter, Wire, int64, require, rewrite


@rewrite("Reshape", against="open sizes")
def explicit_sizes(g: Rewriter, x: Wire, shape: Wire, *, allowzero: int | None) -> Wire:
    """Each length of the result is written out, or taken from the input's, so that none is left to a -1."""
    require(not (g.is_constant(shape) and (shape.value > 0).all()))
    old, new = list(x.shape), list(g.again(x, shape)[0].shape)
    require(all(old) and all(new))
    unmatched = []
    for axis in (axis for axis, length in enumerate(new) if isinstance(length, Wire)):
        if (match := next((at for at, each in enumerate(old) if g.are_equal(each, new[axis])), None)) is None:
            unmatched.append(axis)
        new[axis] = g.Gather(shape, int64([axis])) if match is None else old.pop(match)
    varying = [each for each in old if isinstance(each, Wire)]
    have, taken = (math.prod(each for each in lengths if isinstance(each, int)) for lengths in (old, new))
    if len(unmatched) == 1 and varying and have % taken == 0:
        new[unmatched[0]] = reduce(mul, [*varying, have // taken] if have > taken else varying)
    elif len(unmatched) == len(new):
        raise NotImplementedError("no length is known")
    return g.Reshape(x, new, allowzero=allowzero or None)
