"""YAML that remembers its line numbers, and that leaves it to the reader to say what type a value has.

PyYAML's own loader would take `no` for false and `1e-5` for text, accept duplicate keys, and expand alias bombs.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from workbench.errors import WorkbenchError, did_you_mean

MAX_DEPTH = 32
MAX_VALUES = 500_000  # with aliases expanded

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_QUOTE_THE_STAR = ' Put text that starts with * in quotes, as in "*/float32/*".'


@dataclass(slots=True)
class Located:
    """A value of a YAML file, which knows where it stands."""

    value: "str | list[Located] | dict[str, Located] | None"
    file: str
    line: int  # of its key, for a value in a mapping
    size: int = 1

    def error(self, message: str) -> WorkbenchError:
        return WorkbenchError(f"{self.file}:{self.line}: {message}")

    def mapping(self) -> "dict[str, Located]":
        if self.value is None:
            return {}
        if not isinstance(self.value, dict):
            raise self.error(f"expected `key: value` pairs, but found {self._found()}.")
        return self.value

    def fields(self, known: Collection[str]) -> "dict[str, Located]":
        """A mapping with only the known keys, which may be written in any letter case."""
        fields: dict[str, Located] = {}
        for written, node in self.mapping().items():
            key = written.lower().replace("-", "_")
            if key not in known:
                hint = did_you_mean(key, known) or f" The keys here are: {', '.join(known)}."
                if node.value is None and fields:
                    hint += " Inside {...} a comma ends a value, so put text that has one in quotes."
                raise node.error(f'unknown key "{written}".{hint}')
            if key in fields:
                raise node.error(f'duplicate key "{written}"; it is also on line {fields[key].line}.')
            fields[key] = node
        return fields

    def items(self) -> "list[Located]":
        """A list. A single value counts as a list of one."""
        if isinstance(self.value, dict):
            raise self.error(f"expected a list, but found {self._found()}.")
        return [self] if isinstance(self.value, str) else self.value or []

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.error(f"expected text, but found {self._found()}.")
        return self.value

    def texts(self) -> tuple[str, ...]:
        return tuple(item.text() for item in self.items())

    def choice(self, *choices: str) -> str:
        if (word := self.text().lower()) not in choices:
            raise self.error(f"expected one of {', '.join(choices)}, but found {self._found()}.")
        return word

    def flag(self) -> bool:
        if (flag := _FLAGS.get(self.text().lower())) is None:
            raise self.error(f"expected true or false, but found {self._found()}.")
        return flag

    def integer(self) -> int:
        try:
            return int(self.text())
        except ValueError:
            raise self.error(f"expected a whole number, but found {self._found()}.") from None

    def number(self) -> float:
        try:
            return float(self.text())
        except ValueError:
            raise self.error(f"expected a number, but found {self._found()}.") from None

    def _found(self) -> str:
        if isinstance(self.value, str):
            return f'"{self.value[:60]}"'
        return "nothing" if self.value is None else "a list" if isinstance(self.value, list) else "`key: value` pairs"


def parse(text: str, file: str) -> Located:
    """The one document in `text`. `file` is the name that messages give."""
    try:
        return _Builder(yaml.parse(text, _LOADER), file).document()
    except yaml.MarkedYAMLError as error:
        mark, start = error.problem_mark, error.context_mark
        context = f" ({error.context} that starts on line {start.line + 1})" if error.context and start else ""
        line = mark.line + 1 if mark else 1
        cause = _likely_cause(text, line)
        raise WorkbenchError(f"{file}:{line}: invalid YAML: {error.problem}{context}.{cause}") from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise WorkbenchError(f"{file}:{line}: invalid YAML: {error.reason}.") from None


def _likely_cause(text: str, line: int) -> str:
    """The cause of a syntax error, where the parser's own words would hide it."""
    if conflict := re.search("^<<<<<<< ", text, re.MULTILINE):
        start = text.count("\n", 0, conflict.start()) + 1
        return f" A merge conflict starts on line {start}."
    lines = text.split("\n")[max(0, line - 2) : line]
    if any("\t" in each.removesuffix(each.lstrip()) for each in lines):
        return " Indent with spaces, not tabs."
    if re.search(r"(?:[:,[]|^\s*-)\s*\*", lines[-1] if lines else ""):
        return _QUOTE_THE_STAR
    return " There is a no-break space here or on the line above." * any("\xa0" in each for each in lines)


def check_format(fields: dict[str, Located], newest: int) -> None:
    if "format" in fields and not 1 <= (found := fields["format"].integer()) <= newest:
        raise fields["format"].error(f"this workbench reads format {newest}, not {found}. Upgrade the workbench.")


class _Builder:
    def __init__(self, events: Iterator[Any], file: str) -> None:
        self.events, self.file = events, file
        self.anchors: dict[str, Located] = {}

    def document(self) -> Located:
        roots = [self.node(next(self.events), 0) for e in self.events if isinstance(e, yaml.DocumentStartEvent)]
        filled = [root for root in roots if root.value is not None]
        if len(filled) > 1:
            raise filled[1].error("a second YAML document starts here. Remove the `---` above it.")
        return filled[0] if filled else Located(None, self.file, 1)

    def node(self, event: Any, depth: int) -> Located:
        node = Located(None, self.file, event.start_mark.line + 1)
        if depth > MAX_DEPTH:
            raise node.error(f"nested deeper than the limit of {MAX_DEPTH} levels.")
        if isinstance(event, yaml.AliasEvent):
            if (target := self.anchors.get(event.anchor or "")) is None:
                raise node.error(f'the alias "*{event.anchor}" has no anchor above it.{_QUOTE_THE_STAR}')
            return Located(target.value, self.file, node.line, target.size)
        if isinstance(event, yaml.ScalarEvent):
            if "\0" in event.value:  # no path or argument can hold one
                raise node.error("a value holds a NUL character.")
            node.value = None if not event.style and event.value in ("", "~", "null") else event.value
        else:
            children = list(self.children(node, depth))
            node.value = children if isinstance(event, yaml.SequenceStartEvent) else self.pairs(children)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def children(self, parent: Located, depth: int) -> Iterator[Located]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            child = self.node(event, depth + 1)
            parent.size += child.size
            if parent.size > MAX_VALUES:
                raise child.error(f"more values than the limit of {MAX_VALUES:,}, counting aliases.")
            yield child

    def pairs(self, children: list[Located]) -> dict[str, Located]:
        pairs: dict[str, Located] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if (name := key.text()) in pairs:
                raise key.error(f'duplicate key "{name}"; it is also on line {pairs[name].line}.')
            value.line = key.line
            pairs[name] = value
        merged = pairs.pop("<<", None)
        return {**merged.mapping(), **pairs} if merged else pairs
