"""From pages to a site. zensical works in a temporary folder, so it leaves nothing behind."""

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any

import yaml

from workbench.errors import WorkbenchError
from workbench.files import BUILTIN_ROOT, files_in, read_text
from workbench.processes import how_it_ended
from workbench.project.project import Project
from workbench.report import pages
from workbench.results.columns import Column

FOLDER = Path("docs", "contributor-book")
NOT_FOUND = "404.html"

# zensical's own need the site's address, which is not known.
_UNUSED = (NOT_FOUND, "sitemap.xml")
_COLOUR = re.compile(r"\x1b\[[\d;]*m")


@dataclass(frozen=True)
class BuiltBook:
    files: Mapping[str, bytes]  # by path, with forward slashes
    warnings: str = ""  # what zensical says about the pages, such as a link that leads nowhere


def build(project: Project, columns: Sequence[Column], commands: str) -> BuiltBook:
    """`commands` is the command reference. A file of the project's takes the place of any other of its name."""
    own = _sources(project.root / FOLDER)  # first, since one that cannot be read need not wait for the rest
    coverage = pages.render(project, columns)
    generated = {"commands.md": commands, **coverage.files}
    sources = {
        **_sources(BUILTIN_ROOT / FOLDER),
        **{name: text.encode() for name, text in generated.items()},
        **own,
    }
    sources.pop("README.md", None)  # it would be built as index.html too
    settings = yaml.safe_load(read_text(Path(__file__).with_name("mkdocs.yml")))
    settings["nav"] = _navigation(settings["nav"], coverage, [name for name in sources if name.endswith(".md")])
    built = _run_zensical(settings, sources)
    files = {name: content for name, content in built.files.items() if name in sources or name not in _UNUSED}
    files.setdefault(NOT_FOUND, Path(__file__).with_name("not_found.html").read_bytes())
    files["search.json"] = _with_page_names(files["search.json"])
    for name, body in coverage.bodies.items():
        files[name] = files[name].replace(pages.BODY.encode(), body.encode())
    return BuiltBook(files, built.warnings)


def _with_page_names(index: bytes) -> bytes:
    """Search wants all its words in one section, but a reader may take one from the section and one from its page."""
    parsed, titles = json.loads(index), dict[str, str]()
    for item in parsed["items"]:
        page, _, section = item["location"].partition("#")
        title = titles.setdefault(page, item["title"])
        if section:
            item["text"] += f" <p>From {title} ({escape(page.removesuffix('.html'))}).</p>"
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
    section += [{"Backends": coverage.backends}, {"Ops": [{title: group} for title, group in coverage.groups.items()]}]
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
