"""What a run measures."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass

from workbench.cases.cache import CaseCache
from workbench.cases.generated import GeneratedSuite
from workbench.graph.case import Suite
from workbench.processes import START_TIMEOUT
from workbench.project.project import Project
from workbench.project.settings import BackendSpec


@dataclass(frozen=True)
class Setup:
    """The project, the backend, the cases and the options of a run. Every worker gets a copy."""

    project: Project
    backend: BackendSpec
    suites: Sequence[Suite]
    keyword: str = ""  # keep the cases whose id contains this
    shard: tuple[int, int] = (1, 1)
    explain: bool = False  # gather the evidence for wrong answers
    examples: bool = False  # gather it for the first wrong answer of each sample alone
    relay: bool = False  # send the outputs back unjudged, as a pass
    retries: bool = True  # a crash or a hang is blamed on a case only if it happens again alone, in a fresh worker
    goes_on: bool = False  # a case that the judge itself fails on is untestable, and does not stop the run
    skip: frozenset[str] = frozenset()  # the cases that an interrupted run has answered
    start_seconds: float = START_TIMEOUT  # that the backend may take to start
    timed: bool = False  # say how long each case took

    @property
    def cache(self) -> CaseCache | None:
        """The cache of the generated cases, if the run has any. Other cases do not come again, and have none."""
        return next((suite.cache for suite in self.suites if isinstance(suite, GeneratedSuite)), None)

    def selects(self, case_id: str) -> bool:
        return self.keyword in case_id and case_id not in self.skip and in_shard(case_id, self.shard)


def in_shard(case_id: str, shard: tuple[int, int]) -> bool:
    index, count = shard
    return count == 1 or zlib.crc32(case_id.encode(errors="surrogateescape")) % count == index - 1
