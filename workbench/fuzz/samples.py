"""From an op and some choices to a valid sample of it."""

from functools import cache

from workbench.cases.bind_sample import place
from workbench.cases.generated import our_fault, recipes
from workbench.cases.node_case import Draft
from workbench.dtypes import DType
from workbench.kit.choices import Choices, RejectedError
from workbench.kit.pick import Pick, Surroundings
from workbench.kit.registry import Generator
from workbench.oracle.loader import load_marked
from workbench.project.catalogue import Op
from workbench.project.project import Project
from workbench.project.schema import Schema


def generators(project: Project, op: str) -> list[Generator]:
    """The built-in generators of an op, and then the project's."""
    return [each for each in load_marked(project, "test_graphs/generators", Generator, op) if each.op == op]


def dtypes_of(project: Project, op: Op, schema: Schema) -> list[DType]:
    """The dtypes in which a version is fuzzed, most used first."""
    named = [each.varies for each in generators(project, op.name)] + [each.varies for each in recipes(project, op.name)]
    return schema.dtypes(next(filter(None, named), None))


def generate(
    project: Project, op: Op, schema: Schema, dtype: DType, choices: Choices, around: Surroundings | None = None
) -> Draft:
    """A node from one of the op's generators. Raises RejectedError when the choices lead to none."""
    own = generators(project, op.name)
    function = own[choices.below(len(own))].function
    pick = Pick(op.name, schema.version, dtype, schema.allowed, choices, _names(schema), around or Surroundings())
    placed = None
    with our_fault(project, f"the generator for {op.name}-{schema.version} with {dtype}"):
        try:
            sample = function(pick)
        except RejectedError:
            pass
        else:
            placed = None if sample.dispute else place(sample, op, schema)
    if placed is None:
        raise RejectedError(f"{op.name}-{schema.version} has no such node")
    return Draft(project, op, schema, dtype, sample, placed)


@cache
def _names(schema: Schema) -> frozenset[str]:
    return frozenset([*schema.attributes, *(parameter.name for parameter in (*schema.inputs, *schema.outputs))])
