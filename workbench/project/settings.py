"""The backends in ops.yaml."""

import re
from dataclasses import dataclass, replace
from typing import Any

from workbench.errors import did_you_mean
from workbench.project.adapters import ADAPTERS, Adapter
from workbench.project.catalogue import Catalogue
from workbench.project.document import Located
from workbench.project.policy import Bounds, Waiver, read_tolerance, read_waivers

BUILTIN_BACKENDS = tuple(kind for kind, adapter in ADAPTERS.items() if adapter.is_builtin)
TRANSFORM_KINDS = tuple(kind for kind, adapter in ADAPTERS.items() if adapter.is_transformer)
BACKEND_ALIASES = {alias: kind for kind, adapter in ADAPTERS.items() for alias in adapter.aliases}
BURN_CRATE = "crates/burn-onnx"  # in a checkout of burn-onnx

_BACKEND_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]*")  # it becomes a file name
_KINDS = ("use", *(kind for kind in ADAPTERS if kind not in BUILTIN_BACKENDS))
_COMMON_KEYS = ("unsupported", "timeout", "tolerance", "waive", "on_request")
_OWN_KEYS = dict.fromkeys(key for adapter in ADAPTERS.values() for key in adapter.keys)


@dataclass(frozen=True)
class BackendSpec:
    name: str
    kind: str  # a built-in backend's name, or "module", "transform", "run", "serve" or "table"
    target: tuple[str, ...] = ()  # the module, the command or the table's path
    unsupported: str = ""  # a pattern that marks an error message as a clean refusal
    providers: tuple[str, ...] = ()
    provider_options: tuple[tuple[str, str, str], ...] = ()  # a provider, an option of it, and the value
    plugin: str = ""  # a Python package or a shared library that holds a provider
    libraries: tuple[str, ...] = ()
    timeout: float = 30.0  # seconds for one case
    path: str = ""  # a checkout of burn-onnx or ONNX.jl, in place of its release
    release: str = ""  # of burn-onnx, in place of the newest
    build_timeout: float = 3600.0  # seconds for one run of cargo
    tolerance: tuple[Bounds, ...] = ()  # for its arithmetic, where that is more than a kernel allows
    python: str = ""  # the interpreter of another environment, in which it runs
    waivers: tuple[Waiver, ...] = ()
    on_request: bool = False  # it is measured only when --backend names it
    column: str = ""  # of a table, where the reader's own choice is not wanted
    opset: int = 0  # what the version converter converts to, in place of the newest
    answers_with_model: bool = False  # a transformer then gives the bytes of its result, in place of running it

    @property
    def adapter(self) -> Adapter:
        return ADAPTERS[self.kind]

    @property
    def without_fallback(self) -> "BackendSpec | None":
        """The same without the CPU's provider, if it lists that behind others. It refuses what would fall back."""
        others = tuple(name for name in self.providers if name != "CPUExecutionProvider")
        options = tuple(option for option in self.provider_options if option[0] in others)
        return replace(self, providers=others, provider_options=options) if () != others != self.providers else None

    @property
    def stock_name(self) -> str:
        """The built-in backend whose recorded results speak for this one. Empty if its settings make it another."""
        is_changed = self.providers or self.plugin or self.python or self.opset
        return self.kind if self.kind in BUILTIN_BACKENDS and not is_changed else ""


def read_backends(section: Located, catalogue: Catalogue) -> dict[str, BackendSpec]:
    backends: dict[str, BackendSpec] = {}
    for name, node in section.mapping().items():
        spec = _backend(name, node, catalogue)
        # Two names that differ only in case would share a results file on Windows and macOS.
        if spec.name.lower() in map(str.lower, backends):
            raise node.error(f'duplicate backend "{name}".')
        backends[spec.name] = spec
    return backends


def _backend(name: str, node: Located, catalogue: Catalogue) -> BackendSpec:
    if not _BACKEND_NAME.fullmatch(name):
        raise node.error(f'"{name}" is no backend name. Use letters, digits, ".", "_" and "-".')
    fields = node.fields((*_KINDS, *_COMMON_KEYS, *_OWN_KEYS))
    match [kind for kind in _KINDS if kind in fields]:
        case [] if name.lower() in BUILTIN_BACKENDS:
            name = kind = name.lower()
            target: tuple[str, ...] = ()
        case [] if name.lower() in BACKEND_ALIASES:
            kind, target = BACKEND_ALIASES[name.lower()], ()
        case []:
            hint = did_you_mean(name, BUILTIN_BACKENDS) or f" Give it one of: {', '.join(_KINDS)}."
            raise node.error(f'"{name}" is not a built-in backend.{hint}')
        case ["use"]:
            kind, target = BACKEND_ALIASES.get(fields["use"].text()) or fields["use"].choice(*BUILTIN_BACKENDS), ()
        case ["run" | "serve" as kind]:
            target = fields[kind].texts()
            if not target or (isinstance(fields[kind].value, str) and " " in target[0]):
                raise fields[kind].error(
                    "a command is a list of arguments, such as [./adapter, --fast]; no shell runs it."
                )
        case [kind]:
            target = (fields[kind].text(),)
        case several:
            raise node.error(f'the backend "{name}" has both `{several[0]}` and `{several[1]}`. Keep one.')
    waivers = read_waivers(fields["waive"], catalogue) if "waive" in fields else ()
    return BackendSpec(name, kind, target, waivers=waivers, **_options(kind, fields))


def _options(kind: str, fields: dict[str, Located]) -> dict[str, Any]:
    for key in sorted(fields.keys() & _OWN_KEYS.keys() - set(ADAPTERS[kind].keys)):
        if key == "python":
            raise fields[key].error(f"`python` is for a backend that is a Python package, which `{kind}` is not.")
        owners = (owner for owner, adapter in ADAPTERS.items() if key in adapter.keys)
        raise fields[key].error(f"only the {' or '.join(owners)} backend takes `{key}`.")
    options: dict[str, Any] = _providers(fields["providers"]) if "providers" in fields else {}
    options |= {key: fields[key].text() for key in ("python", "plugin", "path", "release", "column") if key in fields}
    readers = {"libraries": Located.texts, "tolerance": read_tolerance, "on_request": Located.flag}
    options |= {key: read(fields[key]) for key, read in readers.items() if key in fields}
    if "release" in fields and "path" in fields:
        raise fields["release"].error("`path` names a checkout, and `release` the released crates. Keep one.")
    if "release" in fields and not re.fullmatch(r"\d+\.\d+(\.\d+(-[\w.]+)?)?", options["release"]):
        raise fields["release"].error(f'expected a version such as 0.21.0, but found "{options["release"]}".')
    if "opset" in fields:
        if not re.fullmatch("[1-9][0-9]{0,3}", fields["opset"].text()):
            raise fields["opset"].error(f'expected an opset, such as 18, but found "{fields["opset"].text()}".')
        options["opset"] = int(fields["opset"].text())
    if "unsupported" in fields:
        try:
            options["unsupported"] = re.compile(fields["unsupported"].text()).pattern
        except re.error as error:
            raise fields["unsupported"].error(f"not a valid regular expression: {error}.") from None
    for key in sorted(fields.keys() & {"timeout", "build_timeout"}):
        options[key] = fields[key].number()
        if not 0 < options[key] < 1e6:
            raise fields[key].error("a timeout is a number of seconds, above 0 and below a million.")
    return options


def _providers(node: Located) -> dict[str, Any]:
    """A provider is written as its name, or as `{name: {option: value}}`."""
    found: dict[str, dict[str, Located]] = {}
    for item in [node] if isinstance(node.value, dict) else node.items():
        if isinstance(item.value, dict):
            found |= {name: options.mapping() for name, options in item.value.items()}
        else:
            found[item.text()] = {}
    options = tuple((name, key, value.text()) for name in found for key, value in found[name].items())
    return {"providers": tuple(found), "provider_options": options}
