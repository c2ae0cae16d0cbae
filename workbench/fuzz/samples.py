"""From an op and some choices to a valid sample of it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from workbench.cases.generated import our_fault, recipes
from workbench.cases.node_case import Draft
from workbench.dtypes import DType
from workbench.errors import WorkbenchError
from workbench.files import BUILTIN_ROOT, shown
from workbench.fuzz.vary_samples import varied_sample
from workbench.graph.bind_sample import place
from workbench.graph.graph import FedGraph
from workbench.kit.choices import Choices, RejectedError, rejecting
from workbench.kit.pick import Pick, Surroundings
from workbench.kit.registry import Generator, Recipe
from workbench.kit.sample import Sample
from workbench.oracle.loader import load_marked, location, own_marks, reference_kernels
from workbench.project.catalogue import Op
from workbench.project.project import Project
from workbench.project.schema import Schema
from workbench.stub_functions import is_stub

_BUILTIN = BUILTIN_ROOT / "test_graphs"


@dataclass(frozen=True)
class Sources:
    """Where an op's random nodes come from."""

    generators: list[Generator]
    recipes: list[Recipe]
    #: The versions that have a kernel, the plainest first, each with its dtypes. Empty if the op cannot be fuzzed.
    dtypes: dict[Schema, list[DType]]


_sources: dict[tuple[Path, Op], Sources] = {}


def sources(project: Project, op: Op) -> Sources:
    if (found := _sources.get((project.root, op))) is None:
        marked = load_marked(project, "test_graphs/generators", Generator, op.name)
        generators = [each for each in marked if each.op == op.name]
        written = [each for each in recipes(project, op.name) if not is_stub(each.function)]
        varies = next(filter(None, [each.varies for each in generators] + [each.varies for each in written]), None)
        kernels = {schema: reference_kernels(project).at(op.name, schema.version) for schema in op.live_schemas}
        schemas = [s for s, kernel in kernels.items() if kernel and not is_stub(kernel.function)]
        schemas.sort(key=lambda schema: (schema.version > project.profile.opsets[-1], -schema.version))
        dtypes = {schema: schema.dtypes(varies) for schema in schemas if generators or written}
        found = _sources[project.root, op] = Sources(generators, written, dtypes)
    return found


def stray_generators(project: Project) -> Iterator[str]:
    """A warning for each of the project's generators that would never be run."""
    for each in own_marks(project, "test_graphs/generators", Generator):
        if each.op not in project.catalogue:
            yield f"{_place_of(each.function)}: this generator is not used, since there is no op {each.op}."


def draw_sample(
    project: Project, op: Op, schema: Schema, dtype: DType, choices: Choices, around: Surroundings
) -> FedGraph:
    """A node with run-time inputs, from a generator or else from a recipe. Raises RejectedError.

    It has not been run, and its kernel may yet refuse one that was varied from a recipe.
    """
    own = sources(project, op)
    try:
        if own.generators:
            return generate(project, op, schema, dtype, choices, around).graph()
    except WorkbenchError as error:
        if not all(_is_builtin(each.function) for each in own.generators):
            raise
        raise RejectedError(str(error)) from None  # the user cannot mend it, and should not lose the run to it
    with rejecting():
        bound = varied_sample(project, choices.among(own.recipes), op, schema, dtype, choices, around.anchor)
        graph = Draft(project, op, schema, dtype, Sample("varied"), bound).graph()
    if problem := graph.invalidity():
        raise RejectedError(problem)
    return graph


def generate(
    project: Project, op: Op, schema: Schema, dtype: DType, choices: Choices, around: Surroundings | None = None
) -> Draft:
    """A node from one of the op's generators. Raises RejectedError when the choices lead to none."""
    own = sources(project, op).generators
    function = choices.among(own).function
    pick = Pick(op.name, schema.version, dtype, schema.allowed, choices, _names(schema), around or Surroundings())
    placed = None
    what = f"the generator for {op.name}-{schema.version} with {dtype}"
    with our_fault(project, what), suppress(RejectedError), np.errstate(all="ignore"):
        sample = function(pick)
        if not isinstance(sample, Sample):
            kind = type(sample).__name__
            raise WorkbenchError(f"{_place_of(function)}: a generator must return one Sample, not a {kind}.")
        placed = None if sample.dispute else place(sample, op, schema)
    if placed is None:
        raise RejectedError(f"{what} gave no sample that this version can express")
    draft = Draft(project, op, schema, dtype, sample, placed)
    # The built-in generators are tested for this, so that drawing from them need not pay for it.
    if not _is_builtin(function) and (problem := draft.graph().invalidity()):
        raise RejectedError(problem)
    return draft


def _is_builtin(function: Callable[..., Sample]) -> bool:
    return location(function)[0].is_relative_to(_BUILTIN)


def _place_of(function: Callable[..., Sample]) -> str:
    file, line = location(function)
    return f"{shown(file)}:{line}"


@cache
def _names(schema: Schema) -> frozenset[str]:
    return frozenset([*schema.attributes, *(parameter.name for parameter in (*schema.inputs, *schema.outputs))])
