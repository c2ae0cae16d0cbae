"""How far a backend supports an op, whether that was measured or is only claimed."""

from enum import StrEnum


class Status(StrEnum):
    SUPPORTED = "supported"
    PARTIAL = "partial"
    FAULTY = "faulty"
    MISSING = "missing"
    NOT_MEASURED = "not measured"
