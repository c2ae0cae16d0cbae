"""Rebuilds the model.onnx beside this script."""

from pathlib import Path

import onnx
from onnx import helper

node = helper.make_node("Sign", ["input"], ["output"])
graph = helper.make_graph(
    [node],
    "Sign",
    [helper.make_tensor_value_info("input", onnx.TensorProto.FLOAT, [3, 7])],
    [helper.make_tensor_value_info("output", onnx.TensorProto.FLOAT, [3, 7])],
)
model = helper.make_model(
    graph,
    opset_imports=[helper.make_opsetid("", 13)],
    ir_version=7,
    producer_name="onnx-workbench",
)
onnx.save(model, Path(__file__).with_name("model.onnx"))
