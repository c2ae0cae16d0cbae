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
from workbench.files import read_text
from workbench.project.history import signature, versions
from workbench.project.project import Project
from workbench.report.badge import badge_svg, badge_text
from workbench.report.breakdown import breakdown
from workbench.report.gaps import gaps, opsets_text
from workbench.report.support_table import MEANINGS, totals
from workbench.results.columns import Column
from workbench.results.status import Status
from workbench.results.verdicts import FEATURE, PATTERN
from workbench.text import command, count, markdown, printable

BODY = "<!-- body -->"

_HERE = Path(__file__).parent
#: Each status has a shape as well as a colour.
_MARKS = {Status.SUPPORTED: "✓", Status.PARTIAL: "◐", Status.FAULTY: "!", Status.MISSING: "✕", Status.NOT_MEASURED: "?"}


@dataclass(frozen=True)
class Pages:
    files: dict[str, str] = field(default_factory=dict)  # by their path in the book
    bodies: dict[str, str] = field(default_factory=dict)  # by their page's path in the site
    groups: dict[str, list[str]] = field(default_factory=dict)  # the op pages, as the navigation lists them


def render(project: Project, columns: Sequence[Column]) -> Pages:
    features, patterns = (sorted({name for c in columns for name in c.subjects(kind)}) for kind in (FEATURE, PATTERN))
    templates = _templates(project=project, columns=columns, features=features, patterns=patterns)
    pages = Pages()

    def add(stem: str, title: str, template: str, **values: Any) -> str:
        lead, body = templates.get_template(f"{template}.html.jinja").render(values).split(BODY)
        pages.files[f"coverage/{stem}.md"] = f"---\nhide: [toc]\n---\n\n# {markdown(title)}\n\n{lead}\n{BODY}\n"
        pages.bodies[f"coverage/{stem}.html"] = body
        return f"coverage/{stem}.md"

    add("index", "Coverage", "overview")
    add("matrix", "Op matrix", "matrix")
    for op in project.catalogue.every_op:
        page = add(f"ops/{op.name}", op.name, "op", name=op.name, op=op)
        pages.groups.setdefault("onnxruntime's own" if op.is_apart else op.domain or op.name[0], []).append(page)
    for group, template, names in (("Model features", "feature", features), ("Patterns", "pattern", patterns)):
        for name in names:
            page = add(f"ops/{name}", _subject_title(name), template, name=name, op=None)
            pages.groups.setdefault(group, []).append(page)
    pages.files.update({f"coverage/badges/{column.name}.svg": badge_svg(column) for column in columns})
    pages.files.update({f"coverage/{path.name}": read_text(path) for path in (_HERE / "assets").glob("coverage.*")})
    return pages


def _templates(**shared: Any) -> Environment:
    templates = Environment(
        loader=FileSystemLoader(_HERE / "templates"),
        autoescape=True,
        finalize=_one_line,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    functions = (badge_text, breakdown, command, count, gaps, opsets_text, pattern_outline, signature, totals, versions)
    templates.globals.update({function.__name__: function for function in functions})
    templates.globals.update(shared, BODY=Markup(BODY), MARKS=_MARKS, MEANINGS=MEANINGS, Status=Status)
    templates.filters.update(code_spans=_code_spans, subject_title=_subject_title)
    return templates


def _one_line(value: object) -> object:
    """Markdown finds a code fence at the start of any line, even inside HTML."""
    return re.sub(r"\s+", " ", printable(value)) if isinstance(value, str) and not isinstance(value, Markup) else value


def _code_spans(text: str) -> Markup:
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(_one_line(text)))))


def _subject_title(name: str) -> str:
    return name.partition(".")[2].replace("-", " ").capitalize()
