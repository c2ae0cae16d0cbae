"""Plants a fault in each op of each model, and tells which go unseen: python -m tests.suite.planted_faults [NAME]..."""

import sys
from collections import Counter

import numpy as np

from workbench.cases.cache import CaseCache
from workbench.cases.models import model_cases, models
from workbench.graph.load import graph_of
from workbench.judge.judge import judge
from workbench.oracle.protos import model_nodes
from workbench.project.project import builtin_project

ERROR = 0.1


def spoiled(y, random):
    """Floats are off by a tenth of their typical size. Half of the integers are off by one, and half the flags flip."""
    if isinstance(y, list):
        return [spoiled(each, random) for each in y]
    if isinstance(y, dict):
        return {key: each + np.float32(ERROR) for key, each in y.items()}
    if y is None or not y.size:
        return y
    signs = random.permuted(np.resize([1, -1], y.size)).reshape(y.shape)
    if y.dtype.kind == "f" or (y.dtype == np.int32 and y.std() > 1000):  # such integers are quantized sums
        sizes = np.abs(y[y > -1e4])  # what a mask fills in is not typical
        size = sizes.mean(dtype=float) if sizes.size else 0
        return np.asarray(y + signs * ERROR * (size or 1), y.dtype)
    step = 8 if y.dtype.itemsize == 1 else 1  # a quantized value may rightly be off by one
    return np.asarray(np.where(signs < 0, y, ~y if y.dtype == bool else y ^ step), y.dtype)


def shows(project, case, op, cache):
    """Whether a backend that has this fault in every node of one op fails the case."""
    random = np.random.default_rng(0)

    def faulty(step):
        return [spoiled(y, random) for y in step.run()] if step.node.op_type == op else step.run()

    for data_set in (case, *case.further):
        graph = graph_of(project, data_set)
        try:
            answer = graph.run(faulty)
        except (ValueError, LookupError, ArithmeticError):  # a size or an index is no longer valid
            return True
        if judge(project, data_set, answer, graph, cache).is_fault:
            return True
    return False


def planted(project, name):
    """For each op of a model, whether a fault in it shows."""
    [case], cache = model_cases(project, name), CaseCache(project)
    with np.errstate(all="ignore"):
        return {op: shows(project, case, op, cache) for op in sorted({n.op_type for n in model_nodes(case.model)})}


if __name__ == "__main__":
    totals = Counter()
    for name in sys.argv[1:] or models(builtin_project()):
        found = planted(builtin_project(), name)
        totals.update(found.values())
        if unseen := [op for op, is_seen in found.items() if not is_seen]:
            print(f"{name}: {len(unseen)} of {len(found)} unseen: {' '.join(unseen)}", flush=True)
    print(f"{totals[True]} of {totals.total()} faults show")
