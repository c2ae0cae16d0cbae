"""What a case is called, and what became of it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from workbench.project import policy
from workbench.project.policy import Waiver
from workbench.traits.trait import Traits
from workbench.verdict import FAULTS as FAULTS
from workbench.verdict import Verdict as Verdict

RUNTIME, CONST, SYMBOLIC = FORMS = policy.FORMS

#: These start the names of subjects that are no ops, such as `feature.external-data` and `pattern.conv-batchnorm`.
#: A folder that a project lists under `cases:` is one too.
FEATURE, PATTERN, MODEL, FOLDER = SUBJECT_KINDS = ("feature.", "pattern.", "model.", "cases.")


class Difference(StrEnum):
    """What is wrong with a wrong answer."""

    COUNT = "count"
    TYPE = "type"
    DTYPE = "dtype"
    SHAPE = "shape"
    LENGTH = "length"
    KEYS = "keys"
    VALUES = "values"
    PRECISION = "precision"  # the values are those of a long sum that has lost terms to rounding


class CaseId(NamedTuple):
    op: str
    version: int
    sample: str
    dtype: str
    form: str

    def __str__(self) -> str:
        return f"{self.op}-{self.version}/{self.sample}/{self.dtype}/{self.form}"

    @classmethod
    def parse(cls, text: str) -> "CaseId":
        subject, sample, dtype, form = text.split("/")
        op, _, version = subject.rpartition("-")
        return cls(op, int(version), sample, dtype, form)


class Scope(StrEnum):
    """How much of a model it takes to make a backend fail."""

    NODE = "node"  # it fails alone
    GROUP = "group"  # each of these nodes runs alone, but together they fail
    OPEN_SIZES = "open sizes"  # the nodes run once the sizes of the inputs are fixed
    OPSET = "opset"  # no node at all runs in the model's opset
    MODEL = "model"  # only the file as it is shows the failure


class Blocker(NamedTuple):
    """One reason why a model fails on a backend."""

    verdict: Verdict
    scope: Scope
    ops: tuple[str, ...] = ()
    traits: Traits = frozenset()  # of a node that fails alone


class Evidence(NamedTuple):
    """A wrong answer, as text: a label and a value for each line."""

    nodes: tuple[tuple[str, str], ...]  # of a small graph that has several
    attributes: tuple[tuple[str, str], ...]
    inputs: tuple[tuple[str, str], ...]
    expected: tuple[tuple[str, str], ...]
    actual: tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class Outcome:
    id: str
    op: str
    verdict: Verdict
    detail: str = ""
    dispute: str = ""  # why the standard is ambiguous here, if it is and the answer fits a reading
    uses: tuple[str, ...] = ()  # uncommon dtypes that it needs besides its own
    evidence: Evidence | None = None
    outputs: tuple[Any, ...] | None = None  # of each run, only for a caller that judges them itself
    difference: Difference | None = None
    is_answered: bool = False  # the backend gave outputs
    waiver: Waiver | None = None
    seconds: float = 0.0  # only in a run that is timed
    tag: object = None  # that of its case
    traits: Traits = frozenset()  # likewise
    blockers: tuple[Blocker, ...] = ()  # of a model that fails

    @property
    def counts(self) -> bool:
        """Whether it says anything about the backend."""
        return not (self.dispute or self.waiver) and self.verdict is not Verdict.UNTESTABLE

    @property
    def excuse(self) -> tuple[str, str] | None:
        """What keeps a verdict from counting, "waived" or "disputed", and the reason for it."""
        return ("waived", self.waiver.reason) if self.waiver else ("disputed", self.dispute) if self.dispute else None

    @property
    def failed(self) -> bool:
        return self.counts and self.verdict is not Verdict.PASS
