import numpy as np
import onnx
import pytest

from workbench.graph.load import graph_from
from workbench.judge.judge import judge


class Question:
    """A graph in ONNX text, whose outputs are the names that start with y."""

    def __init__(self, project, body, opset, values):
        others = "".join(f', "{domain}": 1' for domain in ("com.microsoft", "ai.onnx.ml", "my") if f"{domain}." in body)
        model = onnx.parser.parse_model(f'<ir_version: 9, opset_import: ["": {opset}{others}]> g () => () {{ {body} }}')
        for name in sorted({name for node in model.graph.node for name in node.output if name.startswith("y")}):
            model.graph.output.add(name=name)
        self.project, self.graph = project, graph_from(project, model, {n: np.asarray(x) for n, x in values.items()})
        self.case = self.graph.case()
        self.expected = list(self.case.expected)

    def ruling(self, *actual):
        return judge(self.project, self.case, [np.asarray(y) if isinstance(y, np.generic) else y for y in actual])

    def verdict(self, *actual):
        ruling = self.ruling(*actual)
        return "disputed" if ruling.dispute and ruling.verdict.is_fault else str(ruling.verdict)


@pytest.fixture(scope="session")
def ask(project):
    return lambda body, opset=18, project=project, **values: Question(project, body, opset, values)
