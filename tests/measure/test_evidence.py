import numpy as np
import onnx

from workbench.graph.case import Case
from workbench.measure.evidence import evidence


def test_a_large_tensor_is_also_shown_from_its_first_mismatch_on():
    text = '<ir_version: 10, opset_import: ["" : 21]> g (float[40, 50] x) => (float[40, 50] y) {y = Identity(x)}'
    x = np.arange(2000, dtype=np.float32).reshape(40, 50)
    answer = np.nextafter(x, np.inf)  # rounding, which comes first, is not what made it wrong
    answer[20, 47:] = -1
    shown = evidence(Case("", "Identity", onnx.parser.parse_model(text), {"x": x}, [x]), [answer])
    assert shown.expected[-1] == ("y[20, 47:50]", "float32[3] [1047. 1048. 1049.]")
    assert shown.actual[-1] == ("y[20, 47:50]", "float32[3] [-1. -1. -1.]")


def test_a_large_graph_shows_no_weights_and_a_large_image_takes_one_line():
    nodes = " ".join(f"x{n + 1} = Neg(x{n})" for n in range(30))
    text = f'<ir_version: 10, opset_import: ["" : 21]> g (float[9, 9, 9] x0) => (float[9, 9, 9] x30) {{{nodes}}}'
    x = np.zeros((9, 9, 9), np.float32)
    shown = evidence(Case("", "model", onnx.parser.parse_model(text), {"x0": x}, [x]), [x + 1])
    assert shown.inputs == ()
    assert shown.actual[0] == ("x30", "float32[9, 9, 9] [1. 1. 1. ... 1. 1. 1.]")
