"""Running totals along one axis, which are kept from overflowing."""

from workbench.kit import Pick, Sample, generator

from .parts import factor, index_type, moderate, optional_axis


@generator("CumSum", "CumProd")
def running(pick: Pick) -> Sample:
    shape = pick.shape(1)
    axis = pick.axis(len(shape))
    limit = factor(pick, shape[axis], 1) if pick.op == "CumSum" else factor(pick, 1, max(shape[axis], 1))
    flags = {name: pick.option(name, 0, 1, 1) for name in ("exclusive", "reverse")}
    return Sample("random", moderate(pick, *shape, limit=limit), index_type(pick, "T2").of(axis), **flags)


@generator("LogCumSumExp")
def log_cum_sum_exp(pick: Pick) -> Sample:
    shape = pick.shape(1)
    return Sample("random", pick(*shape), axis=optional_axis(pick, len(shape), -1)[1])
