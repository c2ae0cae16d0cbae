"""Names, literals and comments in generated code. Whatever text they are given stays text."""

import keyword
import math
import re
import textwrap
from typing import Any

from workbench.project.descriptions import wrapped
from workbench.text import printable

_RUST_KEYWORDS = """abstract as async await become box break const continue crate do dyn else enum extern false final fn
for gen if impl in let loop macro match mod move mut override priv pub ref return self Self static struct super trait
true try type typeof unsafe unsized use virtual where while yield _"""
_JULIA_KEYWORDS = """baremodule begin break catch const continue do else elseif end export false finally for function
global if import in isa let local macro module quote return struct true try using where while"""
_KEYWORDS = {"python": set(keyword.kwlist), "rust": set(_RUST_KEYWORDS.split()), "julia": set(_JULIA_KEYWORDS.split())}

_NON_FINITE = {
    "python": ('float("nan")', 'float("inf")', 'float("-inf")'),
    "rust": ("f32::NAN", "f32::INFINITY", "f32::NEG_INFINITY"),
    "julia": ("NaN", "Inf", "-Inf"),
}
_NONE = {"python": "None", "rust": "None", "julia": "nothing"}
_CODE_POINT = {"python": "\\u{:04x}", "rust": "\\u{{{:x}}}", "julia": "\\u{:04x}"}


def snake(name: str) -> str:
    """`ReduceL2` as reduce_l2, `RMSNormalization` as rms_normalization, `PRelu` as prelu."""
    name = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z])", "_", name.replace("NaN", "Nan"))
    return re.sub(r"[^a-z0-9_]+", "_", name.lower())


def identifier(name: str, language: str) -> str:
    return f"{name}_" if name in _KEYWORDS[language] else name


def literal(value: Any, language: str) -> str:
    """A number, a truth value, a string, None, or a list of those, as source code."""
    if value is None:
        return _NONE[language]
    if isinstance(value, list | tuple):
        return f"[{', '.join(literal(item, language) for item in value)}]"
    if isinstance(value, str):
        text = re.sub(r'[\\"$]' if language == "julia" else r'[\\"]', r"\\\g<0>", value)
        plain = (c if c.isprintable() or c > "\uffff" else _CODE_POINT[language].format(ord(c)) for c in text)
        return f'"{"".join(plain)}"'
    if isinstance(value, float) and not math.isfinite(value):
        return _NON_FINITE[language][0 if math.isnan(value) else 1 if value > 0 else 2]
    return repr(value).replace("e+", "e") if language == "python" else repr(value).lower()


def comment(text: str, prefix: str, hang: int = 0, width: int = 100) -> str:
    """Text wrapped into lines that each start with `prefix`. All but the first are indented by `hang` more."""
    words = " ".join(printable(text).split())
    indent = prefix + " " * hang
    return textwrap.fill(
        words, width, initial_indent=prefix, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
    )


def comment_lines(text: str, prefix: str, width: int = 100) -> str:
    """Text as a comment that keeps its lines, so that lists and formulas stay readable. Only long lines are broken."""
    return "\n".join(f"{prefix}{line}".rstrip() for line in wrapped(printable(text), width - len(prefix)))


def docstring(text: str) -> str:
    """Text for the inside of a Python docstring."""
    return re.sub(r'\\|"(?=""|\Z)', r"\\\g<0>", text)
