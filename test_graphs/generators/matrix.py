"""Ops on the matrices in a tensor's last two axes."""

from workbench.kit import Pick, Sample, generator, int64


@generator("Trilu")
def trilu(pick: Pick) -> Sample:
    pick.assume(pick.dtype.kind != "string")  # the standard names no zero string
    x = pick(*pick.shape(min_rank=2), finite=False)
    k = pick.maybe(int64(pick.offset(max(x.shape[-2:]))))
    return Sample("random", x, k, upper=pick.option("upper", 0, 1))
