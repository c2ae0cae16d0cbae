"""Which of an op's cases become test graphs."""

from collections.abc import Iterator
from typing import NamedTuple

from workbench.cases.generated import drafts, plan, recipes
from workbench.cases.node_case import Draft
from workbench.dtypes import DTYPES, DType, dtype_of, dtype_rank
from workbench.errors import WorkbenchError, did_you_mean
from workbench.graph.declarations import opset_for
from workbench.oracle.loader import reference_kernels
from workbench.project.catalogue import Op
from workbench.project.project import Project
from workbench.project.schema import Schema
from workbench.results.verdicts import RUNTIME
from workbench.text import command, some, spans


class NoSuchGraphError(WorkbenchError):
    """An op has no graph at all, or none in the opset, in the dtype or from the exporter that was asked for."""


class Choice(NamedTuple):
    draft: Draft
    form: str
    opset: int


def parse_dtype(name: str) -> DType:
    try:
        return dtype_of(name.lower())
    except ValueError:
        hint = did_you_mean(name, DTYPES) or f" The dtypes are: {', '.join(DTYPES)}."
        raise WorkbenchError(f'unknown dtype "{name}".{hint}') from None


def choose(project: Project, op: Op, *, full: bool, opset: int | None, dtype: str | None) -> Iterator[Choice]:
    """Every case of the suite if `full`, and otherwise each sample of one version once. Raises if there is none."""
    wanted = None if dtype is None else parse_dtype(dtype)
    others: set[str] = set()
    chosen = False
    for schema in _versions(project, op, opset):
        stamp = opset or (opset_for(op, schema) if full else _opset(project, op, schema))
        for draft, form in plan(project, op, schema) if full else _samples(project, op, schema, wanted):
            others.add(draft.dtype.name)
            if wanted in (None, draft.dtype):
                chosen = True
                yield Choice(draft, form, stamp)
        if chosen and not full:
            return
    if not chosen:
        where = f" at opset {opset}" if opset else ""
        if not others:
            raise NoSuchGraphError(f"the recipe for {op.name} has no sample{where}.")
        dtypes = some(sorted(others, key=dtype_rank), 12)
        raise NoSuchGraphError(f"{op.name} has no {wanted} sample{where}. Its dtypes are: {dtypes}.")


def _versions(project: Project, op: Op, opset: int | None) -> list[Schema]:
    """The versions that could serve, best first: the newest within the profile, and then the nearest to it."""
    kernels = reference_kernels(project)
    schemas = [schema for schema in op.live_schemas if kernels.at(op.name, schema.version)]
    if not schemas or not recipes(project, op.name):
        scaffold = command("new-op", op.name, "--reference")
        raise NoSuchGraphError(f"{op.name} has no reference kernel and recipe. `{scaffold}` starts them.")
    if opset is None:
        return sorted(schemas, key=lambda schema: (_distance(project, op, schema), -schema.version))
    if in_force := [schema for schema in schemas if opset in op.opsets(schema.version)]:
        return in_force
    opsets = spans(each for schema in schemas for each in op.opsets(schema.version))
    domain = f" of {op.domain}" if op.domain else ""
    raise NoSuchGraphError(f"{op.name} is not in opset {opset}{domain}. Its opsets are: {opsets}.")


def _distance(project: Project, op: Op, schema: Schema) -> int:
    """How many opsets lie between a version and the profile. The profile does not limit other domains."""
    own, aimed = op.opsets(schema.version), project.profile.opsets
    return 0 if op.domain else max(0, own[0] - aimed[-1], aimed[0] - own[-1])


def _opset(project: Project, op: Op, schema: Schema) -> int:
    within = (opset for opset in op.opsets(schema.version) if not op.domain and opset in project.profile.opsets)
    return next(within, opset_for(op, schema))


def _samples(project: Project, op: Op, schema: Schema, wanted: DType | None) -> Iterator[tuple[Draft, str]]:
    """Each sample once, preferably in a dtype of the profile. With a `wanted` dtype, every draft, to be filtered."""
    by_dtype = sorted(drafts(project, op, schema), key=lambda found: found[0].dtype.name not in project.profile.dtypes)
    seen: set[str] = set()
    for draft in (draft for found in by_dtype for draft in found):
        if wanted or draft.sample.name not in seen:
            seen.add(draft.sample.name)
            yield draft, RUNTIME
