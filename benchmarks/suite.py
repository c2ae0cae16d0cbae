"""The generated suite on onnxruntime, beside onnx's own BackendTest and beside a bare loop.

    python benchmarks/suite.py [--only one-op|every-case] [--repeat N]

Every figure is of whole processes, and only the ratios within one run mean anything. Needs Linux or macOS.
"""

import argparse
import os
import pickle
import sys
import tempfile
from pathlib import Path

from stopwatch import WORKBENCH, Cost, cost

from workbench.cases.generated import GeneratedSuite
from workbench.measure.pool import core_count
from workbench.project.project import load_project
from workbench.results import file
from workbench.results.record import Recorded
from workbench.results.verdicts import PATTERN, Verdict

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
for model, data_sets in pickle.load(open(sys.argv[1], "rb")):
    try:
        session = ort.InferenceSession(model, options, ["CPUExecutionProvider"], enable_fallback=False)
        for inputs in data_sets:
            session.run(None, inputs)
    except Exception:
        pass
"""


def recorded(folder: Path) -> list[Recorded]:
    return list(file.read(folder / "results/onnxruntime.yaml"))


def compared(label: str, ours: Cost, theirs: Cost) -> str:
    wall, cpu = ours.seconds / theirs.seconds, ours.cpu_seconds / theirs.cpu_seconds
    return f"{label}: {wall:.2f}x the time, {cpu:.2f}x the CPU time"


def one_op(folder: Path, repeat: int) -> None:
    (folder / "test_onnx.py").write_text(BACKEND_TEST)
    theirs = cost(folder, [*PYTEST, "-k", "(tril or triu) and cpu"], repeat=repeat, may_find_faults=True)
    cold = cost(folder, [*WORKBENCH, "test", "Trilu"], repeat=repeat, may_find_faults=True)
    warm = cost(folder, [*WORKBENCH, "test", "Trilu"], repeat=repeat, may_find_faults=True, is_warm=True)
    print(f"Trilu, BackendTest {theirs}\nTrilu, cold        {cold}\nTrilu, warm        {warm}")
    print(compared("BackendTest against a cold run", theirs, cold))
    print(compared("BackendTest against a warm run", theirs, warm))


def every_case(folder: Path, repeat: int) -> None:
    cold = cost(folder, [*WORKBENCH, "coverage"], repeat=repeat)
    warm = cost(folder, [*WORKBENCH, "coverage"], repeat=repeat, is_warm=True)
    cached = sum(path.stat().st_size for path in (folder / "cache").rglob("*")) / 2**20
    bare = bare_loop(folder, repeat)
    print(f"{len(recorded(folder)):,} cases on {core_count()} cores, which take {cached:.0f} MB in the cache")
    print(f"cold      {cold}\nwarm      {warm}\nbare loop {bare}")
    print(compared("warm against cold", warm, cold))
    print(compared("warm against the bare loop", warm, bare))


def may_be_fatal(case: Recorded) -> bool:
    """A pattern is untestable also when it crashes as one of its nodes does."""
    is_hidden = case.verdict is Verdict.UNTESTABLE and case.id.op.startswith(PATTERN)
    return is_hidden or case.verdict in (Verdict.CRASH, Verdict.TIMEOUT)


def bare_loop(folder: Path, repeat: int) -> Cost:
    """It has no isolation, so it is spared the cases that crash or hang, and it compares and records nothing."""
    fatal = {str(case.id) for case in recorded(folder) if may_be_fatal(case)}
    os.environ["WORKBENCH_CACHE"] = str(folder / "cache")
    suite, cores = GeneratedSuite(load_project(folder)), core_count()
    cases = (case for unit in suite.units() for case in suite.cases(unit, lambda name: name not in fatal))
    prebuilt = [(case.model.SerializeToString(), [each.inputs for each in (case, *case.further)]) for case in cases]
    for core in range(cores):
        (folder / f"{core}.pickle").write_bytes(pickle.dumps(prebuilt[core::cores]))
    return cost(folder, *([sys.executable, "-c", BARE_LOOP, f"{core}.pickle"] for core in range(cores)), repeat=repeat)


PARTS = {"one-op": one_op, "every-case": every_case}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS)
    parser.add_argument("--repeat", type=int, default=3)
    arguments = parser.parse_args()
    for name in [arguments.only] if arguments.only else PARTS:
        with tempfile.TemporaryDirectory() as scratch:
            PARTS[name](Path(scratch), arguments.repeat)
