"""The ways in which one table could be read as claims: a column of marks, of opsets, or just its op names."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache, cached_property

from workbench.claims.marks import Marks, announced, is_opsets
from workbench.claims.tables import MAX_COLUMNS, Row, Table
from workbench.project.catalogue import Catalogue
from workbench.project.policy import Profile
from workbench.project.schema import is_standard_domain
from workbench.status import Status

_NOTES = r"note|comment|remark|limit|constraint|restrict|caveat|descri|issue|detail|reason|deprecat"
_FACTS = rf"{_NOTES}|types?\b|param|attribut|categor|domain|link|doc|^(no\.?|#)$"  # columns that a mere list may have
_NAMES = re.compile(r"(onnx[ _])?(ops?|operators?|operations?|layers?|names?)([ _](name|type))?", re.IGNORECASE)
_ONE_OPSET = re.compile(r"(?:op_?set|ai\.onnx|v)?[ _-]*(\d{1,2})", re.IGNORECASE)
_DOMAIN = re.compile(r"(?:operator )?domain:? ([\w.]+)", re.IGNORECASE)
_NOT_DEFINED = ("", "-", "\N{EN DASH}", "—", "n/a")
_OPPOSITE = {Status.SUPPORTED: Status.MISSING, Status.MISSING: Status.SUPPORTED}


class ColumnKind(IntEnum):
    """What a column holds. One that says more about support ranks higher."""

    OTHER = 0  # it is read only when the user names it
    LIST = 1
    OPSETS = 2
    MARKS = 3


@dataclass
class Candidate:
    """A column, or a list, with what it would claim."""

    kind: ColumnKind
    title: str
    heading: str
    line: int  # where its table starts
    number: int = 0  # of the column, from 1
    ops: dict[str, Status] = field(default_factory=dict)
    unread: list[tuple[int, str]] = field(default_factory=list)  # by line
    blank: set[str] = field(default_factory=set)  # the ops that are taken to be missing because their cell is empty

    def claim(self, op: str, status: Status) -> None:
        """Rows such as Conv1d and Conv3d speak of one op, which is partly there when they disagree."""
        self.ops[op] = status if self.ops.get(op, status) is status else Status.PARTIAL


def ops_in(cell: str, catalogue: Catalogue, domain: str = "") -> list[str]:
    """The op that a cell names, or the several that it lists. A name may have a version, as in `Abs-13`."""
    prefix = f"{domain}." if "." in domain and not is_standard_domain(domain) else ""
    for names in ([cell], re.split(r"\s*[,/]\s*", re.sub(r"\s*\([^()]*\)$", "", cell))):
        if all(found := [catalogue.find(prefix + re.sub(r"-v?\d{1,2}$", "", name)) for name in names]):
            return [op.name for op in found if op]
    return []


@dataclass
class TableReader:
    table: Table
    catalogue: Catalogue
    marks: Marks

    def __post_init__(self) -> None:
        self._ops = cache(lambda cell, domain="": ops_in(cell, self.catalogue, domain))

    @cached_property
    def _columns(self) -> range:
        return range(min(MAX_COLUMNS, max((len(row.cells) for row in self.table.rows), default=0)))

    @cached_property
    def _op_counts(self) -> list[int]:
        return [sum(bool(self._ops(row[column])) for row in self.table.rows) for column in self._columns]

    @cached_property
    def _names(self) -> int:
        """The column with the most op names. Another format's names may look like ops too, so "ONNX" counts double."""
        header = self.table.header or self.table.rows[0]
        return max(self._columns, key=lambda c: self._op_counts[c] * (2 if "onnx" in header[c].lower() else 1))

    @property
    def has_ops(self) -> bool:
        return any(self._op_counts)

    @cached_property
    def _parts(self) -> tuple[Row, list[Row]]:
        """The header and the rows below it. In CSV a title may come first, and the first rows may name no op."""
        rows, header = self.table.rows, self.table.header
        if header and not self._ops(header[self._names]):
            return header, rows
        rows = [header, *rows] if header else rows
        first = next(index for index, row in enumerate(rows) if self._ops(row[self._names]))
        wide = [index for index in range(first) if sum(map(bool, rows[index].cells)) > 1] or list(range(first))[-1:]
        titled = [index for index in range(first) if _NAMES.fullmatch(rows[index][self._names])]
        wordy = [index for index in wide if not any(map(self.marks.opsets, filter(None, rows[index].cells)))]
        if not (found := titled[-1:] or wordy[-1:] or wide[:1]):
            return Row(rows[0].line, ()), rows
        return rows[found[0]], rows[found[0] + 1 :]

    @cached_property
    def _with_domains(self) -> list[tuple[Row, str]]:
        """The rows, each with the domain that a column gives it, or a row above such as "Domain: ai.onnx.ml"."""
        header, rows = self._parts
        column = next((column for column in self._columns if header[column].lower() == "domain"), None)
        found, section = [], ""
        for row in rows:
            if match := _DOMAIN.fullmatch(" ".join(filter(None, row.cells))):
                section = match[1]
            else:
                found.append((row, section if column is None else row[column]))
        return found

    def candidates(self) -> Iterator[Candidate]:
        header, _ = self._parts
        others = [column for column in self._columns if column != self._names]
        grid = {int(match[1]): column for column in others if (match := _ONE_OPSET.fullmatch(header[column]))}
        if len(grid) > 1:
            title = f"{header[grid[min(grid)]]} to {header[grid[max(grid)]]}"
            yield self._read(ColumnKind.OPSETS, title, 0, lambda row: self._across(row, grid))
        for column in others:
            yield self._column(
                column, ColumnKind.OTHER if len(grid) > 1 and column in grid.values() else self._kind(column)
            )
        yield self._listed(others)

    def _filled(self, column: int) -> list[str]:
        return [row[column] for row in self._parts[1] if row[column]]

    def _kind(self, column: int) -> ColumnKind:
        (header, rows), names = self._parts, self._names
        title, cells = header[column].lower(), [row[column] for row in rows if row[column] and self._ops(row[names])]
        # A lone "x" could be a tick or a cross, so it shows the column but is never read.
        marked = [cell for cell in cells if self.marks.mark(cell) or cell.lower() == "x"]
        ranges = [cell for cell in cells if is_opsets(cell)]
        if re.search(_NOTES, title):  # these are marks only if they are nothing else
            is_bare = len(marked) == len(cells) and all(" " not in cell for cell in cells)
            return (
                ColumnKind.LIST if is_bare and "note" in title and set(cells) - set(_NOT_DEFINED) else ColumnKind.OTHER
            )
        is_about_opsets = re.search("op_?set|version|since", title) or any(
            re.search(r"\d ?[-+]", cell) for cell in ranges
        )
        if ranges and is_about_opsets and 2 * sum(bool(self.marks.opsets(cell)) for cell in cells) > len(cells):
            return ColumnKind.OPSETS
        if any(cell.isdecimal() and cell not in ("0", "1") for cell in cells):  # counts, in which 1 and 0 are no marks
            marked = [cell for cell in marked if not cell.isdecimal()]
        # Dashes alone say nothing, and sentences may start with "Unsupported" by chance.
        is_firm = any(cell not in _NOT_DEFINED and not re.match(r"\w+( \w+){3}", cell) for cell in marked)
        return ColumnKind.MARKS if 2 * len(marked) > len(cells) and is_firm else ColumnKind.OTHER

    def _column(self, column: int, kind: ColumnKind) -> Candidate:
        title = self._parts[0][column]
        read = self.marks.mark if kind is ColumnKind.MARKS else self.marks.opsets
        is_opposite = kind is ColumnKind.MARKS and announced(title) is Status.MISSING
        if kind is ColumnKind.OPSETS and announced(self.table.heading) is Status.MISSING:
            is_opposite = True

        def status(row: Row) -> Status | str:
            found = read(row[column]) if row[column] else Status.MISSING
            return row[column] if found is None else _OPPOSITE.get(found, found) if is_opposite else found

        return self._read(kind, title, column + 1, status)

    def _across(self, row: Row, grid: dict[int, int]) -> Status | str:
        """A column for each opset. Those that today's models use count, and a dash is for an op not yet defined."""
        cells = {
            opset: row[column] for opset, column in sorted(grid.items()) if row[column].lower() not in _NOT_DEFINED
        }
        recent = [cell for opset, cell in cells.items() if opset >= Profile.opsets.start] or list(cells.values())[-1:]
        found = {self.marks.opsets(cell) or cell for cell in recent} or {Status.MISSING}
        unread = [each for each in found if not isinstance(each, Status)]
        return min(unread) if unread else found.pop() if len(found) == 1 else Status.PARTIAL

    def _listed(self, others: Sequence[int]) -> Candidate:
        """Count every op that the table lists as claimed. This is the default only if no column could say otherwise."""
        (header, rows), table = self._parts, self.table
        more = [column for column in others if 3 * self._op_counts[column] >= 2 * len(self._filled(column)) > 0]
        rest = [column for column in others if column not in more and self._filled(column)]
        is_plain = all(re.search(_FACTS, header[column].lower()) for column in rest)
        said = {column: announced(header[column], table.intro, table.heading) for column in (self._names, *more)}

        def status(row: Row) -> Status | str:
            is_denied = any(self.marks.mark(row[c]) is Status.MISSING and row[c] not in _NOT_DEFINED for c in rest)
            return Status.MISSING if is_denied else said[self._names] or Status.SUPPORTED

        kind = ColumnKind.LIST if is_plain and all(said.values()) else ColumnKind.OTHER
        found = self._read(kind, header[self._names], self._names + 1, status)
        # Unless the header sets them apart, as "Supported" and "Unsupported", they could be another format's names.
        for column in (c for c in more if not header[c] or self._ops(header[c]) or said[c] is not said[self._names]):
            for op in (op for row in rows for op in self._ops(row[column])):
                found.claim(op, said[column] or Status.SUPPORTED)
        return found

    def _read(self, kind: ColumnKind, title: str, number: int, status: Callable[[Row], Status | str]) -> Candidate:
        """Gather the claim of each row. `status` returns a row's status, or the text of a cell that it cannot read."""
        header, _ = self._parts
        found = Candidate(kind, title, self.table.heading, header.line, number)
        foreign = set[str]()
        for row, domain in self._with_domains:
            name = row[self._names]
            if (not name and kind is not ColumnKind.MARKS) or (name and name == header[self._names]):
                continue  # it goes on with the op above, or repeats the header
            if ops := self._ops(name, domain):
                found.blank.update(ops if number and not row[number - 1] else ())
                if isinstance(said := status(row), Status):
                    for op in ops:
                        found.claim(op, said)
                else:
                    found.unread.append((row.line, f'"{said}" is neither yes nor no, for {", ".join(ops)}.'))
            elif "." not in domain or is_standard_domain(domain):
                found.unread.append((row.line, f'"{name}" names no op.'))
            elif domain not in foreign:
                foreign.add(domain)
                found.unread.append((row.line, f"the ops of {domain} that ops.yaml does not declare are left out."))
        return found
