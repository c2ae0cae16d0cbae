"""Cases per second of CPU on onnxruntime: `workbench fuzz` beside onnx-tests and NNSmith.

    python benchmarks/fuzz.py [--onnx-tests CHECKOUT] [--nodes N] [--graphs N]

A peer is measured only if it is installed already: NNSmith as a package, onnx-tests as a checkout with its
dependencies. NNSmith 0.1.0 needs z3-solver 4.13.
Start-up counts for no tool. The peers only draw, run and compare, so there are two figures of ours: for all that a run
does, and for one that does not shrink, confirm or save what fails.
Needs Linux or macOS.
"""

import argparse
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from stopwatch import WORKBENCH, cost

#: With no findings to steer away from, it meets more failures than a real run does.
SPARED = """
from workbench.cli import main
from workbench.fuzz.findings import Findings
assert Findings.look_into
Findings.look_into = lambda *_: None
main()
"""

#: Only its tests that pass are timed, so that it spends nothing on shrinking.
ONNX_TESTS = """
import os, sys, time, pytest
os.chdir(sys.argv[1])
sys.path.insert(0, "")
import onnxruntime, onnx_tests.config as config
from hypothesis import Phase, settings
settings.register_profile("default", phases=[Phase.generate], database=None)
settings.load_profile("default")
run, nodes, passed = config.run_candidate, [], []
config.run_candidate = lambda model: nodes.append(0) or run(model)

class Stopwatch:
    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self):
        nodes.clear()
        start = time.process_time()
        result = yield
        passed.append((len(nodes), time.process_time() - start))
        return result

options = ["-q", "--tb=no", "-p", "no:cacheprovider", "--skips-file=skips-ort.txt", "--hypothesis-max-examples=20"]
pytest.main([*options, "-k", "float32", "tests"], plugins=[Stopwatch()])
print(sum(count for count, _ in passed) / sum(seconds for _, seconds in passed))
"""

#: Its own loop, with torch's older exporter, which is a hundred times as fast as the default one.
NNSMITH = """
import functools, logging, time, traceback, warnings, onnx, torch
from nnsmith.backends.factory import BackendFactory
from nnsmith.graph_gen import model_gen
from nnsmith.materialize import Model, TestCase
from nnsmith.narrow_spec import auto_opset
warnings.simplefilter("ignore")
logging.disable()
torch.set_num_threads(1)
onnx._serialize = onnx.ModelProto.SerializeToString  # which onnx has dropped since
torch.onnx.export = functools.partial(torch.onnx.export, dynamo=False)
kind, backend = Model.init("onnx", backend_target="cpu"), BackendFactory.init("onnxruntime", target="cpu", optmax=True)
kind.add_seed_setter()
ops = auto_opset(kind, backend)
done, start = 0, time.process_time()
for seed in range(150):
    try:
        model = kind.from_gir(model_gen(opset=ops, method="symbolic-cinit", seed=seed, max_nodes=8).make_concrete())
        model.refine_weights()
        backend.verify_testcase(TestCase(model, model.make_oracle()))
        done += 1
    except Exception:
        traceback.print_exc()
print(done / (time.process_time() - start))
"""


def their_rate(folder, script, *arguments):
    return float(cost(folder, [sys.executable, "-c", script, *arguments]).output.split()[-1])


def our_rate(folder, program, count, *flags):
    command = [*program, "fuzz", "-b", "onnxruntime", "-j", "1", *flags, "--count"]
    few, many = (cost(folder, [*command, str(size)], may_find_faults=True) for size in (1, count))
    return (count - 1) / (many.cpu_seconds - few.cpu_seconds)


def report(what, peer, theirs, folder, *arguments):
    print(f"{what} per second of CPU\n  {peer}:", f"{theirs:,.0f}" if theirs else "not installed", flush=True)
    for label, program in [("all in", WORKBENCH), ("without looking into failures", [sys.executable, "-c", SPARED])]:
        ours = our_rate(folder, program, *arguments)
        print(
            f"  workbench, {label}: {ours:,.0f}" + (f", a ratio of {ours / theirs:.1f}" if theirs else ""), flush=True
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--onnx-tests", type=Path, metavar="CHECKOUT")
    parser.add_argument("--nodes", type=int, default=20_000)
    parser.add_argument("--graphs", type=int, default=4_000)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder, checkout = Path(name), arguments.onnx_tests
        theirs = checkout and their_rate(folder, ONNX_TESTS, str(checkout.resolve()))
        report("Nodes", "onnx-tests", theirs, folder, arguments.nodes)
        theirs = find_spec("nnsmith") and their_rate(folder, NNSMITH)
        report("Graphs", "NNSmith", theirs, folder, arguments.graphs, "--graphs")


if __name__ == "__main__":
    main()
