"""Every command through the command line, on a small input and on one of ten times the usual size.

    python benchmarks/commands.py [COMMAND...]

Each line is one run on onnxruntime, which finds the cache as the lines above it left it. Needs Linux or macOS.
"""

import argparse
import tempfile
from pathlib import Path
from typing import NamedTuple

from scan import write_layers
from stopwatch import WORKBENCH, cost

from workbench.files import write_files
from workbench.results import file
from workbench.results.columns import SHIPPED
from workbench.results.record import Results


class Size(NamedTuple):
    copies: int  # of each sample, in the recipes and in the recorded results
    recorded: tuple[str, ...]  # the ops with results; all, when empty
    nodes: int  # of the model
    draws: int  # of `fuzz`


SIZES = {"small": Size(1, ("Conv", "Trilu"), 20, 30), "large": Size(10, (), 10_000, 1_000)}

#: In the order of a day's work, so that each finds what it needs.
COMMANDS = """
doctor
list
show Conv
next
diff old.yaml results/onnxruntime.yaml
coverage --no-run
book build
test Conv
test Conv --compact
coverage Conv --check
coverage Conv --shard 1/2
coverage Conv --shard 2/2
merge results/shards
make-graph Conv --manual
scan {model} --no-probe
scan {model}
next {model}
verify {model}
adapt {model} --out adapted.onnx
fuzz --count {draws}
fuzz --graphs --count {draws}
init --project new --from table.md
new-op Trilu --project new --pack python
"""

#: A project's recipe that yields each built-in sample again under other names.
RECIPE = """
import copy
from workbench.cases.generated import recipes
from workbench.kit import recipe
from workbench.project.project import builtin_project

@recipe("Conv")
def copies(draw):
    for index, sample in enumerate(recipes(builtin_project(), draw.op)[0].function(draw)):
        for number in range(1, {copies}):
            twin = copy.copy(sample)
            twin.name, twin.in_every_dtype = f"{{sample.name}}-copy{{number}}", sample.in_every_dtype or index == 0
            yield twin
"""


def write_project(folder: Path, size: Size) -> str:
    """Everything that the commands read. Returns the model's path."""
    shipped = file.read(SHIPPED / "onnxruntime.yaml")
    results = Results(shipped.backend, shipped.version, shipped.onnx)
    suffixes = ["", *(f"-copy{number}" for number in range(1, size.copies))]
    for op in size.recorded or shipped.ops:
        results.ops[op] = {
            version: {sample + suffix: record for sample, record in samples.items() for suffix in suffixes}
            for version, samples in shipped.ops[op].items()
        }
    rows = [f"| {op} | yes |\n" for op in results.ops if "." not in op] * size.copies
    files = {
        "ops.yaml": "format: 1\n",
        "old.yaml": (SHIPPED / "onnxruntime.yaml").read_bytes(),
        "results/onnxruntime.yaml": file.dump(results),
        "table.md": "".join(["| Op | Supported |\n|---|---|\n", *rows]),
        "test_graphs/recipes/copies.py": RECIPE.format(copies=size.copies),
    }
    write_files({folder / name: content for name, content in files.items()})
    (folder / "new").mkdir()
    return write_layers(folder, size.nodes // 4, 8)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("commands", nargs="*", metavar="COMMAND", help="time only the lines that start so")
    parser.add_argument("--size", choices=SIZES)
    arguments = parser.parse_args()
    lines = [line for line in COMMANDS.strip().splitlines() if line.startswith(tuple(arguments.commands or [""]))]
    for name in [arguments.size] if arguments.size else SIZES:
        print(name)
        with tempfile.TemporaryDirectory() as scratch:
            model = write_project(folder := Path(scratch), SIZES[name])
            for line in lines:
                words = [word.format(model=model, draws=SIZES[name].draws) for word in line.split()]
                spent = cost(folder, [*WORKBENCH, *words], may_find_faults=True, is_warm=True)
                print(f"  {line:<44}{spent}", flush=True)


if __name__ == "__main__":
    main()
