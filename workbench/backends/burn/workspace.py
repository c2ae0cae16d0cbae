"""The cargo workspace, in the cache, in which burn-onnx and the code that it generates are built."""

import hashlib
import json
import shutil
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from workbench.backends.cargo import Cargo, Version, parse_version, version_text
from workbench.errors import WorkbenchError
from workbench.files import cache_dir, files_in, read_text, shown, write_files
from workbench.project.settings import BURN_CRATE, BackendSpec

SOURCES = Path(__file__).with_name("rust")

_OLDEST = (0, 21)  # the first release under the name burn-onnx
_FIRST_WITHOUT_GENERICS = (0, 22)
#: Those that generated code calls into, and the SIMD kernels that users get by default. A release has only some.
_FEATURES = {"burn": ("std", "simd", "linalg", "signal", "vision"), "burn-store": ("std", "burnpack")}

Package = dict[str, Any]  # as `cargo metadata` describes it


@dataclass(frozen=True)
class Workspace:
    cargo: Cargo
    folder: Path
    version: str  # of burn-onnx and of Burn, for the results
    importer: Path
    library: str  # a digest of all that a generated model is compiled against

    @property
    def manifest(self) -> Path:
        return self.folder / "Cargo.toml"


def digest(*parts: str | bytes) -> str:
    hashed = hashlib.sha256()
    for part in parts:
        hashed.update(hashlib.sha256(part.encode(errors="surrogateescape") if isinstance(part, str) else part).digest())
    return hashed.hexdigest()[:20]


def render(template: str, **variables: object) -> str:
    return _templates().get_template(template).render(variables)


@cache
def _templates() -> Environment:
    environment = Environment(loader=FileSystemLoader(SOURCES), undefined=StrictUndefined, trim_blocks=True)
    environment.filters["toml"] = _toml
    return environment


def _toml(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_toml(key)} = {_toml(item)}" for key, item in value.items()) + "}"
    return json.dumps(value, ensure_ascii=False)


def open_workspace(spec: BackendSpec, root: Path, report: Callable[[str], None]) -> Workspace:
    """Choose the crates, and bring the importer and the runner's library up to date."""
    checkout = (root / Path(spec.path).expanduser()).resolve() if spec.path else None
    if checkout and not all((checkout / folder / "Cargo.toml").is_file() for folder in (".", BURN_CRATE)):
        raise WorkbenchError(
            f"its `path:` must be a checkout of burn-onnx, but {shown(checkout / BURN_CRATE)} is no crate."
        )
    home = cache_dir().absolute() / "burn"
    try:
        home.mkdir(parents=True, exist_ok=True)
        cargo = Cargo(checkout or home, home / "target", spec.build_timeout, report)
        with cargo.turn():
            folder = home / digest(cargo.release, str(checkout), spec.release)[:8]
            return _build(cargo, folder, _configure(cargo, folder, checkout, spec.release))
    except OSError as error:
        raise WorkbenchError(f"it cannot build in {home}: {error.strerror}. Set WORKBENCH_CACHE.") from None


def _configure(cargo: Cargo, folder: Path, checkout: Path | None, release: str) -> str:
    """Write the workspace unless it is up to date. Returns the version of what it holds."""
    theirs = [checkout / name for name in ("Cargo.toml", "Cargo.lock", f"{BURN_CRATE}/Cargo.toml")] if checkout else []
    causes = [Path(__file__), *(path for _, path in files_in(SOURCES)), *filter(Path.is_file, theirs)]
    stamp = folder / f"version-{digest(*map(Path.read_bytes, causes))}"
    if stamp.is_file():
        return read_text(stamp)

    for stale in (*folder.glob("version-*"), folder / "Cargo.lock"):
        stale.unlink(missing_ok=True)
    sources = {folder / name: path.read_bytes() for name, path in files_in(SOURCES) if path.suffix == ".rs"}
    write_files({path: text for path, text in sources.items() if not path.is_file() or path.read_bytes() != text})
    patch = _patches(checkout) if checkout else {}

    def resolve(dependencies: dict[str, Any], members: list[str], api: list[str]) -> dict[str, Package]:
        variables = {"key": folder.name, "dependencies": dependencies, "members": members, "api": api, "patch": patch}
        write_files({folder / m / "Cargo.toml": render(f"{m}/Cargo.toml.jinja", **variables) for m in (".", *members)})
        return {package["name"]: package for package in cargo.packages(folder / "Cargo.toml")}

    if checkout:
        if (checkout / "Cargo.lock").is_file():  # so that it is built as its own tests are
            shutil.copyfile(checkout / "Cargo.lock", folder / "Cargo.lock")
        packages = resolve({"burn-onnx": {"path": str(checkout / BURN_CRATE)}}, ["importer"], [])
    else:
        packages = _newest_release(cargo, release, lambda wanted: resolve({"burn-onnx": wanted}, ["importer"], []))
    importer, burn = packages["burn-onnx"], packages["burn"]
    cargo.require(_rust_needed(packages), f"burn-onnx {importer['version']}")

    backend = "flex" if "flex" in burn["features"] else "ndarray"
    dependencies = {"burn-onnx": _source(importer)}
    for name, wanted in _FEATURES.items():
        features = [feature for feature in (*wanted, backend) if feature in packages[name]["features"]]
        dependencies[name] = {**_source(packages[name]), "default-features": False, "features": features}
    is_generic = parse_version(burn["version"]) < _FIRST_WITHOUT_GENERICS
    resolve(dependencies, ["importer", "runner"], ["generic"] * is_generic + ["flex"] * (backend == "flex"))
    version = f"{importer['version']}{' checkout' if checkout else ''} (burn {burn['version']}, {backend})"
    write_files({stamp: version})
    return version


def _newest_release(cargo: Cargo, release: str, resolve: Callable[[str], dict[str, Package]]) -> dict[str, Package]:
    """burn-onnx states no `rust-version` of its own, so cargo cannot be left to find one that suits the toolchain."""
    oldest = f">={version_text(_OLDEST)}"
    packages = resolve(f"={release}" if release else oldest)
    while not release and not cargo.has_rust(_rust_needed(packages)):
        if (series := parse_version(packages["burn-onnx"]["version"])[:2]) <= _OLDEST:
            break
        packages = resolve(f"{oldest}, <{version_text(series)}")
    return packages


def _rust_needed(packages: dict[str, Package]) -> Version:
    return max(parse_version(packages[name]["rust_version"] or "") for name in ("burn-onnx", "burn"))


def _source(package: Package) -> dict[str, Any]:
    """A dependency on the very package that cargo found, whether in a folder, in git or in the registry."""
    if not package["source"]:
        return {"path": str(Path(package["manifest_path"]).parent)}
    kind, _, address = package["source"].partition("+")
    if kind != "git":
        return {"version": f"={package['version']}"}
    url = urlsplit(address)
    return {"git": address.partition("#")[0].partition("?")[0], **dict(parse_qsl(url.query))}


def _patches(checkout: Path) -> dict[str, dict[str, Any]]:
    """The checkout's `[patch]` tables, which cargo heeds only in the workspace that it builds."""
    manifest = checkout / "Cargo.toml"
    try:
        tables = tomllib.loads(read_text(manifest)).get("patch", {})
    except tomllib.TOMLDecodeError as error:
        raise WorkbenchError(f"{shown(manifest)}: {error}.") from None
    for table in tables.values():
        for dependency in table.values():
            if isinstance(dependency, dict) and "path" in dependency:
                dependency["path"] = str(checkout / dependency["path"])
    return tables


def _build(cargo: Cargo, folder: Path, version: str) -> Workspace:
    importer = f"importer-{folder.name}"
    build = cargo.build(folder / "Cargo.toml", ["--workspace", "--lib", "--bin", importer], "building burn-onnx")
    if build.errors:
        error = build.errors[0]
        is_ours = error.file and not error.file.is_absolute()  # cargo gives the workspace's own files from its root
        what = "the workbench's caller does not suit" if is_ours else "there is a compile error in"
        raise WorkbenchError(f"{what} burn-onnx {version}:\n{error.rendered.rstrip()}")
    if build.status != 0:
        raise WorkbenchError(f"cargo {cargo.how_it_failed(build.status, build.stderr)}")
    # A library's metadata holds a hash of every crate below it, so it changes with any edit to Burn itself.
    library = digest(build.artifacts["runner"].read_bytes(), (SOURCES / "callers.rs.jinja").read_bytes())
    return Workspace(cargo, folder, version, build.artifacts[importer], library)
