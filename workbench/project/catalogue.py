"""The ops that a project knows, under every name that people give them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from typing import Any

import onnx

from workbench.errors import WorkbenchError, did_you_mean
from workbench.project.custom import IDENTIFIER, MICROSOFT, declared_schema, kept_ops, kept_schemas, microsoft_schemas
from workbench.project.document import Located
from workbench.project.schema import (
    NEWEST_OPSETS,
    Schema,
    canonical_domain,
    is_standard_domain,
    op_name,
    standard_history,
    standard_schemas,
)

DOMAIN = re.compile(r"[A-Za-z_][A-Za-z0-9_-]*(\.[A-Za-z0-9_-]+)*")


@dataclass(frozen=True)
class Op:
    name: str  # in full: see `op_name`
    domain: str
    difficulty: str = "untagged"
    top_requested: bool = False
    aliases: tuple[str, ...] = ()
    requests: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    framework: str = ""  # "missing" when the framework behind the importer lacks the op too
    note: str = ""
    signature: Schema | None = None  # as an ops.yaml declares it
    is_apart: bool = False  # one of onnxruntime's own that no ops.yaml names: it is measured, but counts in no total

    @property
    def is_standard(self) -> bool:
        """Whether onnx defines it. The domain cannot tell, since onnxruntime has an op in the default one."""
        return is_standard_domain(self.domain) and self.name in standard_history()

    @property
    def op_type(self) -> str:
        return self.name.rpartition(".")[2]

    @property
    def schemas(self) -> tuple[Schema, ...]:
        """From oldest to newest, deprecated ones included."""
        if self.is_standard:
            return standard_schemas(self.name)
        if self.signature:
            return (self.signature,)
        if self.name in kept_ops():
            return (kept_schemas()[self.name],)
        if self.name not in (known := microsoft_schemas()):
            raise WorkbenchError(f'onnxruntime has no op "{self.name}".{did_you_mean(self.name, known)}')
        return known[self.name]

    @property
    def live_schemas(self) -> tuple[Schema, ...]:
        """The versions that a valid model can use."""
        return tuple(schema for schema in self.schemas if not schema.deprecated)

    @property
    def url(self) -> str | None:
        if self.domain == MICROSOFT:
            return f"https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#{self.name}"
        if self.is_standard:
            return f"https://onnx.ai/onnx/operators/onnx_{self.domain.replace('.', '')}_{self.name}.html"
        return None

    def as_json(self) -> dict[str, Any]:
        tags = ("domain", "difficulty", "top_requested", "aliases", "requests", "needs", "framework", "note", "url")
        return {"op": self.name, **{tag: getattr(self, tag) for tag in tags}}

    def schema_at(self, opset: int) -> Schema | None:
        """The version in force when a model imports this opset of the op's domain."""
        return next((schema for schema in reversed(self.schemas) if schema.version <= opset), None)

    def opsets(self, version: int) -> range:
        """The opsets in which a version is in force."""
        versions = [s.since_version for s in standard_history()[self.name]] if self.is_standard else []
        end = max(NEWEST_OPSETS.get(self.domain, version), version) + 1
        return range(version, min([end, *(v for v in versions if v > version)]))


@dataclass(frozen=True)
class Catalogue:
    ops: Mapping[str, Op]
    too_new: tuple[str, ...] = ()  # the ops that the workbench knows, and the installed onnx does not

    def __iter__(self) -> Iterator[Op]:
        """The ops that count in the project's totals: the standard's, and those that its ops.yaml names."""
        return (op for op in self.every_op if not op.is_apart)

    def __len__(self) -> int:
        return len(self.ops) - len(self.apart)

    @cached_property
    def every_op(self) -> list[Op]:
        """By domain and name, with those that are listed apart at the end."""
        return sorted(self.ops.values(), key=lambda op: (op.is_apart, op.domain, op.name.lower()))

    @property
    def apart(self) -> list[Op]:
        return [op for op in self.every_op if op.is_apart]

    def __contains__(self, name: str) -> bool:
        return name in self.ops

    def __getitem__(self, name: str) -> Op:
        return self.ops[name]

    def of_node(self, domain: str, op_type: str) -> Op | None:
        op = self.ops.get(op_name(domain, op_type))
        return op if op and op.domain == canonical_domain(domain) else None

    def find(self, spelling: str) -> Op | None:
        """The op for a name or alias, in any letter case, in snake_case, or with a rank as in Conv2d."""
        if spelling in self.ops:
            return self.ops[spelling]
        key = _folded(spelling)
        return self._spellings.get(key) or self._spellings.get(re.sub(r"[123]d$", "", key))

    def resolve(self, spelling: str) -> Op:
        if op := self.find(spelling):
            return op
        if namesakes := self.namesakes(spelling):
            raise WorkbenchError(f'"{spelling}" is in several domains. Choose {" or ".join(namesakes)}.')
        if _folded(spelling).startswith(f"{MICROSOFT}."):
            for name in microsoft_schemas():
                if _folded(name) == _folded(spelling):
                    return Op(name, MICROSOFT)
        raise WorkbenchError(self.unknown(spelling))

    def unknown(self, spelling: str, hint: str = "") -> str:
        """Why a name stands for no op."""
        for name in self.too_new:
            if _folded(name) == _folded(spelling):
                return f"{name} is newer than the installed onnx, {onnx.__version__}. Run `pip install -U onnx`."
        return f'unknown op "{spelling}".{hint or self.hint(spelling)}'

    def namesakes(self, spelling: str) -> list[str]:
        """The ops that have this name in some domain."""
        return [op.name for op in self if _folded(op.op_type) == _folded(spelling)]

    def hint(self, spelling: str) -> str:
        if re.search("[.:]", spelling):
            return (
                did_you_mean(spelling, self.ops) or " Declare an op of another domain, with its signature, in ops.yaml."
            )
        return did_you_mean(spelling, self.ops) or " `workbench list` shows every op."

    def including(self, ops: Iterable[Op]) -> "Catalogue":
        return Catalogue({**self.ops, **{op.name: op for op in ops}}, self.too_new)

    @cached_property
    def _spellings(self) -> dict[str, Op]:
        """Later entries win: a real name beats an alias, which beats a custom op's name without its domain."""
        ops = self.ops.values()
        custom = [_folded(op.op_type) for op in self if not op.is_standard]
        return {
            **{_folded(op.op_type): op for op in self.apart if _folded(op.op_type) not in custom},
            **{_folded(op.op_type): op for op in self if custom.count(_folded(op.op_type)) == 1},
            **{_folded(alias): op for op in ops for alias in op.aliases},
            **{_folded(f"{op.domain or 'ai.onnx'}.{op.op_type}"): op for op in ops},
            **{_folded(op.name): op for op in ops},
        }


def _folded(spelling: str) -> str:
    return re.sub(r":+", ".", re.sub(r"[\s_-]", "", spelling)).lower()


def standard_catalogue() -> Catalogue:
    """Every op of the installed onnx, untagged, and apart from them those of onnxruntime's own that have kernels."""
    apart = {name: Op(name, name.rpartition(".")[0], is_apart=True) for name in kept_ops()}
    return Catalogue(apart | {name: Op(name, history[0].domain) for name, history in standard_history().items()})


def with_builtin_tags(section: Located) -> Catalogue:
    """The installed onnx's ops with the built-in tags, which are written for the newest onnx."""
    base, entries = standard_catalogue(), section.mapping()
    known = {name: node for name, node in entries.items() if name in base or "." in name}
    return overlaid(replace(base, too_new=tuple(entries.keys() - known.keys())), replace(section, value=known))


def overlaid(base: Catalogue, section: Located) -> Catalogue:
    """`base` with the `ops:` of one ops.yaml laid over it, key by key."""
    nodes: dict[str, Located] = {}
    ops: list[Op] = []
    for spelling, node in section.mapping().items():
        op = _entry(base, spelling, node)
        if op.name in nodes:
            raise node.error(f'duplicate op: "{spelling}" is {op.name}, which is also on line {nodes[op.name].line}.')
        nodes[op.name] = node
        ops.append(op)
    # `needs` may name an op that is declared further down, so it is read once all are known.
    named = base.including(ops)
    catalogue = named.including(_with_needs(named, op, nodes[op.name]) for op in ops)
    _check_aliases(catalogue, nodes)
    _check_cycles(catalogue, nodes)
    return catalogue


_READERS: dict[str, Any] = {
    "difficulty": lambda node: node.choice("easy", "hard"),
    "top_requested": Located.flag,
    "aliases": Located.texts,
    "requests": Located.texts,
    "framework": lambda node: node.choice("missing", "present"),
    "note": Located.text,
}
_KEYS = (*_READERS, "needs", "signature")


def _entry(base: Catalogue, spelling: str, node: Located) -> Op:
    fields = node.fields(_KEYS)
    domain, _, op_type = re.sub(":+", ".", spelling).rpartition(".")
    if is_standard_domain(domain):
        if (op := base.find(spelling)) is None:
            hint = " A custom op needs its domain, as in my.domain.Name." if "signature" in fields else ""
            raise node.error(base.unknown(spelling, hint))
        if "signature" in fields:
            raise fields["signature"].error(
                f"{op.name} gets its signature from onnx. Put a custom op in its own domain."
            )
    elif not (DOMAIN.fullmatch(domain) and IDENTIFIER.fullmatch(op_type)):
        raise node.error(f'"{spelling}" is no op name. Write it as my.domain.Name.')
    elif "signature" in fields:
        op = Op(op_name(domain, op_type), domain, signature=declared_schema(domain, op_type, fields["signature"]))
    elif domain == MICROSOFT:
        op = Op(op_name(domain, op_type), domain)
    else:
        raise node.error(f'unknown op "{spelling}". An op outside the standard needs a `signature`.')
    values = {key: read(fields[key]) for key, read in _READERS.items() if key in fields}
    # Built-in spellings keep working when a project adds its own.
    aliases = tuple(dict.fromkeys(op.aliases + values.get("aliases", ())))
    return replace(op, **{**values, "aliases": aliases}, is_apart=False)


def _with_needs(catalogue: Catalogue, op: Op, node: Located) -> Op:
    if (listed := node.fields(_KEYS).get("needs")) is None:
        return op
    needs = []
    for item in listed.items():
        if item.text() in catalogue.too_new:
            continue
        if (needed := catalogue.find(item.text())) is None:
            raise item.error(f'unknown op "{item.text()}" in `needs`.{catalogue.hint(item.text())}')
        needs.append(needed.name)
    return replace(op, needs=tuple(needs))


def _check_aliases(catalogue: Catalogue, nodes: dict[str, Located]) -> None:
    owners = {_folded(name): name for name in catalogue.ops}
    for op in sorted(catalogue, key=lambda op: op.name in nodes):
        for alias in op.aliases:
            owner = owners.setdefault(_folded(alias), op.name)
            # A newer onnx may add an op under an alias's name; the op then wins, and nothing breaks.
            if owner != op.name and op.name in nodes and _folded(owner) != _folded(alias):
                raise nodes[op.name].error(f'the alias "{alias}" already stands for {owner}.')


def _check_cycles(catalogue: Catalogue, nodes: dict[str, Located]) -> None:
    try:
        TopologicalSorter({op.name: op.needs for op in catalogue}).prepare()
    except CycleError as error:
        cycle = error.args[1][::-1]
        last = max((nodes[name] for name in cycle if name in nodes), key=lambda node: node.line)
        raise last.error(f"a cycle in `needs`: {' needs '.join(cycle)}.") from None
