"""Failures grouped by their cause."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from workbench.dtypes import dtype_rank
from workbench.results.verdicts import FORMS, CaseId, Outcome, Verdict
from workbench.text import some, spans

WORST_FIRST = (Verdict.WRONG, Verdict.CRASH, Verdict.TIMEOUT, Verdict.ERROR, Verdict.UNSUPPORTED, Verdict.UNTESTABLE)
_PARTICULARS = re.compile(r"tensor\(\w+\)|\b(u?int|b?float|complex)\d\w*|\b(bool|double|float|string)\b|-?\d[\d, .]*")


@dataclass(frozen=True)
class Cause:
    verdict: Verdict
    outcomes: list[Outcome]  # the first stands for all

    @property
    def excuse(self) -> tuple[str, str] | None:
        return self.outcomes[0].excuse


def causes(outcomes: Iterable[Outcome]) -> list[Cause]:
    """What did not pass, the worst first and what does not count last."""
    groups: dict[tuple[bool, int, str], list[Outcome]] = {}
    for outcome in outcomes:
        if outcome.verdict is not Verdict.PASS:
            key = bool(outcome.excuse), WORST_FIRST.index(outcome.verdict), f"{outcome.excuse} {_gist(outcome)}"
            groups.setdefault(key, []).append(outcome)
    return [Cause(group[0].verdict, group) for _, group in sorted(groups.items())]


def _gist(outcome: Outcome) -> str:
    """What the cases of one cause share. Of a backend's own words, that is all but numbers, dtypes and the op."""
    if outcome.difference:
        return f"{outcome.op}: {outcome.difference}"
    return without_particulars(outcome.detail.replace(outcome.op, "#"))


def without_particulars(message: str) -> str:
    """A backend's own words without the numbers and dtypes in them."""
    return _PARTICULARS.sub("#", message)


def extent(cases: Sequence[CaseId]) -> dict[str, str]:
    """What some cases span, in words. Samples and versions are left out for cases of several ops."""
    found = {
        "samples": some(list(dict.fromkeys(case.sample for case in cases)), 12),
        "versions": spans(case.version for case in cases),
        "dtypes": some(sorted({case.dtype for case in cases}, key=dtype_rank), 6),
        "forms": ", ".join(form for form in FORMS if any(case.form == form for case in cases)),
    }
    return found if len({case.op for case in cases}) == 1 else {key: found[key] for key in ("dtypes", "forms")}
