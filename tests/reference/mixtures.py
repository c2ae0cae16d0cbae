"""Seeded mixtures of options, for slips that show only where two of them meet, and onnxruntime to compare with."""

import numpy as np
import onnxruntime


class Mixture:
    """Draws the options and the data of one node."""

    def __init__(self, seed):
        self.random = np.random.RandomState(seed)

    def pick(self, *options):
        return options[self.random.randint(len(options))]

    def maybe(self, value):
        return self.pick(value, None)

    def floats(self, *shape):
        return self.random.uniform(-1, 1, shape).astype(np.float32)

    def integers(self, low, high, *shape, dtype=np.int64):
        """Both bounds are included."""
        return self.random.randint(low, high + 1, shape).astype(dtype)


def mixtures(count):
    return map(Mixture, range(count))


def by_onnxruntime(graph):
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    case = graph.case()
    return onnxruntime.InferenceSession(case.model.SerializeToString(), options).run(None, dict(case.inputs))


def assert_gives(graph, *expected, atol=1e-5):
    """The shapes must match too. The message shows the node."""
    for ours, theirs in zip(graph.run(), expected, strict=True):
        wide = np.asarray(ours, np.float64), np.asarray(theirs, np.float64)
        np.testing.assert_allclose(*wide, rtol=1e-5, atol=atol, strict=True, err_msg=str(graph.nodes[0]))
