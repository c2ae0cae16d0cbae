"""A hand-kept support table, in Markdown or CSV, read as claims: which of its columns is meant, and what that says."""

import csv
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import groupby, islice, pairwise
from pathlib import Path

from workbench.claims.columns import Candidate, ColumnKind, TableReader
from workbench.claims.document import MAX_CELL, TextLine, parse_csv, parse_markdown, plain
from workbench.claims.lists import lists
from workbench.claims.marks import read_legend
from workbench.errors import WorkbenchError
from workbench.files import read_text, shown
from workbench.project.catalogue import Catalogue
from workbench.project.project import CATALOGUE_FILE, Project
from workbench.project.settings import BackendSpec
from workbench.status import Status
from workbench.text import some

MAX_TABLE_BYTES = 2**20
MAX_TABLES = 500  # and lists
MAX_CHOICES = 8  # that a question offers

#: Of several columns, the first of these that some title matches picks the importer's.
_TITLES = (
    "import|load|pars|convert",
    r"^(is )?(onnx )?(support(ed)?|status|implemented|support status|(supported )?opsets\b.*)\??$",
    "^(?!.*(framework|export|unsupported|missing))",
)
#: The same for tables about the same ops, by their headings. onnxruntime has one for each provider.
_HEADINGS = (r"\bimport", r"\bCPUExecutionProvider\b", r"^onnx\b(?!.*export)")


@dataclass
class Claims:
    backend: str
    ops: dict[str, Status] = field(default_factory=dict)
    framework: dict[str, Status] = field(default_factory=dict)  # from a second column, where there is one
    unread: list[str] = field(default_factory=list)  # a message for each row that says nothing about an op
    taken: str = ""  # a sentence that says which column was read


class AmbiguousTableError(WorkbenchError):
    def __init__(self, file: str, choices: Sequence[str]) -> None:
        self.choices = choices
        self.question = f"{file}: {' or '.join(map(_quoted, choices))} could say what is supported."
        super().__init__(f"{self.question} Name one with --column, or with `column:` beside `table:` in ops.yaml.")


def claims_of(project: Project, spec: BackendSpec) -> Claims:
    """The claims of a `table:` backend. If it names no column and several could be meant, the first is taken."""
    path = project.root / spec.target[0]
    try:
        return read_claims(spec.name, path, project.catalogue, spec.column)
    except AmbiguousTableError as error:
        claims = read_claims(spec.name, path, project.catalogue, error.choices[0])
        claims.unread.append(f"{error.question} The first is taken; `column:` in {CATALOGUE_FILE} names one.")
        return claims


def read_claims(backend: str, path: Path, catalogue: Catalogue, column: str = "") -> Claims:
    """`column` is a column's title or number, or the heading above a table or a list."""
    file, every = shown(path), _candidates(path, catalogue) or _candidates(path, catalogue, with_code=True)
    usable = _named(every, column, file) if column else [each for each in every if each.kind]
    if not any(each.ops for each in usable):
        raise WorkbenchError(_why_not(file, usable, every))
    chosen, rivals = _choose(usable)
    if rivals:
        raise AmbiguousTableError(file, [_label(each, every) for each in rivals[:MAX_CHOICES]])

    merged, framework = Candidate(ColumnKind.OTHER, "", "", 0), Candidate(ColumnKind.OTHER, "", "", 0)
    for each in chosen:
        behind = _framework(each, every)
        for op, status in each.ops.items():
            merged.claim(op, status)
            if op in behind:
                framework.claim(op, behind[op])
    unread = [f"{file}:{line}: {message}" for each in chosen for line, message in each.unread]
    return Claims(backend, merged.ops, framework.ops, unread, f"{file}: read {_described(chosen)}.")


def _candidates(path: Path, catalogue: Catalogue, with_code: bool = False) -> list[Candidate]:
    text = re.sub(r"\x1b\[[0-9;]*m", "", read_text(path, MAX_TABLE_BYTES))  # a colour before a bar would be a cell
    is_csv = path.suffix.lower() in (".csv", ".tsv")
    tables, lines = ([], list[TextLine]()) if is_csv else parse_markdown(text, with_code)
    is_bare = not re.search(r"(?i)\||<table\b|```", text)
    if is_csv or is_bare:
        try:
            tables = [parse_csv(text)]
        except csv.Error as error:
            raise WorkbenchError(f"{shown(path)}: is not valid CSV: {error}.") from None
    keys = (" ".join(row.cells) for table in tables for row in table.rows if not any(map(catalogue.find, row.cells)))
    marks = read_legend([*(line.text for line in lines), *(key[:MAX_CELL] for key in keys)])
    readers = [TableReader(table, catalogue, marks) for table in tables]
    found = [candidate for reader in readers if reader.has_ops for candidate in reader.candidates()]
    if not is_csv and is_bare:  # it may be prose, whose commas make no table
        found = [each for each in found if each.kind > ColumnKind.LIST]
        lines = [] if found else lines
    found += islice(lists(lines, catalogue, marks), MAX_TABLES + 1)
    if len({each.line for each in found}) > MAX_TABLES:
        raise WorkbenchError(f"{shown(path)}: has more than the limit of {MAX_TABLES} tables and lists of ops.")
    return found


def _choose(usable: Sequence[Candidate]) -> tuple[list[Candidate], list[Candidate]]:
    """The columns to read, one from each table that takes part; or else those between which the user must choose."""
    tops = []
    for _, columns in groupby(usable, lambda each: each.line):
        best = _preferred(_most_telling(list(columns)), _TITLES, lambda each: each.title)
        if any(each.ops != best[0].ops for each in best):
            tops += best
        else:
            tops.append(best[0])
    chosen = _most_telling(tops)
    largest = max(tops, key=lambda each: len(each.ops))
    if len(largest.ops) > 3 * sum(len(each.ops) for each in chosen) + 10:  # the marks may be of something else
        return [], [chosen[0], largest]
    for first, second in pairwise(chosen):
        if first.line == second.line:
            return [], [each for each in chosen if each.line == first.line]
    rivals = [each for each in chosen if any(_are_rivals(each, other) for other in chosen)]
    if len(favoured := _preferred(rivals, _HEADINGS, lambda each: each.heading)) == 1:
        return [each for each in chosen if each.heading == favoured[0].heading and each not in rivals] + favoured, []
    return chosen, rivals


def _most_telling(candidates: Sequence[Candidate]) -> list[Candidate]:
    best = max(each.kind for each in candidates)
    return [each for each in candidates if each.kind is best]


def _preferred(among: list[Candidate], patterns: Sequence[str], text: Callable[[Candidate], str]) -> list[Candidate]:
    matching = ([each for each in among if re.search(pattern, text(each), re.IGNORECASE)] for pattern in patterns)
    return next(filter(None, matching), among)


def _are_rivals(one: Candidate, other: Candidate) -> bool:
    """Whether two tables speak of the same ops, and not of one family each."""
    shared, (fewer, more) = one.ops.keys() & other.ops.keys(), sorted([len(one.ops), len(other.ops)])
    if one.ops == other.ops or 3 * len(shared) <= fewer or fewer == 1 < more:
        return False
    return one.kind is not ColumnKind.MARKS or any(one.ops[op] is not other.ops[op] for op in shared)


def _framework(importer: Candidate, every: Sequence[Candidate]) -> dict[str, Status]:
    """What the column for the framework behind the importer says, if the header sets the two apart."""
    beside = [
        each for each in every if each.line == importer.line and each.kind is ColumnKind.MARKS and each is not importer
    ]
    patterns = ["framework", *(["^(?!.*(export|import)).*support"] if "import" in importer.title.lower() else [])]
    titled = (each for pattern in patterns for each in beside if re.search(pattern, each.title, re.IGNORECASE))
    found = next(titled, None)
    return {op: status for op, status in found.ops.items() if op not in found.blank} if found else {}


def _names(candidate: Candidate) -> list[str]:
    """The names by which --column can pick a candidate, from the shortest to the least ambiguous."""
    title = candidate.title or str(candidate.number or "")
    names = [title, candidate.heading, f"{candidate.heading} / {title}", f"line {candidate.line} / {title}"]
    return [name.strip(" /") for name in (*names, f"line {candidate.line} / {candidate.number or ''}")]


def _matching(every: Sequence[Candidate], name: str) -> list[Candidate]:
    wanted = plain(name).lower()
    found = [each for each in every if wanted in (*map(str.lower, _names(each)), str(each.number))]
    found = found or [each for each in every if wanted and wanted in each.heading.lower()]
    return [each for each in found if each.kind] or found


def _label(candidate: Candidate, every: Sequence[Candidate]) -> str:
    """The shortest name that picks it, along with its like in the tables for other families of ops."""
    for name in filter(None, _names(candidate)):
        chosen, rivals = _choose(_matching(every, name) or [candidate])
        if candidate in chosen and not rivals:
            return name
    return _names(candidate)[-1]


def _named(every: Sequence[Candidate], column: str, file: str) -> list[Candidate]:
    if not (found := _matching(every, column)):
        known = list(dict.fromkeys(_quoted(next(filter(None, _names(each)))) for each in every))
        raise WorkbenchError(f'{file}: has no column "{column}"{f", only {some(known, 12)}" if known else ""}.')
    return found


def _why_not(file: str, usable: Sequence[Candidate], every: Sequence[Candidate]) -> str:
    if unread := [entry for each in usable for entry in each.unread]:
        return f"{file}:{unread[0][0]}: {unread[0][1]}"
    hint = ""
    if listed := max(every, key=lambda each: len(each.ops), default=None):
        hint = f" If every op at line {listed.line} is supported, add --column {_quoted(_label(listed, every))}."
    return f"{file}: holds no support table: a column of op names and one of marks or opsets, or a list of ops.{hint}"


def _described(chosen: Sequence[Candidate]) -> str:
    def name(each: Candidate) -> str:
        if each.kind is ColumnKind.LIST or not (each.title or each.number):
            return "the list of ops"
        if not each.number:
            return f"the columns {each.title}"
        return f"the column {_quoted(each.title) if each.title else each.number}"

    what, first = some(list(dict.fromkeys(map(name, chosen)))), chosen[0]
    under = f", under {_quoted(first.heading)}" if first.heading and len(chosen) == 1 else ""
    lines = some([str(each.line) for each in chosen])
    return f"{what} at line{'s' * (len(chosen) > 1)} {lines}{under}"


def _quoted(name: str) -> str:
    return f'"{name}"'
