"""Ops that hand on a value as it is."""

from collections.abc import Iterator

from numpy import inf, nan

from workbench.kit import Draw, Sample, recipe

from .containers import containers


@recipe("Identity")
def identity(draw: Draw) -> Iterator[Sample]:
    yield Sample("tensor", draw(2, 3))
    yield Sample("scalar", draw())
    yield Sample("empty", draw(0, 3))
    for name, value in containers(draw, "T" if draw.version < 14 else "V", every_dtype_since=25):
        yield Sample(name, value).every_dtype()


@recipe("Constant")
def constant(draw: Draw) -> Iterator[Sample]:
    yield Sample("tensor", value=draw(3, 3))  # an odd count leaves half a byte over in the packed dtypes
    yield Sample("scalar", value=draw())
    yield Sample("empty", value=draw(0, 3))
    if draw.dtype.name == "float32":
        yield Sample("nan-and-infinity", value=draw.of([nan, inf, -inf]))
        yield Sample("value-float", value_float=1.5)
        yield Sample("value-floats", value_floats=[1.5, -0.1, 3])
        yield Sample("sparse-value", sparse_value=draw.of([[0, 1.5, 0], [-2, 0, 0]]))
    elif draw.dtype.name == "int64":
        yield Sample("value-int-above-2pow53", value_int=2**53 + 1)
        yield Sample("value-int-zero", value_int=0)
        yield Sample("value-ints", value_ints=[3, -1, 4])
        yield Sample("value-ints-above-2pow31", value_ints=[3, 2**40])
        yield Sample("value-ints-of-one", value_ints=[7])
    elif draw.dtype.name == "string":
        yield Sample("value-string", value_string="école")
        yield Sample("value-strings", value_strings=["ant", "", "猫"])
