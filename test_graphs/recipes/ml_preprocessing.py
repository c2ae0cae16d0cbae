"""The ai.onnx.ml ops that prepare numeric features."""

from collections.abc import Iterator

from numpy import inf, nan

from workbench.kit import Draw, Sample, int64, recipe


@recipe("ArrayFeatureExtractor")
def array_feature_extractor(draw: Draw) -> Iterator[Sample]:
    yield Sample("columns", draw(3, 4), int64([2, 0]))
    yield Sample("one-column", draw(3, 4), int64([3]))
    yield Sample("repeated-indices", draw(2, 3), int64([1, 1, 0, 1]))
    yield Sample("last-axis-of-three", draw(2, 3, 4), int64([3, 1]))
    yield Sample("empty", draw(0, 4), int64([1, 2]))
    yield Sample("vector", draw(4), int64([3, 1]))


@recipe("Binarizer")
def binarizer(draw: Draw) -> Iterator[Sample]:
    yield Sample("default-threshold", draw(3, 4))
    yield Sample("equal-is-zero", draw.of([[1, 2, 3]]), threshold=2)
    yield Sample("fractional-threshold", draw.of([-3, -2, -1, 0]), threshold=-1.5)
    yield Sample("empty", draw(0, 3))
    if draw.dtype.is_float:
        yield Sample("nan-and-infinity", draw.of([nan, inf, -inf]))


@recipe("FeatureVectorizer")
def feature_vectorizer(draw: Draw) -> Iterator[Sample]:
    yield Sample("three-inputs", draw(2, 3), draw(2, 1), draw(2, 2), inputdimensions=[3, 1, 2])
    yield Sample("one-input", draw(2, 3), inputdimensions=[3])
    yield Sample("vectors-are-rows", draw(3), draw(2), inputdimensions=[3, 2])
    yield Sample("empty", draw(0, 3), draw(0, 2), inputdimensions=[3, 2])
    yield Sample("other-widths", draw(2, 3), draw(2, 1), inputdimensions=[2, 3])


@recipe("Imputer")
def imputer(draw: Draw) -> Iterator[Sample]:
    kind = "float" if draw.dtype.is_float else "int64"
    imputed, replaced = f"imputed_value_{kind}s", f"replaced_value_{kind}"
    x = draw.of([[0, -1, 3], [-1, 0, -1]])
    yield Sample("one-value", x, **{imputed: [7], replaced: -1})
    yield Sample("zero-by-default", x, **{imputed: [7]})
    yield Sample("value-per-feature", x, **{imputed: [7, 8, 9], replaced: -1})
    yield Sample("features-on-last-axis", draw(2, 2, 3, low=-1, high=0).round(), **{imputed: [7, 8, 9], replaced: -1})
    yield Sample("empty", draw(0, 3), **{imputed: [7], replaced: -1})
    if draw.dtype.is_float:
        yield Sample("replaces-nan", draw.of([[nan, 0, inf]]), imputed_value_floats=[0.5], replaced_value_float=nan)
        yield Sample("keeps-nan", draw.of([[nan, 1, 2]]), imputed_value_floats=[0.5], replaced_value_float=1)


@recipe("Normalizer")
def normalizer(draw: Draw) -> Iterator[Sample]:
    yield Sample("max", draw.positive(3, 4))
    yield Sample("max-is-signed", draw.of([[-4, 1, 2], [-4, -1, -2]]), norm="MAX")
    yield Sample("l1", draw.of([[-4, 1, 2], [3, -3, 1]]), norm="L1")
    yield Sample("l2", draw.of([[-4, 1, 2], [3, -3, 1]]), norm="L2")
    yield Sample("vector", draw.positive(4), norm="L2")
    yield Sample("zero-row", draw.of([[0, 0], [1, 3]]), norm="L1")
    yield Sample("max-of-zero", draw.of([[-2, 0], [1, 3]]))
    yield Sample("empty", draw(0, 3), norm="L2")


@recipe("Scaler")
def scaler(draw: Draw) -> Iterator[Sample]:
    yield Sample("per-feature", draw(2, 3), offset=[1, -0.5, 2], scale=[2, 0.25, -3])
    yield Sample("one-for-all", draw(2, 3), offset=[1.5], scale=[2])
    yield Sample("one-for-all-rank-3", draw(2, 3, 4), offset=[1.5], scale=[2])
    yield Sample("empty", draw(0, 2), offset=[1, 2], scale=[3, 4])
