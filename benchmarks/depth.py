"""How much of ai.onnx the generated suite reaches, beside onnx's own: python benchmarks/depth.py

A case counts when it is one node of a version that is not deprecated, with any Constant nodes that feed it.
"""

from collections.abc import Iterator

from onnx import ModelProto
from tabulate import tabulate

from workbench.cases.generated import GeneratedSuite
from workbench.cases.official import OfficialSuite
from workbench.files import BUILTIN_ROOT
from workbench.graph.case import Suite
from workbench.oracle.binding import defaults
from workbench.oracle.protos import attribute_value, opsets_of, type_string
from workbench.project.project import load_project

PROJECT = load_project(BUILTIN_ROOT)
OPS = [op for op in PROJECT.catalogue if not op.domain]
NEWEST = {op.name: op.schemas[-1] for op in OPS if not op.schemas[-1].deprecated}

#: All that there is to reach, by measure.
STANDARD: dict[str, set[object]] = {
    "ops": set(NEWEST),
    "op versions": {(op.name, schema.version) for op in OPS for schema in op.live_schemas},
    "op and type pairs": {(op, t) for op, s in NEWEST.items() for ts in list(s.constraints.values())[:1] for t in ts},
    "attributes set to a non-default": {(op, name) for op, schema in NEWEST.items() for name in schema.attributes},
    "ops with an empty input": set(NEWEST),
    "ops with an initializer": set(NEWEST),
    "ops with symbolic dimensions": set(NEWEST),
}


def reached_by(model: ModelProto) -> Iterator[tuple[str, object]]:
    graph = model.graph
    node, *others = [node for node in graph.node if node.op_type != "Constant"] or graph.node
    if others or node.domain or not (schema := PROJECT.catalogue[node.op_type].schema_at(opsets_of(model)[""])):
        return
    op = schema.name
    yield from (("ops", op), ("op versions", (op, schema.version)))
    for attribute in node.attribute:
        if str(attribute_value(attribute)) != str(defaults(schema).get(attribute.name)):
            yield "attributes set to a non-default", (op, attribute.name)
    if schema is NEWEST.get(op):
        formals = {name: schema.input_at(index) for index, name in enumerate(node.input)}
        formals |= {name: schema.output_at(index) for index, name in enumerate(node.output)}
        for value in (*graph.input, *graph.output):
            if (formal := formals.get(value.name)) and formal.type == next(iter(schema.constraints), None):
                yield "op and type pairs", (op, type_string(value.type))
    sizes = [
        dim.dim_value if dim.HasField("dim_value") else None
        for x in graph.input
        for dim in x.type.tensor_type.shape.dim
    ]
    traits = {"an empty input": 0 in sizes, "an initializer": graph.initializer, "symbolic dimensions": None in sizes}
    yield from ((f"ops with {trait}", op) for trait, holds in traits.items() if holds)


def depth(suite: Suite) -> list[int]:
    cases = (case for unit in suite.units() for case in suite.cases(unit, lambda _: True))
    reached = {item for case in cases for item in reached_by(case.model)}
    return [sum((measure, item) in reached for item in items) for measure, items in STANDARD.items()]


if __name__ == "__main__":
    columns = STANDARD, map(len, STANDARD.values()), depth(OfficialSuite()), depth(GeneratedSuite(PROJECT))
    print(tabulate(zip(*columns, strict=True), ["", "in the standard", "onnx's cases", "ours"]))
