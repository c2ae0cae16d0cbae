"""Python source for values and calls, laid out as a formatter would. Text always becomes a string literal."""

import math
import re
import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from onnx import TensorProto

from workbench.dtypes import dtype_of
from workbench.kit.values import Tensor

WIDTH = 88  # the narrowest that formatters commonly use
INDENT = "    "

_PLAIN_LINES = re.compile(rf"([ -\[\]-~]{{0,{WIDTH + 30}}}\n)+")  # printable ASCII but the backslash
_STRING_PIECE = 50


@dataclass(frozen=True)
class Group:
    """Items in brackets. They are written on one line if they fit, and otherwise on a line each."""

    opening: str
    items: Sequence["Code"]
    closing: str
    separator: str = ","
    packed: bool = False  # numbers, which read better many to a line

    @cached_property
    def flat(self) -> str:
        items = (item if isinstance(item, str) else item.flat for item in self.items)
        return self.opening + f"{self.separator} ".join(items) + self.closing


Code = str | Group


def call(function: str, /, *arguments: Code, **keywords: Code) -> Group:
    return Group(f"{function}(", [*arguments, *(prefixed(f"{name}=", code) for name, code in keywords.items())], ")")


def listed(items: Sequence[Code]) -> Group:
    return Group("[", items, "]")


def prefixed(prefix: str, code: Code) -> Code:
    if isinstance(code, str):
        return prefix + code
    return Group(prefix + code.opening, code.items, code.closing, code.separator, code.packed)


def literal(value: Any) -> Code:
    """Numbers, text, None, arrays, and lists and dicts of them."""
    if isinstance(value, str):
        return _string(value)
    if isinstance(value, np.ndarray):
        return _array(value)
    if isinstance(value, Mapping):
        return Group("{", [prefixed(f"{_quoted(key)}: ", literal(item)) for key, item in value.items()], "}")
    if isinstance(value, list | tuple):
        packed = all(isinstance(item, int | float) for item in value)
        return Group("[", [literal(item) for item in value], "]", packed=packed)
    if isinstance(value, complex):
        return call("complex", literal(value.real), literal(value.imag))
    if isinstance(value, float) and not math.isfinite(value):
        return f"{'-' if math.copysign(1, value) < 0 else ''}np.{abs(value)}"
    return repr(value).replace("e+", "e")


def numbers(x: Tensor) -> Any:
    """A tensor as nested lists of Python's own numbers."""
    return shortest(x.tolist()) if x.dtype == np.float32 else x.tolist()


def shortest(value: Any) -> Any:
    """A value or a list of values, in which each float has the fewest digits that round to the same float32."""
    if isinstance(value, list | tuple):
        return [shortest(each) for each in value]
    return float(str(np.float32(value))) if isinstance(value, float) and math.isfinite(value) else value


def element_type(code: int) -> str:
    return f"onnx.TensorProto.{TensorProto.DataType.Name(code)}"


def long_text(text: str) -> Code:
    """Text of several lines, kept as lines where nothing in it needs escaping."""
    lines = "".join(f"{line.rstrip()}\n" for line in textwrap.dedent(text).strip("\n").split("\n")).rstrip() + "\n"
    return f'"""\n{lines}"""' if _PLAIN_LINES.fullmatch(lines) and '"""' not in lines else _string(text)


def statement(prefix: str, code: Code, depth: int = 0) -> str:
    lines = _lines(prefixed(prefix, code), INDENT * depth, "")
    return "\n".join(lines) + ("  # fmt: skip" if any(isinstance(line, _Packed) for line in lines) else "")


class _Packed(str):
    """A line of several numbers, or of part of a string, which a formatter would lay out anew."""


def _lines(code: Code, indent: str, suffix: str) -> list[str]:
    flat = indent + (code if isinstance(code, str) else code.flat) + suffix
    if isinstance(code, str) or not code.items or (len(flat) <= WIDTH and "\n" not in flat):
        return [flat]
    inner = indent + INDENT
    if code.packed:
        numbers = code.flat[len(code.opening) : -len(code.closing)] + ","
        wrapped = textwrap.wrap(numbers, WIDTH, initial_indent=inner, subsequent_indent=inner, break_on_hyphens=False)
        body: list[str] = [*map(_Packed, wrapped)]
    else:
        body = [line for item in code.items for line in _lines(item, inner, code.separator)]
        body = body if code.separator else [*map(_Packed, body)]
    return [indent + code.opening, *body, indent + code.closing + suffix]


def _quoted(text: str) -> str:
    escaped = text.encode("unicode_escape").decode()
    if '"' in text and "'" not in text:
        return f"'{escaped}'"
    return '"' + escaped.replace('"', '\\"') + '"'


def _string(text: str) -> Code:
    if len(whole := _quoted(text)) <= _STRING_PIECE + 10:
        return whole
    pieces = [""]
    for character in text:
        if pieces[-1].endswith("\n") or len(_quoted(pieces[-1] + character)) > _STRING_PIECE:
            pieces.append("")
        pieces[-1] += character
    return Group("(", [_quoted(piece) for piece in pieces], ")", separator="")


def _array(x: Tensor) -> Code:
    dtype = dtype_of(x)
    if dtype.kind == "string":
        spelled = "object"
    elif hasattr(np, dtype.name):
        spelled = f"np.{dtype.name}"
    else:
        spelled = f"onnx.helper.tensor_dtype_to_np_dtype({element_type(dtype.code)})"
    if x.size == 0:
        return call("np.empty", literal(x.shape), spelled)
    return call("np.array", literal(numbers(x)), spelled)
