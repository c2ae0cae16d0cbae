from itertools import chain, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reference.regex import regex_full_match
from reference.strings import ngrams, string_split
from tests.reference.ambiguous_nodes import s
from tests.reference.mixtures import by_onnxruntime
from tests.reference.nodes import node


@settings(derandomize=True, database=None, deadline=None, max_examples=25)
@given(st.lists(st.text("a, ", max_size=6), min_size=1, max_size=4), st.integers(-1, 2))
def test_joining_undoes_splitting(texts, maxsplit):
    parts, counts = string_split(np.array(texts, object), delimiter=",", maxsplit=maxsplit)
    assert [",".join(row[:count]) for row, count in zip(parts, counts, strict=True)] == texts


@pytest.mark.parametrize(
    ("attributes", "expected"),
    [
        ({}, [["a", "b,,c", "d"], [",e,", "", ""]]),
        ({"delimiter": ""}, [["a", "b,,c", "d"], [",e,", "", ""]]),
        ({"maxsplit": 0}, [["a  b,,c d"], [",e,"]]),
        ({"maxsplit": 1}, [["a", "b,,c d"], [",e,", ""]]),
        ({"delimiter": ",", "maxsplit": 1}, [[" a  b", ",c d "], ["", "e,"]]),
        ({"delimiter": ",,"}, [[" a  b", "c d "], [",e,", ""]]),
        ({"delimiter": " ", "maxsplit": 3}, [["", "a", "", "b,,c d "], [",e,", "", "", ""]]),
    ],
)
def test_splitting_starts_at_the_left_and_trims_only_without_a_delimiter(attributes, expected):
    assert node("StringSplit", s([[" a  b,,c d ", ",e,"]]), **attributes).run()[0].tolist() == [expected]


@pytest.mark.parametrize(
    ("is_case_sensitive", "action", "expected"),
    [
        (0, "NONE", ["Sun", "Mondays", "Sun"]),
        (0, "UPPER", ["SUN", "MONDAYS", "SUN"]),
        (1, "NONE", ["Sun", "monday", "Mondays", "FRI", "Sun"]),
        (1, "LOWER", ["sun", "monday", "mondays", "fri", "sun"]),
    ],
)
def test_stop_words_of_any_case_are_dropped_before_the_case_changes(is_case_sensitive, action, expected):
    x = s([["Sun", "Monday", "monday", "Mondays", "fri", "FRI", "Sun"]])
    attributes = {"stopwords": ["Monday", "fri"], "is_case_sensitive": is_case_sensitive, "case_change_action": action}
    assert node("StringNormalizer", x, **attributes).run()[0].tolist() == [expected]


@pytest.mark.parametrize("mode", ["TF", "IDF", "TFIDF"])
@pytest.mark.parametrize(("shortest", "longest", "skips"), [(1, 3, 0), (1, 2, 2), (2, 3, 1), (3, 3, 2)])
def test_ngrams_are_counted_and_weighed_by_their_place_in_the_pool(mode, shortest, longest, skips):
    rows = np.random.RandomState(0).randint(0, 3, (2, 30)).tolist()
    pool, columns = [[2], [0], [0, 1], [2, 2], [1, 0], [0, 1, 2], [1, 1, 0]], [3, 0, 7, 1, 6, 2, 5]
    weights, expected = [0.5, 2.0, -3.0, 4.0, 0.25, 6.0, 7.0], np.zeros((2, 8), np.float32)
    for (index, row), (ngram, column, weight) in product(enumerate(rows), zip(pool, columns, weights, strict=True)):
        steps = range(1, skips + 2) if len(ngram) > 1 else [1]
        count = sum(row[start::step][: len(ngram)] == ngram for start in range(30) for step in steps)
        if shortest <= len(ngram) <= longest:
            expected[index, column] = {"TF": count, "IDF": min(count, 1) * weight, "TFIDF": count * weight}[mode]
    attributes = {"pool_int64s": list(chain(*pool)), "ngram_counts": [0, 2, 8], "ngram_indexes": columns}
    attributes |= {"min_gram_length": shortest, "max_gram_length": longest, "max_skip_count": skips}
    [y] = node("TfIdfVectorizer", np.int64(rows), mode=mode, weights=weights, **attributes).run()
    np.testing.assert_array_equal(y, expected, strict=True)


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


POSIX = "alnum alpha ascii blank cntrl digit graph lower print punct space upper word xdigit"
TEXTS = s([*map(chr, range(1, 128)), *"éÉ٣猫\u00a0", "", "ab", "aB", "a\n", "a\nb", "a b", "aé", "éa", "a-", "&&"])
PATTERNS = r"""
    \d \D \s \S \w \W \pL \PL \p{Ll} \P{^Lu} [\pN\s] [^\PLa] [^]a] [a&&b]+ [~~||] [\]\-a] \12 [\12\101] \x41
    a\B. a\b. .\Ba a|ab a$\s* (?i)a$\s* (?s)a$.* (?im)A$\s* (?sm)a$.* \Qa\E.\Qb\E \Qa- a\z\s*
    (?i)\w+ (?i)[^a]\d* (?i)\pL (?i)[[:alpha:]]
"""


@pytest.mark.parametrize("pattern", [*(f"[[:{name}:]]" for name in POSIX.split()), *PATTERNS.split()])
def test_a_pattern_matches_what_it_does_in_onnxruntime(pattern):
    """onnxruntime hands the pattern to RE2 itself."""
    graph = node("RegexFullMatch", TEXTS, pattern=pattern)
    assert TEXTS[graph.run()[0]].tolist() == TEXTS[by_onnxruntime(graph)[0]].tolist()


@pytest.mark.parametrize(
    ("pattern", "error"),
    [
        *((pattern, ValueError) for pattern in (r"(a)\1", "(?=a)a", "(?!b)a", "(?<=a)a", "(?<!b)a")),
        *((pattern, NotImplementedError) for pattern in (r"\p{Greek}", "(?i)[[:upper:]]", r"(?si:\P{Ll})")),
    ],
)
def test_a_pattern_that_cannot_be_translated_is_refused(pattern, error):
    with pytest.raises(error):
        regex_full_match(np.array(["a"], object), pattern=pattern)
