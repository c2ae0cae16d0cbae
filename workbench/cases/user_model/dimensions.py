"""Sizes for the dimensions that a model leaves open, which fit each other."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from onnx import TypeProto

CHANNELS = 3


class UsualSizes(NamedTuple):
    """The sizes of the open axes that the user has said nothing about."""

    length: int = 16
    side: int = 64  # of an image
    batch: int = 1
    past: int = 0  # an empty cache suits a model that has no way to say more


#: To be tried in turn. A speech model needs hundreds of samples, and a vision transformer its own side.
SIZES_TO_TRY = tuple(UsualSizes(*pair) for pair in ((16, 64), (4, 32), (512, 224), (4096, 256), (16000, 384), (1, 512)))

Dims = Sequence[int | str]


def dims_of(name: str, type_: TypeProto) -> list[int | str]:
    """An open dimension without a name is called after its place, as in "image.2". An open rank is taken as 2."""
    while (kind := type_.WhichOneof("value")) in ("sequence_type", "optional_type"):
        type_ = getattr(type_, kind).elem_type
    if not (tensor := type_.tensor_type).HasField("shape"):
        return [f"{name}.0", f"{name}.1"] if tensor.elem_type else []
    return [
        dim.dim_value
        if dim.HasField("dim_value") and dim.dim_value >= 0
        else (dim.dim_param if dim.dim_param not in ("", "?", "-1", "None") else f"{name}.{axis}")
        for axis, dim in enumerate(tensor.shape.dim)
    ]


def terms_of(dim: str) -> list[str]:
    """Exporters write some dimensions as sums, such as "past_length + 1"."""
    return [term.strip() for term in dim.split("+")]


class _Cache(NamedTuple):
    """The lengths in a decoder: of what it has seen, of what is new, and the dimensions that span both."""

    past: str
    new: int | str
    totals: Sequence[str]


def choose_sizes(
    inputs: Mapping[str, Dims], given: Mapping[str, int], usual: UsualSizes = SIZES_TO_TRY[0]
) -> dict[str, int]:
    """A size for every open dimension of these inputs."""
    sizes = dict(given)
    cache = _find_cache(inputs)
    if cache and cache.past not in sizes and (total := next((sizes[d] for d in cache.totals if d in sizes), None)):
        new = cache.new if isinstance(cache.new, int) else sizes.setdefault(cache.new, min(total, usual.length))
        sizes[cache.past] = max(total - new, 0)
    for name, dims in inputs.items():
        for axis, dim in enumerate(dims):
            for term in terms_of(dim) if isinstance(dim, str) and dim not in sizes else ():
                if not term.isdecimal() and not (cache and term in cache.totals):
                    size = _usual_size(term.removeprefix(f"{name}."), axis, len(dims), usual)
                    sizes.setdefault(term, usual.past if cache and term == cache.past else size)
    for dim in cache.totals if cache else ():
        assert cache
        sizes.setdefault(dim, sizes[cache.past] + (cache.new if isinstance(cache.new, int) else sizes[cache.new]))
    for dim in (dim for dims in inputs.values() for dim in dims if isinstance(dim, str) and dim not in sizes):
        sizes[dim] = sum(int(term) if term.isdecimal() else sizes[term] for term in terms_of(dim))
    return sizes


def free_dims(inputs: Mapping[str, Dims]) -> list[str]:
    """The open dimensions that do not follow from others."""
    cache = _find_cache(inputs)
    terms = (term for dims in inputs.values() for dim in dims if isinstance(dim, str) for term in terms_of(dim))
    return [term for term in dict.fromkeys(terms) if not term.isdecimal() and not (cache and term in cache.totals)]


def _find_cache(inputs: Mapping[str, Dims]) -> _Cache | None:
    def named(pattern: str, text: str) -> bool:
        return bool(re.search(pattern, text, re.IGNORECASE))

    opened = {name: [dim for dim in dims[1:] if isinstance(dim, str)] for name, dims in inputs.items()}
    own = {name: dims for name, dims in opened.items() if not named("encoder|cross", name)}
    pasts = [term for dims in own.values() for dim in dims for term in terms_of(dim) if named("past|cache", term)]
    pasts += [dim for name, dims in own.items() for dim in dims if named("past|cache", name) and "+" not in dim]
    tokens = [name for name in own if len(inputs[name]) > 1 and not named("past|cache|mask", name)]
    if not (pasts and tokens):
        return None
    past, new = pasts[0], inputs[tokens[0]][1]
    masks = [dim for name, dims in own.items() for dim in dims[-1:] if named("mask", name)]
    # A mask's length may be called anything, even "past + 1" when there are more new tokens than one.
    totals = [*(dim for dims in own.values() for dim in dims if named("total", dim)), *masks]
    return _Cache(past, new, [dim for dim in totals if dim not in (past, new)])


def _usual_size(dim: str, axis: int, rank: int, usual: UsualSizes) -> int:
    if re.search("past", dim, re.IGNORECASE):
        return usual.past
    if re.search("seq|len|time", dim, re.IGNORECASE):
        return usual.length
    if re.search("batch", dim, re.IGNORECASE) or (axis == 0 and rank > 1):
        return usual.batch
    if re.search("channel", dim, re.IGNORECASE) or (axis, rank) == (1, 4):
        return CHANNELS
    return usual.side if rank == 4 else usual.length
