"""Text: joining, splitting, cleaning and counting n-grams."""

from collections.abc import Iterator
from typing import Any

from workbench.kit import Draw, Sample, recipe

from .broadcasting import binary_samples


@recipe("StringConcat")
def string_concat(draw: Draw) -> Iterator[Sample]:
    yield from binary_samples(draw)
    yield Sample("keeps-spaces", draw.of(["a ", " ", ""]), draw.of([" b ", " ", ""]))


@recipe("StringSplit")
def string_split(draw: Draw) -> Iterator[Sample]:
    def sample(name: str, texts: Any, **named: Any) -> Sample:
        return Sample(name, draw.of(texts), **named)

    yield sample("words", [["a b c", "de"], ["f g", "h i"]])
    yield sample("runs-of-spaces", ["  a   b ", "c"])
    yield sample("tabs-and-newlines", ["a\tb\nc", "d"])
    yield sample("only-spaces", ["   ", "", "a"])
    yield sample("empty-delimiter", [" a  b", "cd"], delimiter="")
    yield sample("consecutive-delimiters", ["a,,b", ",c,"], delimiter=",")
    yield sample("space-as-delimiter", ["a  b", " c"], delimiter=" ")
    yield sample("long-delimiter", ["a::b:c", "d:::e"], delimiter="::")
    yield sample("non-ascii-delimiter", ["é猫b猫c"], delimiter="猫")
    yield sample("maxsplit", ["a-b-c-d", "e-f", "g"], delimiter="-", maxsplit=2)
    yield sample("maxsplit-zero", ["a-b"], delimiter="-", maxsplit=0)
    yield sample("maxsplit-on-spaces", [" a  b  c"], maxsplit=1)
    yield sample("scalar", "a b")
    yield sample("maxsplit-trailing-space", ["a b c "], maxsplit=1)
    yield sample("empty-string-with-delimiter", ["", "a,b"], delimiter=",")
    yield Sample("empty", draw(0))


@recipe("StringNormalizer")
def string_normalizer(draw: Draw) -> Iterator[Sample]:
    """Where case matters the locale is C, which every machine has. The default one may not be installed."""
    words = draw.of(["The", "cat", "and", "the", "Dog"])
    yield Sample("unchanged", words)
    yield Sample("lower", words, case_change_action="LOWER", locale="C")
    yield Sample("upper", words, case_change_action="UPPER", locale="C")
    yield Sample("stopwords-in-any-case", words, stopwords=["the", "AND"], locale="C")
    yield Sample("case-sensitive-stopwords", words, stopwords=["the", "AND"], is_case_sensitive=1)
    yield Sample(
        "drops-before-changing", words, stopwords=["the"], is_case_sensitive=1, case_change_action="LOWER", locale="C"
    )
    yield Sample("one-row", words[None], stopwords=["cat"], is_case_sensitive=1)
    yield Sample("all-dropped", draw.of(["a", "a"]), stopwords=["a"], is_case_sensitive=1)
    yield Sample("all-dropped-from-row", draw.of([["a", "a"]]), stopwords=["a"], is_case_sensitive=1)
    yield Sample("keeps-empty-strings", draw.of(["a", "", "two words"]), stopwords=["two"], is_case_sensitive=1)
    yield Sample("non-ascii", draw.of(["école", "ёж"]), case_change_action="UPPER", locale="C.UTF-8")


@recipe("TfIdfVectorizer")
def tf_idf_vectorizer(draw: Draw) -> Iterator[Sample]:
    def tokens(numbers: Any) -> Any:
        return draw.of(draw.as_type("int64").of(numbers).astype(str) if draw.dtype.kind == "string" else numbers)

    # Three 1-grams, three 2-grams and a 3-gram.
    pool = {
        "pool_strings" if draw.dtype.kind == "string" else "pool_int64s": tokens([1, 2, 3, 1, 2, 2, 1, 1, 3, 1, 2, 3])
    }
    plain = {"mode": "TF", "min_gram_length": 1, "max_gram_length": 3, "max_skip_count": 0, "ngram_indexes": range(7)}
    rows = [[1, 2, 3, 1, 2, 1], [2, 1, 9, 2, 9, 3]]
    weights = [0.5, 2, 3, 0.25, 5, 6, 7]

    def sample(name: str, x: Any = rows, **named: Any) -> Sample:
        return Sample(name, tokens(x), ngram_counts=[0, 3, 9], **pool, **(plain | named))

    yield sample("counts")
    yield sample("vector", rows[0])
    yield sample("only-2-grams", min_gram_length=2, max_gram_length=2)
    yield sample("skips", min_gram_length=2, max_skip_count=1)
    yield sample("skips-count-1-grams-once", max_gram_length=1, max_skip_count=2)
    yield sample("row-shorter-than-n-gram", [[1], [2]])
    yield sample("scattered-indexes", ngram_indexes=[8, 0, 3, 1, 6, 2, 4])
    yield sample("tf-ignores-weights", weights=weights)
    yield sample("idf", mode="IDF", weights=weights)
    yield sample("idf-without-weights", mode="IDF")
    yield sample("tfidf", mode="TFIDF", weights=weights)
    yield sample("weights-follow-the-pool", mode="TFIDF", weights=weights, ngram_indexes=[6, 5, 4, 3, 2, 1, 0])
    yield sample("empty-rows", [[], []])
