"""The adapter's own Julia code, on a stand-in for ONNX.jl that does what the name of the model's graph says."""

import shutil
from contextlib import closing

import numpy as np
import onnx
import pytest

from workbench.backends import open_backend
from workbench.backends.base import Task
from workbench.dtypes import dtype_of
from workbench.errors import WorkbenchError
from workbench.project.project import parse_project
from workbench.results.verdicts import Verdict

pytestmark = pytest.mark.skipif(not shutil.which("julia"), reason="julia is not installed")

PROJECT = 'name = "ONNX"\nuuid = "00000000-0000-0000-0000-000000000001"\nversion = "9.8.7"\n'
STAND_IN = """\
__precompile__(false)
module ONNX
struct OpConfig{Backend, Op} end
function load_node! end

module Umlaut
inputs(tape) = tape.inputs
play!(tape, args...) = tape.run(args...)
end

const BEHAVIOURS = [
    "echoes" => identity,
    "measures" => x -> (collect(size(x)), x[2, 1]),
    "lacks" => x -> load_node!(nothing, OpConfig{:ONNX, :Identity}()),
    "declines" => x -> error("this mode is not supported"),
    "throws" => x -> error("a \\"quoted\\" é\\nand a second line"),
]

function load(path, args...)
    model = read(path, String)
    return (inputs=args, run=only(run for (name, run) in BEHAVIOURS if occursin(name, model)))
end
end
"""
DTYPES = "float64 float32 float16 int64 int32 int16 int8 uint64 uint32 uint16 uint8 bool complex64 complex128 string"
MATRIX = np.arange(6, dtype=np.float32).reshape(2, 3)


def open_checkout(root, source):
    (root / "src").mkdir()
    (root / "src/ONNX.jl").write_text(source, encoding="utf-8")
    (root / "Project.toml").write_text(PROJECT)
    project = parse_project(root, "backends: {onnx-jl: {path: .}}")
    return closing(open_backend(project.backend("onnx-jl"), project))


@pytest.fixture(scope="module")
def julia(tmp_path_factory):
    with open_checkout(tmp_path_factory.mktemp("a checkout é"), STAND_IN) as backend:
        yield backend


def answer(backend, behaviour, x, outputs=("y",)):
    declared = dtype_of(x).onnx + (str(list(x.shape)) if x.shape else "")
    results = ", ".join(f"{declared} {name}" for name in outputs)
    text = f'<ir_version: 10, opset_import: ["" : 21]> {behaviour} ({declared} x) => ({results}) {{y = Identity(x)}}'
    (found,) = backend.run_all([Task(f'{behaviour} "é😀', onnx.parser.parse_model(text), {"x": x})])
    return found


def test_every_dtype_goes_in_and_comes_out_as_it_is(julia):
    assert julia.version == "9.8.7 checkout"
    for dtype in map(dtype_of, DTYPES.split()):
        for shape in ((), (0, 2), (2, 150)):
            x = np.resize(np.array(["é", "", "b"] if dtype.kind == "string" else [7, 0, 1], dtype.numpy), shape)
            np.testing.assert_array_equal(answer(julia, "echoes", x)[0], x, strict=True)


def test_dimensions_are_reversed_and_a_number_is_a_tensor(julia):
    size, element = answer(julia, "measures", MATRIX, ("y", "z"))
    assert (size.tolist(), element.shape, element) == ([3, 2], (), MATRIX[0, 1])


@pytest.mark.parametrize(
    ("behaviour", "x", "verdict", "detail"),
    [
        ("lacks", MATRIX, Verdict.UNSUPPORTED, "no load_node! for Identity"),
        ("declines", MATRIX, Verdict.UNSUPPORTED, "this mode is not supported"),
        ("echoes", MATRIX.astype(dtype_of("bfloat16").numpy), Verdict.UNSUPPORTED, "element type 16"),
        ("throws", MATRIX, Verdict.ERROR, 'a "quoted" é'),
    ],
)
def test_a_refusal_is_told_from_an_error(julia, behaviour, x, verdict, detail):
    failure = answer(julia, behaviour, x)
    assert failure.verdict is verdict
    assert failure.detail.endswith(detail)


def test_a_checkout_that_does_not_load_is_no_verdict(tmp_path):
    source = "__precompile__(false)\nmodule ONNX\nimport Absent\nend\n"
    with pytest.raises(WorkbenchError, match=r"Julia cannot load ONNX\.jl.*Absent"), open_checkout(tmp_path, source):
        pass
