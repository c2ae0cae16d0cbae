"""What one cell of a support table says: a tick, a word, or some opsets."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache

from workbench.status import Status

SYMBOL = r":[a-z_]+:|\[[ x]?\]|[√\xd7\u2300-\u2bff\U0001f300-\U0001faff]"

_SYMBOLS = {
    Status.PARTIAL: r"[⚠🚧🟡🟨🟠🔶🔸◐]|:(warning|construction|\w*(orange|yellow)\w*):",
    Status.MISSING: r"[\xd7❌✗✘✖❎🚫⛔🔴🟥🔺☐]|\[ ?\]|:((\w+_)?x|no_entry\w*|\w*cross_mark|(\w+_)?red_\w+):",
    Status.SUPPORTED: r"[√✅✔✓☑🟢🟩👍]|\[x\]|:(\w+_check(_mark)?|green_\w+|thumbsup|ok):",
}
_PARTLY = r"partial(ly)?|partly|in part|limited|incomplete|mostly|not (fully|completely)"
_WORDS = {
    Status.PARTIAL: rf"~|({_PARTLY}|wip|warning|construction|in progress)\b",
    # "No 3D" and "not for strings" name a limit, and do not say that the op is missing.
    Status.MISSING: (
        r"[-\N{EN DASH}—]+$|0(\.0+)?(e\+?0+)?$|(no?|not|none)\b(?! \w)"
        r"|(n/a|false|missing|un(supported|implemented)|todo|planned"
        r"|help wanted|not? (yet|support(ed)?|implement\w+|plan\w*|started|done|available|longer|currently))\b(?! for)"
    ),
    Status.SUPPORTED: r"1(\.0+)?(e\+?0+)?$|(yes|y|true|ok|done|full|fully|complete|supported|implemented)\b",
}
#: After a yes, these take some of it back.
_RESERVATION = re.compile(
    rf"\b({_PARTLY}|except|only|but|some|subset|without|unsupported|wip|(?<!no )(limitations?|restrictions?))\b"
    rf"|^ ?/ ?no?\b|\bnot? (?!limit|restrict|known|issue)\w|{_SYMBOLS[Status.PARTIAL]}|{_SYMBOLS[Status.MISSING]}"
)
_UP_TO = r"(?:-|\N{EN DASH}|~|to|\.\.)\s*(?:\d{1,2}|latest)?"
_OPSET = rf"(?:>=|≥|since|from|up to|opsets?|v)?\s*\d{{1,2}}(?:\.0)?\s*(?:\+|{_UP_TO})?"
_OPSETS = re.compile(rf"all\b|\[?{_OPSET}\]?(?:[,;]\s*\[?{_OPSET}\]?){{0,30}}(?=$|\s*[(:]|\s*(?:{SYMBOL})| only)")

_NEGATIVE = r"\b(un(supported|implemented)|not (yet |currently )?(support\w*|implemented)|missing|to ?do|planned)\b"


@dataclass
class Marks:
    """Reads cells, with the meanings that a document's legend gives to its symbols."""

    legend: Mapping[str, Status] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.mark, self.opsets = cache(self._mark), cache(self._opsets)  # a table repeats a few cells many times

    def _mark(self, cell: str) -> Status | None:
        text = re.sub(r"~~.*?~~", "", cell.lower()).strip()
        if symbol := re.match(SYMBOL, text):
            status, rest = self.legend.get(symbol[0]) or _first(_SYMBOLS, text)[0], text[symbol.end() :]
            status = status or _first(_WORDS, symbol[0].strip(":").replace("_", " "))[0]
            if status is None:  # a picture that says nothing to us, before words that may
                return _first(_WORDS, rest.strip())[0]
        else:
            status, rest = _first(_WORDS, text)
        return Status.PARTIAL if status is Status.SUPPORTED and _RESERVATION.search(rest) else status

    def _opsets(self, cell: str) -> Status | None:
        """Opsets, such as "6+" or "[1, 12]", claim the op, unless a mark after them says otherwise."""
        if cell == "0" or not (match := _OPSETS.match(cell.lower())):
            return self.mark(cell)
        rest = cell[match.end() :].strip(" ()")
        return self.remark(rest) or (None if re.match(SYMBOL, rest) else Status.SUPPORTED)

    def remark(self, text: str) -> Status | None:
        """What the words after an op's name say, if anything."""
        return self.mark(text) or (Status.PARTIAL if _RESERVATION.search(text.lower()) else None)


@lru_cache
def is_opsets(cell: str) -> bool:
    return bool(_OPSETS.match(cell.lower()))


def _first(patterns: Mapping[Status, str], text: str) -> tuple[Status | None, str]:
    """The status that a text starts with, and the rest of it."""
    for status, pattern in patterns.items():
        if match := re.match(pattern, text):
            return status, text[match.end() :]
    return None, text


def read_legend(lines: Iterable[str]) -> Marks:
    """From lines such as "✅: partial support". A symbol that is given two meanings keeps its usual one."""
    meanings: dict[str, set[Status]] = {}
    for line in lines:
        parts = re.split(f"({SYMBOL})", line.lower())
        for symbol, words in zip(parts[1::2], parts[2::2], strict=True):
            meaning = re.split(r"[,.;:(]", re.sub(r"^[\s:=|\N{EN DASH}—-]*(means )?", "", words))[0].strip()
            if len(meaning.split()) <= 4 and not symbol.startswith("[") and (status := _first(_WORDS, meaning)[0]):
                meanings.setdefault(symbol, set()).add(status)
    return Marks({symbol: found.pop() for symbol, found in meanings.items() if len(found) == 1})


def announced(*titles: str) -> Status | None:
    """What the nearest title that speaks of support says of the ops below it. None when it says both yes and no."""
    for title in titles:
        # "Those not listed are unsupported" is about the other ops.
        text = re.sub(r"[^.;(]*\b(not listed|unlisted|others?|else|not in)\b[^.;)]*", "", title.lower())
        rest = re.sub(rf"{_NEGATIVE}|({_PARTLY}) (support\w*|implemented)", "", text)
        said = {
            Status.MISSING: re.search(_NEGATIVE, text),
            Status.PARTIAL: re.search(rf"\b({_PARTLY})\b", text),
            Status.SUPPORTED: re.search(r"\b(supported|supports|implemented)\b", rest),
        }
        if found := [status for status, match in said.items() if match]:
            return found[0] if len(found) == 1 and not re.search(r"\b(except|but)\b", text) else None
    return Status.SUPPORTED
