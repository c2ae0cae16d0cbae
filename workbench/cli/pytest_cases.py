"""The cases as pytest tests, with recorded failures as strict xfails."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import pytest

from workbench.cases.generated import GeneratedSuite
from workbench.cli.measuring import resolve_subjects
from workbench.errors import WorkbenchError
from workbench.localize.run_suites import run_suites
from workbench.measure.pool import Pool
from workbench.measure.setup import Setup
from workbench.project.project import CATALOGUE_FILE, load_project
from workbench.results.columns import recorded, waivers_of
from workbench.results.verdicts import CaseId, Outcome, Verdict
from workbench.text import command, printable


class NoAnswer(AssertionError):
    """The backend refused the case, or failed on it with an error."""


class FaultyAnswer(AssertionError):
    """A wrong answer, a crash or a hang. A recorded refusal or error does not excuse it."""


@contextmanager
def _usage_errors() -> Iterator[None]:
    try:
        yield
    except WorkbenchError as error:
        pytest.exit(printable(str(error)), returncode=pytest.ExitCode.USAGE_ERROR)


class CasePlugin:
    def __init__(self, config: pytest.Config) -> None:
        try:
            here = Path() if Path(CATALOGUE_FILE).exists() else None  # pytest runs this folder's code in any case
            project, ops = resolve_subjects(load_project(here), config.getoption("--workbench-op") or [])
            self.suite = GeneratedSuite(project, ops)
            self.specs = [project.backend(name) for name in config.getoption("--workbench-backend") or [None]]
        except WorkbenchError as error:
            raise pytest.UsageError(printable(str(error))) from None
        self._stack = ExitStack()
        self._pools: dict[str, Pool] = {}
        self._latest: tuple[tuple[str, str], dict[str, Outcome]] | None = None

    @pytest.hookimpl(tryfirst=True)  # before -k and -m choose among the items
    def pytest_collection_modifyitems(self, session: pytest.Session, items: list[pytest.Item]) -> None:
        path = self.suite.project.root / CATALOGUE_FILE
        items += session.genitems(_Cases.from_parent(session, path=path, nodeid=CATALOGUE_FILE, plugin=self))

    def pytest_sessionfinish(self) -> None:
        self._stack.close()

    def outcome(self, backend: str, unit: str, case_id: str) -> Outcome:
        """A unit's cases are built together, so they run together when the first of them is asked for."""
        if self._latest is None or self._latest[0] != (backend, unit):
            if backend not in self._pools:
                setup = Setup(self.suite.project, self.suite.project.backend(backend), [self.suite])
                self._pools[backend] = self._stack.enter_context(Pool(setup, jobs=1))
            self._latest = (backend, unit), {each.id: each for each in run_suites(self._pools[backend], [(0, unit)])}
        if cause := self._pools[backend].bad_cases.get(case_id):
            pytest.fail(printable(cause), pytrace=False)
        return self._latest[1][case_id]


class _Cases(pytest.File):
    def __init__(self, *, plugin: CasePlugin, **named: Any) -> None:
        super().__init__(**named)
        self.plugin = plugin

    def collect(self) -> Iterator[pytest.Item]:
        suite = self.plugin.suite
        with _usage_errors():
            cases = [(unit, case_id) for unit in suite.units() for case_id in suite.ids(unit)]
            records = {spec.name: recorded(suite.project, spec.name) for spec in self.plugin.specs}
        for backend, results in records.items():
            if results:
                results.waivers = waivers_of(suite.project, backend)
            known = {str(case.id): case.verdict for case in results or () if case.counts and not case.passed}
            for unit, case_id in cases:
                item = _Case.from_parent(self, name=f"{backend}[{case_id}]", key=(backend, unit, case_id))
                if verdict := known.get(case_id):
                    raises = AssertionError if verdict.is_fault else NoAnswer
                    item.add_marker(pytest.mark.xfail(reason=f"recorded as {verdict}", raises=raises, strict=True))
                yield item


class _Case(pytest.Item):
    def __init__(self, *, key: tuple[str, str, str], **named: Any) -> None:
        super().__init__(**named)
        self.key = key

    def runtest(self) -> None:
        assert isinstance(self.parent, _Cases)
        with _usage_errors():
            outcome = self.parent.plugin.outcome(*self.key)
        if outcome.verdict is Verdict.PASS:
            return
        if not outcome.counts:
            pytest.skip(printable(": ".join(outcome.excuse or ("untestable", outcome.detail))))
        backend, _, case_id = self.key
        rerun = command("test", CaseId.parse(case_id).op, "--backend", backend, "-k", case_id)
        raise (FaultyAnswer if outcome.verdict.is_fault else NoAnswer)(
            printable(f"{outcome.verdict}: {outcome.detail}\n{rerun}")
        )

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        return (
            str(excinfo.value)
            if excinfo.errisinstance((NoAnswer, FaultyAnswer))
            else super().repr_failure(excinfo, style)
        )

    def reportinfo(self) -> tuple[Any, int, str]:
        return self.path, 0, self.name
