"""Exactly which answers an ambiguity or a leeway allows. One that allowed too much would hide faults.

Readings are joined by "or", and their outputs by ";". An output is "=" if it must be the kernel's. Otherwise each
element is "." for the kernel's value, "*" for any, or its values joined by "|". Another shape stands in front.
"""

import numpy as np
import pytest

from tests.reference.nodes import op_of
from tests.reference.open_answers.arithmetic import CASTS, INTEGERS, NOT_FINITE
from tests.reference.open_answers.common import ANY, CLEAR, INVALID
from tests.reference.open_answers.interpolation import INTERPOLATION
from tests.reference.open_answers.layers import LAYERS
from tests.reference.open_answers.leeways import LEEWAYS
from tests.reference.open_answers.models import MODELS
from tests.reference.open_answers.movement import MOVEMENT, TEXT_AND_IMAGES
from tests.reference.open_answers.windows import WINDOWS
from workbench.judge.provenance import Provenance

DISPUTES = [*INTEGERS, *NOT_FINITE, *CASTS, *WINDOWS, *INTERPOLATION, *LAYERS, *MOVEMENT, *TEXT_AND_IMAGES, *MODELS]


def spelled(values):
    if isinstance(values[0], str):
        return "|".join(sorted(set(map(repr, values))))
    numbers = np.unique(np.array(values, np.float64)) + 0.0
    return "|".join(dict.fromkeys(f"{x:.0f}" if x.is_integer() else f"{x:.5g}" for x in numbers))


def described(leeway, ours):
    if leeway is None:
        return "="
    value, is_alike = leeway.value, leeway.value.shape == ours.shape
    words = []
    for at, is_free in np.ndenumerate(np.broadcast_to(leeway.free, value.shape)):
        word = "*" if is_free else spelled([y[at] for y in (value, *leeway.choices)])
        words.append("." if is_alike and word == spelled([ours[at]]) else word)
    if not is_alike:
        return " ".join([str(list(value.shape)).replace(" ", ""), *words])
    return "=" if set(words) <= {"."} else " ".join(words)


def readings(graph):
    ours = Provenance(graph, {})
    if not ours.disputes:
        return CLEAR
    [dispute] = ours.disputes.values()
    if dispute.readings[0][0].any_shape:
        return INVALID if dispute.may_be_invalid else ANY
    return " or ".join(" ; ".join(map(described, reading, ours.outputs)) for reading in dispute.readings)


@pytest.mark.parametrize(("graph", "allowed"), DISPUTES, ids=op_of)
def test_the_readings_of_a_node(graph, allowed):
    graph.solve()  # this raises for a node that the kernel refuses, which would look clear
    assert readings(graph) == allowed


@pytest.mark.parametrize(("graph", "allowed"), LEEWAYS, ids=op_of)
def test_the_right_answers_of_a_node(graph, allowed):
    leeways = Provenance(graph, {}).leeways
    assert " ; ".join(map(described, map(leeways.get, graph.outputs), graph.run())) == allowed
