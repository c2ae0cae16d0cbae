"""What the judge makes of an answer."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from workbench.results.verdicts import Difference, Verdict


class Doubt(StrEnum):
    """Why an answer that is not the kernels' own is no fault."""

    RANDOM = "random"
    DISPUTED = "disputed"
    TIE = "tie"  # it is another of several right answers
    BOUNDARY = "boundary"  # the last bits of one node's inputs decide it
    DRIFT = "drift"  # the rounding errors of several nodes add up to it
    NO_KERNEL = "no kernel"
    NOT_REACHED = "not reached"
    UNUSED = "unused"  # it is wrong, in an output that the graph makes no use of


@dataclass(frozen=True)
class Ruling:
    verdict: Verdict
    detail: str = ""
    difference: Difference | None = None
    dispute: str = ""  # why the standard is ambiguous here. It is empty for a fault under every reading.
    doubt: Doubt | None = None
    #: The outputs whose values could not be compared, each with the label of the node that makes it so.
    uncompared: Mapping[str, str] = field(default_factory=dict)

    @property
    def is_fault(self) -> bool:
        return self.verdict.is_fault and not self.dispute

    @property
    def is_refusal(self) -> bool:
        return self.verdict in (Verdict.UNSUPPORTED, Verdict.ERROR)
