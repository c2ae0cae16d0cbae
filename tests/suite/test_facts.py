"""What a kernel declares about its op is what the kernel does on the op's samples."""

from contextlib import suppress
from functools import cache, cached_property

import numpy as np
import pytest

from tests.reference.nodes import PROJECT
from workbench.cases.generated import drafts, provable
from workbench.dtypes import dtype_of
from workbench.kit import Flow, mismatch
from workbench.oracle.facts import facts_of, is_setting, sketch_of
from workbench.oracle.interpreter import BAD_VALUES
from workbench.oracle.loader import reference_kernels

MAX_ELEMENTS = 400


def versions_by_kernel(name):
    """The newest version that each of an op's kernels serves."""
    kernels = reference_kernels(PROJECT)
    return {kernel.since: s for s in PROJECT.catalogue[name].live_schemas if (kernel := kernels.at(name, s.version))}


SCHEMAS = {f"{name}-{s.version}": s for name in provable(PROJECT) for s in versions_by_kernel(name).values()}

#: Their samples show a flow that does not hold for every node.
LOOKS_SIMPLER = {
    "FeatureVectorizer": "it pads with zeros",
    "Optional": "it makes a container",
    "OptionalGetElement": "it takes a container",
    "OptionalHasElement": "it takes a container",
    "PRelu": "before opset 7, a list of slopes has one for each channel",
}


class Trial:
    """One sample, which can be run with other data."""

    def __init__(self, draft):
        self.draft, self.outputs = draft, list(draft.expected)
        inputs = [(index, name) for index, name in enumerate(draft.placed.inputs) if name]
        self.data = {name: draft.inputs[name] for index, name in inputs if not is_setting(PROJECT, draft.schema, index)}
        facts = facts_of(PROJECT, draft.op.name)
        if facts.is_cast or (facts.flow is Flow.ELEMENTWISE and facts.axes):  # their other inputs do not broadcast
            self.data = dict(list(self.data.items())[:1])

    @property
    def is_usable(self):
        values = [*self.data.values(), *self.outputs]
        return self.data and all(isinstance(x, np.ndarray) and 0 < x.size <= MAX_ELEMENTS for x in values)

    def run(self, **values):
        return self.draft.graph().fed(values).run()

    @cached_property
    def changes(self):
        return list(self._changes())

    def _changes(self):
        """Each gives an input, which of its elements were changed, and the outputs that follow."""
        for name, x in self.data.items():
            random = np.random.default_rng(0)
            for chosen in (random.random(x.shape) < share for share in (0.2, 0.6, 1)):
                for other in (np.roll(x, 1), np.full_like(x, "" if x.dtype == object else 0)):
                    with suppress(*BAD_VALUES):
                        yield name, chosen, self.run(**{name: np.where(chosen, other, x)})

    def flows(self):
        """The flows that this sample does not contradict."""
        found, changes = set(), self.changes
        if self.is_data_shaped():
            return found
        if not any(mismatch(a, b) for *_, ys in changes for a, b in zip(ys, self.outputs, strict=True)):
            found.add(Flow.SHAPE)
        with suppress(ValueError):
            shape = np.broadcast_shapes(*(x.shape for x in self.data.values()))
            if all(y.shape == shape for y in self.outputs) and not any(
                mismatch(np.where(chosen, b, a), b)
                for _, chosen, ys in changes
                for a, b in zip(ys, self.outputs, strict=True)
            ):
                found.add(Flow.ELEMENTWISE)
        return found | self.moves()

    def moves(self):
        """With each element's number as its data, a kernel that only moves elements tells where each came from."""
        if len({x.dtype for x in (*self.data.values(), *self.outputs)}) > 1:
            return set()
        pool = np.concatenate([x.ravel() for x in self.data.values()])
        starts = np.cumsum([1, *(x.size for x in self.data.values())])
        numbers = {
            n: start + np.arange(x.size).reshape(x.shape)
            for (n, x), start in zip(self.data.items(), starts, strict=False)
        }
        with suppress(TypeError, *BAD_VALUES), np.errstate(invalid="ignore"):
            sources = [y.astype(int) - 1 for y in self.run(**numbers)]
            pairs = zip(sources, self.outputs, strict=True)
            if all(
                at.shape == y.shape and at.min() >= 0 and not mismatch(pool[at.ravel()], y.ravel()) for at, y in pairs
            ):
                is_in_order = len(self.data) == 1 and np.array_equal(sources[0].ravel(), np.arange(pool.size))
                return {Flow.MOVES, Flow.RESHAPES} if is_in_order else {Flow.MOVES}
        return set()

    def is_data_shaped(self):
        return any(np.shape(a) != b.shape for *_, ys in self.changes for a, b in zip(ys, self.outputs, strict=True))


@cache
def samples(unit):
    schema = SCHEMAS[unit]
    return next(drafts(PROJECT, PROJECT.catalogue[schema.op], schema), [])


@cache
def trials(unit):
    """Before opset 7, `axis` lines up operands in a way of its own, which the judge knows."""
    found = (Trial(draft) for draft in samples(unit) if "broadcast" not in draft.placed.attributes)
    return [each for each in found if each.is_usable and not each.draft.dispute]


@pytest.mark.parametrize("unit", SCHEMAS)
def test_the_flow_is_the_simplest_that_every_sample_shows(unit):
    schema = SCHEMAS[unit]
    facts, usable = facts_of(PROJECT, schema.op, schema.version), trials(unit)
    if not usable or facts.is_random or "ratio" in schema.attributes or facts.random_if:
        return
    shown = set(Flow)
    for each in usable:
        shown &= each.flows() if shown else set()
    if facts.flow is Flow.MIXES:
        assert bool(shown) == (schema.op in LOOKS_SIMPLER), shown
    else:
        assert facts.flow in shown
        assert facts.flow is Flow.RESHAPES or Flow.RESHAPES not in shown
    assert facts.is_data_shaped or not any(each.is_data_shaped() for each in usable[:3])


@pytest.mark.parametrize("unit", SCHEMAS)
def test_an_op_is_commutative_if_and_only_if_its_operands_can_be_swapped(unit):
    schema, outcomes = SCHEMAS[unit], []
    facts = facts_of(PROJECT, schema.op, schema.version)
    for each in trials(unit) if facts.flow is Flow.ELEMENTWISE or facts.is_commutative else ():
        if len(each.data) == 2 and len({(x.dtype, x.shape) for x in each.data.values()}) == 1:
            swapped = dict(zip(each.data, reversed(each.data.values()), strict=True))
            outcomes.append(not mismatch(each.run(**swapped)[0], each.outputs[0]))
    assert facts.is_commutative == (bool(outcomes) and all(outcomes))


@pytest.mark.parametrize("unit", SCHEMAS)
def test_an_op_is_random_if_and_only_if_its_seed_matters(unit):
    schema = SCHEMAS[unit]
    facts = facts_of(PROJECT, schema.op, schema.version)
    assert (facts.is_random or bool(facts.random_if)) == bool(
        {"seed", "is_test"} & schema.attributes.keys() and schema.op != "BatchNormalization"
    )


@pytest.mark.parametrize("unit", SCHEMAS)
def test_axes_count_from_either_end_and_stating_an_implied_attribute_changes_nothing(unit):
    schema = SCHEMAS[unit]
    facts = facts_of(PROJECT, schema.op, schema.version)
    for each in trials(unit):
        draft, respellings = each.draft, []
        node = sketch_of(schema, draft.node, draft.inputs)
        rank = each.outputs[0].ndim if facts.output_axes else len(node.shape())
        for name in (*facts.axes, *facts.output_axes):
            if node[name] is not None and np.size(node[name]) and np.min(node[name]) < 0:
                positive = np.mod(node[name], rank)
                respellings.append(
                    {name: np.asarray(positive) if isinstance(node[name], np.ndarray) else positive.tolist()}
                )
        if facts.implied:
            implied = facts.implied(node).items()
            respellings.append({name: v for name, v in implied if name in schema.attributes and node[name] is None})
        for named in respellings:
            [y, *_] = draft.graph().run(lambda step, named=named: step.run(named=named))
            assert (y.shape, mismatch(y, each.outputs[0])) == (each.outputs[0].shape, None), draft.sample.name


@pytest.mark.parametrize("name", provable(PROJECT))
def test_facts_name_only_what_the_op_has(name):
    op = PROJECT.catalogue[name]
    known = {each.name for s in op.schemas for each in (*s.inputs, *s.outputs, *s.attributes.values())}
    for kernel in reference_kernels(PROJECT).of(name):
        f = kernel.facts
        named = {f.random_if, f.sizes, *f.settings, *f.axes, *f.output_axes, *f.dtypes, *f.enumerations, *f.indices}
        named |= {*f.positive, *f.typical, *f.may_be_extreme, *f.may_be_empty}
        assert named - known <= {"", "sizes"}  # Upsample shares the facts of Resize
        assert not f.relatives or name in f.relatives
        assert all(facts_of(PROJECT, other).relatives == f.relatives for other in f.relatives)


@pytest.mark.parametrize("unit", [unit for unit, s in SCHEMAS.items() if facts_of(PROJECT, s.op, s.version).indices])
def test_the_indices_of_the_plainest_sample_stay_below_the_declared_count(unit):
    schema, draft = SCHEMAS[unit], samples(unit)[0]
    node = sketch_of(schema, draft.node, draft.inputs)
    for name, count in facts_of(PROJECT, schema.op, schema.version).indices.items():
        if node[name] is not None and (limit := count(node)):
            assert dtype_of(node[name]).is_integer
            draft.graph().fed({name: np.full_like(node[name], limit - 1)}).run()
