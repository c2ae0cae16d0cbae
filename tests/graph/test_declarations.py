"""The types, attributes and stamps that are written from Python values."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import onnx
import pytest
from onnx import AttributeProto, FunctionProto, ModelProto, TypeProto

from workbench.dtypes import DTYPES
from workbench.graph.declarations import check_model, declare, make_attribute, stamp
from workbench.kit import empty_optional, empty_sequence, float32, int64, optional
from workbench.oracle.protos import attribute_value, known_sizes, type_string

X = float32([[0, 1.5, 0], [-2, 0, 3]])


def declared(value):
    declare(type_ := TypeProto(), value)
    return type_


@pytest.mark.parametrize(
    ("value", "spelling"),
    [
        (optional([X]), "optional(seq(tensor(float)))"),
        (empty_optional(X), "optional(tensor(float))"),
        (empty_sequence(int64(1)), "seq(tensor(int64))"),
        ({"a": np.float64(1)}, "map(string, double)"),
        ([{1: np.float32(1)}], "seq(map(int64, float))"),
        (None, "unknown"),
    ],
)
def test_a_value_declares_its_type(value, spelling):
    assert type_string(declared(value)) == spelling


def test_a_scalar_has_a_shape_and_an_empty_axis_a_size():
    assert declared(float32(1)).tensor_type.HasField("shape")
    assert known_sizes(declared(X[:0])) == [0, 3]


@pytest.mark.parametrize(
    ("body", "spelling"),
    [
        ("y = Optional(x)", "optional(tensor(float))"),
        ("y = Optional<type = int64[2]>()", "optional(tensor(int64))"),
        ("y = SequenceEmpty<dtype=7>()", "seq(tensor(int64))"),
        ("y = SequenceConstruct(x)", "seq(tensor(float))"),
    ],
)
def test_an_output_takes_from_inference_what_its_value_does_not_show(graph, body, spelling):
    assert type_string(graph(body, x=X).case().model.graph.output[0].type) == spelling


def test_an_optional_constant_stays_an_input(graph):
    model = replace(graph("y = OptionalGetElement(w)", w=X), types={"w": declared(optional(X))}).model()
    assert ([type_string(x.type) for x in model.graph.input], model.graph.initializer) == (
        ["optional(tensor(float))"],
        [],
    )


@pytest.mark.parametrize(("overload", "ir_version"), [("", 8), ("other", 10)])
def test_functions_and_overloads_need_a_later_ir_version(overload, ir_version):
    model = ModelProto(functions=[FunctionProto(overload=overload)])
    model.opset_import.add(domain="unheard", version=1)
    stamp(model, [])
    assert model.ir_version == ir_version


def test_the_dtype_of_an_output_counts_towards_the_ir_version(graph):
    assert graph("y = Cast<to=22>(x)", 19, x=X).case().model.ir_version == 10


@pytest.mark.parametrize(
    ("kind", "given", "stored"),
    [
        ("int", DTYPES["int64"], 7),
        ("int", int64([3]), 3),
        ("float", 2, 2),
        ("float", float32([-0.5]), -0.5),
        ("ints", int64([1, 2]), [1, 2]),
        ("ints", [], []),
        ("floats", [1, 2.5], [1, 2.5]),
        ("strings", np.array(["a"]), ["a"]),
        ("string", "a", "a"),
        ("tensor", X, X),
        ("sparse_tensor", X, X),
        ("type_proto", X, declared(X)),
    ],
)
def test_an_attribute_has_the_type_that_its_schema_names(kind, given, stored):
    found = make_attribute(SimpleNamespace(name="a", type=kind), given)
    assert (found.name, found.type) == ("a", getattr(AttributeProto, kind.upper()))
    np.testing.assert_equal(attribute_value(found), stored)


def test_the_check_takes_onnxruntimes_op_in_the_default_domain_and_leaves_the_model_alone(graph):
    model = graph("y = SimplifiedLayerNormalization(x, w)", x=X, w=X[0]).case().model
    check_model(model)
    assert (model.graph.node[0].domain, len(model.opset_import)) == ("", 1)
    model.graph.node.add(op_type="Unheard", output=["z"])
    with pytest.raises(onnx.checker.ValidationError, match="Unheard"):
        check_model(model)


def test_the_check_infers_shapes(graph):
    model = graph("y = Neg(x)", x=X).case().model
    model.graph.output[0].type.CopyFrom(declared(X[:1]))
    with pytest.raises(onnx.shape_inference.InferenceError):
        check_model(model)


def test_the_newest_of_a_models_opsets_decides_its_ir_version():
    for opsets in ({"": 13, "ai.onnx.ml": 5}, {"": 21, "ai.onnx.ml": 1}):
        model = ModelProto(opset_import=[onnx.helper.make_opsetid(*each) for each in opsets.items()])
        stamp(model, [])
        assert model.ir_version == 10


def test_a_size_on_which_inference_and_the_answer_disagree_stays_open(graph):
    [output] = graph("y = Neg(x)", x=X).model([X[:, :1]]).graph.output
    assert known_sizes(output.type) == [2, None]
