"""What stands, or may stand, between a model and a backend."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from workbench.project.schema import op_name
from workbench.results.verdicts import Verdict
from workbench.scan.survey import Place

MAX_PLACES = 20  # in JSON


class Kind(StrEnum):
    MISSING = "missing"  # refused, in whole or as the model uses it
    WRONG = "wrong"  # a wrong answer, a crash or a hang
    NOT_MEASURED = "not measured"
    NOT_PROBED = "not probed"  # the recorded results still speak for it

    @property
    def is_unknown(self) -> bool:
        return self in (Kind.NOT_MEASURED, Kind.NOT_PROBED)


@dataclass(frozen=True)
class Finding:
    kind: Kind
    reason: str
    blocks: bool = True  # else it is a caution
    case: str = ""  # a recorded case that shows it
    hint: str = ""
    subject: str = ""  # what it is about, when that is no op
    domain: str = ""
    op_type: str = ""
    places: Sequence[Place] = ()

    @property
    def title(self) -> str:
        return self.subject or op_name(self.domain, self.op_type)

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


def unmeasured(reason: str, subject: str = "") -> Finding:
    return Finding(Kind.NOT_MEASURED, reason, blocks=False, subject=subject)


def failure(verdict: Verdict, circumstances: str, blocks: bool = True, case: object = "", subject: str = "") -> Finding:
    """`circumstances` continues a sentence such as "is refused"."""
    verbs = {Verdict.WRONG: "gives wrong answers", Verdict.CRASH: "crashes", Verdict.TIMEOUT: "hangs"}
    verb = verbs.get(verdict, "fails" if verdict is Verdict.ERROR else "is refused")
    kind = Kind.WRONG if verdict.is_fault else Kind.MISSING
    return Finding(kind, f"{verb} {circumstances}".strip(), blocks, str(case), subject=subject)
