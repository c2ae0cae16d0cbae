"""A table as rows of plain cells, whether it was written in Markdown, HTML or CSV."""

from collections.abc import Sequence
from dataclasses import dataclass, field

MAX_COLUMNS = 60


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


def in_one_column(table: Table) -> Table:
    """A long table may be set in halves side by side, each under the same titles. This puts them below each other."""
    titles = table.header.cells if table.header else ()
    width = next((column for column in range(1, len(titles)) if titles[column] == titles[0] != ""), 0)
    if not (table.header and width) or any(title != titles[at % width] for at, title in enumerate(titles)):
        return table
    parts = (Row(row.line, row.cells[at : at + width]) for row in table.rows for at in range(0, len(titles), width))
    header = Row(table.header.line, titles[:width])
    return Table(table.heading, table.intro, header, [row for row in parts if any(row.cells)])
