"""Evaluating a pack's templates, expressions and patterns, in Jinja's sandbox."""

import re
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template, TemplateNotFound
from jinja2.sandbox import ImmutableSandboxedEnvironment

from workbench.errors import WorkbenchError, describe
from workbench.files import shown
from workbench.project.document import Located
from workbench.scaffold import rust, spelling
from workbench.scaffold.graph_views import varied
from workbench.scaffold.standalone import standalone

SHARED_TEMPLATES = Path(__file__).with_name("templates")

_FUNCTIONS: list[Callable[..., Any]] = [
    *(spelling.snake, spelling.identifier, spelling.literal, spelling.comment, spelling.docstring, varied),
    # These serve the built-in packs, and are no part of the format.
    *(spelling.comment_lines, standalone),
    *(rust.rustfmt, rust.rustdoc, rust.fence, rust.rust_type, rust.rust_dtype, rust.rust_array),
]
FILTERS = {"pattern": re.escape, **{function.__name__: function for function in _FUNCTIONS}}


@dataclass(frozen=True)
class Renderer:
    """The variables that a pack sees. They are plain data: nothing in them leads to a file or a module."""

    folder: Path
    variables: Mapping[str, Any]

    def plus(self, **variables: Any) -> "Renderer":
        return replace(self, variables={**self.variables, **variables})

    def text(self, node: Located) -> str:
        with _blamed_on(node):
            return _inline(self.folder, node.text()).render(self.variables)

    def file(self, node: Located) -> str:
        name = self.text(node)
        with _blamed_on(node):
            return _environment(self.folder).get_template(name).render(self.variables)

    def value(self, node: Located) -> Any:
        with _blamed_on(node):
            value = _environment(self.folder).compile_expression(node.text(), undefined_to_none=False)(self.variables)
            if isinstance(value, StrictUndefined):
                bool(value)  # raises, naming the variable
            return list(value) if isinstance(value, Iterator) else value

    def pattern(self, node: Located) -> re.Pattern[str]:
        try:
            return re.compile(self.text(node), re.MULTILINE)
        except re.error as error:
            raise node.error(f"not a valid regular expression: {error}.") from None


@cache
def _environment(folder: Path) -> Environment:
    environment = ImmutableSandboxedEnvironment(
        loader=FileSystemLoader([folder, SHARED_TEMPLATES], encoding="utf-8-sig"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(FILTERS)
    environment.tests["within"] = lambda items, allowed: set(items) <= set(allowed)
    environment.tests["word_in"] = lambda word, text: re.search(rf"\b{re.escape(word)}\b", text)
    return environment


@cache
def _inline(folder: Path, source: str) -> Template:
    return _environment(folder).from_string(source)


@contextmanager
def _blamed_on(node: Located) -> Iterator[None]:
    """Report an error at the template's own line, or else at the manifest's."""
    try:
        yield
    except WorkbenchError:
        raise
    except TemplateNotFound as error:
        raise node.error(f'the pack has no template "{error.name}".') from None
    except Exception as error:
        # Jinja adds a frame for each template, under the name of its file.
        for frame in reversed(traceback.extract_tb(error.__traceback__)):
            if frame.name.endswith(("template", "template code")) and Path(frame.filename).suffix not in (".py", ""):
                raise WorkbenchError(f"{shown(Path(frame.filename))}:{frame.lineno}: {describe(error)}") from None
        raise node.error(describe(error)) from None
