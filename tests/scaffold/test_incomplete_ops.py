"""`new-op` for an op that a codebase has in part."""

import re

import pytest

from tests.scaffold.test_codebase_packs import BURN, CODEGEN, IR, ONNX_JL, TESTS

MATRICES_ONLY = """\
import numpy as np
from onnx import numpy_helper

class Prepared:
    def __init__(self, model):
        self.model = model

    def run(self, inputs):
        from onnx.reference import ReferenceEvaluator

        graph = self.model.graph
        named = inputs if isinstance(inputs, dict) else dict(zip([value.name for value in graph.input], inputs))
        if any(x.ndim == 1 for x in [*named.values(), *map(numpy_helper.to_array, graph.initializer)]):
            raise NotImplementedError("vectors")
        return [np.asarray(y) for y in ReferenceEvaluator(self.model).run(None, named)]

def prepare(model, device="CPU", **options):
    return Prepared(model)
"""
KERNEL = """\
from workbench.kit import kernel

@kernel("MatMul")
def mat_mul(a, b):
    if 1 in (a.ndim, b.ndim):
        raise NotImplementedError("vectors")
    return (a @ b).astype(a.dtype)
"""
BURN_WITH_MATMUL = BURN | {
    f"{IR}/ir/node.rs": "    MatMul => matmul::MatMulNode,\n",
    f"{IR}/node/matmul.rs": "\npub struct MatMulNode;\n",
    f"{CODEGEN}/node_codegen.rs": "    MatMul,\n",
    f"{TESTS}/tests/matmul/mod.rs": "use crate::include_models;\n",
}


@pytest.mark.parametrize(
    ("pack", "files", "place", "tests"),
    [
        ("onnx-jl", ONNX_JL, "src/load.jl:8", "test/operators/mat_mul.jl"),
        ("burn", BURN_WITH_MATMUL, f"{IR}/node/matmul.rs:2", f"{TESTS}/tests/matmul/mod.rs"),
    ],
)
def test_it_adds_tests_of_what_fails_and_says_where_the_code_is(
    workbench, lay_out, snapshot, pack, files, place, tests
):
    lay_out({**files, "mine.py": MATRICES_ONLY, "ops.yaml": f"pack: {pack}\nbackends: {{mine: {{module: mine}}}}"})
    before, said = snapshot(), workbench("new-op", "MatMul").stdout
    after = snapshot()
    assert place in said
    assert 1 <= len(re.findall(rb'#\[test\]|    @testset "', after[tests])) == said.count("MatMul-") <= 4
    assert b"vector" in after[tests]
    assert all(after[path] == data for path, data in before.items() if "src/" in path)
    workbench("new-op", "MatMul")
    assert snapshot()[tests] == after[tests]


def test_show_leads_there_in_the_python_pack(workbench, lay_out, tmp_path):
    lay_out({"ops.yaml": "pack: python", "ops/products.py": KERNEL})
    workbench("coverage", "MatMul")
    assert "Add tests for what fails: workbench new-op MatMul" in workbench("show", "MatMul").stdout
    assert "ops/products.py:" in workbench("new-op", "MatMul").stdout
    assert any("vector" in folder.name for folder in tmp_path.glob("test_graphs/MatMul/*"))
