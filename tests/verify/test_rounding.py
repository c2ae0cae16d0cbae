"""A trial that fails must not turn our own bug into an excuse for a backend."""

import numpy as np
import pytest
from onnx import helper

from workbench.verify.excerpt import Excerpt
from workbench.verify.rounding import is_drift

ONE = np.ones(2, np.float32)


@pytest.fixture
def failing_with(project, monkeypatch):
    def excerpt(error):
        def run(*_):
            raise error

        monkeypatch.setattr(Excerpt, "run", run)
        node = helper.make_node("Sqrt", ["x"], ["y"])
        return Excerpt(project, [node], {"": 13}, [], {}, {"x": ONE}, frozenset(), {"y": ONE})

    return excerpt


def test_a_graph_that_rounding_can_break_is_excused(failing_with):
    assert is_drift(failing_with(IndexError()), [ONE + 1])


def test_our_own_bug_is_raised(failing_with):
    with pytest.raises(TypeError):
        is_drift(failing_with(TypeError()), [ONE + 1])
