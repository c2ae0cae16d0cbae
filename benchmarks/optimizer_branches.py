"""How many branches of an optimizer's rewrites the suite reaches: python benchmarks/optimizer_branches.py onnxslim

It needs `coverage`. The optimizer gets the patterns, the features, and the float32 cases of the ops that its rewrites
name. Subjects after its name take their place. What was not reached is listed, as a map of what is untried.
"""

import logging
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from inspect import isfunction
from pathlib import Path
from typing import Any

import coverage
from onnx import ModelProto
from onnx.shape_inference import infer_shapes

from workbench.backends.base import Task
from workbench.cases.generated import GeneratedSuite
from workbench.project.project import builtin_project
from workbench.results.verdicts import FEATURE, PATTERN

#: The folders of each package that hold its rewrites.
FOLDERS = {"onnxslim": ("core/pattern", "core/optimization"), "onnxscript": ("optimizer", "rewriter/rules/common")}


def sources(package: str) -> list[Path]:
    spec = find_spec(package)
    if not (spec and spec.origin):
        sys.exit(f"Run `pip install {package}` first.")
    files = (file for folder in FOLDERS[package] for file in (Path(spec.origin).parent / folder).rglob("*.py"))
    return sorted(file for file in files if not file.stem.endswith("_test"))


def optimizer(package: str) -> Callable[[ModelProto], Any]:
    """onnxscript's optimizer leaves out some of its common rules and forestalls others, so they also run alone."""
    if package == "onnxslim":
        return import_module(package).slim
    optimize, rewriter = import_module("onnxscript.optimizer").optimize, import_module("onnxscript.rewriter")
    common = import_module("onnxscript.rewriter.rules.common")
    named = (each() if isfunction(each) else each for each in map(vars(common).get, common.__all__))
    rules = [rule for each in named for rule in getattr(each, "rules", [each])]

    def both(model: ModelProto) -> None:
        with suppress(Exception):
            rewriter.rewrite(infer_shapes(model), rules)
        optimize(model)

    return both


def models(words: set[str], subjects: Sequence[str]) -> Iterator[ModelProto]:
    suite = GeneratedSuite(builtin_project(), subjects)
    for unit in suite.units():
        is_whole = unit.startswith((PATTERN, FEATURE))
        if is_whole or unit.rpartition("-")[0] in words:
            for case in suite.cases(unit, lambda _: True):
                if is_whole or "/float32/" in case.id:
                    yield ModelProto.FromString(
                        Task(case.id, case.model, {}, case.files).whole_model().SerializeToString()
                    )


def main(package: str, *subjects: str) -> None:
    logging.disable()
    files = sources(package)
    tracer = coverage.Coverage(data_file=None, branch=True, include=list(map(str, files)), config_file=False)
    with tracer.collect():
        optimize = optimizer(package)
    count = 0
    for model in models({word for file in files for word in re.findall(r"\w+", file.read_text("utf-8"))}, subjects):
        count += 1
        with tracer.collect(), suppress(Exception):
            optimize(model)
    tracer.report(list(map(str, files)), show_missing=True, skip_covered=True)
    totals, taken = zip(*(pair for file in files for pair in tracer.branch_stats(str(file)).values()), strict=True)
    print(f"{count:,} cases take {sum(taken)} of {sum(totals)} branches: {sum(taken) / sum(totals):.1%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
