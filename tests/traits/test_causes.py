"""One failure has one explanation, which names what a person would, whichever command gives it."""

import json
from textwrap import dedent

import onnx

from workbench.traits.set_apart import set_apart
from workbench.traits.trait import Topic, Trait

NARROW_MATMUL = """
import numpy as np
from workbench.kit import kernel

@kernel("MatMul")
def matmul(a, b):
    if not {a.ndim, b.ndim} <= {2, 3}:
        raise NotImplementedError("only matrices and batches of them")
    return (a.astype(np.float32) @ b.astype(np.float32)).astype(a.dtype) if a.dtype.itemsize == 2 else a @ b
"""
NO_LOWER_TRIANGLE = """
import numpy as np
from workbench.kit import kernel

@kernel("Trilu", since=14)
def trilu(x, k=None, *, upper):
    rows, columns = np.indices(x.shape[-2:])
    nothing = np.full((), "" if x.dtype == object else 0, x.dtype)
    return np.where(columns - rows >= (0 if k is None else int(k)), x, nothing)
"""


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(dedent(text))


def test_ranks_that_are_refused_are_named_with_one_count(workbench, tmp_path):
    write(tmp_path, {"ops.yaml": "", "ops/matmul.py": NARROW_MATMUL})
    assert "Refuses operands of rank 1, and above rank 3 (" in workbench("test", "MatMul", status=1).stdout


def test_every_command_gives_the_same_words(workbench, tmp_path):
    write(tmp_path, {"ops.yaml": "", "ops/trilu.py": NO_LOWER_TRIANGLE})
    text = '<ir_version: 8, opset_import: ["": 17]> g (float[3, 3] x) => (float[3, 3] y) { y = Trilu <upper = 0> (x) }'
    onnx.save(onnx.parser.parse_model(text), tmp_path / "m.onnx")
    fuzzed = workbench("fuzz", "Trilu", "--count", 200, "-j", 1, status=1).stdout
    workbench("coverage", "Trilu", "-b", "local")
    said = [
        (tmp_path / "SUPPORTED-ONNX-OPS.md").read_text(encoding="utf-8"),
        workbench("test", "Trilu", status=1).stdout,
        workbench("scan", "m.onnx", status=1).stdout,
        workbench("scan", "m.onnx", "--no-probe", status=None).stdout,
        fuzzed,
    ]
    assert ["ives a wrong result on upper=0" in each for each in said] == [True] * 5


def test_dropping_the_traits_that_were_not_chosen_changes_nothing():
    cubic, wide, odd = (Trait(Topic.SETTING, name) for name in ("mode=cubic", "wide", "odd"))
    failing, passing = [{cubic, wide}, {cubic, odd}, {cubic}], [{wide}, {odd, wide}, set()]
    found = list(set_apart([*map(frozenset, failing)], [*map(frozenset, passing)]))
    assert [(each.condition, each.passes) for each in found] == [({cubic}, 0)]
    assert list(set_apart(*([frozenset(each & {cubic}) for each in side] for side in (failing, passing)))) == found


def test_a_made_up_op_needs_only_its_kernel_recipe_and_generator(workbench, tmp_path):
    source = """
        from workbench.kit import Flow, Sample, generator, kernel, recipe

        @kernel("Twice", domain="acme", flow=Flow.ELEMENTWISE)
        def twice(x):
            return x + x

        @recipe("acme.Twice")
        def samples(draw):
            yield Sample("matrix", draw(2, 3))

        @generator("acme.Twice")
        def any_tensor(pick):
            return Sample("random", pick(*pick.shape()))
    """
    folders = ("reference", "test_graphs/recipes", "test_graphs/generators")
    write(tmp_path, {f"{folder}/twice.py": source for folder in folders})
    write(tmp_path, {"ops.yaml": "ops: {acme.Twice: {signature: {inputs: {x: float32}, outputs: {y: float32}}}}"})
    workbench("test", "Twice", "-b", "reference")
    done = workbench("fuzz", "Twice", "Neg", "Add", "--graphs", "-b", "reference", "--count", 24, "-j", 1, "--json")
    assert json.loads(done.stdout)["nodes"]["acme.Twice"] > 3
