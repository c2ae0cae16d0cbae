"""The generated suite on onnxruntime, beside onnx's own BackendTest and beside a bare loop.

    python benchmarks/suite.py

Every figure is of whole processes, and only the ratios within one run mean anything. Needs Linux or macOS.
"""

import pickle
import re
import sys
import tempfile
from pathlib import Path

from stopwatch import WORKBENCH, cost

from workbench.cases.generated import GeneratedSuite
from workbench.measure.pool import core_count
from workbench.project.project import load_project
from workbench.results import file
from workbench.results.verdicts import Verdict

PYTEST = [sys.executable, "-m", "pytest", "-q", "--tb=no", "--disable-plugin-autoload", "-p", "no:cacheprovider"]

BACKEND_TEST = """
import onnx.backend.test, onnxruntime.backend
TestNodes = onnx.backend.test.BackendTest(onnxruntime.backend, __name__).test_cases["OnnxBackendNodeModelTest"]
"""

BARE_LOOP = """
import pickle, sys
import onnxruntime as ort
ort.set_default_logger_severity(4)
options = ort.SessionOptions()
options.intra_op_num_threads = options.inter_op_num_threads = 1
options.enable_cpu_mem_arena = False
for model, inputs in pickle.load(open(sys.argv[1], "rb")):
    try:
        ort.InferenceSession(model, options, ["CPUExecutionProvider"], enable_fallback=False).run(None, inputs)
    except Exception:
        pass
"""

#: A project's recipe that yields copies of every built-in sample under other names, for about ten times the cases.
TENFOLD = """
import copy
from workbench.files import BUILTIN_ROOT
from workbench.cases.generated import recipes
from workbench.kit import recipe
from workbench.project.project import load_project

BUILTIN = load_project(BUILTIN_ROOT)

@recipe(*(op.name for op in BUILTIN.catalogue if recipes(BUILTIN, op.name)))
def copies(draw):
    for index, sample in enumerate(recipes(BUILTIN, draw.op)[0].function(draw)):
        for number in range(11):
            twin = copy.copy(sample)
            twin.name, twin.in_every_dtype = f"{sample.name}-copy{number}", sample.in_every_dtype or index == 0
            yield twin
"""


def full_run(folder: Path, repeat: int) -> tuple[float, int, float]:
    """Seconds, cases and peak megabytes of `coverage`."""
    run = cost(folder, [*WORKBENCH, "coverage"], repeat=repeat)
    cases = sum(1 for _ in file.read(folder / "results/onnxruntime.yaml"))
    return run.seconds, cases, run.megabytes


def bare_loop(folder: Path) -> float:
    """It has no isolation, so it is spared the cases that crash, and it compares and records nothing."""
    fatal = {str(c.id) for c in file.read(folder / "results/onnxruntime.yaml") if c.verdict is Verdict.CRASH}
    suite, cores = GeneratedSuite(load_project(folder)), core_count()
    cases = (case for unit in suite.units() for case in suite.cases(unit, lambda name: name not in fatal))
    prebuilt = [(case.model.SerializeToString(), case.inputs) for case in cases]
    for core in range(cores):
        (folder / f"{core}.pickle").write_bytes(pickle.dumps(prebuilt[core::cores]))
    return cost(
        folder, *([sys.executable, "-c", BARE_LOOP, f"{core}.pickle"] for core in range(cores)), repeat=3
    ).seconds


def main(folder: Path) -> None:
    (folder / "test_onnx.py").write_text(BACKEND_TEST)
    theirs_one = cost(folder, [*PYTEST, "-k", "(tril or triu) and cpu"], repeat=3, may_find_faults=True).seconds
    ours_one = cost(folder, [*WORKBENCH, "test", "Trilu"], repeat=3, may_find_faults=True).seconds
    print(f"one op: BackendTest {theirs_one:.2f} s, workbench {ours_one:.2f} s: {theirs_one / ours_one:.1f}x faster")

    theirs = cost(folder, [*PYTEST, "-k", "cpu"], repeat=3, may_find_faults=True)
    their_cases = sum(map(int, re.findall(r"(\d+) (?:passed|failed|skipped)", theirs.output.splitlines()[-1])))
    seconds, cases, peak = full_run(folder, repeat=3)
    print(
        f"all cases: BackendTest {their_cases:,} in {theirs.seconds:.1f} s, workbench {cases:,} in {seconds:.1f} s: "
        f"{cases / seconds / (their_cases / theirs.seconds):.1f}x the cases per second"
    )
    bare = bare_loop(folder)
    print(f"bare loop on {core_count()} cores: {bare:.1f} s: the workbench takes {seconds / bare:.2f}x as long")

    (folder / "ops.yaml").write_text("format: 1\n")
    (folder / "test_graphs/recipes").mkdir(parents=True)
    (folder / "test_graphs/recipes/tenfold.py").write_text(TENFOLD)
    _, more_cases, more_peak = full_run(folder, repeat=1)
    print(
        f"peak memory of a process: {peak:.0f} MB, and {more_peak:.0f} MB with {more_cases / cases:.1f}x the cases: "
        f"{more_peak / peak:.2f}x"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
