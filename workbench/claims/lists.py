"""Plain lists of ops as claims: a name on each line, bullets, a checklist, or a paragraph of names."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from workbench.claims.columns import Candidate, ColumnKind, ops_in
from workbench.claims.document import TextLine
from workbench.claims.marks import SYMBOL, Marks, announced, is_opsets
from workbench.project.catalogue import Catalogue
from workbench.status import Status

_ITEM = re.compile(rf"(?P<before>{SYMBOL})?\s*(?P<name>[\w.]*\w(?:-\d{1, 2}\b)?)\.?\s*(?P<after>.*)", re.IGNORECASE)
_PLAIN_MARK = re.compile(r"yes|no|partial|missing|(un|not )?supported", re.IGNORECASE)  # with no colon before it


class _Item(NamedTuple):
    line: int
    name: str
    ops: list[str]
    status: Status | None  # what the item, or the label of its line, says itself


def lists(lines: Sequence[TextLine], catalogue: Catalogue, marks: Marks) -> Iterator[Candidate]:
    items: list[_Item] = []
    heading = intro = ""
    for line in (*lines, TextLine(0, "", "", is_heading=True)):
        if found := [] if line.is_heading else _items(line, catalogue, marks):
            items += found
            continue
        if items and line.is_bullet and not _is_title(line.text):
            items.append(_Item(line.number, line.text, [], None))
            continue
        if 2 * sum(bool(item.ops) for item in items) >= len(items) > 0:
            yield _candidate(items, heading, intro)
        heading, intro = line.heading, line.text
        items = []


def _items(line: TextLine, catalogue: Catalogue, marks: Marks) -> list[_Item]:
    """The ops that a line lists. A line of prose lists none, even if it starts with a word such as Add or If."""
    text = line.text.lstrip("• ")
    label, _, rest = ("", "", "") if re.match(SYMBOL, text) else text.partition(": ")
    said = None
    if rest and not ops_in(label, catalogue):  # as in "Math: Abs, Add" or "Missing: Det"
        text, said = rest, announced(label) if announced(label) is not Status.SUPPORTED else None
    by_commas = re.split(r"[,;](?![^()]{0,200}\))(?: and )?| and ", text)
    for parts in (by_commas, [text], text.split()):
        names = [name for part in parts if (name := part.strip())]
        found = [_item(line.number, name, catalogue, marks) for name in names]
        ops = sum(bool(item and item.ops) for item in found)
        is_a_name = len(found) == 1 and not rest and not _is_title(text)
        if (all(found) and (is_a_name or 2 * ops > len(found))) or (
            parts is by_commas and 3 * ops >= 2 * len(found) > 0
        ):
            items = [item or _Item(line.number, name, [], None) for item, name in zip(found, names, strict=True)]
            return [item._replace(status=item.status or said) for item in items]
    return []


def _is_title(text: str) -> bool:
    return bool(re.search(r":$|support|implement", text.lower())) or announced(text) is not Status.SUPPORTED


def _item(line: int, text: str, catalogue: Catalogue, marks: Marks) -> _Item | None:
    if not (match := _ITEM.fullmatch(text)):
        return None
    ops, after = ops_in(match["name"], catalogue), match["after"]
    remark = after.strip(" :=()\N{EN DASH}—-")
    is_prose = after[:1].isalnum() and not (_PLAIN_MARK.fullmatch(after) or is_opsets(after))
    if is_prose or (after and not ops and after[0] != "("):
        return None
    before, said = marks.mark(match["before"] or ""), marks.remark(remark) if remark else None
    return _Item(line, match["name"], ops, (said or before) if before in (None, Status.SUPPORTED) else before)


def _candidate(items: Sequence[_Item], heading: str, intro: str) -> Candidate:
    default = announced(intro, heading)
    kind = ColumnKind.LIST if default or all(item.status for item in items if item.ops) else ColumnKind.OTHER
    found = Candidate(kind, "", heading, items[0].line)
    has_ticks = any(item.status is Status.SUPPORTED for item in items)
    for item in items:
        if not item.ops:
            found.unread.append((item.line, f'"{item.name}" names no op.'))
        elif has_ticks and not item.status:
            found.unread.append((item.line, f"{item.name} has no mark, in a list where others have."))
        for op in item.ops if item.status or not has_ticks else ():
            # In a list of what is missing, a remark on an op does not make it partly there.
            is_remark = default is Status.MISSING and item.status is Status.PARTIAL
            found.claim(op, (None if is_remark else item.status) or default or Status.SUPPORTED)
    return found
