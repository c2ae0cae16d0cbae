"""The book's coverage pages.

A page is a few lines of Markdown, which search indexes, and a body of HTML that takes the place of BODY once the site
is built. So thousands of cells stay out of the search index, and out of the Markdown parser, which is slow on them.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from workbench.cases.pattern_outline import pattern_outline
from workbench.dtypes import dtype_rank
from workbench.files import read_text
from workbench.project.history import signature, versions
from workbench.project.project import Project
from workbench.report import legend
from workbench.report.assessment import Assessment, Entry, assess
from workbench.report.badge import badge_svg, badge_text
from workbench.report.examples import best_example, known_examples
from workbench.report.grid import grid
from workbench.report.reasons import told
from workbench.results.causes import WORST_FIRST, Cause
from workbench.results.columns import Column
from workbench.results.status import Grade
from workbench.results.verdicts import FEATURE, FOLDER, PATTERN
from workbench.text import command, count, markdown, printable, some
from workbench.traits.words import opsets_text

BODY = "<!-- body -->"

_HERE = Path(__file__).parent
#: Each grade has a shape as well as a colour.
_MARKS = {
    Grade.SUPPORTED: "✓",
    Grade.PARTIAL: "◐",
    Grade.EDGE: "◇",
    Grade.FAULTY: "!",
    Grade.MISSING: "✕",
    Grade.NOT_MEASURED: "?",
}
_KINDS = {FEATURE: "Model features", FOLDER: "Regression cases", PATTERN: "Patterns"}


@dataclass(frozen=True)
class Pages:
    files: dict[str, str] = field(default_factory=dict)  # by their path in the book
    bodies: dict[str, str] = field(default_factory=dict)  # by their page's path in the site
    backends: list[str] = field(default_factory=list)  # their pages
    groups: dict[str, list[str]] = field(default_factory=dict)  # the op pages, as the navigation lists them


def render(project: Project, columns: Sequence[Column]) -> Pages:
    """Beside a project's own columns, those that ship with the workbench are for comparison, and get no badge."""
    backends = assess(columns)
    measured = [each for each in backends if not each.column.claimed]
    own = [each for each in backends if not each.column.shipped] or backends
    # What ships was not held to the project's scope, so with `only` it adds no subjects.
    in_scope = own if project.profile.only else backends
    subjects = {kind: sorted({name for each in in_scope for name in each.column.subjects(kind)}) for kind in _KINDS}
    ops = [*project.listed_ops, *project.ops_apart]
    templates = _templates(
        project=project,
        backends=backends,
        measured=measured,
        own=own,
        subjects=subjects,
        paged={*(op.name for op in ops), *(name for names in subjects.values() for name in names)},
        examples={column.name: known_examples(column) for column in columns},
    )
    pages = Pages()

    def add(stem: str, title: str, template: str, **values: Any) -> str:
        root = "../" * stem.count("/")
        lead, body = templates.get_template(f"{template}.html.jinja").render(values, root=root).split(BODY)
        pages.files[f"coverage/{stem}.md"] = f"---\nhide: [toc]\n---\n\n# {markdown(title)}\n\n{lead}\n{BODY}\n"
        pages.bodies[f"coverage/{stem}.html"] = body
        return f"coverage/{stem}.md"

    for op in ops:
        page = add(f"ops/{op.name}", op.name, "op", name=op.name, op=op)
        pages.groups.setdefault("onnxruntime's own" if op.is_apart else op.domain or op.name[0], []).append(page)
    for kind, names in subjects.items():
        for name in names:
            page = add(f"ops/{name}", _subject_title(name), kind.removesuffix("."), name=name, op=None)
            pages.groups.setdefault(_KINDS[kind], []).append(page)
    for each in measured:
        pages.backends.append(add(f"backends/{each.column.name}", each.column.name, "backend", found=each))
    add("index", "Coverage", "overview")
    add("matrix", "Op matrix", "matrix")
    pages.files.update({f"coverage/badges/{each.column.name}.svg": badge_svg(each) for each in own})
    pages.files.update({f"coverage/{path.name}": read_text(path) for path in (_HERE / "assets").glob("coverage.*")})
    return pages


def worst_first(found: Assessment) -> list[tuple[Entry, Cause]]:
    """Every cause of a backend: its faults, in the profile and then outside it, and then what it does not run."""

    def rank(pair: tuple[Entry, Cause]) -> tuple[object, ...]:
        entry, cause = pair
        return not cause.verdict.is_fault, cause.severity, entry.op is None, -len(cause.cases)

    return sorted(((entry, cause) for entry in found.recorded for cause in entry.causes), key=rank)


def _facets(cause: Cause) -> str:
    """What the filter goes by. Each word is of some one case, so that two filters never match two different cases."""
    words = {
        f"{dtype}:{'edge' if case.edges else 'ordinary'}:{'inside' if index < cause.deciding else 'outside'}"
        for index, case in enumerate(cause.cases)
        for dtype in (case.id.dtype, *case.uses)
    }
    return " ".join(sorted(words))


def _dtypes_in(causes: Sequence[tuple[Entry, Cause]]) -> list[str]:
    cases = (case for _, cause in causes for case in cause.cases)
    return sorted({dtype for case in cases for dtype in (case.id.dtype, *case.uses)}, key=dtype_rank)


def _templates(**shared: Any) -> Environment:
    templates = Environment(
        loader=FileSystemLoader(_HERE / "templates"),
        autoescape=True,
        auto_reload=False,
        finalize=_one_line,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    functions: list[Any] = [badge_text, best_example, command, count, enumerate, grid, opsets_text]
    functions += [pattern_outline, signature, some, told, versions, worst_first]
    templates.globals.update({function.__name__: function for function in functions})
    templates.globals.update(shared, BODY=Markup(BODY), MARKS=_MARKS, VERDICTS=WORST_FIRST[:-1])
    templates.globals.update(legend=legend, Grade=Grade)
    filters = (_code_spans, _dtypes_in, _facets, _preformatted, _snake_case, _subject_title, legend.tolerance_note)
    templates.filters.update({function.__name__.removeprefix("_"): function for function in filters})
    return templates


def _one_line(value: object) -> object:
    """Markdown finds a code fence at the start of any line, even inside HTML."""
    return re.sub(r"\s+", " ", printable(value)) if isinstance(value, str) and not isinstance(value, Markup) else value


def _preformatted(text: str) -> Markup:
    """Only for a page's body, which no Markdown parser sees."""
    return escape(printable(text))


def _code_spans(text: str) -> Markup:
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(_one_line(text)))))


def _snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z])", "_", name).lower()


def _subject_title(name: str) -> str:
    return name.partition(".")[2].replace("-", " ").capitalize()
