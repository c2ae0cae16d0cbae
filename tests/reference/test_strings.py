import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reference.regex import regex_full_match
from reference.strings import ngrams, string_split


@settings(derandomize=True, database=None, deadline=None, max_examples=25)
@given(st.lists(st.text("a, ", max_size=6), min_size=1, max_size=4), st.integers(-1, 2))
def test_joining_undoes_splitting(texts, maxsplit):
    parts, counts = string_split(np.array(texts, object), delimiter=",", maxsplit=maxsplit)
    assert [",".join(row[:count]) for row, count in zip(parts, counts, strict=True)] == texts


def test_skips_space_an_ngram_evenly():
    assert sorted(ngrams([1, 2, 3, 4, 5], range(3, 4), 1)) == [(1, 2, 3), (1, 3, 5), (2, 3, 4), (3, 4, 5)]


@pytest.mark.parametrize(
    ("pattern", "matching", "other"),
    [
        (r"\d", "7", "\u0663"),
        (r"[^\W\d]", "a", "é"),
        (r"\s", "\f", "\v"),
        (r"[[:^alpha:]x]+", "1x", "y"),
        (r"[[:punct:]]+", "[`{", "a"),
        (r"\P{Lu}\p{^L}", "é1", "É1"),
        (r"\pN?", "", "a"),
        (r"[]a[]+", "][a", "b"),
        (r"[$]\\d", r"$\d", "$1"),
        (r"\x{732B}[\x{61}-c]\141", "猫ba", "猫da"),
        (r"(?<word>a)\z", "a", "a\n"),
        ("a$\n?", "a", "a\n"),
        ("(?m)a$\nb", "a\nb", "ab"),
        (r"é\ba\b", "éa", "é a"),
        (r"a{,2}", "a{,2}", "aa"),
        (r"\Q(.\E+", "(..", "(.a"),
    ],
)
def test_patterns_mean_what_they_do_in_re2(pattern, matching, other):
    assert regex_full_match(np.array([matching, other], object), pattern=pattern).tolist() == [True, False]


@pytest.mark.parametrize(
    ("pattern", "error"), [(r"(a)\1", ValueError), ("(?=a)a", ValueError), (r"\p{Greek}", NotImplementedError)]
)
def test_a_pattern_that_cannot_be_translated_is_refused(pattern, error):
    with pytest.raises(error):
        regex_full_match(np.array(["a"], object), pattern=pattern)
