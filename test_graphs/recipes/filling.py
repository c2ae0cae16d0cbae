"""Making a tensor from a description of it."""

from collections.abc import Iterator

from numpy import inf

from workbench.kit import Draw, Sample, Tensor, float32, int64, recipe


@recipe("ConstantOfShape", varies="T2", settings_only=True)
def constant_of_shape(draw: Draw) -> Iterator[Sample]:
    yield Sample("filled", int64([3, 5]), value=draw.of([1.5 if draw.dtype.is_float else 1]))
    yield Sample("scalar", int64([]), value=draw.positive(1))
    yield Sample("empty", int64([2, 0, 3]), value=draw.positive(1))
    if draw.dtype.name == "float32":
        yield Sample("default-is-float-zero", int64([2, 3]))
        yield Sample("minus-infinity", int64([2, 3]), value=draw.of([-inf]))
    elif draw.dtype.name == "int64":
        yield Sample("above-2pow53", int64([2]), value=draw.of([2**53 + 1]))


@recipe("Range", settings_only=True)
def range_(draw: Draw) -> Iterator[Sample]:
    def steps(name: str, start: float, limit: float, delta: float) -> Sample:
        return Sample(name, draw.of(start), draw.of(limit), draw.of(delta))

    yield steps("limit-is-excluded", 1, 9, 2)
    yield steps("count-rounds-up", -3, 7, 3)
    yield steps("downward", 10, 3, -3)
    yield steps("empty", 4, 4, 1)
    yield steps("wrong-direction-is-empty", 2, 7, -1)
    if draw.dtype.is_float:
        yield steps("fractional-delta", -0.5, 1.125, 0.25).every_dtype()
    if draw.dtype.is_float and draw.dtype.bits == 16:
        stalls = 2048 if draw.dtype.name == "float16" else 256  # from here on, adding 1 changes nothing
        yield steps("does-not-stall", stalls, stalls * 1.25, 1)
    if draw.dtype.name == "int64":
        yield steps("above-2pow53", 2**53 + 1, 2**53 + 4, 1)
    if draw.dtype.name == "int16":
        yield steps("span-exceeds-the-dtype", -30000, 20000, 10000)


@recipe("OneHot", varies="T3")
def one_hot(draw: Draw) -> Iterator[Sample]:
    def off_and_on(off: int = 0, on: int = 1) -> Tensor:
        return draw.of([str(off), str(on)] if draw.dtype.kind == "string" else [off, on])

    yield Sample("last-axis", int64([[0, 3, 1], [2, 2, 0]]), int64(4), off_and_on())
    yield Sample("off-and-on-values", int64([2, 0]), int64(3), off_and_on(5, 2))
    yield Sample("first-axis", int64([[0, 3, 1], [2, 2, 0]]), int64(4), off_and_on(), axis=0)
    yield Sample("negative-axis", int64([[0, 3, 1], [2, 2, 0]]), int64(4), off_and_on(), axis=-2).since(11)
    yield Sample("negative-indices", int64([-1, 1, -3]), int64(3), off_and_on()).since(11)
    yield Sample("too-high-is-all-off", int64([3, 1, 7]), int64(3), off_and_on())
    yield Sample("too-low-is-all-off", int64([-4, 1, -7]), int64(3), off_and_on()).since(11)
    yield Sample("depth-as-vector", int64([2, 0]), int64([3]), off_and_on())
    yield Sample("empty", int64([]), int64(3), off_and_on())
    if draw.dtype.name == "float32":
        yield Sample("fractions-truncate", float32([1.75, 0.5, 2]), float32(3.75), off_and_on()).since(11)
        yield Sample("infinite-off-value", int64([2, 0]), int64(3), draw.of([-inf, 0]))
        for dtype in draw.choices("T1"):
            if dtype.name != "int64":
                numbers = draw.as_type(dtype)
                yield Sample(f"{dtype}-indices-and-depth", numbers.of([2, 0]), numbers.of(3), off_and_on())
