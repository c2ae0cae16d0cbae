"""Rebuilds the model.onnx beside this script."""

from pathlib import Path

import onnx
from onnx import helper

node = helper.make_node("SoftClip", ["x"], ["y"], domain="my.audio", limit=2.0)
graph = helper.make_graph(
    [node],
    "SoftClip",
    [helper.make_tensor_value_info("x", onnx.TensorProto.FLOAT, [2, 3])],
    [helper.make_tensor_value_info("y", onnx.TensorProto.FLOAT, [None, None])],
)
model = helper.make_model(
    graph,
    opset_imports=[helper.make_opsetid("", 13), helper.make_opsetid("my.audio", 1)],
    ir_version=7,
    producer_name="onnx-workbench",
)
onnx.save(model, Path(__file__).with_name("model.onnx"))
