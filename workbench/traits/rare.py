"""Which settings of a node are rare, going by those that the nodes of the shipped models have.

The models are few, so their silence counts only for an op that they use, and a kernel can overrule it.
"""

from collections.abc import Iterator
from functools import cache

import yaml
from onnx import AttributeProto, NodeProto

from workbench.files import BUILTIN_ROOT, read_text
from workbench.kit.facts import Facts
from workbench.project.project import MODELS_FOLDER
from workbench.project.schema import Schema

SUMMARY = BUILTIN_ROOT / MODELS_FOLDER / "variants.yaml"


def variants(schema: Schema, facts: Facts, node: NodeProto) -> Iterator[str]:
    """Where a node picks another variant of its op than the default, in the words of its traits."""
    for given in node.attribute:
        default = getattr(schema.attributes.get(name := given.name), "default", None)
        if given.type == AttributeProto.FLOAT and given.f < 0 <= getattr(default, "f", 0):
            yield f"{name} below 0"
        elif default is None or name in (*facts.dtypes, *facts.axes, *facts.output_axes):
            continue
        elif given.type == AttributeProto.STRING and given.s != default.s:
            yield f"{name}={given.s.decode('latin-1')}"
        elif given.i != default.i and ({given.i, default.i} == {0, 1} or name in facts.enumerations):
            yield f"{name}={given.i}"


def is_rare(schema: Schema, facts: Facts, node: NodeProto) -> bool:
    """Whether it leaves its last output blank, or is a variant that no model has of its op or of a relative."""
    if node.output and not node.output[-1]:
        return True
    seen = [_seen()[op] for op in (schema.op, *facts.relatives) if op in _seen()]
    return bool(seen and set(variants(schema, facts, node)).difference(facts.exported, *seen))


@cache
def _seen() -> dict[str, list[str]]:
    return yaml.safe_load(read_text(SUMMARY))
