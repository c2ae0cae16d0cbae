"""Ways to store and declare a graph in a model, none of which changes its nodes or its answers."""

from enum import Flag, auto

from onnx import ModelProto, external_data_helper, helper

from workbench.oracle.protos import to_tensor

DATA_FILE = "model.data"


class Notation(Flag):
    USUAL = 0
    EXTERNAL_DATA = auto()  # the initializers are in a file beside the model
    TYPED_FIELDS = auto()  # they are in float_data and its like, and not in raw_data
    VALUE_INFO = auto()  # the values between the nodes are declared
    OUTPUT_AXIS_NAMES = auto()  # each axis of an output has a name of its own in place of a size


def move_initializers_out(model: ModelProto) -> dict[str, bytes]:
    """Take the initializers' raw data out of a model, and give the file that holds it, by its name."""
    data = b""
    for tensor in (tensor for tensor in model.graph.initializer if tensor.raw_data):
        data += bytes(-len(data) % to_tensor(tensor).itemsize)  # a runtime may map the file, and read it in place
        external_data_helper.set_external_data(tensor, DATA_FILE, offset=len(data), length=len(tensor.raw_data))
        data += tensor.raw_data
        tensor.ClearField("raw_data")
    return {DATA_FILE: data} if data else {}


def use_typed_fields(model: ModelProto) -> None:
    for tensor in (tensor for tensor in model.graph.initializer if tensor.raw_data):
        typed = helper.make_tensor(tensor.name, tensor.data_type, tensor.dims, (x := to_tensor(tensor)).ravel())
        if to_tensor(typed).tobytes() == x.tobytes():  # onnx saturates the infinities of a narrow float
            tensor.CopyFrom(typed)


def name_output_axes(model: ModelProto) -> None:
    """As torch's older exporter does for every size that it cannot infer."""
    for number, output in enumerate(model.graph.output):
        for axis, dim in enumerate(output.type.tensor_type.shape.dim):
            dim.dim_param = f"output{number}_dim{axis}"
