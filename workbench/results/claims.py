"""A hand-kept support table, in Markdown or CSV, read as claims."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from workbench.errors import WorkbenchError
from workbench.files import read_text, shown
from workbench.project.catalogue import Catalogue
from workbench.results.status import Status

MAX_TABLE_BYTES = 2**20
MAX_CELL = 500  # characters of a cell that are looked at

_MARKS = {
    Status.PARTIAL: r"[⚠🚧🟡🟨🟠🔶◐~]|(partial(ly)?|partly|limited|wip|warning|construction)\b",
    Status.MISSING: r"[❌✗✘✖❎🚫⛔🔴🟥☐]|\[ ?\]|:x:|[-\N{EN DASH}—]$|n/a|(no|n|not|false|0|missing|unsupported|todo)\b",
    Status.SUPPORTED: r"[✅✔✓☑🟢🟩👍]|\[x\]|(yes|y|true|1|ok|done|full|supported|implemented|\w+_check_mark)\b",
}
_MARK_PATTERNS = {status: re.compile(rf":?({pattern})") for status, pattern in _MARKS.items()}
_RULE = re.compile(r":?-+:?")


@dataclass(frozen=True)
class _Row:
    line: int
    cells: Sequence[str]

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass
class Claims:
    backend: str
    ops: dict[str, Status] = field(default_factory=dict)
    framework: dict[str, Status] = field(default_factory=dict)  # from a second column, where there is one
    unread: list[str] = field(default_factory=list)  # a message for each row that says nothing about an op


def read_claims(backend: str, path: Path, catalogue: Catalogue) -> Claims:
    text = re.sub(r"\x1b\[[0-9;]*m", "", read_text(path, MAX_TABLE_BYTES))  # a colour before a bar would be a cell
    claims = Claims(backend)
    is_markdown = path.suffix.lower() not in (".csv", ".tsv") and "|" in text
    try:
        tables = list(_markdown_tables(text)) if is_markdown else [_csv_table(text)]
    except csv.Error as error:
        raise WorkbenchError(f"{shown(path)}: is not valid CSV: {error}.") from None
    for rows in tables:
        _read_table(claims, rows, catalogue, shown(path))
    if not claims.ops:
        raise WorkbenchError(
            claims.unread[0]
            if claims.unread
            else f"{shown(path)}: holds no support table: a column of op names, and one of ticks or yes and no."
        )
    return claims


def _markdown_tables(text: str) -> Iterator[list[_Row]]:
    rows: list[_Row] = []
    text = re.sub(r"(?s)<!--.*?(-->|\Z)", lambda comment: "\n" * comment[0].count("\n"), text)
    for number, line in enumerate(text.split("\n"), 1):
        if "|" in line:
            cells = [_plain(cell) for cell in re.split(r"(?<!\\)\|", line.strip().removeprefix("|").removesuffix("|"))]
            if all(map(_RULE.fullmatch, cells)):  # the row above is a header, so a new table starts with it
                yield rows[:-1]
                rows = rows[-1:]
            elif any(cells):
                rows.append(_Row(number, cells))
    yield rows


def _csv_table(text: str) -> list[_Row]:
    lines = text.split("\n")
    delimiter = max(",;\t|", key=lambda candidate: sum(candidate in line for line in lines))
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    rows = (_Row(reader.line_num, [_plain(cell) for cell in cells]) for cells in reader)
    return [row for row in rows if any(row.cells)]


def _plain(cell: str) -> str:
    """A cell without its links, tags, footnote marks and emphasis."""
    cell = re.sub(r"<sup>[^<]*</sup>|<[^<>]*>|\[\^\w+\]|[\ufe0f\u200b]", "", cell.strip()[:MAX_CELL])
    cell = re.sub(r"!?\[([^\[\]]{2,})\](\([^()]*\)|\[[^\[\]]*\])?", r"\1", cell)
    return " ".join(re.sub(r"[*`\\]", "", cell).strip("_ ").split())


def _mark(cell: str) -> Status | None:
    return next((status for status, pattern in _MARK_PATTERNS.items() if pattern.match(cell.lower())), None)


def _read_table(claims: Claims, rows: list[_Row], catalogue: Catalogue, file: str) -> None:
    def op_in(cell: str) -> str | None:
        op = catalogue.find(cell) or catalogue.find(re.sub(r"\s*\([^()]*\)$", "", cell))
        return op.name if op else None

    columns = range(min(50, max((len(row.cells) for row in rows), default=0)))
    names = max(columns, key=lambda column: sum(bool(op_in(row[column])) for row in rows), default=0)
    first = next((index for index, row in enumerate(rows) if op_in(row[names])), None)
    if first is None:
        return  # a legend, or some other table
    marked = [column for column in columns if column != names and _holds_marks([row[column] for row in rows[first:]])]
    if not marked:
        return
    while first > 1 and any(_mark(rows[first - 1][column]) and rows[first - 1][names] for column in marked):
        if not any(len(row.cells) > max(marked) and row[marked[0]] for row in rows[: first - 1]):
            break  # a header may itself be a word such as "Supported"
        first -= 1
    importer, framework = _support_columns(marked, rows[first - 1] if first else _Row(0, ()))

    for row in rows[first:]:
        status = _mark(row[importer]) if row[importer] else Status.MISSING
        if (op := op_in(row[names])) is None:
            claims.unread.append(f'{file}:{row.line}: "{row[names]}" names no op.')
        elif status is None:
            claims.unread.append(f'{file}:{row.line}: "{row[importer]}" is neither yes nor no, for {op}.')
        else:
            _claim(claims.ops, op, status)
            if framework is not None and (behind := _mark(row[framework])):
                _claim(claims.framework, op, behind)


def _holds_marks(cells: list[str]) -> bool:
    """Mostly marks. A lone "x" could be a tick or a cross, so it shows the column but is never read."""
    filled = [cell for cell in cells if cell]
    return 2 * sum(bool(_mark(cell)) or cell.lower() == "x" for cell in filled) > len(filled)


def _support_columns(marked: list[int], header: _Row) -> tuple[int, int | None]:
    """The importer's column, and the framework's if the header sets the two apart."""

    def titled(pattern: str) -> list[int]:
        return [column for column in marked if re.search(pattern, header[column], re.IGNORECASE)]

    frameworks = titled("framework")
    importers = titled("import|load|pars|convert") or [column for column in marked if column not in frameworks]
    importer = (importers or marked)[0]
    if titled("import") and not frameworks:
        frameworks = titled("^(?!.*(export|import)).*support")
    return importer, next((column for column in frameworks if column != importer), None)


def _claim(claims: dict[str, Status], op: str, status: Status) -> None:
    """Rows such as Conv1d and Conv3d speak of one op, which is partly there when they disagree."""
    claims[op] = status if claims.get(op, status) is status else Status.PARTIAL
