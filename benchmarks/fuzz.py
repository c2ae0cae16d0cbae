"""Cases per second of CPU on onnxruntime: `workbench fuzz` beside onnx-tests and NNSmith.

    python benchmarks/fuzz.py [--onnx-tests CHECKOUT] [--nodes N] [--graphs N]

A peer is measured only if it is installed already: NNSmith as a package, onnx-tests as a checkout with its
dependencies. Each figure is the difference between a long run and a short one, so start-up counts for no tool.
Ours includes shrinking and saving what it finds, which the peers are spared. Needs Linux or macOS.
"""

import argparse
import json
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from stopwatch import WORKBENCH, cost

#: Prints how many nodes its tests have run on onnxruntime.
ONNX_TESTS = """
import os, sys, pytest
os.chdir(sys.argv[1])
sys.path.insert(0, "")
import onnx_tests.config as config
run, nodes = config.run_candidate, []
config.run_candidate = lambda model: nodes.append(0) or run(model)
options = ["-q", "--tb=no", "-p", "no:cacheprovider", "--skips-file=skips-ort.txt", "-k", "float32"]
from hypothesis import Phase, settings
settings.register_profile("default", phases=[Phase.generate], database=None)
settings.load_profile("default")
pytest.main([*options, f"--hypothesis-max-examples={sys.argv[2]}", "tests"])
print(len(nodes))
"""

#: Its own loop, with torch's older exporter, which is a hundred times as fast as the default one.
NNSMITH = """
import functools, logging, sys, warnings, torch
from nnsmith.backends.factory import BackendFactory
from nnsmith.graph_gen import model_gen
from nnsmith.materialize import Model, TestCase
from nnsmith.narrow_spec import auto_opset
warnings.simplefilter("ignore")
logging.disable()
torch.set_num_threads(1)
torch.onnx.export = functools.partial(torch.onnx.export, dynamo=False)
kind, backend = Model.init("onnx", backend_target="cpu"), BackendFactory.init("onnxruntime", target="cpu", optmax=True)
kind.add_seed_setter()
ops = auto_opset(kind, backend)
for seed in range(int(sys.argv[1])):
    try:
        model = kind.from_gir(model_gen(opset=ops, method="symbolic-cinit", seed=seed, max_nodes=8).make_concrete())
        model.refine_weights()
        backend.verify_testcase(TestCase(model, model.make_oracle()))
    except Exception:
        pass
print(sys.argv[1])
"""


def rate(folder, command, short, long, count=lambda output: int(output.split()[-1])):
    few, many = (cost(folder, [*command, str(size)], may_find_faults=True) for size in (short, long))
    return (count(many.output) - count(few.output)) / (many.cpu_seconds - few.cpu_seconds)


def our_rate(folder, count, *flags):
    command = [*WORKBENCH, "fuzz", "-b", "onnxruntime", "-j", "1", "--json", *flags, "--count"]
    return rate(folder, command, 1, count, lambda output: json.loads(output)["tried"])


def report(what, ours, peer, theirs):
    beside = f"{peer} {theirs:,.0f}, a ratio of {ours / theirs:.1f}" if theirs else f"{peer} is not installed"
    print(f"{what} per second of CPU: workbench {ours:,.0f}; {beside}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--onnx-tests", type=Path, metavar="CHECKOUT")
    parser.add_argument("--nodes", type=int, default=20_000)
    parser.add_argument("--graphs", type=int, default=4_000)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder, theirs = Path(name), None
        if arguments.nodes:
            if checkout := arguments.onnx_tests:
                theirs = rate(folder, [sys.executable, "-c", ONNX_TESTS, str(checkout.resolve())], 2, 20)
            report("Nodes", our_rate(folder, arguments.nodes), "onnx-tests", theirs)
        if arguments.graphs:
            command = [sys.executable, "-c", NNSMITH]
            if is_installed := find_spec("nnsmith"):
                cost(folder, [*command, "0"])  # the first run finds out which ops the backend has, and keeps that
            theirs = rate(folder, command, 2, 200) if is_installed else None
            report("Graphs", our_rate(folder, arguments.graphs, "--graphs"), "NNSmith", theirs)


if __name__ == "__main__":
    main()
