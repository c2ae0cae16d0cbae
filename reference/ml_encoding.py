"""The ai.onnx.ml ops that look up categories, and those that take or give maps."""

from typing import Any

import numpy as np

from workbench.kit import EXACT, Flow, Sketch, Tensor, degenerate, dtype_of, kernel

_LIST_DTYPES = {"floats": np.float32, "int64s": np.int64, "ints": np.int64, "strings": object, "tensor": None}


def the_one(prefix: str, attributes: dict[str, Any]) -> Tensor:
    """The one list that is set among those such as keys_floats, keys_int64s and keys_strings, as a tensor."""
    given = [name for name, value in attributes.items() if name.startswith(prefix) and value is not None]
    if len(given) != 1:
        raise ValueError(f"exactly one of the attributes {prefix}* must be set")
    return np.asarray(attributes[given[0]], _LIST_DTYPES[given[0].removeprefix(prefix)])


def look_up(x: Tensor, keys: Tensor, values: Tensor, default: Any) -> Tensor:
    """Of equal keys the last one counts, and NaN finds NaN."""
    if len(keys) != len(values):
        raise ValueError(f"there are {len(keys)} keys for {len(values)} values")
    order = np.argsort(keys, kind="stable")
    first, past = (np.searchsorted(keys[order], x.ravel(), side) for side in ("left", "right"))
    table = np.concatenate([np.array([default], values.dtype), values[order]])
    return table[np.where(first < past, past, 0)].reshape(x.shape)


@kernel("CategoryMapper", tolerance=EXACT, flow=Flow.ELEMENTWISE)
def category_mapper(
    x: Tensor, *, cats_int64s: list[int], cats_strings: list[str], default_int64: int, default_string: str
) -> Tensor:
    numbers, names = np.array(cats_int64s, np.int64), np.array(cats_strings, object)
    if x.dtype == object:
        return look_up(x, names, numbers, default_int64)
    return look_up(x, numbers, names, default_string)


@degenerate("a key that is listed twice")
def _repeats_a_key(node: Sketch) -> bool:
    lists = (node[f"keys_{kind}"] for kind in _LIST_DTYPES)
    return any(len(set(np.ravel(keys))) < np.size(keys) for keys in lists if keys is not None)


@kernel("LabelEncoder", since=1, tolerance=EXACT, flow=Flow.ELEMENTWISE, degenerate=_repeats_a_key)
def label_encoder_by_position(x: Tensor, *, classes_strings: list[str], **defaults: Any) -> Tensor:
    return category_mapper(x, cats_int64s=list(range(len(classes_strings))), cats_strings=classes_strings, **defaults)


@kernel("LabelEncoder", since=2, tolerance=EXACT, flow=Flow.ELEMENTWISE, degenerate=_repeats_a_key)
def label_encoder_bitwise(x: Tensor, **attributes: Any) -> Tensor:
    """In version 2, floats are compared by their bits."""
    keys = the_one("keys_", attributes)
    if x.dtype == np.float32:
        x, keys = x.view(np.int32), keys.view(np.int32)
    return look_up(x, keys, *values_and_default(attributes))


@kernel("LabelEncoder", since=4, tolerance=EXACT, flow=Flow.ELEMENTWISE, degenerate=_repeats_a_key)
def label_encoder(x: Tensor, **attributes: Any) -> Tensor:
    return look_up(x, the_one("keys_", attributes), *values_and_default(attributes))


def values_and_default(attributes: dict[str, Any]) -> tuple[Tensor, Any]:
    values = the_one("values_", attributes)
    if "default_tensor" in attributes:
        return values, attributes["default_tensor"].item()
    name = {"float": "default_float", "int": "default_int64", "string": "default_string"}[dtype_of(values).kind]
    return values, attributes[name]


@kernel("OneHotEncoder", tolerance=EXACT)
def one_hot_encoder(x: Tensor, *, zeros: int, **attributes: Any) -> Tensor:
    categories = the_one("cats_", attributes)
    hot = x.astype(categories.dtype)[..., None] == categories
    if not zeros and not hot.any(axis=-1).all():
        raise ValueError("a value is in no category, and zeros is 0")
    return hot.astype(np.float32)


@kernel("DictVectorizer", tolerance=EXACT)
def dict_vectorizer(
    x: dict[Any, Any], *, int64_vocabulary: list[int] | None, string_vocabulary: list[str] | None
) -> Tensor:
    vocabulary = int64_vocabulary or string_vocabulary
    if not vocabulary:
        raise ValueError("no vocabulary is given")
    dtype = dtype_of(np.array(list(x.values()))).numpy if x else np.dtype(np.float32)
    return np.array([x.get(key, "" if dtype.kind == "O" else 0) for key in vocabulary], dtype)


@kernel("CastMap", tolerance=EXACT, any_rank=True)
def cast_map(x: dict[int, Any], *, cast_to: str, map_form: str, max_map: int) -> Tensor:
    """The standard names no shape and no filler. Converters count on one row, and on zeros."""
    keys = {"DENSE": sorted(x), "SPARSE": list(range(max_map))}[map_form]
    if x.keys() - keys:
        raise ValueError(f"a key is outside a sparse map of {max_map}")
    dtype, cast = {"TO_FLOAT": (np.float32, float), "TO_INT64": (np.int64, int), "TO_STRING": (object, str)}[cast_to]
    return np.array([[cast(x.get(key, 0)) for key in keys]], dtype)


@kernel("ZipMap", tolerance=EXACT)
def zip_map(x: Tensor, **attributes: Any) -> list[dict[Any, Any]]:
    keys = the_one("classlabels_", attributes).tolist()
    return [dict(zip(keys, row, strict=True)) for row in np.atleast_2d(x)]
