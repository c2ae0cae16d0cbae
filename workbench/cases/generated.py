"""The generated suite: which versions, dtypes and forms each sample is tried in."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain

from workbench.cases.cache import CaseCache, builtin_fingerprint, subject_of
from workbench.cases.deep import bind_deep_samples, deep_recipes, subnormal_recipes
from workbench.cases.node_case import Draft
from workbench.cases.run_recipe import drawn
from workbench.dtypes import DType
from workbench.errors import WorkbenchError, describe
from workbench.files import BUILTIN_ROOT
from workbench.graph.bind_sample import place
from workbench.graph.case import Case
from workbench.graph.edges import edge_traits
from workbench.kit.draw import Draw, Stream
from workbench.kit.registry import DeepRecipe, Recipe
from workbench.kit.sample import Sample
from workbench.oracle.loader import ambiguities, load_marked, reference_kernels
from workbench.oracle.protos import model_nodes
from workbench.project.catalogue import Op
from workbench.project.project import Project
from workbench.project.schema import UNCHECKED, Schema, is_unchecked, op_name
from workbench.results.status import is_inside
from workbench.results.verdicts import CONST, FEATURE, PATTERN, RUNTIME, SUBJECT_KINDS, SYMBOLIC, CaseId
from workbench.store import Store, prune

OLDEST_OPSET_IN_USE = 13

_STREAM = Stream()


class UnwrittenError(WorkbenchError):
    """An op's reference kernel or recipe is a stub or too old for this version, so nothing can judge a backend."""


def recipes(project: Project, op: str) -> list[Recipe]:
    """A project's recipe adds its samples to the built-in ones, and replaces those of the same name."""
    return [recipe for recipe in load_marked(project, "test_graphs/recipes", Recipe, op) if recipe.op == op]


def is_provable(project: Project, op: str) -> bool:
    return op in reference_kernels(project) and bool(recipes(project, op))


def provable(project: Project) -> list[str]:
    """The ops that have both a kernel and a recipe."""
    return [op.name for op in project.catalogue.every_op if is_provable(project, op.name)]


def _is_too_new(project: Project, schema: Schema) -> bool:
    return is_unchecked(schema.domain, schema.version) and not reference_kernels(project).at(schema.op, schema.version)


def drafts(
    project: Project, op: Op, schema: Schema, wanted: Callable[[Sample, DType], bool] = lambda *_: True
) -> Iterator[list[Draft]]:
    """The samples that a version can express, a list for each dtype from the lead on: the first, and any `wanted`."""
    own = [] if _is_too_new(project, schema) else recipes(project, op.name)
    likely: dict[Recipe, list[str]] = {}
    for dtype in schema.dtypes(own[0].varies) if own else ():
        draw = Draw(op.name, schema.version, dtype, schema.allowed, _STREAM)
        found: dict[str, Draft] = {}
        with our_fault(project, f"the recipe for {op.name}-{schema.version} with {dtype}"):
            for recipe in own:
                samples = drawn(recipe.function, draw, likely.get(recipe, ()))
                likely[recipe] = [sample.name for sample in samples]
                for sample in samples:
                    is_kept = not found or sample.name in found or wanted(sample, dtype)
                    if is_kept and (placed := place(sample, op, schema)):
                        found[sample.name] = Draft(project, op, schema, dtype, sample, placed, own[0].settings_only)
        if found:
            yield list(found.values())


def deep_drafts(
    project: Project, op: Op, schema: Schema, wanted: Callable[[DeepRecipe], bool] = lambda _: True
) -> list[Draft]:
    """The deep samples that run in this version. A later recipe's sample replaces an earlier one of the same name."""
    if _is_too_new(project, schema) or not (own := recipes(project, op.name)):
        return []
    with our_fault(project, f"the deep recipe for {op.name}-{schema.version}"):
        every = [*subnormal_recipes(project, op, own[0]), *deep_recipes(project, op.name)]
        found = bind_deep_samples(project, op, schema, own[0], filter(wanted, every))
        return list({draft.id(RUNTIME): draft for draft in found}.values())


def sample_disputes(project: Project, op: Op) -> dict[str, str]:
    """The names of an op's samples, newest version first and deep ones last, each with why it is disputed if it is."""
    found: dict[str, str] = {}
    schemas = op.live_schemas[::-1]
    ordinary = (draft for schema in schemas for draft, _ in _plan_of_recipes(project, op, schema))
    deep = (draft for schema in schemas for draft in deep_drafts(project, op, schema))
    with suppress(UnwrittenError), our_fault(project, f"the reference kernel for {op.name}"):
        for draft in chain(ordinary, deep):
            found[draft.sample.name] = found.get(draft.sample.name) or _dispute(draft)
    return found


def _dispute(draft: Draft) -> str:
    """The kernel is run only where a condition may hold."""
    return draft.dispute if ambiguities(draft.project, draft.op.name) else draft.sample.dispute


def plan(project: Project, op: Op, schema: Schema) -> Iterator[tuple[Draft, str]]:
    """The drafts and forms worth running. Deep samples come after the others, and last the one that runs again."""
    taken: dict[CaseId, Draft] = {}
    for draft, form in _plan_of_recipes(project, op, schema):
        taken[draft.id(RUNTIME)] = draft
        yield draft, form
    for draft in deep_drafts(project, op, schema):
        if draft.id(RUNTIME) not in taken:
            forms = (RUNTIME, CONST, SYMBOLIC) if draft.sample.in_symbolic_form else (RUNTIME, CONST)
            yield from ((draft, form) for form in forms if draft.has_form(form))
    if repeated := fullest(list(taken.values())):
        # The history of the symbolic form lacks fixed sizes and other settings, which newer versions can try for it.
        is_minor = len(repeated.inputs) == 1 or max(op.opsets(schema.version), default=0) < OLDEST_OPSET_IN_USE
        is_covered = is_minor and repeated.has_form(SYMBOLIC) and schema != op.live_schemas[-1]
        if not is_covered:
            yield replace(repeated, runs_again=True), RUNTIME


def _plan_of_recipes(project: Project, op: Op, schema: Schema) -> Iterator[tuple[Draft, str]]:
    """The plan without the deep samples.

    Shapes and attributes are mostly handled by code that all dtypes share, so they are tried with the lead dtype and
    with int64. Any other dtype gets the first sample, and the samples that are about dtypes.
    """
    general: set[str] = set()

    def is_wanted(sample: Sample, dtype: DType) -> bool:
        return dtype.name == "int64" or sample.in_every_dtype or sample.name not in general

    for found in drafts(project, op, schema, is_wanted):
        is_lead = not general
        symbolic = next((draft for draft in found if is_lead and draft.has_form(SYMBOLIC)), None)
        general = general or {draft.sample.name for draft in found}
        for draft in found:
            yield draft, RUNTIME
            if (is_lead or draft is found[0] or draft.dtype.name == "int64") and draft.has_form(CONST):
                yield draft, CONST
            if draft is symbolic or (is_lead and draft.sample.in_symbolic_form and draft.has_form(SYMBOLIC)):
                yield draft, SYMBOLIC


def fullest(found: Sequence[Draft]) -> Draft | None:
    """Of the drafts in the first dtype, the first with the most inputs that is no edge case, or else the very first."""
    alike = [draft for draft in found if draft.dtype is found[0].dtype and not draft.sample.stored]
    by_inputs = sorted(alike, key=lambda draft: -len(draft.inputs))
    ordinary = (draft for draft in by_inputs if not (draft.sample.dispute or edge_traits(draft.graph(), ())))
    return next(chain(ordinary, found), None)


def build(draft: Draft, form: str, opset: int | None = None) -> Case:
    with our_fault(draft.project, f"the reference kernel, on {draft.id(form)},"):
        return draft.case(form, opset)


@contextmanager
def our_fault(project: Project, what: str) -> Iterator[None]:
    """An error while making a case stops the run: it must never become a verdict on a backend."""
    try:
        yield
    except WorkbenchError:
        raise
    except Exception as error:
        for root in (project.root, BUILTIN_ROOT):  # a line of the user's says more than one of a kernel that it called
            cause = max((describe(error, root / name) for name in ("reference", "test_graphs")), key=len)
            if cause != describe(error):
                break
        if isinstance(error, NotImplementedError):
            raise UnwrittenError(f"{what} is not written yet: {cause}. Fill in that function first.") from error
        raise WorkbenchError(f"{what} failed: {cause}") from error


@dataclass(frozen=True)
class GeneratedSuite:
    """A unit is one version of one op, or a whole subject of another kind."""

    project: Project
    ops: Sequence[str] = ()  # all, when empty
    is_compact: bool = False

    def units(self) -> list[str]:
        units, profile = [], self.project.profile
        if not (self.ops and self.cache.folder.exists()):  # a few more units make little difference
            prune()
        ops = () if self.ops else (name for name in provable(self.project) if profile.has_op(name) or not profile.only)
        for name in self.ops or (*ops, *self._subjects()):
            if name.startswith(SUBJECT_KINDS):
                units.append(name)
            else:
                units += [f"{name}-{schema.version}" for schema in self.project.catalogue[name].live_schemas]
        return units

    def ids(self, unit: str) -> list[str]:
        """The ids of a unit's cases, if possible without building them."""
        if self.project.profile.only or self.is_compact:  # whether a case is inside shows only once it is built
            return [case.id for case in self.cases(unit, lambda _: True)]
        found: list[str] = []

        def note(case_id: str) -> bool:
            found.append(case_id)
            return False

        with suppress(UnwrittenError):
            list(self.cases(unit, note))
        return found

    def cases(self, unit: str, wanted: Callable[[str], bool]) -> Iterator[Case]:
        if self.is_compact:
            return (case for case in self._compact(unit) if wanted(case.id))
        if not self.project.profile.only:
            return self._cases(unit, wanted)
        if unit.startswith(PATTERN) and not self._needs_only_aims(next(self._build(unit, lambda _: True))):
            return iter(())  # the plain sample comes first, and spares building all its near misses
        found = self._cases(unit, lambda case_id: self._is_inside(case_id) and wanted(case_id))
        return (case for case in found if self._is_inside(case.id, case.uses) and self._needs_only_aims(case))

    def _compact(self, unit: str) -> list[Case]:
        """The choice is made among all the versions of an op, and kept with the cases."""
        from workbench.cases.compact import compact

        name, profile = subject_of(unit), self.project.profile
        store = Store("compact", builtin_fingerprint(), str(profile), profile.only, sorted(profile.ops), not self.ops)
        if self.cache.keeps(name) and (kept := store.load(unit)) is not None:
            return list(kept)
        whole, op = replace(self, is_compact=False), self.project.catalogue.ops.get(name)
        cases = {unit: list(whole.cases(unit, lambda _: True))}
        for other in (f"{name}-{schema.version}" for schema in reversed(op.live_schemas)) if op else ():
            with suppress(UnwrittenError):
                cases[other] = cases.pop(other, []) or list(whole.cases(other, lambda _: True))
        chosen = compact([case for each in cases.values() for case in each], op, profile)
        cases = {key: [case for case in each if case.id in chosen] for key, each in cases.items()}
        for key, each in cases.items() if self.cache.keeps(name) else ():
            store.save(key, each)
        return cases[unit]

    def _subjects(self) -> list[str]:
        from workbench.cases.subjects import subjects  # a quick run of one op is spared that import

        return subjects(self.project)

    def _is_inside(self, case_id: str, uses: Sequence[str] = ()) -> bool:
        """An op that is asked for by name is run although the profile does not list it."""
        parsed, profile = CaseId.parse(case_id), replace(self.project.profile, ops=frozenset())
        return is_inside(profile, self.project.catalogue.ops.get(parsed.op), parsed, uses)

    def _needs_only_aims(self, case: Case) -> bool:
        if self.ops or not case.op.startswith((FEATURE, PATTERN)):
            return True
        if case.op == f"{FEATURE}symbolic-dimensions" and SYMBOLIC not in self.project.profile.forms:
            return False
        calls = {function.name for function in case.model.functions} | {"Constant"}
        nodes = (node for node in model_nodes(case.model) if node.op_type not in calls)
        return all(self.project.profile.has_op(op_name(node.domain, node.op_type)) for node in nodes)

    def _cases(self, unit: str, wanted: Callable[[str], bool]) -> Iterator[Case]:
        return self.cache.cases(unit, wanted, partial(self._build, unit))

    @cached_property
    def cache(self) -> CaseCache:
        return CaseCache(self.project)

    def _build(self, unit: str, wanted: Callable[[str], bool]) -> Iterator[Case]:
        if unit.startswith(SUBJECT_KINDS):
            from workbench.cases.subjects import subject_cases

            with our_fault(self.project, f"the recipe for {unit}"):
                yield from subject_cases(self.project, unit, wanted)
            return
        name, _, version = unit.rpartition("-")
        op = self.project.catalogue[name]
        schema = op.schema_at(int(version))
        if schema and reference_kernels(self.project).at(name, schema.version):
            for draft, form in plan(self.project, op, schema):
                if wanted(str(draft.id(form))):
                    yield build(draft, form)
        elif is_unchecked(op.domain, int(version)):
            raise UnwrittenError(f"{unit} {UNCHECKED}. Upgrade the workbench.")
