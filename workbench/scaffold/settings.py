"""Writing ops.yaml: a new one, and the additions to one that exists."""

import json
import re
import textwrap
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from io import StringIO
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError

from workbench.errors import WorkbenchError
from workbench.project import document
from workbench.project.policy import Profile
from workbench.project.project import CATALOGUE_FILE, FORMAT, Project, parse_project
from workbench.scaffold.manifest import Pack
from workbench.scaffold.tree import Tree

_BACKEND = "onnxruntime"


def starter(pack: str, backend: str) -> str:
    """The ops.yaml of a new project. `backend` is the text of its one backend, and empty for the default."""
    opsets, dtypes = f"{Profile.opsets[0]}-{Profile.opsets[-1]}", ", ".join(Profile.dtypes)
    return f"""\
# This project's settings for the ONNX workbench. `workbench book open` explains them.
format: {FORMAT}
pack: {_scalar(pack)}  # what `workbench new-op` writes
profile: {{opsets: {opsets}, dtypes: [{dtypes}]}}  # what an op must handle to count as supported

# What `workbench coverage` measures. Add yours as `mine: {{module: my_backend, python: .venv}}` if it is in Python,
# or else as `mine: {{run: [./runner, "{{model}}", "{{inputs}}", "{{outputs}}"]}}`. `workbench doctor` checks it.
backends:
{textwrap.indent(backend or f"{_BACKEND}: {{}}", "  ")}

# Laid over the built-in catalogue, as in `Tile: {{top_requested: true}}`. Custom ops are declared here.
ops:
"""


def declaration(name: str) -> str:
    """The lines that declare a custom op, for the user to adapt."""
    return f"""\
ops:
  {name}:
    signature:
      inputs: {{x: T}}
      outputs: {{y: T}}
      attributes: {{alpha: {{type: float, default: 1.0}}}}
      types: {{T: [float32]}}"""


def backend_entry(pack: Pack) -> str:
    """The text that sets up a pack's backend."""
    return f"{_scalar(pack.backend)}:\n{textwrap.indent(pack.settings.rstrip(), '  ')}"


def add_backend(tree: Tree, pack: Pack) -> None:
    """List a pack's backend first, which makes it the default. Where its name is taken, it gets another."""
    with _editing(tree, f"add the {pack.backend} backend for this checkout under `backends`") as top:
        backends, entry = _section(top, "backends"), _round_trip(pack.settings).load(pack.settings)
        if is_taken := _key(backends, pack.backend) in backends:
            entry.insert(0, "use", pack.backend)
        backends.insert(0, f"{pack.backend}-checkout" if is_taken else pack.backend, entry)


def names_a_pack(tree: Tree) -> bool:
    return "pack" in map(str.lower, document.parse(tree.read(CATALOGUE_FILE), CATALOGUE_FILE).mapping())


def add_library(tree: Tree, library: str) -> None:
    """List a library under the onnxruntime backend."""
    listed = parse_project(tree.root, tree.read(CATALOGUE_FILE)).backend(_BACKEND).libraries
    if library in listed:
        return
    with _editing(tree, f"add {library} to `libraries` of the {_BACKEND} backend") as top:
        backend = _section(_section(top, "backends"), _BACKEND)
        key = _key(backend, "libraries")
        if not isinstance(backend.get(key), CommentedSeq):
            backend[key] = CommentedSeq(listed)
            backend[key].fa.set_flow_style()
        backend[key].append(library)


def declare_microsoft_op(tree: Tree, name: str) -> None:
    """Add an empty entry for the op, which is measured only once it is listed. onnxruntime gives its signature."""
    with _editing(tree, f"add `{name}: {{}}` under `ops`") as top:
        _section(_section(top, "ops"), name)


def add_claims(tree: Tree, project: Project, name: str, table: str, column: str, frameworks: Mapping[str, str]) -> None:
    """Add a `table:` backend, first in a new project since it describes the project itself, and `framework:` tags."""
    with _editing(tree, f"add `{name}: {{table: {table}}}` under `backends`") as top:
        backends = _section(top, "backends")
        if not backends:
            backends[_BACKEND] = CommentedMap()  # it was measured by default
        entry = _flow(table=table, column=column) if column else _flow(table=table)
        backends.insert(len(backends) if (tree.root / CATALOGUE_FILE).exists() else 0, name, entry)
        for op, word in frameworks.items():
            ops = _section(top, "ops")
            key = next((key for key in ops if project.catalogue.find(str(key)) is project.catalogue[op]), op)
            ops[key] = ops.get(key) or _flow()
            ops[key].setdefault(_key(ops[key], "framework"), word)


def _flow(**entries: str) -> CommentedMap:
    mapping = CommentedMap(entries)
    mapping.fa.set_flow_style()
    return mapping


@contextmanager
def _editing(tree: Tree, task: str) -> Iterator[Any]:
    """The content of ops.yaml, to be changed in place. Its comments and order are kept."""
    text = tree.read(CATALOGUE_FILE)
    header = match[0] if (match := re.match(r"(?:[ \t]*(?:#.*)?\n)*---.*\n", text)) else ""  # ruamel.yaml drops it
    yaml, written = _round_trip(text), StringIO()
    try:
        if (top := yaml.load(text.removeprefix(header))) is None:
            header, top = text.removesuffix("\n") + "\n" * bool(text), CommentedMap()
        yield top
        yaml.dump(top, written)
        parse_project(tree.root, header + written.getvalue())
    except (YAMLError, WorkbenchError):
        raise WorkbenchError(f"{CATALOGUE_FILE}: cannot be edited safely. Please {task}, and run this again.") from None
    tree.splice(CATALOGUE_FILE, 0, len(text), header + written.getvalue())


def _round_trip(text: str) -> YAML:
    """A ruamel.yaml that writes with the indentation that this text has."""
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 2**16
    nested = re.search(r"^\w+:[ \t]*(?:#.*)?\n(?:[ \t]*(?:#.*)?\n)*( +)\w", text, re.MULTILINE)
    item = re.search(r"^( *)\S+:[ \t]*(?:#.*)?\n\1( *)- ", text, re.MULTILINE)
    offset = len(item[2]) if item else 2
    yaml.indent(mapping=len(nested[1]) if nested else 2, sequence=offset + 2, offset=offset)
    return yaml


def _key(mapping: Any, name: str) -> str:
    return next((key for key in mapping if str(key).lower() == name.lower()), name)


def _section(mapping: Any, name: str) -> Any:
    key = _key(mapping, name)
    if mapping.get(key) is None:
        mapping[key] = CommentedMap()
    return mapping[key]


def _scalar(text: str) -> str:
    return text if re.fullmatch(r"[\w./][\w./-]*", text) and text != "null" else json.dumps(text, ensure_ascii=False)
