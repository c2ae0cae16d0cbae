"""Text: joining, splitting, cleaning and counting n-grams."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from workbench.kit import ANY_RESULT, EXACT, ROUNDED, Flow, Node, Reading, Tensor, ambiguity, anything, either, kernel

_CASE_CHANGES: dict[str, Callable[[str], str]] = {"NONE": str, "LOWER": str.lower, "UPPER": str.upper}
_LANGUAGES_WITH_OWN_CASING = ("az", "lt", "tr")


@kernel("StringConcat", since=20, tolerance=EXACT, flow=Flow.ELEMENTWISE)
def string_concat(x: Tensor, y: Tensor) -> Tensor:
    return np.asarray(x + y, object)


@kernel("StringSplit", since=20, tolerance=EXACT, is_data_shaped=True)
def string_split(x: Tensor, *, delimiter: str | None, maxsplit: int = -1) -> tuple[Tensor, Tensor]:
    """Without a delimiter, runs of whitespace separate and both ends are trimmed."""
    rows = [text.split(delimiter, maxsplit) if delimiter else text.strip().split(None, maxsplit) for text in x.flat]
    return _table(rows, x.shape)


def _table(rows: list[list[str]], shape: tuple[int, ...]) -> tuple[Tensor, Tensor]:
    counts = np.array([len(row) for row in rows], np.int64)
    width = counts.max(initial=0)
    parts = np.array([row + [""] * (width - len(row)) for row in rows], object)
    return parts.reshape(*shape, width), counts.reshape(shape)


@kernel("StringNormalizer", since=10, tolerance=EXACT, is_data_shaped=True)
def string_normalizer(
    x: Tensor, *, case_change_action: str, is_case_sensitive: int, locale: str = "", stopwords: list[str] | None
) -> Tensor:
    """Drop the stop words, then change case. If nothing is left, the result holds one empty string."""
    if locale[:2].lower() in _LANGUAGES_WITH_OWN_CASING:
        raise NotImplementedError(f"the case rules of the locale {locale}")
    fold = _CASE_CHANGES["NONE" if is_case_sensitive else "LOWER"]
    dropped = set(map(fold, stopwords or ()))
    words = [_CASE_CHANGES[case_change_action](word) for word in x.flat if fold(word) not in dropped]
    return np.array(words or [""], object).reshape(*x.shape[:-1], -1)


@kernel("TfIdfVectorizer", since=9, tolerance=ROUNDED)
def tf_idf_vectorizer(
    x: Tensor,
    *,
    mode: str,
    min_gram_length: int,
    max_gram_length: int,
    max_skip_count: int,
    ngram_counts: list[int],
    ngram_indexes: list[int],
    pool_int64s: list[int] | None,
    pool_strings: list[str] | None,
    weights: list[float] | None,
) -> Tensor:
    """`weights` and `ngram_indexes` both run parallel to the pool, not to the output."""
    pool = list(pooled_ngrams(pool_strings or pool_int64s or [], ngram_counts))
    rows = np.atleast_2d(x).tolist()
    found = [Counter(ngrams(row, range(min_gram_length, max_gram_length + 1), max_skip_count)) for row in rows]
    counts = np.array([[row[ngram] for ngram in pool] for row in found]).reshape(len(rows), len(pool))
    scale = np.array(weights or 1.0)
    y = np.zeros((len(rows), max(ngram_indexes) + 1), np.float32)
    np.add.at(y.T, ngram_indexes, {"TF": counts, "IDF": (counts > 0) * scale, "TFIDF": counts * scale}[mode].T)
    return y if x.ndim == 2 else y[0]


def pooled_ngrams(pool: list[Any], starts: list[int]) -> Iterator[tuple[Any, ...]]:
    """The pool holds all 1-grams, then all 2-grams and so on, each kind from its entry in `starts`."""
    for length, (start, end) in enumerate(zip(starts, [*starts[1:], len(pool)], strict=True), 1):
        yield from (tuple(pool[first : first + length]) for first in range(start, end, length))


def ngrams(row: list[Any], lengths: range, max_skip_count: int) -> Iterator[tuple[Any, ...]]:
    """The items of an n-gram are evenly spaced. A 1-gram has no gaps, so it counts once whatever may be skipped."""
    for length in lengths:
        for step in range(1, max_skip_count + 2 if length > 1 else 2):
            yield from zip(*(row[item * step :] for item in range(length)), strict=False)


@ambiguity(
    "StringSplit", reason="The standard both removes trailing whitespace and keeps the suffix after the last split."
)
def trailing_whitespace(node: Node) -> Iterator[Reading]:
    if not node["delimiter"] and node["maxsplit"] is not None:
        yield either(_table([text.split(None, node["maxsplit"]) for text in node.x.flat], node.x.shape)[0])


@ambiguity("StringSplit", reason="The standard does not say whether an empty string holds one substring or none.")
def empty_string(node: Node) -> Iterator[Reading]:
    if node["delimiter"] and "" in node.x:
        counts = np.where(node.x == "", 0, node.outputs[1])
        yield node.y[..., : counts.max()], counts


@ambiguity("StringSplit", reason="The standard gives the shape of the result only for an input that is not empty.")
def no_strings(node: Node) -> Iterator[Reading]:
    if not node.x.size:
        yield from (node.x, node.x[..., None])


@ambiguity(
    "StringNormalizer", reason="The standard leaves locales, their names and their case rules to the environment."
)
def case_beyond_ascii(node: Node) -> Iterator[Reading]:
    stopwords = node["stopwords"] or ()
    if stopwords and not node["is_case_sensitive"] and not "".join([*node.x.flat, *stopwords]).isascii():
        yield ANY_RESULT
    elif node["case_change_action"] != "NONE":
        [kept] = node.changed(case_change_action="NONE")
        yield anything(where=np.reshape([not word.isascii() for word in kept.flat], kept.shape))
