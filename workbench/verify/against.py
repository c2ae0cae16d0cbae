"""Comparing a model with the one that it was converted, quantized or rewritten from, on our kernels."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from workbench.cases.user_model.inputs import Feed
from workbench.cases.user_model.model import UserModel
from workbench.dtypes import dtype_of
from workbench.graph.case import Case
from workbench.graph.graph import FedGraph
from workbench.graph.parts import Parts
from workbench.judge.compare import compare
from workbench.kit.tolerance import ACCUMULATED, EXACT
from workbench.kit.values import Value
from workbench.localize.overflow import NARROW_ERROR, is_finite
from workbench.localize.sites import Site, sites_of
from workbench.measure.outcomes import rule
from workbench.oracle.protos import dtypes_in, fed_inputs, reads
from workbench.results.verdicts import Verdict

#: Where nothing was rounded to fewer bits, a value has parted once it is off by this share of its largest element.
WIDE_ERROR = 1e-4


class Parting(NamedTuple):
    site: Site  # in the new model
    value: str
    detail: str


@dataclass(frozen=True)
class Departure:
    """How far a model is from its original."""

    limit: float  # the share of an output's largest element by which it may be off
    errors: Mapping[str, float]  # that share, for each output. It is infinite where no number can say it.
    agrees: bool
    first: Parting | None  # the first value that both models have and that differs, on the way to an output that does

    def as_json(self) -> dict[str, Any]:
        first = self.first
        return {
            "agrees": self.agrees,
            "limit": self.limit,
            "errors": {name: error if np.isfinite(error) else None for name, error in self.errors.items()},
            "first": first
            and {"name": first.site.name, "op": first.site.op, "value": first.value, "detail": first.detail},
        }


def departure(model: UserModel, original: UserModel, fed: Feed) -> Departure:
    """Inputs and outputs are paired by their names, or in order if those differ. Inner values are paired by name."""
    new, old = model.graph(fed.values), original.graph(_inputs_for(original, fed))
    if len(new.outputs) != len(old.outputs):
        raise original.error(f"has {len(old.outputs)} outputs, and the model has {len(new.outputs)}.")
    try:
        ours, theirs = Parts(new).values, Parts(old).values
    except NotImplementedError as error:
        raise model.error(f"cannot be compared with its original: {error}.") from None
    paired = new.outputs if set(new.outputs) == set(old.outputs) else old.outputs
    theirs |= {name: theirs[other] for name, other in zip(new.outputs, paired, strict=True)}
    is_narrowed = _narrow_dtypes(ours) - _narrow_dtypes(theirs) or _narrow_dtypes(theirs) - _narrow_dtypes(ours)
    limit = NARROW_ERROR if is_narrowed else WIDE_ERROR
    errors = {name: _error(ours[name], theirs[name]) for name in new.outputs}
    if is_narrowed:
        agrees = max(errors.values()) <= limit
    else:
        old = old.giving(paired)
        case = Case("the original", "", old.skeleton, {}, [theirs[name] for name in new.outputs])
        agrees = rule(old.project, case, [ours[name] for name in new.outputs], old).verdict is not Verdict.WRONG
    worst = [name for name, error in errors.items() if error > limit or error == max(errors.values())]
    return Departure(limit, errors, agrees, None if agrees else _first_parting(new, worst, ours, theirs, limit))


def _inputs_for(original: UserModel, fed: Feed) -> dict[str, Value]:
    declared = {value.name: value.type.tensor_type.elem_type for value in fed_inputs(original.skeleton.graph)}
    if not declared.keys() <= fed.values.keys() and len(declared) != len(fed.values):
        raise original.error(f"has the inputs {', '.join(declared)}, and the model has {', '.join(fed.values)}.")
    values = (
        fed.values if declared.keys() <= fed.values.keys() else dict(zip(declared, fed.values.values(), strict=True))
    )
    return {
        name: x.astype(dtype_of(code).numpy) if isinstance(x := values[name], np.ndarray) and code else x
        for name, code in declared.items()
    }


def _narrow_dtypes(values: Mapping[str, Value]) -> set[str]:
    return {
        dtype.name
        for dtype in dtypes_in(list(values.values()))
        if dtype.bits <= 16 and (dtype.is_float or dtype.is_integer)
    }


def _error(x: Value, original: Value) -> float:
    if not (isinstance(x, np.ndarray) and isinstance(original, np.ndarray) and dtype_of(original).is_float):
        return np.inf if compare("", x, original, EXACT if isinstance(x, np.ndarray) else ACCUMULATED) else 0.0
    if x.shape != original.shape or not dtype_of(x).is_float:
        return np.inf
    # A mask holds the lowest number of whichever dtype it has.
    is_mask = (x <= -dtype_of(x).max / 8) & (original <= -1e4)
    ours, theirs = (np.where(is_mask | ~np.isfinite(original), 0, each.astype(np.float64)) for each in (x, original))
    if not is_finite([ours]):
        return np.inf
    return float(np.abs(ours - theirs).max(initial=0) / max(np.abs(theirs).max(initial=0), 1e-30))


def _first_parting(
    new: FedGraph, outputs: list[str], ours: Mapping[str, Value], theirs: Mapping[str, Value], limit: float
) -> Parting | None:
    """Two exports may use one name for unlike things, so a value counts only if its difference reaches an output."""

    def is_alike(name: str) -> bool:
        x, other = ours.get(name), theirs.get(name)
        return (
            isinstance(x, np.ndarray)
            and isinstance(other, np.ndarray)
            and x.shape == other.shape
            and dtype_of(x).kind == dtype_of(other).kind
        )

    suspects, found = set(outputs), None
    for site in reversed(sites_of(new.nodes)):
        for name in suspects.intersection(site.node.output):
            is_compared = name in outputs or is_alike(name)
            if is_compared and (error := _error(ours[name], theirs[name])) > (0 if name in outputs else limit):
                off = (
                    f"off by {error:.3g} times its largest element"
                    if np.isfinite(error)
                    else "not finite, or unlike the original's"
                )
                found = Parting(site, name, f"{name} is {off}")
            elif is_compared:
                continue
            suspects.update(reads(site.node))
    return found
