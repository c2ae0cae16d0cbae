"""RegexFullMatch. Many samples are where RE2 differs from the engine that a language brings along."""

from collections.abc import Iterator

from workbench.kit import Draw, Sample, recipe


@recipe("RegexFullMatch")
def regex_full_match(draw: Draw) -> Iterator[Sample]:
    yield Sample("classes-and-repeats", draw.of([["ab12", "ab"], ["x7", "Ab1"]]), pattern="[a-z]+[0-9]{1,2}")
    yield Sample("whole-string-only", draw.of(["cat", "cats", "a cat", "cat\n"]), pattern="cat")
    yield Sample("alternatives", draw.of(["a", "ab", "abc", "xab"]), pattern="a|ab")
    yield Sample("empty-string", draw.of(["", "aa", "b"]), pattern="a*")
    yield Sample("dot-is-one-character", draw.of(["猫", "é", "ab", "\n"]), pattern=".")
    yield Sample("ignore-case-flag", draw.of(["ÉCOLE", "école", "ecole"]), pattern="(?i)école")
    yield Sample("perl-classes-are-ascii", draw.of(["a1", "é1", "a\u0663"]), pattern=r"\w\d")
    yield Sample("posix-class", draw.of(["ab", "a1", ":]"]), pattern="[[:alpha:]]+")
    yield Sample("unicode-class", draw.of(["École", "école", "A1"]), pattern=r"\p{Lu}\pL+")
    yield Sample("quoted-text", draw.of(["a.b", "axb"]), pattern=r"\Qa.b\E")
    yield Sample("scalar", draw.of("ab"), pattern="a.")
    yield Sample("empty", draw(2, 0), pattern="a")
