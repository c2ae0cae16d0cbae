import numpy as np
import onnx
import pytest

from workbench.cases.case import Case
from workbench.measure.compare import compare


@pytest.mark.parametrize(
    ("opset", "dropout", "is_random"),
    [
        (13, "Dropout(x, half, yes)", True),
        (13, 'Dropout(x, "", yes)', True),
        (6, "Dropout(x)", True),
        (13, "Dropout(x, half, no)", False),
        (13, "Dropout(x, zero, yes)", False),
        (13, "Dropout(x, half)", False),
        (10, "Dropout <ratio = 0.5> (x)", False),
        (6, "Dropout <is_test = 1> (x)", False),
    ],
)
def test_the_values_after_a_dropout_are_compared_unless_it_draws_a_mask(project, opset, dropout, is_random):
    model = onnx.parser.parse_model(f"""
        <ir_version: 7, opset_import: ["" : {opset}]>
        main (float[2] x) => (float[2] y) <float half = {{0.5}}, float zero = {{0}}, bool yes = {{1}}, bool no = {{0}}>
        {{ kept = {dropout} y = Relu(kept) }}
    """)
    x = np.ones(2, np.float32)
    case = Case("", "", model, {"x": x}, [x])
    assert (compare(project, case, [np.float32([0, 2])]) is None) == is_random
    assert compare(project, case, [x[:1]]).startswith("shape:")
