"""What a test runner without our kernels is told about comparing a case: one rtol and atol, or only the shapes."""

import math
from dataclasses import dataclass

import numpy as np

from workbench.dtypes import dtype_of
from workbench.graph.case import Case
from workbench.judge.compare import tensors_in
from workbench.judge.envelope import envelopes
from workbench.oracle.facts import node_facts
from workbench.oracle.protos import model_nodes
from workbench.project.project import Project

_RTOLS = (0, 1e-7, 1e-6, 1e-5, 1e-4, 1e-3, 1e-2, 1e-1)
#: Bounds that let an element be off by more than this share of its output's largest tell little.
LOOSE = 0.05


@dataclass(frozen=True)
class PlainBounds:
    """They hold every answer that the judge accepts, and so some more."""

    rtol: float = 0
    atol: float = 0
    compares_shape: bool = False
    is_telling: bool = True  # a plain comparer can judge the case

    def notes(self, binds: bool = True) -> dict[str, object]:
        """The keys of data.json. Bounds that are advisory do not loosen the workbench's own verdict."""
        notes: dict[str, object] = {"rtol": self.rtol, "atol": self.atol}
        notes |= {"compare": "shape"} if self.compares_shape else {}
        return notes | ({} if binds and self.is_telling and not self.compares_shape else {"advisory": True})


def plain_bounds(project: Project, case: Case) -> PlainBounds:
    sizes, reaches, scales = [np.zeros(0)], [np.zeros(0)], []
    for data_set in case.data_sets:
        for expected, envelope in zip(data_set.expected, envelopes(project, data_set), strict=True):
            pairs = list(zip(tensors_in(expected), envelope or (), strict=False))
            if envelope is None or not all(
                np.isfinite(r).all() if dtype_of(x).is_float else not r.any() for x, r in pairs
            ):
                is_random = any(node_facts(project, node).is_random for node in model_nodes(case.model))
                return PlainBounds(compares_shape=True, is_telling=is_random and envelope is not None)
            for x, reach in ((x, reach) for x, reach in pairs if reach.any()):
                size = np.abs(x.astype(np.float64))
                sizes.append(size[is_finite := np.isfinite(size)])
                reaches.append(np.broadcast_to(reach, x.shape)[is_finite])
                scales.append(sizes[-1].max(initial=0) or 1)
    size, reach = np.concatenate(sizes), np.concatenate(reaches)
    fits = [(rtol, _rounded_up((reach - rtol * size).max(initial=0))) for rtol in _RTOLS]
    with np.errstate(all="ignore"):  # the fit that is least often far wider than the judge
        rtol, atol = min(fits, key=lambda fit: np.log(fit[1] + fit[0] * size + reach + 1e-300).sum())
    return PlainBounds(rtol, atol, is_telling=not case.dispute and all(atol <= LOOSE * scale for scale in scales))


def _rounded_up(bound: float) -> float:
    """To one digit, so that the last bits of a machine's arithmetic seldom change the file."""
    if bound < 1e-300:
        return 1e-300 * (bound > 0)
    exponent = math.floor(math.log10(bound))
    return float(f"{math.ceil(bound / 10**exponent * 1.0001)}e{exponent}")
