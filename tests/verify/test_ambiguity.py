from itertools import chain

import numpy as np
import pytest
from onnx import helper

from workbench.cases.declarations import opset_for
from workbench.cases.generated import drafts, is_provable
from workbench.verify.ambiguity import ambiguity
from workbench.verify.excerpt import Excerpt


def excerpt(project, node, opsets, values):
    outputs = dict.fromkeys(filter(None, node.output))
    return Excerpt(project, [node], opsets, [], {}, values, frozenset(), outputs).fed({})


def test_every_disputed_sample_is_recognised_and_few_others_are(project):
    """A new disputed sample needs a rule in LIKE_SAMPLE, or verify would blame a backend for it."""
    missed, doubted, plain = set(), set(), set()
    for op in (op for op in project.catalogue if is_provable(project, op.name)):
        for schema in op.live_schemas:
            found = {draft.sample.name: draft for draft in [*chain.from_iterable(drafts(project, op, schema))][::-1]}
            for name, draft in found.items() if any(draft.sample.dispute for draft in found.values()) else ():
                node = excerpt(project, draft.node, {schema.domain: opset_for(op, schema)}, draft.inputs)
                is_doubted = ambiguity(node) is not None
                if not draft.sample.dispute:
                    (doubted if is_doubted else plain).add(f"{op.name}/{name}")
                elif not is_doubted:
                    missed.add(f"{op.name}/{name}")
    assert missed == set()
    assert len(doubted) < len(plain) / 8, sorted(doubted)


@pytest.mark.parametrize(
    ("op", "attributes", "before", "defined", "undefined"),
    [
        ("Div", {}, [np.int64([4])], np.int64([2]), np.int64([0])),
        ("Cast", {"to": 2}, [], np.float32([255.5]), np.float32([-1])),
        ("Pow", {}, [np.int32([10])], np.int32([9]), np.int32([10])),
        ("Resize", {}, [np.ones(6, np.float32), np.float32([]), np.float32([])], np.int64([12]), np.int64([7])),
    ],
)
def test_undefined_behaviour_is_recognised(project, op, attributes, before, defined, undefined):
    def reason(last):
        values = dict(zip("abcd", [*before, last], strict=False))
        return ambiguity(excerpt(project, helper.make_node(op, values, ["y"], **attributes), {"": 18}, values))

    assert reason(defined) is None
    assert "undefined" in reason(undefined)
