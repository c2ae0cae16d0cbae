"""A kernel computes in doubles and rounds once, or its own error would use up the backend's tolerance."""

import numpy as np
import pytest

from tests.reference.nodes import PROJECT
from workbench.cases.generated import drafts, provable
from workbench.kit import mismatch, widen

#: These round on the way, as their texts say, or mean something else for another dtype.
EXEMPT = {"BitCast", "Clip", "DynamicQuantizeLinear", "FlexAttention", "Loop", "Scan", "com.microsoft.FusedGemm"}


@pytest.mark.parametrize("name", [name for name in provable(PROJECT) if name not in EXEMPT])
def test_floats_give_what_doubles_round_to(name):
    op, differing = PROJECT.catalogue[name], []
    for draft in next(drafts(PROJECT, op, op.live_schemas[-1])):
        floats = {key: widen(x) for key, x in draft.inputs.items() if getattr(x, "dtype", None) == np.float32}
        for y, wide in zip(draft.expected, draft.graph().fed(floats).run(), strict=True):
            with np.errstate(over="ignore"):
                if getattr(y, "dtype", None) == np.float32 and mismatch(y, wide.astype(np.float32)):
                    differing.append(draft.sample.name)
    assert differing == []
