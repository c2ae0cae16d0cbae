"""Optional values."""

from collections.abc import Iterator

from workbench.kit import Draw, Sample, empty_sequence, optional, recipe

from .containers import containers, ragged


@recipe("Optional")
def optional_(draw: Draw) -> Iterator[Sample]:
    yield Sample("tensor", draw(2, 3))
    yield Sample("sequence", ragged(draw)).every_dtype()
    yield Sample("holds-empty-tensor", draw(0, 3))
    yield Sample("holds-empty-sequence", empty_sequence(draw(2, 3)))
    yield Sample("no-tensor", type=draw(2, 3))
    yield Sample("no-sequence", type=ragged(draw))


@recipe("OptionalGetElement", "OptionalHasElement")
def optional_element(draw: Draw) -> Iterator[Sample]:
    yield Sample("optional-tensor", optional(draw(2, 3)))
    for name, value in containers(draw, "O", every_dtype_since=28):
        is_undefined = draw.op == "OptionalGetElement" and name.startswith("empty-optional")
        if name != "optional-tensor" and not is_undefined:
            yield Sample(name, value).every_dtype()
    if draw.dtype.name == "float32" or draw.version >= 28:
        yield Sample("plain-tensor", draw(2, 3)).every_dtype()
    yield Sample("holds-empty-tensor", optional(draw(0, 3)))
    if draw.dtype.name == "float32":
        yield Sample("holds-zero", optional(draw.of(0)))
        yield Sample("no-input")
