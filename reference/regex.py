"""RegexFullMatch, by rewriting RE2's syntax as Python's."""

import re
import unicodedata
from collections.abc import Set

import numpy as np

from workbench.kit import EXACT, Flow, Tensor, kernel

#: RE2's named classes hold ASCII only, where Python's \d, \s and \w take in all of Unicode.
_ASCII_CLASSES = {
    "d": "0-9",
    "s": r"\t\n\f\r ",
    "w": "0-9A-Za-z_",
    "alnum": "0-9A-Za-z",
    "alpha": "A-Za-z",
    "ascii": r"\x00-\x7f",
    "blank": r"\t ",
    "cntrl": r"\x00-\x1f\x7f",
    "digit": "0-9",
    "graph": "!-~",
    "lower": "a-z",
    "print": " -~",
    "punct": r"!-/:-@\[-`{-~",
    "space": r"\t-\r ",
    "upper": "A-Z",
    "word": "0-9A-Za-z_",
    "xdigit": "0-9A-Fa-f",
}
_NAMED_CLASS = r"\\[dswDSW]|\\[pP](?:\{\^?\w+\}|\w)"
_POSIX_CLASS = r"\[:\^?[a-z]+:\]"
#: Where case is ignored, RE2 adds the other case to such a class before it negates it, which `members` does not.
_CLASS_OF_ONE_CASE = re.compile(r"\[:\^?(?:lower|upper):\]|\\[pP]\{\^?L[ltu]\}")
_ESCAPE = r"\\x\{\w+\}|\\[0-7]{2,3}|\\."
_IN_BRACKETS = re.compile(rf"(?P<named>{_POSIX_CLASS}|{_NAMED_CLASS})|{_ESCAPE}|[\[&~|]", re.DOTALL)
_TOKEN = re.compile(
    rf"\\Q(?P<quoted>.*?)(?:\\E|\Z)"
    rf"|(?P<brackets>\[\^?+\]?+(?:{_POSIX_CLASS}|\\.|[^\]])*\])"
    rf"|(?P<named>{_NAMED_CLASS})"
    rf"|(?P<foreign>\\[1-9](?![0-7])|\(\?<?[=!])"
    rf"|{_ESCAPE}|\(\?<|\{{,|\$",
    re.DOTALL,
)
_RESPELLED = {r"\z": r"\Z", r"\b": r"(?a:\b)", r"\B": r"(?a:\B)", "(?<": "(?P<", "{,": r"\{,"}
_NO_CHARACTER = "\ud800"  # a lone surrogate, which UTF-8 cannot hold: it keeps a class from being empty


@kernel("RegexFullMatch", since=20, tolerance=EXACT, flow=Flow.ELEMENTWISE)
def regex_full_match(x: Tensor, *, pattern: str) -> Tensor:
    try:
        compiled = re.compile(translated(pattern, set().union(*x.flat)))
    except re.error as error:
        raise NotImplementedError(f"the pattern {pattern!r}: {error.msg}") from None
    return np.array([compiled.fullmatch(text) is not None for text in x.flat], bool).reshape(x.shape)


def translated(pattern: str, alphabet: Set[str]) -> str:
    """A Python pattern that means the same on any text made of `alphabet`."""
    is_multiline = re.search(r"\(\?[is]*m", pattern)
    if re.search(r"\(\?[ms]*i", pattern) and (cased := _CLASS_OF_ONE_CASE.search(pattern)):
        raise NotImplementedError(f"{cased[0]} in a pattern that ignores case")

    def in_brackets(token: re.Match[str]) -> str:
        if token["named"]:
            return members(token[0], alphabet)
        return code_point(token[0]) if token[0].startswith("\\") else re.escape(token[0])

    def outside(token: re.Match[str]) -> str:
        match token.lastgroup:
            case "quoted":
                return re.escape(token["quoted"])
            case "brackets":
                return "[" + _IN_BRACKETS.sub(in_brackets, token[0][1:])
            case "named":
                return f"[{members(token[0], alphabet)}]"
            case "foreign":
                raise ValueError(f"RE2 has no backreferences or lookarounds, and the pattern holds {token[0]}")
        if token[0] == "$" and not is_multiline:
            return r"\Z"  # Python's $ also matches before a final newline
        return _RESPELLED.get(token[0]) or code_point(token[0])

    return _TOKEN.sub(outside, pattern)


def code_point(escape: str) -> str:
    if re.fullmatch(r"\\[0-7]{2,3}", escape):  # Python would read \12 as a backreference
        return rf"\U{int(escape[1:], 8):08x}"
    return rf"\U{int(escape[3:-1], 16):08x}" if escape.startswith(r"\x{") else escape


def members(token: str, alphabet: Set[str]) -> str:
    r"""The characters of `alphabet` in a class such as \d, [:alpha:] or \p{Lu}, ready to go between brackets."""
    is_negated = token[1].isupper() != ("^" in token)
    if token[1] in "pP":
        category = token[2:].strip("{^}")
        if len(category) > 2:
            raise NotImplementedError(f"the Unicode script in {token}")
        inside = {character for character in alphabet if unicodedata.category(character).startswith(category)}
    else:
        ranges = _ASCII_CLASSES[token.strip("\\[:^]").lower()]
        inside = set(re.findall(f"[{ranges}]", "".join(alphabet)))
    return _NO_CHARACTER + re.escape("".join(sorted(alphabet - inside if is_negated else inside)))
