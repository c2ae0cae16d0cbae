"""A Markdown or CSV file, taken apart into its tables and the lines between them."""

import csv
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

MAX_CELL = 500  # characters of a cell that are looked at
MAX_COLUMNS = 60

_RULE = re.compile(r":?-+:?")
_HEADING = re.compile(r" {0,3}#{1,6} +(.*)|.*<summary>(.*)</summary>.*")


@dataclass(frozen=True)
class Row:
    line: int
    cells: Sequence[str]

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass
class Table:
    heading: str = ""  # of the section that it stands in
    intro: str = ""  # the line of text before it
    header: Row | None = None  # where the syntax shows which row that is
    rows: list[Row] = field(default_factory=list)


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    heading: str
    is_heading: bool = False


def parse_markdown(text: str) -> tuple[list[Table], list[Line]]:
    """A table goes on until the next one starts, since people break theirs up with blank lines and remarks."""
    tables, lines, heading = [Table()], list[Line](), ""
    text = re.sub(r"(?s)<!--.*?(-->|\Z)", lambda comment: "\n" * comment[0].count("\n"), text)
    for number, line in enumerate(text.split("\n"), 1):
        if title := _HEADING.fullmatch(line[:MAX_CELL]):
            heading = plain(title[1] or title[2] or "").rstrip("# ")
            lines.append(Line(number, heading, heading, is_heading=True))
        elif "|" in line:
            cells = [plain(cell) for cell in re.split(r"(?<!\\)\|", line.strip().removeprefix("|").removesuffix("|"))]
            rows = tables[-1].rows
            if any(cells) and all(_RULE.fullmatch(cell) for cell in cells if cell):
                header = rows.pop() if rows and (not lines or lines[-1].number < rows[-1].line) else None
                tables.append(Table(heading, lines[-1].text[:MAX_CELL] if lines else "", header))
            else:
                rows.append(Row(number, cells))
        elif line.strip():
            lines.append(Line(number, line, heading))
    for table in tables:
        table.rows = [row for row in table.rows if any(row.cells)]
        table.header = table.header if table.header and any(table.header.cells) else None
    return tables, lines


def parse_csv(text: str) -> Table:
    """Raises csv.Error."""
    lines = text.split("\n")
    unquoted = re.sub(r'"[^"]*"', "", text).split("\n")
    delimiter = max("\t;,|", key=lambda candidate: sum(candidate in line for line in unquoted))
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    rows = [Row(reader.line_num, [plain(cell) for cell in cells]) for cells in reader]
    return Table(rows=[row for row in rows if any(row.cells)])


@lru_cache(1024)
def plain(cell: str) -> str:
    """A cell without its links, tags, footnote marks and emphasis."""
    cell = re.sub(r"<sup>[^<]*</sup>|<[^<>]*>|\[\^\w+\]|[\0\ufe0f\u200b\ufeff¹²³⁴-⁹†‡]", "", cell.strip()[:MAX_CELL])
    cell = unicodedata.normalize("NFKC", cell)
    cell = re.sub(r"!?\[([^\[\]]{2,})\](\([^()]*\)|\[[^\[\]]*\])?", r"\1", cell)
    return " ".join(re.sub(r"[*`\\]|&nbsp;", "", cell).strip("_ ").split())
