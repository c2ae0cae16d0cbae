"""Signatures of custom ops: declared in ops.yaml, or taken from onnxruntime."""

import pytest

from workbench.cases.generated import recipes
from workbench.errors import WorkbenchError
from workbench.oracle.binding import defaults
from workbench.project.custom import kept_schemas, microsoft_schemas
from workbench.project.project import load_project, parse_project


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


def test_the_ops_of_onnxruntime_with_kernels_are_known_but_not_counted(tmp_path):
    catalogue = parse_project(tmp_path, "ops: {com.microsoft.BiasGelu: {}}").catalogue
    assert [op.name for op in catalogue if not op.is_standard] == ["com.microsoft.BiasGelu"]
    assert {op.name for op in catalogue.apart} == set(kept_schemas()) - {"com.microsoft.BiasGelu"}
    assert catalogue.resolve("matmul_nbits") is catalogue.of_node("com.microsoft", "MatMulNBits")
    assert catalogue.resolve("Gelu").is_standard
    assert not catalogue.of_node("", "SimplifiedLayerNormalization").is_standard


def test_a_projects_own_op_keeps_its_short_name_and_its_signature(tmp_path):
    signature = "{signature: {inputs: {x: float32}, outputs: {y: float32}}}"
    (tmp_path / "ops.yaml").write_text(f"ops: {{my.QuickGelu: {signature}, com.microsoft.FastGelu: {signature}}}")
    project = load_project(tmp_path)
    assert project.catalogue.resolve("QuickGelu").domain == "my"
    assert recipes(project, "com.microsoft.FastGelu") == []


def test_the_kept_signatures_are_those_of_onnxruntime():
    """A release may add inputs, outputs and attributes, so only what both sides have is compared."""
    theirs = microsoft_schemas()
    for name, ours in kept_schemas().items():
        for schema in theirs[name][-1:] if ours.domain else ():
            for mine, other in (
                *zip(ours.inputs, schema.inputs, strict=False),
                *zip(ours.outputs, schema.outputs, strict=False),
            ):
                assert (name, mine.name, mine.arity) == (name, other.name, other.arity)
                assert ours.allowed(mine.type) & schema.allowed(other.type), (name, mine.name)
            for key in ours.attributes.keys() & schema.attributes.keys():
                mine, other = ours.attributes[key], schema.attributes[key]
                assert (name, key, mine.type, mine.required) == (name, key, other.type, other.required)
                assert other.default is None or defaults(ours)[key] == defaults(schema)[key], (name, key)
