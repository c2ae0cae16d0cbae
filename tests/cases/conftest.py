import numpy as np
import onnx
import pytest

from workbench.cases.load_graph import graph_from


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
