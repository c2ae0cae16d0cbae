"""Finding every tensor of a model, and reading those that lie in files beside it."""

import pytest
from onnx import FunctionProto, GraphProto, ModelProto, SparseTensorProto, TensorProto, helper

from workbench.errors import WorkbenchError
from workbench.oracle.external_data import load_external_data, tensors

DATA = b"0123456789"


def stored(location="weights", **place):
    model = ModelProto()
    model.graph.initializer.add(name="inside", raw_data=b"kept")
    tensor = model.graph.initializer.add(name="w", data_location=TensorProto.EXTERNAL)
    for key, value in {"location": location, **place}.items():
        tensor.external_data.add(key=key, value=str(value))
    return model


def test_tensors_are_found_wherever_a_model_may_keep_them():
    def dense(name):
        return TensorProto(name=name)

    def sparse(name):
        return SparseTensorProto(values=dense(name), indices=dense(name.upper()))

    inner = GraphProto(initializer=[dense("a")], node=[helper.make_node("Op", [], [], one=dense("b"))])
    node = helper.make_node("Op", [], [], body=inner, many=[dense("c"), dense("d")], few=sparse("e"), plain=1)
    function = FunctionProto(
        node=[helper.make_node("Op", [], [], one=dense("f"))], attribute_proto=[helper.make_attribute("x", dense("g"))]
    )
    graph = GraphProto(node=[node], initializer=[dense("h")], sparse_initializer=[sparse("i")])
    found = tensors(ModelProto(graph=graph, functions=[function]))
    assert "".join(sorted(tensor.name for tensor in found)) == "EIabcdefghi"


@pytest.mark.parametrize(
    ("place", "content"),
    [({}, DATA), ({"offset": 7}, b"789"), ({"offset": 2, "length": 3}, b"234"), ({"offset": 10, "length": 0}, b"")],
)
def test_a_tensor_gets_its_part_of_the_file(tmp_path, place, content):
    (tmp_path / "weights").write_bytes(DATA)
    for source in (tmp_path, {"weights": DATA}):
        load_external_data(model := stored(**place), source)
        inside, tensor = model.graph.initializer
        assert (inside.raw_data, tensor.raw_data) == (b"kept", content)
        assert (tensor.data_location, len(tensor.external_data)) == (TensorProto.DEFAULT, 0)


@pytest.mark.parametrize(
    ("place", "cause"),
    [
        ({"location": "../weights"}, "outside the folder"),
        ({"location": "other"}, "no such file"),
        *((place, "truncated") for place in ({"length": 11}, {"offset": 11}, {"offset": -1}, {"length": -1})),
    ],
)
def test_data_that_is_not_there_is_named(tmp_path, place, cause):
    (tmp_path / "weights").write_bytes(DATA)
    with pytest.raises(WorkbenchError, match=cause):
        load_external_data(stored(**place), tmp_path)
