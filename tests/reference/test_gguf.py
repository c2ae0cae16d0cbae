import numpy as np
import pytest
from onnx.reference import ReferenceEvaluator

from reference.gguf import FORMATS
from tests.reference.nodes import node


@pytest.mark.parametrize("name", FORMATS)
def test_every_byte_in_every_place_decodes_as_in_onnx_reference(name):
    """That includes the scales that stand for zero, are subnormal, or are beyond float32."""
    size, elements = FORMATS[name].layout.itemsize, FORMATS[name].elements
    blocks = np.random.default_rng(0).permuted(np.tile(np.arange(256, dtype=np.uint8), (size, 1)), axis=1).T
    graph = node("DequantizePacked", blocks.ravel(), format=name, shape=[256, elements])
    with np.errstate(all="ignore"):
        [expected] = ReferenceEvaluator(graph.model()).run(None, graph.values)
    np.testing.assert_array_equal(graph.run()[0], expected, strict=True)
