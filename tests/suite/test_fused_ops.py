"""A fused or quantized op allows whatever its parts allow, in tolerance and in ambiguity."""

from dataclasses import replace

import numpy as np
import pytest

from tests.reference.nodes import PROJECT
from workbench.cases.generated import drafts, provable
from workbench.graph.edits.bodies import function_body
from workbench.judge import fused
from workbench.judge.compare import compare
from workbench.judge.judge import judge, other_choices
from workbench.judge.provenance import Provenance
from workbench.kit import ACCUMULATED
from workbench.kit.tolerance import allowance
from workbench.oracle.facts import facts_of
from workbench.oracle.interpreter import BAD_VALUES

NEWEST = {name: PROJECT.catalogue[name].live_schemas[-1] for name in provable(PROJECT)}
WITH_PARTS = [name for name in NEWEST if name in fused.definitions()]
WITH_BODY = [name for name, schema in NEWEST.items() if schema.is_function and not facts_of(PROJECT, name).is_random]
MAX_SAMPLES = 6


def graphs(name):
    """An op's samples, and the first of them with large values and with values that are not finite."""
    found = [draft.graph() for draft in next(drafts(PROJECT, PROJECT.catalogue[name], NEWEST[name]))]
    yield from found if name in WITH_PARTS else found[:MAX_SAMPLES]
    formal, x = next(iter(found[0].values.items()))
    if getattr(x, "dtype", None) == np.float32 and x.size > 2:
        yield found[0].fed({formal: x * np.float32(50)})
        for special in (np.nan, np.inf, -np.inf):
            yield found[0].fed({formal: np.where(np.arange(x.size).reshape(x.shape) == 1, np.float32(special), x)})


def with_body(graph):
    """The node as a call of the standard's body, whether or not the judge would open it."""
    functions = []
    graph.run(
        lambda step: (
            step.path
            or functions.append(function_body(step.node, step.schema, step.opsets[step.schema.domain], step.inputs)),
            step.run(),
        )[1]
    )
    [function] = functions
    function.domain, function.name = "test", "Body"
    return replace(graph, nodes=[fused._calling(function, graph.nodes[0])], functions=functions)


def erring(sign):
    """A hook under which every node is off by half its tolerance, except where its result is a round number."""

    def hook(step):
        outputs = step.run()
        tolerance = step.tolerance(outputs)
        return [
            np.asarray(
                y + sign * (y * 16 % 1 != 0) * np.nan_to_num(allowance(y, tolerance, step.inputs), posinf=0) / 2,
                y.dtype,
            )
            if getattr(y, "dtype", None) == np.float32
            else y
            for y in outputs
        ]

    return hook


def answers(graph, rounds):
    """What a backend may give for a graph: with errors within each node's tolerance, and under each reading."""
    ours = Provenance(graph, {})
    if rounds:
        yield from (graph.run(erring(sign)) for sign in (1, -1))
    for choice in other_choices(ours, sorted(ours.disputes)):
        other = Provenance(graph, choice)
        yield other.outputs
        for index, name in enumerate(graph.outputs):
            for y in other.leeways[name].choices if name in other.leeways else ():
                yield [*other.outputs[:index], y, *other.outputs[index + 1 :]]


def faults(graph, written_out, rounds=True):
    case = graph.case()
    rulings = (judge(PROJECT, case, answer, graph) for answer in answers(written_out, rounds))
    return [ruling.detail for ruling in rulings if ruling.is_fault]


@pytest.mark.parametrize("name", WITH_PARTS)
def test_an_op_allows_what_its_declared_parts_allow(name):
    opened = 0
    for graph in graphs(name):
        with np.errstate(all="ignore"):
            if written_out := next(fused.in_parts(graph), None):
                opened += 1
                assert not judge(PROJECT, graph.case(), written_out.run(), graph).is_fault
                assert faults(graph, written_out) == []
    assert opened


@pytest.mark.parametrize("name", WITH_PARTS)
def test_declared_parts_give_what_the_kernel_gives(name):
    """Or a mistake in them would excuse the same mistake in a backend. A quantized result may tip by one step."""
    for graph in graphs(name):
        with np.errstate(all="ignore"):
            for written_out in fused.in_parts(graph):
                if not written_out.solve().dispute:
                    for theirs, ours in zip(written_out.run(), graph.run(), strict=True):
                        tips = ours.dtype.itemsize == 1 and np.abs(theirs.astype(int) - ours).max(initial=0) <= 1
                        assert tips or compare("", theirs, ours, ACCUMULATED) is None


@pytest.mark.parametrize("name", WITH_BODY)
def test_an_op_allows_what_its_function_body_allows_where_that_follows_the_text(name):
    for graph in graphs(name):
        with np.errstate(all="ignore"):
            try:
                body = with_body(graph)
                theirs, dispute = body.solve()
            except BAD_VALUES:
                continue
            if not any(compare("", *pair, ACCUMULATED) for pair in zip(theirs, graph.run(), strict=True)):
                assert faults(graph, body, rounds=not (dispute or facts_of(PROJECT, name).has_loose_body)) == []


def test_every_op_of_onnxruntime_that_fuses_a_function_or_requantizes_has_parts():
    names = [name for name in NEWEST if any(word in name for word in ("Gelu", "QLinear", "QGemm", "Fused"))]
    # These only multiply, or move codes to another scale, and have the tolerance of their one part that rounds.
    assert {name.rpartition(".")[2] for name in names if name not in (*WITH_PARTS, *WITH_BODY)} == {
        "FusedMatMul",
        "QLinearConcat",
        "QLinearWhere",
    }
