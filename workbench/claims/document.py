"""What a reader sees in a Markdown or CSV file: its tables, and the lines of text between them.

markdown-it turns Markdown into HTML, so one parser reads a table or a list whichever of the two it was written in.
"""

import csv
import re
import unicodedata
from functools import cache, lru_cache
from html.parser import HTMLParser
from typing import TYPE_CHECKING, NamedTuple

from workbench.claims.tables import Row, Table, in_one_column

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

MAX_CELL = 500  # characters of a cell that are looked at

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6", "summary")
_BREAKS = ("p", "li", "br", "div")
_FOOTNOTE_MARKS = r"\[\^\w+\]|[*`\0\ufe0f\u200b\ufeff¹²³⁴-⁹†‡]"
#: A link or a picture whose address the file does not define, as in an excerpt. `[x]` is a ticked box.
_DANGLING = re.compile(r"(!?)\[([^\[\]]{2,})\](?:\[[^\[\]]*\])?")


class TextLine(NamedTuple):
    number: int
    text: str
    heading: str  # of the section that it stands in, or that it starts
    is_heading: bool = False
    is_bullet: bool = False


def parse_markdown(text: str, with_code: bool = False) -> tuple[list[Table], list[TextLine]]:
    """Code blocks hold examples, so they are left out. `with_code` reads them too, apart from tables in a fence."""
    markdown, page, line = _markdown(), _Page(), 0
    for token in markdown.parse(text):
        line = token.map[0] + 1 if token.map else line
        token.hidden = False  # a paragraph in a tight list
        if token.type == "fence":
            html = re.sub(r"(?m)^[^|\n]*\|.*", "", f"\n{token.content}") if with_code else ""
        elif token.type == "code_block":
            html = token.content if with_code else ""
        else:
            html = markdown.renderer.render([token], markdown.options, {})
        for number, part in enumerate(html.splitlines(keepends=True), line):
            page.number = number
            page.feed(part)
    page.handle_endtag("table")
    return list(map(in_one_column, page.tables)), page.lines


def parse_csv(text: str) -> Table:
    """Raises csv.Error."""
    unquoted = re.sub(r'"[^"]*"', "", text).split("\n")
    delimiter = max("\t;,|", key=lambda candidate: sum(candidate in line for line in unquoted))
    reader = csv.reader((f"{line}\n" for line in text.split("\n")), delimiter=delimiter, skipinitialspace=True)
    rows = [Row(reader.line_num, [plain(cell[:MAX_CELL]) for cell in cells]) for cells in reader]
    return Table(rows=[row for row in rows if any(row.cells)])


@lru_cache(1024)
def plain(markup: str) -> str:
    """A cell or a line without its links, tags, footnote marks and emphasis."""
    reader = _Text()
    reader.feed(f"{_markdown().renderInline(markup)}\n")
    text = _DANGLING.sub(lambda m: _picture(m[2]) if m[1] else m[2], re.sub(_FOOTNOTE_MARKS, "", reader.take()))
    return " ".join(unicodedata.normalize("NFKC", text).split())


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt().enable(["table", "strikethrough"])


def _picture(alt: str) -> str:
    """A picture is written like an emoji's short code, as `:not_implemented:`, so that it reads as a mark."""
    words = alt.strip() or "picture"
    return f":{re.sub('[ -]', '_', words.lower())}:" if re.fullmatch(r"[A-Za-z][A-Za-z_ -]*", words) else words


class _Text(HTMLParser):
    """Gathers the text that a piece of HTML shows."""

    def __init__(self) -> None:
        super().__init__()
        self._parts: list[str] = []
        self._is_footnote = False

    def take(self) -> str:
        text, self._parts, self._is_footnote = "".join(self._parts).strip(), [], False
        return text

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._is_footnote |= tag == "sup"
        if tag == "img":
            self.handle_data(_picture(dict(attrs).get("alt") or ""))
        elif tag in ("s", "del"):
            self.handle_data("~~")

    def handle_endtag(self, tag: str) -> None:
        self._is_footnote &= tag != "sup"
        if tag in ("s", "del"):
            self.handle_data("~~")

    def handle_data(self, data: str) -> None:
        if not self._is_footnote:
            self._parts.append(data)


class _Page(_Text):
    """Sorts the text of an HTML page into tables and lines."""

    def __init__(self) -> None:
        super().__init__()
        self.tables, self.lines = [Table()], list[TextLine]()
        self.number = 0  # of the source line that is being fed
        self._heading, self._is_heading, self._is_bullet = "", False, False
        self._cells: list[str] | None = None  # of the row that is open
        self._row_number, self._in_cell, self._is_first_row = 0, False, False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in ("table", "tr", *_HEADINGS):
            self._end_row()
            self._is_heading = tag in _HEADINGS
        if tag == "table":
            self._start_table()
            self._is_first_row = True
        elif tag == "tr":
            self._cells, self._row_number = [], self.number
        elif tag in ("td", "th"):
            self._end_cell()
            self._in_cell = self._cells is not None
        elif tag in _BREAKS:
            self.handle_data("\n")
            self._is_bullet |= tag == "li" and not self._in_cell
        super().handle_starttag(tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        super().handle_endtag(tag)
        if tag in ("table", "tr", *_HEADINGS):
            self._end_row()
            self._is_heading = False

    def handle_data(self, data: str) -> None:
        super().handle_data(data)
        if "\n" in data and not (self._in_cell or self._is_heading):
            self._end_line()

    def _start_table(self) -> None:
        self.tables.append(Table(self._heading, self.lines[-1].text[:MAX_CELL] if self.lines else ""))

    def _end_cell(self) -> None:
        if self._in_cell and self._cells is not None:
            self._cells.append(plain(self.take()[:MAX_CELL]))
        self._in_cell = False

    def _end_row(self) -> None:
        self._end_cell()
        self._end_line()
        if self._cells and any(self._cells):
            if self._is_first_row:
                self.tables[-1].header = Row(self._row_number, self._cells)
            else:
                self.tables[-1].rows.append(Row(self._row_number, self._cells))
        self._is_first_row &= self._cells is None
        self._cells = None

    def _end_line(self) -> None:
        if not (text := self.take()):
            return
        if "|" in text and not self._is_heading:
            self._add_stray_row([plain(cell[:MAX_CELL]) for cell in text.removeprefix("|").split("|")])
        else:
            self._heading = plain(text[:MAX_CELL]) if self._is_heading else self._heading
            self.lines.append(TextLine(self.number, plain(text), self._heading, self._is_heading, self._is_bullet))
        self._is_bullet = False

    def _add_stray_row(self, cells: list[str]) -> None:
        """People break their tables with blank lines and remarks, or miscount the dashes, and mean a table still."""
        rows = self.tables[-1].rows
        if any(cells) and all(re.fullmatch(":?-+:?", cell) for cell in cells if cell):
            header = rows.pop() if rows and rows[-1].line == self.number - 1 else None
            self._start_table()
            self.tables[-1].header = header
        elif any(cells):
            rows.append(Row(self.number, cells))
