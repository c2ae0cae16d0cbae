"""What can become of a case."""

from enum import Enum


class Verdict(str, Enum):  # noqa: UP042 (a backend's own environment may have a Python without StrEnum)
    PASS = "pass"
    UNSUPPORTED = "unsupported"
    ERROR = "error"
    WRONG = "wrong"
    CRASH = "crash"
    TIMEOUT = "timeout"
    UNTESTABLE = "untestable"

    __str__ = str.__str__

    @property
    def is_fault(self) -> bool:
        """Worse than a refusal: a model that meets this loads, and then misleads or dies."""
        return self in FAULTS


FAULTS = (Verdict.WRONG, Verdict.CRASH, Verdict.TIMEOUT)
