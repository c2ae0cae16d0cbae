import numpy as np
import onnx
import pytest
from onnx import helper, numpy_helper

from workbench.dtypes import DTYPES
from workbench.graph.bind_sample import spelled_type
from workbench.graph.declarations import declare
from workbench.kit import Draw, empty_optional, empty_sequence, float32, int64, optional
from workbench.kit.draw import Stream
from workbench.kit.sample import Typed
from workbench.oracle.protos import attribute_value, decode, encode, to_dense, to_tensor, type_string

X = float32([[1, 2, 3]])
CONTAINERS = {
    "sequence": [X, float32(4), X[:0]],
    "empty-sequence": empty_sequence(X),
    "optional-tensor": optional(X),
    "optional-sequence": optional([X, X.T]),
    "optional-of-empty-sequence": Typed([], [X], is_optional=True),
    "empty-optional-tensor": empty_optional(X),
    "empty-optional-sequence": empty_optional([X]),
    "map-of-floats": {7: np.float32(0.1), -1: np.float32(2)},
    "map-of-doubles": {"猫": np.float64(0.1), "": np.float64(2)},
    "map-of-integers": {"a": np.int64(2**53 + 1)},
    "map-of-strings": {2**40: "école"},
    "sequence-of-maps": [{"a": np.float32(1)}, {"b": np.float32(2)}],
}


def described(value):
    """Something that is equal only for values of the same kind, dtype, shape and content."""
    if isinstance(value, list):
        return [described(item) for item in value]
    if isinstance(value, dict):
        return {key: (type(item), item) for key, item in value.items()}
    return None if value is None else (value.dtype, value.shape, value.tolist())


def declared(given):
    type_ = onnx.TypeProto()
    declare(type_, given)
    return type_


@pytest.mark.parametrize("shape", [(), (0, 2), (3, 3)], ids=str)
@pytest.mark.parametrize("dtype", DTYPES.values(), ids=str)
def test_a_tensor_survives_a_round_trip(dtype, shape):
    x = Draw("", 1, dtype, lambda _: (), Stream())(*shape)
    assert described(decode(encode(x, declared(x)), declared(x))) == described(x)


@pytest.mark.parametrize("given", CONTAINERS.values(), ids=list(CONTAINERS))
def test_a_container_survives_a_round_trip(given):
    value, type_ = given.value if isinstance(given, Typed) else given, declared(given)
    assert described(decode(encode(value, type_, "name"), type_)) == described(value)
    assert type_string(type_) == spelled_type(given)


def test_onnx_reads_the_containers_that_we_write():
    sequence = onnx.SequenceProto.FromString(encode([X, X.T], declared([X])))
    assert described(numpy_helper.to_list(sequence)) == described([X, X.T])
    held = onnx.OptionalProto.FromString(encode(X, declared(optional(X))))
    assert described(numpy_helper.to_optional(held)) == described(X)


@pytest.mark.parametrize("indices", [[1, 3], [[0, 1], [1, 0]]], ids=["flat", "coordinates"])
def test_a_sparse_tensor_becomes_dense(indices):
    values, places = numpy_helper.from_array(float32([5, 6])), numpy_helper.from_array(int64(indices))
    assert to_dense(helper.make_sparse_tensor(values, places, [2, 3])).tolist() == [[0, 5, 0], [6, 0, 0]]


@pytest.mark.parametrize("value", [3, 0.5, "猫", [1, 2], [0.5], ["a", "é"]], ids=repr)
def test_an_attribute_arrives_as_plain_python(value):
    assert attribute_value(helper.make_attribute("name", value)) == value


def test_external_data_is_read_from_the_models_folder(tmp_path):
    proto = numpy_helper.from_array(X, "w")
    (tmp_path / "data").write_bytes(b"skip" + proto.raw_data)
    onnx.external_data_helper.set_external_data(proto, "data", offset=4)
    proto.ClearField("raw_data")
    assert described(to_tensor(proto, tmp_path)) == described(X)
    assert not proto.raw_data
    with pytest.raises(ValueError, match="no folder"):
        to_tensor(proto)
