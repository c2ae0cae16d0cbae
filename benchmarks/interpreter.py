"""The interpreter's time on a model, beside onnx.reference's in the same run.

    python benchmarks/interpreter.py model.onnx --dim batch_size=8 --dim sequence_length=128

Exits with 1 when the interpreter is the slower.
"""

import argparse
import sys
import time
from collections.abc import Callable
from pathlib import Path

import onnx
from onnx.reference import ReferenceEvaluator

from workbench.cases.user_model.inputs import Wishes, feed
from workbench.errors import WorkbenchError
from workbench.graph.file.reader import read_skeleton
from workbench.oracle.interpreter import Interpreter
from workbench.oracle.loader import reference_kernels
from workbench.project.project import load_project


def seconds(run: Callable[[], object]) -> float:
    start = time.perf_counter()
    run()
    return time.perf_counter() - start


def dimension(text: str) -> tuple[str, int]:
    name, _, size = text.partition("=")
    return name, int(size)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("model", type=Path)
    parser.add_argument("--dim", type=dimension, action="append", default=[], metavar="NAME=N")
    parser.add_argument("--rounds", type=int, default=5, help="the best of these counts (default: 5)")
    arguments = parser.parse_args()

    project = load_project()
    try:
        fed = feed(read_skeleton(arguments.model), project, Wishes(dims=dict(arguments.dim)))
    except WorkbenchError as error:
        parser.error(str(error))
    model, inputs = onnx.load(arguments.model), dict(fed.values)
    # The interpreter decodes the weights in every run. The evaluator does so once, and that is not counted.
    ours, theirs = Interpreter(model, reference_kernels(project), project.catalogue), ReferenceEvaluator(model)
    runs = {"interpreter": lambda: ours.run(inputs), "onnx.reference": lambda: theirs.run(None, inputs)}
    # They take turns, so that a busy machine slows both alike.
    rounds = [{name: seconds(run) for name, run in runs.items()} for _ in range(max(arguments.rounds, 1))]
    best = {name: min(times[name] for times in rounds) for name in runs}

    print(arguments.model.name, *(f"{name}={size}" for name, size in fed.dims.items()))
    for name, time_taken in best.items():
        print(f"  {name:<16}{time_taken:8.3f} s")
    ratio = best["interpreter"] / best["onnx.reference"]
    print(f"  {'ratio':<16}{ratio:8.2f}")
    return int(ratio > 1)


if __name__ == "__main__":
    sys.exit(main())
