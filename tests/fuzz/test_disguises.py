"""Forms of a graph that change none of its values."""

import numpy as np
import onnx

from workbench.cases.load_graph import graph_from
from workbench.fuzz.disguises import spelled_out

MODEL = """<ir_version: 8, opset_import: ["": 17]>
g (float[3] x, float low) => (float[3] y) { a = LeakyRelu(x) y = Clip(a, low) }"""


def test_spelling_out_states_defaults_and_blanks_and_keeps_the_answer(project):
    inputs = {"x": np.float32([-300, -1, 2]), "low": np.array(-1, np.float32)}
    graph = graph_from(project, onnx.parser.parse_model(MODEL), inputs)
    spelled = spelled_out(graph)
    assert [each.name for each in spelled.nodes[0].attribute] == ["alpha"]
    assert (list(spelled.nodes[1].input), list(graph.nodes[1].input)) == (["a", "low", ""], ["a", "low"])
    assert not spelled.invalidity()
    assert np.array_equal(spelled.run()[0], graph.run()[0])
