"""Carrying out a pack's edits on a tree."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import accumulate, pairwise
from typing import Any

from workbench.errors import WorkbenchError
from workbench.files import shown
from workbench.project.document import Located
from workbench.scaffold.manifest import Pack, PackEdit
from workbench.scaffold.render import Renderer
from workbench.scaffold.settings import add_library
from workbench.scaffold.tree import Tree

#: The keys by which people sort a list in source code: the last word or the whole line, with or without letter case.
_USUAL_ORDERS: list[Callable[[str], str]] = [
    lambda line: "".join(re.findall(r"\w+", line)[-1:]),
    lambda line: "".join(re.findall(r"\w+", line)[-1:]).casefold(),
    lambda line: line.strip(),
    lambda line: line.strip().casefold(),
]


@dataclass
class Editor:
    pack: Pack
    tree: Tree
    notes: list[str] = field(default_factory=list)

    def scope(self, variables: Mapping[str, Any]) -> Renderer:
        """`variables` with the pack's own, each of which sees those above it."""
        # Plain functions, since a template could reach the tree through a method.
        functions = {"exists": lambda path: self.tree.exists(path), "where": lambda *given: self._where(*given)}
        scope = Renderer(self.pack.folder, {**variables, **functions})
        for name, node in self.pack.variables.items():
            scope = scope.plus(**{name: self._variable(node, scope)})
        return scope

    def run(self, scope: Renderer) -> bool:
        """False when a `stop` ended the run."""
        for step in self.pack.steps:
            for each in self._scopes(step, scope):
                if "when" in step.fields and not each.value(step.fields["when"]):
                    continue
                subject = each.text(step.subject).strip()
                if step.verb == "fail":
                    raise WorkbenchError(subject)
                if step.verb in ("note", "stop"):
                    self.notes.append(subject)
                    if step.verb == "stop":
                        return False
                elif step.verb == "library":
                    add_library(self.tree, subject)
                else:
                    self._edit(step, subject, each)
        return True

    def _where(self, glob: str, pattern: str) -> list[str]:
        """The first match in each file that the glob finds, as PATH:LINE."""
        self.tree.locate(glob)
        paths = sorted(file.relative_to(self.tree.root).as_posix() for file in self.tree.root.glob(glob))
        matches = ((path, re.search(pattern, self.tree.read(path), re.MULTILINE)) for path in paths)
        return [f"{path}:{_line_number(match)}" for path, match in matches if match]

    def _variable(self, node: Located, scope: Renderer) -> Any:
        if not isinstance(node.value, dict):
            return scope.text(node)
        fields = node.fields(("value", "in", "find"))
        if set(fields) == {"value"}:
            return scope.value(fields["value"])
        if set(fields) != {"in", "find"}:
            raise node.error("a variable is a template, or has a `value`, or has `in` and `find`.")
        path = scope.text(fields["in"])
        match = scope.pattern(fields["find"]).search(self.tree.read(path)) if self.tree.exists(path) else None
        return _captured(match)

    def _scopes(self, step: PackEdit, scope: Renderer) -> list[Renderer]:
        if "each" not in step.fields:
            return [scope]
        if not isinstance(items := scope.value(step.fields["each"]), Iterable):
            raise step.fields["each"].error("`each` needs a list.")
        return [scope.plus(item=item) for item in items]

    def _edit(self, step: PackEdit, path: str, scope: Renderer) -> None:
        try:
            self.tree.locate(path)
        except WorkbenchError as error:
            raise step.subject.error(str(error)) from None
        if step.verb == "create":
            self._create(step, path, scope)
            return
        if not self.tree.exists(path):
            raise WorkbenchError(
                f"{shown(self.tree.locate(path))}: no such file, and the {self.pack.name} pack must edit it."
                " Is this the right pack for the project? Nothing was written."
            )
        source, fields = self.tree.read(path), step.fields
        if step.verb == "delete":
            for match in reversed(list(scope.pattern(fields["find"]).finditer(source))):
                self.tree.splice(path, *match.span(), "")
            return
        text = _content(step, scope)
        if (scope.pattern(fields["unless"]) if "unless" in fields else _loosely(text, step.verb)).search(source):
            return
        if step.verb == "replace":
            self.tree.splice(path, *self._matches(path, fields["find"], scope)[0].span(), text)
            return
        text = text.removesuffix("\n") + "\n"
        at = self._insertion_point(step, path, text, scope)
        self.tree.splice(path, at, at, text if at == 0 or source[at - 1] == "\n" else f"\n{text}")

    def _create(self, step: PackEdit, path: str, scope: Renderer) -> None:
        content = scope.value(step.fields["copy"]) if "copy" in step.fields else _content(step, scope).encode()
        if isinstance(content, bytes):
            self.tree.create(path, content)
        elif not (isinstance(content, Mapping) and all(isinstance(data, bytes) for data in content.values())):
            raise step.fields["copy"].error("`copy` takes a graph's `files`, or one of them.")
        elif not self.tree.exists(path):  # files added to a folder that is there might not match its model
            for name, data in content.items():
                self.tree.create(f"{path}/{name}", data)

    def _insertion_point(self, step: PackEdit, path: str, text: str, scope: Renderer) -> int:
        source, fields = self.tree.read(path), step.fields
        if "before" in fields:
            return _line_start(source, self._matches(path, fields["before"], scope)[0])
        if "after" in fields:
            return _line_end(source, self._matches(path, fields["after"], scope)[0])
        if "among" not in fields:
            return len(source)
        blocks = _blocks(source, self._matches(path, fields["among"], scope))
        block, keys = blocks[-1], _USUAL_ORDERS
        if "by" in fields:
            block, keys = max(blocks, key=len), [partial(_sort_key, scope.pattern(fields["by"]))]
        index = _sorted_place([match[0] for match in block], text, keys)
        if index is None:
            index = len(block)
            self.notes.append(f"The lines at {path}:{_line_number(block[0])} are not sorted, so the new one is last.")
        return _line_end(source, block[index - 1]) if index else _line_start(source, block[0])

    def _matches(self, path: str, anchor: Located, scope: Renderer) -> list[re.Match[str]]:
        pattern = scope.pattern(anchor)
        if matches := list(pattern.finditer(self.tree.read(path))):
            return matches
        raise WorkbenchError(
            f"{shown(self.tree.locate(path))}: the anchor `{pattern.pattern}` is missing"
            f" ({anchor.file}:{anchor.line} looks for it). Nothing was written."
        )


def _content(step: PackEdit, scope: Renderer) -> str:
    return scope.file(step.fields["template"]) if "template" in step.fields else scope.text(step.fields["text"])


def _loosely(text: str, verb: str) -> re.Pattern[str]:
    """Matches the text however a formatter has laid it out. What was inserted starts a line; a comment does not."""
    tokens = re.findall(r"\w+|[^\w\s]", re.sub(r",(?=\s*[)\]}])", "", text))
    pieces = (rf"\b{t}\b" if re.match(r"\w", t) else r"(?:,\s*)?" * (t in ")]}") + re.escape(t) for t in tokens)
    return re.compile(r"^[ \t]*" * (verb == "insert") + r"\s*".join(pieces), re.MULTILINE)


def _blocks(source: str, matches: list[re.Match[str]]) -> list[list[re.Match[str]]]:
    """The matches, in runs of adjacent lines."""
    blocks = [[matches[0]]]
    for previous, match in pairwise(matches):
        if _line_end(source, previous) != _line_start(source, match):
            blocks.append([])
        blocks[-1].append(match)
    return blocks


def _sort_key(pattern: re.Pattern[str], text: str) -> str:
    return _captured(pattern.search(text)).casefold()


def _sorted_place(lines: list[str], new: str, keys: Sequence[Callable[[str], str]]) -> int | None:
    """Where a line belongs, by the key that sorts its neighbours best. None if no key sorts them even roughly."""

    def descents(key: Callable[[str], str]) -> int:
        return sum(above > below for above, below in pairwise(map(key, lines)))

    key = min(keys, key=descents)
    if descents(key) > (len(lines) - 1) / 4:
        return None
    # A hand-kept list has strays, so the best place is the one with the fewest lines on the wrong side of it.
    disorder = list(accumulate((1 if key(line) > key(new) else -1 for line in lines), initial=0))
    return disorder.index(min(disorder))


def _captured(match: re.Match[str] | None) -> str:
    """The first group, else the whole match, else empty text."""
    return (match[min(1, match.re.groups)] or "") if match else ""


def _line_number(match: re.Match[str]) -> int:
    return match.string.count("\n", 0, match.start()) + 1


def _line_start(source: str, match: re.Match[str]) -> int:
    return source.rfind("\n", 0, match.start()) + 1


def _line_end(source: str, match: re.Match[str]) -> int:
    return source.find("\n", max(match.start(), match.end() - 1)) + 1 or len(source)
