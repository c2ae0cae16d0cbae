"""Telling whoever waits what a slow backend is busy with, without a callback through every command that asks one."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

#: Takes a backend's name and a phrase such as "compiling 80 models".
Listener = Callable[[str, str], None]

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


def announce(backend: str, doing: str) -> None:
    if listener := _listener.get():
        listener(backend, doing)


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    """Within the block, announcements go to this listener alone."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)
