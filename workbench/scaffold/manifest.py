"""Finding a pack, and reading its pack.yaml."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from workbench.errors import WorkbenchError, did_you_mean
from workbench.files import read_text, shown
from workbench.project import document
from workbench.project.document import Located

FORMAT = 1
MANIFEST = "pack.yaml"
BUILTIN_PACKS = Path(__file__).with_name("packs")

_CONTENT = ("text", "template")
_ANCHORS = ("before", "after", "among")
#: Each verb, with the keys that it takes besides `when` and `each`.
_VERBS = {
    "create": (*_CONTENT, "copy"),
    "insert": (*_CONTENT, *_ANCHORS, "by", "unless"),
    "replace": (*_CONTENT, "find", "unless"),
    "delete": ("find",),
    "library": (),
    "note": (),
    "stop": (),
    "fail": (),
}


@dataclass(frozen=True)
class PackEdit:
    verb: str
    subject: Located  # a path or a message
    fields: Mapping[str, Located]


@dataclass(frozen=True)
class Pack:
    name: str
    folder: Path
    detect: tuple[str, ...]  # files that mark a checkout of its codebase
    is_guest: bool  # that codebase does not use the workbench, so our own files stay out of its commits
    backend: str  # the name of the one that runs that codebase, if the pack knows it
    settings: str  # that backend's entry in ops.yaml, if it needs one
    variables: Mapping[str, Located]
    implemented: Located | None
    steps: tuple[PackEdit, ...]
    next: Located | None

    def detects(self, root: Path) -> bool:
        return bool(self.detect) and all((root / path).exists() for path in self.detect)


def load_pack(root: Path, name: str) -> Pack:
    """The project's pack in packs/NAME, else a built-in one, else the one in the folder NAME."""
    for folder in (root / "packs" / name, BUILTIN_PACKS / name, root / name):
        if (folder / MANIFEST).is_file():
            return _read(name, folder)
    known = list(dict.fromkeys(folder.name for folder in _folders(root)))
    hint = did_you_mean(name, known) or f" The packs are: {', '.join(known)}; or give a folder with a {MANIFEST}."
    raise WorkbenchError(f'unknown pack "{name}".{hint}')


def detect_pack(root: Path) -> Pack | None:
    """The pack for the codebase that `root` is a checkout of."""
    packs = (_read(folder.name, folder) for folder in _folders(root))
    return next((pack for pack in packs if pack.detects(root)), None)


def _folders(root: Path) -> Iterator[Path]:
    for parent in (root / "packs", BUILTIN_PACKS):
        yield from sorted(manifest.parent for manifest in parent.glob(f"*/{MANIFEST}"))


def _read(name: str, folder: Path) -> Pack:
    top = document.parse(read_text(folder / MANIFEST), shown(folder / MANIFEST))
    document.check_format(top.mapping(), FORMAT)
    fields = top.fields(
        ("format", "detect", "guest", "backend", "settings", "variables", "implemented", "edits", "next")
    )
    if "edits" not in fields:
        raise top.error("a pack needs `edits`.")
    if "settings" in fields and "backend" not in fields:
        raise fields["settings"].error("`settings` needs `backend`, the name to list them under.")
    return Pack(
        name,
        folder,
        fields["detect"].texts() if "detect" in fields else (),
        "guest" in fields and fields["guest"].flag(),
        fields["backend"].text() if "backend" in fields else "",
        fields["settings"].text() if "settings" in fields else "",
        fields["variables"].mapping() if "variables" in fields else {},
        fields.get("implemented"),
        tuple(map(_step, fields["edits"].items())),
        fields.get("next"),
    )


def _step(node: Located) -> PackEdit:
    verbs = [key.lower() for key in node.mapping() if key.lower() in _VERBS]
    if len(verbs) != 1:
        raise node.error(f"an edit has exactly one of: {', '.join(_VERBS)}.")
    verb, keys = verbs[0], _VERBS[verbs[0]]
    fields = node.fields((verb, *keys, "when", "each"))
    contents = [key for key in (*_CONTENT, "copy") if key in keys]
    if contents and sum(key in fields for key in contents) != 1:
        raise node.error(f"`{verb}` needs exactly one of: {', '.join(contents)}.")
    if sum(key in fields for key in _ANCHORS) > 1:
        raise node.error(f"`insert` takes at most one of: {', '.join(_ANCHORS)}.")
    if "by" in fields and "among" not in fields:
        raise node.error("`by` needs `among`, the lines to sort the text into.")
    if "find" in keys and "find" not in fields:
        raise node.error(f"`{verb}` needs `find`, the pattern to look for.")
    return PackEdit(verb, fields.pop(verb), fields)
