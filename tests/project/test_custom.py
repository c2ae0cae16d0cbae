"""Signatures of custom ops: declared in ops.yaml, or taken from onnxruntime."""

import pytest

from workbench.errors import WorkbenchError
from workbench.oracle.binding import defaults
from workbench.project.project import parse_project


def schema(tmp_path, signature):
    return parse_project(tmp_path, f"ops:\n  my.Op:\n    signature: {signature}").catalogue["my.Op"].schemas[0]


def test_a_declared_signature(tmp_path):
    found = schema(
        tmp_path,
        "{since: 3, inputs: {x: T, mask: optional bool, rest: variadic T}, outputs: {y: T}, types: {T: [int64, float]},"
        " attributes: {a: int, b: {type: floats, default: [1e-1, 2]}, c: {type: string, required: false}}}",
    )
    assert (found.op, found.version) == ("my.Op", 3)
    assert [(p.type, p.arity) for p in found.inputs] == [
        ("T", "single"),
        ("tensor(bool)", "optional"),
        ("T", "variadic"),
    ]
    assert [dtype.name for dtype in found.dtypes()] == ["float32", "int64"]
    assert [attribute.required for attribute in found.attributes.values()] == [True, False, False]
    assert defaults(found) == {"b": pytest.approx([0.1, 2])}


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ("inputs: {x: flaot32}", "Did you mean float32"),
        ("inputs: {a b: bool}", "is no name"),
        ("inputs: {x: variadic bool, y: bool}", "only the last one"),
        ("inputs: {x: maybe bool}", "expected a type"),
        ("inputs: {a: bool}, attributes: {a: int}", "both an input and an attribute"),
        ("types: {T: []}", "at least one dtype"),
        ("since: 0", "versions start at 1"),
        ("since: 99999999999999999999", "versions start at 1"),
        ("attributes: {a: {default: 1}}", "needs a `type`"),
        ("attributes: {a: {type: int, default: x}}", "whole number"),
        ("attributes: {a: {type: int, default: 99999999999999999999}}", "does not fit"),
        ("attributes: {a: {type: int, default: 1, required: true}}", "required, so it cannot have a default"),
        ("attributes: {a: {type: tensor, default: 1}}", "cannot have a default"),
    ],
)
def test_a_bad_signature_is_named_with_its_line(tmp_path, fields, message):
    with pytest.raises(WorkbenchError, match=rf"ops.yaml:3: .*{message}"):
        schema(tmp_path, f"{{outputs: {{out: bool}}, {fields}}}")


def test_a_microsoft_op_is_apart_from_its_standard_namesake(tmp_path):
    catalogue = parse_project(tmp_path, "ops: {com.microsoft.Attention: {}}").catalogue
    theirs, standard = catalogue.of_node("com.microsoft", "Attention"), catalogue.resolve("Attention")
    assert standard.is_standard
    assert [parameter.name for parameter in theirs.schemas[-1].inputs[:2]] == ["input", "weights"]
    assert theirs.schemas[-1].attributes["num_heads"].required
