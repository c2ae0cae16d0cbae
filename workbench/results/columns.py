"""What is known about a project's backends without running them: recorded results, and claims."""

from dataclasses import dataclass, field
from pathlib import Path

from workbench.files import BUILTIN_ROOT, read_text
from workbench.project.policy import Bounds, Waiver
from workbench.project.project import Project, builtin_project
from workbench.results import file
from workbench.results.cached import read_cached
from workbench.results.claims import Claims, claims_of
from workbench.results.record import Recorded, Results
from workbench.results.status import Grade, Status, StatusSummary, is_inside, label, summarize
from workbench.results.verdicts import SUBJECT_KINDS


@dataclass
class Column:
    """One backend, as a support table shows it."""

    project: Project
    source: Results | Claims
    shipped: bool = False  # recorded by the workbench's own repository, not by this project
    _latest: dict[str, StatusSummary] = field(default_factory=dict)
    _grades: dict[str, Grade] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if isinstance(self.source, Results):
            self.source.waivers = waivers_of(self._recorder, self.name)

    @property
    def _recorder(self) -> Project:
        return builtin_project() if self.shipped else self.project

    @property
    def tolerance(self) -> tuple[Bounds, ...]:
        """Where the backend is allowed more than the kernels allow."""
        spec = self._recorder.declared_backends.get(self.name)
        return spec.tolerance if spec else ()

    @property
    def name(self) -> str:
        return self.source.backend

    @property
    def claimed(self) -> bool:
        return isinstance(self.source, Claims)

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
        """A summary holds all of an op's cases, so only the latest is kept."""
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
    shipped = _recorded_in(BUILTIN_ROOT / "results", skip={column.name for column in own})
    return [*own, *(Column(project, results, shipped=True) for results in shipped.values())]


def column(project: Project, backend: str | None = None) -> Column:
    """One backend: its claims, the project's results, else those that ship with the workbench, else nothing."""
    is_recorded = backend and backend not in project.declared_backends and results_path(project, backend).is_file()
    if backend and is_recorded:
        return Column(project, read_cached(results_path(project, backend)))
    spec = project.backend(backend)
    if spec.kind == "table":
        return Column(project, claims_of(project, spec))
    if results := recorded(project, spec.name):
        return Column(project, results)
    shipped = BUILTIN_ROOT / "results" / f"{spec.name}.yaml"
    if spec.kind == spec.name and not (spec.providers or spec.plugin or spec.python) and shipped.exists():
        return Column(project, read_cached(shipped), shipped=True)
    return Column(project, Results(spec.name))


def _recorded_in(folder: Path, skip: set[str]) -> dict[str, Results]:
    found = {}
    for path in sorted(folder.glob("*.yaml")):
        if path.stem not in skip and file.is_results(read_text(path)):
            results = read_cached(path)
            if not results.shard:
                results.backend = path.stem  # a renamed file is a renamed column
                found[path.stem] = results
    return found
