"""What is known about a project's backends without running them: recorded results, and claims."""

from dataclasses import dataclass, field
from pathlib import Path

from workbench.claims.claims import Claims, claims_of
from workbench.files import BUILTIN_ROOT, read_text
from workbench.project.policy import Bounds, Waiver
from workbench.project.project import Project, builtin_project
from workbench.project.settings import BUILTIN_BACKENDS, BackendSpec
from workbench.results import file
from workbench.results.cached import read_cached
from workbench.results.record import Recorded, Results
from workbench.results.status import Grade, Status, StatusSummary, is_inside, label, summarize
from workbench.results.verdicts import MODEL, SUBJECT_KINDS

SHIPPED = BUILTIN_ROOT / "results"


@dataclass(eq=False)
class Column:
    """One backend, as a support table shows it."""

    project: Project
    source: Results | Claims
    shipped: bool = False  # recorded by the workbench's own repository, not by this project
    alias: str = ""  # the project's name for the backend, when the results were recorded under another
    _latest: dict[str, StatusSummary] = field(default_factory=dict)
    _grades: dict[str, Grade] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if isinstance(self.source, Results):
            self.source.waivers = waivers_of(self._recorder, self.source.backend)

    @property
    def _recorder(self) -> Project:
        return builtin_project() if self.shipped else self.project

    @property
    def folder(self) -> Path:
        """Where its results are, with all that is kept beside them."""
        return self._recorder.results_dir

    @property
    def tolerance(self) -> tuple[Bounds, ...]:
        """Where the backend is allowed more than the kernels allow."""
        spec = self._recorder.declared_backends.get(self.source.backend)
        return spec.tolerance if spec else ()

    @property
    def name(self) -> str:
        return self.alias or self.source.backend

    @property
    def spec(self) -> BackendSpec | None:
        """How to run the backend. There is no way for claims, or for results whose backend the project lacks."""
        is_known = self.name in (*self.project.declared_backends, *BUILTIN_BACKENDS)
        return self.project.backend(self.name) if is_known and not self.claimed else None

    @property
    def claimed(self) -> bool:
        return isinstance(self.source, Claims)

    @property
    def is_partial(self) -> bool:
        """Whether most of the project's ops have no record."""
        ops = self.project.aimed_ops
        return 2 * sum(op.name in self.source.ops for op in ops) < len(ops)

    @property
    def has_models(self) -> bool:
        return bool(self.subjects(MODEL))

    @property
    def title(self) -> str:
        if isinstance(self.source, Claims):
            return f"{self.name} (claimed)"
        return f"{self.name} {self.source.version}".strip()

    def subjects(self, kind: str | tuple[str, ...] = SUBJECT_KINDS) -> list[str]:
        """The recorded subjects that are no ops: features and patterns, or those of one kind."""
        return sorted(name for name in self.source.ops if name.startswith(kind))

    def cases(self, name: str) -> list[Recorded]:
        """The recorded cases of a subject, less those outside a profile that is the only concern."""
        found = self.source.cases(name) if isinstance(self.source, Results) else []
        op, profile = self.project.catalogue.ops.get(name), self.project.profile
        return [case for case in found if is_inside(profile, op, case.id, case.uses)] if profile.only else found

    def waived(self) -> dict[Waiver, list[Recorded]]:
        """Each of the backend's waivers with the recorded cases that it excuses, which may be none."""
        found: dict[Waiver, list[Recorded]] = {waiver: [] for waiver in getattr(self.source, "waivers", ())}
        names = [name for name in sorted(self.source.ops) if any(waiver.may_touch(name) for waiver in found)]
        for case in (case for name in names for case in self.cases(name)):
            if case.waiver:
                found[case.waiver].append(case)
        return found

    def summary(self, name: str) -> StatusSummary:
        """What a subject's verdicts add up to. A summary holds all its cases, so only the latest is kept."""
        if isinstance(self.source, Claims):
            return StatusSummary(self.source.ops.get(name, Status.NOT_MEASURED), claimed=True)
        if name not in self._latest:
            op, profile = self.project.catalogue.ops.get(name), self.project.profile
            self._latest = {name: summarize(op, self.cases(name), profile)}
        return self._latest[name]

    def grade(self, name: str) -> Grade:
        if name not in self._grades:
            self._grades[name] = self.summary(name).grade
        return self._grades[name]

    def status(self, name: str) -> Status:
        return self.grade(name).status

    def label(self, name: str) -> str:
        return label(self.status(name), self.claimed)


def waivers_of(project: Project, backend: str) -> tuple[Waiver, ...]:
    return project.declared_backends[backend].waivers if backend in project.declared_backends else ()


def results_path(project: Project, backend: str) -> Path:
    return project.results_dir / f"{backend}.yaml"


def recorded(project: Project, backend: str) -> Results | None:
    path = results_path(project, backend)
    return read_cached(path) if path.exists() else None


def columns(project: Project, *fresh: Results) -> list[Column]:
    """The project's own backends in order, then any others that it has recorded. `fresh` stands in for files."""
    sources: dict[str, Results | Claims] = {results.backend: results for results in fresh}
    for spec in project.backends:
        if spec.kind == "table":
            sources[spec.name] = claims_of(project, spec)
    for name, results in _recorded_in(project.results_dir, skip=set(sources)).items():
        sources[name] = results
    order = [project.backend().name, *(spec.name for spec in project.backends), *sorted(sources)]
    return [Column(project, sources[name]) for name in dict.fromkeys(order) if name in sources]


def known_columns(project: Project) -> list[Column]:
    """The project's columns, and then the results that ship with the workbench for any other runtime."""
    own = columns(project)
    aliases = {spec.stock_name: spec.name for spec in reversed(project.backends)}
    taken = {name for each in own for name in (each.name, each.spec.stock_name if each.spec else "")}
    shipped = _recorded_in(SHIPPED, skip=taken)
    return [*own, *(Column(project, results, True, aliases.get(name, "")) for name, results in shipped.items())]


def column(project: Project, backend: str | None = None) -> Column:
    """The one way to look up a backend by name: its claims, else the project's results, else shipped ones, else none.

    A `use:` alias has the results of its kind. A name that has results needs no entry in ops.yaml, and no project.
    """
    is_bare = backend and backend.lower() not in map(str.lower, (*project.declared_backends, *BUILTIN_BACKENDS))
    if backend and is_bare and (found := _stored(project, backend) or _stored(project, backend.lower(), shipped=True)):
        return found
    spec = project.backend(backend)
    if spec.kind == "table":
        return Column(project, claims_of(project, spec))
    found, kind = _stored(project, spec.name), spec.stock_name
    if not found and kind and project.backend(kind).stock_name == kind:
        found = _stored(project, kind, alias=spec.name)
    if not found and kind:
        found = _stored(project, kind, shipped=True, alias=spec.name)
    return found or Column(project, Results(spec.name))


def is_column(project: Project, name: str) -> bool:
    """Whether `column` knows the name, which could also be that of a git revision."""
    is_stored = any((folder / f"{name}.yaml").is_file() for folder in (project.results_dir, SHIPPED))
    return is_stored or name in (*project.declared_backends, *BUILTIN_BACKENDS)


def _stored(project: Project, name: str, shipped: bool = False, alias: str = "") -> Column | None:
    path = SHIPPED / f"{name}.yaml" if shipped else results_path(project, name)
    return Column(project, read_cached(path), shipped, alias) if path.is_file() else None


def _recorded_in(folder: Path, skip: set[str]) -> dict[str, Results]:
    found = {}
    for path in sorted(folder.glob("*.yaml")):
        if path.stem not in skip and file.is_results(read_text(path)):
            results = read_cached(path)
            if not results.shard:
                results.backend = path.stem  # a renamed file is a renamed column
                found[path.stem] = results
    return found
