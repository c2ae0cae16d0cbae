"""Which cases a project has written itself, and which built-in samples those replace."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache

from workbench.cases.features import features
from workbench.cases.generated import UnwrittenError, deep_drafts, our_fault, recipes
from workbench.cases.patterns import patterns
from workbench.cases.run_recipe import drawn
from workbench.files import BUILTIN_ROOT
from workbench.kit.draw import Draw, Stream
from workbench.kit.registry import DeepRecipe, Recipe
from workbench.oracle.loader import is_own, own_marks
from workbench.project.project import Project
from workbench.results.verdicts import FOLDER, MODEL, CaseId


def own_case_test(project: Project) -> Callable[[CaseId], bool]:
    """Whether a case comes from the project's folders, and so cannot have arrived with an upgrade of the workbench."""
    samples = cache(lambda op: _sample_names(project, op, own=True))

    def is_own_case(case: CaseId) -> bool:
        if case.op in project.catalogue:
            return case.sample.partition("+")[0] in samples(case.op)
        if case.op.startswith(MODEL):
            return case.op.removeprefix(MODEL) in project.own_models
        source = patterns(project).get(case.op) or features(project).get(case.op)
        return case.op.startswith(FOLDER) or bool(source and is_own(project, source.function))

    return is_own_case


def replaced_samples(project: Project) -> Iterator[str]:
    """The project's samples that take the place of built-in ones, as `Trilu/upper`."""
    if project.root == BUILTIN_ROOT:
        return
    ops = {recipe.op for recipe in own_marks(project, "test_graphs/recipes", Recipe)}
    ops |= {recipe.op for recipe in own_marks(project, "test_graphs/recipes", DeepRecipe)}
    for op in sorted(ops):
        if op in project.catalogue:
            both = _sample_names(project, op, own=True) & _sample_names(project, op, own=False)
            yield from (f"{op}/{name}" for name in sorted(both))


def _sample_names(project: Project, op: str, own: bool) -> set[str]:
    def is_chosen(recipe: Recipe | DeepRecipe) -> bool:
        return is_own(project, recipe.function) == own

    found, names = recipes(project, op), set[str]()
    for schema in project.catalogue[op].live_schemas if found else ():
        with suppress(UnwrittenError):
            names.update(draft.sample.name for draft in deep_drafts(project, project.catalogue[op], schema, is_chosen))
        for dtype in schema.dtypes(found[0].varies):
            draw = Draw(op, schema.version, dtype, schema.allowed, Stream())
            with suppress(UnwrittenError), our_fault(project, f"the recipe for {op}-{schema.version} with {dtype}"):
                names.update(sample.name for each in filter(is_chosen, found) for sample in drawn(each.function, draw))
    return names
