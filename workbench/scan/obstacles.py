"""What stands, or may stand, between a model and a backend."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import Any

from workbench.project.schema import op_name
from workbench.results.verdicts import Scope, Verdict
from workbench.scan.survey import Place

MAX_PLACES = 20  # in JSON


class Trouble(StrEnum):
    MISSING = "missing"  # refused, in whole or as the model uses it
    WRONG = "wrong"  # a wrong answer, a crash or a hang
    NOT_MEASURED = "not measured"
    NOT_PROBED = "not probed"  # the recorded results still speak for it


class Level(IntEnum):
    BLOCKER = 0
    CAUTION = 1  # the model has some of what makes the backend fail
    RARE = 2  # it takes data or sizes that nothing in the model points to
    UNKNOWN = 3


@dataclass(frozen=True)
class Obstacle:
    kind: Trouble
    reason: str
    level: Level = Level.BLOCKER
    case: str = ""  # a recorded case that shows it
    hint: str = ""
    subject: str = ""  # what it is about, when that is not one op
    domain: str = ""
    op_type: str = ""
    places: Sequence[Place] = ()
    is_silent: bool = False  # the model would run, and give wrong answers
    scope: Scope = Scope.NODE

    @property
    def blocks(self) -> bool:
        return self.level is Level.BLOCKER

    @property
    def title(self) -> str:
        return self.subject or op_name(self.domain, self.op_type)

    @property
    def rank(self) -> tuple[object, ...]:
        """The gravest comes first."""
        return self.level, list(Trouble).index(self.kind), not self.subject, self.title

    @property
    def where(self) -> str:
        more = f" and {len(self.places) - 1:,} more" if len(self.places) > 1 else ""
        return f"{self.places[0]}{more}" if self.places else ""

    def as_json(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "subject": self.title,
            "domain": None if self.subject else self.domain,
            "op": None if self.subject else self.op_type,
            "reason": self.reason,
            "count": len(self.places),
            "nodes": [str(place) for place in self.places[:MAX_PLACES]],
            "case": self.case or None,
            "hint": self.hint or None,
        }


def unmeasured(reason: str, subject: str = "") -> Obstacle:
    return Obstacle(Trouble.NOT_MEASURED, reason, Level.UNKNOWN, subject=subject)


def failure(verdict: Verdict, reason: str, case: object = "", **details: Any) -> Obstacle:
    kind = Trouble.WRONG if verdict.is_fault else Trouble.MISSING
    return Obstacle(kind, reason, case=str(case), is_silent=verdict is Verdict.WRONG, **details)
