"""The book's coverage pages.

A page is a few lines of Markdown, which search indexes, and a body of HTML that takes the place of BODY once the site
is built. So thousands of cells stay out of the search index, and out of the Markdown parser, which is slow on them.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from workbench.cases.cache import CaseCache, builtin_fingerprint
from workbench.cases.models import model_outline, models
from workbench.cases.pattern_outline import note_and_nodes
from workbench.dtypes import dtype_rank
from workbench.files import read_text
from workbench.project.catalogue import Op
from workbench.project.history import signature, versions
from workbench.project.project import CATALOGUE_FILE, Project
from workbench.report import legend
from workbench.report.assessment import Assessment, Entry, assess
from workbench.report.badge import badge_svg, badge_text
from workbench.report.examples import best_example, known_examples
from workbench.report.grid import grid
from workbench.report.notes import adapted_models, backend_options, notes_on, rerun_line
from workbench.report.ranking import blocking
from workbench.report.reasons import blocker_lines, told
from workbench.results.causes import WORST_FIRST, Cause
from workbench.results.columns import SHIPPED, Column
from workbench.results.status import Grade
from workbench.results.verdicts import FEATURE, FOLDER, MODEL, PATTERN
from workbench.store import Store, digest_of
from workbench.text import command, count, markdown, printable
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
_KINDS = {MODEL: "Models", FEATURE: "Model features", FOLDER: "Regression cases", PATTERN: "Patterns"}


@dataclass(frozen=True)
class Pages:
    files: dict[str, str] = field(default_factory=dict)  # by their path in the book
    bodies: dict[str, str] = field(default_factory=dict)  # by their page's path in the site
    keywords: dict[str, str] = field(default_factory=dict)  # further words by which search finds a page, likewise
    backends: list[str] = field(default_factory=list)  # their pages
    groups: dict[str, list[str]] = field(default_factory=dict)  # the op pages, as the navigation lists them


class _Fragments:
    """The HTML of the columns that ship with the workbench. It is most of the work, and no recording changes it."""

    def __init__(self, project: Project, *settings: object) -> None:
        sources = digest_of([SHIPPED, project.root / CATALOGUE_FILE])
        self._store = Store("pages", builtin_fingerprint(), sources, settings)
        self._texts: dict[tuple[object, ...], str] = self._store.load("html") or {}
        self._loaded = len(self._texts)

    def kept(self, found: Assessment, *part: object, caller: Callable[[], str]) -> str:
        """For `{% call kept(found, ...) %}`, in which `part` is all else that the block depends on."""
        if not found.column.shipped:
            return caller()
        if (key := (found.column.name, *part)) not in self._texts:
            self._texts[key] = caller()
        return self._texts[key]

    def save(self) -> None:
        if len(self._texts) > self._loaded:
            self._store.save("html", self._texts)


def render(project: Project, columns: Sequence[Column]) -> Pages:
    """Beside a project's own columns, those that ship with the workbench are for comparison, and get no badge."""
    backends = assess(columns)
    measured = [each for each in backends if not each.column.claimed]
    own = [each for each in backends if not each.column.shipped] or backends
    # What ships was not held to the project's scope, so with `only` it adds no subjects.
    in_scope = own if project.profile.only else backends
    subjects = {kind: sorted({name for each in in_scope for name in each.column.subjects(kind)}) for kind in _KINDS}
    ops = [*project.listed_ops, *project.ops_apart]
    paged = {*(op.name for op in ops), *(name for names in subjects.values() for name in names)}
    fragments = _Fragments(project, sorted(paged), own == backends)
    templates = _templates(
        project=project,
        backends=backends,
        measured=measured,
        own=own,
        subjects=subjects,
        paged=paged,
        outlines={name: model_outline(path) for name, path in models(project).items() if name in paged},
        note_and_nodes=partial(note_and_nodes, project, cache=CaseCache(project)),
        kept=fragments.kept,
        **{each.__name__: cache(each) for each in (adapted_models, backend_options, known_examples, notes_on)},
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
        pages.keywords[f"coverage/ops/{op.name}.html"] = _keywords(op)
        pages.groups.setdefault("onnxruntime's own" if op.is_apart else op.domain or op.name[0], []).append(page)
    for kind, names in subjects.items():
        for name in names:
            page = add(f"ops/{name}", name, kind.removesuffix("."), name=name, op=None)
            pages.groups.setdefault(_KINDS[kind], []).append(page)
    for each in measured:
        pages.backends.append(add(f"backends/{each.column.name}", each.column.name, "backend", found=each))
    add("index", "Coverage", "overview")
    add("models", "Models by backend", "models")
    add("matrix", "Op matrix", "matrix")
    add("patterns", "Patterns by backend", "patterns")
    for each in own:
        badge = fragments.kept(each, "badge", caller=partial(badge_svg, each))
        pages.files[f"coverage/badges/{each.column.name}.svg"] = badge
    fragments.save()
    pages.files.update({f"coverage/{path.name}": read_text(path) for path in (_HERE / "assets").glob("coverage.*")})
    return pages


def worst_first(found: Assessment) -> list[tuple[Entry, Cause]]:
    """The causes in all but models: faults, in the profile and then outside it, and then what is not run."""

    def rank(pair: tuple[Entry, Cause]) -> tuple[object, ...]:
        entry, cause = pair
        return not cause.verdict.is_fault, cause.severity, entry.op is None, -len(cause.cases)

    entries = (entry for entry in found.recorded if not entry.name.startswith(MODEL))
    return sorted(((entry, cause) for entry in entries for cause in entry.causes), key=rank)


def models_adapted(found: Assessment) -> int:
    """How many of the models that fail `adapt` gets running."""
    return sum(each.runs and bool(found.entry(name).causes) for name, each in adapted_models(found.column).items())


def _keywords(op: Op) -> str:
    """As in "Clip-13", "TopK float16", "Conv2d" and "LayerNorm"."""
    spellings = [op.op_type, *(alias.replace("_", "") for alias in op.aliases if alias.isidentifier())]
    is_spatial = any({"kernel_shape", "pads"} & set(schema.attributes) for schema in op.schemas[-1:])
    ranked = [f"{name}{rank}d" for name in spellings for rank in (1, 2, 3) if is_spatial or "Norm" in op.name]
    dtypes = [entry["types"] for entry in signature(op)["types"]]
    return " ".join([*spellings[1:], *ranked, *(f"{op.op_type}-{each.version}" for each in op.schemas), *dtypes])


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
    functions: list[Any] = [badge_text, best_example, blocker_lines, blocking, command, count, enumerate, grid]
    functions += [models_adapted, opsets_text, rerun_line, signature, told, versions, worst_first]
    templates.globals.update({function.__name__: function for function in functions})
    templates.globals.update(shared, BODY=Markup(BODY), MARKS=_MARKS, VERDICTS=WORST_FIRST[:-1])
    templates.globals.update(legend=legend, Grade=Grade)
    filters = (_code_spans, _dtypes_in, _facets, _preformatted, _snake_case, legend.tolerance_note)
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
