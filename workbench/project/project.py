"""Finding and loading a project."""

import os
import re
import shlex
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

import onnx

from workbench.errors import WorkbenchError, did_you_mean
from workbench.files import BUILTIN_ROOT, read_text, shown
from workbench.project import document
from workbench.project.catalogue import Catalogue, Op, overlaid, with_builtin_tags
from workbench.project.policy import Bounds, Profile, read_profile
from workbench.project.settings import (
    BACKEND_ALIASES,
    BUILTIN_BACKENDS,
    BackendSpec,
    read_backends,
)

FORMAT = 1
OLDEST_ONNX = (1, 19)  # the first that holds every dtype as ml_dtypes does
CATALOGUE_FILE = "ops.yaml"
MODELS_FOLDER = "test_graphs/models"
MAX_CATALOGUE_BYTES = 2 * 2**20


@dataclass(frozen=True)
class Project:
    root: Path
    catalogue: Catalogue
    exists: bool = False  # False outside any project, where `root` is the current folder
    pack: str = "python"
    profile: Profile = field(default_factory=Profile)
    declared_backends: Mapping[str, BackendSpec] = field(default_factory=dict)
    case_folders: tuple[str, ...] = ()
    tolerance: tuple[Bounds, ...] = ()  # of the backend that is being judged

    @property
    def results_dir(self) -> Path:
        return self.root / "results"

    @property
    def has_local_ops(self) -> bool:
        return self.exists and (self.root / "ops").is_dir()

    @property
    def own_models(self) -> dict[str, Path]:
        """The files of the models that it adds, by the names of their folders."""
        paths = sorted(self.root.glob(f"{MODELS_FOLDER}/*/model.onnx")) if self.exists else []
        return {path.parent.name: path for path in paths}

    @property
    def backends(self) -> list[BackendSpec]:
        """What `coverage` shows: those in ops.yaml, else onnxruntime; and `local` once there is an ops/ folder."""
        names = [*(self.declared_backends or ["onnxruntime"]), *(["local"] if self.has_local_ops else [])]
        return [self.backend(name) for name in dict.fromkeys(names)]

    @property
    def aimed_ops(self) -> list[Op]:
        """The ops that the profile names, else all. With `only`, an op must also exist in one of its opsets."""
        ops = [op for op in self.catalogue if self.profile.has_op(op.name)]
        if self.profile.only and not self.profile.ops:
            return [
                op for op in ops if op.domain or any(self.profile.has_version(op, s.version) for s in op.live_schemas)
            ]
        return ops

    @property
    def ops_apart(self) -> list[Op]:
        """The ops of onnxruntime's own that are measured too, and shown apart from those that count."""
        return [op for op in self.catalogue.apart if self.profile.has_op(op.name) or not self.profile.only]

    @property
    def listed_ops(self) -> list[Op]:
        """The ops that tables and lists show."""
        return self.aimed_ops if self.profile.only else list(self.catalogue)

    def judging(self, backend: BackendSpec) -> "Project":
        """The project as it judges one backend."""
        return self if backend.tolerance == self.tolerance else replace(self, tolerance=backend.tolerance)

    def backend(self, name: str | None = None) -> BackendSpec:
        """The backend of that name. Without a name: `local` if it exists, else the first."""
        if name is None:
            return self.backend("local") if self.has_local_ops else self.backends[0]
        known = {**{n: BackendSpec(n, n) for n in BUILTIN_BACKENDS}, **self.declared_backends}
        for spec in reversed(known.values()):
            if spec.name.lower() == name.lower():
                return spec
        if name.lower() in BACKEND_ALIASES:
            return self.backend(BACKEND_ALIASES[name.lower()])
        hint = did_you_mean(name, known) or f" The backends are: {', '.join(known)}."
        raise WorkbenchError(f'unknown backend "{name}".{hint}')

    def including(self, *spellings: str) -> "Project":
        """The project with these ops in its catalogue. A com.microsoft op can be named without being declared."""
        return replace(self, catalogue=self.catalogue.including(map(self.catalogue.resolve, spellings)))


def load_project(folder: Path | None = None) -> Project:
    """The project in `folder`, or else the nearest one at or above the current folder."""
    if tuple(map(int, re.findall(r"\d+", onnx.__version__)[:2])) < OLDEST_ONNX:
        oldest = ".".join(map(str, OLDEST_ONNX))
        raise WorkbenchError(
            f"onnx {onnx.__version__} is too old: the workbench needs {oldest} or later. Install "
            "the workbench in an environment of its own, and give the backend's as `python:` in ops.yaml."
        )
    if folder is None:
        here = Path.cwd()
        folder = next((f for f in (here, *here.parents) if (f / CATALOGUE_FILE).exists()), here)
        _refuse_another_users(folder)
    elif not folder.is_dir():
        raise WorkbenchError(f"{shown(folder)}: no such folder.")
    root = folder.resolve()
    if not (root / CATALOGUE_FILE).exists():
        return Project(root, builtin_catalogue())
    return parse_project(root, read_text(root / CATALOGUE_FILE, MAX_CATALOGUE_BYTES))


def _refuse_another_users(folder: Path) -> None:
    """Commands run a project's Python, so one that was not asked for by name must be the user's own, as git demands."""
    if os.name != "posix" or not (file := folder / CATALOGUE_FILE).exists():
        return
    if {folder.stat().st_uid, file.lstat().st_uid, file.stat().st_uid} != {os.geteuid()}:
        raise WorkbenchError(
            f"the project in {folder} belongs to another user, so its code is not run. If you trust it, add "
            f"`--project {shlex.quote(str(folder))}`. To do without it, give --project a folder of your own."
        )


def parse_project(root: Path, text: str) -> Project:
    """The project that `root` is, or would be, with this text as its ops.yaml."""
    top = document.parse(text, shown(root / CATALOGUE_FILE))
    document.check_format(top.mapping(), FORMAT)
    fields = top.fields(("format", "pack", "profile", "backends", "cases", "ops"))
    if root == BUILTIN_ROOT:
        catalogue = with_builtin_tags(fields["ops"])
    else:
        catalogue = overlaid(builtin_catalogue(), fields["ops"]) if "ops" in fields else builtin_catalogue()
    return Project(
        root,
        catalogue,
        exists=True,
        pack=fields["pack"].text() if "pack" in fields else Project.pack,
        profile=read_profile(fields["profile"], catalogue) if "profile" in fields else Profile(),
        declared_backends=read_backends(fields["backends"], catalogue) if "backends" in fields else {},
        case_folders=fields["cases"].texts() if "cases" in fields else (),
    )


@cache
def builtin_project() -> Project:
    return load_project(BUILTIN_ROOT)


def builtin_catalogue() -> Catalogue:
    return builtin_project().catalogue
