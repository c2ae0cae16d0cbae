"""Small pieces of wording, and the escaping that keeps a user's text from becoming markup."""

import os
import re
import shlex
import subprocess
from collections.abc import Iterable, Sequence

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_HTML = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}


def printable(text: str) -> str:
    """Text with its control characters spelled out, so that it cannot drive a terminal."""
    return _UNPRINTABLE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def one_line(text: str) -> str:
    """Printable text with its line breaks spelled out too, so that no part of it passes for a line of ours."""
    return printable(text).replace("\n", "\\n")


def markdown(text: str) -> str:
    """Text that stays text, on one line, in Markdown and in a cell of a Markdown table."""
    text = re.sub(r"[&<>]", lambda match: _HTML[match[0]], " ".join(printable(text).split()))
    # An underscore within a word marks nothing, nor does one "**" as in 2**53, and the source reads better bare.
    stars = "" if text.count("*") == 2 and "**" in text else "*"
    text = re.sub(rf"[\\`\[\]|{{}}{stars}]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", text)
    return text.replace("$", "&#36;").replace("~", "&#126;")


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def some(words: Sequence[str], limit: int = 3) -> str:
    """The first few of a list, and how many follow."""
    if len(words) <= limit + 1:
        return ", ".join(words)
    return f"{', '.join(words[:limit])} and {len(words) - limit} more"


def listed(words: Sequence[str], limit: int) -> str:
    """Words as a sentence lists them: "a, b and c", or beyond the limit "a, b and 5 more"."""
    *most, last = words if len(words) <= limit else [*words[:limit], f"{len(words) - limit} more"]
    return f"{', '.join(most)} and {last}" if most else last


def spans(numbers: Iterable[int]) -> str:
    """Numbers as ranges: "7-12, 14"."""
    runs: list[list[int]] = []
    for number in sorted(set(numbers)):
        if runs and runs[-1][1] == number - 1:
            runs[-1][1] = number
        else:
            runs.append([number, number])
    return ", ".join(str(first) if first == last else f"{first}-{last}" for first, last in runs)


def command(*arguments: str) -> str:
    """A workbench command line that can be pasted into this system's shell."""
    words = ["workbench", *arguments]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
