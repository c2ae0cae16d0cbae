"""What must hold of every generator. Set FUZZ_NODES to try more nodes of each op while writing one."""

import os
from contextlib import suppress

import numpy as np
import onnx
import pytest

from workbench.fuzz.samples import generate, sources
from workbench.graph.declarations import check_model
from workbench.kit.choices import Choices, RejectedError
from workbench.kit.registry import Generator
from workbench.oracle.loader import load_marked, reference_kernels
from workbench.oracle.protos import known_sizes
from workbench.project.project import load_project

NODES = int(os.environ.get("FUZZ_NODES", "20"))
OPS = sorted({each.op for each in load_marked(load_project(), "test_graphs/generators", Generator)})
#: onnx's shape inference departs from their text: with ceil_mode, where no window fits, and with negative padding.
MISINFERRED = ("AveragePool", "ConvTranspose", "LpPool", "MaxPool")


def draw(project, name, choices):
    op = project.catalogue[name]
    schemas = [schema for schema in op.live_schemas if reference_kernels(project).at(name, schema.version)]
    schema = schemas[choices.below(len(schemas))]
    dtypes = sources(project, op).dtypes[schema]
    return generate(project, op, schema, dtypes[choices.below(len(dtypes)) if choices.chance(0.5) else 0], choices)


def check(draft):
    """The kernel answers, the model is valid, and shape inference finds no other shape than the kernel's."""
    case = draft.case("const")
    check_model(case.model)
    if case.op in MISINFERRED:
        return
    for output in case.model.graph.output:
        output.ClearField("type")
    inferred = onnx.shape_inference.infer_shapes(case.model).graph.output
    for output, value in zip(inferred, case.expected, strict=True):
        if isinstance(value, np.ndarray) and output.type.tensor_type.HasField("shape"):
            sizes = known_sizes(output.type)
            assert len(sizes) == value.ndim
            assert all(size in (None, real) for size, real in zip(sizes, value.shape, strict=True))


@pytest.mark.parametrize("op", OPS)
def test_a_generator_draws_valid_nodes_that_replay_and_shrink(project, op):
    valid = 0
    for seed in range(NODES):
        choices = Choices(f"{op}/{seed}")
        with suppress(RejectedError):
            check(draft := draw(project, op, choices))
            valid += 1
            if seed % 4 == 0:
                again = draw(project, op, Choices(replay=choices.made))
                assert again.case("const").model == draft.case("const").model
                check(draw(project, op, Choices(replay=[c // 2 if i % 3 else c for i, c in enumerate(choices.made)])))
    assert valid >= NODES / 3
