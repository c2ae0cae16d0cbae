"""Nodes with some inputs as initializers and the others at run time, where neither form has that mix.

Importers turn a constant operand into a layer's setting, and runtimes pack constant weights when they load a model.
"""

from collections.abc import Iterator

import numpy as np

from workbench.kit import Draw, Sample, Tensor, deep_recipe, float32, int64

from .families import Shape, indices

_UNEVEN = ("Sub", "Div", "Pow", "Mod", "Greater", "GreaterOrEqual", "Less", "LessOrEqual")
_FIRST_OPERANDS: dict[str, Shape] = {"scalar": (), "per-channel": (1, 3, 1, 1), "tensor": (2, 3, 2, 3)}


@deep_recipe(*_UNEVEN, "Add", "Mul", "Max", "Min")
def first_operand(draw: Draw) -> Iterator[Sample]:
    def eighths(*shape: int) -> Tensor:
        """They leave exact remainders."""
        return draw.of(draw.as_type("int64")(*shape, low=2, high=16) / 8)

    named = {"fmod": 1} if draw.op == "Mod" else {}
    for name, shape in _FIRST_OPERANDS.items():
        yield Sample(f"constant-{name}-first", eighths(*shape), eighths(2, 3, 2, 3), **named).storing(0)
    yield Sample("larger-constant-first", eighths(2, 3), eighths(3), **named).storing(0)


@deep_recipe("MatMul", "Gemm", "Einsum")
def product(draw: Draw) -> Iterator[Sample]:
    named = {"equation": "...ij,...jk->...ik"} if draw.op == "Einsum" else {}
    yield Sample("constant-first", draw(3, 3), draw(3, 3), **named).storing(0)
    if draw.op == "MatMul":
        yield Sample("constant-times-batch", draw(3, 3), draw(2, 3, 3)).storing(0)
        yield Sample("constant-vector-first", draw(3), draw(3, 3)).storing(0)
    if draw.op == "Gemm":
        yield Sample("constant-first-transposed", draw(3, 3), draw(3, 3), draw(3), transA=1, alpha=0.5).storing(0, 2)
        for name, position in (("weights", 1), ("bias", 2)):
            sample = Sample(f"only-constant-{name}", draw(3, 3), draw(3, 3), draw(3), transB=1, alpha=0.5, beta=2.0)
            yield sample.storing(position)


@deep_recipe("Conv", "ConvTranspose", "LayerNormalization", "InstanceNormalization")
def weights_or_bias(draw: Draw) -> Iterator[Sample]:
    weights = (3, 3, 2, 2) if "Conv" in draw.op else (3,)
    for name, position in (("weights", 1), ("bias", 2)):
        yield Sample(f"only-constant-{name}", draw.distinct(2, 3, 4, 3), draw(*weights), draw(3)).storing(position)


@deep_recipe("RNN", "GRU", "LSTM")
def recurrent(draw: Draw) -> Iterator[Sample]:
    rows = 3 * {"RNN": 1, "GRU": 3, "LSTM": 4}[draw.op]
    for name, positions in (("only-constant-w", (1,)), ("only-constant-r", (2,)), ("state-at-run-time", (1, 2, 3))):
        inputs = draw(3, 2, 4), draw(1, rows, 4) / 4, draw(1, rows, 3) / 4, draw(1, 2 * rows) / 2, None, draw(1, 2, 3)
        yield Sample(name, *inputs, hidden_size=3).outputs(2).storing(*positions)


@deep_recipe("MatMulInteger", "QLinearMatMul", "ConvInteger", "QLinearConv")
def quantized(draw: Draw) -> Iterator[Sample]:
    """Weights that are packed early must still heed a zero point that comes late."""
    x, w = (draw(1, 2, 3, 3), draw(2, 2, 2, 2)) if "Conv" in draw.op else (draw(3, 4), draw(4, 5))
    if "Integer" in draw.op:
        yield Sample("only-constant-weights", x, w, draw.of(4), draw.of(5)).storing(1)
    else:
        inputs = x, float32(0.5), draw.of(4), w, float32(0.25), draw.of(5), float32(7 / 8), draw.of(60)
        yield Sample("only-constant-weights", *inputs).storing(3)


@deep_recipe("Concat")
def concat(draw: Draw) -> Iterator[Sample]:
    for name, positions in (("first", (0,)), ("in-the-middle", (1,)), ("at-both-ends", (0, 2))):
        yield Sample(f"constant-{name}", draw(2, 1, 3), draw(2, 2, 3), draw(2, 3, 3), axis=1).storing(*positions)


@deep_recipe("Where")
def where(draw: Draw) -> Iterator[Sample]:
    mask = np.array([[True, False, True], [False, False, True]])
    yield Sample("constant-condition", mask, draw(2, 3), draw(2, 3)).storing(0)
    yield Sample("constant-true-condition-widens", np.ones((2, 3), bool), draw(3), draw(3)).storing(0)
    yield Sample("constant-scalar-x", mask, draw(), draw(2, 3)).storing(1)
    yield Sample("constant-scalar-y", mask, draw(2, 3), draw()).storing(2)


@deep_recipe("Gather", "GatherElements", "GatherND")
def table(draw: Draw) -> Iterator[Sample]:
    yield Sample("constant-table", draw(5, 5), indices(draw, 5, 3, 2)).storing(0)
    yield Sample("constant-table-negative-indices", draw(5, 5), indices(draw, 5, 3, 2) - 5).storing(0)


@deep_recipe("ScatterElements", "ScatterND")
def scatter(draw: Draw) -> Iterator[Sample]:
    places = int64([3, 1] if draw.op == "ScatterElements" else [[3], [1]])
    yield Sample("constant-data", draw(4), places, draw(2)).storing(0)
    yield Sample("constant-indices", draw(4), places, draw(2)).storing(1)


@deep_recipe("Slice")
def slice_(draw: Draw) -> Iterator[Sample]:
    for name, positions in (("bounds", (3, 4)), ("end", (1, 3, 4)), ("steps", (1, 2, 3)), ("axes", (1, 2, 4))):
        yield Sample(f"{name}-at-run-time", draw(7, 7), *map(int64, ([1], [6], [1], [2]))).storing(*positions)


@deep_recipe("Clip", "Pad")
def one_setting(draw: Draw) -> Iterator[Sample]:
    first, names = (draw.of(-0.5), ("max", "min")) if draw.op == "Clip" else (int64([1, 0, 0, 2]), ("value", "pads"))
    for position, name in enumerate(names, 1):
        yield Sample(f"{name}-at-run-time", draw(3, 7), first, draw.of(0.75)).storing(position)


@deep_recipe("AveragePool")
def folded_pool(draw: Draw) -> Iterator[Sample]:
    """Whether or not the last window counts, a folded result must have the shape that the model declares."""
    x = draw(1, 1, 2)
    yield Sample("constant-image-ceil-window-past-the-end", x, kernel_shape=[1], strides=[3], ceil_mode=1).storing(0)
