"""The outcomes of a `coverage` run as they come, kept so that an interrupted run can go on where it stopped."""

import os
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, takewhile
from pathlib import Path

from workbench.cases.cache import CaseCache, builtin_fingerprint
from workbench.measure.setup import Setup
from workbench.results.verdicts import Outcome
from workbench.store import Store, digest_of

FLUSH_SECONDS = 0.1  # a run that is killed outright repeats the cases of about this long


class Journal:
    """Numbered pages of outcomes, which only `--resume` reads.

    An edit of the profile, the backend or the workbench starts a new journal. As in the cache of cases, nothing is kept
    that the project's own kernels and recipes had a hand in, so those cases are always run again.
    """

    def __init__(self, setup: Setup, ops: list[str]) -> None:
        project, profile = setup.project, setup.project.profile
        backend = replace(setup.backend, waivers=(), timeout=0)  # neither changes what is known already
        cases = (
            str(profile),
            profile.only,
            sorted(profile.ops),
            sorted(ops),
            setup.shard,
            [getattr(each, "is_compact", 0) for each in setup.suites],
        )
        sources = builtin_fingerprint(), digest_of(_backend_files(setup))
        self._store, self._keeps = Store("journal", project.root, backend, cases, sources), CaseCache(project).keeps
        self._pages, self._flushed = 0, 0.0
        self._unsaved: list[Outcome] = []
        self.version: str | None = None  # the backend's, when the latest page was written

    def read(self) -> Iterator[Outcome]:
        """The outcomes that the interrupted run left. New pages will follow theirs."""
        found: dict[str, Outcome] = {}
        for version, outcomes in takewhile(bool, map(self._store.load, map(str, count()))):
            self.version, self._pages = version, self._pages + 1
            found.update((outcome.id, outcome) for outcome in outcomes if self._keeps(outcome.op))
        return iter(found.values())

    def add(self, outcome: Outcome, version: str) -> None:
        self.version = version
        if self._keeps(outcome.op):
            self._unsaved.append(replace(outcome, waiver=None) if outcome.waiver else outcome)
        if time.monotonic() - self._flushed > FLUSH_SECONDS:
            self.flush()

    def flush(self) -> None:
        if self._unsaved:
            self._store.save(str(self._pages), (self.version, self._unsaved))
            self._pages, self._unsaved, self._flushed = self._pages + 1, [], time.monotonic()

    def discard(self) -> None:
        self._store.clear()


def _backend_files(setup: Setup) -> list[Path]:
    """The files in the project that a backend is made of, as far as its entry in ops.yaml shows them."""
    root, spec = setup.project.root, setup.backend
    # Unlike Path.is_file, os.path.isfile does not raise for an argument that is too long to be a path.
    files = [root / word for word in (*spec.target, *spec.libraries) if os.path.isfile(root / word)]  # noqa: PTH113
    if spec.kind in ("local", "module", "transform"):
        package = "ops" if spec.kind == "local" else spec.target[0].partition(":")[0].partition(".")[0]
        files += [root / package, *sorted(root.glob("*.py"))]
    return files
