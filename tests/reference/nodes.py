"""Graphs of one node, written in a line."""

import numpy as np
from onnx import helper, numpy_helper

from workbench.files import BUILTIN_ROOT
from workbench.graph.graph import FedGraph
from workbench.judge.judge import judge
from workbench.project.project import load_project

PROJECT = load_project(BUILTIN_ROOT)


def node(op, *inputs, outputs=1, **attributes):
    """`op` is "Pad-18", or "Pad" for the newest version. An input or an attribute that is None is left out."""
    name, _, opset = op.partition("-")
    schema = PROJECT.catalogue[name].schemas[-1]
    names, results = ["" if x is None else f"x{i}" for i, x in enumerate(inputs)], [f"y{i}" for i in range(outputs)]
    attributes = {key: numpy_helper.from_array(x) if isinstance(x, np.ndarray) else x for key, x in attributes.items()}
    proto = helper.make_node(schema.name, names, results, domain=schema.domain, **attributes)
    values = {name: _read_only(x) for name, x in zip(names, inputs, strict=True) if name}
    return FedGraph(PROJECT, [proto], {schema.domain: int(opset or schema.version)}, values, results)


def _read_only(x):
    """A kernel that wrote to its input would change what the backend is given."""
    if isinstance(x, np.ndarray):
        x = x.view()
        x.flags.writeable = False
    return x


def accepts(graph, *answer):
    """Whether the judge passes these outputs. Those that are None, or left out at the end, are the kernel's."""
    case = graph.case()
    given = [*answer, *[None] * len(case.expected)]
    answer = [ours if y is None else y for y, ours in zip(given, case.expected, strict=False)]
    return judge(PROJECT, case, answer, graph).verdict == "pass"


def op_of(value):
    """The id of a test's parameter."""
    return value.nodes[0].op_type if isinstance(value, FedGraph) else ""
