"""A graph that is stored and declared otherwise is the same graph."""

from dataclasses import replace

import numpy as np
import pytest

from workbench.graph.load import graph_of
from workbench.graph.notation import Notation
from workbench.kit import float32, int64


@pytest.mark.parametrize(
    ("notation", "shows"),
    [
        (Notation.EXTERNAL_DATA, lambda graph: all(x.external_data and not x.raw_data for x in graph.initializer)),
        (Notation.TYPED_FIELDS, lambda graph: all(x.int64_data or x.float_data for x in graph.initializer)),
        (Notation.VALUE_INFO, lambda graph: [value.name for value in graph.value_info] == ["inner"]),
        (
            Notation.OUTPUT_AXIS_NAMES,
            lambda graph: all(d.dim_param for d in graph.output[0].type.tensor_type.shape.dim),
        ),
    ],
)
def test_a_notation_shows_in_the_model_and_leaves_the_answer(project, graph, notation, shows):
    plain = graph("inner = Mul(x, w) y = Reshape(inner, s)", x=float32([1, 2, 3]), w=float32(2), s=int64([3, 1]))
    plain = replace(plain, constants=frozenset("ws"), outputs=["y"])
    case = replace(plain, notation=notation).case()
    assert shows(case.model.graph)
    assert not shows(plain.case().model.graph)
    np.testing.assert_equal(graph_of(project, case).run(), [[[2], [4], [6]]])
