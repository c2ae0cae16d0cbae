"""A sample that fails must fail for the reason in its name, so its name owns up to whatever is rare about it."""

import re

import numpy as np
import pytest

from workbench.cases.generated import drafts, provable
from workbench.files import BUILTIN_ROOT
from workbench.project.project import load_project

PROJECT = load_project(BUILTIN_ROOT)

#: The inputs and attributes that count from the end when they are negative.
POSITIONS = {"axis", "axes", "indices", "position", "starts", "ends", "shape", "pads"}


def is_negative_position(name, value):
    return name in POSITIONS and np.any(np.asarray(value) < 0)


def is_empty_data(name, value):
    """An empty vector is how a node lists no axes, no shape or no roi."""
    return isinstance(value, np.ndarray) and value.ndim > 1 and not value.size


def is_not_finite(name, value):
    return isinstance(value, np.ndarray) and value.dtype == np.float32 and not np.isfinite(value).all()


TRAITS = {
    is_negative_position: "negative|minus|lowest|too-low|clamped|crop-and|before-the-start|int64-min",
    is_empty_data: "empty|no-|zero",
    is_not_finite: "nan|infinit|lowest-value|saturate|impossible-class|ignores-the-values",
}
#: Ops whose whole job is the rare trait, and one in whose attributes NaN is a separator.
EXEMPT = {"IsNaN", "IsInf", "TreeEnsemble"}


@pytest.mark.parametrize("op", [op for op in provable(PROJECT) if op not in EXEMPT])
def test_a_rare_trait_is_in_the_name(op):
    found = PROJECT.catalogue[op]
    unnamed = {
        (draft.sample.name, name)
        for draft in next(drafts(PROJECT, found, found.live_schemas[-1]))
        for name, value in {**draft.placed.values, **draft.placed.attributes}.items()
        for has_trait, words in TRAITS.items()
        if has_trait(name, value) and not re.search(words, draft.sample.name)
    }
    assert unnamed == set()
