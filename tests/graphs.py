"""Fixtures that make small graphs."""

import numpy as np
import onnx
import pytest

from workbench.cases.patterns import build_pattern
from workbench.graph.load import graph_from
from workbench.kit.registry import Pattern


@pytest.fixture(scope="session")
def graph(project):
    """A graph in ONNX text, whose outputs are the names that start with y and whose constants start with w."""

    def parsed(body, opset=18, **values):
        model = onnx.parser.parse_model(f'<ir_version: 9, opset_import: ["": {opset}]> g () => () {{ {body} }}')
        for name in sorted({name for node in model.graph.node for name in node.output if name.startswith("y")}):
            model.graph.output.add(name=name)
        inputs = {name: x for name, x in values.items() if not name.startswith("w")}
        for name in sorted(values.keys() - inputs.keys()):
            model.graph.initializer.append(onnx.numpy_helper.from_array(np.asarray(values[name]), name))
        return graph_from(project, model, inputs)

    return parsed


@pytest.fixture(scope="session")
def parsed(project):
    """A whole graph in ONNX text, with the local functions that follow it, each behind the word FUNCTION."""

    def parse(text, **inputs):
        imports = 'opset_import: ["": 18, "local": 1]'
        text = f"<ir_version: 9, {imports}> {text}".replace("FUNCTION", f'<domain: "local", {imports}>')
        return graph_from(project, onnx.parser.parse_model(text), inputs)

    return parse


@pytest.fixture(scope="session")
def build(project):
    """The graph and the builder of a pattern's function."""

    def built(function, opset=17, dtype="float32", seed="", **choices):
        pattern = Pattern("p", function, (), (), False)
        builder, outputs = build_pattern(project, pattern, opset, dtype, seed=seed, **choices)
        graph = builder.graph(outputs)
        np.testing.assert_equal([builder.values[name] for name in outputs], graph.run())
        return graph, builder

    return built
