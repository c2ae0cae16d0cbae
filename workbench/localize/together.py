"""Running many searches against one backend, with their questions gathered into shared batches.

A search asks, waits, and asks again. One after the other, they would leave all workers but one idle, and cost a backend
that compiles a build for every question. So each is a coroutine, which yields to the others while it waits.
"""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from copy import copy
from itertools import islice
from typing import Any, TypeVar

from greenlet import getcurrent, greenlet

from workbench.backends.base import Answer
from workbench.graph.case import Case
from workbench.measure.backend_session import BackendSession

T = TypeVar("T")
MAX_AT_ONCE = 512  # each holds its graphs in memory


def together(session: BackendSession, searches: Iterable[Callable[[BackendSession], T]]) -> Iterator[T]:
    """What each search returns, in order. Searches that ask the same question at the same time share the answer."""
    left = iter(searches)
    while group := list(islice(left, MAX_AT_ONCE)):
        yield from _run(session, group)


def _run(session: BackendSession, searches: Sequence[Callable[[BackendSession], T]]) -> list[T]:
    driver, waiting = getcurrent(), copy(session)

    def wait_for(cases: Sequence[Case]) -> Generator[list[Answer], None, None]:
        yield from driver.switch(cases) if cases else ()

    waiting.histories = wait_for  # type: ignore[method-assign]
    coroutines = [greenlet(search) for search in searches]
    said: list[Any] = [each.switch(waiting) for each in coroutines]  # a question, or in the end a result
    while asking := {n: [*map(_question, said[n])] for n, each in enumerate(coroutines) if not each.dead}:
        distinct = {digest: case for n in asking for digest, case in zip(asking[n], said[n], strict=True)}
        answers = dict(zip(distinct, list(session.histories(list(distinct.values()))), strict=True))
        waiting.batch_size = session.batch_size
        for n, digests in asking.items():
            said[n] = coroutines[n].switch([answers[digest] for digest in digests])
    return said


def _question(case: Case) -> str:
    return case.digest(case.path, case.switches, [each.digest() for each in case.further])
