"""A Markdown or CSV file, taken apart into its tables and the lines between them."""

import csv
import html
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

MAX_CELL = 500  # characters of a cell that are looked at
MAX_COLUMNS = 60

_RULE = re.compile(r":?-+:?")
_HTML_TABLE = re.compile(r"^ *(<table\b.*?(?:</table>|\Z))", re.IGNORECASE | re.DOTALL | re.MULTILINE)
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
    for number, line in _numbered_lines(text):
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
    return list(map(_in_one_column, tables)), lines


def _numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines, with the tables that are written in HTML turned into Markdown."""
    number = 1
    for index, part in enumerate(_HTML_TABLE.split(text)):
        if index % 2 == 0 or re.search(r"(?m)^\s*\|", part):  # the latter only lays out tables in Markdown
            yield from enumerate(part.split("\n"), number)
            number += part.count("\n")
            continue
        for count, row in enumerate(re.split(r"(?i)<tr\b", part)):
            if cells := re.split(r"(?i)<t[dh]\b[^<>]*>", " ".join(row.replace("|", "/").split()))[1:]:
                yield number, f"|{'|'.join(cells)}|"
            if count == 1:
                yield number, "|-|"
            number += row.count("\n")


def _in_one_column(table: Table) -> Table:
    """A long table may be set in halves side by side, each under the same titles."""
    titles = table.header.cells if table.header else ()
    width = next((column for column in range(1, len(titles)) if titles[column] == titles[0] != ""), 0)
    if not (table.header and width) or any(title != titles[at % width] for at, title in enumerate(titles)):
        return table
    parts = (Row(row.line, row.cells[at : at + width]) for row in table.rows for at in range(0, len(titles), width))
    header = Row(table.header.line, titles[:width])
    return Table(table.heading, table.intro, header, [row for row in parts if any(row.cells)])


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
    if picture := re.fullmatch(r"\s*<img\b([^<>]*)>(\s*</\w+>)*\s*", cell):  # it must not pass for an empty cell
        cell = alt[1] if (alt := re.search(r"""\balt=["']([^"']+)""", picture[1])) else "a picture"
    cell = re.sub(r"<sup>[^<]*</sup>|<[^<>]*>|\[\^\w+\]|[\0\ufe0f\u200b\ufeff¹²³⁴-⁹†‡]", "", cell.strip()[:MAX_CELL])
    cell = unicodedata.normalize("NFKC", html.unescape(cell).replace("\ufe0f", ""))
    cell = re.sub(r"!?\[([^\[\]]{2,})\](\([^()]*\)|\[[^\[\]]*\])?", r"\1", cell)
    return " ".join(re.sub(r"[*`\\]", "", cell).strip("_ ").split())
