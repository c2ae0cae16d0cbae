import gzip
import io
import pickle
import random
import sys
import zipfile

import numpy as np
import onnx
import pytest
from google.protobuf import descriptor_pb2, message_factory
from google.protobuf.message import DecodeError
from onnx import TensorProto, helper, numpy_helper

from workbench.errors import WorkbenchError
from workbench.graph.file import wire
from workbench.graph.file.reader import expanded_size, read_skeleton, tensors
from workbench.oracle.interpreter import MAX_NESTING

VALUES = ("raw_data", "float_data", "int32_data", "int64_data", "string_data", "double_data", "uint64_data")


def weights(name):
    return numpy_helper.from_array(np.arange(300, dtype=np.float32), name)


def model_of(nodes=(), initializers=(), functions=()):
    graph = helper.make_graph(nodes, "g", [], [], initializers)
    return helper.make_model(graph, functions=functions, opset_imports=[helper.make_opsetid("", 13)])


def function(name, *callees):
    nodes = [helper.make_node(callee, ["x"], ["y"], domain="local") for callee in callees]
    return helper.make_function("local", name, ["x"], ["y"], nodes, [])


def with_weights_everywhere():
    def constant(name):
        return helper.make_node("Constant", [], [name], value=weights(name))

    branch = helper.make_graph([constant("c")], "branch", [], [], [weights("inner")])
    sparse = helper.make_sparse_tensor(weights("sparse"), numpy_helper.from_array(np.arange(300)), [1000])
    nodes = [
        helper.make_node("If", ["flag"], ["y"], then_branch=branch),
        helper.make_node("Odd", [], ["z"], many=[weights("listed")], numbers=list(range(600)), sparse=sparse),
    ]
    typed = helper.make_tensor("typed", TensorProto.INT64, [700], range(1000, 1700))
    words = helper.make_tensor("words", TensorProto.STRING, [300], [b"word"] * 300)
    model = model_of(nodes, [numpy_helper.from_array(np.array([2, -1]), "shape"), typed, words], [function("F")])
    model.functions[0].node.append(constant("in_function"))
    model.graph.sparse_initializer.append(sparse)
    return model


def emptied(model):
    for tensor in tensors(model):
        for field in VALUES:
            tensor.ClearField(field)
    model.DiscardUnknownFields()
    return model.SerializeToString()


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "model.onnx"
        path.write_bytes(content if isinstance(content, bytes) else content.SerializeToString())
        return read_skeleton(path)

    return read


def test_only_the_values_of_large_tensors_are_left_out(read):
    skeleton = read(with_weights_everywhere())
    found = list(tensors(skeleton))
    assert len(found) == 11
    assert [t.name for t in found if any(getattr(t, field) for field in VALUES)] == ["shape"]
    assert numpy_helper.to_array(skeleton.graph.initializer[0]).tolist() == [2, -1]
    assert emptied(skeleton) == emptied(with_weights_everywhere())


def test_a_file_past_2_gb_is_read(tmp_path):
    def start(number, size):
        return wire._encoded(number << 3 | 2) + wire._encoded(size)

    size = 2**31 + 8
    head = TensorProto(name="w", data_type=TensorProto.UINT8, dims=[size]).SerializeToString() + start(9, size)
    for number in (5, 7):
        head = start(number, len(head) + size) + head
    with (tmp_path / "huge.onnx").open("wb") as file:
        file.write(model_of().SerializeToString() + head)
        file.truncate(file.tell() + size)  # a hole, on most file systems
    assert read_skeleton(tmp_path / "huge.onnx").graph.initializer[0].dims == [size]


def mutated(data, rng):
    data = bytearray(data)
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(data) or 1)
        data[at : at + rng.choice([0, 1, 1, 1, 1, 1, 1, 1, 3, len(data)])] = rng.randbytes(
            rng.choice([0, 1, 1, 1, 1, 1])
        )
    return bytes(data)


def test_damaged_files_are_read_as_onnx_reads_them(read, tmp_path):
    original, rng, outcomes = with_weights_everywhere().SerializeToString(), random.Random(0), set()
    for _ in range(1500):
        data = mutated(original, rng)
        try:
            ours = emptied(read(data))
        except WorkbenchError as error:
            ours = str(error)
        try:
            theirs = onnx.load(tmp_path / "model.onnx", load_external_data=False)
        except DecodeError:
            outcomes.add("refused")
            # Damage within a packed list of numbers is never seen, since the list is never read.
            assert isinstance(ours, str) or with_opaque_values().FromString(data)
        else:
            outcomes.add("read")
            assert ours == emptied(theirs) or not theirs.HasField("graph") or "is not text" in ours
    assert outcomes == {"read", "refused"}


def with_opaque_values():
    """ModelProto, but with a tensor's values as bytes that are never decoded."""
    file = descriptor_pb2.FileDescriptorProto.FromString(onnx.ModelProto.DESCRIPTOR.file.serialized_pb)
    for field in next(message for message in file.message_type if message.name == "TensorProto").field:
        if field.name in VALUES:
            field.type = field.TYPE_BYTES
            field.ClearField("options")
    return message_factory.GetMessages([file])["onnx.ModelProto"]


def zipped(name):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr(name, "content")
    return content.getvalue()


BAD_FILES = {
    "is empty": b"",
    "truncated model: it has 2,000 bytes": with_weights_everywhere().SerializeToString()[:2000],
    "Git LFS pointer": b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n",
    "PyTorch checkpoint": zipped("archive/data.pkl"),
    "zip archive": zipped("model.onnx"),
    "pickle": pickle.dumps({"weights": 1}),
    "an .ort file": b"\x14\0\0\0ORTM" + bytes(40),
    "web page": b"\n<!DOCTYPE html>\n<html></html>",
    "safetensors": b'\x10\0\0\0\0\0\0\0{"a": {}}       ',
    "compressed": gzip.compress(b"model"),
    "text format": b'<ir_version: 8, opset_import: ["" : 13]> g () => () {}',
    "plain text": b"Entry not found",
    "all zeros": bytes(5000),
    "holds no graph": onnx.ModelProto(ir_version=8).SerializeToString(),
    "one tensor": weights("input").SerializeToString(),
}


@pytest.mark.parametrize("words", BAD_FILES)
def test_a_bad_file_is_named_for_what_it_is(read, words):
    with pytest.raises(WorkbenchError, match=f"model.onnx: .*{words}"):
        read(BAD_FILES[words])


def test_recursive_functions_are_refused(read):
    with pytest.raises(WorkbenchError, match=r"recursive.*A calls B calls A"):
        read(model_of(functions=[function("A", "B"), function("B", "A")]))


def chain(length, calls=1):
    functions = [function(f"F{n}", *[f"F{n + 1}"] * calls) for n in range(length)]
    return model_of([helper.make_node("F0", ["x"], ["y"], domain="local")], functions=functions)


def nested(depth):
    model = model_of()
    graph = model.graph
    for _ in range(depth):
        graph = graph.node.add(op_type="If").attribute.add(name="then_branch", type=onnx.AttributeProto.GRAPH).g
        graph.name = "branch"
    return model


@pytest.mark.parametrize("make", [chain, nested])
def test_nesting_has_a_limit(read, make):
    assert read(make(MAX_NESTING)).graph.node
    for depth in (MAX_NESTING + 1, 200):
        with pytest.raises(WorkbenchError, match=f"deeper than the limit of {MAX_NESTING}"):
            read(make(depth))


def test_calls_that_double_at_each_level_are_counted_without_being_written_out(read):
    assert expanded_size(read(chain(30, calls=2))) == 2**31 - 1


def stored_at(location):
    tensor = TensorProto(name="w", data_type=TensorProto.FLOAT, dims=[2], data_location=TensorProto.EXTERNAL)
    tensor.external_data.add(key="location", value=location)
    return model_of([helper.make_node("Constant", [], ["w"], value=tensor)])


@pytest.mark.parametrize("location", ["../w.bin", "a/../../w.bin", "/w.bin", "..\\w.bin", "C:\\w.bin", "w\0"])
def test_external_data_stays_in_the_folder(read, location):
    assert read(stored_at("data/absent.bin")).graph.node
    with pytest.raises(WorkbenchError, match="outside its own folder"):
        read(stored_at(location))


def test_a_link_out_of_the_folder_is_refused(read, tmp_path):
    (tmp_path / "w.bin").symlink_to(tmp_path.parent / "elsewhere.bin")
    with pytest.raises(WorkbenchError, match="outside its own folder"):
        read(stored_at("w.bin"))


@pytest.mark.skipif(sys.platform == "win32", reason="There it names a drive.")
def test_a_data_file_may_be_named_after_a_tensor(read):
    assert read(stored_at("w:0")).graph.node
