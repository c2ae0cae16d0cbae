"""Which further runs a case gets."""

from dataclasses import replace

import numpy as np
import pytest
from onnx import TypeProto

from workbench.cases.history import with_history
from workbench.graph.declarations import declare
from workbench.kit import float32, int64

X = float32([[1, 2, 3], [4, 5, 6]])


def resized(case, graph):
    """The runs of its history that have other shapes."""
    shapes = [x.shape for x in case.inputs.values()]
    return [run for run in with_history(case, graph).further if [x.shape for x in run.inputs.values()] != shapes]


@pytest.fixture
def further(graph):
    def data_sets(body, dims=("n", "m"), x=X, **values):
        declare(type_ := TypeProto(), x, dims)
        symbolic = replace(graph(body, x=x, **values), types={"x": type_})
        return resized(symbolic.case(), symbolic)

    return data_sets


@pytest.mark.parametrize(
    ("body", "given", "changed"),
    [
        ("y = Gather(x, z)", int64([0, 1]), [1, 0]),
        ("y = Gather(x, z)", int64(-2), -1),  # -3 is out of range
        ("y = Trilu(x, z)", int64(0), 1),
        ("y = Reshape(x, z)", int64([1, 2, 3]), [1, 3, 2]),
        ("y = Expand(x, z)", int64([2, 3]), [2, 3]),  # no other would be valid
    ],
)
def test_settings_and_indices_change_too_and_the_first_run_comes_back(graph, body, given, changed):
    fixed = graph(body, x=X, z=given)
    other, last = with_history(first := fixed.case(), fixed).further
    assert (other.inputs["x"].tolist(), other.inputs["z"].tolist()) == (X[::-1].tolist(), changed)
    np.testing.assert_equal(other.expected, fixed.fed(other.inputs).run())
    assert last is first


def test_data_is_scaled_where_its_order_does_not_matter(graph):
    fixed = graph("y = ReduceSum(x)", x=X)
    assert [run.expected[0].item() for run in with_history(fixed.case(), fixed).data_sets] == [21, 42, 21]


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
        ("y = SequenceConstruct(x)", {}, (4, 6)),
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
    assert resized(case, symbolic) == []


def test_inputs_that_share_a_dimension_grow_together_each_along_its_own_axis(graph):
    z, types = X.T * 10, {"x": TypeProto(), "z": TypeProto()}
    declare(types["x"], X, [2, "k"])
    declare(types["z"], z, ["k", 2])
    symbolic = replace(graph("y = MatMul(x, z)", x=X, z=z), types=types)
    [case] = resized(symbolic.case(), symbolic)
    x, z = X[:, [0, 1, 2, 0, 0, 0]], z[[0, 1, 2, 0, 0, 0]]
    np.testing.assert_equal((case.inputs, case.expected), ({"x": x, "z": z}, [x @ z]))
