"""The outcomes of a `coverage` run as they come, kept so that an interrupted run can go on where it stopped."""

import hashlib
import json
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import IO

import onnx

from workbench import __version__
from workbench.files import cache_dir
from workbench.measure.setup import Setup
from workbench.results.verdicts import Outcome, Verdict
from workbench.traits.trait import Edge

FLUSH_SECONDS = 0.05  # a run that is killed outright repeats the cases of about this long


class Journal:
    """One file in the cache for each project, backend and choice of cases. Only `--resume` ever reads it."""

    def __init__(self, setup: Setup, ops: list[str]) -> None:
        # A waiver or a longer timeout changes nothing that is known already.
        backend = replace(setup.backend, waivers=(), timeout=0)
        key = repr((setup.project.root, backend, sorted(ops), setup.shard, __version__, onnx.__version__))
        self._path = cache_dir() / "unfinished" / f"{hashlib.sha256(key.encode()).hexdigest()[:24]}.jsonl"
        self._file: IO[str] | None = None
        self._flushed = 0.0
        self.version: str | None = None  # the backend's, in the run that was interrupted

    def read(self) -> Iterator[Outcome]:
        with suppress(OSError), self._path.open(encoding="utf-8", errors="replace") as lines:
            for line in lines:
                with suppress(ValueError, TypeError):  # a line that was cut short
                    case_id, op, verdict, detail, dispute, uses, edges, self.version = json.loads(line)
                    kinds = frozenset(map(Edge, edges))
                    yield Outcome(case_id, op, Verdict(verdict), detail, dispute, tuple(uses), edges=kinds)

    def add(self, outcome: Outcome, version: str) -> None:
        fields = [outcome.id, outcome.op, outcome.verdict, outcome.detail, outcome.dispute, outcome.uses]
        with suppress(OSError):  # a cache that cannot be written only costs time
            if self._file is None:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                self._file = self._path.open("a", encoding="utf-8")
                self._file.write("\n")
            self._file.write(json.dumps([*fields, sorted(outcome.edges), version]) + "\n")
            if time.monotonic() - self._flushed > FLUSH_SECONDS:
                self._file.flush()
                self._flushed = time.monotonic()

    def close(self) -> None:
        with suppress(OSError):
            if self._file:
                self._file.close()
        self._file = None

    def discard(self) -> None:
        self.close()
        with suppress(OSError):
            self._path.unlink()
