"""Which named dimensions grow in the second data set of a symbolic case."""

from dataclasses import replace

import numpy as np
import pytest
from onnx import TypeProto
from workbench.cases.second_shape import with_second_shape

from workbench.graph.declarations import declare
from workbench.kit import float32, int64

X = float32([[1, 2, 3], [4, 5, 6]])


@pytest.fixture
def further(graph):
    def data_sets(body, dims=("n", "m"), x=X, **values):
        declare(type_ := TypeProto(), x, dims)
        symbolic = replace(graph(body, x=x, **values), types={"x": type_})
        return with_second_shape(symbolic.case(), symbolic).further

    return data_sets


def test_an_axis_grows_by_copies_of_its_first_slice(further):
    [case] = further("y = Sub(x, z)", ["n", 3], z=float32(1))
    assert (case.inputs["x"].tolist(), case.inputs["z"]) == (X[[0, 1, 0, 0]].tolist(), 1)
    assert case.expected[0].tolist() == (case.inputs["x"] - 1).tolist()


@pytest.mark.parametrize(
    ("body", "values", "shape"),
    [
        ("y = Neg(x)", {}, (4, 6)),
        ("y = Neg(x)", {"x": X[:1]}, (1, 6)),
        ("y = Add(x, w)", {"w": X[0]}, (4, 3)),
        ("y = ReduceSum(x)", {}, (4, 6)),  # only the value changes
        ("y = ReduceMax(x)", {}, None),
        ("y = Slice(x, w, w)", {"w": int64([0])}, (2, 6)),  # only the shape changes
        ("y = Gemm(x, v, z)", {"v": X.T, "z": X[:, :2]}, None),
        ("y = MatMul(x, w)", {"w": X.T}, (4, 3)),
        ("y1 = Neg(x) y2 = ReduceMax(x)", {}, (4, 6)),
        ("y = Reshape(x, z)", {"z": int64([6])}, None),  # only the kernel sees that it does not fit
        ("y = ReduceSum(x)", {"x": np.full((2, 3), 2**28 - 1, np.int32)}, None),  # it would overflow, and be disputed
        ("y = SequenceConstruct(x)", {}, None),
        ("y = ReduceMax(x, w)", {"w": int64([1])}, (4, 3)),  # the second axis adds nothing to what the first has shown
        ("y1 = ReduceMax(x) y2 = Neg(x)", {}, (4, 6)),
    ],
)
def test_an_axis_grows_only_if_that_is_valid_and_changes_the_answer(further, body, values, shape):
    assert [case.inputs["x"].shape for case in further(body, **values)] == [shape] * bool(shape)


@pytest.mark.parametrize("declared", [[2, 3], [None]])
def test_the_answer_must_still_fit_what_the_model_declares(graph, declared):
    declare(type_ := TypeProto(), X, ["n", 3])
    symbolic = replace(graph("y = Neg(x)", x=X), types={"x": type_})
    case = symbolic.case()
    case.model.graph.output[0].ClearField("type")
    declare(case.model.graph.output[0].type, X, declared)
    if len(declared) == 1:
        case = replace(case, expected=[X[0]])
    assert with_second_shape(case, symbolic) is case


def test_inputs_that_share_a_dimension_grow_together_each_along_its_own_axis(graph):
    z, types = X.T * 10, {"x": TypeProto(), "z": TypeProto()}
    declare(types["x"], X, [2, "k"])
    declare(types["z"], z, ["k", 2])
    symbolic = replace(graph("y = MatMul(x, z)", x=X, z=z), types=types)
    [case] = with_second_shape(symbolic.case(), symbolic).further
    x, z = X[:, [0, 1, 2, 0, 0, 0]], z[[0, 1, 2, 0, 0, 0]]
    np.testing.assert_equal((case.inputs, case.expected), ({"x": x, "z": z}, [x @ z]))
