"""The ai.onnx.ml ops that look up categories, and those that take or give maps."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from workbench.kit import Draw, Sample, Tensor, recipe

_NAMES = ["cat", "", "école", "dog", "Cat"]
_LIST_KINDS = {"float32": "float", "int64": "int64", "string": "string"}


def items(draw: Draw, numbers: Any) -> Tensor:
    """Small numbers as they are, or a different string for each."""
    return draw.of(np.take(_NAMES, numbers) if draw.dtype.kind == "string" else numbers)


@recipe("CategoryMapper")
def category_mapper(draw: Draw) -> Iterator[Sample]:
    categories: dict[str, Any] = {"cats_int64s": [3, 0, 2], "cats_strings": ["cat", "dog", "école"]}
    yield from two_way_samples(draw, categories)


def two_way_samples(draw: Draw, table: dict[str, Any]) -> Iterator[Sample]:
    """For the ops whose one default attribute tells which way they convert."""
    default: dict[str, Any] = {"default_int64": 9} if draw.dtype.kind == "string" else {"default_string": "other"}
    yield Sample("known", items(draw, [[0, 2], [2, 0]]), **table, **default)
    yield Sample("unknown", items(draw, [4, 0, 3]), **table, **default).every_dtype()
    yield Sample("empty", draw(0, 2), **table, **default)


@recipe("LabelEncoder")
def label_encoder(draw: Draw) -> Iterator[Sample]:
    if draw.version == 1:
        yield from two_way_samples(draw, {"classes_strings": ["école", "dog", "cat"]})
        return
    keys, x = items(draw, [3, 0, 2]), items(draw, [[0, 2, 4], [3, 1, 0]])
    if kind := _LIST_KINDS.get(draw.dtype.name):
        listed: dict[str, Any] = {f"keys_{kind}s": keys}
        yield Sample("to-int64", x, **listed, values_int64s=[5, 6, -7], default_int64=9)
        yield Sample("to-int64-above-2pow53", x, **listed, values_int64s=[5, 2**53 + 1, -7])
        yield Sample("to-float", x, **listed, values_floats=[0.5, 6, -7], default_float=9.5).every_dtype()
        yield Sample("to-string", x, **listed, values_strings=["a", "", "猫"], default_string="?").every_dtype()
        yield Sample("default-int64", x, **listed, values_int64s=[5, 6, 7])
        yield Sample("default-string", x, **listed, values_strings=["a", "b", "c"])
        yield Sample("scalar", items(draw, 2), **listed, values_int64s=[5, 6, 7])
        yield Sample("empty", draw(0, 2), **listed, values_int64s=[5, 6, 7])
        repeated: dict[str, Any] = {f"keys_{kind}s": items(draw, [0, 2, 0])}
        yield Sample("last-repeated-key-wins", x, **repeated, values_int64s=[5, 6, 7]).since(4)
    tensors = {"keys_tensor": keys, "values_tensor": items(draw, [1, 4, 0]), "default_tensor": items(draw, [3])}
    yield Sample("tensor-attributes", x, **tensors).every_dtype()
    if draw.dtype.name == "float32":
        yield Sample("nan-key", draw.of([1, np.nan, 2]), keys_floats=[np.nan, 1], values_int64s=[5, 6])


@recipe("OneHotEncoder")
def one_hot_encoder(draw: Draw) -> Iterator[Sample]:
    is_text = draw.dtype.kind == "string"
    categories: dict[str, Any] = {"cats_strings": items(draw, [3, 0, 2])} if is_text else {"cats_int64s": [3, 0, 2]}
    yield Sample("matrix", items(draw, [[0, 2], [3, 0]]), **categories)
    yield Sample("unknown-is-all-zeros", items(draw, [4, 3, 1]), **categories).every_dtype()
    yield Sample("strict", items(draw, [2, 3]), zeros=0, **categories)
    yield Sample("rank-3", items(draw, [[[0, 2]], [[3, 0]]]), **categories)
    yield Sample("empty", draw(0, 2), **categories)
    if draw.dtype.is_float:
        yield Sample("fractions-are-cut", draw.of([2.75, -0.5, 3.25]), **categories)


@recipe("DictVectorizer")
def dict_vectorizer(draw: Draw) -> Iterator[Sample]:
    a, b, c = items(draw, [2, 3, 4])
    yield Sample("string-keys", {"b": a, "猫": b, "a": c}, string_vocabulary=["猫", "a", "b"])
    yield Sample("int64-keys", {7: a, -1: b, 4: c}, int64_vocabulary=[4, 7, -1]).every_dtype()
    yield Sample("keys-above-2pow31", {0: a, 2**40: c}, int64_vocabulary=[2**40, 0])
    if draw.dtype.kind != "string":
        yield Sample("absent-keys-are-zero", {"c": a, "a": b}, string_vocabulary=["a", "b", "c", "d"])


@recipe("CastMap")
def cast_map(draw: Draw) -> Iterator[Sample]:
    x = dict(zip([4, 0, 2], draw.of(["7", "-2", "30"] if draw.dtype.kind == "string" else [7, -2, 30]), strict=True))
    yield Sample("ordered-by-key", x)
    yield Sample("to-int64", x, cast_to="TO_INT64").every_dtype()
    yield Sample("sparse", x, map_form="SPARSE", max_map=6)
    if draw.dtype.kind == "string":
        yield Sample("to-string", x, cast_to="TO_STRING")
    else:
        yield Sample("float-to-string", x, cast_to="TO_STRING")


@recipe("ZipMap")
def zip_map(draw: Draw) -> Iterator[Sample]:
    yield Sample("int64-keys", draw(2, 3), classlabels_int64s=[7, -1, 3])
    yield Sample("string-keys", draw(2, 3), classlabels_strings=["dog", "猫", "cat"])
    yield Sample("one-row", draw(1, 2), classlabels_int64s=[1, 0])
    yield Sample("empty", draw(0, 2), classlabels_int64s=[0, 1])
