"""From pages to a site. zensical works in a temporary folder, so it leaves nothing behind."""

import hashlib
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from importlib.metadata import version
from pathlib import Path
from typing import Any

import yaml

from workbench.cases.cache import builtin_fingerprint
from workbench.errors import WorkbenchError
from workbench.files import BUILTIN_ROOT, files_in, read_text
from workbench.processes import how_it_ended
from workbench.project.project import CATALOGUE_FILE, MODELS_FOLDER, Project, builtin_project
from workbench.report import pages
from workbench.report.examples import examples_store
from workbench.results.columns import SHIPPED, Column, column, known_columns
from workbench.store import Store, digest_of

FOLDER = Path("docs", "contributor-book")
NOT_FOUND = "404.html"

# zensical's own need the site's address, which is not known.
_UNUSED = (NOT_FOUND, "sitemap.xml")
_COLOUR = re.compile(r"\x1b\[[\d;]*m")


@dataclass(frozen=True)
class BuiltBook:
    files: Mapping[str, bytes]  # by path, with forward slashes
    warnings: str = ""  # what zensical says about the pages, such as a link that leads nowhere
    is_all_shipped: bool = False  # the project has no results of its own


def build(project: Project, commands: str) -> BuiltBook:
    """`commands` is the command reference. A file of the project's takes the place of any other of its name."""
    builtin = {**_sources(BUILTIN_ROOT / FOLDER), "commands.md": commands.encode()}
    own = _sources(project.root / FOLDER)
    if project.root != BUILTIN_ROOT and (project.root / "test_graphs/patterns").exists():  # its code may read anything
        return _built(project, builtin, own)
    tables = [project.root / spec.target[0] for spec in project.backends if spec.kind == "table"]
    folders = [SHIPPED, project.results_dir, project.root / MODELS_FOLDER, examples_store(project).folder]
    files = digest_of([project.root / CATALOGUE_FILE, *tables, *folders])
    inputs = builtin_fingerprint(), files, project.has_local_ops, builtin, own
    return _unless_kept(project, "site", inputs, lambda: _built(project, builtin, own))


def _unless_kept(project: Project, name: str, inputs: object, make: Callable[[], BuiltBook]) -> BuiltBook:
    """A book is large, so only the latest of a project is kept."""
    store, digest = Store("book", project.root, version("zensical")), hashlib.sha256(repr(inputs).encode()).digest()
    book: BuiltBook | None = (store.load(name) or {}).get(digest)
    if book is None:
        store.save(name, {digest: (book := make())})
    return book


def _columns(project: Project) -> list[Column]:
    """Where a project has measured only a few ops of a backend, the results that ship for it are shown as well."""
    found = known_columns(project)
    for name in dict.fromkeys(each.spec.stock_name for each in found if each.spec and each.is_partial):
        if name and project.root != BUILTIN_ROOT and (whole := column(builtin_project(), name).source).ops:
            found.append(Column(project, whole, shipped=True, alias=f"{name}-shipped"))
    return found


def _built(project: Project, builtin: Mapping[str, bytes], own: Mapping[str, bytes]) -> BuiltBook:
    coverage = pages.render(project, columns := _columns(project))
    sources = {**builtin, **{name: text.encode() for name, text in coverage.files.items()}, **own}
    sources.pop("README.md", None)  # it would be built as index.html too
    settings = yaml.safe_load(read_text(Path(__file__).with_name("mkdocs.yml")))
    settings["nav"] = _navigation(settings["nav"], coverage, [name for name in sources if name.endswith(".md")])
    # Badges change with every recording, and zensical would only copy them.
    badges = {name: sources.pop(name) for name in list(sources) if name.startswith("coverage/badges/")}
    built = _unless_kept(project, "frame", (settings, sources), lambda: _run_zensical(settings, sources))
    files = {name: content for name, content in built.files.items() if name in sources or name not in _UNUSED} | badges
    files.setdefault(NOT_FOUND, Path(__file__).with_name("not_found.html").read_bytes())
    files["search.json"] = _with_more_words(files["search.json"], coverage.keywords)
    for name, body in coverage.bodies.items():
        files[name] = files[name].replace(pages.BODY.encode(), body.encode())
    return BuiltBook(files, built.warnings, bool(columns) and columns[0].shipped)


def _with_more_words(index: bytes, keywords: Mapping[str, str]) -> bytes:
    """Search wants all its words in one section, but a reader may take one from the section and one from its page."""
    parsed, titles = json.loads(index), dict[str, str]()
    for item in parsed["items"]:
        page, _, section = item["location"].partition("#")
        title = titles.setdefault(page, item["title"])
        if section:
            item["text"] += f" <p>From {title} ({escape(page.removesuffix('.html'))}).</p>"
        elif page in keywords:
            item["text"] += f" <p>{escape(keywords[page])}</p>"
    return json.dumps(parsed).encode()


def _sources(folder: Path) -> dict[str, bytes]:
    return {
        name: read_text(path).encode() if name.endswith(".md") else path.read_bytes() for name, path in files_in(folder)
    }


def _navigation(outline: list[Any], coverage: pages.Pages, names: Sequence[str]) -> list[Any]:
    unplaced = dict.fromkeys(names, True)

    def existing(entry: Any) -> Any:
        """An entry is a page, a list of entries, or a title over either."""
        if isinstance(entry, str):
            return entry if unplaced.pop(entry, False) else None
        if isinstance(entry, dict):
            return {title: kept for title, below in entry.items() if (kept := existing(below))}
        return [kept for each in entry if (kept := existing(each))]

    (section,) = (entry["Coverage"] for entry in outline if "Coverage" in entry)
    section += [
        {"Backends": coverage.backends},
        {"Ops and more": [{title: group} for title, group in coverage.groups.items()]},
    ]
    *for_users, for_maintainers = existing(outline)
    return [*for_users, *([{"This project": list(unplaced)}] if unplaced else []), for_maintainers]


def _run_zensical(settings: Mapping[str, Any], sources: Mapping[str, bytes]) -> BuiltBook:
    with tempfile.TemporaryDirectory(prefix="workbench-book-") as scratch:
        for name, content in sources.items():
            path = Path(scratch, "docs", name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        Path(scratch, "mkdocs.yml").write_text(yaml.safe_dump(settings, sort_keys=False), encoding="utf-8")
        done = subprocess.run(
            [sys.executable, "-m", "zensical", "build"],
            cwd=scratch,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        said = _COLOUR.sub("", done.stderr).replace("No issues found", "").strip()
        if done.returncode:
            cause = said.rpartition("\n")[2]
            raise WorkbenchError(f"the book was not built: zensical {how_it_ended(done.returncode)}. {cause}".strip())
        return BuiltBook({name: path.read_bytes() for name, path in files_in(Path(scratch, "site"))}, said)
